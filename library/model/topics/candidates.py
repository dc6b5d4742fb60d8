"""The terms that could name a group of documents, each with how well it fits every one of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from library.lexicon.disciplines import DISCIPLINES
from library.model.similarity.vocabulary import TermTable
from library.model.tags import names_a_subject, stems_of
from library.model.terms.stored import SCORE_STEPS, Keys, Terms, Weights, joined
from library.model.terms.tokens import phrase_key

DESCRIBING = 200  # of each document's terms
# A term describes a document fully from this keyphrase score up, and e times less a step lower.
FULL_SCORE = 7.5
SCORE_STEP = 2.6
TITLE_BONUS = 2.5
CITED_BONUS = 1.5  # for a phrase; the name of a field is in the titles and venues that it cites
SPECIFICITY_POWER = 0.4
ONE_VOICE = 0.9  # so much of the document that a term describes best does not count
UNATTESTED = 0.55  # what a term loses if no title, keyword or reference has it: `training examples`
SHORTLIST = 24
SEVERAL, MANY = 2, 3  # documents
LONG_WORD = 9  # letters; technical words are long, and need fewer titles to attest them
# A discipline names a group if these shares of it attest it and have it at all, and if the group
# has this share of all the documents that attest it.
MIN_DISCIPLINE_ATTESTED, MIN_DISCIPLINE_COVERAGE, MIN_DISCIPLINE_SHARE = 0.45, 0.6, 0.15
SIEVE = 1 << 14
BLOCK = 200  # documents at a time


@dataclass(frozen=True, slots=True)
class Tagged:
    terms: Terms
    tags: Sequence[str]


@dataclass(frozen=True)
class Background:
    """The documents among which a group is to stand out."""

    described: TermTable  # how many of them each term describes
    disciplines: NDArray[np.intp]  # how many attest each of the DISCIPLINES

    @classmethod
    def of(cls, documents: Sequence[Tagged]) -> "Background":
        rows = joined(one.terms.first(DESCRIBING) for one in documents).rows
        keys, places = np.unique(rows["key"], return_inverse=True)
        described = TermTable(keys, np.bincount(places, _fits(rows)).astype(np.float32))
        return cls(described, _mentions(documents, _discipline_keys())[1].sum(axis=1))


@dataclass(frozen=True)
class Candidate:
    spelling: str
    fits: Weights  # how well it describes each document, from 0 to 1
    has: NDArray[np.bool_]  # whether the text of each document has it at all
    specificity: float
    is_attested: bool  # titles, keywords and references show that it is a subject

    @cached_property
    def is_phrase(self) -> bool:
        return len(stems_of(self.spelling)) > 1

    @cached_property
    def coverage(self) -> float:
        return float(self.has.mean())

    @cached_property
    def worth(self) -> float:
        fits = self.fits.tolist()
        return float((sum(fits) - ONE_VOICE * max(fits)) * self.specificity)

    def after(self, first: "Candidate") -> "Candidate":
        """For only what another leaves undescribed."""
        return replace(self, fits=self.fits * (1 - first.fits))


def shortlist(group: Sequence[Tagged], background: Background) -> list[Candidate]:
    firsts = [one.terms.first(DESCRIBING) for one in group]
    terms = joined(firsts)
    rows = terms.rows
    owners = np.repeat(np.arange(len(group)), [len(first.rows) for first in firsts])
    written = [word for first in firsts for word in first.spellings()]
    keys, places = np.unique(rows["key"], return_inverse=True)
    fits, peaks = _fits(rows), np.zeros(len(keys))
    np.maximum.at(peaks, places, fits)
    inside = np.bincount(places, fits)
    specificity = (inside / background.described.get(keys, 1)) ** SPECIFICITY_POWER
    attested = np.bincount(places, terms.is_attested)
    specificity *= 1 - UNATTESTED / (1 + attested)
    best = np.argsort((ONE_VOICE * peaks - inside) * specificity, kind="stable")[:SHORTLIST]
    has, attests = _mentions(group, keys[best])
    tagged = Counter(stems_of(tag) for one in group for tag in one.tags)
    most_cite = sum(bool(one.terms.cited_counts.any()) for one in group) > len(group) / 2

    titles, attesting = np.bincount(places, rows["titled"]), attests.sum(axis=1)

    def candidate(rank: int, term: int) -> Candidate:
        found = (places == term).nonzero()[0]
        spelling = _usual([written[row] for row in found.tolist()])
        own = np.bincount(owners[found], fits[found], len(group)).astype(float)
        counts = tagged[stems_of(spelling)], int(titles[term]), int(attesting[rank])
        is_attested = _is_attested(spelling, *counts, most_cite)
        return Candidate(spelling, own, has[rank], float(specificity[term]), is_attested)

    found = (candidate(*each) for each in enumerate(best.tolist()))
    return [one for one in found if names_a_subject(one.spelling)]


def _usual(spellings: Sequence[str]) -> str:
    counts = Counter(spellings)
    return max(counts, key=lambda one: (counts[one], not one.istitle(), "-" not in one, one))


def _is_attested(spelling: str, tags: int, titles: int, attesting: int, most_cite: bool) -> bool:
    """By how many documents have it as a tag, in a title, and in a title or a reference."""
    if spelling.istitle() or len(stems_of(spelling)) == 1:
        is_long = len(spelling) >= LONG_WORD
        return tags >= SEVERAL and titles >= (SEVERAL if is_long else MANY)
    if not most_cite and tags >= SEVERAL:
        return True  # titles alone are too little to go by
    return (tags > 0 and attesting >= SEVERAL) or tags >= MANY + (titles == 0)


def discipline(group: Sequence[Tagged], background: Background) -> Candidate | None:
    """The field of research that the group's references name most, if they agree on one."""
    has, attests = _mentions(group, _discipline_keys())
    has, counts = has | attests, attests.sum(axis=1)
    shares = counts / background.disciplines.clip(min=1)
    agreed = counts >= max(MIN_DISCIPLINE_ATTESTED * len(group), SEVERAL)
    agreed &= (has.mean(axis=1) >= MIN_DISCIPLINE_COVERAGE) & (shares >= MIN_DISCIPLINE_SHARE)
    if not agreed.any():
        return None
    best = int(np.argmax(agreed * counts * shares**SPECIFICITY_POWER))
    return Candidate(DISCIPLINES[best], attests[best].astype(float), has[best], shares[best], True)


def _mentions(group: Sequence[Tagged], keys: Keys) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """A row for each key, and a column for each document: is it in the text, and attested?"""
    order = np.argsort(keys)
    rows = TermTable(keys[order], order.astype(np.float32))
    sieve = np.zeros(SIEVE, bool)  # few terms pass it, so few need a search
    sieve[keys % SIEVE] = True
    has, attests = np.zeros((2, len(keys) + 1, len(group)), bool)
    for start in range(0, len(group), BLOCK):
        block = [one.terms for one in group[start : start + BLOCK]]
        terms = joined(block)
        places = sieve.take(terms.keys % SIEVE).nonzero()[0]
        owners = start + np.cumsum([len(each.rows) for each in block]).searchsorted(places, "right")
        found = replace(terms, rows=terms.rows.take(places))
        cells = rows.get(found.keys, len(keys)).astype(int), owners
        has[cells], attests[cells] = found.counts > 0, found.is_attested
    return has[:-1], attests[:-1]


@cache
def _discipline_keys() -> Keys:
    return np.array([phrase_key(name) for name in DISCIPLINES], np.uint32)


def _fits(rows: NDArray[np.void]) -> Weights:
    scores = rows["keyphrase_score"] / SCORE_STEPS + TITLE_BONUS * rows["titled"]
    scores += (
        CITED_BONUS * np.log1p(rows["cited"], dtype=float) * rows["phrase"] * (rows["cited"] > 1)
    )
    return np.asarray(np.exp(np.minimum(scores - FULL_SCORE, 0) / SCORE_STEP))
