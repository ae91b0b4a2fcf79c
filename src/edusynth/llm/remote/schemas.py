"""Pydantic's JSON schemas, reduced to what providers' structured output takes."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

Schema = dict[str, Any]

_KEPT = {"type", "enum", "description"}
_DROPPED = {"title", "default", "examples", "discriminator", "required", "additionalProperties", "$defs"}


class _OpenError(Exception):
    """The schema allows keys, values or depths that it does not list, which strict output cannot express."""


@lru_cache(maxsize=256)
def strict(schema: str, *, counts_items: bool) -> Schema | None:
    """Every key required, no others, no references. None if that would change what the schema means.

    Limits on length move to the description: a server that enforces them cuts the text in mid-sentence.
    """
    root = json.loads(schema)
    try:
        return _reduce(root, root.get("$defs", {}), _KEPT | ({"minItems", "maxItems"} if counts_items else set()))
    except _OpenError:
        return None


def _reduce(node: Any, definitions: Mapping[str, Schema], kept: set[str]) -> Schema:
    if not isinstance(node, dict):
        raise _OpenError
    rest = {key: value for key, value in node.items() if key not in _DROPPED}
    if reference := rest.pop("$ref", None):
        others = dict(definitions)
        if not (target := others.pop(reference.rpartition("/")[2], None)):
            raise _OpenError
        return _reduce(target | rest, others, kept)
    reduced = {key: rest.pop(key) for key in node if key in kept}
    if "const" in rest:
        reduced["enum"] = [rest.pop("const")]
    if variants := rest.pop("anyOf", None) or rest.pop("oneOf", None):
        reduced["anyOf"] = [_reduce(variant, definitions, kept) for variant in variants]
    elif reduced.get("type") == "object":
        if not rest.get("properties"):
            raise _OpenError
        properties = {name: _reduce(value, definitions, kept) for name, value in rest.pop("properties").items()}
        reduced |= {"properties": properties, "required": list(properties), "additionalProperties": False}
    elif reduced.get("type") == "array":
        items = [_reduce(item, definitions, kept) for item in rest.pop("prefixItems", None) or [rest.pop("items", 0)]]
        reduced["items"] = items[0] if all(item == items[0] for item in items) else {"anyOf": items}
    elif not reduced.keys() & {"type", "enum"}:
        raise _OpenError
    if rest:
        limits = ", ".join(f"{key}: {value}" for key, value in rest.items())
        reduced["description"] = f"{reduced.get('description', '')} ({limits})".strip()
    return reduced
