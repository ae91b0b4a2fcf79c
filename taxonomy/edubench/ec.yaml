# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
title: {en: Error correction, zh: 纠错}
categories: subjects.yaml
profile: [levels.yaml, question-types.yaml]
shared: shared.yaml
axes: [level, question_type]
max_tokens: 1000

fields:
  - question
  - options
  - student_answer
  - answer
  - id: explanation
    name: {en: What went wrong, zh: 错因说明}
    length: {en: [40, 1500], zh: [15, 550]}
    judge_only: true

variety:
  error:
    en: [a misconception that teachers often meet, a rule used where it does not hold, a condition overlooked,
      two similar terms confused, a sound start with one faulty step, cause and effect or part and whole reversed]
    zh: [教师常遇到的概念误解, 把规律用在了不适用的地方, 漏看了一个条件, 混淆了两个相近的术语, 思路正确但有一步出错, 颠倒了因果或整体与部分]

criteria:
  - wrong-level
  - wrong-reference
  - ambiguous
  - weak-options
  - id: not-wrong
    name: {en: The student's answer is in fact acceptable, zh: 学生的作答其实可以算对}
  - id: unreal-error
    name: {en: No student would make this mistake, zh: 学生不会犯这样的错}

rubric: ["1.1", "1.4", "2.1", "2.3", "2.4", "3.1", "3.2"]

templates:
  input:
    en: |
      A student ({{ category }}, {{ attributes.level }}) got this question wrong.
      {{ content.posed }}
      {% if form == "several-keys" %}
      One or more options are right.
      {% endif %}

      The student's answer:
      {{ content.student_answer }}

      Put it right, and tell the student where the mistake lies. Reply in JSON with the keys "Corrected Answer" and "Error Explanation".
    zh: |
      一名学生做错了下面这道{{ attributes.level }}{{ category }}题。
      {{ content.posed }}
      {% if form == "several-keys" %}
      本题为多选题。
      {% endif %}

      学生的作答：
      {{ content.student_answer }}

      请订正，并向学生讲清错在哪里。用 JSON 回复，键为“纠错后答案”和“纠错说明”。
  target:
    en: |
      Correct answer: {{ content.answer }}
      The mistake: {{ content.explanation }}
    zh: |
      正确答案：{{ content.answer }}
      错因：{{ content.explanation }}
