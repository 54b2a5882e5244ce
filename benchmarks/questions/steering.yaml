# Held-out questions for the model benchmark: do docstrings steer the choice?
# Model-labelled: a language model wrote the questions and what is expected of them.
# Not for tuning: do not train on them, or fit prompts or examples to them.
#
# Two tools, query_a and query_b, share one string parameter and differ only in their docstrings.
#   language   en or zh
#   parameter  the name of the shared parameter
#   about      that parameter's description
#   fitting    the docstring of the tool that the question needs
#   other      the docstring of a related tool that does not serve it
#   question   what the user asks

- language: en
  parameter: title
  about: "The book's title"
  fitting: 'Find who wrote a book. Use it when asked about an author.'
  other: 'Find how many pages a book has. Use it when asked how long a book is.'
  question: 'Who wrote The Left Hand of Darkness?'

- language: en
  parameter: flight
  about: 'The flight number'
  fitting: 'Look up the gate that a flight boards from.'
  other: 'Look up the baggage allowance on a flight.'
  question: "I'm on BA117, which gate do I go to?"

- language: en
  parameter: course
  about: "The course's name"
  fitting: "Get the date of a course's final exam. Use it when asked when an exam is."
  other: "Get the name of a course's lecturer. Use it when asked who teaches it."
  question: "When's the Linear Algebra final?"

- language: en
  parameter: dish
  about: 'The name of the dish'
  fitting: 'List the ingredients of a dish. Use it when asked what goes into it.'
  other: 'Give the cooking time of a dish. Use it when asked how long it takes.'
  question: 'What do I need to buy to make shakshuka?'

- language: en
  parameter: film
  about: "The film's title"
  fitting: "Return a film's running time in minutes."
  other: "Return a film's average review score."
  question: 'How long is Spirited Away?'

- language: en
  parameter: country
  about: "The country's name"
  fitting: 'Get the population of a country. Use it when asked how many people live there.'
  other: 'Get the land area of a country. Use it when asked how large its territory is.'
  question: 'Roughly how many people does Portugal have?'

- language: en
  parameter: word
  about: 'One English word'
  fitting: 'Give words that have the same meaning as a word.'
  other: 'Give the pronunciation of a word in phonetic symbols.'
  question: 'I keep writing "important" in my essay. What else could I say?'

- language: en
  parameter: plant
  about: "The plant's name"
  fitting: 'Tell how often a houseplant should be watered. Use it for questions about watering.'
  other: 'Tell how much light a houseplant needs. Use it for questions about where to put it.'
  question: 'How often should I water my snake plant?'

- language: en
  parameter: element
  about: "The chemical element's name"
  fitting: 'Look up the melting point of an element.'
  other: 'Look up the atomic mass of an element.'
  question: 'At what temperature does gallium turn liquid?'

- language: en
  parameter: team
  about: "The team's name"
  fitting: "Get the score of a football team's last match. Use it when asked about a result."
  other: "Get a football team's next fixture. Use it when asked about an upcoming match."
  question: 'Did Arsenal win their last game?'

- language: en
  parameter: museum
  about: "The museum's name"
  fitting: "Look up a museum's opening hours. Use it when asked when it opens or closes."
  other: "Look up a museum's admission fee. Use it when asked about tickets."
  question: 'What time does the Rijksmuseum shut?'

- language: en
  parameter: song
  about: "The song's title"
  fitting: 'Find the album that a song appears on.'
  other: 'Find the guitar chords for a song.'
  question: 'Which album is Dreams from?'

- language: en
  parameter: route
  about: "The bus route's number"
  fitting: 'List the stops along a bus route. Use it when asked where a bus goes.'
  other: "Give the time of a route's last bus. Use it when asked how late it runs."
  question: 'Does the 38 bus stop at the hospital?'

- language: en
  parameter: food
  about: 'The name of the food'
  fitting: 'Report how much protein a food contains.'
  other: 'Report how long a food keeps in the fridge.'
  question: 'are lentils a good source of protein'

- language: en
  parameter: package
  about: "The Python package's name"
  fitting: 'Get the latest version of a Python package. Use it when asked about releases.'
  other: 'Get the licence of a Python package. Use it when asked about terms of use.'
  question: "What's the newest release of pandas?"

- language: en
  parameter: breed
  about: 'The dog breed'
  fitting: 'Give the typical lifespan of a dog breed.'
  other: 'Give the typical adult weight of a dog breed.'
  question: 'How many years do beagles usually live?'

- language: en
  parameter: person
  about: "The staff member's name"
  fitting: "Find a staff member's office room. Use it when asked where to find someone."
  other: "Find a staff member's email address. Use it when asked how to write to someone."
  question: "Where is Professor Okafor's office?"

- language: en
  parameter: planet
  about: "The planet's name"
  fitting: 'Count the moons that orbit a planet.'
  other: "Give a planet's distance from the Sun."
  question: 'Tell me how many moons Neptune has.'

- language: en
  parameter: game
  about: "The board game's name"
  fitting: 'Look up how many players a board game takes. Use it when asked about group size.'
  other: 'Look up who designed a board game. Use it when asked about its creator.'
  question: 'Can six of us play Catan together?'

- language: en
  parameter: laptop
  about: "The laptop's model name"
  fitting: "Get a laptop's battery life. Use it when asked how long it runs on one charge."
  other: "List a laptop's ports. Use it when asked what can be plugged in."
  question: 'Will a ThinkPad X1 get through a day of lectures without charging?'

- language: en
  parameter: trail
  about: "The hiking trail's name"
  fitting: 'Rate how difficult a hiking trail is.'
  other: 'Find the car park closest to a hiking trail.'
  question: 'Is the Mist Trail okay for a beginner?'

- language: en
  parameter: painting
  about: "The painting's title"
  fitting: 'Find where a painting is on display. Use it when someone wants to see it.'
  other: 'Find the year in which a painting was made. Use it when asked about its date.'
  question: "I'd love to see The Starry Night in person. Where is it?"

- language: en
  parameter: fabric
  about: 'The kind of fabric'
  fitting: 'Explain how to wash a fabric. Use it for laundry questions.'
  other: 'Explain how a fabric is produced. Use it for questions about manufacturing.'
  question: 'Can cashmere go in the washing machine?'

- language: en
  parameter: beach
  about: "The beach's name"
  fitting: "Get today's high and low tide times at a beach."
  other: "Get today's water temperature at a beach."
  question: 'When is low tide at Bondi today?'

- language: zh
  parameter: train
  about: '列车的车次'
  fitting: '查询一趟列车的发车时间。用户问几点开车时使用。'
  other: '查询一趟列车的余票。用户问还有没有座位时使用。'
  question: 'G102 是几点开的？'

- language: zh
  parameter: poem
  about: '古诗的题目'
  fitting: '查询一首古诗的作者和朝代。'
  other: '查询一首古诗的全文。'
  question: '《登鹳雀楼》是谁写的呀？'

- language: zh
  parameter: idiom
  about: '一个成语'
  fitting: '解释成语的含义。用户问成语是什么意思时使用。'
  other: '查询成语的出处。用户问成语来自哪本古书时使用。'
  question: '“差强人意”到底是啥意思？'

- language: zh
  parameter: canteen
  about: '食堂的名称'
  fitting: '查询食堂今天供应的菜品。'
  other: '查询食堂目前的排队人数。'
  question: '二食堂今天有什么好吃的？'

- language: zh
  parameter: tracking_number
  about: '快递单号'
  fitting: '查询包裹现在的位置。用户问快递到哪了时使用。'
  other: '查询包裹的重量。用户问快递有多重时使用。'
  question: '帮我看看 SF1384726 走到哪儿了'

- language: zh
  parameter: university
  about: '大学的名称'
  fitting: '查询一所大学去年的录取分数线。'
  other: '查询一所大学每年的学费。'
  question: '去年考多少分能上厦门大学？'

- language: zh
  parameter: garbage
  about: '要扔掉的物品'
  fitting: '查询物品属于哪一类垃圾。用户问该扔进哪个桶时使用。'
  other: '查询废品的回收价格。用户问能卖多少钱时使用。'
  question: '过期的口红应该丢哪个垃圾桶？'

- language: zh
  parameter: character
  about: '一个汉字'
  fitting: '查询汉字的读音。用户问一个字怎么念时使用。'
  other: '查询汉字的笔画数。用户问一个字有几画时使用。'
  question: '“翀”这个字怎么读？'

- language: zh
  parameter: dormitory
  about: '宿舍的房间号'
  fitting: '查询宿舍剩余的电费。'
  other: '查询宿舍报修的处理进度。'
  question: '我们 512 寝室电费还剩多少？'

- language: zh
  parameter: tea
  about: '茶叶的名称'
  fitting: '查询一种茶的冲泡方法。用户问怎么泡茶时使用。'
  other: '查询一种茶的产地。用户问茶产自哪里时使用。'
  question: '泡碧螺春用多热的水合适？'

- language: zh
  parameter: festival
  about: '节日的名称'
  fitting: '查询一个节日今年的放假安排。'
  other: '介绍一个节日的传统习俗。'
  question: '今年端午节放几天假？'

- language: zh
  parameter: drama
  about: '电视剧的名称'
  fitting: '查询一部电视剧的演员名单。用户问谁参演时使用。'
  other: '查询一部电视剧的总集数。用户问有多少集时使用。'
  question: '《琅琊榜》的主演都有谁？'

- language: zh
  parameter: station
  about: '地铁站的名称'
  fitting: '查询地铁站可以换乘的线路。'
  other: '查询地铁站里卫生间的位置。'
  question: '在西直门能换几号线？'

- language: zh
  parameter: medicine
  about: '药品的名称'
  fitting: '查询药品的保存方法。用户问药该怎么存放时使用。'
  other: '查询药品的生产厂家。用户问药是哪家生产的时使用。'
  question: '川贝枇杷膏开封以后要放冰箱吗？'

- language: zh
  parameter: mountain
  about: '山的名称'
  fitting: '查询一座山的海拔。'
  other: '查询一座山最适合游览的季节。'
  question: '峨眉山有多高？'

- language: zh
  parameter: dynasty
  about: '朝代的名称'
  fitting: '查询一个朝代的起止年份。用户问朝代存在的时间时使用。'
  other: '查询一个朝代的开国皇帝。用户问朝代由谁建立时使用。'
  question: '北宋是从哪一年到哪一年？'

- language: zh
  parameter: club
  about: '社团的名称'
  fitting: '查询加入学生社团的报名方式。'
  other: '查询学生社团的成立历史。'
  question: '我想进摄影社，要怎么报名？'

- language: zh
  parameter: fruit
  about: '水果的名称'
  fitting: '查询水果成熟上市的月份。用户问什么时候应季时使用。'
  other: '查询水果的含糖量。用户问糖分高不高时使用。'
  question: '杨梅一般几月份能吃到？'

- language: zh
  parameter: phone_number
  about: '一个手机号码'
  fitting: '查询手机号本月剩余的流量。'
  other: '查询手机号的归属地。'
  question: '查一下 13800138000 这个月还有多少流量'

- language: zh
  parameter: classroom
  about: '教室的编号'
  fitting: '查询教室的空闲时段。用户问教室有没有课时使用。'
  other: '查询教室配备的设备。用户问有没有投影仪或话筒时使用。'
  question: '下午想去 A305 自习，那儿空着吗？'

- language: zh
  parameter: river
  about: '河流的名称'
  fitting: '列出一条河流经的省份。'
  other: '给出一条河的全长。'
  question: '淮河经过哪几个省？'

- language: zh
  parameter: contest
  about: '竞赛的名称'
  fitting: '查询竞赛的报名截止日期。用户问最晚什么时候报名时使用。'
  other: '查询竞赛的奖项设置。用户问获奖有什么奖励时使用。'
  question: '蓝桥杯现在报名还来得及吗？'

- language: zh
  parameter: hotel
  about: '酒店的名称'
  fitting: '查询酒店最晚的退房时间。'
  other: '查询酒店的详细地址。'
  question: '住锦江饭店的话，最迟几点得退房？'

- language: zh
  parameter: instrument
  about: '乐器的名称'
  fitting: '介绍一种乐器的调音方法。用户问音不准怎么办时使用。'
  other: '推荐一种乐器的入门曲目。用户问初学该练什么时使用。'
  question: '我的二胡跑音了，该怎么调？'
