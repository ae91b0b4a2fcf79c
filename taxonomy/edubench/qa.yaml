# The metrics are EduBench's; the wording of the templates is ours.
title: {en: Question answering, zh: 回答问题}
categories: subjects.yaml
profile: [levels.yaml, question-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 900

fields:
  - question
  - options
  - id: solution
    name: {en: Why it is right, zh: 解析}
    length: {en: [0, 1200], zh: [0, 450]}
    sentences: false
    judge_only: true
  - answer

variety:
  demand:
    en: [apply the idea to an everyday case, predict what a change will do, tell two similar ideas apart,
      work back from a result, draw a conclusion from a little data, see through a common misconception]
    zh: [在生活情境中应用, 预测条件改变后的结果, 区分两个相近的概念, 由结果反推条件, 根据少量数据或材料得出结论, 识别常见误解]

criteria:
  - wrong-level
  - wrong-reference
  - ambiguous
  - weak-options

rubric: ["1.1", "1.3", "2.1", "2.3"]

templates:
  input:
    en: |
      {{ category }}, {{ attributes.level }}.
      {{ content.posed }}

      {% if form == "one-key" %}
      Reason briefly, then end with the letter of the right option.
      {% elif form == "several-keys" %}
      Reason briefly, then end with the letters of all the right options.
      {% else %}
      Answer, and show your reasoning briefly.
      {% endif %}
    zh: |
      {{ attributes.level }}{{ category }}。
      {{ content.posed }}

      {% if form == "one-key" %}
      请简要说明理由，最后写出正确选项的字母。
      {% elif form == "several-keys" %}
      请简要说明理由，最后写出所有正确选项的字母。
      {% else %}
      请作答，并简要说明理由。
      {% endif %}
  target:
    en: |
      {{ content.answer }}
    zh: |
      {{ content.answer }}
