"""Whether items already stand in other benchmarks or in training corpora."""

from collections.abc import Sequence

from edusynth.core.recipe.similarity import SimilaritySettings
from edusynth.similarity.embedder import Embedder
from edusynth.similarity.entries import Entry, Hit, Verdict
from edusynth.similarity.references import Reference


class ContaminationCheck:
    def __init__(
        self,
        references: Sequence[Reference],
        embedder: Embedder,
        settings: SimilaritySettings,
        lexical_only: bool = False,
    ) -> None:
        self._references = references

    def methods(self, reference: Reference) -> tuple[str, ...]:
        return ("lexical",)

    def check(self, entries: Sequence[Entry]) -> list[Verdict]:
        verdicts = []
        for entry in entries:
            hits = tuple(
                Hit(str(number), "lexical", 1.0, line[:2000], str(reference.path))
                for reference in self._references
                for number, line in enumerate(reference.path.read_text().splitlines(), 1)
                if entry.text in line
            )
            verdicts.append(Verdict("contaminated" if hits else "clean", hits))
        return verdicts
