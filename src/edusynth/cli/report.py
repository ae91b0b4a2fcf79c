"""`edusynth report`."""

from pathlib import Path
from typing import Annotated

import typer

from edusynth.cli.output import out


def report(
    recipe: Annotated[str, typer.Argument(help="The name of a file in flows/.")],
    output: Annotated[Path | None, typer.Option(help="By default exports/RECIPE/report.html.")] = None,
) -> None:
    """Write the report of a collection as it stands, as one offline page."""
    from edusynth import exports
    from edusynth.core.workspace import Workspace
    from edusynth.store import Ledger
    from edusynth.suites import load_collection

    workspace = Workspace.at()
    collection = load_collection(workspace, recipe)
    with Ledger.open(workspace) as ledger:
        out.print(f"Wrote {exports.report(collection, ledger, output)}")
