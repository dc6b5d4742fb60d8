"""The model's input and output: term counts in; neighbours, tags, topics and places out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from sqlalchemy import Connection, delete, func, select

from library.model.atlas import (
    ATLAS_VERSION,
    TERMS_VERSION,
    Atlas,
    FittedTopic,
    MappedPaper,
    Neighbour,
    Paper,
    Places,
    Reasons,
    as_neighbours,
)
from library.store import settings
from library.store.schema import (
    documents,
    nodes,
    reasons,
    record_terms,
    records,
    terms,
    topics,
    vectors,
)
from library.store.searching.filters import folded_tags
from library.store.sqlite import rows
from library.store.sqlite.column_types import among

# A few copies stand for a template on the map; five hundred invoices would swamp it.
COPIES_ON_THE_MAP = 5


def members(db: Connection) -> set[int]:
    """The documents that belong on the map."""
    rank = func.row_number().over(
        partition_by=[records.c.template_id, records.c.record["template"].as_string()],
        order_by=documents.c.digest,
    )
    copies = select(records.c.document_id, rank.label("rank")).join(documents).subquery()
    surplus = select(copies.c.document_id).where(copies.c.rank > COPIES_ON_THE_MAP)
    # Terms of an earlier version still serve, for a file that is missing and cannot be read again.
    query = select(terms.c.document_id).where(
        terms.c.version <= TERMS_VERSION, terms.c.document_id.not_in(surplus)
    )
    return rows.ids(db, query)


def placed(db: Connection) -> set[int]:
    return rows.ids(db, select(nodes.c.document_id))


def discard(db: Connection) -> None:
    for table in (nodes, topics):
        db.execute(delete(table))
    settings.put(db, "model_state", b"")


def drop_words(db: Connection) -> None:
    """The map is to be made anew. Until then it keeps its places, but no label or vocabulary."""
    db.execute(topics.update().values(label=""))
    settings.put(db, "model_state", b"")


def papers(db: Connection, ids: Iterable[int]) -> list[Paper]:
    """In order of content, so that the model does not depend on the order of indexing."""
    found = terms_of(db, ids)
    order = select(documents.c.id).where(among(documents.c.id, found)).order_by(documents.c.digest)
    subjectless = rows.ids(
        db, select(record_terms.c.document_id).where(~record_terms.c.has_subject)
    )
    return [Paper(key, found[key], key not in subjectless) for key in db.scalars(order)]


def terms_of(db: Connection, ids: Iterable[int]) -> dict[int, bytes]:
    """With what their records add."""
    best = func.coalesce(record_terms.c.terms, terms.c.terms)
    both = terms.outerjoin(record_terms, record_terms.c.document_id == terms.c.document_id)
    query = select(terms.c.document_id, best).select_from(both)
    return {row[0]: row[1] for row in db.execute(query.where(among(terms.c.document_id, ids)))}


def page_terms_of(db: Connection, ids: Iterable[int]) -> dict[int, bytes]:
    query = select(terms.c.document_id, terms.c.terms).where(among(terms.c.document_id, ids))
    return {row.document_id: row.terms for row in db.execute(query)}


def put_record_terms(db: Connection, ids: Collection[int], told: Iterable[Paper]) -> set[int]:
    """Of these documents, only the `told` differ from their pages. Returns those that changed."""
    stored = db.execute(select(record_terms).where(among(record_terms.c.document_id, ids)))
    before, after = {row.document_id: Paper(*row) for row in stored}, {one.id: one for one in told}
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    db.execute(delete(record_terms).where(among(record_terms.c.document_id, changed)))
    new = (after[key] for key in changed & after.keys())
    rows.add(
        db,
        record_terms,
        ({"document_id": p.id, "terms": p.terms, "has_subject": p.has_subject} for p in new),
    )
    return changed


def vectors_of(db: Connection, ids: Iterable[int] | None = None) -> dict[int, bytes]:
    query = select(vectors).where(among(vectors.c.document_id, ids))
    return {document: vector for document, vector in db.execute(query).all()}  # noqa: C416


def neighbours_of(
    db: Connection, ids: Iterable[int] | None = None
) -> dict[int, tuple[Neighbour, ...]]:
    query = select(nodes.c.document_id, nodes.c.neighbours).where(among(nodes.c.document_id, ids))
    return {document: as_neighbours(near) for document, near in rows.fetch(db, query)}


def reasons_of(db: Connection, ids: Iterable[int] | None) -> dict[int, Reasons]:
    found = db.execute(select(reasons).where(among(reasons.c.document_id, ids)))
    return {document: {int(k): tuple(v) for k, v in shared.items()} for document, shared in found}


def state(db: Connection) -> bytes:
    """Empty if the map must be made anew."""
    is_current = settings.get(db, "model_version") == b"%d" % ATLAS_VERSION
    return settings.get(db, "model_state") if is_current else b""


def all_topics(db: Connection) -> tuple[FittedTopic, ...]:
    return tuple(
        FittedTopic(row.id, row.parent, row.label, row.colour, tuple(row.typical))
        for row in db.execute(select(topics).order_by(topics.c.position))
    )


def topic_sizes(db: Connection) -> Counter[int]:
    return Counter(chain.from_iterable(rows.fetch(db, select(*nodes.c["topic", "subtopic"]))))


def tag_counts(db: Connection, without: Iterable[int] = ()) -> Counter[str]:
    query = select(nodes.c.tags).where(~among(nodes.c.document_id, without))
    return Counter(chain.from_iterable(tags for (tags,) in rows.fetch(db, query)))


def put_tags(db: Connection, tags: Mapping[int, Sequence[str]]) -> None:
    rows.change(db, nodes.c.document_id, {key: _tag_columns(tags[key]) for key in tags})


def put_topics(db: Connection, listed: Iterable[FittedTopic]) -> None:
    db.execute(delete(topics))
    rows.add(db, topics, (_topic_row(topic, n) for n, topic in enumerate(listed)))


def put_places(db: Connection, places: Places) -> None:
    rows.change(db, nodes.c.document_id, {key: {"x": x, "y": y} for key, (x, y) in places.items()})


def outdate(db: Connection) -> None:
    """Have the next run fit the map anew. Until then, the stored one answers."""
    settings.put(db, "model_version", b"")


def nodes_of(db: Connection, ids: Iterable[int] | None) -> list[MappedPaper]:
    """Without their tags and vectors."""
    query = select(*nodes.c["document_id", "neighbours", "topic", "subtopic", "x", "y"])
    return [
        MappedPaper(key, as_neighbours(near), (), topic, subtopic, x, y, b"")
        for key, near, topic, subtopic, x, y in rows.fetch(
            db, query.where(among(nodes.c.document_id, ids))
        )
    ]


def load(db: Connection) -> Atlas:
    query = select(*nodes.c["document_id", "neighbours", "tags", "topic", "subtopic", "x", "y"])
    found = db.execute(
        query.add_columns(vectors.c.vector).join(
            vectors, vectors.c.document_id == nodes.c.document_id
        )
    )
    loaded = tuple(
        MappedPaper(document, as_neighbours(near), tuple(tags), *rest)
        for document, near, tags, *rest in found
    )
    return Atlas(loaded, all_topics(db), state(db))


def save(db: Connection, atlas: Atlas, dropped: Collection[int]) -> None:
    """Store the nodes that the atlas holds, and keep the others that are not dropped."""
    for table in (nodes, vectors, reasons):
        db.execute(delete(table).where(among(table.c.document_id, dropped)))
    rows.add(db, nodes, map(_node_row, atlas.nodes))
    rows.add(db, vectors, ({"document_id": n.id, "vector": n.vector} for n in atlas.nodes))
    rows.add(db, reasons, ({"document_id": k, "terms": v} for k, v in atlas.reasons.items()))
    put_topics(db, atlas.topics)
    settings.put(db, "model_state", atlas.state)
    settings.put(db, "model_version", b"%d" % ATLAS_VERSION)


def _node_row(node: MappedPaper) -> dict[str, object]:
    kept = {name: getattr(node, name) for name in ("topic", "subtopic", "x", "y", "neighbours")}
    return {"document_id": node.id, **kept, **_tag_columns(node.tags)}


def _tag_columns(tags: Sequence[str]) -> dict[str, object]:
    return {"tags": tags, "folded_tags": folded_tags(tags)}


def _topic_row(topic: FittedTopic, position: int) -> dict[str, object]:
    kept = {name: getattr(topic, name) for name in ("id", "parent", "label", "colour", "typical")}
    return {"position": position, **kept}
