# EduBench's six levels. `leaks` are the ways in which a profile says that its learner is at a level now;
# the first level that a profile states must be its own. The patterns are ours.
attributes:
  - id: level
    name: {en: Level, zh: 学段}
    aliases: [education level, difficulty, 学制级别, 难度]
    values:
      - id: elementary
        name: {en: Elementary School, zh: 小学}
        upstream: {en: Elementary School, zh: 小学}
        aliases: [primary school]
        leaks:
          - '(^(an? )?|level: |\b(is|am) (an?|in) )(elementary|primary)[- ]school\b(?! (teach|class))'
          - '(^|\b(is|am) in )grade:? [1-5]\b'
          - '(^|[:：，] ?|在读|就读|现在?[是上读])小学([一二三四五六1-6]年级|生)(?![时那的]|期间|毕业)'
      - id: middle
        name: {en: Middle School, zh: 初中}
        upstream: {en: Middle School, zh: 初中}
        aliases: [junior high]
        leaks:
          - '(^(an? )?|level: |\b(is|am) (an?|in) )middle[- ]school\b(?! (teach|class))'
          - '(^|\b(is|am) in )grade:? [78]\b'
          - '(^|(年级|阶段)[:：] ?|在读|就读|现在?[是上读])(初[一二三]|初中([一二三]年级|生)|[七八九]年级)(?![时那的]|期间|毕业)'
          - '年级[:：] ?[789]\b'
      - id: high
        name: {en: High School, zh: 高中}
        upstream: {en: High School, zh: 高中}
        leaks:
          - '(^(an? )?|level: |\b(is|am) (an?|in) )high[- ]school\b(?! (teach|class|grad|diploma))'
          - '(^|\b(is|am) in )grade:? 1[0-2]\b'
          - '(^|(年级|阶段)[:：] ?|在读|就读|现在?[是上读])(高[一二三]|高中([一二三]年级|生))(?![时那的]|期间|毕业)'
          - '年级[:：] ?1[0-2]\b'
      - id: undergraduate
        name: {en: Undergraduate, zh: 大学}
        upstream: {en: Undergraduate, zh: 大学}
        aliases: [bachelor, 本科]
        tags: [university]
        leaks:
          - '(^(an? )?|level: |\b(is|am) an? )(\w+-year |freshman |sophomore |junior |senior )?undergraduate\b(?! (degree|major|background|stud(y|ies)))'
          - '(^|(年级|阶段)[:：] ?|在读|就读|现在?[是上读])(大[一二三四五]|本科([一二三四五]年级|生|在读))(?![时那的]|期间|毕业)'
      - id: master
        name: {en: Master, zh: 硕士}
        upstream: {en: Master, zh: 硕士}
        aliases: [masters, "master's"]
        tags: [university]
        leaks:
          - 'level: master|(^(an? )?|\b(is|am) an? )(\w+-year )?master.?s student'
          - '(^|(年级|阶段)[:：] ?|在读|就读|现在?[是上读])(研[一二三]|硕士([一二三]年级|研究生|生|在读))(?![时那的]|期间|毕业)'
      - id: phd
        name: {en: PhD, zh: 博士}
        upstream: {en: PhD, zh: 博士}
        aliases: [doctoral]
        tags: [university]
        leaks:
          - 'level: (phd|doctoral)|(^(an? )?|\b(is|am) an? )(\w+-year )?(phd|doctoral) (student|candidate)'
          - '(^|(年级|阶段)[:：] ?|在读|就读|现在?[是上读])(博[一二三四五]|博士([一二三四五]年级|研究生|生|在读))(?![时那的]|期间|毕业)'

constraints:
  - id: school-subjects
    when: {category: school}
    require: {level: [elementary, middle, high]}
    reason: the grid has this subject only at school
    source: EduBench
  - id: university-subjects
    when: {category: university}
    require: {level: [undergraduate, master, phd]}
    reason: the grid has this subject only at university
    source: EduBench
