"""Connections, transactions and the schema's version."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from edusynth.core.errors import EdusynthError

SCHEMA_VERSION = "0001"
"""The newest migration. Knowing it here spares every command the import of Alembic."""

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

T = TypeVar("T")


def now() -> datetime:
    """UTC without a zone, as every time in the ledger is."""
    return datetime.now(UTC).replace(tzinfo=None)


def chunks(values: Iterable[T], size: int = 5000) -> Iterator[list[T]]:
    """Pieces small enough for an IN clause."""
    remaining = iter(values)
    while chunk := list(islice(remaining, size)):
        yield chunk


class Database:
    """Safe to share between threads. Within `write` or `read`, a thread's further calls join that transaction."""

    def __init__(self, url: sa.URL) -> None:
        self._sqlite = url.get_backend_name() == "sqlite"
        self._place = url.database if self._sqlite else url.render_as_string(hide_password=True)
        self._engine = sa.create_engine(url, json_serializer=_to_json, hide_parameters=True, max_overflow=-1)
        self._current = threading.local()
        self._writer = threading.Lock()  # SQLite's own waiting is a sleep; threads hand over faster
        if self._sqlite:
            sa.event.listen(self._engine, "connect", _configure_sqlite)

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        if getattr(self._current, "connection", None):
            yield self._current.connection
            return
        with self._writer, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """One consistent view, which no writer blocks."""
        if getattr(self._current, "connection", None):
            yield self._current.connection
            return
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                if self._sqlite:
                    connection.exec_driver_sql(begin)
                self._current.connection = connection
                try:
                    yield connection
                finally:
                    self._current.connection = None
        except sa.exc.DatabaseError as error:
            if type(error) not in {sa.exc.OperationalError, sa.exc.DatabaseError}:
                raise
            raise EdusynthError(
                f"The ledger {self._place} cannot be used: {error.orig}.",
                "Check the disk's free space and the file's permissions, then run the same command again.",
            ) from error

    def upgrade(self, *, create: bool = True) -> None:
        with self.read() as connection:
            versioned = sa.inspect(connection).has_table("alembic_version")
            version = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if version == SCHEMA_VERSION:
            return
        if not version and not create:
            raise EdusynthError(
                f"The database {self._place} holds no ledger.",
                "Check EDUSYNTH_DATABASE_URL, or start a ledger with `edusynth run`, `up` or `deploy`.",
            )
        if version and version > SCHEMA_VERSION:
            raise EdusynthError(f"The ledger {self._place} was written by a newer edusynth.", "Upgrade edusynth.")
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.write() as config.attributes["connection"]:
            command.upgrade(config, "head")

    def close(self) -> None:
        self._engine.dispose()


def _to_json(value: object) -> str:
    return json.dumps(value, default=to_jsonable_python)


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # the driver would begin too late, and never for a read or for DDL
    for pragma in ("busy_timeout=120000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
