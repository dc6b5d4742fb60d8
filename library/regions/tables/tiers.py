"""The printed lines of a table with their words in columns, and what the file's order says of them.

Most programs write a table cell by cell. A cell's second line then comes before the first line of
the cell to its right, which proves that they are in one row however they are aligned. So does a
label that spans several rows: it is written with the first of them.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from more_itertools import split_when

from library.boxes import Boxed, shared_width
from library.layout.phrases import Phrase, Row, text_of
from library.layout.rules import Ruling
from library.lexicon.numbers import is_numeric
from library.pages import Box, Word
from library.regions.tables.gutters import Column, column_at, covered, split_at_gutters

# More lines than this that are all written as one row are a table written column by column.
MAX_LINES_OF_LONE_ROW = 4
RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]")

Cells = dict[int, list[Word]]  # by column, each in reading order


@dataclass(slots=True)
class Tier:
    """One printed line of a table, and the later lines of its cells where those are known."""

    cells: Cells
    y0: float
    y1: float
    ruled: set[int]  # the columns in which a rule parts it from the line above
    is_whole: bool = False  # the file wrote it cell by cell


class Piece(NamedTuple):
    """One line of one cell. Pieces sort into the order of the file."""

    line: int
    x0: float
    tier: int
    column: int
    words: list[Word]


def tiers_of(
    lines: Sequence[Row], header: int, columns: Sequence[Column], ruling: Ruling
) -> Iterator[Tier]:
    """Share out each line's words among the columns."""
    for index, line in enumerate(lines):
        cells, is_label = Cells(), index >= header and 2 * len(line) < len(columns) + 1
        for phrase in line:
            if phrase.x1 < columns[own := column_at(phrase.x0, columns)].limit and not is_label:
                cells.setdefault(own, []).extend(phrase.words)
                continue
            lower = (heading for under in lines[index + 1 : header] for heading in under)
            is_over = any(shared_width(phrase, heading) > 0 for heading in lower)
            for part in [phrase] if is_over else split_at_gutters(phrase, columns, index < header):
                span = label_span(part, line, columns, ruling) if is_label else part
                cells.setdefault(covered(span, columns)[0], []).extend(part.words)
        for words in cells.values() if RIGHT_TO_LEFT.search(line.text) else ():
            if 2 * sum(bool(RIGHT_TO_LEFT.search(word.text)) for word in words) > len(words):
                words.reverse()
        rules = ruling.between(line.middle, lines[index - 1].middle) if index else ()
        ruled = {
            number
            for _, start, end in rules
            for number, (x0, x1, _) in enumerate(columns)
            if min(end, x1) - max(start, x0) > 0.8 * (x1 - x0)
        }
        yield Tier(cells, line.y0, line.y1, ruled)


def label_span(phrase: Phrase, line: Row, columns: Sequence[Column], ruling: Ruling) -> Boxed:
    """All that a label in the body stands over, if it is centred there as a section's is."""
    walls, centre = [columns[0].x0, *ruling.walls(line), columns[-1].x1], phrase.centre
    left = max([x for x in walls if x < centre], default=phrase.x0)
    right = min([x for x in walls if x > centre], default=phrase.x1)
    for start in (left, max(left, columns[min(1, len(columns) - 1)].x0)):
        if abs((start + right) / 2 - centre) < phrase.size:
            first, last = covered(phrase, columns)
            near = ruling.between(line.y0 - 0.8 * line.height, line.y1 + 0.8 * line.height)
            is_marked = last > first or len({rule.at > line.middle for rule in near}) == 2
            if is_marked and sum(left < other.centre < right for other in line) == 1:
                return Box(start, phrase.y0, right, phrase.y1)
    return phrase


def gather_cells(tiers: Sequence[Tier]) -> list[Tier]:
    """Move the lines of each row up to its first, where the order of the file shows the row."""
    pieces = sorted(
        Piece(words[0].line, words[0].x0, index, column, words)
        for index, tier in enumerate(tiers)
        for column, words in tier.cells.items()
    )
    for row in written_rows(pieces):
        top = min(piece.tier for piece in row)
        is_everything = len(row) == len(pieces) and len(tiers) > MAX_LINES_OF_LONE_ROW
        if max(p.tier for p in row) > top and not is_everything and is_one_row(row, top, tiers):
            for piece in sorted(row, key=lambda piece: piece.tier):
                words = tiers[piece.tier].cells.pop(piece.column)
                tiers[top].cells.setdefault(piece.column, []).extend(words)
            tiers[top].y0, tiers[top].is_whole = row[-1].words[0].y0, True
    return without_empty(tiers)


def without_empty(tiers: Sequence[Tier]) -> list[Tier]:
    """A rule above an emptied tier passes to the next."""
    for tier, below in pairwise(tiers):
        if not tier.cells:
            below.ruled |= tier.ruled
    return [tier for tier in tiers if tier.cells]


def written_rows(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    """Cut where the file goes back to an earlier column, or never again rises so high."""
    for run in split_when(pieces, lambda piece, later: later.column < piece.column):
        if len({piece.tier for piece in run}) > 1:
            words = [piece.words[0] for piece in run]
            tops = list(accumulate([word.y1 for word in reversed(words)], max))[::-1]
            floors = enumerate(accumulate([word.y0 for word in words[:-1]], min), 1)
            cuts = [at for at, y in floors if tops[at] - y < (words[at].y1 - words[at].y0) / 4]
            yield from (run[start:end] for start, end in pairwise([0, *cuts, len(run)]))


def is_one_row(row: Sequence[Piece], top: int, tiers: Sequence[Tier]) -> bool:
    """Not so where numbers or labels are stacked, or where a rule or another row is in the way."""
    cells = [list(lines) for _, lines in groupby(row, lambda piece: piece.column)]
    ours = Counter(piece.tier for piece in row)
    beside_others = (line for line in cells[0] if len(tiers[line.tier].cells) > ours[line.tier])
    labels = sum(line.words[0].text[0].isupper() for line in beside_others)
    if labels > 2 or sum(map(stacks_numbers, cells)) >= len(cells) / 3:
        return False
    for lines in cells:
        column, own = lines[0].column, {piece.tier for piece in lines}
        for index in range(top, max(own) + 1):
            is_taken = column in tiers[index].cells and index not in own
            # Stripes run on behind a label that spans rows.
            is_label = lines is cells[0]
            if is_taken or (index > top and column in tiers[index].ruled and not is_label):
                return False
    return True


def stacks_numbers(lines: Sequence[Piece]) -> bool:
    texts = [text_of(piece.words) for piece in lines]
    return sum(is_numeric(text) and text[0] not in "([" for text in texts) > 1
