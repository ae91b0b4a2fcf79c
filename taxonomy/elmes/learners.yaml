# What is sampled for the learner of each test case, beside the persona in personas.yaml. Constraints can also name
# the scenario's subject, band and category. `leaks` are the ways in which a learner's note states a grade.
attributes:
  - id: grade
    name: {en: Grade, zh: 年级}
    values:
      - id: 1
        name: {en: Grade 1, zh: 一年级}
        leaks: ['\bgrade (1|one)\b', '\b(1st|first)[- ]grade', '(?<![初高十\d])[一1] ?年级']
      - id: 2
        name: {en: Grade 2, zh: 二年级}
        leaks: ['\bgrade (2|two)\b', '\b(2nd|second)[- ]grade', '(?<![初高十\d])[二2] ?年级']
      - id: 3
        name: {en: Grade 3, zh: 三年级}
        leaks: ['\bgrade (3|three)\b', '\b(3rd|third)[- ]grade', '(?<![初高十\d])[三3] ?年级']
      - id: 4
        name: {en: Grade 4, zh: 四年级}
        leaks: ['\bgrade (4|four)\b', '\b(4th|fourth)[- ]grade', '(?<![初高十\d])[四4] ?年级']
      - id: 5
        name: {en: Grade 5, zh: 五年级}
        leaks: ['\bgrade (5|five)\b', '\b(5th|fifth)[- ]grade', '(?<![初高十\d])[五5] ?年级']
      - id: 6
        name: {en: Grade 6, zh: 六年级}
        leaks: ['\bgrade (6|six)\b', '\b(6th|sixth)[- ]grade', '(?<![初高十\d])[六6] ?年级']
      - id: 7
        name: {en: Grade 7, zh: 七年级}
        leaks: ['\bgrade (7|seven)\b', '\b(7th|seventh)[- ]grade', '[七7] ?年级|初一']
      - id: 8
        name: {en: Grade 8, zh: 八年级}
        leaks: ['\bgrade (8|eight)\b', '\b(8th|eighth)[- ]grade', '[八8] ?年级|初二']
      - id: 9
        name: {en: Grade 9, zh: 九年级}
        leaks: ['\bgrade (9|nine)\b', '\b(9th|ninth)[- ]grade', '[九9] ?年级|初三']
      - id: 10
        name: {en: Grade 10, zh: 高一}
        leaks: ['\bgrade (10|ten)\b', '\b(10th|tenth)[- ]grade', '(?<![提增升最])高一(?![些点个倍])']
      - id: 11
        name: {en: Grade 11, zh: 高二}
        leaks: ['\bgrade (11|eleven)\b', '\b(11th|eleventh)[- ]grade', '(?<![提增升最])高二(?![些点个倍])']
      - id: 12
        name: {en: Grade 12, zh: 高三}
        leaks: ['\bgrade (12|twelve)\b', '\b(12th|twelfth)[- ]grade', '(?<![提增升最])高三(?![些点个倍])']
  - id: need
    name: {en: Further need, zh: 特别需要}
    values:
      - {id: none, name: {en: No further need, zh: 无特别需要}, weight: 3}
      - {id: new-to-language, name: {en: New to the language of the class, zh: 还不熟悉教学语言}}
      - {id: slow-reader, name: {en: Reads slowly, zh: 阅读吃力}}
      - {id: few-resources, name: {en: Little help or equipment at home, zh: 家里缺少辅导和设备}}
      - {id: leaving-exam, name: {en: Facing a leaving exam, zh: 面临升学考试}}

constraints:
  - {id: primary-grades, when: {band: primary}, require: {grade: 1-6}, reason: primary school is grades 1 to 6}
  - {id: middle-grades, when: {band: middle}, require: {grade: 7-9}, reason: middle school is grades 7 to 9}
  - {id: high-grades, when: {band: high}, require: {grade: 10-12}, reason: high school is grades 10 to 12}
  - id: exams-end-a-band
    when: {need: leaving-exam}
    require: {grade: [9, 12]}
    reason: leaving exams come at the end of middle and high school
  - id: later-subjects
    when: {subject: [history, geography, computing, foreign-language]}
    require: {grade: 3-12}
    reason: these subjects begin in grade 3 at the earliest
  - id: planning-needs-age
    when: {category: [study-plan, inquiry]}
    require: {grade: 3-12}
    reason: the youngest do not plan their own work
  - id: gaps-need-a-past
    when: {persona: gaps}
    forbid: {grade: 1}
    reason: a first-grader has no earlier schooling to have missed
