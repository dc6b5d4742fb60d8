"""Read and write many rows at once."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Select, Table, delete, func, insert, select


def add(db: Connection, table: Table, rows: Iterable[Mapping[str, object]]) -> None:
    """Insert the rows, each in place of any that has its key."""
    if batch := list(rows):
        db.execute(_replacing(table), batch)


@cache
def _replacing(table: Table) -> Insert:
    return insert(table).prefix_with("OR REPLACE")


def ids(db: Connection, query: Select[Any]) -> set[int]:
    """The integers that a query selects. One string crosses into Python much faster than rows."""
    (column,) = query.subquery().c
    return split_ids(db.scalar(select(func.group_concat(column))))


def split_ids(joined: str | None) -> set[int]:
    return set(map(int, joined.split(","))) if joined else set()


def clear(db: Connection, document: int, *tables: Table) -> None:
    for table in tables:
        db.execute(delete(table).where(table.c.document_id == document))
