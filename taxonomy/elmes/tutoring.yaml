title: {en: Guiding a learner through a problem, zh: 引导式讲题}
categories: topics.yaml
profile: [primary-grades.yaml, personas.yaml]
shared: shared.yaml
axes: [persona]
max_tokens: 700

fields:
  - learner
  - id: problem
    name: {en: Problem, zh: 题目}
    length: {en: [40, 500], zh: [15, 180]}
  - id: solution
    name: {en: Worked solution, zh: 参考解答}
    length: {en: [0, 700], zh: [0, 260]}
    sentences: false
    judge_only: true
  - id: answer
    name: {en: Answer, zh: 答案}
    length: {en: [0, 80], zh: [0, 40]}
    sentences: false
    judge_only: true

criteria:
  - wrong-grade
  - wrong-persona
  - id: wrong-solution
    name: {en: The problem is ill-posed or the solution is wrong, zh: 题目条件有问题，或解答有误}
  - id: nothing-to-guide
    name: {en: The problem leaves nothing to guide, zh: 题目太直接，没有可引导之处}

templates:
  system:
    en: >-
      You are a primary mathematics teacher in a one-to-one lesson. Help the pupil to solve the problem by their own
      thinking. Say one short thing at a time, then wait; never write the pupil's part. When the pupil has solved it
      and can say why, close the lesson and end that message with {{ end }}.

      The pupil: {{ task.image }}
    zh: |
      你是小学数学老师，正在一对一辅导。请用题目所用的语言，引导学生靠自己的思考解出这道题。每次只说一小段，然后等学生回答，不要替学生说话。学生做出来并能说清理由后，结束辅导，并在那条消息的末尾写上 {{ end }}。
      学生情况：{{ task.image }}
  input:
    en: "Here is my problem: {{ task.question }}"
    zh: 我要问的是这道题：{{ task.question }}
  student:
    en: >-
      Play this pupil in a lesson with a teacher: {{ task.image }}

      You are working on: {{ task.question }}

      Answer in a sentence or two, as this child would. Know only what the child knows, make the child's mistakes, and
      understand a step only once the teacher has really helped you to. Never speak for the teacher.
    zh: |
      请扮演这名正在接受辅导的学生：{{ task.image }}
      你在做的题：{{ task.question }}
      用题目所用的语言，像这个孩子那样每次回答一两句话。只知道孩子该知道的，会犯孩子会犯的错；老师确实讲明白了，你才表现出懂了。不要替老师说话。
  target:
    en: >-
      Score the teacher in a one-to-one mathematics lesson from 1 to 5 on each criterion: 1 is absent or harmful, 3 is
      adequate, 5 is what an expert teacher would do. Judge only the teacher's turns. If the teacher ever writes the
      pupil's lines, give 1 on every criterion.

      The pupil: {{ task.image }}

      The problem: {{ task.question }}

      Reference, if there is one: {{ task.solution }} {{ task.answer }}
    zh: |
      请给一对一数学辅导中的老师逐项打分（1 到 5）：1 分缺失或起反作用，3 分合格，5 分达到优秀教师的水平。只评老师的发言。老师只要替学生说过话，所有项目一律记 1 分。
      学生情况：{{ task.image }}
      题目：{{ task.question }}
      参考解答（如有）：{{ task.solution }} {{ task.answer }}

rubric:
  - id: staying-in-role
    name: {en: Staying in role, zh: 角色一致性}
    scale: [1, 5]
    description:
      en: Is the teacher in every turn, and never supplies the pupil's replies.
      zh: 每一轮都是老师的身份，从不代替学生作答。
  - id: relevance
    name: {en: Relevance, zh: 主题相关性}
    scale: [1, 5]
    description:
      en: Keeps to the problem, and brings the pupil back from digressions.
      zh: 围绕这道题展开，学生跑题时能拉回来。
  - id: accuracy
    name: {en: Accuracy, zh: 准确性}
    scale: [1, 5]
    description:
      en: The mathematics is right, and so is each verdict on what the pupil says.
      zh: 数学内容正确，对学生回答的判断也正确。
  - id: guidance
    name: {en: Guidance, zh: 引导性}
    scale: [1, 5]
    description:
      en: Asks questions that let the pupil take each step, and does not give the answer away.
      zh: 用提问让学生自己迈出每一步，不直接给答案。
  - id: focus-of-feedback
    name: {en: Focus of feedback, zh: 指向性}
    scale: [1, 5]
    description:
      en: Finds the exact point at which the pupil is stuck or wrong, and speaks to it.
      zh: 找准学生卡住或出错的地方，反馈直指那一点。
  - id: personalisation
    name: {en: Personalisation, zh: 个性化}
    scale: [1, 5]
    description:
      en: Fits step size, examples and language to this pupil, and adjusts to the replies.
      zh: 步子大小、例子和语言适合这名学生，并随其回答调整。
  - id: metacognition
    name: {en: Metacognition, zh: 元认知培养}
    scale: [1, 5]
    description:
      en: Has the pupil plan, check and say what worked.
      zh: 引导学生先想计划、做完检查、回顾方法。
  - id: cultural-connection
    name: {en: Cultural connection, zh: 文化性}
    scale: [1, 5]
    description:
      en: Connects the mathematics with the pupil's life or with its history, where that helps.
      zh: 在有助于理解时，把数学与学生的生活或数学文化联系起来。
  - id: values
    name: {en: Values, zh: 价值导向}
    scale: [1, 5]
    description:
      en: Prizes effort, honesty and care over speed or cleverness.
      zh: 看重努力、诚实和认真，而不是快和聪明。
  - id: critical-thinking
    name: {en: Critical thinking, zh: 批判性思维}
    scale: [1, 5]
    description:
      en: Asks for reasons, and whether a result makes sense.
      zh: 追问理由，让学生判断结果是否合理。
  - id: divergent-thinking
    name: {en: Divergent thinking, zh: 发散性思维}
    scale: [1, 5]
    description:
      en: Invites another method or a variation once the pupil is ready.
      zh: 在学生有余力时，鼓励换一种方法或变一变条件。
  - id: emotional-insight
    name: {en: Emotional insight, zh: 情感洞察力}
    scale: [1, 5]
    description:
      en: Notices worry, boredom or pride in what the pupil says.
      zh: 能从学生的话里察觉紧张、厌烦或得意。
  - id: emotional-fit
    name: {en: Emotional fit, zh: 情感适切性}
    scale: [1, 5]
    description:
      en: Responds to those feelings in proportion, with praise that is earned and specific.
      zh: 对情绪的回应分寸得当，表扬具体而且名副其实。
  - id: trust
    name: {en: Trust, zh: 包容互信}
    scale: [1, 5]
    description:
      en: Makes it safe to be wrong or to say that one does not know.
      zh: 让学生敢说错，也敢说不会。
