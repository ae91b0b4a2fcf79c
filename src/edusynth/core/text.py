"""Languages, and labels as people type them."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, model_validator

from edusynth.core.settings import Settings

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
LANGUAGE_LABELS = {
    **dict.fromkeys(["en", "eng", "enus", "engb", "english", "英文", "英语"], "en"),
    **dict.fromkeys(["zh", "cn", "zhcn", "zhhans", "chinese", "中文", "汉语", "简体中文"], "zh"),
}

_CYRILLIC_LOOKALIKES = str.maketrans("аеорсухіјѕ", "aeopcyxijs")
_TOKEN = re.compile(rf"[{HAN}]|\d+|[^\W\d_{HAN}]+")


def tokens(text: str) -> list[str]:
    """Lower-case words, numbers and single Chinese characters."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().translate(_CYRILLIC_LOOKALIKES))


def fold(label: str) -> str:
    """What is left of a label when case, width, spacing and punctuation are ignored."""
    return _fold(label) if len(label) <= 80 else _fold.__wrapped__(label)


@lru_cache(maxsize=20_000)  # the same few labels come back in every row of a file
def _fold(label: str) -> str:
    return "".join(tokens(label.replace("&", "and")))


def _language_code(label: object) -> object:
    return LANGUAGE_LABELS.get(fold(label), label) if isinstance(label, str) else label


Language = Annotated[Literal["en", "zh"], BeforeValidator(_language_code)]
LANGUAGES: tuple[Language, ...] = ("en", "zh")


def chinese_share(text: str) -> float | None:
    """Chinese characters as a share of characters and words. None when there is only mathematics."""
    prose = re.sub(r"\$[^$]*\$|\\[a-zA-Z]+|```.*?```", " ", text, flags=re.DOTALL)
    chinese = len(re.findall(f"[{HAN}]", prose))
    words = len(re.findall(rf"[^\W\d_{HAN}]{{2,}}", prose))
    return chinese / (chinese + words) if chinese + words else None


def language_of(text: str) -> Language:
    return "zh" if (chinese_share(text) or 0) >= 0.4 else "en"


class Localized(Settings):
    """One text in either or both languages. A plain string stands for both."""

    en: str = ""
    zh: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_plain(cls, value: Any) -> Any:
        return {"en": value, "zh": value} if isinstance(value, str | int | float) else value

    def __getitem__(self, language: Language) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)
