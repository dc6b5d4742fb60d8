"""Store what the analyses of PDFs found, many documents to a statement.

The caller refreshes the documents' merged records afterwards.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.sqlite import insert

from library.metadata.fields import Source, values_of
from library.model.atlas import TERMS_VERSION
from library.regions.region import DocumentRegions
from library.results import MetadataResult, TextResult
from library.store import merged
from library.store.derived import asides, scans, templates
from library.store.schema import (
    descriptions,
    documents,
    figures,
    pages,
    reference_keys,
    reference_lists,
    regions,
    terms,
    wanted_keys,
)
from library.store.searching import indexes
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


def save_texts(db: Connection, texts: Mapping[int, TextResult]) -> None:
    numbered = {
        key: [{"number": number, "text": page} for number, page in enumerate(text.pages, 1)]
        for key, text in texts.items()
    }
    rows.replace(db, pages, numbered)
    indexes.put_entries(db, {key: text.entry for key, text in texts.items()})
    templates.drop_records(db, texts)
    asides.put(db, dict.fromkeys(texts, ()))
    scans.queue(db, {key: text.needs_ocr for key, text in texts.items()})
    # A provisional title does not replace the metadata of an earlier visit.
    earlier = select(descriptions.c.document_id).where(among(descriptions.c.document_id, texts))
    first = texts.keys() - rows.ids(db, earlier)
    merged.store(db, Source.PAGE, {k: {"title": texts[k].title} for k in first if texts[k].title})
    described = [
        {
            "document_id": key,
            "annotations": text.annotations,
            "form_fields": {field.name: field.value for field in text.form_fields},
        }
        for key, text in texts.items()
    ]
    new = insert(descriptions)
    marks = {name: new.excluded[name] for name in ("annotations", "form_fields")}
    db.execute(new.on_conflict_do_update(set_=marks), described)
    read = {
        key: {"status": text.status, "pages": len(text.pages), "scan_digest": text.scan_digest}
        for key, text in texts.items()
    }
    rows.change(db, documents.c.id, read)


def save_failure(db: Connection, document: int, status: str) -> None:
    """Whatever an earlier visit stored is kept, and the document stays searchable by it."""
    without_text = (documents.c.id == document) & documents.c.pages.is_(None)
    db.execute(update(documents).where(without_text).values(status=status))


def save_metadata(db: Connection, results: Mapping[int, MetadataResult]) -> None:
    lists, keys, wanted, counted, described = {}, {}, {}, {}, {}
    for key, result in results.items():
        placed = list(enumerate(result.references))
        lists[key] = [{"references": [keyed.reference for keyed in result.references]}]
        keys[key] = [{"position": n, "key": each} for n, keyed in placed for each in keyed.keys]
        wanted[key] = [{"position": n, "key": k.wanted_key} for n, k in placed if k.wanted_key]
        counted[key] = [{"terms": result.terms, "version": TERMS_VERSION}]
        described[key] = {"headings": result.metadata.headings, "fingerprint": result.fingerprint}
    rows.replace(db, reference_lists, lists)
    rows.replace(db, reference_keys, keys)
    rows.replace(db, wanted_keys, wanted)
    asides.put(db, {key: result.asides for key, result in results.items()})
    rows.replace(db, terms, counted)
    rows.change(db, descriptions.c.document_id, described)
    merged.store(db, Source.PAGE, {key: values_of(results[key].metadata) for key in results})


def save_regions(db: Connection, results: Mapping[int, DocumentRegions]) -> None:
    found = {
        key: [{"position": n, "kind": r.kind, "region": r} for n, r in enumerate(result.regions)]
        for key, result in results.items()
    }
    rows.replace(db, regions, found)
    shown = {k: [{"figures": r.figures}] if r.figures else [] for k, r in results.items()}
    rows.replace(db, figures, shown)
    indexes.put_fields(
        db,
        {
            key: {"cells": _cells(result), "captions": [each.caption for each in result.figures]}
            for key, result in results.items()
        },
    )
    rows.change(db, documents.c.id, {key: {"structure": results[key].structure} for key in results})


def _cells(result: DocumentRegions) -> list[str]:
    tables = (region for region in result.regions if region.kind == "table")
    return [
        text for table in tables for row in ([table.caption or ""], *table.rows) for text in row
    ]
