"""Find a document's reference lists, and where each ends."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from library.layout.blocks import whole_lines
from library.layout.document import DocumentLayout, Place
from library.lexicon.headings import BACK_WORDS, MAX_HEADING_LENGTH, is_references_heading
from library.metadata.references.parsing import CITED_YEAR, UNDATED
from library.metadata.references.splitting import BRACKETED, NUMBERED, ListLine, split_entries
from library.pages import Line
from library.text.scripts import RAISED_TEXT, flattened

NOTES = re.compile(r"(?i)(?:end)?notes")
AFTER_THE_LIST = re.compile(
    rf"(?:[A-Z]\.? )?(?i:{BACK_WORDS}|supp(?:lementary|orting) (?:mat|inf)|index$"
    r"|about the author|author contributions|how to cite|cite this)"
)
BARE_LABEL = re.compile(r"([A-Z][A-Za-z+]{1,4}\d\d[a-z]?) (?=[A-Z])")
FIRST_ENTRY = re.compile(
    r"\[1\] ?[A-Z]|(?:1\.?|\(1\)) ?(?:[A-Z]\.[ -]?[A-Z]|[A-Z][\w-]+,? [A-Z]{1,2}[.,])"
)
DATED = re.compile(rf"{CITED_YEAR}(?!\d)|http|www\.|{UNDATED}")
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


def find_reference_lists(layout: DocumentLayout, sections: Sequence[Place]) -> list[ReferenceList]:
    """The lists under a heading, one to a chapter in some books, or else one that counts from 1."""
    headings = [
        Place(index, number)
        for index, page in enumerate(layout.body)
        for number, line in enumerate(page.lines)
        if 3 < len(line.text) <= MAX_HEADING_LENGTH
        and not line.text[0].islower()
        and (is_references_heading(line.text) or NOTES.fullmatch(line.text))
    ]
    stops = sorted({*sections, *headings, layout.end})
    lists = []
    for heading in headings:
        first = Place(heading.page, heading.line + 1)
        if found := _read_list(layout, first, stops[bisect_left(stops, first)]):
            lists.append(replace(found, start=heading))
    return lists or list(_unheaded_list(layout))


def _unheaded_list(layout: DocumentLayout) -> Iterator[ReferenceList]:
    for index in reversed(range(len(layout.body))):
        for number, line in enumerate(layout.body[index].lines):
            if line.text[0] in "1¹[(" and FIRST_ENTRY.match(flattened(line.text)):
                found = _read_list(layout, Place(index, number), layout.end)
                if (
                    found
                    and len(found.entries) >= MIN_UNHEADED_ENTRIES
                    and _is_unbroken(found, layout)
                ):
                    yield found
                    return


def _is_unbroken(found: ReferenceList, layout: DocumentLayout) -> bool:
    """Whether the entries fill their stretch of the document, as footnotes do not."""
    stretch = sum(len(lines) for _, lines in layout.between(found.start, found.end))
    return sum(entry.count("\n") + 1 for entry in found.entries) > 0.5 * stretch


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
    return ReferenceList(start, _after(last, layout), entries[:kept], labels[:kept])


def _after(row: ListLine, layout: DocumentLayout) -> Place:
    lines = layout.body[row.page].lines
    ends = (
        number
        for number, line in enumerate(lines, 1)
        if line.x1 == row.line.x1 and abs(line.y0 - row.line.y0) < row.line.size
    )
    return Place(row.page, next(ends, len(lines)))


def _rows(layout: DocumentLayout, start: Place, limit: Place) -> Iterator[ListLine]:
    """The rows in the list's size, which leaves out footnotes, captions and stray body text."""
    size = 0.0
    for index, lines in layout.between(start, limit):
        rows = list(map(_with_level_label, whole_lines(lines)))
        if not size:
            sizes = sorted([row.size for row in rows if len(row.text) > 15][:5])
            size = sizes[len(sizes) // 2] if sizes else 0.0
        end = next((n for n, row in enumerate(rows) if AFTER_THE_LIST.match(row.text)), None)
        rows = _in_size(rows[:end], size)
        edges = sorted(row.x0 for row in rows)
        for row in rows:
            outdented = bisect_right(edges, row.x0 - 3.5) - bisect_left(edges, row.x0 - MAX_INDENT)
            yield ListLine(row, index, outdented > 0)
        if end is not None or (size and not rows and len(lines) > 20):
            return


def _with_level_label(row: Line) -> Line:
    return row._replace(text=flattened(row.text)) if RAISED_TEXT.match(row.text) else row


def _in_size(rows: Sequence[Line], size: float) -> list[Line]:
    """Names in small capitals change a row's size, but it has a label or follows on closely."""
    kept: list[Line] = []
    for row in rows:
        follows_on = kept and 0 < kept[-1].y0 - row.y0 < 1.4 * max(size, row.size)
        if abs(row.size - size) < 0.13 * size or follows_on or row.text[0] == "[":
            kept.append(row)
    return kept
