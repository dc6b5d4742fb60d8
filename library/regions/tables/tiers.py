"""The printed lines of a table with their words in columns, and what the file's order says of them.

Most programs write a table cell by cell. A cell's second line then comes before the first line of
the cell to its right, which proves that they are in one row however they are aligned. So does a
label that spans several rows: it is written with the first of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from library.layout.phrases import text_of
from library.lexicon.numbers import is_numeric
from library.pages import Word

# More lines than this that are all written as one row are a table written column by column.
MAX_LINES_OF_LONE_ROW = 4

Cells = dict[int, list[Word]]  # by column, each in reading order


@dataclass(slots=True)
class Tier:
    """One printed line of a table, and the later lines of its cells where those are known."""

    cells: Cells
    y0: float
    y1: float
    ruled: frozenset[int]  # the columns in which a rule parts it from the line above
    spanning: set[int] = field(default_factory=set)  # the cells that reach into further columns
    is_whole: bool = False  # the file wrote it cell by cell


class Piece(NamedTuple):
    """One line of one cell."""

    order: tuple[int, float]
    tier: int
    column: int
    words: list[Word]


def gather_cells(tiers: Sequence[Tier]) -> list[Tier]:
    """Move the lines of each row up to its first, where the order of the file shows the row."""
    pieces = sorted(
        Piece((words[0].line, words[0].x0), index, column, words)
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
    starts = [at for at in range(1, len(pieces)) if pieces[at].column < pieces[at - 1].column]
    for start, end in zip([0, *starts], [*starts, len(pieces)], strict=True):
        run = pieces[start:end]
        tops = list(accumulate((piece.words[0].y1 for piece in reversed(run)), max))[::-1]
        first, floor = 0, float("inf")
        for at, piece in enumerate(run):
            word = piece.words[0]
            if at and tops[at] - floor < (word.y1 - word.y0) / 4:
                yield run[first:at]
                first = at
            floor = min(floor, word.y0)
        yield from [run[first:]] if run else []


def is_one_row(row: Sequence[Piece], top: int, tiers: Sequence[Tier]) -> bool:
    """Not so where numbers are stacked, or where a rule or another row is in the way."""
    cells = [list(lines) for _, lines in groupby(row, lambda piece: piece.column)]
    if sum(map(stacks_numbers, cells)) >= len(cells) / 3:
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
