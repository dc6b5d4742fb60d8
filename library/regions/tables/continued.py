"""Tables that run on from one page to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from library.boxes import holds, shared_width, turned
from library.lexicon.captions import caption_label
from library.lexicon.numbers import is_numeric
from library.pages import Page
from library.regions.region import Region

# Running heads, a page number and a note may stand between the two parts, but no paragraph.
MAX_LINES_BETWEEN = 7
MAX_WIDTH_CHANGE = 0.2


def mark_continued(pages: Sequence[Page], by_page: Sequence[list[Region]]) -> None:
    """Set `continues` on each table that is more of the last one of the page before."""
    for index in range(1, len(pages)):
        before = [region for region in by_page[index - 1] if region.kind == "table"]
        tables = [region for region in by_page[index] if region.kind == "table"]
        if before and tables and carries_on(before[-1], tables[0], *pages[index - 1 : index + 1]):
            by_page[index][by_page[index].index(tables[0])] = replace(tables[0], continues=True)


def carries_on(start: Region, rest: Region, first_page: Page, second_page: Page) -> bool:
    # Another header brings other columns of a wide table, which cannot go under these.
    is_alike = list(map(is_numeric, start.rows[-1][1:])) == list(map(is_numeric, rest.rows[0][1:]))
    widths = [table.bbox.x1 - table.bbox.x0 for table in (start, rest)]
    is_headless = is_alike and abs(widths[0] - widths[1]) < MAX_WIDTH_CHANGE * widths[0]
    if rest.page != start.page + 1 or not (is_headless or rest.rows[0] == start.rows[0]):
        return False
    label, own = (caption_label(table.caption or "") for table in (start, rest))
    if label and own:
        return label.number == own.number
    between = lines_beyond(start, first_page, below=True) + lines_beyond(rest, second_page)
    return between <= MAX_LINES_BETWEEN


def lines_beyond(table: Region, page: Page, below: bool = False) -> int:
    """How many lines stand above or below a table, as its own text is read."""
    angle = next((line.angle for line in page.lines if holds(table.bbox, line)), 0)
    box = turned(table.bbox, angle)
    lines = (turned(line, angle) for line in page.lines if line.angle == angle)
    beyond = (line for line in lines if (line.y1 < box.y0 if below else line.y0 > box.y1))
    return len({round(line.y0) for line in beyond if shared_width(line, box) > 0})


def joined(regions: Iterable[Region]) -> list[Region]:
    """The regions with each table whole: on its first page, and with its header once."""
    whole: list[Region] = []
    last = 0  # the place of the last table
    for region in regions:
        if region.continues and whole:
            start = whole[last]
            repeated = region.header_rows if region.rows[0] == start.rows[0] else 0
            rows, caption = start.rows + region.rows[repeated:], start.caption or region.caption
            whole[last] = replace(start, rows=rows, caption=caption, last_page=region.page)
        else:
            last = len(whole) if region.kind == "table" else last
            whole.append(region)
    return whole
