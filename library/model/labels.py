"""Name a group of documents by the terms that most of them have and few others do."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from library.model.tags import repeats
from library.model.terms import Terms
from library.model.vocabulary import Table

SAMPLE = 150  # documents of a group that are consulted
NOMINEES = 40
SHORTLIST = 40
# A term fully describes a document from this merit up, and e times less for each step below it.
FULL_MERIT = 7.0
MERIT_STEP = 2.0
SPECIFICITY_POWER = 0.7
MIN_SECOND_WORTH = 0.35  # of the first term's
MAX_CHARACTERS = 44


@dataclass(frozen=True)
class _Candidate:
    spelling: str
    fits: NDArray[np.float64]  # how well it describes each document, from 0 to 1
    specificity: float


def label(group: Sequence[Terms], background: Table, taken: Collection[str]) -> list[str]:
    """One term or two, the first of which repeats none that are `taken`.

    `background` is from `describe_all` of the documents among which the group is to stand out.
    """
    candidates = _shortlist(group, background)
    fresh = [one for one in candidates if not any(_alike(one.spelling, old) for old in taken)]
    first = (fresh or candidates)[0]
    rest = 1 - first.fits

    def gain(candidate: _Candidate) -> float:
        """The second term is for the documents that the first leaves out."""
        return float((candidate.fits * rest).sum() * candidate.specificity)

    seconds = [
        other
        for other in fresh
        if len(first.spelling) + len(other.spelling) <= MAX_CHARACTERS
        and not _overlap(first.spelling, other.spelling)
        and gain(other) >= MIN_SECOND_WORTH * first.fits.sum() * first.specificity
    ]
    return [first.spelling, *(other.spelling for other in sorted(seconds, key=gain)[-1:])]


def describe_all(documents: Sequence[Terms]) -> Table:
    """How many of the documents each term describes."""
    firsts = [terms.first(DESCRIBING) for terms in documents]
    keys, places = np.unique(np.concatenate([terms.keys for terms in firsts]), return_inverse=True)
    totals = np.bincount(places, np.concatenate([_fit(terms) for terms in firsts]))
    return Table(keys, totals.astype(np.float32))


DESCRIBING = 200


def _fit(terms: Terms) -> NDArray[np.float64]:
    return np.exp(np.minimum(terms.merits - FULL_MERIT, 0) / MERIT_STEP)


def _shortlist(group: Sequence[Terms], background: Table) -> list[_Candidate]:
    inside = describe_all(group)
    specificity = (inside.values / background.get(inside.keys, 1)) ** SPECIFICITY_POWER
    holders = Counter(key for terms in group for key in terms.first(DESCRIBING).keys.tolist())
    counts = np.array([holders[key] for key in inside.keys.tolist()])
    best = np.argsort(-inside.values * specificity * (1 - 0.9 / counts), kind="stable")[:SHORTLIST]
    columns = {key: column for column, key in enumerate(inside.keys[best].tolist())}
    fits = np.zeros((len(best), len(group)))
    spellings = [Counter[str]() for _ in best]
    for row, terms in enumerate(group):
        written, first = terms.spellings(), terms.first(DESCRIBING)
        fit = _fit(first)
        for index in np.flatnonzero(np.isin(first.keys, inside.keys[best])):
            column = columns[first.keys[index]]
            fits[column, row] = fit[index]
            spellings[column][written[index]] += 1
    return [
        _Candidate(
            spellings[n].most_common(1)[0][0],
            fits[n],
            float(specificity[index] * (1 - 0.9 / counts[index])),
        )
        for n, index in enumerate(best)
    ]


def _alike(one: str, other: str) -> bool:
    return repeats(one, other) and repeats(other, one)


def _overlap(one: str, other: str) -> bool:
    return repeats(one, other) or repeats(other, one)
