# Model-written and model-labelled. Every name and figure is made up.
- topic: 火车
  tools:
    train_fare:
      description: "查询两地之间的火车票费用。"
      parameters:
        origin: {type: string, description: "出发城市"}
        destination: {type: string, description: "到达城市"}
    train_seats:
      description: "返回两地间火车的剩余座位数"
      parameters:
        origin: {type: string, description: "出发城市"}
        destination: {type: string, description: "到达城市"}
    train_duration:
      description: "获取两地间火车的运行时长。"
      parameters:
        origin: {type: string, description: "出发城市"}
        destination: {type: string, description: "到达城市"}
  dialogues:
    - |
      user: 带两百块够从郑州坐火车到洛阳吗？
      call: train_fare(origin="郑州", destination="洛阳")
      result: 票价：65元
      answer: 郑州到洛阳的票价是65元，两百块够了。
    - |
      user: 兰州到西宁的动车上看得完一部电影吗？
      call: train_duration(origin="兰州", destination="西宁")
    - |
      user: 长沙到贵阳的高铁还有票吗？
      call: train_seats(origin="长沙", destination="贵阳")
      result: {"seats_left": 37}
      answer: 还剩37个座位，有票。
    - |
      user: 从合肥坐火车去厦门要多久？
      call: train_duration(origin="合肥", destination="厦门")
      result: 5 hours 40 minutes
      answer: 从合肥到厦门要5小时40分钟。
    - |
      user: 济南去青岛和烟台，哪趟火车便宜？
      call: train_fare(origin="济南", destination="青岛")
      call: train_fare(origin="济南", destination="烟台")
      result: 119元
      result: 168元
      answer: 去青岛119元，去烟台168元。119 比 168 小，所以去青岛更便宜。
    - |
      user: 昆明到大理的动车多少钱？
      call: train_fare(origin="昆明", destination="大理")
    - |
      user: 哈尔滨到齐齐哈尔的火车满了没？
      call: train_seats(origin="哈尔滨", destination="齐齐哈尔")
    - |
      user: 去里昂的火车贵不贵？我在巴黎
      call: train_fare(origin="巴黎", destination="里昂")
    - |
      user: 东京到京都新干线几个钟头？
      call: train_duration(origin="东京", destination="京都")
    - |
      user: 回赣州的火车还抢得到吗，深圳走
      call: train_seats(origin="深圳", destination="赣州")
    - |
      user: 火车轨道下面为什么铺石子？
- topic: 航班
  tools:
    flight_departure:
      description: "Get a flight's departure time."
      parameters:
        flight: {type: string, description: "Flight number"}
    flight_gate:
      description: "Look up the boarding gate of a flight."
      parameters:
        flight: {type: string, description: "Flight number"}
    baggage_allowance:
      description: "Free checked baggage allowance of an airline."
      parameters:
        airline: {type: string, description: "Airline name"}
        cabin: {type: string, enum: ["economy", "business", "first"], default: "economy", description: "Cabin class"}
  dialogues:
    - |
      user: 箱子28公斤，坐云雀航空能免费带吗？
      call: baggage_allowance(airline="云雀航空")
      result: Free allowance: 20 kg
      answer: 免费额度是20公斤，28公斤超了，不能免费带。
    - |
      user: 三点到机场还赶得上MU5163吗？
      call: flight_departure(flight="MU5163")
    - |
      user: CA1847几点飞？
      call: flight_departure(flight="CA1847")
      result: departs at 14:25
      answer: CA1847在14:25起飞。
    - |
      user: CZ3902在哪儿上飞机？
      call: flight_gate(flight="CZ3902")
      result: 登机口：B17
      answer: CZ3902在B17登机口登机。
    - |
      user: HU7281和ZH9106各几点起飞？
      call: flight_departure(flight="HU7281")
      call: flight_departure(flight="ZH9106")
    - |
      user: 厦门航空商务舱能托运多重？
      call: baggage_allowance(airline="厦门航空", cabin="business")
    - |
      user: 过完安检了，3U8735去几号口？
      call: flight_gate(flight="3U8735")
    - |
      user: 我那班MF8419啥时候走？
      call: flight_departure(flight="MF8419")
    - |
      user: 阿联酋航空头等舱的行李额
      call: baggage_allowance(airline="阿联酋航空", cabin="first")
    - |
      user: 帮我看下SC4672的登机口
      call: flight_gate(flight="SC4672")
    - |
      user: 把“航班延误了”翻译成英文
- topic: 酒店
  tools:
    hotel_vacancy:
      description: "查询酒店剩余的客房数量。"
      parameters:
        hotel: {type: string, description: "酒店名称"}
    hotel_checkout:
      description: "查询酒店规定的最晚退房时间。"
      parameters:
        hotel: {type: string, description: "酒店名称"}
    book_room:
      description: "预订酒店房间。用户明确要订时使用。"
      parameters:
        hotel: {type: string, description: "酒店名称"}
        nights: {type: integer, description: "住几晚"}
        room_type: {type: string, enum: ["single", "twin", "suite"], optional: true, description: "房型"}
  dialogues:
    - |
      user: 住望江宾馆能睡到十一点再走吗？
      call: hotel_checkout(hotel="望江宾馆")
      result: 最晚13:00退房
      answer: 望江宾馆最晚13:00退房，可以睡到十一点再走。
    - |
      user: 直接去青石客栈会不会没地方睡？
      call: hotel_vacancy(hotel="青石客栈")
    - |
      user: 梧桐酒店满了没？
      call: hotel_vacancy(hotel="梧桐酒店")
      result: {"rooms_available": 6}
      answer: 梧桐酒店还剩6间房，没满。
    - |
      user: 订海棠湾酒店的套房，住三晚
      call: book_room(hotel="海棠湾酒店", nights=3, room_type="suite")
      result: 预订成功，确认号H5082
      answer: 订好了，确认号是H5082。
    - |
      user: 白鹭宾馆和竹影民宿还有房吗？
      call: hotel_vacancy(hotel="白鹭宾馆")
      call: hotel_vacancy(hotel="竹影民宿")
    - |
      user: 金穗大酒店几点前得交房卡？
      call: hotel_checkout(hotel="金穗大酒店")
    - |
      user: 给我订两晚听涛山庄
      call: book_room(hotel="听涛山庄", nights=2)
    - |
      user: 里斯本花园酒店还空几间？
      call: hotel_vacancy(hotel="里斯本花园酒店")
    - |
      user: 要个双床房，雪松旅馆，五晚
      call: book_room(hotel="雪松旅馆", nights=5, room_type="twin")
    - |
      user: 南岸公寓酒店几点退房？
      call: hotel_checkout(hotel="南岸公寓酒店")
    - |
      user: 帮我写一句夸酒店前台的话
- topic: 餐厅
  tools:
    restaurant_queue:
      description: "查看餐厅当前的等位桌数"
      parameters:
        name: {type: string, description: "餐厅名"}
    restaurant_cost:
      description: "查看餐厅的人均消费金额"
      parameters:
        name: {type: string, description: "餐厅名"}
    restaurant_address:
      description: "返回一家餐厅的详细地址"
      parameters:
        name: {type: string, description: "餐厅名"}
  dialogues:
    - |
      user: 现在去老灶火锅能马上吃上吗？
      call: restaurant_queue(name="老灶火锅")
      result: 前方等位23桌
      answer: 老灶火锅有23桌在等位，不能马上吃上。
    - |
      user: 五百块够四个人吃松鹤小馆吗？
      call: restaurant_cost(name="松鹤小馆")
    - |
      user: 阿婆砂锅在哪？
      call: restaurant_address(name="阿婆砂锅")
      result: 柳荫街46号二楼
      answer: 阿婆砂锅在柳荫街46号二楼。
    - |
      user: 去渔火寿司吃一顿得花多少？
      call: restaurant_cost(name="渔火寿司")
      result: average 186 CNY per person
      answer: 渔火寿司人均186元。
    - |
      user: 湘里人家和粤满楼哪家排队少？
      call: restaurant_queue(name="湘里人家")
      call: restaurant_queue(name="粤满楼")
      result: 12桌
      result: 4桌
      answer: 湘里人家有12桌在等，粤满楼有4桌。4 比 12 小，所以粤满楼排队更少。
    - |
      user: 塞纳西餐厅贵不贵？
      call: restaurant_cost(name="塞纳西餐厅")
    - |
      user: 胖哥烤鱼门口人多吗？
      call: restaurant_queue(name="胖哥烤鱼")
    - |
      user: 一品饺子馆开在哪条街？
      call: restaurant_address(name="一品饺子馆")
    - |
      user: 饿了，巷口米线要排队不？
      call: restaurant_queue(name="巷口米线")
    - |
      user: 把清迈小厨的位置发我
      call: restaurant_address(name="清迈小厨")
    - |
      user: 在西餐厅刀叉该怎么摆？
- topic: 外卖
  tools:
    deliveryFee:
      description: "查询某家店的外卖配送费用。"
      parameters:
        shop: {type: string, description: "店名"}
    deliveryMinutes:
      description: "估算某家店外卖的平均送达用时。"
      parameters:
        shop: {type: string, description: "店名"}
    orderTakeout:
      description: "替用户点一份或多份外卖。"
      parameters:
        dish: {type: string, description: "菜品"}
        count: {type: integer, default: 1, description: "份数"}
        spice: {type: string, enum: ["none", "mild", "hot"], optional: true, description: "辣度"}
  dialogues:
    - |
      user: 一小时后开会，叫田记粥铺来得及吗？
      call: deliveryMinutes(shop="田记粥铺")
      result: {"avg_minutes": 22}
      answer: 田记粥铺平均22分钟送到，来得及。
    - |
      user: 喜禾便当我自己去取能省几块？
      call: deliveryFee(shop="喜禾便当")
    - |
      user: 来两份麻辣香锅，微辣
      call: orderTakeout(dish="麻辣香锅", count=2, spice="mild")
      result: 已下单：麻辣香锅2份，微辣
      answer: 已经点好2份微辣的麻辣香锅。
    - |
      user: 大胡子披萨送一趟收多少钱？
      call: deliveryFee(shop="大胡子披萨")
      result: 4.5元
      answer: 大胡子披萨的配送费是4.5元。
    - |
      user: 帮我点黄焖鸡和皮蛋瘦肉粥
      call: orderTakeout(dish="黄焖鸡")
      call: orderTakeout(dish="皮蛋瘦肉粥")
    - |
      user: 老街炒饭送得快不快？
      call: deliveryMinutes(shop="老街炒饭")
    - |
      user: 青柠茶铺的跑腿钱贵吗？
      call: deliveryFee(shop="青柠茶铺")
    - |
      user: 叫三碗牛肉面，不要辣
      call: orderTakeout(dish="牛肉面", count=3, spice="none")
    - |
      user: 点川妹冒菜一般等多久？
      call: deliveryMinutes(shop="川妹冒菜")
    - |
      user: 给我叫个螺蛳粉的外卖
      call: orderTakeout(dish="螺蛳粉")
    - |
      user: 天天吃外卖，真有点腻了
- topic: 电影
  tools:
    movie_rating:
      description: "获取一部电影的观众评分。"
      parameters:
        title: {type: string, description: "片名，不带书名号"}
    movie_runtime:
      description: "获取一部电影的片长（分钟）。"
      parameters:
        title: {type: string, description: "片名，不带书名号"}
    buy_movie_tickets:
      description: "购买指定影片的电影票。"
      parameters:
        title: {type: string, description: "片名，不带书名号"}
        count: {type: integer, description: "张数"}
  dialogues:
    - |
      user: 《午夜渡轮》值得一看吗？
      call: movie_rating(title="午夜渡轮")
      result: rating: 3.2/10
      answer: 《午夜渡轮》的评分只有3.2分（满分10分），不太值得看。
    - |
      user: 午休一个半钟头看得完《纸月亮》吗？
      call: movie_runtime(title="纸月亮")
    - |
      user: 《北方的河》要放多久？
      call: movie_runtime(title="北方的河")
      result: 137
      answer: 《北方的河》片长137分钟。
    - |
      user: 来两张《星尘邮差》
      call: buy_movie_tickets(title="星尘邮差", count=2)
      result: 出票成功，7排5座、7排6座
      answer: 买好了，座位是7排5座和7排6座。
    - |
      user: 《雾港》和《长夏》哪部口碑好？
      call: movie_rating(title="雾港")
      call: movie_rating(title="长夏")
      result: {"score": 7.4}
      result: {"score": 8.6}
      answer: 《雾港》7.4分，《长夏》8.6分。8.6 比 7.4 大，所以《长夏》口碑更好。
    - |
      user: 大家给《千与千寻》打几分？
      call: movie_rating(title="千与千寻")
    - |
      user: 泰坦尼克号这片子几个小时？
      call: movie_runtime(title="泰坦尼克号")
    - |
      user: 我们四个人看《熊猫快跑》，买票吧
      call: buy_movie_tickets(title="熊猫快跑", count=4)
    - |
      user: 《第七封信》是烂片吗？
      call: movie_rating(title="第七封信")
    - |
      user: 《深海灯塔》给我订一张
      call: buy_movie_tickets(title="深海灯塔", count=1)
    - |
      user: 电影里的蒙太奇是什么意思？
- topic: 音乐
  tools:
    play_song:
      description: "Play a song."
      parameters:
        song: {type: string, description: "Song title"}
    get_lyrics:
      description: "Fetch the lyrics of a song as text."
      parameters:
        song: {type: string, description: "Song title"}
    set_volume:
      description: "Set the speaker volume."
      parameters:
        level: {type: integer, minimum: 0, maximum: 100, description: "0 is silent, 100 is loudest"}
  dialogues:
    - |
      user: 《小河湾》里唱到月亮了吗？
      call: get_lyrics(song="小河湾")
      result: 月亮落在小河湾，阿公摇船慢慢还
      answer: 歌词里有“月亮落在小河湾”，唱到月亮了。
    - |
      user: 宝宝睡了，别让音箱出声
      call: set_volume(level=0)
    - |
      user: 来一首《茉莉花》
      call: play_song(song="茉莉花")
      result: Now playing: 茉莉花
      answer: 正在播放《茉莉花》。
    - |
      user: 声音调到三十五
      call: set_volume(level=35)
      result: {"ok": true, "volume": 35}
      answer: 音量已调到35。
    - |
      user: 把《送别》和《童年》的词找来
      call: get_lyrics(song="送别")
      call: get_lyrics(song="童年")
    - |
      user: 我想听夜空中最亮的星
      call: play_song(song="夜空中最亮的星")
    - |
      user: 《橄榄树》第二段的词是啥？
      call: get_lyrics(song="橄榄树")
    - |
      user: 音箱开到最大声
      call: set_volume(level=100)
    - |
      user: 放一下Yesterday
      call: play_song(song="Yesterday")
    - |
      user: 查查康定情歌的歌词
      call: get_lyrics(song="康定情歌")
    - |
      user: 学唱歌总跑调怎么办？
- topic: 医院
  tools:
    clinic_slots:
      description: "查询医院某科室今天的剩余号源。"
      parameters:
        hospital: {type: string, description: "医院名称"}
        department: {type: string, description: "科室"}
    clinic_fee:
      description: "查询医院某科室的挂号费用。"
      parameters:
        hospital: {type: string, description: "医院名称"}
        department: {type: string, description: "科室"}
    clinic_location:
      description: "查询科室所在的楼栋和楼层。"
      parameters:
        hospital: {type: string, description: "医院名称"}
        department: {type: string, description: "科室"}
  dialogues:
    - |
      user: 今天去仁和医院眼科还看得上吗？
      call: clinic_slots(hospital="仁和医院", department="眼科")
      result: 今日剩余号源：0
      answer: 仁和医院眼科今天剩余0个号，看不上了。
    - |
      user: 去城南医院骨科用不用上楼？
      call: clinic_location(hospital="城南医院", department="骨科")
    - |
      user: 康宁医院皮肤科挂个号多少钱？
      call: clinic_fee(hospital="康宁医院", department="皮肤科")
      result: {"fee": 25, "currency": "CNY"}
      answer: 康宁医院皮肤科的挂号费是25元。
    - |
      user: 市二院的儿科在哪？
      call: clinic_location(hospital="市二院", department="儿科")
      result: 门诊B楼3层
      answer: 市二院的儿科在门诊B楼3层。
    - |
      user: 安平医院内科和外科还有号吗？
      call: clinic_slots(hospital="安平医院", department="内科")
      call: clinic_slots(hospital="安平医院", department="外科")
    - |
      user: 滨江医院口腔科约满了没？
      call: clinic_slots(hospital="滨江医院", department="口腔科")
    - |
      user: 博爱医院中医科的号贵不贵？
      call: clinic_fee(hospital="博爱医院", department="中医科")
    - |
      user: 我到东湖医院了，放射科往哪走？
      call: clinic_location(hospital="东湖医院", department="放射科")
    - |
      user: 耳鼻喉科还挂得到吗？长宁医院的
      call: clinic_slots(hospital="长宁医院", department="耳鼻喉科")
    - |
      user: 惠民医院心内科一个号几块？
      call: clinic_fee(hospital="惠民医院", department="心内科")
    - |
      user: 写句话安慰住院的朋友
- topic: 药品
  tools:
    drug_dosage:
      description: "查询药品说明书上的用法用量。"
      parameters:
        drug: {type: string, description: "药品名"}
    drug_side_effects:
      description: "列出药品的不良反应。不提供用量。"
      parameters:
        drug: {type: string, description: "药品名"}
    drug_storage:
      description: "返回药品的贮藏条件。"
      parameters:
        drug: {type: string, description: "药品名"}
  dialogues:
    - |
      user: 双歧杆菌胶囊要放冰箱吗？
      call: drug_storage(drug="双歧杆菌胶囊")
      result: Keep refrigerated at 2-8°C
      answer: 双歧杆菌胶囊需在2-8°C冷藏，要放冰箱。
    - |
      user: 吃了扑尔敏还能开车吗？
      call: drug_side_effects(drug="扑尔敏")
    - |
      user: 清嗓含片一天吃几回？
      call: drug_dosage(drug="清嗓含片")
      result: 每日3次，每次1片
      answer: 清嗓含片每日3次，每次1片。
    - |
      user: 布洛芬吃了会有啥不舒服？
      call: drug_side_effects(drug="布洛芬")
      result: ["nausea", "heartburn", "dizziness"]
      answer: 布洛芬可能引起恶心、烧心和头晕。
    - |
      user: 碘伏和开塞露该怎么存放？
      call: drug_storage(drug="碘伏")
      call: drug_storage(drug="开塞露")
    - |
      user: 蒙脱石散一次冲几包？
      call: drug_dosage(drug="蒙脱石散")
    - |
      user: 阿司匹林伤胃吗？
      call: drug_side_effects(drug="阿司匹林")
    - |
      user: 硝酸甘油要避光放吗？
      call: drug_storage(drug="硝酸甘油")
    - |
      user: 奥美拉唑饭前吃还是饭后吃？
      call: drug_dosage(drug="奥美拉唑")
    - |
      user: 二甲双胍有副作用吗？
      call: drug_side_effects(drug="二甲双胍")
    - |
      user: 青霉素是谁发现的？
- topic: 智能家居
  tools:
    turn_on:
      description: "开启家里的一台电器。"
      parameters:
        device: {type: string, description: "电器名称"}
    turn_off:
      description: "关闭家里的一台电器。"
      parameters:
        device: {type: string, description: "电器名称"}
    device_battery:
      description: "读取家用设备的剩余电量。"
      parameters:
        device: {type: string, description: "电器名称"}
  dialogues:
    - |
      user: 智能门锁该充了吗？
      call: device_battery(device="智能门锁")
      result: battery: 94%
      answer: 智能门锁还有94%的电，不用充。
    - |
      user: 台灯晃得我睡不着
      call: turn_off(device="台灯")
    - |
      user: 让加湿器转起来
      call: turn_on(device="加湿器")
      result: OK
      answer: 加湿器已经打开了。
    - |
      user: 扫地机器人还有电吗？
      call: device_battery(device="扫地机器人")
      result: 电量61%
      answer: 扫地机器人还有61%的电。
    - |
      user: 把电视和落地扇都关了
      call: turn_off(device="电视")
      call: turn_off(device="落地扇")
    - |
      user: 要洗澡了，热水器开一下
      call: turn_on(device="热水器")
    - |
      user: 抽油烟机可以停了
      call: turn_off(device="抽油烟机")
    - |
      user: 可视门铃快没电了吧？
      call: device_battery(device="可视门铃")
    - |
      user: 点亮走廊壁灯
      call: turn_on(device="走廊壁灯")
    - |
      user: 电热毯别再开着了
      call: turn_off(device="电热毯")
    - |
      user: 微波炉是靠什么加热的？
- topic: 空气质量
  tools:
    get_aqi:
      description: "查询城市当前的空气质量指数。"
      parameters:
        city: {type: string, description: "城市名"}
    get_pollen:
      description: "查询城市今天的花粉浓度。"
      parameters:
        city: {type: string, description: "城市名"}
    get_noise:
      description: "查询城市的环境噪声分贝数。"
      parameters:
        city: {type: string, description: "城市名"}
  dialogues:
    - |
      user: 在西安要戴口罩吗？
      call: get_aqi(city="西安")
      result: AQI 218，重度污染
      answer: 西安的空气质量指数是218，重度污染，要戴口罩。
    - |
      user: 我一闻花就打喷嚏，今天能去榆林吗？
      call: get_pollen(city="榆林")
    - |
      user: 石家庄今天有霾吗？
      call: get_aqi(city="石家庄")
      result: {"aqi": 42, "level": "good"}
      answer: 石家庄的空气质量指数是42，空气很好，没有霾。
    - |
      user: 孟买那边有多吵？
      call: get_noise(city="孟买")
      result: 78 dB
      answer: 孟买的环境噪声是78分贝。
    - |
      user: 太原和海口哪儿空气好？
      call: get_aqi(city="太原")
      call: get_aqi(city="海口")
      result: AQI 113
      result: AQI 26
      answer: 太原的空气质量指数是113，海口是26。26 比 113 小，所以海口空气更好。
    - |
      user: 呼和浩特花粉多不多？
      call: get_pollen(city="呼和浩特")
    - |
      user: 新德里的雾霾严重吗？
      call: get_aqi(city="新德里")
    - |
      user: 苏黎世安静不安静？
      call: get_noise(city="苏黎世")
    - |
      user: 看看名古屋今天飘多少花粉
      call: get_pollen(city="名古屋")
    - |
      user: 乌鲁木齐的AQI
      call: get_aqi(city="乌鲁木齐")
    - |
      user: 空气主要由哪些气体组成？
- topic: 紫外线与日照
  tools:
    uv_index:
      description: "返回某地今天的紫外线指数"
      parameters:
        place: {type: string, description: "地名"}
    sunrise:
      description: "返回某地的日出时间"
      parameters:
        place: {type: string, description: "地名"}
    sunset:
      description: "返回某地的日落时间"
      parameters:
        place: {type: string, description: "地名"}
  dialogues:
    - |
      user: 今天在奥斯陆用涂防晒吗？
      call: uv_index(place="奥斯陆")
      result: UV index 1 (low)
      answer: 奥斯陆的紫外线指数是1，很弱，不用涂防晒。
    - |
      user: 在敦煌拍晚霞该几点出门？
      call: sunset(place="敦煌")
    - |
      user: 漠河几点天亮？
      call: sunrise(place="漠河")
      result: 04:12
      answer: 漠河04:12日出。
    - |
      user: 喀什太阳啥时候下山？
      call: sunset(place="喀什")
      result: 日落 21:47（演示数据）
      answer: 喀什21:47日落。
    - |
      user: 拉萨和三亚哪里更晒？
      call: uv_index(place="拉萨")
      call: uv_index(place="三亚")
      result: 紫外线指数：11
      result: 紫外线指数：9
      answer: 拉萨的紫外线指数是11，三亚是9。11 比 9 大，所以拉萨更晒。
    - |
      user: 布里斯班今天容易晒伤吗？
      call: uv_index(place="布里斯班")
    - |
      user: 威海的太阳几点冒头？
      call: sunrise(place="威海")
    - |
      user: 雷克雅未克几点天黑？
      call: sunset(place="雷克雅未克")
    - |
      user: 丽江紫外线强不强？
      call: uv_index(place="丽江")
    - |
      user: 查下伊斯坦布尔的日出
      call: sunrise(place="伊斯坦布尔")
    - |
      user: 写两句关于夕阳的诗
- topic: 潮汐
  tools:
    tide_times:
      description: "Today's high and low tide times at a coastal place."
      parameters:
        place: {type: string, description: "Town or beach"}
    wave_height:
      description: "Current wave height in metres."
      parameters:
        place: {type: string, description: "Town or beach"}
    sea_temperature:
      description: "Returns how warm the sea water is."
      parameters:
        place: {type: string, description: "Town or beach"}
  dialogues:
    - |
      user: 下午三点去北海赶海合适吗？
      call: tide_times(place="北海")
      result: {"high": "08:50", "low": "15:10"}
      answer: 北海15:10是低潮，下午三点去赶海正合适。
    - |
      user: 在北戴河下水会不会冻着？
      call: sea_temperature(place="北戴河")
    - |
      user: 万宁的浪有多大？
      call: wave_height(place="万宁")
      result: 1.8 m
      answer: 万宁的浪高是1.8米。
    - |
      user: 舟山今天几点涨到最高？
      call: tide_times(place="舟山")
      result: 高潮11:36，低潮17:52
      answer: 舟山今天11:36潮水最高。
    - |
      user: 普吉岛和冲绳的海水各多少度？
      call: sea_temperature(place="普吉岛")
      call: sea_temperature(place="冲绳")
    - |
      user: 霞浦啥时候退潮？
      call: tide_times(place="霞浦")
    - |
      user: 平潭海面现在平静吗？
      call: wave_height(place="平潭")
    - |
      user: 大连的海水凉不凉？
      call: sea_temperature(place="大连")
    - |
      user: 给我连云港的潮汐表
      call: tide_times(place="连云港")
    - |
      user: 檀香山浪头几米高？
      call: wave_height(place="檀香山")
    - |
      user: 潮汐和月亮有什么关系？
- topic: 路况
  tools:
    road_congestion:
      description: "获取道路的实时拥堵程度。"
      parameters:
        road: {type: string, description: "道路名称"}
    speed_limit:
      description: "获取道路允许的最高车速。"
      parameters:
        road: {type: string, description: "道路名称"}
    plate_restriction:
      description: "查询城市今天限行的车牌尾号。"
      parameters:
        city: {type: string, description: "城市"}
  dialogues:
    - |
      user: 赶时间，现在走中山路行吗？
      call: road_congestion(road="中山路")
      result: 严重拥堵，平均时速8公里
      answer: 中山路严重拥堵，平均时速8公里，赶时间就别走了。
    - |
      user: 在滨海大道开到九十会被拍吗？
      call: speed_limit(road="滨海大道")
    - |
      user: 天津今天限几号？
      call: plate_restriction(city="天津")
      result: {"restricted_digits": [3, 8]}
      answer: 天津今天限行尾号3和8。
    - |
      user: 沪宁高速能开多快？
      call: speed_limit(road="沪宁高速")
      result: 限速120公里/小时
      answer: 沪宁高速最快能开120公里/小时。
    - |
      user: 北四环和学院路堵不堵？
      call: road_congestion(road="北四环")
      call: road_congestion(road="学院路")
    - |
      user: 深南大道这会儿好走吗？
      call: road_congestion(road="深南大道")
    - |
      user: 成都今天哪些车不让上路？
      call: plate_restriction(city="成都")
    - |
      user: 杭州湾大桥限速多少？
      call: speed_limit(road="杭州湾大桥")
    - |
      user: 延安高架塞车了没？
      call: road_congestion(road="延安高架")
    - |
      user: 尾号6今天在保定能开吗？
      call: plate_restriction(city="保定")
    - |
      user: 堵车时怎么让自己不烦躁？
- topic: 停车
  tools:
    parking_spaces:
      description: "停车场的剩余车位数量"
      parameters:
        lot: {type: string, description: "停车地点"}
    parking_rate:
      description: "停车场每小时的收费标准"
      parameters:
        lot: {type: string, description: "停车地点"}
    parking_clearance:
      description: "停车场入口的限制高度"
      parameters:
        lot: {type: string, description: "停车地点"}
  dialogues:
    - |
      user: 我车两米，钻得进银泰地库吗？
      call: parking_clearance(lot="银泰地库")
      result: max height 2.4 m
      answer: 银泰地库限高2.4米，两米的车进得去。
    - |
      user: 二十块够在文化宫停一下午吗？
      call: parking_rate(lot="文化宫")
    - |
      user: 星河广场的车库满了没？
      call: parking_spaces(lot="星河广场")
      result: 空位：58
      answer: 星河广场还有58个空位，没满。
    - |
      user: 车搁会展中心一个钟头多少钱？
      call: parking_rate(lot="会展中心")
      result: 每小时6元
      answer: 会展中心停车每小时6元。
    - |
      user: 万象城和大悦城还有地方停吗？
      call: parking_spaces(lot="万象城")
      call: parking_spaces(lot="大悦城")
    - |
      user: 虹桥机场停车贵不贵？
      call: parking_rate(lot="虹桥机场")
    - |
      user: 市民中心还停得下吗？
      call: parking_spaces(lot="市民中心")
    - |
      user: 恒隆地库最多能进多高的车？
      call: parking_clearance(lot="恒隆地库")
    - |
      user: 快到奥体中心了，有空车位没？
      call: parking_spaces(lot="奥体中心")
    - |
      user: 金融大厦限高几米？
      call: parking_clearance(lot="金融大厦")
    - |
      user: 侧方停车有什么窍门？
- topic: 景点
  tools:
    attraction_hours:
      description: "查询景点的开放时间。"
      parameters:
        spot: {type: string, description: "景点名称"}
    attraction_fee:
      description: "查询景点的门票费用，可指定人群。"
      parameters:
        spot: {type: string, description: "景点名称"}
        visitor: {type: string, enum: ["adult", "child", "student", "senior"], default: "adult", description: "游客类型"}
    attraction_crowd:
      description: "查询景点的实时客流量。"
      parameters:
        spot: {type: string, description: "景点名称"}
  dialogues:
    - |
      user: 晚上七点去拙政园还进得去吗？
      call: attraction_hours(spot="拙政园")
      result: Open 07:30-17:30
      answer: 拙政园的开放时间是07:30到17:30，晚上七点进不去了。
    - |
      user: 想图个清静，现在去灵隐寺行吗？
      call: attraction_crowd(spot="灵隐寺")
    - |
      user: 学生进黄鹤楼多少钱？
      call: attraction_fee(spot="黄鹤楼", visitor="student")
      result: 学生票35元
      answer: 黄鹤楼的学生票是35元。
    - |
      user: 鼓浪屿这会儿有多少人？
      call: attraction_crowd(spot="鼓浪屿")
      result: {"visitors_now": 18400}
      answer: 鼓浪屿现在有18400名游客。
    - |
      user: 天坛和颐和园几点关门？
      call: attraction_hours(spot="天坛")
      call: attraction_hours(spot="颐和园")
    - |
      user: 进卢浮宫贵不贵？
      call: attraction_fee(spot="卢浮宫")
    - |
      user: 洪崖洞现在挤不挤？
      call: attraction_crowd(spot="洪崖洞")
    - |
      user: 吴哥窟早上几点让进？
      call: attraction_hours(spot="吴哥窟")
    - |
      user: 老人逛都江堰要花钱吗？
      call: attraction_fee(spot="都江堰", visitor="senior")
    - |
      user: 趵突泉的小孩票几块？
      call: attraction_fee(spot="趵突泉", visitor="child")
    - |
      user: 岳阳楼记是谁写的？
- topic: 话费
  tools:
    phone_balance:
      description: "查询本机的话费余额。"
    data_left:
      description: "查询本机这个月的剩余流量。"
    top_up:
      description: "为手机充值话费，默认充本机。"
      parameters:
        amount: {type: integer, description: "金额（元）"}
        number: {type: string, optional: true, description: "手机号"}
  dialogues:
    - |
      user: 没WiFi，我还能下个2G的视频吗？
      call: data_left()
      result: {"remaining_gb": 26.5}
      answer: 流量还剩26.5GB，够下2G的视频。
    - |
      user: 我这号会不会快停机了？
      call: phone_balance()
    - |
      user: 我手机卡里还有多少钱？
      call: phone_balance()
      result: 余额：43.20元
      answer: 你的话费还有43.20元。
    - |
      user: 给我手机充五十
      call: top_up(amount=50)
      error: Payment timed out
      answer: 支付超时，这次没充上。
    - |
      user: 话费和流量各剩多少？
      call: phone_balance()
      call: data_left()
    - |
      user: 这个月还有几个G？
      call: data_left()
    - |
      user: 给13800138000充两百
      call: top_up(amount=200, number="13800138000")
    - |
      user: 我电话欠费了没？
      call: phone_balance()
    - |
      user: 交一百五的话费
      call: top_up(amount=150)
    - |
      user: 流量用光了吗？
      call: data_left()
    - |
      user: 手机的5G和4G有啥区别？
- topic: 水电
  tools:
    power_bill:
      description: "按户号查询本月应缴的电费。"
      parameters:
        account: {type: string, description: "户号，如HH-00012"}
    water_bill:
      description: "按户号查询本月应缴的水费。"
      parameters:
        account: {type: string, description: "户号，如HH-00012"}
    outage_notice:
      description: "查询小区的停水、停电或停气通知。"
      parameters:
        community: {type: string, description: "小区名"}
        utility: {type: string, enum: ["water", "power", "gas"], description: "类别"}
  dialogues:
    - |
      user: 住翠苑小区，需要提前接几桶水吗？
      call: outage_notice(community="翠苑小区", utility="water")
      result: 近期无停水计划
      answer: 翠苑小区近期没有停水计划，不需要提前接水。
    - |
      user: 76号户这月猛开空调，得掏多少？
      call: power_bill(account="HH-00076")
    - |
      user: 户号358这月用电花了多少钱？
      call: power_bill(account="HH-00358")
      result: {"due_cny": 214.6}
      answer: 这个月的电费是214.6元。
    - |
      user: 九号户的自来水要交多少？
      call: water_bill(account="HH-00009")
      result: 应缴47.30元
      answer: 九号户要交47.30元水费。
    - |
      user: 查户号1204的水费和电费
      call: water_bill(account="HH-01204")
      call: power_bill(account="HH-01204")
    - |
      user: 锦绣家园啥时候来电？
      call: outage_notice(community="锦绣家园", utility="power")
    - |
      user: HH-20873的水钱是多少？
      call: water_bill(account="HH-20873")
    - |
      user: 四十一号户这月电费高不高？
      call: power_bill(account="HH-00041")
    - |
      user: 枫林雅居要断天然气吗？
      call: outage_notice(community="枫林雅居", utility="gas")
    - |
      user: 户号630，看下水费单
      call: water_bill(account="HH-00630")
    - |
      user: 想一条节约用水的标语
- topic: 快递
  tools:
    shipping_fee:
      description: "计算寄快递到某地的运费。"
      parameters:
        to: {type: string, description: "寄往的城市"}
        kg: {type: number, default: 1, description: "重量，单位公斤"}
    shipping_days:
      description: "估算快递寄到某地所需的天数。"
      parameters:
        to: {type: string, description: "寄往的城市"}
    mailing_rule:
      description: "查询某种物品是否允许邮寄。"
      parameters:
        item: {type: string, description: "物品名"}
  dialogues:
    - |
      user: 礼物现在寄绵阳，赶得上五天后生日吗？
      call: shipping_days(to="绵阳")
      result: 预计2天送达
      answer: 寄到绵阳预计2天，赶得上。
    - |
      user: 包裹里塞了打火机，会被退回来吗？
      call: mailing_rule(item="打火机")
    - |
      user: 三公斤的箱子寄银川多少钱？
      call: shipping_fee(to="银川", kg=3)
      result: fee: 28 CNY
      answer: 三公斤寄到银川要28元。
    - |
      user: 花露水能发快递吗？
      call: mailing_rule(item="花露水")
      result: {"allowed": false, "reason": "flammable"}
      answer: 花露水属于易燃品，不能寄。
    - |
      user: 寄到柳州和遵义各要多久？
      call: shipping_days(to="柳州")
      call: shipping_days(to="遵义")
    - |
      user: 往温哥华寄东西贵不贵？
      call: shipping_fee(to="温哥华")
    - |
      user: 充电宝给寄不？
      call: mailing_rule(item="充电宝")
    - |
      user: 发个件去吉隆坡，多久能到？
      call: shipping_days(to="吉隆坡")
    - |
      user: 五百克茶叶寄泉州，邮费多少？
      call: shipping_fee(to="泉州", kg=0.5)
    - |
      user: 快递收不收陶瓷刀？
      call: mailing_rule(item="陶瓷刀")
    - |
      user: 快递纸箱能做什么手工？
- topic: 健身
  tools:
    steps_today:
      description: "读取手环记录的今日步数。"
    calories_burned:
      description: "估算一项运动消耗的热量。"
      parameters:
        sport: {type: string, description: "运动项目"}
        minutes: {type: integer, description: "分钟数"}
    log_workout:
      description: "把一次锻炼保存到运动日志。"
      parameters:
        sport: {type: string, description: "运动项目"}
        minutes: {type: integer, description: "分钟数"}
  dialogues:
    - |
      user: 散步十分钟抵得了五百大卡的奶茶吗？
      call: calories_burned(sport="散步", minutes=10)
      result: 38 kcal
      answer: 散步十分钟消耗38大卡，抵不了五百大卡的奶茶。
    - |
      user: 我今天是不是走动太少了？
      call: steps_today()
    - |
      user: 我今天走了多少？
      call: steps_today()
      result: 8462
      answer: 你今天走了8462步。
    - |
      user: 记一下，游泳四十分钟
      call: log_workout(sport="游泳", minutes=40)
      result: 已保存，本周第3次锻炼
      answer: 记好了，这是本周第3次锻炼。
    - |
      user: 跳绳和慢跑各二十分钟，烧多少卡？
      call: calories_burned(sport="跳绳", minutes=20)
      call: calories_burned(sport="慢跑", minutes=20)
    - |
      user: 刚练完半小时瑜伽，打个卡
      call: log_workout(sport="瑜伽", minutes=30)
    - |
      user: 打一小时羽毛球能烧多少？
      call: calories_burned(sport="羽毛球", minutes=60)
    - |
      user: 今天到一万步了没？
      call: steps_today()
    - |
      user: 普拉提45分钟，帮我记上
      call: log_workout(sport="普拉提", minutes=45)
    - |
      user: 爬楼梯一刻钟是多少卡路里？
      call: calories_burned(sport="爬楼梯", minutes=15)
    - |
      user: 不想去健身，给我打打气
- topic: 菜谱
  tools:
    dish_ingredients:
      description: "列出一道菜所需的食材。"
      parameters:
        dish: {type: string, description: "菜名"}
    dish_time:
      description: "给出一道菜的烹饪总时长。"
      parameters:
        dish: {type: string, description: "菜名"}
    find_dishes:
      description: "根据现有食材推荐可以做的菜。"
      parameters:
        ingredient: {type: string, description: "一种食材"}
        count: {type: integer, optional: true, description: "推荐几道"}
  dialogues:
    - |
      user: 吃素的人能吃地三鲜吗？
      call: dish_ingredients(dish="地三鲜")
      result: 茄子、土豆、青椒、酱油、菜籽油
      answer: 地三鲜用的是茄子、土豆、青椒、酱油和菜籽油，吃素的人能吃。
    - |
      user: 客人半小时后到，炖红烧肉来得及吗？
      call: dish_time(dish="红烧肉")
    - |
      user: 清蒸鲈鱼多久能上桌？
      call: dish_time(dish="清蒸鲈鱼")
      result: {"total_minutes": 18}
      answer: 清蒸鲈鱼18分钟就能上桌。
    - |
      user: 有块豆腐，给我想两个菜
      call: find_dishes(ingredient="豆腐", count=2)
      result: 麻婆豆腐；小葱拌豆腐
      answer: 可以做麻婆豆腐和小葱拌豆腐。
    - |
      user: 做罗宋汤和锅包肉要买些啥？
      call: dish_ingredients(dish="罗宋汤")
      call: dish_ingredients(dish="锅包肉")
    - |
      user: 冰箱里只剩西葫芦，能炒点啥？
      call: find_dishes(ingredient="西葫芦")
    - |
      user: 鱼香肉丝里都放什么？
      call: dish_ingredients(dish="鱼香肉丝")
    - |
      user: 腌笃鲜得炖几个钟头？
      call: dish_time(dish="腌笃鲜")
    - |
      user: 来五道用莲藕做的菜
      call: find_dishes(ingredient="莲藕", count=5)
    - |
      user: 提拉米苏要备哪些料？
      call: dish_ingredients(dish="提拉米苏")
    - |
      user: 我妈做的菜天下第一好吃
- topic: 宠物
  tools:
    pet_food_safety:
      description: "查询某种食物对猫狗等宠物是否有毒。"
      parameters:
        animal: {type: string, enum: ["cat", "dog", "rabbit"], description: "宠物种类"}
        food: {type: string, description: "食物"}
    breed_shedding:
      description: "查询宠物品种的脱毛程度。"
      parameters:
        breed: {type: string, description: "品种"}
    breed_lifespan:
      description: "查询宠物品种的平均寿命。"
      parameters:
        breed: {type: string, description: "品种"}
  dialogues:
    - |
      user: 我怕天天扫地，适合养萨摩耶吗？
      call: breed_shedding(breed="萨摩耶")
      result: shedding: very heavy
      answer: 萨摩耶掉毛非常多，怕扫地的话不适合养。
    - |
      user: 狗偷吃了葡萄，要送医吗？
      call: pet_food_safety(animal="dog", food="葡萄")
    - |
      user: 柯基一般能活多久？
      call: breed_lifespan(breed="柯基")
      result: 12至14年
      answer: 柯基一般能活12至14年。
    - |
      user: 能给猫咪喂南瓜吗？
      call: pet_food_safety(animal="cat", food="南瓜")
      result: {"toxic": false}
      answer: 南瓜对猫没有毒，可以喂。
    - |
      user: 布偶猫和暹罗猫掉毛厉害吗？
      call: breed_shedding(breed="布偶猫")
      call: breed_shedding(breed="暹罗猫")
    - |
      user: 兔子吃牛油果有事没？
      call: pet_food_safety(animal="rabbit", food="牛油果")
    - |
      user: 金毛能陪我多少年？
      call: breed_lifespan(breed="金毛")
    - |
      user: 雪纳瑞会弄得满屋是毛吗？
      call: breed_shedding(breed="雪纳瑞")
    - |
      user: 蓝莓可以给小狗尝尝不？
      call: pet_food_safety(animal="dog", food="蓝莓")
    - |
      user: 英国短毛猫大概活到几岁？
      call: breed_lifespan(breed="英国短毛猫")
    - |
      user: 给我的橘猫起个名字吧
- topic: 租房
  tools:
    average_rent:
      description: "返回某片区的平均月租金，不列房源。"
      parameters:
        area: {type: string, description: "片区名"}
    search_rentals:
      description: "搜索某片区正在出租的房源。"
      parameters:
        area: {type: string, description: "片区名"}
        max_rent: {type: integer, optional: true, description: "月租上限（元）"}
        bedrooms: {type: integer, optional: true, description: "卧室数"}
    area_safety:
      description: "返回某片区的治安评级。"
      parameters:
        area: {type: string, description: "片区名"}
  dialogues:
    - |
      user: 住光谷，半夜一个人回家能放心吗？
      call: area_safety(area="光谷")
      result: 治安评级：优
      answer: 光谷的治安评级是优，可以比较放心。
    - |
      user: 月薪六千住得起张江吗？
      call: average_rent(area="张江")
    - |
      user: 在龙华找个一千五以内的房子
      call: search_rentals(area="龙华", max_rent=1500)
      result: [{"name": "青年公寓", "rent": 1380}]
      answer: 找到了青年公寓，月租1380元。
    - |
      user: 住回龙观一个月一般多少钱？
      call: average_rent(area="回龙观")
      result: 4650 CNY/month
      answer: 回龙观的平均月租是4650元。
    - |
      user: 望京和亦庄哪边房租低？
      call: average_rent(area="望京")
      call: average_rent(area="亦庄")
      result: 均价7200元
      result: 均价4900元
      answer: 望京7200元，亦庄4900元。4900 比 7200 小，所以亦庄房租更低。
    - |
      user: 想租番禺的两居，最多三千二
      call: search_rentals(area="番禺", max_rent=3200, bedrooms=2)
    - |
      user: 布鲁克林那一带乱不乱？
      call: area_safety(area="布鲁克林")
    - |
      user: 新宿租房贵不贵？
      call: average_rent(area="新宿")
    - |
      user: 仙林有三室的在招租吗？
      call: search_rentals(area="仙林", bedrooms=3)
    - |
      user: 观音桥附近小偷多吗？
      call: area_safety(area="观音桥")
    - |
      user: 租房说的押一付三是啥意思？
- topic: 球赛
  tools:
    last_score:
      description: "Score of a team's most recent match."
      parameters:
        team: {type: string, description: "The team"}
    next_match:
      description: "Date and time of a team's next match."
      parameters:
        team: {type: string, description: "The team"}
    league_rank:
      description: "A team's position in the league table."
      parameters:
        team: {type: string, description: "The team"}
  dialogues:
    - |
      user: 海狮队刚踢完，球迷该庆祝吗？
      call: last_score(team="海狮队")
      result: Lost 0-3
      answer: 海狮队0比3输了，不该庆祝。
    - |
      user: 今晚用不用熬夜看阿森纳？
      call: next_match(team="阿森纳")
    - |
      user: 成都蓉城现在排第几？
      call: league_rank(team="成都蓉城")
      result: {"rank": 4, "points": 39}
      answer: 成都蓉城现在排第4，积39分。
    - |
      user: 山东泰山下一场啥时候踢？
      call: next_match(team="山东泰山")
      result: 周六19:35
      answer: 山东泰山下一场在周六19:35。
    - |
      user: 湖人和勇士上一场都赢了吗？
      call: last_score(team="湖人")
      call: last_score(team="勇士")
    - |
      user: 多特蒙德刚才几比几？
      call: last_score(team="多特蒙德")
    - |
      user: 那不勒斯还是榜首吗？
      call: league_rank(team="那不勒斯")
    - |
      user: 辽宁男篮哪天再打？
      call: next_match(team="辽宁男篮")
    - |
      user: 塞维利亚进前六了没？
      call: league_rank(team="塞维利亚")
    - |
      user: 天津女排上回打得咋样？
      call: last_score(team="天津女排")
    - |
      user: 足球里的越位怎么理解？
- topic: 物业报修
  tools:
    repair_visit_time:
      description: "查询报修工单约定的上门时间。"
      parameters:
        ticket: {type: string, description: "如TKT-24-0007"}
    repair_worker:
      description: "查询报修工单由哪位维修员负责。"
      parameters:
        ticket: {type: string, description: "如TKT-24-0007"}
    cancel_repair:
      description: "撤销一张物业报修工单。"
      parameters:
        ticket: {type: string, description: "如TKT-24-0007"}
  dialogues:
    - |
      user: 58号工单，今天下午家里要留人吗？
      call: repair_visit_time(ticket="TKT-24-0058")
      result: 今天15:00上门
      answer: 维修员今天15:00上门，下午家里要留人。
    - |
      user: 水管自己好了，213号单用不着了
      call: cancel_repair(ticket="TKT-24-0213")
    - |
      user: 工单96是谁来修？
      call: repair_worker(ticket="TKT-24-0096")
      result: 维修员：周师傅
      answer: 工单96由周师傅来修。
    - |
      user: 把四号工单取消掉
      call: cancel_repair(ticket="TKT-24-0004")
      result: TKT-24-0004 cancelled
      answer: 工单TKT-24-0004已取消。
    - |
      user: 工单31和32分别几点来人？
      call: repair_visit_time(ticket="TKT-24-0031")
      call: repair_visit_time(ticket="TKT-24-0032")
    - |
      user: 1175号工单派给哪个师傅了？
      call: repair_worker(ticket="TKT-24-1175")
    - |
      user: 八十二号工单啥时候来修？
      call: repair_visit_time(ticket="TKT-24-0082")
    - |
      user: TKT-24-0640作废吧
      call: cancel_repair(ticket="TKT-24-0640")
    - |
      user: 十九号报修单归谁管？
      call: repair_worker(ticket="TKT-24-0019")
    - |
      user: 307号单的师傅哪天到？
      call: repair_visit_time(ticket="TKT-24-0307")
    - |
      user: 帮我给物业写封感谢信
- topic: 图书馆
  tools:
    book_copies:
      description: "查询图书馆里某本书的可借册数。"
      parameters:
        title: {type: string, description: "书名"}
    book_due:
      description: "查询我所借图书的归还期限。"
      parameters:
        title: {type: string, description: "书名"}
    renew_book:
      description: "为已借的图书办理续借。"
      parameters:
        title: {type: string, description: "书名"}
        days: {type: integer, optional: true, description: "续借天数"}
  dialogues:
    - |
      user: 我手上的《围城》会被罚钱吗？
      call: book_due(title="围城")
      result: Due in 12 days, not overdue
      answer: 《围城》还有12天到期，没有逾期，现在不会被罚钱。
    - |
      user: 为《三体》去趟图书馆会白跑吗？
      call: book_copies(title="三体")
    - |
      user: 馆里《百年孤独》还有吗？
      call: book_copies(title="百年孤独")
      result: 在架3册
      answer: 《百年孤独》还有3册可借。
    - |
      user: 《边城》我想再多借十天
      call: renew_book(title="边城", days=10)
      result: {"renewed": true, "due": "6月18日"}
      answer: 《边城》续借好了，6月18日到期。
    - |
      user: 《呐喊》和《家》哪天得还？
      call: book_due(title="呐喊")
      call: book_due(title="家")
    - |
      user: 小王子被人借光了没？
      call: book_copies(title="小王子")
    - |
      user: 《红楼梦》没看完，帮我续上
      call: renew_book(title="红楼梦")
    - |
      user: 我借的《瓦尔登湖》几号到期？
      call: book_due(title="瓦尔登湖")
    - |
      user: 把《乡土中国》延长两周
      call: renew_book(title="乡土中国", days=14)
    - |
      user: 现在借得到《昆虫记》吗？
      call: book_copies(title="昆虫记")
    - |
      user: 怎么养成每天读书的习惯？
- topic: 公交
  tools:
    bus_eta:
      description: "预测下一班公交车到某站的等待时间。"
      parameters:
        line: {type: integer, description: "线路号"}
        stop: {type: string, description: "站名"}
    first_bus:
      description: "公交线路的首班车时刻"
      parameters:
        line: {type: integer, description: "线路号"}
    last_bus:
      description: "公交线路的末班车时刻"
      parameters:
        line: {type: integer, description: "线路号"}
  dialogues:
    - |
      user: 加班到晚上十点，还坐得上26路吗？
      call: last_bus(line=26)
      result: 末班23:15
      answer: 26路的末班车是23:15，坐得上。
    - |
      user: 清早五点半出门，能坐上八路吗？
      call: first_bus(line=8)
    - |
      user: 103路还有多久到鼓楼？
      call: bus_eta(line=103, stop="鼓楼")
      result: arriving in 7 min
      answer: 103路还有7分钟到鼓楼。
    - |
      user: 五十二路最早几点发？
      call: first_bus(line=52)
      result: 05:50
      answer: 52路最早05:50发车。
    - |
      user: 11路和64路几点收车？
      call: last_bus(line=11)
      call: last_bus(line=64)
    - |
      user: 我在少年宫，三路快来了吗？
      call: bus_eta(line=3, stop="少年宫")
    - |
      user: 917路最晚开到几点？
      call: last_bus(line=917)
    - |
      user: 二十路头一趟是啥时候？
      call: first_bus(line=20)
    - |
      user: 在杨家坪等466路要等多久？
      call: bus_eta(line=466, stop="杨家坪")
    - |
      user: 七十九路最后一趟几点？
      call: last_bus(line=79)
    - |
      user: 今天公交上有人给我让座，真暖
- topic: 共享电单车
  tools:
    bike_range:
      description: "查询共享电单车的剩余续航里程。"
      parameters:
        bike_id: {type: string, description: "车号，如EB0025"}
    unlock_bike:
      description: "解锁一辆共享电单车。"
      parameters:
        bike_id: {type: string, description: "车号，如EB0025"}
    report_bike:
      description: "上报共享电单车的故障。"
      parameters:
        bike_id: {type: string, description: "车号，如EB0025"}
        part: {type: string, enum: ["brake", "tire", "seat", "light"], optional: true, description: "损坏的部位"}
  dialogues:
    - |
      user: 家在十公里外，73号车撑得到吗？
      call: bike_range(bike_id="EB0073")
      result: {"range_km": 4}
      answer: 73号车只能再骑4公里，撑不到家。
    - |
      user: 418号电单车怎么捏都刹不住
      call: report_bike(bike_id="EB0418", part="brake")
    - |
      user: 把六号电单车打开
      call: unlock_bike(bike_id="EB0006")
      result: EB0006已解锁
      answer: EB0006已经解锁了。
    - |
      user: 2290号电单车还能骑多远？
      call: bike_range(bike_id="EB2290")
      result: 31公里
      answer: 2290号车还能骑31公里。
    - |
      user: 我俩要骑14号和15号，开锁
      call: unlock_bike(bike_id="EB0014")
      call: unlock_bike(bike_id="EB0015")
    - |
      user: 八十七号电单车爆胎了，报一下
      call: report_bike(bike_id="EB0087", part="tire")
    - |
      user: EB5031还跑得了几公里？
      call: bike_range(bike_id="EB5031")
    - |
      user: 我就骑152号这辆，开一下
      call: unlock_bike(bike_id="EB0152")
    - |
      user: 反映一下，电单车960坏了
      call: report_bike(bike_id="EB0960")
    - |
      user: 三百号电单车的电够跑多远？
      call: bike_range(bike_id="EB0300")
    - |
      user: 共享单车用英语怎么说？
- topic: 汽车充电站
  tools:
    free_chargers:
      description: "获取充电站空闲充电桩的数量。"
      parameters:
        station: {type: string, description: "充电站名"}
    charging_tariff:
      description: "获取充电站每度电的费用。"
      parameters:
        station: {type: string, description: "充电站名"}
    charger_power:
      description: "获取充电站的最大输出功率。"
      parameters:
        station: {type: string, description: "充电站名"}
  dialogues:
    - |
      user: 车开到湖东站能直接插上枪吗？
      call: free_chargers(station="湖东站")
      result: 9 of 12 chargers free
      answer: 湖东站12个桩里有9个空着，能直接插上。
    - |
      user: 三十块在石桥站够充二十度吗？
      call: charging_tariff(station="石桥站")
    - |
      user: 软件园站充电多少钱？
      call: charging_tariff(station="软件园站")
      result: 1.26元/度
      answer: 软件园站每度电1.26元。
    - |
      user: 梅村服务区的桩有多少千瓦？
      call: charger_power(station="梅村服务区")
      result: {"max_kw": 180}
      answer: 梅村服务区的充电桩最高180千瓦。
    - |
      user: 西苑站和北港站哪个充得快？
      call: charger_power(station="西苑站")
      call: charger_power(station="北港站")
      result: 250千瓦
      result: 60千瓦
      answer: 西苑站250千瓦，北港站60千瓦。250 比 60 大，所以西苑站充得更快。
    - |
      user: 高新站的桩占满了没？
      call: free_chargers(station="高新站")
    - |
      user: 在云谷站给车充电贵不贵？
      call: charging_tariff(station="云谷站")
    - |
      user: 桃园站是快充还是慢充？
      call: charger_power(station="桃园站")
    - |
      user: 阳澄湖服务区还有桩吗？
      call: free_chargers(station="阳澄湖服务区")
    - |
      user: 临江站一度几毛？
      call: charging_tariff(station="临江站")
    - |
      user: 电动车冬天为啥掉电快？
- topic: 养花
  tools:
    watering_interval:
      description: "How often a plant needs watering."
      parameters:
        plant: {type: string, description: "Plant name"}
    light_needs:
      description: "How much sunlight a plant needs."
      parameters:
        plant: {type: string, description: "Plant name"}
    bloom_season:
      description: "The months in which a plant flowers."
      parameters:
        plant: {type: string, description: "Plant name"}
  dialogues:
    - |
      user: 茉莉能养在没窗的卫生间吗？
      call: light_needs(plant="茉莉")
      result: Full sun, at least 6 hours a day
      answer: 茉莉每天至少要晒6小时太阳，不能养在没窗的卫生间。
    - |
      user: 出差十天，绿萝会干死吗？
      call: watering_interval(plant="绿萝")
    - |
      user: 虎皮兰几天浇一回？
      call: watering_interval(plant="虎皮兰")
      result: every 14 days
      answer: 虎皮兰每14天浇一回。
    - |
      user: 绣球啥时候开？
      call: bloom_season(plant="绣球")
      result: 花期：6月至8月
      answer: 绣球在6月至8月开花。
    - |
      user: 龟背竹和文竹怕晒吗？
      call: light_needs(plant="龟背竹")
      call: light_needs(plant="文竹")
    - |
      user: 几月能看到腊梅？
      call: bloom_season(plant="腊梅")
    - |
      user: 薄荷要天天给水吗？
      call: watering_interval(plant="薄荷")
    - |
      user: 君子兰喜阴还是喜阳？
      call: light_needs(plant="君子兰")
    - |
      user: 蟹爪兰的花期
      call: bloom_season(plant="蟹爪兰")
    - |
      user: 刚买了发财树，隔多久浇水？
      call: watering_interval(plant="发财树")
    - |
      user: 红玫瑰的花语是什么？
- topic: 垃圾回收
  tools:
    waste_category:
      description: "判断一件废弃物属于哪类垃圾。"
      parameters:
        item: {type: string, description: "物品"}
    book_bulky_pickup:
      description: "预约工人上门清运大件废弃物。"
      parameters:
        item: {type: string, description: "物品"}
    bin_hours:
      description: "查询小区垃圾房的投放时段。"
      parameters:
        community: {type: string, description: "小区名称"}
  dialogues:
    - |
      user: 水银温度计需要单独扔吗？
      call: waste_category(item="水银温度计")
      result: 有害垃圾，须单独投放
      answer: 水银温度计是有害垃圾，需要单独扔。
    - |
      user: 旧钢琴不要了，可我自己搬不动
      call: book_bulky_pickup(item="旧钢琴")
    - |
      user: 康乐新村几点能倒垃圾？
      call: bin_hours(community="康乐新村")
      result: 07:00-09:00，18:00-20:00
      answer: 康乐新村07:00-09:00和18:00-20:00可以倒垃圾。
    - |
      user: 叫人来把床垫拉走
      call: book_bulky_pickup(item="床垫")
      result: Pickup booked for Friday 10:00
      answer: 约好了，周五10:00来拉床垫。
    - |
      user: 榴莲壳和易拉罐各丢哪个桶？
      call: waste_category(item="榴莲壳")
      call: waste_category(item="易拉罐")
    - |
      user: 湿纸巾算干的还是湿的？
      call: waste_category(item="湿纸巾")
    - |
      user: 玉兰苑的垃圾房啥时候锁门？
      call: bin_hours(community="玉兰苑")
    - |
      user: 找师傅把双门衣柜抬走扔了
      call: book_bulky_pickup(item="双门衣柜")
    - |
      user: 过期口红往哪儿丢？
      call: waste_category(item="过期口红")
    - |
      user: 阳光花城中午让扔垃圾吗？
      call: bin_hours(community="阳光花城")
    - |
      user: 为什么要做垃圾分类？
- topic: 洗衣房
  tools:
    washer_remaining:
      description: "查看公用洗衣机本次洗涤的剩余时间。"
      parameters:
        machine: {type: string, description: "机器编号，如WM-03"}
    start_washer:
      description: "启动一台公用洗衣机。"
      parameters:
        machine: {type: string, description: "机器编号，如WM-03"}
        mode: {type: string, enum: ["normal", "quick", "wool", "spin"], default: "normal", description: "洗涤程序"}
    stop_washer:
      description: "中止正在运行的公用洗衣机。"
      parameters:
        machine: {type: string, description: "机器编号，如WM-03"}
  dialogues:
    - |
      user: 现在能去五号机拿衣服了吗？
      call: washer_remaining(machine="WM-05")
      result: 还剩27分钟
      answer: 五号机还剩27分钟，现在还不能拿。
    - |
      user: 糟了，耳机还在8号洗衣机里转！
      call: stop_washer(machine="WM-08")
    - |
      user: 用二号机快洗
      call: start_washer(machine="WM-02", mode="quick")
      result: {"started": true, "minutes": 15}
      answer: 二号机开始快洗了，需要15分钟。
    - |
      user: 让十一号洗衣机停下
      call: stop_washer(machine="WM-11")
      error: 设备离线
      answer: 十一号洗衣机离线了，没能停下。
    - |
      user: 1号和4号机还要洗多久？
      call: washer_remaining(machine="WM-01")
      call: washer_remaining(machine="WM-04")
    - |
      user: 衣服放好了，七号机开洗
      call: start_washer(machine="WM-07")
    - |
      user: WM-16洗完了没？
      call: washer_remaining(machine="WM-16")
    - |
      user: 9号机别洗了
      call: stop_washer(machine="WM-09")
    - |
      user: 开十二号机，只脱水
      call: start_washer(machine="WM-12", mode="spin")
    - |
      user: 六号洗衣机还差几分钟？
      call: washer_remaining(machine="WM-06")
    - |
      user: 毛衣洗缩水了还有救吗？
- topic: 自习室
  tools:
    seat_free:
      description: "查询自习室座位目前是否空闲。"
      parameters:
        seat: {type: string, description: "区-三位数，如A-009"}
    seat_facilities:
      description: "列出自习室座位配备的设施。"
      parameters:
        seat: {type: string, description: "区-三位数，如A-009"}
    reserve_seat:
      description: "预约自习室的一个座位。"
      parameters:
        seat: {type: string, description: "区-三位数，如A-009"}
        hours: {type: integer, optional: true, description: "小时数"}
  dialogues:
    - |
      user: 坐B区12号能给电脑充电吗？
      call: seat_facilities(seat="B-012")
      result: ["power socket", "desk lamp"]
      answer: B区12号有插座和台灯，能给电脑充电。
    - |
      user: 我去坐C区5号会不会占了别人的？
      call: seat_free(seat="C-005")
    - |
      user: A区三十号有人吗？
      call: seat_free(seat="A-030")
      result: 使用中，16:00结束
      answer: A区30号正在使用中，16:00结束。
    - |
      user: 帮我订D区7号，三个钟头
      call: reserve_seat(seat="D-007", hours=3)
      result: 已预约D-007，共3小时
      answer: 已经约好D-007，共3小时。
    - |
      user: B区1号和2号还空着吗？
      call: seat_free(seat="B-001")
      call: seat_free(seat="B-002")
    - |
      user: C区118号桌上都有啥？
      call: seat_facilities(seat="C-118")
    - |
      user: 把A区46号给我留着
      call: reserve_seat(seat="A-046")
    - |
      user: 座位E-021被占了没？
      call: seat_free(seat="E-021")
    - |
      user: D区十八号带不带台灯？
      call: seat_facilities(seat="D-018")
    - |
      user: 约两小时B区六十号
      call: reserve_seat(seat="B-060", hours=2)
    - |
      user: 自习老走神，有什么办法？
- topic: 出境
  tools:
    visa_policy:
      description: "查询中国护照前往某国的签证要求。"
      parameters:
        country: {type: string, description: "国家"}
    plug_type:
      description: "查询某国的插座类型和电压。"
      parameters:
        country: {type: string, description: "国家"}
    local_time:
      description: "返回国外某座城市的当地时间。"
      parameters:
        city: {type: string, description: "城市"}
  dialogues:
    - |
      user: 现在给多伦多的朋友打电话合适吗？
      call: local_time(city="多伦多")
      result: 03:20 AM
      answer: 多伦多现在是凌晨03:20，不适合打电话。
    - |
      user: 我的吹风机带到英国能用吗？
      call: plug_type(country="英国")
    - |
      user: 去塞尔维亚要办签吗？
      call: visa_policy(country="塞尔维亚")
      result: 免签，可停留30天
      answer: 塞尔维亚免签，可停留30天，不用办签证。
    - |
      user: 瑞士的电是多少伏？
      call: plug_type(country="瑞士")
      result: {"plug": "J", "volts": 230}
      answer: 瑞士的电压是230伏。
    - |
      user: 开罗和墨尔本现在几点？
      call: local_time(city="开罗")
      call: local_time(city="墨尔本")
    - |
      user: 摩洛哥拿着护照就能去吗？
      call: visa_policy(country="摩洛哥")
    - |
      user: 南非的插头长啥样？
      call: plug_type(country="南非")
    - |
      user: 布宜诺斯艾利斯这会儿几点了？
      call: local_time(city="布宜诺斯艾利斯")
    - |
      user: 尼泊尔能落地签不？
      call: visa_policy(country="尼泊尔")
    - |
      user: 去意大利该带哪种转换头？
      call: plug_type(country="意大利")
    - |
      user: 第一次出国，好激动啊
- topic: 滑雪场
  tools:
    open_slopes:
      description: "查询滑雪场今天开放的雪道及难度。"
      parameters:
        resort: {type: string, description: "雪场名"}
    lift_hours:
      description: "查询滑雪场缆车的运营时间。"
      parameters:
        resort: {type: string, description: "雪场名"}
    rent_ski_gear:
      description: "在滑雪场租用雪具。"
      parameters:
        resort: {type: string, description: "雪场名"}
        gear: {type: string, enum: ["skis", "snowboard", "helmet"], description: "雪具种类"}
        days: {type: integer, default: 1, description: "租几天"}
  dialogues:
    - |
      user: 我是新手，今天去亚布力有得滑吗？
      call: open_slopes(resort="亚布力")
      result: 开放初级道5条、高级道2条
      answer: 亚布力今天开放5条初级道，新手有得滑。
    - |
      user: 下午四点到万龙还上得了山顶吗？
      call: lift_hours(resort="万龙")
    - |
      user: 北大湖的吊厢几点停？
      call: lift_hours(resort="北大湖")
      result: {"opens": "08:30", "closes": "16:00"}
      answer: 北大湖的缆车16:00停运。
    - |
      user: 在松花湖租三天单板
      call: rent_ski_gear(resort="松花湖", gear="snowboard", days=3)
      result: Reserved. Pick up at counter 2.
      answer: 租好了，请到2号柜台领取。
    - |
      user: 太舞和云顶各开了几条道？
      call: open_slopes(resort="太舞")
      call: open_slopes(resort="云顶")
    - |
      user: 到将军山了，给我租个头盔
      call: rent_ski_gear(resort="将军山", gear="helmet")
    - |
      user: 二世谷的索道早上几点开？
      call: lift_hours(resort="二世谷")
    - |
      user: 可可托海的黑道今天能滑吗？
      call: open_slopes(resort="可可托海")
    - |
      user: 双板租两天，在富龙
      call: rent_ski_gear(resort="富龙", gear="skis", days=2)
    - |
      user: 采尔马特最后一趟缆车啥时候？
      call: lift_hours(resort="采尔马特")
    - |
      user: 滑雪先学单板还是双板好？
- topic: 行李寄存
  tools:
    locker_size:
      description: "返回寄存柜的内部尺寸。"
      parameters:
        locker: {type: string, description: "柜号，格式如LK-005"}
    locker_fee:
      description: "返回寄存柜目前累计的费用。"
      parameters:
        locker: {type: string, description: "柜号，格式如LK-005"}
    open_locker:
      description: "远程开启寄存柜的柜门。"
      parameters:
        locker: {type: string, description: "柜号，格式如LK-005"}
  dialogues:
    - |
      user: 一米长的吉他塞得进17号柜吗？
      call: locker_size(locker="LK-017")
      result: 40 x 35 x 50 cm
      answer: 17号柜的尺寸是40×35×50厘米，一米长的吉他塞不进去。
    - |
      user: 我在九号柜跟前了，要拿包
      call: open_locker(locker="LK-009")
    - |
      user: 我存的64号柜该付多少钱？
      call: locker_fee(locker="LK-064")
      result: 累计18元
      answer: 64号柜目前要付18元。
    - |
      user: 把一百二十号柜弹开
      call: open_locker(locker="LK-120")
      result: {"door": "open"}
      answer: 120号柜的门已经开了。
    - |
      user: 3号柜和28号柜各有多大？
      call: locker_size(locker="LK-003")
      call: locker_size(locker="LK-028")
    - |
      user: 五十五号柜存到现在几块了？
      call: locker_fee(locker="LK-055")
    - |
      user: 麻烦开下LK-231
      call: open_locker(locker="LK-231")
    - |
      user: 82号柜里头多深多宽？
      call: locker_size(locker="LK-082")
    - |
      user: 柜子406我欠了多少？
      call: locker_fee(locker="LK-406")
    - |
      user: 四十号柜子打开一下
      call: open_locker(locker="LK-040")
    - |
      user: 把“行李寄存处”译成日语
