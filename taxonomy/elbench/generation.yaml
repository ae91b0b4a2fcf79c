# elbench.generation: an open teaching task, answered in JSON. The shape follows ELBench's loader and judge.
title: {en: Open educational generation, zh: 开放式教育任务}
categories: scenes.yaml
profile: curriculum.yaml
shared: shared.yaml

fields:
  - id: task
    name: {en: Task, zh: 任务}
    aliases: [question]
    length: {en: [80, 1600], zh: [30, 700]}
  - id: reference
    name: {en: What a good answer holds, zh: 参考要点}
    length: {en: [30, 900], zh: [12, 400]}
    judge_only: true
  - {id: score, name: {en: Reference score, zh: 参考得分}, sentences: false, judge_only: true}
  - {id: feedback, name: {en: Reference feedback, zh: 参考评语}, judge_only: true}

max_tokens: 1100

# Each call gets one line from each list.
variety:
  part:
    en: [early in the course, from the middle of the course, late in the course, that learners often get wrong, with an everyday use]
    zh: [上学期的内容, 下学期的内容, 复习阶段的内容, 学生常出错的内容, 与生活联系紧密的内容]

templates:
  # It stands before the task, since ELBench's judge takes the first quoted words of some prompts for the keys.
  instruction:
    en: >-
      {% if details.get("keys") %}Answer the task below with one JSON object that has
      {{ "the key" if details["keys"] | length == 1 else "the keys" }} "{{ details["keys"] | join('", "') }}".{% endif %}
    zh: >-
      {% if details.get("keys") %}请完成下面的任务，用一个 JSON 对象作答，键为 "{{ details["keys"] | join('", "') }}"，值用中文书写。{% endif %}
  target:
    en: >-
      {{ definition }} {{ content.reference or "" }}
      {% if content.score %}A fair score is {{ content.score }}. Feedback could be: {{ content.feedback }}{% endif %}
    zh: >-
      {{ definition }}{{ content.reference or "" }}{% if content.score %}合理的得分是 {{ content.score }}。参考评语：{{ content.feedback }}{% endif %}

criteria:
  - {id: wrong_reference, name: {en: The reference is wrong, zh: 参考要点有误}}
  - {id: incomplete, name: {en: The task lacks what is needed to do it, zh: 任务缺少必要的信息}}
  - {id: wrong_level, name: {en: It does not suit the subject or level, zh: 与学科或学段不符}}
  - {id: gives_answer, name: {en: The task gives its own answer away, zh: 任务本身泄露了答案}}

# ELBench's default judge checks little more than the keys. This rubric is ours.
rubric:
  - id: accuracy
    name: {en: Accuracy, zh: 准确性}
    scale: [1, 5]
    description: {en: Facts and reasoning are right and agree with the reference., zh: 事实与推理正确，与参考要点一致。}
  - id: fit
    name: {en: Fit to the learner, zh: 适切性}
    scale: [1, 5]
    description: {en: It uses what the task says of the learner and suits their level., zh: 用到了任务中的学情，符合学生的水平。}
  - id: teaching
    name: {en: Teaching value, zh: 育人价值}
    scale: [1, 5]
    description: {en: It builds understanding and will to learn and leaves the learner something to do., zh: 促进理解、激发意愿，并给学生留出思考的空间。}
  - id: completion
    name: {en: Completion, zh: 完成度}
    scale: [1, 5]
    description: {en: It does all that was asked under the keys that were asked for., zh: 按规定的键完成了全部要求。}

scoring: {module: Cultivation}
