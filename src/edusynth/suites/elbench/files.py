"""What the readers and writers of ELBench's files share. native/elbench/ is the harness's `data_root`."""

import io
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from edusynth.core.item import Item
from edusynth.core.text import fold
from edusynth.suites.kind import Kind
from edusynth.suites.upstream import Native, Upstream
from edusynth.taxonomy import Leaf

Row = Mapping[str, Any]


class NoPlaceError(Exception):
    """The upstream's files cannot hold an item. The message says why."""


class ElbenchFiles(Upstream):
    """A subclass says in which file, and as which row, each item stands."""

    def __init__(self, kind: Kind[Any]) -> None:
        self.kind = kind

    def place(self, item: Item, number: int) -> tuple[str, Row]:
        """`number` counts the rows written from 1. Raises NoPlaceError."""
        raise NotImplementedError

    def write(self, items: Sequence[Item]) -> Native:
        rows: dict[str, list[Row]] = defaultdict(list)
        left_out: dict[str, str] = {}
        for number, item in enumerate(sorted(items, key=lambda item: item.id), 1):
            try:
                path, row = self.place(item, number - len(left_out))
            except NoPlaceError as reason:
                left_out[item.id] = str(reason)
            else:
                rows[f"elbench/{path}"].append(row)
        return Native({path: (_xlsx if path.endswith(".xlsx") else _jsonl)(rows[path]) for path in rows}, left_out)

    def named_leaf(self, item: Item) -> Leaf:
        leaf = self.kind.taxonomy.tree.leaves.get(item.body.category)
        if not (leaf and leaf.node.upstream):
            raise NoPlaceError(f"ELBench has no name for the category {item.body.category}")
        return leaf


def cell(row: Row, name: str) -> Any:
    """The value under a key, whatever its case or spacing. None where it is missing or blank."""
    value = row[name] if name in row else next((row[key] for key in row if fold(key) == fold(name)), None)
    return None if isinstance(value, str) and not value.strip() else value


def has(row: Row, *names: str) -> bool:
    return set(map(fold, names)) <= set(map(fold, row))


def given(**columns: Any) -> dict[str, Any]:
    return {name: value for name, value in columns.items() if value is not None}


def _jsonl(rows: Sequence[Row]) -> bytes:
    return "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows).encode()


def _xlsx(rows: Sequence[Row]) -> bytes:
    from xlsxwriter import Workbook

    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # else no two releases have the same checksum
        sheet = book.add_worksheet()
        for line, texts in enumerate([list(rows[0]), *(row.values() for row in rows)]):
            for column, text in enumerate(texts):
                sheet.write_string(line, column, text)  # `write` would make a formula of text that starts with =
    return buffer.getvalue()
