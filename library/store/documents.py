"""Documents as the API returns them. One that has yet to be read is left out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, case, exists, func, select

from library.metadata.attaching import ATTACHED_KINDS
from library.metadata.fields import Source
from library.model.atlas import as_neighbours
from library.records import Card, Document, Mark, Status
from library.store import files, merged
from library.store.derived import contents, supplements
from library.store.schema import (
    citations,
    cite_keys,
    descriptions,
    documents,
    highlights,
    imported,
    marks,
    nodes,
    progress,
    records,
)
from library.store.sqlite import rows
from library.store.sqlite.column_types import among
from library.store.user import own

IS_READ = documents.c.status.is_not(None)
STATUS = case((documents.c.missing, Status.MISSING.value), else_=documents.c.status)
# Looking a member up here takes a tenth as long as calling its class.
STATUSES = {status.value: status for status in Status}
MARKS = {None: Mark.UNREAD} | {mark.value: mark for mark in Mark}


def all_ids(db: Connection) -> set[int]:
    return rows.ids(db, select(documents.c.id).where(IS_READ))


def with_text(db: Connection) -> set[int]:
    return rows.ids(db, select(documents.c.id).where(documents.c.pages.is_not(None)))


def without_metadata(db: Connection) -> set[int]:
    """Documents that are searchable, and whose metadata is still to be read for the first time."""
    query = select(documents.c.id).where(documents.c.pages.is_not(None), ~documents.c.missing)
    is_read = (progress.c.document_id == documents.c.id) & (progress.c.stage == "metadata")
    return rows.ids(db, query.where(~exists().where(is_read)))


def missing(db: Connection) -> set[int]:
    return rows.ids(db, select(documents.c.id).where(documents.c.missing))


def with_reason(db: Connection) -> set[int]:
    """The documents that some stage could not finish."""
    return rows.ids(db, select(documents.c.id).where(documents.c.reason.is_not(None)))


def locked(db: Connection) -> set[int]:
    return rows.ids(db, select(documents.c.id).where(documents.c.status == Status.LOCKED))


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


def titles(db: Connection, ids: Iterable[int]) -> dict[int, str]:
    query = select(documents.c.id, func.coalesce(documents.c.title, ""))
    return dict(rows.fetch(db, query.where(among(documents.c.id, ids), IS_READ)))


def years(db: Connection, ids: Iterable[int]) -> dict[int, int]:
    query = select(documents.c.id, func.coalesce(documents.c.year, 0))
    return dict(rows.fetch(db, query.where(among(documents.c.id, ids))))


def times_cited(db: Connection, ids: Iterable[int] | None) -> Counter[int]:
    """Several versions of one citing paper count once."""
    paper = func.coalesce(documents.c.version_group, documents.c.id)
    query = (
        select(citations.c.cited, func.count(paper.distinct()))
        .join(documents, documents.c.id == citations.c.citing)
        .where(among(citations.c.cited, ids))
        .group_by(citations.c.cited)
    )
    return Counter(dict(rows.fetch(db, query)))


def cards(db: Connection, ids: Collection[int] | None = None) -> dict[int, Card]:
    return {document: Card(**values) for document, values in _card_values(db, ids).items()}


def one_card(db: Connection, document: int) -> Card:
    return cards(db, [document])[document]


def _card_values(db: Connection, ids: Collection[int] | None) -> dict[int, dict[str, Any]]:
    paths, user_tags, cited = files.paths_of(db, ids), own.tags_of(db, ids), times_cited(db, ids)
    query = (
        select(
            *documents.c["id", "reason", "pages", "title", "authors", "year"],
            STATUS.label("status"),
            *marks.c["starred", "mark"],
            *nodes.c["tags", "topic", "subtopic", "x", "y"],
            imported.c.collections,
        )
        .select_from(documents.outerjoin(marks).outerjoin(nodes).outerjoin(imported))
        .where(IS_READ, among(documents.c.id, ids))
    )
    return {
        key: {
            "id": key,
            "paths": paths.get(key, ()),
            "status": STATUSES[status],
            "reason": reason,
            "pages": pages,
            "title": title,
            "authors": tuple(authors),
            "year": year,
            "tags": tuple(tags or ()),
            "user_tags": user_tags.get(key, ()),
            "collections": tuple(collections or ()),
            "starred": bool(starred),
            "mark": MARKS[mark],
            "topic": topic,
            "subtopic": subtopic,
            "x": x,
            "y": y,
            "times_cited": cited.get(key, 0),
        }
        for (
            key, reason, pages, title, authors, year, status, starred, mark, tags, topic, subtopic,
            x, y, collections,
        ) in sorted(rows.fetch(db, query))
    }  # fmt: skip


def in_full(db: Connection, ids: Collection[int] | None = None) -> dict[int, Document]:
    known = _card_values(db, ids)
    record_of, corrections = merged.records_of(db, known), merged.values_from(db, Source.EDIT, ids)
    headings, annotations = contents.headings_of(db, known), contents.annotations_of(db, known)
    attached = {key for key, one in record_of.items() if one.values.get("kind") in ATTACHED_KINDS}
    cites = defaultdict(list)
    links = select(*citations.c["position", "cited", "citing"])
    for _, cited, citing in sorted(rows.fetch(db, links.where(among(citations.c.citing, ids)))):
        cites[citing].append(cited)
    query = (
        select(
            *documents.c["id", "digest", "structure"],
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
    )
    return {
        key: Document(
            **merged.as_shown(record_of[key].values) | known[key],
            people=record_of[key].values.get("authors", ()),
            sources=record_of[key].sources,
            headings=headings.get(key, ()),
            cite_key=cite_key or "",
            similar=as_neighbours(near or ()),
            cites=tuple(cites[key]),
            attached_to=tuple(supplements.papers_of(db, key)) if key in attached else (),
            digest=digest,
            structure=structure,
            fields=record["fields"] if record else {},
            form_fields=filled or {},
            annotations=annotations.get(key, ()),
            note=note,
            corrections=merged.as_shown(corrections.get(key, {})),
            opened=opened,
        )
        for key, digest, structure, note, opened, near, cite_key, record, filled in sorted(
            rows.fetch(db, query)
        )
    }


def one_in_full(db: Connection, document: int) -> Document:
    return in_full(db, [document])[document]


def opened(db: Connection) -> set[int]:
    return set(db.scalars(select(marks.c.document_id).where(marks.c.opened.is_not(None))))


def annotated(db: Connection) -> set[int]:
    """Those with a note or a highlight, made here or imported."""
    has_highlights = func.json_array_length(imported.c.highlights) > 0
    return (
        rows.ids(db, select(marks.c.document_id).where(marks.c.note != ""))
        | rows.ids(db, select(highlights.c.document_id))
        | rows.ids(db, select(imported.c.document_id).where(has_highlights))
    )
