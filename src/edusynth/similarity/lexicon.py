"""Closed classes of English and Chinese words: those that say nothing of a topic, and those that flip an answer."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = _words("""
    a about above after all also am an and any are as at be been before being below between both but by can could d
    did do does each for from had has have he her here him his how i if in into is it its just ll m many may me might
    more most much must my no nor not of on one or other our out over re s shall she should so some such t than that
    the their them then there these they this those to up us ve was we were what when where which while who whom
    whose why will with would you your
    according answer answers based best choose correct describe describes excerpt explain false following given help
    incorrect information likely option options passage please question questions refers select show statement
    statements step steps tell text thank thanks true work
""")
FUNCTION_CHARACTERS = frozenset(
    "的地得了着过是在和与及或被把对为于之其这那哪个些一有都也就而吗呢吧啊请我你他她它们中不"
)
STOCK_CHINESE = re.compile(
    "以下|下列|下面|上述|以上|哪[一]?[项个种]|选项|说法|表述|叙述|正确|错误|为什么|什么|多少|怎么|如何|根据|问题|回答|答案|"
    "选择|信息|材料|陈述|关于|谢谢"
)

NEGATION = re.compile(
    r"\b(?:not(?! only)|no|never|none|neither|nobody|nothing|cannot|without|except|unable|non)\b|n't\b"
    r"|\b(?:do|does|did|is|are|was|were|ca|wo|should|could|would|has|have)nt\b"
    r"|不(?![同仅但过断管论少久错])|没|(?<!除)非(?![常洲])|无(?![论数限])|未(?![来知])|勿|除了"
)
# "是不是" and "有没有" ask; they do not deny.
EITHER_WAY = re.compile(r"(\w)[不没]\1|\bor not\b")
NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis")

# Within a group, one side in place of another asks a different thing.
CONTRASTS = tuple(
    tuple(re.compile(rf"(?<![a-z])(?:{side})(?![a-z])" if side.isascii() else side) for side in group)
    for group in (
        (
            r"plus|sum|add(?:ed|ing|s)?",
            r"minus|difference|subtract\w*",
            r"times|product|multipl(?:y|ied|ying)",
            r"quotient|divided?",
        ),
        ("加|之和|的和", "减|之差|的差", "乘|之积|的积", "除以|之商|的商"),
        (r"more|greater|larger|bigger|higher", r"less|fewer|smaller|lower"),
        (r"most|greatest|largest|biggest|highest|maximum", r"least|fewest|smallest|lowest|minimum"),
        (r"increas\w+", r"decreas\w+"),
        (r"true|correct", r"false|wrong"),
        ("before", "after"),
        ("even", "odd"),
        ("positive", "negative"),
        ("sin|sine", "cos|cosine", "tan|tangent"),
        ("area", "perimeter|circumference", "volume"),
        ("mean|average", "median", "mode"),
        ("大于|高于|多于|多(?=了?\\s*\\d)", "小于|低于|少于|(?<!多)少(?=了?\\s*\\d)"),
        ("最大|最多|最高|至多", "最小|最少|最低|至少"),
        ("增加|增大|上升|提高", "减少|减小|下降|降低"),
        ("正确", "错误"),
        ("之前|以前", "之后|以后"),
        ("偶数", "奇数"),
        ("正数", "负数"),
        ("面积", "周长", "体积"),
        ("平均数", "中位数", "众数"),
    )
)
