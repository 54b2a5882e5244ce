# Model-written and model-labelled. Every figure is made up.
# Practice in Chinese: currencies, numerals, names in context, days, English results, similar tools.

# Currency names as ISO codes, in the right direction.
- topic: 给家里汇钱
  tools:
    remit_quote:
      description: "试算汇款的到账金额。"
      parameters:
        amount: {type: number, description: "汇出金额"}
        send: {type: string, description: "汇出币种，ISO 代码"}
        receive: {type: string, description: "到账币种，ISO 代码"}
    remit_time:
      description: "查汇款要几天到账。"
      parameters:
        send: {type: string, description: "汇出币种，ISO 代码"}
        receive: {type: string, description: "到账币种，ISO 代码"}
  dialogues:
    - |
      user: 给女儿汇8000元，她能收到多少澳元？
      call: remit_quote(amount=8000, send="CNY", receive="AUD")
    - |
      user: 我哥寄回来 600 刀，到手是多少人民币
      call: remit_quote(amount=600, send="USD", receive="CNY")
    - |
      user: 对方收泰铢，我这边出450新加坡元，能到多少
      call: remit_quote(amount=450, send="SGD", receive="THB")
    - |
      user: 日元汇过去变韩元，得等几天啊
      call: remit_time(send="JPY", receive="KRW")
    - |
      user: 三千港币打给姑妈，她那边是多少加元？
      call: remit_quote(amount=3000, send="HKD", receive="CAD")
    - |
      user: 房东要收瑞士法郎，我用欧元汇，多久能到？
      call: remit_time(send="EUR", receive="CHF")
    - |
      user: 汇英镑，金额 720，看看到账多少港元
      call: remit_quote(amount=720, send="GBP", receive="HKD")
    - |
      user: 能到账多少美金？我打算汇90万韩元
      call: remit_quote(amount=900000, send="KRW", receive="USD")
    - |
      user: 汇加元、收欧元，到得快不快
      call: remit_time(send="CAD", receive="EUR")
- topic: 多币种钱包
  tools:
    wallet_swap:
      description: "在钱包里兑换货币。"
      parameters:
        sell: {type: string, description: "卖出的货币代码，如 USD"}
        buy: {type: string, description: "买入的货币代码"}
        sell_amount: {type: number, description: "卖出多少"}
    swap_history:
      description: "查以前的兑换记录。"
      parameters:
        sell: {type: string, description: "卖出的货币代码"}
        buy: {type: string, description: "买入的货币代码"}
  dialogues:
    - |
      user: 剩的2600泰铢都换成新加坡元吧
      call: wallet_swap(sell="THB", buy="SGD", sell_amount=2600)
    - |
      user: 我要买英镑，用 300 瑞士法郎
      call: wallet_swap(sell="CHF", buy="GBP", sell_amount=300)
    - |
      user: 我之前拿澳元换过日元吗？
      call: swap_history(sell="AUD", buy="JPY")
    - |
      user: 两百美金换韩元，现在就换
      call: wallet_swap(sell="USD", buy="KRW", sell_amount=200)
    - |
      user: 泰铢不够花了，拿1500元人民币换一些
      call: wallet_swap(sell="CNY", buy="THB", sell_amount=1500)
    - |
      user: 港币转日元，转 4200
      call: wallet_swap(sell="HKD", buy="JPY", sell_amount=4200)
    - |
      user: 上回用欧元买英镑是哪天
      call: swap_history(sell="EUR", buy="GBP")
    - |
      user: 请卖出 85 加元，买入澳元。
      call: wallet_swap(sell="CAD", buy="AUD", sell_amount=85)
    - |
      user: 我那些瑞士法郎，哪几笔是用新加坡元换的？
      call: swap_history(sell="SGD", buy="CHF")
- topic: 机场换钞
  tools:
    cash_value:
      description: "把一笔现钞折成另一种货币。"
      parameters:
        cash: {type: number, description: "金额"}
        have: {type: string, description: "手里的货币，三字母代码"}
        want: {type: string, description: "想要的货币，三字母代码"}
    find_counter:
      description: "查哪个柜台办这种兑换。"
      parameters:
        have: {type: string, description: "手里的货币，三字母代码"}
        want: {type: string, description: "想要的货币，三字母代码"}
  dialogues:
    - |
      user: 兜里还有五万韩元，值多少港币
      call: cash_value(cash=50000, have="KRW", want="HKD")
    - |
      user: 想要点加元，身上只有日元，去哪儿换？
      call: find_counter(have="JPY", want="CAD")
    - |
      user: 多少欧元才抵得上我这 140 英镑？
      call: cash_value(cash=140, have="GBP", want="EUR")
    - |
      user: 3800泰铢合人民币多少
      call: cash_value(cash=3800, have="THB", want="CNY")
    - |
      user: 一张 50 的瑞士法郎能换几刀？
      call: cash_value(cash=50, have="CHF", want="USD")
    - |
      user: 澳元换新加坡元在几号窗口
      call: find_counter(have="AUD", want="SGD")
    - |
      user: 能拿到多少韩元啊，我带了两千元
      call: cash_value(cash=2000, have="CNY", want="KRW")
    - |
      user: 请问 260 美元可以兑多少瑞士法郎？
      call: cash_value(cash=260, have="USD", want="CHF")
    - |
      user: 哪里能用港元买澳元
      call: find_counter(have="HKD", want="AUD")
- topic: 酒店账单
  general: true
  tools:
    fx_rate:
      description: "查两种货币的汇率。"
      parameters:
        base: {type: string, description: "原币种，ISO 代码"}
        quote: {type: string, description: "目标币种，ISO 代码"}
    multiply:
      description: "两数相乘。"
      parameters:
        a: {type: number, description: "乘数"}
        b: {type: number, description: "另一个乘数"}
  dialogues:
    - |
      user: 房费4500泰铢，合多少港币？
      call: fx_rate(base="THB", quote="HKD")
      result: 1 THB = 0.22 HKD
      call: multiply(a=4500, b=0.22)
      result: 990
      answer: 4500 泰铢合 990 港币。
    - |
      user: 民宿一晚 18000 日元是多少人民币
      call: fx_rate(base="JPY", quote="CNY")
      result: 1 JPY = 0.048 CNY
      call: multiply(a=18000, b=0.048)
      result: 864.0
      answer: 18000 日元是 864 人民币。
    - |
      user: 按欧元算是多少？账单写着320瑞士法郎
      call: fx_rate(base="CHF", quote="EUR")
      result: 1 CHF = 1.05 EUR
      call: multiply(a=320, b=1.05)
      result: 336
      answer: 320 瑞士法郎是 336 欧元。
    - |
      user: 押金七万韩元，折成日元呢
      call: fx_rate(base="KRW", quote="JPY")
      result: 1 KRW = 0.11 JPY
      call: multiply(a=70000, b=0.11)
      result: 7700
      answer: 70000 韩元折合 7700 日元。
    - |
      user: 早餐收了我 25 欧元，等于几美金？
      call: fx_rate(base="EUR", quote="USD")
      result: 1 EUR = 1.08 USD
      call: multiply(a=25, b=1.08)
      result: 27
      answer: 25 欧元等于 27 美金。
    - |
      user: 新加坡元兑澳元现在什么价
      call: fx_rate(base="SGD", quote="AUD")
      result: 1 SGD = 1.15 AUD
      answer: 1 新加坡元兑 1.15 澳元。
    - |
      user: 一加元是多少英镑？
      call: fx_rate(base="CAD", quote="GBP")
      result: 1 CAD = 0.57 GBP
      answer: 1 加元是 0.57 英镑。
    - |
      user: 我用泰铢结账，190 澳元的房间得付多少
      call: fx_rate(base="AUD", quote="THB")
    - |
      user: 加床费35英镑，换算成新加坡元
      call: fx_rate(base="GBP", quote="SGD")
- topic: 留学学费
  general: true
  tools:
    bank_rate:
      description: "查银行的外汇牌价。"
      parameters:
        from_code: {type: string, description: "原货币代码，如 EUR"}
        to_code: {type: string, description: "目标货币代码"}
    work_out:
      description: "计算算式。"
      parameters:
        expr: {type: string, description: "算式"}
  dialogues:
    - |
      user: 一学期 9000 英镑，要多少元？
      call: bank_rate(from_code="GBP", to_code="CNY")
      result: 1 GBP = 9.1 CNY
      call: work_out(expr="9000 * 9.1")
      result: 81900
      answer: 9000 英镑是 81900 元。
    - |
      user: 得准备多少港元才够交1400澳元的宿舍费
      call: bank_rate(from_code="AUD", to_code="HKD")
      result: 1 AUD = 5.1 HKD
      call: work_out(expr="1400 * 5.1")
      result: 1400 * 5.1 = 7140
      answer: 1400 澳元是 7140 港元。
    - |
      user: 申请费150加元，那是多少美元呀
      call: bank_rate(from_code="CAD", to_code="USD")
      result: 1 CAD = 0.72 USD (indicative)
      call: work_out(expr="150 * 0.72")
      result: 108.0
      answer: 150 加元是 108 美元。
    - |
      user: 奖学金发了两千刀，相当于多少新加坡元？
      call: bank_rate(from_code="USD", to_code="SGD")
      result: 1 USD = 1.34 SGD
      call: work_out(expr="2000 * 1.34")
      result: 2680
      answer: 2000 美元相当于 2680 新加坡元。
    - |
      user: 一瑞士法郎能换几加元
      call: bank_rate(from_code="CHF", to_code="CAD")
      result: 1 CHF = 1.56 CAD
      answer: 1 瑞士法郎能换 1.56 加元。
    - |
      user: 教材花了 96 新加坡元，说成韩元是多少
      call: bank_rate(from_code="SGD", to_code="KRW")
    - |
      user: 查下欧元对日元的汇率
      call: bank_rate(from_code="EUR", to_code="JPY")
      result: 1 EUR = 162.5 JPY
      answer: 1 欧元兑 162.5 日元。
    - |
      user: 要多少英镑？夏校报价是港币26000
      call: bank_rate(from_code="HKD", to_code="GBP")
    - |
      user: 家里给的三万人民币能顶多少瑞士法郎？
      call: bank_rate(from_code="CNY", to_code="CHF")
- topic: 海淘
  general: true
  tools:
    currency_ratio:
      description: "返回 1 单位货币值多少另一种货币。"
      parameters:
        src: {type: string, description: "源货币，ISO 4217"}
        dst: {type: string, description: "目标货币，ISO 4217"}
    times:
      description: "求两个数的积。"
      parameters:
        x: {type: number, description: "第一个数"}
        y: {type: number, description: "第二个数"}
  dialogues:
    - |
      user: 这手办标价12000日元，多少美金
      call: currency_ratio(src="JPY", dst="USD")
      result: 1 JPY = 0.0067 USD
      call: times(x=12000, y=0.0067)
      result: 80.4
      answer: 12000 日元是 80.4 美金。
    - |
      user: 45000 韩元的面霜合人民币多少钱？
      call: currency_ratio(src="KRW", dst="CNY")
      result: 1 KRW = 0.0052 CNY
      call: times(x=45000, y=0.0052)
      result: 234
      answer: 45000 韩元合人民币 234 元。
    - |
      user: 我的卡扣澳元，买 60 欧元的鞋会扣多少？
      call: currency_ratio(src="EUR", dst="AUD")
      result: 1 EUR = 1.65 AUD
      call: times(x=60, y=1.65)
      result: 99.0
      answer: 60 欧元是 99 澳元。
    - |
      user: 运费18刀，换成加元
      call: currency_ratio(src="USD", dst="CAD")
      result: 1 USD = 1.38 CAD
      call: times(x=18, y=1.38)
      result: 24.84
      answer: 18 美元是 24.84 加元。
    - |
      user: 八百泰铢的枕头，用日元买要多少
      call: currency_ratio(src="THB", dst="JPY")
      result: 1 THB = 4.2 JPY (mid-market)
      call: times(x=800, y=4.2)
      result: 3360
      answer: 800 泰铢是 3360 日元。
    - |
      user: 现在一加元合几块人民币
      call: currency_ratio(src="CAD", dst="CNY")
      result: 1 CAD = 5.2 CNY
      answer: 1 加元合 5.2 元人民币。
    - |
      user: 红茶礼盒卖 28 英镑，泰铢价是多少？
      call: currency_ratio(src="GBP", dst="THB")
    - |
      user: 退款退的是澳元，一共74，值多少欧元
      call: currency_ratio(src="AUD", dst="EUR")
    - |
      user: 给我个新加坡元的价，这表要980瑞士法郎
      call: currency_ratio(src="CHF", dst="SGD")
- topic: 海外稿费
  general: true
  tools:
    spot_rate:
      description: "查询即时汇率。"
      parameters:
        held: {type: string, description: "现有货币的代码"}
        wanted: {type: string, description: "要换成的货币代码"}
    arithmetic:
      description: "做加减乘除。"
      parameters:
        formula: {type: string, description: "式子，如 3 * 7"}
  dialogues:
    - |
      user: 稿费到了，2400港币，能换多少泰铢？
      call: spot_rate(held="HKD", wanted="THB")
      result: 1 HKD = 4.6 THB
      call: arithmetic(formula="2400 * 4.6")
      result: 11040
      answer: 2400 港币能换 11040 泰铢。
    - |
      user: 客户只认欧元，我的报价五千元该写多少
      call: spot_rate(held="CNY", wanted="EUR")
      result: 1 CNY = 0.128 EUR
      call: arithmetic(formula="5000 * 0.128")
      result: 5000 * 0.128 = 640
      answer: 5000 元是 640 欧元。
    - |
      user: 350 新加坡元的翻译费折港元多少
      call: spot_rate(held="SGD", wanted="HKD")
      result: 1 SGD = 5.9 HKD
      call: arithmetic(formula="350 * 5.9")
      result: 2065
      answer: 350 新加坡元折合 2065 港元。
    - |
      user: 算算是多少英镑：版税 860 美元
      call: spot_rate(held="USD", wanted="GBP")
      result: 1 USD = 0.79 GBP
      call: arithmetic(formula="860 * 0.79")
      result: 679.4
      answer: 860 美元是 679.4 英镑。
    - |
      user: 一幅插画六万日元，有多少瑞士法郎？
      call: spot_rate(held="JPY", wanted="CHF")
    - |
      user: 尾款 30 万韩元，我想存成加元，有多少
      call: spot_rate(held="KRW", wanted="CAD")
    - |
      user: 多少韩元等于一泰铢？
      call: spot_rate(held="THB", wanted="KRW")
      result: 1 THB = 38.5 KRW
      answer: 1 泰铢等于 38.5 韩元。
    - |
      user: 杂志社给了一百二十欧元，合多少元
      call: spot_rate(held="EUR", wanted="CNY")
    - |
      user: 定金是275加元，兑成日元有多少？
      call: spot_rate(held="CAD", wanted="JPY")

# Chinese numerals and discounts as arguments.
- topic: 店铺改价
  tools:
    sale_price:
      description: "算商品打折后的价格。"
      parameters:
        price: {type: number, description: "原价"}
        factor: {type: number, description: "实付比例，0 到 1"}
    issue_voucher:
      description: "发放代金券。"
      parameters:
        value: {type: number, description: "面额，元"}
        copies: {type: integer, description: "张数"}
  dialogues:
    - |
      user: 三百五的外套打八五折是多少？
      call: sale_price(price=350, factor=0.85)
    - |
      user: 会员九五折，原价两千，要付多少
      call: sale_price(price=2000, factor=0.95)
    - |
      user: 一万二的沙发，六八折拿下得多少钱
      call: sale_price(price=12000, factor=0.68)
    - |
      user: 清仓打对折，这条一百八的裙子卖多少？
      call: sale_price(price=180, factor=0.5)
    - |
      user: 七五折以后呢，吊牌价四百零八
      call: sale_price(price=408, factor=0.75)
    - |
      user: 发两百五十张十五块的券
      call: issue_voucher(value=15, copies=250)
    - |
      user: 代金券面额一百二，来一千五百张
      call: issue_voucher(value=120, copies=1500)
- topic: 随手算账
  general: true
  tools:
    reckon:
      description: "求一个算式的值。"
      parameters:
        expression: {type: string, description: "用阿拉伯数字写的算式"}
    note_spending:
      description: "记一笔支出。"
      parameters:
        yuan: {type: number, description: "金额"}
  dialogues:
    - |
      user: 三次考了82、91、76，平均几分？
      call: reckon(expression="(82 + 91 + 76) / 3")
    - |
      user: 房租两千三，水电一百六，网费八十，一共多少
      call: reckon(expression="2300 + 160 + 80")
    - |
      user: 一万二和九千五的平均数
      call: reckon(expression="(12000 + 9500) / 2")
    - |
      user: 六百四打九五折还剩多少啊
      call: reckon(expression="640 * 0.95")
    - |
      user: 三千七的一半是多少？
      call: reckon(expression="3700 / 2")
    - |
      user: 八五折买两件，每件原价二百六，总共多少
      call: reckon(expression="260 * 2 * 0.85")
    - |
      user: 刚花了一千零五十，记上
      call: note_spending(yuan=1050)
    - |
      user: 记个账，十二块五
      call: note_spending(yuan=12.5)
- topic: 粮油批发
  general: true
  tools:
    weigh_out:
      description: "按重量给粮食下单。"
      parameters:
        grain: {type: string, description: "品名"}
        jin: {type: number, description: "斤数"}
    bill_total:
      description: "计算算式，如合计、均价、折后价。"
      parameters:
        sum_text: {type: string, description: "算式"}
  dialogues:
    - |
      user: 绿豆来半斤
      call: weigh_out(grain="绿豆", jin=0.5)
    - |
      user: 给我称两斤半小米
      call: weigh_out(grain="小米", jin=2.5)
    - |
      user: 食堂订大米，要一千八百斤
      call: weigh_out(grain="大米", jin=1800)
    - |
      user: 货款两万四，老板给七五折，实付多少？
      call: bill_total(sum_text="24000 * 0.75")
    - |
      user: 四天分别卖了 310、280、455、395 斤，日均多少
      call: bill_total(sum_text="(310 + 280 + 455 + 395) / 4")
    - |
      user: 把三百五、两千、七十八加起来
      call: bill_total(sum_text="350 + 2000 + 78")
    - |
      user: 按六八折算，一千五的货是多少钱？
      call: bill_total(sum_text="1500 * 0.68")

# The real item or place, without its context or measure word.
- topic: 家居店
  general: true
  tools:
    unit_price:
      description: "查商品的单价。"
      parameters:
        product: {type: string, description: "商品名"}
    multiply:
      description: "算两个数的乘积。"
      parameters:
        a: {type: number, description: "一个数"}
        b: {type: number, description: "另一个数"}
  dialogues:
    - |
      user: 给孩子书房添三盏台灯，要多少钱？
      call: unit_price(product="台灯")
      result: 台灯：79 元
      call: multiply(a=79, b=3)
      result: 237
      answer: 3 盏台灯共 237 元。
    - |
      user: 餐桌有了，还差六把折叠椅，一共多少
      call: unit_price(product="折叠椅")
      result: 45 CNY each
      call: multiply(a=45, b=6)
    - |
      user: 宿舍太热，两台落地扇得花多少
      call: unit_price(product="落地扇")
      result: price: 168 CNY, stock: 31
      call: multiply(a=168, b=2)
    - |
      user: 地毯买 4 块铺在琴房，总价多少？
      call: unit_price(product="地毯")
      result: 每块 112.5 元
      call: multiply(a=112.5, b=4)
    - |
      user: 奶奶起夜看不清，一盏壁灯多少钱
      call: unit_price(product="壁灯")
      result: 壁灯：56 元
      answer: 一盏壁灯 56 元。
    - |
      user: 放在鞋柜旁边的那面穿衣镜怎么卖？
      call: unit_price(product="穿衣镜")
    - |
      user: 同事搬家，想送把水壶，啥价
      call: unit_price(product="水壶")
- topic: 单位采购
  general: true
  tools:
    supply_cost:
      description: "查物资每件的价格。"
      parameters:
        goods: {type: string, description: "物资名称"}
    supply_left:
      description: "查物资的库存。"
      parameters:
        goods: {type: string, description: "物资名称"}
    calc:
      description: "计算算式。"
      parameters:
        text: {type: string, description: "算式"}
  dialogues:
    - |
      user: 运动会要十二箱矿泉水，预算得多少？
      call: supply_cost(goods="矿泉水")
      result: 28 元/箱
      call: calc(text="28 * 12")
      result: 336
      answer: 12 箱矿泉水共 336 元。
    - |
      user: 财务部新人配5台显示器要花多少
      call: supply_cost(goods="显示器")
      result: 显示器: 899 CNY
      call: calc(text="899 * 5")
    - |
      user: 前台备二十把雨伞给访客用，多少钱
      call: supply_cost(goods="雨伞")
      result: unit price 19.5 CNY
      call: calc(text="19.5 * 20")
    - |
      user: 三楼打印机没墨了，库里还有几个墨盒？
      call: supply_left(goods="墨盒")
    - |
      user: 老周要去工地，安全帽还剩几顶
      call: supply_left(goods="安全帽")
    - |
      user: 年会抽奖用的那台投影仪什么价？
      call: supply_cost(goods="投影仪")
    - |
      user: 印合同要用，看看还有没有一整箱复印纸
      call: supply_left(goods="复印纸")
- topic: 露营装备
  general: true
  tools:
    gear_price:
      description: "查一件装备的售价。"
      parameters:
        gear: {type: string, description: "装备名"}
    gear_weight:
      description: "查一件装备的重量。"
      parameters:
        gear: {type: string, description: "装备名"}
    product_of:
      description: "乘法。"
      parameters:
        left: {type: number, description: "被乘数"}
        right: {type: number, description: "乘数"}
  dialogues:
    - |
      user: 我们八个人去青海，买四顶帐篷多少钱？
      call: gear_price(gear="帐篷")
      result: 360 CNY
      call: product_of(left=360, right=4)
    - |
      user: 挂天幕上的马灯，来7盏是多少钱
      call: gear_price(gear="马灯")
      result: 马灯 单价 42 元
      call: product_of(left=42, right=7)
      result: 294
      answer: 7 盏马灯共 294 元。
    - |
      user: 替社团问的，木炭九箱总共多少钱
      call: gear_price(gear="木炭")
      result: 33 CNY per box
      call: product_of(left=33, right=9)
    - |
      user: 要塞进背包里，那把工兵铲沉不沉？
      call: gear_weight(gear="工兵铲")
    - |
      user: 我爸钓鱼时想煮面，一台卡式炉贵吗
      call: gear_price(gear="卡式炉")
    - |
      user: 防潮垫不带了，光一条睡袋有几斤
      call: gear_weight(gear="睡袋")
    - |
      user: 给十岁的侄子用，这根登山杖多重？
      call: gear_weight(gear="登山杖")
- topic: 出门办事
  tools:
    parking_near:
      description: "找某个地点附近的停车场。"
      parameters:
        place: {type: string, description: "地点"}
    nearest_metro:
      description: "查离某个地点最近的地铁站。"
      parameters:
        place: {type: string, description: "地点"}
  dialogues:
    - |
      user: 陪从成都来的舅舅逛豫园，车停哪儿？
      call: parking_near(place="豫园")
    - |
      user: 我还在公司，晚上去国家大剧院，地铁坐到哪站
      call: nearest_metro(place="国家大剧院")
    - |
      user: 本来约在西单，改到什刹海了，那边好停车吗
      call: parking_near(place="什刹海")
    - |
      user: 带娃去省博物馆看三星堆特展，哪个地铁口近？
      call: nearest_metro(place="省博物馆")
    - |
      user: 儿童医院有地方放车没，我替邻居问的
      call: parking_near(place="儿童医院")
    - |
      user: 给北京的客户送样品，他住白鹭宾馆，几号线哪站下
      call: nearest_metro(place="白鹭宾馆")
    - |
      user: 下了班从学校开车去奥体中心打球，找个车位
      call: parking_near(place="奥体中心")

# A number of days that counts today.
- topic: 海岛渡轮
  tools:
    last_ferry:
      description: "查码头未来几天的末班船。"
      parameters:
        pier: {type: string, description: "码头"}
        days: {type: integer, description: "天数，含今天"}
    low_tide:
      description: "查海滩未来几天的低潮时间。"
      parameters:
        beach: {type: string, description: "海滩"}
        days: {type: integer, description: "天数，含今天"}
  dialogues:
    - |
      user: 明天青屿码头最后一班船几点？
      call: last_ferry(pier="青屿码头", days=2)
      result: today: 18:30; tomorrow: 17:10
      answer: 青屿码头明天的末班船是 17:10。
    - |
      user: 石浦码头后天最晚几点有船
      call: last_ferry(pier="石浦码头", days=3)
      result: today: 19:00; tomorrow: 20:15; in 2 days: 16:40
      answer: 石浦码头后天的末班船是 16:40。
    - |
      user: 后天去金沙滩赶海，几点潮水最低？
      call: low_tide(beach="金沙滩", days=3)
      result: today: 1 pm; tomorrow: 2 pm; in 2 days: 3 pm
      answer: 金沙滩后天下午 3 点潮水最低。
    - |
      user: 月牙湾低潮是啥时候，我问的是明天
      call: low_tide(beach="月牙湾", days=2)
      result: today: 06:20; tomorrow: 07:05
      answer: 月牙湾明天的低潮在 07:05。
    - |
      user: 今天东港码头几点收船
      call: last_ferry(pier="东港码头", days=1)
    - |
      user: 把银滩这五天的低潮时间列一下
      call: low_tide(beach="银滩", days=5)
    - |
      user: 今天不走了，明晚南湾码头末班是几点？
      call: last_ferry(pier="南湾码头", days=2)
    - |
      user: 贝壳滩后天几点退到底
      call: low_tide(beach="贝壳滩", days=3)
- topic: 逛园子
  tools:
    pollen_outlook:
      description: "查公园的花粉预报。"
      parameters:
        park: {type: string, description: "公园名"}
        days: {type: integer, default: 1, description: "查几天，1 表示只查今天"}
    opening_times:
      description: "查场馆每天的开放时间。"
      parameters:
        venue: {type: string, description: "场馆名"}
        days: {type: integer, default: 1, description: "从今天算起的天数"}
  dialogues:
    - |
      user: 柳溪公园明天花粉多不多
      call: pollen_outlook(park="柳溪公园", days=2)
      result: today: high; tomorrow: low
      answer: 柳溪公园明天花粉浓度低。
    - |
      user: 我有鼻炎，后天梅岭公园花粉怎么样？
      call: pollen_outlook(park="梅岭公园", days=3)
      result: today: low; tomorrow: moderate; in 2 days: very high
      answer: 梅岭公园后天花粉浓度很高。
    - |
      user: 盆景馆后天开门吗？
      call: opening_times(venue="盆景馆", days=3)
      result: today: 9 am-5 pm; tomorrow: 9 am-4 pm; in 2 days: closed
      answer: 盆景馆后天不开门。
    - |
      user: 明儿蝴蝶馆几点关
      call: opening_times(venue="蝴蝶馆", days=2)
      result: today: 8 am-6 pm; tomorrow: 10 am-4 pm
      answer: 蝴蝶馆明天下午 4 点关门。
    - |
      user: 明天和后天，兰花馆各是几点开？
      call: opening_times(venue="兰花馆", days=3)
      result: today: 08:00-17:00; tomorrow: 09:30-17:00; in 2 days: 10:00-15:00
      answer: 兰花馆明天 09:30 开，后天 10:00 开。
    - |
      user: 明早去湖心公园跑步，查下花粉
      call: pollen_outlook(park="湖心公园", days=2)
    - |
      user: 北山公园一周的花粉情况
      call: pollen_outlook(park="北山公园", days=7)
    - |
      user: 水族馆的开放时间，要后天的
      call: opening_times(venue="水族馆", days=3)

# English results, and Chinese answers that give only what was asked.
- topic: 维修点
  tools:
    repair_status:
      description: "查维修单的进度。"
      parameters:
        ticket: {type: string, description: "单号"}
    branch_info:
      description: "查门店的营业时间和排队情况。"
      parameters:
        branch: {type: string, description: "门店"}
  dialogues:
    - |
      user: R208 修好没？
      call: repair_status(ticket="R208")
      result: Status: waiting for parts. Technician: Liu.
      answer: R208 还没修好，正在等配件。
    - |
      user: 单号R531，几点能取
      call: repair_status(ticket="R531")
      result: Repaired. Ready for pickup at 4 pm. Fee: 120 CNY.
      answer: 下午 4 点可以取。
    - |
      user: R77 换了几个零件？
      call: repair_status(ticket="R77")
      result: Done in 2 days; 3 parts replaced; 90-day warranty
      answer: R77 换了 3 个零件。
    - |
      user: R940现在啥状态
      call: repair_status(ticket="R940")
      result: Cancelled by customer
      answer: R940 已被客户取消。
    - |
      user: 城南店几点下班？
      call: branch_info(branch="城南店")
      result: Open 9 am to 8 pm; 5 people waiting
      answer: 城南店晚上 8 点下班。
    - |
      user: 滨江店有多少人在排队
      call: branch_info(branch="滨江店")
      result: 4 counters open, 11 people waiting, closes 6 pm
      answer: 滨江店有 11 人在排队。
    - |
      user: 大学城店早上什么时候开门
      call: branch_info(branch="大学城店")
      result: Hours: 10:30 am - 7 pm. Queue: none.
      answer: 大学城店上午 10 点半开门。
- topic: 社区课堂
  tools:
    class_details:
      description: "查兴趣班的时间、名额和状态。"
      parameters:
        course: {type: string, description: "班名"}
    search_rules:
      description: "检索活动中心的规章制度。"
      parameters:
        query: {type: string, description: "关键词"}
  dialogues:
    - |
      user: 书法班几点上课？
      call: class_details(course="书法班")
      result: Saturdays, 2 pm to 4 pm, room 3
      answer: 书法班下午 2 点上课。
    - |
      user: 陶艺班还剩几个名额
      call: class_details(course="陶艺班")
      result: 14 enrolled, 6 places left, starts 7 pm
      answer: 陶艺班还剩 6 个名额。
    - |
      user: 合唱班这周照常吗
      call: class_details(course="合唱班")
      result: Postponed to next Friday. 32 enrolled.
      answer: 合唱班推迟到下周五了。
    - |
      user: 围棋班什么时候下课，我好去接
      call: class_details(course="围棋班")
      result: Starts 10 am, ends 12 pm; full
      answer: 围棋班中午 12 点下课。
    - |
      user: 请假最多能请几次？
      call: search_rules(query="请假")
      result: Up to 3 absences per term. Give 24 hours' notice.
      answer: 每学期最多请 3 次假。
    - |
      user: 你们中心让带宠物吗
      call: search_rules(query="宠物")
      result: Pets are not allowed. Smoking is prohibited.
      answer: 中心不允许带宠物。
    - |
      user: 上了两节不想上了，能退费不
      call: search_rules(query="退费")
    - |
      user: 家长可以旁听吗？
      call: search_rules(query="家长旁听")

# Tools that differ only in their descriptions.
- topic: 地方菜
  tools:
    dish_story:
      description: "查菜肴的起源与典故。"
      parameters:
        dish: {type: string, description: "菜名"}
    dish_method:
      description: "查菜肴的用料与烹饪步骤。"
      parameters:
        dish: {type: string, description: "菜名"}
  dialogues:
    - |
      user: 东坡肉真是苏轼发明的吗？
      call: dish_story(dish="东坡肉")
    - |
      user: 麻婆豆腐什么时候勾芡
      call: dish_method(dish="麻婆豆腐")
    - |
      user: 佛跳墙为啥叫这么个名
      call: dish_story(dish="佛跳墙")
    - |
      user: 番茄炒蛋先下哪个？
      call: dish_method(dish="番茄炒蛋")
    - |
      user: 哪个朝代开始有叫花鸡的
      call: dish_story(dish="叫花鸡")
    - |
      user: 想在家弄锅包肉，得买些啥
      call: dish_method(dish="锅包肉")
    - |
      user: 听说过桥米线跟一个秀才有关？
      call: dish_story(dish="过桥米线")
    - |
      user: 东坡肉要炖多久才烂
      call: dish_method(dish="东坡肉")
- topic: 花木
  tools:
    plant_care:
      description: "查植物的养护方法。"
      parameters:
        name: {type: string, description: "植物名"}
    plant_symbolism:
      description: "查植物的文化寓意。"
      parameters:
        name: {type: string, description: "植物名"}
  dialogues:
    - |
      user: 茉莉几天浇一回水
      call: plant_care(name="茉莉")
    - |
      user: 送人康乃馨代表什么？
      call: plant_symbolism(name="康乃馨")
    - |
      user: 古人为什么拿竹子比君子
      call: plant_symbolism(name="竹子")
    - |
      user: 我家栀子叶子发黄了
      call: plant_care(name="栀子")
    - |
      user: 探病带菊花犯不犯忌讳？
      call: plant_symbolism(name="菊花")
    - |
      user: 牡丹能放太阳底下晒吗
      call: plant_care(name="牡丹")
    - |
      user: 过年摆金橘图个啥
      call: plant_symbolism(name="金橘")
    - |
      user: 冬天三角梅要不要搬进屋？
      call: plant_care(name="三角梅")
- topic: 成语
  tools:
    idiom_source:
      description: "查成语的出处和背后的故事。"
      parameters:
        idiom: {type: string, description: "成语"}
    idiom_usage:
      description: "查成语的释义和用法。"
      parameters:
        idiom: {type: string, description: "成语"}
  dialogues:
    - |
      user: 卧薪尝胆说的是哪位国君？
      call: idiom_source(idiom="卧薪尝胆")
    - |
      user: 差强人意到底是满意还是不满意
      call: idiom_usage(idiom="差强人意")
    - |
      user: 夸同事能说他处心积虑吗？
      call: idiom_usage(idiom="处心积虑")
    - |
      user: 最早哪本书里有刻舟求剑
      call: idiom_source(idiom="刻舟求剑")
    - |
      user: 拿画蛇添足造个句
      call: idiom_usage(idiom="画蛇添足")
    - |
      user: 破釜沉舟是哪场仗留下来的
      call: idiom_source(idiom="破釜沉舟")
    - |
      user: “一举两得”啥意思
      call: idiom_usage(idiom="一举两得")
    - |
      user: 望梅止渴跟曹操有什么关系？
      call: idiom_source(idiom="望梅止渴")
- topic: 体育项目
  tools:
    sport_rules:
      description: "查运动项目的比赛规则。"
      parameters:
        sport: {type: string, description: "项目"}
    sport_history:
      description: "查运动项目的发展历史。"
      parameters:
        sport: {type: string, description: "项目"}
  dialogues:
    - |
      user: 排球一边上几个人？
      call: sport_rules(sport="排球")
    - |
      user: 篮球是谁想出来的
      call: sport_history(sport="篮球")
    - |
      user: 乒乓球哪年进的奥运会？
      call: sport_history(sport="乒乓球")
    - |
      user: 羽毛球压线算不算界内
      call: sport_rules(sport="羽毛球")
    - |
      user: 最先玩冰壶的是哪国人
      call: sport_history(sport="冰壶")
    - |
      user: 看足球老听到越位，咋回事
      call: sport_rules(sport="足球")
    - |
      user: 网球什么时候要抢七？
      call: sport_rules(sport="网球")
    - |
      user: 棒球是什么时候传到中国的
      call: sport_history(sport="棒球")
- topic: 各地风土
  tools:
    local_customs:
      description: "介绍一个地方的民俗与礼仪。"
      parameters:
        region: {type: string, description: "地名"}
    local_sights:
      description: "介绍一个地方的名胜与游览路线。"
      parameters:
        region: {type: string, description: "地名"}
  dialogues:
    - |
      user: 潮州人过年有啥讲究
      call: local_customs(region="潮州")
    - |
      user: 在泉州只待一天，去哪儿转转？
      call: local_sights(region="泉州")
    - |
      user: 西安有什么非看不可的
      call: local_sights(region="西安")
    - |
      user: 到内蒙古做客，主人敬酒该怎么接？
      call: local_customs(region="内蒙古")
    - |
      user: 大理哪儿拍照好看
      call: local_sights(region="大理")
    - |
      user: 西双版纳的人为什么互相泼水
      call: local_customs(region="西双版纳")
    - |
      user: 绍兴嫁女儿都兴些什么？
      call: local_customs(region="绍兴")
    - |
      user: 带爸妈玩桂林，先去哪再去哪
      call: local_sights(region="桂林")
- topic: 公司内网
  tools:
    policy_search:
      description: "检索公司的制度与规定。"
      parameters:
        subject: {type: string, description: "关键词"}
    howto_search:
      description: "检索办公软件和设备的操作指南。"
      parameters:
        subject: {type: string, description: "关键词"}
  dialogues:
    - |
      user: 婚假能休几天？
      call: policy_search(subject="婚假")
    - |
      user: 扫描仪怎么连电脑
      call: howto_search(subject="扫描仪")
    - |
      user: 咱们这儿允许做兼职吗
      call: policy_search(subject="兼职")
    - |
      user: 邮件签名在哪儿改？
      call: howto_search(subject="邮件签名")
    - |
      user: 客户送的礼品我能收不
      call: policy_search(subject="礼品")
    - |
      user: 开会要投屏，该按哪个键
      call: howto_search(subject="投屏")
    - |
      user: 试用期一般多长啊
      call: policy_search(subject="试用期")
    - |
      user: 教我装一下VPN
      call: howto_search(subject="VPN")
