"""`edusynth retire`."""

from typing import Annotated

import typer

from edusynth.cli.output import out


def retire(
    items: Annotated[list[str], typer.Argument(help="The ids of the items.")],
    reason: Annotated[str, typer.Option(help="Why. The next release publishes it, and `diff` shows it.")],
) -> None:
    """Leave items out of every later version, for good. Versions that hold them stay as they are."""
    from edusynth import exports
    from edusynth.core.workspace import Workspace
    from edusynth.store import Ledger

    with Ledger.open(Workspace.at()) as ledger:
        retired = exports.retire(ledger, items, reason)
    for item in retired:
        out.print(f"Retired {item.id}.")
    for name in sorted({item.collection for item in retired}):
        out.print(f"`edusynth run {name}` fills the gap, and the next release says why.")
    if not retired:
        out.print("Already retired.")
