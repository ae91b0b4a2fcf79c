# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
title: {en: Question generation, zh: 根据知识点生成问题}
categories: subjects.yaml
profile: [levels.yaml, question-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 1000

fields:
  - knowledge_point
  - id: question
    name: {en: Example question, zh: 示例题目}
    length: {en: [15, 1200], zh: [8, 500]}
    judge_only: true
  - id: options
    name: {en: Options, zh: 选项}
    length: {en: [1, 300], zh: [1, 120]}
    sentences: false
    judge_only: true
  - guidance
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
  - id: off-point
    name: {en: The question does not test the knowledge point, zh: 题目没有考到该知识点}

rubric: ["1.1", "1.3", "2.1", "2.2", "3.1", "3.4"]

templates:
  input:
    en: |
      Write one question of the type {{ attributes.question_type }} for {{ category }}, {{ attributes.level }}.
      {% if form == "several-keys" %}
      More than one of its options should be right.
      {% endif %}
      It should test: {{ content.knowledge_point }}

      Reply in JSON with the keys "Question", "Provided Reasoning" and "Answer".
    zh: |
      请出一道{{ attributes.level }}{{ category }}{{ attributes.question_type }}。
      考查的知识点：{{ content.knowledge_point }}

      用 JSON 回复，键为“问题”“提供的思路”和“答案”。
  target:
    en: |
      Any correct question of this type, level and knowledge point will do. One example:
      {{ content.posed }}
      Reasoning: {{ content.guidance }}
      Answer: {{ content.answer }}
    zh: |
      题型、学段、知识点相符且没有错误的题目均可。示例：
      {{ content.posed }}
      思路：{{ content.guidance }}
      答案：{{ content.answer }}
