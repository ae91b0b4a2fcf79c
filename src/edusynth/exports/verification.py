"""Checking a folder against its manifest. It needs no workspace, and opens no path that the manifest alone names."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from edusynth.core.errors import EdusynthError
from edusynth.exports.manifest import (
    MANIFEST,
    PRIVATE,
    Checksum,
    DamagedManifestError,
    Manifest,
    listed_files,
    read_manifest,
)


@dataclass(frozen=True)
class Fault:
    path: str
    problem: Literal["changed", "missing", "added"]


@dataclass(frozen=True)
class Verification:
    """`manifest` is None where it is itself missing or changed. `files` counts those that were compared."""

    manifest: Manifest | None
    files: int
    faults: tuple[Fault, ...]
    private_checked: bool = False


def verify(folder: Path) -> Verification:
    """Raises EdusynthError for a folder that is no release."""
    try:
        public = _verify_part(folder)
        if public.manifest is None or not (folder / PRIVATE).exists():
            return public
        return _with_private(public, public.manifest, folder / PRIVATE)
    except OSError as error:
        raise EdusynthError(f"{error.filename} cannot be read: {error.strerror}.", "Check its permissions.") from error


def _verify_part(folder: Path) -> Verification:
    if not (folder / MANIFEST).is_file() and any((folder / name).exists() for name in ("items", "croissant.json")):
        return Verification(None, 0, (Fault(MANIFEST, "missing"),))
    try:
        manifest = read_manifest(folder)
    except DamagedManifestError:
        return Verification(None, 1, (Fault(MANIFEST, "changed"),))
    return Verification(manifest, len(manifest.files) + 1, tuple(_faults(folder, manifest)))


def _faults(folder: Path, manifest: Manifest) -> Iterator[Fault]:
    present = set(listed_files(folder))
    for name in sorted(present | manifest.files.keys()):
        if name not in present:
            yield Fault(name, "missing")
        elif name not in manifest.files:
            yield Fault(name, "added")
        elif not _matches(folder / name, manifest.files[name]):
            yield Fault(name, "changed")


def _matches(file: Path, stated: Checksum) -> bool:
    """A file of another size is not read."""
    return file.is_file() and file.stat().st_size == stated.size and Checksum.of(file) == stated


def _with_private(public: Verification, manifest: Manifest, folder: Path) -> Verification:
    files = 0
    if manifest.private is None or not folder.is_dir():
        faults = [Fault(PRIVATE, "added")]
    elif not (folder / MANIFEST).is_file():
        faults = [Fault(f"{PRIVATE}/{MANIFEST}", "missing")]
    else:
        inner = verify(folder)
        files, faults = inner.files, [Fault(f"{PRIVATE}/{fault.path}", fault.problem) for fault in inner.faults]
        if inner.manifest and inner.manifest.checksum != manifest.private.checksum:
            faults.append(Fault(f"{PRIVATE}/{MANIFEST}", "changed"))
    return Verification(manifest, public.files + files, (*public.faults, *faults), private_checked=True)
