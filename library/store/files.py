"""Which paths hold which documents."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, select, update

from library.records import File
from library.store import indexes, rows
from library.store.columns import among, to_json
from library.store.models import documents, files
from library.text.words import fold

IS_PRESENT = exists().where(files.c.document_id == documents.c.id, files.c.present)


def present(db: Connection) -> dict[str, File]:
    query = select(files.c.path, files.c.size, files.c.modified).where(files.c.present)
    return {row.path: File(*row) for row in db.execute(query)}


def paths_of(db: Connection, ids: Iterable[int] | None) -> dict[int, tuple[str, ...]]:
    """Where each document is, or else where it was last seen."""
    query = (
        select(files.c.document_id, files.c.path)
        .join(documents)
        .where(among(files.c.document_id, ids), files.c.present | documents.c.missing)
    )
    paths = defaultdict(list)
    for document, path in db.execute(query).all():
        paths[document].append(path)
    return {document: tuple(sorted(found)) for document, found in paths.items()}


def holder_of(db: Connection, path: str) -> int | None:
    query = select(files.c.document_id).where(files.c.path == path)
    holder: int | None = db.scalar(query.order_by(files.c.present.desc(), files.c.id.desc()))
    return holder


def mark_absent(db: Connection, paths: Collection[str]) -> set[int]:
    """Returns the documents that were at these paths."""
    query = select(files.c.path, files.c.document_id).where(files.c.present)
    held = {row.path: row.document_id for row in db.execute(query) if row.path in paths}
    if held:
        change = update(files).where(files.c.path == bindparam("gone")).values(present=False)
        db.execute(change, [{"gone": path} for path in held])
    return set(held.values())


def attach(db: Connection, digests: Mapping[File, str]) -> set[int]:
    """Give each file to the document with its content, making an unread one if there is none."""
    wanted = to_json(list(dict.fromkeys(digests.values())))
    query = "SELECT digest, documents.id FROM json_each(?) JOIN documents ON digest = value"
    known = {row.digest for row in db.exec_driver_sql(query, (wanted,))}
    new = dict.fromkeys(digest for digest in digests.values() if digest not in known)
    rows.add(db, documents, ({"digest": digest} for digest in new))
    ids = {row.digest: row.id for row in db.exec_driver_sql(query, (wanted,))}
    rows.add(db, files, (_row(file, ids[digest]) for file, digest in digests.items()))
    return set(ids.values())


def _row(file: File, document: int) -> dict[str, object]:
    folded = fold(os.fsencode(file.path).decode(errors="replace")).replace(os.sep, "/")
    return {**file._asdict(), "document_id": document, "present": True, "folded": folded}


def note_missing(db: Connection, ids: Iterable[int]) -> None:
    db.execute(update(documents).where(among(documents.c.id, ids)).values(missing=~IS_PRESENT))


def drop_former_places(db: Connection, out_of_reach: Iterable[str]) -> None:
    """Where a document was last seen matters while it is missing, or while that place is."""
    found = select(documents.c.id).where(~documents.c.missing)
    former = delete(files).where(~files.c.present, files.c.document_id.in_(found))
    db.execute(former.where(*(~_under(folder) for folder in out_of_reach)))


def former_holders(db: Connection, document: int) -> list[int]:
    """Other documents that were last seen at one of this one's paths, the latest first."""
    here = select(files.c.path).where(files.c.document_id == document)
    query = select(files.c.document_id).where(files.c.path.in_(here), ~files.c.present)
    found = db.scalars(query.where(files.c.document_id != document).order_by(files.c.id.desc()))
    return list(found)


def copied(db: Connection) -> list[int]:
    """Documents that are present at several paths."""
    query = select(files.c.document_id).where(files.c.present).group_by(files.c.document_id)
    return list(db.scalars(query.having(func.count() > 1)))


def any_absent(db: Connection) -> bool:
    return bool(db.scalar(select(exists().where(~files.c.present))))


def hand_over(db: Connection, newcomer: int, heir: int) -> None:
    """Give the files and the digest of a textless document to another, and drop the first."""
    digest = db.scalar(select(documents.c.digest).where(documents.c.id == newcomer))
    taken = select(files.c.path).where(files.c.document_id == newcomer)
    db.execute(delete(files).where(files.c.document_id == heir, files.c.path.in_(taken)))
    db.execute(update(files).where(files.c.document_id == newcomer).values(document_id=heir))
    indexes.drop_fields(db, [newcomer])
    db.execute(delete(documents).where(documents.c.id == newcomer))
    db.execute(update(documents).where(documents.c.id == heir).values(digest=digest, missing=False))


def _under(folder: str) -> ColumnElement[bool]:
    start = folder.rstrip(os.sep)
    return (files.c.path > start + os.sep) & (files.c.path < start + chr(ord(os.sep) + 1))


def only_under(db: Connection, folder: str) -> list[int]:
    """Documents that have no file outside a folder."""
    inside = select(files.c.document_id).where(_under(folder))
    outside = select(files.c.document_id).where(~_under(folder))
    return list(db.scalars(inside.except_(outside)))


def drop_under(db: Connection, folder: str) -> set[int]:
    return set(db.scalars(delete(files).where(_under(folder)).returning(files.c.document_id)))
