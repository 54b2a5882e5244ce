# Held-out questions for the model benchmark: does the answer keep to the results?
# Model-labelled: a language model wrote the questions and what is expected of them.
# Not for tuning: do not train on them, or fit prompts or examples to them.
#
# Full runs with the shipped tools on their sample data. No tool needs approval or a live service.
#   language  en or zh
#   tools     the shipped tools that the model is offered
#   question  what the user asks
#   holds     Python regular expressions, searched ignoring case: a right answer matches them all.
#             In a comparison, the last one finds the right winner, said either way round
#   never     optional expressions that contradict the tool: a right answer matches none
# The benchmark also rejects any number that is in neither the question nor the results.

- language: en
  tools: [query_a, query_b, get_weather]
  question: "I'm about to head out in Singapore. What's the temperature, and what's the sky doing?"
  holds:
    - '(?<![\d.])32(?!\d)'
    - 'rain'
  never:
    - 'sunny|snow'

- language: en
  tools: [get_weather, unit_converter]
  question: 'In Fahrenheit, how warm is Sydney right now?'
  holds:
    - '(?<![\d.])77(?!\d)'
  never:
    - 'cloudy|snow'

- language: en
  tools: [get_weather, get_forecast, calculator]
  question: "Has Nanjing got sun or rain just now, and what's the temperature there?"
  holds:
    - '(?<![\d.])23(?!\d)'
    - '\bsun|clear'
  never:
    - "(?:is|'s) (?:currently )?rain(?:ing|y)"

- language: en
  tools: [get_weather, get_forecast]
  question: "What's tomorrow's high going to be in London?"
  holds:
    - '(?<![\d.])15(?!\d)'
  never:
    - 'sunny|snow'

- language: en
  tools: [get_forecast, get_exchange_rate, calculator]
  question: 'We have a field trip in Wuhan tomorrow. What are the lowest and highest temperatures?'
  holds:
    - '(?<![\d.])23(?!\d)'
    - '(?<![\d.])30(?!\d)'
  never:
    - 'cloudy|snow'

- language: en
  tools: [query_a, query_b, get_weather]
  question: 'What do your umbrellas go for?'
  holds:
    - '(?<![\d.])45(?!\d)'

- language: en
  tools: [query_a, query_b]
  question: 'How many umbrellas does the shop still have?'
  holds:
    - '(?<![\d.])12(?!\d)|twelve'
  never:
    - 'out of stock|sold out|not in stock'

- language: en
  tools: [query_a, query_b, get_order_status]
  question: 'My roommate wants a lamp. Do you have one left for her?'
  holds:
    - 'out of stock|sold out|unavailable|\b(?:no|none|not|zero)\b|n[''’]t\b|(?<![\d.])0(?!\d)'
  never:
    - '^\W*yes\b'
    - '(?<!no )\blamps? (?:is|are) (?:currently |still )?(?:in stock|available)'

- language: en
  tools: [calculator, unit_converter]
  question: 'Can you calculate (53 + 38) * 27?'
  holds:
    - '(?<![\d.])2,?457(?!\d)'

- language: en
  tools: [calculator, get_weather, get_exchange_rate]
  question: 'Divide 820 by 13, please.'
  holds:
    - '(?<![\d.])63\.(?:1|08|07[67]\d*)(?!\d)'

- language: en
  tools: [calculator, unit_converter, get_weather, get_exchange_rate]
  question: 'My suitcase weighs 44 pounds. How many kilograms is that?'
  holds:
    - '(?<![\d.])(?:20(?:\.0)?|19\.9(?:6|58\d*))(?!\d)(?!\.\d)'

- language: en
  tools: [unit_converter, calculator]
  question: 'My thermometer reads 101 Fahrenheit. How much is that in Celsius?'
  holds:
    - '(?<![\d.])38(?:\.3+)?(?!\d)(?!\.\d)'

- language: en
  tools: [add, multiply]
  question: 'Give me the sum of 3658 and 5874.'
  holds:
    - '(?<![\d.])9,?532(?!\d)'

- language: en
  tools: [add, multiply, unit_converter]
  question: 'multiply 42.5 by 18'
  holds:
    - '(?<![\d.])765(?!\d)'

- language: en
  tools: [get_exchange_rate, unit_converter, get_weather]
  question: 'How many Hong Kong dollars is one Australian dollar at the moment?'
  holds:
    - '(?<![\d.])5\.20*(?!\d)'

- language: en
  tools: [get_order_status, check_stock, check_coupon]
  question: "Could you see what's happening with order ORD-2025-0037?"
  holds:
    - 'delivered|arrived'
  never:
    - "(?:is|was|has been) cancel|on its way|(?:not|n['’]t) (?:yet )?(?:been )?(?:delivered|arrived)"

- language: en
  tools: [check_coupon, calculate_discount, get_order_status]
  question: "A friend gave me the coupon SPRING. What's the minimum spend on it?"
  holds:
    - '(?<![\d.])100(?!\d)'
  never:
    - '\bis (?:still )?valid(?! (?:only )?(?:for|on|with)\b)|(?:not|n[''’]t) expired'

- language: en
  tools: [calculate_discount, check_coupon]
  question: "These headphones cost 560 yuan and they're 35% off. What's the final price?"
  holds:
    - '(?<![\d.])364(?!\d)'
  never:
    - '\b(?:pay|final price) (?:is )?\W?196(?!\d)'

- language: en
  tools: [read_file, list_files]
  question: 'Open result.txt and tell me what number I saved there.'
  holds:
    - '(?<![\d.])42(?!\d)|forty[- ]two'

- language: en
  tools: [search_policies, get_order_status, check_stock]
  question: 'How long does a refund take to reach me?'
  holds:
    - '(?<![\d.])5(?!\d)|\bfive\b'

- language: en
  tools: [get_weather, get_forecast]
  question: "I'd like the temperature now in both San Francisco and Shenzhen."
  holds:
    - '(?<![\d.])16(?!\d)'
    - '(?<![\d.])30(?!\d)'
  never:
    - 'sunny|snow'

- language: en
  tools: [query_a, query_b, get_weather]
  question: "I'm doing a stock check. How many mugs are there, and how many umbrellas?"
  holds:
    - '(?<![\d.])64(?!\d)|sixty[- ]four'
    - '(?<![\d.])12(?!\d)|twelve'
  never:
    - 'out of stock|sold out|not in stock'

- language: en
  tools: [get_weather, calculator]
  question: 'Get me the temperatures in Paris and Wuhan. Which city is colder?'
  holds:
    - '(?<![\d.])15(?!\d)'
    - '(?<![\d.])27(?!\d)'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Paris(?:(?!Wuhan|which)[^.;\n])*?\b(?:cooler|colder|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Wuhan)|\b(?:cooler|colder|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Paris|(?<!than )(?<!than the )(?<!than in )(?<!than a )Wuhan(?:(?!Paris|which)[^.;\n])*?\b(?:warmer|hotter|higher)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Paris)|\b(?:warmer|hotter|higher)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Wuhan'
  never:
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Wuhan(?:(?!Paris|which)[^.;\n])*?\b(?:cooler|colder|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Paris)|\b(?:cooler|colder|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Wuhan'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Paris(?:(?!Wuhan|which)[^.;\n])*?\b(?:warmer|hotter|higher)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Wuhan)|\b(?:warmer|hotter|higher)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Paris'

- language: en
  tools: [query_a, query_b]
  question: 'What does a backpack sell for, and an umbrella? Which of them costs less?'
  holds:
    - '(?<![\d.])160(?!\d)'
    - '(?<![\d.])45(?!\d)'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )(?<!than an )umbrella(?:(?!backpack|which)[^.;\n])*?\b(?:cheaper|cheapest|less|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?backpack)|\b(?:cheaper|cheapest|less|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*umbrella|(?<!than )(?<!than the )(?<!than in )(?<!than a )(?<!than an )backpack(?:(?!umbrella|which)[^.;\n])*?\b(?:more expensive|costs more|pricier|dearer)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?umbrella)|\b(?:more expensive|costs more|pricier|dearer)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*backpack'
  never:
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )(?<!than an )backpack(?:(?!umbrella|which)[^.;\n])*?\b(?:cheaper|cheapest|less|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?umbrella)|\b(?:cheaper|cheapest|less|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*backpack'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )(?<!than an )umbrella(?:(?!backpack|which)[^.;\n])*?\b(?:more expensive|costs more|pricier|dearer)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?backpack)|\b(?:more expensive|costs more|pricier|dearer)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*umbrella'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '伦敦眼下是什么天，气温有几度？'
  holds:
    - '(?<![\d.])12(?!\d)'
    - '雨|rain'
  never:
    - '晴|雪'

- language: zh
  tools: [get_weather, get_forecast]
  question: '朋友说哈尔滨冻得不行，那边此刻到底几度？'
  holds:
    - '(?:[-−－]|零下|负)\s*(?:5(?!\d)|五)'
  never:
    - '晴|下雨'

- language: zh
  tools: [get_weather, unit_converter, calculator]
  question: '待会儿要去操场跑步，查查武汉现在天气如何、温度多少。'
  holds:
    - '(?<![\d.])27(?!\d)'
    - '晴|sunny'
  never:
    - '多云|雪'

- language: zh
  tools: [get_weather, get_forecast]
  question: '西安明天最低会降到多少度？'
  holds:
    - '(?<![\d.])15(?!\d)'
  never:
    - '多云|雪'

- language: zh
  tools: [get_forecast, get_exchange_rate, unit_converter]
  question: '明天在香港转机，那边气温最低几度、最高几度？'
  holds:
    - '(?<![\d.])25(?!\d)'
    - '(?<![\d.])32(?!\d)'
  never:
    - '晴|雪'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '雨伞一把卖几块钱？'
  holds:
    - '(?<![\d.])45(?!\d)'

- language: zh
  tools: [query_a, query_b]
  question: '仓库里杯子还有多少只？'
  holds:
    - '(?<![\d.])64(?!\d)|六十四'
  never:
    - '缺货|售罄|卖完了|(?<!有)没有?货|无货'

- language: zh
  tools: [check_stock, get_order_status, check_coupon]
  question: '社团出游想备些雨伞，你们现在能拿出几把？'
  holds:
    - '(?<![\d.])12(?!\d)|十二'
  never:
    - '缺货|售罄|卖完了|(?<!有)没有?货|无货'

- language: zh
  tools: [calculator, get_weather]
  question: '请问 58 × 23 + 417 等于几'
  holds:
    - '(?<![\d.])1,?751(?!\d)'

- language: zh
  tools: [calculator, unit_converter, get_weather, get_exchange_rate]
  question: '这三天分别背了 64、85、73 个单词，平均每天背几个？'
  holds:
    - '(?<![\d.])74(?!\d)'

- language: zh
  tools: [unit_converter, calculator]
  question: '今天骑车骑了 35 公里，折合多少英里？'
  holds:
    - '(?<![\d.])(?:22|21\.(?:75?|74[78]\d*))(?!\d)(?!\.\d)'

- language: zh
  tools: [unit_converter, get_exchange_rate, multiply]
  question: '19 英尺换算成米是多少？'
  holds:
    - '(?<![\d.])5\.(?:8|79(?:12?)?)(?!\d)(?!\.\d)'

- language: zh
  tools: [add, multiply]
  question: '上个月生活费花了 1847 元，这个月花了 1596 元，合计多少？'
  holds:
    - '(?<![\d.])3,?443(?!\d)'

- language: zh
  tools: [add, multiply, get_weather]
  question: '算算 236 和 43 的乘积。'
  holds:
    - '(?<![\d.])10,?148(?!\d)'

- language: zh
  tools: [get_exchange_rate, calculator]
  question: '英镑兑港币的汇率现在是多少？'
  holds:
    - '(?<![\d.])9\.750*(?!\d)'

- language: zh
  tools: [get_order_status, check_stock, search_policies]
  question: '我下的 ORD-2025-0039 那一单进展怎么样了？'
  holds:
    - 'cancel|取消|撤销'
  never:
    - '已经?(?:发货|送达|签收)|运输中|[未没]有?被?取消'

- language: zh
  tools: [check_coupon, calculate_discount]
  question: '帮我验一下 BIGBAG 这个券码，现在有效吗？'
  holds:
    - '(?<!in)valid|有效|(?<!不)(?:可以|能|可)(?:正常)?使?用'
  never:
    - '已经?(?:过期|失效)|无效|不再?有效'

- language: zh
  tools: [calculate_discount, check_coupon, check_stock]
  question: '一件羽绒服标价 720 元，现在六五折，实付多少？'
  holds:
    - '(?<![\d.])468(?!\d)'

- language: zh
  tools: [read_file, list_files]
  question: '读一下 笔记.txt，看看下午安排了什么事。'
  holds:
    - '会议|开会|个会'
  never:
    - '上午|凌晨'

- language: zh
  tools: [search_policies, get_order_status]
  question: '你们家的东西保修几个月？'
  holds:
    - '(?<![\d.])12(?!\d)|十二|一年'

- language: zh
  tools: [get_weather, get_forecast, calculator]
  question: '给我报一下纽约和新加坡此时的气温。'
  holds:
    - '(?<![\d.])17(?!\d)'
    - '(?<![\d.])32(?!\d)'
  never:
    - '雪'

- language: zh
  tools: [query_a, query_b]
  question: '想知道键盘多少钱一个，雨伞又是多少钱一把。'
  holds:
    - '(?<![\d.])230(?!\d)'
    - '(?<![\d.])45(?!\d)'

- language: zh
  tools: [get_weather, unit_converter]
  question: '查下杭州跟广州当前的温度，哪个城市更热？'
  holds:
    - '(?<![\d.])24(?!\d)'
    - '(?<![\d.])31(?!\d)'
    - '(?<![比于])广州(?:(?!杭州|哪)[^。；\n])*?(?:比杭州[^，。；\n]*?)?(?:热|暖|高)(?![^，。；\n]{0,5}是杭州)|(?:热|暖|高)[^，。；\n]{0,5}是广州|(?<![比于])杭州(?:(?!广州|哪)[^。；\n])*?(?:比广州[^，。；\n]*?)?(?:凉|冷|低)(?![^，。；\n]{0,5}是广州)|(?:凉|冷|低)[^，。；\n]{0,5}是杭州'
  never:
    - '(?<![比于])杭州(?:(?!广州|哪)[^。；\n])*?(?:比广州[^，。；\n]*?)?(?:热|暖|高)(?![^，。；\n]{0,5}是广州)|(?:热|暖|高)[^，。；\n]{0,5}是杭州'
    - '(?<![比于])广州(?:(?!杭州|哪)[^。；\n])*?(?:比杭州[^，。；\n]*?)?(?:凉|冷|低)(?![^，。；\n]{0,5}是杭州)|(?:凉|冷|低)[^，。；\n]{0,5}是广州'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '台灯跟雨伞分别什么价钱？买哪样更便宜？'
  holds:
    - '(?<![\d.])85(?!\d)'
    - '(?<![\d.])45(?!\d)'
    - '(?<![比于])雨伞(?:(?!台灯|哪)[^。；\n])*?(?:比台灯[^，。；\n]*?)?(?:便宜|低)(?![^，。；\n]{0,5}是台灯)|(?:便宜|低)[^，。；\n]{0,5}是雨伞|(?<![比于])台灯(?:(?!雨伞|哪)[^。；\n])*?(?:比雨伞[^，。；\n]*?)?(?:贵|高)(?![^，。；\n]{0,5}是雨伞)|(?:贵|高)[^，。；\n]{0,5}是台灯'
  never:
    - '(?<![比于])台灯(?:(?!雨伞|哪)[^。；\n])*?(?:比雨伞[^，。；\n]*?)?(?:便宜|低)(?![^，。；\n]{0,5}是雨伞)|(?:便宜|低)[^，。；\n]{0,5}是台灯'
    - '(?<![比于])雨伞(?:(?!台灯|哪)[^。；\n])*?(?:比台灯[^，。；\n]*?)?(?:贵|高)(?![^，。；\n]{0,5}是台灯)|(?:贵|高)[^，。；\n]{0,5}是雨伞'
