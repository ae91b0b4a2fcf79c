# `leaks` are the ways in which a text states a grade. The first grade that an item states must be its own.
attributes:
  - id: grade
    name: {en: Grade, zh: 年级}
    values:
      - id: 1
        name: {en: Grade 1, zh: 一年级}
        leaks: ['\bgrade (1|one)\b', '\b(1st|first)[- ]grade', '[一1] ?年级']
      - id: 2
        name: {en: Grade 2, zh: 二年级}
        leaks: ['\bgrade (2|two)\b', '\b(2nd|second)[- ]grade', '[二2] ?年级']
      - id: 3
        name: {en: Grade 3, zh: 三年级}
        leaks: ['\bgrade (3|three)\b', '\b(3rd|third)[- ]grade', '[三3] ?年级']
      - id: 4
        name: {en: Grade 4, zh: 四年级}
        leaks: ['\bgrade (4|four)\b', '\b(4th|fourth)[- ]grade', '[四4] ?年级']
      - id: 5
        name: {en: Grade 5, zh: 五年级}
        leaks: ['\bgrade (5|five)\b', '\b(5th|fifth)[- ]grade', '[五5] ?年级']
      - id: 6
        name: {en: Grade 6, zh: 六年级}
        leaks: ['\bgrade (6|six)\b', '\b(6th|sixth)[- ]grade', '[六6] ?年级']

constraints:
  - id: fractions-from-grade-3
    when: {category: fractions}
    require: {grade: 3-6}
    reason: fractions and decimals begin in grade 3
    source: ours
  - id: relationships-from-grade-4
    when: {category: relationships}
    require: {grade: 4-6}
    reason: rates, unknowns and ratio belong to the upper grades
    source: ours
