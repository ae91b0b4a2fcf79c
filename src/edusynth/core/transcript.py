"""What a model said to an item, with all that a judge or an expert needs to score it."""

from collections.abc import Mapping
from statistics import fmean
from typing import Literal

from edusynth.core.text import Language
from edusynth.core.values import Frozen


class Message(Frozen):
    role: Literal["system", "user", "assistant"]
    content: str


def as_chat(sent: str | tuple[Message, ...]) -> tuple[Message, ...]:
    """A plain text is one message of the user's."""
    return (Message(role="user", content=sent),) if isinstance(sent, str) else sent


class Scale(Frozen):
    """One line of a rubric, in the item's language. A line of an item's own refines the kind's line `dimension`."""

    id: str
    name: str
    description: str
    low: float
    high: float
    dimension: str = ""

    @property
    def steps(self) -> list[int]:
        """The whole numbers of the scale, if they are few enough to choose from."""
        whole = self.low.is_integer() and self.high.is_integer() and self.high - self.low <= 10
        return list(range(int(self.low), int(self.high) + 1)) if whole else []


class Transcript(Frozen):
    """It never names the model. `references` are the item's texts that only a judge may see, by their labels."""

    item: str
    kind: str
    title: str
    language: Language
    target: str
    profile: Mapping[str, str]
    references: Mapping[str, str]
    rubric: tuple[Scale, ...]
    lower_is_better: bool = False
    turns: tuple[Message, ...] = ()

    def share(self, scores: Mapping[str, float]) -> float:
        """The mean over the rubric, with each scale's lowest score as 0 and its highest as 1."""
        return fmean((scores[line.id] - line.low) / (line.high - line.low) for line in self.rubric)
