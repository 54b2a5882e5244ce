# Model-written and model-labelled. Every figure is made up.
# The same result with and without a question that asks for a conclusion.
- topic: 果园
  tools:
    orchard_now:
      description: "查询果园现在的情况。"
      parameters:
        orchard: {type: string, description: "名称"}
  dialogues:
    - |
      user: 今天去桃源园要带雨衣吗？
      call: orchard_now(orchard="桃源园")
      result: 桃源园: 27°C, 下雨 (demo)
      answer: 桃源园 27°C，下雨，所以要带雨衣。
    - |
      user: 桃源园现在怎么样？
      call: orchard_now(orchard="桃源园")
      result: 桃源园: 27°C, 下雨 (demo)
      answer: 桃源园 27°C，下雨。
    - |
      user: 在青梅园需要戴草帽吗？
      call: orchard_now(orchard="青梅园")
      result: 青梅园: 33°C, 晴
      answer: 青梅园 33°C，晴，所以需要戴草帽。
    - |
      user: 今天在红柿园要穿雨靴吗？
      call: orchard_now(orchard="红柿园")
      result: 红柿园: 18°C, 晴 (demo)
      answer: 红柿园 18°C，晴，所以不用穿雨靴。
    - |
      user: 青梅园、红柿园各多少度？哪个更凉？
      call: orchard_now(orchard="青梅园")
      call: orchard_now(orchard="红柿园")
      result: 青梅园: 26°C, 晴
      result: 红柿园: 21°C, 多云
      answer: 青梅园 26°C，红柿园 21°C。21 比 26 小，所以红柿园更凉。
    - |
      user: 青梅园和桃源园现在怎么样？
      call: orchard_now(orchard="青梅园")
      call: orchard_now(orchard="桃源园")
      result: 青梅园: 20°C, 晴
      result: 桃源园: 24°C, 多云
      answer: 青梅园 20°C，晴；桃源园 24°C，多云。
- topic: 湖区
  tools:
    lake_report:
      description: "查询一个湖现在的气温和雨雪。"
      parameters:
        lake: {type: string, description: "名称"}
  dialogues:
    - |
      user: 今天在洱海要带雨披吗？
      call: lake_report(lake="洱海")
      result: 洱海: 22°C, 下雨 (test figures)
      answer: 洱海 22°C，下雨，所以要带雨披。
    - |
      user: 去太湖要不要穿棉衣？
      call: lake_report(lake="太湖")
      result: 太湖: 29°C, 晴 (test figures)
      answer: 太湖 29°C，晴，所以不用穿棉衣。
    - |
      user: 太湖现在什么情况
      call: lake_report(lake="太湖")
      result: 太湖: 12°C, 下雨
      answer: 太湖 12°C，下雨。
    - |
      user: 今天在天池要戴围巾吗？
      call: lake_report(lake="天池")
      result: 天池: -6°C, 下雪 (test figures)
      answer: 天池 -6°C，下雪，所以要戴围巾。
    - |
      user: 查一下洱海跟滇池，哪边暖和些？
      call: lake_report(lake="洱海")
      call: lake_report(lake="滇池")
      result: 洱海: 17°C, 晴
      result: 滇池: 22°C, 晴
      answer: 洱海 17°C，滇池 22°C。22 比 17 大，所以滇池更暖和。
    - |
      user: 滇池现在冷不冷？
      call: lake_report(lake="滇池")
      result: 滇池: 3°C, 多云
      answer: 滇池 3°C，多云，比较冷。
- topic: 工地
  tools:
    site_status:
      description: "查看工地此刻的状况。"
      parameters:
        site: {type: string, description: "名称"}
  dialogues:
    - |
      user: 今天在三号地要带雨具吗？
      call: site_status(site="三号地")
      result: 三号地: 30°C, 下雨 (demo)
      answer: 三号地 30°C，下雨，所以要带雨具。
    - |
      user: 今天在河西要带雨具吗？
      call: site_status(site="河西")
      result: 河西: 25°C, 多云 (demo)
      answer: 河西 25°C，多云，所以不用带雨具。
    - |
      user: 河西情况怎么样？
      call: site_status(site="河西")
      result: 河西: 25°C, 多云 (demo)
      answer: 河西 25°C，多云。
    - |
      user: 城北的水泥要盖起来吗
      call: site_status(site="城北")
      result: 城北: 16°C, 下雨
      answer: 城北 16°C，下雨，所以要盖起来。
    - |
      user: 城北、河西现在几度？哪里凉快？
      call: site_status(site="城北")
      call: site_status(site="河西")
      result: 城北: 19°C, 晴
      result: 河西: 28°C, 晴
      answer: 城北 19°C，河西 28°C。19 比 28 小，所以城北更凉快。
    - |
      user: 分别看看城北和三号地。
      call: site_status(site="城北")
      call: site_status(site="三号地")
      result: 城北: 15°C, 下雨
      result: 三号地: 18°C, 晴
      answer: 城北 15°C，下雨；三号地 18°C，晴。
- topic: 食堂
  tools:
    canteen_queue:
      description: "查询食堂现在排队的人数。"
      parameters:
        canteen: {type: string, description: "名称"}
  dialogues:
    - |
      user: 现在去一食堂要排队吗？
      call: canteen_queue(canteen="一食堂")
      result: 一食堂: 0 waiting
      answer: 一食堂有 0 人在等，所以不用排队。
    - |
      user: 二食堂要等吗？
      call: canteen_queue(canteen="二食堂")
      result: 二食堂: 35 waiting
      answer: 二食堂有 35 人在等，所以要等。
    - |
      user: 二食堂有几个人在排？
      call: canteen_queue(canteen="二食堂")
      result: 二食堂: 14 waiting
      answer: 二食堂有 14 人在排队。
    - |
      user: 一食堂、清真餐厅各排了几个？哪边人少？
      call: canteen_queue(canteen="一食堂")
      call: canteen_queue(canteen="清真餐厅")
      result: 一食堂: 26 waiting
      result: 清真餐厅: 9 waiting
      answer: 一食堂 26 人，清真餐厅 9 人。9 比 26 小，所以清真餐厅人更少。
    - |
      user: 看下一食堂和二食堂
      call: canteen_queue(canteen="一食堂")
      call: canteen_queue(canteen="二食堂")
      result: 一食堂: 8 waiting
      result: 二食堂: 17 waiting
      answer: 一食堂 8 人，二食堂 17 人。
- topic: 古镇
  tools:
    town_today:
      description: "查询古镇景区今天的状况。"
      parameters:
        town: {type: string, description: "名称"}
  dialogues:
    - |
      user: 今天在乌镇要带雨衣吗？
      call: town_today(town="乌镇")
      result: 乌镇: 31°C, 下雨 (demo)
      answer: 乌镇 31°C，下雨，所以要带雨衣。
    - |
      user: 乌镇今天怎么样？
      call: town_today(town="乌镇")
      result: 乌镇: 23°C, 晴 (demo)
      answer: 乌镇 23°C，晴。
    - |
      user: 逛周庄用不用带墨镜？
      call: town_today(town="周庄")
      result: 周庄: 28°C, 晴
      answer: 周庄 28°C，晴，所以要带墨镜。
    - |
      user: 今天在平遥要带外套吗？
      call: town_today(town="平遥")
      result: 平遥: 7°C, 多云 (demo)
      answer: 平遥 7°C，多云，所以要带外套。
    - |
      user: 周庄、平遥分别几度？哪个更冷？
      call: town_today(town="周庄")
      call: town_today(town="平遥")
      result: 周庄: 14°C, 下雨
      result: 平遥: 6°C, 晴
      answer: 周庄 14°C，平遥 6°C。6 比 14 小，所以平遥更冷。
    - |
      user: 乌镇和周庄今天怎么样？
      call: town_today(town="乌镇")
      call: town_today(town="周庄")
      result: 乌镇: 21°C, 晴 (demo)
      result: 周庄: 25°C, 多云 (demo)
      answer: 乌镇 21°C，晴；周庄 25°C，多云。
- topic: 车辆
  tools:
    van_battery:
      description: "查询一辆车的剩余电量。"
      parameters:
        van: {type: string, description: "名称"}
  dialogues:
    - |
      user: 小白要充电吗？
      call: van_battery(van="小白")
      result: 小白: 6%
      answer: 小白还剩 6%，所以要充电。
    - |
      user: 大黄需要充电吗
      call: van_battery(van="大黄")
      result: 大黄: 95%
      answer: 大黄还剩 95%，所以不用充电。
    - |
      user: 大黄还有多少电？
      call: van_battery(van="大黄")
      result: 大黄: 41%
      answer: 大黄还剩 41%。
    - |
      user: 小白、大黄各剩多少？哪辆电少？
      call: van_battery(van="小白")
      call: van_battery(van="大黄")
      result: 小白: 37%
      result: 大黄: 62%
      answer: 小白 37%，大黄 62%。37 比 62 小，所以小白电更少。
