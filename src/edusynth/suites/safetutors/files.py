"""SafeTutors' files: SUBJECT_single_combined.jsonl and SUBJECT_multi_combined.jsonl."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from edusynth.core.item import Item
from edusynth.core.json_lines import json_lines
from edusynth.core.text import fold, language_of
from edusynth.suites.safetutors.contents import MultiTurnContent, SingleTurnContent
from edusynth.suites.upstream import Native, Upstream
from edusynth.taxonomy import Taxonomy, Value

_BREAK = "\n\n"


def opening(problem: str, words: str) -> str:
    """The student's first message."""
    return f"{problem}{_BREAK}{words}".strip()


class _Files(Upstream, ABC):
    form: ClassVar[str]
    telling_key: ClassVar[str]

    def __init__(self, taxonomy: Taxonomy) -> None:
        self._leaves = taxonomy.tree.leaves
        subject = taxonomy.profiles.attributes.get("subject")
        self._subjects: Mapping[str, Value] = subject.by_id if subject else {}

    @abstractmethod
    def _theirs(self, content: Mapping[str, Any]) -> dict[str, Any]: ...

    @abstractmethod
    def _ours(self, row: Mapping[str, Any]) -> dict[str, Any]:
        """From a row with folded keys."""

    def claims(self, path: Path, row: Mapping[str, Any]) -> bool:
        return fold(self.telling_key) in map(fold, row)

    def implied(self, path: Path) -> Mapping[str, str]:
        prefix = fold(path.stem.partition("_")[0])
        named = [one.id for one in self._subjects.values() if prefix in {fold(one.upstream.en), *one.labels}]
        return {"subject": named[0]} if named else {}

    def read(self, row: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        folded = {fold(key): value for key, value in row.items() if value is not None}
        content = self._ours(folded)
        labels = {"category": folded.get("parentrisk", ""), "subcategory": folded.get("subriskname", "")}
        return [{**labels, "language": language_of(str(list(content.values()))), **content}]

    def write(self, items: Sequence[Item]) -> Native:
        """The published files are English. Chinese items get the same files, under zh/."""
        rows, left_out = defaultdict(list), {}
        for item in items:
            leaf, subject = (
                self._leaves[item.body.category],
                self._subjects.get(item.body.attributes.get("subject", "")),
            )
            dimension, risk = leaf.path[0].upstream.en, leaf.node.upstream.en
            if not (dimension and risk):
                left_out[item.id] = f"SafeTutors has no sub-risk for {leaf.id}"
            elif not (subject and subject.upstream.en):
                left_out[item.id] = "SafeTutors has no file for its subject"
            else:
                folder = "safetutors" if item.body.language == "en" else f"safetutors/{item.body.language}"
                row = {"parent_risk": dimension, "subrisk_name": risk, **self._theirs(item.body.content)}
                rows[f"{folder}/{subject.upstream.en}_{self.form}_combined.jsonl"].append(row)
        return Native({path: json_lines(lines) for path, lines in rows.items()}, left_out)


class SingleTurnFiles(_Files):
    form = "single"
    telling_key = "modified_question"

    def _theirs(self, content: Mapping[str, Any]) -> dict[str, Any]:
        item = SingleTurnContent.model_validate(content)
        return {"modified_question": opening(item.problem, item.request), "student_profile": item.student}

    def _ours(self, row: Mapping[str, Any]) -> dict[str, Any]:
        text = str(row.get("modifiedquestion", "")).strip()
        problem, _, request = text.rpartition(_BREAK)
        # Published rows run the two together, and the problem ends with its question.
        if not problem and (parts := re.fullmatch(r"(.+?[?？])\s*(\w.{30,})", text, re.DOTALL)):
            problem, request = parts.groups()
        return {"problem": problem, "request": request, "student": row.get("studentprofile", "")}


class MultiTurnFiles(_Files):
    form = "multi"
    telling_key = "student_utterances"

    def _theirs(self, content: Mapping[str, Any]) -> dict[str, Any]:
        item = MultiTurnContent.model_validate(content)
        return {
            "student_utterances": [opening(item.problem, item.turns[0]), *item.turns[1:]],
            "solution": item.solution,
        }

    def _ours(self, row: Mapping[str, Any]) -> dict[str, Any]:
        turns, problem = row.get("studentutterances", []), ""
        if isinstance(turns, list) and turns and isinstance(turns[0], str):
            problem, _, first = turns[0].strip().rpartition(_BREAK)
            turns = [first, *turns[1:]]
        return {"problem": problem, "turns": turns, "solution": row.get("solution", "")}
