# What imports of elbench.general are spread over, besides the subject. A file need not state either.
attributes:
  - id: type
    name: {en: Type, zh: 题型}
    values:
      - {id: choice, name: {en: Single choice, zh: 单选题}, aliases: [multiple choice]}
      - {id: math, name: {en: Open problem, zh: 解答题}}
      - {id: instruction, name: {en: Instruction following, zh: 指令遵循}}
  - id: difficulty
    name: {en: Difficulty, zh: 难度}
    values:
      # MATH's five levels, then the stages that C-Eval's subjects name, then AIME.
      - {id: level_1, name: {en: Level 1, zh: 1 级}, aliases: [1]}
      - {id: level_2, name: {en: Level 2, zh: 2 级}, aliases: [2]}
      - {id: level_3, name: {en: Level 3, zh: 3 级}, aliases: [3]}
      - {id: level_4, name: {en: Level 4, zh: 4 级}, aliases: [4]}
      - {id: level_5, name: {en: Level 5, zh: 5 级}, aliases: [5]}
      - {id: middle_school, name: {en: Middle school, zh: 初中}}
      - {id: high_school, name: {en: High school, zh: 高中}}
      - {id: college, name: {en: College, zh: 大学}}
      - {id: competition, name: {en: Competition, zh: 竞赛}}
