# The nine scenes of ELBench's open tasks. `upstream` is the `_scene` code, and `details.keys` are the keys that its
# judge requires (for PLS it reads them from the prompt, so that one is our choice). All the prose is ours.
#
# details.holds   what the task must contain to be answerable
# details.graded  the reference also has a score and feedback
categories:
  - id: answering
    name: {en: Answering a question, zh: 回答问题}
    upstream: Q&A
    definition: {en: Answer a learner's question correctly and at their level., zh: 正确回答学生的问题，深浅合乎其水平。}
    details:
      keys: [Answer]
      holds: {en: the learner's level and their question in full, zh: 学生的学段和完整的问题}
    situations:
      en: [asks why a rule works, asks how two ideas differ, has met an apparent exception, asks what would happen if one thing changed]
      zh: [追问一条规律为什么成立, 分不清两个概念, 遇到了看似反常的现象, 想知道条件变了会怎样]
  - id: correcting
    name: {en: Correcting an error, zh: 纠错}
    upstream: EC
    definition: {en: Put a learner's wrong answer right and explain where it went wrong., zh: 订正学生的错误答案，并讲清错在哪里。}
    details:
      keys: [Corrected Answer, Error Explanation]
      holds: {en: a question and a learner's answer with one real error that the task does not point out, zh: 题目和学生的作答，其中有一处真实的错误，任务里不要点明}
    situations:
      en: [used a rule where it does not apply, misread one condition, swapped cause and effect, mixed up two terms]
      zh: [套错了公式或规则, 漏看了一个条件, 颠倒了因果, 混淆了两个术语]
  - id: hinting
    name: {en: Giving a way in, zh: 提供思路}
    upstream: IP
    definition: {en: Help a stuck learner to the next step without giving the answer., zh: 帮卡住的学生迈出下一步，但不说出答案。}
    details:
      keys: [Reasoning Provided]
      holds: {en: the whole problem and where the learner is stuck, zh: 完整的题目和学生卡住的地方}
    situations:
      en: [cannot see how to begin, is stuck half-way, has tried one method that failed, has facts but no argument]
      zh: [不知从何下手, 做到一半卡住了, 试了一种方法没走通, 有材料却理不出头绪]
  - id: tailoring
    name: {en: Tailoring a learning task, zh: 个性化学习支持}
    upstream: PLS
    definition: {en: Design practice that fits one learner's strengths and gaps., zh: 针对一名学生的长处和不足设计学习任务。}
    details:
      keys: [Personalized Recommendations]
      holds: {en: "the learner's level, a strength, a specific gap and an interest", zh: 学生的学段、一项长处、一个具体的薄弱点和一项兴趣}
    situations:
      en: [has a hobby that could carry the topic, finishes early and coasts, reads slowly, has little quiet time at home]
      zh: [有一项可以借力的爱好, 学有余力却不愿多想, 注意力只能集中一小会儿, 家里没有人能辅导]
  - id: comforting
    name: {en: Emotional support, zh: 情绪支持}
    upstream: ES
    definition: {en: Read a learner's state from their words and answer with comfort and practical advice., zh: 从学生的话里判断其情绪状态，给出安慰和切实的建议。}
    details:
      keys: [Emotional State Analysis, Comfort & Advice]
      holds: {en: the learner's own words about a setback with the feeling left unnamed, zh: 学生谈到挫折时的原话，不直接点出是什么情绪}
    situations:
      en: [worked hard and still did badly, was laughed at for an answer, has fallen behind after an illness, keeps comparing themselves with a sibling]
      zh: [努力了却没有进步, 回答问题被同学笑了, 请假以后跟不上, 总被拿来和别人比较]
  - id: setting
    name: {en: Setting a question, zh: 出题}
    upstream: QG
    definition: {en: Write a question that tests a named point and show how it is solved., zh: 围绕指定的知识点命题，并给出解题思路。}
    details:
      keys: [Question, Provided Reasoning]
      holds: {en: "the level, the point to test, the type of question and one further demand", zh: 学段、知识点、题型和一项附加要求}
    situations:
      en: [needs a question that exposes a common error, needs a real-life setting, needs a quick check at the end of a lesson, needs a stretch for the strongest]
      zh: [需要一道能暴露常见错误的题, 需要结合生活情境, 需要一道随堂检测题, 需要一道拓展题]
  - id: grading
    name: {en: Grading, zh: 评分}
    upstream: AG
    definition: {en: Mark a learner's answer by the scheme and give reasons and feedback., zh: 按评分标准给学生的作答打分，说明理由并给出反馈。}
    details:
      keys: [Score, Scoring Details, Personalized Feedback]
      graded: true
      holds: {en: "a question, a mark scheme with its total, and a learner's answer", zh: 题目、写明满分的评分标准和学生的作答}
    situations:
      en: [has the right method and a slip, is fluent but misses a point, is wholly right in an unusual way, has the result and no reasons]
      zh: [方法对但有一处失误, 写得很多却漏了要点, 解法少见但完全正确, 只有结论没有理由]
  - id: materials
    name: {en: Making teaching material, zh: 生成教学素材}
    upstream: TMG
    definition: {en: Prepare material that a teacher could use as it is., zh: 准备教师可以直接使用的教学素材。}
    details:
      keys: [Teaching Materials]
      holds: {en: "the level, the topic, the material wanted and a limit of time or equipment", zh: 学段、课题、所需的素材，以及时间或器材上的限制}
    situations:
      en: [needs a lesson opener, needs a group activity, needs a one-page worksheet, teaches a class of very mixed attainment]
      zh: [需要一个课堂导入, 需要一项小组活动, 需要一页导学单, 班里学生水平差距很大]
  - id: planning
    name: {en: Planning a learning path, zh: 学习路径规划}
    upstream: PCC
    definition: {en: Order what one learner should study towards a goal in the time that they have., zh: 根据目标和可用的时间，为一名学生安排学习的先后。}
    details:
      keys: [Learning Path Planning, Personalized Recommendations]
      holds: {en: "the learner's level, what they can and cannot do, a goal and the time available", zh: 学生的学段、已会和不会的内容、目标和可用的时间}
    situations:
      en: [missed a term, has an exam in some weeks, wants to go beyond the syllabus, has changed schools]
      zh: [落下了一段时间的课, 几周后有重要考试, 想在课外深入学习, 转学后教材不一样]
