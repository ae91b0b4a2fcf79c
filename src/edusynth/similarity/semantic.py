"""Finding the passages of small references that an item rephrases or translates."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from edusynth.similarity import wording
from edusynth.similarity.differences import Reading, difference, read
from edusynth.similarity.embedder import Embedder
from edusynth.similarity.entries import NEAREST, Entry, Hit

SEARCHED = 48
LONGEST_PASSAGE = 6000
"""In characters. A longer document is searched by its paragraphs."""
CROWD = slice(2, 11)
"""The ranks whose cosines say how near an item comes to passages that are merely on its topic."""
SPARSEST, DENSEST = 0.5, 0.75


@dataclass(frozen=True)
class Passage:
    reference: str
    source_id: str
    text: str


@dataclass(frozen=True)
class Resemblance:
    """`distinct` marks a near copy that differs in what it asks. It is never blocked unseen, whatever its score."""

    hit: Hit
    distinct: bool


@dataclass(frozen=True)
class _Candidate:
    entry: Entry
    passage: Passage
    cosine: float
    crowd: float

    @property
    def readings(self) -> tuple[Reading, Reading]:
        return read(wording.without_answer(self.entry.text)), read(wording.without_answer(self.passage.text))


class SemanticSearch:
    def __init__(self, passages: Iterable[Passage], embedder: Embedder) -> None:
        import faiss

        self._embedder = embedder
        self._passages = [passage for passage in passages if len(passage.text) <= LONGEST_PASSAGE]
        vectors = embedder.embed([wording.without_answer(passage.text) for passage in self._passages])
        self._index: Any = faiss.IndexFlatIP(vectors.shape[1])
        if self._passages:
            self._index.add(vectors)

    def search(self, entries: Sequence[Entry], least: float) -> list[list[Resemblance]]:
        """Each entry's nearest passages, best first; none if no score can reach `least`."""
        if not entries or not self._passages:
            return [[] for _ in entries]
        vectors = self._embedder.embed([wording.without_answer(entry.text) for entry in entries])
        cosines, rows = self._index.search(vectors, min(SEARCHED, len(self._passages)))
        nearest = [self._nearest(*each) for each in zip(entries, cosines.tolist(), rows.tolist(), strict=True)]
        # Most items are far from everything, and their questions need not be embedded to see it.
        nearest = [some if any(_score(c, min(1, c.cosine + 0.25)) >= least for c in some) else [] for some in nearest]
        self._embedder.embed([reading.question.text for some in nearest for c in some for reading in c.readings])
        return [sorted(map(self._judge, some), key=lambda found: -found.hit.score) for some in nearest]

    def _nearest(self, entry: Entry, cosines: list[float], rows: list[int]) -> list[_Candidate]:
        best_of_source: dict[tuple[str, str], tuple[Passage, float]] = {}
        for cosine, row in zip(cosines, rows, strict=True):
            passage = self._passages[row]
            best_of_source.setdefault((passage.reference, passage.source_id), (passage, cosine))
        ranked = list(best_of_source.values())
        crowd = float(np.clip(np.mean([cosine for _, cosine in ranked[CROWD]] or [0]), SPARSEST, DENSEST))
        return [_Candidate(entry, passage, cosine, crowd) for passage, cosine in ranked[:NEAREST]]

    def _judge(self, candidate: _Candidate) -> Resemblance:
        ours, theirs = candidate.readings
        asked, other_asked = self._embedder.embed([ours.question.text, theirs.question.text])
        score = round(_score(candidate, float(asked @ other_asked)), 4)
        differs = difference(ours.text, theirs.text, candidate.entry.numbers_matter)
        distinct = differs == "question" or (bool(differs) and wording.overlap(ours.content, theirs.content) >= 0.9)
        passage = candidate.passage
        return Resemblance(Hit(passage.source_id, "semantic", score, passage.text, passage.reference), distinct)


def _score(candidate: _Candidate, question_cosine: float) -> float:
    """From 0 to 1. The weights are those of a logistic regression, rounded; docs/similarity.md names its data."""
    ours, theirs = candidate.readings
    translated = wording.is_unspaced(ours.text) != wording.is_unspaced(theirs.text)
    # From 0 for a problem of a few lines to 1 for a passage, which many different questions may follow.
    letters = len(ours.text) * (3 if wording.is_unspaced(ours.text) else 1)
    passage = min(1, max(0, math.log2(max(letters, 1) / 350)))
    shared = len(ours.quantities.keys() & theirs.quantities.keys())
    unshared = len(ours.quantities.keys() ^ theirs.quantities.keys()) if candidate.entry.numbers_matter else 0
    other_words = 0 if translated else 1 - wording.overlap(ours.question.content, theirs.question.content)
    evidence = (
        10 * candidate.cosine
        + 12 * (candidate.cosine - candidate.crowd)
        + 12.5 * question_cosine
        + 0.8 * min(shared, 3) * (1 - passage)
        - 6 * unshared / (shared + unshared + 1)
        - 5 * other_words * passage
        + 2 * translated
        - 19.8
    )
    return 1 / (1 + math.exp(-evidence))
