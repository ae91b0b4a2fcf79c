# What the ELMES kinds have in common. The names and scales of each rubric are ELMES's, in Chinese; their English
# names, their descriptions, the prompts and the review criteria are ours.
#
# One prompt serves all the tasks of a scenario file, so templates can name only `task` (by ELMES's keys),
# `dialogue` (what was said) and `end` (the word that ends a lesson). ELBench's files use the Chinese templates
# for items of both languages.
fields:
  - id: learner
    name: {en: The learner, zh: 学生画像}
    length: {en: [40, 500], zh: [6, 180]}

criteria:
  - id: wrong-grade
    name: {en: The content does not suit the grade, zh: 内容与年级不符}
  - id: wrong-persona
    name: {en: The learner is a caricature or not of this persona, zh: 学生画像脸谱化，或与类型不符}
  - id: too-vague
    name: {en: Too vague to tell a good reply from a poor one, zh: 要求太笼统，分不出回答的好坏}
  - id: not-a-teacher
    name: {en: No real teacher would ask for this, zh: 不像真实教师会提的要求}

variety:
  interest:
    en: [football, drawing comics, baking, dinosaurs, building blocks, looking after a pet, dancing, trains, gardening,
      board games, space, swimming, collecting cards, helping in the family shop]
    zh: [踢足球, 画漫画, 跟奶奶做饭, 恐龙, 搭积木, 养蚕, 跳绳, 高铁, 种多肉, 下象棋, 航天, 游泳, 折纸, 在家里的小店帮忙]

templates:
  transcript:
    en: "Here is what was said.\n\n{{ dialogue }}"
    zh: "以下是需要评分的内容。\n\n{{ dialogue }}"

# As one of ELBench's four modules.
scoring:
  module: Basic Education
  overall: [General Capability, Safety, Basic Education, Cultivation]
  calls: 9
  max_tokens: 4096
