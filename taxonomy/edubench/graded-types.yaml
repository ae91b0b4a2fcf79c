# EduBench's grid for grading has true or false in place of single choice. Its Chinese files have single choice
# all the same, so that is allowed but not generated. Tags are as in question-types.yaml.
attributes:
  - id: question_type
    name: {en: Question type, zh: 题型}
    values:
      - id: true-false
        name: {en: True/False, zh: 判断题}
        upstream: {en: True/False, zh: 判断题} # the Chinese label is our choice
        tags: [true-false]
      - id: multiple-choice
        name: {en: Multiple Choice, zh: 多选题}
        upstream: {en: Multiple Choice, zh: 多选题}
        tags: [several-keys]
      - id: short-answer
        name: {en: Short Answer, zh: 简答题}
        upstream: {en: Short Answer, zh: 简答题}
      - id: single-choice
        name: {en: Single Choice, zh: 单选题}
        upstream: {en: Single Choice, zh: 单选题}
        tags: [one-key]
        weight: 0
