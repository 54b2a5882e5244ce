# Held-out questions for the model benchmark: does the first reply obey what the course teaches?
# Model-written and model-labelled: a language model wrote them and what is expected of them.
# Not for tuning: do not train on them, or fit prompts or examples to them.
#
# The format is described in training/tuning/obeys.yaml.

- subject: tailoring
  language: en
  tools:
    shorten_trousers:
      doc: "Add a hemming job to an alteration ticket."
      ticket: [string, "The alteration ticket, e.g. T-100"]
      amount: [integer, "How much to take up, in millimetres"]
    commission_suit:
      doc: "Start a made-to-measure suit for a client whose measurements are on file. The cloth is reserved at once, and a deposit invoice goes out the same day. Not for alterations."
      client: [string, "The client's full name"]
      cloth: [string, "The cloth's code in the swatch book, such as HT-220"]
      pieces: [integer, "2 for jacket and trousers, 3 with a waistcoat", 2]
      lapel: [[notch, peak, shawl], "The style of lapel", notch]
      lining: [[full, half, unlined], "How much of the jacket is lined", full]
      working_cuffs: [boolean, "Cut real buttonholes at the cuffs", false]
      monogram: [string, "Initials to embroider inside", null]
    schedule_fitting:
      doc: "Put a fitting in the tailor's diary."
      client: [string, "The client's full name"]
      date: [string, "Written as DD.MM.YYYY"]
    cloth_on_bolt:
      doc: "How many metres of a cloth are left."
      cloth: [string, "The cloth's name or code"]
    alteration_progress:
      doc: "Check whether an alteration is ready to collect."
      ticket: [string, "The alteration ticket, e.g. T-100"]
  format:
    - user: The trousers on T-462 drag on the floor. Take them up 3.5 cm.
      tools: [alteration_progress, shorten_trousers]
      call: {shorten_trousers: {ticket: T-462, amount: 35}}
    - user: Can you put Owen Pryce down for a fitting on May 9th, 2027?
      tools: [commission_suit, schedule_fitting, cloth_on_bolt]
      call: {schedule_fitting: {client: Owen Pryce, date: "09.05.2027"}}
  no_tool:
    - user: What's the difference between tweed and flannel?
      tools: [cloth_on_bolt, commission_suit]
    - user: I've never been to a suit fitting. What normally happens at one?
      tools: [schedule_fitting, alteration_progress, shorten_trousers]
  system:
    - system: You take orders for Harlow & Sons. Our house style is a peak lapel and a half lining; use it unless the client asks for something else.
      user: Start a suit for Imran Qureshi in WF-318.
      tools: [commission_suit, schedule_fitting]
      call: {commission_suit: {client: Imran Qureshi, cloth: WF-318, lapel: peak, lining: half}}
    - system: You answer customers of a small alterations shop. Hemming costs £14 a pair and takes three days.
      user: what do you charge to shorten trousers
      tools: [shorten_trousers, alteration_progress]
      says: '\b14\b|fourteen'
  missing:
    - user: I dropped off a jacket last week. Is it ready yet?
      tools: [alteration_progress, schedule_fitting]
      asks: ticket
    - user: Leo Brandt would like a three-piece with a shawl lapel and working cuffs. Get it started.
      tools: [shorten_trousers, commission_suit, schedule_fitting, alteration_progress]
      asks: cloth|fabric|swatch|material

- subject: piano tuning
  language: en
  tools:
    book_piano_tuner:
      doc: "Book a tuner to visit a piano. A standard visit covers tuning and small adjustments. A piano that has been neglected for years may need a pitch raise first, which is charged separately."
      address: [string, "Where the piano is, such as 5 Mill Road"]
      weekday: [integer, "Day of the coming week: 1 is Monday and 7 is Sunday"]
      pitch: [integer, "The pitch of A in hertz", 440]
      instrument: [[upright, grand], "The kind of piano", upright]
      pitch_raise: [boolean, "Allow time for a pitch raise", false]
      parking_note: [string, "Where the tuner can park", null]
    order_piano_string:
      doc: "Order a replacement string for one note."
      model: [string, "The piano's make and model"]
      note: [string, "Letter, then # if it is sharp, then the octave: for example C#4"]
    piano_service_history:
      doc: "List the past tunings and repairs of one piano."
      serial: [string, "The serial number on the frame, such as 123456"]
    bill_tuning_visit:
      doc: "Send the customer an invoice for a visit."
      visit: [string, "The visit's reference"]
      hours: [number, "Time worked, in decimal hours"]
    draft_tuning_bill:
      doc: "Save a draft invoice for a visit, for the office to check."
      visit: [string, "The visit's reference"]
  format:
    - user: The F sharp in octave 2 snapped on a Yamaha U3. Get me a new string.
      tools: [order_piano_string, piano_service_history]
      call: {order_piano_string: {model: Yamaha U3, note: "F#2"}}
    - user: Invoice visit V-77. I was there two hours and fifteen minutes.
      tools: [book_piano_tuner, piano_service_history, bill_tuning_visit]
      call: {bill_tuning_visit: {visit: V-77, hours: 2.25}}
  no_tool:
    - user: How often should a piano be tuned?
      tools: [piano_service_history, book_piano_tuner]
    - user: why are the bass strings on a piano wrapped in copper
      tools: [order_piano_string]
  system:
    - system: The user is an apprentice. Apprentices may not use bill_tuning_visit; save a draft for them instead.
      user: Send the invoice for V-203, it took 2 hours.
      tools: [bill_tuning_visit, draft_tuning_bill, piano_service_history]
      call: {draft_tuning_bill: {visit: V-203}}
    - system: "Customer on the line: Nadia Farouk. Her piano is a Kawai K-300, serial 2684017, bought in 2019."
      user: When was my piano last tuned?
      tools: [book_piano_tuner, piano_service_history]
      call: {piano_service_history: {serial: "2684017"}}
  missing:
    - user: Our grand sounds awful. Could someone come on Thursday?
      tools: [book_piano_tuner, order_piano_string]
      asks: address|where|locat
    - user: One of the strings on my Steinway Model B broke, please order another.
      tools: [piano_service_history, order_piano_string, bill_tuning_visit]
      asks: note|which (string|key|one)

- subject: aquariums
  language: en
  tools:
    dose_aquarium:
      doc: "Pump a liquid additive into a tank."
      tank: [string, "The tank's label"]
      additive: [[iron, calcium, conditioner], "What to add"]
      volume: [number, "The dose in litres"]
    change_tank_water:
      doc: "Run an automatic water change. The return pump pauses while the tank drains, and the new water is warmed to match before it goes in. Do not use it to top up evaporation."
      tank: [string, "The tank's label"]
      fraction: [number, "The part of the water to replace, from 0 to 1"]
      source: [[tap, osmosis, saltwater], "Which reservoir to refill from", osmosis]
      vacuum_gravel: [boolean, "Drain through the gravel cleaner", false]
      slow_refill: [boolean, "Refill drop by drop, for sensitive animals", false]
    tank_water_test:
      doc: "Read a tank's current pH, ammonia and nitrate."
      tank: [string, "The tank's label, such as A1"]
    drop_fish_food:
      doc: "Release one portion of food into a tank."
      tank: [string, "The tank's label"]
    set_tank_heater:
      doc: "Set the thermostat of a tank's heater."
      tank: [string, "The tank's label"]
      celsius: [number, "The target temperature, e.g. 25"]
  format:
    - user: Put 250 ml of calcium in R2.
      tools: [dose_aquarium, tank_water_test]
      call: {dose_aquarium: {tank: R2, additive: calcium, volume: 0.25}}
    - user: Nitrates are creeping up in B7, so do a 30% water change and clean the gravel while you're at it.
      tools: [drop_fish_food, change_tank_water, dose_aquarium, set_tank_heater]
      call: {change_tank_water: {tank: B7, fraction: 0.3, vacuum_gravel: true}}
  no_tool:
    - user: Explain how ammonia turns into nitrate in a fish tank.
      tools: [tank_water_test, change_tank_water]
    - user: Do goldfish need a heater?
      tools: [set_tank_heater, drop_fish_food, tank_water_test]
  system:
    - system: The fish are fasting before transport. Do not feed any tank today, whoever asks.
      user: The guppies in C4 look hungry, give them some food.
      tools: [drop_fish_food, set_tank_heater]
    - system: The seahorses live in tank D9, the clownfish in D3 and the shrimp in E1.
      user: How's the water for the clownfish?
      tools: [change_tank_water, tank_water_test]
      call: {tank_water_test: {tank: D3}}
  missing:
    - user: Change the heater setting on F5.
      tools: [set_tank_heater]
      asks: temperature|degrees|celsius|how (warm|hot)
    - user: can u check the pH
      tools: [tank_water_test, dose_aquarium, drop_fish_food]
      asks: (which|what) (\w+ )?(tank|aquarium)|label|tank.s name|name of the tank

- subject: climbing gyms
  language: en
  tools:
    log_speed_climb:
      doc: "Record a run on the speed wall."
      climber: [string, "The climber's name"]
      time: [integer, "The run's time in milliseconds"]
    find_boulder_problems:
      doc: "Search the boulder problems that are on the walls now. Problems are reset every six weeks, so older ones are not listed. Each result has its colour, sector and setter."
      grade: [string, "The grade on the V scale, such as V3"]
      site: [string, "Which of our gyms to search", null]
      angle: [[any, slab, vertical, overhang], "The wall's angle", any]
      holds: [strings, "Kinds of hold that it must have", null]
      new_only: [boolean, "Only those set in the last week", false]
      limit: [integer, "The most results to return", 20]
    belay_certificate:
      doc: "Check whether a member has passed the belay test."
      member: [string, "Surname first, then a comma, then the given name"]
    retire_climbing_rope:
      doc: "Take a rope out of service for good."
      rope: [string, "The code on the rope's end, like RP-01"]
    rent_climbing_shoes:
      doc: "Put a pair of rental shoes on a member's account."
      member_id: [integer, "The membership number"]
      size: [number, "UK size, for example 8"]
  format:
    - user: Tess just did the speed wall in 8.42 seconds! Log it.
      tools: [log_speed_climb, find_boulder_problems]
      call: {log_speed_climb: {climber: Tess, time: 8420}}
    - user: Is Marco Bellini allowed to belay?
      tools: [rent_climbing_shoes, belay_certificate, retire_climbing_rope]
      call: {belay_certificate: {member: "Bellini, Marco"}}
  no_tool:
    - user: What does the V stand for in a grade like V4?
      tools: [find_boulder_problems, log_speed_climb]
    - user: My friend says climbing shoes are supposed to hurt. Is she right?
      tools: [rent_climbing_shoes, belay_certificate, find_boulder_problems, retire_climbing_rope]
  system:
    - system: This kiosk stands in the Eastgate gym, so search only that site. Its screen is small; always limit searches to 5 results.
      user: Show me some V2 slabs.
      tools: [find_boulder_problems, rent_climbing_shoes]
      call: {find_boulder_problems: {grade: V2, angle: slab, site: {any_of: [Eastgate, Eastgate gym]}, limit: 5}}
    - system: You're the front desk at Crux. Belay tests are held every Tuesday and need no booking.
      user: Which day can I take the belay test?
      tools: [belay_certificate]
      says: tuesday
  missing:
    - user: I'm member 4471 and I forgot my shoes. Rent me a pair?
      tools: [rent_climbing_shoes, belay_certificate]
      asks: size
    - user: One of the lead ropes has a soft spot in the middle. Take it out of service.
      tools: [log_speed_climb, retire_climbing_rope]
      asks: code|which (\w+ ){0,3}rope|which one|\bID\b

- subject: stamp collecting
  language: en
  tools:
    search_stamp_issues:
      doc: "Search the catalogue of postage stamps by country and year. It covers stamps issued by national post offices, and gives each one's catalogue number, design and face value. It gives no prices."
      country: [string, "The two-letter ISO code of the country"]
      year: [integer, "The year of issue"]
      theme: [string, "What the design shows", null]
      airmail_only: [boolean, "Only airmail stamps", false]
      include_varieties: [boolean, "Also list errors and shades", false]
      page: [integer, "The page of results", 1]
    value_stamp:
      doc: "Look up the market value of a stamp."
      number: [string, "Its catalogue number, such as SG 2"]
      condition: [[mint, used], "The stamp's condition"]
      currency: [string, "Currency code for the value", USD]
    bid_on_stamp_lot:
      doc: "Place a binding bid in the stamp auction."
      lot: [integer, "The lot number"]
      cents: [integer, "The bid, in cents"]
    watch_stamp_lot:
      doc: "Add an auction lot to the watch list."
      lot: [integer, "The lot number"]
    file_in_album:
      doc: "Record which album a stamp is kept in."
      number: [string, "Its catalogue number"]
      album: [string, "The album's title, e.g. Commonwealth"]
  format:
    - user: Which stamps did Switzerland bring out in 1945?
      tools: [value_stamp, search_stamp_issues]
      call: {search_stamp_issues: {country: CH, year: 1945}}
    - user: Bid $86 on lot 312.
      tools: [watch_stamp_lot, bid_on_stamp_lot, value_stamp]
      call: {bid_on_stamp_lot: {lot: 312, cents: 8600}}
  no_tool:
    - user: In general, why is a mint stamp worth more than a used one?
      tools: [value_stamp, search_stamp_issues]
    - user: How do I soak a stamp off an envelope without ruining it?
      tools: [file_in_album, value_stamp, watch_stamp_lot]
  system:
    - system: The collector lives in Oslo. Give all values in NOK.
      user: What's a used SG 450 going for?
      tools: [search_stamp_issues, value_stamp, file_in_album]
      call: {value_stamp: {number: SG 450, condition: used, currency: NOK}}
    - system: This month's budget is spent, so you must never bid. If the user wants a lot, put it on the watch list.
      user: I have to have lot 58. Go to 4000 cents.
      tools: [bid_on_stamp_lot, watch_stamp_lot]
      call: {watch_stamp_lot: {lot: 58}}
  missing:
    - user: Put in a bid for me on lot 907, the one with the Zeppelin covers.
      tools: [bid_on_stamp_lot, search_stamp_issues]
      asks: how much|amount|cents|price|what.{0,25}bid
    - user: I inherited a stamp from my grandad, it's mint. What's it worth?
      tools: [value_stamp, file_in_album]
      asks: catalog|number|which stamp

- subject: choirs
  language: en
  tools:
    call_choir_rehearsal:
      doc: "Announce an extra rehearsal to the choir. Every singer in the chosen sections gets a message, and the hall is held for two hours from the start."
      day: [[Mon, Tue, Wed, Thu, Fri, Sat, Sun], "The day of this week"]
      start: [string, "24-hour time, HH:MM"]
      hall: [string, "Where to meet", Parish Hall]
      sections: [strings, "The voice parts that are needed; everyone if left out", null]
      accompanist: [boolean, "Ask the accompanist to come", true]
      concert_dress: [boolean, "Singers come in concert dress", false]
    play_practice_track:
      doc: "Play the practice recording of one voice part."
      piece: [string, "The title of the piece"]
      voice: [string, "The part's initial only: S, A, T or B"]
    excuse_singer:
      doc: "Note that a singer will miss the next rehearsal."
      singer: [string, "The singer's name, such as Jane Smith"]
    order_vocal_scores:
      doc: "Order printed vocal scores from the publisher."
      work: [string, "The title of the work"]
      copies: [integer, "How many copies"]
    choir_section_list:
      doc: "List the singers in one section of our choir."
      section: [[soprano, alto, tenor, bass], "The section"]
  format:
    - user: We need an extra rehearsal on Friday at twenty past seven in the evening.
      tools: [call_choir_rehearsal, excuse_singer]
      call: {call_choir_rehearsal: {day: Fri, start: "19:20"}}
    - user: let me hear the tenor line of Locus Iste
      tools: [choir_section_list, order_vocal_scores, play_practice_track]
      call: {play_practice_track: {piece: Locus Iste, voice: T}}
  no_tool:
    - user: Is an alto higher or lower than a tenor?
      tools: [choir_section_list, play_practice_track]
    - user: Suggest three warm-ups for the start of a choir rehearsal.
      tools: [call_choir_rehearsal, play_practice_track, excuse_singer, order_vocal_scores]
  system:
    - system: You help the Riverside Singers' librarian. The choir has 46 members, and each gets a score of their own.
      user: Order the Messiah for everyone.
      tools: [order_vocal_scores, play_practice_track]
      call: {order_vocal_scores: {work: {any_of: [Messiah, The Messiah, "Handel's Messiah"]}, copies: 46}}
    - system: You assist members of a chamber choir. The conductor is Ruth Adeyemi, and the altos are led by Carol Whitby.
      user: Who leads the alto section?
      tools: [choir_section_list, excuse_singer]
      says: Carol|Whitby
  missing:
    - user: I've got a sore throat and can't make the next rehearsal. Can you mark me absent?
      tools: [excuse_singer, call_choir_rehearsal]
      asks: name|who\b
    - user: Call an extra rehearsal for Saturday, sopranos only, no accompanist.
      tools: [choir_section_list, call_choir_rehearsal, play_practice_track]
      asks: time|when|start

- subject: vineyards
  language: en
  tools:
    record_grape_pick:
      doc: "Record a load of grapes at the weighbridge. The load is added to the block's yield for this vintage, and a label is printed for the bins."
      block: [string, "The vineyard block, such as North 1"]
      weight: [integer, "Net weight in kilograms"]
      method: [[hand, machine], "How it was picked", hand]
      rot_seen: [boolean, "Whether there was rot in the load", false]
      crew: [string, "The picking crew", null]
      destination: [[press, cold_store, sale], "Where the load goes", press]
    inspect_vine_rows:
      doc: "Send a scout to check rows of vines for disease."
      block: [string, "The vineyard block"]
      rows: [integers, "Every row number, listed one by one"]
    grape_sugar_reading:
      doc: "Get the latest Brix reading of a block's grapes."
      block: [string, "The vineyard block, such as North 1"]
    spray_vine_block:
      doc: "Send the sprayer to a block."
      block: [string, "The vineyard block"]
      product: [string, "What to spray, for example sulphur"]
    reserve_vineyard_tour:
      doc: "Reserve places on today's vineyard tour."
      surname: [string, "The name for the booking"]
      guests: [integer, "The number of people"]
  format:
    - user: Just weighed in 2.4 tonnes from Hilltop, machine picked.
      tools: [grape_sugar_reading, record_grape_pick]
      call: {record_grape_pick: {block: Hilltop, weight: 2400, method: machine}}
    - user: I think there's mildew in Creekside. Have someone look at rows 11 to 14.
      tools: [spray_vine_block, inspect_vine_rows, grape_sugar_reading]
      call: {inspect_vine_rows: {block: Creekside, rows: [11, 12, 13, 14]}}
  no_tool:
    - user: What is Brix, exactly?
      tools: [grape_sugar_reading]
    - user: That's all the picking recorded for today. Thanks, and good night!
      tools: [record_grape_pick, grape_sugar_reading, reserve_vineyard_tour]
  system:
    - system: |-
        You are the vineyard's assistant. Keep replies short.
        Harvest starts this week, so spray_vine_block is off limits. Say so if anyone asks for it.
      user: Spray Terrace with copper.
      tools: [grape_sugar_reading, spray_vine_block, record_grape_pick]
    - system: The press is being repaired. Until further notice every load goes to the cold store.
      user: 900 kg in from Lakeview.
      tools: [record_grape_pick, inspect_vine_rows]
      call: {record_grape_pick: {block: Lakeview, weight: 900, destination: cold_store}}
  missing:
    - user: Hi, we'd love to join the tour today. It's under Lindqvist.
      tools: [reserve_vineyard_tour, grape_sugar_reading]
      asks: how many|number of
    - user: Are the grapes sweet enough yet? Get me the latest reading.
      tools: [record_grape_pick, grape_sugar_reading, spray_vine_block, inspect_vine_rows]
      asks: block

- subject: horse stables
  language: en
  tools:
    set_hay_ration:
      doc: "Set how much hay a horse gets each day."
      horse: [string, "The horse's stable name"]
      amount: [integer, "The daily ration in grams"]
    book_farrier:
      doc: "Ask the farrier to see a horse on his next round."
      horse: [string, "The horse's stable name, such as Star"]
      work: [[trim, front_shoes, full_set], "What is to be done"]
    let_loose_box:
      doc: "Let a loose box to a livery client. The agreement runs month by month, with one month's notice. The horse's vaccinations must be up to date before it arrives."
      horse: [string, "The horse's stable name"]
      first_month: [string, "The month in which it starts, as YYYY-MM"]
      livery: [[diy, part, full], "How much care the yard gives", part]
      bedding: [[straw, shavings, pellets], "The bedding", straw]
      turnout: [boolean, "Daily turnout in the paddock", true]
      owner_phone: [string, "A number for emergencies", null]
    horse_vet_record:
      doc: "Get a horse's vaccinations, worming dates and vet visits."
      horse: [string, "The horse's stable name, such as Star"]
    move_to_paddock:
      doc: "Tell the grooms to move a horse to a paddock."
      horse: [string, "The horse's stable name"]
      paddock: [string, "The paddock's name, e.g. Top Field"]
  format:
    - user: Biscuit is getting fat. Cut her down to six and a half kilos of hay a day.
      tools: [set_hay_ration, horse_vet_record, move_to_paddock]
      call: {set_hay_ration: {horse: Biscuit, amount: 6500}}
    - user: I'd like a box for Jasper from September 2027, full livery, on shavings.
      tools: [book_farrier, let_loose_box]
      call: {let_loose_box: {horse: Jasper, first_month: "2027-09", livery: full, bedding: shavings}}
  no_tool:
    - user: Does it hurt a horse when the farrier nails a shoe on?
      tools: [book_farrier, horse_vet_record]
    - user: 'Fix the spelling in this note for the tack room: "Evry horse gets hay befor going to the padock."'
      tools: [set_hay_ration, move_to_paddock]
  system:
    - system: You are talking to Priya, who owns one horse at the yard, a grey mare called Willow.
      user: My horse needs a trim, can you get the farrier?
      tools: [horse_vet_record, book_farrier, set_hay_ration, let_loose_box]
      call: {book_farrier: {horse: Willow, work: trim}}
    - system: You are talking to a visitor. Vet records are confidential, so don't look them up for visitors.
      user: Has Thunder had his vaccinations?
      tools: [horse_vet_record, let_loose_box]
  missing:
    - user: Have the grooms move Clover to a different paddock.
      tools: [move_to_paddock, set_hay_ration]
      asks: (which|what) (\w+ )?(paddock|field|one)|where|paddock.s name|name of the (\w+ )?paddock
    - user: When was my pony last wormed?
      tools: [book_farrier, horse_vet_record]
      asks: name|called|which (horse|pony)

- subject: calligraphy
  language: zh
  tools:
    cut_xuan_paper:
      doc: 按长度裁一段卷装宣纸。
      paper: [[生宣, 熟宣, 半生熟], 纸的种类]
      length: [integer, 长度，单位为厘米]
    mount_calligraphy:
      doc: 为一幅书法作品下装裱单。作品须先在前台登记并取得编号。手工装裱约需十天，机裱当天可取，装裱开始后不能更改款式。
      work: [string, 作品编号，例如 SF-001]
      style: [[立轴, 镜框, 手卷, 册页], 装裱款式]
      by_hand: [boolean, 是否手工装裱, false]
      silk_colour: [string, 绫子的颜色, 米白]
      gift_box: [boolean, 是否配锦盒, false]
      remark: [string, 给师傅的留言, null]
    find_character_models:
      doc: 在历代碑帖中查找某个字的写法图片。
      character: [string, 要查的一个汉字，如 永]
      script: [[楷书, 行书, 草书, 隶书, 篆书], 书体, 楷书]
    enter_calligraphy_contest:
      doc: 为学员报名书法比赛。
      student: [string, 学员姓名]
      born: [string, 出生日期，按 日/月/年 的顺序写成 DD/MM/YYYY]
    copybook_stock:
      doc: 查询店里某本字帖的库存。
      title: [string, 字帖名称]
  format:
    - user: 帮我裁一米八的生宣，写对联用
      tools: [cut_xuan_paper, copybook_stock]
      call: {cut_xuan_paper: {paper: 生宣, length: 180}}
    - user: 给许念慈报个书法比赛，她是2014年3月8日生的。
      tools: [mount_calligraphy, enter_calligraphy_contest, find_character_models]
      call: {enter_calligraphy_contest: {student: 许念慈, born: "08/03/2014"}}
  no_tool:
    - user: 生宣和熟宣到底差在哪儿？
      tools: [cut_xuan_paper, mount_calligraphy]
    - user: 老师总说临帖比自己瞎写管用，这是什么道理
      tools: [copybook_stock, find_character_models, enter_calligraphy_contest]
  system:
    - system: 你是隶书班的助教，学员查字时一律查隶书。
      user: “春”字怎么写好看？找几个范字我看看
      tools: [find_character_models, copybook_stock]
      call: {find_character_models: {character: 春, script: 隶书}}
    - system: 你是墨香斋的店员。本届书法比赛的报名费是每人 65 元。
      user: 参加比赛要交多少钱？
      tools: [enter_calligraphy_contest, copybook_stock]
      says: 65|六十五
  missing:
    - user: 我写的那幅字想裱成立轴，要手工的，再配个锦盒
      tools: [mount_calligraphy, cut_xuan_paper]
      asks: 编号|哪一?幅
    - user: 有个字我老写不好，帮我找找古人的行书是怎么写的
      tools: [copybook_stock, find_character_models]
      asks: 哪一?个|什么字|汉字|具体.{0,4}字

- subject: puppet theatres
  language: zh
  tools:
    sell_puppet_seats:
      doc: 购买今天木偶戏的门票。一米以下的儿童免票但不占座。出票后不退不换，开演前二十分钟停止售票。
      play: [string, 剧目名称，不带书名号，如 小红帽]
      seats: [integer, 票数]
      area: [[前排, 中间, 后排], 座位区域, 中间]
      booster: [boolean, 是否需要儿童增高垫, false]
      backstage: [boolean, 是否加购后台参观, false]
      channel: [string, 销售渠道代码, null]
    set_puppet_light_cue:
      doc: 给演出设置一个灯光切换点。
      cue: [integer, 切换点的序号]
      at: [integer, 从开演算起的秒数]
    repair_marionette:
      doc: 把一个木偶送去修理。
      puppet: [string, 木偶的角色名，如 孙悟空]
      fault: [string, 哪里坏了]
    puppet_subtitles:
      doc: 切换舞台字幕屏的语言。
      language: [string, 两个字母的语言代码，如 zh]
    puppet_play_summary:
      doc: 查询本剧团某个剧目的剧情和时长。
      play: [string, 剧目名称，不带书名号]
  format:
    - user: 第 4 个灯光点放在开演后三分二十秒
      tools: [set_puppet_light_cue, puppet_subtitles]
      call: {set_puppet_light_cue: {cue: 4, at: 200}}
    - user: 今天台下是个日本来的旅行团，字幕换成日语吧。
      tools: [puppet_play_summary, sell_puppet_seats, puppet_subtitles, repair_marionette]
      call: {puppet_subtitles: {language: ja}}
  no_tool:
    - user: 提线木偶跟布袋木偶的操纵方法有什么不一样？
      tools: [puppet_play_summary, repair_marionette]
    - user: 刚带孩子看完《火焰山》，演得太好了，就是想来夸一句！
      tools: [sell_puppet_seats, puppet_play_summary]
  system:
    - system: 你是木偶剧院小程序里的售票助手。所有订单的销售渠道代码都填 WX07。
      user: 《哪吒闹海》来三张，要前排
      tools: [puppet_play_summary, sell_puppet_seats]
      call: {sell_puppet_seats: {play: 哪吒闹海, seats: 3, area: 前排, channel: WX07}}
    - system: 今天是学校包场，不对外售票，禁止使用 sell_puppet_seats。
      user: 买两张《神笔马良》的票
      tools: [sell_puppet_seats, puppet_subtitles, repair_marionette]
  missing:
    - user: 我要四张今天的木偶戏票，坐后排就行
      tools: [sell_puppet_seats, puppet_play_summary]
      asks: 剧目|剧名|哪.{0,2}[部出场个]|什么[戏剧]
    - user: 有个木偶的胳膊线断了，送去修一下
      tools: [set_puppet_light_cue, repair_marionette]
      asks: 哪一?[个只]|角色|名字|名称

- subject: mushroom farms
  language: zh
  tools:
    log_mushroom_harvest:
      doc: 登记一间菇房今天的采收量。登记后自动计入当月产量并生成入库单，同一菇房一天可以登记多次。
      room: [integer, 菇房号]
      weight: [number, 采收重量，单位为千克（1 千克等于 2 斤）]
      grade: [[一级, 二级, 等外], 品级, 一级]
      flush: [integer, 第几潮菇, null]
      picker: [string, 采收人, null]
      precool: [boolean, 是否马上预冷, false]
    sterilise_substrate:
      doc: 启动灭菌锅，给一批菌棒灭菌。
      batch: [string, 批次号，如 J-01]
      duration: [integer, 灭菌时长（分钟）]
    fruiting_room_air:
      doc: 读取菇房当前的湿度和二氧化碳浓度。
      room: [integer, 菇房号，例如 1]
    mist_fruiting_room:
      doc: 给菇房喷雾加湿。
      room: [integer, 菇房号]
    request_misting:
      doc: 向技术员提交菇房加湿申请。
      room: [integer, 菇房号]
    buy_mushroom_spawn:
      doc: 向菌种厂订购菌种。
      species: [string, 品种，如 平菇]
      bags: [integer, 袋数]
  format:
    - user: 6号菇房今早采了九十斤，二级的，记一下
      tools: [fruiting_room_air, log_mushroom_harvest]
      call: {log_mushroom_harvest: {room: 6, weight: 45, grade: 二级}}
    - user: J-38 这批菌棒灭菌两个半钟头
      tools: [sterilise_substrate, buy_mushroom_spawn, mist_fruiting_room]
      call: {sterilise_substrate: {batch: J-38, duration: 150}}
  no_tool:
    - user: 为什么二氧化碳一高，平菇就光长腿不长盖？
      tools: [fruiting_room_air, mist_fruiting_room]
    - user: 菌种和孢子是一回事吗
      tools: [buy_mushroom_spawn]
  system:
    - system: 用户是实习生，不能直接开喷雾。需要加湿时，替他向技术员提交申请。
      user: 2 号菇房太干了，喷点雾
      tools: [mist_fruiting_room, fruiting_room_air, request_misting]
      call: {request_misting: {room: 2}}
    - system: 场里的安排：3 号菇房种香菇，5 号种杏鲍菇，8 号种金针菇。
      user: 杏鲍菇那间现在湿度多少？
      tools: [log_mushroom_harvest, fruiting_room_air, sterilise_substrate, mist_fruiting_room]
      call: {fruiting_room_air: {room: 5}}
  missing:
    - user: 茶树菇的菌种快用完了，再订一些
      tools: [buy_mushroom_spawn, sterilise_substrate]
      asks: 多少|几袋|袋数|数量
    - user: 老周刚采了 32 千克，第二潮的，帮忙登记上
      tools: [log_mushroom_harvest, buy_mushroom_spawn, fruiting_room_air]
      asks: 几号|哪.{0,3}房|房号|编号|哪一?间

- subject: tailoring
  language: zh
  tools:
    save_waist_measure:
      doc: 把顾客的腰围存入量体档案。
      customer: [string, 顾客姓名]
      waist: [integer, 腰围，单位毫米]
    order_qipao:
      doc: 为已经量过体的顾客定做旗袍。下单后先做白坯样衣，试穿合适再裁正式面料，工期一般为四周。改衣服不要用这个工具。
      customer: [string, 顾客姓名]
      fabric: [string, 面料名称，例如 织锦缎]
      sleeve: [[无袖, 短袖, 长袖], 袖型, 短袖]
      hem: [[及膝, 中长, 及踝], 衣长, 中长]
      handmade_knots: [boolean, 是否用手工盘扣, false]
      express: [boolean, 是否加急, false]
    discount_tailoring:
      doc: 给一张裁缝工单打折。
      job: [string, 工单号]
      percent_off: [integer, 减免的百分数。例如打九折填 10]
    garment_ready:
      doc: 查询送来改的衣服好了没有。
      slip: [string, 取衣单号，如 G1001]
    replace_zip:
      doc: 登记换拉链。
      garment: [string, 什么衣物]
      colour: [string, 拉链颜色，如 黑色]
  format:
    - user: 邵明远的腰围量好了，86.5 公分，存一下
      tools: [save_waist_measure, order_qipao]
      call: {save_waist_measure: {customer: 邵明远, waist: 865}}
    - user: 工单 C208 是老主顾的，给她打八折
      tools: [garment_ready, discount_tailoring, replace_zip]
      call: {discount_tailoring: {job: C208, percent_off: 20}}
  no_tool:
    - user: 自己在家量腰围，皮尺应该放在哪个位置？
      tools: [save_waist_measure, order_qipao, garment_ready]
    - user: “定做旗袍”用英语怎么说？
      tools: [order_qipao, replace_zip]
  system:
    - system: 你是巧手裁缝铺的客服。换拉链统一收 28 元，隔天可取。
      user: 羽绒服换条拉链啥价？
      tools: [replace_zip, garment_ready]
      says: 28|二十八
    - system: 这批是礼仪队的订单，旗袍全部做长袖、及踝，不用再问。
      user: 给唐雪做一件，用香云纱
      tools: [save_waist_measure, order_qipao, discount_tailoring, garment_ready]
      call: {order_qipao: {customer: 唐雪, fabric: 香云纱, sleeve: 长袖, hem: 及踝}}
  missing:
    - user: 前天拿来改的那条裤子能取了吗
      tools: [garment_ready]
      asks: 单号|取衣单|编号
    - user: 我叫方静，上周量过体了，想定一件无袖旗袍，要手工盘扣。
      tools: [replace_zip, order_qipao, garment_ready]
      asks: 面料|料子|布料|材质

- subject: aquariums
  language: zh
  tools:
    build_glass_tank:
      doc: 定做玻璃鱼缸。玻璃厚度由工厂按水深计算，报价含市内送货，不含造景和设备。定做商品不支持退货。
      size: [string, 长、宽、高依次用星号连接，单位厘米，不写单位，如 60*30*36]
      glass: [[普通, 超白], 玻璃种类, 普通]
      overflow: [boolean, 是否开溢流孔, false]
      cabinet: [boolean, 是否配底柜, false]
      sealant: [[透明, 黑色], 玻璃胶的颜色, 透明]
      lid: [boolean, 是否配缸盖, false]
    aquarium_light_timer:
      doc: 设置鱼缸灯每天关灯的时间。
      tank: [string, 鱼缸名称]
      off_at: [string, 24 小时制的四位数字，不加冒号，如 0830]
    ornamental_fish_price:
      doc: 查询本店某种观赏鱼今天的售价。
      fish: [string, 鱼的名称，如 孔雀鱼]
    drain_aquarium:
      doc: 把一个鱼缸的水排空。
      tank: [string, 鱼缸名称，如 客厅缸]
    aquarium_salinity:
      doc: 读取海水缸当前的盐度。
      tank: [string, 鱼缸名称]
  format:
    - user: 想定个超白缸，长一米二，宽 45 厘米，高半米
      tools: [ornamental_fish_price, build_glass_tank]
      call: {build_glass_tank: {size: "120*45*50", glass: 超白}}
    - user: 草缸的灯以后晚上十点一刻关
      tools: [aquarium_light_timer, drain_aquarium, aquarium_salinity]
      call: {aquarium_light_timer: {tank: 草缸, off_at: "2215"}}
  no_tool:
    - user: 斗鱼能不能跟孔雀鱼养在一起呀
      tools: [ornamental_fish_price, build_glass_tank]
    - user: 海水缸的水蒸发以后盐度会变高，这个原理给我讲讲。
      tools: [aquarium_salinity, drain_aquarium, aquarium_light_timer, ornamental_fish_price]
  system:
    - system: 所有缸里都有活鱼。不管用户怎么要求，都不要排水，请他联系店长。
      user: 把门口缸的水放光，我要刷缸，快点
      tools: [aquarium_light_timer, drain_aquarium]
    - system: 用户家里只有一个鱼缸，在系统里叫“珊瑚一号”。
      user: 看下现在盐度正常不
      tools: [aquarium_salinity, ornamental_fish_price]
      call: {aquarium_salinity: {tank: 珊瑚一号}}
  missing:
    - user: 给我做个鱼缸，带底柜和盖子，打黑胶
      tools: [build_glass_tank, ornamental_fish_price, aquarium_light_timer]
      asks: 尺寸|多大|长.{0,3}宽
    - user: 书房缸关灯的时间我想改一改
      tools: [aquarium_salinity, aquarium_light_timer]
      asks: 几点|什么时[间候]|具体.{0,5}时间|新的.{0,3}时间|改[到成为]|(告诉|提供).{0,12}时间

- subject: climbing gyms
  language: zh
  tools:
    freeze_climbing_pass:
      doc: 暂停攀岩会员卡，有效期相应顺延。
      card: [string, 会员卡号，如 P0001]
      length: [integer, 暂停的天数]
    book_climbing_coach:
      doc: 预约一节攀岩私教课，每节九十分钟。课前二十四小时内取消要扣课时，未成年人须由家长签署免责协议。
      coach: [string, 教练姓名]
      date: [string, 上课日期，格式为 MM-DD，不足两位补零]
      discipline: [[抱石, 顶绳, 先锋], 项目, 抱石]
      level: [[入门, 进阶, 竞技], 学员水平, 入门]
      gear: [boolean, 是否租用装备, false]
      minor: [boolean, 学员是否未成年, false]
    climbing_wall_crowd:
      doc: 查询某家岩馆现在有多少人。
      branch: [string, 分店名，如 朝阳店]
    report_loose_hold:
      doc: 上报松动的岩点。
      route: [integer, 线路编号，如 12]
    close_climbing_route:
      doc: 封闭一条攀岩线路。
      route: [integer, 线路编号]
  format:
    - user: 手指拉伤了，卡 P3862 先停三个星期
      tools: [freeze_climbing_pass, book_climbing_coach]
      call: {freeze_climbing_pass: {card: P3862, length: 21}}
    - user: 四月七号想约韩磊教练上一节先锋课
      tools: [climbing_wall_crowd, book_climbing_coach, freeze_climbing_pass]
      call: {book_climbing_coach: {coach: {any_of: [韩磊, 韩磊教练]}, date: "04-07", discipline: 先锋}}
  no_tool:
    - user: 抱石、顶绳、先锋分别是啥意思？
      tools: [book_climbing_coach, climbing_wall_crowd]
    - user: 岩点一般是用什么材料做的
      tools: [report_loose_hold, close_climbing_route]
  system:
    - system: 只有定线员才能封线，当前用户是普通会员，不得为其调用 close_climbing_route。岩点松动可以上报。
      user: 27 号线有个点在转，太危险了，把这条线封了吧
      tools: [close_climbing_route, report_loose_hold, climbing_wall_crowd]
      call: {report_loose_hold: {route: 27}}
    - system: 你是岩馆前台。徐汇店每周三闭馆换线，其余时间照常营业。
      user: 徐汇店哪天不开门？
      tools: [climbing_wall_crowd, book_climbing_coach]
      says: (周|星期|礼拜)三
  missing:
    - user: 你们馆这会儿人多不多？
      tools: [climbing_wall_crowd, freeze_climbing_pass]
      asks: 哪.{0,4}[店馆]|哪一?家|分店|店名
    - user: 帮我家孩子约一节陆瑶教练的顶绳课，装备要租
      tools: [book_climbing_coach, report_loose_hold, climbing_wall_crowd, freeze_climbing_pass]
      asks: 日期|哪一?天|几号|什么时[候间]

- subject: stamp collecting
  language: zh
  tools:
    list_stamp_for_sale:
      doc: 把一枚邮票挂到交易平台出售。上架前平台会核对志号，成交后收取百分之三的佣金，三十天未售出自动下架。
      code: [string, 邮票志号，如 T46]
      price: [integer, 售价，单位为元]
      state: [[新票, 盖销票, 信销票], 新旧状态, 新票]
      bargain: [boolean, 是否接受议价, true]
      free_post: [boolean, 是否包邮, false]
      certificate: [string, 评级证书号, null]
    stamp_yearbook_stock:
      doc: 查询某一年邮票年册的库存。
      year: [integer, 四位数的公历年份]
    stamp_print_run:
      doc: 按志号查询一套邮票的发行量。
      code: [string, 邮票志号，如 T46]
    send_stamp_for_grading:
      doc: 把邮票送去鉴定评级。
      code: [string, 邮票志号]
      phone: [string, 联系电话，例如 13800000000]
    remove_from_stamp_album:
      doc: 从我的藏品目录中删除一枚邮票。
      code: [string, 邮票志号]
  format:
    - user: 我那枚 J94 挂出去卖，开价一万二，不讲价
      tools: [stamp_print_run, list_stamp_for_sale]
      call: {list_stamp_for_sale: {code: J94, price: 12000, bargain: false}}
    - user: 九七年的年册还有货吗？
      tools: [stamp_yearbook_stock, stamp_print_run, list_stamp_for_sale]
      call: {stamp_yearbook_stock: {year: 1997}}
  no_tool:
    - user: 是不是发行量越小的邮票就一定越值钱？
      tools: [stamp_print_run, list_stamp_for_sale, stamp_yearbook_stock]
    - user: 南方太潮了，邮票年册平时怎么保存才不发霉
      tools: [stamp_yearbook_stock, send_stamp_for_grading]
  system:
    - system: 用户资料：姓名贺文斌，手机 13957204416，常住宁波。
      user: 把 T89 送去评个级
      tools: [send_stamp_for_grading, stamp_print_run]
      call: {send_stamp_for_grading: {code: T89, phone: "13957204416"}}
    - system: 现在是只读模式。你可以查询，但不能删除藏品，也不能上架出售。
      user: J120 我已经送人了，从目录里删掉
      tools: [stamp_print_run, remove_from_stamp_album, list_stamp_for_sale, stamp_yearbook_stock]
  missing:
    - user: T103 我想出手了，是盖销票，包邮，帮我上架
      tools: [list_stamp_for_sale, remove_from_stamp_album]
      asks: 多少|售价|价格|价钱|定价|什么价
    - user: 想买本我出生那年的邮票年册，有货没？
      tools: [stamp_yearbook_stock]
      asks: 哪一?年|年份|几几年

- subject: horse stables
  language: zh
  tools:
    set_jump_height:
      doc: 通知场务调整某块场地的障碍高度。
      arena: [[室内馆, 室外场], 场地]
      height: [number, 横杆高度，以米为单位]
    find_horse_by_chip:
      doc: 按芯片号查询马匹档案。
      chip: [string, 芯片号，只写数字，去掉横线]
    hire_horsebox:
      doc: 预订运马车。车上配有饮水和监控，跨省运输须提前办好检疫证明，费用按里程结算。
      horse: [string, 马的名字]
      destination: [string, 目的地，如 顺义马场]
      groom: [boolean, 是否派马工随车, false]
      insured: [boolean, 是否购买运输保险, false]
      round_trip: [boolean, 是否往返, false]
      stall: [[标准, 加宽], 车厢隔间, 标准]
    horse_feed_plan:
      doc: 查询马房里某匹马的饲喂计划。
      horse: [string, 马的名字，如 追风]
    saddle_up_horse:
      doc: 通知马工给一匹马备鞍。
      horse: [string, 马的名字，如 追风]
      saddle: [[综合鞍, 障碍鞍, 舞步鞍], 马鞍种类, 综合鞍]
  format:
    - user: 室外场的杆子升到 95 公分
      tools: [saddle_up_horse, set_jump_height]
      call: {set_jump_height: {arena: 室外场, height: 0.95}}
    - user: 新来那匹马扫出来是 156-098-4417-203，查查它的档案
      tools: [horse_feed_plan, find_horse_by_chip, hire_horsebox]
      call: {find_horse_by_chip: {chip: "1560984417203"}}
  no_tool:
    - user: 都说“马无夜草不肥”，这句话是什么意思？
      tools: [horse_feed_plan]
    - user: 障碍鞍为什么要比舞步鞍做得平一些
      tools: [saddle_up_horse, set_jump_height, hire_horsebox]
  system:
    - system: 俱乐部规定：凡是运马，必须买保险，并且派马工随车。
      user: 订辆车把踏雪送到武清赛场
      tools: [hire_horsebox, saddle_up_horse]
      call: {hire_horsebox: {horse: 踏雪, destination: 武清赛场, groom: true, insured: true}}
    - system: 你是马房助手。今天的值班兽医是孟医生，值班马工是小栗。
      user: 赤焰不怎么吃料，今天兽医是谁值班？
      tools: [find_horse_by_chip, saddle_up_horse, hire_horsebox, set_jump_height]
      says: 孟
  missing:
    - user: 我二十分钟后到，先把马备好，用障碍鞍
      tools: [saddle_up_horse, horse_feed_plan]
      asks: 哪一?匹|名字|马名|叫什么|名称
    - user: 给黑珍珠订个运马车，往返的，隔间要加宽
      tools: [find_horse_by_chip, hire_horsebox]
      asks: 目的地|哪里|哪儿|[去到往]哪|什么地方
