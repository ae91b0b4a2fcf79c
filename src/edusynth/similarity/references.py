"""The files that items are checked against."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from edusynth.core.recipe.similarity import SimilaritySettings


@dataclass(frozen=True)
class Reference:
    path: Path
    sha256: str
    size: int
    large: bool


def find_references(paths: Iterable[Path], settings: SimilaritySettings) -> list[Reference]:
    found = []
    for path in paths:
        for file in sorted(p for p in path.rglob("*") if p.is_file()) if path.is_dir() else [path]:
            with file.open("rb") as stream:
                checksum = hashlib.file_digest(stream, "sha256").hexdigest()
            size = file.stat().st_size
            found.append(Reference(file, checksum, size, size > settings.large_reference_mb * 1e6))
    return found
