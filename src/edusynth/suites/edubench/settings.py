"""The `settings` of taxonomy/edubench/shared.yaml."""

from typing import Self

from pydantic import Field, PositiveInt, model_validator

from edusynth.core.settings import Settings
from edusynth.core.text import Language


class Ages(Settings):
    """Code draws from the `usual` range, and refuses what lies outside the `possible` one."""

    usual: tuple[PositiveInt, PositiveInt]
    possible: tuple[PositiveInt, PositiveInt]

    @model_validator(mode="after")
    def _nested(self) -> Self:
        if not self.possible[0] <= self.usual[0] <= self.usual[1] <= self.possible[1]:
            raise ValueError("The usual ages must rise, and lie within the possible ones")
        return self


class Names(Settings):
    given: tuple[str, ...] = Field(min_length=1)
    family: tuple[str, ...] = Field(min_length=1)


class People(Settings):
    """`ages` is by level. A learner of a level, or in a language, that is not listed gets no age, or no name."""

    ages: dict[str, Ages] = Field(default_factory=dict)
    names: dict[Language, Names] = Field(default_factory=dict)


class ScenarioSettings(Settings):
    people: People = Field(default_factory=People)
