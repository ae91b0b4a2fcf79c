# A type's tag tells code how it is answered: one-key, several-keys, true-false, or none for an answer in words.
attributes:
  - id: question_type
    name: {en: Question type, zh: 题型}
    values:
      - id: single-choice
        name: {en: Single Choice, zh: 单选题}
        upstream: {en: Single Choice, zh: 单选题}
        aliases: [选择题]
        tags: [one-key]
      - id: multiple-choice
        name: {en: Multiple Choice, zh: 多选题}
        upstream: {en: Multiple Choice, zh: 多选题}
        tags: [several-keys]
      - id: short-answer
        name: {en: Short Answer, zh: 简答题}
        upstream: {en: Short Answer, zh: 简答题}
