"""How unlike one another a cell's items are."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from random import Random

from edusynth.core.item import Cell, Item
from edusynth.core.text import tokens
from edusynth.suites import Collection

SAMPLE = 20


def varieties(collection: Collection, items: Iterable[Item]) -> dict[Cell, float | None]:
    texts: dict[Cell, list[str]] = {}
    for item in items:
        if kind := collection.kinds.get(item.body.kind):
            texts.setdefault(item.cell, []).append(kind.own_text(item.body))
    return {cell: variety(of_cell) for cell, of_cell in texts.items()}


def variety(texts: Sequence[str]) -> float | None:
    """One minus the mean overlap (Jaccard) of word pairs between two texts; in Chinese, of character pairs.

    Unlike a count of distinct n-grams, it does not fall as a cell grows. None for fewer than two texts.
    """
    sample = [set(pairwise(tokens(text))) for text in Random(0).sample(texts, min(SAMPLE, len(texts)))]
    overlaps = [len(a & b) / (len(a | b) or 1) for a, b in combinations(sample, 2)]
    return round(1 - sum(overlaps) / len(overlaps), 3) if overlaps else None
