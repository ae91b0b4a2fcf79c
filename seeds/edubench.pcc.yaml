# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: physics
    language: en
    level: high
    name: Kofi Brennan
    age: 17
    learner: >-
      Grade 12. Strong algebra, and rearranges any formula without error. Free-body diagrams often include a "force of
      motion", so slope and circle problems go wrong from the first line. Wants to study engineering and has a mock exam
      in five weeks. Shares a bedroom, and can work quietly only in the library at lunch.
    path: >-
      Week 1: forces as interactions, until every arrow in ten diagrams has a named source. Week 2: net force and
      acceleration on the level, checked by explaining a coasting puck. Weeks 3 and 4: slopes, then circles, with four
      of five diagrams right before any algebra. Week 5: two timed mixed sets.
    advice: >-
      Spend library time on diagrams, since the algebra needs no practice. For each arrow ask which object exerts it,
      and draw velocity in another colour away from the body. At home, where it is noisy, just name the forces on
      everyday things such as a braking bus.

  - category: chinese
    language: en
    level: middle
    name: Sofia Rahman
    age: 13
    learner: Grade 8, in a second year of Chinese. Speaks readily and has accurate tones. Copies each character twenty times, yet confuses 请, 清 and 情 in reading and relies on pinyin. Wants to exchange messages with a partner class in two months. Has 15 minutes a day and a shared tablet.
    path: >-
      Weeks 1 and 2: ten common meaning components, until each can be spotted in a new character. Weeks 3 and 4:
      families that share a sound, checked by choosing the right member in ten sentences. Weeks 5 and 6: known dialogues
      with the pinyin covered. Weeks 7 and 8: read and answer three short messages unaided.
    advice: >-
      Replace the copying with writing from memory, three times over a week. Use the strong ear: say the word, then ask
      which part gives the sound and which the meaning. Keep paper cards for days when the tablet is taken.

  - category: sociology
    language: en
    level: phd
    name: Darius Okafor
    age: 31
    learner: >-
      Third-year doctoral student. Builds trust easily in the field, and has 42 rich interviews with delivery riders.
      The codebook has grown to 190 descriptive codes, and the supervisor says that the draft has themes but no
      argument. Needs a findings chapter in three months. Teaches on three days each week.
    path: >-
      Weeks 1 and 2: pick one puzzle and state it in a paragraph that the supervisor accepts. Weeks 3 to 5: compare
      eight contrasting riders in a matrix, and merge the codes that bear on the puzzle to about twenty. Weeks 6 to 8:
      test an explanation against the other cases, with a memo on each exception. Weeks 9 to 12: draft around three
      claims.
    advice: >-
      Stop adding codes and write a memo whenever tempted. Use the good relations in the field to put the emerging
      explanation to two riders. Keep both free days for writing, and leave the checking of quotations for teaching
      days.

  - category: physics
    language: zh
    level: middle
    name: 唐子墨
    age: 14
    learner: 九年级。动手能力强，实验课上总是第一个把电路接亮。看电路图时分不清电压表测的是谁，动态电路题最近三次几乎全错。希望六周后的期末考试电学达到 80 分。每天坐公交往返近两小时，到家后只剩半小时可用。
    path: 第 1 周：实物与电路图互画，五组全对再往下。第 2 周：判断串并联和电表的测量对象，十幅图至少对九幅。第 3、4 周：从定值电路过渡到含滑动变阻器的电路，能按电阻、电流、电压的顺序口述变化。第 5、6 周：限时综合练习，以两次达到 80 分为准。
    advice: 发挥动手的长处，实验课上先预测示数再移动滑片。把电路图做成小卡片，候车时只练“电压表并在谁两端”。到家的半小时留给两道需要动笔的题，不必贪多。

  - category: chinese
    language: zh
    level: high
    name: 蒋知夏
    age: 16
    learner: 高二。课外阅读量大，记叙文细节生动，多次被当作范文。议论文习惯连举三个事例后直接下结论，评语常是“以叙代议”。希望两个月后议论文稳定在 48 分以上。理科作业多，每周只能拿出两个 40 分钟。
    path: 第 1、2 周：练习把事例压缩到 60 字以内，只留与论点有关的部分。第 3、4 周：学因果分析和假设分析，做到一段中分析多于叙述。第 5、6 周：搭建递进的分论点并回应一种反对意见，提纲经老师认可。第 7、8 周：限时成文两篇。
    advice: 时间有限，前六周只写段落和提纲。素材直接取自读过的书，不必另背。把善于抓细节的本领用在分析上：每个事例只挑一个细节，追问它为什么能证明论点。

  - category: sociology
    language: zh
    level: master
    name: 梁静姝
    age: 24
    learner: 硕士一年级，本科学新闻。访谈自然深入，文字表达好。统计基础薄弱，课程作业里把相关系数直接解释为因果，也说不清为什么要加控制变量。打算四个月后用调查数据完成关于随迁子女的开题报告。每周有两天要做助管。
    path: 第 1 个月：抽样、变量与交叉表，能用自己的话解释置信区间。第 2 个月：混杂与中介，为自己的题目画出因果图。第 3 个月：多元回归，复现一篇论文的主表并解释系数的变化。第 4 个月：完成初步分析，在开题报告中写明因果解释的局限。
    advice: 从访谈中听到的故事出发提出可能的混杂因素，再到数据里找对应变量。每跑一个模型就写一段给外行看的解释，用写作检验理解。助管的两天只读文献，整块时间留给数据。
