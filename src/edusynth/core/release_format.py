"""The version of the format of what is under exports/."""

import re
from pathlib import Path

from edusynth.core.errors import EdusynthError

FORMAT = 1
"""Raised when a file or a field goes, or changes its meaning. A new file or field leaves it as it is."""

_STATED = re.compile(rb'"format":\s*(\d{1,9})')


def require_known_format(folder: Path, manifest: bytes) -> None:
    """Call it before anything else is read: a later format may differ in all the rest, even in how it is sealed."""
    if (stated := _STATED.search(manifest)) and int(stated[1]) > FORMAT:
        raise EdusynthError(
            f"{folder} is in format {int(stated[1])}, and this edusynth reads formats up to {FORMAT}.",
            "Upgrade edusynth.",
        )
