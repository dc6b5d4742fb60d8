"""Find a document's reference lists, and cut them into entries."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from library.metadata.blocks import rows_of
from library.metadata.layout import Layout, Place
from library.pages import Line

HEADING = re.compile(
    r"(?i)[\dIVX.■ ]*(?:(?:selected |cited |list of |\w+ (?:and|&) )?r ?[eé]f[eé]rences?"
    r"(?: and \w+(?: \w+)?| cited| list| bibliographiques)?|r e f e r e n c e s|(?:end)?notes"
    r"|b ?ibliogra(?:ph|f)\w+|(?:literature|works) cited|(?:literatur|quellen)(?:e|verzeichnis)?"
    r"|refer[eê]ncias(?: bibliográficas)?|(?:список )?литератур[аы]|参考文献)[.: ]*"
)
AFTER_THE_LIST = re.compile(
    r"(?:[A-Z]\.? )?(?i:appendi(?:x|ces)|supplementary (?:mat|inf)|supporting information|index$"
    r"|acknowledge?ments?\b|about the authors?|author contributions|how to cite|cite this article)"
)
BRACKETED = re.compile(r"\[ ?([^\[\]]{1,40}?) ?\]\.?\s*")
NUMBERED = re.compile(r"\(?(\d{1,3})(?:[.)]\s*(?!\d)|\s+(?=\D)|(?=[A-Z])|$)")
BARE_LABEL = re.compile(r"([A-Z][A-Za-z+]{1,4}\d\d[a-z]?) (?=[A-Z])")
# A second list, after the methods, counts on from the first.
FIRST_NUMBER = re.compile(r"\(?1(?![\d–-]|\.\d)|(\d{1,3})\.\s+[A-Z]")
FIRST_ENTRY = re.compile(
    r"\[1\] ?[A-Z]|(?:1\.?|\(1\)) ?(?:[A-Z]\.[ -]?[A-Z]|[A-Z][\w-]+,? [A-Z]{1,2}[.,])"
)
AUTHOR_START = re.compile(r"(?:(?:van|von|de) )?[A-ZÀ-Ž][\w'’-]*[.,]? [A-Z(]|[—–_-]{2}")
DATED = re.compile(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)|http|www\.|in press|forthcoming|to appear")
MAX_HEADING_LENGTH = 40
MAX_INDENT = 75
MAX_ENTRY_ROWS = 14
MAX_ROWS_BETWEEN_LABELS = 50
# So many rows of entries without a date mean that the list is over.
MAX_UNDATED_ROWS = 30
MIN_UNHEADED_ENTRIES = 4
MIN_DATED_SHARE = 0.3


class Row(NamedTuple):
    line: Line
    page: int  # index into Layout.pages
    indented: bool


@dataclass(frozen=True, slots=True)
class Entry:
    label: str | None  # as in the text's markers: "12", "Kin43"
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ReferenceList:
    start: Place
    end: Place
    entries: tuple[Entry, ...]


def find_reference_lists(layout: Layout, sections: Sequence[Place]) -> list[ReferenceList]:
    """The lists under a heading, one to a chapter in some books, or else one that counts from 1."""
    headings = [
        Place(index, number)
        for index, page in enumerate(layout.pages)
        for number, line in enumerate(page.lines)
        if 4 <= len(line.text) < MAX_HEADING_LENGTH
        and not line.text[0].islower()
        and HEADING.fullmatch(line.text)
    ]
    stops = sorted({*sections, *headings, layout.end})
    lists = []
    for heading in headings:
        first = Place(heading.page, heading.line + 1)
        if found := _read_list(layout, first, stops[bisect_left(stops, first)]):
            lists.append(ReferenceList(heading, found.end, found.entries))
    return lists or list(_unheaded_list(layout))


def _unheaded_list(layout: Layout) -> Iterator[ReferenceList]:
    for index in reversed(range(len(layout.pages))):
        for number, line in enumerate(layout.pages[index].lines):
            if "1" in line.text[:2] and FIRST_ENTRY.match(line.text):
                found = _read_list(layout, Place(index, number), layout.end)
                if (
                    found
                    and len(found.entries) >= MIN_UNHEADED_ENTRIES
                    and _is_unbroken(found, layout)
                ):
                    yield found
                    return


def _is_unbroken(found: ReferenceList, layout: Layout) -> bool:
    """Whether the entries fill their stretch of the document, as footnotes do not."""
    stretch = sum(len(lines) for _, lines in layout.between(found.start, found.end))
    return sum(len(entry.lines) for entry in found.entries) > 0.5 * stretch


def _read_list(layout: Layout, start: Place, limit: Place) -> ReferenceList | None:
    groups: list[tuple[str | None, list[Row]]] = []
    kept = undated = 0
    rows = list(_rows(layout, start, limit))
    for label, group in _split(rows):
        groups.append((label, group))
        if label or (
            len(group) <= MAX_ENTRY_ROWS and any(DATED.search(row.line.text) for row in group)
        ):
            kept, undated = len(groups), 0
        elif (undated := undated + len(group)) > MAX_UNDATED_ROWS or (not kept and len(groups) > 3):
            break
    entries = [_entry(label, group) for label, group in groups[:kept]]
    dated = sum(bool(DATED.search(" ".join(entry.lines))) for entry in entries)
    if dated <= MIN_DATED_SHARE * kept:
        return None
    return ReferenceList(
        start, _after(groups[kept - 1][1][:MAX_ENTRY_ROWS][-1], layout), tuple(entries)
    )


def _entry(label: str | None, rows: Sequence[Row]) -> Entry:
    texts = [row.line.text for row in rows[:MAX_ENTRY_ROWS]]
    if not label and (match := BARE_LABEL.match(texts[0])):
        return Entry(match[1], (texts[0][match.end() :], *texts[1:]))
    if label and (match := BRACKETED.match(texts[0]) or NUMBERED.match(texts[0])):
        texts[0] = texts[0][match.end() :]
    return Entry(label, tuple(texts))


def _after(row: Row, layout: Layout) -> Place:
    lines = layout.pages[row.page].lines
    ends = (
        number
        for number, line in enumerate(lines, 1)
        if line.x1 == row.line.x1 and abs(line.y0 - row.line.y0) < row.line.size
    )
    return Place(row.page, next(ends, len(lines)))


def _rows(layout: Layout, start: Place, limit: Place) -> Iterator[Row]:
    """The rows in the list's size, which leaves out footnotes, captions and stray body text."""
    size = 0.0
    for index, lines in layout.between(start, limit):
        rows = rows_of(lines)
        if not size:
            sizes = sorted([row.size for row in rows if len(row.text) > 15][:5])
            size = sizes[len(sizes) // 2] if sizes else 0.0
        end = next((n for n, row in enumerate(rows) if AFTER_THE_LIST.match(row.text)), None)
        rows = _in_size(rows[:end], size)
        edges = sorted(row.x0 for row in rows)
        for row in rows:
            outdented = bisect_right(edges, row.x0 - 3.5) - bisect_left(edges, row.x0 - MAX_INDENT)
            yield Row(row, index, outdented > 0)
        if end is not None or (size and not rows and len(lines) > 20):
            return


def _in_size(rows: Sequence[Line], size: float) -> list[Line]:
    """Names in small capitals change a row's size, but it has a label or follows on closely."""
    kept: list[Line] = []
    for row in rows:
        follows_on = kept and 0 < kept[-1].y0 - row.y0 < 1.4 * max(size, row.size)
        if abs(row.size - size) < 0.13 * size or follows_on or row.text[0] == "[":
            kept.append(row)
    return kept


def _split(rows: Sequence[Row]) -> Iterator[tuple[str | None, list[Row]]]:
    opening = [row.line.text for row in rows[:4]]
    if any(BRACKETED.match(text) for text in opening[:2]):
        starts = _bracketed_starts(rows)
    elif first := next(filter(None, map(FIRST_NUMBER.match, opening)), None):
        starts = _numbered_starts(rows, int(first[1] or 1))
    else:
        starts = dict.fromkeys(_unlabelled_starts(rows))
    numbers = list(starts)
    for start, end in zip(numbers, [*numbers[1:], len(rows)], strict=False):
        yield starts[start], _until_a_gap(rows[start:end])


def _until_a_gap(rows: Sequence[Row]) -> list[Row]:
    """An entry without what follows the end of the list, further down or overleaf."""
    for number in range(1, len(rows)):
        above, line = rows[number - 1].line, rows[number].line
        turned = rows[number].page != rows[number - 1].page and not rows[number].indented
        if above.y0 - line.y0 > 2.9 * line.size or (turned and above.text.endswith(".")):
            return list(rows[:number])
    return list(rows)


def _bracketed_starts(rows: Sequence[Row]) -> dict[int, str | None]:
    """Rows that start with a label. "[Online]" and an appendix's "[Rule]" start some too."""
    starts: dict[int, str | None] = {}
    last, count = 0, 0
    for number, row in enumerate(rows):
        if number - last > MAX_ROWS_BETWEEN_LABELS:
            break
        if match := BRACKETED.match(row.line.text):
            label = match[1]
            value = int(label) if label.isdecimal() else 0
            is_misread = len(label) <= 3 and not row.indented
            if value > count or is_misread or not (count or (row.indented and label.isalpha())):
                starts[last := number] = label
                count = min(value, count + 1)
    return starts


def _numbered_starts(rows: Sequence[Row], first: int) -> dict[int, str | None]:
    starts: dict[int, str | None] = {}
    expected, last = first, 0
    for number, row in enumerate(rows):
        if number - last > MAX_ROWS_BETWEEN_LABELS:
            break
        match = NUMBERED.match(row.line.text)
        if match and 0 <= int(match[1]) - expected <= (0 if row.indented else 3):
            starts[last := number] = match[1]
            expected = int(match[1]) + 1
    return starts


def _unlabelled_starts(rows: Sequence[Row]) -> list[int]:
    sample = rows[:60]
    if sum(row.indented for row in sample) > 0.15 * len(sample):
        hanging = not rows[0].indented
        return [number for number, row in enumerate(rows) if row.indented != hanging]
    return [
        number
        for number, row in enumerate(rows)
        if not number or _starts_flush(rows[number - 1].line, row.line)
    ]


def _starts_flush(above: Line, line: Line) -> bool:
    """Without indents, an entry starts with a name, after a full stop, a short row or a gap."""
    closed = (
        above.text.endswith(".") or above.x1 < line.x1 - 40 or above.y0 - line.y0 > 1.5 * line.size
    )
    return (
        closed
        and bool(AUTHOR_START.match(line.text))
        and (
            above.y0 - line.y0 > 1.4 * line.size
            or bool(re.search(r"\b[A-Z][.,]|\d{4}\)?[.:]", line.text[:50]))
        )
    )
