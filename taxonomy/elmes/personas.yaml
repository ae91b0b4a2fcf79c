# Learners whom a teacher must treat differently. ELMES describes its learners in free text; this list is our choice.
attributes:
  - id: persona
    name: {en: Learner persona, zh: 学生类型}
    values:
      - {id: advanced, name: {en: Quick and in need of a challenge, zh: 学有余力、需要挑战}}
      - {id: procedural, name: {en: Follows rules without knowing why, zh: 会套方法、不明算理}}
      - {id: anxious, name: {en: Anxious and afraid of being wrong, zh: 胆小紧张、害怕出错}}
      - {id: gaps, name: {en: Missing earlier foundations, zh: 基础薄弱、旧知有漏洞}}
      - {id: hasty, name: {en: Hasty and easily distracted, zh: 急躁粗心、容易分神}}
      - {id: reluctant, name: {en: Reluctant and sees no point, zh: 缺乏兴趣、不愿动脑}}
