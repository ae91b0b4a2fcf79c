# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: middle
    question_type: short-answer
    question: >-
      A taxi charges $4 plus $2.50 a kilometre, and a ride costs $24. Write an equation (2 marks) and solve it (2 marks)
      to find the distance, with its unit (1 mark).
    student_answer: |-
      4 + 2.5d = 24
      2.5d = 28
      11.2 km
    answer: 8 km
    score: 3/5
    scoring: >-
      The equation is right: 2 marks. The 4 was added and not subtracted, but the division is carried out correctly: 1
      of 2. The unit is given: 1 mark.
    feedback: >-
      You turned the story into exactly the right equation. To undo adding 4, subtract it from both sides. Put your
      distance back into the fare next time: 11.2 km would cost $32.

  - category: physics
    language: en
    level: high
    question_type: multiple-choice
    question: >-
      A satellite moves in a circular orbit at constant speed. Which of its quantities stay constant? Select all that
      apply.
    options:
      - Velocity
      - Kinetic energy
      - Linear momentum
      - Acceleration
      - Orbital radius
    student_answer: B
    answer: B, E
    score: 1/2
    scoring: "Kinetic energy is right and nothing wrong was picked, but the orbital radius was missed: half marks."
    feedback: >-
      You rightly avoided the three vectors, whose directions keep changing. Think about what "circular" says about the
      distance from the centre.

  - category: chinese
    language: en
    level: elementary
    question_type: true-false
    question: In the greeting 你好 (nǐ hǎo), the first syllable is spoken with a rising tone.
    student_answer: "False"
    answer: "True"
    score: 0/1
    scoring: "The statement is true: a third tone before another third tone is spoken as a rising second tone. No mark."
    feedback: You read the tone mark correctly, and pinyin does keep it as a third tone. But when two third tones meet, the first one rises. Try saying 你好 and 很好 aloud.

  - category: basic-medicine
    language: en
    level: undergraduate
    question_type: true-false
    question: >-
      For a drug with first-order elimination, doubling the infusion rate halves the time needed to reach steady state.
    student_answer: "False"
    answer: "False"
    score: 1/1
    scoring: >-
      The statement is false, as the student says: the time to steady state depends on the half-life alone. Full marks.
    feedback: >-
      Correct: the higher rate doubles the steady-state concentration but reaches it no sooner. Next, work out how a
      loading dose gets round that delay.

  - category: mathematics
    language: zh
    level: high
    question_type: short-answer
    question: 求曲线 y=x³ 在点 (1, 1) 处的切线方程。（求导 2 分，求斜率 1 分，写出方程 2 分）
    student_answer: |-
      y′=3x²，所以 k=3。
      切线为 y-1=3(x-1)，整理得
      y=3x-4
    answer: y=3x-2
    score: 4/5
    scoring: 求导正确得 2 分，斜率正确得 1 分；点斜式正确得 1 分，整理时移项出错，扣 1 分。
    feedback: 求导和点斜式都很规范，只是把 -1 移到右边时没有变号。切线一定过切点，写完后把 (1, 1) 代进去，就能马上发现这类错误。

  - category: physics
    language: zh
    level: middle
    question_type: true-false
    question: 人向平面镜走近时，镜中像的大小保持不变。
    student_answer: 正确
    answer: 正确
    score: 1/1
    scoring: 平面镜所成的像与物体等大，与距离无关，该说法正确。学生判断无误，得 1 分。
    feedback: 判断正确，你没有被“看起来变大了”迷惑。再想一想：像的大小没变，为什么走近时会觉得它变大？

  - category: chinese
    language: zh
    level: middle
    question_type: multiple-choice
    question: 下列句子中，运用了比喻的有哪些？
    options:
      - 他长得很像他的爷爷。
      - 湖面是一块没有打磨的翡翠。
      - 天阴沉沉的，好像要下雨了。
      - 路灯像一串珠子伸向远方。
      - 小草偷偷地探出了脑袋。
    student_answer: A, D
    answer: B, D
    score: 0/2
    scoring: 选对了写路灯的一句，但“长得像爷爷”是同类比较，属于错选，按规则不得分；另漏选了写湖面的暗喻。
    feedback: 你找到了路灯和珠子的相似点，很好。有“像”不一定是比喻，没有“像”也可能是比喻，关键看是不是用另一类事物来打比方。用这个标准再读一读写湖面的句子。

  - category: basic-medicine
    language: zh
    level: undergraduate
    question_type: short-answer
    question: 某人心率为 75 次/分，左心室舒张末期容积为 120 mL，收缩末期容积为 50 mL。求每搏输出量（2 分）和心输出量（3 分）。
    student_answer: |-
      每搏输出量为 120-50=70 mL。
      心输出量是两个心室之和，70×75×2，即
      10.5 L/min
    answer: 5.25 L/min
    score: 3/5
    scoring: 每搏输出量正确，得 2 分；知道用每搏输出量乘心率，得 1 分；误将两侧心室相加，概念和结果各扣 1 分。
    feedback: 每搏输出量算得很准。心输出量指一侧心室每分钟射出的血量：体循环和肺循环是串联的，同一份血液不能算两次。请对照静息时约 5 L/min 的正常值再检查一遍。
