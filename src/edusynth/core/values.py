"""The base of every value that crosses a module's border, and stable digests of such values."""

import hashlib
import json

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_jsonable_python


class Frozen(BaseModel):
    """Immutable, and refuses unknown keys, so that a misspelt setting is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)


def digest(*parts: object) -> str:
    """16 hex digits that are the same for equal values, in every process and version."""
    text = json.dumps(parts, sort_keys=True, default=to_jsonable_python)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
