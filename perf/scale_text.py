"""What the stand-in writes at scale: students' messages put together from parts, and now and then an earlier one again.

Each frame has two wordings, so that a message can be repeated in other words.
"""

from dataclasses import dataclass
from random import Random

from tests.writer import NOUNS

SITUATIONS = {
    "en": [
        ("my {who} {did} the {a} at the {where}.", "at the {where}, the {a} was {did} by my {who}."),
        ("I {did} my {who}'s {a} near the {where}.", "near the {where}, I {did} the {a} of my {who}."),
        ("the {who} and I {did} the {a} outside the {where}.", "outside the {where} I {did} the {a} with the {who}."),
    ],
    "zh": [
        ("{who}在{where}{did}了{a}。", "在{where}，{a}被{who}{did}了。"),
        ("我在{where}{did}了{who}的{a}。", "{who}的{a}被我在{where}{did}了。"),
        ("我和{who}在{where}{did}了{a}。", "在{where}，{who}跟我{did}了{a}。"),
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
WORDS = {
    "who": {
        "en": """aunt coach cousin brother librarian neighbour tutor friend grandad sister uncle nurse driver captain
        dentist mother father classmate rival partner cook guard pilot farmer singer lawyer baker waiter""",
        "zh": """姑姑 教练 表哥 姐姐 同桌 邻居 班长 朋友 爷爷 叔叔 护士 司机 队长 牙医 妈妈 爸爸 对手 搭档 厨师 保安
        飞行员 农民 歌手 律师 记者 服务员 校长 警察""",
    },
    "did": {
        "en": """painted borrowed lost repaired photographed measured sold bought mocked washed buried weighed wrapped
        copied counted described designed dropped filmed hugged found frosted ignored inspected kicked locked moved
        praised ordered polished rented rescued returned scratched studied ruined""",
        "zh": """画 借走 弄丢 修好 拍摄 测量 卖掉 购买 嘲笑 清洗 埋掉 称量 包装 复制 清点 描述 设计 摔坏 忘记 找到
        冷冻 忽视 检查 踢翻 锁住 搬走 称赞 预订 擦亮 租下 救出 归还 研究 毁掉 捐出 展示""",
    },
    "where": {
        "en": """gym canteen station airport clinic market beach laboratory playground dormitory zoo bank hotel pool
        bookshop farm theatre office kitchen church campsite cafe pharmacy studio workshop rink garden court""",
        "zh": """体育馆 食堂 车站 机场 诊所 市场 海滩 实验室 操场 宿舍 动物园 银行 旅馆 泳池 书店 农场 剧院 办公室 厨房
        教堂 营地 咖啡馆 药店 画室 车间 冰场 花园 法院""",
    },
    "so": {
        "en": """blushed cried panicked laughed shouted giggled trembled apologised fainted cheered sulked hid ran
        yawned lied argued daydreamed prayed sneezed danced sighed whistled stammered frowned""",
        "zh": """脸红 哭 慌 笑 大喊 发抖 道歉 晕倒 欢呼 生气 躲开 逃跑 犯困 撒谎 吵架 走神 祈祷 感冒 跳舞 叹气
        失眠 迟到 后悔 嫉妒""",
    },
}
REACTIONS = {"en": ("then I {so}.", "I {so} afterwards."), "zh": ("后来我{so}了。", "之后我就{so}了。")}
REPEATS = ("exact", "retyped", "partly reworded", "reworded")


@dataclass(frozen=True)
class Message:
    language: str
    frames: tuple[tuple[str, str], ...]
    parts: dict[str, str]

    def text(self, repeat="exact"):
        reworded = {"partly reworded": 1, "reworded": len(self.frames)}.get(repeat, 0)
        sentences = [frame[place < reworded].format(**self.parts) for place, frame in enumerate(self.frames)]
        text = (" " if self.language == "en" else "").join(one[0].upper() + one[1:] for one in sentences)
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
        parts |= {name: rng.choice(words[language].split()) for name, words in WORDS.items()}
        frames = rng.choice(SITUATIONS[language]), REACTIONS[language], rng.choice(REQUESTS[language])
        earlier.append(Message(language, frames, parts))
        return earlier[-1].text()
