"""What a check says of a revision."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Severity(StrEnum):
    BLOCK = "block"  # rejects the item
    FLAG = "flag"  # shown to the reviewer
    NOTE = "note"  # only reported


@dataclass(frozen=True, slots=True)
class Finding:
    """A reason code with its evidence.

    Evidence of a match holds `source_id`, `method`, `score` and `text`, and `reference` for a reference file.
    `model` names the model whose opinion this is.
    """

    code: str
    message: str
    severity: Severity = Severity.BLOCK
    evidence: Mapping[str, Any] = field(default_factory=dict)
    model: str | None = None

    @property
    def blocks(self) -> bool:
        return self.severity is Severity.BLOCK
