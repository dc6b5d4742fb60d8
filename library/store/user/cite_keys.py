"""The key by which a manuscript cites each document.

A key that was made up here stays, unless an entry brings one or needs that very key. A key that the
user set gives way to nothing. Each change is kept until the user has been told of it.
"""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from library.metadata.fields import Source
from library.store import settings
from library.store.schema import cite_keys
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


class Key(NamedTuple):
    text: str
    source: Source | None = None  # None if it was made up here


def of_all(db: Connection) -> dict[int, Key]:
    query = select(*cite_keys.c["document_id", "key", "source"])
    return {id: Key(text, source and Source(source)) for id, text, source in rows.fetch(db, query)}


def put(db: Connection, keys: Mapping[int, Key]) -> None:
    new = ({"document_id": id, "key": key.text, "source": key.source} for id, key in keys.items())
    rows.add(db, cite_keys, new)


def drop(db: Connection, ids: Iterable[int]) -> None:
    db.execute(delete(cite_keys).where(among(cite_keys.c.document_id, ids)))


def note_changes(db: Connection, sentences: list[str]) -> None:
    if sentences:
        untold = dict.fromkeys([*_changes(db), *sentences])
        settings.put(db, "key_changes", json.dumps(list(untold)).encode())


def take_changes(db: Connection) -> list[str]:
    """What the user has yet to be told."""
    if untold := _changes(db):
        settings.put(db, "key_changes", b"")
    return untold


def _changes(db: Connection) -> list[str]:
    untold: list[str] = json.loads(settings.get(db, "key_changes") or "[]")
    return untold
