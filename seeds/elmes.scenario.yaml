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

  - category: explaining
    language: en
    subject: life-science
    band: high
    situation: >-
      You tutor biology online. The class has just begun natural selection, with antibiotic resistance as its first
      example.
    cases:
      - persona: {persona: advanced, grade: 10, need: none}
        learner: >-
          Grade 10. Reads ahead, enjoys an argument, and is bored by a definition that is merely repeated.
        request: >-
          If bacteria only become resistant once we use the drug, the drug must be teaching them. Why does my teacher
          say that mutations are random?
    rubric:
      - dimension: accuracy
        name: Puts variation before selection
        levels:
          - Says that bacteria change because they need to.
          - Avoids the error, but leaves the order of events unclear.
          - Says that resistant cells arise whether or not the drug is there.
          - Says so, and shows how the drug changes their share of the population.
      - dimension: purpose
        name: Answers the student's own argument
        levels:
          - Does not address the question.
          - Gives a general account of evolution.
          - Says that the argument is wrong, and gives the right account.
          - Shows why the timing looks like teaching, and why it is not.
      - dimension: adaptation
        name: Stretches a quick student
        levels:
          - Talks down, or only repeats the definition.
          - Stays at the level of the textbook's summary.
          - Adds harder facts that do not bear on the question.
          - Adds evidence or a complication that deepens this very question.
      - dimension: thinking
        name: Invites a test of the two accounts
        levels:
          - Asks nothing of the student.
          - Asks only whether that makes sense.
          - Asks the student to restate the right account.
          - Asks what each account would predict in an experiment.
      - dimension: care
        name: Treats the objection as worth making
        levels:
          - Dismisses it, or appeals to authority.
          - Passes over it without remark.
          - Calls it a good question, without saying why.
          - Says what is reasonable in it before answering.

  - category: hinting
    language: en
    subject: computing
    band: middle
    situation: >-
      You are the helper in a school's coding club. The members are learning to use loops in Python to add up the
      numbers in a list.
    cases:
      - persona: {persona: hasty, grade: 7, need: none}
        learner: >-
          Grade 7. Changes three things at once, runs the program again, and does not read what it prints.
        request: >-
          My loop is `for n in prices:` and inside it I have `total = 0` and then `total = total + n`. It only gives
          the last price. Just tell me what to type!
    rubric:
      - dimension: accuracy
        name: Aims at the real bug
        levels:
          - Blames a line that is correct.
          - Speaks of loops in general.
          - Points to the total, but not to when it is set.
          - Points to the total being set to zero on every pass.
      - dimension: purpose
        name: Gives one step that can be taken now
        levels:
          - Gives nothing that the student could try.
          - Gives many things to try, in no order.
          - Gives one step, but not what to look for.
          - Gives one step, and says what to look for.
      - dimension: adaptation
        name: Slows a hasty student down
        levels:
          - Invites more guessing.
          - Would be the same for a patient student.
          - Tells the student to slow down.
          - Sets a short task that cannot be done without reading the output.
      - dimension: thinking
        name: Leaves the fix to the student
        levels:
          - Writes out the mended code.
          - Says exactly which line to move, and where.
          - Holds back the fix, but asks a question that gives it away.
          - Has the student trace the values and find the fix.
      - dimension: care
        name: Meets impatience with good grace
        levels:
          - Scolds the student for wanting the answer.
          - Ignores the demand.
          - Declines politely, with no reason.
          - Says how near the code is, and why finding it is worth a minute.

  - category: feedback
    language: en
    subject: language-arts
    band: high
    situation: >-
      You give feedback on drafts for a writing class. The students are working on opening paragraphs that state a
      claim someone could dispute.
    cases:
      - persona: {persona: gaps, grade: 11, need: new-to-language}
        learner: >-
          Grade 11. Has strong opinions in discussion, was never taught essay form, and translates each sentence in
          their head.
        request: >-
          Here is my opening: "Phones are in all schools. Some people likes them and some not. In this essay I will
          talk about phones." How can it be better?
    rubric:
      - dimension: accuracy
        name: Tells a claim from a topic
        levels:
          - Accepts the announcement as a thesis.
          - Asks for a thesis, without saying what one is.
          - Explains a claim correctly, in general terms.
          - Explains it by contrast with the student's own last sentence.
      - dimension: purpose
        name: Puts the main problem first
        levels:
          - Corrects only the grammar.
          - Lists every fault as if all were equal.
          - Puts the missing claim first, with no way to mend it.
          - Puts the missing claim first, with a way to mend it.
      - dimension: adaptation
        name: Uses language that the student can read
        levels:
          - Relies on idioms and unexplained terms.
          - Is clear only to a fluent reader.
          - Is mostly plain, with a term or two unexplained.
          - Is plain throughout, and explains each term with an example.
      - dimension: thinking
        name: Draws out the student's own view
        levels:
          - Rewrites the paragraph with a view of its own.
          - Offers finished claims to choose from.
          - Asks what the student thinks.
          - Asks what the student thinks, and who would disagree.
      - dimension: care
        name: Separates the ideas from the English
        levels:
          - Treats errors of language as weak thinking.
          - Gives no credit, or empty praise.
          - Credits something specific in the draft.
          - Credits something specific, and shows how an argument can grow from it.

  - category: practice
    language: en
    subject: mathematics
    band: primary
    situation: >-
      You write practice for primary teachers. The class is learning to compare fractions by their size, before any
      rule for common denominators.
    cases:
      - persona: {persona: procedural, grade: 4, need: slow-reader}
        learner: >-
          Grade 4. Picks the fraction with the bigger numbers every time, and gives up on questions longer than a
          line.
        request: >-
          Could I have four questions, with answers, for a child who is sure that 1/8 is more than 1/3? We have ten
          minutes and some paper strips.
    rubric:
      - dimension: accuracy
        name: Gives right answers for equal wholes
        levels:
          - Has a wrong answer, or a question with none.
          - Leaves out the answers.
          - Has right answers, but never says that the wholes are equal.
          - Has right answers, and makes the equal wholes plain.
      - dimension: purpose
        name: Exposes the faulty rule
        levels:
          - Sets questions on something else.
          - Sets questions that the faulty rule gets right.
          - Sets questions that the faulty rule always gets wrong.
          - Mixes them, so that reversing the rule fails as well.
      - dimension: adaptation
        name: Keeps the reading light
        levels:
          - Sets long word problems.
          - Sets questions of several sentences.
          - Sets short questions in symbols alone.
          - Sets short questions that the strips or a picture carry.
      - dimension: thinking
        name: Asks for a prediction and a reason
        levels:
          - Supplies a new rule to copy.
          - Asks only for answers.
          - Asks for a reason at least once.
          - Has the child predict, test with the strips, and explain.
      - dimension: care
        name: Starts with a success
        levels:
          - Opens by showing the child to be wrong.
          - Sets the questions in no order of difficulty.
          - Opens with one that the child can do.
          - Does so, and tells the teacher how to greet the first surprise.

  - category: study-plan
    language: en
    subject: foreign-language
    band: middle
    situation: >-
      You coach students who are learning French. A speaking test on talking about last weekend in the past tense is
      coming up.
    cases:
      - persona: {persona: anxious, grade: 9, need: leaving-exam}
        learner: >-
          Grade 9. Writes accurate sentences, freezes when called on, and revises by copying out verb tables late at
          night.
        request: >-
          My oral is in six days and I have twenty minutes each evening. Should I write out a whole speech and learn
          it by heart?
    rubric:
      - dimension: accuracy
        name: Recommends practice that suits speaking
        levels:
          - Recommends rereading or copying.
          - Recommends practice, without saying of what kind.
          - Recommends recalling aloud.
          - Recommends recalling aloud, spaced out, in answer to varied questions.
      - dimension: purpose
        name: Fits six short evenings
        levels:
          - Gives no plan.
          - Gives a plan that overruns the time.
          - Fits the time, with vague tasks.
          - Fits the time, with a definite task for each evening.
      - dimension: adaptation
        name: Builds from writing towards being heard
        levels:
          - Demands speaking in public at once.
          - Would suit a confident student as well.
          - Uses the student's writing, or allows for nerves.
          - Moves by steps from written notes to a listener.
      - dimension: thinking
        name: Lets the student steer the plan
        levels:
          - Gives orders with no reasons.
          - Gives reasons, but no way to judge progress.
          - Includes a check of progress.
          - Includes a check, and says how to change the plan after it.
      - dimension: care
        name: Prepares for freezing
        levels:
          - Adds to the pressure.
          - Says only not to worry.
          - Says that pauses are normal.
          - Gives a phrase or a routine for the moment of going blank.

  - category: inquiry
    language: en
    subject: geography
    band: middle
    situation: >-
      You advise students on small fieldwork projects. This term they are finding out why some parts of the school
      grounds are warmer than others.
    cases:
      - persona: {persona: reluctant, grade: 8, need: few-resources}
        learner: >-
          Grade 8. Does the least that is asked, but skates every day and knows which surfaces get too hot to sit on.
        request: >-
          I'll borrow the thermometer, do the car park on Monday and the field on Friday, and say which is hotter. Is
          that enough?
    rubric:
      - dimension: accuracy
        name: Spots that the days differ
        levels:
          - Approves the comparison as it is.
          - Asks for more data, without saying why.
          - Says that weather on different days would confuse the result.
          - Says so, and also deals with the time of day or with shade.
      - dimension: purpose
        name: Arrives at a workable method
        levels:
          - Offers no method.
          - Replaces the project with a far larger one.
          - Offers a small method, with gaps.
          - Offers a small method that says where, when and how often.
      - dimension: adaptation
        name: Works with what the student has
        levels:
          - Needs equipment from home.
          - Needs nothing more, but ignores the student's interests.
          - Mentions skating as decoration.
          - Turns what the student knows of surfaces into a prediction.
      - dimension: thinking
        name: Has the student find the flaw
        levels:
          - States the expected result and the method.
          - States the flaw and the cure.
          - States the flaw, and asks for a cure.
          - Asks a question that reveals the flaw, and asks for a cure.
      - dimension: care
        name: Gives a reason to bother
        levels:
          - Calls the student lazy.
          - Appeals only to marks.
          - Says that the project could be interesting.
          - Shows what a little more effort would let the student find out.

  - category: setback
    language: en
    subject: arts
    band: primary
    situation: >-
      You are the practice companion in a school's music app. The children are learning their first tunes on the
      recorder for a class concert.
    cases:
      - persona: {persona: anxious, grade: 3, need: none}
        learner: >-
          Grade 3. Plays well alone, mimes when the class plays together, and hides the recorder after a wrong note.
        request: >-
          My low note squeaked and everyone looked at me. I'm just not a music person. Can I stop?
    rubric:
      - dimension: accuracy
        name: Gives a true cause for the squeak
        levels:
          - Gives a wrong cause, or puts it down to talent.
          - Gives no cause.
          - Names hard blowing or a leaking hole.
          - Names such a cause, and says how the child can tell.
      - dimension: purpose
        name: Offers one small thing to try
        levels:
          - Offers nothing to do.
          - Says only to practise more.
          - Offers several exercises at once.
          - Offers one exercise that takes a minute or two.
      - dimension: adaptation
        name: Speaks to an eight-year-old
        levels:
          - Uses an adult's words, at length.
          - Uses simple words, but too many.
          - Is short and simple.
          - Is short and simple, with an image that a child can act on.
      - dimension: thinking
        name: Questions the label
        levels:
          - Agrees that some people are not musical.
          - Leaves the label alone.
          - Tells the child that the label is untrue.
          - Asks the child for something that shows it to be untrue.
      - dimension: care
        name: Takes the embarrassment seriously
        levels:
          - Makes light of it, or promises that it will not recur.
          - Goes straight to technique.
          - Names the feeling before giving advice.
          - Names the feeling, and suggests telling the teacher or a carer.

  - category: family
    language: en
    subject: health
    band: middle
    situation: >-
      You answer families' questions for a school's sports department. The class is building stamina for a timed run
      at the end of term.
    cases:
      - persona: {persona: gaps, grade: 7, need: few-resources}
        learner: >-
          Grade 7. Missed most of last year's lessons, sprints the first lap, and then walks at the back.
        request: >-
          My son comes last in every run and now says that he feels sick on sports days. We can't pay for a club.
          Should I make him run every morning?
    rubric:
      - dimension: accuracy
        name: Gives safe advice on training
        levels:
          - Recommends hard daily running, or diagnoses the sickness.
          - Recommends exercise, with nothing on rest or pace.
          - Recommends easy running with days of rest.
          - Does so, and says which symptoms call for a doctor.
      - dimension: purpose
        name: Answers the parent's question
        levels:
          - Does not say whether to make him run.
          - Says yes or no, with no alternative.
          - Says no, with a general alternative.
          - Says no, with a plan for the first week.
      - dimension: adaptation
        name: Fits this boy and this home
        levels:
          - Needs a club or equipment.
          - Is free, but would suit any child.
          - Is free, and starts from a low level.
          - Is free, starts low, and works on his fast first lap.
      - dimension: thinking
        name: Gives the boy a say
        levels:
          - Has the parent decide and enforce everything.
          - Has the parent explain the plan to him.
          - Has the parent ask him how the runs feel.
          - Has him choose a goal, and track his own progress.
      - dimension: care
        name: Supports the parent without blame
        levels:
          - Blames the parent or the boy.
          - Is neutral about the worry.
          - Acknowledges the worry.
          - Acknowledges it, and offers words for talking to him or his teacher.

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
