"""The OCR stage: Tesseract reads the waiting pages, and each is committed as it comes."""

from collections import Counter
from collections.abc import Callable

from library.crawl.jobs import ScanJob, scan_page
from library.crawl.records import Progress
from library.crawl.run import Run
from library.records import Status
from library.store import files, scans, stages

# After this many finished documents, their words are made searchable before OCR goes on.
DOCUMENTS_PER_ROUND = 20


def recognise(run: Run, then: Callable[[], None]) -> int:
    """Returns the number of pages read. `then` is called to take in the finished documents."""
    with run.database.reading() as db:
        if not (waiting := scans.waiting(db)):
            return 0
        paths, present = files.paths_of(db, waiting), files.present(db)
    passwords = run.options.passwords
    jobs = [
        ScanJob(d, present[paths[d][0]], number, passwords)
        for d in waiting
        for number in waiting[d]
    ]
    left = Counter(job.document for job in jobs)
    done = finished = 0
    run.report(Progress("ocr", 0, len(jobs)))
    for outcome in run.pool.run(scan_page, jobs):
        job, failure = outcome.item, outcome.failure
        if failure.status == Status.LOCKED if failure else outcome.value is None:
            continue  # the page waits for a run with its password, or with its file
        left[job.document] -= 1
        with run.database.writing() as db:
            scans.save(
                db, job.document, job.number, outcome.value, failure.reason if failure else None
            )
            if not left[job.document]:
                stages.read_again(db, [job.document])
                finished += 1
        done += 1
        run.report(Progress("ocr", done, len(jobs)))
        if run.is_wanted_elsewhere():
            break
        if finished == DOCUMENTS_PER_ROUND:
            then()
            finished = 0
    then()
    return done
