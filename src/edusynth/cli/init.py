"""`edusynth init`."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from edusynth.cli.output import out
from edusynth.core.errors import EdusynthError

if TYPE_CHECKING:
    from edusynth.core.workspace import Workspace

PARTS = ("flows", "taxonomy", "seeds", "generators", "reviewers", "prefect.toml")
IGNORED = "/.edusynth/\n/exports/\n/evaluations/\n.env\n~$*\n"


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")]) -> None:
    """Write a starter workspace. Nothing that exists is overwritten."""
    write_starter(folder)
    out.print(
        f"Wrote a workspace to {folder}. In it, try `edusynth check`, then `edusynth run synthesize-safety --local`."
    )


def write_starter(folder: Path) -> "Workspace":
    from edusynth.core.workspace import Workspace
    from edusynth.suites import starter_folder

    if taken := [part for part in PARTS if (folder / part).exists()]:
        raise EdusynthError(f"{folder} already has {', '.join(taken)}.", "Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for part in PARTS:
        source = starter_folder() / part
        if source.is_dir():
            shutil.copytree(source, folder / part, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(source, folder / part)
    with (folder / ".gitignore").open("a", encoding="utf-8") as ignore:
        ignore.write(f"\n{IGNORED}" if ignore.tell() else IGNORED)
    return Workspace.at(folder)
