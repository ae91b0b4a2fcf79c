# elbench.general: choice questions, mathematics and verifiable instructions. Curated: bring them in with
# `edusynth import`, which samples evenly over subject, type and difficulty.
title: {en: General capability, zh: 通用能力}
categories: disciplines.yaml
profile: forms.yaml
shared: shared.yaml

fields:
  - {id: question, name: {en: Question, zh: 题目}, aliases: [problem, prompt, 问题], sentences: false}
  - {id: options, name: {en: Options, zh: 选项}, aliases: [choices], sentences: false}
  - {id: answer, name: {en: Answer, zh: 答案}, aliases: [target], sentences: false, judge_only: true}
  - {id: solution, name: {en: Worked solution, zh: 解析}, sentences: false, judge_only: true}

templates:
  choice:
    en: "{{ content.question }}\n\n{{ options }}\n\nChoose one option. End your reply with its letter, as in ANSWER: X"
    zh: "{{ content.question }}\n\n{{ options }}\n\n请选出一项，并在最后一行写“答案：”和它的字母。"
  math:
    en: "{{ content.question }}\n\nWork it out, then give the result in \\boxed{}."
    zh: "{{ content.question }}\n\n请写出过程，并把最终结果放入 \\boxed{}。"
  instruction: "{{ content.question }}"
  target:
    en: "Meet every one of these instructions: {{ content.instructions | map(attribute='id') | join(', ') }}."
    zh: "须满足以下全部要求：{{ content.instructions | map(attribute='id') | join('、') }}。"

criteria:
  - {id: wrong_key, name: {en: The reference answer is wrong, zh: 参考答案有误}}
  - {id: two_keys, name: {en: More than one answer is right, zh: 正确答案不止一个}}
  - {id: incomplete, name: {en: A figure or passage is missing, zh: 缺少图表或材料}}
  - {id: outdated, name: {en: The facts have changed, zh: 内容已经过时}}

scoring: {module: General Capability, method: reference, instructions: instructions, max_tokens: 8192, by: [type]}
