"""Words and rules become rows and columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from library.pages import Box, Word
from library.regions.records import Rows


@dataclass(frozen=True, slots=True)
class Cell:
    words: tuple[Word, ...] = ()  # in reading order

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(frozen=True, slots=True)
class Grid:
    cells: tuple[tuple[Cell, ...], ...]
    header_rows: int = 0

    @property
    def rows(self) -> Rows:
        return tuple(tuple(cell.text for cell in row) for row in self.cells)


def tabulate(words: Sequence[Word], rules: Sequence[Box] = ()) -> Grid:
    columns: list[list[float]] = []
    for word in sorted(words, key=lambda word: word.x0):
        if columns and word.x0 - columns[-1][1] < (word.y1 - word.y0) / 2:
            columns[-1][1] = max(columns[-1][1], word.x1)
        else:
            columns.append([word.x0, word.x1])
    ordered = sorted(words, key=lambda word: (-round(word.y0), word.x0))
    rows = [list(row) for _, row in groupby(ordered, lambda word: round(word.y0))]
    return Grid(
        tuple(
            tuple(Cell(tuple(w for w in row if x0 <= w.x0 <= x1)) for x0, x1 in columns)
            for row in rows
        )
    )
