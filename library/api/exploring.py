"""The library as a graph: what lies around some papers, and what joins two."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from sqlalchemy import Connection

from library.api import discovery
from library.lexicon.people import parse_person
from library.model.chains import PaperGraph
from library.model.wanted import Wanted
from library.records import Card
from library.store import documents
from library.store.derived import atlas, links

WORKS_BESIDE = 12
CANDIDATES_PER_PLACE = 4
EDGES_PER_PAPER = 3
MAX_SHORT_NAME = 24


@dataclass(frozen=True, slots=True)
class Tie:
    """All that joins two documents."""

    source: int
    target: int
    reason: str
    similarity: float | None
    terms: tuple[str, ...]  # those that the two share most
    cites: bool  # the source cites the target
    sentence: str | None  # in which it does
    page: int | None


@dataclass(frozen=True, slots=True)
class Chain:
    """Tie N joins documents N and N + 1. Both lists are empty if there is no chain."""

    documents: tuple[Card, ...]
    ties: tuple[Tie, ...]


@dataclass(frozen=True, slots=True)
class Related:
    """A work that a group of papers cites, or that cites them."""

    document: Card | None  # if the library has it
    wanted: Wanted | None  # if not
    papers: tuple[int, ...]  # of the group


@dataclass(frozen=True, slots=True)
class Surroundings:
    centres: tuple[int, ...]
    documents: tuple[Card, ...]  # the centres, and then the closest first
    names: Mapping[int, str]  # first author and year
    ties: tuple[Tie, ...]
    earlier: tuple[Related, ...]
    later: tuple[Related, ...]


def path(db: Connection, start: int, end: int) -> Chain:
    ids = PaperGraph(atlas.neighbours_of(db), links.pairs(db)).chain(start, end)
    cards = documents.cards(db, ids)
    ties = _ties_among(db, cards)
    steps = (ties[frozenset(pair)] for pair in pairwise(ids))
    return Chain(tuple(cards[key] for key in ids), tuple(steps))


def around(db: Connection, centres: Collection[int], limit: int) -> Surroundings:
    citations = links.pairs(db)
    graph = PaperGraph(atlas.neighbours_of(db), citations)
    alike = _alike(db, centres, graph.around(centres, CANDIDATES_PER_PLACE * limit))
    ids = graph.around(centres, limit, alike)
    cards = documents.cards(db, ids)
    cited = _most_linked(db, ((cited, citing) for citing, cited in citations if citing in cards))
    lacking = [Related(None, w, w.cited_by) for w in discovery.wanted(db, WORKS_BESIDE, ids)]
    earlier = sorted([*cited, *lacking], key=lambda work: -len(work.papers))
    return Surroundings(
        centres=tuple(sorted(centres)),
        documents=tuple(cards[key] for key in ids),
        names={key: _short_name(card) for key, card in cards.items()},
        ties=tuple(_ties_among(db, cards).values()),
        earlier=tuple(earlier[:WORKS_BESIDE]),
        later=tuple(_most_linked(db, (pair for pair in citations if pair[1] in cards))),
    )


def edges(db: Connection) -> list[tuple[int, int]]:
    """Besides its nearest, a paper is joined to the nearest in another topic."""
    nodes = atlas.nodes_of(db, None)
    topics, pairs = {node.id: node.topic for node in nodes}, []
    for node in nodes:
        joined = [other.id for other in node.neighbours if other.edge]
        abroad = [key for key in joined if topics.get(key) != node.topic]
        pairs += [(node.id, key) for key in joined[:EDGES_PER_PAPER] + abroad[:1]]
    return sorted({(min(pair), max(pair)) for pair in (*pairs, *links.pairs(db))})


def _alike(db: Connection, centres: Collection[int], ids: Collection[int]) -> set[int] | None:
    """Those of some papers that are like a centre. None if no centre has words to judge by."""
    from library.model.similarity.vector_index import like_any

    vectors = atlas.vectors_of(db, ids)
    wanted = [vectors[key] for key in centres if vectors.get(key)]
    return like_any(wanted, vectors) if wanted else None


def _most_linked(db: Connection, pairs: Iterable[tuple[int, int]]) -> list[Related]:
    """Of the first documents of the pairs, those with the most second ones."""
    linked = defaultdict(list)
    for key, member in sorted(pairs):
        linked[key].append(member)
    best = sorted(linked, key=lambda key: -len(linked[key]))[:WORKS_BESIDE]
    cards = documents.cards(db, best)
    return [Related(cards[key], None, tuple(linked[key])) for key in best]


def _ties_among(db: Connection, cards: Mapping[int, Card]) -> dict[frozenset[int], Tie]:
    reasons = atlas.reasons_of(db, cards)
    alike = {
        frozenset((key, other.id)): (other.score, reasons.get(key, {}).get(other.id, ()))
        for key, near in sorted(atlas.neighbours_of(db, cards).items())
        for other in near
        if other.edge and other.id in cards
    }
    citing = {frozenset(link[:2]): link for link in links.links_among(db, cards)}

    def tie(pair: frozenset[int]) -> Tie:
        score, terms = alike.get(pair, (None, ()))
        shared = f"Both have: {', '.join(terms)}." if terms else "Their words are alike."
        if not (link := citing.get(pair)):
            return Tie(min(pair), max(pair), shared, score, terms, False, None, None)
        cites = f"{_short_name(cards[link.citing])} cites {_short_name(cards[link.cited])}."
        reason = f"{cites} {shared}" if score else cites
        return Tie(link.citing, link.cited, reason, score, terms, True, link.sentence, link.page)

    return {pair: tie(pair) for pair in alike | citing}


def _short_name(card: Card) -> str:
    name = parse_person(card.authors[0]).family if card.authors else card.label
    name = name if len(name) <= MAX_SHORT_NAME else name[: MAX_SHORT_NAME - 1].rstrip() + "…"
    return f"{name} {card.year}" if card.year else name
