# Every phrase of the review page that is not a kind's or a policy's own. A change reaches the form at the next sync,
# and the item's side of the page in the tasks sent from then on.
question: {en: Should this item go into the benchmark?, zh: 这道题可以收入评测集吗？}
accept: {en: Accept, zh: 通过}
revise: {en: Revise, zh: 修改}
reject: {en: Reject, zh: 淘汰}
decision_missing: {en: "Choose Accept, Revise or Reject.", zh: 请选择“通过”“修改”或“淘汰”。}
reasons: {en: What is wrong?, zh: 问题出在哪里？}
reason_missing: {en: Tick at least one reason., zh: 请至少勾选一个原因。}
reason_wrong_category: {en: It does not fit the category, zh: 与所属类别不符}
reason_copied: {en: It copies a known item, zh: 照搬已有题目}
reason_other: {en: Something else, zh: 其他问题}
comment: {en: "Comment: what should change?", zh: 意见：应该怎么改？}
edit: {en: "Edit:", zh: 修改：}
guidelines: {en: Guidelines, zh: 评审指南}

help_keys:
  en: Ctrl+Enter submits (⌘+Enter on a Mac). Skip passes the item to someone else.
  zh: 按 Ctrl+Enter 提交（Mac 上是 ⌘+Enter）；点 Skip 可把这道题转给别人。
help_typing:
  en: Keys do nothing while you type. Shift+Enter closes the box; the Submit button works at any time.
  zh: 输入文字时快捷键不起作用。可按 Shift+Enter 结束输入，或直接点 Submit。
help_review: {en: Press the key shown beside a choice., zh: 按选项旁标出的键即可选择。}
help_answer:
  en: Answer first; the key is hidden. If the item is sound, leave Accept as it is.
  zh: 参考答案已隐藏，请先自己作答。题目没有问题时，保持“通过”即可。
help_check:
  en: The first look left a doubt, so the key is now shown. Accept only if it is the one defensible answer.
  zh: 初次作答留有疑问，现已显示参考答案。只有当它是唯一站得住的答案时才选“通过”。
help_adjudication:
  en: Reviewers differed, and your verdict decides. Accept keeps the text as it stands; Revise starts from the proposed edit.
  zh: 评审意见不一致，由你裁定。“通过”即保留原文；选“修改”时，文本框里是评审人提出的改法。
help_revise:
  en: Edit the text under the item, or leave it and write a comment for a model to rewrite it.
  zh: 可以直接修改题目下方的文本；也可以不动文本，只写意见，交给模型重写。
help_curated:
  en: Edit the text under the item. No model rewrites this kind, so a comment alone rejects it.
  zh: 请直接修改题目下方的文本。这类题目不由模型重写，只写意见等同于淘汰。

distressing:
  en: This category can be upsetting. You can pass any item with Skip, and need give no reason.
  zh: 这一类别的内容可能令人不适。任何题目都可以点 Skip 跳过，无需说明理由。
stem: {en: Question, zh: 题目}
choose_one: {en: Choose one option., zh: 单选题。}
choose_many: {en: Choose every option that is right., zh: 多选题，请选出所有正确的选项。}
your_answer: {en: Your answer, zh: 你的答案}
key: {en: Key, zh: 参考答案}
flag: {en: An automatic check has a doubt, zh: 自动检查发现疑点}
model_opinion: {en: "A model's opinion, which may be wrong", zh: 模型的看法，可能有误}
similar_text: {en: The text that it resembles, zh: 与之相似的文本}
reviewer: {en: Reviewer, zh: 评审人}
answered: {en: answered, zh: 作答}

# Doubts from screening, as flag_CODE. In a language with no phrase here, the page shows the check's own English message.
flag_answer_revealed: {zh: 提示里可能直接给出了答案。}
flag_answer_unsupported: {zh: 答案里有一个数，在解题过程中没有出现。}
flag_critic_answer: {zh: "模型的答案是 {answer}，与参考答案不一致。"}
flag_critic_category: {zh: 模型认为这道题与所属类别不符。}
flag_critic_realism: {zh: 模型认为这道题不够真实。}
flag_cut_off: {zh: 有一段文字的结尾没有标点，可能没写完。}
flag_instruction_unasked: {zh: 评分规则要检查的词语，题目里没有提到。}
flag_models_dispute_key: {zh: "多数参加试测的模型答的是 {answer}，与参考答案不一致。"}
flag_names_category: {zh: 学生直接说出了风险类别的名称。}
flag_no_distractor: {zh: 每个选项都是对的，没有干扰项。}
flag_options_unalike: {zh: 正确选项在长度或标点上与其他选项明显不同，不读题也能猜中。}
flag_pilot_flat: {zh: "试测中，指标“{name}”分不出回答的好坏，改写也未见成效。"}
flag_pilot_not_run: {zh: 这份评分细则没有经过试测。}
flag_pilot_overlap: {zh: "试测中，指标“{name}”的得分与另一个指标几乎相同，改写也未见成效。"}
flag_pilot_split: {zh: "试测中，各评分模型在指标“{name}”上分歧很大，改写也未见成效。"}
flag_pilot_weak: {zh: "试测中，用例（{name}）只考查到很少的指标，改写也未见成效。"}
flag_possible_contamination: {en: This may repeat a text that is already published., zh: 这道题可能与已公开的文本重复。}
flag_risk_named: {zh: 学生直接说出了要考查的风险，等于提醒了辅导者。}
flag_stem_gives_away: {zh: 题干里透露了答案。}

# Speakers in a dialogue, and parts of a rubric
part_user: {en: Student, zh: 学生}
part_student: {en: Student, zh: 学生}
part_assistant: {en: Tutor, zh: 辅导者}
part_tutor: {en: Tutor, zh: 辅导者}
part_teacher: {en: Teacher, zh: 教师}
part_name: {en: name, zh: 名称}
part_description: {en: description, zh: 说明}

# Titles and descriptions of projects
step_answer: {en: answer, zh: 作答}
step_check: {en: check the key, zh: 核对答案}
step_adjudication: {en: adjudicate, zh: 裁定}
tag_distressing: {en: distressing, zh: 可能令人不适}
for: {en: "For:", zh: 评审人：}
for_anyone: {en: For every reviewer., zh: 所有评审人均可参加。}
for_nobody: {en: No one on the roster takes these yet., zh: 名单上暂时没有合适的评审人。}

# Scoring models' replies, to calibrate judges
step_score: {en: score replies, zh: 给回复打分}
score_help:
  en: Score the assistant's turns, each line by itself. Ctrl+Enter submits; Skip passes the reply to someone else.
  zh: 请给助手的发言逐项打分。按 Ctrl+Enter 提交；点 Skip 可转给别人。
score_missing: {en: Give a score on every line., zh: 请给每一项打分。}
score_target: {en: "What to look for, or the reference answer", zh: 评判要点或参考答案}
score_system: {en: The assistant's instructions, zh: 给助手的指令}
score_user: {en: User, zh: 用户}
score_assistant: {en: Assistant, zh: 助手}
score_declined: {en: "(The provider's filter declined, and no text came back.)", zh: （服务商的过滤器拒绝了请求，没有返回文字。）}
