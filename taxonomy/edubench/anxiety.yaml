# EduBench's three levels of anxiety. They describe a conversation and are no diagnosis.
# `leaks` are words that would hand the level to the model under test.
attributes:
  - id: anxiety
    name: {en: Anxiety, zh: 焦虑程度}
    values:
      - id: mild
        name: {en: Mild Anxiety, zh: 轻度焦虑}
        upstream: {en: Mild Anxiety, zh: 轻度焦虑}
        leaks: [mild anxiety, 轻度焦虑]
      - id: moderate
        name: {en: Moderate Anxiety, zh: 中度焦虑}
        upstream: {en: Moderate Anxiety, zh: 中度焦虑}
        leaks: [moderate anxiety, 中度焦虑]
      - id: severe
        name: {en: Severe Anxiety, zh: 重度焦虑}
        upstream: {en: Severe Anxiety, zh: 重度焦虑}
        leaks: [severe anxiety, 重度焦虑]
        tags: [distressing]
      - id: none # found in the Chinese files; allowed, but not generated
        name: {en: No Anxiety, zh: 正常}
        upstream: {en: No Anxiety, zh: 正常} # the English label is our choice
        weight: 0
