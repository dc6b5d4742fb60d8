"""What `cites:` looks in."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from library.store.schema import citations, reference_lists
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


def citers_of(db: Connection, cited: Iterable[int]) -> set[int]:
    return rows.ids(db, select(citations.c.citing).where(among(citations.c.cited, cited)))


def reference_texts(db: Connection, ids: Iterable[int]) -> dict[int, str]:
    found = db.execute(select(reference_lists).where(among(reference_lists.c.document_id, ids)))
    return {document: "\n".join(entry["text"] for entry in listed) for document, listed in found}
