"""`edusynth release`."""

from dataclasses import asdict
from typing import Annotated

import typer

from edusynth.cli.output import JsonFlag, RecipeArgument, out, print_json
from edusynth.core.errors import EdusynthError


def release(
    recipe: RecipeArgument,
    version: Annotated[str | None, typer.Option(metavar="X.Y.Z", help="Release the approved items for good.")] = None,
    draft: Annotated[bool, typer.Option("--draft", help="Write a draft, with the unreviewed items too.")] = False,
    override: Annotated[
        list[str] | None, typer.Option(metavar="GATE", help="Release although this gate fails. Repeatable.")
    ] = None,
    reason: Annotated[str, typer.Option(help="Why the override is right. The dataset card prints it.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """Write exports/RECIPE/X.Y.Z/ or exports/RECIPE/draft/."""
    if draft == (version is not None):
        raise EdusynthError("A release is either numbered or a draft.", "Give one of --version X.Y.Z and --draft.")
    from edusynth import exports
    from edusynth.core.workspace import Workspace
    from edusynth.store import Ledger
    from edusynth.suites import load_collection

    workspace = Workspace.at()
    collection = load_collection(workspace, recipe)
    with Ledger.open(workspace) as ledger:
        outcome = exports.release(collection, ledger, version, override or (), reason)
    if as_json:
        print_json(asdict(outcome))
    else:
        out.print(str(outcome))
    if not outcome.folder:
        raise typer.Exit(1)
