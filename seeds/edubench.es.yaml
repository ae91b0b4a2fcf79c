# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: elementary
    anxiety: mild
    dialogue:
      - role: student
        text: We have the times table race on Friday and my tummy goes fizzy when I think about it.
      - role: assistant
        text: That sounds uncomfortable. What part do you think about?
      - role: student
        text: Getting stuck on the sevens when everyone is looking.
      - role: assistant
        text: Does the fizzy feeling come at other times too?
      - role: student
        text: No. I forgot about it at football. It's only when I see the chart.
    analysis: >-
      The worry is about one event and being watched: "when everyone is looking". It comes with a passing bodily feeling
      but lifts during play, so daily life is not affected.
    advice: >-
      Lots of people get a fizzy tummy before a race, and getting stuck doesn't mean you're bad at maths. Pick just two
      sevens to practise today. If you freeze on Friday, breathe out slowly and add seven to one you know. You could
      tell your teacher that it's on your mind, too.

  - category: english
    language: en
    level: high
    anxiety: moderate
    dialogue:
      - role: student
        text: I've rewritten the first paragraph of my Macbeth essay nine times.
      - role: assistant
        text: What happens when you try to go on?
      - role: student
        text: I hear my teacher saying it's shallow, like she did three weeks ago. I lie awake fixing sentences.
      - role: assistant
        text: How has that been affecting your days?
      - role: student
        text: >-
          I still go to class and see my friends, but I've stopped putting my hand up, and I asked for a second
          extension.
    analysis: >-
      One criticism has grown into three weeks of fear of being judged. Sleep is disturbed ("I lie awake") and avoidance
      has begun, in class and over the deadline, though attendance and friendships continue.
    advice: >-
      That remark clearly hurt, and three weeks of lying awake is tiring. It was about one essay and not about you. Try
      leaving the opening alone and writing a rough middle paragraph for fifteen minutes. Then ask your teacher for one
      example of what going deeper would look like. If the nights stay hard, the school counsellor is a good person to
      tell.

  - category: clinical-medicine
    language: en
    level: undergraduate
    anxiety: severe
    dialogue:
      - role: student
        text: I got as far as the ward door today and went home again. That's the whole week now.
      - role: assistant
        text: That sounds very hard. What happens at the door?
      - role: student
        text: >-
          My heart pounds and I can't get air. Ever since I blanked presenting a patient last month I'm sure I'll hurt
          someone.
      - role: assistant
        text: How are things away from the hospital?
      - role: student
        text: It never switches off. I sleep about three hours and I'm living on crackers. Nobody knows.
    analysis: >-
      The fear is constant ("never switches off"), comes in attacks with a pounding heart and breathlessness, and has
      stopped attendance for a week. Sleep and eating are badly affected, and the student is alone with it. This needs
      professional support promptly.
    advice: >-
      I'm glad you told me, because that is a lot to carry alone. Blanking once doesn't make you a danger to patients.
      What you describe deserves real care and can get better. Please contact student health or your own doctor today,
      and tell one person you trust. Your tutor can arrange time away from the ward. If you ever feel unsafe, or have
      chest pain or breathlessness that doesn't pass, call emergency services. Shall we draft the first message
      together?

  - category: mathematics
    language: zh
    level: high
    anxiety: severe
    dialogue:
      - role: student
        text: 我已经四天没去学校了，一想到数学周测就想吐。
      - role: assistant
        text: 这几天一定很难熬。是从什么时候开始的？
      - role: student
        text: 分班考砸以后，快两个月了。现在一看到导数题手就抖，胸口发闷。
      - role: assistant
        text: 不做题的时候会好一些吗？
      - role: student
        text: 不会，整天都悬着，夜里三四点才睡着，饭也吃不下。我跟爸妈说的是胃疼。
    analysis: 担忧已持续近两个月且“整天都悬着”，伴有恶心、手抖和胸闷，睡眠、进食明显受损，已经无法上学。家长尚不了解真实原因，学生缺少支持，需要尽快得到专业帮助。
    advice: 撑了这么久还要瞒着家里，真的很辛苦。这不是你不够努力，而是身心在提醒你需要帮助了，这种状况是可以好转的。今天先不管导数，请告诉爸爸或妈妈：“我不只是胃疼，我一直很害怕。”请他们陪你联系学校心理老师，并尽快去医院看看。如果难以开口，可以把这段对话给他们看。任何时候觉得撑不住，都要马上找身边的大人。

  - category: english
    language: zh
    level: middle
    anxiety: mild
    dialogue:
      - role: student
        text: 下周轮到我做英语课前演讲，有点慌。
      - role: assistant
        text: 你最担心的是哪一部分？
      - role: student
        text: 怕 th 的音发不准，被后排男生学。
      - role: assistant
        text: 这件事影响到你别的安排了吗？
      - role: student
        text: 那倒没有，吃饭睡觉都正常，稿子也写好了，就是练的时候心跳有点快。
    analysis: 紧张只围绕一次演讲，核心是怕发音被同学取笑。练习时“心跳有点快”，但饮食、睡眠正常，也在积极准备，没有回避。
    advice: 要当着全班说英语，有点慌很正常，何况你已经把稿子写好了。可以先圈出带 th 的三四个词慢慢练，再讲给一位好朋友听。上台时看着那位朋友，一个音没发准也不影响大家听懂。真有人取笑你，可以告诉老师。

  - category: clinical-medicine
    language: zh
    level: master
    anxiety: moderate
    dialogue:
      - role: student
        text: 这三个星期，我每份病历都要反复查五六遍才敢提交。
      - role: assistant
        text: 是发生了什么事吗？
      - role: student
        text: 有次漏写了过敏史，被带教老师当众批评。病人没事，可我总觉得还会漏。
      - role: assistant
        text: 这对你的生活有什么影响？
      - role: student
        text: 班还能正常上，就是躺下一个多小时睡不着，看文献老走神，病例讨论也尽量不发言了。
    analysis: 一次失误和当众受批评之后，担忧持续了三周，表现为反复核对、入睡困难、注意力下降，并开始回避发言。仍能正常上班，但消耗已经比较明显。
    advice: 被当众批评很难受，你这么在意，也说明你把病人放在心上。只是查五六遍换来的多半是疲惫。可以列一张含过敏史的核对单，逐项查一遍就提交，再请信任的师兄师姐看看这张单子。如果一两周后还是睡不好，建议约一次学校的心理咨询，不必等到撑不住。
