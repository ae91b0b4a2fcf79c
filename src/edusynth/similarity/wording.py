"""The tokens, sentences and formulas of a text, in English and Chinese alike."""

import re
import unicodedata

from edusynth.similarity.lexicon import FUNCTION_CHARACTERS, FUNCTION_WORDS, STOCK_CHINESE

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
"""Scripts that put no spaces between words. Each character is a token."""

_OPERATORS = "+*/^=<>≤≥≠±√∪∩∈∉⊂⊆∧∨¬"
_TOKEN = re.compile(
    rf"\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[{UNSPACED}]|[^\W\d_{UNSPACED}]+"
    rf"|[{re.escape(_OPERATORS)}%]"
    # A dash is a minus between operands or before a number, and an exclamation mark is a factorial in a formula.
    r"|(?:(?<=[\d)])|(?<=[\d)] )|(?<=\b[a-z])|(?<=\b[a-z] ))-(?= ?(?:[\d(]|[a-z](?![a-z])))|(?<![a-z-])-(?=\d)"
    r"|(?<=[\d)])!(?= ?[-+*/=?])"
)
_OPERAND = r"(?:\d+(?:\.\d+)?[a-z]?|(?<![a-z])[a-z])(?![a-z\d])"
_FORMULA = re.compile(rf"[(-]*{_OPERAND}\)*(?: ?[-{re.escape(_OPERATORS)}]+ ?[(-]*{_OPERAND}\)*)+")
_SENTENCE_END = re.compile(r"(?<=[.!?:;])[\"')]*\s+|(?<=[。！？：；])[”’）]*|\n")
_OPTION_LABEL = re.compile(r"(?<!\S)[(（]?[A-H][.)）．。、:：]\s*")
_ANSWER = re.compile(r"\n\s*(?:answer|response|reply|solution|答案|回答|解答)\s*[:：].*", re.I | re.DOTALL)
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")
_SAME_SIGN = {"×": "*", "·": "*", "÷": "/", "\u2044": "/", "−": "-", "–": "-", "’": "'", "<=": "≤", ">=": "≥"}
_SAME_SIGN |= {"!=": "≠", "\\times": "*", "\\cdot": "*", "\\div": "/", "**": ""}
_OTHER_SIGN = re.compile(r"[×÷\u2044−–’]|(?<=[\da-z)])·|[<>!]=|\\times|\\cdot|\\div|(?<![\dx)])\*\*|\*\*(?![\d(])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|ly|e)$")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LONGEST_SENTENCE, _CLAUSE = 80, 20


def fold(text: str) -> str:
    """Without differences of case, width, spacing or the choice of sign."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub(r"^\g<0>", _INVISIBLE.sub("", text)))
    return _OTHER_SIGN.sub(lambda sign: _SAME_SIGN[sign[0]], " ".join(text.casefold().split()))


def tokens(text: str) -> list[str]:
    """Words, numbers and operators; no punctuation."""
    return _TOKEN.findall(fold(text))


def formulas(text: str) -> list[str]:
    """Each run of operands and operators, with no spaces and without brackets that belong to the prose."""
    found = (formula.replace(" ", "") for formula in _FORMULA.findall(fold(text)))
    return [re.sub(r"^\(([^()]*)\)?$|^([^()]*)\)$", r"\1\2", formula) for formula in found]


def sentences(text: str) -> list[str]:
    """Sentences, lines and a question's options. One that never ends is cut into clauses."""
    found = []
    for sentence in _SENTENCE_END.split(_OPTION_LABEL.sub("\n", text)):
        words = sentence.split()
        if len(words) > _LONGEST_SENTENCE:
            found += [" ".join(words[start : start + _CLAUSE]) for start in range(0, len(words), _CLAUSE)]
        elif any(character.isalnum() for character in sentence):
            found.append(sentence.strip())
    return found


def content(text: str) -> frozenset[str]:
    """The stems and characters that say what a text is about."""
    words = tokens(STOCK_CHINESE.sub(" ", text))
    return frozenset(
        _ENDING.sub("", word)[:7] for word in words if word not in FUNCTION_WORDS and word not in FUNCTION_CHARACTERS
    )


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    """Dice's coefficient: 1 for equal sets, 0 for sets with nothing in common."""
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1.0


def is_unspaced(text: str) -> bool:
    """Whether a text is mostly in a script such as Chinese, where a character says as much as three letters."""
    return len(_UNSPACED.findall(text)) * 4 > len(text)


def is_score_or_range(formula: str) -> bool:
    return re.fullmatch(r"\d+(?:/\d+|-\d+){1,2}", formula) is not None


def normalised(text: str) -> str:
    """Equal for texts that differ only in case, spacing and punctuation. Brackets in a formula are not punctuation."""
    words = tokens(text)
    bracketed = [formula for formula in formulas(text) if "(" in formula] if "(" in text or "（" in text else []
    return " ".join(words + bracketed) or text.strip()


def stem(text: str) -> str:
    """A choice question without its options."""
    labels = list(_OPTION_LABEL.finditer(text))
    firsts = [label for label in labels[:-1] if "A" in label[0]]
    return text[: firsts[-1].start()].strip() if firsts else text


def without_answer(text: str) -> str:
    return _ANSWER.sub("", text.strip())


def is_sign(token: str) -> bool:
    return len(token) == 1 and not token.isalnum()
