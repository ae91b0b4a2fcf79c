"""JSONL that every reader splits at the same places."""

from collections.abc import Iterable

from pydantic_core import to_json

# JSON allows these in a string, but many readers end a line at them.
_LINE_BREAKS = [(mark.encode(), f"\\u{ord(mark):04x}".encode()) for mark in "\u0085\u2028\u2029"]


def json_lines(rows: Iterable[object]) -> bytes:
    return b"".join(as_line(to_json(row)) for row in rows)


def as_line(encoded: bytes) -> bytes:
    for mark, escaped in _LINE_BREAKS:
        encoded = encoded.replace(mark, escaped)
    return encoded + b"\n"
