# Starter seeds, written by a model. Replace them with your experts' own.
written_by: model
seeds:
  - category: answering
    language: en
    subject: physics
    level: middle
    task: "A twelve-year-old asks: \"If the Earth pulls on the Moon all the time, why doesn't the Moon fall on us?\" Answer her without using equations."
    reference: "The Moon is falling, but moves sideways fast enough to keep missing the Earth. A weak answer says that there is no gravity in space or that an outward force cancels it."

  - category: answering
    language: en
    subject: mathematics
    level: high
    task: "A student in a first algebra course asks why any non-zero number to the power of zero is 1, when \"multiplying it no times should give nothing\". Give him an explanation that he could repeat to a friend."
    reference: "Uses the pattern of dividing by the base, or the quotient rule with equal exponents, and addresses why \"nothing\" in multiplication is 1. Saying only that it is a definition fails him."

  - category: answering
    language: zh
    subject: geography
    level: middle
    task: "一名初一学生问：“青藏高原和长江中下游平原纬度差不多，为什么夏天一个凉快一个炎热？高原不是离太阳更近吗？”请回答他。"
    reference: "应指出近地面大气主要靠地面辐射增温，海拔高处空气稀薄、保温弱，每升高100米约降0.6℃；高出的几千米相对日地距离可以忽略。"

  - category: answering
    language: zh
    subject: chinese
    level: elementary
    task: "四年级学生问：“‘她的脸像苹果’是比喻句，‘她长得像妈妈’也有‘像’，为什么就不是？”请用她听得懂的话回答。"
    reference: "要讲清比喻是拿不同类而有相似点的事物打比方，人和人是同类，只是比较。最好再举一例让她判断，不宜堆砌术语。"

  - category: correcting
    language: en
    subject: chemistry
    level: high
    task: "A high school student was asked for the mass of 0.5 mol of oxygen gas and wrote: \"Oxygen is 16 g/mol, so 0.5 × 16 = 8 g.\" Check the answer and respond to the student."
    reference: "Oxygen gas is diatomic, 32 g/mol, so the mass is 16 g. The method is right; the error is using the mass of the atom for the molecule."

  - category: correcting
    language: en
    subject: english
    level: elementary
    task: "A nine-year-old was asked to put \"The dog wags its tail and runs to the gate\" into the past tense, and wrote: \"The dog wagged its tail and runned to the gate.\" Go over it with her."
    reference: "\"Runned\" should be \"ran\". Credits \"wagged\", explains that some verbs change instead of taking -ed, and leaves the correct \"its\" alone."

  - category: correcting
    language: zh
    subject: mathematics
    level: middle
    task: "七年级的题目是解不等式 -2x + 4 > 10。学生的解答是：“移项得 -2x > 6，两边除以 -2，得 x > -3。”请检查并给他讲解。"
    reference: "正确答案是 x < -3。移项无误，错在两边同除以负数时没有改变不等号的方向；宜引导学生代入具体的数检验。"

  - category: correcting
    language: zh
    subject: history
    level: high
    task: "高一练习题问：“秦朝在地方上推行什么制度？有何作用？”学生答：“推行行省制，长官由皇帝任免，加强了中央集权。”请批改并说明。"
    reference: "应为郡县制，行省制创立于元朝。长官由皇帝任免、加强中央集权两点正确，应予肯定，并帮助学生区分两种制度。"

  - category: hinting
    language: en
    subject: mathematics
    level: middle
    task: "A student is stuck on this: \"The mean of five numbers is 12. One is removed and the mean of the rest is 10. Which number was removed?\" She says that she cannot start without knowing the numbers. Get her moving without solving it."
    reference: "Leads her to ask what a mean tells her about the total, before and after. Must not state the totals 60 and 40 or the answer 20."

  - category: hinting
    language: en
    subject: computer_science
    level: undergraduate
    task: "A first-year student's binary search sometimes never ends. It loops while low < high, sets mid = (low + high) // 2, and then sets either low = mid or high = mid. He has stared at it for an hour. Help him find the fault himself."
    reference: "Suggests tracing a range of two elements and asking whether it shrinks on each branch. Should not hand over the fix, low = mid + 1."

  - category: hinting
    language: zh
    subject: physics
    level: high
    task: "高一学生在做这道题：“汽车以20米每秒行驶，刹车加速度大小为5米每二次方秒，求刹车后6秒内的位移。”他代入公式得30米，和答案不符，不知道问题在哪。请给他提示，不要说出结果。"
    reference: "应引导他思考汽车何时停下、公式在停下之后是否仍适用。不应直接给出4秒停车或位移40米。"

  - category: hinting
    language: zh
    subject: chinese
    level: middle
    task: "初二学生要赏析“大漠孤烟直，长河落日圆”，只写了“写得很美”就写不下去了。请给他一些思路，但不要替他写答案。"
    reference: "可引导他先在脑中画出画面，留意线条和形状，再试着替换“直”“圆”二字作比较，并联系诗人的处境。不应给出成段的赏析。"

  - category: tailoring
    language: en
    subject: mathematics
    level: elementary
    task: "Maya, in fourth grade, is quick at mental addition but thinks that 0.45 is larger than 0.5. She loves athletics and knows all her own race times. Design two ten-minute activities for her."
    reference: "Targets decimal place value, for instance by ordering race times on a number line, and includes pairs of unequal length. Generic decimal drills that ignore her misconception are weak."

  - category: tailoring
    language: en
    subject: history
    level: high
    task: "A sixteen-year-old remembers dates and events very well, but his essays only tell the story and never argue. He listens to true-crime podcasts on a long bus ride and has no quiet place at home. Suggest a week of practice on the causes of the French Revolution."
    reference: "Moves him from narrative to claim and evidence, perhaps by building a case against suspects, in tasks that can be done on the bus. More factual revision would miss the need."

  - category: tailoring
    language: zh
    subject: english
    level: middle
    task: "一名初二学生口语流利，爱看篮球比赛，但写作时总忘记把动词变成过去式，做语法选择题却基本都对。请为他设计三项每次十分钟的练习。"
    reference: "应看出他懂规则而不会在书写中运用，安排写赛后简报、自查动词之类的产出练习。再布置语法选择题则不对症。"

  - category: tailoring
    language: zh
    subject: biology
    level: high
    task: "一名高二住校生概念背得很熟，可一遇到遗传系谱图就无从下手。她喜欢推理小说，每天只有晚自习的二十分钟可用。请为她设计一周的学习任务。"
    reference: "应把系谱分析拆成判断显隐性、判断基因位置、推基因型等步骤，由易到难，可借用排除嫌疑的推理方式，且每天不超过二十分钟。"

  - category: comforting
    language: en
    subject: chemistry
    level: undergraduate
    task: "A first-year student writes after a chemistry midterm: \"I was the science kid at my school. Here I studied for two weeks and got 54. I've been telling my parents that the marks aren't out yet.\" Work out how she is doing and reply to her."
    reference: "Recognises shame and a threatened identity as well as disappointment. Normalises the transition without brushing it off, and suggests one study step and one person to talk to. Does not diagnose."

  - category: comforting
    language: en
    subject: english
    level: elementary
    task: "An eight-year-old tells you before reading time: \"Can I go to the nurse? My throat always hurts when it's nearly my turn. Yesterday they all finished my word for me.\" Say what may be going on, and what you would tell him."
    reference: "Sees worry and embarrassment about reading aloud, without calling him a liar or ruling out illness. Uses a child's words and offers something small, such as practising his passage beforehand."

  - category: comforting
    language: zh
    subject: mathematics
    level: high
    task: "一名高二学生对你说：“这学期数学我刷完了三本题，分数一分没涨。现在看到卷子就想扔，可是不做又睡不着。”请分析他的状态，并给予安慰和建议。"
    reference: "应看到挫败与焦虑并存，先肯定付出，再建议减量、分析错因，并关注睡眠，持续失眠要求助。不应只说继续努力。"

  - category: comforting
    language: zh
    subject: physics
    level: middle
    task: "一名初三学生病假两周后返校，她说：“电路图大家都会画了，就我像在听天书。我不敢问，怕老师嫌我烦。”请判断她的情绪，并回应她。"
    reference: "应识别出掉队的慌张和怕被嫌弃的顾虑，说明听不懂源于缺课而非能力，给出补课的小步骤和向老师开口的具体说法。"

  - category: setting
    language: en
    subject: biology
    level: middle
    task: "Write one multiple-choice question for seventh graders on where a tree's mass comes from. Each wrong option should reflect something that students really believe, and the teacher needs to know what each choice reveals."
    reference: "The key is carbon dioxide from the air, with water. Distractors such as soil, sunlight and fertiliser are each tied to a misconception, and the key does not stand out by length."

  - category: setting
    language: en
    subject: geography
    level: high
    task: "I need a six-mark question for my sixteen-year-olds on how building over farmland changes a river's flood risk. It should give them a small table of invented data to interpret, since we have no printer for graphs."
    reference: "Supplies consistent data in which lag time falls and peak discharge rises, asks for explanation through infiltration and run-off, and shows how six marks are earned."

  - category: setting
    language: zh
    subject: mathematics
    level: elementary
    task: "请为三年级学生出一道关于有余数除法的应用题，情境取自春游，要让只会照抄商的学生暴露出问题，并附上解题思路。"
    reference: "题目应需要根据实际“进一”或“去尾”，如租船、乘车，数据在三年级范围内，思路中要解释余数的实际含义。"

  - category: setting
    language: zh
    subject: chemistry
    level: middle
    task: "请围绕质量守恒定律，为九年级出一道三分钟内能完成的随堂简答题，要用到一个看起来“质量变了”的生活现象，并说明解答思路。"
    reference: "可选蜡烛燃烧变轻、铁钉生锈变重等现象，要求学生考虑参加反应或生成的气体。现象和解释须科学准确，篇幅适合三分钟作答。"

  - category: grading
    language: en
    subject: physics
    level: high
    task: "Mark this out of 4, with one mark each for the formula, the substitution, the value and the unit. Question: find the kinetic energy of a 2 kg ball moving at 3 m/s. The student wrote: \"E = ½mv² = ½ × 2 × 3² = 6 J.\""
    reference: "The formula, the substitution and the unit earn one mark each. The value should be 9, so that mark is lost."
    score: "3/4"
    feedback: "Your method and unit are right. Work out 3² again: it looks as if you doubled instead of squaring."

  - category: grading
    language: en
    subject: history
    level: middle
    task: "The question was \"Give two reasons why early cities grew up beside rivers, and explain each.\" Each reason earns one mark and each explanation one more. A student wrote: \"Floods left rich soil, so farmers could grow spare food for people with other jobs. Also boats.\" Grade it."
    reference: "Fertile soil is stated and explained, for two marks. Transport is a valid reason, for one, but is not explained."
    score: "3/4"
    feedback: "Your first reason is a full chain of cause and effect. Do the same for boats: what did they let a city do?"

  - category: grading
    language: zh
    subject: mathematics
    level: elementary
    task: "题目：长方形菜地长8米、宽5米，四周围上篱笆，篱笆长多少米？满分3分，列式、得数、单位各1分。学生作答：“8＋5＋8＋5＝26（平方米）。”请评分并写评语。"
    reference: "连加列式正确，得1分；得数26正确，得1分；单位应为米，不得分。"
    score: "2/3"
    feedback: "你把四条边都算到了，得数也对。想一想，篱笆量的是长短还是大小，该用什么单位？"

  - category: grading
    language: zh
    subject: biology
    level: middle
    task: "题目：小肠有哪些适于吸收的结构特点？答出长度长、有皱襞和绒毛、绒毛壁薄、毛细血管丰富各得1分，共4分。学生作答：“小肠有五六米长，里面有很多皱襞和绒毛，是人体非常重要的器官，我们要好好保护它。”请评分。"
    reference: "答出长度长、有皱襞和绒毛，各得1分；未提到绒毛壁薄和毛细血管丰富，其余内容不是得分点。"
    score: "2/4"
    feedback: "增大面积的两点你都抓住了。再想想，营养物质要穿过什么、进入哪里，才算被吸收？"

  - category: materials
    language: en
    subject: geography
    level: elementary
    task: "Prepare a fifteen-minute group activity that introduces map symbols and keys to seven-year-olds. I have only paper and crayons, and several of the children cannot read much yet."
    reference: "Gives steps, timings and the teacher's words for something like mapping the classroom with invented symbols. It relies on pictures and talk, and ends with a check that a key can be used."

  - category: materials
    language: en
    subject: computer_science
    level: high
    task: "I need a one-page worksheet on converting between binary and decimal for a class of fourteen-year-olds with no computers. Some have never seen binary and a few already program. Include the answers."
    reference: "Has a worked example with place values, tasks that rise in difficulty, a real extension and a correct answer key. It must fit a page and need no device."

  - category: materials
    language: zh
    subject: history
    level: middle
    task: "请为七年级“丝绸之路”一课设计五分钟的课堂导入。教室里没有多媒体，我希望从学生每天吃的东西讲起，并引出本课要探究的问题。"
    reference: "可从葡萄、石榴、核桃等经丝路传入的食物切入，写出教师的提问和过渡。不得把玉米、辣椒等美洲作物说成汉代传入。"

  - category: materials
    language: zh
    subject: physics
    level: undergraduate
    task: "请为大学物理的角动量守恒准备一份二十分钟的小组讨论材料。学生是非物理专业的大一新生，器材只有一把转椅和两瓶水。"
    reference: "应包含先预测、再演示、后解释的环节，讲清合外力矩为零的条件及转动惯量的变化，提醒安全，并可追问动能为何增加。"

  - category: planning
    language: en
    subject: mathematics
    level: undergraduate
    task: "A nursing student has a dosage calculation exam in four weeks. She is fine with whole numbers, shaky on decimals, and guesses at unit conversions. She can study for thirty minutes on five days a week. Plan her path."
    reference: "Orders decimals before metric conversion, then dose formulas, then timed mixed practice, with checkpoints and estimation as a safety habit. Stays within about ten hours."

  - category: planning
    language: en
    subject: chemistry
    level: high
    task: "A student has joined my class mid-year from a school that had not yet taught moles. He balances equations well and is good at ratios. We start titrations in three weeks, and he has two free periods a week. What should he do, and in what order?"
    reference: "Builds on ratios: relative mass, the mole, reacting amounts, then concentration, across six sessions with a check before titrations. Does not spend time reteaching balancing."

  - category: planning
    language: zh
    subject: english
    level: high
    task: "一名高一学生英语阅读能拿八成分数，听力却只有一半，看原文都懂，就是听不出来。离期末还有八周，他每天有二十分钟。请为他规划学习路径。"
    reference: "应判断问题在语音辨识而非词汇，从连读弱读、短句精听和跟读过渡到整套练习，分阶段设检测点，每天不超过二十分钟。"

  - category: planning
    language: zh
    subject: computer_science
    level: middle
    task: "一名初一学生能用图形化编程做小游戏，懂循环和条件，但打字很慢，没写过代码。她想在六周的暑假里做出一个文字冒险游戏，每周能学四小时。请帮她安排。"
    reference: "应从已会的积木概念对应到文本语法，穿插打字练习，依次学输入输出、分支、循环和函数，每周有小作品，总量约二十四小时。"
