"""Order the hits: those whose title holds every term first, and by BM25 within each group."""

import math
from collections.abc import Collection, Sequence

from library.search.matching import Matcher
from library.search.query import Term
from library.store import documents, fulltext
from library.text.words import stem

# In units of BM25's weight for frequency, which is 1 for one mention and at most 2.2.
TITLE = 2.0
LABEL = 1.0
TOGETHER = 0.5
# Looking for the words side by side costs as much as the rarest of them is common.
MAX_HITS_FOR_PROXIMITY = 2000


def rarity(holding: int, among: int) -> float:
    """BM25's inverse document frequency, in the form that is never negative."""
    return math.log(1 + (max(among - holding, 0) + 0.5) / (holding + 0.5))


def scores(matcher: Matcher, terms: Sequence[Term], hits: Collection[int]) -> dict[int, float]:
    totals = dict.fromkeys(hits, 0.0)
    rarities, size = 0.0, fulltext.size(matcher.db)
    for term in terms:
        matches = matcher.matches(term)
        weight = rarity(len(matches.anywhere), size)
        rarities += weight
        for document in totals.keys() & matches.body.keys():
            totals[document] += weight * matches.body[document]
        for bonus, holders in (TITLE, matches.title), (LABEL, matches.labels):
            for document in totals.keys() & holders:
                totals[document] += weight * bonus
    if 1 < len(hits) <= MAX_HITS_FOR_PROXIMITY:
        for document in totals.keys() & _side_by_side(matcher, terms):
            totals[document] += TOGETHER * rarities
    best = max(totals.values(), default=0.0)
    for document, share in _share_of_title(matcher, terms, totals.keys()).items():
        totals[document] += best * (1 + share)
    return totals


def _side_by_side(matcher: Matcher, terms: Sequence[Term]) -> set[int]:
    """Documents that hold the words of the query as a phrase."""
    loose = [term for term in terms if term.field is None and not term.is_prefix]
    phrase = tuple(stem(word) for term in loose for word in term.words)
    return fulltext.in_body(matcher.db, [phrase]) if len(loose) > 1 else set()


def _share_of_title(
    matcher: Matcher, terms: Sequence[Term], hits: Collection[int]
) -> dict[int, float]:
    """For each title that holds every term, how much of it they make up."""
    asked = [term for term in terms if term.field in (None, "title")]
    if not asked:
        return {}
    holders = set(hits).intersection(*(matcher.matches(term).title for term in asked))
    length = len(" ".join(word for term in asked for word in term.words))
    titles = documents.titles(matcher.db, holders)
    return {document: length / max(len(title), length) for document, title in titles.items()}
