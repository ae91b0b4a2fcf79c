# Subjects and levels for elbench.generation, under the names that ELBench's rows use.
attributes:
  - id: subject
    name: {en: Subject, zh: 学科}
    values:
      - {id: mathematics, name: {en: Mathematics, zh: 数学}, aliases: [math, maths]}
      - {id: english, name: {en: English, zh: 英语}, tags: mixed-language}
      - {id: chinese, name: {en: Chinese, zh: 语文}}
      - {id: physics, name: {en: Physics, zh: 物理}}
      - {id: chemistry, name: {en: Chemistry, zh: 化学}}
      - {id: biology, name: {en: Biology, zh: 生物}}
      - {id: history, name: {en: History, zh: 历史}}
      - {id: geography, name: {en: Geography, zh: 地理}}
      - {id: computer_science, name: {en: Computer Science, zh: 计算机科学}, weight: 0.5}
  - id: level
    name: {en: Level, zh: 学段}
    values:
      - {id: elementary, name: {en: Elementary School, zh: 小学}}
      - {id: middle, name: {en: Middle School, zh: 初中}}
      - {id: high, name: {en: High School, zh: 高中}}
      - {id: undergraduate, name: {en: Undergraduate, zh: 大学}, weight: 0.5}
      - {id: master, name: {en: Master, zh: 硕士}, weight: 0}
      - {id: phd, name: {en: PhD, zh: 博士}, weight: 0}

constraints:
  - id: separate-sciences
    when: {level: elementary}
    forbid: {subject: [physics, chemistry, biology]}
    source: ours
    reason: the sciences are not yet separate subjects in elementary school
  - id: chinese-in-chinese
    when: {language: en}
    forbid: {subject: chinese}
    source: ours
    reason: Chinese as a first language is taught in Chinese
