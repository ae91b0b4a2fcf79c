# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: middle
    question_type: short-answer
    question: >-
      Five numbers have a mean of 12. When one of them is removed, the mean of the other four is 10. Which number was
      removed?
    solution: The five total 60 and the four total 40, so the difference is the number removed.
    answer: "20"

  - category: biology
    language: en
    level: high
    question_type: single-choice
    question: >-
      A plant is given water made with the heavy isotope oxygen-18, and ordinary carbon dioxide. In bright light, which
      product of photosynthesis carries the label first?
    options:
      - The glucose stored as starch
      - The oxygen gas released
      - The three-carbon sugars
      - The NADPH formed
    solution: >-
      The light reactions split water and release its oxygen as gas. The oxygen in the sugars comes from carbon dioxide.
    answer: B

  - category: computer-science
    language: en
    level: undergraduate
    question_type: multiple-choice
    question: >-
      A sorted array holds n distinct integers and allows constant-time access by index. Which of these tasks can be
      done in O(log n) time or better in the worst case? Select all that apply.
    options:
      - Finding the median
      - Inserting a value while keeping the order
      - Finding the two closest values
      - Counting the values in a given range
      - Adding up all the values
    solution: >-
      The median is read by index, and a range is counted by two binary searches. Insertion may shift n elements, and
      the sum and the smallest gap need every element.
    answer: A, D

  - category: english
    language: en
    level: elementary
    question_type: single-choice
    question: Three puppies share one basket. Which sentence shows this correctly?
    options:
      - The puppy's basket is by the door.
      - The puppies basket is by the door.
      - The puppies' basket is by the door.
      - The puppies's basket is by the door.
    solution: The plural "puppies" already ends in s, so only an apostrophe is added to show that they own the basket.
    answer: C

  - category: mathematics
    language: zh
    level: undergraduate
    question_type: short-answer
    question: 设 3 阶矩阵 A 的特征值为 1、2、-1，求行列式 det(A²+I) 的值，其中 I 为单位矩阵。
    solution: A²+I 的特征值为 2、5、2，行列式等于它们的乘积。
    answer: "20"

  - category: biology
    language: zh
    level: middle
    question_type: multiple-choice
    question: 小林饭后一小时去慢跑。与安静时相比，跑步过程中他的身体会发生哪些变化？
    options:
      - 每分钟呼出的二氧化碳减少
      - 心脏每分钟泵出的血液增多
      - 肌细胞分解有机物加快
      - 汗腺的分泌活动减弱
      - 流经腿部肌肉的血液增多
    solution: 运动时肌细胞呼吸作用增强，产生更多二氧化碳和热量，心输出量和肌肉血流量随之增加，出汗也增多。
    answer: B, C, E

  - category: computer-science
    language: zh
    level: master
    question_type: single-choice
    question: 一个键值存储系统有 5 个副本，每次写入须得到 2 个副本确认。要保证任意一次读取访问的副本都与最近一次成功写入的副本有交集，每次至少要读几个副本？
    options:
      - 2 个
      - 3 个
      - 5 个
      - 4 个
    solution: 读写集合必然相交的条件是 R+W>N，即 R+2>5，所以 R 至少为 4。
    answer: D

  - category: english
    language: zh
    level: middle
    question_type: single-choice
    question: 同学想知道你在这所学校读了多久，问：“How long have you studied here?” 下列哪个回答最恰当？
    options:
      - For two years.
      - Two years ago.
      - Twice a year.
      - In two more years.
    solution: how long 询问持续的时间，与现在完成时连用，应当用“for 加一段时间”回答。
    answer: A
