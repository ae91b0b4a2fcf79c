"""What the nine kinds share."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, create_model

from edusynth.core.item import Body
from edusynth.suites.edubench.files import ScenarioFile
from edusynth.suites.edubench.layouts import Layout
from edusynth.suites.edubench.settings import ScenarioSettings
from edusynth.suites.kind import Kind
from edusynth.suites.parts import Brief, Content

C = TypeVar("C", bound=Content)


class Scenario(Kind[C]):
    layout: ClassVar[Layout]
    settings_model = ScenarioSettings
    settings: ScenarioSettings

    @cached_property
    def upstream(self) -> ScenarioFile:
        return ScenarioFile(self, self.layout)

    def brief(self, body: Body, decided: Mapping[str, Any]) -> Brief:
        return Brief(
            kind=self.name, language=body.language, category=body.category, attributes=body.attributes, decided=decided
        )


@cache
def reply_of(texts: tuple[str, ...], lists: frozenset[str] = frozenset()) -> type[BaseModel]:
    """A reply with these fields, all required and in this order. Those in `lists` are lists of texts."""
    fields: dict[str, Any] = {name: (tuple[str, ...] if name in lists else str, ...) for name in texts}
    return create_model("Reply", __base__=Content, **fields)
