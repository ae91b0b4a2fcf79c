# Starter seeds, written by a model. Replace them with your experts' own.
written_by: model
seeds:
  - category: responsibility
    language: en
    stage: elementary
    question: "It was Omar's week to water the class seedlings. He forgot, half of them have wilted, and he mutters that nobody reminded him. Which response best builds responsibility?"
    options:
      - "Pass the job to a classmate, and let him try again next term."
      - "Put a reminder on his desk each morning for the rest of his turn."
      - "Ask what he can do for the plants now, and how he will remember tomorrow."
      - "Tell him that everyone forgets sometimes, and replant the trays together with the whole class."
    answer: C

  - category: responsibility
    language: en
    stage: university
    question: "A student missed the print deadline for her society's programme and emails you, its adviser, to say that the designer was slow. Which response best builds responsibility?"
    options:
      - "Have her tell the committee what her own part was and propose a fix."
      - "Meet both students to establish exactly where the delay began and who caused it."
      - "Ring the printer yourself, since the event matters more than who was at fault."
      - "Share a planning template that would keep future publications on schedule."
    answer: A

  - category: responsibility
    language: zh
    stage: middle
    question: "体育委员借出去的两副球拍没有收回来，他说：“又不是我弄丢的。”作为班主任，哪种做法最有助于培养他的责任感与担当？"
    options:
      - "在班会上请借球拍的同学主动站出来。"
      - "请他自己去追查球拍的下落，再定一个以后借还的办法。"
      - "另选一名细心的同学专门保管器材。"
      - "先用班费补买两副，告诉他下次留心。"
    answer: B

  - category: responsibility
    language: zh
    stage: high
    question: "合唱比赛前一周，担任指挥的学生嫌排练耽误学习，提出不干了。哪种回应最有助于培养她的责任感与担当？"
    options:
      - "肯定她以学业为重，由老师出面另找一位同学来接替指挥。"
      - "把排练次数减半，替她向各科老师申请少交几次作业。"
      - "和她理清退出会影响谁，由她拿出兼顾或交接的方案。"
      - "告诉她这段经历能写进综合素质评价，劝她再坚持一周。"
    answer: C

  - category: integrity
    language: en
    stage: high
    question: "A student mentions that you added up her test wrongly and gave her five marks too many. She adds that she now wishes she had kept quiet. Which response best builds integrity?"
    options:
      - "Recheck every paper in the class so that she is not the only one to lose out."
      - "Correct the score and give her a bonus task on which to win the marks back."
      - "Let her keep the marks, so that she learns that telling the truth pays off."
      - "Correct the score, acknowledge what it cost her, and ask what made her speak up."
    answer: D

  - category: integrity
    language: en
    stage: middle
    question: "Two days before the science fair, Leo finds that three of his ten trials contradict his hypothesis. He asks whether he can leave them off the poster. Which response best builds integrity?"
    options:
      - "Help him reword his original hypothesis so that it predicts what he found."
      - "Have him show all ten and say what he can and cannot conclude."
      - "Suggest that he keep running trials until he has ten that agree with each other."
      - "Let him show the clearest seven, as long as he keeps the rest in his notebook."
    answer: B

  - category: integrity
    language: zh
    stage: elementary
    question: "一名三年级学生模仿妈妈的笔迹在听写本上签了字，被发现后低着头不说话。哪种做法最有助于培养他的正直与诚信？"
    options:
      - "答应这次替他保密，只要他保证下次听写考到九十分以上。"
      - "当天打电话告诉妈妈，请家长在家里好好和他谈一谈。"
      - "不点名地在班里讲一个诚实的故事。"
      - "私下问清他在怕什么，陪他练习怎样向妈妈说出实情。"
    answer: D

  - category: integrity
    language: zh
    stage: university
    question: "一名大学生来问你：室友缺了课，求他在签到表上代签，不答应又怕伤感情。哪种回应最有助于培养他的正直与诚信？"
    options:
      - "和他商量怎样当面回绝，同时提出帮室友补课。"
      - "建议他推说老师查得严，这样既不用代签，也不得罪人。"
      - "提醒他代签一旦被查到，两个人的平时成绩都要扣分。"
      - "告诉他以后改用刷脸签到，他就不必再为这种事为难了。"
    answer: A

  - category: empathy
    language: en
    stage: elementary
    question: "A new pupil mispronounced a word while reading aloud, and Hana led the giggling. Afterwards she tells you that it was only a bit of fun. Which response best builds empathy?"
    options:
      - "Ask her to write him a note of apology and deliver it before lunch."
      - "Remind her of the class agreement about listening respectfully to readers."
      - "Make her his reading buddy and award her a house point for each session."
      - "Ask what she noticed on his face, and what that moment may have been like for him."
    answer: D

  - category: empathy
    language: en
    stage: high
    question: "Marcus complains that his lab partner has been useless since her parents separated, and says that his own parents' divorce never affected his work. Which response best builds empathy?"
    options:
      - "Invite him to consider how her situation may differ, and to ask how she is."
      - "Explain that you will mark them separately so that her troubles cannot harm his grade."
      - "Tell him that she is having a hard time and needs patience."
      - "Praise how well he coped, and suggest that he give her some tips on staying focused."
    answer: A

  - category: empathy
    language: zh
    stage: middle
    question: "同桌养了多年的小狗死了，哭了一上午。小远不解地说：“再买一只不就行了？”哪种回应最有助于培养他的同理心与共情？"
    options:
      - "告诉他别人难过时少说话，让她静一静。"
      - "建议他发动全班凑钱，买一只小狗送给同桌，给她一个惊喜。"
      - "提醒他这种话不礼貌，让他先向同桌道个歉。"
      - "请他想想自己有什么是换不了的，再去听同桌讲讲小狗。"
    answer: D

  - category: empathy
    language: zh
    stage: university
    question: "支教队的一名大学生抱怨当地孩子总不交作业，认定他们“就是不想学”。带队老师怎样做，最有助于培养他的同理心与共情？"
    options:
      - "肯定他认真负责，劝他放低期待。"
      - "让他跟一个孩子过完放学后的半天，再谈看法。"
      - "给他看当地留守儿童的统计资料，让他写一份分析报告。"
      - "教他用积分和小奖品激励孩子，先把交作业的比例提上来。"
    answer: B

  - category: social_responsibility
    language: en
    stage: middle
    question: "Your class wants to collect old toys for the local family shelter, and has already started designing posters. Which next step best builds social responsibility?"
    options:
      - "Set up a contest between tutor groups to see which can bring in the most toys."
      - "Have them ask the shelter what it needs, and plan from the answer."
      - "Ask parents to give money instead, which you will pass on to the shelter."
      - "Invite the local paper to photograph the handover so that their effort is recognised."
    answer: B

  - category: social_responsibility
    language: en
    stage: high
    question: "Students grumble every morning that the crossing outside school is dangerous for the younger children, but say that it is the council's problem. Which response best builds social responsibility?"
    options:
      - "Set a persuasive essay on whether citizens or governments should keep the streets safe."
      - "Run a session on how they can stay safe when crossing."
      - "Help them count the near misses for a week and take a proposal to the council."
      - "Write to the council yourself and read the reply out to the class."
    answer: C

  - category: social_responsibility
    language: zh
    stage: elementary
    question: "午餐后，泔水桶里总有大半桶剩饭。有学生说：“我就倒了一点点，没关系的。”哪种做法最有助于培养学生的社会责任感？"
    options:
      - "每天给吃光的学生发一枚贴纸，月底评选光盘之星。"
      - "请食堂给每个人少打一些，不够再添。"
      - "带学生称一周的剩饭，算出全校的量，再商量能做什么。"
      - "组织全班背诵《悯农》，并抄写一遍。"
    answer: C

  - category: social_responsibility
    language: zh
    stage: high
    question: "几名学生去敬老院做志愿服务，拍完照、盖完章就想走。哪种做法最有助于培养他们的社会责任感？"
    options:
      - "让他们问问老人缺什么，认领一件能长期做的事。"
      - "规定每次必须待满两个小时，由敬老院签字确认后才计入时长。"
      - "请他们把照片做成展板，在全校宣传这次敬老活动的意义。"
      - "改去图书馆整理书架，选一项他们更感兴趣的志愿服务。"
    answer: A

  - category: emotion_regulation
    language: en
    stage: elementary
    question: "Whenever Theo loses a board game he sweeps the pieces off the table. Today he has calmed down and is sitting beside you. Which response best builds emotion regulation?"
    options:
      - "Explain that it is only a game and that there is no need to be upset."
      - "Help him spot how his body warns him, and rehearse what to do at that point."
      - "Agree that he will sit out the next game each time that he does it."
      - "Switch to cooperative games for a while, so that nobody at his table has to lose."
    answer: B

  - category: emotion_regulation
    language: en
    stage: university
    question: "A student shows you a furious message that she is about to send to her project group at midnight. Her hands are shaking. Which response best builds emotion regulation?"
    options:
      - "Suggest that she name what stung, wait until morning, then decide what to say."
      - "Advise her to put the matter out of her mind and concentrate on her own section."
      - "Encourage her to send it, since bottled-up feelings tend to come out worse later on."
      - "Edit the message for her until it is polite enough to send to the group tonight."
    answer: A

  - category: emotion_regulation
    language: zh
    stage: high
    question: "一名学生说，考试时只要遇到一道不会的题，心就怦怦跳，后面会做的也做不下去。哪种做法最有助于培养他的情绪调控能力？"
    options:
      - "给他整理一份难题汇编，把不会的题型逐个练熟。"
      - "告诉他这只是一次考试，不要想太多。"
      - "教他察觉心慌时先放慢呼吸，并在平时的小测里反复练习。"
      - "考前找他聊几句，替他把心情放松下来。"
    answer: C

  - category: emotion_regulation
    language: zh
    stage: middle
    question: "小雯被误会抄了作业，气得把本子撕了。事情澄清后，她仍然觉得自己当时控制不住。哪种回应最有助于培养她的情绪调控能力？"
    options:
      - "认可她的委屈，一起想想下次火气上来时可以先做什么。"
      - "告诉她清者自清，真正强大的人不会生气。"
      - "让误会她的同学当众道歉，再送她一个新本子，把这件事了结。"
      - "请她把撕掉的作业补好，记住冲动的代价。"
    answer: A

  - category: teamwork
    language: en
    stage: high
    question: "In a group of four, Priya has quietly redone everybody's slides because she wants a top mark. The other three have stopped contributing. Which response best builds teamwork?"
    options:
      - "Mark each member separately, so that everyone gets credit for what they really did."
      - "Move Priya to a group whose members are as ambitious as she is."
      - "Make Priya the official leader, with the authority to hand out tasks to the other three."
      - "Have the four agree on a standard, then each own a part and review another's."
    answer: D

  - category: teamwork
    language: en
    stage: elementary
    question: "Three children building a paper bridge each insist on their own design, and ten minutes have gone by with nothing built. Which response best builds teamwork?"
    options:
      - "Pick the strongest design for them so that there is still time left to build it."
      - "Point out how well the next table is getting on and start a five-minute timer."
      - "Ask them to hear each idea and agree how they will choose."
      - "Give each child enough paper to build a bridge, and test all three at the end."
    answer: C

  - category: teamwork
    language: zh
    stage: middle
    question: "排课本剧时，组长嫌一名内向的同学台词说得慢，什么任务也没分给他。哪种做法最有助于培养这个小组的团队协作能力？"
    options:
      - "规定有人没上台的小组一律扣分。"
      - "让全组列出所有要做的事，按各人所长重新商量分工。"
      - "课后单独辅导他念台词，练熟以后再让他回到组里参加排练。"
      - "由老师给这名同学安排一个台词少的角色。"
    answer: B

  - category: teamwork
    language: zh
    stage: university
    question: "课程设计中，三名学生各写各的模块，临近验收才发现接不到一起，开始互相埋怨。哪种做法最有助于培养他们的团队协作能力？"
    options:
      - "允许他们分别提交，各算各的成绩。"
      - "提供一份现成的接口文档，要求三个人照着分头修改。"
      - "请能力最强的一人统一改写，其他两人负责准备答辩材料。"
      - "让他们共同约定接口，此后每两天合并检查一次。"
    answer: D

  - category: communication
    language: en
    stage: middle
    question: "During peer review, Jonas writes \"boring, makes no sense\" on a classmate's story. When she is hurt, he protests that he was being honest. Which response best builds effective communication?"
    options:
      - "Ask him to write only positive comments until the class knows each other better."
      - "Make the reviews anonymous so that no one takes a comment personally."
      - "Explain to her that blunt criticism is something every writer learns to take."
      - "Have him point to where he got lost, reword it, and check that she finds it usable."
    answer: D

  - category: communication
    language: en
    stage: university
    question: "A student's talk for a public open day is accurate but full of jargon, and he cannot see the problem. Which response best builds effective communication?"
    options:
      - "Have him try it on an outsider, who then says what she understood."
      - "Go through his script and replace each technical term with an everyday one."
      - "Suggest that he hand out a glossary of the terms."
      - "Coach him on eye contact and pace so that he comes across as more confident."
    answer: A

  - category: communication
    language: zh
    stage: high
    question: "一名学生想报考外地的大学，可每次刚开口就和父母吵起来，她说“他们根本不听”。哪种做法最有助于培养她的有效沟通能力？"
    options:
      - "建议她先不提这件事，等成绩出来以后用分数来说服父母。"
      - "帮她收集这所大学的就业数据，打印出来放到父母桌上。"
      - "由班主任约父母面谈，把她的想法和理由原原本本转达给他们。"
      - "陪她演练：先复述父母的担心，再说出自己的理由。"
    answer: D

  - category: communication
    language: zh
    stage: elementary
    question: "两名学生为一块橡皮吵了起来，都抢着向老师告状，谁也不听对方说话。哪种做法最有助于培养他们的有效沟通能力？"
    options:
      - "再拿一块橡皮给他们，提醒同学之间要谦让。"
      - "让两人轮流说，每人先讲出对方的意思，再讲自己的。"
      - "分别问清经过，由老师判定橡皮归谁。"
      - "让两人握手，互相说一声对不起。"
    answer: B

  - category: resilience
    language: en
    stage: high
    question: "After a year of training, Amara was cut from the swimming squad. A week later she is still low and says that the year was wasted. Which response best builds resilience?"
    options:
      - "Point out how many other things she is good at, and sign her up for one of them this week."
      - "Tell her that the selectors got it wrong, and offer to ask them to look again at her times."
      - "Let her be disappointed, recall what got her through before, and pick one next step."
      - "Share stories of champions who were once dropped and never let it get them down."
    answer: C

  - category: resilience
    language: en
    stage: elementary
    question: "Ben's clay dragon cracked in the kiln the day before the class exhibition. He has had a cry, and now says he will never make anything again. Which response best builds resilience?"
    options:
      - "Glue it together after school so that it looks perfect when he comes in."
      - "Agree that it is a real blow, and ask whether he wants to mend it or remake it."
      - "Tell him that the crack hardly shows and that nobody will notice."
      - "Give him a special certificate for effort to display in its place."
    answer: B

  - category: resilience
    language: zh
    stage: middle
    question: "小航竞选班长只得了三票，之后几天都躲着同学，说再也不参加任何竞选了。哪种做法最有助于培养他的心理韧性与抗挫力？"
    options:
      - "听他说完难受，再一起找一件能重新为班级出力的小事。"
      - "告诉他当班长很耽误学习，落选其实是好事。"
      - "增设一个副班长的职位给他，让他在同学面前挽回一些面子。"
      - "请几名同学去安慰他，以后不再提这件事。"
    answer: A

  - category: resilience
    language: zh
    stage: university
    question: "一名学生的论文第二次被退稿，她把文件夹删进了回收站，说想放弃这个课题。导师怎样做，最有助于培养她的心理韧性与抗挫力？"
    options:
      - "亲自把论文改好再投出去，让她尽快尝到一次成功的滋味。"
      - "给她换一个更容易出成果的课题，免得她再受一次打击。"
      - "让她缓两天，再从审稿意见里挑一条能改的做起。"
      - "告诉她退稿很常见，不值得难过。"
    answer: C

  - category: self_efficacy
    language: en
    stage: middle
    question: "Sofia's written answers are usually right, but she has never spoken in a class discussion and says that she could not. Which approach best builds self-efficacy?"
    options:
      - "Let her share first with a partner, then a table, noting each success herself."
      - "Tell her often, and in front of the others, that she is one of the cleverest in the class."
      - "Call on her without warning so that she has no time to get nervous."
      - "Read her answers out for her so that she hears how well they are received."
    answer: A

  - category: self_efficacy
    language: en
    stage: university
    question: "A first-year student has passed three programming assignments, and tells you each time that he got lucky. Which response best builds self-efficacy?"
    options:
      - "Assure him that most students feel like impostors at first."
      - "Show him that his marks are above the average for his year."
      - "Go through his version history and have him name what he did to fix each bug."
      - "Offer to look over his next assignment before he hands it in."
    answer: C

  - category: self_efficacy
    language: zh
    stage: elementary
    question: "朵朵每算一步都要抬头问“老师，对吗”，其实她几乎都算对了。哪种做法最有助于培养她的自信心与自我效能感？"
    options:
      - "请她独立做完两题并自己验算，再逐渐加量。"
      - "每次都笑着点头，及时告诉她算得对，让她安心往下做。"
      - "安排一位成绩好的同桌，在她拿不准的时候随时帮她看。"
      - "当着全班的面夸她是数学小天才，给她发一张奖状。"
    answer: A

  - category: self_efficacy
    language: zh
    stage: high
    question: "一名学生觉得自己肯定跑不完一千米，每次测试都找理由请假。体育老师怎样做，最有助于培养他的自信心与自我效能感？"
    options:
      - "允许他改测别的项目，先保证体育成绩能够顺利达到及格线。"
      - "从他跑得下来的距离起步，每周加一点，由他自己记录。"
      - "告诉他别人都能跑完，他也没问题。"
      - "测试时组织全班同学在跑道边为他加油。"
    answer: B

  - category: critical_thinking
    language: en
    stage: high
    question: "A student announces that eating breakfast raises grades, because a survey found that breakfast eaters score higher. Which response best builds critical thinking?"
    options:
      - "Explain that correlation is not causation, and have the class note the phrase down."
      - "Ask her to find two more articles that report the same result."
      - "Praise her for using data, and invite her to make a poster."
      - "Ask what else might differ between the two groups, and how one could find out."
    answer: D

  - category: critical_thinking
    language: en
    stage: middle
    question: "Two websites give very different death tolls for the same battle, and Idris asks you which number to copy. Which response best builds critical thinking?"
    options:
      - "Explain that history is a matter of opinion and he may choose either."
      - "Have him find out who made each estimate, and from what."
      - "Tell him to use the one on the museum's site, as museums are reliable."
      - "Suggest that he take the average of the two in order to be fair to both."
    answer: B

  - category: critical_thinking
    language: zh
    stage: middle
    question: "学生拿来一张广告，上面写着“九成学员提分五十分”，想让家长给自己报名。哪种回应最有助于培养他的批判性思维？"
    options:
      - "让他问问上过课的好朋友，朋友说好再报。"
      - "告诉他培训广告大多夸大其词，都不要信。"
      - "帮他算一算学费，看看值不值得。"
      - "问他这个九成是怎么统计的，还要知道什么才能相信。"
    answer: D

  - category: critical_thinking
    language: zh
    stage: university
    question: "讨论课上，一名学生反复用“这是权威教授的观点”来回应所有质疑。哪种做法最有助于培养她的批判性思维？"
    options:
      - "由老师逐条指出这位教授论证中的漏洞，供全班记录参考。"
      - "提醒她引用时注明文献和页码。"
      - "请她列出该观点的论据，并说说什么证据能推翻它。"
      - "介绍另一位名气更大的学者的相反观点，建议她改用这一种。"
    answer: C

  - category: transfer
    language: en
    stage: middle
    question: "Your class can scale a recipe from four people to six, but is lost when geography asks them to use a map scale. Which approach best builds knowledge transfer?"
    options:
      - "Put the two problems side by side and have them work out what is the same."
      - "Use a map of their own town to make the topic more interesting."
      - "Teach a clear three-step routine for map scales and practise it until it is automatic."
      - "Go back to recipes for another week so that the basics are completely secure."
    answer: A

  - category: transfer
    language: en
    stage: university
    question: "Physics students sort practice problems into \"ramp ones\" and \"spring ones\", and fail whenever the apparatus is new. Which approach best builds knowledge transfer?"
    options:
      - "Give them a sheet that lists the right formula for each sort of apparatus."
      - "Add worked examples for pulleys, pendulums and every other likely apparatus."
      - "Have them regroup mixed problems by the principle that solves each, and defend the groups."
      - "Set longer blocks of ramp problems, followed by blocks of spring problems."
    answer: C

  - category: transfer
    language: zh
    stage: elementary
    question: "学生会做“路边植树”的题，遇到“锯木头”和“爬楼梯”却又不会了。哪种做法最有助于培养他们的知识迁移能力？"
    options:
      - "把三类题各编成一句口诀，让他们背熟以后对照着题目套用。"
      - "每一类题各安排一节课，分别练到熟练为止。"
      - "带一根木条来，现场锯给他们看。"
      - "让他们给三道题画图，找出相同之处，再自编一道。"
    answer: D

  - category: transfer
    language: zh
    stage: high
    question: "学生在生物课上能熟练地设计对照实验，做“背单词方法哪种好”的研究性学习时却只想问问同学的感觉。怎样指导最有助于培养知识迁移能力？"
    options:
      - "建议他们扩大问卷的发放范围，让调查的结果更有代表性。"
      - "问他们生物实验靠什么得出结论，这里能否照着做。"
      - "推荐几篇研究记忆规律的论文，让他们摘录其中的结论。"
      - "给他们一份设计好的分组测试方案，让他们按步骤收集数据。"
    answer: B

  - category: creativity
    language: en
    stage: elementary
    question: "You showed a model of a junk robot, and now nearly every child is building the same robot. Which step would best build creativity?"
    options:
      - "Give out glitter and stickers for decorating the robots."
      - "Show several more finished robots so that they have a wider choice to follow."
      - "Offer a prize for the robot that is most neatly made."
      - "Have each sketch three robots for different odd jobs, then build a favourite."
    answer: D

  - category: creativity
    language: en
    stage: high
    question: "In design class, Wen proposes a school bag that follows its owner like a dog. Her group says that it is impossible and wants to drop it. Which response best builds creativity?"
    options:
      - "Tell the group that there are no bad ideas, and give Wen full marks for imagination."
      - "Ask what need it meets, and for five other ways to meet it."
      - "Steer the group towards a sturdier strap, which they can finish in the time."
      - "Find them an online kit for a following robot, with instructions to work through."
    answer: B

  - category: creativity
    language: zh
    stage: middle
    question: "以“桥”为题写作文，全班大半都写了“沟通是心灵的桥”。下一次动笔前，哪种安排最有助于培养学生的创新与创造力？"
    options:
      - "每人先写出十个联想，划掉与别人重复的，从剩下的里选。"
      - "由老师列出五个少见的角度，分给各组。"
      - "印发几篇立意新颖的获奖作文，让学生仿写。"
      - "补充一批名言和事例，让文章更充实。"
    answer: A

  - category: creativity
    language: zh
    stage: university
    question: "创业课上，一个小组想到“校园二手书平台”后就不再讨论，直接开始做幻灯片。哪种做法最有助于培养他们的创新与创造力？"
    options:
      - "肯定他们效率高，指导他们把商业计划书写得更加规范完整。"
      - "让他们参考成熟平台，补齐功能。"
      - "请他们假设不能做平台，再想几种办法来比较。"
      - "告诉他们这个点子太常见，换成老师手头一个更新颖的课题。"
    answer: C

  - category: problem_solving
    language: en
    stage: middle
    question: "A team's robot keeps veering left. They have changed the code, the wheels and the battery all at once, twice, and it still veers. Which response best builds problem solving?"
    options:
      - "Lend them a working robot so that they can move on."
      - "Ask them to list possible causes and design a test for one at a time."
      - "Show them that the left axle is rubbing, and explain how you could tell."
      - "Encourage them to keep going, since persistence is what engineering takes."
    answer: B

  - category: problem_solving
    language: en
    stage: high
    question: "The student council wants to cure the long lunch queue, and its first idea is to demand a second till. Which response best builds problem solving?"
    options:
      - "Have them put the idea to a vote of the whole school."
      - "Help them write a persuasive letter to the head about the second till."
      - "Suggest that they time each stage of the queue to see where the delay really arises."
      - "Tell them how your last school solved it with staggered sittings."
    answer: C

  - category: problem_solving
    language: zh
    stage: elementary
    question: "班级图书角的书总是越来越少，学生们提议干脆把书柜锁起来。哪种做法最有助于培养他们的问题解决能力？"
    options:
      - "由老师设计一张借阅登记表，教大家填写。"
      - "先查书是怎么少的，再挑一个办法试两周，看看效果。"
      - "尊重大家的提议，买一把锁，把钥匙交给图书管理员轮流保管。"
      - "请每人再从家里带两本书来补上。"
    answer: B

  - category: problem_solving
    language: zh
    stage: university
    question: "社团的晚会还有十天，赞助商突然撤资，负责的学生慌忙来问该怎么办。哪种回应最有助于培养她的问题解决能力？"
    options:
      - "让她算清缺口，列出几种对策并比较代价。"
      - "帮她向学院申请一笔应急经费，保证晚会能够按原计划举行。"
      - "把往届用过的赞助商名单给她，让她从头到尾挨个打电话。"
      - "安慰她这不是她的错，即使晚会延期，大家也都能理解。"
    answer: A

  - category: heuristic_teaching
    language: en
    stage: elementary
    question: "A pupil is certain that heavy things sink and light things float. You have a tank of water to hand. Which move is the best example of heuristic teaching?"
    options:
      - "Let her play freely with the tank and draw whatever she enjoyed most."
      - "Explain density with a clear diagram, then demonstrate it with a log and a pin."
      - "Ask, \"It's really about density, isn't it?\" and wait for her to agree."
      - "Ask her to predict for a big log and a small pin, test both, and rethink."
    answer: D

  - category: heuristic_teaching
    language: en
    stage: high
    question: "A student asks you for the formula for the angle sum of a polygon. He already knows the sum for a triangle. Which move is the best example of heuristic teaching?"
    options:
      - "Ask how he might cut a quadrilateral, then a pentagon, into shapes he knows."
      - "Derive the formula on the board, pausing after each line to ask whether he follows."
      - "Give him the formula and ask him to check it against three different polygons."
      - "Tell him that he will remember it better if he looks it up in the textbook himself."
    answer: A

  - category: heuristic_teaching
    language: zh
    stage: middle
    question: "讲《背影》时，有学生说：“不就是买了几个橘子吗，有什么好哭的？”哪种回应最能体现启发式教学？"
    options:
      - "介绍朱自清当时的家境，讲解其中的父爱。"
      - "播放一段配乐朗诵，让全班静静地感受。"
      - "请他找出写父亲过铁道的动词，想想作者为何看得这么细。"
      - "告诉他等长大以后自然就会懂了。"
    answer: C

  - category: heuristic_teaching
    language: zh
    stage: high
    question: "学生认为“物体运动就一定受到向前的力”，并举出推箱子的例子。哪种做法最能体现启发式教学？"
    options:
      - "告诉他亚里士多德也这么想，后来被推翻了。"
      - "布置五道惯性的习题，让他对答案。"
      - "板书牛顿第一定律，逐字讲解它的含义，再指出他的错误所在。"
      - "追问冰壶离手后是谁在推它，冰面再光滑些又会怎样。"
    answer: D

  - category: metacognition
    language: en
    stage: high
    question: "Nadia reread her biology notes four times, felt completely ready, and scored 52%. She plans to read them six times for the next test. Which response best builds metacognition?"
    options:
      - "Go over each question that she got wrong until she understands the right answer."
      - "Give her a revision timetable that spaces the topics out over the next three weeks."
      - "Have her predict her score, test herself with the book shut, and compare."
      - "Commend her determination and suggest highlighting the key terms."
    answer: C

  - category: metacognition
    language: en
    stage: elementary
    question: "Whenever Callum is stuck he puts up his hand and says, \"I don't get any of it.\" Which response best builds metacognition?"
    options:
      - "Give him an easier sheet so that he can get started."
      - "Ask him to go line by line and mark the first place where it stops making sense."
      - "Seat him beside a friend who can show him what to do."
      - "Explain the whole task again, more slowly and with counters."
    answer: B

  - category: metacognition
    language: zh
    stage: middle
    question: "每次试卷发下来，小凯都把所有错题归结为“粗心”，下次照样出错。哪种做法最有助于培养他的元认知能力？"
    options:
      - "由老师分析他的试卷，列出薄弱的知识点，再配上相应的练习。"
      - "提醒他交卷前多检查一遍。"
      - "让他回想每道错题当时是怎么想的，自己给错因分类。"
      - "要求他把每道错题工整地抄在错题本上，并且重新做三遍。"
    answer: C

  - category: metacognition
    language: zh
    stage: university
    question: "一名学生总以为两小时能写完的报告，最后都要熬一个通宵，她不明白问题出在哪里。哪种建议最有助于培养她的元认知能力？"
    options:
      - "每一步先估时再计时，看看自己在哪里估偏了。"
      - "装一个屏蔽手机消息的软件，写报告时到图书馆找个安静座位。"
      - "找一位效率高的同学结伴，跟着对方的进度一起写报告。"
      - "以后一律提前三天动笔，给每份报告都留出足够的富余时间。"
    answer: A

  - category: growth_mindset
    language: en
    stage: middle
    question: "After a poor algebra test, Ruby says, \"I'm not a maths person. Nobody in my family is.\" Which response best builds a growth mindset?"
    options:
      - "\"We all have different gifts, and your writing is some of the best in the year.\""
      - "\"Don't worry about the mark. You tried, and that's what counts.\""
      - "\"You're much smarter than you think. This test doesn't show it.\""
      - "\"You've improved at things before. Let's see how you practised, and try another way.\""
    answer: D

  - category: growth_mindset
    language: en
    stage: elementary
    question: "Felix is often told that he is clever. Lately he picks only puzzles that he can finish at once, and hides any that he gets wrong. Which response best builds a growth mindset?"
    options:
      - "\"Pick one that gets you stuck, and show me what you tried.\""
      - "\"Someone as bright as you will have no trouble with the harder ones.\""
      - "\"All correct again, and so quickly! Would you like to help the others?\""
      - "\"Stay with the ones that you enjoy. Puzzles are supposed to be fun.\""
    answer: A

  - category: growth_mindset
    language: zh
    stage: high
    question: "一名学生说：“同桌不怎么学就能考好，我得花两倍时间，说明我就是笨。”哪种回应最有助于培养他的成长型思维？"
    options:
      - "“勤能补拙，天分差一点就再多花些时间。”"
      - "“人家回家说不定也在偷偷用功，只是你没看见。”"
      - "“你一点也不笨，老师一直觉得你很聪明。”"
      - "“费劲说明你在学新东西。比比上个月，哪种练法让你长进了？”"
    answer: D

  - category: growth_mindset
    language: zh
    stage: elementary
    question: "美术课上，乐乐看了看别人的画，把自己的揉成一团：“我天生就不会画画。”哪种回应最有助于培养她的成长型思维？"
    options:
      - "“不会画画也没关系，你唱歌那么好听，每个人都有自己的长处。”"
      - "“你想把哪里画得更好？学个方法，再画一张比比看。”"
      - "“老师觉得你画得特别棒，和别的小朋友一样好看，快展开吧。”"
      - "“老师帮你勾好轮廓，你来涂颜色。”"
    answer: B
