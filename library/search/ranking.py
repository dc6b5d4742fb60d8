"""Order the hits: those whose title holds every term first, and by BM25 within each group."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import Connection

from library.lexicon.prose import FUNCTION_WORDS
from library.search.language.query import Phrase, Term
from library.search.matching import Matcher
from library.store import documents
from library.store.searching import fulltext, indexes
from library.text.entry import spaced
from library.text.words import stem

if TYPE_CHECKING:
    from library.search.asking.counting import Counts

Count = TypeVar("Count", float, "Counts")

K1, B = 1.2, 0.75  # as in FTS5
# In units of BM25's weight for frequency, which is 1 for one mention and at most 2.2.
TITLE = 2.0
LABEL = 1.0
TOGETHER = 0.5
UNRANKED = 0.5  # a match whose frequency is not worth its cost
# Nor is that of a term with less than this share of the query's idf.
NEGLIGIBLE = 0.05
# With more of its documents wanted than this, picking them out costs more than weighing them all.
SELECTIVE = 0.7
# A prefix is ranked by its commonest completions. One that is shorter has too many to tell.
MIN_RANKED_PREFIX = 4
COMPLETIONS_RANKED = 2
# Counting a phrase takes twice as long again as finding it, and `of the model` is slow to find.
# With few hits, it is counted in their stems.
MAX_READ = 80
MAX_RANKED_COMMON_PHRASES = 300
# Looking for the words side by side costs as much as the rarest of them is common.
MAX_HITS_FOR_PROXIMITY = 2000
SMALL_WORDS = frozenset(map(stem, FUNCTION_WORDS))


def idf(document_frequency: int, documents: int) -> float:
    """BM25's inverse document frequency, in the form that is never negative."""
    return math.log(1 + (max(documents - document_frequency, 0) + 0.5) / (document_frequency + 0.5))


def saturated(count: Count, k1: float) -> Count:
    """BM25's weight for a frequency: 1 for one mention. With a low `k1`, repeats add little."""
    return count * (k1 + 1) / (count + k1)


def best_first(scores: Mapping[int, float]) -> list[int]:
    return sorted(sorted(scores), key=scores.__getitem__, reverse=True)


def scores(matcher: Matcher, terms: Sequence[Term], hits: set[int]) -> dict[int, float]:
    if not hits:
        return {}
    totals, size = dict.fromkeys(hits, 0.0), fulltext.size(matcher.db)
    weights = {term: idf(len(matcher.matches(term).anywhere), size) for term in terms}
    total_idf = sum(weights.values())
    for term, weight in weights.items():
        matches = matcher.matches(term)
        in_body = matches.body & hits
        is_telling = in_body and weight > NEGLIGIBLE * total_idf
        frequencies = _frequencies(matcher, term, in_body) if is_telling else {}
        for document in in_body:
            totals[document] += weight * frequencies.get(document, UNRANKED)
        for bonus, found in (TITLE, matches.title), (LABEL, matches.labels):
            for document in hits & found:
                totals[document] += weight * bonus
    if 1 < len(hits) <= MAX_HITS_FOR_PROXIMITY:
        for document in hits & _side_by_side(matcher, terms, len(hits)):
            totals[document] += TOGETHER * total_idf
    best = max(totals.values(), default=0.0)
    for document, share in _share_of_title(matcher, terms, hits).items():
        totals[document] += best * (1 + share)
    return totals


def _frequencies(matcher: Matcher, term: Term, hits: set[int]) -> dict[int, float]:
    """BM25's weight for how often a term is in those hits where that is worth knowing."""
    phrases = _ranked_phrases(matcher, term)
    if phrases and len(hits) <= MAX_READ and not SMALL_WORDS.isdisjoint(phrases[0]):
        return _counted_in_entries(matcher.db, phrases, hits)
    phrases = [_trimmed(phrase) or phrase for phrase in phrases]
    is_selective = len(hits) < SELECTIVE * len(matcher.matches(term).body)
    return fulltext.weights_of_any(matcher.db, phrases, hits if is_selective else None)


def _counted_in_entries(db: Connection, phrases: list[Phrase], hits: set[int]) -> dict[int, float]:
    stems = {key: entry.stems for key, entry in indexes.entries_of(db, hits).items()}
    needles, usual = list(map(spaced, phrases)), fmean(map(len, stems.values()))
    return {
        key: saturated(max(*map(text.count, needles), 1) / (1 - B + B * len(text) / usual), K1)
        for key, text in stems.items()
    }


def _ranked_phrases(matcher: Matcher, term: Term) -> list[Phrase]:
    if not term.is_prefix:
        common = [word in FUNCTION_WORDS for word in term.words]
        is_everywhere = any(common) and len(matcher.matches(term).body) > MAX_RANKED_COMMON_PHRASES
        return [] if all(common) or is_everywhere else term.phrases
    begun, *others = term.words
    if others or len(begun) < MIN_RANKED_PREFIX:
        return []
    return [(stemmed,) for stemmed in matcher.completions(begun)[:COMPLETIONS_RANKED]]


def _side_by_side(matcher: Matcher, terms: Sequence[Term], hits: int) -> set[int]:
    """Documents that hold the words of the query as a phrase."""
    loose = [term for term in terms if term.field is None and not term.is_prefix]
    phrase = tuple(stem(word) for term in loose for word in term.words)
    if hits > MAX_RANKED_COMMON_PHRASES:
        phrase = _trimmed(phrase)
    return fulltext.in_body(matcher.db, [phrase]) if min(len(loose), len(phrase)) > 1 else set()


def _trimmed(phrase: Phrase) -> Phrase:
    """Without the small words at its ends, which cost much and tell little."""
    telling = [at for at, stemmed in enumerate(phrase) if stemmed not in SMALL_WORDS]
    return phrase[telling[0] : telling[-1] + 1] if telling else ()


def _share_of_title(matcher: Matcher, terms: Sequence[Term], hits: set[int]) -> dict[int, float]:
    """For each title that holds every term, how much of it they make up."""
    asked = [term for term in terms if term.field in (None, "title")]
    if not asked:
        return {}
    found = hits.intersection(*(matcher.matches(term).title for term in asked))
    length = len(" ".join(word for term in asked for word in term.words))
    titles = documents.titles(matcher.db, found)
    return {document: length / max(len(title), length) for document, title in titles.items()}
