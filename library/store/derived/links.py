"""References, the citations that they confirm, and the versions of a paper."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, Subquery, delete, func, select, union, update

from library.metadata.description import Reference
from library.model.atlas import VersionCandidate
from library.model.wanted import SPELLING_BITS, Spelling
from library.store import progress
from library.store.schema import (
    citations,
    descriptions,
    documents,
    reference_keys,
    reference_lists,
    wanted_keys,
    work_keys,
)
from library.store.sqlite import rows
from library.store.sqlite.column_types import among

EXAMPLES = 3  # of the references with one key, so many are read
_BLOCK = wanted_keys.c.key.bitwise_rshift(SPELLING_BITS)
_OWNED_KEYS = select(wanted_keys.c.key).join(
    citations,
    (citations.c.citing == wanted_keys.c.document_id)
    & (citations.c.position == wanted_keys.c.position),
)


class Lead(NamedTuple):
    """A reference that shares a key with a document."""

    citing: int
    position: int
    cited: int


class CitationRow(NamedTuple):
    citing: int
    cited: int
    position: int
    sentence: str | None
    page: int | None


def put_work_keys(db: Connection, keys: Mapping[int, Iterable[int]]) -> None:
    rows.replace(db, work_keys, {work: [{"key": key} for key in keys[work]] for work in keys})


def leads(db: Connection, ids: Collection[int]) -> list[Lead]:
    """Those from or to any of the documents, in the order of each reference list."""
    citing, cited = reference_keys.c.document_id, work_keys.c.document_id
    shared = (
        select(citing, reference_keys.c.position, cited)
        .join(work_keys, work_keys.c.key == reference_keys.c.key)
        .where(citing != cited)
    )
    found = db.execute(union(shared.where(among(citing, ids)), shared.where(among(cited, ids))))
    return sorted(map(Lead._make, found))


def references_of(
    db: Connection, document: int, positions: Iterable[int] | None = None
) -> list[Reference]:
    """Some entries of a reference list, or all."""
    query = select(reference_lists.c.references).where(reference_lists.c.document_id == document)
    stored = db.scalar(query) or ()
    chosen = stored if positions is None else map(stored.__getitem__, positions)
    return [Reference(**entry | {"authors": tuple(entry["authors"])}) for entry in chosen]


def replace_links(db: Connection, ids: Collection[int], links: Iterable[CitationRow]) -> None:
    """Make these the only citations from or to the documents."""
    before = cited_by(db, ids)
    for end in (citations.c.citing, citations.c.cited):
        db.execute(delete(citations).where(among(end, ids)))
    rows.add(db, citations, (link._asdict() for link in links))
    progress.touch(db, progress.Input.CITERS, before | cited_by(db, ids))


def cited_by(db: Connection, ids: Collection[int]) -> set[int]:
    return rows.ids(db, select(citations.c.cited).where(among(citations.c.citing, ids)))


def links_to(db: Connection, ids: Collection[int]) -> list[CitationRow]:
    query = select(*citations.c[CitationRow._fields]).where(among(citations.c.cited, ids))
    return [
        CitationRow(*row) for row in db.execute(query.order_by(*citations.c["citing", "position"]))
    ]


def pairs(db: Connection) -> list[tuple[int, int]]:
    query = select(citations.c.citing, citations.c.cited)
    return [(citing, cited) for citing, cited in db.execute(query)]


def links_of(db: Connection, document: int) -> list[CitationRow]:
    touching = (citations.c.citing == document) | (citations.c.cited == document)
    query = select(*citations.c[CitationRow._fields]).where(touching)
    return [CitationRow(*row) for row in db.execute(query.order_by(citations.c.position))]


def links_among(db: Connection, ids: Collection[int]) -> list[CitationRow]:
    inside = among(citations.c.citing, ids) & among(citations.c.cited, ids)
    return [
        CitationRow(*row)
        for row in db.execute(select(*citations.c[CitationRow._fields]).where(inside))
    ]


def most_cited_blocks(db: Connection, limit: int, ids: Collection[int] | None) -> list[Spelling]:
    """The blocks that these documents cite most, counting only those to no document."""
    top = (
        select(_BLOCK.label("block"))
        .where(wanted_keys.c.key.not_in(_OWNED_KEYS), among(wanted_keys.c.document_id, ids))
        .group_by(_BLOCK)
        .having(func.count() > 1)
        .order_by(func.count().desc(), _BLOCK)
        .limit(limit)
    )
    return _spellings_in(db, top.subquery(), ids)


def block_of(db: Connection, document: int, position: int) -> list[Spelling]:
    """The references in the same block as this one."""
    this = (wanted_keys.c.document_id == document) & (wanted_keys.c.position == position)
    return _spellings_in(db, select(_BLOCK.label("block")).where(this).subquery())


def _spellings_in(
    db: Connection, blocks: Subquery, ids: Collection[int] | None = None
) -> list[Spelling]:
    key, citing, position = wanted_keys.c["key", "document_id", "position"]
    first = blocks.c.block.bitwise_lshift(SPELLING_BITS)
    query = select(key, citing, position, key.in_(_OWNED_KEYS)).join_from(
        blocks, wanted_keys, key.between(first, first + ((1 << SPELLING_BITS) - 1))
    )
    places = defaultdict(list)
    for spelling, document, place, is_owned in sorted(db.execute(query.where(among(citing, ids)))):
        places[spelling, is_owned].append((document, place))
    read = _references_at(db, [place for same in places.values() for place in same[:EXAMPLES]])
    return [
        Spelling([read[place] for place in same[:EXAMPLES]], {citer for citer, _ in same}, is_owned)
        for (_, is_owned), same in places.items()
    ]


def _references_at(
    db: Connection, places: Iterable[tuple[int, int]]
) -> dict[tuple[int, int], Reference]:
    """Each reference list is unpacked once."""
    found: dict[tuple[int, int], Reference] = {}
    for document, group in groupby(sorted(places), key=itemgetter(0)):
        own = list(group)
        found |= dict(zip(own, references_of(db, document, map(itemgetter(1), own)), strict=True))
    return found


def version_candidates(db: Connection) -> list[VersionCandidate]:
    query = select(
        documents.c.id, documents.c.title, documents.c.authors, descriptions.c.fingerprint
    )
    found = db.execute(query.join(descriptions).order_by(documents.c.id))
    return [VersionCandidate(key, title, authors, sketch) for key, title, authors, sketch in found]


def put_versions(db: Connection, groups: Iterable[Sequence[int]]) -> None:
    grouped = documents.c.version_group.is_not(None)
    db.execute(update(documents).where(grouped).values(version_group=None))
    numbered = {member: {"version_group": min(group)} for group in groups for member in group}
    rows.change(db, documents.c.id, numbered)


def versions(db: Connection) -> list[list[int]]:
    query = select(documents.c.version_group, documents.c.id)
    groups = defaultdict(list)
    for group, document in db.execute(query.where(documents.c.version_group.is_not(None))):
        groups[group].append(document)
    return list(groups.values())
