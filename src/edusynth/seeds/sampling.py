"""Choosing some of a file's items so that no category, language or attribute value crowds out the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from edusynth.core.item import Body
from edusynth.core.values import digest
from edusynth.suites import Kind

Stratum = tuple[str, ...]


@dataclass
class _Branch:
    below: dict[str, "_Branch"] = field(default_factory=lambda: defaultdict(_Branch))
    members: list[int] = field(default_factory=list)


def even_order(kind: Kind[Any], candidates: Sequence[Body], held: Iterable[Body], seed: int) -> Iterator[int]:
    """Indices of the candidates, so that with those `held` every beginning is as even as the candidates allow.

    Each pick takes the least used category, within it the least used language, and so on through the attributes.
    The order of the file plays no part.
    """
    root = _Branch()
    for index in sorted(range(len(candidates)), key=lambda index: digest(seed, candidates[index].content)):
        branch = root
        for value in _stratum(kind, candidates[index]):
            branch = branch.below[value]
        branch.members.append(index)
    within: Counter[Stratum] = Counter()
    overall: Counter[str] = Counter()

    def count(stratum: Stratum) -> None:
        within.update(stratum[: depth + 1] for depth in range(len(stratum)))
        overall.update(stratum)

    for body in held:
        count(_stratum(kind, body))
    while root.below:
        path: Stratum = ()
        branches = [root]
        while below := branches[-1].below:
            path += (min((within[*path, value], overall[value], rank, value) for rank, value in enumerate(below))[-1],)
            branches.append(below[path[-1]])
        yield branches[-1].members.pop()
        count(path)
        for value in reversed(path):
            emptied = branches.pop()
            if not emptied.members and not emptied.below:
                del branches[-1].below[value]


def _stratum(kind: Kind[Any], body: Body) -> Stratum:
    attributes = dict.fromkeys([*kind.taxonomy.axes, *kind.taxonomy.profiles.attributes])
    return (
        body.category,
        f"language={body.language}",
        *(f"{name}={body.attributes.get(name, '')}" for name in attributes),
    )
