"""`edusynth diff`."""

from pathlib import Path
from typing import Annotated

import typer

from edusynth.cli.output import JsonFlag, out, print_json, printable


def diff(
    old: Annotated[Path, typer.Argument(help="The earlier release.")],
    new: Annotated[Path, typer.Argument(help="The later release, or a draft.")],
    as_json: JsonFlag = False,
) -> None:
    """List the items that differ between two releases.

    Each is added, changed or retired, with the reason. Needs no workspace.
    """
    from edusynth import exports

    found = exports.diff(old, new)
    if as_json:
        print_json(found)
        return
    groups = {"added": found.added, "changed": found.changed, "retired": found.retired}
    for name, changes in groups.items():
        for change in changes:
            fields = f" ({', '.join(change.fields)})" if change.fields else ""
            print(printable(f"{name:<8} {change.id}  {' '.join(change.reason.split())}{fields}"))
    if found.inputs:
        out.print(f"Inputs that differ: {', '.join(found.inputs)}")
    counts = ", ".join(f"{len(changes):,} {name}" for name, changes in groups.items())
    out.print(f"{found.old} to {found.new}: {counts}, {found.unchanged:,} unchanged.")
