"""Cut a reference list into entries: at their labels, or else by their indents."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from library.layout.blocks import leading
from library.layout.document import Place
from library.lexicon.people import PARTICLE
from library.metadata.runs import split_where
from library.pages import Line

BRACKETED = re.compile(r"\[ ?([^\[\]]{1,40}?) ?\]\.?\s*")
NUMBERED = re.compile(r"\(?(\d{1,3})(?:[.)]\s*(?!\d)|\s+(?=\D)|(?=[A-Z])|$)")
# A second list, after the methods, counts on from the first.
FIRST_NUMBER = re.compile(r"\(?1(?![\d–-]|\.\d)|(\d{1,3})\.\s+[A-Z]")
AUTHOR_START = re.compile(rf"(?:(?:{PARTICLE}) )?[A-ZÀ-Ž][\w'’-]*[.,]? [A-Z(]|[—–_-]{{2}}")
MAX_LINES_BETWEEN_LABELS = 50
MAX_STEP = 3  # a few numbers may have been missed


class ListLine(NamedTuple):
    line: Line
    place: Place
    indented: bool


def split_entries(rows: Sequence[ListLine]) -> Iterator[tuple[str | None, list[ListLine]]]:
    """Each entry's label and rows, without what follows the end of the list."""
    opening = [row.line.text for row in rows[:4]]
    if any(map(BRACKETED.match, opening[:2])):
        starts = dict(_labelled_starts(rows, BRACKETED, 1))
    elif first := next(filter(None, map(FIRST_NUMBER.match, opening)), None):
        starts = dict(_labelled_starts(rows, NUMBERED, int(first[1] or 1)))
    else:
        starts = dict.fromkeys(_unlabelled_starts(rows))
    for start, end in pairwise([*starts, len(rows)]):
        yield starts[start], next(split_where(rows[start:end], _is_a_gap))


def _is_a_gap(above: ListLine, row: ListLine) -> bool:
    is_overleaf = row.place.page != above.place.page and not row.indented
    return leading(above.line, row.line) > 2.9 or (is_overleaf and above.line.text.endswith("."))


def _labelled_starts(
    rows: Sequence[ListLine], labels: re.Pattern[str], first: int
) -> Iterator[tuple[int, str | None]]:
    """The rows whose numbers count on, or whose brackets hold a key or a misread number.

    A volume, "[Online]" and an appendix's "[Rule]" start some rows too.
    """
    expected, last = first, 0
    for number, row in enumerate(rows):
        if number - last > MAX_LINES_BETWEEN_LABELS:
            return
        if match := labels.match(row.line.text):
            label = match[1]
            step = int(label) - expected if label.isdecimal() else -1
            if 0 <= step <= (0 if row.indented and labels is NUMBERED else MAX_STEP):
                expected += step + 1
            elif (
                labels is NUMBERED
                or (row.indented and label.isalpha())
                or (expected > 1 and (len(label) > 3 or row.indented))
            ):
                continue
            yield (last := number), label


def _unlabelled_starts(rows: Sequence[ListLine]) -> list[int]:
    """The rows that are indented as the first is, if a fair share of all are indented."""
    sample = rows[:60]
    if sum(row.indented for row in sample) > 0.15 * len(sample):
        return [number for number, row in enumerate(rows) if row.indented == rows[0].indented]
    return [
        at for at, row in enumerate(rows) if not at or _starts_flush(rows[at - 1].line, row.line)
    ]


def _starts_flush(above: Line, line: Line) -> bool:
    """Without indents, an entry starts with a name, after a full stop, a short row or a gap."""
    is_closed = above.text.endswith(".") or above.x1 < line.x1 - 40
    has_initials_or_year = re.search(r"\b[A-Z][.,]|\d{4}\)?[.:]", line.text[:50])
    is_apart = leading(above, line) > (1.4 if is_closed else 1.5)
    return bool(
        AUTHOR_START.match(line.text) and (is_apart or (is_closed and has_initials_or_year))
    )
