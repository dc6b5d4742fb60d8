"""Write many rows at once."""

from collections.abc import Iterable, Mapping
from functools import cache

from sqlalchemy import Connection, Insert, Table, delete, insert


def add(db: Connection, table: Table, rows: Iterable[Mapping[str, object]]) -> None:
    """Insert the rows, each in place of any that has its key."""
    if batch := list(rows):
        db.execute(_replacing(table), batch)


@cache
def _replacing(table: Table) -> Insert:
    return insert(table).prefix_with("OR REPLACE")


def clear(db: Connection, document: int, *tables: Table) -> None:
    for table in tables:
        db.execute(delete(table).where(table.c.document_id == document))
