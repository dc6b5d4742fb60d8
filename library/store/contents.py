"""What is inside a document: its pages of text and its regions."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from library.pages import Box
from library.regions.records import Region
from library.store.columns import among
from library.store.models import pages, regions


def page_texts(
    db: Connection, document: int, numbers: Iterable[int] | None = None
) -> dict[int, str]:
    query = select(pages.c.number, pages.c.text).where(pages.c.document_id == document)
    found = db.execute(query.where(among(pages.c.number, numbers)).order_by(pages.c.number))
    return {row.number: row.text for row in found}


def whole_text(db: Connection, document: int) -> str:
    return "\n".join(page_texts(db, document).values())


def regions_of(db: Connection, document: int) -> list[Region]:
    query = select(regions.c.region).where(regions.c.document_id == document)
    return [
        Region(**stored | {"bbox": Box(*stored["bbox"]), "rows": tuple(map(tuple, stored["rows"]))})
        for stored in db.scalars(query.order_by(regions.c.position))
    ]
