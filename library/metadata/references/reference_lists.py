"""Find a document's reference lists, and where each ends."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from statistics import median_high

from library.layout.document import DocumentLayout, Place
from library.lexicon.headings import BACK_WORDS, MAX_HEADING_LENGTH, is_references_heading
from library.metadata.references.parsing import CITED_YEAR, UNDATED
from library.metadata.references.splitting import BRACKETED, NUMBERED, ListLine, split_entries
from library.pages import Line
from library.text.scripts import RAISED_TEXT, flattened

NOTES = re.compile(r"(?i)(?:end)?notes")
AFTER_THE_LIST = re.compile(
    rf"(?:[A-Z]\.? )?(?i:{BACK_WORDS}|supp(?:lementary|orting) (?:mat|inf)|index$"
    r"|about the author|author contributions|how to cite|cite this"
    r"|(?:author\S* )?biograph(?:y|ies|ical \w+):?$)"
)
BARE_LABEL = re.compile(r"([A-Z][A-Za-z+]{1,4}\d\d[a-z]?) (?=[A-Z])")
FIRST_ENTRY = re.compile(
    r"\[1\] ?[A-Z]|(?:1\.?|¹|\(1\)) ?(?:[A-Z]\.[ -]?[A-Z]|[A-Z][\w-]+,? [A-Z]{1,2}[.,])"
)
DATED = re.compile(rf"{CITED_YEAR}(?!\d)|http|www\.|{UNDATED}")
WORD = re.compile(r"[^\W\d]{4}")  # a bold volume may have a line to itself
MAX_INDENT = 75
MAX_ENTRY_LINES = 14
# So many rows of entries without a date mean that the list is over.
MAX_UNDATED_LINES = 30
MIN_UNHEADED_ENTRIES = 4
MIN_DATED_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class ReferenceList:
    start: Place
    end: Place
    entries: Sequence[str]  # with their line breaks
    labels: Sequence[str | None]  # as in the text's markers: "12", "Kin43"


def find_reference_lists(layout: DocumentLayout) -> list[ReferenceList]:
    """The lists under a heading, one to a chapter in some books, or else one that counts from 1."""
    headings = [
        Place(index, number)
        for index, page in enumerate(layout.body)
        for number, line in enumerate(page.lines)
        if 3 < len(line.text) <= MAX_HEADING_LENGTH and not line.text[0].islower()
        if is_references_heading(line.text) or NOTES.fullmatch(line.text)
    ]
    lists = [
        replace(found, start=heading)
        for heading, following in pairwise([*headings, layout.end])
        if (found := _read_list(layout, *_section_under(heading, following, layout)))
    ]
    return lists or _unheaded_list(layout)


def _section_under(heading: Place, limit: Place, layout: DocumentLayout) -> tuple[Place, Place]:
    """It ends at the next line in the heading's type, if that is a type of its own."""
    start, model = (
        Place(heading.page, heading.line + 1),
        layout.body[heading.page].lines[heading.line],
    )
    alike = (
        Place(index, number)
        for index, lines in layout.between(start, limit)
        for number, line in enumerate(lines, start.line if index == start.page else 0)
        if line.font == model.font and line.size >= model.size and WORD.search(line.text)
    )
    return start, next(
        alike, limit
    ) if model.bold or model.size > 1.15 * layout.body_size else limit


def _unheaded_list(layout: DocumentLayout) -> list[ReferenceList]:
    """The last whose entries fill their stretch of the document, as footnotes do not."""
    starts = [
        Place(index, number)
        for index, page in enumerate(layout.body)
        for number, line in enumerate(page.lines)
        if FIRST_ENTRY.match(line.text)
    ]
    for start in reversed(starts):
        if (found := _read_list(layout, start, layout.end)) and len(
            found.entries
        ) >= MIN_UNHEADED_ENTRIES:
            stretch = sum(len(lines) for _, lines in layout.between(found.start, found.end))
            if sum(entry.count("\n") + 1 for entry in found.entries) > 0.5 * stretch:
                return [found]
    return []


def _read_list(layout: DocumentLayout, start: Place, limit: Place) -> ReferenceList | None:
    """The entries up to the last that has a label or a date."""
    labels: list[str | None] = []
    entries: list[str] = []
    kept = dated = undated = 0
    for label, rows in split_entries(list(_rows(layout, start, limit))):
        text = "\n".join([row.line.text for row in rows[:MAX_ENTRY_LINES]])
        is_dated = bool(DATED.search(text))
        mark = (BRACKETED.match(text) or NUMBERED.match(text)) if label else BARE_LABEL.match(text)
        labels.append(label or (mark[1] if mark else None))
        entries.append(text[mark.end() if mark else 0 :])
        if label or (is_dated and len(rows) <= MAX_ENTRY_LINES):
            kept, dated, undated, last = (
                len(entries),
                dated + is_dated,
                0,
                rows[:MAX_ENTRY_LINES][-1],
            )
        elif (undated := undated + len(rows)) > MAX_UNDATED_LINES or (
            not kept and len(entries) > 3
        ):
            break
    if dated <= MIN_DATED_SHARE * kept:
        return None
    return ReferenceList(
        start, Place(last.place.page, last.place.line + 1), entries[:kept], labels[:kept]
    )


def _rows(layout: DocumentLayout, start: Place, limit: Place) -> Iterator[ListLine]:
    """The rows in the list's size, which leaves out footnotes, captions and stray body text."""
    size = 0.0
    for index, lines in layout.between(start, limit):
        sizes = [line.size for line in lines[:12] if len(line.text) > 15][:5]
        size = size or median_high(sizes or [0.0])
        rows: dict[Place, Line] = {}
        above = inf
        for number, line in enumerate(lines, start.line if index == start.page else 0):
            if is_over := AFTER_THE_LIST.match(line.text):
                break
            # Names in small capitals change a row's size, but it has a label or follows on closely.
            follows_on = 0 < above - line.y0 < 1.4 * max(size, line.size)
            if not line.angle and (
                abs(line.size - size) < 0.13 * size or follows_on or line.text[0] == "["
            ):
                is_raised = RAISED_TEXT.match(line.text)
                rows[Place(index, number)] = (
                    line._replace(text=flattened(line.text)) if is_raised else line
                )
                above = line.y0
        edges = sorted(line.x0 for line in rows.values())
        for place, line in rows.items():
            outdented = bisect_right(edges, line.x0 - 3.5) - bisect_left(
                edges, line.x0 - MAX_INDENT
            )
            yield ListLine(line, place, outdented > 0)
        if lines and (is_over or (size and not rows and len(lines) > 20)):
            return
