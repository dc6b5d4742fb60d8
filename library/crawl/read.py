"""The read, layout and regions stages: send the workers to the files, and store what they find."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from library.crawl.jobs import Visit, visit
from library.crawl.records import Phase, Progress
from library.crawl.run import SECONDS_BETWEEN_COMMITS, Run
from library.crawl.scan import identify
from library.crawl.succession import settle_identity
from library.findings import Errand, Findings, Stage
from library.pages import Page
from library.records import File
from library.store import files, findings, labels, scans, stages
from library.workers.outcome import Outcome

# Files are hashed in slices, so that the first are soon searchable, and each is still in the
# system's cache when it is parsed.
SLICE = 500


def read_files(run: Run, changed: Sequence[File], wanted: Stage) -> None:
    """Identify the changed files, and do the wanted stages wherever they are due."""
    phase: Phase = "read" if changed or wanted == Stage.TEXT else "layout"
    tried: set[int] = set()
    # The last slice is empty, for the visits that the others made due.
    for start in range(0, len(changed) + SLICE, SLICE):
        unhashed = max(len(changed) - start - SLICE, 0)
        identify(run, changed[start : start + SLICE])
        with run.database.reading() as db:
            due = [errand for errand in stages.errands(db, wanted) if errand.id not in tried]
        total = len(tried) + len(due) + unhashed
        for done in _visit_all(run, due):
            run.report(Progress(phase, len(tried) + done, total))
        tried.update(errand.id for errand in due)


def _visit_all(run: Run, due: list[Errand]) -> Iterator[int]:
    """Yields how many are done, after each commit."""

    def jobs() -> Iterator[Visit]:
        # The largest go first, so that no core waits for another at the end.
        for errand in sorted(due, key=lambda errand: -errand.file.size):
            yield Visit(errand, {} if errand.is_new else scanned(errand), run.options.passwords)

    def scanned(errand: Errand) -> dict[int, Page | str]:
        with run.database.reading() as db:
            return scans.results(db, errand.id)

    done = 0
    if due:
        yield done
    for batch in run.pool.batches(visit, jobs(), every=SECONDS_BETWEEN_COMMITS):
        with run.database.writing() as db:
            run.visited.update(_store(db, batch))
        yield (done := done + len(batch))


def _store(db: Connection, batch: list[Outcome[Visit, Findings | None]]) -> set[int]:
    """Returns the documents that it changed."""
    visits, failed, may_succeed = {}, set(), files.any_absent(db)
    for outcome in sorted(batch, key=lambda outcome: outcome.item.errand.id):
        errand, found = outcome.item.errand, outcome.value
        if outcome.failure:
            findings.save_failure(db, errand, outcome.failure)
            failed.add(errand.id)
        elif found and found.text and may_succeed and (errand.is_new or outcome.item.scans):
            if settled := settle_identity(db, errand, found.text):
                visits[settled] = found
        elif found:
            visits[errand] = found
    findings.save(db, visits)
    changed = failed | {errand.id for errand in visits}
    labels.refresh(db, changed)
    return changed
