"""Ways from one document to others: by subject, by citation, and by what has been neglected."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from library.api.reports import Citation, Links, Similar, Suggestion
from library.model.atlas import NEIGHBOURS
from library.model.rediscover import PaperHistory
from library.model.rediscover import rediscover as rank_neglected
from library.model.wanted import Wanted, wanted_works
from library.records import Mark, Status
from library.store import documents
from library.store.derived import atlas, links, supplements

# Some blocks turn out to hold several works, so more are fetched than works are asked for.
BLOCKS_PER_WANTED_WORK = 3
MIN_BLOCKS = 500  # a work may also lie in two, with and without its subtitle


def similar(
    db: Connection, ids: Sequence[int], drafts: Sequence[bytes], limit: int
) -> list[Similar]:
    """Nearest to some documents, and to the term counts of some drafts, taken together."""
    if len(ids) == 1 and not drafts and limit <= NEIGHBOURS and atlas.vectors_of(db, ids):
        return _joined_to(db, ids[0])[:limit]
    from library.model.similarity.reasons import shared_terms
    from library.model.similarity.vector_index import draft_vector, nearest

    terms, vectors, state = atlas.terms_of(db, ids), atlas.vectors_of(db), atlas.state(db)
    sources = [(terms[document], vectors[document]) for document in terms if document in vectors]
    # Copies of a template that are left off the map have terms, but no vector.
    drafts = [*drafts, *(terms[document] for document in terms if document not in vectors)]
    sources += [(draft, draft_vector(draft, state, vectors)) for draft in drafts if state]
    matches = nearest([vector for _, vector in sources], vectors, limit, ids) if sources else []

    def reason(other: bytes) -> tuple[str, ...]:
        closest = sources[0]
        if len(sources) > 1 and (best := nearest([other], dict(enumerate(v for _, v in sources)))):
            closest = sources[best[0].id]
        return shared_terms(*closest, [other])[0]

    cards = documents.cards(db, [match.id for match in matches])
    return [Similar(cards[m.id], m.score, reason(vectors[m.id])) for m in matches if m.id in cards]


def _joined_to(db: Connection, document: int) -> list[Similar]:
    reasons = atlas.reasons_of(db, [document]).get(document, {})
    cards, neighbours = documents.cards(db, reasons), atlas.neighbours_of(db, [document])
    joined = (near for near in neighbours.get(document, ()) if near.id in cards)
    return [Similar(cards[near.id], near.score, reasons[near.id]) for near in joined]


def links_of(db: Connection, document: int) -> Links:
    found = links.links_of(db, document)
    versions = next((group for group in links.versions(db) if document in group), [])
    cards = documents.cards(db, {*versions, *(end for link in found for end in link[:2])})
    return Links(
        cites=tuple(
            Citation(cards[k.cited], k.sentence, k.page) for k in found if k.citing == document
        ),
        cited_by=tuple(
            Citation(cards[k.citing], k.sentence, k.page) for k in found if k.cited == document
        ),
        versions=tuple(cards[version] for version in versions if version != document),
        attachments=tuple(documents.cards(db, supplements.attachments_of(db, document)).values()),
        attached_to=tuple(documents.cards(db, supplements.papers_of(db, document)).values()),
    )


def rediscover(db: Connection, limit: int) -> list[Suggestion]:
    cards, neighbours, opened = documents.cards(db), atlas.neighbours_of(db), documents.opened(db)
    annotated = documents.annotated(db)
    topics = reversed(atlas.all_topics(db))  # so that a topic's label wins over a subtopic's
    typical_of = {document: topic.label for topic in topics for document in topic.typical}
    shelf = [
        PaperHistory(
            id=card.id,
            title=card.label,
            neighbours=neighbours[card.id],
            starred=card.starred,
            state=None if card.mark == Mark.UNREAD else card.mark.value,
            opened=card.id in opened,
            annotated=card.id in annotated,
            cited_by=card.times_cited,
            typical_of=typical_of.get(card.id),
            topic=card.topic,
        )
        for card in cards.values()
        if card.id in neighbours and card.status != Status.MISSING
    ]
    return [Suggestion(cards[each.id], each.reason) for each in rank_neglected(shelf, limit)]


def wanted(db: Connection, limit: int, citing: Collection[int] | None = None) -> list[Wanted]:
    """The versions of a paper count as one citer."""
    first_version = {version: min(group) for group in links.versions(db) for version in group}
    works = wanted_works(
        replace(spelling, cited_by={first_version.get(key, key) for key in spelling.cited_by})
        for spelling in links.most_cited_blocks(
            db, max(BLOCKS_PER_WANTED_WORK * limit, MIN_BLOCKS), citing
        )
    )
    return [work for work in works if len(work.cited_by) > 1][:limit]
