"""What must not leave the workspace: the paths of its machine, and people's addresses."""

import re
from pathlib import Path, PurePosixPath

_ADDRESS = re.compile(r"[\w.+-]{1,64}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+")
_FOLDERS = re.compile(r"(?<![\w:/.)\]}])(?:~?/(?:[\w.-]+/)+|[A-Za-z]:\\(?:[\w. -]+\\)+)")
EXCERPT_LENGTH = 160


def redact(text: str) -> str:
    """Free text without e-mail addresses, and with absolute paths cut down to their file names."""
    return _FOLDERS.sub("", _ADDRESS.sub("[address]", text))


def excerpt(text: str) -> str:
    line = _ADDRESS.sub("[address]", " ".join(text[: 4 * EXCERPT_LENGTH].split()))
    return line if len(line) <= EXCERPT_LENGTH else f"{line[: EXCERPT_LENGTH - 1]}…"


def shown_path(path: Path | str, root: Path) -> str:
    """A path from the workspace's root, or the bare name of one outside it."""
    whole = root / path
    inside = whole.is_relative_to(root) and ".." not in whole.parts
    return whole.relative_to(root).as_posix() if inside else whole.name


def shown_name(name: str) -> str:
    """A model's name or an import's source, which may be given as a path."""
    posix = name.replace("\\", "/")
    return PurePosixPath(posix).name if re.match(r"[/~.]|[A-Za-z]:/", posix) else name
