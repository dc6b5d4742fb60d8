"""Tell from its lines alone whether a page is worth the cost of its word boxes.

Only tables need them: key-value listings and lists are found in the lines themselves.
"""

from collections.abc import Sequence

from library.pages import Line, Page
from library.regions.captions import TABLE_CAPTION
from library.regions.lookalikes import NOTATION

# In ems. A character of proportional type takes under half of one, with its share of the spaces.
CHARACTER_WIDTH = 0.52
MIN_BLANK = 2.0
ROW_REACH = 5.0  # from one row to the next
MIN_ROWS = 3


def may_hold_regions(page: Page) -> bool:
    lines = page.lines
    return has_caption(lines) or has_rows(lines)


def has_caption(lines: Sequence[Line]) -> bool:
    return any(map(TABLE_CAPTION.match, [line.text for line in lines]))


def has_rows(lines: Sequence[Line]) -> bool:
    """Several lines near each other that are wider than their text needs, or that stand level."""
    rows = []
    levels: dict[tuple[int, int], Line] = {}
    for line in lines:
        text, x0, y0, x1, y1, size = line[:6]
        if line.angle % 180:
            x0, y0, x1 = y0, x0, y1
        if x1 - x0 > size * (CHARACTER_WIDTH * len(text) + MIN_BLANK):
            if not NOTATION.search(text) and " " in text:
                rows.append((y0, size))
        elif len(text) < 30 and levels.setdefault((int(y0), line.angle), line) is not line:
            if not NOTATION.search(text):
                rows.append((y0, size))
    rows = sorted(set(rows))
    return any(
        top - bottom < ROW_REACH * size * (MIN_ROWS - 1)
        for (bottom, size), (top, _) in zip(rows, rows[MIN_ROWS - 1 :], strict=False)
    )
