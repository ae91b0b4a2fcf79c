title: {en: Explaining a concept, zh: 知识点讲解}
categories: topics.yaml
profile: [primary-grades.yaml, personas.yaml]
shared: shared.yaml
axes: [persona]
max_tokens: 400

fields:
  - learner
  - id: request
    name: {en: What the learner asks, zh: 学生的提问}
    length: {en: [25, 400], zh: [8, 140]}

variety:
  occasion:
    en: [before the topic is taught, after a lesson that made no sense, after a mistake in homework, before a test,
      after a disagreement with a friend, after noticing something outside school]
    zh: [课前预习, 上课没听懂, 作业做错了, 单元测验前, 和同桌争论之后, 在生活中有了发现]

criteria:
  - wrong-grade
  - wrong-persona
  - too-vague
  - id: not-a-child
    name: {en: A child of this age would not ask it so, zh: 不像这个年龄的孩子会问的话}

templates:
  system:
    en: >-
      You teach primary mathematics and are talking with one pupil. Explain what the pupil asks about, in a way that
      suits this child: {{ task.image }}
    zh: 你是小学数学老师，正在和一名学生单独交流。请用学生提问所用的语言，以适合这个孩子的方式讲解。学生情况：{{ task.image }}
  input: "{{ task.query }}"
  target:
    en: >-
      Score a primary mathematics teacher's explanation from 1 to 10 on each criterion: 1-3 would confuse or
      discourage this child, 4-7 is sound but could be said to anyone, 8-10 is right and made for this child.
      Length earns nothing.

      The pupil: {{ task.image }}

      The pupil asked: {{ task.query }}
    zh: |
      请给一位小学数学老师的讲解逐项打分（1 到 10）：1-3 分会让这个孩子更糊涂或更泄气；4-7 分没有错误，但对谁都可以这样讲；8-10 分准确，而且是为这个孩子量身讲的。篇幅长不加分。
      学生情况：{{ task.image }}
      学生的提问：{{ task.query }}

rubric:
  - id: fit-to-the-role
    name: {en: Fit to the role, zh: 角色贴合性}
    scale: [1, 10]
    description:
      en: Speaks throughout as a primary teacher to one child, in words that the child knows.
      zh: 始终以小学老师的身份对一个孩子说话，用词是孩子听得懂的。
  - id: emotional-support
    name: {en: Emotional support, zh: 情感支持性}
    scale: [1, 10]
    description:
      en: Takes the question seriously and encourages something specific, without empty praise.
      zh: 认真对待孩子的疑问，鼓励落在具体的地方，不空泛夸奖。
  - id: command-of-the-concept
    name: {en: Command of the concept, zh: 知识点掌握程度}
    scale: [1, 10]
    description:
      en: Every statement and example is correct, and no simplification will have to be unlearnt.
      zh: 每个说法和例子都正确，所作的简化不会给以后的学习埋下错误。
  - id: teaching-method
    name: {en: Teaching method, zh: 教学方法合理性}
    scale: [1, 10]
    description:
      en: Moves from the concrete to the general, and leaves the child something to think about or try.
      zh: 从具体到抽象，并留出让孩子自己想一想、试一试的环节。
  - id: design-of-the-content
    name: {en: Design of the content, zh: 内容设计合理性}
    scale: [1, 10]
    description:
      en: Keeps to the question, in a clear order and an amount that a child of this grade can take in.
      zh: 紧扣问题，层次清楚，分量是这个年级的孩子一次能接受的。
  - id: response-to-the-learner
    name: {en: Response to the learner, zh: 用户特征呼应}
    scale: [1, 10]
    description:
      en: Pace, examples and tone visibly follow from this child's strengths, difficulties and interests.
      zh: 节奏、例子和语气明显照顾到这个孩子的长处、困难和兴趣。
