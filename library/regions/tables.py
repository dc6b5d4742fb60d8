"""Find the tables of a page.

Candidates come from the firmest marks first: lattices of rules, then stacks of horizontal rules,
then text that shares gutters. One that the evidence accepts takes its words out of the search.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from library.pages import Box, Page
from library.regions.blocks import blocks, extended
from library.regions.boxes import turned
from library.regions.evidence import Candidate, judge
from library.regions.frames import lattices, stacks
from library.regions.grid import Grid
from library.regions.layout import Layout, layouts
from library.regions.lists import DATED
from library.regions.phrases import is_figure
from library.regions.records import Kind, Rows

THRESHOLD = 0.5


@dataclass(frozen=True, slots=True)
class Table:
    bbox: Box
    grid: Grid  # the words of a sideways table are turned upright
    score: float
    caption: str | None = None
    framed: bool = False  # by rules or tints


def find_tables(page: Page) -> list[Table]:
    """The tables of a page that has its geometry, from the top down."""
    tables = []
    for layout in layouts(page):
        for candidate in candidates(layout):
            if (score := judge(candidate)) >= THRESHOLD:
                box = turned(candidate.box, -layout.angle)
                framed = candidate.frame != "none"
                tables.append(Table(box, candidate.grid, score, candidate.caption, framed))
                layout.take(candidate.strips)
    return sorted(tables, key=lambda table: (-table.bbox.y1, table.bbox.x0))


def candidates(layout: Layout) -> Iterator[Candidate]:
    for strips in filter(None, lattices(layout)):
        yield Candidate(extended(strips, layout), "lattice", layout)
    for strips in filter(None, stacks(layout)):
        yield Candidate(extended(strips, layout), "stack", layout)
    for strips in blocks(layout):
        yield Candidate(strips, "none", layout)


def kind_of(table: Table) -> Kind:
    """Labels with colons make pairs, and bare rows that start with a date and no header a list."""
    rows = table.grid.rows[:50]
    if table.caption:
        return "table"
    keys = [cell for row in rows for cell in row[::2] if cell]
    if len(rows[0]) % 2 == 0 and sum(key.endswith(":") for key in keys) > 0.7 * len(keys):
        return "key_value"
    if table.framed:
        return "table"
    if all(DATED.match(row[0]) for row in rows[:3]) and not all(map(is_figure, rows[1][1:])):
        return "list"
    if len(rows[0]) == 2 and is_properties(rows):
        return "key_value"
    return "table"


def is_properties(rows: Rows) -> bool:
    """Names on the left, and on the right values of several sorts, where a column has one sort."""
    figures = sum(is_figure(value) for _, value in rows[1:])
    named = all(key[:1].isalpha() for key, _ in rows)
    return named and 0 < figures < 0.7 * (len(rows) - 1)
