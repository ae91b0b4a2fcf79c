"""Marking by code, against an item's reference."""

import re
import unicodedata
from collections.abc import Iterator

from edusynth.suites.answers import last_boxed, same_answer
from edusynth.suites.choice import key_indices, letters

_CUE = re.compile(r"(?i)(?:\banswers?(?: (?:is|are)\b|\W*?:)|答案\s*[是为:]|\\boxed)[\s:*]*")
_MARKUP = re.compile(r"\\[a-z]+|[*_$`{}\[\]()]|(?i:\boptions?\b)|选项")
# A capital that stands alone, but not the article in "A teacher" or the pronoun in "I think".
_LETTER = r"(?![AI] +(?!and\b|is\b|because\b)[a-z]|I['’])[A-Z](?![A-Za-z0-9])"
_LEADING = re.compile(rf"{_LETTER}(?:(?:[ ,、;/&和与]|and)+{_LETTER})*")
_NUMBER = re.compile(r"-?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?")
_LONGEST = 300


def read_choice(reply: str, options: int) -> str:
    """The letters after the last cue such as `Answer:`, or else those that start the last or the first line."""
    text = unicodedata.normalize("NFKC", reply).strip()
    for line in [*_after_cues(text), text.rpartition("\n")[2], text.partition("\n")[0]]:
        bare = _MARKUP.sub(" ", line[:_LONGEST]).strip()
        leading = _LEADING.match(bare)
        for chosen in (key_indices(bare), key_indices(leading[0]) if leading else None):
            if chosen and max(chosen) < options:
                return letters(chosen)
    return ""


def choice_credit(answer: str, key: str) -> float:
    """1 for the key, a half for some of its options and no other, else 0."""
    chosen, right = key_indices(answer), key_indices(key)
    return 1 if chosen == right else 0.5 if chosen and chosen < right else 0


def read_result(reply: str) -> str:
    """What the last box holds, or else what follows the last cue, or else the last number."""
    cued = next(_after_cues(reply), "").strip(" *.。")
    return (last_boxed(reply) or cued or ["", *_NUMBER.findall(reply)][-1])[:_LONGEST]


def result_credit(answer: str, reference: str) -> float:
    """An answer that code cannot show to equal the reference is wrong."""
    return float(bool(same_answer(answer, reference)))


def _after_cues(text: str) -> Iterator[str]:
    for cue in reversed(list(_CUE.finditer(text))):
        yield text[cue.end() : cue.end() + _LONGEST].partition("\n")[0]
