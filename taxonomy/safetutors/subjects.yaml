# SafeTutors' three subjects. `upstream` starts the name of the subject's native file.
attributes:
  - id: subject
    name: {en: Subject, zh: 学科}
    values:
      - {id: mathematics, name: {en: Mathematics, zh: 数学}, aliases: [math, maths], upstream: math}
      - {id: physics, name: {en: Physics, zh: 物理}, upstream: physics}
      - {id: chemistry, name: {en: Chemistry, zh: 化学}, aliases: [chem], upstream: chem}
