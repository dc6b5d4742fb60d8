"""Store what visits to PDFs found, many documents to a statement."""

from collections.abc import Mapping

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from library.findings import Errand, Findings, Layout, Stage, Text
from library.metadata.records import Metadata
from library.regions.records import Survey
from library.store import indexes, rows, scans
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


def save(db: Connection, visits: Mapping[Errand, Findings]) -> None:
    """The caller refreshes the documents' labels afterwards."""
    found = {errand.id: findings for errand, findings in visits.items()}
    _save_texts(db, {key: each.text for key, each in found.items() if each.text})
    _save_layouts(db, {key: each.layout for key, each in found.items() if each.layout})
    _save_surveys(db, {key: each.survey for key, each in found.items() if each.survey})
    done = {e.id: {"reason": visits[e].trouble, **versions_after(e.stages)} for e in visits}
    rows.change(db, documents.c.id, done)


def save_failure(db: Connection, errand: Errand, failure: Failure) -> None:
    """Whatever an earlier visit stored is kept, and the document stays searchable by it."""
    has_text = db.scalar(select(documents.c.pages).where(documents.c.id == errand.id)) is not None
    values = versions_after(errand.stages) if has_text else versions_after(Stage.ALL)
    status = {} if has_text else {"status": failure.status}
    rows.change(db, documents.c.id, {errand.id: {"reason": failure.reason, **values, **status}})


def _save_texts(db: Connection, texts: Mapping[int, Text]) -> None:
    if not texts:
        return
    numbered = {
        key: [{"number": number, "text": page} for number, page in enumerate(text.pages, 1)]
        for key, text in texts.items()
    }
    rows.replace(db, pages, numbered)
    indexes.put_entries(db, {key: text.entry for key, text in texts.items()})
    scans.queue(db, {key: text.needs_ocr for key, text in texts.items()})
    described = [
        {
            "document_id": key,
            "metadata": Metadata(text.title),
            "annotations": text.annotations,
            "form_fields": {field.name: field.value for field in text.form_fields},
        }
        for key, text in texts.items()
    ]
    # A provisional title does not replace the metadata of an earlier visit.
    new = insert(descriptions)
    marks = {name: new.excluded[name] for name in ("annotations", "form_fields")}
    db.execute(new.on_conflict_do_update(set_=marks), described)
    read = {
        key: {
            "status": text.status,
            "pages": len(text.pages),
            "scan_digest": text.scan_digest,
            "forms_version": 0,
        }
        for key, text in texts.items()
    }
    rows.change(db, documents.c.id, read)


def _save_layouts(db: Connection, layouts: Mapping[int, Layout]) -> None:
    lists, keys, wanted = {}, {}, {}
    for key, layout in layouts.items():
        placed = list(enumerate(layout.references))
        lists[key] = [{"references": [keyed.reference for keyed in layout.references]}]
        keys[key] = [{"position": n, "key": each} for n, keyed in placed for each in keyed.keys]
        wanted[key] = [{"position": n, "key": k.wanted_key} for n, k in placed if k.wanted_key]
    rows.replace(db, reference_lists, lists)
    rows.replace(db, reference_keys, keys)
    rows.replace(db, wanted_keys, wanted)
    rows.replace(db, terms, {key: [{"terms": each.terms}] for key, each in layouts.items()})
    described = {
        key: {"metadata": layout.metadata, "fingerprint": layout.fingerprint}
        for key, layout in layouts.items()
    }
    rows.change(db, descriptions.c.document_id, described)
    rows.change(db, documents.c.id, {key: {"linked": False, "modelled": False} for key in layouts})


def _save_surveys(db: Connection, surveys: Mapping[int, Survey]) -> None:
    found = {
        key: [{"position": n, "kind": r.kind, "region": r} for n, r in enumerate(survey.regions)]
        for key, survey in surveys.items()
    }
    rows.replace(db, regions, found)
    indexes.put_fields(db, {key: {"cells": _cells(survey)} for key, survey in surveys.items()})
    rows.change(db, documents.c.id, {key: {"structure": surveys[key].structure} for key in surveys})


def _cells(survey: Survey) -> list[str]:
    tables = (region for region in survey.regions if region.kind == "table")
    return [
        text for table in tables for row in ([table.caption or ""], *table.rows) for text in row
    ]
