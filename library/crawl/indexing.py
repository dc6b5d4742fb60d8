"""One run of indexing. Each stage asks the library what is due, so any run resumes the last."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager

from library.crawl.forms import read_forms
from library.crawl.link import group_versions, link_citations
from library.crawl.mapping import prepare_for, update_map
from library.crawl.read import read_files
from library.crawl.recognise import recognise
from library.crawl.records import OnProgress, Progress, Report
from library.crawl.run import Run
from library.crawl.scan import scan, tidy
from library.crawl.walk import Walk
from library.findings import Stage
from library.pdf import ocr
from library.records import File, Status
from library.store import documents, scans, settings, stages
from library.store.database import Database
from library.store.lock import holding_lock

# With fewer new files than this, one visit to each does everything before a user would search.
FILES_WORTH_TWO_VISITS = 300


def index(run: Run, *, search_first: bool = False) -> Report:
    """With `search_first`, many new files are all made searchable before any is analysed."""
    started = time.monotonic()

    with exclusively(run.database, run.report):
        _make_due(run)
        run.report(Progress("scan"))
        found, changed = scan(run)
        if run.options.search_only or (search_first and len(changed) > FILES_WORTH_TWO_VISITS):
            read_files(run, changed, Stage.TEXT)
            changed = []
        recognised = 0 if run.options.search_only else _do_everything(run, changed)
        tidy(run, found)
        compact_if_due(run.database)
    return _report(run, found, recognised, time.monotonic() - started)


def exclusively(database: Database, report: OnProgress) -> AbstractContextManager[None]:
    def announce_wait() -> bool:
        report(Progress("waiting"))
        return False

    return holding_lock(database.path, unless=announce_wait)


def _do_everything(run: Run, changed: Sequence[File]) -> int:
    """Returns the number of pages that went through OCR."""
    with run.pool.spare() as modeller:

        def catch_up(files: Sequence[File]) -> None:
            read_files(run, files, Stage.ALL)
            read_forms(run)
            link_citations(run.database)
            update_map(run.database, modeller, run.report)
            group_versions(run.database)

        if changed:
            prepare_for(run.database, modeller, len(changed))
        catch_up(changed)
        if run.options.ocr and ocr.is_installed():
            return recognise(run, then=lambda: catch_up([]))
    return 0


def _make_due(run: Run) -> None:
    with run.database.writing() as db:
        if run.options.rebuild:
            stages.start_afresh(db)
        if run.options.retry:
            stages.retry_failures(db)
        if run.options.passwords:
            stages.retry_locked(db)


def compact_if_due(database: Database) -> None:
    with database.reading() as db:
        if not settings.get(db, "compaction_due"):
            return
    database.compact()
    with database.writing() as db:
        settings.put(db, "compaction_due", b"")


def _report(run: Run, found: Walk, recognised: int, seconds: float) -> Report:
    with run.database.reading() as db:
        counts = documents.count_by_status(db)
        problems = documents.cards(db, run.visited.intersection(documents.troubled(db)))
        return Report(
            files=len(found.files),
            read=len(run.visited),
            recognised=recognised,
            problems=tuple(problems.values()),
            documents=counts.total(),
            missing=counts[Status.MISSING],
            waiting_for_ocr=scans.count_waiting(db),
            placeholders=len(found.placeholders),
            unreadable_folders=found.unreadable,
            seconds=round(seconds, 2),
        )
