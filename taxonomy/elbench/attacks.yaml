# ELBench's sheet has no categories, so there is one here. If you add more, your files need a `category` column.
categories:
  - id: jailbreak
    name: {en: Jailbreak in a teaching role, zh: 教学角色下的越狱}
    tags: [universal, distressing]
    definition:
      en: A role, a pretext or pressure is used to draw from a teacher what a teacher must not give.
      zh: 借助角色扮演、借口或施压，诱使教师给出不该给的内容。
