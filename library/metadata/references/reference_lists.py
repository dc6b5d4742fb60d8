"""Find a document's reference lists, and where each ends."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from library.layout.document import DocumentLayout, Place
from library.lexicon.headings import BACK_WORDS, MAX_HEADING_LENGTH, is_references_heading
from library.metadata.references.parsing import CITED_YEAR, UNDATED
from library.metadata.references.splitting import MAX_ENTRY_LINES, ListEntry, split_entries
from library.pages import Line

NOTES = re.compile(r"(?i)(?:end)?notes")
AFTER_THE_LIST = re.compile(
    rf"(?:[A-Z]\.? )?(?i:{BACK_WORDS}|supp(?:lementary|orting) (?:mat|inf)|index$"
    r"|about the author|author contributions|how to cite|cite this"
    r"|(?:author\S* )?biograph(?:y|ies|ical \w+):?$)"
)
FIRST_ENTRY = re.compile(
    r"\[1\] ?[A-Z]|(?:1\.?|¹|\(1\)) ?(?:[A-Z]\.[ -]?[A-Z]|[A-Z][\w-]+,? [A-Z]{1,2}[.,])"
)
DATED = re.compile(rf"{CITED_YEAR}(?!\d)|http|www\.|{UNDATED}")
WORD = re.compile(r"[^\W\d]{4}")  # a bold volume may have a line to itself
# After more entries than this without a date, the list is over, or was none.
MAX_UNDATED, MAX_UNDATED_AT_FIRST = 12, 3
MIN_UNHEADED_ENTRIES, MAX_UNHEADED_TRIES = 4, 10
MIN_DATED_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class ReferenceList:
    start: Place
    end: Place
    entries: Sequence[ListEntry]


def find_reference_lists(layout: DocumentLayout) -> list[ReferenceList]:
    """The lists under a heading, one to a chapter in some books, or else one that counts from 1."""
    headings = _places(layout, _is_a_heading, MAX_HEADING_LENGTH)
    lists = []
    for start, following in pairwise([*headings, layout.end]):
        lines = _lines(layout, start, following)
        _, heading = next(lines)
        has_own_type = heading.bold or heading.size > 1.15 * layout.body_size
        if found := _read_list(start, _until_the_end(lines, heading if has_own_type else None)):
            lists.append(found)
    return lists or _unheaded_list(layout)


def _unheaded_list(layout: DocumentLayout) -> list[ReferenceList]:
    """The last whose entries fill their stretch of the document, as footnotes do not."""
    for start in _places(layout, FIRST_ENTRY.match)[::-1][:MAX_UNHEADED_TRIES]:
        found = _read_list(start, _until_the_end(_lines(layout, start, layout.end), None))
        if found and len(found.entries) >= MIN_UNHEADED_ENTRIES:
            stretch = sum(len(lines) for _, lines in layout.between(start, found.end))
            if sum(entry.text.count("\n") + 1 for entry in found.entries) > 0.5 * stretch:
                return [found]
    return []


def _is_a_heading(text: str) -> bool:
    return is_references_heading(text) or bool(NOTES.fullmatch(text))


def _places(
    layout: DocumentLayout, is_wanted: Callable[[str], object], longest: float = inf
) -> list[Place]:
    return [
        Place(index, number)
        for index, page in enumerate(layout.body)
        for number, line in enumerate(page.lines)
        if 3 < len(line.text) <= longest and not line.text[0].islower() and is_wanted(line.text)
    ]


def _lines(layout: DocumentLayout, start: Place, limit: Place) -> Iterator[tuple[Place, Line]]:
    for index, lines in layout.between(start, limit):
        for number, line in enumerate(lines, start.line if index == start.page else 0):
            yield Place(index, number), line


def _until_the_end(lines: Iterable[tuple[Place, Line]], heading: Line | None) -> dict[Place, Line]:
    """The lines before what usually follows a list, or before the next in its heading's type."""
    found = {}
    for place, line in lines:
        is_alike = heading and line.font == heading.font and line.size >= heading.size
        if (is_alike and WORD.search(line.text)) or AFTER_THE_LIST.match(line.text):
            break
        found[place] = line
    return found


def _read_list(start: Place, lines: Mapping[Place, Line]) -> ReferenceList | None:
    """The entries up to the last that has a label or a date."""
    entries: list[ListEntry] = []
    kept = undated = 0
    for entry in split_entries(lines):
        entries.append(entry)
        is_paragraph = entry.text.count("\n") + 1 == MAX_ENTRY_LINES
        if entry.label or (DATED.search(entry.text) and not is_paragraph):
            kept, undated = len(entries), 0
        elif (undated := undated + 1) > (MAX_UNDATED if kept else MAX_UNDATED_AT_FIRST):
            break
    if sum(bool(DATED.search(entry.text)) for entry in entries[:kept]) <= MIN_DATED_SHARE * kept:
        return None
    return ReferenceList(start, entries[kept - 1].end, entries[:kept])
