# Model-written and model-labelled. Every name and figure is made up.
- topic: 成绩
  tools:
    get_score:
      description: "查询学生某一科的考试分数"
      parameters:
        student: {type: string, description: "学生姓名"}
        subject: {type: string, description: "科目"}
    get_rank:
      description: "查询学生某一科的班级名次"
      parameters:
        student: {type: string, description: "学生姓名"}
        subject: {type: string, description: "科目"}
    book_resit:
      description: "为学生报名参加补考。"
      parameters:
        student: {type: string, description: "学生姓名"}
        subject: {type: string, description: "科目"}
  dialogues:
    - |
      user: 周小禾这回物理挂没挂？
      call: get_score(student="周小禾", subject="物理")
    - |
      user: 林舟数学考得咋样？
      call: get_score(student="林舟", subject="数学")
      result: 87
      answer: 林舟数学考了 87 分。
    - |
      user: 英语这门，何苗排第几？
      call: get_rank(student="何苗", subject="英语")
      result: 何苗 英语：第 6 名，共 42 人
      answer: 何苗的英语在 42 人中排第 6 名。
    - |
      user: 看下高远化学得了多少
      call: get_score(student="高远", subject="化学")
      result: Student not found
      answer: 没有找到高远这名学生。
    - |
      user: 语文谁的分高，唐果还是许诺？
      call: get_score(student="唐果", subject="语文")
      call: get_score(student="许诺", subject="语文")
      result: 唐果：78 分
      result: 许诺：91 分
      answer: 唐果 78 分，许诺 91 分。91 比 78 大，所以许诺的分更高。
    - |
      user: 宋一帆想再考一次高数，给他报上
      call: book_resit(student="宋一帆", subject="高数")
    - |
      user: 陆青的历史进前十了没有
      call: get_rank(student="陆青", subject="历史")
    - |
      user: 我是方晴，我生物多少分呀
      call: get_score(student="方晴", subject="生物")
    - |
      user: 地理补考名单里加上孟川
      call: book_resit(student="孟川", subject="地理")
    - |
      user: 政治有几个同学排在叶子文前头？
      call: get_rank(student="叶子文", subject="政治")
    - |
      user: 孩子没考好，我该怎么安慰他？

- topic: 课表
  tools:
    day_classes:
      description: "列出一周中某天要上的课程"
      parameters:
        day: {type: string, enum: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], description: "星期几"}
        period: {type: string, enum: ["morning", "afternoon", "evening"], optional: true, description: "时段"}
    course_room:
      description: "返回课程所在的教室。"
      parameters:
        course: {type: string, description: "课程名"}
    course_teacher:
      description: "返回课程的任课教师。"
      parameters:
        course: {type: string, description: "课程名"}
  dialogues:
    - |
      user: 周四上午我能睡懒觉不用去学校吗
      call: day_classes(day="thu", period="morning")
    - |
      user: 礼拜二都上些啥？
      call: day_classes(day="tue")
      result: ["线性代数", "大学英语", "体育"]
      answer: 礼拜二有线性代数、大学英语和体育。
    - |
      user: 概率论是谁教的？
      call: course_teacher(course="概率论")
      result: 概率论：韩松老师
      answer: 概率论是韩松老师教的。
    - |
      user: 有机化学去哪儿上啊
      call: course_room(course="有机化学")
      result: {"building": "理科楼", "room": "B204"}
      answer: 有机化学在理科楼 B204 上。
    - |
      user: 数据结构在哪上，谁来讲？
      call: course_room(course="数据结构")
      call: course_teacher(course="数据结构")
    - |
      user: 星期五下午排了哪几门
      call: day_classes(day="fri", period="afternoon")
    - |
      user: 快迟到了，宏观经济学在几楼几号？
      call: course_room(course="宏观经济学")
    - |
      user: 这学期带我们素描的是哪位
      call: course_teacher(course="素描")
    - |
      user: 周日晚上有课没
      call: day_classes(day="sun", period="evening")
    - |
      user: 把周一的课表给我看看
      call: day_classes(day="mon")
    - |
      user: 上了一天课，脑子都不转了

- topic: 图书馆
  tools:
    findBook:
      description: "按书名查馆藏位置和在架册数"
      parameters:
        title: {type: string, description: "书名"}
    renewLoan:
      description: "续借一本已经借出的图书"
      parameters:
        barcode: {type: string, description: "图书条码"}
        days: {type: integer, default: 30, description: "续借天数"}
    dueDate:
      description: "查询所借图书的应还日期"
      parameters:
        barcode: {type: string, description: "图书条码"}
  dialogues:
    - |
      user: 想读《围城》，去馆里会白跑吗
      call: findBook(title="围城")
    - |
      user: 《边城》放在哪个架子上？
      call: findBook(title="边城")
      result: 三楼文学区 12 架，在架 2 册（演示数据）
      answer: 《边城》在三楼文学区 12 架，在架 2 册。
    - |
      user: b7731这本最晚哪天得还？
      call: dueDate(barcode="b7731")
      result: due: 2025-04-18
      answer: b7731 最晚要在 2025-04-18 归还。
    - |
      user: 20458没看完，再留十五天
      call: renewLoan(barcode="20458", days=15)
      error: Renewal limit reached
      answer: 续借失败，20458 的续借次数已达上限。
    - |
      user: 找找《呐喊》和《朝花夕拾》
      call: findBook(title="呐喊")
      call: findBook(title="朝花夕拾")
    - |
      user: 帮我续一下LIB-93
      call: renewLoan(barcode="LIB-93")
    - |
      user: 条码00612的书啥时候到期
      call: dueDate(barcode="00612")
    - |
      user: 馆里有没有时间简史
      call: findBook(title="时间简史")
    - |
      user: K58那本我想多借两周
      call: renewLoan(barcode="K58", days=14)
    - |
      user: 我借的77号书超期了没？
      call: dueDate(barcode="77")
    - |
      user: 写一句提醒大家在图书馆安静的标语

- topic: 文档
  tools:
    read_file:
      description: "读取并返回文件的内容"
      parameters:
        path: {type: string, description: "文件路径"}
    write_file:
      description: "把文字写入文件，可覆盖或追加"
      parameters:
        path: {type: string, description: "文件路径"}
        text: {type: string, description: "要写的文字"}
        append: {type: boolean, default: false, description: "是否追加到末尾"}
    remove_file:
      description: "永久删除指定的文件"
      parameters:
        path: {type: string, description: "文件路径"}
  dialogues:
    - |
      user: 门牌号我记在memo.txt了，是几来着
      call: read_file(path="memo.txt")
    - |
      user: 通知.txt里说了啥？
      call: read_file(path="通知.txt")
      result: 周五下午三点全员大扫除。
      answer: 通知.txt 里写着：周五下午三点全员大扫除。
    - |
      user: old.log没用了，扔了吧
      call: remove_file(path="old.log")
      result: Deleted old.log
      answer: 已删除 old.log。
    - |
      user: 打开plan.md给我瞧瞧
      call: read_file(path="plan.md")
      error: FileNotFoundError: plan.md
      answer: 没有找到 plan.md 这个文件。
    - |
      user: a.tmp和b.tmp都不要了
      call: remove_file(path="a.tmp")
      call: remove_file(path="b.tmp")
    - |
      user: 把“初稿已完成”存到进度.txt
      call: write_file(path="进度.txt", text="初稿已完成")
    - |
      user: 在log.txt最后补一句：已核对
      call: write_file(path="log.txt", text="已核对", append=true)
    - |
      user: 念一下docs/简介.md
      call: read_file(path="docs/简介.md")
    - |
      user: 用“暂停营业”覆盖公告.txt
      call: write_file(path="公告.txt", text="暂停营业", append=false)
    - |
      user: 别留着草稿2.docx了
      call: remove_file(path="草稿2.docx")
    - |
      user: 文件怎么起名才不容易乱？

- topic: 文件夹
  tools:
    list_dir:
      description: "List the files in a folder."
      parameters:
        folder: {type: string, description: "Folder name"}
        hidden: {type: boolean, default: false, description: "Include hidden files"}
    make_dir:
      description: "Create a new, empty folder."
      parameters:
        folder: {type: string, description: "Folder name"}
    dir_size:
      description: "Returns the disk space a folder takes up."
      parameters:
        folder: {type: string, description: "Folder name"}
  dialogues:
    - |
      user: 8G的U盘装得下“照片”目录吗
      call: dir_size(folder="照片")
    - |
      user: reports下面都有些什么？
      call: list_dir(folder="reports")
      result: ["q1.pdf", "q2.pdf"]
      answer: reports 下面有 q1.pdf 和 q2.pdf。
    - |
      user: 建个文件夹，叫毕业设计
      call: make_dir(folder="毕业设计")
      result: 已创建：毕业设计
      answer: 文件夹“毕业设计”已建好。
    - |
      user: backup占了多少地方
      call: dir_size(folder="backup")
      result: 3.6 GB
      answer: backup 占了 3.6 GB。
    - |
      user: music和video哪个更占空间
      call: dir_size(folder="music")
      call: dir_size(folder="video")
      result: music: 820 MB
      result: video: 460 MB
      answer: music 是 820 MB，video 是 460 MB。820 比 460 大，所以 music 更占空间。
    - |
      user: 列一下src，隐藏的也要
      call: list_dir(folder="src", hidden=true)
    - |
      user: 给我开一个名为2025归档的目录
      call: make_dir(folder="2025归档")
    - |
      user: “下载”这个目录有多大？
      call: dir_size(folder="下载")
    - |
      user: 看看home里有啥，别显示隐藏项
      call: list_dir(folder="home", hidden=false)
    - |
      user: 我往“课件”里放过哪些东西
      call: list_dir(folder="课件")
    - |
      user: “共享文件夹”用英语怎么说？

- topic: 消息
  tools:
    send_sms:
      description: "给联系人发送手机短信"
      parameters:
        to: {type: string, description: "收件人"}
        content: {type: string, description: "正文"}
    send_email:
      description: "给联系人发送电子邮件"
      parameters:
        to: {type: string, description: "收件人"}
        content: {type: string, description: "正文"}
    unread:
      description: "查看未读消息。问有没有人联系过时使用。"
      parameters:
        sender: {type: string, optional: true, description: "只看此人发的"}
        limit: {type: integer, optional: true, description: "最多几条"}
  dialogues:
    - |
      user: 刚才一直在开车，我错过啥了吗
      call: unread()
    - |
      user: 短信告诉老赵：我到楼下了
      call: send_sms(to="老赵", content="我到楼下了")
      result: {"sent": true}
      answer: 短信已发给老赵。
    - |
      user: 秦经理回我了没？
      call: unread(sender="秦经理")
      result: 秦经理：方案可以，明天细聊
      answer: 回了，秦经理说：“方案可以，明天细聊”。
    - |
      user: 往小邓邮箱发一句“资料收到”
      call: send_email(to="小邓", content="资料收到")
      error: 通讯录中没有小邓
      answer: 邮件没发出去，通讯录中没有小邓。
    - |
      user: 给阿杰和小雯各发条短信：八点集合
      call: send_sms(to="阿杰", content="八点集合")
      call: send_sms(to="小雯", content="八点集合")
    - |
      user: 发封email给导师，说初稿已提交
      call: send_email(to="导师", content="初稿已提交")
    - |
      user: 还没看的消息，挑五条给我
      call: unread(limit=5)
    - |
      user: 把“今晚加班”发到妈妈手机上
      call: send_sms(to="妈妈", content="今晚加班")
    - |
      user: 班长的新留言，看两条就行
      call: unread(sender="班长", limit=2)
    - |
      user: 邮件回复吴工：同意，请尽快开工
      call: send_email(to="吴工", content="同意，请尽快开工")
    - |
      user: 工作邮件的结尾怎么写比较礼貌？

- topic: 日程
  tools:
    add_event:
      description: "在日历里新增一项安排"
      parameters:
        title: {type: string, description: "事项"}
        date: {type: string, description: "日期，MM-DD"}
        time: {type: string, optional: true, description: "24小时制HH:MM"}
    show_agenda:
      description: "显示某一天的全部安排"
      parameters:
        date: {type: string, description: "日期，MM-DD"}
    clear_agenda:
      description: "清空某一天的全部安排"
      parameters:
        date: {type: string, description: "日期，MM-DD"}
  dialogues:
    - |
      user: 朋友约我6月8号爬山，我走得开吗
      call: show_agenda(date="06-08")
    - |
      user: 三月十二号我要忙些啥？
      call: show_agenda(date="03-12")
      result: 09:30 周会；15:00 见客户
      answer: 三月十二号 09:30 有周会，15:00 见客户。
    - |
      user: 记上，4月2日下午三点看牙
      call: add_event(title="看牙", date="04-02", time="15:00")
      result: Event created
      answer: 已记上：4 月 2 日 15:00 看牙。
    - |
      user: 11月20号有事儿吗
      call: show_agenda(date="11-20")
      result: []
      answer: 11 月 20 号没有安排。
    - |
      user: 7月1号和2号的事全推掉
      call: clear_agenda(date="07-01")
      call: clear_agenda(date="07-02")
    - |
      user: 九月九号加一条部门团建
      call: add_event(title="部门团建", date="09-09")
    - |
      user: 5月16日那天排的统统不要了
      call: clear_agenda(date="05-16")
    - |
      user: 年会定在1月18日晚上七点半，记一下
      call: add_event(title="年会", date="01-18", time="19:30")
    - |
      user: 元旦那天我排了什么
      call: show_agenda(date="01-01")
    - |
      user: 把十月八日整天给我腾出来
      call: clear_agenda(date="10-08")
    - |
      user: 日程总排太满，有什么建议？

- topic: 考勤
  tools:
    late_count:
      description: "统计员工本月迟到的次数"
      parameters:
        emp_id: {type: string, description: "工号，如 E00315"}
    leave_balance:
      description: "查询员工剩余的年假天数"
      parameters:
        emp_id: {type: string, description: "工号，如 E00315"}
    request_leave:
      description: "为员工提交请假申请。"
      parameters:
        emp_id: {type: string, description: "工号，如 E00315"}
        days: {type: number, description: "天数"}
        kind: {type: string, enum: ["annual", "sick", "personal"], optional: true, description: "假别"}
  dialogues:
    - |
      user: 我工号72，还够带薪出去玩一周吗
      call: leave_balance(emp_id="E00072")
    - |
      user: 208号这个月来晚了几回？
      call: late_count(emp_id="E00208")
      result: 3
      answer: 208 号这个月迟到了 3 次。
    - |
      user: 工号46发烧了，请三天病假
      call: request_leave(emp_id="E00046", days=3, kind="sick")
      result: 已提交，等待主管审批
      answer: 3 天病假申请已提交，正在等主管审批。
    - |
      user: 1093号今年还能休几天
      call: leave_balance(emp_id="E01093")
      result: {"days_left": 4.5}
      answer: 1093 号还剩 4.5 天年假。
    - |
      user: 15号和16号员工本月谁迟到多？
      call: late_count(emp_id="E00015")
      call: late_count(emp_id="E00016")
      result: E00015: 1
      result: E00016: 4
      answer: 15 号迟到 1 次，16 号迟到 4 次。4 比 1 大，所以 16 号迟到更多。
    - |
      user: 给九号员工请半天事假
      call: request_leave(emp_id="E00009", days=0.5, kind="personal")
    - |
      user: E00561最近都按时到岗了吗
      call: late_count(emp_id="E00561")
    - |
      user: 我是330号，想歇两天，帮我申请
      call: request_leave(emp_id="E00330", days=2)
    - |
      user: 工号八十八的年假用完没
      call: leave_balance(emp_id="E00088")
    - |
      user: e127要休五天年假
      call: request_leave(emp_id="E00127", days=5, kind="annual")
    - |
      user: 早上老起不来，怎么才能不迟到？

- topic: 报销
  tools:
    submit_claim:
      description: "新建一张费用报销单"
      parameters:
        amount: {type: number, description: "金额（元）"}
        category: {type: string, enum: ["transport", "meal", "hotel", "office"], description: "费用类别"}
        urgent: {type: boolean, default: false, description: "是否加急"}
    claim_progress:
      description: "查询报销单的审批和打款进度"
      parameters:
        claim_id: {type: string, description: "格式如 BX-0420"}
    withdraw_claim:
      description: "撤回已经提交的报销单"
      parameters:
        claim_id: {type: string, description: "格式如 BX-0420"}
  dialogues:
    - |
      user: 出差打车我自己垫了86块，得要回来
      call: submit_claim(amount=86, category="transport")
    - |
      user: 37号单子批下来没有？
      call: claim_progress(claim_id="BX-0037")
      result: status: approved, awaiting payment
      answer: BX-0037 已经批了，正在等待打款。
    - |
      user: 住酒店花了一千二，报一下
      call: submit_claim(amount=1200, category="hotel")
      result: 已创建 BX-0913
      answer: 1200 元住宿费已提交报销，单号是 BX-0913。
    - |
      user: 512那张填错了，先拿回来
      call: withdraw_claim(claim_id="BX-0512")
      error: 该单已打款，无法撤回
      answer: BX-0512 已经打款，无法撤回。
    - |
      user: 报两笔：午饭45，高铁553
      call: submit_claim(amount=45, category="meal")
      call: submit_claim(amount=553, category="transport")
    - |
      user: 买打印纸的129.5元，加急报
      call: submit_claim(amount=129.5, category="office", urgent=true)
    - |
      user: 第八号报销卡在谁那儿了
      call: claim_progress(claim_id="BX-0008")
    - |
      user: bx266我不报了
      call: withdraw_claim(claim_id="BX-0266")
    - |
      user: 请客户吃饭六百八，报销，不用加急
      call: submit_claim(amount=680, category="meal", urgent=false)
    - |
      user: 1104号的钱咋还没到
      call: claim_progress(claim_id="BX-1104")
    - |
      user: 月底贴报销票真是烦死了

- topic: 会议室
  tools:
    room_capacity:
      description: "会议室最多能容纳的人数"
      parameters:
        room: {type: string, description: "编号，如 MR-03"}
    room_equipment:
      description: "会议室配备的设备清单"
      parameters:
        room: {type: string, description: "编号，如 MR-03"}
    book_room:
      description: "预订会议室。不用于查询信息。"
      parameters:
        room: {type: string, description: "编号，如 MR-03"}
        hour: {type: integer, minimum: 0, maximum: 23, description: "几点开始，24小时制"}
        minutes: {type: integer, default: 60, description: "时长（分钟）"}
  dialogues:
    - |
      user: 我们十八个去五号会议室会不会挤
      call: room_capacity(room="MR-05")
    - |
      user: 2号间坐得下十个人吗？
      call: room_capacity(room="MR-02")
      result: 8
      answer: 2 号间最多坐 8 人，所以坐不下十个人。
    - |
      user: 七号会议室里都有啥能用的
      call: room_equipment(room="MR-07")
      result: projector, whiteboard
      answer: 七号会议室有投影仪和白板。
    - |
      user: 下午两点帮我占上11号间
      call: book_room(room="MR-11", hour=14)
      result: 预订成功：MR-11 14:00-15:00
      answer: 已订好 MR-11，时间是 14:00-15:00。
    - |
      user: 4号间能坐几位，带不带音响？
      call: room_capacity(room="MR-04")
      call: room_equipment(room="MR-04")
    - |
      user: 上午十点用一号会议室，半小时
      call: book_room(room="MR-01", hour=10, minutes=30)
    - |
      user: 12号那间能投屏不
      call: room_equipment(room="MR-12")
    - |
      user: MR-09有多少个座儿
      call: room_capacity(room="MR-09")
    - |
      user: 留一下六号间，晚上七点起两个钟头
      call: book_room(room="MR-06", hour=19, minutes=120)
    - |
      user: 第十会议室装摄像头了吗
      call: room_equipment(room="MR-10")
    - |
      user: 给新会议室想三个有诗意的名字

- topic: 服务器
  tools:
    cpu_load:
      description: "Get a server's current CPU usage."
      parameters:
        host: {type: string, description: "Host id, like srv-012"}
    disk_free:
      description: "Get the free disk space on a server."
      parameters:
        host: {type: string, description: "Host id, like srv-012"}
    reboot:
      description: "Restart a server. Not for checking on it."
      parameters:
        host: {type: string, description: "Host id, like srv-012"}
        force: {type: boolean, default: false, description: "Force the restart"}
  dialogues:
    - |
      user: 要往3号机传200G视频，放得下吗
      call: disk_free(host="srv-003")
    - |
      user: 21号机现在忙不忙？
      call: cpu_load(host="srv-021")
      result: {"cpu_percent": 93}
      answer: 21 号机的 CPU 使用率是 93%，很忙。
    - |
      user: 八号服务器硬盘还剩多少
      call: disk_free(host="srv-008")
      result: 剩余 142 GB
      answer: 八号服务器的硬盘还剩 142 GB。
    - |
      user: 把140号机关了再开
      call: reboot(host="srv-140")
      error: unknown host srv-140
      answer: 重启失败，没有找到 srv-140 这台服务器。
    - |
      user: 5号机和6号机哪台负载高
      call: cpu_load(host="srv-005")
      call: cpu_load(host="srv-006")
      result: srv-005: 67%
      result: srv-006: 24%
      answer: 5 号机是 67%，6 号机是 24%。67 比 24 大，所以 5 号机负载更高。
    - |
      user: 十七号机死机了，强制重启
      call: reboot(host="srv-017", force=true)
    - |
      user: srv44的处理器跑满了没
      call: cpu_load(host="srv-044")
    - |
      user: srv-230是不是快存满了
      call: disk_free(host="srv-230")
    - |
      user: 重启一下九号机，别用强制
      call: reboot(host="srv-009", force=false)
    - |
      user: 瞅一眼62号机的算力用了几成
      call: cpu_load(host="srv-062")
    - |
      user: 服务器和普通电脑有什么区别？

- topic: 数据库
  tools:
    count_rows:
      description: "返回数据表的记录总数"
      parameters:
        table: {type: string, description: "表名"}
    describe_table:
      description: "返回数据表的字段结构"
      parameters:
        table: {type: string, description: "表名"}
    export_table:
      description: "将数据表导出为文件供下载"
      parameters:
        table: {type: string, description: "表名"}
        format: {type: string, enum: ["csv", "json", "xlsx"], default: "csv", description: "文件格式"}
        limit: {type: integer, optional: true, description: "最多导出行数"}
  dialogues:
    - |
      user: 老板想用Excel打开sales表看
      call: export_table(table="sales", format="xlsx")
    - |
      user: users里存了多少条？
      call: count_rows(table="users")
      result: 18452
      answer: users 里存了 18452 条记录。
    - |
      user: staff都有哪几列
      call: describe_table(table="staff")
      result: 字段：id, name, dept
      answer: staff 有 id、name 和 dept 三列。
    - |
      user: 数数visits有几行
      call: count_rows(table="visits")
      error: no such table: visits
      answer: 没有找到 visits 这张表。
    - |
      user: 把tags和posts都导成json
      call: export_table(table="tags", format="json")
      call: export_table(table="posts", format="json")
    - |
      user: logs导一份出来，只要两万行
      call: export_table(table="logs", limit=20000)
    - |
      user: clients的主键是什么类型
      call: describe_table(table="clients")
    - |
      user: tmp_2024是不是空的？
      call: count_rows(table="tmp_2024")
    - |
      user: events前五百条存成CSV给我
      call: export_table(table="events", format="csv", limit=500)
    - |
      user: members里有没有生日这一栏
      call: describe_table(table="members")
    - |
      user: 数据库索引是什么原理？

- topic: 银行账户
  tools:
    get_balance:
      description: "查询银行账户的当前余额"
      parameters:
        account: {type: string, description: "账号"}
    freeze_account:
      description: "挂失并冻结一个银行账户"
      parameters:
        account: {type: string, description: "账号"}
    transfer:
      description: "向境内的另一个账户转账"
      parameters:
        to_account: {type: string, description: "收款账号"}
        amount: {type: number, description: "金额（元）"}
        memo: {type: string, optional: true, description: "备注"}
  dialogues:
    - |
      user: 糟了，6031那张卡被人偷了！
      call: freeze_account(account="6031")
    - |
      user: 8820里还有多少钱？
      call: get_balance(account="8820")
      result: {"balance": 5310.75, "currency": "CNY"}
      answer: 8820 里还有 5310.75 元。
    - |
      user: 给4417打两万块
      call: transfer(to_account="4417", amount=20000)
      result: 转账成功，流水号 T9051
      answer: 已向 4417 转账 20000 元，流水号是 T9051。
    - |
      user: 账户A-52够扣三千的房租吗
      call: get_balance(account="A-52")
      result: 余额 2640 元
      answer: A-52 的余额是 2640 元，比 3000 元少，所以不够。
    - |
      user: 1102和1103哪个户头钱多
      call: get_balance(account="1102")
      call: get_balance(account="1103")
      result: 1102：960 元
      result: 1103：7400 元
      answer: 1102 有 960 元，1103 有 7400 元。7400 比 960 大，所以 1103 的钱更多。
    - |
      user: 转三百五到0079，备注班费
      call: transfer(to_account="0079", amount=350, memo="班费")
    - |
      user: 赶紧把sv_204锁了，别让人动
      call: freeze_account(account="sv_204")
    - |
      user: 我那个35号户头花光了没
      call: get_balance(account="35")
    - |
      user: 划88.8元给c901
      call: transfer(to_account="c901", amount=88.8)
    - |
      user: 6225-07这个账号先停用
      call: freeze_account(account="6225-07")
    - |
      user: 银行卡密码怎么设才安全？

- topic: 跨境汇款
  tools:
    remit_fee:
      description: "计算一笔跨境汇款的手续费"
      parameters:
        amount: {type: number, description: "汇款金额"}
        currency: {type: string, description: "ISO 货币代码"}
        express: {type: boolean, default: false, description: "是否加急"}
    remit_days:
      description: "某币种跨境汇款的到账时间"
      parameters:
        currency: {type: string, description: "ISO 货币代码"}
    remit_limit:
      description: "某币种跨境汇款的单笔限额"
      parameters:
        currency: {type: string, description: "ISO 货币代码"}
  dialogues:
    - |
      user: 学费后天截止，现在汇英镑赶得上吗
      call: remit_days(currency="GBP")
    - |
      user: 汇五千美元出去，银行收我多少？
      call: remit_fee(amount=5000, currency="USD")
      result: fee: 25 USD
      answer: 汇 5000 美元的手续费是 25 美元。
    - |
      user: 日元汇过去对方得等几天
      call: remit_days(currency="JPY")
      result: 2 个工作日
      answer: 日元汇款需要 2 个工作日到账。
    - |
      user: 港币一回最多能汇多少
      call: remit_limit(currency="HKD")
      result: {"max": 80000, "currency": "HKD"}
      answer: 港币单笔最多能汇 80000 港币。
    - |
      user: 汇欧元和汇美元，哪个等得久？
      call: remit_days(currency="EUR")
      call: remit_days(currency="USD")
      result: EUR: 3 days
      result: USD: 1 day
      answer: 欧元要 3 天，美元要 1 天。3 比 1 大，所以汇欧元等得更久。
    - |
      user: 加急汇八百欧元要另外花多少钱
      call: remit_fee(amount=800, currency="EUR", express=true)
    - |
      user: 人民币往境外汇，一次封顶多少
      call: remit_limit(currency="CNY")
    - |
      user: 给女儿汇三十万日元，费用多少
      call: remit_fee(amount=300000, currency="JPY")
    - |
      user: 不加急，汇一万五港币怎么收费
      call: remit_fee(amount=15000, currency="HKD", express=false)
    - |
      user: 英镑汇款有没有金额上限？
      call: remit_limit(currency="GBP")
    - |
      user: 把“汇款已收到，谢谢”译成英文

- topic: 外币存款
  tools:
    deposit_rate:
      description: "查询某币种定期存款的年利率"
      parameters:
        currency: {type: string, description: "三位代码，如 CHF"}
        months: {type: integer, default: 12, description: "存期（月）"}
    min_deposit:
      description: "查询某币种定期存款的起存金额"
      parameters:
        currency: {type: string, description: "三位代码，如 CHF"}
    open_deposit:
      description: "办理一笔定期存款。仅在要求存入时用。"
      parameters:
        currency: {type: string, description: "三位代码，如 CHF"}
        amount: {type: number, description: "存入金额"}
        months: {type: integer, description: "存期（月）"}
  dialogues:
    - |
      user: 手头就几十欧元，银行肯给我存定期吗
      call: min_deposit(currency="EUR")
    - |
      user: 美元存半年给几个点？
      call: deposit_rate(currency="USD", months=6)
      result: 年利率 3.1%（示例数据）
      answer: 美元存半年的年利率是 3.1%。
    - |
      user: 英镑定存最少得放多少
      call: min_deposit(currency="GBP")
      result: 100 GBP
      answer: 英镑定存最少要存 100 英镑。
    - |
      user: 帮我把两万港币存三个月
      call: open_deposit(currency="HKD", amount=20000, months=3)
      result: {"ok": true, "certificate": "D6628"}
      answer: 已把 20000 港币存为 3 个月定期，存单号是 D6628。
    - |
      user: 存人民币和存英镑，哪个利息高
      call: deposit_rate(currency="CNY")
      call: deposit_rate(currency="GBP")
      result: CNY: 1.4%
      result: GBP: 2.6%
      answer: 人民币是 1.4%，英镑是 2.6%。2.6 比 1.4 大，所以英镑利息更高。
    - |
      user: 日元两年期的利率是多少
      call: deposit_rate(currency="JPY", months=24)
    - |
      user: 这三千美金给我办个一年定期
      call: open_deposit(currency="USD", amount=3000, months=12)
    - |
      user: 港元定存的门槛高不高
      call: min_deposit(currency="HKD")
    - |
      user: 现在欧元存款的年息怎么样
      call: deposit_rate(currency="EUR")
    - |
      user: 五十万日元，存九个月，现在就办
      call: open_deposit(currency="JPY", amount=500000, months=9)
    - |
      user: 活期和定期到底有啥不一样？

- topic: 基金
  tools:
    fund_nav:
      description: "获取基金最新的单位净值"
      parameters:
        fund: {type: string, description: "基金名称"}
    fund_risk:
      description: "获取基金的风险等级"
      parameters:
        fund: {type: string, description: "基金名称"}
    auto_invest:
      description: "为一只基金设置定投计划"
      parameters:
        fund: {type: string, description: "基金名称"}
        amount: {type: number, description: "每期金额"}
        frequency: {type: string, enum: ["daily", "weekly", "monthly"], default: "monthly", description: "扣款频率"}
  dialogues:
    - |
      user: 我妈最怕亏本，青松成长适合她吗
      call: fund_risk(fund="青松成长")
    - |
      user: 远帆科技现在一份值多少？
      call: fund_nav(fund="远帆科技")
      result: 1.4372
      answer: 远帆科技的最新单位净值是 1.4372。
    - |
      user: 白鹭纯债稳不稳当
      call: fund_risk(fund="白鹭纯债")
      result: R2，中低风险
      answer: 白鹭纯债的等级是 R2，属于中低风险。
    - |
      user: 每周自动买两百块的星河红利
      call: auto_invest(fund="星河红利", amount=200, frequency="weekly")
      result: 定投已开通
      answer: 星河红利的定投已开通，每周 200 元。
    - |
      user: 晨光医药的净值和风险都报一下
      call: fund_nav(fund="晨光医药")
      call: fund_risk(fund="晨光医药")
    - |
      user: 定投海岳精选，每期一千五
      call: auto_invest(fund="海岳精选", amount=1500)
    - |
      user: 麦田消费跌破一块钱没有
      call: fund_nav(fund="麦田消费")
    - |
      user: 北辰量化算激进型还是保守型
      call: fund_risk(fund="北辰量化")
    - |
      user: 以后天天往云杉300里投十块
      call: auto_invest(fund="云杉300", amount=10, frequency="daily")
    - |
      user: 长川价值，最新净值
      call: fund_nav(fund="长川价值")
    - |
      user: 用大白话讲讲什么是指数基金

- topic: 会员积分
  tools:
    points:
      description: "查看会员卡的可用积分"
      parameters:
        card: {type: string, description: "如 VIP000781"}
    tier:
      description: "查看会员卡的当前等级"
      parameters:
        card: {type: string, description: "如 VIP000781"}
    redeem:
      description: "用会员积分兑换一件礼品"
      parameters:
        card: {type: string, description: "如 VIP000781"}
        gift: {type: string, description: "礼品名称"}
  dialogues:
    - |
      user: 休息室只让金卡进，我65号卡能进吗
      call: tier(card="VIP000065")
    - |
      user: 卡号4302攒了多少了？
      call: points(card="VIP004302")
      result: 可用积分：2860
      answer: 这张卡有 2860 可用积分。
    - |
      user: 119号是什么级别的会员
      call: tier(card="VIP000119")
      result: {"tier": "silver"}
      answer: 119 号是银卡会员。
    - |
      user: 用27号卡换个保温杯
      call: redeem(card="VIP000027", gift="保温杯")
      error: Not enough points: need 1500, have 920
      answer: 兑换失败，保温杯需要 1500 积分，卡里只有 920。
    - |
      user: 300号和301号卡各剩多少分
      call: points(card="VIP000300")
      call: points(card="VIP000301")
    - |
      user: vip856升到钻石了没
      call: tier(card="VIP000856")
    - |
      user: 我要那个帆布包，从5540号卡扣分
      call: redeem(card="VIP005540", gift="帆布包")
    - |
      user: 六号会员还有分可以花吗
      call: points(card="VIP000006")
    - |
      user: 给VIP012094兑一张电影票
      call: redeem(card="VIP012094", gift="电影票")
    - |
      user: 会员九十三号满一万分了吗
      call: points(card="VIP000093")
    - |
      user: 帮我写句会员日的宣传语

- topic: 售后
  tools:
    ticket_owner:
      description: "查询售后工单的负责人"
      parameters:
        ticket: {type: string, description: "如TKT-24-0001"}
    close_ticket:
      description: "关闭一张已解决的售后工单"
      parameters:
        ticket: {type: string, description: "如TKT-24-0001"}
    escalate_ticket:
      description: "催办售后工单，提高处理优先级"
      parameters:
        ticket: {type: string, description: "如TKT-24-0001"}
  dialogues:
    - |
      user: 73号工单都一周没人理了，急死人
      call: escalate_ticket(ticket="TKT-24-0073")
    - |
      user: 58号工单是谁在跟？
      call: ticket_owner(ticket="TKT-24-0058")
      result: 负责人：维修二组 罗师傅
      answer: 58 号工单由维修二组的罗师傅负责。
    - |
      user: 修好了，把412那单结了吧
      call: close_ticket(ticket="TKT-24-0412")
      result: TKT-24-0412 closed
      answer: 工单 TKT-24-0412 已关闭。
    - |
      user: 工单9001归哪位管
      call: ticket_owner(ticket="TKT-24-9001")
      result: {"error": "not found"}
      answer: 没有找到工单 TKT-24-9001。
    - |
      user: 20号工单结掉，21号催一催
      call: close_ticket(ticket="TKT-24-0020")
      call: escalate_ticket(ticket="TKT-24-0021")
    - |
      user: 让他们快点弄第七号工单
      call: escalate_ticket(ticket="TKT-24-0007")
    - |
      user: 1365这单的事我该找谁
      call: ticket_owner(ticket="TKT-24-1365")
    - |
      user: 一百零六号工单可以收尾销单了
      call: close_ticket(ticket="TKT-24-0106")
    - |
      user: TKT-23-0884往前排一排
      call: escalate_ticket(ticket="TKT-23-0884")
    - |
      user: 工单249派给哪个师傅了
      call: ticket_owner(ticket="TKT-24-0249")
    - |
      user: 做售后遇到客户发火怎么沟通？

- topic: 发票
  tools:
    issue_invoice:
      description: "开具一张新的增值税发票"
      parameters:
        buyer: {type: string, description: "发票抬头"}
        amount: {type: number, description: "金额（元）"}
        kind: {type: string, enum: ["ordinary", "special"], default: "ordinary", description: "普票或专票"}
    verify_invoice:
      description: "查验一张发票的真伪"
      parameters:
        number: {type: string, description: "格式 FP-00620"}
    void_invoice:
      description: "作废一张已开的发票"
      parameters:
        number: {type: string, description: "格式 FP-00620"}
  dialogues:
    - |
      user: 对方给的318号票看着不太对劲
      call: verify_invoice(number="FP-00318")
    - |
      user: 给蓝桥文化开张八千的票
      call: issue_invoice(buyer="蓝桥文化", amount=8000)
      result: {"invoice": "FP-02217", "amount": 8000}
      answer: 已给蓝桥文化开好 8000 元的发票，票号是 FP-02217。
    - |
      user: 45号票不会是假的吧？
      call: verify_invoice(number="FP-00045")
      result: valid: true
      answer: FP-00045 查验有效，不是假的。
    - |
      user: 1270那张开错了，不要了
      call: void_invoice(number="FP-01270")
      result: FP-01270 已作废
      answer: 发票 FP-01270 已作废。
    - |
      user: 验一验81号和94号两张票
      call: verify_invoice(number="FP-00081")
      call: verify_invoice(number="FP-00094")
    - |
      user: 专票，抬头禾丰机械，三万六
      call: issue_invoice(buyer="禾丰机械", amount=36000, kind="special")
    - |
      user: 把十二号发票注销掉
      call: void_invoice(number="FP-00012")
    - |
      user: 木棉书店要一张268元的普票
      call: issue_invoice(buyer="木棉书店", amount=268, kind="ordinary")
    - |
      user: fp7733在税务那边对得上吗
      call: verify_invoice(number="FP-07733")
    - |
      user: 506号票开重了，撤掉
      call: void_invoice(number="FP-00506")
    - |
      user: 专票和普票的区别是什么？

- topic: 物流
  tools:
    freight_cost:
      description: "按目的地和重量估算运费"
      parameters:
        city: {type: string, description: "寄往的城市"}
        kg: {type: number, description: "重量（千克）"}
        mode: {type: string, enum: ["road", "rail", "air"], optional: true, description: "运输方式"}
    transit_time:
      description: "估算货物寄到某城市的时效"
      parameters:
        city: {type: string, description: "城市"}
    depot_address:
      description: "查找某城市货运网点的地址"
      parameters:
        city: {type: string, description: "城市"}
  dialogues:
    - |
      user: 展会后天在厦门开，现在寄样品来得及吗
      call: transit_time(city="厦门")
    - |
      user: 十二公斤发到兰州得花多少？
      call: freight_cost(city="兰州", kg=12)
      result: 58.0 CNY
      answer: 12 公斤发到兰州的运费是 58.0 元。
    - |
      user: 寄昆明路上要走几天
      call: transit_time(city="昆明")
      result: 预计 4 天
      answer: 寄到昆明预计要 4 天。
    - |
      user: 我在丽水，货该送到哪儿去寄
      call: depot_address(city="丽水")
      result: 该城市暂无网点
      answer: 丽水暂时没有网点。
    - |
      user: 5公斤寄西宁和寄南宁，哪个贵
      call: freight_cost(city="西宁", kg=5)
      call: freight_cost(city="南宁", kg=5)
      result: 西宁：42 元
      result: 南宁：29 元
      answer: 寄西宁 42 元，寄南宁 29 元。42 比 29 大，所以寄西宁更贵。
    - |
      user: 两吨货走铁路去郑州，报个价
      call: freight_cost(city="郑州", kg=2000, mode="rail")
    - |
      user: 你们合肥的站点在哪条街
      call: depot_address(city="合肥")
    - |
      user: 500克的文件空运到海口多少钱
      call: freight_cost(city="海口", kg=0.5, mode="air")
    - |
      user: 往哈尔滨发东西快不快
      call: transit_time(city="哈尔滨")
    - |
      user: 烟台的营业部怎么找？
      call: depot_address(city="烟台")
    - |
      user: 寄玻璃杯要怎么打包才不碎？

- topic: 几何
  tools:
    circle_area:
      description: "根据半径计算圆的面积"
      parameters:
        r: {type: number, description: "半径"}
    circle_perimeter:
      description: "根据半径计算圆的周长"
      parameters:
        r: {type: number, description: "半径"}
    box_volume:
      description: "求一个长方体的体积"
      parameters:
        length: {type: number, description: "长度"}
        width: {type: number, description: "宽度"}
        height: {type: number, description: "高度"}
  dialogues:
    - |
      user: 半径四米的圆花坛，围栏得买多长
      call: circle_perimeter(r=4)
    - |
      user: 半径3米的圆形地毯有几平？
      call: circle_area(r=3)
      result: 28.27
      answer: 这块地毯的面积是 28.27 平方米。
    - |
      user: 长5宽4高2的盒子，体积多少
      call: box_volume(length=5, width=4, height=2)
      result: 体积 = 40
      answer: 这个盒子的体积是 40。
    - |
      user: 圆的半径是十，绕一圈多长
      call: circle_perimeter(r=10)
      result: {"perimeter": 62.83}
      answer: 绕一圈的长度是 62.83。
    - |
      user: 半径7的圆，面积和周长都要
      call: circle_area(r=7)
      call: circle_perimeter(r=7)
    - |
      user: 水池深2米、长25米、宽8米，能装几方
      call: box_volume(length=25, width=8, height=2)
    - |
      user: 半径十五厘米的披萨，饼面有多大
      call: circle_area(r=15)
    - |
      user: 轮子半径0.35米，滚一圈走多远
      call: circle_perimeter(r=0.35)
    - |
      user: 棱长为六的正方体占多大空间
      call: box_volume(length=6, width=6, height=6)
    - |
      user: 半径二点五米的圆亭子占地多少
      call: circle_area(r=2.5)
    - |
      user: 为什么井盖大多是圆的？

- topic: 统计
  tools:
    mean:
      description: "Arithmetic mean of a list of numbers."
      parameters:
        values: {type: array, items: {type: number}, description: "The numbers"}
    median:
      description: "Median of a list of numbers."
      parameters:
        values: {type: array, items: {type: number}, description: "The numbers"}
    stdev:
      description: "Standard deviation. Use it when asked how spread out numbers are."
      parameters:
        values: {type: array, items: {type: number}, description: "The numbers"}
        sample: {type: boolean, default: false, description: "Sample rather than population"}
  dialogues:
    - |
      user: 三次打了60、95、71环，发挥稳吗
      call: stdev(values=[60, 95, 71])
    - |
      user: 82、90、77、95平均下来多少？
      call: mean(values=[82, 90, 77, 95])
      result: 86.0
      answer: 平均值是 86.0。
    - |
      user: 9、2、14、5、30排好后中间是几
      call: median(values=[9, 2, 14, 5, 30])
      result: 中位数：9
      answer: 排好后中间的数是 9。
    - |
      user: 求2、4、6的样本标准差
      call: stdev(values=[2, 4, 6], sample=true)
      result: {"stdev": 2.0}
      answer: 样本标准差是 2.0。
    - |
      user: 3、8、40的均值和中位数
      call: mean(values=[3, 8, 40])
      call: median(values=[3, 8, 40])
    - |
      user: 仨人各花了三十、五十、七十，人均呢
      call: mean(values=[30, 50, 70])
    - |
      user: 月薪六千、八千、两万，取中位数
      call: median(values=[6000, 8000, 20000])
    - |
      user: 1.5，1.8，2.4的总体标准差
      call: stdev(values=[1.5, 1.8, 2.4], sample=false)
    - |
      user: -4 0 7 13 取个平均
      call: mean(values=[-4, 0, 7, 13])
    - |
      user: 12、19、11、26波动大不大
      call: stdev(values=[12, 19, 11, 26])
    - |
      user: 文科生学统计会不会很吃力？

- topic: 贷款
  tools:
    monthly_payment:
      description: "计算贷款每月的还款额"
      parameters:
        principal: {type: number, description: "本金（元）"}
        rate: {type: number, description: "年利率，3%写0.03"}
        years: {type: integer, description: "年限"}
    total_interest:
      description: "计算贷款到还清时的利息总额"
      parameters:
        principal: {type: number, description: "本金（元）"}
        rate: {type: number, description: "年利率，3%写0.03"}
        years: {type: integer, description: "年限"}
    loan_documents:
      description: "列出申请某类贷款所需的材料"
      parameters:
        kind: {type: string, enum: ["mortgage", "car", "student", "business"], description: "贷款种类"}
  dialogues:
    - |
      user: 明天去银行办房贷，包里该装点啥
      call: loan_documents(kind="mortgage")
    - |
      user: 贷一百万三十年，利率4%，月供多少
      call: monthly_payment(principal=1000000, rate=0.04, years=30)
      result: 4774.15
      answer: 月供是 4774.15 元。
    - |
      user: 借十万三年，年息百分之五，共多还多少
      call: total_interest(principal=100000, rate=0.05, years=3)
      result: 利息合计 7895.23 元
      answer: 一共要多还 7895.23 元利息。
    - |
      user: 办助学贷款得交哪些东西？
      call: loan_documents(kind="student")
      result: ["ID card", "admission letter"]
      answer: 需要交身份证和录取通知书。
    - |
      user: 50万利率3.5%，十年和二十年月供各多少
      call: monthly_payment(principal=500000, rate=0.035, years=10)
      call: monthly_payment(principal=500000, rate=0.035, years=20)
    - |
      user: 两万分两年还，年息六个点，一个月掏多少
      call: monthly_payment(principal=20000, rate=0.06, years=2)
    - |
      user: 80万贷15年，3.2%，银行总共赚我多少
      call: total_interest(principal=800000, rate=0.032, years=15)
    - |
      user: 想分期买辆车，要准备什么证明
      call: loan_documents(kind="car")
    - |
      user: 五年期，利率4.8%，本金六万，求总利息
      call: total_interest(principal=60000, rate=0.048, years=5)
    - |
      user: 开店借经营贷要带啥证件
      call: loan_documents(kind="business")
    - |
      user: 房贷终于还完了，太开心啦！

- topic: 词典
  tools:
    pinyin:
      description: "从词典查出词语的拼音"
      parameters:
        word: {type: string, description: "词语"}
    define:
      description: "从词典查出词语的释义"
      parameters:
        word: {type: string, description: "词语"}
    related_words:
      description: "查找词语的近义词或反义词"
      parameters:
        word: {type: string, description: "词语"}
        relation: {type: string, enum: ["synonym", "antonym"], description: "近义或反义"}
        count: {type: integer, optional: true, description: "要几个"}
  dialogues:
    - |
      user: 作文里“高兴”用太多遍了，想换换
      call: related_words(word="高兴", relation="synonym")
    - |
      user: 耄耋这俩字咋念？
      call: pinyin(word="耄耋")
      result: mào dié
      answer: “耄耋”念 mào dié。
    - |
      user: 踌躇是啥意思
      call: define(word="踌躇")
      result: 踌躇：犹豫，拿不定主意。
      answer: “踌躇”的意思是犹豫，拿不定主意。
    - |
      user: 书上的“蓝瘦”指什么
      call: define(word="蓝瘦")
      result: No entry found.
      answer: 词典里没有查到“蓝瘦”。
    - |
      user: “龃龉”怎么读，又怎么解？
      call: pinyin(word="龃龉")
      call: define(word="龃龉")
    - |
      user: 来三个跟“慷慨”意思相反的
      call: related_words(word="慷慨", relation="antonym", count=3)
    - |
      user: 给“纨绔”注个音
      call: pinyin(word="纨绔")
    - |
      user: 差强人意到底是说好还是不好
      call: define(word="差强人意")
    - |
      user: 和“迅速”差不多的说法，要五个
      call: related_words(word="迅速", relation="synonym", count=5)
    - |
      user: “创伤”读第几声？
      call: pinyin(word="创伤")
    - |
      user: 小学生用纸质词典好还是电子的好？

- topic: 百科搜索
  general: true
  tools:
    wiki_search:
      description: "搜索百科，了解人物、地点、事件或概念"
      parameters:
        query: {type: string, description: "词条名"}
    image_search:
      description: "按关键词搜索相关图片"
      parameters:
        query: {type: string, description: "关键词"}
        count: {type: integer, optional: true, description: "张数"}
    my_history:
      description: "列出用户最近浏览过的词条"
  dialogues:
    - |
      user: 明天要讲都江堰，可我对它一无所知
      call: wiki_search(query="都江堰")
    - |
      user: 毕昇是干什么的？
      call: wiki_search(query="毕昇")
      result: 毕昇，北宋工匠，发明了活字印刷术。
      answer: 毕昇是北宋工匠，发明了活字印刷术。
    - |
      user: 查查贝加尔湖有多深
      call: wiki_search(query="贝加尔湖")
      result: Lake Baikal has a maximum depth of 1642 m.
      answer: 贝加尔湖最深处为 1642 米。
    - |
      user: 我刚才都看过些啥来着
      call: my_history()
      result: ["甲骨文", "黑洞"]
      answer: 你最近看过“甲骨文”和“黑洞”。
    - |
      user: 分别介绍一下昆曲和秦腔
      call: wiki_search(query="昆曲")
      call: wiki_search(query="秦腔")
    - |
      user: 来四张雪豹的照片
      call: image_search(query="雪豹", count=4)
    - |
      user: 光合作用是怎么一回事
      call: wiki_search(query="光合作用")
    - |
      user: 做课件缺土楼的配图，帮我找找
      call: image_search(query="土楼")
    - |
      user: 赤壁之战发生在哪一年？
      call: wiki_search(query="赤壁之战")
    - |
      user: 翻一下我的浏览记录
      call: my_history()
    - |
      user: 你简直是本活百科，谢啦！

- topic: 计算器
  general: true
  tools:
    calculate:
      description: "计算一个完整的算术表达式"
      parameters:
        expression: {type: string, description: "算式，如 (1+2)*3"}
    is_prime:
      description: "判断一个整数是否为质数"
      parameters:
        n: {type: integer, description: "整数"}
    to_roman:
      description: "把整数转写成罗马数字"
      parameters:
        n: {type: integer, description: "整数"}
  dialogues:
    - |
      user: 饭钱468，我们六个人AA
      call: calculate(expression="468/6")
    - |
      user: （38＋17）×12等于几？
      call: calculate(expression="(38+17)*12")
      result: 660
      answer: 等于 660。
    - |
      user: 九百减去二十五乘以八是多少
      call: calculate(expression="900-25*8")
      result: 计算结果：700
      answer: 结果是 700。
    - |
      user: 221是素数不？
      call: is_prime(n=221)
      result: False
      answer: 221 不是素数。
    - |
      user: 47×19和31×29哪个大
      call: calculate(expression="47*19")
      call: calculate(expression="31*29")
      result: 893
      result: 899
      answer: 47×19 是 893，31×29 是 899。899 比 893 大，所以 31×29 更大。
    - |
      user: 算下((6+9)*4-12)/8
      call: calculate(expression="((6+9)*4-12)/8")
    - |
      user: 720÷（15－（2＋4））＝？
      call: calculate(expression="720/(15-(2+4))")
    - |
      user: 四十九按古罗马的写法是啥
      call: to_roman(n=49)
    - |
      user: 13加29的和再除以7
      call: calculate(expression="(13+29)/7")
    - |
      user: 一千零九只能被1和自己整除吗
      call: is_prime(n=1009)
    - |
      user: 怎么教孩子把口算练快一点？

- topic: 算式
  general: true
  tools:
    eval_math:
      description: "Evaluate an arithmetic expression with + - * / ** and brackets."
      parameters:
        expr: {type: string, description: "The whole expression"}
    random_int:
      description: "Pick a random whole number in a range."
      parameters:
        low: {type: integer, description: "Lowest value"}
        high: {type: integer, description: "Highest value"}
    money_in_words:
      description: "Write an amount in formal Chinese capital numerals, as on a cheque."
      parameters:
        amount: {type: number, description: "Amount in yuan"}
  dialogues:
    - |
      user: 每箱24瓶，搬来了37箱，帮我点个数
      call: eval_math(expr="24*37")
    - |
      user: （5.5－1.3）×（8＋2）得多少
      call: eval_math(expr="(5.5-1.3)*(8+2)")
      result: {"value": 42.0}
      answer: 得 42.0。
    - |
      user: 求64/(9-(4+5))
      call: eval_math(expr="64/(9-(4+5))")
      error: ZeroDivisionError: division by zero
      answer: 算不出来，这个算式的除数是零。
    - |
      user: 支票上的3080元，大写怎么填
      call: money_in_words(amount=3080)
      result: 叁仟零捌拾元整
      answer: 大写填“叁仟零捌拾元整”。
    - |
      user: 两道题：81除以3，(7+6)乘5
      call: eval_math(expr="81/3")
      call: eval_math(expr="(7+6)*5")
    - |
      user: 两万乘百分之五再加三百
      call: eval_math(expr="20000*0.05+300")
    - |
      user: 3*(14-(8/2))+1是几
      call: eval_math(expr="3*(14-(8/2))+1")
    - |
      user: 一到五十里随便抽个号
      call: random_int(low=1, high=50)
    - |
      user: 2的十次方减24
      call: eval_math(expr="2**10-24")
    - |
      user: 请算１５６＋（４８÷６）
      call: eval_math(expr="156+(48/6)")
    - |
      user: 编一首讲加减乘除的儿歌

- topic: 度量衡
  general: true
  tools:
    convert_unit:
      description: "换算长度、重量或容积的单位"
      parameters:
        value: {type: number, description: "数值"}
        from_unit: {type: string, description: "原单位符号，如 km"}
        to_unit: {type: string, description: "目标单位符号，如 lb"}
    convert_temp:
      description: "在摄氏、华氏和开氏温标间换算"
      parameters:
        degrees: {type: number, description: "度数"}
        source: {type: string, enum: ["C", "F", "K"], description: "原温标"}
        target: {type: string, enum: ["C", "F", "K"], description: "目标温标"}
    paper_size:
      description: "查询标准纸张规格的长和宽"
      parameters:
        name: {type: string, description: "纸张规格"}
  dialogues:
    - |
      user: 箱子23公斤，可托运单上只能填磅
      call: convert_unit(value=23, from_unit="kg", to_unit="lb")
    - |
      user: 五英里合多少公里？
      call: convert_unit(value=5, from_unit="mi", to_unit="km")
      result: 8.047 km
      answer: 5 英里合 8.047 公里。
    - |
      user: 烤箱华氏350度是摄氏几度
      call: convert_temp(degrees=350, source="F", target="C")
      result: 176.7
      answer: 华氏 350 度是摄氏 176.7 度。
    - |
      user: 一张A3纸有多大
      call: paper_size(name="A3")
      result: A3：宽 297 毫米，长 420 毫米
      answer: A3 纸宽 297 毫米，长 420 毫米。
    - |
      user: 6英尺和70英寸各是多少厘米
      call: convert_unit(value=6, from_unit="ft", to_unit="cm")
      call: convert_unit(value=70, from_unit="in", to_unit="cm")
    - |
      user: 多少毫升才是两升半？
      call: convert_unit(value=2.5, from_unit="L", to_unit="mL")
    - |
      user: 十二盎司折成克
      call: convert_unit(value=12, from_unit="oz", to_unit="g")
    - |
      user: 零下四十摄氏度等于多少开尔文
      call: convert_temp(degrees=-40, source="C", target="K")
    - |
      user: B5的本子是多大尺寸
      call: paper_size(name="B5")
    - |
      user: 八百米用码来说是多少
      call: convert_unit(value=800, from_unit="m", to_unit="yd")
    - |
      user: 秦朝为什么要统一度量衡？

- topic: 通讯录
  tools:
    lookup_phone:
      description: "查找同事的电话分机号"
      parameters:
        name: {type: string, description: "同事姓名"}
    lookup_desk:
      description: "查找同事的工位位置"
      parameters:
        name: {type: string, description: "同事姓名"}
    lookup_manager:
      description: "查找同事的直属上级"
      parameters:
        name: {type: string, description: "同事姓名"}
  dialogues:
    - |
      user: 这份材料得当面交给苏蔓，往哪走
      call: lookup_desk(name="苏蔓")
    - |
      user: 找程野该拨几号？
      call: lookup_phone(name="程野")
      result: ext. 6218
      answer: 找程野请拨分机 6218。
    - |
      user: 白露归谁管呀
      call: lookup_manager(name="白露")
      result: 直属上级：姜衡（市场总监）
      answer: 白露的直属上级是市场总监姜衡。
    - |
      user: 新来的丁可坐哪儿
      call: lookup_desk(name="丁可")
      result: 查无此人
      answer: 没有查到丁可这位同事。
    - |
      user: 我要贺兰和石磊的座机
      call: lookup_phone(name="贺兰")
      call: lookup_phone(name="石磊")
    - |
      user: 夏至平时向哪位汇报
      call: lookup_manager(name="夏至")
    - |
      user: 欧阳岚在几楼办公？
      call: lookup_desk(name="欧阳岚")
    - |
      user: 给我财务那个潘越的号码
      call: lookup_phone(name="潘越")
    - |
      user: Nina的老板是哪个
      call: lookup_manager(name="Nina")
    - |
      user: 哪张桌子是温书的
      call: lookup_desk(name="温书")
    - |
      user: 刚入职，怎么跟同事快点熟起来？

- topic: 合同
  tools:
    contract_expiry:
      description: "返回合同的到期日期。"
      parameters:
        code: {type: string, description: "编号如 HT/S/007"}
    contract_value:
      description: "返回合同约定的总金额。"
      parameters:
        code: {type: string, description: "编号如 HT/S/007"}
    extend_contract:
      description: "续签合同，延长有效期。"
      parameters:
        code: {type: string, description: "编号如 HT/S/007"}
        months: {type: integer, description: "延长的月数"}
  dialogues:
    - |
      user: 超百万要老板签字，52号合同用不用
      call: contract_value(code="HT/S/052")
    - |
      user: 19号合同管到啥时候？
      call: contract_expiry(code="HT/S/019")
      result: 2026-08-31
      answer: 19 号合同在 2026-08-31 到期。
    - |
      user: 合同204当初签了多少钱
      call: contract_value(code="HT/S/204")
      result: 总金额 46.5 万元
      answer: 合同 204 的总金额是 46.5 万元。
    - |
      user: 三号合同再续一年
      call: extend_contract(code="HT/S/003", months=12)
      result: Extended to 2027-03-15
      answer: 三号合同已续签到 2027-03-15。
    - |
      user: 30号和41号合同，哪笔生意大
      call: contract_value(code="HT/S/030")
      call: contract_value(code="HT/S/041")
      result: HT/S/030：18 万元
      result: HT/S/041：25 万元
      answer: 30 号是 18 万元，41 号是 25 万元。25 比 18 大，所以 41 号合同的生意更大。
    - |
      user: 第八十六号合同还有效吗
      call: contract_expiry(code="HT/S/086")
    - |
      user: 把115那份往后顺延半年
      call: extend_contract(code="HT/S/115", months=6)
    - |
      user: HT/S/360一共值多少
      call: contract_value(code="HT/S/360")
    - |
      user: 跟对方谈妥了，9号合同加三个月
      call: extend_contract(code="HT/S/009", months=3)
    - |
      user: 合同77最后一天是几号
      call: contract_expiry(code="HT/S/077")
    - |
      user: 第一次签劳动合同要注意什么？

- topic: 打印机
  tools:
    print_doc:
      description: "用办公室的打印机打印文件"
      parameters:
        file: {type: string, description: "文件名"}
        copies: {type: integer, default: 1, description: "份数"}
        color: {type: boolean, optional: true, description: "是否彩色"}
    toner_left:
      description: "查看打印机的墨粉余量"
    print_queue:
      description: "查看正在排队的打印任务"
  dialogues:
    - |
      user: 印出来的字越来越淡，咋回事
      call: toner_left()
    - |
      user: 简历.pdf来三份彩色的
      call: print_doc(file="简历.pdf", copies=3, color=true)
      result: Job 57 queued
      answer: 简历.pdf 已加入打印队列，任务号是 57。
    - |
      user: 打印机还有墨吗？
      call: toner_left()
      result: 墨粉剩余 14%
      answer: 墨粉还剩 14%，还有墨。
    - |
      user: 前面还有几个人等着打？
      call: print_queue()
      result: {"waiting_jobs": 0}
      answer: 排队的任务是 0 个，没有人在等。
    - |
      user: 封面.pdf打两份，正文.pdf打十份
      call: print_doc(file="封面.pdf", copies=2)
      call: print_doc(file="正文.pdf", copies=10)
    - |
      user: 把议程.docx印出来
      call: print_doc(file="议程.docx")
    - |
      user: 试卷.pdf，黑白，四十五份
      call: print_doc(file="试卷.pdf", copies=45, color=false)
    - |
      user: 打印机这会儿闲着没
      call: print_queue()
    - |
      user: 硒鼓里的粉还够用不
      call: toner_left()
    - |
      user: 彩打一下poster.png
      call: print_doc(file="poster.png", color=true)
    - |
      user: 激光打印机是怎么工作的？

- topic: 论文
  tools:
    citation_count:
      description: "How many times a paper has been cited."
      parameters:
        paper: {type: string, description: "Paper title"}
    get_abstract:
      description: "Fetch the abstract of a paper."
      parameters:
        paper: {type: string, description: "Paper title"}
    format_reference:
      description: "Format a paper as a bibliography entry. Use it when the user wants to cite one."
      parameters:
        paper: {type: string, description: "Paper title"}
        style: {type: string, enum: ["gbt7714", "apa", "mla"], default: "gbt7714", description: "Citation style"}
  dialogues:
    - |
      user: 组会要聊《湿地碳汇》，我没空读全文
      call: get_abstract(paper="湿地碳汇")
    - |
      user: 《方言声调演变》被引了几次？
      call: citation_count(paper="方言声调演变")
      result: 136
      answer: 《方言声调演变》被引了 136 次。
    - |
      user: 《午睡与记忆》这篇大概讲啥
      call: get_abstract(paper="午睡与记忆")
      result: A 20-minute nap improved word recall by 12%.
      answer: 这篇论文说，午睡 20 分钟使单词回忆成绩提高了 12%。
    - |
      user: 按APA给《古桥测绘》出条参考文献
      call: format_reference(paper="古桥测绘", style="apa")
      error: 未收录该论文
      answer: 没有收录《古桥测绘》，无法生成参考文献。
    - |
      user: 《蜂群算法》和《蚁群寻路》谁被引多
      call: citation_count(paper="蜂群算法")
      call: citation_count(paper="蚁群寻路")
      result: citations: 310
      result: citations: 85
      answer: 《蜂群算法》被引 310 次，《蚁群寻路》被引 85 次。310 比 85 大，所以《蜂群算法》被引更多。
    - |
      user: 我要在文末列上《盐碱地改良》，排个格式
      call: format_reference(paper="盐碱地改良")
    - |
      user: 有多少文章参考过《冰芯年代学》
      call: citation_count(paper="冰芯年代学")
    - |
      user: 调出《柔性电极综述》的摘要
      call: get_abstract(paper="柔性电极综述")
    - |
      user: 《宋代茶税》的国标引用怎么写
      call: format_reference(paper="宋代茶税", style="gbt7714")
    - |
      user: 《乡村小学调查》这篇有人引吗
      call: citation_count(paper="乡村小学调查")
    - |
      user: 帮我写两句毕业论文的致谢

- topic: 折扣与税
  tools:
    apply_discount:
      description: "算出一笔金额打折后的应付款"
      parameters:
        amount: {type: number, description: "原金额"}
        factor: {type: number, description: "折扣系数，0到1"}
    add_tax:
      description: "由不含税金额算出含税金额"
      parameters:
        amount: {type: number, description: "金额"}
        rate: {type: number, description: "税率，用小数"}
    remove_tax:
      description: "由含税金额算出不含税金额"
      parameters:
        amount: {type: number, description: "金额"}
        rate: {type: number, description: "税率，用小数"}
  dialogues:
    - |
      user: 学费三千，老生七折，我该带多少钱
      call: apply_discount(amount=3000, factor=0.7)
    - |
      user: 650块打八折是多少？
      call: apply_discount(amount=650, factor=0.8)
      result: 520.0
      answer: 650 元打八折是 520.0 元。
    - |
      user: 两万再加百分之五的税，一共多少
      call: add_tax(amount=20000, rate=0.05)
      result: 含税 21000 元
      answer: 加上税一共 21000 元。
    - |
      user: 1130里有13%的税，刨掉剩多少
      call: remove_tax(amount=1130, rate=0.13)
      result: {"net": 1000}
      answer: 刨掉税后剩 1000 元。
    - |
      user: 400打九折和500打七五折，哪个便宜
      call: apply_discount(amount=400, factor=0.9)
      call: apply_discount(amount=500, factor=0.75)
      result: 360
      result: 375
      answer: 400 打九折是 360，500 打七五折是 375。360 比 375 小，所以 400 打九折更便宜。
    - |
      user: 一万二的服务费给客户八五折
      call: apply_discount(amount=12000, factor=0.85)
    - |
      user: 报价4800，六个点的税另算，总共呢
      call: add_tax(amount=4800, rate=0.06)
    - |
      user: 价税合计5450，税率9%，倒推净额
      call: remove_tax(amount=5450, rate=0.09)
    - |
      user: 九十八的报名费半价后是几块
      call: apply_discount(amount=98, factor=0.5)
    - |
      user: 连税收了八千，去掉百分之三的税呢
      call: remove_tax(amount=8000, rate=0.03)
    - |
      user: 为什么一看到打折就忍不住想买？

- topic: 待办
  tools:
    todo_add:
      description: "往待办清单里添加一项任务"
      parameters:
        task: {type: string, description: "任务内容"}
        priority: {type: string, enum: ["low", "normal", "high"], default: "normal", description: "优先级"}
        due_days: {type: integer, optional: true, description: "几天内完成"}
    todo_done:
      description: "把一项待办标记为已完成"
      parameters:
        task: {type: string, description: "任务内容"}
    todo_list:
      description: "列出待办清单，默认只含未完成的"
      parameters:
        include_done: {type: boolean, default: false, description: "是否含已完成的"}
  dialogues:
    - |
      user: 我今天是不是可以收工了？
      call: todo_list()
    - |
      user: 手头还有啥活儿没干
      call: todo_list()
      result: 1. 写周报 2. 回访客户
      answer: 还有两件：写周报和回访客户。
    - |
      user: 记个任务：整理纪要，三天内做完
      call: todo_add(task="整理纪要", due_days=3)
      result: {"added": true, "id": 14}
      answer: 已添加“整理纪要”，编号是 14。
    - |
      user: 交水电费搞定了，勾掉
      call: todo_done(task="交水电费")
      result: 清单里没有这一项
      answer: 清单里没有“交水电费”这一项。
    - |
      user: 背单词和改简历都弄完啦
      call: todo_done(task="背单词")
      call: todo_done(task="改简历")
    - |
      user: 加一条修复登录页，特别要紧
      call: todo_add(task="修复登录页", priority="high")
    - |
      user: 所有任务都给我看，做完的也算
      call: todo_list(include_done=true)
    - |
      user: 记下清理书桌，不着急，一周内就行
      call: todo_add(task="清理书桌", priority="low", due_days=7)
    - |
      user: 给“预约体检”打个勾
      call: todo_done(task="预约体检")
    - |
      user: 别让我忘了还充电器，写进清单
      call: todo_add(task="还充电器")
    - |
      user: 把“今日事今日毕”翻成英文
