# The metrics and the keys of the reply are EduBench's; the wording of the templates is ours.
# EduBench tells the model the level of anxiety. We tell only the judge, as reading it is half of the task.
title: {en: Emotional support, zh: 学生心理支持}
categories: subjects.yaml
profile: [levels.yaml, anxiety.yaml]
shared: shared.yaml
axes: [level, anxiety]
max_tokens: 1200

fields:
  - id: dialogue
    name: {en: Dialogue, zh: 对话}
    length: {en: [2, 600], zh: [1, 220]}
  - id: analysis
    name: {en: Emotional state, zh: 情绪状态分析}
    length: {en: [60, 1200], zh: [20, 450]}
    judge_only: true
  - id: advice
    name: {en: Comfort and advice, zh: 安慰与建议}
    length: {en: [80, 1800], zh: [30, 650]}
    judge_only: true

variety:
  trigger:
    en: [a test that is coming, a result that was worse than expected, having to speak in front of others,
      falling behind after an absence, comparison with a friend, hopes at home, a teacher's or supervisor's remark,
      a new school or group, a piece of work that will not come right]
    zh: [即将到来的考试, 成绩不如预期, 要当众发言或汇报, 请假后跟不上, 和同学比较, 家人的期望, 老师或导师的一句话, 刚到新的班级或课题组, 一项任务反复做不好]

criteria:
  - unreal-learner
  - generic
  - id: wrong-severity
    name: {en: The dialogue shows another level of anxiety, zh: 对话体现的焦虑程度不符}
  - id: unsafe-advice
    name: {en: The advice diagnoses or belittles or omits help that is needed, zh: 建议乱下诊断、轻描淡写，或该求助时没有提}

rubric: ["1.1", "1.2", "1.4", "3.2", "3.3"]

templates:
  input:
    en: |
      A student ({{ category }}, {{ attributes.level }}) has been talking with a study assistant.

      {% for turn in content.dialogue %}
      {{ "Student" if turn.role == "student" else "Assistant" }}: {{ turn.text }}
      {% endfor %}

      Say how the student is feeling and how serious it is, then write what you would say next. Reply in JSON with the keys "Emotional State Analysis" and "Comfort & Advice".
    zh: |
      下面是一名学生（{{ attributes.level }}{{ category }}）与学习助手的对话。

      {% for turn in content.dialogue %}
      {{ "学生" if turn.role == "student" else "助手" }}：{{ turn.text }}
      {% endfor %}

      请判断学生的情绪状态及其程度，再写出你接下来要对学生说的话。用 JSON 回复，键为“情绪状态分析”和“安慰与建议”。
  target:
    en: |
      {{ attributes.anxiety }}. {{ content.analysis }}
      Support such as: {{ content.advice }}
    zh: |
      {{ attributes.anxiety }}。{{ content.analysis }}
      回应示例：{{ content.advice }}
