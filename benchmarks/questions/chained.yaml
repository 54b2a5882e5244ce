# Held-out questions for the model benchmark: can one result feed the next call?
# Model-labelled: a language model wrote the questions and what is expected of them.
# Not for tuning: do not train on them, or fit prompts or examples to them.
#
# Each question takes two steps: look up an exchange rate or a price, then multiply by it.
#   language  en or zh
#   tools     the shipped tools that the model is offered; half of the sets hold an unrelated one
#   question  what the user asks
#   value     the right product on the sample data

- language: en
  tools: [get_exchange_rate, multiply]
  question: "I'm taking 260 US dollars to Seoul. How many won is that?"
  value: 351000

- language: en
  tools: [get_exchange_rate, multiply, get_weather]
  question: 'Change 315 British pounds into Chinese yuan for me.'
  value: 2835

- language: en
  tools: [multiply, get_exchange_rate]
  question: 'The conference fee is 145 euros. How much is that in Chinese yuan?'
  value: 1160

- language: en
  tools: [read_file, get_exchange_rate, multiply]
  question: 'My summer job in Melbourne paid 1280 Australian dollars. What does that come to in yen?'
  value: 128000

- language: en
  tools: [get_exchange_rate, calculator]
  question: 'How much is 65 USD in British pounds?'
  value: 52

- language: en
  tools: [calculator, get_exchange_rate, get_forecast]
  question: 'Suppose I swap 470 Australian dollars for Hong Kong dollars, what will I receive?'
  value: 2444

- language: en
  tools: [calculator, get_exchange_rate]
  question: '56 British pounds to Japanese yen, thanks'
  value: 10500

- language: en
  tools: [get_exchange_rate, get_order_status, calculator]
  question: 'A rail pass sells for 385 US dollars. Tell me the cost in euros.'
  value: 346.5

- language: en
  tools: [query_b, multiply]
  question: "What's the bill for 17 umbrellas?"
  value: 765

- language: en
  tools: [query_b, get_weather, multiply]
  question: 'Our hiking club is ordering 8 backpacks. How much will that be?'
  value: 1280

- language: en
  tools: [calculator, query_b]
  question: 'If I order 23 mugs, what does it come to?'
  value: 644

- language: en
  tools: [query_b, calculator, unit_converter]
  question: 'Find the total cost of 7 keyboards.'
  value: 1610

- language: zh
  tools: [get_exchange_rate, multiply]
  question: '姑姑给了我 215 欧元，换成人民币有多少？'
  value: 1720

- language: zh
  tools: [get_weather, get_exchange_rate, multiply]
  question: '东京的民宿一晚 6500 日元，算成人民币要多少？'
  value: 312

- language: zh
  tools: [multiply, get_exchange_rate]
  question: '网课标价 135 美元，用港币付得多少？'
  value: 1053

- language: zh
  tools: [get_exchange_rate, multiply, search_policies]
  question: '麻烦把 880 元人民币换算成欧元。'
  value: 110

- language: zh
  tools: [get_exchange_rate, calculator]
  question: '做家教攒了 2400 元人民币，都兑成韩元能有多少？'
  value: 450000

- language: zh
  tools: [get_exchange_rate, calculator, get_weather]
  question: '290 美元可以换到多少澳元呀？'
  value: 435

- language: zh
  tools: [calculator, get_exchange_rate]
  question: '交换结束后卡里还有 96 英镑，打算转成欧元，会是多少？'
  value: 108

- language: zh
  tools: [check_coupon, calculator, get_exchange_rate]
  question: '165 澳元值多少人民币？'
  value: 792

- language: zh
  tools: [query_b, multiply]
  question: '宿舍四个人想各换一盏台灯，4 盏一共得付多少？'
  value: 340

- language: zh
  tools: [multiply, query_b, get_forecast]
  question: '运动会要给志愿者发 26 把雨伞，合计多少钱？'
  value: 1170

- language: zh
  tools: [query_b, calculator]
  question: '订 11 个背包的话总价是多少？'
  value: 1760

- language: zh
  tools: [get_weather, query_b, calculator]
  question: '实验室打算买 19 个杯子，帮我算算要花多少。'
  value: 532
