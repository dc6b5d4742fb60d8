"""Store what a visit to a PDF found."""

from sqlalchemy import Connection, bindparam, select, update
from sqlalchemy.dialects.sqlite import insert

from library.findings import Errand, Findings, Layout, Stage, Text
from library.metadata.records import Metadata
from library.regions.records import Survey
from library.store import fulltext, rows, scans
from library.store.models import (
    descriptions,
    documents,
    pages,
    reference_keys,
    reference_lists,
    regions,
    terms,
    wanted_keys,
)
from library.store.stages import versions_after
from library.workers.outcome import Failure

UPDATE_DOCUMENT = update(documents).where(documents.c.id == bindparam("document"))
UPDATE_DESCRIPTION = update(descriptions).where(descriptions.c.document_id == bindparam("document"))
# A provisional title does not replace the metadata of an earlier visit.
PUT_DESCRIPTION = (_insert := insert(descriptions)).on_conflict_do_update(
    set_={name: _insert.excluded[name] for name in ("annotations", "form_fields")}
)


def save(db: Connection, errand: Errand, findings: Findings) -> None:
    """The caller refreshes the document's labels afterwards."""
    values: dict[str, object] = {"reason": findings.trouble, **versions_after(errand.stages)}
    if text := findings.text:
        _save_text(db, errand, text)
        values |= {"status": text.status, "pages": len(text.pages), "forms_version": 0}
    if layout := findings.layout:
        _save_layout(db, errand, layout)
        values |= {"linked": False, "modelled": False}
    if survey := findings.survey:
        _save_survey(db, errand, survey)
        values |= {"structure": survey.structure}
    db.execute(UPDATE_DOCUMENT, {"document": errand.id, **values})


def save_failure(db: Connection, errand: Errand, failure: Failure) -> None:
    """Whatever an earlier visit stored is kept, and the document stays searchable by it."""
    has_text = db.scalar(select(documents.c.pages).where(documents.c.id == errand.id)) is not None
    values = versions_after(errand.stages) if has_text else versions_after(Stage.ALL)
    status = {} if has_text else {"status": failure.status}
    db.execute(
        UPDATE_DOCUMENT, {"document": errand.id, "reason": failure.reason, **values, **status}
    )


def _save_text(db: Connection, errand: Errand, text: Text) -> None:
    if not errand.is_new:
        rows.clear(db, errand.id, pages)
        fulltext.drop_entry(db, errand.id)
    owner = {"document_id": errand.id}
    rows.add(db, pages, ({**owner, "number": n, "text": t} for n, t in enumerate(text.pages, 1)))
    fulltext.add_entry(db, errand.id, text.entry)
    marks = {"annotations": text.annotations, "form_fields": text.form_fields}
    db.execute(PUT_DESCRIPTION, {**owner, **marks, "metadata": Metadata(text.title)})
    scans.queue(db, errand.id, text.needs_ocr)


def _save_layout(db: Connection, errand: Errand, layout: Layout) -> None:
    if not errand.is_new:
        rows.clear(db, errand.id, reference_keys, wanted_keys)
    owner = {"document_id": errand.id}
    described = {"metadata": layout.metadata, "fingerprint": layout.fingerprint}
    db.execute(UPDATE_DESCRIPTION, {"document": errand.id, **described})
    rows.add(db, terms, [{**owner, "terms": layout.terms}])
    references = [keyed.reference for keyed in layout.references]
    rows.add(db, reference_lists, [{**owner, "references": references}])
    placed = [({**owner, "position": n}, keyed) for n, keyed in enumerate(layout.references)]
    keys = ({**place, "key": key} for place, keyed in placed for key in keyed.keys)
    rows.add(db, reference_keys, keys)
    wanted = ({**place, "key": keyed.wanted_key} for place, keyed in placed if keyed.wanted_key)
    rows.add(db, wanted_keys, wanted)


def _save_survey(db: Connection, errand: Errand, survey: Survey) -> None:
    if not errand.is_new:
        rows.clear(db, errand.id, regions)
    found = (
        {"document_id": errand.id, "position": position, "kind": region.kind, "region": region}
        for position, region in enumerate(survey.regions)
    )
    rows.add(db, regions, found)
    tables = (region for region in survey.regions if region.kind == "table")
    cells = [text for table in tables for row in ((table.caption,), *table.rows) for text in row]
    fulltext.put_fields(db, {errand.id: {"cells": filter(None, cells)}})
