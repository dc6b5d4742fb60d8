"""The works that the library cites most and lacks.

A reference has one key in two parts. The high bits are its *block*: how its title starts, which
the references to one work share in any style, as do other works that start alike. The low bits are
its *spelling*: references that agree in those too are surely to one work. The store ranks blocks
without reading a reference, and one reference of each spelling then tells the works apart.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from library.metadata.comparing import (
    PART_NUMBER,
    bare,
    integer_key,
    opening,
    spelt_alike,
    squash,
)
from library.metadata.description import Reference

Value = TypeVar("Value")

SPELLING_BITS = 16
NUMBER = re.compile(r"(?<![\d–-])\d+")
WEB_SITE = re.compile(r"(?:https?: ?//(?:www\.)?|www\.)(?!(?:dx\.)?doi\.|arxiv\.)([\w-]+\.[\w-]+)")
# In letters. "Machine Learning" is the title of many books, which their authors tell apart.
DISTINCT_TITLE = 24
SHORT_OPENING = 10  # enough, beside an author
MAX_COMPARED = 20


@dataclass(frozen=True, slots=True)
class Wanted:
    title: str
    authors: tuple[str, ...]  # the first few surnames
    year: int | None
    doi: str | None
    arxiv: str | None
    text: str  # one of the references, as printed
    cited_by: tuple[int, ...]
    is_imported: bool = False  # an entry of the user's bibliography, which has no PDF


@dataclass(frozen=True, slots=True)
class Spelling:
    """All the references with one key."""

    examples: Sequence[Reference]  # a few of them, which may differ in capitals and hyphens
    cited_by: Collection[int]
    is_owned: bool = False  # it is linked to a document of the library

    @property
    def reference(self) -> Reference:
        return self.examples[0]


def wanted_key(reference: Reference) -> int | None:
    if (block := _block(reference)) is None:
        return None
    spelling = (bare(reference.title or ""), _first_author(reference), reference.year)
    low = integer_key(f"{spelling} {reference.doi}") % (1 << SPELLING_BITS)
    return integer_key(block) << SPELLING_BITS | low


def _block(reference: Reference) -> str | None:
    author = _first_author(reference)[:4]
    if reference.title and (author or reference.year):  # with neither, it may be an address
        start = opening(reference.title)[:DISTINCT_TITLE]
        return start if len(start) == DISTINCT_TITLE else f"{start[:SHORT_OPENING]} {author}"
    # Physicists and chemists print no titles: a volume, a page and a year name the work.
    numbers = sorted(NUMBER.findall(reference.text))
    if author and len(numbers) >= 3:
        return " ".join([author, *numbers])
    identifier = reference.doi or reference.arxiv
    return identifier.lower() if identifier else None


def _first_author(reference: Reference) -> str:
    return _surname(reference.authors[0]) if reference.authors else ""


def _surname(author: str) -> str:
    """The last word, which `R Core Team` shares with `Team, R.`"""
    return squash(author.rpartition(" ")[2])


def wanted_works(spellings: Iterable[Spelling]) -> list[Wanted]:
    """The works that these references are to, but for the owned, by how many cite each."""
    works: list[list[Spelling]] = []
    nearby: dict[object, list[list[Spelling]]] = defaultdict(list)
    for spelling in sorted(spellings, key=_reliability, reverse=True):
        reference = spelling.reference
        if (block := _block(reference)) is None:
            continue
        places = [block, reference.doi or block, bare(reference.title or block)[:SHORT_OPENING]]
        places += [f"{_first_author(reference)} {reference.year}"] if reference.authors else []
        known = (work for place in places for work in nearby[place][:MAX_COMPARED])
        work = next((work for work in known if _same_work(work[0].reference, reference)), None)
        if work is None:
            works.append(work := [])
            for place in set(places):
                nearby[place].append(work)
        work.append(spelling)
    lacking = (work for work in works if not any(spelling.is_owned for spelling in work))
    return sorted(map(_described, lacking), key=lambda work: (-len(work.cited_by), work.title))


def _reliability(spelling: Spelling) -> tuple[bool, int, int]:
    """The first spelling of a work stands for it, so complete and common ones go first."""
    reference = spelling.reference
    is_complete = bool(reference.title and reference.authors and reference.year)
    return is_complete, len(spelling.cited_by), len(reference.authors)


def _same_work(one: Reference, other: Reference) -> bool:
    if one.doi and one.doi == other.doi:
        return True
    if not (one.title and other.title):
        return _block(one) == _block(other)
    if _share_an_author(one, other):
        if _one_word_apart(one.title, other.title):  # a slip, unless it is a later paper
            return one.year == other.year
        return _same_title(one.title, other.title)
    if not (one.authors and other.authors):
        return _same_title(one.title, other.title)
    # Software and data sets are cited under many names, often with no year.
    is_distinct = len(bare(one.title)) >= DISTINCT_TITLE and bare(one.title) == bare(other.title)
    sites = (set(WEB_SITE.findall(cited.text.lower())) for cited in (one, other))
    return is_distinct and (not (one.year and other.year) or bool(set.intersection(*sites)))


def _share_an_author(one: Reference, other: Reference) -> bool:
    """A surname may have lost its accent, and with it its end, or have one letter wrong."""
    ours, theirs = ([_surname(name) for name in cited.authors] for cited in (one, other))
    return any(
        a[:4] == b[:4] or (len(a) > 5 and Levenshtein.distance(a, b) == 1)
        for a in ours
        for b in theirs
    )


def _same_title(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    # A title goes on past punctuation if it has a subtitle, or was not cut off from its venue.
    starts = (bare(longer[: stop.start()]) for stop in re.finditer(r"[,.:(?]|$", longer))
    return bare(shorter) in starts or spelt_alike(one, other)


def _one_word_apart(one: str, other: str) -> bool:
    """Whether one title is the other with a word added inside it."""
    shorter, longer = sorted((one, other), key=len)
    words = longer.split()
    without = (" ".join(words[:n] + words[n + 1 :]) for n in range(1, len(words) - 1))
    return (
        len(bare(longer)) > len(bare(shorter)) >= DISTINCT_TITLE
        and PART_NUMBER.findall(one) == PART_NUMBER.findall(other)
        and bare(shorter) in map(bare, without)
    )


def _described(work: Sequence[Spelling]) -> Wanted:
    def commonest(field: Callable[[Reference], Value | None]) -> Value | None:
        votes = Counter(field(each.reference) for each in work for _ in each.cited_by)
        return max(filter(None, votes), key=votes.__getitem__, default=None)

    typical = _best_titled([example for spelling in work for example in spelling.examples])
    return Wanted(
        typical.title or typical.text,
        commonest(lambda cited: cited.authors) or (),
        commonest(lambda cited: cited.year),
        commonest(lambda cited: cited.doi),
        commonest(lambda cited: cited.arxiv),
        typical.text,
        tuple(sorted({document for spelling in work for document in spelling.cited_by})),
    )


def _best_titled(references: Sequence[Reference]) -> Reference:
    """One with the commonest title, or with a fuller form of it that two agree on."""
    titles = [(reference.title or "").lower() for reference in references]
    counts = Counter(filter(None, titles))
    usual = max(counts, key=counts.__getitem__, default="")
    # What some give after a comma, and others not at all, is the venue.
    usual = next((title for title in counts if usual.startswith(f"{title},")), usual)
    subtitled = f"{usual}:", f"{usual}."
    fuller = (title for title in counts if title.startswith(subtitled) and counts[title] > 1)
    return references[titles.index(max(fuller, key=len, default=usual))]
