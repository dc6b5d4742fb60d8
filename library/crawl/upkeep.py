"""Add folders to the library, and take folders and missing documents out of it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import Connection

from library.crawl.indexing import compact_if_due, exclusively
from library.crawl.link import group_versions
from library.crawl.mapping import update_map
from library.crawl.records import Confirm, OnProgress, Progress
from library.crawl.walk import existing_folder
from library.errors import NotFoundError
from library.paths import FilePath, expanded, real
from library.records import Card, Folder
from library.store import documents, files, folders, labels, removal
from library.store.database import Database
from library.workers.pool import Pool


def add_folders(database: Database, names: Iterable[FilePath], excludes: Sequence[str]) -> None:
    """Excludes are added to the named folders or, if none is named, to all. An empty one clears."""
    paths = [str(existing_folder(name)) for name in names]
    with database.writing() as db:
        known = {folder.path: folder for folder in folders.known(db)}
        for path in paths or known:
            folder = known.get(path) or _new_root(path, known.values())
            kept = () if "" in excludes else folder.excludes
            globs = [*kept, *(_as_glob(exclude, path) for exclude in excludes if exclude)]
            folder = replace(folder, excludes=tuple(dict.fromkeys(globs)))
            if folder != known.get(path):
                folders.put(db, folder)


def _new_root(path: str, known: Iterable[Folder]) -> Folder:
    """Naming a folder inside a known one does not bring back what that one leaves out of it."""
    outer = [root for root in known if Path(path).is_relative_to(root.path)]
    forgotten = (
        each for root in outer for each in root.forgotten if Path(path) in Path(each).parents
    )
    return Folder(path, tuple(each for root in outer for each in root.excludes), tuple(forgotten))


def _as_glob(exclude: str, root: str) -> str:
    """A path from the working directory, as a shell completes it, means just that place."""
    place = real(expanded(exclude))
    is_path = len(Path(exclude).parts) > 1 and os.path.lexists(place)
    return str(place) if is_path and place.is_relative_to(root) else exclude


def prune(database: Database, confirm: Confirm, report: OnProgress) -> list[Card]:
    """The caller has just scanned the folders, so that a drive that is back is not pruned."""
    with database.reading() as db:
        doomed = documents.cards(db, removal.missing(db))
    if not doomed or not confirm(list(doomed.values())):
        return []
    with exclusively(database, report):
        report(Progress("erase"))
        with database.writing() as db:
            still_missing = [document for document in removal.missing(db) if document in doomed]
            removal.erase(db, still_missing)
        _mend(database)
    return [doomed[document] for document in still_missing]


def forget(database: Database, name: FilePath, confirm: Confirm, report: OnProgress) -> list[Card]:
    with database.reading() as db:
        folder = _as_indexed(db, expanded(name))
        doomed = documents.cards(db, files.only_under(db, str(folder)))
    if not confirm(list(doomed.values())):
        return []
    with exclusively(database, report):
        report(Progress("erase"))
        with database.writing() as db:
            _stop_covering(db, folder)
            gone = files.only_under(db, str(folder))
            copied_elsewhere = files.drop_under(db, str(folder)).difference(gone)
            files.note_missing(db, copied_elsewhere)
            labels.refresh(db, copied_elsewhere)
            removal.erase(db, gone)
        _mend(database)
    return [doomed[document] for document in gone if document in doomed]


def _as_indexed(db: Connection, name: Path) -> Path:
    """Files behind a link that leads out of the folders are known by the link's name."""
    roots = [Path(root.path) for root in folders.known(db)]
    for folder in real(name), real(name.parent) / name.name, name.absolute():
        exists = folder.is_dir() or files.only_under(db, str(folder))
        if any(
            root.is_relative_to(folder) or (exists and folder.is_relative_to(root))
            for root in roots
        ):
            return folder
    raise NotFoundError(f"The library holds no folder {name}. `status` lists its folders.")


def _stop_covering(db: Connection, folder: Path) -> None:
    for root in folders.known(db):
        if Path(root.path).is_relative_to(folder):
            folders.remove(db, root.path)
        elif folder.is_relative_to(root.path):
            forgotten = dict.fromkeys([*root.forgotten, str(real(folder))])
            folders.put(db, replace(root, forgotten=tuple(forgotten)))


def _mend(database: Database) -> None:
    """The map is made anew, as its vocabulary and its labels hold words of what has gone."""
    with Pool() as pool:
        update_map(database, pool.spare(), lambda _: None)
    group_versions(database)
    compact_if_due(database)
