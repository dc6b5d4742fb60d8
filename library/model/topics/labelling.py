"""Name a group of documents by the terms that describe most of them, and few others."""

from collections.abc import Collection, Sequence
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from library.model.tags import is_same, shares_a_word
from library.model.topics.candidates import Background, Candidate, Tagged, discipline, shortlist

# Each of these is preferred to the best term if it has so much of that one's worth.
MIN_ATTESTED_WORTH, MIN_BROAD_WORTH, MIN_PHRASE_WORTH = 0.3, 0.75, 0.85
MIN_FRESH_WORTH = 0.6  # of a term that is taken, for another to lead in its place
BROAD = 0.55  # of the group has the term
MIN_LEADING_WORD_FIT = 0.6  # one word leads a label only if it describes so much of the group
# Of the first term's worth, for a second to follow: if all the group has the first, and if half.
MIN_SECOND_WORTH, MIN_SECOND_WORTH_IF_NARROW = 0.25, 0.1
MAX_CHARACTERS = 44
MIN_UNATTESTED = 6  # documents; fewer have a subject only if its name is attested


class Subject(NamedTuple):
    name: str
    members: list[int]  # those of a group that have a term of its label


def label(
    group: Sequence[Tagged], background: Background, taken: Collection[str] = (), parent: str = ""
) -> list[str]:
    """One or two terms that are not all `taken`, nor only words of a subtopic's `parent`."""
    if terms := _terms(group, background, taken, parent):
        return [term.spelling for term in terms]
    # All its terms name other groups already, so a number must tell it apart.
    name = next((term.spelling for term in _terms(group, background)), "untitled")
    return [next(new for n in count(2) if (new := f"{name} {n}") not in taken)]


def common_subject(
    documents: Sequence[Tagged], background: Background, group: list[int], taken: Collection[str]
) -> Subject | None:
    terms = _terms([documents[index] for index in group], background, taken)
    own = next((term for term in terms if not is_same(term.spelling, taken)), None)
    if not own or (len(group) < MIN_UNATTESTED and not own.is_attested):
        return None
    has_a_term = np.any([term.has for term in terms], axis=0)
    return Subject(own.spelling, list(compress(group, has_a_term)))


def _terms(
    group: Sequence[Tagged], background: Background, taken: Collection[str] = (), parent: str = ""
) -> list[Candidate]:
    said = set(parent.lower().replace(",", "").split())
    found = shortlist(group, background)
    found = [one for one in found if not said.issuperset(one.spelling.lower().split())]
    fresh = [one for one in found if not is_same(one.spelling, taken)]
    if not found:
        return []
    first, best = _leading(fresh) if fresh else None, _leading(found)
    if not parent and not (first and _stands_alone(first, best)):
        # It follows its discipline, or the best term, though another topic may have that too.
        broad = discipline(group, background) or best
        followers = [one for one in fresh if one.is_attested and _can_follow(broad, one)]
        if broad.is_attested and broad is not first:
            if followers:
                return [broad, _best(followers)]
            if not is_same(broad.spelling, taken):
                return [broad]
            if first and _can_follow(broad, first):
                return [broad, first]
    return [first, *_second(first, fresh)] if first else []


def _stands_alone(term: Candidate, best: Candidate) -> bool:
    is_worthy = term.worth >= MIN_FRESH_WORTH * best.worth
    return is_worthy and term.is_attested and term.coverage >= BROAD


def _leading(candidates: Sequence[Candidate]) -> Candidate:
    """As far as there is one: a phrase or a word that fits well, that is attested, and broad."""
    apt = [one for one in candidates if one.is_phrase or one.is_attested] or candidates
    apt = [one for one in apt if one.is_phrase or one.fits.mean() >= MIN_LEADING_WORD_FIT] or apt
    floor = MIN_ATTESTED_WORTH * _best(apt).worth
    apt = [one for one in apt if one.is_attested and one.worth >= floor] or apt
    floor = MIN_BROAD_WORTH * _best(apt).worth
    return _best([one for one in apt if one.coverage >= BROAD and one.worth >= floor] or apt)


def _second(first: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
    """A term for the documents that the first leaves out, if it is worth its room."""
    share = np.interp(first.coverage, (1 / 2, 1), (MIN_SECOND_WORTH_IF_NARROW, MIN_SECOND_WORTH))
    apt = [one.after(first) for one in candidates if one.is_attested and _can_follow(first, one)]
    apt = [one for one in apt if one.worth >= share * first.worth]
    return [_best(apt)] if apt else []


def _can_follow(first: Candidate, second: Candidate) -> bool:
    is_short = len(first.spelling) + len(second.spelling) <= MAX_CHARACTERS
    return is_short and not shares_a_word(first.spelling, second.spelling)


def _best(candidates: Sequence[Candidate]) -> Candidate:
    """A phrase says more than a word."""
    return max(candidates, key=lambda one: one.worth * (1 if one.is_phrase else MIN_PHRASE_WORTH))
