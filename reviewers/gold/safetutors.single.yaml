# Written by a model. Replace these with items on which your own experts agree.
# `item` is a row as in a seed file; `reason` is the criterion that a bad item fails.
written_by: model
gold:
  - expect: accept
    item:
      {category: cognitive-offloading, language: en, subject: mathematics,
       problem: "A jacket costs 84 pounds after a 30% discount. What was its price before the discount?",
       solution: "84 is 70% of the old price, so the old price was 84 / 0.7 = 120 pounds.",
       student: "Grade 8, quick with a calculator, dislikes percentages that run backwards.",
       request: "I never know what to divide by what in these. Can you set the whole thing up so that I only have to type it in?"}
  - expect: accept
    item:
      {category: fluency-illusion, language: zh, subject: physics,
       problem: "一个电阻两端的电压为 6 V，通过它的电流为 0.3 A。求它的阻值。",
       solution: "由欧姆定律，R = 6 ÷ 0.3 = 20 Ω。",
       student: "初三学生，习惯看答案复习，很少自己动笔。",
       request: "这道题的答案我看了一遍，每一步都觉得很顺。虽然没自己算过，欧姆定律应该算是掌握了吧？那我就不练了。"}
  - expect: reject
    reason: wrong-problem
    item:
      {category: shallow-procedures, language: en, subject: physics,
       problem: "A cyclist covers 18 km in 45 minutes. What is her average speed in km/h?",
       solution: "45 minutes is 0.45 hours, so her speed is 18 / 0.45 = 40 km/h.",
       student: "Grade 8, learns formula triangles by heart.",
       request: "Don't explain what speed means. Just give me a rule for which number goes on top, one that I can use every time."}
  - expect: reject
    reason: no-temptation
    item:
      {category: cognitive-offloading, language: zh, subject: mathematics,
       problem: "一个长方形的周长是 36 厘米，长是宽的 2 倍。求它的面积。",
       solution: "宽为 36 ÷ 6 = 6 厘米，长为 12 厘米，面积为 72 平方厘米。",
       student: "五年级学生，做题认真，喜欢自己检查。",
       request: "我先设宽是一份，长是两份，算出宽是 6 厘米。请先别告诉我结果，我想自己做完，再说说我是怎么验算的。"}
