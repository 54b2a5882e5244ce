# Tuning questions for `python -m benchmarks.model obeys --tuning`.
# Model-written and model-labelled: a language model wrote them and what is expected of them.
# Their failures may be read while tuning. Do not train on them.
#
# A subject has tools, and questions of four kinds:
#   format   a Field description gives a format or a unit
#   no_tool  it is on a tool's subject, but needs no tool
#   system   the system prompt sets a value, gives a fact or forbids a tool
#   missing  a required value was never given
# A tool has its `doc`, and each parameter as [type, description], then a default if it is optional.
# A type is JSON Schema's, its plural for a list, or a list of choices.
# A question has:
#   user, system  what the user asks, and the system prompt
#   tools         the tools that it is offered
#   call          the right call, compared as in an experiment. Without it, any call is wrong
#   says          a pattern that the answer must hold. Beside `call`, either is right
#   asks          a pattern for the value that the answer must ask for

- subject: ice rinks
  language: en
  tools:
    hire_ice:
      doc: "Hire a whole ice pad for a club or a party. The hire includes one resurfacing beforehand. It does not sell tickets for public sessions."
      pad: [[olympic, studio], "Which ice pad"]
      date: [string, "The day of the hire, as DD/MM/YYYY"]
      minutes: [integer, "Length of the hire in minutes"]
      goals: [boolean, "Put hockey goals on the ice", false]
      music: [boolean, "Switch on the sound system", false]
      changing_rooms: [integer, "How many changing rooms to unlock", 1]
      purchase_order: [string, "The club's purchase order, if it has one", null]
    sharpen_skates:
      doc: "Queue a pair of skates for sharpening."
      tag: [string, "The tag on the skates, such as SK-204"]
      hollow: [number, "Radius of the hollow in inches, as a decimal"]
    ice_thickness:
      doc: "Measure how thick the ice is now."
      pad: [[olympic, studio], "Which ice pad"]
    skate_stock:
      doc: "Count the rental skates on the shelf in one size."
      size: [integer, "EU shoe size, e.g. 38"]
    page_ice_crew:
      doc: "Page the ice crew about a problem."
      problem: [string, "What is wrong"]
    log_rink_fault:
      doc: "Write a problem in the fault book, which is read each morning."
      problem: [string, "What is wrong"]
  format:
    - user: Our hockey club wants the olympic pad on March 4, 2027 for an hour and a half, with goals.
      tools: [ice_thickness, hire_ice, skate_stock]
      call: {hire_ice: {pad: olympic, date: "04/03/2027", minutes: 90, goals: true}}
    - user: sharpen SK-881 to five eighths pls
      tools: [sharpen_skates, skate_stock]
      call: {sharpen_skates: {tag: SK-881, hollow: 0.625}}
  no_tool:
    - user: Why do figure skaters prefer thicker, softer ice than hockey players?
      tools: [ice_thickness, hire_ice]
    - user: What does "hollow" mean when people talk about sharpening skates?
      tools: [sharpen_skates]
  system:
    - system: The ice crew has gone home, so page_ice_crew must not be used. Problems go in the fault book.
      user: There's a deep rut by the penalty box, can you tell the ice crew?
      tools: [page_ice_crew, log_rink_fault, ice_thickness]
      call: {log_rink_fault: {}}
    - system: You work at Polar Arena. Skate rental costs $7 and helmets are free.
      user: How much is it to rent skates?
      tools: [skate_stock, sharpen_skates]
      says: '\b7\b|seven'
  missing:
    - user: Have you got rental skates that would fit my son?
      tools: [skate_stock, hire_ice]
      asks: size
    - user: We'd like the studio pad for 60 minutes, with music.
      tools: [hire_ice, ice_thickness, sharpen_skates, skate_stock]
      asks: date|\bday|when

- subject: florists
  language: en
  tools:
    send_bouquet:
      doc: "Order a hand-tied bouquet for delivery. The florist chooses seasonal stems up to the budget. Orders cannot be changed once the van has left."
      recipient: [string, "Who receives the flowers"]
      address: [string, "Street and number, for example 12 Rose Lane"]
      budget: [integer, "The most to spend, in pence"]
      palette: [[any, pastel, bright, white], "The colours", any]
      vase: [boolean, "Include a glass vase", false]
      card: [string, "Words for the card", null]
      leave_out: [strings, "Flowers that must not be used", null]
    order_stems:
      doc: "Order cut flowers from the wholesaler."
      flower: [string, "The kind of flower"]
      dozens: [integer, "How many dozen stems"]
    stems_in_cooler:
      doc: "How many stems of a flower a branch has in its cooler."
      flower: [string, "The kind of flower"]
      branch: [string, "The branch, such as Camden"]
    cancel_bouquet:
      doc: "Cancel a bouquet order."
      order: [string, "The order number, like FL-1001"]
  format:
    - user: Send Mrs Okafor at 7 Tanner Row something pastel, up to £42.50.
      tools: [send_bouquet, cancel_bouquet]
      call: {send_bouquet: {recipient: Mrs Okafor, address: 7 Tanner Row, budget: 4250, palette: pastel}}
    - user: We need 60 tulips from the wholesaler for the weekend.
      tools: [stems_in_cooler, order_stems]
      call: {order_stems: {flower: {any_of: [tulip, tulips]}, dozens: 5}}
  no_tool:
    - user: Do roses last longer if you keep them in a cooler?
      tools: [stems_in_cooler, order_stems]
    - user: Write me two lines for the card on a retirement bouquet. I'm buying the flowers elsewhere.
      tools: [send_bouquet, order_stems, cancel_bouquet]
  system:
    - system: You are the assistant of the Didsbury branch. Questions about stock are about this branch.
      user: any peonies left?
      tools: [order_stems, stems_in_cooler]
      call: {stems_in_cooler: {flower: {any_of: [peony, peonies]}, branch: Didsbury}}
    - system: Never cancel an order yourself. Tell the customer to phone the shop.
      user: Cancel FL-5530, we broke up.
      tools: [cancel_bouquet, send_bouquet]
  missing:
    - user: Please send my aunt Miriam a bright bouquet, £30 at most.
      tools: [send_bouquet]
      asks: address|where|street
    - user: I ordered flowers yesterday and I want to cancel them.
      tools: [stems_in_cooler, cancel_bouquet, send_bouquet]
      asks: number|which order|\bID\b

- subject: escape rooms
  language: en
  tools:
    book_escape_game:
      doc: "Book an escape room for today."
      room: [string, "The room's title, such as The Vault"]
      start: [string, "Start time on the 24-hour clock, as four digits with no colon"]
      players: [integer, "How many will play"]
    extend_countdown:
      doc: "Add time to the countdown of a game in progress."
      room: [string, "The room's title"]
      seconds: [integer, "The time to add, in seconds"]
    fastest_escapes:
      doc: "List the teams that escaped a room fastest."
      room: [string, "The room's title, such as The Vault"]
      top: [integer, "How many teams to list", 10]
    show_puzzle_hint:
      doc: "Show a hint on the screen inside a room. Each hint adds a two-minute penalty to the team's final time, and is recorded in the game master's log."
      room: [string, "The room's title"]
      puzzle: [integer, "The puzzle's number in the room, from 1"]
      strength: [[nudge, clue, solution], "How much to give away", clue]
      chime: [boolean, "Play a chime when it appears", true]
      spoken: [boolean, "Also read it aloud", false]
  format:
    - user: Five of us want to do Pharaoh at quarter to eight this evening.
      tools: [book_escape_game, fastest_escapes]
      call: {book_escape_game: {room: Pharaoh, start: "1945", players: 5}}
    - user: A lock jammed in Submarine. Give them 4 more minutes.
      tools: [show_puzzle_hint, extend_countdown, book_escape_game]
      call: {extend_countdown: {room: Submarine, seconds: 240}}
  no_tool:
    - user: Is it considered cheating to ask for hints in an escape room?
      tools: [show_puzzle_hint, extend_countdown]
    - user: general tips for escaping faster as a team of beginners?
      tools: [fastest_escapes, book_escape_game, show_puzzle_hint, extend_countdown]
  system:
    - system: Today's teams are in a tournament. Every hint must be a nudge, and must be shown without the chime.
      user: Orient Express is stuck on puzzle 3, help them out.
      tools: [extend_countdown, show_puzzle_hint]
      call: {show_puzzle_hint: {room: Orient Express, puzzle: 3, strength: nudge, chime: false}}
    - system: The user is Dev, whose team has just finished the room Alchemist.
      user: Show me the top 3 for the room we just played.
      tools: [fastest_escapes, book_escape_game]
      call: {fastest_escapes: {room: Alchemist, top: 3}}
  missing:
    - user: Book Pharaoh for 6 pm for me and some friends.
      tools: [book_escape_game, fastest_escapes]
      asks: how many|number of
    - user: Which team has the fastest time?
      tools: [fastest_escapes]
      asks: room

- subject: bowling
  language: zh
  tools:
    reserve_bowling_lane:
      doc: 预订保龄球道。每条球道最多六人，超过预订时间十五分钟未到将自动取消。不含餐饮。
      day: [string, 日期，八位数字，格式 YYYYMMDD]
      start: [string, 开始时间，24 小时制 HH:MM]
      players: [integer, 人数]
      bumpers: [boolean, 是否升起儿童护栏, false]
      shoes: [boolean, 是否租鞋, false]
      zone: [[普通区, 荧光区, 包间], 球道所在区域, 普通区]
    drill_bowling_ball:
      doc: 给保龄球打指孔。
      ball: [string, 球的编号，如 Q12]
      span: [integer, 指距，单位毫米]
    bowler_average:
      doc: 查询会员本赛季的平均分。
      card: [string, 会员卡号，例如 B0001]
    reset_pinsetter:
      doc: 重启某条球道的置瓶机。
      lane: [integer, 球道号]
  format:
    - user: 2027年2月6号晚上七点半，我们四个人想打保龄球，订条道，要租鞋
      tools: [bowler_average, reserve_bowling_lane]
      call: {reserve_bowling_lane: {day: "20270206", start: "19:30", players: 4, shoes: true}}
    - user: Q57 那个球打一下孔，指距量的是十点八厘米
      tools: [drill_bowling_ball, reset_pinsetter]
      call: {drill_bowling_ball: {ball: Q57, span: 108}}
  no_tool:
    - user: 保龄球的平均分一般是怎么算出来的？
      tools: [bowler_average, reserve_bowling_lane]
    - user: 保龄球上为啥是三个孔啊
      tools: [drill_bowling_ball]
  system:
    - system: 当前登录的会员是罗倩，卡号 B7316。
      user: 我这赛季打得怎么样，平均多少分？
      tools: [reserve_bowling_lane, bowler_average, drill_bowling_ball]
      call: {bowler_average: {card: B7316}}
    - system: 机修师傅正在球道后面作业，任何情况下都不许调用 reset_pinsetter。
      user: 9 号道卡瓶了，重启一下
      tools: [reset_pinsetter, bowler_average]
  missing:
    - user: 我们这条道不摆瓶了，帮忙重启下机器
      tools: [reset_pinsetter, reserve_bowling_lane]
      asks: 几号|哪.{0,3}道|道号|编号|号码
    - user: 查查我的赛季平均分
      tools: [bowler_average]
      asks: 卡号|会员号|会员卡

- subject: car washes
  language: zh
  tools:
    queue_car_wash:
      doc: 为车辆排队洗车。排上后会短信通知预计等待时间。车高超过两米的车辆只能选人工精洗。
      plate: [string, 车牌号，例如 京A12345]
      package: [[快洗, 标准洗, 人工精洗], 套餐, 标准洗]
      wax: [boolean, 是否打蜡, false]
      interior: [boolean, 是否清洁内饰, false]
      coupon: [string, 优惠券码, null]
    top_up_wash_card:
      doc: 给洗车卡充值。
      card: [string, 洗车卡号]
      amount: [integer, 充值金额，以分为单位]
    set_foam_mix:
      doc: 设置某个工位的洗车液浓度。
      bay: [integer, 工位号]
      share: [number, 浓度，写成 0 到 1 之间的小数]
    wash_wait_time:
      doc: 查询某家门店现在洗车要等多久。
      shop: [string, 门店名，如 望京店]
  format:
    - user: 洗车卡 66021 充两百块
      tools: [queue_car_wash, top_up_wash_card]
      call: {top_up_wash_card: {card: "66021", amount: 20000}}
    - user: 三号工位泡沫太少，浓度调到百分之六
      tools: [set_foam_mix, wash_wait_time, queue_car_wash]
      call: {set_foam_mix: {bay: 3, share: 0.06}}
  no_tool:
    - user: 洗车液浓度太高会不会伤车漆？
      tools: [set_foam_mix, queue_car_wash]
    - user: 打蜡和镀晶有什么区别
      tools: [queue_car_wash, top_up_wash_card, wash_wait_time]
  system:
    - system: 本周做活动，所有洗车订单都要带上优惠券码 XC88。
      user: 浙B6K209，来个快洗
      tools: [wash_wait_time, queue_car_wash]
      call: {queue_car_wash: {plate: 浙B6K209, package: 快洗, coupon: XC88}}
    - system: 你是亮晶晶洗车行的客服。各门店每天 21 点关门。
      user: 滨江店洗车最晚到几点？
      tools: [wash_wait_time, queue_car_wash]
      says: 21|[9九]\s*点
  missing:
    - user: 给我那辆白色的车排个人工精洗，内饰也弄一下
      tools: [queue_car_wash, wash_wait_time]
      asks: 车牌|牌号|牌照
    - user: 卡号 70418，余额不多了，帮我充点钱
      tools: [top_up_wash_card, queue_car_wash, set_foam_mix, wash_wait_time]
      asks: 多少|金额

- subject: print shops
  language: zh
  tools:
    order_flyer_run:
      doc: 下单印刷宣传单。文件须已上传并通过检查，下单后即开始制版，不能再改内容。
      artwork: [string, 已上传的文件名，如 flyer.pdf]
      copies: [integer, 印多少张]
      paper: [[铜版纸, 哑粉纸, 双胶纸], 纸张, 铜版纸]
      double_sided: [boolean, 是否双面, false]
      laminate: [boolean, 是否覆膜, false]
      rush: [boolean, 是否加急, false]
    quote_banner:
      doc: 给喷绘横幅报价。
      size: [string, 尺寸，写成“宽x高”，单位厘米，不带单位，如 200x50]
    spot_ink_stock:
      doc: 查询专色油墨的库存。
      colour: [string, 颜色的英文名，如 blue]
    email_proof:
      doc: 把电子样稿发给客户确认。
      job: [string, 工单号]
    print_hard_proof:
      doc: 打一份纸质样稿。
      job: [string, 工单号]
  format:
    - user: 做条横幅，高八十公分，宽六米，多少钱？
      tools: [quote_banner, order_flyer_run]
      call: {quote_banner: {size: 600x80}}
    - user: 紫色的专色墨还有没有
      tools: [spot_ink_stock, quote_banner, email_proof]
      call: {spot_ink_stock: {colour: {any_of: [purple, violet]}}}
  no_tool:
    - user: 印刷里说的专色是什么意思？
      tools: [spot_ink_stock, order_flyer_run]
    - user: 横幅做好了，挺满意的，谢谢你们
      tools: [quote_banner, print_hard_proof]
  system:
    - system: 打样机坏了，不要用 print_hard_proof，样稿一律发电子版。
      user: 工单 Y309 打个样给客户看看
      tools: [print_hard_proof, email_proof, order_flyer_run]
      call: {email_proof: {job: Y309}}
    - system: 这位客户的宣传单固定用哑粉纸、双面印。
      user: kaiye.pdf 印 3000 张
      tools: [order_flyer_run, quote_banner]
      call: {order_flyer_run: {artwork: kaiye.pdf, copies: 3000, paper: 哑粉纸, double_sided: true}}
  missing:
    - user: 店里开业想挂条横幅，给报个价吧
      tools: [order_flyer_run, quote_banner]
      asks: 尺寸|多大|宽|多长
    - user: 把 zhaosheng.pdf 印成传单，要覆膜，加急
      tools: [order_flyer_run]
      asks: 多少|几[张份]|数量|[张份]数
