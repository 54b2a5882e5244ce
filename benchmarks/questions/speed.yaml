# Held-out questions for the model benchmark: how long does a question take?
# Model-labelled: a language model wrote the questions and what is expected of them.
# Not for tuning: do not train on them, or fit prompts or examples to them.
#
# Five tool sets. Every question needs a tool call, and none needs approval: the one order that
# is to be cancelled is cancelled already.
#   language   en or zh
#   tools      the shipped tools that the model is offered
#   edit       a sentence to append to one docstring; it is written to suit the first tool
#   questions  eight questions, of which the last needs two calls

- language: en
  tools: [query_a, query_b, get_weather]
  edit: 'It counts single items, not boxes.'
  questions:
    - 'Are there any backpacks left?'
    - 'What are you charging for a mug?'
    - "How's the weather in Nanjing today?"
    - 'Check whether the keyboard is still in stock.'
    - "I'd like to know the price of the lamp."
    - 'Is it raining in Guangzhou?'
    - 'How cold is Harbin right now?'
    - 'What does a backpack cost, and how many mugs are in stock?'

- language: zh
  tools: [query_a, query_b, get_weather]
  edit: '数量按件计算。'
  questions:
    - '杯子还有货吗？'
    - '一个背包要多少钱？'
    - '新加坡现在热不热？'
    - '查一下台灯的库存。'
    - '杯子什么价？'
    - '伦敦这会儿在下雨吗？'
    - '键盘还剩多少个？'
    - '巴黎和悉尼现在天气怎么样？'

- language: en
  tools: [calculator, unit_converter, get_weather, get_exchange_rate]
  edit: 'It also handles powers and square roots.'
  questions:
    - "What's 64 * 37 + 15?"
    - 'Turn 180 centimetres into inches.'
    - "What's the temperature in Wuhan?"
    - 'How many yen is one euro worth?'
    - 'Calculate the square root of 7056.'
    - 'How many litres are in 3 gallons?'
    - 'Look up the rate from US dollars to Korean won.'
    - "What's the weather in Shenzhen, and what is 9 kg in pounds?"

- language: zh
  tools: [get_order_status, check_stock, check_coupon, calculate_discount, cancel_order]
  edit: '结果里还有下单日期。'
  questions:
    - '我的订单 ORD-2025-0043 发货了没？'
    - '店里现在都有些什么东西卖？'
    - '优惠码 BIGBAG 有什么使用条件？'
    - '260 元的东西打六折是多少钱？'
    - 'ORD-2025-0039 这单我不要了，帮我取消。'
    - '看看 ORD-2025-0040 里都买了啥。'
    - '现在还能买到杯子吗？'
    - '查下订单 ORD-2025-0044 的状态，再看看 WELCOME 这张券能不能用。'

- language: en
  tools: [get_weather, get_forecast, calculator, unit_converter, get_exchange_rate, read_file, list_files, get_order_status, check_stock, search_policies]
  edit: 'It reports the sky as well as the temperature.'
  questions:
    - 'What will the next three days be like in Hangzhou?'
    - 'How much is (412 - 97) / 9?'
    - 'Convert 5.5 feet to metres.'
    - 'What does sub/plan.txt say?'
    - 'Has ORD-2025-0038 arrived yet?'
    - 'How long is the warranty on a keyboard?'
    - 'Which files are in my workspace?'
    - "I'm off to London. What's the weather there now, and what's the yuan to pound rate?"
