"""Reading answers, and whether two short ones say the same thing, where code can tell."""

import json
import re
import unicodedata
from fractions import Fraction
from typing import Any

from edusynth.core.text import HAN, fold

MAX_FORMULA = 300

_TRUTHS = {
    **dict.fromkeys(["true", "yes", "correct", "对", "正确", "是"], True),
    **dict.fromkeys(["false", "no", "incorrect", "错", "错误", "否"], False),
}
_FENCED = re.compile(r"```(?i:json)?(.*)```", re.DOTALL)
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
_WRAPPER = re.compile(r"\$+([^$]*)\$+|\\\((.*)\\\)|\\\[(.*)\\\]|\\boxed\{(.*)\}", re.DOTALL)
_LETTERS = re.compile(r"\(?[A-J]\)?(?:[\s,、;和]*(?:and\s+)?\(?[A-J]\)?)*")
_QUANTITY = re.compile(
    rf"(?P<currency>[$£€¥]?)(?P<number>[-+]?(?:\d{{1,3}}(?:,\d{{3}})+|\d{{1,60}})(?:\.(?P<places>\d{{1,60}}))?"
    rf"|[-+]?\d{{1,60}}/[1-9]\d{{0,60}})"
    rf"(?P<unit>\s+[^\W\d][^\s\d]*(?:\^\{{\S+\}})?|[A-Za-z]{{2,}}|\s*°[CF]?|[{HAN}]{{1,5}})?"
)
_MULTIPLIER = re.compile("hundred|thousand|[mb]illion|dozen|percent|[百千万亿](?![米克瓦焦帕卡])|半|分之|^(pi|π)$")
_WORD = re.compile(rf"[{HAN}]|(?<![\\A-Za-z])(?!sin|cos|tan|log|exp|sqrt)[A-Za-z]{{3,}}|[A-Z][a-z]")


def same_answer(a: str, b: str) -> bool | None:
    """Compares option letters, true or false, quantities and formulas. Safe in any thread, and ends in seconds.

    None where code cannot tell: prose that differs, units that differ, or a number that is the other rounded.
    """
    a, b = _bare(a), _bare(b)
    if not a or not b:
        return None
    if a == b or (a.casefold() == b.casefold() and re.search("[a-z]{3}", a + " " + b)):  # but CO is not Co
        return True
    if fold(a) in _TRUTHS and fold(b) in _TRUTHS:
        return _TRUTHS[fold(a)] == _TRUTHS[fold(b)]
    if _LETTERS.fullmatch(a) and _LETTERS.fullmatch(b):
        return set(re.findall("[A-J]", a)) == set(re.findall("[A-J]", b))
    first, second = _QUANTITY.fullmatch(a), _QUANTITY.fullmatch(b)
    if first and second:
        return _same_quantity(first, second)
    if _is_formula(a) and _is_formula(b) and not any(one and _unit(one) for one in (first, second)):
        from edusynth.suites.algebra import equivalent

        return equivalent(_latex(a), _latex(b))
    return None


def last_boxed(text: str) -> str | None:
    """What the last `\\boxed{...}` holds, which is where a worked solution puts its answer."""
    _, box, rest = text.rpartition("\\boxed{")
    depth = 1
    for mark in re.finditer(r"\\.|[{}]", rest if box else ""):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if not depth:
            return rest[: mark.start()].strip()
    return None


def json_object(reply: str) -> dict[str, Any] | None:
    """The object, if the reply is one and no more, bare or in a code fence. Nothing is repaired."""
    fenced = _FENCED.fullmatch(reply.strip())
    try:
        found = json.loads(fenced[1] if fenced else reply)
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def _bare(answer: str) -> str:
    text = _SUPERSCRIPT.sub(lambda power: f"^{{{power[0]}}}", answer)  # NFKC would turn x² into x2
    text = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/").split()).rstrip(".。")
    while wrapped := _WRAPPER.fullmatch(text):
        text = (wrapped[wrapped.lastindex or 0]).strip()
    return text


def _unit(quantity: re.Match[str]) -> str:
    return quantity["currency"] + (quantity["unit"] or "").strip()


def _same_quantity(a: re.Match[str], b: re.Match[str]) -> bool | None:
    units = {_unit(a), _unit(b)}
    if len(units - {""}) > 1 or (len(units) > 1 and _MULTIPLIER.search("".join(units))):
        return None
    x, y = (Fraction(one["number"].replace(",", "")) for one in (a, b))
    if x == y:
        return True
    for rounded, value, other in ((a, x, y), (b, y, x)):
        if rounded["places"] and round(other, len(rounded["places"])) == value:
            return None
    return False


def _is_formula(text: str) -> bool:
    commands_gone = re.sub(r"\\(begin|end)\{\w+\}|\bpi\b", "", text)
    return len(text) <= MAX_FORMULA and not _WORD.search(commands_gone) and not _LETTERS.fullmatch(text)


def _latex(text: str) -> str:
    """Mathematics as people type it, in the LaTeX that the library reads."""
    text = re.sub(r"(?:√|(?<!\\)sqrt)\s*(?:\(([^()]*)\)|(\w+))", lambda root: rf"\sqrt{{{root[1] or root[2]}}}", text)
    text = re.sub(r"(?<![\\a-z])(pi|sin|cos|tan|log|ln|exp)(?![a-z])", r"\\\1 ", text)
    for typed, command in {"π": r"\pi ", "×": r"\times ", "·": r"\cdot ", "÷": "/", "≤": r"\le ", "≥": r"\ge "}.items():
        text = text.replace(typed, command)
    return text
