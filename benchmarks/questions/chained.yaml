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
  question: 'How many yen will I get for 340 US dollars?'
  value: 51000

- language: en
  tools: [get_exchange_rate, multiply, get_weather]
  question: 'Convert 275 euros to Chinese yuan.'
  value: 2200

- language: en
  tools: [multiply, get_exchange_rate]
  question: "My textbook was 68 British pounds. What's that in US dollars?"
  value: 85

- language: en
  tools: [read_file, get_exchange_rate, multiply]
  question: "I've saved 1450 US dollars for a term in Sydney. How much is it in Australian dollars?"
  value: 2175

- language: en
  tools: [get_exchange_rate, calculator]
  question: 'What is 85 USD worth in Hong Kong dollars?'
  value: 663

- language: en
  tools: [calculator, get_exchange_rate, get_forecast]
  question: 'If I change 520 pounds sterling into euros, how many do I end up with?'
  value: 585

- language: en
  tools: [calculator, get_exchange_rate]
  question: '46 euros in Korean won, please'
  value: 69000

- language: en
  tools: [get_exchange_rate, get_order_status, calculator]
  question: 'The hostel charges 235 Australian dollars. I need that in yuan.'
  value: 1128

- language: en
  tools: [query_b, multiply]
  question: 'How much would 13 mugs cost?'
  value: 364

- language: en
  tools: [query_b, get_weather, multiply]
  question: "We need 6 keyboards for the lab. What's the total?"
  value: 1380

- language: en
  tools: [calculator, query_b]
  question: 'What do I pay if I buy 4 backpacks?'
  value: 640

- language: en
  tools: [query_b, calculator, unit_converter]
  question: 'Work out the price of 9 lamps for me.'
  value: 765

- language: zh
  tools: [get_exchange_rate, multiply]
  question: '手上有 360 英镑，能换多少人民币？'
  value: 3240

- language: zh
  tools: [get_weather, get_exchange_rate, multiply]
  question: '在日本看中一个 8500 日元的手办，合人民币多少钱？'
  value: 408

- language: zh
  tools: [multiply, get_exchange_rate]
  question: '申请费要交 95 美元，折成人民币是多少？'
  value: 684

- language: zh
  tools: [get_exchange_rate, multiply, search_policies]
  question: '帮我算算 640 元人民币等于多少韩元。'
  value: 120000

- language: zh
  tools: [get_exchange_rate, calculator]
  question: '奖学金发了 5600 元人民币，全换成欧元有多少？'
  value: 700

- language: zh
  tools: [get_exchange_rate, calculator, get_weather]
  question: '430 美元兑成欧元是多少啊？'
  value: 387

- language: zh
  tools: [calculator, get_exchange_rate]
  question: '旅行回来还剩 72 英镑，想换成港币，能拿到多少？'
  value: 702

- language: zh
  tools: [check_coupon, calculator, get_exchange_rate]
  question: '185 澳元相当于多少欧元？'
  value: 111

- language: zh
  tools: [query_b, multiply]
  question: '给室友每人买个背包，一共 3 个，要花多少钱？'
  value: 480

- language: zh
  tools: [multiply, query_b, get_forecast]
  question: '班里要订 37 个杯子当纪念品，总共多少钱？'
  value: 1036

- language: zh
  tools: [query_b, calculator]
  question: '买 14 个键盘得准备多少预算？'
  value: 3220

- language: zh
  tools: [get_weather, query_b, calculator]
  question: '自习室想添 12 盏台灯，算下总价。'
  value: 1020
