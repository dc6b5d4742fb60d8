"""Find the tables of a page.

Candidates come from the firmest marks first: lattices of rules, then stacks of horizontal rules,
then text that shares gutters. One that the evidence accepts takes its words out of the search.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from library.boxes import turned
from library.pages import Box, Page
from library.regions.blocks import blocks
from library.regions.candidate import Candidate
from library.regions.captions import FIGURE_CAPTION
from library.regions.evidence import judge
from library.regions.extent import extended, parted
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
    found = []
    for layout in layouts(page):
        for candidate in candidates(layout):
            if (score := judge(candidate)) >= THRESHOLD:
                found.append((candidate, score))
                layout.take(candidate.strips)
    captions = shared_out([candidate for candidate, _ in found])
    tables = [
        Table(turned(c.box, -c.layout.angle), c.grid, score, caption, c.frame != "none")
        for (c, score), caption in zip(found, captions, strict=True)
    ]
    return sorted(tables, key=lambda table: (-table.bbox.y1, table.bbox.x0))


def shared_out(tables: Sequence[Candidate]) -> list[str | None]:
    """A caption for each table. One between two tables goes to the table that has no other."""
    chosen: dict[int, str] = {}
    for index in sorted(range(len(tables)), key=lambda index: len(tables[index].captions)):
        near = [caption.text for caption in tables[index].captions]
        free = [text for text in near if text not in chosen.values()]
        if options := [text for text in free if not FIGURE_CAPTION.match(text)] or near:
            chosen[index] = options[0]
    return [chosen.get(index) for index in range(len(tables))]


def candidates(layout: Layout) -> Iterator[Candidate]:
    for strips in filter(None, lattices(layout)):
        yield Candidate(extended(strips, layout), "lattice", layout)
    for strips in filter(None, stacks(layout)):
        yield from separately(Candidate(extended(strips, layout), "stack", layout))
    for strips in blocks(layout):
        yield from separately(Candidate(strips, "none", layout))


def separately(whole: Candidate) -> list[Candidate]:
    """Panels under one caption are one table. Without a caption, each is its own."""
    parts = list(parted(list(whole.strips), whole.layout.height))
    if len(parts) == 1 or whole.is_named:
        return [whole]
    return [replace(whole, strips=part) for part in parts]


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
