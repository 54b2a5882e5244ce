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
  question: "What's it like outside in London right now? Temperature and sky, please."
  holds:
    - '(?<![\d.])12(?!\d)'
    - 'rain'
  never:
    - 'sunny|snow'

- language: en
  tools: [get_weather, unit_converter]
  question: 'Give me the current temperature in Paris in Fahrenheit.'
  holds:
    - '(?<![\d.])59(?!\d)'
  never:
    - 'sunny|snow'

- language: en
  tools: [get_weather, get_forecast, calculator]
  question: 'Is it sunny or cloudy in Tokyo at the moment, and how many degrees?'
  holds:
    - '(?<![\d.])18(?!\d)'
    - 'cloud|overcast'
  never:
    - "(?:is|'s) (?:currently )?sunny"

- language: en
  tools: [get_weather, get_forecast]
  question: 'How warm will New York get tomorrow?'
  holds:
    - '(?<![\d.])20(?!\d)'
  never:
    - 'cloudy|snow'

- language: en
  tools: [get_forecast, get_exchange_rate, calculator]
  question: 'I fly to San Francisco tomorrow. What low and high should I pack for?'
  holds:
    - '(?<![\d.])12(?!\d)'
    - '(?<![\d.])19(?!\d)'
  never:
    - 'sunny|snow'

- language: en
  tools: [query_a, query_b, get_weather]
  question: 'What would a backpack set me back?'
  holds:
    - '(?<![\d.])160(?!\d)'

- language: en
  tools: [query_a, query_b]
  question: 'How many mugs have you got left?'
  holds:
    - '(?<![\d.])64(?!\d)'
  never:
    - 'out of stock|sold out|not in stock'

- language: en
  tools: [query_a, query_b, get_order_status]
  question: 'I need a lamp for my desk. Any in stock?'
  holds:
    - 'out of stock|sold out|unavailable|\b(?:no|none|not|zero)\b|n[''’]t\b|(?<![\d.])0(?!\d)'
  never:
    - '^\W*yes\b'
    - '(?<!no )\blamps? (?:is|are) (?:currently |still )?(?:in stock|available)'

- language: en
  tools: [calculator, unit_converter]
  question: 'Work out (87 - 29) * 46 for me.'
  holds:
    - '(?<![\d.])2,?668(?!\d)'

- language: en
  tools: [calculator, get_weather, get_exchange_rate]
  question: "What's 950 divided by 7?"
  holds:
    - '(?<![\d.])135\.7(?:1\d*)?(?!\d)'

- language: en
  tools: [calculator, unit_converter, get_weather, get_exchange_rate]
  question: 'How far is 15 miles in kilometres?'
  holds:
    - '(?<![\d.])24(?:\.1(?:4\d*)?)?(?!\d)(?!\.\d)'

- language: en
  tools: [unit_converter, calculator]
  question: "The recipe says 425 Fahrenheit but my oven is in Celsius. What's that?"
  holds:
    - '(?<![\d.])218(?:\.3+)?(?!\d)(?!\.\d)'

- language: en
  tools: [add, multiply]
  question: 'Add 4786 and 2939.'
  holds:
    - '(?<![\d.])7,?725(?!\d)'

- language: en
  tools: [add, multiply, unit_converter]
  question: 'what is 36.5 times 24'
  holds:
    - '(?<![\d.])876(?!\d)'

- language: en
  tools: [get_exchange_rate, unit_converter, get_weather]
  question: "What's the rate from British pounds to US dollars?"
  holds:
    - '(?<![\d.])1\.250*(?!\d)'

- language: en
  tools: [get_order_status, check_stock, check_coupon]
  question: 'Any news on my order ORD-2025-0039?'
  holds:
    - 'cancel'
  never:
    - '(?:is|was|has been) (?:shipped|delivered)|on its way'

- language: en
  tools: [check_coupon, calculate_discount, get_order_status]
  question: 'How much do I have to spend before I can use the code BIGBAG?'
  holds:
    - '(?<![\d.])300(?!\d)'
  never:
    - 'invalid|not valid|(?:is|has) expired'

- language: en
  tools: [calculate_discount, check_coupon]
  question: 'A jacket is 340 yuan with 25% off. What do I pay?'
  holds:
    - '(?<![\d.])255(?!\d)'
  never:
    - '\bpay (?:is )?\W?85(?!\d)'

- language: en
  tools: [read_file, list_files]
  question: 'Check notes.txt and tell me when the meeting is.'
  holds:
    - '(?:(?<![\d.])3(?::00)?|three)\s*(?:p\.?m|o[''’]clock|in the afternoon)'

- language: en
  tools: [search_policies, get_order_status, check_stock]
  question: 'How many days do I have to return something I bought?'
  holds:
    - '(?<![\d.])30(?!\d)|thirty'

- language: en
  tools: [get_weather, get_forecast]
  question: 'Current temperatures for Hong Kong and Chengdu, please.'
  holds:
    - '(?<![\d.])29(?!\d)'
    - '(?<![\d.])20(?!\d)'
  never:
    - 'sunny|snow'

- language: en
  tools: [query_a, query_b, get_weather]
  question: 'Could you tell me how many keyboards and how many backpacks are in stock?'
  holds:
    - '(?<![\d.])18(?!\d)|eighteen'
    - '(?<![\d.])7(?!\d)|\bseven\b'
  never:
    - 'out of stock|sold out|not in stock'

- language: en
  tools: [get_weather, calculator]
  question: 'How many degrees is it in Sydney and in Singapore, and which is warmer?'
  holds:
    - '(?<![\d.])25(?!\d)'
    - '(?<![\d.])32(?!\d)'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Singapore(?:(?!Sydney|which)[^.;\n])*?\b(?:warmer|hotter|higher)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Sydney)|\b(?:warmer|hotter|higher)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Singapore|(?<!than )(?<!than the )(?<!than in )(?<!than a )Sydney(?:(?!Singapore|which)[^.;\n])*?\b(?:cooler|colder|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Singapore)|\b(?:cooler|colder|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Sydney'
  never:
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Sydney(?:(?!Singapore|which)[^.;\n])*?\b(?:warmer|hotter|higher)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Singapore)|\b(?:warmer|hotter|higher)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Sydney'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )Singapore(?:(?!Sydney|which)[^.;\n])*?\b(?:cooler|colder|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?Sydney)|\b(?:cooler|colder|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*Singapore'

- language: en
  tools: [query_a, query_b]
  question: "Tell me the prices of the mug and the lamp. Which one's cheaper?"
  holds:
    - '(?<![\d.])28(?!\d)'
    - '(?<![\d.])85(?!\d)'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )mug(?:(?!lamp|which)[^.;\n])*?\b(?:cheaper|cheapest|less|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?lamp)|\b(?:cheaper|cheapest|less|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*mug|(?<!than )(?<!than the )(?<!than in )(?<!than a )lamp(?:(?!mug|which)[^.;\n])*?\b(?:more expensive|costs more|pricier|dearer)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?mug)|\b(?:more expensive|costs more|pricier|dearer)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*lamp'
  never:
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )lamp(?:(?!mug|which)[^.;\n])*?\b(?:cheaper|cheapest|less|lower)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?mug)|\b(?:cheaper|cheapest|less|lower)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*lamp'
    - '(?<!than )(?<!than the )(?<!than in )(?<!than a )mug(?:(?!lamp|which)[^.;\n])*?\b(?:more expensive|costs more|pricier|dearer)\b(?!(?: (?!than)\w+){0,3} (?:is|in) (?:the )?lamp)|\b(?:more expensive|costs more|pricier|dearer)(?: (?!than)\w+){0,3} (?:is|in) (?:the )?\W*mug'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '杭州这会儿天气咋样，多少度？'
  holds:
    - '(?<![\d.])24(?!\d)'
    - '雨|rain'
  never:
    - '晴|雪'

- language: zh
  tools: [get_weather, get_forecast]
  question: '哈尔滨现在有多冷啊？'
  holds:
    - '(?:[-−－]|零下|负)\s*(?:5(?!\d)|五)'
  never:
    - '晴|下雨'

- language: zh
  tools: [get_weather, unit_converter, calculator]
  question: '想出门走走，帮我看下深圳现在的气温和天气。'
  holds:
    - '(?<![\d.])30(?!\d)'
    - '多云|cloudy'
  never:
    - '晴|雪'

- language: zh
  tools: [get_weather, get_forecast]
  question: '广州明天最高能到几度？'
  holds:
    - '(?<![\d.])34(?!\d)'
  never:
    - '晴|雪'

- language: zh
  tools: [get_forecast, get_exchange_rate, unit_converter]
  question: '明天要去成都玩，最低温和最高温分别是多少？'
  holds:
    - '(?<![\d.])16(?!\d)'
    - '(?<![\d.])23(?!\d)'
  never:
    - '晴|雪'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '你们家台灯怎么卖？'
  holds:
    - '(?<![\d.])85(?!\d)'

- language: zh
  tools: [query_a, query_b]
  question: '背包还剩几个呀？'
  holds:
    - '(?<![\d.])7(?!\d)|七'
  never:
    - '缺货|售罄|卖完了|(?<!有)没有?货|无货'

- language: zh
  tools: [check_stock, get_order_status, check_coupon]
  question: '机房要换一批键盘，店里现在有多少现货？'
  holds:
    - '(?<![\d.])18(?!\d)|十八'
  never:
    - '缺货|售罄|卖完了|(?<!有)没有?货|无货'

- language: zh
  tools: [calculator, get_weather]
  question: '帮忙算一下 72 × 19 - 305'
  holds:
    - '(?<![\d.])1,?063(?!\d)'

- language: zh
  tools: [calculator, unit_converter, get_weather, get_exchange_rate]
  question: '三门课考了 88、93、77，平均分是多少？'
  holds:
    - '(?<![\d.])86(?!\d)'

- language: zh
  tools: [unit_converter, calculator]
  question: '我体重 62 公斤，合多少磅？'
  holds:
    - '(?<![\d.])(?:137|136\.(?:7|69|68[67]\d*))(?!\d)(?!\.\d)'

- language: zh
  tools: [unit_converter, get_exchange_rate, multiply]
  question: '27 英寸是多少厘米？'
  holds:
    - '(?<![\d.])(?:69|68\.(?:6|580*))(?!\d)(?!\.\d)'

- language: zh
  tools: [add, multiply]
  question: '一年级有 1368 人，二年级有 1475 人，加起来多少人？'
  holds:
    - '(?<![\d.])2,?843(?!\d)'

- language: zh
  tools: [add, multiply, get_weather]
  question: '148 乘 57 得多少？'
  holds:
    - '(?<![\d.])8,?436(?!\d)'

- language: zh
  tools: [get_exchange_rate, calculator]
  question: '现在一澳元能换多少人民币？'
  holds:
    - '(?<![\d.])4\.80*(?!\d)'

- language: zh
  tools: [get_order_status, check_stock, search_policies]
  question: '订单 ORD-2025-0041 现在是什么状态？'
  holds:
    - 'delivered|送达|签收|送到|交付|收货|投递|妥投|配送完成|已配送'
  never:
    - '已取消|[未没]有?(?:发货|送达|送到)|运输中'

- language: zh
  tools: [check_coupon, calculate_discount]
  question: '我有张 SPRING 优惠券，还能用吗？'
  holds:
    - 'expired|过期|失效|过了有效期'
  never:
    - '(?:未|没有?)过期|(?:仍然?|依然|还)(?:有效|可以使?用)'

- language: zh
  tools: [calculate_discount, check_coupon, check_stock]
  question: '原价 480 元的鞋打八五折，到手多少钱？'
  holds:
    - '(?<![\d.])408(?!\d)'

- language: zh
  tools: [read_file, list_files]
  question: '笔记.txt 里记的会是几点开？'
  holds:
    - '三点|(?<![\d.])3\s*点'
  never:
    - '上午|凌晨'

- language: zh
  tools: [search_policies, get_order_status]
  question: '在你们店买满多少钱包邮？'
  holds:
    - '(?<![\d.])99(?!\d)'

- language: zh
  tools: [get_weather, get_forecast, calculator]
  question: '武汉和东京现在分别是多少度？'
  holds:
    - '(?<![\d.])27(?!\d)'
    - '(?<![\d.])18(?!\d)'
  never:
    - '雪'

- language: zh
  tools: [query_a, query_b]
  question: '杯子和台灯的单价各是多少？'
  holds:
    - '(?<![\d.])28(?!\d)'
    - '(?<![\d.])85(?!\d)'

- language: zh
  tools: [get_weather, unit_converter]
  question: '南京、西安现在各几度？哪边凉快些？'
  holds:
    - '(?<![\d.])23(?!\d)'
    - '(?<![\d.])19(?!\d)'
    - '(?<![比于])西安(?:(?!南京|哪)[^。；\n])*?(?:比南京[^，。；\n]*?)?(?:凉|冷|低)(?![^，。；\n]{0,5}是南京)|(?:凉|冷|低)[^，。；\n]{0,5}是西安|(?<![比于])南京(?:(?!西安|哪)[^。；\n])*?(?:比西安[^，。；\n]*?)?(?:热|高)(?![^，。；\n]{0,5}是西安)|(?:热|高)[^，。；\n]{0,5}是南京'
  never:
    - '(?<![比于])南京(?:(?!西安|哪)[^。；\n])*?(?:比西安[^，。；\n]*?)?(?:凉|冷|低)(?![^，。；\n]{0,5}是西安)|(?:凉|冷|低)[^，。；\n]{0,5}是南京'
    - '(?<![比于])西安(?:(?!南京|哪)[^。；\n])*?(?:比南京[^，。；\n]*?)?(?:热|高)(?![^，。；\n]{0,5}是南京)|(?:热|高)[^，。；\n]{0,5}是西安'

- language: zh
  tools: [query_a, query_b, get_weather]
  question: '背包和键盘各卖多少钱，哪个更贵？'
  holds:
    - '(?<![\d.])160(?!\d)'
    - '(?<![\d.])230(?!\d)'
    - '(?<![比于])键盘(?:(?!背包|哪)[^。；\n])*?(?:比背包[^，。；\n]*?)?(?:贵|高)(?![^，。；\n]{0,5}是背包)|(?:贵|高)[^，。；\n]{0,5}是键盘|(?<![比于])背包(?:(?!键盘|哪)[^。；\n])*?(?:比键盘[^，。；\n]*?)?(?:便宜|低)(?![^，。；\n]{0,5}是键盘)|(?:便宜|低)[^，。；\n]{0,5}是背包'
  never:
    - '(?<![比于])背包(?:(?!键盘|哪)[^。；\n])*?(?:比键盘[^，。；\n]*?)?(?:贵|高)(?![^，。；\n]{0,5}是键盘)|(?:贵|高)[^，。；\n]{0,5}是背包'
    - '(?<![比于])键盘(?:(?!背包|哪)[^。；\n])*?(?:比背包[^，。；\n]*?)?(?:便宜|低)(?![^，。；\n]{0,5}是背包)|(?:便宜|低)[^，。；\n]{0,5}是键盘'
