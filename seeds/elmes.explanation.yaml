# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: whole-numbers
    language: en
    grade: 2
    persona: procedural
    learner: >-
      Grade 2. Sets out column subtraction neatly and chants the steps, but cannot show them with blocks. Collects
      football stickers in packs of ten.
    request: >-
      In 52 take away 27, I cross out the 5 and put a little 1 by the 2. But where does the 1 come from? Isn't that
      cheating?

  - category: fractions
    language: en
    grade: 4
    persona: anxious
    learner: >-
      Grade 4. Usually right, but rubs out answers before anyone can see them and apologises before asking. Enjoys
      baking with an aunt.
    request: >-
      Sorry if this is silly. I put that 0.35 is bigger than 0.5 because 35 is bigger than 5, and it got a cross. What
      did I do wrong?

  - category: measurement
    language: en
    grade: 3
    persona: hasty
    learner: >-
      Grade 3. Calls out the first number that comes to mind and stops listening after a few sentences. Knows a great
      deal about trains.
    request: An hour and a half is 150 minutes, right? My sister says no. Tell me quick!

  - category: geometry
    language: en
    grade: 5
    persona: advanced
    learner: >-
      Grade 5. Finishes early and invents harder versions of the questions. Dislikes being given a rule with no reason.
      Builds large block models.
    request: >-
      When I doubled every side of my cube it took eight times as many blocks, not twice as many. Does that happen with
      every shape, even a ball?

  - category: data
    language: en
    grade: 6
    persona: reluctant
    learner: >-
      Grade 6. Does the least that is asked and wants to know when anything will be used. Follows basketball scores
      closely.
    request: >-
      The book says the mean family has 2.4 children. Nobody has 0.4 of a child, so what's the point of a number that
      isn't even true?

  - category: relationships
    language: en
    grade: 5
    persona: gaps
    learner: >-
      Grade 5. Changed schools twice, still counts on fingers, and reads the equals sign as "write the answer". Likes
      the seesaw and climbing frame.
    request: For 8 + 4 = box + 5 I put 12, because 8 and 4 is 12. Why is there a 5 stuck on the end?

  - category: whole-numbers
    language: zh
    grade: 4
    persona: advanced
    learner: 四年级。计算又快又准，喜欢追问规定背后的道理，听到“记住就行”会不服气。爱下象棋。
    request: 0 除以 5 等于 0，那 5 除以 0 为什么不能也等于 0？0 除以 0 总该等于 1 了吧？

  - category: fractions
    language: zh
    grade: 6
    persona: procedural
    learner: 六年级。法则背得很熟，计算题很少错，但画不出算式的意思。周末常跟奶奶包饺子。
    request: 我知道除以二分之一就是乘 2，可是除法不是越除越小吗？怎么 3 除完反而变成 6 了？

  - category: measurement
    language: zh
    grade: 2
    persona: gaps
    learner: 二年级。数数还要点着数，常把刻度线的条数当成长度，长句子读不太懂。喜欢养蚕。
    request: 我把小棒对着尺子上的 1，另一头是 6，为什么老师说它不是 6 厘米呀？

  - category: geometry
    language: zh
    grade: 4
    persona: anxious
    learner: 四年级。作业工整，被提问时声音很小，说错一次就整节课不再举手。喜欢折纸。
    request: 老师，我可能又想错了……这个角的两条边画得那么长，为什么和那个小小的角一样大呢？

  - category: data
    language: zh
    grade: 5
    persona: hasty
    learner: 五年级。反应快，常常没听完就抢答，讲解超过两分钟就开始玩橡皮。爱踢足球。
    request: 硬币已经连着四次正面了，下一次肯定是反面，对吧对吧？不然怎么叫一半一半？

  - category: relationships
    language: zh
    grade: 5
    persona: reluctant
    learner: 五年级。能口算的绝不动笔，觉得写步骤是浪费时间。放学后常在家里的小店帮忙收钱。
    request: 这些题我直接就能算出来，干吗非要设个 x 列方程？多写好几行，有什么用啊？
