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

THRESHOLD = 0.5


@dataclass(frozen=True, slots=True)
class Table:
    bbox: Box
    grid: Grid  # the words of a sideways table are turned upright
    score: float
    caption: str | None = None


def find_tables(page: Page) -> list[Table]:
    """The tables of a page that has its geometry, from the top down."""
    tables = []
    for layout in layouts(page):
        for candidate in candidates(layout):
            if (score := judge(candidate)) >= THRESHOLD:
                box = turned(candidate.box, -layout.angle)
                tables.append(Table(box, candidate.grid, score, candidate.caption))
                layout.take(candidate.strips)
    return sorted(tables, key=lambda table: (-table.bbox.y1, table.bbox.x0))


def candidates(layout: Layout) -> Iterator[Candidate]:
    for strips in filter(None, lattices(layout)):
        yield Candidate(extended(strips, layout), "lattice", layout)
    for strips in filter(None, stacks(layout)):
        yield Candidate(extended(strips, layout), "stack", layout)
    for strips in blocks(layout):
        yield Candidate(strips, "none", layout)
