"""Find the columns of a table: at its vertical rules, and at the gutters that its rows share."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from library.boxes import Boxed, misalignment, shared_width
from library.layout.phrases import Phrase, Row, phrase_of
from library.layout.rules import Ruling
from library.lexicon.numbers import is_numeric

# A gutter needs this many rows that show it for each body row that runs across it.
SUPPORT_PER_CROSSING = 2
HEADER_CROSSING = 0.2  # a header often spans columns, so it counts for this much of a row

_limit = attrgetter("limit")


class Stretch(NamedTuple):
    """A phrase, reduced to what matters here."""

    x0: float
    x1: float
    line: int  # counted from the first of the body, so those of the header are negative
    text: str


class Column(NamedTuple):
    x0: float  # of its text
    x1: float
    limit: float  # where the next column's ground begins


def find_columns(lines: Sequence[Row], header: int, ruling: Ruling) -> list[Column]:
    """The columns of the lines, of which the first `header` are the header."""
    numbered = enumerate(lines, -header)
    spans = sorted([Stretch(p.x0, p.x1, at, p.text) for at, line in numbered for p in line])
    walls = [*sorted({rule.at for rule in ruling.vertical}), inf]
    bays = defaultdict(list)  # by the wall on their right
    for span in spans if ruling.vertical else ():
        margin = min(2, (span.x1 - span.x0) / 2)
        if (wall := walls[bisect(walls, span.x0 + margin)]) > span.x1 - margin:
            bays[wall].append(span)
    columns: list[Column] = []
    for wall, members in sorted(bays.items()) if len(bays) > 1 else [(inf, spans)]:
        parts: list[list[Stretch]] = []
        for piece in divided(members):
            is_more = parts and is_one_column(parts[-1], piece, header, lines[-1].height)
            parts.append(parts.pop() + piece if is_more else piece)
        if len(bays) > 1 and parts[1:] and not overrides_rules(parts):
            parts = [members]
        edges = [(part[0].x0, max([span.x1 for span in part])) for part in parts]
        limits = [*((end + start) / 2 for (_, end), (start, _) in pairwise(edges)), wall]
        columns += (Column(*edge, limit) for edge, limit in zip(edges, limits, strict=True))
    return columns


def divided(spans: list[Stretch]) -> Iterator[list[Stretch]]:
    """Cut at every clear gutter, then each piece at its best crossed one, and so on."""
    starts, reach = [], -inf
    for index, (x0, x1, _, _) in enumerate(spans):
        if x0 > reach:
            starts.append(index)
        reach = x1 if x1 > reach else reach
    for piece in (spans[start:end] for start, end in pairwise([*starts, len(spans)])):
        if (cut := best_gutter(piece)) is None:
            yield piece
        else:
            yield from divided([span for span in piece if not span.x0 < cut < span.x1])


def best_gutter(spans: list[Stretch]) -> float | None:
    """The position at which the rows that part most outweigh those that run across."""
    changes: dict[float, float] = defaultdict(float)
    ends: dict[int, float] = {}
    for x0, x1, line, _ in spans:
        if (end := ends.get(line, x0)) < x0:
            changes[end] += 1
            changes[x0] -= 1
        ends[line] = x1 if x1 > end else end
    for x0, x1, line, _ in spans if changes else ():
        cost = SUPPORT_PER_CROSSING * (HEADER_CROSSING if line < 0 else 1)
        changes[x0] -= cost
        changes[x1] += cost
    best, cut, balance = 0.01, None, 0.0
    for left, right in pairwise(sorted(changes)):
        if (balance := balance + changes[left]) > best:
            best, cut = balance, (left + right) / 2
    return cut


def is_one_column(left: list[Stretch], right: list[Stretch], header: int, height: float) -> bool:
    """A heading to one side of its numbers, or spaces within cells that happen to line up."""
    ours, theirs = {span.line for span in left}, {span.line for span in right}
    if ours.isdisjoint(theirs):
        return max(ours) < 0 or max(theirs) < 0 or min(len(ours), len(theirs)) == 1
    if not header or min(theirs) < 0:
        return False
    is_close = right[0].x0 - max(span.x1 for span in left) < 0.8 * height
    is_text = 2 * sum(is_numeric(span.text) for span in right) < len(right)
    return (is_close and is_text) or all(span.text[0] in "([±" for span in right)


def overrides_rules(parts: list[list[Stretch]]) -> bool:
    """Whether a gutter between two rules is so plain that the grid must be a partial one."""
    bodies = [[span for span in part if span.line >= 0] for part in parts]
    rows = len({span.line for body in bodies for span in body})
    named = all(any(span.line < 0 for span in part) for part in parts)
    numeric = all(sum(is_numeric(s.text) for s in body) >= 0.7 * len(body) for body in bodies[1:])
    return min(map(len, bodies)) >= max(2, rows / 2) and (named or numeric)


def column_at(x: float, columns: Sequence[Column]) -> int:
    return bisect(columns, x, 0, len(columns) - 1, key=_limit)


def covered(box: Boxed, columns: Sequence[Column]) -> tuple[int, int]:
    """The first and last column whose text lies under a box, or the two on either side of it."""
    first, last = column_at(box.x0 + 1, columns), column_at(box.x1 - 1, columns)
    under = [
        number
        for number, column in enumerate(columns[first : last + 1], first)
        if shared_width(box, column) > 0.1 * min(box.x1 - box.x0, column.x1 - column.x0)
    ]
    return (under[0], under[-1]) if under else (first, max(first, last))


def split_at_gutters(phrase: Phrase, columns: Sequence[Column], is_heading: bool) -> list[Phrase]:
    """Part headings or numbers that are only a space apart, if each is in line with its column."""
    by_column = groupby(phrase.words, lambda word: column_at((word.x0 + word.x1) / 2, columns))
    parts = [(columns[number], phrase_of(list(words))) for number, words in by_column]
    slack = phrase.size * (0.15 if is_heading else 0.5)
    is_aligned = all(misalignment(part, column) < slack for column, part in parts)
    is_cells = is_heading or all(is_numeric(p.text) for c, p in parts if c is not columns[0])
    return [part for _, part in parts] if is_aligned and is_cells else [phrase]
