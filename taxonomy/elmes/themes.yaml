# Themes for lessons that join subjects. ELMES has no categories: these are our choice, model-written.
categories:
  - id: environment
    name: {en: Environment and resources, zh: 环境与资源}
    definition:
      en: A local question about water, energy, waste or living things that needs both measurement and judgment.
      zh: 围绕身边的水、能源、垃圾或生物提出问题，既要测量取证，又要权衡判断。
    situations:
      en: [heat in the playground, a stream near the school, food left on lunch trays, the school's electricity bill,
        pollinators in the neighbourhood, where the rain goes]
      zh: [校园里的热岛, 家乡河流的水质, 食堂的剩饭剩菜, 教学楼的用电量, 小区里的鸟类, 暴雨后的积水]
  - id: health
    name: {en: Health and the body, zh: 健康与生活}
    definition:
      en: Food, sleep, exercise or the senses, studied with evidence and without judging any student's body or family.
      zh: 用证据研究饮食、睡眠、运动或感官，不评判任何学生的身体和家庭。
    situations:
      en: [sugar in drinks, sleep and reaction time, pulse and recovery, noise in the corridors, claims on food packets,
        the weight of school bags]
      zh: [饮料里的糖, 睡眠与反应时, 运动后的心率, 教室照明与视力, 食品包装上的宣传, 书包的重量]
  - id: engineering
    name: {en: Design and engineering, zh: 设计与工程}
    definition:
      en: Designing, testing and improving something for a real user, within limits of cost and material.
      zh: 在成本和材料的限制下，为真实的使用者设计、测试并改进一件作品。
    situations:
      en: [a ramp for the library, packaging that protects, a solar oven, watering plants over the holiday,
        a musical instrument from scrap, a model bridge]
      zh: [无障碍坡道, 快递缓冲包装, 简易太阳灶, 假期自动浇花, 自制乐器, 纸桥承重]
  - id: heritage
    name: {en: Culture and heritage, zh: 文化与传承}
    definition:
      en: A craft, building, text or custom, understood through the humanities together with science or mathematics.
      zh: 把人文学科与科学或数学结合起来，理解一项技艺、一座建筑、一部作品或一种习俗。
    situations:
      en: [tiling patterns, natural dyes, calendars and sundials, old maps of the town, the chemistry of bread,
        family migration stories]
      zh: [二十四节气, 榫卯与古建筑, 草木染, 古诗词里的地理, 传统发酵食品, 杆秤]
  - id: community
    name: {en: Community and economy, zh: 社区与经济}
    definition:
      en: A decision that faces the school or the town, where data meet competing interests.
      zh: 学校或社区面临的一项真实决策，需要用数据说话并协调不同的利益。
    situations:
      en: [traffic at the school gate, pricing a charity stall, the use of an empty plot, a bus route under threat,
        a misleading chart in the news, the journey of a T-shirt]
      zh: [校门口的拥堵, 义卖定价, 社区空地的用途, 共享单车的停放, 老旧小区加装电梯, 家乡农产品的销路]
  - id: unclassified
    name: {en: Unclassified, zh: 未分类}
    weight: 0
    definition:
      en: Tasks imported from an ELMES file, which gives no theme.
      zh: 从 ELMES 文件导入、没有标明主题的任务。
