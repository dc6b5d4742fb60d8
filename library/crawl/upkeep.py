"""Add folders to the library, and take folders and missing documents out of it."""

import glob
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import Connection

from library.crawl.indexing import compact_if_due
from library.crawl.link import group_versions
from library.crawl.mapping import update_map
from library.crawl.records import Confirm
from library.crawl.walk import existing_folder
from library.errors import NotFoundError
from library.records import Card, Folder
from library.store import documents, files, folders, labels, removal
from library.store.database import Database
from library.store.lock import holding_lock
from library.workers.pool import Pool


def add_folders(
    database: Database, names: Iterable[str | os.PathLike[str]], excludes: Sequence[str] | None
) -> None:
    """Excludes replace those of the named folders or, if none is named, of all. None keeps them."""
    paths = [str(existing_folder(name)) for name in names]
    with database.writing() as db:
        known = {folder.path: folder for folder in folders.known(db)}
        for path in paths or known:
            folder = known.get(path, Folder(path))
            if excludes is not None:
                folder = replace(folder, excludes=tuple(filter(None, excludes)))
            if folder != known.get(path):
                folders.put(db, folder)


def prune(database: Database, confirm: Confirm) -> list[Card]:
    with database.reading() as db:
        doomed = documents.cards(db, removal.missing(db))
    if not doomed or not confirm(list(doomed.values())):
        return []
    with holding_lock(database.path):
        with database.writing() as db:
            still_missing = [document for document in removal.missing(db) if document in doomed]
            removal.erase(db, still_missing)
        _mend(database)
    return [doomed[document] for document in still_missing]


def forget(database: Database, name: str | os.PathLike[str], confirm: Confirm) -> list[Card]:
    folder = Path(name).expanduser().resolve()
    with database.reading() as db:
        roots = [Path(root.path) for root in folders.known(db)]
        doomed = documents.cards(db, files.only_under(db, str(folder)))
    is_inside = any(folder.is_relative_to(root) for root in roots) and (doomed or folder.is_dir())
    if not (is_inside or any(root.is_relative_to(folder) for root in roots)):
        raise NotFoundError(f"The library holds no folder {folder}. `status` lists its folders.")
    if not confirm(list(doomed.values())):
        return []
    with holding_lock(database.path):
        with database.writing() as db:
            _stop_covering(db, folder)
            gone = files.only_under(db, str(folder))
            copied_elsewhere = files.drop_under(db, str(folder)).difference(gone)
            labels.refresh(db, copied_elsewhere)
            removal.erase(db, gone)
        _mend(database)
    return [doomed[document] for document in gone if document in doomed]


def _stop_covering(db: Connection, folder: Path) -> None:
    for root in folders.known(db):
        if Path(root.path).is_relative_to(folder):
            folders.remove(db, root.path)
        elif folder.is_relative_to(root.path):
            folders.put(db, replace(root, excludes=(*root.excludes, glob.escape(str(folder)))))


def _mend(database: Database) -> None:
    """The map is made anew, as its vocabulary and its labels hold words of what has gone."""
    with Pool() as pool:
        update_map(database, pool.spare(), lambda _: None)
    group_versions(database)
    compact_if_due(database)
