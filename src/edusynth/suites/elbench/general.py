"""General capability: curated choice questions, mathematics problems and prompts with verifiable instructions."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field, JsonValue

from edusynth.core.finding import Finding, Severity
from edusynth.core.item import Body
from edusynth.core.text import fold
from edusynth.suites.answers import last_boxed, same_answer
from edusynth.suites.choice import check_choices, key_indices, labelled, letters
from edusynth.suites.elbench.files import ElbenchFiles
from edusynth.suites.elbench.general_files import GeneralFiles
from edusynth.suites.kind import Kind
from edusynth.suites.parts import Choices, Content, Record

_STATED_LETTER = re.compile(r"(?:(?i:answer is:?|answer:)|答案[是为:：]+)\s*[(（]?([A-J])(?![A-Za-z]| [a-z])")
_QUOTED_ARGUMENTS = {"keyword", "keywords", "forbidden_words", "end_phrase", "first_word", "prompt_to_repeat"}


class Instruction(Content):
    """One rule that code can verify, by its IFEval id."""

    id: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)


class GeneralContent(Content):
    question: str
    options: tuple[str, ...] | None = Field(None, max_length=26)
    answer: str | None = None
    solution: str | None = None
    instructions: tuple[Instruction, ...] | None = None
    source: str | None = Field(None, json_schema_extra={"zh": "来源"})
    topic: str | None = Field(None, json_schema_extra={"zh": "主题"})

    @property
    def form(self) -> str:
        return "choice" if self.options else "instruction" if self.instructions else "math"


class General(Kind[GeneralContent]):
    content_model = GeneralContent
    curated = True

    def evident(self, content: GeneralContent) -> Mapping[str, str]:
        return {"type": content.form}

    def choices(self, body: Body) -> Choices | None:
        content = self.content(body)
        return (
            Choices(content.question, content.options, key_indices(content.answer or "")) if content.options else None
        )

    def problem(self, body: Body) -> tuple[str, str] | None:
        content = self.content(body)
        return (content.question, content.answer) if content.form == "math" and content.answer else None

    def rekeyed(self, body: Body, key: frozenset[int]) -> Body:
        return replace(body, content={**body.content, "answer": letters(key)})

    def check(self, body: Body) -> Iterator[Finding]:
        content = self.content(body)
        if choices := self.choices(body):
            yield from check_choices(choices, curated=True)
            stated = _STATED_LETTER.findall(content.solution or "")
            yield from _verify(letters(choices.key), stated[-1] if stated else None)
        elif content.instructions:
            yield from _unasked(content.question, content.instructions)
        elif content.answer:
            yield from _verify(content.answer, last_boxed(content.solution or ""))
        else:
            yield Finding("reference_missing", "The item has no answer and no instructions. Give it one of the two.")

    def record(self, body: Body) -> Record:
        content, choices = self.content(body), self.choices(body)
        asked = self.render(content.form, body, options=labelled(content.options or ()))
        target = letters(choices.key) if choices else content.answer or self.render("target", body)
        return Record(asked, target, self.released_content(body), content.options)

    @property
    def upstream(self) -> ElbenchFiles:
        return GeneralFiles(self)


def _verify(answer: str, concluded: str | None) -> Iterator[Finding]:
    """The reference against what the item's own worked solution concludes."""
    same = same_answer(answer, concluded) if concluded else None
    if same is None:
        cause = "cannot be compared with the solution's" if concluded else "has no worked solution that concludes"
        yield Finding("reference_unverified", f"The answer was not verified: it {cause}.", Severity.NOTE)
    elif not same:
        yield Finding("reference_wrong", f"The answer is {answer}, but the solution gives {concluded}. Correct one.")


def _unasked(prompt: str, instructions: tuple[Instruction, ...]) -> Iterator[Finding]:
    """A checker must not demand words that the prompt never mentions."""
    asked = fold(prompt)
    for instruction in instructions:
        for name in sorted(_QUOTED_ARGUMENTS & instruction.arguments.keys()):
            value: Any = instruction.arguments[name]
            for word in value if isinstance(value, list) else [value]:
                if fold(str(word)) not in asked:
                    message = f"{instruction.id} checks for {str(word)[:60]!r}, which the prompt does not mention."
                    yield Finding("instruction_unasked", message, Severity.FLAG)
