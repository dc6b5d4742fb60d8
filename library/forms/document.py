"""A file as one long page of rows of cells, and how two cells stand to each other."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from library.pages import Box, FormField, Word
from library.text.words import fold

COLONS = (":", "：")
# A rate inside a label changes from file to file, as in `Discount (20%)`.
RATE = re.compile(r"\d[\d.,]{0,8} ?%")
SAME_SIZE = 0.1
EDGE_SLACK = 3.0  # points


class Cell(NamedTuple):
    """Words that are read as one: a phrase between wide gaps, or a paragraph of prose.

    `top` and `bottom` grow downwards, through all pages, and the words' `y` are their negatives.
    """

    text: str
    x0: float
    x1: float
    top: float
    bottom: float
    size: float  # the height of a line
    bold: bool
    page: int
    words: tuple[Word, ...]
    frame: tuple[int, int] | None = None  # the ruling lines to its left and right

    @property
    def centre(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def is_paragraph(self) -> bool:
        return self.bottom - self.top > 1.8 * self.size and self.x1 - self.x0 > 20 * self.size

    def part(self, start: int, end: int | None = None) -> "Cell":
        return cell_of(self.words[start:end], self.bold, self.page)


Row = tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Document:
    rows: tuple[Row, ...]
    rules: tuple[Box, ...] = ()  # in the words' coordinates
    form: tuple[FormField, ...] = ()  # likewise


def cell_of(words: Sequence[Word], bold: bool, page: int) -> Cell:
    _, x0s, y0s, x1s, y1s, _ = zip(*words, strict=True)
    size = sorted(word.y1 - word.y0 for word in words)[len(words) // 2]
    box = min(x0s), max(x1s), -max(y1s), -min(y0s)
    return Cell(text_of(words), *box, max(size, 1.0), bold, page, tuple(words))


def text_of(words: Sequence[Word]) -> str:
    """The words with spaces between, but for those that touch or break at a hyphen."""
    text = [words[0].text]
    for before, word in pairwise(words):
        broken = word.x0 < before.x0 and before.text[-1] == "-" and len(before.text) > 1
        text.append(word.text if broken or word.x0 == before.x1 else " " + word.text)
    return "".join(text)


@lru_cache(maxsize=1 << 16)
def key_of(text: str) -> str:
    """The form in which constant text is compared: `ID :`, `Id:` and `ID` are the same."""
    masked = RATE.sub("%", text) if "%" in text and any(map(str.isalpha, text)) else text
    return "".join(fold(masked).split()).rstrip(":")


def overlap(a: Cell, b: Cell) -> float:
    """The width that two cells share; negative, the distance between them."""
    return min(a.x1, b.x1) - max(a.x0, b.x0)


def gap(upper: Cell, lower: Cell) -> float:
    """The white space between two cells, in lines."""
    return (lower.top - upper.bottom) / min(upper.size, lower.size)


def flush_left(a: Cell, b: Cell) -> bool:
    return abs(a.x0 - b.x0) <= EDGE_SLACK


def aligned(a: Cell, b: Cell) -> bool:
    """By their left edges, their right edges or their centres."""
    left, right = a.x0 - b.x0, a.x1 - b.x1
    return (
        abs(left) <= EDGE_SLACK or abs(right) <= EDGE_SLACK or abs(left + right) <= 2 * EDGE_SLACK
    )


def same_size(a: Cell, b: Cell) -> bool:
    return abs(a.size - b.size) <= SAME_SIZE * max(a.size, b.size)


def would_not_fit(line: Cell, following: Cell, margin: float) -> bool:
    """Whether the line had to break: the next word would have crossed the margin."""
    word = following.words[0]
    return line.words[-1].x1 + line.size / 3 + word.x1 - word.x0 > margin


def nearest(cell: Cell, headings: Sequence[Cell]) -> int:
    """The heading that a cell begins with, or else covers most, or else is closest to."""
    best, most = 0, -math.inf
    for at, heading in enumerate(headings):
        if heading.x1 < cell.x0:
            best, most = at, heading.x1 - cell.x0
            continue
        shared = overlap(cell, heading)
        if shared > 0 and flush_left(cell, heading):
            return at
        if shared > most:
            best, most = at, shared
        if heading.x1 > cell.x1:
            break
    return best


def columns_under(cells: Sequence[Cell], headings: Sequence[Cell]) -> list[int]:
    """The heading of each cell of a row.

    Short text under a wide, centred heading lies closer to the neighbouring one. So where two
    cells want one heading, the one that is not under it moves on to a heading that is free.
    """
    columns = [nearest(cell, headings) for cell in cells]
    for at in range(len(cells) - 1):
        if (column := columns[at]) != columns[at + 1]:
            continue
        heading = headings[column]
        if cells[at + 1].x0 > heading.x1 and column + 1 < len(headings):
            columns[at + 1] += column + 1 not in columns
        elif cells[at].x1 < heading.x0 and column > 0:
            columns[at] -= column - 1 not in columns
    return columns


def parted(cell: Cell, headings: Sequence[Cell]) -> list[Cell]:
    """Cut a cell where its text has run up against that of the next column."""
    if (
        len(cell.words) == 1
        or cell.is_paragraph
        or sum(overlap(cell, heading) > 0 for heading in headings) < 2
    ):
        return [cell]
    words = [cell.part(at, at + 1) for at in range(len(cell.words))]
    for at, word in enumerate(words[1:], 1):
        heading = headings[nearest(word, headings)]
        if heading.x0 > words[at - 1].x1 - 1 and aligned(word, heading):
            return [cell.part(0, at), *parted(cell.part(at), headings)]
    return [cell]
