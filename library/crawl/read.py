"""The read, layout and regions stages: send the workers to the files, and store what they find."""

from collections.abc import Iterator, Sequence

from library.crawl.records import Phase, Progress
from library.crawl.run import SECONDS_BETWEEN_COMMITS, Run
from library.crawl.scan import identify
from library.crawl.succession import settle_identity
from library.findings import Errand, Stage
from library.records import File
from library.store import files, findings, labels, removal, scans, stages

# Files are hashed in slices, so that the first are soon searchable, and each is still in the
# system's cache when it is parsed.
SLICE = 500


def read_files(run: Run, changed: Sequence[File], wanted: Stage) -> None:
    """Identify the changed files, and do the wanted stages wherever they are due."""
    phase: Phase = "read" if changed or wanted == Stage.TEXT else "layout"
    tried: set[int] = set()
    for start in range(0, max(len(changed), 1), SLICE):
        unhashed = max(len(changed) - start - SLICE, 0)
        identify(run, changed[start : start + SLICE])
        with run.database.reading() as db:
            due = [errand for errand in stages.errands(db, wanted) if errand.id not in tried]
        total = len(tried) + len(due) + unhashed
        for done in _visit_all(run, due):
            run.report(Progress(phase, len(tried) + done, total))
        tried.update(errand.id for errand in due)
    with run.database.writing() as db:
        removal.drop_husks(db)
        files.drop_former_places(db)


def _visit_all(run: Run, due: list[Errand]) -> Iterator[int]:
    """Yields how many are done, after each commit."""
    if not due:
        return
    from library.crawl.visit import Visit, visit

    def jobs() -> Iterator[Visit]:
        # The largest go first, so that no core waits for another at the end.
        for errand in sorted(due, key=lambda errand: -errand.file.size):
            with run.database.reading() as db:
                scanned = {} if errand.is_new else scans.results(db, errand.id)
            yield Visit(errand, scanned, run.options.passwords)

    yield (done := 0)
    for batch in run.pool.batches(visit, jobs(), every=SECONDS_BETWEEN_COMMITS):
        with run.database.writing() as db:
            saved, may_succeed = set(), files.any_absent(db)
            for outcome in sorted(batch, key=lambda outcome: outcome.item.errand.id):
                errand, found = outcome.item.errand, outcome.value
                if outcome.failure:
                    findings.save_failure(db, errand, outcome.failure)
                elif found:
                    if may_succeed and found.text and (errand.is_new or outcome.item.scans):
                        errand = settle_identity(db, errand, found.text)
                    findings.save(db, errand, found)
                saved.add(errand.id)
            labels.refresh(db, saved)
        run.visited.update(saved)
        yield (done := done + len(batch))
