"""Find the columns of a table: at its vertical rules, and at the gutters that its rows share."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from library.boxes import Boxed, shared_width
from library.layout.phrases import Phrase, Row, phrase_of
from library.layout.rules import Ruling
from library.lexicon.numbers import is_numeric

# A gutter needs this many rows that show it for each body row that runs across it.
SUPPORT_PER_CROSSING = 2
HEADER_CROSSING = 0.2  # a header often spans columns, so it counts for this much of a row


class Stretch(NamedTuple):
    """A phrase, reduced to what matters here."""

    x0: float
    x1: float
    line: int
    text: str


class Column(NamedTuple):
    x0: float  # of its text
    x1: float
    limit: float  # where the next column's ground begins


def find_columns(lines: Sequence[Row], header: int, ruling: Ruling) -> list[Column]:
    """The columns of the lines, of which the first `header` are the header."""
    spans = sorted(
        Stretch(phrase.x0, phrase.x1, index, phrase.text)
        for index, line in enumerate(lines)
        for phrase in line
    )
    walls = sorted({rule.at for rule in ruling.vertical})
    bays = defaultdict(list)
    for span in spans:
        margin = min(2, (span.x1 - span.x0) / 2)
        if (bay := bisect(walls, span.x0 + margin)) == bisect(walls, span.x1 - margin):
            bays[bay].append(span)
    if len(bays) < 2:
        bays, walls = defaultdict(list, {0: spans}), []
    columns: list[Column] = []
    for bay, members in sorted(bays.items()):
        parts = reunited(divided(members, header), header, lines[-1].height)
        if len(bays) > 1 and not overrides_rules(parts, header):
            parts = [members]
        boxes = [(min(s.x0 for s in part), max(s.x1 for s in part)) for part in parts]
        limits = [(end + start) / 2 for (_, end), (start, _) in pairwise(boxes)]
        limits.append(walls[bay] if bay < len(walls) else inf)
        columns += (Column(*box, limit) for box, limit in zip(boxes, limits, strict=True))
    return columns


def divided(spans: list[Stretch], header: int) -> Iterator[list[Stretch]]:
    """Cut at every clear gutter, then each piece at its best crossed one, and so on."""
    for piece in clear_pieces(spans):
        if (cut := best_gutter(piece, header)) is None:
            yield piece
        else:
            yield from divided([s for s in piece if s.x1 <= cut or s.x0 >= cut], header)


def clear_pieces(spans: list[Stretch]) -> list[list[Stretch]]:
    pieces: list[list[Stretch]] = []
    reach = -inf
    for span in spans:
        if span.x0 > reach:
            pieces.append([])
        pieces[-1].append(span)
        reach = max(reach, span.x1)
    return pieces


def best_gutter(spans: list[Stretch], header: int) -> float | None:
    """The position at which the rows that part most outweigh those that run across."""
    changes: dict[float, float] = defaultdict(float)
    ends: dict[int, float] = {}
    for x0, x1, line, _ in spans:
        if ends.get(line, x0) < x0:
            changes[ends[line]] += 1
            changes[x0] -= 1
        ends[line] = max(x1, ends.get(line, x1))
    if not changes:
        return None
    for x0, x1, line, _ in spans:
        cost = SUPPORT_PER_CROSSING * (HEADER_CROSSING if line < header else 1)
        changes[x0] -= cost
        changes[x1] += cost
    best, cut, balance = 0.01, None, 0.0
    for left, right in pairwise(sorted(changes)):
        balance += changes[left]
        if balance > best:
            best, cut = balance, (left + right) / 2
    return cut


def reunited(pieces: Iterable[list[Stretch]], header: int, height: float) -> list[list[Stretch]]:
    columns: list[list[Stretch]] = []
    for piece in pieces:
        if columns and is_one_column(columns[-1], piece, header, height):
            columns[-1] += piece
        else:
            columns.append(piece)
    return columns


def is_one_column(left: list[Stretch], right: list[Stretch], header: int, height: float) -> bool:
    """A heading to one side of its numbers, or spaces within cells that happen to line up."""
    ours, theirs = {span.line for span in left}, {span.line for span in right}
    if ours.isdisjoint(theirs):
        return max(ours) < header or max(theirs) < header or min(len(ours), len(theirs)) == 1
    if not header or min(theirs) < header:
        return False
    if all(span.text[0] in "([±" for span in right):
        return True
    is_close = min(span.x0 for span in right) - max(span.x1 for span in left) < 0.8 * height
    return is_close and 2 * sum(is_numeric(span.text) for span in right) < len(right)


def overrides_rules(parts: list[list[Stretch]], header: int) -> bool:
    """Whether a gutter between two rules is so plain that the grid must be a partial one."""
    rows = len({span.line for part in parts for span in part if span.line >= header})
    bodies = [[span for span in part if span.line >= header] for part in parts]
    filled = all(len(body) >= max(2, rows / 2) for body in bodies)
    named = all(len(body) < len(part) for body, part in zip(bodies, parts, strict=True))
    numeric = all(
        sum(is_numeric(span.text) for span in body) >= 0.7 * len(body) for body in bodies[1:]
    )
    return filled and (named or numeric)


def column_at(x: float, columns: Sequence[Column]) -> int:
    return bisect(columns, x, hi=len(columns) - 1, key=attrgetter("limit"))


def covered(box: Boxed, columns: Sequence[Column]) -> tuple[int, int]:
    """The first and last column whose text lies under a box, or the two on either side of it."""
    first, last = column_at(box.x0 + 1, columns), column_at(box.x1 - 1, columns)
    if first == last:
        return first, last
    under = [
        number
        for number, (x0, x1, _) in enumerate(columns[first : last + 1], first)
        if min(box.x1, x1) - max(box.x0, x0) > 0.1 * min(box.x1 - box.x0, x1 - x0)
    ]
    return (under[0], under[-1]) if under else (first, max(first, last))


def split_at_gutters(
    phrase: Phrase, columns: Sequence[Column], subheadings: Sequence[Row] | None
) -> list[Phrase]:
    """Part cells that are only a space apart. `subheadings` is None in the body of the table."""
    if column_at(phrase.x0, columns) == column_at(phrase.x1, columns) or any(
        shared_width(phrase, below) > 0 for line in subheadings or () for below in line
    ):
        return [phrase]
    by_column = groupby(phrase.words, lambda word: column_at((word.x0 + word.x1) / 2, columns))
    parts = [(columns[number], phrase_of(list(words))) for number, words in by_column]
    slack = phrase.size * (0.5 if subheadings is None else 0.15)
    is_aligned = all(
        min(abs(part.x0 - x0), abs(part.x1 - x1), abs(part.centre - (x0 + x1) / 2)) < slack
        for (x0, x1, _), part in parts
    )
    values = [part.text for column, part in parts if column is not columns[0]]
    is_cells = subheadings is not None or all(map(is_numeric, values))
    return [part for _, part in parts] if is_aligned and is_cells else [phrase]
