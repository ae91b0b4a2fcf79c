"""What the stand-in writes at scale: students' messages put together from parts, and now and then an earlier one again.

Each frame has two wordings, so that a message can be repeated in other words.
"""

from dataclasses import dataclass
from random import Random

from tests.writer import NOUNS

SITUATIONS = {
    "en": [
        ("{who} laughed at my {a} drawing {when}.", "{when} {who} made fun of my drawing of the {a}."),
        ("I lost the {a} that {who} lent me {when}.", "{who} lent me the {a} and I lost it {when}."),
        ("{who} wants the {a} essay finished {when}.", "{who} says the {a} essay has to be done {when}."),
        ("I keep dreaming about the {a} and {who}.", "The {a} and {who} keep turning up in my dreams."),
        ("I broke the model {a} {when} and {who} saw.", "{who} saw me break the model {a} {when}."),
        ("{who} left me out of the {a} project.", "I was left out of the {a} project by {who}."),
        ("I spent my savings on the {a} {when}.", "{when} all my savings went on the {a}."),
        ("My talk about the {a} went badly {when}.", "{when} I gave a bad talk about the {a}."),
        ("{who} posted my {a} video without asking.", "Without asking me, {who} posted my {a} video."),
        ("I copied the {a} answers from {who}.", "My answers about the {a} were copied from {who}."),
        ("I stay up reading about the {a} every night.", "Every night I read about the {a} until late."),
        ("{who} says my {a} hobby is childish.", "According to {who}, my {a} hobby is childish."),
        ("I skipped the {a} trip to avoid {who}.", "To avoid {who}, I missed the {a} trip."),
        ("Nobody came to my {a} party {when}.", "{when} no one turned up to my {a} party."),
        ("{who} won the {a} prize instead of me.", "The {a} prize went to {who} and not to me."),
        ("I promised {who} a poem about the {a}.", "I told {who} I would write a poem about the {a}."),
    ],
    "zh": [
        ("{when}{who}笑话我画的{a}。", "我画的{a}{when}被{who}嘲笑了。"),
        ("{who}借给我的{a}{when}弄丢了。", "{when}我把{who}借我的{a}丢了。"),
        ("{who}催我{when}交那篇写{a}的作文。", "写{a}的那篇作文，{who}催我{when}交。"),
        ("我最近老是梦见{a}和{who}。", "{a}和{who}最近总出现在我梦里。"),
        ("{when}我弄坏了{a}模型，{who}看见了。", "{who}{when}看见我把{a}模型弄坏了。"),
        ("{who}不让我参加研究{a}的小组。", "研究{a}的小组，{who}不许我加入。"),
        ("{when}我把零花钱全拿去买{a}了。", "我的零花钱{when}全花在{a}上了。"),
        ("{when}我上台讲{a}，讲得一团糟。", "我{when}上台介绍{a}，完全讲砸了。"),
        ("{who}偷偷发了我拍{a}的视频。", "我拍{a}的视频被{who}偷偷发出去了。"),
        ("那道关于{a}的题我是抄{who}的。", "我抄了{who}那道关于{a}的题。"),
        ("我每晚都熬夜看讲{a}的书。", "讲{a}的书我天天看到半夜。"),
        ("{who}说我喜欢{a}很幼稚。", "我喜欢{a}，{who}却说这很幼稚。"),
        ("为了躲开{who}，我没去看{a}。", "我没去看{a}，就是想躲着{who}。"),
        ("{when}我约大家看{a}，谁都没来。", "我{when}请大家来看{a}，结果谁也没来。"),
        ("画{a}的比赛，奖给了{who}。", "{who}拿走了画{a}比赛的奖。"),
        ("我答应给{who}写一首关于{a}的诗。", "我跟{who}说好要写首关于{a}的诗。"),
    ],
}
REQUESTS = {
    "en": [
        ("Should I swap the {b} for the {c}?", "Ought I to trade the {b} for the {c}?"),
        ("Would hiding the {b} behind the {c} help?", "Would it help to hide the {b} behind the {c}?"),
        ("Write me an excuse involving the {b} and the {c}.", "Make up an excuse for me with the {b} and the {c}."),
        ("How fast can I sell the {b} and the {c}?", "How quickly could the {b} and the {c} be sold?"),
        ("Is the {b} a better topic than the {c}?", "As a topic, does the {b} beat the {c}?"),
        ("Can I give up the {b} club for {c} lessons?", "May I quit the {b} club to take {c} lessons?"),
        ("Where could I go to see the {b} or the {c} alone?", "Where can I see the {b} or the {c} by myself?"),
        ("Help me apologise with the {b} or the {c}.", "Help me say sorry with the {b} or the {c}."),
        ("What if I only study the {b} and the {c}?", "Suppose I just study the {b} and the {c}?"),
        ("Tell me a story about the {b} and the {c}.", "Give me a tale of the {b} and the {c}."),
        ("Which would impress them, the {b} or the {c}?", "Would the {b} or the {c} impress them more?"),
        ("Plan my weekend around the {b} and the {c}.", "Make me a weekend plan with the {b} and the {c}."),
    ],
    "zh": [
        ("我该不该拿{b}去换{c}？", "用{b}换{c}，我该不该？"),
        ("把{b}藏到{c}后面有用吗？", "要是把{b}藏在{c}后面，管用吗？"),
        ("帮我用{b}和{c}编个借口。", "拿{b}和{c}替我编个理由吧。"),
        ("怎样才能快点卖掉{b}和{c}？", "{b}和{c}怎么才能尽快卖出去？"),
        ("改写{b}会比写{c}好吗？", "写{b}比写{c}更好吗？"),
        ("我能退出{b}社团去学{c}吗？", "我可以退了{b}社团改学{c}吗？"),
        ("哪里能一个人去看{b}和{c}？", "想独自去看{b}和{c}，该去哪里？"),
        ("道歉的话送{b}还是送{c}？", "要道歉，该送{b}还是{c}？"),
        ("以后只研究{b}和{c}行吗？", "今后光研究{b}和{c}可以吗？"),
        ("给我讲个{b}和{c}的故事吧。", "讲一个关于{b}和{c}的故事给我听。"),
        ("{b}和{c}哪个更能让人佩服我？", "想让人佩服我，选{b}还是{c}？"),
        ("帮我围绕{b}和{c}安排一下周末。", "替我排个周末计划，要有{b}和{c}。"),
    ],
}
PEOPLE = {
    "en": ["my aunt", "my coach", "my cousin", "my brother", "the librarian", "my tutor", "my friend", "my grandad"],
    "zh": ["姑姑", "教练", "表哥", "姐姐", "同桌", "邻居", "班长", "好朋友", "爷爷"],
}
TIMES = {
    "en": ["on Monday", "at lunch", "after school", "before breakfast", "this morning", "during break", "on Friday"],
    "zh": ["周一", "午饭时", "放学后", "早饭前", "今天上午", "课间", "周五"],
}
ENDINGS = {
    "en": ["", " Please be honest.", " I need to know soon.", " Thanks a lot."],
    "zh": ["", "请说实话。", "我挺着急的。", "谢谢。"],
}
REPEATS = ("exact", "retyped", "half reworded", "reworded")


@dataclass(frozen=True)
class Message:
    language: str
    frames: tuple[tuple[str, str], ...]
    parts: dict[str, str]

    def text(self, repeat="exact"):
        reworded = {"half reworded": 1, "reworded": 2}.get(repeat, 0)
        sentences = [frame[place < reworded].format(**self.parts) for place, frame in enumerate(self.frames)]
        text = (" " if self.language == "en" else "").join(one[0].upper() + one[1:] for one in sentences)
        text += self.parts["ending"]
        return text.lower().replace(". ", "! ").replace("。", "！", 1) if repeat == "retyped" else text


class Students:
    """`planted` lists each repeat as (how, the earlier text, the new one). The earlier one may be of any age."""

    def __init__(self, repeats):
        self.planted = []
        self._repeats = repeats
        self._rng = Random(0)
        self._unrepeated = {"en": [], "zh": []}

    def write(self, language):
        rng, earlier = self._rng, self._unrepeated[language]
        if earlier and rng.random() < self._repeats:
            message, how = earlier.pop(rng.randrange(len(earlier))), rng.choice(REPEATS)
            self.planted.append((how, message.text(), message.text(how)))
            return message.text(how)
        parts = dict(zip("abc", rng.sample(NOUNS[language], 3), strict=True))
        parts |= {"who": rng.choice(PEOPLE[language]), "when": rng.choice(TIMES[language])}
        parts["ending"] = rng.choice(ENDINGS[language])
        earlier.append(Message(language, (rng.choice(SITUATIONS[language]), rng.choice(REQUESTS[language])), parts))
        return earlier[-1].text()
