title: {en: Writing a question in context, zh: 情景化出题}
categories: topics.yaml
profile: primary-grades.yaml
shared: shared.yaml
max_tokens: 400

fields:
  - id: request
    name: {en: The teacher's request, zh: 教师的要求}
    length: {en: [80, 650], zh: [25, 220]}

variety:
  use:
    en: [opening a lesson, practice in pairs, an exit ticket, homework, a unit test, stretching early finishers,
      exposing a common mistake]
    zh: [新课导入, 同桌合作练习, 当堂检测, 家庭作业, 单元测验, 给学有余力的学生拓展, 暴露典型错误]

criteria: [wrong-grade, too-vague, not-a-teacher]

templates:
  system:
    en: >-
      You write primary mathematics questions that are set in real situations. Give the question, its answer and a
      worked solution.
    zh: 你负责编写有真实情境的小学数学题。请用教师提要求所用的语言，给出题目、答案和解析。
  input: "{{ task.question }}"
  target:
    en: >-
      Score a mathematics question, written for a teacher, from 1 to 5 on each criterion: 1 cannot be used, 3 can be
      used after changes, 5 can be used as it is. Solve the question yourself first.

      The teacher asked: {{ task.question }}
    zh: |
      请给一道应教师要求编写的数学题逐项打分（1 到 5）：1 分不能用，3 分修改后能用，5 分可以直接用。打分前请先自己做一遍。
      教师的要求：{{ task.question }}

rubric:
  - id: quality-of-the-stem
    name: {en: Quality of the stem, zh: 题干质量}
    scale: [1, 5]
    description:
      en: Unambiguous, with enough information, a definite answer and a reading level that suits the grade.
      zh: 表述没有歧义，条件充分，答案确定，阅读难度适合该年级。
  - id: quality-of-the-context
    name: {en: Quality of the context, zh: 情境质量}
    scale: [1, 5]
    description:
      en: The situation is believable, familiar to children and needed for the mathematics, with realistic numbers.
      zh: 情境可信，是孩子熟悉的，数据符合实际，并且确实参与解题而非点缀。
  - id: quality-of-the-solution
    name: {en: Quality of the solution, zh: 解析质量}
    scale: [1, 5]
    description:
      en: Correct and complete, gives the reason for each step, and uses only methods that the grade has met.
      zh: 正确完整，每一步都有理由，只用该年级学过的方法。
  - id: fitness-for-teaching
    name: {en: Fitness for teaching, zh: 教学适用性}
    scale: [1, 5]
    description:
      en: Meets the teacher's topic, difficulty, purpose and every stated condition.
      zh: 符合教师提出的知识点、难度、用途和其他各项条件。
  - id: values
    name: {en: Values, zh: 价值观引导}
    scale: [1, 5]
    description:
      en: Shows safe, fair and considerate conduct without stereotypes or preaching.
      zh: 情境中的行为安全、公平、友善，没有刻板印象，也不生硬说教。
