# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: whole-numbers
    language: en
    grade: 3
    request: >-
      I teach grade 3 and need an exit ticket on two-step problems that use multiplication and then subtraction. Keep
      every number under 100 and the text under 40 words. Include one number that isn't needed, because my class tends
      to use everything they see.

  - category: fractions
    language: en
    grade: 5
    request: >-
      My grade 5 class keeps adding denominators. Please write a question of medium difficulty for pair work on adding
      two fractions with unlike denominators, where that mistake gives a result that is plainly impossible in the story.
      No pizzas or cakes, please.

  - category: measurement
    language: en
    grade: 2
    request: >-
      For grade 2 homework I'd like an easy question on telling how long something takes, using only o'clock and half
      past. It should be about an ordinary morning, make sense with no picture, and not assume that the family has a
      car.

  - category: geometry
    language: en
    grade: 4
    request: >-
      I want to stretch my early finishers in grade 4 with a question on the area and perimeter of rectangles, set in
      our school garden. It should have more than one possible design, use whole metres only, and ask them to justify a
      choice.

  - category: data
    language: en
    grade: 6
    request: >-
      Could you write a grade 6 test question in which pupils choose between the mean and the median? Use seven values
      with one outlier, and make both averages whole numbers. Avoid data on children's weight or family income.

  - category: relationships
    language: en
    grade: 6
    request: >-
      I'm opening a grade 6 lesson on equivalent ratios. I need a short problem about mixing paint in which adding the
      same amount to both colours feels right but gives a different shade. Pupils should be able to solve it by drawing,
      as they haven't met cross-multiplying.

  - category: whole-numbers
    language: zh
    grade: 2
    request: 我教二年级，想要一道有余数除法的当堂检测题，情境用春游。被除数不超过 50，结果需要“进一”，题干别超过 50 个字，班里还有孩子识字不多。

  - category: fractions
    language: zh
    grade: 6
    request: 六年级学生总分不清“用去四分之一”和“用去四分之一米”。请出一道中等难度的对比题，两种说法放在同一个劳动课情境里，计算要简单，重点是让错误暴露出来。

  - category: measurement
    language: zh
    grade: 3
    request: 请给三年级出一道吨和千克换算的家庭作业题，情境是货车过桥限重。要两步完成，不出现小数，数据要符合实际，最后让孩子判断能不能过并说明理由。

  - category: geometry
    language: zh
    grade: 5
    request: 五年级单元测验需要一道长方体表面积的应用题，难度中等偏上。希望学生得根据实际情况判断算哪几个面，不配图也能读懂。鱼缸和粉刷教室已经练过了，请换个情境。

  - category: data
    language: zh
    grade: 4
    request: 我要给四年级上平均数的第一课，想用一道题导入：两个小组人数不同，比总数不公平。情境用体育活动，每组不超过 5 人，平均数是整数，而且总数多的那组平均数反而低。

  - category: relationships
    language: zh
    grade: 5
    request: 想给五年级学有余力的学生出一道列方程解决的相遇问题，其中一人晚出发几分钟。速度要符合小学生步行的实际，答案是整数，并追加一问，让他们说出所依据的等量关系。
