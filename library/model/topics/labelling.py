"""Name a group of documents by the terms that describe most of them, and few others."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress, count

import numpy as np
from numpy.typing import NDArray

from library.model.similarity.vocabulary import TermTable
from library.model.tags import is_same, names_a_subject, shares_a_word
from library.model.terms.stored import SCORE_STEPS, Terms, Weights
from library.model.terms.tokens import is_vague
from library.text.words import stems

DESCRIBING = 200  # of each document's terms
# A term describes a document fully from this keyphrase score up, and e times less a step lower.
FULL_SCORE = 7.5
SCORE_STEP = 2.6
TITLE_BONUS = 2.5
CITED_BONUS = 1.5  # for a phrase; the name of a field is in the titles and venues that it cites
SPECIFICITY_POWER = 0.4
ONE_VOICE = 0.9  # so much of the document that a term describes best does not count
UNATTESTED = 0.55  # what a term loses if no title, keyword or reference has it: `training examples`
SHORTLIST = 30
# A word or a name is a subject if so many titles have it. Technical words are long, and need fewer.
MIN_TITLES, MIN_TITLES_IF_LONG, LONG_WORD = 3, 2, 9
# A phrase says more than a word, and is preferred with this much of a word's worth.
MIN_PHRASE_WORTH = 0.55
MIN_LEADING_WORD_FIT = 0.6  # one word leads a label only if it describes so much of the group
MIN_SECOND_WORTH = 0.22  # of the first term's
MIN_SECOND_MENTIONS = 2  # in titles and references
MAX_CHARACTERS = 44
# A group has a common subject if a phrase describes this share of it, besides one document.
MIN_COMMON_SHARE = 0.45
MIN_FIT = 0.3


@dataclass(frozen=True)
class _Candidate:
    spelling: str
    fits: Weights  # how well it describes each document, from 0 to 1
    specificity: float
    titles: int  # of the documents that have it in their title or keywords
    citers: int  # and in their references

    @property
    def is_phrase(self) -> bool:
        return len(stems(self.spelling)) > 1

    @property
    def is_telling(self) -> bool:
        """A word or a name is a subject only if titles say so, and a vague phrase if others do."""
        if not self.is_phrase or self.spelling.istitle():
            is_long = len(self.spelling) >= LONG_WORD
            return self.titles >= (MIN_TITLES_IF_LONG if is_long else MIN_TITLES)
        return self.citers > 0 or not all(map(is_vague, self.spelling.split()))

    def worth(self, wanting: Weights | float = 1) -> float:
        """`wanting` is how much each document still needs describing."""
        fits = self.fits * wanting
        return float((fits.sum() - ONE_VOICE * fits.max()) * self.specificity)


def label(group: Sequence[Terms], background: TermTable, taken: Collection[str]) -> list[str]:
    """One term, and perhaps a second for the documents that the first leaves out.

    `background` is from `described` for the documents among which the group is to stand out.
    """
    candidates = _shortlist(group, background)
    fresh = [one for one in candidates if not is_same(one.spelling, taken)]
    fresh = [one for one in fresh if one.is_telling] or fresh
    if not fresh:  # all its terms name other groups already, so a number must tell it apart
        name = _best(candidates, 1).spelling if candidates else "untitled"
        return [next(new for n in count(2) if (new := f"{name} {n}") not in taken)]
    leading = [one for one in fresh if one.is_phrase or one.fits.mean() >= MIN_LEADING_WORD_FIT]
    first = _best(leading or fresh, 1)
    seconds = [
        other
        for other in fresh
        if len(first.spelling) + len(other.spelling) <= MAX_CHARACTERS
        and other.titles + other.citers >= MIN_SECOND_MENTIONS
        and not shares_a_word(first.spelling, other.spelling)
        and other.worth(1 - first.fits) >= MIN_SECOND_WORTH * first.worth()
    ]
    chosen = [first, _best(seconds, 1 - first.fits)] if seconds else [first]
    return [candidate.spelling for candidate in chosen]


def on_one_subject(documents: Sequence[Terms], group: list[int]) -> list[int]:
    """The group if it has a common subject. Else those of it that its widest phrase describes."""
    members = [documents[index] for index in group]
    candidates = [one for one in _shortlist(members, described(members)) if one.is_phrase]
    if not candidates:
        return []
    fits = max((one.fits for one in candidates), key=lambda fits: fits.sum() - fits.max())
    is_common = fits.sum() - fits.max() >= MIN_COMMON_SHARE * (len(group) - 1)
    return group if is_common else list(compress(group, fits >= MIN_FIT))


def described(documents: Sequence[Terms]) -> TermTable:
    """How many of the documents each term describes."""
    rows = np.concatenate([terms.first(DESCRIBING).rows for terms in documents])
    keys, places = np.unique(rows["key"], return_inverse=True)
    return TermTable(keys, np.bincount(places, _fits(rows)).astype(np.float32))


def _fits(rows: NDArray[np.void]) -> Weights:
    scores = rows["keyphrase_score"] / SCORE_STEPS + TITLE_BONUS * rows["titled"]
    scores += CITED_BONUS * np.log1p(rows["cited"], dtype=float) * rows["phrase"]
    return np.asarray(np.exp(np.minimum(scores - FULL_SCORE, 0) / SCORE_STEP))


def _shortlist(group: Sequence[Terms], background: TermTable) -> list[_Candidate]:
    firsts = [terms.first(DESCRIBING) for terms in group]
    rows = np.concatenate([first.rows for first in firsts])
    owners = np.repeat(np.arange(len(group)), [len(first.rows) for first in firsts])
    written = [word for first in firsts for word in first.spellings()[: len(first.rows)]]
    keys, places = np.unique(rows["key"], return_inverse=True)
    fits, peaks = _fits(rows), np.zeros(len(keys))
    np.maximum.at(peaks, places, fits)
    inside = np.bincount(places, fits)
    attested = np.bincount(places, rows["titled"] | (rows["cited"] > 0))
    specificity = (inside / background.get(keys, 1)) ** SPECIFICITY_POWER
    specificity *= 1 - UNATTESTED / (1 + attested)

    def candidate(term: int) -> _Candidate:
        found = np.flatnonzero(places == term)
        spellings = Counter(map(written.__getitem__, found.tolist()))
        spelling = max(spellings, key=lambda one: (spellings[one], one.islower()))
        own = np.bincount(owners[found], fits[found], len(group)).astype(float)
        titles, citers = (np.count_nonzero(rows[name][found]) for name in ("titled", "cited"))
        return _Candidate(spelling, own, float(specificity[term]), int(titles), int(citers))

    best = np.argsort((ONE_VOICE * peaks - inside) * specificity, kind="stable")[:SHORTLIST]
    return [one for one in map(candidate, best) if names_a_subject(one.spelling)]


def _best(candidates: Sequence[_Candidate], wanting: Weights | float) -> _Candidate:
    ranked = sorted(candidates, key=lambda candidate: -candidate.worth(wanting))
    floor = MIN_PHRASE_WORTH * ranked[0].worth(wanting)
    phrases = (one for one in ranked if one.is_phrase)
    return next((one for one in phrases if one.worth(wanting) >= floor), ranked[0])
