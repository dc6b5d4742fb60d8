"""Cut a reference list into entries: at their labels, or else by their indents."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, pairwise
from math import inf
from statistics import median_high
from typing import NamedTuple

from library.layout.blocks import leading
from library.layout.document import Place
from library.lexicon.people import PARTICLE
from library.metadata.runs import split_where
from library.pages import Line
from library.text.scripts import RAISED_TEXT, flattened

BRACKETED = re.compile(r"\[ ?([^\[\]]{1,40}?) ?\]\.?\s*")
NUMBERED = re.compile(r"\(?(\d{1,3})(?:[.)]\s*(?!\d)|\s+(?=\D)|(?=[A-Z])|$)")
# A second list, after the methods, counts on from the first.
FIRST_NUMBER = re.compile(r"\(?1(?![\d–-]|\.\d)|(\d{1,3})\.\s+[A-Z]")
AUTHOR_START = re.compile(rf"(?:(?:{PARTICLE}) )?[A-ZÀ-Ž][\w'’-]*[.,]? [A-Z(]|[—–_-]{{2}}")
BARE_LABEL = re.compile(r"([A-Z][A-Za-z+]{1,4}\d\d[a-z]?) (?=[A-Z])")
MIN_INDENT, MAX_INDENT = 3.5, 75  # points
MAX_ENTRY_LINES, MAX_LINES_BETWEEN_LABELS = 14, 50
MAX_STEP = 3  # a few numbers may have been missed


class ListLine(NamedTuple):
    line: Line
    place: Place
    indented: bool


class ListEntry(NamedTuple):
    text: str  # with its line breaks
    label: str | None  # as in the text's markers: "12", "Kin43"
    end: Place


def split_entries(lines: Mapping[Place, Line]) -> Iterator[ListEntry]:
    rows = list(_rows(lines))
    opening = [row.line.text for row in rows[:4]]
    if any(map(BRACKETED.match, opening[:2])):
        labels, starts = BRACKETED, list(_labelled_starts(rows, BRACKETED, 1))
    elif first := next(filter(None, map(FIRST_NUMBER.match, opening)), None):
        labels, starts = NUMBERED, list(_labelled_starts(rows, NUMBERED, int(first[1] or 1)))
    else:
        labels, starts = BARE_LABEL, _unlabelled_starts(rows)
    for start, end in pairwise([*starts, len(rows)]):
        own = next(split_where(rows[start:end], _is_a_gap))[:MAX_ENTRY_LINES]
        text, last = "\n".join([row.line.text for row in own]), own[-1].place
        mark = labels.match(own[0].line.text)
        label, text = (mark[1], text[mark.end() :]) if mark else (None, text)
        yield ListEntry(text, label, Place(last.page, last.line + 1))


def _rows(lines: Mapping[Place, Line]) -> Iterator[ListLine]:
    """The lines in the list's size, which leaves out footnotes, captions and stray body text."""
    sizes = (line.size for line in lines.values() if len(line.text) > 15)
    size = median_high(list(islice(sizes, 5)) or [0])
    for _, places in groupby(lines, lambda place: place.page):
        kept, above = [], inf
        for place in places:
            line = lines[place]
            # Names in small capitals change a row's size, but it has a label or follows on closely.
            follows_on = 0 < above - line.y0 < 1.4 * max(size, line.size)
            if abs(line.size - size) < 0.13 * size or follows_on or line.text[0] == "[":
                kept.append(place)
                above = line.y0
        edges = sorted(lines[place].x0 for place in kept)
        for place in kept:
            line = lines[place]
            if RAISED_TEXT.match(line.text):
                line = line._replace(text=flattened(line.text))
            nearest = edges[bisect_left(edges, line.x0 - MAX_INDENT)]
            yield ListLine(line, place, nearest <= line.x0 - MIN_INDENT)


def _is_a_gap(above: ListLine, row: ListLine) -> bool:
    is_overleaf = row.place.page != above.place.page and not row.indented
    return leading(above.line, row.line) > 2.9 or (is_overleaf and above.line.text.endswith("."))


def _labelled_starts(
    rows: Sequence[ListLine], labels: re.Pattern[str], first: int
) -> Iterator[int]:
    """The rows whose numbers count on, or whose brackets hold a key or a misread number.

    A volume, "[Online]" and an appendix's "[Rule]" start some rows too.
    """
    expected, last = first, 0
    for number, row in enumerate(rows):
        if number - last > MAX_LINES_BETWEEN_LABELS:
            return
        if match := labels.match(row.line.text):
            step = int(match[1]) - expected if match[1].isdecimal() else -1
            counts_on = 0 <= step <= (0 if row.indented and labels is NUMBERED else MAX_STEP)
            is_key = expected == 1 and not (row.indented and match[1].isalpha())
            is_misread = len(match[1]) <= 3 and not row.indented
            if counts_on or (labels is BRACKETED and (is_key or is_misread)):
                expected += counts_on * (step + 1)
                yield (last := number)


def _unlabelled_starts(rows: Sequence[ListLine]) -> list[int]:
    """The rows that are indented as the first is, if a fair share of all are indented."""
    sample = rows[:60]
    if sum(row.indented for row in sample) > 0.15 * len(sample):
        return [number for number, row in enumerate(rows) if row.indented == rows[0].indented]
    pairs = enumerate(pairwise(row.line for row in rows), 1)
    return [0, *(number for number, pair in pairs if _starts_flush(*pair))] if rows else []


def _starts_flush(above: Line, line: Line) -> bool:
    """Without indents, an entry starts with a name, after a full stop, a short row or a gap."""
    is_closed = above.text.endswith(".") or above.x1 < line.x1 - 40
    has_signs = is_closed and re.search(r"\b[A-Z][.,]|\d{4}\)?[.:]", line.text[:50])
    return bool(AUTHOR_START.match(line.text) and (has_signs or leading(above, line) > 1.45))
