"""The OCR stage. Garbled fonts are deciphered, and Tesseract reads the pages that are left.

Each page is committed as it comes.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from library.crawl.indexing import Indexing
from library.crawl.jobs.visit import OcrTask, read_scanned
from library.crawl.options import Progress
from library.pages import Page
from library.pdf import ocr
from library.pdf.limits import MAX_DECIPHERED_PAGES
from library.records import Status
from library.store import files, progress
from library.store.derived import scans
from library.workers.pool import Backlog, Failure

# After this many documents, their words are made searchable before OCR goes on.
DOCUMENTS_PER_PASS = 20


def recognise(indexing: Indexing, due: set[int]) -> set[int]:
    """Pages have a queue of their own, so that a long scan resumes where it stopped."""
    is_broken_off = indexing.recognised and indexing.is_wanted_elsewhere()
    if indexing.options.ocr and not is_broken_off and (documents := _waiting(indexing)):
        queue = OcrQueue(indexing, documents)
        for start in range(0, len(documents), DOCUMENTS_PER_PASS):
            if queue.read(documents[start : start + DOCUMENTS_PER_PASS]):
                break
    return due


def _waiting(indexing: Indexing) -> list[OcrTask]:
    """One task for each document, with all its pages that this run has not tried."""
    with indexing.database.reading() as db:
        waiting = scans.waiting(db)
        file_of = files.one_of_each(db, waiting)
    passed_over = indexing.failed_scans | indexing.tried_scans
    return [
        OcrTask(document, file_of[document], numbers, indexing.options.passwords)
        for document in (waiting if waiting and ocr.is_installed() else ())
        if (numbers := [n for n in waiting[document] if (document, n) not in passed_over])
    ]


class OcrQueue:
    def __init__(self, indexing: Indexing, documents: Sequence[OcrTask]) -> None:
        self._indexing = indexing
        self._left = {task.document: set(task.numbers) for task in documents}
        self._total = indexing.recognised + sum(map(len, self._left.values()))
        indexing.report(Progress("ocr", indexing.recognised, self._total))

    def read(self, documents: Sequence[OcrTask]) -> bool:
        """Returns whether to stop, as a document is finished or another command waits."""
        for task, result in self._results(documents):
            self._save(task, result)
            if self._indexing.is_wanted_elsewhere():
                return True
        return not all(self._left[task.document] for task in documents)

    def _results(
        self, documents: Iterable[OcrTask]
    ) -> Iterator[tuple[OcrTask, list[Page] | Failure]]:
        """The pages that deciphering leaves, or fails on, are queued for OCR one by one."""
        backlog = Backlog(part for task in documents for part in _parts(task))
        for outcome in self._indexing.pool.run(read_scanned, backlog):
            task, result = outcome.item, outcome.failure or outcome.value
            if task.is_for_deciphering:
                decoded = [page.number for page in outcome.value or ()]
                backlog.add(_singly(task, but_for=decoded))
                if outcome.value:
                    yield replace(task, numbers=decoded), outcome.value
                continue
            self._indexing.tried_scans.add((task.document, task.numbers[0]))
            is_locked = isinstance(result, Failure) and result.status == Status.LOCKED
            if result and not is_locked:  # else it waits for a run with its file or its password
                yield task, result

    def _save(self, task: OcrTask, result: list[Page] | Failure) -> None:
        """A page that failed waits for the next run, unless it would only use up its time again."""
        indexing, document = self._indexing, task.document
        self._left[document].difference_update(task.numbers)
        with indexing.database.writing() as db:
            if isinstance(result, Failure):
                [number] = task.numbers
                indexing.failed_scans.add((document, number))
                reason, is_final = f"page {number} {result.reason}", result.status == Status.TIMEOUT
                scans.save_failure(db, document, number, reason, is_final=is_final)
            else:
                for page in result:
                    scans.save_page(db, document, page.number, page)
            if not self._left[document]:
                progress.touch(db, progress.Input.CONTENT, [document])
        indexing.recognised += len(task.numbers)
        indexing.report(Progress("ocr", indexing.recognised, self._total))


def _parts(task: OcrTask) -> Iterator[OcrTask]:
    for start in range(0, len(task.numbers), MAX_DECIPHERED_PAGES):
        part = replace(task, numbers=task.numbers[start : start + MAX_DECIPHERED_PAGES])
        yield from [part] if part.is_for_deciphering else _singly(part)


def _singly(task: OcrTask, but_for: Container[int] = ()) -> list[OcrTask]:
    return [replace(task, numbers=[number]) for number in task.numbers if number not in but_for]
