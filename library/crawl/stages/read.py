"""Send the workers to the files for which an analysis is due, and store what they find."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.crawl.jobs.visit import VisitTask, visit
from library.crawl.options import Phase, Progress
from library.crawl.scan import identify
from library.crawl.stages.stage import Analysis, Occasion, Stage
from library.records import File, Status
from library.store import documents, files, merged, progress
from library.store.derived import results, scans
from library.workers.outcome import Failure, Outcome

# Files are hashed in slices, so that the first are soon searchable, and each is still in the
# system's cache when it is parsed.
SLICE = 500
# A commit costs some 30 ms besides its rows, and a crash loses no more work than this.
SECONDS_BETWEEN_COMMITS = 2.0

Analyses = Mapping[Stage, Analysis[Any]]  # in order, from the one that reads the text


def analyses_in(stages: Sequence[Stage]) -> Analyses:
    return {stage: stage.work for stage in stages if isinstance(stage.work, Analysis)}


def visits_due(db: Connection, wanted: Collection[Stage]) -> dict[int, list[Stage]]:
    """The analyses that each document waits for. A file that gave no text gets no others."""
    due: dict[str, set[int]] = {}
    has_text = documents.with_text(db)
    for stage in wanted:
        itself = stage.due(db) & has_text if due else stage.due(db)
        due[stage.name] = itself.union(*(due.get(need, ()) for need in stage.needs))
    return {
        document: [stage for stage in wanted if document in due[stage.name]]
        for document in set().union(*due.values()) - documents.missing(db)
    }


def read_files(indexing: Indexing, changed: Sequence[File], analyses: Analyses) -> bool:
    """Identify the changed files, and run the analyses that are due. Returns whether any was."""
    is_for_search = all(stage.occasions & Occasion.SEARCH for stage in analyses)
    phase: Phase = "read" if changed or is_for_search else "layout"
    tried: set[int] = set()
    for start in range(0, len(changed) or 1, SLICE):
        unhashed = max(len(changed) - start - SLICE, 0)
        identify(indexing, changed[start : start + SLICE])
        with indexing.database.reading() as db:
            due = {k: stages for k, stages in visits_due(db, analyses).items() if k not in tried}
        total = len(tried) + len(due) + unhashed
        for done in _visit_all(indexing, analyses, due):
            indexing.report(Progress(phase, len(tried) + done, total))
        tried.update(due)
    return bool(tried)


def read_portion(
    indexing: Indexing, analyses: Analyses, ids: Collection[int], so_far: Progress
) -> None:
    """Run the analyses that are due for just these documents."""
    with indexing.database.reading() as db:
        due = visits_due(db, analyses)
    for done in _visit_all(indexing, analyses, {key: due[key] for key in due.keys() & ids}):
        indexing.report(replace(so_far, done=so_far.done + done))


def _visit_all(
    indexing: Indexing, analyses: Analyses, due: Mapping[int, list[Stage]]
) -> Iterator[int]:
    """Yields how many are done, after each commit.

    Where a visit fails, its analyses are tried one by one, so that a slow or broken one costs the
    document none of the others.
    """
    if not due:
        return
    yield (done := 0)
    failed: set[int] = set()
    for batch in _batches(indexing, analyses, due):
        lost = {o.item.document for o in batch if _may_do_better_alone(o)}
        _commit(indexing, analyses, [o for o in batch if o.item.document not in lost])
        failed |= lost
        yield (done := done + len(batch))
    for stage in analyses if failed else ():
        with indexing.database.reading() as db:
            still_due = visits_due(db, analyses)
        alone = {key: [stage] for key in failed if stage in still_due.get(key, ())}
        for batch in _batches(indexing, analyses, alone):
            _commit(indexing, analyses, batch)


def _may_do_better_alone(outcome: Outcome[VisitTask, Any]) -> bool:
    is_shared = len(outcome.item.analyses) > 1
    return is_shared and outcome.failure is not None and outcome.failure.status != Status.LOCKED


def _batches(
    indexing: Indexing, analyses: Analyses, due: Mapping[int, list[Stage]]
) -> Iterator[list[Outcome[VisitTask, dict[str, object] | None]]]:
    with indexing.database.reading() as db:
        file_of, scanned = files.one_of_each(db, due), scans.documents_with_any(db)

    def task(document: int) -> VisitTask:
        chosen = {stage.name: analyses[stage] for stage in due[document]}
        recognised = {}
        if document in scanned:
            with indexing.database.reading() as db:
                recognised = scans.results(db, document)
        return VisitTask(
            document,
            file_of[document],
            {name: analysis.analyse for name, analysis in chosen.items()},
            all(stage.occasions & Occasion.SEARCH for stage in due[document]),
            [each.wants_geometry for each in chosen.values() if each.wants_geometry],
            recognised,
            indexing.options.passwords,
        )

    # The largest go first, so that no core waits for another at the end.
    order = sorted(file_of, key=lambda document: (-file_of[document].size, document))
    return indexing.pool.batches(visit, map(task, order), every=SECONDS_BETWEEN_COMMITS)


def _commit(
    indexing: Indexing,
    analyses: Analyses,
    batch: Sequence[Outcome[VisitTask, dict[str, object] | None]],
) -> None:
    found = {outcome.item.document: outcome.value for outcome in batch if outcome.value}
    failures = [(outcome.item, outcome.failure) for outcome in batch if outcome.failure]
    with indexing.database.writing() as db:
        for stage, analysis in analyses.items():
            its = {key: found[key][stage.name] for key in sorted(found) if stage.name in found[key]}
            if its:
                analysis.save(db, its)
                progress.finish(db, stage.name, stage.version, its)
                reasons = {key: reason for key in its if (reason := analysis.trouble(its[key]))}
                progress.note_trouble(db, stage.name, reasons)
        for task, failure in failures:
            _save_failure(db, [s for s in analyses if s.name in task.analyses], task, failure)
        changed = {*found, *(task.document for task, _ in failures)}
        progress.report_trouble(db, changed)
        merged.refresh(db, changed)
    indexing.visited |= changed


def _save_failure(db: Connection, stages: list[Stage], task: VisitTask, failure: Failure) -> None:
    results.save_failure(db, task.document, failure.status)
    for stage in stages:
        progress.finish(db, stage.name, stage.version, [task.document])
    first, reason = stages[0], failure.reason
    if not (task.is_text_only or failure.status == Status.LOCKED):
        reason = f"is searchable, but has no {first.name}: it {reason}"
    progress.note_trouble(db, first.name, {task.document: reason})
