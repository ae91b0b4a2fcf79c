"""Kinds whose items each have test cases and a rubric of their own. The pilot knows them only through this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from edusynth.core.item import Body
from edusynth.suites.kind import C, Kind
from edusynth.suites.parts import Content, Record

Line = Annotated[str, AfterValidator(lambda text: " ".join(text.split()))]


class Indicator(Content):
    """One thing to score, under a line of the definition's `rubric`. `levels` describe the scores 1, 2, and so on."""

    dimension: str = Field(min_length=1)
    name: Line = Field(min_length=1)
    levels: tuple[Line, ...] = Field(min_length=2)

    @property
    def scale(self) -> str:
        return "\n".join(f"{score}: {level}" for score, level in enumerate(self.levels, 1))

    def __str__(self) -> str:
        return f"{self.name}\n{self.scale}"


@dataclass(frozen=True)
class Design:
    """What the pilot may change: the request of each test case, and the indicators."""

    requests: tuple[str, ...]
    indicators: tuple[Indicator, ...]


class Piloted(Kind[C], ABC):
    @property
    @abstractmethod
    def cases(self) -> int:
        """How many test cases a new item has."""

    @abstractmethod
    def design(self, body: Body) -> Design: ...

    @abstractmethod
    def redesigned(self, body: Body, design: Design) -> Body: ...

    @abstractmethod
    def records(self, body: Body) -> Sequence[Record]:
        """One for each request, whose `rubric` has a line for each indicator, both in the design's order."""
