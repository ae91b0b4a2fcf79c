# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: whole-numbers
    language: en
    grade: 2
    persona: gaps
    learner: >-
      Grade 2. Counts on in ones and adds whenever the word "more" appears. When stuck, goes quiet and waits, but will
      draw if asked. Loves dinosaurs.
    problem: Ravi has 23 shells. He has 8 more than Lena. How many shells do they have altogether?
    solution: Lena has 23 - 8 = 15. Together they have 23 + 15 = 38.
    answer: 38 shells

  - category: fractions
    language: en
    grade: 5
    persona: procedural
    learner: >-
      Grade 5. Calculates fractions of amounts quickly but does not ask what the whole is. When stuck, recites a rule
      and asks which one to use.
    problem: >-
      A ribbon is 60 cm long. Jo uses 1/3 of it for a bow, then 1/4 of what is left for a bookmark. How much ribbon
      remains?
    solution: The bow takes 20 cm and leaves 40 cm. The bookmark takes 10 cm and leaves 30 cm.
    answer: 30 cm

  - category: measurement
    language: en
    grade: 4
    persona: hasty
    learner: >-
      Grade 4. Answers before finishing the question and skips over units. When told to look again, guesses another
      number. Keen on swimming.
    problem: A jug holds 2 litres of juice. Sam fills 6 cups with 250 mL each. How many millilitres are left in the jug?
    solution: 2 litres is 2000 mL. The cups take 6 × 250 = 1500 mL, leaving 500 mL.
    answer: 500 mL

  - category: geometry
    language: en
    grade: 4
    persona: anxious
    learner: >-
      Grade 4. Has good ideas but offers them as questions, and takes them back if the teacher pauses. When stuck, says
      sorry. Likes drawing comics.
    problem: >-
      Two square tables, each with sides of 90 cm, are pushed together to make one rectangle. What is the perimeter of
      the rectangle?
    solution: >-
      The rectangle is 180 cm by 90 cm, so its perimeter is 2 × 270 = 540 cm. The two touching sides do not count.
    answer: 540 cm

  - category: data
    language: en
    grade: 6
    persona: reluctant
    learner: >-
      Grade 6. Capable, but says "dunno" to get the answer sooner, and tries only when a problem seems to matter. Plays
      a lot of board games.
    problem: >-
      After four rounds of a game, Ada has a mean score of 15. What must she score in the fifth round to raise her mean
      to 17?
    solution: She needs 5 × 17 = 85 in all and has 4 × 15 = 60, so she must score 25.
    answer: "25"

  - category: relationships
    language: en
    grade: 5
    persona: advanced
    learner: >-
      Grade 5. Spots patterns at once and trusts them without checking. Gets bored by small steps, and argues back when
      doubted. Interested in bridges.
    problem: >-
      A row of joined squares is made from sticks. One square takes 4 sticks, two take 7 and three take 10. How many
      squares are in a row made from 100 sticks?
    solution: After the first stick each square takes 3, so there are (100 - 1) ÷ 3 = 33 squares.
    answer: 33 squares

  - category: whole-numbers
    language: zh
    grade: 3
    persona: hasty
    learner: 三年级。口算快，读题只看数字，算完第一步就报答案。被指出错误后会马上再猜一个。喜欢跳绳。
    problem: 小禾跳了 36 下，小宇跳的比小禾的 3 倍少 15 下。小宇比小禾多跳多少下？
    solution: 小宇跳了 36×3-15=93 下，比小禾多 93-36=57 下。
    answer: 57下

  - category: fractions
    language: zh
    grade: 6
    persona: advanced
    learner: 六年级。思路活，爱跳步，嫌画图麻烦。卡住时不愿听提示，想自己再试。喜欢航天。
    problem: 一本书，第一天读了全书的 1/4，第二天读了余下的 2/3，还剩 30 页。这本书共有多少页？
    solution: 第二天后剩下全书的 3/4×1/3=1/4，所以全书有 30÷1/4=120 页。
    answer: 120页

  - category: measurement
    language: zh
    grade: 3
    persona: gaps
    learner: 三年级。常把 1 小时当成 100 分钟，退位减法也不熟。不会时就低头不说话，给个钟面愿意动手拨。
    problem: 一场儿童剧下午 2 时 40 分开始，4 时 10 分结束，中间休息了 15 分钟。实际演出了多少分钟？
    solution: 从开始到结束经过 20+60+10=90 分钟，去掉休息时间，90-15=75 分钟。
    answer: 75分钟

  - category: geometry
    language: zh
    grade: 5
    persona: procedural
    learner: 五年级。面积公式背得很熟，但说不出为什么要除以 2。遇到反过来求的题就问“该套哪个公式”。爱种多肉。
    problem: 一块三角形花圃与一块平行四边形草地的面积相等，底也都是 12 米。草地的高是 5 米，花圃的高是多少米？
    solution: 面积是 12×5=60 平方米，三角形的高是 60×2÷12=10 米。
    answer: 10米

  - category: data
    language: zh
    grade: 4
    persona: anxious
    learner: 四年级。基础不差，但每说一步都要看老师的脸色，一被追问就改口说“我不会”。喜欢画画。
    problem: 第一小组 2 人，平均每人折了 9 只纸鹤；第二小组 4 人，平均每人折了 6 只。这 6 人平均每人折了多少只？
    solution: 一共折了 2×9+4×6=42 只，42÷6=7 只。
    answer: 7只

  - category: relationships
    language: zh
    grade: 5
    persona: reluctant
    learner: 五年级。觉得应用题都是编出来为难人的，常说“随便”“不知道”。说到买东西算账时会来精神。
    problem: 文具店里一支钢笔的价钱是一本笔记本的 3 倍。买 2 支钢笔和 4 本笔记本共花 60 元，一支钢笔多少元？
    solution: 2 支钢笔相当于 6 本笔记本，10 本共 60 元，每本 6 元，钢笔每支 18 元。
    answer: 18元
