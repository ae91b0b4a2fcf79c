"""`edusynth report`."""

from pathlib import Path
from typing import Annotated

import typer

from edusynth.cli.output import RecipeArgument, out


def report(
    recipe: RecipeArgument,
    file: Annotated[Path | None, typer.Option("--out", help="By default exports/RECIPE/report.html.")] = None,
) -> None:
    """Write a collection's report as it stands. It is one offline page."""
    from edusynth import exports
    from edusynth.core.workspace import Workspace
    from edusynth.store import Ledger
    from edusynth.suites import load_collection

    workspace = Workspace.at()
    collection = load_collection(workspace, recipe)
    with Ledger.open(workspace) as ledger:
        out.print(f"Wrote {exports.report(collection, ledger, file)}")
