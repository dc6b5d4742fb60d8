"""Choose a document's tags: its authors' keywords, then its likeliest phrases, with no repeats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from library.model.records import TAGS
from library.model.terms import Terms
from library.model.vocabulary import Vocabulary
from library.text.words import stems

CANDIDATES = 60
MAX_KEYWORDS = 7  # leave room for what the authors took for granted
# Added to a term's merit, as logs of odds. A phrase is seldom too common to be a tag; a word is.
WORD_RARITY_WEIGHT = 1.5
APPEAL_WEIGHT = 1.0


@dataclass(frozen=True, slots=True)
class _Name:
    stems: tuple[str, ...]
    initials: str
    acronym: str | None


def rate(terms: Terms, vocabulary: Vocabulary) -> NDArray[np.float64]:
    """How good a tag each of the first terms is in this library."""
    first = terms.first(CANDIDATES)
    rarity = np.where(first.is_phrase, 0, vocabulary.rarity(first))
    return (
        first.merits + WORD_RARITY_WEIGHT * rarity + APPEAL_WEIGHT * vocabulary.appeal(first.keys)
    )


def choose_tags(terms: Terms, vocabulary: Vocabulary) -> list[str]:
    spellings = terms.spellings()
    ranked = np.argsort(-rate(terms, vocabulary), kind="stable").tolist()
    keywords = list(dict.fromkeys(terms.keywords()))[:MAX_KEYWORDS]
    return distinct((spellings[index] for index in ranked), TAGS, keywords)


def distinct(ranked: Iterable[str], limit: int, given: Sequence[str] = ()) -> list[str]:
    """The given phrases, and the first of the others that do not repeat what is said already."""
    chosen = list(given)
    for phrase in ranked:
        if len(chosen) >= limit:
            break
        if not any(repeats(phrase, earlier) for earlier in chosen):
            chosen.append(phrase)
    return chosen


def repeats(phrase: str, earlier: str) -> bool:
    new, old = _name(phrase), _name(earlier)
    return (
        set(new.stems) <= set(old.stems)
        or "".join(new.stems) == "".join(old.stems)
        or new.acronym == old.initials
        or old.acronym == new.initials
    )


def harmonise(tags: Sequence[Sequence[str]], settled: Iterable[str] = ()) -> list[tuple[str, ...]]:
    """Spell each tag alike in all documents, so that it serves as a filter.

    A `settled` spelling wins, and otherwise the commonest.
    """
    counts = Counter(tag for own in tags for tag in own)
    usual = {_plain(tag): tag for tag in sorted(counts, key=lambda tag: (counts[tag], tag))}
    usual |= {_plain(tag): tag for tag in sorted(set(settled))}
    return [tuple(dict.fromkeys(usual[_plain(tag)] for tag in own)) for own in tags]


def _plain(tag: str) -> str:
    """Without case, hyphens or a plural. Stems would go too far, and take `organic` for `organ`."""
    singular = tag.removesuffix("s")
    return singular if singular.isupper() else singular.lower().replace("-", "").replace(" ", "")


@lru_cache(4096)
def _name(phrase: str) -> _Name:
    parts = tuple(stems(phrase))
    acronym = phrase.removesuffix("s")
    initials = "".join(part[0] for part in parts)
    return _Name(parts, initials, acronym.lower() if acronym.isupper() else None)
