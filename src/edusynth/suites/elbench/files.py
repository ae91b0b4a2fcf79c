"""What the readers and writers of ELBench's files share. native/elbench/ is the harness's `data_root`."""

import io
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from edusynth.core.item import Item
from edusynth.core.json_lines import json_lines
from edusynth.core.text import Language, fold
from edusynth.suites.kind import Kind
from edusynth.suites.upstream import Native, Upstream
from edusynth.taxonomy import Leaf

Row = Mapping[str, Any]

OTHER: dict[Language, Language] = {"en": "zh", "zh": "en"}


class NoPlaceError(Exception):
    """The upstream's files cannot hold an item. The message says why."""


class ElbenchFiles(Upstream, ABC):
    """A subclass says in which file, and as which row, each item stands."""

    def __init__(self, kind: Kind[Any]) -> None:
        self.kind = kind

    @abstractmethod
    def place(self, item: Item, number: int) -> tuple[str, Row]:
        """`number` counts the rows written from 1. Raises NoPlaceError."""

    def write(self, items: Sequence[Item]) -> Native:
        """The two items that a bilingual row was read as become one row again."""
        rows: dict[str, dict[str, Row]] = defaultdict(dict)
        left_out: dict[str, str] = {}
        for item in sorted(items, key=lambda item: item.id):
            try:
                path, row = self.place(item, sum(map(len, rows.values())) + 1)
            except NoPlaceError as reason:
                left_out[item.id] = str(reason)
            else:
                rows[path].setdefault(str({**row, "ID": None}), row)
        files = {
            f"elbench/{path}": (_xlsx if path.endswith(".xlsx") else json_lines)(list(distinct.values()))
            for path, distinct in rows.items()
        }
        return Native(files, left_out)

    def named_leaf(self, item: Item) -> Leaf:
        leaf = self.kind.taxonomy.tree.leaves.get(item.body.category)
        if not (leaf and leaf.node.upstream):
            raise NoPlaceError(f"ELBench has no name for the category {item.body.category}")
        return leaf


def cell(row: Row, name: str) -> Any:
    """The value under a key, whatever its case or spacing. None where it is missing or blank."""
    value = row[name] if name in row else next((row[key] for key in row if fold(key) == fold(name)), None)
    return None if isinstance(value, str) and not value.strip() else value


def text(row: Row, name: str) -> str:
    return "" if (value := cell(row, name)) is None else str(value).strip()


def has(row: Row, *names: str) -> bool:
    return all(name in row for name in names) or set(map(fold, names)) <= set(map(fold, row))


def given(**columns: Any) -> dict[str, Any]:
    return {name: value for name, value in columns.items() if value is not None}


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
