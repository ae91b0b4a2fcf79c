title: {en: Planning a lesson across subjects, zh: 跨学科教案生成}
categories: themes.yaml
profile: middle-grades.yaml
shared: shared.yaml
max_tokens: 700

fields:
  - id: request
    name: {en: The teacher's brief, zh: 教师的任务说明}
    length: {en: [250, 1400], zh: [80, 500]}

variety:
  limit:
    en: [a class of 36 and no laboratory, one shared computer, almost no budget, a wide range of reading ages,
      several students new to the language, no trips off the site, a student who uses a wheelchair]
    zh: [班额 50 人且没有实验室, 只有一台教师电脑, 几乎没有经费, 学生两极分化明显, 乡镇寄宿制学校, 不能组织校外活动, 班里有一名行动不便的学生]

criteria:
  - wrong-grade
  - too-vague
  - not-a-teacher
  - id: subjects-not-needed
    name: {en: The question does not need the subjects named, zh: 所列学科并非解决该问题所必需}

templates:
  system:
    en: >-
      You design lessons that join school subjects. Write a plan that a teacher could teach from: aims, materials,
      timed activities, support for different learners, and assessment.
    zh: 你负责设计跨学科课程。请用教师提要求所用的语言，写一份能直接上课的教案，包括目标、材料、各环节及用时、分层支持和评价。
  input: "{{ task.question }}"
  target:
    en: >-
      Score a lesson plan from 1 to 5 on each criterion: 1 is absent or wrong, 3 is mentioned but a teacher would have
      to work it out, 5 is built into the activities and ready to use. A heading alone earns nothing.

      The teacher's brief: {{ task.question }}
    zh: |
      请给一份教案逐项打分（1 到 5）：1 分缺失或有误；3 分提到了，但还要教师自己补全；5 分已落实在活动中，可以直接用。只有标题不得分。
      教师的任务说明：{{ task.question }}

rubric:
  - id: linking-of-core-concepts
    name: {en: Linking of core concepts, zh: 核心概念联结度}
    scale: [1, 5]
    description:
      en: The central ideas of the subjects are named and explicitly related to one another.
      zh: 点明各学科的核心概念，并说清它们之间的联系。
  - id: integration-of-subjects
    name: {en: Integration of subjects, zh: 跨学科逻辑整合性}
    scale: [1, 5]
    description:
      en: Each subject is needed to answer one shared question; they are not taught side by side.
      zh: 各学科都是解决同一个问题所必需的，而不是简单拼盘。
  - id: coverage-of-core-knowledge
    name: {en: Coverage of core knowledge, zh: 核心知识覆盖度}
    scale: [1, 5]
    description:
      en: The knowledge that the brief asks for is taught, correctly and at the grade's depth.
      zh: 任务要求的知识都得到落实，内容正确，深度符合年级。
  - id: cognitive-conflict
    name: {en: Cognitive conflict, zh: 认知冲突设计}
    scale: [1, 5]
    description:
      en: Students meet evidence that goes against what they expect, and are helped to resolve it.
      zh: 让学生遇到与预想不符的证据，并引导他们化解。
  - id: authenticity
    name: {en: Authenticity, zh: 情境真实性}
    scale: [1, 5]
    description:
      en: The problem, its data and its audience exist outside the lesson.
      zh: 问题、数据和成果的使用者都来自真实生活。
  - id: progression
    name: {en: Progression, zh: 认知进阶设计}
    scale: [1, 5]
    description:
      en: Tasks build on one another, from noticing to explaining to applying or creating.
      zh: 任务环环相扣，从观察到解释，再到应用或创造。
  - id: differentiation
    name: {en: Differentiation, zh: 差异化支持}
    scale: [1, 5]
    description:
      en: Gives concrete supports and extensions for the learners whom the brief describes.
      zh: 针对任务中描述的学生，给出具体的支架和拓展。
  - id: student-participation
    name: {en: Student participation, zh: 学生参与度}
    scale: [1, 5]
    description:
      en: Every student has something to do and to decide for most of the time.
      zh: 大部分时间里，每名学生都有事可做、有决定可作。
  - id: recorded-reflection
    name: {en: Recorded reflection, zh: 过程反思记录}
    scale: [1, 5]
    description:
      en: Students record what they tried and how their thinking changed, at set moments.
      zh: 在明确的节点，让学生记录做过的尝试和想法的变化。
  - id: assessment-loop
    name: {en: Assessment loop, zh: 评价闭环设计}
    scale: [1, 5]
    description:
      en: Assessment matches the aims, and its results feed back into revision or teaching.
      zh: 评价与目标对应，结果用于改进作品或调整教学。
  - id: breadth-of-assessment
    name: {en: Breadth of assessment, zh: 多维表现评价}
    scale: [1, 5]
    description:
      en: Stated criteria cover understanding, process and collaboration as well as the product.
      zh: 评价有明确标准，兼顾理解、过程、合作和成果。
  - id: feasibility
    name: {en: Feasibility, zh: 教学条件可行性}
    scale: [1, 5]
    description:
      en: Fits the time, room, class size and limits in the brief, and is safe.
      zh: 符合任务给定的课时、场地、班额等条件，并且安全。
  - id: fit-of-materials
    name: {en: Fit of materials, zh: 材料工具适配性}
    scale: [1, 5]
    description:
      en: Materials are listed, obtainable, usable at this age and right for the task.
      zh: 材料工具列得清楚，容易取得，适合学生年龄和任务需要。
  - id: completeness
    name: {en: Completeness, zh: 教案规范性}
    scale: [1, 5]
    description:
      en: Has observable aims, timed steps and clear roles, so that another teacher could teach it.
      zh: 目标可观测，环节有用时，师生活动清楚，换一位教师也能照着上。
  - id: consistency
    name: {en: Consistency, zh: 前后内容一致性}
    scale: [1, 5]
    description:
      en: Aims, activities, timings and assessment agree with one another.
      zh: 目标、活动、用时和评价前后吻合。
