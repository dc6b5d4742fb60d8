"""Order the hits: those whose title holds every term first, and by BM25 within each group."""

import math
from collections.abc import Collection, Sequence

from library.search.matching import Matcher
from library.search.query import Phrase, Term
from library.store import documents, fulltext
from library.text.stopwords import STOPWORDS
from library.text.words import stem

# In units of BM25's weight for frequency, which is 1 for one mention and at most 2.2.
TITLE = 2.0
LABEL = 1.0
TOGETHER = 0.5
UNRANKED = 0.5  # a match whose frequency is not worth its cost
# A prefix is ranked by its commonest completions. One that is shorter has too many to tell.
MIN_RANKED_PREFIX = 4
COMPLETIONS_RANKED = 2
# Counting a phrase takes twice as long again as finding it, and `of the model` is slow to find.
MAX_RANKED_COMMON_PHRASES = 300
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
        for document, frequency in _frequencies(
            matcher, term, matches.body & totals.keys()
        ).items():
            totals[document] += weight * frequency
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


def _frequencies(matcher: Matcher, term: Term, holders: set[int]) -> dict[int, float]:
    """BM25's weight for how often each of the holders has a term."""
    best: dict[int, float] = {}
    for phrase in _ranked_phrases(matcher, term) if holders else ():
        found = fulltext.weights_in_body(matcher.db, phrase, holders)
        best = found | {d: weight for d, weight in best.items() if weight > found.get(d, 0)}
    return dict.fromkeys(holders, UNRANKED) | best


def _ranked_phrases(matcher: Matcher, term: Term) -> list[Phrase]:
    if not term.is_prefix:
        common = [word in STOPWORDS["en"] for word in term.words]
        is_everywhere = any(common) and len(matcher.matches(term).body) > MAX_RANKED_COMMON_PHRASES
        return [] if all(common) or is_everywhere else term.phrases
    begun, *others = term.words
    if others or len(begun) < MIN_RANKED_PREFIX:
        return []
    return [(stemmed,) for stemmed in matcher.completions(begun)[:COMPLETIONS_RANKED]]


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
