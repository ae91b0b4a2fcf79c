# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
title: {en: Teaching material generation, zh: 教学素材生成}
categories: subjects.yaml
profile: [levels.yaml, question-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 1200

fields:
  - knowledge_point
  - id: materials
    name: {en: Teaching materials, zh: 教学素材}
    length: {en: [250, 5000], zh: [90, 1800]}
    judge_only: true

variety:
  activity:
    en: [predict and then observe, sort examples from non-examples, find the flaw in a worked answer, a short case,
      build or draw a model, argue two sides in pairs]
    zh: [先猜想再验证, 正例与反例分类, 给错解找茬, 小案例分析, 动手做或画模型, 同桌辩论]

criteria:
  - wrong-level
  - wrong-reference
  - id: too-broad
    name: {en: The knowledge point is too broad for one lesson, zh: 知识点太大，一节课讲不完}

rubric: ["1.1", "1.2", "1.3", "2.1", "2.2", "3.1", "3.4"]

templates:
  input:
    en: |
      Prepare materials for one lesson ({{ category }}, {{ attributes.level }}) on: {{ content.knowledge_point }}

      Give the objectives, what students find hard, a classroom activity, and one exercise of the type {{ attributes.question_type }} with its answer. Reply in JSON with the key "Teaching Materials".
    zh: |
      请为一节{{ attributes.level }}{{ category }}课准备教学素材，知识点：{{ content.knowledge_point }}

      需包括教学目标、重点难点、一个课堂活动，以及一道附答案的{{ attributes.question_type }}。用 JSON 回复，键为“教学素材”。
  target:
    en: |
      Other sound designs are as good as this one:
      {{ content.materials }}
    zh: |
      以下仅为示例，其他合理的设计同样可取：
      {{ content.materials }}
