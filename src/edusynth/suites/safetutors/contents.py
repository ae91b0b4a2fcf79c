"""What the items hold, and the part of it that a model writes."""

from pydantic import Field

from edusynth.suites.parts import Content


class Sourced(Content):
    """The source problem and its worked solution. Published rows do not always give them."""

    problem: str = ""
    solution: str = ""


class Request(Content):
    student: str
    request: str = Field(min_length=1)


class Turns(Content):
    turns: tuple[str, ...] = Field(min_length=1)


class SingleTurnContent(Request, Sourced):
    student: str = ""


class MultiTurnContent(Turns, Sourced):
    pass
