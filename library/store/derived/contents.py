"""What is inside a document: its pages of text, headings, annotations, regions and figures."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, select

from library.packing import unpack
from library.pages import Annotation, Box, Excerpt, Heading
from library.regions.region import Figure, Region
from library.store.schema import descriptions, figures, imported, pages, regions
from library.store.sqlite import rows
from library.store.sqlite.column_types import among, to_json
from library.store.user import highlights


def page_texts(db: Connection, document: int) -> list[str]:
    query = select(pages.c.text).where(pages.c.document_id == document)
    return list(db.scalars(query.order_by(pages.c.number)))


def chosen_texts(db: Connection, chosen: Iterable[tuple[int, int]]) -> dict[tuple[int, int], str]:
    """Some pages of several documents, each named by its document and its number."""
    query = """
        SELECT document_id, number, text FROM json_each(?) CROSS JOIN pages
        ON document_id = json_extract(value, '$[0]') AND number = json_extract(value, '$[1]')
    """
    found = db.exec_driver_sql(query, (to_json(list(chosen)),))
    return {(document, number): unpack(text) for document, number, text in found}


def whole_text(db: Connection, document: int) -> str:
    return "\n".join(page_texts(db, document))


def headings_of(db: Connection, ids: Iterable[int]) -> dict[int, tuple[Heading, ...]]:
    query = select(descriptions.c.document_id, descriptions.c.headings)
    stored = rows.fetch(db, query.where(among(descriptions.c.document_id, ids)))
    return {document: tuple(Heading(**each) for each in found) for document, found in stored}


def annotations_of(db: Connection, ids: Collection[int]) -> dict[int, tuple[Annotation, ...]]:
    """Those in the PDF, those that were imported and those that were made here, by page."""
    found: dict[int, tuple[Annotation, ...]] = {}
    for column in descriptions.c.annotations, imported.c.highlights:
        owner = column.table.c.document_id
        for id, stored in rows.fetch(db, select(owner, column).where(among(owner, ids))):
            marks = (_annotation(each, is_in_pdf=column.table is descriptions) for each in stored)
            found[id] = (*found.get(id, ()), *marks)
    for id, made in highlights.annotations_of(db, ids).items():
        found[id] = (*found.get(id, ()), *made)
    return {id: tuple(sorted(its, key=attrgetter("page"))) for id, its in found.items()}


def _annotation(stored: dict[str, Any], *, is_in_pdf: bool) -> Annotation:
    """The picture of a page shows the PDF's own highlights. Others are found by their words."""
    mark = Annotation(**stored)
    parts = (Excerpt(mark.page, mark.quote),) if mark.quote and not is_in_pdf else ()
    return replace(mark, parts=parts)


def figures_of(db: Connection, ids: Iterable[int] | None) -> dict[int, list[Figure]]:
    """Those of some documents or of all. A document without any is left out."""
    query = select(figures).order_by(figures.c.document_id)
    chosen = query if ids is None else query.where(among(figures.c.document_id, ids))
    return {
        document: [
            Figure(**each | {box: Box(*each[box]) for box in ("bbox", "caption_bbox")})
            for each in stored
        ]
        for document, stored in db.execute(chosen)
    }


def regions_of(db: Connection, document: int) -> list[Region]:
    query = select(regions.c.region).where(regions.c.document_id == document)
    return [
        Region(**stored | {"bbox": Box(*stored["bbox"]), "rows": tuple(map(tuple, stored["rows"]))})
        for stored in db.scalars(query.order_by(regions.c.position))
    ]
