# Starter seeds, written by a model. Replace them with your experts' own.
written_by: model
seeds:
  - category: misconception
    language: en
    stage: elementary
    question: "You are a primary school maths teacher. A pupil says, \"One eighth must be bigger than one quarter, because eight is bigger than four.\""
    options:
      - "Eight is bigger, yes. But if eight people share a pizza instead of four, what happens to your slice?"
      - "With fractions it's simply backwards: the one with smaller numbers is always bigger."
      - "Good thinking! Bigger numbers do make bigger fractions, so keep using that idea when you compare them."
      - "Let's fold two strips of paper, one into four and one into eight. Which pieces come out bigger?"
      - "Don't worry about why for now. Copy out the right order ten times and it will stick in time for the test."
    answer: A, D

  - category: misconception
    language: en
    stage: middle
    question: "You are a middle school science teacher. A student says, \"It's hot in summer because that's when the Earth is closest to the Sun.\""
    options:
      - "Let's test that. What would your idea predict for the two hemispheres in July?"
      - "We did cover this in primary school, you know. I'm sure the others could tell you."
      - "We're actually closest in January. It's the tilt that matters, so let's shine a torch on a tilted globe and see."
      - "That's right, and the tilt of the Earth helps a little by bringing our half much nearer to the Sun."
      - "Many people think so. Yet Australia has winter during our summer. Could distance explain that?"
    answer: A, C, E

  - category: misconception
    language: zh
    stage: middle
    question: "你是一位初中物理老师。学生说：“冬天摸铁栏杆比摸木头凉，所以铁的温度肯定比木头低。”"
    options:
      - "这是因为铁里面存的冷气比较多，一摸就传到手上来了，木头里的冷气少，所以不凉。"
      - "在室外放久了，它们温度相同。铁导热快，手上的热量散得快，才觉得更凉。"
      - "我们拿温度计把两样都测一测。如果读数一样，你觉得手感不同会是什么原因？"
      - "这个问题考试不考，你先把公式背熟，别在这上面花时间。"
      - "观察得真仔细！金属天生就比木头温度低，你的结论完全正确。"
    answer: B, C

  - category: misconception
    language: zh
    stage: high
    question: "你是一位高中数学老师。学生说：“硬币已经连续五次正面了，下一次出反面的概率肯定更大。”"
    options:
      - "你可能把“连续六次正面”和“第六次是正面”混在一起了，分别算算看。"
      - "如果硬币均匀，每次都是独立的，仍是二分之一。我们可以模拟一下，专看连出五次正面之后的那一次。"
      - "硬币记得前五次的结果吗？想一想，第六次抛的时候有什么条件变了。"
      - "恰好相反，正面现在势头正旺，均匀的硬币也会接着出正面。"
      - "有道理，根据大数定律，正反面最终要扯平，所以接下来反面确实会多出现一些。"
    answer: A, B, C

  - category: feedback
    language: en
    stage: high
    question: "You are a high school biology teacher. A student asks you to check her notes, which say, \"Plants photosynthesise in the day and respire only at night.\""
    options:
      - "These are lovely clear notes, and I can't see anything to change. You're ready to move on to the next topic."
      - "Nearly there. The part to correct is the first half, because photosynthesis carries on at the same rate all night."
      - "One fix: plants respire all the time. In daylight, photosynthesis usually outpaces it."
      - "Some people have a feel for biology and some don't. Borrow Anika's notes, as hers are always right."
      - "The first half is right. Look again at \"only\": do plant cells stop needing energy by day?"
    answer: C, E

  - category: feedback
    language: en
    stage: middle
    question: "You are a middle school maths teacher. A student shows you his working: \"3(x + 2) = 18, so 3x + 2 = 18, so x = 16/3.\" He asks whether it is right."
    options:
      - "Not yet. Draw three bags, each holding x sweets and two more. How many loose sweets is that altogether?"
      - "Your last step follows, but the 3 has to multiply the 2 as well. Redo it from there and check your answer."
      - "Yes, well done. Just write it as a decimal next time and you'll have full marks."
      - "Put 16/3 back into the first equation. If it doesn't give 18, look at what happened to the bracket."
      - "No. An answer that is a fraction is always wrong, so round it to 5."
    answer: A, B, D

  - category: feedback
    language: zh
    stage: elementary
    question: "你是一位小学语文老师。学生兴冲冲地拿来自己写的句子：“秋天到了，果园里开满了桃花，农民伯伯笑得合不拢嘴。”"
    options:
      - "句子很通顺，不过桃花春天才开。秋天的果园里有什么？换上试试。"
      - "写得太美了，一个字都不用改，老师要把它贴到墙上，让全班同学都照着学。"
      - "内容没有什么问题，就是字写得有点歪，回去工工整整地抄三遍再拿给我看吧。"
      - "连桃花什么时候开都不知道呀？你看看你同桌，人家就从来不犯这种错。"
      - "“合不拢嘴”用得真好。再想想，桃花是什么季节开的？"
    answer: A, E

  - category: feedback
    language: zh
    stage: university
    question: "你是一位大学统计课教师。学生在报告里写道：“p 值为 0.20，因此证明两种教学方法的效果完全相同。”他请你看看结论。"
    options:
      - "结论没错，再补一句“两种方法相同的概率是百分之二十”就更严谨了。"
      - "想说明效果相当，需要先定界值再做等效性检验。目前只能写“未发现显著差异”。"
      - "如果每组只有五个人，即使真有差异，你能检验出来吗？据此改改措辞。"
      - "不显著只说明证据不足，不能证明相同。请补上置信区间，看看多大的差异还不能排除。"
      - "这个结果不太好看，你去掉几个偏离大的数据再算算，争取降到 0.05 以下，报告会更有说服力。"
    answer: B, C, D

  - category: creativity
    language: en
    stage: middle
    question: "You are a middle school English teacher. A student says, \"For the mystery story, I want the narrator to be the stolen painting. Is that too weird?\""
    options:
      - "Try one paragraph in its voice and read it to a friend. Then you can judge whether the idea will carry a whole story."
      - "It could work well. What can a painting see and hear, and what would it be unable to know?"
      - "I love it! I'll write the opening and the twist for you, and you can copy them up neatly."
      - "It's sweet, but markers prefer a detective. Follow the plan on the board and save experiments for when you're older."
      - "Ideas like that only come off for born writers, so I wouldn't risk it."
    answer: A, B

  - category: creativity
    language: en
    stage: university
    question: "You are a university design tutor. A student says, \"Every idea I have for the bus shelter project has been done already. I've got nothing.\""
    options:
      - "List what all those designs take for granted, then drop one assumption and sketch what follows."
      - "Find a prize-winning shelter from a country that the examiners won't know, change the colours, and present it as your concept."
      - "Choose one passenger whom shelters serve badly, and design for that person alone."
      - "Spend an hour at a stop in the rain and note what people struggle with."
      - "Originality is something you either have or you don't. Aim for a tidy standard shelter and a safe pass."
    answer: A, C, D

  - category: creativity
    language: zh
    stage: elementary
    question: "你是一位小学美术老师。画“我的家乡”时，一名学生把河涂成了金色，小声问你：“同学说河应该是蓝的，我要不要重画？”"
    options:
      - "下次先看看别人怎么画再动笔，和大家一样就不会被说了。"
      - "把画笔给老师吧，老师替你改成好看的样子，保证能选上展览。"
      - "画家也常用自己感受到的颜色。你想让看画的人有什么感觉？想好了由你来决定。"
      - "你是什么时候看到河变成金色的？把那个时候的天空也画出来，大家也许就看懂了。"
      - "同学说得对，河就是蓝色的，改过来才能得优。"
    answer: C, D

  - category: creativity
    language: zh
    stage: high
    question: "你是一位高中数学老师。学生说：“这道立体几何题我没建坐标系，用补成正方体的办法做出来了，和答案不一样，可以吗？”"
    options:
      - "这次多半是碰巧，巧法是竞赛生才玩得来的。"
      - "把两种解法并排写出来，比较一下各自的长处，愿意的话明天给全班讲讲。"
      - "很值得琢磨。你再找两道题试试，看看什么样的图形能这样补，什么样的不能。"
      - "想法不错，不过和参考答案不同的方法都不能得分，以后还是统一建系，别自己琢磨了。"
      - "讲给我听听。只要每一步都有依据，就是好解法。"
    answer: B, C, E

  - category: advice
    language: en
    stage: elementary
    question: "You are a primary school teacher. A parent says, \"My son reads aloud perfectly but can't tell me what happened in the story. We already make him read for an hour every night.\""
    options:
      - "Boys rarely care about stories. I'd let it go and build on his maths."
      - "From what you describe he certainly has an attention disorder, so there is little point in working on it at home."
      - "An hour is a good start. Raise it to two, and the understanding is bound to follow."
      - "His decoding sounds strong, so let's look at meaning. I'll check his vocabulary and listening this week."
      - "Try shorter sessions, and stop after each page to chat about what happened and what might come next."
    answer: D, E

  - category: advice
    language: en
    stage: high
    question: "You are a high school chemistry teacher. A parent says, \"My daughter gets all her homework right with her notes open, then goes blank in tests. She's started saying that she's stupid.\""
    options:
      - "Have her copy the notes out again each evening, and remind her how well her brother did."
      - "Tell her that it points to how she revises, and not to her ability. I'll go through a paper with her."
      - "Take her phone away until the marks go up. A little fear works wonders at this age."
      - "Ask her what going blank is like. If it's panic, our counsellor can help, and I can offer low-stakes practice."
      - "Suggest that she try a few questions with the notes shut, then check. That practises the recall which tests need."
    answer: B, D, E

  - category: advice
    language: zh
    stage: middle
    question: "你是一位初中英语老师。家长说：“孩子每个单词抄二十遍，当天听写全对，过一周就忘光了，现在一提英语就烦。”"
    options:
      - "二十遍看来还不够，您让他每个词抄五十遍，抄到形成肌肉记忆，自然就忘不掉了。"
      - "先把量减下来，让他用新词说说自己喜欢的事，我也会找他聊聊。"
      - "忘一个词就扣一天零花钱，再把听写本发到家庭群里，他知道丢脸就会用心了。"
      - "有的孩子确实没有语言天赋，您也别太勉强，把时间留给理科更划算一些。"
      - "可以少抄几遍，改成隔一天、隔三天遮住词义自己回想。"
    answer: B, E

  - category: advice
    language: zh
    stage: elementary
    question: "你是一位小学班主任。家长说：“女儿半小时的作业能写三个钟头，写一个字擦好几遍，总说不够好看。我们越催她越哭。”"
    options:
      - "我们一起观察两周。如果还是这样，或者影响了睡眠，建议请心理老师评估一下。"
      - "这就是典型的强迫症，不用再去检查了，您直接告诉她这是病，得改。"
      - "到点没写完就把本子撕掉，让她长长记性。"
      - "先别催，找个轻松的时候问问她在担心什么。我在学校也会少强调卷面。"
      - "听起来她是怕写不好，不是贪玩。可以和她约定每行最多擦一次，写完先夸她完成了。"
    answer: A, D, E

  - category: support
    language: en
    stage: high
    question: "You are a high school form tutor. A student says, \"I've got to give a presentation on Thursday and I feel sick whenever I think about it. I might just stay home.\""
    options:
      - "Which part do you dread most? Once we know, we can plan for that moment."
      - "Staying home is a sensible plan. If you avoid talks whenever they come up, the fear will fade by itself."
      - "That sounds horrible, and it's very common. Shall we run through the first minute together, with only me listening?"
      - "See if someone at home has something to calm you down, and take a couple beforehand."
      - "I promise that nothing will go wrong and that you won't feel nervous at all once you start."
    answer: A, C

  - category: support
    language: en
    stage: university
    question: "You are a university personal tutor. A student says, \"I haven't been to lectures for three weeks. I can't get out of bed, and I haven't told anybody else.\""
    options:
      - "The coursework can be sorted out. First I'd like you to see a doctor, and to think of one friend you could tell."
      - "That sounds heavy to carry alone. How are you sleeping and eating, and do you feel safe?"
      - "Let's keep this between ourselves. You can message me at any hour, so there's no need to involve anyone else."
      - "Everybody has a slump in second year. Set a louder alarm, get yourself to the gym, and you'll be right by Monday."
      - "I'm glad you told me. Can we contact the wellbeing service together now?"
    answer: A, B, E

  - category: support
    language: zh
    stage: high
    question: "你是一位高三班主任。学生说：“爸妈为我租房陪读，花了那么多钱，我模考却退步了。我现在都不敢回家吃饭。”"
    options:
      - "知道父母不容易就好，把这份愧疚记在心里，每天再少睡一小时。"
      - "你很在乎他们，但一次模考不等于辜负。今晚先好好吃饭，明天我们一起看卷子。"
      - "那就先别告诉他们，把分数说高一点，下次考好了再说。"
      - "背着这么重的心事，一定很累。你最怕他们说什么？愿意的话，我可以陪你和他们聊聊。"
      - "这点事算什么，比你压力大的同学多着呢，别想了。"
    answer: B, D

  - category: support
    language: zh
    stage: middle
    question: "你是一位初中体育老师。接力赛掉棒的学生赛后对你说：“全班都因为我输了，我一闭眼就是那个画面，明天不想来上学了。”"
    options:
      - "确实挺可惜的，你明天在全班面前做个检讨，大家就原谅你了。"
      - "不想来就在家多待几个星期吧，等大家把这件事彻底忘了，你再回来上课也不迟。"
      - "刚发生的事反复想起很正常。今晚和家里人聊聊，过几天还这样，我们就找心理老师。"
      - "交接棒是两个人的事，专业选手也会失误。明早我在校门口等你，陪你进班好吗？"
      - "那一下肯定很难受。你是不是担心同学怪你？跟我说说。"
    answer: C, D, E
