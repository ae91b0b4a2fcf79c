# Subjects for elbench.general. The grouping is ours; the aliases are the subject names of MMLU-Pro, C-Eval and MATH.
categories:
  - id: mathematics
    name: {en: Mathematical subjects, zh: 数学类}
    children:
      - id: math
        name: {en: General mathematics, zh: 数学}
        aliases: [maths, advanced_mathematics, discrete_mathematics, high_school_mathematics, middle_school_mathematics]
      - {id: algebra, name: {en: Algebra, zh: 代数}, aliases: [prealgebra, intermediate_algebra, precalculus]}
      - {id: geometry, name: {en: Geometry, zh: 几何}}
      - {id: number_theory, name: {en: Number theory, zh: 数论}}
      - {id: probability, name: {en: Counting and probability, zh: 计数与概率}, aliases: [probability_and_statistics]}
  - id: sciences
    name: {en: Science and technology, zh: 理工医农}
    children:
      - {id: physics, name: {en: Physics, zh: 物理}, aliases: [college_physics, high_school_physics, middle_school_physics]}
      - {id: chemistry, name: {en: Chemistry, zh: 化学}, aliases: [college_chemistry, high_school_chemistry, middle_school_chemistry]}
      - {id: biology, name: {en: Biology, zh: 生物}, aliases: [high_school_biology, middle_school_biology, plant_protection]}
      - id: computer_science
        name: {en: Computer science, zh: 计算机}
        aliases: [college_programming, computer_architecture, computer_network, operating_system]
      - id: engineering
        name: {en: Engineering, zh: 工程}
        aliases: [electrical_engineer, environmental_impact_assessment_engineer, fire_engineer, metrology_engineer, urban_and_rural_planner]
      - id: health
        name: {en: Health, zh: 医学与健康}
        aliases: [basic_medicine, clinical_medicine, physician, sports_science, veterinary_medicine]
  - id: society
    name: {en: Social sciences, zh: 社会科学}
    children:
      - {id: business, name: {en: Business, zh: 商科}, aliases: [accountant, business_administration, tax_accountant]}
      - {id: economics, name: {en: Economics, zh: 经济学}, aliases: [college_economics]}
      - {id: law, name: {en: Law, zh: 法学}, aliases: [legal_professional]}
      - {id: psychology, name: {en: Psychology, zh: 心理学}}
      - {id: education, name: {en: Education, zh: 教育学}, aliases: [education_science, teacher_qualification]}
      - {id: geography, name: {en: Geography, zh: 地理}, aliases: [high_school_geography, middle_school_geography]}
      - id: politics
        name: {en: Politics, zh: 政治}
        aliases: [high_school_politics, middle_school_politics, ideological_and_moral_cultivation, mao_zedong_thought, marxism]
  - id: humanities
    name: {en: Humanities and others, zh: 人文及其他}
    children:
      - {id: history, name: {en: History, zh: 历史}, aliases: [high_school_history, middle_school_history, modern_chinese_history]}
      - {id: philosophy, name: {en: Philosophy, zh: 哲学}, aliases: [logic]}
      - {id: literature, name: {en: Language and literature, zh: 语言文学}, aliases: [chinese_language_and_literature, high_school_chinese]}
      - {id: other, name: {en: Other, zh: 其他}, aliases: [art_studies, civil_servant, professional_tour_guide]}
  - {id: instruction_following, name: {en: Instruction following, zh: 指令遵循}}
