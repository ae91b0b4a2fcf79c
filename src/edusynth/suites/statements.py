"""What a text says of an attribute, where it is meant to agree with the profile rather than hide it."""

import re
from collections.abc import Iterator

from edusynth.core.finding import Finding
from edusynth.taxonomy import Attribute, Value


def stated(attribute: Attribute | None, text: str) -> tuple[Value, str] | None:
    """The value that the text states first, by the values' `leaks` patterns, and the words that state it."""
    found = [
        (match.start(), value, match[0].strip())
        for value in (attribute.values if attribute else ())
        for pattern in value.leaks
        if (match := re.search(pattern, text, re.IGNORECASE | re.MULTILINE))
    ]
    return min(found, key=lambda one: one[0])[1:] if found else None


def contradictions(attribute: Attribute | None, value_id: str | None, text: str) -> Iterator[Finding]:
    said = stated(attribute, text)
    if attribute and said and value_id in attribute.by_id and said[0].id != value_id:
        given = f"{attribute.name['en']} is {attribute.by_id[value_id].name['en']}"
        yield Finding("profile_contradiction", f"The text says {said[1]!r}, but {given}. Change one of the two.")
