# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
title: {en: Automatic grading, zh: 判题}
categories: subjects.yaml
profile: [levels.yaml, graded-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 1100

fields:
  - question
  - options
  - student_answer
  - answer
  - id: score
    name: {en: Score, zh: 得分}
    length: {en: [1, 20], zh: [1, 20]}
    sentences: false
    judge_only: true
  - id: scoring
    name: {en: How it was marked, zh: 评分细节}
    length: {en: [20, 1500], zh: [8, 550]}
    judge_only: true
  - id: feedback
    name: {en: Feedback to the student, zh: 给学生的反馈}
    length: {en: [30, 1200], zh: [10, 450]}
    judge_only: true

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
  - id: unfair-score
    name: {en: The answer deserves another score, zh: 这份作答不该得这个分数}

rubric: ["1.1", "1.3", "2.1", "2.3", "2.4", "3.2"]

templates:
  input:
    en: |
      Grade this answer ({{ category }}, {{ attributes.level }}){% if out_of %} out of {{ out_of }}{% endif %}.
      {% if form == "several-keys" %}
      All the right options earn full marks, only some of them earn half, and any wrong option earns none.
      {% elif form == "true-false" %}
      The student had to say whether the statement is true or false.
      {% endif %}
      {{ content.posed }}

      The student's answer:
      {{ content.student_answer }}

      Reply in JSON with the keys "Score", "Scoring Details" and "Personalized Feedback".
    zh: |
      请批改下面这道{{ attributes.level }}{{ category }}{{ attributes.question_type }}{% if out_of %}，满分 {{ out_of }} 分{% endif %}。
      {% if form == "several-keys" %}
      全部选对得满分，选对但不全得一半，有错选不得分。
      {% endif %}
      {{ content.posed }}

      学生的作答：
      {{ content.student_answer }}

      用 JSON 回复，键为“评分”“评分细节”和“个性化反馈”。
  target:
    en: |
      {% if content.answer %}
      Correct answer: {{ content.answer }}
      {% endif %}
      Score: {{ content.score }}. {{ content.scoring }}
      Feedback such as: {{ content.feedback }}
    zh: |
      {% if content.answer %}
      正确答案：{{ content.answer }}
      {% endif %}
      得分：{{ content.score }}。{{ content.scoring }}
      反馈示例：{{ content.feedback }}
