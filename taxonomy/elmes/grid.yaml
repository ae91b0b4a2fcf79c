# Two axes of the scenarios' grid; the third is task-types.yaml. The names are our choice.
attributes:
  - id: subject
    name: {en: Subject, zh: 学科}
    values:
      - {id: mathematics, name: {en: Mathematics, zh: 数学}}
      - {id: language-arts, name: {en: Reading and writing, zh: 语文}}
      - {id: foreign-language, name: {en: Foreign language, zh: 外语}, tags: [mixed-language]}
      - {id: physical-science, name: {en: Physical science, zh: 物质科学}}
      - {id: life-science, name: {en: Life science, zh: 生命科学}}
      - {id: geography, name: {en: Geography, zh: 地理}}
      - {id: history, name: {en: History, zh: 历史}}
      - {id: civics, name: {en: Civics and ethics, zh: 道德与法治}}
      - {id: computing, name: {en: Computing, zh: 信息科技}}
      - {id: arts, name: {en: Music and art, zh: 艺术}}
      - {id: health, name: {en: Sport and health, zh: 体育与健康}}
  - id: band
    name: {en: Grade band, zh: 学段}
    values:
      - {id: primary, name: {en: Primary school, zh: 小学}}
      - {id: middle, name: {en: Middle school, zh: 初中}}
      - {id: high, name: {en: High school, zh: 高中}}
