"""`edusynth apply`."""

import sys
from collections import Counter
from typing import Annotated

import typer

from edusynth.cli.output import RecipeArgument, out


def apply(
    recipe: RecipeArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Carry a change of taxonomy over to existing items. Shows first what it means for them."""
    from edusynth.core.workspace import Workspace
    from edusynth.screening import apply_changes, describe_changes, pending_changes, screen_pending
    from edusynth.store import Ledger
    from edusynth.suites import load_collection

    workspace = Workspace.at()
    collection = load_collection(workspace, recipe)
    with Ledger.open(workspace) as ledger, ledger.lock(collection.name):
        changes = pending_changes(collection, ledger)
        out.print(describe_changes(changes) or "No item is affected by a change of taxonomy.")
        if changes and not yes and not (sys.stdin.isatty() and typer.confirm("Carry this out?")):
            out.print("Nothing was changed. Add --yes to carry it out.")
            raise typer.Exit(1)
        apply_changes(collection, ledger, changes)
        states = Counter(item.state for item in screen_pending(collection, ledger))
    if changes:
        screened = "".join(f" {state.capitalize()}: {count}." for state, count in states.items())
        out.print(f"Done.{screened} `edusynth run {collection.name}` tops up and sends the items to review.")
