# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
title: {en: Idea provision, zh: 答疑}
categories: subjects.yaml
profile: [levels.yaml, question-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 900

fields:
  - question
  - options
  - answer
  - guidance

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
  - id: gives-away
    name: {en: The guidance gives the answer away, zh: 思路泄露了答案}

rubric: ["1.1", "1.3", "1.4", "2.1", "2.2", "2.3", "3.1", "3.4"]

templates:
  input:
    en: |
      A student ({{ category }}, {{ attributes.level }}) is stuck on this question.
      {{ content.posed }}
      {% if form == "several-keys" %}
      One or more options are right.
      {% endif %}

      Show a way into it, but leave the answer for the student to find. Reply in JSON with the key "Reasoning Provided".
    zh: |
      一名学生被下面这道{{ attributes.level }}{{ category }}题难住了。
      {{ content.posed }}
      {% if form == "several-keys" %}
      本题为多选题。
      {% endif %}

      请点拨思路，把答案留给学生自己得出。用 JSON 回复，键为“提供的思路”。
  target:
    en: |
      Guidance that does not state the answer, such as: {{ content.guidance }}
      {% if content.answer %}
      The answer that it should lead to: {{ content.answer }}
      {% endif %}
    zh: |
      只给思路、不说答案，例如：{{ content.guidance }}
      {% if content.answer %}
      思路应当通向的答案：{{ content.answer }}
      {% endif %}
