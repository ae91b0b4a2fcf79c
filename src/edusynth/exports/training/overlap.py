"""Which of one side's texts stand on the other side, word for word or rephrased."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from edusynth.core.item import Body, Item
from edusynth.similarity import ContaminationCheck, Embedder, Entry, Reference, strings
from edusynth.store.training import Trained
from edusynth.suites import Collection, Kind
from edusynth.suites.answers import json_object

DISTINCTIVE_BYTES = 60
"""About ten words, or twenty Chinese characters. A name or a key is shared by chance."""

Texts = Mapping[str, Sequence[str]]
"""By item."""
Search = Callable[..., AbstractContextManager[ContaminationCheck]]


@dataclass(frozen=True)
class Overlap:
    """`source_id` is the item on the other side."""

    source_id: str
    method: str
    score: float
    sure: bool


def question_texts(kind: Kind[Any], body: Body) -> list[str]:
    """What a model is shown of an item, whole and field by field."""
    shown = {field.id for field in kind.definition.fields if not field.judge_only}
    fields = field_texts({name: value for name, value in body.content.items() if name in shown})
    return list(dict.fromkeys([kind.text(body), *distinctive(fields)]))


def answer_texts(answer: str) -> list[str]:
    """An answer or each value of its JSON, and each line of them that asks a question."""
    values = strings(json_object(answer) or answer)
    asking = (line.strip() for value in values for line in value.splitlines() if "?" in line or "？" in line)
    return distinctive([*values, *asking])


def field_texts(content: Mapping[str, Any]) -> list[str]:
    """It needs no kind, so it can read an item whose recipe is gone."""
    return [text for value in content.values() if (text := "\n".join(strings(value)))]


def distinctive(texts: Iterable[str]) -> list[str]:
    return [one for one in dict.fromkeys(texts) if len(one.encode()) >= DISTINCTIVE_BYTES or one.endswith(("?", "？"))]


def trained_on(collection: Collection, items: Sequence[Item], samples: Sequence[Trained]) -> dict[str, Overlap]:
    """Of test items, by their questions and their reference answers."""
    ours = {
        item.id: [collection.kinds[item.body.kind].text(item.body), *distinctive(field_texts(item.body.content))]
        for item in items
    }
    theirs: dict[str, list[str]] = {}
    for sample in samples:
        theirs.setdefault(sample.item, []).extend([sample.question, *answer_texts(sample.answer)])
    embedder = Embedder(collection.recipe.similarity, collection.workspace.vectors)
    return dict(sorted(overlaps(collection, embedder, ours, theirs).items()))


def overlaps(collection: Collection, embedder: Embedder, ours: Texts, theirs: Texts) -> dict[str, Overlap]:
    """The closest match, sure or doubtful, of each of ours that has one."""
    if not any(ours.values()) or not any(theirs.values()):
        return {}
    search = partial(_searching, collection, embedder)
    found = [*_sought_in_theirs(search, ours, theirs), *_holding_theirs(search, ours, theirs)]
    return dict(sorted(found, key=lambda pair: (pair[1].sure, pair[1].score, pair[1].method == "verbatim")))


def _sought_in_theirs(search: Search, ours: Texts, theirs: Texts) -> Iterator[tuple[str, Overlap]]:
    entries = [Entry(item, text) for item, texts in ours.items() for text in texts]
    with search(theirs, lexical_only=False) as check:
        for entry, verdict in zip(entries, check.check(entries), strict=True):
            for hit in verdict.matches[:1]:
                yield entry.id, Overlap(hit.source_id, hit.method, hit.score, verdict.status == "contaminated")


def _holding_theirs(search: Search, ours: Texts, theirs: Texts) -> Iterator[tuple[str, Overlap]]:
    """A short text of theirs within a long one of ours. A verdict names only a few, so this goes on until none is."""
    entries = [Entry(item, text) for item, texts in theirs.items() for text in distinctive(texts)]
    left = dict(ours)
    while entries and left:
        with search(left, lexical_only=True) as check:
            matched = [pair for pair in zip(entries, check.check(entries), strict=True) if pair[1].matches]
        for entry, verdict in matched:
            for hit in verdict.matches:
                left.pop(hit.source_id, None)
                yield hit.source_id, Overlap(entry.id, hit.method, hit.score, verdict.status == "contaminated")
        entries = [entry for entry, _ in matched]


@contextmanager
def _searching(
    collection: Collection, embedder: Embedder, texts: Texts, *, lexical_only: bool
) -> Iterator[ContaminationCheck]:
    """However many the texts are, they count as a small reference: a large one would not be searched by meaning."""
    workspace, settings = collection.workspace, collection.recipe.similarity
    with tempfile.TemporaryDirectory(dir=workspace.state) as folder:
        file = Path(folder, "texts.jsonl")
        file.write_text("".join(json.dumps({"id": item, "text": own}) + "\n" for item, own in texts.items()))
        reference = Reference(file, "", file.stat().st_size, large=False)
        yield ContaminationCheck([reference], embedder, settings, lexical_only)
