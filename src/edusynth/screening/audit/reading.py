"""Telling which kind each row of a published file is."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from edusynth.core.errors import InputError, Problem
from edusynth.seeds import Entry, EntryReader
from edusynth.seeds.rows import Row, scan_rows


def read_published(
    path: Path, readers: Sequence[EntryReader], named: EntryReader | None
) -> tuple[list[Entry], list[Problem]]:
    """The file's entries, and its rows that cannot be read. With a kind `named`, the rows of the others are skipped.

    A row that no kind claims has drifted from the file's commonest kind or, if there is none, is in our own columns.
    """
    rows = next((records for reader in readers if (records := reader.records(path)) is not None), None)
    problems: list[Problem] = []
    if rows is None:
        rows, problems = scan_rows(path, {label for reader in readers for label in reader.columns.by_label})
    if not rows:
        raise InputError(*problems[:5], Problem(path, "The file has no rows to audit. Name another."))
    in_turn = [named, *readers] if named else readers
    owners = [next((reader for reader in in_turn if reader.upstream.claims(path, row.values)), None) for row in rows]
    if named and named not in owners:
        owners = [named if owner else None for owner in owners]  # kinds of one layout differ only in the file's name
    claims = Counter(filter(None, owners))
    usual = claims.most_common(1)[0][0] if claims else _by_columns(path, rows, [named] if named else readers)
    return [
        entry
        for row, owner in zip(rows, owners, strict=True)
        if named in {None, owner or usual}
        for entry in (owner or usual).read(path, row, upstream=bool(claims))
    ], problems


def _by_columns(path: Path, rows: Sequence[Row], readers: Sequence[EntryReader]) -> EntryReader:
    def fit(reader: EntryReader) -> bool:
        found = (reader.columns.find(name) for row in rows[:50] for name in row.values)
        given = {column for column, _ in filter(None, found)}
        return all(column in given for column in reader.columns.fields if column.required)

    fitting = list(filter(fit, readers))
    named = [reader for reader in fitting if path.name.lower().startswith(f"{reader.kind.name}.")]
    if len(named or fitting) == 1:
        return (named or fitting)[0]
    kinds = ", ".join(reader.kind.name for reader in fitting or readers)
    if fitting:
        raise InputError(Problem(path, f"The rows could be of several kinds. Name one with --kind: {kinds}."))
    columns = ", ".join(list(rows[0].values)[:12])
    raise InputError(Problem(path, f"Its columns ({columns}) are not those of {kinds}. Check --suite and --kind."))
