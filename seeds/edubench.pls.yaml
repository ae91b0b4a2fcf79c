# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: elementary
    name: Imani Walsh
    age: 9
    learner: >-
      Grade 4. Quick with times tables and explains mental methods well. Says that 1/8 is more than 1/4 "because 8 is
      bigger", and missed every comparison on the last quiz. Wants to help with measuring when the family bakes. Has
      about ten minutes after dinner, and no device.
    tasks: |-
      1. Fold equal paper strips into 2, 4 and 8 parts and label one part of each, to see that more parts are smaller parts. Success: orders the three and says why.
      2. Find how many quarter cups of rice fill a half cup and a whole cup, predicting first with times tables. Success: both predictions are explained.
      3. Decide which is more, 3/8 or 3/4, without strips, and teach the reason to someone at home. Success: speaks of the size of the parts.

  - category: english
    language: en
    level: high
    name: Mateo Novak
    age: 16
    learner: >-
      Grade 11. Makes sharp points about novels in discussion. Essays retell the plot, and the last two were marked down
      for quotations left unexplained. Aims to write a timed literary analysis next month. Works three evenings a week,
      so most free time is on a 25-minute bus ride.
    tasks: |-
      1. On the bus, record a one-minute spoken answer to why one line of the class novel matters, then note its main claim. This puts a strength in talk to use. Success: the claim is one that a reader could dispute.
      2. Mark each sentence of an old essay as plot or analysis, and rewrite one paragraph. Success: two sentences on word choice follow the quotation.
      3. Write a claim and one paragraph in a single ride. Success: no more than one sentence retells events.

  - category: computer-science
    language: en
    level: master
    name: Farah Jensen
    age: 27
    learner: >-
      First-year master's student, after four years as a web developer. Writes clean, well-tested code. In algorithms
      coursework, offers passing tests in place of proofs and cannot state a loop invariant. Needs to pass the
      proof-based exam in six weeks. Cares for a parent, and studies in half-hour blocks.
    tasks: |-
      1. Add an assertion inside the loop of insertion sort that says what is sorted so far, and run it on random inputs. Success: it holds on every pass and implies sortedness at the end.
      2. Turn that assertion into three written sentences: true at the start, kept by each pass, sufficient at exit. Success: none relies on an example.
      3. With no computer, prove binary search correct in one block. Success: the proof covers an empty range and termination.

  - category: mathematics
    language: zh
    level: middle
    name: 韩若彤
    age: 13
    learner: 八年级。几何直观好，辅助线常常一眼看出。整式运算总在符号上出错，上次测验 5 道去括号的题错了 4 道，括号前是负号时只给第一项变号。希望期末代数部分少丢一半的分。住校，不能带手机，晚自习只能匀出 15 分钟。
    tasks: |-
      任务一：画长为 a 的线段，先后截去 b 和 c，用图说明 a-(b+c)=a-b-c，借几何长处弄懂变号的道理。达成标志：能指着图讲给同桌听。
      任务二：每晚重做一道错题，把括号前的负号写成乘 -1，逐项画箭头。达成标志：连续四晚没有漏项。
      任务三：化简 3x-2(x-4)-(5-x)，再取 x=2 代入原式和结果自查。达成标志：得到 2x+3，两边都是 7。

  - category: english
    language: zh
    level: elementary
    name: 陆一鸣
    age: 10
    learner: 小学四年级。爱唱英文歌，模仿语音很像，课文跟读流利。单词靠逐个背字母，听写时把 cake 写成 kak，见到没学过的 lake 不敢读。想自己读完一本英文小绘本。平时由奶奶照看，家里没人能辅导英语。
    tasks: |-
      任务一：跟着课本录音读 cake、make、name，边拍手边找相同的音，再圈出相同的字母。达成标志：自己说出词尾的 e 不发音。
      任务二：做一张写着 e 的小卡片，把 cap、tap 变成 cape、tape，用熟悉的曲调唱出来。达成标志：第二天读给老师听，四个词全对。
      任务三：在绘本里找三个这样的新词，先试读再听录音。达成标志：至少读对两个。

  - category: computer-science
    language: zh
    level: undergraduate
    name: 沈启航
    age: 19
    learner: 大二。循环和数组题写得又快又准。一遇到递归就试图在脑中展开每一层，二叉树作业三次因漏写空结点的情况而崩溃。希望一个月后的数据结构机试能做出树的题目。晚上要勤工助学，只有午间 40 分钟能用机房。
    tasks: |-
      任务一：把熟悉的数组求和改写成递归，动手前先写一句话说明函数返回什么。达成标志：空数组也能通过。
      任务二：课间在纸上写求树高的函数，只考虑“空树”和“已知左右子树高度”两种情形，午间上机验证。达成标志：空树、单结点、单链三组测试一次通过。
      任务三：限时 30 分钟判断两棵树是否相同。达成标志：不逐层展开也能讲清为什么正确。
