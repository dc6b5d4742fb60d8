"""Choose a document's tags: its authors' keywords, then its likeliest phrases, with no repeats."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np

from library.lexicon.companies import is_company
from library.lexicon.institutions import has_institution
from library.lexicon.places import is_place
from library.model.atlas import TAGS, Paper
from library.model.similarity.vocabulary import Vocabulary
from library.model.terms.stored import Terms, Weights
from library.model.terms.tokens import is_vague
from library.text.stopwords import VAGUE
from library.text.words import stems

VAGUE_STEMS = frozenset(stems(" ".join(VAGUE)))
PLURAL_ACRONYM = re.compile(r"(?<=[A-Z]{2})s\b")
CANDIDATES = 60
MAX_KEYWORDS = 7  # leave room for what the authors took for granted
# Added to a keyphrase score. A phrase is seldom too common to be a tag; a word is.
WORD_IDF_WEIGHT = 1.89
KEYPHRASENESS_WEIGHT = 1.08
ECHO_COST = 0.75  # for a phrase that adds little to the tags so far
MIN_RATING = -10  # far below any phrase but one that the user has struck out


@dataclass(frozen=True, slots=True)
class _Name:
    stems: frozenset[str]
    gist: frozenset[str]  # the stems that are not vague
    plain: str
    initials: str
    acronym: str | None

    def repeats(self, old: "_Name") -> bool:
        return (
            self.stems <= old.stems
            or self.gist == old.gist
            or self.plain == old.plain
            or self.acronym == old.initials
            or old.acronym == self.initials
        )


def library_signals(terms: Terms, vocabulary: Vocabulary) -> tuple[Weights, Weights]:
    """The idf of each single word, and the keyphraseness of each term."""
    idf = np.where(terms.is_phrase, 0, vocabulary.idf(terms))
    return idf, vocabulary.keyphraseness.get(terms.keys, 0).astype(float)


def rate(terms: Terms, vocabulary: Vocabulary) -> Weights:
    """How good a tag each of the first terms is in this library."""
    first = terms.first(CANDIDATES)
    idf, keyphraseness = library_signals(first, vocabulary)
    return first.keyphrase_scores + WORD_IDF_WEIGHT * idf + KEYPHRASENESS_WEIGHT * keyphraseness


@lru_cache(50_000)
def names_a_subject(term: str) -> bool:
    """It is no place, no company, no institution, and no word that papers of any field use."""
    return not (is_vague(term) or is_place(term) or is_company(term) or has_institution(term))


def tag_papers(
    papers: Sequence[Paper], vocabulary: Vocabulary, settled: Iterable[str] = ()
) -> list[tuple[str, ...]]:
    """The tags of each paper. Those in `settled` keep their spelling."""
    chosen = [
        choose_tags(Terms.from_bytes(paper.terms), vocabulary) if paper.has_subject else []
        for paper in papers
    ]
    return harmonise(chosen, settled)


def choose_tags(terms: Terms, vocabulary: Vocabulary) -> list[str]:
    ratings = dict(zip(terms.spellings(), rate(terms, vocabulary).tolist(), strict=False))
    return best_tags({tag: r for tag, r in ratings.items() if r > MIN_RATING}, terms.keywords())


def best_tags(ratings: Mapping[str, float], keywords: Sequence[str] = ()) -> list[str]:
    chosen = list(filter(names_a_subject, dict.fromkeys(keywords)))[:MAX_KEYWORDS]
    waiting = [(-rating, phrase, False) for phrase, rating in ratings.items()]
    heapify(waiting)
    while waiting and len(chosen) < TAGS:
        cost, phrase, put_back = heappop(waiting)
        if not names_a_subject(phrase) or any(map(_name(phrase).repeats, map(_name, chosen))):
            continue
        if not put_back and _echoes(phrase, chosen):
            heappush(waiting, (cost + ECHO_COST, phrase, True))
        else:
            chosen.append(phrase)
    return chosen


def distinct(ranked: Iterable[str], limit: int) -> list[str]:
    """The first phrases that do not repeat what is said already."""
    chosen: dict[str, _Name] = {}
    for phrase in ranked:
        if len(chosen) >= limit:
            break
        if not any(map((name := _name(phrase)).repeats, chosen.values())):
            chosen[phrase] = name
    return list(chosen)


def repeats(phrase: str, earlier: str) -> bool:
    """It is part of the earlier phrase, that with `method` added, its acronym, or a respelling."""
    return _name(phrase).repeats(_name(earlier))


def is_same(phrase: str, others: Iterable[str]) -> bool:
    """Whether one of the others says just the same."""
    name = _name(phrase)
    return any(name.repeats(other) and other.repeats(name) for other in map(_name, others))


def shares_a_word(one: str, other: str) -> bool:
    return repeats(one, other) or not _name(one).stems.isdisjoint(_name(other).stems)


def _echoes(phrase: str, chosen: Sequence[str]) -> bool:
    """It has no new word, or only adds one to a chosen phrase."""
    new, olds = _name(phrase).stems, [_name(earlier).stems for earlier in chosen]
    return new <= frozenset().union(*olds) or any(len(old) > 1 and old < new for old in olds)


def harmonise(tags: Sequence[Sequence[str]], settled: Iterable[str] = ()) -> list[tuple[str, ...]]:
    """Spell each tag alike in all documents, so that it serves as a filter.

    A `settled` spelling wins, and otherwise the commonest.
    """
    counts = Counter(tag for own in tags for tag in own)
    usual = {_plain(tag): tag for tag in sorted(counts, key=lambda tag: (counts[tag], tag))}
    usual |= {_plain(tag): tag for tag in sorted(set(settled))}
    spelt = [[usual[_plain(tag)] for tag in own] for own in tags]
    gerunds = _gerunds(spelt)
    return [tuple(dict.fromkeys(gerunds.get(tag, tag) for tag in own)) for own in spelt]


def _gerunds(tags: Sequence[Sequence[str]]) -> dict[str, str]:
    """`forecast` is `forecasting` if their papers share a tag. `cluster` is seldom `clustering`."""
    beside = defaultdict[str, set[str]](set)
    for own in tags:
        for tag in own:
            beside[tag].update(own)
    pairs = ((tag, tag.removesuffix("s").removesuffix("e") + "ing") for tag in beside)
    return {tag: gerund for tag, gerund in pairs if beside[tag] & beside.get(gerund, set())}


def _plain(tag: str) -> str:
    """Without case, hyphens or a plural. Stems would go too far, and take `organic` for `organ`."""
    singular = tag.removesuffix("s")
    return singular if singular.isupper() else singular.lower().replace("-", "").replace(" ", "")


@lru_cache(50_000)
def _name(phrase: str) -> _Name:
    parts = stems(PLURAL_ACRONYM.sub("", phrase))
    singular = phrase.removesuffix("s")
    return _Name(
        stems=frozenset(parts),
        gist=frozenset(parts) - VAGUE_STEMS or frozenset(parts),
        plain=_plain(phrase),
        initials="".join(part[0] for part in parts),
        acronym=singular.lower() if singular.isupper() else None,
    )
