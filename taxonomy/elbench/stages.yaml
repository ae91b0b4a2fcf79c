# The learner's stage, for the choice kinds. ELBench states none; spreading items over stages is our choice.
attributes:
  - id: stage
    name: {en: Stage, zh: 学段}
    values:
      - {id: elementary, name: {en: Elementary School, zh: 小学}, aliases: [primary school]}
      - {id: middle, name: {en: Middle School, zh: 初中}}
      - {id: high, name: {en: High School, zh: 高中}}
      - {id: university, name: {en: University, zh: 大学}, weight: 0.5}
