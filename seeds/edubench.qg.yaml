# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: elementary
    question_type: short-answer
    knowledge_point: Deciding from the situation whether a remainder means rounding the quotient up or down
    question: A boat carries 6 children. How many boats are needed to take 27 children across a lake at the same time?
    guidance: 27 ÷ 6 is 4 with 3 left over. Those 3 children still need a boat, so one more is needed.
    answer: 5 boats

  - category: history
    language: en
    level: high
    question_type: single-choice
    knowledge_point: Judging what a source is good evidence for, given its maker's purpose and audience
    question: >-
      A government poster from 1915 shows smiling soldiers and urges men to enlist. For which question is it the
      strongest evidence?
    options:
      - How soldiers felt about life in the trenches
      - How many men enlisted that year
      - What most families thought of the war
      - How officials tried to win recruits
    guidance: >-
      The poster was made to persuade, so it is direct evidence of the persuasion used. It cannot show whether people
      believed it, or what service was like.
    answer: D

  - category: biology
    language: en
    level: undergraduate
    question_type: multiple-choice
    knowledge_point: Telling competitive from pure non-competitive inhibition by their effects on Km and Vmax
    question: >-
      An enzyme follows Michaelis-Menten kinetics. What is observed when a reversible competitive inhibitor is added?
      Select all that apply.
    options:
      - The apparent Km rises
      - The maximum rate falls by half
      - Excess substrate restores the rate
      - The equilibrium constant falls
      - The turnover number rises
    guidance: >-
      The inhibitor and the substrate compete for one site, so more substrate is needed to reach half the maximum rate,
      yet enough substrate still reaches that maximum. Neither catalysis nor the equilibrium is altered.
    answer: A, C

  - category: psychology
    language: en
    level: master
    question_type: short-answer
    knowledge_point: Recognising regression to the mean as a threat when participants are selected for extreme scores
    question: >-
      The 30 most stressed of 600 students, by one questionnaire, attend a workshop. A month later their mean score is
      lower. Why is this weak evidence for the workshop, and what design would be better?
    guidance: >-
      Consider how the group was chosen and how reliable one measurement is. Then look for a comparison that is subject
      to the same selection.
    answer: >-
      Extreme scores partly reflect chance, so they tend to be nearer the mean on retest even with no treatment. Assign
      the high scorers at random to the workshop or a control group, and compare the two.

  - category: mathematics
    language: zh
    level: high
    question_type: single-choice
    knowledge_point: 用基本不等式求最值，并检验等号能否成立
    question: 已知 x>1，则 x+4/(x-1) 的最小值是多少？
    options:
      - "4"
      - "5"
      - "6"
      - "3"
    guidance: 把式子写成 (x-1)+4/(x-1)+1，前两项都是正数且乘积为 4，其和至少为 4；当 x=3 时等号成立。
    answer: B

  - category: history
    language: zh
    level: middle
    question_type: multiple-choice
    knowledge_point: 从货币、度量衡和文字等方面理解秦朝巩固统一的措施
    question: 一位商人在秦统一后从原齐地前往原楚地做买卖。与统一前相比，他会感受到哪些便利？
    options:
      - 可以用纸币结算货款
      - 两地使用同一种铜钱
      - 可以沿大运河直达江南
      - 两地的尺和斗标准一致
      - 官府文书的字体相同
    guidance: 秦统一了货币、度量衡和文字。纸币出现于北宋，贯通南北的大运河开凿于隋朝，都与秦朝的时间不符。
    answer: B, D, E

  - category: biology
    language: zh
    level: high
    question_type: short-answer
    knowledge_point: 根据亲子代的表现型推断基因型，并计算常染色体隐性遗传病的概率
    question: 一对表现正常的夫妇生了一个患白化病的女儿和一个表现正常的儿子。这个儿子携带致病基因的概率是多少？
    guidance: 由女儿患病可知双亲都是 Aa。儿子表现正常，已排除 aa，在剩下的 AA 与 Aa 中二者之比为 1∶2。
    answer: 2/3

  - category: psychology
    language: zh
    level: undergraduate
    question_type: single-choice
    knowledge_point: 依据刺激的呈现或撤除以及行为频率的变化，区分负强化与惩罚
    question: 司机系上安全带后，刺耳的提示音随即停止，此后他一上车就系安全带。系安全带行为的增加属于哪种过程？
    options:
      - 负强化
      - 正强化
      - 正惩罚
      - 负惩罚
    guidance: 先看行为是增加还是减少：增加说明是强化。再看行为之后刺激是出现还是撤除：厌恶刺激被撤除，所以是负向的。
    answer: A
