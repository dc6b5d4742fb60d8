"""The forms stage: notice folders of look-alike files, and store each file's fields."""

import os
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from library.crawl.records import Progress
from library.crawl.run import Run
from library.store import files, templates

# A new file is compared with this many of the latest in its folder, however large that is.
NEIGHBOURS_COMPARED = 300
# A template is learnt again once it has grown by this share, as more samples read it better.
GROWTH_BEFORE_RELEARNING = 0.2


def read_forms(run: Run) -> None:
    with run.database.reading() as db:
        if not (unchecked := templates.unchecked(db)):
            return
        members = templates.members(db)
        by_folder: dict[str, dict[int, str]] = defaultdict(dict)
        for document, (path, *_) in files.paths_of(db, templates.readable(db)).items():
            by_folder[os.path.dirname(path)][document] = path  # noqa: PTH120 - 20 times as fast
    for paths in by_folder.values():
        if new := unchecked & paths.keys():
            with suppress(FileNotFoundError):  # it stays unchecked until its files are back
                _read_folder(
                    run, paths, new, {d: members[d] for d in paths.keys() & members.keys()}
                )


def _read_folder(
    run: Run, paths: Mapping[int, str], new: set[int], members: Mapping[int, int]
) -> None:
    from library.forms.lookalikes import lookalikes

    others = sorted(paths.keys() - new)[-NEIGHBOURS_COMPARED:]
    with run.database.reading() as db:
        first_pages = templates.first_pages(db, [*new, *others])
    alike = set(lookalikes(dict(sorted(first_pages.items(), key=lambda item: paths[item[0]]))))
    if fresh := alike & new:
        run.report(Progress("forms"))
        is_settled = len(fresh) <= GROWTH_BEFORE_RELEARNING * len(members)
        if not (is_settled and _tabulate(run, paths, fresh, max(members.values())) == fresh):
            _tabulate(run, paths, alike | members.keys(), None)
    with run.database.writing() as db:
        templates.drop_records(db, new - alike)
        templates.drop_unused(db)
        templates.mark_checked(db, new)


def _tabulate(
    run: Run, paths: Mapping[int, str], ids: Collection[int], template: int | None
) -> set[int]:
    """Read files by a stored template, or by one learnt from them. Returns those that fit."""
    from library.extract.table import files_table

    with run.database.reading() as db:
        model = None if template is None else templates.model_of(db, template)
    owners = {Path(paths[document]): document for document in ids}
    table = files_table(sorted(owners), run.pool, model, run.options.passwords)
    for unmatched in table.unmatched:
        unmatched.path.stat()
    found = {owners[record.path]: record for record in table.records}
    with run.database.writing() as db:
        templates.drop_records(db, ids)
        templates.put_records(db, template or templates.add_model(db, table.model), found)
    return set(found)
