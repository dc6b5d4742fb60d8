"""Find the tables of a page."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from library.pages import Box, Page
from library.regions.grid import Grid, tabulate


@dataclass(frozen=True, slots=True)
class Table:
    bbox: Box
    grid: Grid
    score: float
    caption: str | None = None


def find_tables(page: Page) -> list[Table]:
    if not page.geometry:
        return []
    lines = [list(line) for _, line in groupby(page.geometry.words, lambda word: word.line)]
    tables = []
    for gapped, run in groupby(lines, lambda ws: any(b.x0 - a.x1 > 12 for a, b in pairwise(ws))):
        rows = list(run)
        if gapped and len(rows) > 2:
            words = [word for row in rows for word in row]
            _, x0, y0, x1, y1, _ = zip(*words, strict=True)
            tables.append(Table(Box(min(x0), min(y0), max(x1), max(y1)), tabulate(words), 0.5))
    return tables
