# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: elementary
    question_type: single-choice
    knowledge_point: Rectangles with the same perimeter can enclose different areas
    materials: |-
      Objective: pupils find all the whole-number rectangles with a given perimeter and say which has the most area.
      Difficulty: many expect the same fence to mean the same space, or count edge squares for the perimeter.
      Activity: pairs predict, then draw every pen with 12 units of fence on squared paper (1 by 5, 2 by 4, 3 by 3), count 5, 8 and 9 squares, and describe the pattern.
      Exercise: which rectangle with a perimeter of 16 cm has the greatest area? (A) 1 by 7 (B) 4 by 4 (C) 3 by 5 (D) 2 by 6. Answer: B, with 16 square centimetres.

  - category: geography
    language: en
    level: middle
    question_type: short-answer
    knowledge_point: Why paving a river catchment makes floods come sooner and rise higher
    materials: |-
      Objective: students explain a change in a flood graph by infiltration and surface runoff.
      Difficulty: students think that only more rain can make a bigger flood.
      Activity: groups pour 500 mL of water on two tilted trays, one lined with sponge and one bare, measure the outflow every 10 seconds, and plot both curves on one graph.
      Exercise: after fields become a car park, the same storm floods a stream two hours earlier. Why? Answer: less water soaks in, so more runs quickly over the surface and through drains to the stream.

  - category: general-pedagogy
    language: en
    level: master
    question_type: multiple-choice
    knowledge_point: An assessment is formative because of how its evidence is used, whatever its format
    materials: |-
      Objective: students classify uses of assessment and redesign a summative use as a formative one.
      Difficulty: short or ungraded tasks are assumed to be formative by nature.
      Activity: groups sort four cases (an exit ticket that is filed unread, a mock exam followed by reteaching, a graded quiz, a peer review before redrafting) and name the decision that each informs.
      Exercise: which uses are formative? (A) Regrouping a class after a quiz (B) Ranking applicants (C) Revising a draft from comments (D) Certifying a course pass. Answer: A and C.

  - category: mathematics
    language: zh
    level: middle
    question_type: multiple-choice
    knowledge_point: 三角形任意两边之和大于第三边，并据此确定第三边的范围
    materials: |-
      教学目标：能判断三条线段能否围成三角形，会求第三边的取值范围。
      重点难点：理解“任意”二字，以及两边之和恰好等于第三边时围不成。
      课堂活动：每组发 3、4、7、9 厘米的吸管各一根，先猜再摆，记录四种取法中哪些能围成，重点讨论 3、4、7 这一组。
      练习：三角形两边长为 4 和 6，第三边可能是（A）2（B）3（C）9（D）10。答案：B、C。

  - category: geography
    language: zh
    level: high
    question_type: single-choice
    knowledge_point: 热力环流的形成过程，以及用它解释海陆风的昼夜变化
    materials: |-
      教学目标：能画出热力环流示意图，并判断海滨昼夜的风向。
      重点难点：气压高低须在同一水平面上比较；先有垂直运动，后有水平运动。
      课堂活动：教师在透明箱两端分别放热水和冰块，从冰块一侧通入线香的烟；学生先画出预测的路线，再观察修正，最后把两端换成白天的陆地和海洋。
      练习：晴朗的夜晚，海滨近地面的风通常（A）由海洋吹向陆地（B）由陆地吹向海洋（C）沿海岸吹（D）垂直向上。答案：B。

  - category: general-pedagogy
    language: zh
    level: undergraduate
    question_type: short-answer
    knowledge_point: 区分测验的信度与效度，理解信度高是效度高的必要而非充分条件
    materials: |-
      教学目标：能判断一个测验的缺陷属于信度问题还是效度问题，并说明理由。
      重点难点：学生容易把“结果稳定”等同于“测得准确”。
      课堂活动：小组分析两个案例：同一篇作文两位教师的评分相差 20 分；用默写实验步骤来考查动手能力。先归类，再各提一条改进办法。
      练习：一份数学卷重测相关为 0.92，但题干文字艰深，得分主要取决于阅读水平。请作评价。答案：重测信度高，但测到的主要不是数学能力，效度低。
