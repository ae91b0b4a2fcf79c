"""The book of model calls."""

import sqlalchemy as sa

from edusynth.store.database import Database, metadata

calls = sa.Table(
    "calls",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("collection", sa.String, nullable=False, index=True),
)


class Calls:
    def __init__(self, database: Database) -> None:
        self._database = database
