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
  parameter: volcano
  about: "The volcano's name"
  fitting: 'Find when a volcano last erupted. Use it when asked about an eruption.'
  other: 'Find which country a volcano is in. Use it when asked about its location.'
  question: 'When did Mount Etna last erupt?'

- language: en
  parameter: printer
  about: "The printer's name"
  fitting: 'Look up how many jobs are waiting at a printer.'
  other: 'Look up the paper sizes that a printer takes.'
  question: 'I sent my essay to LIB-2, how long is the queue?'

- language: en
  parameter: scholarship
  about: "The scholarship's name"
  fitting: 'Get the amount that a scholarship pays. Use it when asked what it is worth.'
  other: 'Get the documents that a scholarship requires. Use it when asked what to submit.'
  question: 'How much money is the Chevening Scholarship?'

- language: en
  parameter: exercise
  about: 'The name of the exercise'
  fitting: 'List the muscles that an exercise works. Use it when asked what it trains.'
  other: 'List the equipment for an exercise. Use it when asked what gear it needs.'
  question: 'Which parts of my body get stronger from deadlifts?'

- language: en
  parameter: bridge
  about: "The bridge's name"
  fitting: "Return a bridge's toll for one car."
  other: "Return a bridge's total length in metres."
  question: 'What does it cost to drive over the Golden Gate Bridge?'

- language: en
  parameter: language
  about: "The language's name"
  fitting: 'Get the writing system of a language. Use it when asked how it is written.'
  other: 'Get the family of a language. Use it when asked what it is related to.'
  question: 'Which alphabet does Mongolian use?'

- language: en
  parameter: stain
  about: 'What caused the stain'
  fitting: 'Give the steps for removing a stain from a carpet.'
  other: "Give the chemical reason for a stain's colour."
  question: 'I just spilled red wine on the rug. How do I get it out?'

- language: en
  parameter: bird
  about: "The bird's name"
  fitting: 'Tell what a wild bird eats. Use it for questions about feeding.'
  other: 'Tell where a wild bird builds its nest. Use it for questions about breeding.'
  question: 'What food should I put out for goldfinches?'

- language: en
  parameter: car
  about: "The car's model name"
  fitting: 'Look up the fuel consumption of a car.'
  other: 'Look up the boot capacity of a car.'
  question: 'How much petrol does a Honda Jazz get through?'

- language: en
  parameter: podcast
  about: "The podcast's name"
  fitting: "Get the topic of a podcast's latest episode. Use it when asked what it covered."
  other: "Get the names of a podcast's hosts. Use it when asked who presents it."
  question: 'What did Radiolab talk about this week?'

- language: en
  parameter: pool
  about: "The swimming pool's name"
  fitting: "Look up a swimming pool's depth. Use it when asked how deep or shallow it is."
  other: "Look up a swimming pool's lessons. Use it when asked about learning to swim."
  question: 'How deep does the Parkside pool get?'

- language: en
  parameter: journal
  about: "The journal's title"
  fitting: 'Find the word limit for papers in an academic journal.'
  other: 'Find the impact factor of an academic journal.'
  question: 'How many words can my paper for eLife be?'

- language: en
  parameter: campsite
  about: "The campsite's name"
  fitting: 'List the rules on pets at a campsite. Use it when asked about bringing animals.'
  other: 'Give the number of pitches at a campsite. Use it when asked how big it is.'
  question: 'Is my dog allowed at Pine Hollow?'

- language: en
  parameter: cheese
  about: 'The name of the cheese'
  fitting: "Report which animal's milk a cheese is made from."
  other: 'Report which wines go well with a cheese.'
  question: 'is manchego made from cow or sheep milk'

- language: en
  parameter: command
  about: "The Git command's name"
  fitting: 'Get the options of a Git command. Use it when asked about flags.'
  other: 'Get the way to undo a Git command. Use it when asked about reversing a mistake.'
  question: 'What flags can I pass to git stash?'

- language: en
  parameter: gemstone
  about: 'The kind of gemstone'
  fitting: 'Give the hardness of a gemstone on the Mohs scale.'
  other: 'Give the typical price per carat of a gemstone.'
  question: 'How hard is an opal, exactly?'

- language: en
  parameter: scientist
  about: "The scientist's name"
  fitting: "Find a scientist's main discovery. Use it when asked what someone is known for."
  other: "Find a scientist's birthplace. Use it when asked where someone came from."
  question: 'Why is Lise Meitner famous?'

- language: en
  parameter: sport
  about: "The sport's name"
  fitting: 'Explain how points are scored in a sport.'
  other: "Give the size of a sport's playing area."
  question: 'Tell me how the scoring works in curling.'

- language: en
  parameter: font
  about: "The font's name"
  fitting: 'Look up which scripts a font supports. Use it when asked about characters or languages.'
  other: "Look up a font's file size. Use it when asked how large the download is."
  question: 'Can I type Greek letters in Fira Sans?'

- language: en
  parameter: camera
  about: "The camera's model name"
  fitting: "Get a camera's water resistance. Use it when asked whether it can get wet."
  other: "List a camera's video modes. Use it when asked what it can record."
  question: 'Will an Olympus TG-6 survive being dropped in a lake?'

- language: en
  parameter: spice
  about: "The spice's name"
  fitting: 'Suggest a substitute for a spice.'
  other: 'Name the region that a spice first came from.'
  question: "I've run out of cumin. Would anything else work?"

- language: en
  parameter: concert
  about: "The concert's name"
  fitting: 'Find when tickets for a concert go on sale. Use it when someone wants to book.'
  other: 'Find the list of pieces played at a concert. Use it when asked about the programme.'
  question: 'I really want seats for the Winter Gala. When can I buy them?'

- language: en
  parameter: paint
  about: 'The kind of paint'
  fitting: 'Tell which surfaces a paint sticks to. Use it for questions about materials.'
  other: 'Tell how long a paint takes to dry. Use it for questions about waiting times.'
  question: 'Can acrylic go on glass?'

- language: en
  parameter: resort
  about: "The ski resort's name"
  fitting: "Get today's snow depth at a ski resort."
  other: "Get today's list of open lifts at a ski resort."
  question: 'How much snow is there at Verbier today?'

- language: zh
  parameter: library_card
  about: '借书证的号码'
  fitting: '查询所借图书的应还日期。用户问什么时候还书时使用。'
  other: '查询借书证的欠款。用户问要交多少罚金时使用。'
  question: '借书证 B20417 借的书哪天到期？'

- language: zh
  parameter: surname
  about: '一个姓氏'
  fitting: '查询一个姓氏的起源。'
  other: '查询一个姓氏的人口排名。'
  question: '“欧阳”这个姓是怎么来的呀？'

- language: zh
  parameter: abbreviation
  about: '一个英文缩写'
  fitting: '查询缩写的英文全称。用户问缩写代表哪几个单词时使用。'
  other: '查询缩写的常用领域。用户问哪些行业会用到它时使用。'
  question: '“GPA”完整写出来是啥？'

- language: zh
  parameter: barbershop
  about: '理发店的名称'
  fitting: '查询理发店各项服务的价格。'
  other: '查询理发店的联系电话。'
  question: '在青丝坊剪个头要多少钱？'

- language: zh
  parameter: plate_number
  about: '车牌号码'
  fitting: '查询车辆的违章记录。用户问有没有被罚时使用。'
  other: '查询车辆的年检日期。用户问什么时候该验车时使用。'
  question: '帮我看看 浙A7K265 最近有没有违章'

- language: zh
  parameter: major
  about: '专业的名称'
  fitting: '查询一个专业毕业生的就业方向。'
  other: '查询一个专业的必修课程。'
  question: '学统计学以后能找什么工作？'

- language: zh
  parameter: appliance
  about: '家电的名称'
  fitting: '查询家电的清洁方法。用户问该怎么清洗时使用。'
  other: '查询家电的耗电量。用户问费不费电时使用。'
  question: '空气炸锅里全是油，应该怎么弄干净？'

- language: zh
  parameter: solar_term
  about: '节气的名称'
  fitting: '查询节气对应的公历日期。用户问节气在哪一天时使用。'
  other: '查询节气的相关农谚。用户问有什么谚语时使用。'
  question: '“芒种”是几月几号？'

- language: zh
  parameter: gym_card
  about: '健身卡的卡号'
  fitting: '查询健身卡剩余的次数。'
  other: '查询健身卡适用的门店。'
  question: '我那张 6032 的健身卡还能用几次？'

- language: zh
  parameter: opera
  about: '戏曲剧目的名称'
  fitting: '介绍一出戏的剧情。用户问讲了什么故事时使用。'
  other: '查询一出戏的演出场次。用户问哪里能看到时使用。'
  question: '《锁麟囊》说的是个什么事儿？'

- language: zh
  parameter: destination
  about: '要前往的国家'
  fitting: '查询前往一个国家的签证要求。'
  other: '查询一个国家与北京的时差。'
  question: '去马来西亚旅游用办签证吗？'

- language: zh
  parameter: software
  about: '软件的名称'
  fitting: '查询一款软件的快捷键。用户问怎么用键盘操作时使用。'
  other: '查询一款软件的配置要求。用户问电脑能不能运行时使用。'
  question: 'Photoshop 里撤销要按哪几个键？'

- language: zh
  parameter: lake
  about: '湖泊的名称'
  fitting: '查询一个湖泊里生活的鱼类。'
  other: '查询一个湖泊的水域面积。'
  question: '洞庭湖里都有些什么鱼？'

- language: zh
  parameter: flower
  about: '花的名称'
  fitting: '查询一种花的花语。用户问送花有什么寓意时使用。'
  other: '查询鲜切花的保鲜方法。用户问怎么让花开得久时使用。'
  question: '送别人洋桔梗代表什么意思？'

- language: zh
  parameter: insect
  about: '昆虫的名称'
  fitting: '查询一种昆虫是否有毒。'
  other: '查询一种昆虫的分布地区。'
  question: '隐翅虫有没有毒啊？'

- language: zh
  parameter: lecture
  about: '讲座的名称'
  fitting: '查询一场讲座的举办地点。用户问去哪里听时使用。'
  other: '查询一场讲座的主讲人。用户问由谁来讲时使用。'
  question: '“走近量子计算”那场讲座是在哪栋楼？'

- language: zh
  parameter: certificate
  about: '证书的名称'
  fitting: '查询证书丢失后的补办流程。'
  other: '查询证书的有效期限。'
  question: '我的普通话证书找不到了，要怎么补？'

- language: zh
  parameter: zodiac_sign
  about: '星座的名称'
  fitting: '查询星座对应的生日范围。用户问哪些日子出生的人属于它时使用。'
  other: '查询星座的性格特点。用户问这个星座的人怎么样时使用。'
  question: '天蝎座是几号到几号出生的？'

- language: zh
  parameter: domain
  about: '一个网站域名'
  fitting: '查询域名的到期时间。'
  other: '查询域名的注册商。'
  question: '查一下 myblog.example 还有多久过期'

- language: zh
  parameter: theorem
  about: '定理的名称'
  fitting: '查询定理的证明过程。用户问怎么推导时使用。'
  other: '查询定理的提出者。用户问是哪位数学家发现的时使用。'
  question: '明天要考余弦定理，它是怎么推出来的？'

- language: zh
  parameter: airport
  about: '机场的名称'
  fitting: '列出从机场到市区的交通方式。'
  other: '给出机场里可以寄存行李的地点。'
  question: '到了萧山机场怎么进城？'

- language: zh
  parameter: job
  about: '兼职岗位的名称'
  fitting: '查询兼职岗位的薪酬。用户问能挣多少钱时使用。'
  other: '查询兼职岗位的排班。用户问什么时候上班时使用。'
  question: '当机房助理一个月能拿多少？'

- language: zh
  parameter: park
  about: '公园的名称'
  fitting: '查询公园里允许搭帐篷的区域。'
  other: '查询公园里游船的种类。'
  question: '去朝阳公园的话，帐篷可以支在哪儿？'

- language: zh
  parameter: error_code
  about: '热水器显示的故障代码'
  fitting: '解释热水器故障代码的含义。用户问出了什么毛病时使用。'
  other: '查询热水器故障的维修费用。用户问修好要花多少钱时使用。'
  question: '热水器一直闪 E4，这是哪里坏了？'
