"""Read and write many rows at once."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Select,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from library.store.columns import among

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


def ids(db: Connection, query: Select[Any]) -> set[int]:
    """The integers that a query selects. One string crosses into Python much faster than rows."""
    (column,) = query.subquery().c
    return set(json.loads(db.execute(select(func.json_group_array(column))).scalar_one()))


def mapping(db: Connection, query: Select[Any]) -> dict[int, Any]:
    """The two columns that a query selects, as keys and values, and as quickly as `ids`."""
    arrays = db.execute(select(*map(func.json_group_array, query.subquery().c))).one()
    return dict(zip(*map(json.loads, arrays), strict=True))
