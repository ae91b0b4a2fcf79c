"""Finding kinds.

An entry point in the group `edusynth.kinds` is named for a suite, and gives a mapping from the short names of its
kinds to their classes.
"""

import sys
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from edusynth.core.errors import EdusynthError, suggest
from edusynth.core.recipe import KindEntry
from edusynth.core.workspace import Workspace
from edusynth.suites.kind import Kind
from edusynth.taxonomy import load_taxonomy


def starter_folder() -> Path:
    """The starter workspace: inside an installed wheel, or the root of a checkout."""
    package = Path(__file__).parents[1]
    return package / "starter" if (package / "starter").is_dir() else package.parents[1]


@cache
def _installed(_search_path: tuple[str, ...]) -> EntryPoints:
    """Finding them reads a file of every installed package, so it is done once for a search path."""
    return entry_points(group="edusynth.kinds")


def _suite(name: str) -> Mapping[str, type[Kind[Any]]]:
    points = _installed(tuple(sys.path))
    if name not in points.names:
        raise EdusynthError(f"Unknown suite {name!r}.", suggest(name, sorted(points.names)))
    return {f"{name}.{short}": kind for point in points.select(name=name) for short, kind in point.load().items()}


def kind_names(suite: str) -> list[str]:
    return list(_suite(suite.strip().lower()))


def load_kind(entry: KindEntry | str, workspace: Workspace | None = None) -> Kind[Any]:
    """A kind bound to its taxonomy: the workspace's or, with no workspace, the starter's."""
    entry = KindEntry.model_validate(entry)
    suite, _, short = entry.kind.partition(".")
    kinds = _suite(suite)
    if entry.kind not in kinds:
        raise EdusynthError(f"Unknown kind {entry.kind!r}.", suggest(entry.kind, kinds))
    workspace = workspace or Workspace(starter_folder())
    taxonomy = load_taxonomy(workspace.resolve(entry.taxonomy or Path("taxonomy", suite, f"{short}.yaml")))
    try:
        return kinds[entry.kind](entry.kind, taxonomy, entry.settings)
    except ValidationError as error:
        causes = "; ".join(f"{'.'.join(map(str, e['loc']))} {e['msg']}".strip() for e in error.errors())
        raise EdusynthError(f"The settings of {entry.kind} are wrong: {causes}") from error
