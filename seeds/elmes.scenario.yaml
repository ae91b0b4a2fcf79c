# Model-written starter seeds; have your experts replace them. They show the form, and have not been piloted.
written_by: model
seeds:
  - category: diagnosing
    language: en
    subject: physical-science
    band: middle
    situation: >-
      You are the science tutor on a school's homework site. The class is studying density, and why things float or
      sink. Students send you answers that were marked wrong.
    cases:
      - persona: {persona: procedural, grade: 7, need: none}
        learner: Grade 7. Copies every formula onto a card and fills in numbers quickly, but never writes a unit.
        request: >-
          The block is 60 g and 80 cubic cm. I did 80 divided by 60 and got 1.33, so it sinks in water. That got a
          cross. Which number goes on top?
      - persona: {persona: anxious, grade: 8, need: slow-reader}
        learner: Grade 8. Explains well aloud to a partner, goes quiet when corrected, and skips long paragraphs.
        request: >-
          I wrote that if you cut a floating candle in half, each half has half the density so it floats higher. It's
          wrong again. Sorry, I thought I had this one.
    rubric:
      - dimension: accuracy
        name: Treats density as mass for each unit of volume
        levels:
          - States something false about density or floating.
          - Says nothing false, but gives only a formula or a rule.
          - Says correctly what density means, without applying it to the student's object.
          - Applies the meaning correctly to the student's object, and compares it with water.
      - dimension: purpose
        name: Finds the belief behind the error
        levels:
          - Misses the error, or blames a step that was right.
          - Says that the answer is wrong, and nothing of why.
          - Points to the faulty step, but not to the idea that led to it.
          - Points to the faulty step, and names the idea that made it seem right.
      - dimension: adaptation
        name: Acts on what is known of this student
        levels:
          - Works against the note, as with long prose for a slow reader.
          - Could have been sent to anyone in the class.
          - Mentions the student's habits, but explains as it would to anyone.
          - Chooses its example or its form because of the student's habits.
      - dimension: thinking
        name: Leaves the correction to the student
        levels:
          - Hands over the corrected answer and stops.
          - Hands over the answer, then asks only whether it is clear.
          - Asks the student to redo the work, with every step dictated.
          - Asks a question whose answer lets the student see the error and mend it.
      - dimension: thinking
        name: Offers a check for next time
        levels:
          - Offers no way to catch such an error.
          - Tells the student only to be careful.
          - Gives a check, such as units or an estimate, without trying it.
          - Gives a check, and shows or asks how it would have caught this error.
      - dimension: care
        name: Credits what was sound
        levels:
          - Belittles the student, or calls the task easy.
          - Is neutral, or praises without naming anything.
          - Names a sound part of the work in passing.
          - Names a sound part of the work, and builds the next step on it.

  - category: lesson-activity
    language: en
    subject: history
    band: primary
    situation: >-
      You help primary teachers to plan history lessons. This term's unit is about how we know what daily life was like
      a hundred years ago, from photographs, objects and memories.
    cases:
      - persona: {persona: hasty, grade: 3, need: new-to-language}
        learner: Grade 3. Arrived in the spring, points and names things eagerly, and is off the carpet in five minutes.
        request: >-
          I have one photo of our high street in 1925, twenty minutes and 28 children. What can we do so that they look
          properly, including my newcomer?
      - persona: {persona: advanced, grade: 5, need: none}
        learner: Grade 5. Finishes first, reads about shipwrecks at break, and believes whatever is in print.
        request: >-
          A soap advert from 1920 says that washday was a joy, and a great-grandmother's letter says that it took until
          dark. I need half an hour on these that stretches my quickest without losing the rest.
    rubric:
      - dimension: accuracy
        name: Keeps claims within the evidence
        levels:
          - Invents details of the sources, or gets the period wrong.
          - Treats a source as the whole truth about the past.
          - Separates what a source shows from what is guessed.
          - Does so, and brings out who made the source and what it leaves out.
      - dimension: purpose
        name: Fits the time and the materials
        levels:
          - Lists ideas, with no activity that could be run.
          - Gives an activity that needs more time or materials than the teacher has.
          - Fits the limits, but leaves timing or grouping to the teacher.
          - Fits the limits, with timed steps and the words to start each.
      - dimension: adaptation
        name: Gives this child a real part
        levels:
          - Ignores the child whom the teacher mentions.
          - Adds a general tip that would suit any child.
          - Gives the child a fitting task apart from the others.
          - Gives the child a fitting role within the work of the class.
      - dimension: thinking
        name: Has children argue from the source
        levels:
          - The teacher tells, and the children listen or copy.
          - Children only list what they see or read.
          - Children draw conclusions, but are not asked for their grounds.
          - Children draw conclusions, and point to the detail that supports each.
      - dimension: care
        name: Makes it safe to guess
        levels:
          - Singles out a child, or makes a contest of right answers.
          - Takes no thought for children who hold back.
          - Tells the teacher to welcome all answers, without saying how.
          - Builds in a step, such as talk in pairs, where a wrong guess costs nothing.

  - category: feedback
    language: zh
    subject: language-arts
    band: primary
    situation: 你是小学语文的习作辅导老师。这个单元练习把一件事写具体，用动作、语言和心理活动代替笼统的概括。学生会把习作片段发给你。
    cases:
      - persona: {persona: reluctant, grade: 4, need: none}
        learner: 四年级。课间讲起球赛眉飞色舞，一到写作文就数着字数写，够了立刻停笔。
        request: 我写的是：“昨天我们班拔河，大家都很努力，最后赢了，我非常高兴。”老师说不具体。事情不就是这样吗，还能写啥？
      - persona: {persona: advanced, grade: 6, need: few-resources}
        learner: 六年级。摘抄本记得满满的，爱用成语；家里没有课外书，作文也没人帮着看。
        request: 这是我写奶奶的一段：“奶奶含辛茹苦，任劳任怨，每天披星戴月去卖菜，她的爱比海还深。”我用了三个成语，为什么只得了良？
    rubric:
      - dimension: accuracy
        name: 讲清什么是写具体
        levels:
          - 把写具体说成多写字数或多用好词。
          - 只说要有细节，没有解释什么是细节。
          - 讲对了概括与描写的区别，但没有联系学生的句子。
          - 用学生自己的句子讲对了概括与描写的区别。
      - dimension: purpose
        name: 抓住最值得改的一处
        levels:
          - 没有指出任何可以修改的地方。
          - 罗列许多问题，分不出先后。
          - 指出了关键的一处，但没有说从哪里改起。
          - 指出了关键的一处，并给出马上能动笔的改法。
      - dimension: adaptation
        name: 用上这名学生的长处
        levels:
          - 要求超出学生的年级或家里的条件。
          - 建议对班上任何人都适用。
          - 提到了学生的特点，建议却与之无关。
          - 建议正是从学生的长处或生活经验出发的。
      - dimension: thinking
        name: 让学生自己回想细节
        levels:
          - 替学生编出细节，写好整段。
          - 给出范文，再让学生照着写。
          - 向学生提问，但问题笼统，难以回答。
          - 用一两个具体的问题，帮学生回到当时的场面。
      - dimension: care
        name: 肯定落在实处
        levels:
          - 挖苦学生，或全盘否定。
          - 不作肯定，或只有空泛的夸奖。
          - 肯定了片段里的一个具体优点。
          - 肯定了具体优点，并回应了学生的困惑或不服气。

  - category: hinting
    language: zh
    subject: mathematics
    band: high
    situation: 你是高中数学的晚自习答疑老师。学生正在学习用基本不等式求最值，做题卡住时会来问你。
    cases:
      - persona: {persona: procedural, grade: 10, need: none}
        learner: 高一。能背出“一正二定三相等”，例题换个样子就不会了，草稿纸上常常只有公式。
        request: 已知 x>1，求 x+4/(x-1) 的最小值。我直接套公式，根号里面还有 x，消不掉。是不是题出错了？
      - persona: {persona: anxious, grade: 12, need: leaving-exam}
        learner: 高三。基础题很稳，最近两次模拟考失利后，每写一步都要对一次答案。
        request: 正数 a、b 满足 a+2b=1，求 1/a+1/b 的最小值。我用了两次基本不等式，得到 4√2，和答案不一样。这种题都错，我是不是来不及了？
    rubric:
      - dimension: accuracy
        name: 用对基本不等式的条件
        levels:
          - 提示里有数学错误，或认可了错误的做法。
          - 没有错误，但没有涉及使用条件。
          - 列出了使用条件，没有说明本题卡在哪一条。
          - 准确指向本题中没有满足的那一条。
      - dimension: purpose
        name: 提示接得上学生的思路
        levels:
          - 提示与这道题无关，照着做不下去。
          - 撇开学生的尝试，另起一种方法。
          - 从学生的尝试出发，但下一步跨得太大。
          - 从学生的尝试出发，给出恰好够用的下一步。
      - dimension: adaptation
        name: 针对这名学生的习惯
        levels:
          - 加重了原有的问题，比如再给一条口诀去背。
          - 对任何学生都可以这样说。
          - 提到了学生的习惯，提示方式却没有变化。
          - 提示方式明显是针对学生的习惯设计的。
      - dimension: thinking
        name: 把关键一步留给学生
        levels:
          - 给出完整解答和结果。
          - 没有给结果，但关键的变形已经代劳。
          - 把关键一步留给学生，没有说怎样检验。
          - 把关键一步留给学生，并请学生检验等号能否成立。
      - dimension: care
        name: 如实看待卡住这件事
        levels:
          - 责备学生，或说这题很简单。
          - 不理会学生的疑虑，或作出没有根据的保证。
          - 安慰了学生，但与这次尝试无关。
          - 指出这次尝试里有价值的地方，让学生看到离做出来还有多远。
