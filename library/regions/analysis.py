"""From the pages of a document to its regions, and to a score for each of its lines."""

import re
from collections.abc import Sequence
from dataclasses import replace

from library.boxes import Finder, around
from library.layout.document import DocumentLayout
from library.layout.page import PageLayout
from library.lexicon.prose import is_sentence
from library.pages import Line, Page
from library.regions.key_values import find_key_values
from library.regions.line_scores import grown_regions, line_scores
from library.regions.lists import find_lists
from library.regions.lookalikes import is_notation, outside_references
from library.regions.region import DocumentRegions, Method, Region, ScoredLine
from library.regions.tables.continued import mark_continued
from library.regions.tables.detection import find_tables

# Under `full`, the least score of a line in each kind of region. Each has a quarter above that.
FLOORS = {"table": 0.75, "key_value": 0.5, "list": 0.5}
BAND = 0.25
NEARBY_PAGES = 10
BROKEN_WORD = re.compile(r"([^\W\d]{2,})-\n([^\W\dA-Z]{2,})")


def analyse_regions(
    layout: DocumentLayout, method: Method = "full", *, lines: bool = False
) -> DocumentRegions:
    """Only pages with geometry can give tables. The methods other than `full` want it on all."""
    pages = [each.page for each in layout.pages]
    scores = line_scores(pages, method) if lines or method != "full" else []
    if method == "full":
        by_page = list(map(regions_of, layout.pages, outside_references(pages)))
        mark_continued(pages, by_page)
        scores = list(map(full_scores, pages, by_page, scores))
    else:
        by_page = grown_regions(pages, scores)
    regions = tuple(with_whole_words(region, pages) for found in by_page for region in found)
    scored = tuple(
        ScoredLine(page.number, around([line]), line.text, score)
        for page, own in zip(pages, scores if lines else (), strict=False)
        for line, score in zip(page.lines, own, strict=True)
    )
    return DocumentRegions(regions, structure(pages, regions), scored)


def with_whole_words(region: Region, pages: Sequence[Page]) -> Region:
    """A word that breaks in a cell loses its hyphen, if the document prints it whole nearby."""
    if not any("\n" in cell for row in region.rows for cell in row):
        return region
    near = pages[max(0, region.page - NEARBY_PAGES) : region.page + NEARBY_PAGES]
    printed = " ".join([line.text for page in near for line in page.lines]).lower()

    def mend(broken: re.Match[str]) -> str:
        whole = broken[1] + broken[2]
        return whole if whole.lower()[:-1] in printed else broken[0]

    rows = ([BROKEN_WORD.sub(mend, cell).replace("\n", "") for cell in row] for row in region.rows)
    return replace(region, rows=tuple(map(tuple, rows)))


def regions_of(layout: PageLayout, lines: Sequence[Line]) -> list[Region]:
    found = list(find_tables(layout))
    for find in (find_key_values, find_lists):
        if found:
            taken = Finder(found, lambda region: region.bbox)
            lines = [line for line in lines if not taken.holding(line)]
        found += find(layout.page.number, lines)
    return sorted(found, key=lambda region: (-region.bbox.y1, region.bbox.x0))


def full_scores(page: Page, regions: Sequence[Region], information: Sequence[float]) -> list[float]:
    """A line in a region scores over a half. Others keep their self-information, prose less."""
    finder = Finder(regions, lambda region: region.bbox)

    def score(line: Line, own: float) -> float:
        if region := finder.holding(line):
            return FLOORS[region.kind] + BAND * region.score
        is_text = is_sentence(line.text) or is_notation(line.text)
        return BAND * (own / 2 if is_text else 0.9 * (own + bool(page.geometry)))

    return list(map(score, page.lines, information))


def structure(pages: Sequence[Page], regions: Sequence[Region]) -> float:
    """The share of the characters, spaces apart, that lie in regions."""
    inside = sum(ink("".join(row)) for region in regions for row in region.rows)
    return min(1.0, inside / max(1, sum(ink(page.text) for page in pages))) if inside else 0.0


def ink(text: str) -> int:
    return len(text) - text.count(" ") - text.count("\n")
