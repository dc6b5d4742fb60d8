"""The heads, feet and page numbers that come back from page to page."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from library.layout.phrases import Row
from library.pages import Line

Item = TypeVar("Item", Line, Row)

# Running heads and feet lie within this many points of a page's first and last line.
EDGE_DEPTH = 26.0
MIN_REPEATS = 3
PAGE_NUMBER = re.compile(r"(\d{1,4}) .*|.* (\d{1,4})")
DIGITS = re.compile("[0-9][0-9]*")


def find_running_heads(
    pages: Sequence[Sequence[Item]],
    heights: Sequence[float],
    body_size: float = 0,
    *,
    margin: float = 0.3,
    exact: bool = False,
) -> list[list[Item]]:
    """For each page, its lines or rows that other pages have at the same height.

    They lie within the share `margin` of a page's top or bottom. By default they are also its
    outermost, may differ in their digits, and need be on a few pages only. `exact` is for pages of
    data, whose rows differ in nothing but digits: it wants the same text on every page.
    """
    seen = defaultdict(list)
    for index, (items, height) in enumerate(zip(pages, heights, strict=True)):
        for item in _at_edges(items, height, margin, height if exact else EDGE_DEPTH):
            level = round(item.y0 / 8)
            wording = item.text if exact else DIGITS.sub("", item.text.replace(" ", ""))
            seen[wording, level].append((index, item))
            # A head that changes with the chapter still keeps step with the page numbers.
            if _is_plain(item, body_size) and (number := PAGE_NUMBER.fullmatch(item.text)):
                seen[str(int(number[1] or number[2]) - index), level].append((index, item))
    few = min_repeats(len(pages))
    most = len(pages) if exact else max(MIN_REPEATS, 0.6 * len(pages))
    found: list[list[Item]] = [[] for _ in pages]
    for places in (each for each in seen.values() if len(each) >= min(few, most)):
        repeats = len({index for index, _ in places})
        for index, item in places:
            # "Chapter 2" and a slide's title come back too, but are large and not on most pages.
            is_small = not exact and _size(item) < 1.25 * body_size
            if repeats >= (few if is_small else most) and item not in found[index]:
                found[index].append(item)
    return found


def min_repeats(pages: int) -> int:
    """On how many of a document's pages a running head must be."""
    return MIN_REPEATS if pages > 2 * MIN_REPEATS else 2


def _size(item: Line | Row) -> float:
    return item.size if isinstance(item, Line) else item.height


def _is_plain(item: Line | Row, body_size: float) -> bool:
    return isinstance(item, Line) and item.size < 1.05 * body_size and not item.bold


def _at_edges(items: Sequence[Item], height: float, margin: float, depth: float) -> list[Item]:
    levels = [item.y0 for item in items]
    low = min(min(levels, default=0) + depth, margin * height)
    high = max(max(levels, default=0) - depth, (1 - margin) * height)
    return [item for item in items if not low < item.y0 < high]
