"""Documents that may be one paper in different bytes, and making one document of two."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select, union, update

from library.store import merged, progress, removal
from library.store.schema import documents, files, scans
from library.store.sqlite import rows
from library.store.sqlite.column_types import among
from library.store.user import own


@dataclass(frozen=True, slots=True)
class Traits:
    id: int
    is_missing: bool
    status: str | None
    pages: int | None  # None if it could not be read
    scan_digest: str | None


def traits(db: Connection, ids: Iterable[int] | None = None) -> dict[int, Traits]:
    query = select(*documents.c["id", "missing", "status", "pages", "scan_digest"])
    found = rows.fetch(db, query.where(among(documents.c.id, ids)))
    return {key: Traits(key, bool(missing), *rest) for key, missing, *rest in found}


def overwritten(db: Connection) -> list[tuple[int, int]]:
    """Each document that was last seen at a path which another holds now, with that other."""
    last, now = files.alias(), files.alias()
    query = select(last.c.document_id, now.c.document_id).where(
        ~last.c.present, now.c.present, now.c.path == last.c.path
    )
    return [(old, new) for old, new in sorted(db.execute(union(query))) if old != new]


def merge(db: Connection, gone: int, present: int) -> int:
    """Make one document of two, at the files of the second. Returns its id, the older one."""
    if present < gone:
        own.move(db, gone, present)
        removal.drop(db, [gone])
        survivor = present
    else:
        _take_over(db, gone, present)
        survivor = gone
    progress.touch(db, progress.Input.FILES, [survivor])
    merged.take_in(db, [survivor])
    return survivor


def _take_over(db: Connection, old: int, new: int) -> None:
    """The old document gets the files and the bytes of the new one, and is to be read again."""
    both = traits(db, [old, new])
    own.move(db, new, old)
    if not both[old].scan_digest or both[old].scan_digest != both[new].scan_digest:
        db.execute(delete(scans).where(scans.c.document_id == old))
        db.execute(update(scans).where(scans.c.document_id == new).values(document_id=old))
    db.execute(delete(files).where(files.c.document_id == old))
    db.execute(update(files).where(files.c.document_id == new).values(document_id=old))
    digest = db.scalar(select(documents.c.digest).where(documents.c.id == new))
    removal.drop(db, [new])
    db.execute(update(documents).where(documents.c.id == old).values(digest=digest, missing=False))
    progress.touch(db, progress.Input.CONTENT, [old])
