# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: middle
    question_type: short-answer
    question: After a 20% discount a helmet costs $48. What was the price before the discount?
    student_answer: |-
      20% of 48 is 9.60, so I add it back on.
      $57.60
    answer: $60
    explanation: >-
      You saw that the old price must be higher, but the 20% was taken from the old price and not from $48. So $48 is
      80% of it, and 48 ÷ 0.8 = $60. Check by taking 20% off your answer: it gives $46.08, not $48.

  - category: physics
    language: en
    level: high
    question_type: single-choice
    question: A ball is thrown straight up. Ignoring air resistance, what is true at the highest point?
    options:
      - Its velocity and acceleration are both zero
      - Its velocity is upward and its acceleration is zero
      - Its velocity is zero and it accelerates downward
      - Its velocity and acceleration are both downward
    student_answer: A
    answer: C
    explanation: >-
      You are right that the velocity is zero for an instant. But acceleration is how fast velocity changes, and it is
      still changing from upward to downward because gravity still acts. With zero acceleration the ball would stay up
      there.

  - category: english
    language: en
    level: elementary
    question_type: multiple-choice
    question: >-
      Which of these words are verbs in the sentence "The tired runners drink water and rest"? Select all that apply.
    options:
      - tired
      - drink
      - runners
      - water
      - rest
    student_answer: B, D
    answer: B, E
    explanation: >-
      Well done for finding "drink". "Water" can be a verb, as in watering plants, but here it is the thing that the
      runners drink. Ask what else they do: they rest, so that is the second verb.

  - category: applied-economics
    language: en
    level: undergraduate
    question_type: short-answer
    question: >-
      A cinema raises its ticket price by 5%. The price elasticity of demand is -1.6. Using the first-order
      approximation, by what percentage does revenue change?
    student_answer: |-
      Quantity changes by -1.6 × 5% = -8%, and revenue follows quantity.
      -8%
    answer: -3%
    explanation: >-
      Your fall in quantity is right, but revenue is price times quantity, and each remaining ticket now earns 5% more.
      Add the two changes: 5% - 8% is about -3%.

  - category: mathematics
    language: zh
    level: elementary
    question_type: short-answer
    question: 一根木料锯成 4 段用了 12 分钟。照这样计算，锯成 7 段要用多少分钟？
    student_answer: |-
      12÷4=3（分钟），3×7=21（分钟）
      21分钟
    answer: 24分钟
    explanation: 你想到先求“一份”是多少，这很好。不过花时间的是锯的次数，不是段数。锯成 4 段只要锯 3 次，每次 4 分钟；锯成 7 段要锯 6 次，共 24 分钟。画一根木料，标出锯口数一数就清楚了。

  - category: physics
    language: zh
    level: middle
    question_type: multiple-choice
    question: 一本书静止在水平桌面上。下列说法正确的有哪些？
    options:
      - 书的重力与桌面对书的支持力是一对平衡力
      - 书对桌面的压力与桌面对书的支持力是一对平衡力
      - 书受到的合力为零
      - 书静止时没有惯性
      - 书对桌面的压力就是书的重力
    student_answer: A, B, C
    answer: A, C
    explanation: 合力为零、重力与支持力平衡，这两点你都判断对了。压力和支持力虽然等大反向，却分别作用在桌面和书上，是一对相互作用力。判断平衡力时，先看两个力是否作用在同一个物体上。

  - category: english
    language: zh
    level: high
    question_type: single-choice
    question: 选出填入空格最恰当的一项：I still remember the village ______ we visited last summer.
    options:
      - where
      - when
      - what
      - which
    student_answer: A
    answer: D
    explanation: 你看到先行词是地点就选了 where，但关系词要看从句缺什么成分。visited 是及物动词，后面缺宾语，所以要用关系代词 which。如果从句是 we stayed，不缺宾语，才用 where。

  - category: applied-economics
    language: zh
    level: undergraduate
    question_type: short-answer
    question: 某债券两年后一次性偿付 1210 元，年贴现率为 10%，按年复利计算。它的现值是多少？
    student_answer: |-
      两年共贴现 20%，1210×(1-20%)=968。
      968元
    answer: 1000元
    explanation: 你知道未来的钱要打折，但贴现是复利的逆运算，应当除以 (1+10%)²，而不是直接减去 20%。1210÷1.21=1000 元。可以验算：968 元按 10% 存两年只有 1171.28 元。
