"""Missing documents, and the only code that takes documents out of the library."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select

from library.store import indexes, own, settings, templates
from library.store.columns import among
from library.store.models import descriptions, documents, files, topics

MAX_ALIKE = 20  # a thousand invoices share one title


class Traits(NamedTuple):
    missing: bool
    status: str | None
    pages: int | None
    scan_digest: str | None


def missing(db: Connection) -> list[int]:
    return list(db.scalars(select(documents.c.id).where(documents.c.missing)))


def missing_like(
    db: Connection, pages: int, title: str | None, scan_digest: str | None
) -> list[int]:
    """Missing documents that may be one with this length, title and pictures."""
    printed_title = descriptions.c.metadata["title"].as_string()
    alike = printed_title.in_([title]) | documents.c.scan_digest.in_([scan_digest])
    query = select(documents.c.id).join(descriptions)
    query = query.where(documents.c.missing, documents.c.pages == pages, alike)
    return list(db.scalars(query.limit(MAX_ALIKE)))


def traits(db: Connection, document: int) -> Traits:
    query = select(*documents.c[Traits._fields]).where(documents.c.id == document)
    return Traits(*db.execute(query).one())


def drop_husks(db: Connection) -> None:
    """Drop the documents that hold nothing and will not return, as a half-done download."""
    last, now = files.alias(), files.alias()
    overwritten = exists().where(
        last.c.document_id == documents.c.id, now.c.path == last.c.path, now.c.present
    )
    query = select(documents.c.id).where(
        documents.c.missing,
        documents.c.pages.is_(None),
        documents.c.status.is_(None) | overwritten,
        documents.c.id.not_in(own.owners()),
    )
    _drop(db, list(db.scalars(query)))


def erase(db: Connection, ids: Collection[int]) -> None:
    """Drop documents with all that was made of their words. Compaction must follow."""
    _drop(db, ids)
    templates.drop_unused(db)
    db.execute(topics.update().values(label=""))
    settings.put(db, "model_state", b"")
    settings.put(db, "versions_due", b"yes")
    settings.put(db, "compaction_due", b"yes")
    indexes.optimize(db)


def _drop(db: Connection, ids: Collection[int]) -> None:
    if ids:
        indexes.drop_entries(db, ids)
        indexes.drop_fields(db, ids)
        db.execute(delete(documents).where(among(documents.c.id, ids)))
