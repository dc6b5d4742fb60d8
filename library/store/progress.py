"""Which stage is due for which document.

It works as `make` does, with the library's revision for a clock. A document has a row for each
stage that it has been through, and for each input that has changed. A stage is due if its row is
absent, was written by another version of the code, or is older than the row of something it needs.
"""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum

from sqlalchemy import Connection, exists, insert, literal, select, update

from library.store import settings
from library.store.schema import documents, progress
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


class Input(StrEnum):
    """What a stage may need, besides another stage."""

    CONTENT = "content"  # the bytes of the file, and what OCR has read of them
    FILES = "files"  # where the document is, and whether it is there at all
    RECORD = "record"  # any value of its record, but for the next
    GAPS = "gaps"  # the values of its record that are from other documents' references
    CITERS = "citers"  # the references that other documents make to it
    TERMS = "terms"  # what its record adds to the terms of its pages


def touch(db: Connection, changed: Input, ids: Iterable[int]) -> None:
    finish(db, changed, 0, ids)


def finish(
    db: Connection, stage: str, version: int, ids: Iterable[int], as_of: int | None = None
) -> None:
    """`as_of` is the revision that the stage saw, if it began before this transaction."""
    if listed := list(ids):
        revision = settings.revision(db) + 1 if as_of is None else as_of
        done = select(documents.c.id, literal(stage), literal(version), literal(revision))
        columns = "document_id", "stage", "version", "revision"
        command = insert(progress).prefix_with("OR REPLACE")
        db.execute(command.from_select(columns, done.where(among(documents.c.id, listed))))


def due(db: Connection, stage: str, version: int | None, needs: Collection[str]) -> set[int]:
    """With no `version`, any will do."""
    done, needed = progress.alias(), progress.alias()
    is_outdated = exists().where(
        needed.c.document_id == documents.c.id,
        needed.c.stage.in_(needs),
        needed.c.revision > done.c.revision,
    )
    is_undone = done.c.version.is_(None) if version is None else done.c.version.is_not(version)
    query = (
        select(documents.c.id)
        .outerjoin(done, (done.c.document_id == documents.c.id) & (done.c.stage == stage))
        .where(is_undone | is_outdated)
    )
    return rows.ids(db, query)


def note_trouble(db: Connection, stage: str, reasons: Mapping[int, str]) -> None:
    """Say why a stage that has just finished gave nothing, or not everything."""
    for document, reason in reasons.items():
        this = (progress.c.document_id == document) & (progress.c.stage == stage)
        db.execute(update(progress).where(this).values(trouble=reason))


def report_trouble(db: Connection, ids: Iterable[int]) -> None:
    """Give each document the reason of its earliest stage in trouble, or none."""
    reason = (
        select(progress.c.trouble)
        .where(progress.c.document_id == documents.c.id, progress.c.trouble.is_not(None))
        .order_by(progress.c.revision)
        .limit(1)
    )
    these = update(documents).where(among(documents.c.id, ids))
    db.execute(these.values(reason=reason.scalar_subquery()))
