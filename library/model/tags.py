"""Choose a document's tags: its authors' keywords, then its likeliest phrases, with no repeats."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np

from library.lexicon.companies import is_company
from library.lexicon.given_names import is_full_name
from library.lexicon.institutions import has_institution, is_organisation
from library.lexicon.places import is_place
from library.lexicon.stock_phrases import is_stock_phrase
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
# Of the `library_signals`, which are added to a keyphrase score.
WEIGHTS = {"word_idf": 1.96, "keyphraseness": 0.54, "attested_phrase": 1.04, "attested_word": 0.42}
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
        return self.stems <= old.stems or self.is_same(old)

    def is_same(self, old: "_Name") -> bool:
        return (
            self.gist == old.gist
            or self.plain == old.plain
            or self.acronym == old.initials
            or old.acronym == self.initials
        )


def library_signals(terms: Terms, vocabulary: Vocabulary) -> dict[str, Weights]:
    """What the other documents say of each term."""
    attestation = vocabulary.attestation.get(terms.keys, 0).astype(float)
    return {
        # A phrase is seldom too common to be a tag; a word is.
        "word_idf": np.where(terms.is_phrase, 0, vocabulary.idf(terms)),
        "keyphraseness": vocabulary.keyphraseness.get(terms.keys, 0).astype(float),
        "attested_phrase": (terms.is_phrase & (attestation > 0)).astype(float),
        "attested_word": np.where(terms.is_phrase, 0, attestation),
    }


def rate(terms: Terms, vocabulary: Vocabulary) -> Weights:
    """How good a tag each term is in this library."""
    signals = library_signals(terms, vocabulary)
    return terms.keyphrase_scores + sum(WEIGHTS[name] * signals[name] for name in signals)


@lru_cache(50_000)
def names_a_subject(term: str) -> bool:
    """It is no person, place, company or institution, and no word that papers of any field use."""
    is_body = is_organisation(term) if term.istitle() else has_institution(term)
    is_name = is_body or is_full_name(term) or is_place(term) or is_company(term)
    return not (is_name or is_vague(term) or is_stock_phrase(term))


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
    first, spellings = terms.first(CANDIDATES), terms.spellings()
    # A name can be anyone's or anything's, unless titles show that papers are written about it.
    is_known = first.is_titled | (vocabulary.attestation.get(first.keys, 0) > 0) & ~first.is_phrase
    is_known |= terms.language == "de"  # where every noun has a capital
    ratings = {
        tag: rating
        for tag, rating, known in zip(
            spellings, rate(first, vocabulary).tolist(), is_known, strict=False
        )
        if rating > MIN_RATING and (known or not _is_proper_name(tag, spellings))
    }
    return best_tags(ratings, terms.keywords())


def _is_proper_name(term: str, spellings: Collection[str]) -> bool:
    """It has capitals, is no acronym, and the paper has none of its words in small letters."""
    if not term[0].isupper():
        return False
    words = term.split()
    is_capitalised = words[-1].istitle() and words[-1].isalpha()
    return is_capitalised and not any(word.lower() in spellings for word in words)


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
    return any(map(_name(phrase).is_same, map(_name, others)))


def stems_of(term: str) -> frozenset[str]:
    return _name(term).stems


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
