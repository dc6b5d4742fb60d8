"""From the pages of a document to its regions."""

from collections.abc import Sequence

from library.pages import Page
from library.regions.records import Region, Survey
from library.regions.tables import find_tables


def survey(pages: Sequence[Page]) -> Survey:
    regions = tuple(
        Region(page.number, table.bbox, "table", table.score, table.grid.rows)
        for page in pages
        for table in find_tables(page)
    )
    inside = sum(len(cell) for region in regions for row in region.rows for cell in row)
    return Survey(regions, min(1, inside / max(1, sum(len(page.text) for page in pages))))
