"""Which work is due for which document."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, delete, or_, select, update

from library.findings import VERSIONS, Errand, Stage
from library.records import File, Status
from library.store import settings
from library.store.columns import among
from library.store.models import documents, files, nodes, records, scans, topics

COLUMNS = {
    Stage.TEXT: documents.c.text_version,
    Stage.LAYOUT: documents.c.layout_version,
    Stage.REGIONS: documents.c.regions_version,
}


def errands(db: Connection, wanted: Stage) -> list[Errand]:
    """The present documents for which any of the wanted stages is due, in order of id."""
    query = (
        select(documents.c.id, documents.c.pages, *COLUMNS.values())
        .add_columns(files.c.path, files.c.size, files.c.modified)
        .join(files)
        .where(files.c.present, or_(*(COLUMNS[stage] != VERSIONS[stage] for stage in wanted)))
        .order_by(documents.c.id, files.c.path.desc())
    )
    found = {}
    for row in db.execute(query):
        due = Stage(0)
        for stage in wanted:
            if row._mapping[COLUMNS[stage]] != VERSIONS[stage]:
                due |= stage
        file = File(row.path, row.size, row.modified)
        stages = wanted if Stage.TEXT in due else due
        found[row.id] = Errand(row.id, file, stages, is_new=row.pages is None)
    return list(found.values())


def versions_after(done: Stage) -> dict[str, int]:
    """The version columns once some stages are done. New text makes the others due."""
    later = {COLUMNS[stage].name: 0 for stage in Stage.ALL} if Stage.TEXT in done else {}
    return later | {COLUMNS[stage].name: VERSIONS[stage] for stage in done}


def _make_due(db: Connection, condition: ColumnElement[bool]) -> None:
    db.execute(update(documents).where(condition).values(text_version=0, forms_version=0))


def read_again(db: Connection, ids: Iterable[int]) -> None:
    _make_due(db, among(documents.c.id, ids))


def retry_locked(db: Connection) -> None:
    """One that has text may have lacked its password for a later stage."""
    is_unfinished = documents.c.pages.is_not(None) & documents.c.reason.is_not(None)
    _make_due(db, (documents.c.status == Status.LOCKED) | is_unfinished)


def retry_failures(db: Connection) -> None:
    _make_due(db, documents.c.reason.is_not(None))
    db.execute(update(scans).where(scans.c.failure.is_not(None)).values(done=False, failure=None))


def start_afresh(db: Connection) -> None:
    """Make everything due. What is stored stays searchable until it is replaced."""
    _make_due(db, documents.c.id.is_not(None))
    db.execute(update(scans).values(done=False, failure=None))
    present = select(documents.c.id).where(~documents.c.missing)
    db.execute(delete(records).where(records.c.document_id.in_(present)))
    for table in (nodes, topics):
        db.execute(delete(table))
    settings.put(db, "model_state", b"")
