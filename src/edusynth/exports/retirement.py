"""Taking items out of every later version. The versions that hold them stay as they are."""

from collections.abc import Sequence

from edusynth.core.errors import EdusynthError, suggest
from edusynth.core.item import Item, State
from edusynth.store import Ledger


def retire(ledger: Ledger, ids: Sequence[str], reason: str) -> list[Item]:
    """All or none. Returns those that were not retired already."""
    if not reason.strip():
        raise EdusynthError("The reason is empty.", "Say why with --reason: `diff` shows it to the set's users.")
    wanted = list(dict.fromkeys(item.strip().lower() for item in ids))
    with ledger.transaction():
        found = ledger.items.by_id(wanted)
        if unknown := [item for item in wanted if item not in found]:
            alike = ledger.items.ids_like(unknown[0])
            remedy = suggest(unknown[0], alike) if alike else "Copy the id from the release or its report."
            raise EdusynthError(f"There is no item {', '.join(unknown)}, so nothing was retired.", remedy)
        moved = [ledger.items.move(found[item], State.RETIRED, "release", "retired", reason.strip()) for item in wanted]
    return [item for item in moved if item]
