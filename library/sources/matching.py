"""Which document each entry is about: by its file, else an identifier, else its title and authors.

Entries are only compared with documents that share a key with them, such as the start of a title,
so the cost follows the number of entries. When two documents fit equally well, or two different
works fit one document equally well, they stay apart.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, partial
from typing import NamedTuple

from rapidfuzz import fuzz

from library.lexicon.people import Person
from library.lexicon.prose import LITTLE_WORDS
from library.metadata.attaching import ATTACHED_KINDS
from library.metadata.comparing import bare, main_title, squash
from library.metadata.fields import Fields
from library.sources.entry import OTHERS
from library.text.words import words

Record = Fields[Person]

# In letters. Different works may well share a title that is shorter than this.
DISTINCT_TITLE = 30
LONG_TITLE = 48  # so long that a part of a title names the work
KEY_LETTERS = 20
MAX_COMPARED = 50  # of the documents whose titles start or end alike
MIN_LIKENESS, MIN_WORD_LIKENESS = 92, 80  # of two spellings, in percent
TITLE_LINES, FRONT_LINES = 5, 25
NAME = re.compile(r"^\S+: ")  # of a system, which may change from one version to the next
GREEK = re.compile("[α-ω]")
PART = re.compile(r"\b(?:\d+|[IVX]+)\b")
# These bear the title, and often the authors, of the paper that they are about.
NOTICE = re.compile(
    r"(?i)\W*(?:errat|corrigend|(?:author |publisher )?correction|retract|comments? on|reply"
    r"|response to|rejoinder|supplement|supporting inf|review of|discussion of|addendum)"
)
COMMON_TITLE = re.compile(
    r"(?i)\W*(?:(?:guest |general )?(?:introduction|editorial)|preface|foreword|abstracts?|contents"
    r"|(?:book )?reviews?|letters?(?: to the editor)?|commentary|discussion|conclusions?|summary"
    r"|index|obituary|untitled|(?:annual |final |technical )?report|notes?|chapter \w+)\W*"
)


class TitleMatch(IntEnum):
    NONE = 0
    SHORTENED = 1  # one lacks the subtitle
    PRINTED = 2  # the first page shows it, though another was taken for the title
    MISSPELT = 3
    SAME = 4


class Fit(NamedTuple):
    """Ordered from worse to better."""

    by_identifier: bool
    title: TitleMatch
    same_kind: bool
    closeness: int  # minus the years between the two
    authors: float


def join(
    entries: Mapping[int, Record],
    documents: Mapping[int, Record],
    first_page: Callable[[int], str],
) -> dict[int, int]:
    """The document of each entry that surely has one."""

    @cache
    def top(id: int) -> str:
        return "\n".join(first_page(id).splitlines()[:FRONT_LINES])

    index: dict[str, list[int]] = defaultdict(list)
    for id, document in documents.items():
        for key in {*_exact_keys(document), *_loose_keys(document)}:
            index[key].append(id)
    fits: dict[int, dict[int, Fit]] = {}
    for number, entry in entries.items():
        for keys in _exact_keys(entry), _loose_keys(entry):
            near = {id for key in keys for id in index.get(key, ())[:MAX_COMPARED]}
            if found := {
                id: fit for id in near if (fit := _fit(entry, documents[id], partial(top, id)))
            }:
                fits[number] = found
                break
    left = {number: entry for number, entry in entries.items() if number not in fits}
    unclaimed = documents.keys() - {id for found in fits.values() for id in found}
    for number, id in _printed_titles(left, unclaimed, top):
        if fit := _fit(entries[number], documents[id], partial(top, id), is_printed=True):
            fits.setdefault(number, {})[id] = fit
    return _settled(fits, entries, documents)


def is_same_work(entry: Record, document: Record) -> bool:
    """Whether the titles and the authors, or an identifier, leave no doubt."""
    return _fit(entry, document) is not None


def is_duplicate(entry: Record, other: Record) -> bool:
    """Whether two entries of one document say nothing that makes them different works."""
    return (
        not entry.title
        or bool(compare_titles(entry.title, other.title))
        or _are_copies([entry, other])
    )


def compare_titles(one: str | None, other: str | None) -> TitleMatch:
    one, other = (GREEK.sub(_letter_name, title or "") for title in (one, other))
    if not ((ours := bare(one)) and (theirs := bare(other))):
        return TitleMatch.NONE
    if ours == theirs:
        return TitleMatch.SAME
    if _is_another_part(one, other):
        return TitleMatch.NONE
    if fuzz.ratio(ours, theirs) >= MIN_LIKENESS and _differ_by_slips(one, other):
        return TitleMatch.MISSPELT
    shorter, longer = sorted((bare(NAME.sub("", title)) for title in (one, other)), key=len)
    # A line of a title may be lost. One more word, such as "Revisiting", makes another title.
    lacks_its_start = (
        longer.endswith(shorter)
        and len(shorter) >= LONG_TITLE
        and not 0 < len(longer) - len(shorter) < KEY_LETTERS
    )
    is_shortened = lacks_its_start or ours in _shortenings(other) or theirs in _shortenings(one)
    return TitleMatch.SHORTENED if is_shortened else TitleMatch.NONE


def _letter_name(letter: re.Match[str]) -> str:
    """Catalogues write TNF-α as TNF-alpha."""
    return unicodedata.name(letter[0]).rpartition(" ")[2].lower().replace("lamda", "lambda")


def _is_another_part(one: str, other: str) -> bool:
    return PART.findall(one) != PART.findall(other) or bool(NOTICE.match(one)) != bool(
        NOTICE.match(other)
    )


def _differ_by_slips(one: str, other: str) -> bool:
    """A slip spoils a letter or a little word. "in mice" and "in rats" differ by more."""
    ours, theirs = (
        [word for word in words(title) if word not in LITTLE_WORDS] for title in (one, other)
    )
    only_ours = "".join(word for word in ours if word not in theirs)
    only_theirs = "".join(word for word in theirs if word not in ours)
    shorter, longer = sorted((only_ours, only_theirs), key=len)
    is_negated = longer.endswith(shorter) and len(longer) - len(shorter) > 1  # "unsupervised"
    return not longer or (fuzz.ratio(shorter, longer) >= MIN_WORD_LIKENESS and not is_negated)


def _shortenings(title: str) -> set[str]:
    """Without its subtitle, and without a name or a rubric before it."""
    parts = [bare(part) for part in re.split(r"[:.?] ", title)]
    return {bare(main_title(title)), *(part for part in parts if len(part) >= DISTINCT_TITLE)}


def _identifiers(record: Record) -> set[str]:
    return {name.lower() for name in (record.doi, record.arxiv) if name}


def _exact_keys(record: Record) -> list[str]:
    return [*_identifiers(record), *filter(None, [bare(record.title or "")])]


def _loose_keys(record: Record) -> list[str]:
    if not record.title:
        return []
    title = bare(record.title)
    return [*_shortenings(record.title), f" {title[:KEY_LETTERS]}", f"{title[-KEY_LETTERS:]} "]


def _surnames(record: Record) -> list[str]:
    return [squash(author.surname) for author in record.authors if author != OTHERS]


def _shared_authors(entry: Record, names: str) -> float | None:
    """The share of the entry's surnames that are among the names, however those were split."""
    ours, squashed = _surnames(entry), squash(names)
    if not (ours and squashed):
        return None
    whole = set(words(names))
    return sum(name in whole or (len(name) > 3 and name in squashed) for name in ours) / len(ours)


def _fit(
    entry: Record, document: Record, page: Callable[[], str] = str, *, is_printed: bool = False
) -> Fit | None:
    """`page` gives the top of the document, and `is_printed` says that it shows the title."""
    title = TitleMatch.PRINTED if is_printed else compare_titles(entry.title, document.title)
    by_identifier = bool(_identifiers(entry) & _identifiers(document))
    if not (title or by_identifier) or (document.kind in ATTACHED_KINDS and entry.kind):
        return None
    authors = _shared_authors(entry, " ".join(author.name for author in document.authors))
    if entry.authors and (authors or 0) < 0.5:  # the document's authors may have been misread
        authors = _shared_authors(entry, page()) or authors
    years = abs(entry.year - document.year) if entry.year and document.year else None
    if by_identifier:  # a chapter prints the DOI of its book, and a comment that of the paper
        is_sure = bool(title or not entry.title or not document.title or authors != 0)
    else:
        titles = [entry.title or ""] if is_printed else [entry.title or "", document.title or ""]
        shorter = min(titles, key=len)
        is_sure = _is_sure(title, shorter, authors, years) and not _have_other_dois(entry, document)
    closeness = -1 if years is None else -years
    fit = Fit(by_identifier, title, entry.kind == document.kind, closeness, authors or 0)
    return fit if is_sure else None


def _is_sure(match: TitleMatch, title: str, authors: float | None, years: int | None) -> bool:
    """The less the title says, the more the authors and the year must agree."""
    is_distinct, is_close = len(bare(title)) >= DISTINCT_TITLE, years is None or years <= 1
    if COMMON_TITLE.fullmatch(title):
        return match is TitleMatch.SAME and authors == 1 and years == 0
    if is_distinct and match is TitleMatch.SAME:
        return authors != 0
    if authors is None:
        needed = {TitleMatch.SHORTENED: LONG_TITLE, TitleMatch.PRINTED: DISTINCT_TITLE}
        return is_close and len(bare(title)) >= needed.get(match, 0)
    return authors >= 0.5 and (is_close or (authors == 1 and match > TitleMatch.SHORTENED))


def _have_other_dois(one: Record, other: Record) -> bool:
    """As the conference and the journal version of a paper have. A preprint's DOI says nothing."""
    dois = {doi.lower() for doi in (one.doi, other.doi) if doi and not doi.startswith("10.48550/")}
    return len(dois) == 2


def _printed_titles(
    entries: Mapping[int, Record], documents: Iterable[int], top: Callable[[int], str]
) -> Iterator[tuple[int, int]]:
    """The entries whose title fills whole lines near the top of a document."""
    by_title = defaultdict(list)
    for number, entry in entries.items():
        if entry.title and (entry.authors or len(entry.title) >= DISTINCT_TITLE):
            by_title[squash(entry.title)].append(number)
    for id in documents if by_title else ():
        lines = top(id).splitlines()
        letters = list(map(squash, lines))
        for start in range(len(lines)):
            if NOTICE.match(lines[start]):
                break
            for end in range(start + 1, start + TITLE_LINES + 1):
                for number in by_title.get("".join(letters[start:end]), ()):
                    if not re.match(r"(?i)\W*(?:part|[IVX]+)\b", "".join(lines[end : end + 1])):
                        yield number, id


def _settled(
    fits: Mapping[int, Mapping[int, Fit]],
    entries: Mapping[int, Record],
    documents: Mapping[int, Record],
) -> dict[int, int]:
    claims: dict[int, dict[int, Fit]] = defaultdict(dict)
    for number, found in fits.items():
        if best := _best(found, documents):
            claims[best[0]][number] = found[best[0]]
    joined: dict[int, int] = {}
    for id, rivals in claims.items():
        if best := _best(rivals, entries):
            winner = entries[best[0]]
            joined |= {number: id for number in rivals if _are_copies([winner, entries[number]])}
    return joined


def _best(fits: Mapping[int, Fit], records: Mapping[int, Record]) -> list[int]:
    """Those that fit best, if they are copies of one work. Otherwise it is in doubt."""
    top = max(fits.values())
    best = sorted(id for id, fit in fits.items() if fit == top)
    return best if _are_copies([records[id] for id in best]) else []


def _are_copies(records: Sequence[Record]) -> bool:
    first, *others = records
    return all(
        other is first
        or bool(first.doi and first.doi.lower() == (other.doi or "").lower())
        or (
            compare_titles(first.title, other.title) >= TitleMatch.MISSPELT
            and (first.year == other.year or not (first.year and other.year))
            and not _have_other_dois(first, other)
        )
        for other in others
    )
