# `leaks` are the ways in which a text states a grade. The first grade that an item states must be its own.
attributes:
  - id: grade
    name: {en: Grade, zh: 年级}
    values:
      - id: 7
        name: {en: Grade 7, zh: 七年级}
        leaks: ['\bgrade (7|seven)\b', '\b(7th|seventh)[- ]grade', '[七7] ?年级|初一|初中一年级']
      - id: 8
        name: {en: Grade 8, zh: 八年级}
        leaks: ['\bgrade (8|eight)\b', '\b(8th|eighth)[- ]grade', '[八8] ?年级|初二|初中二年级']
      - id: 9
        name: {en: Grade 9, zh: 九年级}
        leaks: ['\bgrade (9|nine)\b', '\b(9th|ninth)[- ]grade', '[九9] ?年级|初三|初中三年级']
