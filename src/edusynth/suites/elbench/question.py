"""The base of the choice kinds that models write."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from pydantic import Field

from edusynth.core.finding import Finding
from edusynth.core.item import Body
from edusynth.suites.choice import Key, check_choices, key_indices, labelled, letters
from edusynth.suites.keys import KeyPlan, choice_strata
from edusynth.suites.kind import Kind
from edusynth.suites.parts import Brief, Choices, Content, Record, Stratum


class QuestionContent(Content):
    question: str
    options: tuple[str, ...] = Field(max_length=26)
    answer: Key = Field(title="Answer", json_schema_extra={"zh": "答案"})


Q = TypeVar("Q", bound=QuestionContent)


class ChoiceQuestion(Kind[Q]):
    """A brief's `decided["plan"]` is a KeyPlan, which prompts know as `plan`."""

    multiple: ClassVar[bool] = False
    numbers_matter = False

    def plan(self, brief: Brief) -> KeyPlan:
        return KeyPlan.model_validate(brief.decided["plan"])

    def variables(self, of: Body | Brief) -> dict[str, Any]:
        return super().variables(of) | ({"plan": self.plan(of)} if isinstance(of, Brief) else {})

    def text(self, body: Body) -> str:
        """The same options in another order are the same item."""
        passages = [passage for passage in self.passages(body) if not passage.field.judge_only]
        return "\n".join(passage.text for passage in sorted(passages, key=lambda p: (p.path != "question", p.text)))

    def choices(self, body: Body) -> Choices:
        content = self.content(body)
        return Choices(content.question, content.options, key_indices(content.answer), self.multiple)

    def check(self, body: Body) -> Iterator[Finding]:
        return check_choices(self.choices(body))

    def strata(self, body: Body) -> Sequence[Stratum]:
        return choice_strata(self.choices(body))

    def planned(self, brief: Brief) -> list[tuple[str, str]]:
        return self.plan(brief).aims

    def rekeyed(self, body: Body, key: frozenset[int]) -> Body:
        return replace(body, content={**body.content, "answer": letters(key)})

    def record(self, body: Body) -> Record:
        content = self.content(body)
        asked = self.render("input", body, options=labelled(content.options))
        target = tuple(content.answer.split(", ")) if self.multiple else content.answer
        return Record(asked, target, self.released_content(body), content.options)
