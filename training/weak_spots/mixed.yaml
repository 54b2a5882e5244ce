# Model-written and model-labelled. Every figure is made up.
# Chains, comparisons, advice, and questions that a tool only nearly fits.
- topic: 游戏代币
  general: true
  tools:
    token_ratio:
      description: "查询两种游戏代币的兑换比例。"
      parameters:
        source: {type: string, description: "代币代码：金币 GLD，钻石 GEM，点券 TIX，银币 SLV"}
        target: {type: string, description: "要换成的"}
    evaluate:
      description: "计算一个算式的值。"
      parameters:
        formula: {type: string, description: "算式，如 (4 + 1) * 6"}
  dialogues:
    - |
      user: 60 点券等于多少银币？
      call: token_ratio(source="TIX", target="SLV")
      result: 1 TIX = 3.6 SLV
      call: evaluate(formula="60 * 3.6")
      result: 60 * 3.6 = 216
      answer: 60 点券等于 216 银币。
    - |
      user: 500银币能换多少金币？
      call: token_ratio(source="SLV", target="GLD")
      result: 1 SLV = 6.4 GLD
      call: evaluate(formula="500 * 6.4")
      result: 500 * 6.4 = 3200
      answer: 500 银币等于 3200 金币。
    - |
      user: 把 800 点券换成钻石是多少？
      call: token_ratio(source="TIX", target="GEM")
      result: 1 TIX = 0.35 GEM (test figures)
      call: evaluate(formula="800 * 0.35")
      result: 800 * 0.35 = 280
      answer: 800 点券等于 280 钻石。
    - |
      user: 100 金币是多少点券
      call: token_ratio(source="GLD", target="TIX")
      result: 1 GLD = 0.35 TIX (test figures)
      call: evaluate(formula="100 * 0.35")
      result: 100 * 0.35 = 35
      answer: 100 金币等于 35 点券。
    - |
      user: 我有500钻石，折合多少银币？
      call: token_ratio(source="GEM", target="SLV")
      result: 1 GEM = 12 SLV (demo)
      call: evaluate(formula="500 * 12")
      result: 500 * 12 = 6000
      answer: 500 钻石等于 6000 银币。
    - |
      user: 钻石兑金币的比例是多少？
      call: token_ratio(source="GEM", target="GLD")
      result: 1 GEM = 2.4 GLD
      answer: 1 钻石等于 2.4 金币。
- topic: 会员积分
  general: true
  tools:
    points_rate:
      description: "查两种积分之间的比率。用户要兑换积分时使用。"
      parameters:
        from_kind: {type: string, description: "现有的积分种类"}
        to_kind: {type: string, description: "要换成的"}
    do_math:
      description: "求算式的结果。需要计算时使用。"
      parameters:
        expr: {type: string, description: "要算的式子"}
  dialogues:
    - |
      user: 500话费分能换多少酒店分？
      call: points_rate(from_kind="话费分", to_kind="酒店分")
      result: 1 话费分 = 45 酒店分
      call: do_math(expr="500 * 45")
      result: 500 * 45 = 22500
      answer: 500 话费分等于 22500 酒店分。
    - |
      user: 把 2000 里程换成油卡分是多少？
      call: points_rate(from_kind="里程", to_kind="油卡分")
      result: 1 里程 = 0.35 油卡分
      call: do_math(expr="2000 * 0.35")
      result: 2000 * 0.35 = 700
      answer: 2000 里程等于 700 油卡分。
    - |
      user: 2000 话费分是多少油卡分
      call: points_rate(from_kind="话费分", to_kind="油卡分")
      result: 1 话费分 = 3.6 油卡分 (test figures)
      call: do_math(expr="2000 * 3.6")
      result: 2000 * 3.6 = 7200
      answer: 2000 话费分等于 7200 油卡分。
    - |
      user: 我有800话费分，折合多少里程？
      call: points_rate(from_kind="话费分", to_kind="里程")
      result: 1 话费分 = 0.35 里程 (demo)
      call: do_math(expr="800 * 0.35")
      result: 800 * 0.35 = 280
      answer: 800 话费分等于 280 里程。
    - |
      user: 500 里程等于多少话费分？
      call: points_rate(from_kind="里程", to_kind="话费分")
      result: 1 里程 = 0.8 话费分
      call: do_math(expr="500 * 0.8")
      result: 500 * 0.8 = 400
      answer: 500 里程等于 400 话费分。
    - |
      user: 酒店分兑里程的比例是多少？
      call: points_rate(from_kind="酒店分", to_kind="里程")
      result: 1 酒店分 = 2.4 里程
      answer: 1 酒店分等于 2.4 里程。
- topic: 贵金属
  general: true
  tools:
    metal_ratio:
      description: "查询两种金属的比价。"
      parameters:
        from_metal: {type: string, description: "元素符号，例如 AU"}
        to_metal: {type: string, description: "要换成的"}
    compute:
      description: "做四则运算。"
      parameters:
        expression: {type: string, description: "完整的算式"}
  dialogues:
    - |
      user: 把 50 克铂金换成白银是多少？
      call: metal_ratio(from_metal="PT", to_metal="AG")
      result: 1 PT = 6.4 AG
      call: compute(expression="50 * 6.4")
      result: 50 * 6.4 = 320
      answer: 50 克铂金等于 320 克白银。
    - |
      user: 1500 克铂金是多少克白银
      call: metal_ratio(from_metal="PT", to_metal="AG")
      result: 1 PT = 12 AG (test figures)
      call: compute(expression="1500 * 12")
      result: 1500 * 12 = 18000
      answer: 1500 克铂金等于 18000 克白银。
    - |
      user: 我有1500克铂金，折合多少克黄金？
      call: metal_ratio(from_metal="PT", to_metal="AU")
      result: 1 PT = 45 AU (test figures)
      call: compute(expression="1500 * 45")
      result: 1500 * 45 = 67500
      answer: 1500 克铂金等于 67500 克黄金。
    - |
      user: 100 克白银等于多少克黄金？
      call: metal_ratio(from_metal="AG", to_metal="AU")
      result: 1 AG = 12 AU (test figures)
      call: compute(expression="100 * 12")
      result: 100 * 12 = 1200
      answer: 100 克白银等于 1200 克黄金。
    - |
      user: 60克铂金能换多少克白银？
      call: metal_ratio(from_metal="PT", to_metal="AG")
      result: 1 PT = 6.4 AG (demo)
      call: compute(expression="60 * 6.4")
      result: 60 * 6.4 = 384
      answer: 60 克铂金等于 384 克白银。
    - |
      user: 铂金兑白银的比例是多少？
      call: metal_ratio(from_metal="PT", to_metal="AG")
      result: 1 PT = 2.4 AG
      answer: 1 克铂金等于 2.4 克白银。
- topic: 以物易物
  general: true
  tools:
    barter_rate:
      description: "查集市上两种粮食的交换比例。"
      parameters:
        give: {type: string, description: "现有的粮食名称"}
        take: {type: string, description: "要换成的"}
    evaluate:
      description: "计算一个算式的值。"
      parameters:
        formula: {type: string, description: "算式，如 (4 + 1) * 6"}
  dialogues:
    - |
      user: 500 斤大米是多少斤小麦
      call: barter_rate(give="大米", take="小麦")
      result: 1 大米 = 6.4 小麦 (test figures)
      call: evaluate(formula="500 * 6.4")
      result: 500 * 6.4 = 3200
      answer: 500 斤大米等于 3200 斤小麦。
    - |
      user: 我有1500斤小麦，折合多少斤大米？
      call: barter_rate(give="小麦", take="大米")
      result: 1 小麦 = 0.35 大米 (demo)
      call: evaluate(formula="1500 * 0.35")
      result: 1500 * 0.35 = 525
      answer: 1500 斤小麦等于 525 斤大米。
    - |
      user: 1500 斤玉米等于多少斤黄豆？
      call: barter_rate(give="玉米", take="黄豆")
      result: 1 玉米 = 12 黄豆
      call: evaluate(formula="1500 * 12")
      result: 1500 * 12 = 18000
      answer: 1500 斤玉米等于 18000 斤黄豆。
    - |
      user: 800斤玉米能换多少斤小麦？
      call: barter_rate(give="玉米", take="小麦")
      result: 1 玉米 = 6.4 小麦
      call: evaluate(formula="800 * 6.4")
      result: 800 * 6.4 = 5120
      answer: 800 斤玉米等于 5120 斤小麦。
    - |
      user: 把 50 斤小麦换成黄豆是多少？
      call: barter_rate(give="小麦", take="黄豆")
      result: 1 小麦 = 9.1 黄豆
      call: evaluate(formula="50 * 9.1")
      result: 50 * 9.1 = 455
      answer: 50 斤小麦等于 455 斤黄豆。
    - |
      user: 玉米兑小麦的比例是多少？
      call: barter_rate(give="玉米", take="小麦")
      result: 1 玉米 = 2.4 小麦
      answer: 1 斤玉米等于 2.4 斤小麦。
- topic: 餐券
  general: true
  tools:
    voucher_rate:
      description: "查询两种券的折算率。"
      parameters:
        have: {type: string, description: "现有的券的名称"}
        want: {type: string, description: "要换成的"}
    do_math:
      description: "求算式的结果。需要计算时使用。"
      parameters:
        expr: {type: string, description: "要算的式子"}
  dialogues:
    - |
      user: 我有50张车票，折合多少张饭票？
      call: voucher_rate(have="车票", want="饭票")
      result: 1 车票 = 12 饭票 (demo)
      call: do_math(expr="50 * 12")
      result: 50 * 12 = 600
      answer: 50 张车票等于 600 张饭票。
    - |
      user: 3000 张饭票等于多少张车票？
      call: voucher_rate(have="饭票", want="车票")
      result: 1 饭票 = 8.5 车票 (demo)
      call: do_math(expr="3000 * 8.5")
      result: 3000 * 8.5 = 25500
      answer: 3000 张饭票等于 25500 张车票。
    - |
      user: 60张饭票能换多少张车票？
      call: voucher_rate(have="饭票", want="车票")
      result: 1 饭票 = 1.25 车票 (demo)
      call: do_math(expr="60 * 1.25")
      result: 60 * 1.25 = 75
      answer: 60 张饭票等于 75 张车票。
    - |
      user: 把 3000 张饭票换成车票是多少？
      call: voucher_rate(have="饭票", want="车票")
      result: 1 饭票 = 3.6 车票 (demo)
      call: do_math(expr="3000 * 3.6")
      result: 3000 * 3.6 = 10800
      answer: 3000 张饭票等于 10800 张车票。
    - |
      user: 100 张车票是多少张水票
      call: voucher_rate(have="车票", want="水票")
      result: 1 车票 = 8.5 水票 (test figures)
      call: do_math(expr="100 * 8.5")
      result: 100 * 8.5 = 850
      answer: 100 张车票等于 850 张水票。
    - |
      user: 饭票兑水票的比例是多少？
      call: voucher_rate(have="饭票", want="水票")
      result: 1 饭票 = 2.4 水票
      answer: 1 张饭票等于 2.4 张水票。
- topic: cellars
  tools:
    cellar_reading:
      description: "Read a wine cellar's sensors."
      parameters:
        cellar: {type: string, description: "Its name"}
        scale: {type: string, description: "Scale", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: Which is warmer, Abbey or Old Mill?
      call: cellar_reading(cellar="Abbey")
      call: cellar_reading(cellar="Old Mill")
      result: Abbey: 8°C
      result: Old Mill: 17°C
      answer: Abbey is 8°C and Old Mill is 17°C. 17 is more than 8, so Old Mill is warmer.
    - |
      user: Is Granary colder than Old Mill?
      call: cellar_reading(cellar="Granary")
      call: cellar_reading(cellar="Old Mill")
      result: Granary: 16°C
      result: Old Mill: 12°C
      answer: Granary is 16°C and Old Mill is 12°C. 12 is less than 16, so Old Mill is colder.
    - |
      user: Which is colder, North or Old Mill?
      call: cellar_reading(cellar="North")
      call: cellar_reading(cellar="Old Mill")
      result: North: 12°C
      result: Old Mill: 11°C
      answer: North is 12°C and Old Mill is 11°C. 11 is less than 12, so Old Mill is colder.
    - |
      user: Is Old Mill warmer than North?
      call: cellar_reading(cellar="Old Mill")
      call: cellar_reading(cellar="North")
      result: Old Mill: 12°C
      result: North: 10°C
      answer: Old Mill is 12°C and North is 10°C. 12 is more than 10, so Old Mill is warmer.
    - |
      user: Which is colder, Old Mill or Quay?
      call: cellar_reading(cellar="Old Mill")
      call: cellar_reading(cellar="Quay")
      result: Old Mill: 15°C
      result: Quay: 8°C
      answer: Old Mill is 15°C and Quay is 8°C. 8 is less than 15, so Quay is colder.
    - |
      user: Is Granary colder than Quay?
      call: cellar_reading(cellar="Granary")
      call: cellar_reading(cellar="Quay")
      result: Granary: 13°C
      result: Quay: 17°C
      answer: Granary is 13°C and Quay is 17°C. 13 is less than 17, so Granary is colder.
- topic: lakes
  tools:
    lake_water:
      description: "Get the water temperature of a lake."
      parameters:
        lake: {type: string, description: "Its name"}
        scale: {type: string, description: "Scale", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: Which is warmer, Tahoe or Bled?
      call: lake_water(lake="Tahoe")
      call: lake_water(lake="Bled")
      result: Tahoe: 17°C
      result: Bled: 18°C
      answer: Tahoe is 17°C and Bled is 18°C. 18 is more than 17, so Bled is warmer.
    - |
      user: Is Bled cooler than Annecy?
      call: lake_water(lake="Bled")
      call: lake_water(lake="Annecy")
      result: Bled: 13°C
      result: Annecy: 12°C
      answer: Bled is 13°C and Annecy is 12°C. 12 is less than 13, so Annecy is cooler.
    - |
      user: Which is cooler, Bled or Como?
      call: lake_water(lake="Bled")
      call: lake_water(lake="Como")
      result: Bled: 24°C
      result: Como: 19°C
      answer: Bled is 24°C and Como is 19°C. 19 is less than 24, so Como is cooler.
    - |
      user: Is Como warmer than Garda?
      call: lake_water(lake="Como")
      call: lake_water(lake="Garda")
      result: Como: 24°C
      result: Garda: 17°C
      answer: Como is 24°C and Garda is 17°C. 24 is more than 17, so Como is warmer.
    - |
      user: Which is cooler, Annecy or Tahoe?
      call: lake_water(lake="Annecy")
      call: lake_water(lake="Tahoe")
      result: Annecy: 11°C
      result: Tahoe: 20°C
      answer: Annecy is 11°C and Tahoe is 20°C. 11 is less than 20, so Annecy is cooler.
    - |
      user: Is Annecy cooler than Garda?
      call: lake_water(lake="Annecy")
      call: lake_water(lake="Garda")
      result: Annecy: 18°C
      result: Garda: 20°C
      answer: Annecy is 18°C and Garda is 20°C. 18 is less than 20, so Annecy is cooler.
- topic: gyms
  tools:
    gym_fee:
      description: "Get a gym's monthly fee."
      parameters:
        gym: {type: string, description: "Its name"}
  dialogues:
    - |
      user: Which is dearer, Stride or Ironworks?
      call: gym_fee(gym="Stride")
      call: gym_fee(gym="Ironworks")
      result: Stride: 34 pounds
      result: Ironworks: 67 pounds
      answer: Stride is 34 pounds and Ironworks is 67 pounds. 67 is more than 34, so Ironworks is dearer.
    - |
      user: Is Stride cheaper than Ironworks?
      call: gym_fee(gym="Stride")
      call: gym_fee(gym="Ironworks")
      result: Stride: 59 pounds
      result: Ironworks: 29 pounds
      answer: Stride is 59 pounds and Ironworks is 29 pounds. 29 is less than 59, so Ironworks is cheaper.
    - |
      user: Which is cheaper, Pulse or Ironworks?
      call: gym_fee(gym="Pulse")
      call: gym_fee(gym="Ironworks")
      result: Pulse: 53 pounds
      result: Ironworks: 67 pounds
      answer: Pulse is 53 pounds and Ironworks is 67 pounds. 53 is less than 67, so Pulse is cheaper.
    - |
      user: Is Stride dearer than Ironworks?
      call: gym_fee(gym="Stride")
      call: gym_fee(gym="Ironworks")
      result: Stride: 60 pounds
      result: Ironworks: 35 pounds
      answer: Stride is 60 pounds and Ironworks is 35 pounds. 60 is more than 35, so Stride is dearer.
    - |
      user: Which is cheaper, Apex or Ironworks?
      call: gym_fee(gym="Apex")
      call: gym_fee(gym="Ironworks")
      result: Apex: 70 pounds
      result: Ironworks: 50 pounds
      answer: Apex is 70 pounds and Ironworks is 50 pounds. 50 is less than 70, so Ironworks is cheaper.
    - |
      user: Is Stride cheaper than Ironworks?
      call: gym_fee(gym="Stride")
      call: gym_fee(gym="Ironworks")
      result: Stride: 35 pounds
      result: Ironworks: 59 pounds
      answer: Stride is 35 pounds and Ironworks is 59 pounds. 35 is less than 59, so Stride is cheaper.
- topic: 温泉
  tools:
    spring_water:
      description: "查询温泉的水温。"
      parameters:
        spring: {type: string, description: "名称"}
        scale: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 腾冲和从化哪个更烫？
      call: spring_water(spring="腾冲")
      call: spring_water(spring="从化")
      result: 腾冲: 44°C
      result: 从化: 42°C
      answer: 腾冲 44°C，从化 42°C。44 比 42 大，所以腾冲更烫。
    - |
      user: 华清和腾冲哪个更凉？
      call: spring_water(spring="华清")
      call: spring_water(spring="腾冲")
      result: 华清: 45°C
      result: 腾冲: 42°C
      answer: 华清 45°C，腾冲 42°C。42 比 45 小，所以腾冲更凉。
    - |
      user: 腾冲比从化凉吗？
      call: spring_water(spring="腾冲")
      call: spring_water(spring="从化")
      result: 腾冲: 35°C
      result: 从化: 36°C
      answer: 腾冲 35°C，从化 36°C。35 比 36 小，所以腾冲更凉。
    - |
      user: 华清和从化哪个更凉？
      call: spring_water(spring="华清")
      call: spring_water(spring="从化")
      result: 华清: 46°C
      result: 从化: 40°C
      answer: 华清 46°C，从化 40°C。40 比 46 小，所以从化更凉。
    - |
      user: 汤山现在多少华氏度？
      call: spring_water(spring="汤山", scale="fahrenheit")
    - |
      user: 腾冲烫不烫？
      call: spring_water(spring="腾冲")
    - |
      user: 汤山和腾冲的温度怎么样？
      call: spring_water(spring="汤山")
      call: spring_water(spring="腾冲")
- topic: 冷库
  tools:
    store_reading:
      description: "查看仓库里的温度。"
      parameters:
        store: {type: string, description: "名称"}
        scale: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 北库和东库哪个更暖和？
      call: store_reading(store="北库")
      call: store_reading(store="东库")
      result: 北库: 15°C
      result: 东库: 6°C
      answer: 北库 15°C，东库 6°C。15 比 6 大，所以北库更暖和。
    - |
      user: 南库和北库哪个更冷？
      call: store_reading(store="南库")
      call: store_reading(store="北库")
      result: 南库: 2°C
      result: 北库: 5°C
      answer: 南库 2°C，北库 5°C。2 比 5 小，所以南库更冷。
    - |
      user: 西库比南库冷吗？
      call: store_reading(store="西库")
      call: store_reading(store="南库")
      result: 西库: 16°C
      result: 南库: 11°C
      answer: 西库 16°C，南库 11°C。11 比 16 小，所以南库更冷。
    - |
      user: 西库和东库哪个更冷？
      call: store_reading(store="西库")
      call: store_reading(store="东库")
      result: 西库: 7°C
      result: 东库: 12°C
      answer: 西库 7°C，东库 12°C。7 比 12 小，所以西库更冷。
    - |
      user: 东库现在多少华氏度？
      call: store_reading(store="东库", scale="fahrenheit")
    - |
      user: 西库暖和不暖和？
      call: store_reading(store="西库")
    - |
      user: 东库和西库的温度怎么样？
      call: store_reading(store="东库")
      call: store_reading(store="西库")
- topic: 健身房
  tools:
    gym_price:
      description: "查询健身房的月费。"
      parameters:
        gym: {type: string, description: "名称"}
  dialogues:
    - |
      user: 飞跃和力健哪个更贵？
      call: gym_price(gym="飞跃")
      call: gym_price(gym="力健")
      result: 飞跃: 177 元
      result: 力健: 218 元
      answer: 飞跃 177 元，力健 218 元。218 比 177 大，所以力健更贵。
    - |
      user: 力健和飞跃哪个更便宜？
      call: gym_price(gym="力健")
      call: gym_price(gym="飞跃")
      result: 力健: 242 元
      result: 飞跃: 397 元
      answer: 力健 242 元，飞跃 397 元。242 比 397 小，所以力健更便宜。
    - |
      user: 飞跃比星动便宜吗？
      call: gym_price(gym="飞跃")
      call: gym_price(gym="星动")
      result: 飞跃: 168 元
      result: 星动: 362 元
      answer: 飞跃 168 元，星动 362 元。168 比 362 小，所以飞跃更便宜。
    - |
      user: 乐动和飞跃哪个更便宜？
      call: gym_price(gym="乐动")
      call: gym_price(gym="飞跃")
      result: 乐动: 344 元
      result: 飞跃: 186 元
      answer: 乐动 344 元，飞跃 186 元。186 比 344 小，所以飞跃更便宜。
    - |
      user: 飞跃贵不贵？
      call: gym_price(gym="飞跃")
      result: 飞跃: 260 yuan
      answer: 飞跃的月费是 260 元。
    - |
      user: 力健便宜吗
      call: gym_price(gym="力健")
- topic: 山路
  tools:
    trail_conditions:
      description: "查询一座山现在的状况：气温、雨雪。"
      parameters:
        mountain: {type: string, description: "名称"}
        scale: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 今天爬黄山要带雨衣吗？
      call: trail_conditions(mountain="黄山")
      result: 黄山: 14°C, 下雨
      answer: 黄山 14°C，下雨，所以要带雨衣。
    - |
      user: 去泰山要穿雨鞋吗？
      call: trail_conditions(mountain="泰山")
      result: 泰山: 19°C, 晴 (demo)
      answer: 泰山 19°C，晴，所以不用穿雨鞋。
    - |
      user: 在长白山需要戴手套吗？
      call: trail_conditions(mountain="长白山")
      result: 长白山: -9°C, 下雪
      answer: 长白山 -9°C，下雪，所以需要戴手套。
    - |
      user: 今天上华山要不要涂防晒？
      call: trail_conditions(mountain="华山")
      result: 华山: 27°C, 晴
      answer: 华山 27°C，晴，所以要涂防晒。
    - |
      user: 去峨眉山该穿什么？
      call: trail_conditions(mountain="峨眉山")
    - |
      user: 庐山今天会淋湿吗？
      call: trail_conditions(mountain="庐山")
- topic: 球场
  tools:
    pitch_status:
      description: "查看一个露天球场此刻的情况。用户问场地干湿、冷热时使用。"
      parameters:
        ground: {type: string, description: "名称"}
        degrees: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 今天在东区要带雨具吗？
      call: pitch_status(ground="东区")
      result: 东区: 21°C, 下雨 (test figures)
      answer: 东区 21°C，下雨，所以要带雨具。
    - |
      user: 去江湾踢球要带外套吗？
      call: pitch_status(ground="江湾")
      result: 江湾: 30°C, 多云
      answer: 江湾 30°C，多云，所以不用带外套。
    - |
      user: 现在到南门要带雨披吗
      call: pitch_status(ground="南门")
      result: 南门: 25°C, 晴
      answer: 南门 25°C，晴，所以不用带雨披。
    - |
      user: 西区的情况怎么样？
      call: pitch_status(ground="西区")
    - |
      user: 今天在北苑要戴帽子吗？
      call: pitch_status(ground="北苑")
- topic: 海滩
  tools:
    beach_report:
      description: "获取海滩当前的水温、风浪和降雨。"
      parameters:
        beach: {type: string, description: "名称"}
        unit: {type: string, description: "温标", enum: ["celsius", "fahrenheit"], default: "celsius"}
  dialogues:
    - |
      user: 今天在金沙滩要带雨衣吗？
      call: beach_report(beach="金沙滩")
      result: 金沙滩: 28°C, 下雨
      answer: 金沙滩 28°C，下雨，所以要带雨衣。
    - |
      user: 去银滩需要穿潜水服吗？
      call: beach_report(beach="银滩")
      result: 银滩: 12°C, 多云
      answer: 银滩 12°C，多云，所以需要穿潜水服。
    - |
      user: 亚龙湾现在怎么样？
      call: beach_report(beach="亚龙湾")
    - |
      user: 大梅沙冷不冷？
      call: beach_report(beach="大梅沙")
    - |
      user: 今天去鼓浪屿要带毛巾吗
      call: beach_report(beach="鼓浪屿")
- topic: springs
  tools:
    spring_energy:
      description: "Calculate the energy stored in a stretched spring."
      parameters:
        stiffness: {type: number, description: "In N/m"}
        extension: {type: number, description: "In metres"}
  dialogues:
    - |
      user: Energy in a 200 N/m spring pulled 0.1 m?
      call: spring_energy(stiffness=200, extension=0.1)
    - |
      user: A spring of stiffness 45 is stretched by 0.3 metres. How much does it store?
      call: spring_energy(stiffness=45, extension=0.3)
    - |
      user: How much energy does a spring of stiffness k store at extension x?
    - |
      user: How do I find the energy in a spring?
    - |
      user: What force does a 200 N/m spring exert when pulled 0.1 m?
    - |
      user: What is the period of a spring with stiffness 80 N/m?
- topic: cones
  tools:
    cone_volume:
      description: "Compute the volume of a cone from its radius and height."
      parameters:
        radius: {type: number, description: "Base radius"}
        height: {type: number, description: "Height"}
  dialogues:
    - |
      user: Volume of a cone, radius 3 and height 8
      call: cone_volume(radius=3, height=8)
    - |
      user: How much fits in a conical funnel 12 cm tall with a 5 cm radius?
      call: cone_volume(radius=5, height=12)
    - |
      user: What is the volume of a cone with radius 'r' and height 'h'?
    - |
      user: What is the slant height of a cone with radius 3 and height 4?
    - |
      user: Find the volume of a sphere of radius 6.
    - |
      user: How is the volume of a cone derived?
- topic: loans
  tools:
    monthly_payment:
      description: "Calculate the monthly payment on a loan."
      parameters:
        principal: {type: number, description: "Amount borrowed"}
        years: {type: integer, description: "Term"}
  dialogues:
    - |
      user: What would I pay each month on 9000 over 3 years?
      call: monthly_payment(principal=9000, years=3)
    - |
      user: Monthly instalment for a 25-year loan of 180,000, please.
      call: monthly_payment(principal=180000, years=25)
    - |
      user: How are monthly loan payments calculated?
    - |
      user: What is the best bank for a 5-year loan of 20000?
    - |
      user: What will 9000 in savings grow to in 3 years?
    - |
      user: What is the monthly payment on a loan?
- topic: correlation
  tools:
    pearson_r:
      description: "Compute the correlation between two lists of numbers."
      parameters:
        xs: {type: array, description: "First list", items: {type: number}}
        ys: {type: array, description: "Second list", items: {type: number}}
  dialogues:
    - |
      user: Correlate [1, 2, 5] with [2, 4, 9].
      call: pearson_r(xs=[1, 2, 5], ys=[2, 4, 9])
    - |
      user: How can I tell whether two variables are correlated?
    - |
      user: What is the correlation between income and health?
    - |
      user: What is the median of [1, 2, 5] and of [2, 4, 9]?
- topic: matches
  tools:
    match_score:
      description: "Get the final score of a match between two teams."
      parameters:
        home: {type: string, description: "Home team"}
        away: {type: string, description: "Away team"}
  dialogues:
    - |
      user: How did Porto against Braga end?
      call: match_score(home="Porto", away="Braga")
    - |
      user: Score of Lakers v Celtics
      call: match_score(home="Lakers", away="Celtics")
    - |
      user: Who coaches Porto?
    - |
      user: Who won the last world championship?
    - |
      user: How many players does a team field?
    - |
      user: When do Porto next play Braga?
- topic: gases
  tools:
    gas_pressure:
      description: "Calculate the pressure of an ideal gas."
      parameters:
        moles: {type: number, description: "Amount"}
        kelvin: {type: number, description: "Temperature"}
        litres: {type: number, description: "Volume"}
  dialogues:
    - |
      user: Pressure of 2 mol at 300 K in 10 litres?
      call: gas_pressure(moles=2, kelvin=300, litres=10)
    - |
      user: What is the pressure of n moles at temperature T in volume V?
    - |
      user: What is the entropy of 2 mol of gas at 300 K?
    - |
      user: Why does a gas's pressure rise with temperature?
- topic: paintings
  tools:
    painting_owner:
      description: "Find which museum holds a painting."
      parameters:
        title: {type: string, description: "The painting's title"}
  dialogues:
    - |
      user: Where can I see The Night Watch?
      call: painting_owner(title="The Night Watch")
    - |
      user: Which gallery has Guernica?
      call: painting_owner(title="Guernica")
    - |
      user: Who painted The Night Watch?
    - |
      user: What is the most famous painting in the world?
    - |
      user: What pigments were used in Guernica?
- topic: plants
  tools:
    watering_interval:
      description: "Get how often a plant should be watered."
      parameters:
        plant: {type: string, description: "The plant's name"}
  dialogues:
    - |
      user: When does my basil need water again?
      call: watering_interval(plant="basil")
    - |
      user: How much sun does basil need?
    - |
      user: How do plants take up water?
    - |
      user: Which plant should I buy for a dark room?
