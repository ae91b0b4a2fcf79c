"""The names that users' scripts, packages and files rely on, one a line.

`python -m tests.compatibility.surface` adds new ones to surface.txt. It takes none out.
"""

import inspect
import re
from importlib.metadata import entry_points
from pathlib import Path
from typing import get_args

import typer
from pydantic import BaseModel

import edusynth
from edusynth.cli.app import app
from edusynth.core.recipe import Recipe
from edusynth.llm import ModelSpec
from edusynth.reviewers.policy import Rules
from edusynth.reviewers.roster import Roster
from edusynth.suites import kind_names, load_kind
from edusynth.taxonomy.attributes import ProfileFile
from edusynth.taxonomy.definition import Definition
from edusynth.taxonomy.tree import TreeFile

RECORD = Path(__file__).with_name("surface.txt")
FILES = {
    "recipe": Recipe,
    "model": ModelSpec,
    "policy": Rules,
    "roster": Roster,
    "definition": Definition,
    "categories": TreeFile,
    "profile": ProfileFile,
}


def python_names():
    """The exported types and their fields. Of the three that edusynth makes itself, only what the manual mentions."""
    manual = (Path(__file__).parents[2] / "docs" / "kinds.md").read_text("utf-8")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"(?s)`+(.+?)`+", manual))))
    for name in edusynth.__all__:
        yield f"python {name}"
        offered = getattr(edusynth, name)
        members = {*inspect.get_annotations(offered), *getattr(offered, "__members__", ())}
        if name in {"Kind", "Item", "Seed"}:
            members = {*members, *vars(offered)} & documented
        yield from (f"python {name}.{member}" for member in members if member[0] != "_")


def command_line(command, typed):
    yield typed
    for position, parameter in enumerate(command.params, 1):
        words = parameter.opts if parameter.param_type_name == "option" else [f"(argument {position})"]
        yield from (f"{typed} {word}" for word in words)
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_line(inner, f"{typed} {name}")


def keys(annotation, place, within=()):
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel) and annotation not in within:
        for name, field in annotation.model_fields.items():
            yield (key := place + (field.alias or name))
            yield from keys(field.annotation, f"{key}.", (*within, annotation))
    for part in get_args(annotation):
        yield from keys(part, place, within)


def kinds():
    for suite in entry_points(group="edusynth.kinds").names:
        for name in kind_names(suite):
            yield f"kind {name}"
            yield from keys(type(load_kind(name).settings), f"kind {name} ")


def surface():
    settings = [key for file, model in FILES.items() for key in keys(model, f"{file} ")]
    return {*python_names(), *command_line(typer.main.get_command(app), "edusynth"), *settings, *kinds()}


def recorded():
    return set(RECORD.read_text("utf-8").splitlines()) if RECORD.exists() else set()


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | surface())), "utf-8")
