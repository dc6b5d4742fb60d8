"""Documents as the API returns them. One that has yet to be read is left out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, case, exists, func, select

from library.metadata.records import Metadata
from library.records import Card, Document, Mark, Neighbour, Status
from library.store import files, labels, own, rows
from library.store.columns import among
from library.store.models import (
    citations,
    cite_keys,
    descriptions,
    documents,
    marks,
    nodes,
    records,
)

IS_READ = documents.c.status.is_not(None)
STATUS = case((documents.c.missing, Status.MISSING.value), else_=documents.c.status)


def all_ids(db: Connection) -> set[int]:
    return rows.ids(db, select(documents.c.id).where(IS_READ))


def count_by_status(db: Connection) -> Counter[Status]:
    found = db.execute(select(STATUS, func.count()).where(IS_READ).group_by(STATUS))
    return Counter({Status(status): count for status, count in found})


def count_unread(db: Connection) -> int:
    return db.scalar(select(func.count()).where(~IS_READ)) or 0


def count_unsearchable(db: Connection) -> int:
    without_text = documents.c.status.in_(sorted(set(Status) - {Status.INDEXED}))
    query = select(func.count()).where(without_text | ~IS_READ, ~documents.c.missing)
    return db.scalar(query) or 0


def any_read(db: Connection) -> bool:
    return bool(db.scalar(select(exists().where(IS_READ))))


def troubled(db: Connection) -> list[int]:
    """Documents that could not be read, or not in full."""
    incomplete = STATUS.is_not(Status.INDEXED) | documents.c.reason.is_not(None)
    return list(db.scalars(select(documents.c.id).where(IS_READ, incomplete)))


def titles(db: Connection, ids: Iterable[int] | None) -> dict[int, str]:
    query = select(documents.c.id, func.coalesce(documents.c.title, ""))
    return rows.mapping(db, query.where(among(documents.c.id, ids), IS_READ))


def years(db: Connection, ids: Iterable[int]) -> dict[int, int]:
    query = select(documents.c.id, func.coalesce(documents.c.year, 0))
    return rows.mapping(db, query.where(among(documents.c.id, ids)))


def times_cited(db: Connection, ids: Iterable[int] | None) -> Counter[int]:
    """Several versions of one citing paper count once."""
    paper = func.coalesce(documents.c.version_group, documents.c.id)
    query = (
        select(citations.c.cited, func.count(paper.distinct()))
        .join(documents, documents.c.id == citations.c.citing)
        .where(among(citations.c.cited, ids))
        .group_by(citations.c.cited)
    )
    return Counter({document: count for document, count in db.execute(query)})  # noqa: C416


def cards(db: Connection, ids: Collection[int] | None = None) -> dict[int, Card]:
    return {document: Card(**values) for document, values in _card_values(db, ids).items()}


def _card_values(db: Connection, ids: Collection[int] | None) -> dict[int, dict[str, Any]]:
    paths, tags, cited = files.paths_of(db, ids), own.tags_of(db, ids), times_cited(db, ids)
    query = (
        select(
            *documents.c["id", "reason", "pages", "title", "authors", "year"],
            STATUS.label("status"),
            *marks.c["starred", "mark"],
            *nodes.c["tags", "topic", "subtopic", "x", "y"],
        )
        .select_from(documents.outerjoin(marks).outerjoin(nodes))
        .where(IS_READ, among(documents.c.id, ids))
        .order_by(documents.c.id)
    )
    result = db.execute(query)
    names, found = list(result.keys()), {}
    for row in result:
        values = dict(zip(names, row, strict=True))
        document = values["id"]
        found[document] = values | {
            "paths": paths.get(document, ()),
            "status": Status(values["status"]),
            "authors": tuple(values["authors"]),
            "tags": tuple(values["tags"] or ()),
            "user_tags": tags.get(document, ()),
            "starred": bool(values["starred"]),
            "mark": Mark(values["mark"] or Mark.UNREAD),
            "times_cited": cited[document],
        }
    return found


def in_full(db: Connection, ids: Collection[int] | None = None) -> dict[int, Document]:
    known = _card_values(db, ids)
    metadata, corrections = labels.metadata_of(db, known), own.corrections_of(db, known)
    annotations = labels.annotations_of(db, known)
    cites = defaultdict(list)
    links = select(citations.c.citing, citations.c.cited).where(among(citations.c.citing, ids))
    for citing, cited in db.execute(links.order_by(citations.c.position, citations.c.cited)):
        cites[citing].append(cited)
    query = (
        select(
            *documents.c["id", "structure"],
            *marks.c["note", "opened"],
            nodes.c.neighbours,
            cite_keys.c.key,
            records.c.record,
            descriptions.c.form_fields,
        )
        .select_from(
            documents.outerjoin(marks)
            .outerjoin(nodes)
            .outerjoin(cite_keys)
            .outerjoin(records)
            .outerjoin(descriptions)
        )
        .where(IS_READ, among(documents.c.id, ids))
        .order_by(documents.c.id)
    )
    return {
        row.id: Document(
            **known[row.id] | {f.name: getattr(metadata[row.id], f.name) for f in fields(Metadata)},
            cite_key=row.key or "",
            similar=tuple(Neighbour(*neighbour) for neighbour in row.neighbours or ()),
            cites=tuple(cites[row.id]),
            structure=row.structure,
            fields=row.record["fields"] if row.record else {},
            form_fields={field["name"]: field["value"] for field in row.form_fields or ()},
            annotations=annotations.get(row.id, ()),
            note=row.note,
            corrections=corrections.get(row.id, {}),
            opened=row.opened,
        )
        for row in db.execute(query)
    }


def opened(db: Connection) -> set[int]:
    return set(db.scalars(select(marks.c.document_id).where(marks.c.opened.is_not(None))))
