"""The ledger. No other package speaks SQL."""

from edusynth.store.ledger import Ledger

__all__ = ["Ledger"]
