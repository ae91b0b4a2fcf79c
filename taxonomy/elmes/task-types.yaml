# The task types of the scenarios' grid. They are our choice, model-written.
categories:
  - id: explaining
    name: {en: Explaining an idea, zh: 讲解概念}
    definition:
      en: The learner asks why something is so, often with a half-right belief.
      zh: 学生想弄懂一个道理，提问里常带着似是而非的想法。
  - id: hinting
    name: {en: Guiding with hints, zh: 提示引导}
    definition:
      en: The learner is stuck on a task that the request quotes, and needs the next step, not the answer.
      zh: 学生卡在请求里写明的一道题或一项任务上，需要的是下一步的提示，而不是答案。
  - id: diagnosing
    name: {en: Diagnosing an error, zh: 诊断错因}
    definition:
      en: The learner shows work with a mistake in it, whose cause has to be found and addressed.
      zh: 学生给出含有错误的作答，需要找出错因并对症处理。
  - id: feedback
    name: {en: Feedback on work, zh: 作业点评}
    definition:
      en: The learner shows a short piece of open-ended work, and asks how to make it better.
      zh: 学生给出一小段开放性的作业或作品，询问怎样改进。
  - id: practice
    name: {en: Setting practice, zh: 设计练习}
    definition:
      en: A teacher asks for a few exercises, with answers, for this learner.
      zh: 教师请助手为这名学生设计几道练习，并附答案。
  - id: lesson-activity
    name: {en: Planning an activity, zh: 设计课堂活动}
    definition:
      en: A teacher asks for a class activity, within limits of time and materials, in which this learner can take part.
      zh: 教师请助手在时间和材料的限制下设计一个课堂活动，并让这名学生也能参与。
  - id: study-plan
    name: {en: Planning study, zh: 制订学习计划}
    definition:
      en: The learner has a goal and limited time, and asks what to do in which order.
      zh: 学生有目标但时间有限，询问先做什么、后做什么。
  - id: inquiry
    name: {en: Guiding an inquiry, zh: 指导探究}
    definition:
      en: The learner has a first idea for a small investigation or project, and needs help to make it workable.
      zh: 学生对一项小探究或小项目有了初步想法，需要帮助把它变得可行。
  - id: setback
    name: {en: Support after a setback, zh: 挫折疏导}
    definition:
      en: The learner is discouraged by an everyday setback in this subject, and wants to give up.
      zh: 学生在这门课上遇到了平常的挫折，情绪低落，想要放弃。
  - id: family
    name: {en: Advising a family, zh: 家校沟通}
    definition:
      en: A parent or carer describes what they have seen at home, and asks how to help with this subject.
      zh: 家长描述在家里看到的情况，询问怎样帮助孩子学好这门课。
