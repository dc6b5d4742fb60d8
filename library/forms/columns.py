"""Divide the items of a table into named columns, as rows of text."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from library.forms.document import (
    Cell,
    Document,
    cell_of,
    gap,
    joined,
    would_not_fit,
)
from library.forms.headings import columns_under, nearest, parted
from library.forms.items import WRAPPED, Item
from library.forms.kinds import kind_of
from library.forms.marking import colon_ends
from library.forms.naming import Names
from library.forms.records import Table
from library.forms.tables import Found
from library.pages import Word
from library.regions.grid import tabulate

NOTES = "notes"
EXAMPLE_ITEMS = 40  # enough to show the columns of a long table


@dataclass(slots=True)
class Column:
    heading: int
    cells: list[Cell]
    name: str = ""

    @property
    def extent(self) -> Cell:
        widest = min(c.x0 for c in self.cells), max(c.x1 for c in self.cells)
        return self.cells[0]._replace(x0=widest[0], x1=widest[1])


def as_tables(found: Sequence[Found], document: Document) -> Iterator[Table]:
    uses: Counter[str] = Counter()
    for table in found:
        uses[table.spec.name] += 1
        number = uses[table.spec.name]
        if table.items:
            columns = columns_of(table, document)
            extents = [column.extent for column in columns]
            rows = [cells_of(item, extents) for item in table.items]
            width = len(columns) + any(row[-1] for row in rows)
            header = tuple(
                map(Names().unique, (*(column.name for column in columns), NOTES)[:width])
            )
            name = table.spec.name + (f" {number}" if number > 1 else "")
            yield Table(name, header, tuple(row[:width] for row in rows))


def columns_of(table: Found, document: Document) -> list[Column]:
    """The columns that the region code sees in the items, each under the heading that fits it."""
    lines = [item.main for item in table.items[:EXAMPLE_ITEMS]]
    headings = table.band.headings if table.band else max(lines, key=len)
    parts = {as_word(part): part for line in lines for c in line for part in parted(c, headings)}
    grid = tabulate(list(parts), document.rules)
    seen = [
        Column(0, cells)
        for printed in zip(*grid.cells, strict=True)
        for cells in apart([parts[word] for cell in printed for word in cell.words])
    ]
    columns: list[Column] = []
    for column, heading in zip(
        seen, columns_under([c.extent for c in seen], headings), strict=True
    ):
        add_column(columns, Column(heading, column.cells))
    named = {column.heading for column in columns}
    columns += (Column(at, [cell]) for at, cell in enumerate(headings) if at not in named)
    columns.sort(key=lambda column: column.heading)
    for heading, under in groupby(columns, key=lambda column: column.heading):
        share_out(headings[heading] if table.band else None, list(under))
    return columns


def apart(cells: Sequence[Cell]) -> list[list[Cell]]:
    """Cells that never overlap are separate columns, however few of them there are to show it."""
    groups: list[list[Cell]] = []
    edge = -math.inf
    for cell in sorted(cells, key=lambda cell: cell.x0):
        if cell.x0 > edge:
            groups.append([])
        groups[-1].append(cell)
        edge = max(edge, cell.x1)
    return groups


def as_word(cell: Cell) -> Word:
    return Word(cell.text, cell.x0, -cell.bottom, cell.x1, -cell.top, 0)


def add_column(columns: list[Column], column: Column) -> None:
    """Two columns under one heading are one, unless some line has text in both."""
    for other in columns:
        if other.heading == column.heading:
            lines = {round(cell.middle) for cell in other.cells}
            both = sum(round(cell.middle) in lines for cell in column.cells)
            if 2 * both <= max(len(column.cells), len(other.cells)):
                other.cells += column.cells
                return
    columns.append(column)


def share_out(heading: Cell | None, columns: Sequence[Column]) -> None:
    """Name the columns under one heading: by its words if each has some, or else by their kinds."""
    extents = [column.extent for column in columns]
    shares: list[list[Word]] = [[] for _ in columns]
    for word in heading.words if heading else ():
        shares[nearest(cell_of([word], False, 0), extents)].append(word)
    owner = next((at for at, words in enumerate(shares) if words), None)
    for at, (column, words) in enumerate(zip(columns, shares, strict=True)):
        if len(columns) > 1 and all(shares):
            column.name = cell_of(words, False, 0).text.rstrip(": ")
        elif heading and at == owner:
            column.name = heading.text.rstrip(": ")
        else:
            column.name = kind_of(column.cells[0].text)


def cells_of(item: Item, columns: Sequence[Cell]) -> tuple[str, ...]:
    """The item's text in each column, and last its notes: what is set apart below a cell."""
    stacks: list[list[Cell]] = [[] for _ in columns]
    notes: list[Cell] = []
    noted: set[int] = set()
    for line in item.lines:
        for cell in (part for whole in line for part in parted(whole, columns)):
            at = nearest(cell, columns)
            margin = columns[at + 1].x0 - 2 * cell.size if at + 1 < len(columns) else cell.x1
            if at in noted or (stacks[at] and is_note(stacks[at][-1], cell, margin)):
                noted.add(at)
                notes.append(cell)
            else:
                stacks[at].append(cell)
    return tuple(joined(stack).text if stack else "" for stack in (*stacks, notes))


def is_note(upper: Cell, cell: Cell, margin: float) -> bool:
    space = gap(upper, cell)
    if space < 0 and cell.x0 > upper.x1:
        return False
    restyled = cell.size < 0.92 * upper.size or (upper.bold and not cell.bold)
    wrapped = space < 1.2 and would_not_fit(upper, cell, margin)
    labelled = colon_ends(cell)[:1] == [1]
    return restyled or labelled or (not wrapped and space > WRAPPED)
