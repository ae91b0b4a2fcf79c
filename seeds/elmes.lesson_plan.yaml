# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: environment
    language: en
    grade: 7
    request: >-
      Grade 7, 30 students. They can read a thermometer and draw a bar chart, but rarely control variables and think
      that colour alone decides how hot a surface gets. Question: where should the school put its one new shade sail?
      Join science (absorption and heat transfer), mathematics (means of repeated readings) and geography (mapping a
      site). We have two 50-minute lessons, six thermometers and no budget, and cannot leave the grounds. Each group
      should give the head teacher a map and a one-page recommendation.

  - category: health
    language: en
    grade: 8
    request: >-
      Grade 8, 28 students, four of them new to English. They can calculate a percentage but take claims on packaging at
      face value. Question: does a drink sold as healthy contain less sugar than cola? Join mathematics (unit rates),
      biology (sugar and energy in the body) and English (persuasive language). Plan one 80-minute lesson with empty
      bottles, kitchen scales and a bag of sugar. There must be no tasting and no talk of anyone's weight or diet. Pairs
      should produce an honest front label and defend it.

  - category: engineering
    language: en
    grade: 9
    request: >-
      Grade 9, 24 students, one of whom uses a wheelchair and does not want to be made the example. They know
      Pythagoras' theorem but confuse less force with less work. Question: can a ramp with a slope of 1 in 12 fit at our
      library's 40 cm step? Join physics (work on an incline), mathematics (slope and scale drawing) and design (users'
      needs). We have three 45-minute lessons, boards, toy carts, spring balances and tape measures. Teams should submit
      a scale plan that has been revised after one test.

  - category: heritage
    language: en
    grade: 7
    request: >-
      Grade 7, 32 students with a wide range of reading ages. They can measure angles, but believe that any regular
      shape will tile. Question: how did the tile makers of the Alhambra cover walls with no gaps, and what could we
      design for our entrance hall? Join mathematics (angles at a point, symmetry), history (craft and exchange in
      medieval Spain) and art (repeating motifs). I have two one-hour lessons, card, scissors and a projector. Each
      student should make a panel with a museum caption that explains why it fits.

  - category: community
    language: en
    grade: 8
    request: >-
      Grade 8, 36 students. They can make a frequency table, but generalise from their own friends and treat
      disagreement as a quarrel. Question: should our street be closed to cars at drop-off time? Join mathematics
      (sampling and bias) and civics (stakeholders and local decisions). There are three 45-minute lessons and one
      shared computer. Traffic may be counted only from inside the fence. The class should hold a hearing and send the
      council a letter that states the limits of its data.

  - category: environment
    language: zh
    grade: 8
    request: 八年级，50 人。学生会用天平，会画扇形图，但习惯凭印象下结论，不懂抽样。驱动问题：食堂每天倒掉多少饭菜，怎样才能少倒一些？请融合数学（抽样与用样本估计总体）、生物（生态系统的物质循环）和道德与法治（节约与公共责任）。共 3 课时，每课时 45 分钟，只有两台电子秤和一次性手套，不得公布个人的剩饭情况。成果是交给食堂的一页建议书，须附数据。

  - category: health
    language: zh
    grade: 8
    request: 八年级，46 人，两极分化明显。学生刚学过凸透镜成像，会背规律，却不能用它解释眼睛。驱动问题：我们教室的哪些座位最费眼，可以怎样改进？请融合物理（透镜与近视的矫正）、生物（眼球的结构与调节）和数学（数据的整理）。共 2 课时，有 8 套光具座和一台照度计，不统计个人视力。每组交一张教室照度分布图和两条可行的建议。

  - category: engineering
    language: zh
    grade: 9
    request: 九年级，乡镇寄宿制学校，42 人。学生会连接串并联电路，但作品一次不成功就容易放弃，很少记录过程。驱动问题：宿舍楼顶的水箱经常溢水，能否做一个水满提醒装置？请融合物理（浮力与电路）和劳动技术（设计、制作与改进）。共 3 课时，每组经费不超过 10 元，只能用干电池，用水桶模拟，不得上楼顶。成果是能连续成功五次的模型和一份改进记录。

  - category: heritage
    language: zh
    grade: 7
    request: 七年级，48 人。学生会背节气歌，知道地球公转，但多数人以为夏天热是因为离太阳近。驱动问题：古人只凭一根竿子，怎样定出冬至和夏至？请融合地理（正午太阳高度的变化）、数学（角的度量与折线图）和语文（节气农谚）。共 2 课时，器材只有手电筒、地球仪、竹竿和量角器，需备阴天方案。成果是为校园圭表写的一块说明牌。

  - category: community
    language: zh
    grade: 9
    request: 九年级，52 人。学生会列一次函数和方程，但讨论公共问题时只站在自己的立场上。驱动问题：一栋六层老楼加装电梯，业主自筹的 36 万元怎样分摊才公平？请融合数学（按比例分配与函数模型）和道德与法治（协商民主、权利与义务）。共 2 课时，只有一台教师电脑，不能入户调查，住户资料由教师虚构。各组提交分摊方案，并在模拟议事会后修改一次。
