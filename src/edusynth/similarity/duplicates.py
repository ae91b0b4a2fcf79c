"""Near-duplicates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from edusynth.core.recipe.similarity import SimilaritySettings
from edusynth.similarity.embedder import Embedder
from edusynth.similarity.entries import Entry, Match


@dataclass(frozen=True)
class Pair:
    """Two entries that are alike; `first` comes earlier in the set."""

    first: str
    second: str
    method: str
    score: float


class DuplicateIndex:
    def __init__(self, embedder: Embedder, settings: SimilaritySettings) -> None:
        self._embedder, self._settings = embedder, settings
        self._entries: dict[str, Entry] = {}

    def add(self, entries: Sequence[Entry]) -> None:
        self._entries.update({entry.id: entry for entry in entries})

    def remove(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            self._entries.pop(id_, None)

    def matches(self, entries: Sequence[Entry]) -> list[Match | None]:
        return [max(self._all(entry), key=lambda match: match.score, default=None) for entry in entries]

    def sift(self, entries: Sequence[Entry]) -> list[Match | None]:
        found = []
        for entry in entries:
            found += self.matches([entry])
            if found[-1] is None:
                self.add([entry])
        return found

    def _all(self, entry: Entry) -> list[Match]:
        known = [e for e in self._entries.values() if not entry.lineage or e.lineage != entry.lineage]
        vectors = self._embedder.embed([entry.text, *(e.text for e in known)])
        return [
            Match(e.id, "exact" if e.text == entry.text else "semantic", float(score), e.text)
            for e, score in zip(known, vectors[1:] @ vectors[0], strict=True)
            if score >= self._settings.duplicate_threshold
        ]


def pairs(entries: Sequence[Entry], embedder: Embedder, settings: SimilaritySettings) -> list[Pair]:
    """Every near-duplicate pair within a set."""
    index, found = DuplicateIndex(embedder, settings), []
    for entry in entries:
        found += [Pair(match.source_id, entry.id, match.method, match.score) for match in index._all(entry)]
        index.add([entry])
    return found
