"""Which paths hold which documents."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, select, update

from library.records import File
from library.store import progress
from library.store.schema import documents, files
from library.store.sqlite import rows
from library.store.sqlite.column_types import among, to_json
from library.text.words import fold

IS_PRESENT = exists().where(files.c.document_id == documents.c.id, files.c.present)


class FormerPlace(NamedTuple):
    """A path at which a document was, and is no longer."""

    id: int
    document: int
    path: str
    folder_id: str | None
    is_missing: bool  # the document is nowhere else either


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


def attach(db: Connection, digests: Mapping[File, str], folder_ids: Mapping[File, str]) -> set[int]:
    """Give each file to the document with its content, making an unread one if there is none."""
    wanted = to_json(list(dict.fromkeys(digests.values())))
    query = "SELECT digest, documents.id FROM json_each(?) JOIN documents ON digest = value"
    known = {row.digest for row in db.exec_driver_sql(query, (wanted,))}
    new = dict.fromkeys(digest for digest in digests.values() if digest not in known)
    rows.add(db, documents, ({"digest": digest} for digest in new))
    ids = {row.digest: row.id for row in db.exec_driver_sql(query, (wanted,))}
    rows.add(db, files, (_row(file, ids[digests[file]], folder_ids[file]) for file in digests))
    return set(ids.values())


def _row(file: File, document: int, folder_id: str) -> dict[str, object]:
    folded = fold(os.fsencode(file.path).decode(errors="replace")).replace(os.sep, "/")
    place = {"folded": folded, "folder_id": folder_id}
    return {**file._asdict(), **place, "document_id": document, "present": True}


def note_missing(db: Connection, ids: Collection[int]) -> None:
    """The files of these documents have changed."""
    db.execute(update(documents).where(among(documents.c.id, ids)).values(missing=~IS_PRESENT))
    progress.touch(db, progress.Input.FILES, ids)


def former_places(db: Connection, ids: Iterable[int] | None = None) -> list[FormerPlace]:
    query = select(*files.c["id", "document_id", "path", "folder_id"], documents.c.missing)
    query = query.join(documents).where(~files.c.present, among(files.c.document_id, ids))
    return [FormerPlace._make(row) for row in db.execute(query)]


def drop_places(db: Connection, places: Iterable[FormerPlace]) -> None:
    db.execute(delete(files).where(among(files.c.id, [place.id for place in places])))


def one_of_each(db: Connection, ids: Iterable[int]) -> dict[int, File]:
    """A file to read for each of the documents that is present."""
    query = select(*files.c["document_id", "path", "size", "modified"])
    query = query.where(files.c.present, among(files.c.document_id, ids))
    return {key: File(*file) for key, *file in db.execute(query.order_by(files.c.path.desc()))}


def digests_at(db: Connection, ids: Iterable[int]) -> dict[str, str]:
    """Each path at which one of the documents is, with that document's digest."""
    query = select(files.c.path, documents.c.digest).join(documents)
    found = db.execute(query.where(files.c.present, among(documents.c.id, ids)))
    return {row.path: row.digest for row in found}


def copied(db: Connection) -> list[int]:
    """Documents that are present at several paths."""
    query = select(files.c.document_id).where(files.c.present).group_by(files.c.document_id)
    return list(db.scalars(query.having(func.count() > 1)))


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
