"""The scan stage: compare the folders with the library, and identify what is new by its hash."""

import hashlib
import os
from collections.abc import Sequence

from library.crawl.digest import digest_of
from library.crawl.run import Run
from library.crawl.walk import Walk, walk
from library.records import File
from library.store import documents, files, folders, labels, removal, templates

# A file that could not be opened is stored with this time, so that each run tries it again:
# a change of permissions leaves no trace in the size or the time of a file.
NEVER = -1
MAX_OUT_OF_REACH = 200  # each is a term of one SQL condition


def scan(run: Run) -> tuple[Walk, list[File]]:
    """Note the files that are gone, and return those that are new or changed."""
    with run.database.reading() as db:
        roots, known = folders.known(db), files.present(db)
    found = walk(roots)
    if gone := known.keys() - found.files.keys() - found.placeholders:
        with run.database.writing() as db:
            affected = files.mark_absent(db, gone)
            files.note_missing(db, affected)
            labels.refresh(db, affected)
    return found, sorted(file for file in found.files.values() if known.get(file.path) != file)


def identify(run: Run, changed: Sequence[File]) -> None:
    """A file with known content joins its document, and is not parsed again."""
    if not changed:
        return
    hashed = {outcome.item: outcome.value for outcome in run.pool.run(digest_of, changed)}
    digests = {}
    for file in changed:
        if digest := hashed[file]:
            digests[file] = digest
        else:  # reading it will fail too, and record why
            digests[file._replace(modified=NEVER)] = _stand_in(file)
    with run.database.writing() as db:
        former = files.mark_absent(db, {file.path for file in changed})
        holders = files.attach(db, digests)
        files.note_missing(db, former | holders)
        templates.mark_moved(db, holders)
        labels.refresh(db, (former | holders) & documents.all_ids(db))


def tidy(run: Run, found: Walk) -> None:
    """Once every file is identified and read, drop what only served to recognise them."""
    with run.database.writing() as db:
        roots = [folder.path for folder in folders.known(db)]
        empty = [root for root in roots if not any(path.startswith(root) for path in found.files)]
        removal.drop_husks(db)
        files.drop_former_places(db, [*empty, *found.unreadable][:MAX_OUT_OF_REACH])


def _stand_in(file: File) -> str:
    return "unopened " + hashlib.sha256(os.fsencode(file.path)).hexdigest()
