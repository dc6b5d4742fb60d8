"""Each cell of the sample files with its neighbours: the evidence from which labels are learnt."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from library.forms.document import COLONS, Cell, Row, aligned, gap, key_of, overlap, same_size

MOST = 0.8  # of the files
NEIGHBOURHOOD = 3  # rows


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    file: int
    cell: Cell
    key: str
    row: Row
    rows_above: Sequence[Row]  # nearest first
    rows_below: Sequence[Row]
    left: Cell | None
    right: Cell | None
    above: Cell | None
    below: Cell | None

    @property
    def follows_colon(self) -> bool:
        return self.left is not None and self.left.text.endswith(COLONS)

    @property
    def is_stacked(self) -> bool:
        """Set like the next line of the cell above."""
        return self.above is not None and is_stacked(self.above, self.cell)


def sightings(files: Sequence[Sequence[Row]]) -> Iterator[Sighting]:
    for file, rows in enumerate(files):
        for number, row in enumerate(rows):
            upper = rows[max(number - NEIGHBOURHOOD, 0) : number][::-1]
            lower = rows[number + 1 : number + 1 + NEIGHBOURHOOD]
            for at, cell in enumerate(row):
                askew = [
                    other
                    for near in (*upper[:2], *lower[:2])
                    for other in near
                    if other.top < cell.middle < other.bottom
                    or cell.top < other.middle < cell.bottom
                ]
                lefts = row[:at] or [other for other in askew if other.x1 < cell.x0]
                rights = row[at + 1 :] or [other for other in askew if other.x0 > cell.x1]
                beside = lefts[-1] if lefts else None, rights[0] if rights else None
                stack = in_column(cell, upper), in_column(cell, lower)
                yield Sighting(file, cell, key_of(cell.text), row, upper, lower, *beside, *stack)


def in_column(cell: Cell, rows: Iterable[Row]) -> Cell | None:
    """The first cell of these rows that is above or below `cell`."""
    return next((c for row in rows for c in row if overlap(cell, c) > -cell.size), None)


def is_stacked(upper: Cell, lower: Cell) -> bool:
    return aligned(upper, lower) and same_size(upper, lower) and gap(upper, lower) < 0.7


def support(group: Iterable[Sighting]) -> int:
    """In how many files."""
    return len({sighting.file for sighting in group})


def mostly(votes: Iterable[object]) -> bool:
    counted = [bool(vote) for vote in votes]
    return 2 * sum(counted) > len(counted)
