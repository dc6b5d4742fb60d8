"""The only code that takes documents out of the library, and the files that must stay out."""

from collections.abc import Collection, Container, Iterable, Mapping

from sqlalchemy import Connection, delete, exists, select, update

from library.store import progress, settings
from library.store.derived import links, templates
from library.store.schema import documents, files, kept_out
from library.store.searching import indexes
from library.store.sqlite import rows
from library.store.sqlite.column_types import among
from library.store.user import own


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
    )
    if empty := rows.ids(db, query):
        drop(db, empty - own.kinds_of(db, empty).keys())


def erase(db: Connection, ids: Collection[int]) -> None:
    """Drop documents that are off the map, with all their words. Compaction must follow."""
    drop(db, ids)
    templates.drop_unused(db)
    settings.put(db, "compaction_due", b"yes")
    indexes.optimize(db)


def drop(db: Connection, ids: Collection[int]) -> None:
    if not ids:
        return
    groups = select(documents.c.version_group).where(among(documents.c.id, ids))
    other_versions = select(documents.c.id).where(documents.c.version_group.in_(groups))
    progress.touch(db, progress.Input.RECORD, rows.ids(db, other_versions))
    progress.touch(db, progress.Input.CITERS, links.cited_by(db, ids))
    indexes.drop_entries(db, ids)
    indexes.drop_fields(db, ids)
    db.execute(delete(documents).where(among(documents.c.id, ids)))


def keep_out(db: Connection, digests: Mapping[str, str]) -> None:
    """Indexing is to pass over these paths, and over their content wherever it turns up."""
    rows.add(db, kept_out, ({"path": p, "digest": digests[p], "present": True} for p in digests))


def paths_kept_out(db: Connection) -> set[str]:
    return set(db.scalars(select(kept_out.c.path).where(kept_out.c.present)))


def digests_kept_out(db: Connection) -> set[str]:
    return set(db.scalars(select(kept_out.c.digest)))


def free_paths(db: Connection, paths: Iterable[str]) -> None:
    """The files have gone, so whatever comes under their names is judged by its content."""
    for path in paths:
        db.execute(update(kept_out).where(kept_out.c.path == path).values(present=False))


def let_in(db: Connection, paths: Container[str]) -> bool:
    """Undo `keep_out` for the content at these paths. Returns whether there was any."""
    digests = {row.digest for row in db.execute(select(kept_out)) if row.path in paths}
    return bool(db.execute(delete(kept_out).where(kept_out.c.digest.in_(digests))).rowcount)
