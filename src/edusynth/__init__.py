"""edusynth turns expert seeds into benchmark items.

These names are what a package needs to add its own kind, and they are the whole Python API: any other may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from edusynth.core.finding import Finding, Severity
    from edusynth.core.item import Body, Item, Seed
    from edusynth.core.settings import Settings
    from edusynth.suites import Brief, Choices, Content, Kind, Message, Native, Record, Stratum, Upstream

__all__ = [
    "Body",
    "Brief",
    "Choices",
    "Content",
    "Finding",
    "Item",
    "Kind",
    "Message",
    "Native",
    "Record",
    "Seed",
    "Settings",
    "Severity",
    "Stratum",
    "Upstream",
]

_HOMES = {
    "Body": "core.item",
    "Finding": "core.finding",
    "Item": "core.item",
    "Seed": "core.item",
    "Settings": "core.settings",
    "Severity": "core.finding",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that the command line starts fast."""
    if name not in __all__:
        raise AttributeError(f"module 'edusynth' has no attribute {name!r}")
    return getattr(import_module(f"edusynth.{_HOMES.get(name, 'suites')}"), name)
