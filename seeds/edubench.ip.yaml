# Model-written starter seeds; have your experts replace them.
written_by: model
seeds:
  - category: mathematics
    language: en
    level: high
    question_type: short-answer
    question: Without a calculator, find the value of 2026² - 2024².
    answer: "8100"
    guidance: >-
      Squaring each number is the long way. What do you know about any expression of the form a² - b²? Write it as a
      product, and see how simple one of the two factors becomes.

  - category: chemistry
    language: en
    level: middle
    question_type: single-choice
    question: Vinegar and baking soda react in an open cup on a balance, and the reading falls. What best explains this?
    options:
      - Some atoms are destroyed as they react
      - A gas forms and leaves the cup
      - Liquids weigh less than solids do
      - The mixture cools and gets lighter
    answer: B
    guidance: >-
      Picture what you would see and hear in the cup. What can a reaction do to atoms, and what can it never do? Then
      imagine the same experiment in a sealed bottle, and ask whether the reading would change.

  - category: geography
    language: en
    level: middle
    question_type: multiple-choice
    question: >-
      Moist winds blow from the sea across a high mountain range. What would you expect on the far side, compared with
      the side facing the sea? Select all that apply.
    options:
      - Thicker forest cover
      - More days of low cloud
      - Less rain in a year
      - Larger and steadier rivers
      - More need to irrigate crops
    answer: C, E
    guidance: >-
      Follow one parcel of air on its journey. What happens to its temperature as it climbs, and to the water that it
      carries? Decide what state it is in on the way down, then test each statement against that.

  - category: automation
    language: en
    level: undergraduate
    question_type: short-answer
    question: >-
      A unity negative-feedback loop has the open-loop transfer function K/(s(s + 2)(s + 4)), with K positive. At what
      value of K does the closed loop become marginally stable?
    answer: "48"
    guidance: >-
      Start from the characteristic equation and expand it into a cubic. What must be true of its roots at the edge of
      stability? Either build the Routh array and find where a row vanishes, or substitute s = jω and separate the real
      and imaginary parts.

  - category: mathematics
    language: zh
    level: elementary
    question_type: short-answer
    question: 一桶油连桶重 17 千克，用去一半油后，连桶重 10 千克。原来桶里的油重多少千克？
    answer: 14千克
    guidance: 先画两个桶，一个装满，一个装一半。想一想：前后两次称，桶本身的重量变了吗？那么少掉的那部分是什么？它和原来的油有什么关系？

  - category: chemistry
    language: zh
    level: high
    question_type: multiple-choice
    question: 恒温恒容的密闭容器中发生反应 2NO₂(g)⇌N₂O₄(g)。下列哪些现象能说明反应已达到平衡？
    options:
      - 混合气体的密度不再变化
      - 混合气体的颜色不再变化
      - 气体总质量不再变化
      - 容器内压强不再变化
      - 氮原子总数不再变化
    answer: B, D
    guidance: 先不管平衡，假设反应正在向右进行，逐个问自己：这个量会跟着变吗？注意题目给的是恒容，并比较方程式两边的气体分子数。再想一想，什么样的量“不变”才有说服力。

  - category: geography
    language: zh
    level: high
    question_type: single-choice
    question: 一架飞机于北京时间 5 月 1 日 10 时从上海起飞，飞行 12 小时后到达位于东一区的某城市。不考虑夏令时，到达时当地的区时是多少？
    options:
      - 5 月 1 日 22 时
      - 5 月 2 日 5 时
      - 5 月 1 日 15 时
      - 5 月 1 日 3 时
    answer: C
    guidance: 把“飞行用时”和“时区换算”分成两步。先求落地那一刻的北京时间；再想北京时间是哪个时区的区时，与目的地相差几个时区，目的地在东边还是西边，该加还是该减。

  - category: automation
    language: zh
    level: master
    question_type: short-answer
    question: 离散系统 x(k+1)=1.5x(k)+0.5u(k) 采用状态反馈 u(k)=-Kx(k)。要使任意初始状态经过一步就回到零，K 应取多少？
    answer: K=3
    guidance: 先把控制律代入状态方程，写出闭环系统。“任意初态一步到零”对闭环极点的位置提出了什么要求？据此列出关于增益的方程。
