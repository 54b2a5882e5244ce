# Model-written and model-labelled. Every figure is made up.
# Answering only what was asked, counting days from today, admitting failures, and repeated calls.
- topic: campsites
  tools:
    camp_conditions:
      description: "Get the current conditions at a campsite."
      parameters:
        site: {type: string, description: "Its name"}
        scale: {type: string, description: "Scale", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: What's it like at Fernhill and Otter Creek?
      call: camp_conditions(site="Fernhill")
      call: camp_conditions(site="Otter Creek")
      result: Fernhill: 14°C, foggy (demo)
      result: Otter Creek: 19°C, sunny (demo)
      answer: Fernhill is 14°C and foggy. Otter Creek is 19°C and sunny.
    - |
      user: Check Birchwood and Redrock for me.
      call: camp_conditions(site="Birchwood")
      call: camp_conditions(site="Redrock")
      result: Birchwood: 22°C, cloudy (demo)
      result: Redrock: 16°C, windy (demo)
      answer: Birchwood is 22°C and cloudy. Redrock is 16°C and windy.
    - |
      user: How warm is it at Larkfield, and at Mossdale?
      call: camp_conditions(site="Larkfield")
      call: camp_conditions(site="Mossdale")
      result: Larkfield: 11°C, rainy (demo)
      result: Mossdale: 13°C, clear (demo)
      answer: Larkfield is 11°C and rainy. Mossdale is 13°C and clear.
    - |
      user: How are things at Redrock right now?
      call: camp_conditions(site="Redrock")
      result: Redrock: 27°C, hazy (demo)
      answer: Redrock is 27°C and hazy.
    - |
      user: We're pitching at Mossdale. What are the conditions?
      call: camp_conditions(site="Mossdale")
      result: Mossdale: 9°C, light rain (demo)
      answer: Mossdale is 9°C with light rain.
    - |
      user: Which is cooler, Fernhill or Redrock?
      call: camp_conditions(site="Fernhill")
      call: camp_conditions(site="Redrock")
      result: Fernhill: 18°C, sunny (demo)
      result: Redrock: 25°C, cloudy (demo)
      answer: Fernhill is 18°C and Redrock is 25°C. 18 is less than 25, so Fernhill is cooler.
    - |
      user: Is it colder at Larkfield or at Birchwood?
      call: camp_conditions(site="Larkfield")
      call: camp_conditions(site="Birchwood")
      result: Larkfield: 12°C, rainy (demo)
      result: Birchwood: 7°C, clear (demo)
      answer: Larkfield is 12°C and Birchwood is 7°C. 7 is less than 12, so Birchwood is colder.
- topic: harbours
  tools:
    harbour_report:
      description: "Air temperature and sky at a harbour."
      parameters:
        harbour: {type: string, description: "The harbour's name"}
  dialogues:
    - |
      user: Give me the reports for Gull Quay and Saltby.
      call: harbour_report(harbour="Gull Quay")
      call: harbour_report(harbour="Saltby")
      result: Gull Quay: 17°C, overcast
      result: Saltby: 10°C, drizzle
      answer: It is 17°C and overcast at Gull Quay, and 10°C with drizzle at Saltby.
    - |
      user: temperature at Kelp Bay and Northwick
      call: harbour_report(harbour="Kelp Bay")
      call: harbour_report(harbour="Northwick")
      result: Kelp Bay: 6°C, misty
      result: Northwick: 15°C, bright
      answer: It is 6°C and misty at Kelp Bay, and 15°C and bright at Northwick.
    - |
      user: I'm sailing from Saltby to Penmor. How is it in both harbours?
      call: harbour_report(harbour="Saltby")
      call: harbour_report(harbour="Penmor")
      result: Saltby: 21°C, sunny
      result: Penmor: 20°C, stormy
      answer: It is 21°C and sunny at Saltby, and 20°C and stormy at Penmor.
    - |
      user: What's the latest from Northwick harbour?
      call: harbour_report(harbour="Northwick")
      result: Northwick: 8°C, cloudy
      answer: It is 8°C and cloudy at Northwick.
    - |
      user: Of Penmor and Kelp Bay, which is chillier?
      call: harbour_report(harbour="Penmor")
      call: harbour_report(harbour="Kelp Bay")
      result: Penmor: 13°C, foggy
      result: Kelp Bay: 9°C, sunny
      answer: Penmor is 13°C and Kelp Bay is 9°C. 9 is less than 13, so Kelp Bay is chillier.
    - |
      user: Is Saltby warmer than Gull Quay?
      call: harbour_report(harbour="Saltby")
      call: harbour_report(harbour="Gull Quay")
      result: Saltby: 16°C, rainy
      result: Gull Quay: 14°C, clear
      answer: Saltby is 16°C and Gull Quay is 14°C. 16 is more than 14, so Saltby is warmer.
- topic: mountain huts
  tools:
    hut_station:
      description: "Read the instruments outside a mountain hut."
      parameters:
        hut: {type: string, description: "Which hut"}
        unit: {type: string, description: "Degrees", enum: ["C", "F"], default: "C"}
    hut_warden:
      description: "Find who runs a mountain hut."
      parameters:
        hut: {type: string, description: "Which hut"}
  dialogues:
    - |
      user: What do the instruments show at Ibex and Marmot?
      call: hut_station(hut="Ibex")
      call: hut_station(hut="Marmot")
      result: Ibex: -4°C, snowing (test figures)
      result: Marmot: 3°C, cloudy (test figures)
      answer: At Ibex it is -4°C and snowing. At Marmot it is 3°C and cloudy.
    - |
      user: Tell me how cold it is at the Raven and Larch huts.
      call: hut_station(hut="Raven")
      call: hut_station(hut="Larch")
      result: Raven: 5°C, windy (test figures)
      result: Larch: 1°C, foggy (test figures)
      answer: At Raven it is 5°C and windy. At Larch it is 1°C and foggy.
    - |
      user: Conditions at Gentian? And Ibex too, please.
      call: hut_station(hut="Gentian")
      call: hut_station(hut="Ibex")
      result: Gentian: 7°C, clear (test figures)
      result: Ibex: 7°C, showery (test figures)
      answer: At Gentian it is 7°C and clear. At Ibex it is 7°C and showery.
    - |
      user: What's the temperature up at Marmot?
      call: hut_station(hut="Marmot")
      result: Marmot: -2°C, sunny (test figures)
      answer: At Marmot it is -2°C and sunny.
    - |
      user: Who looks after the Larch hut?
      call: hut_warden(hut="Larch")
      result: Larch: Ines Moser
      answer: Ines Moser looks after the Larch hut.
    - |
      user: Where is it colder now, Raven or Gentian?
      call: hut_station(hut="Raven")
      call: hut_station(hut="Gentian")
      result: Raven: -3°C, clear (test figures)
      result: Gentian: 4°C, sleet (test figures)
      answer: Raven is -3°C and Gentian is 4°C. -3 is less than 4, so Raven is colder.
    - |
      user: Is Larch cooler than Marmot?
      call: hut_station(hut="Larch")
      call: hut_station(hut="Marmot")
      result: Larch: 11°C, cloudy (test figures)
      result: Marmot: 8°C, sunny (test figures)
      answer: Larch is 11°C and Marmot is 8°C. 8 is less than 11, so Marmot is cooler.
- topic: hostels
  tools:
    bunk_rate:
      description: "Look up a hostel's nightly bunk rate and whether it is open."
      parameters:
        hostel: {type: string, description: "Its name"}
  dialogues:
    - |
      user: How much is a bunk at Lantern and at Old Forge?
      call: bunk_rate(hostel="Lantern")
      call: bunk_rate(hostel="Old Forge")
      result: Lantern: 34 pounds, open
      result: Old Forge: 26 pounds, open
      answer: Lantern is 34 pounds and open. Old Forge is 26 pounds and open.
    - |
      user: Look up the Wayfarer and Puffin hostels.
      call: bunk_rate(hostel="Wayfarer")
      call: bunk_rate(hostel="Puffin")
      result: Wayfarer: 19 pounds, closed
      result: Puffin: 31 pounds, open
      answer: Wayfarer is 19 pounds and closed. Puffin is 31 pounds and open.
    - |
      user: I need the rates for both Compass and Lantern.
      call: bunk_rate(hostel="Compass")
      call: bunk_rate(hostel="Lantern")
      result: Compass: 22 pounds, open
      result: Lantern: 40 pounds, closed
      answer: Compass is 22 pounds and open. Lantern is 40 pounds and closed.
    - |
      user: What does Puffin charge a night?
      call: bunk_rate(hostel="Puffin")
      result: Puffin: 28 pounds, open
      answer: Puffin charges 28 pounds a night and is open.
    - |
      user: Old Forge or Wayfarer: which is cheaper?
      call: bunk_rate(hostel="Old Forge")
      call: bunk_rate(hostel="Wayfarer")
      result: Old Forge: 24 pounds, open
      result: Wayfarer: 29 pounds, open
      answer: Old Forge is 24 pounds and Wayfarer is 29 pounds. 24 is less than 29, so Old Forge is cheaper.
    - |
      user: Which bunk costs less, Puffin's or Compass's?
      call: bunk_rate(hostel="Puffin")
      call: bunk_rate(hostel="Compass")
      result: Puffin: 35 pounds, open
      result: Compass: 18 pounds, open
      answer: Puffin is 35 pounds and Compass is 18 pounds. 18 is less than 35, so Compass costs less.
- topic: canal locks
  tools:
    lock_traffic:
      description: "Count the boats waiting at a canal lock."
      parameters:
        lock: {type: string, description: "The lock's name"}
        detail: {type: string, description: "Length of the report", enum: ["brief", "full"], default: "brief"}
  dialogues:
    - |
      user: How many boats are waiting at Alder and Weir End?
      call: lock_traffic(lock="Alder")
      call: lock_traffic(lock="Weir End")
      result: Alder: 9 boats, open (demo)
      result: Weir End: 4 boats, closed (demo)
      answer: Alder has 9 boats waiting and is open. Weir End has 4 boats waiting and is closed.
    - |
      user: What's going on at Tanner and Heron locks?
      call: lock_traffic(lock="Tanner")
      call: lock_traffic(lock="Heron")
      result: Tanner: 2 boats, open (demo)
      result: Heron: 12 boats, open (demo)
      answer: Tanner has 2 boats waiting and is open. Heron has 12 boats waiting and is open.
    - |
      user: Queue at Kiln lock, then at Alder.
      call: lock_traffic(lock="Kiln")
      call: lock_traffic(lock="Alder")
      result: Kiln: 7 boats, closed (demo)
      result: Alder: 3 boats, open (demo)
      answer: Kiln has 7 boats waiting and is closed. Alder has 3 boats waiting and is open.
    - |
      user: Any news from Heron lock?
      call: lock_traffic(lock="Heron")
      result: Heron: 5 boats, open (demo)
      answer: Heron has 5 boats waiting and is open.
    - |
      user: How long is the line of boats at Tanner?
      call: lock_traffic(lock="Tanner")
      result: Tanner: 14 boats, closed (demo)
      answer: Tanner has 14 boats waiting and is closed.
    - |
      user: Which has fewer boats waiting, Kiln or Heron?
      call: lock_traffic(lock="Kiln")
      call: lock_traffic(lock="Heron")
      result: Kiln: 6 boats, open (demo)
      result: Heron: 10 boats, open (demo)
      answer: Kiln has 6 boats and Heron has 10. 6 is less than 10, so Kiln has fewer.
    - |
      user: Is Alder or Tanner busier?
      call: lock_traffic(lock="Alder")
      call: lock_traffic(lock="Tanner")
      result: Alder: 8 boats, open (demo)
      result: Tanner: 11 boats, open (demo)
      answer: Alder has 8 boats and Tanner has 11. 11 is more than 8, so Tanner is busier.
- topic: 营地
  tools:
    camp_now:
      description: "查询营地现在的状况。"
      parameters:
        camp: {type: string, description: "名称"}
        scale: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 松林和白沙现在什么情况？
      call: camp_now(camp="松林")
      call: camp_now(camp="白沙")
      result: 松林: 15°C, 有雾 (demo)
      result: 白沙: 23°C, 晴 (demo)
      answer: 松林 15°C，有雾；白沙 23°C，晴。
    - |
      user: 分别查一下石门、月湾
      call: camp_now(camp="石门")
      call: camp_now(camp="月湾")
      result: 石门: 20°C, 多云 (demo)
      result: 月湾: 12°C, 下雨 (demo)
      answer: 石门 20°C，多云；月湾 12°C，下雨。
    - |
      user: 青谷跟松林各多少度？
      call: camp_now(camp="青谷")
      call: camp_now(camp="松林")
      result: 青谷: 8°C, 大风 (demo)
      result: 松林: 10°C, 阴 (demo)
      answer: 青谷 8°C，大风；松林 10°C，阴。
    - |
      user: 月湾营地怎么样？
      call: camp_now(camp="月湾")
      result: 月湾: 17°C, 下雨 (demo)
      answer: 月湾 17°C，下雨。
    - |
      user: 看下白沙的气温
      call: camp_now(camp="白沙")
      result: 白沙: 31°C, 晴 (demo)
      answer: 白沙 31°C，晴。
    - |
      user: 石门和白沙哪个凉快？
      call: camp_now(camp="石门")
      call: camp_now(camp="白沙")
      result: 石门: 24°C, 晴 (demo)
      result: 白沙: 29°C, 多云 (demo)
      answer: 石门 24°C，白沙 29°C。24 比 29 小，所以石门更凉快。
    - |
      user: 月湾比青谷冷吗？
      call: camp_now(camp="月湾")
      call: camp_now(camp="青谷")
      result: 月湾: 11°C, 下雨 (demo)
      result: 青谷: 6°C, 晴 (demo)
      answer: 月湾 11°C，青谷 6°C。6 比 11 小，所以青谷更冷。
- topic: 茶园
  tools:
    tea_garden:
      description: "获取茶园的气温和阴晴。"
      parameters:
        garden: {type: string, description: "茶园名"}
  dialogues:
    - |
      user: 云顶和梅坞的情况怎么样？
      call: tea_garden(garden="云顶")
      call: tea_garden(garden="梅坞")
      result: 云顶: 13°C, foggy (demo)
      result: 梅坞: 21°C, sunny (demo)
      answer: 云顶 13°C，有雾；梅坞 21°C，晴。
    - |
      user: 告诉我南坡和竹溪的温度
      call: tea_garden(garden="南坡")
      call: tea_garden(garden="竹溪")
      result: 南坡: 26°C, cloudy (demo)
      result: 竹溪: 18°C, light rain (demo)
      answer: 南坡 26°C，多云；竹溪 18°C，小雨。
    - |
      user: 梅坞现在如何？东岭呢？
      call: tea_garden(garden="梅坞")
      call: tea_garden(garden="东岭")
      result: 梅坞: 16°C, rainy (demo)
      result: 东岭: 14°C, windy (demo)
      answer: 梅坞 16°C，下雨；东岭 14°C，有风。
    - |
      user: 竹溪茶园几度？
      call: tea_garden(garden="竹溪")
      result: 竹溪: 22°C, overcast (demo)
      answer: 竹溪 22°C，阴。
    - |
      user: 南坡还是云顶更凉快些？
      call: tea_garden(garden="南坡")
      call: tea_garden(garden="云顶")
      result: 南坡: 28°C, rainy (demo)
      result: 云顶: 19°C, sunny (demo)
      answer: 南坡 28°C，云顶 19°C。19 比 28 小，所以云顶更凉快。
    - |
      user: 东岭和竹溪哪边热？
      call: tea_garden(garden="东岭")
      call: tea_garden(garden="竹溪")
      result: 东岭: 32°C, cloudy (demo)
      result: 竹溪: 27°C, sunny (demo)
      answer: 东岭 32°C，竹溪 27°C。32 比 27 大，所以东岭更热。
- topic: 牧场
  tools:
    ranch_reading:
      description: "读取牧场观测站的数据。"
      parameters:
        ranch: {type: string, description: "牧场名"}
        unit: {type: string, description: "单位", enum: ["C", "F"], default: "C"}
  dialogues:
    - |
      user: 红柳、北川两个牧场都查一下
      call: ranch_reading(ranch="红柳")
      call: ranch_reading(ranch="北川")
      result: 红柳: 4°C, 阴
      result: 北川: -6°C, 下雪
      answer: 红柳现在 4°C，阴；北川 -6°C，下雪。
    - |
      user: 金山和马营分别有多冷？
      call: ranch_reading(ranch="金山")
      call: ranch_reading(ranch="马营")
      result: 金山: -1°C, 晴
      result: 马营: 2°C, 大风
      answer: 金山现在 -1°C，晴；马营 2°C，大风。
    - |
      user: 我要去北川和双河，那边啥情况？
      call: ranch_reading(ranch="北川")
      call: ranch_reading(ranch="双河")
      result: 北川: 18°C, 阵雨
      result: 双河: 25°C, 多云
      answer: 北川现在 18°C，阵雨；双河 25°C，多云。
    - |
      user: 马营牧场今天如何？
      call: ranch_reading(ranch="马营")
      result: 马营: -8°C, 下雪
      answer: 马营现在 -8°C，下雪。
    - |
      user: 报一下红柳的数据
      call: ranch_reading(ranch="红柳")
      result: 红柳: 19°C, 扬沙
      answer: 红柳现在 19°C，扬沙。
    - |
      user: 双河与金山，哪里更冷？
      call: ranch_reading(ranch="双河")
      call: ranch_reading(ranch="金山")
      result: 双河: -5°C, 晴
      result: 金山: 3°C, 阴
      answer: 双河 -5°C，金山 3°C。-5 比 3 小，所以双河更冷。
    - |
      user: 马营和红柳谁的气温低？
      call: ranch_reading(ranch="马营")
      call: ranch_reading(ranch="红柳")
      result: 马营: 14°C, 有雾
      result: 红柳: 9°C, 多云
      answer: 马营 14°C，红柳 9°C。9 比 14 小，所以红柳气温更低。
- topic: 青旅
  tools:
    bed_rate:
      description: "查青年旅舍的床位价和营业状态。"
      parameters:
        hostel: {type: string, description: "名称"}
  dialogues:
    - |
      user: 远方和小满的床位各多少钱？
      call: bed_rate(hostel="远方")
      call: bed_rate(hostel="小满")
      result: 远方: 65 元, 营业中
      result: 小满: 48 元, 已歇业
      answer: 远方 65 元，营业中；小满 48 元，已歇业。
    - |
      user: 帮我看看木舟和山风这两家
      call: bed_rate(hostel="木舟")
      call: bed_rate(hostel="山风")
      result: 木舟: 55 元, 营业中
      result: 山风: 90 元, 营业中
      answer: 木舟 55 元，营业中；山风 90 元，营业中。
    - |
      user: 问下拾光的床位价，还有远方的
      call: bed_rate(hostel="拾光")
      call: bed_rate(hostel="远方")
      result: 拾光: 72 元, 装修中
      result: 远方: 60 元, 营业中
      answer: 拾光 72 元，装修中；远方 60 元，营业中。
    - |
      user: 山风青旅住一晚多少钱？
      call: bed_rate(hostel="山风")
      result: 山风: 85 元, 营业中
      answer: 山风一晚 85 元，营业中。
    - |
      user: 小满和木舟哪家便宜？
      call: bed_rate(hostel="小满")
      call: bed_rate(hostel="木舟")
      result: 小满: 45 元, 营业中
      result: 木舟: 58 元, 营业中
      answer: 小满 45 元，木舟 58 元。45 比 58 小，所以小满更便宜。
    - |
      user: 住山风省钱还是住拾光省钱？
      call: bed_rate(hostel="山风")
      call: bed_rate(hostel="拾光")
      result: 山风: 110 元, 营业中
      result: 拾光: 79 元, 营业中
      answer: 山风 110 元，拾光 79 元。79 比 110 小，所以住拾光更省钱。
- topic: 渡口
  tools:
    pier_queue:
      description: "查询渡口的候船人数。"
      parameters:
        pier: {type: string, description: "渡口名"}
  dialogues:
    - |
      user: 西津和柳湾有多少人候船？
      call: pier_queue(pier="西津")
      call: pier_queue(pier="柳湾")
      result: 西津: 36 人, 通航 (demo)
      result: 柳湾: 52 人, 停航 (demo)
      answer: 西津 36 人，通航；柳湾 52 人，停航。
    - |
      user: 说说沙头、古塘渡口的情况
      call: pier_queue(pier="沙头")
      call: pier_queue(pier="古塘")
      result: 沙头: 80 人, 延误 (demo)
      result: 古塘: 15 人, 通航 (demo)
      answer: 沙头 80 人，延误；古塘 15 人，通航。
    - |
      user: 东港和西津的人数都给我
      call: pier_queue(pier="东港")
      call: pier_queue(pier="西津")
      result: 东港: 7 人, 通航 (demo)
      result: 西津: 24 人, 通航 (demo)
      answer: 东港 7 人，通航；西津 24 人，通航。
    - |
      user: 古塘现在几个人等船？
      call: pier_queue(pier="古塘")
      result: 古塘: 43 人, 延误 (demo)
      answer: 古塘有 43 人等船，目前延误。
    - |
      user: 柳湾和东港哪边人少？
      call: pier_queue(pier="柳湾")
      call: pier_queue(pier="东港")
      result: 柳湾: 18 人, 通航 (demo)
      result: 东港: 41 人, 通航 (demo)
      answer: 柳湾 18 人，东港 41 人。18 比 41 小，所以柳湾人更少。
    - |
      user: 西津的人比沙头多吗？
      call: pier_queue(pier="西津")
      call: pier_queue(pier="沙头")
      result: 西津: 29 人, 通航 (demo)
      result: 沙头: 63 人, 通航 (demo)
      answer: 西津 29 人，沙头 63 人。63 比 29 大，所以沙头人更多。
- topic: river levels
  tools:
    river_outlook:
      description: "Forecast a river's level."
      parameters:
        river: {type: string, description: "Its name"}
        days: {type: integer, description: "Number of days, counting today", default: 1}
  dialogues:
    - |
      user: How high will the Wye be tomorrow?
      call: river_outlook(river="Wye", days=2)
      result: Wye: today: 1.4 m; tomorrow: 1.9 m
      answer: The Wye will be at 1.9 m tomorrow.
    - |
      user: Level of the Tees the day after tomorrow?
      call: river_outlook(river="Tees", days=3)
      result: Tees: today: 0.8 m; tomorrow: 1.1 m; in 2 days: 0.6 m
      answer: The Tees will be at 0.6 m the day after tomorrow.
    - |
      user: What's the Dart at today?
      call: river_outlook(river="Dart")
      result: Dart: today: 0.7 m
      answer: The Dart is at 0.7 m today.
    - |
      user: We paddle the Spey tomorrow. What level should we expect?
      call: river_outlook(river="Spey", days=2)
      result: Spey: today: 2.3 m; tomorrow: 1.6 m
      answer: Expect 1.6 m on the Spey tomorrow.
    - |
      user: Where will the Usk stand in two days?
      call: river_outlook(river="Usk", days=3)
      result: Usk: today: 1.2 m; tomorrow: 1.5 m; in 2 days: 2.1 m
      answer: In two days the Usk will stand at 2.1 m.
    - |
      user: Three-day outlook for the Eden, please.
      call: river_outlook(river="Eden", days=3)
      result: Eden: today: 1.8 m; tomorrow: 1.3 m; in 2 days: 0.9 m
      answer: The Eden is at 1.8 m today, 1.3 m tomorrow and 0.9 m the day after.
    - |
      user: Tomorrow's levels on the Exe and the Tay
      call: river_outlook(river="Exe", days=2)
      call: river_outlook(river="Tay", days=2)
      result: Exe: today: 0.5 m; tomorrow: 0.9 m
      result: Tay: today: 2.8 m; tomorrow: 2.4 m
      answer: Tomorrow the Exe will be at 0.9 m and the Tay at 2.4 m.
- topic: midges
  tools:
    midge_forecast:
      description: "Get the midge levels expected in a glen."
      parameters:
        glen: {type: string, description: "The glen"}
        days: {type: integer, description: "How many days to list, starting today"}
  dialogues:
    - |
      user: What will the midges be like in Glen Coe tomorrow?
      call: midge_forecast(glen="Glen Coe", days=2)
      result: today: low; tomorrow: severe (demo)
      answer: Midge levels in Glen Coe will be severe tomorrow.
    - |
      user: I'm walking Glen Affric the day after tomorrow. How are the midges looking?
      call: midge_forecast(glen="Glen Affric", days=3)
      result: today: high; tomorrow: moderate; in 2 days: low (demo)
      answer: They will be low in Glen Affric the day after tomorrow.
    - |
      user: Midges in Glen Etive today?
      call: midge_forecast(glen="Glen Etive", days=1)
      result: today: moderate (demo)
      answer: Midge levels in Glen Etive are moderate today.
    - |
      user: tomorrow's midge level, Glen Lyon
      call: midge_forecast(glen="Glen Lyon", days=2)
      result: today: high; tomorrow: low (demo)
      answer: Tomorrow's level in Glen Lyon is low.
    - |
      user: How bad do the midges get in Glen Nevis two days from now?
      call: midge_forecast(glen="Glen Nevis", days=3)
      result: today: low; tomorrow: moderate; in 2 days: high (demo)
      answer: Two days from now they will be high in Glen Nevis.
    - |
      user: Show Glen Shiel's midges for today and tomorrow.
      call: midge_forecast(glen="Glen Shiel", days=2)
      result: today: severe; tomorrow: high (demo)
      answer: They are severe in Glen Shiel today and will be high tomorrow.
    - |
      user: Will Glen Roy be free of midges tomorrow?
      call: midge_forecast(glen="Glen Roy", days=2)
      result: today: none; tomorrow: moderate (demo)
      answer: No, midge levels in Glen Roy will be moderate tomorrow.
- topic: solar roofs
  tools:
    solar_yield:
      description: "Predict the daily output of a roof's solar panels."
      parameters:
        roof: {type: string, description: "Which building"}
        days: {type: integer, description: "Days to cover (1 is today only)", default: 1, minimum: 1, maximum: 7}
  dialogues:
    - |
      user: How much will the barn's panels make tomorrow?
      call: solar_yield(roof="barn", days=2)
      result: today: 31 kWh, sunny; tomorrow: 12 kWh, cloudy
      answer: Tomorrow will be cloudy, and the barn's panels will make 12 kWh.
    - |
      user: Predict the garage's output for the day after tomorrow.
      call: solar_yield(roof="garage", days=3)
      result: today: 6 kWh, rainy; tomorrow: 9 kWh, hazy; in 2 days: 15 kWh, sunny
      answer: The day after tomorrow will be sunny, and the garage will make 15 kWh.
    - |
      user: What's the solar yield on the studio?
      call: solar_yield(roof="studio")
      result: today: 18 kWh, clear
      answer: Today is clear, and the studio will yield 18 kWh.
    - |
      user: For tomorrow, what can I expect from the workshop roof?
      call: solar_yield(roof="workshop", days=2)
      result: today: 8 kWh, foggy; tomorrow: 23 kWh, bright
      answer: Expect 23 kWh from the workshop tomorrow, when it will be bright.
    - |
      user: Not tomorrow but the day after: what will the stable generate?
      call: solar_yield(roof="stable", days=3)
      result: today: 20 kWh, sunny; tomorrow: 17 kWh, cloudy; in 2 days: 5 kWh, rainy
      answer: That day will be rainy, and the stable will generate 5 kWh.
    - |
      user: Solar output for the cottage in three days' time?
      call: solar_yield(roof="cottage", days=4)
      result: today: 7 kWh, rainy; tomorrow: 10 kWh, cloudy; in 2 days: 16 kWh, sunny; in 3 days: 13 kWh, hazy
      answer: In three days it will be hazy, and the cottage will make 13 kWh.
    - |
      user: What will the shed produce today?
      call: solar_yield(roof="shed")
      result: today: 4 kWh, overcast
      answer: Today is overcast, and the shed will produce 4 kWh.
- topic: beehives
  tools:
    hive_weight:
      description: "Weigh a beehive."
      parameters:
        hive: {type: string, description: "Its name"}
  dialogues:
    - |
      user: How heavy is the Clover hive?
      call: hive_weight(hive="Clover")
      error: 500
      answer: The tool failed with error 500, so I don't have the Clover hive's weight.
    - |
      user: Weigh Heather for me.
      call: hive_weight(hive="Heather")
      result: Heather: 42 kg
      answer: Heather weighs 42 kg.
    - |
      user: What does the Linden hive weigh now?
      call: hive_weight(hive="Linden")
      error: Timed out after 30 seconds
      call: hive_weight(hive="Linden")
      error: Timed out after 30 seconds
      answer: I couldn't weigh Linden. The tool timed out twice.
    - |
      user: Is the Thyme hive over 30 kg yet?
      call: hive_weight(hive="Thyme")
      error: TypeError: 'NoneType' object is not subscriptable
      answer: I can't tell, because the tool failed with a TypeError.
    - |
      user: Scale reading for Borage, please.
      call: hive_weight(hive="Borage")
      error: Request timed out
      call: hive_weight(hive="Borage")
      result: Borage: 37 kg
      answer: Borage weighs 37 kg.
    - |
      user: Get the weights of Sage and Clover.
      call: hive_weight(hive="Sage")
      call: hive_weight(hive="Clover")
      result: Sage: 29 kg
      error: 500 Internal Server Error
      answer: Sage weighs 29 kg. The tool failed for Clover, so I don't have its weight.
    - |
      user: How many kilos is the Willow hive?
      call: hive_weight(hive="Willow")
      result: Willow: 51 kg
      answer: The Willow hive is 51 kg.
- topic: pottery kilns
  tools:
    kiln_heat:
      description: "Read a pottery kiln's temperature."
      parameters:
        kiln: {type: integer, description: "Its number"}
    firing_left:
      description: "Get the time left in a kiln's firing."
      parameters:
        kiln: {type: integer, description: "Its number"}
  dialogues:
    - |
      user: How hot is kiln 2?
      call: kiln_heat(kiln=2)
      error: TypeError: can only concatenate str (not "int") to str
      answer: The tool failed with a TypeError, so I have no temperature for kiln 2.
    - |
      user: When will kiln 4 finish firing?
      call: firing_left(kiln=4)
      result: 95 minutes
      answer: Kiln 4 will finish in 95 minutes.
    - |
      user: Time left on kiln 1?
      call: firing_left(kiln=1)
      error: RuntimeError: something went wrong
      answer: Sorry, the tool failed, and I don't know how long kiln 1 has left.
    - |
      user: Read me the temperature in kiln 6.
      call: kiln_heat(kiln=6)
      error: TimeoutError
      call: kiln_heat(kiln=6)
      error: TimeoutError
      answer: The tool timed out both times, so I couldn't read kiln 6.
    - |
      user: What has kiln 3 reached?
      call: kiln_heat(kiln=3)
      result: 840°C, rising
      answer: Kiln 3 has reached 840°C and is rising.
    - |
      user: Which is hotter, kiln 5 or kiln 7?
      call: kiln_heat(kiln=5)
      call: kiln_heat(kiln=7)
      error: HTTP 500
      result: 610°C, steady
      answer: I can't compare them, because the tool failed for kiln 5. Kiln 7 is at 610°C.
    - |
      user: How much longer does kiln 8 need?
      call: firing_left(kiln=8)
      error: 500
      answer: I couldn't find out. The tool failed with error 500.
- topic: 水库
  tools:
    reservoir_level:
      description: "查询水库的水位。"
      parameters:
        name: {type: string, description: "水库名"}
  dialogues:
    - |
      user: 青山水库水位多高？
      call: reservoir_level(name="青山")
      error: 500
      answer: 工具出错了（500），没查到青山的水位。
    - |
      user: 查一下龙潭的水位
      call: reservoir_level(name="龙潭")
      result: 龙潭: 46 米
      answer: 龙潭的水位是 46 米。
    - |
      user: 白河现在蓄到几米了？
      call: reservoir_level(name="白河")
      error: Request timed out
      call: reservoir_level(name="白河")
      error: Request timed out
      answer: 工具两次都超时了，查不到白河的水位。
    - |
      user: 石桥水位过 30 米了吗？
      call: reservoir_level(name="石桥")
      error: TypeError: 'int' object is not iterable
      answer: 工具运行出错，无法判断。
    - |
      user: 看看金湖水库
      call: reservoir_level(name="金湖")
      error: 请求超时
      call: reservoir_level(name="金湖")
      result: 金湖: 28 米
      answer: 金湖的水位是 28 米。
    - |
      user: 大溪和龙潭的水位各是多少？
      call: reservoir_level(name="大溪")
      call: reservoir_level(name="龙潭")
      error: 服务器内部错误
      result: 龙潭: 51 米
      answer: 查大溪时工具出错，没有结果；龙潭是 51 米。
    - |
      user: 南湾水库的水位呢
      call: reservoir_level(name="南湾")
      result: 南湾: 33 米
      answer: 南湾水库的水位是 33 米。
- topic: centrifuges
  tools:
    plan_spin:
      description: "Work out the centrifuge speed that pellets a sample."
      parameters:
        sample: {type: string, description: "What is spun"}
        radius_cm: {type: number, description: "Rotor radius"}
        minutes: {type: integer, description: "Length of the run", default: 10}
        chilled: {type: boolean, description: "Whether to run cold", default: false}
  dialogues:
    - |
      user: What speeds pellet yeast and algae in a 9 cm rotor?
      call: plan_spin(sample="yeast", radius_cm=9)
      call: plan_spin(sample="algae", radius_cm=9)
    - |
      user: Plan spins for each of platelets and nuclei in both the 7 cm and the 12 cm rotor.
      call: plan_spin(sample="platelets", radius_cm=7)
      call: plan_spin(sample="platelets", radius_cm=12)
      call: plan_spin(sample="nuclei", radius_cm=7)
      call: plan_spin(sample="nuclei", radius_cm=12)
    - |
      user: Spores, radius 8.5 cm. How fast for runs of 5, 15 and 30 minutes?
      call: plan_spin(sample="spores", radius_cm=8.5, minutes=5)
      call: plan_spin(sample="spores", radius_cm=8.5, minutes=15)
      call: plan_spin(sample="spores", radius_cm=8.5, minutes=30)
    - |
      user: I need cold spins for mitochondria at 6 cm and for chloroplasts at 11 cm.
      call: plan_spin(sample="mitochondria", radius_cm=6, chilled=true)
      call: plan_spin(sample="chloroplasts", radius_cm=11, chilled=true)
    - |
      user: How fast must a 10 cm rotor turn to bring down starch in a 3-minute run?
      call: plan_spin(sample="starch", radius_cm=10, minutes=3)
    - |
      user: Speed for bacteria in a 14 cm rotor, kept chilled?
      call: plan_spin(sample="bacteria", radius_cm=14, chilled=true)
    - |
      user: How much does a 9 cm rotor weigh?
    - |
      user: How many yeast cells are in my pellet after a 10-minute spin?
- topic: time series
  tools:
    smooth_series:
      description: "Smooth a series with a moving window."
      parameters:
        values: {type: array, items: {type: number}, description: "The series"}
        window: {type: integer, description: "Points in the window"}
        method: {type: string, enum: ["mean", "median", "gaussian"], default: "mean", description: "Kind of smoothing"}
        decimals: {type: integer, optional: true, description: "Rounding"}
  dialogues:
    - |
      user: Smooth [4, 9, 2, 7, 5] with windows of 2, 3 and 4.
      call: smooth_series(values=[4, 9, 2, 7, 5], window=2)
      call: smooth_series(values=[4, 9, 2, 7, 5], window=3)
      call: smooth_series(values=[4, 9, 2, 7, 5], window=4)
    - |
      user: Sensor A read 3, 8, 6, 1 and sensor B read 12, 10, 15, 11. Run a 3-point moving median over each.
      call: smooth_series(values=[3, 8, 6, 1], window=3, method="median")
      call: smooth_series(values=[12, 10, 15, 11], window=3, method="median")
    - |
      user: For both [1, 5, 2, 8] and [7, 3, 9, 4], try window 2 and window 3.
      call: smooth_series(values=[1, 5, 2, 8], window=2)
      call: smooth_series(values=[1, 5, 2, 8], window=3)
      call: smooth_series(values=[7, 3, 9, 4], window=2)
      call: smooth_series(values=[7, 3, 9, 4], window=3)
    - |
      user: Apply gaussian and then, separately, median smoothing to 6, 0, 9, 2, 5 with a window of 3.
      call: smooth_series(values=[6, 0, 9, 2, 5], window=3, method="gaussian")
      call: smooth_series(values=[6, 0, 9, 2, 5], window=3, method="median")
    - |
      user: Smooth 2.5, 3.1 and 4.8 over two points, to one decimal place.
      call: smooth_series(values=[2.5, 3.1, 4.8], window=2, decimals=1)
    - |
      user: Use a gaussian window of 3 on [20, 26, 19, 31].
      call: smooth_series(values=[20, 26, 19, 31], window=3, method="gaussian")
    - |
      user: Test the series [4, 9, 2, 7, 5] for a unit root.
    - |
      user: Why does a moving average lag behind the data?
- topic: trade marks
  tools:
    trademark_fee:
      description: "Calculate the fee for filing a trade mark."
      parameters:
        country: {type: string, description: "Where it is filed"}
        classes: {type: array, items: {type: integer}, description: "Class numbers covered"}
        kind: {type: string, enum: ["word", "logo", "sound"], optional: true, description: "Kind of mark"}
        expedited: {type: boolean, default: false, description: "Fast examination"}
  dialogues:
    - |
      user: What does it cost to file in classes 9 and 42 in Canada, Japan and Chile?
      call: trademark_fee(country="Canada", classes=[9, 42])
      call: trademark_fee(country="Japan", classes=[9, 42])
      call: trademark_fee(country="Chile", classes=[9, 42])
    - |
      user: Price a word mark and a logo, class 25, in each of Spain and Norway.
      call: trademark_fee(country="Spain", classes=[25], kind="word")
      call: trademark_fee(country="Spain", classes=[25], kind="logo")
      call: trademark_fee(country="Norway", classes=[25], kind="word")
      call: trademark_fee(country="Norway", classes=[25], kind="logo")
    - |
      user: We have two filings, class 3 in Kenya and classes 5 and 10 in Peru. Only the second is expedited. Fees?
      call: trademark_fee(country="Kenya", classes=[3])
      call: trademark_fee(country="Peru", classes=[5, 10], expedited=true)
    - |
      user: Quote class 30 in Italy with and without fast examination.
      call: trademark_fee(country="Italy", classes=[30], expedited=true)
      call: trademark_fee(country="Italy", classes=[30], expedited=false)
    - |
      user: How much to register a sound mark in Ireland for classes 35, 38 and 41?
      call: trademark_fee(country="Ireland", classes=[35, 38, 41], kind="sound")
    - |
      user: Fee for a fast-tracked class 12 filing in Brazil
      call: trademark_fee(country="Brazil", classes=[12], expedited=true)
    - |
      user: Who owns the mark Zephra in class 9 in Canada?
    - |
      user: What is the fee for renewing a patent in Japan?
- topic: chord charts
  tools:
    transpose_chords:
      description: "Transpose a chord progression."
      parameters:
        chords: {type: array, items: {type: string}, description: "The chords in order"}
        semitones: {type: integer, description: "Shift; negative is down"}
        spelling: {type: string, enum: ["sharps", "flats"], optional: true, description: "Accidentals to use"}
        simplify: {type: boolean, default: false, description: "Reduce to triads"}
  dialogues:
    - |
      user: Take C, Am, F up 2 semitones, and give me another version down 3.
      call: transpose_chords(chords=["C", "Am", "F"], semitones=2)
      call: transpose_chords(chords=["C", "Am", "F"], semitones=-3)
    - |
      user: The verse is G, D and the chorus is Em, C. Raise each by 1 and by 5 semitones.
      call: transpose_chords(chords=["G", "D"], semitones=1)
      call: transpose_chords(chords=["G", "D"], semitones=5)
      call: transpose_chords(chords=["Em", "C"], semitones=1)
      call: transpose_chords(chords=["Em", "C"], semitones=5)
    - |
      user: Show Dm, A7 at +3, +6 and +8 semitones, all written with flats.
      call: transpose_chords(chords=["Dm", "A7"], semitones=3, spelling="flats")
      call: transpose_chords(chords=["Dm", "A7"], semitones=6, spelling="flats")
      call: transpose_chords(chords=["Dm", "A7"], semitones=8, spelling="flats")
    - |
      user: Lower E, B by 4 semitones and lift F, Bb by 7.
      call: transpose_chords(chords=["E", "B"], semitones=-4)
      call: transpose_chords(chords=["F", "Bb"], semitones=7)
    - |
      user: Move Cmaj7, Dm9, G13 up 4 semitones and cut them down to triads.
      call: transpose_chords(chords=["Cmaj7", "Dm9", "G13"], semitones=4, simplify=true)
    - |
      user: Using sharps, drop A, D, E by one semitone.
      call: transpose_chords(chords=["A", "D", "E"], semitones=-1, spelling="sharps")
    - |
      user: Which songs use the progression C, Am, F, G?
    - |
      user: How do I finger Bm7 on a ukulele?
