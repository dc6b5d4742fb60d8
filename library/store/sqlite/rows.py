"""Read and write many rows at once."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Select,
    SelectBase,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from library.store.sqlite.column_types import among

Row = Mapping[str, object]


def add(db: Connection, table: Table, rows: Iterable[Row]) -> None:
    """Insert the rows, each in place of any that has its key."""
    if batch := list(rows):
        db.execute(insert(table).prefix_with("OR REPLACE"), batch)


def replace(db: Connection, table: Table, rows: Mapping[int, Iterable[Row]]) -> None:
    """Make these the only rows that each of some documents has in a table."""
    if rows:
        db.execute(delete(table).where(among(table.c.document_id, rows)))
        add(db, table, ({"document_id": key, **row} for key in rows for row in rows[key]))


def change(db: Connection, key: Column[int], values: Mapping[int, Row]) -> None:
    """Set some columns of the rows that have these keys."""
    for _, alike in groupby(values.items(), key=lambda item: item[1].keys()):
        changes = [{"row_key": row_key, **row} for row_key, row in alike]
        db.execute(update(key.table).where(key == bindparam("row_key")), changes)


def fetch(db: Connection, query: SelectBase) -> list[Any]:
    """The rows of a query that selects no bytes, in no particular order.

    They cross into Python as one JSON text. That is several times as fast as row by row, where
    Python also gives up the interpreter at each, and an indexer may take it.
    """
    columns = (func.json(c) if isinstance(c.type, JSON) else c for c in query.subquery().c)
    found: list[Any] = _gathered(db, func.json_array(*columns))
    return found


def ids(db: Connection, query: Select[Any]) -> set[int]:
    """The integers that a query selects."""
    return set(_gathered(db, *query.subquery().c))


def _gathered(db: Connection, value: ColumnElement[Any]) -> Any:
    return json.loads(db.execute(select(func.json_group_array(value))).scalar_one())
