"""Which unread papers to offer, and why.

A paper earns points for being near those that the user cares about, for being cited in the library,
and for being typical of a topic. The last two need nothing from the user, so the first day works.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2

from library.model.atlas import Neighbour

# How much each mark says of the user's interest, and how a reason puts it.
INTEREST = {
    "starred": (3.0, "which you starred"),
    "read": (2.0, "which you have read"),
    "annotated": (1.6, "which you annotated"),
    "to-read": (1.2, "which you mean to read"),
    "opened": (1.0, "which you opened"),
    "dismissed": (-1.0, ""),
}
CITATION_POINTS = 0.25  # for each doubling
TYPICAL_POINTS = 0.3
CENTRAL_POINTS = 0.02  # for each paper that has it as a close neighbour
MAX_CENTRAL_POINTS = 0.2
TO_READ_POINTS = 0.8
# An offer is worth this share for each earlier one from its topic, and each with its reason.
SAME_TOPIC, SAME_GROUND = 0.65, 0.8
SAME_IMPERSONAL_GROUND = 0.55
IMPERSONAL = ("central", "cited", "typical")
SAME_PAPER = 0.87  # the score of another version, which is no discovery
SHORTLIST = 10  # times the limit, for each kind of reason


@dataclass(frozen=True, slots=True)
class PaperHistory:
    """What is known of a paper and of the user's dealings with it."""

    id: int
    title: str
    neighbours: tuple[Neighbour, ...]
    starred: bool = False
    state: str | None = None  # read | to-read | dismissed
    opened: bool = False
    annotated: bool = False  # it has a note or a highlight
    cited_by: int = 0
    typical_of: str | None = None  # a topic's label
    topic: int | None = None

    @property
    def mark(self) -> str | None:
        if self.starred and self.state != "dismissed":
            return "starred"
        return self.state or ("annotated" if self.annotated else "opened" if self.opened else None)


@dataclass(frozen=True, slots=True)
class Offer:
    id: int
    score: float
    reason: str
    ground: str  # the kind of reason
    because_of: int | None = None  # the marked paper that it is near


def rediscover(papers: Sequence[PaperHistory], limit: int = 10) -> list[Offer]:
    """The best offers first, spread over topics and reasons. Each gives its strongest reason."""
    by_id = {paper.id: paper for paper in papers}
    near: dict[int, dict[int, float]] = defaultdict(dict)
    for paper in papers:
        for other in paper.neighbours:
            if other.edge and other.id in by_id:
                near[paper.id][other.id] = near[other.id][paper.id] = other.score
    offers = []
    for paper in papers:
        close = [(by_id[key], score) for key, score in near[paper.id].items()]
        if paper.mark in (None, "to-read") and not _is_known_version(close):
            reasons = _reasons(paper, close)
            total = sum(reason.score for reason in reasons)
            if total > 0:
                offers.append(replace(max(reasons, key=lambda r: r.score), score=round(total, 3)))
    offers.sort(key=lambda offer: -offer.score)
    shortlist = [
        offer
        for ground in sorted({offer.ground for offer in offers})
        for offer in [offer for offer in offers if offer.ground == ground][: SHORTLIST * limit]
    ]
    return _varied(shortlist, by_id, limit)


def _is_known_version(close: Sequence[tuple[PaperHistory, float]]) -> bool:
    return any(other.mark and score >= SAME_PAPER for other, score in close)


def _reasons(paper: PaperHistory, close: Sequence[tuple[PaperHistory, float]]) -> list[Offer]:
    # A text on nothing in particular is faintly like many, but has no topic.
    central = min(CENTRAL_POINTS * len(close), MAX_CENTRAL_POINTS) * (paper.topic is not None)
    reasons = [Offer(paper.id, central, f"close to {_others(len(close))}", "central")]
    for other, score in close:
        if other.mark:
            interest, wording = INTEREST[other.mark]
            reason = f"close to “{other.title}”, {wording}"
            reasons.append(Offer(paper.id, interest * score, reason, other.mark, other.id))
    if paper.cited_by:
        points = CITATION_POINTS * log2(1 + paper.cited_by)
        reasons.append(Offer(paper.id, points, f"cited by {_others(paper.cited_by)}", "cited"))
    if paper.typical_of:
        reasons.append(
            Offer(paper.id, TYPICAL_POINTS, f"typical of “{paper.typical_of}”", "typical")
        )
    if paper.state == "to-read":
        reasons.append(Offer(paper.id, TO_READ_POINTS, "on your list to read", "listed"))
    return reasons


def _others(count: int) -> str:
    return f"{count} of your papers"


def _varied(offers: list[Offer], papers: dict[int, PaperHistory], limit: int) -> list[Offer]:
    chosen: list[Offer] = []
    topics: Counter[tuple[int | None, int | None]] = Counter()
    grounds: Counter[tuple[int | None, str]] = Counter()

    def worth(offer: Offer) -> float:
        from_topic = topics[offer.because_of, papers[offer.id].topic]
        on_ground = grounds[offer.because_of, offer.ground]
        same_ground = SAME_IMPERSONAL_GROUND if offer.ground in IMPERSONAL else SAME_GROUND
        return offer.score * SAME_TOPIC**from_topic * same_ground**on_ground

    while offers and len(chosen) < limit:
        offers.remove(best := max(offers, key=worth))
        chosen.append(best)
        topics[best.because_of, papers[best.id].topic] += 1
        grounds[best.because_of, best.ground] += 1
    return chosen
