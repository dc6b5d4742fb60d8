"""The heads, feet and page numbers that come back from page to page."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain
from typing import TypeVar

from library.layout.phrases import Row
from library.pages import Line

Item = TypeVar("Item", Line, Row, str)
Placed = TypeVar("Placed", Line, Row)

EDGE_DEPTH = 26.0  # points from a page's first and last line
MIN_REPEATS = 3
NUMBER = re.compile("([0-9][0-9]{0,3})")
PAGE_NUMBER = re.compile(r"(\d{1,4}) .*|.* (\d{1,4})")


def recurring(pages: Sequence[Mapping[Item, Sequence[Hashable]]]) -> Iterator[dict[Item, int]]:
    """For each page, its items that have a key in common with enough pages, and with how many."""
    seen = Counter(chain.from_iterable(set().union(*page.values()) for page in pages))
    least = MIN_REPEATS if len(pages) > 2 * MIN_REPEATS else 2
    usual = {key for key, count in seen.items() if count >= least}
    for page in pages:
        found = (item for item, keys in page.items() if not usual.isdisjoint(keys))
        yield {item: max(map(seen.__getitem__, page[item])) for item in found}


def find_running_heads(
    pages: Sequence[Sequence[Placed]],
    heights: Sequence[float],
    body_size: float = 0,
    *,
    margin: float = 0.3,
    exact: bool = False,
) -> list[list[Placed]]:
    """For each page, its lines or rows that other pages have at the same height.

    They lie within the share `margin` of a page's top or bottom. By default they are also its
    outermost, may differ in their digits, and need be on a few pages only. `exact` is for pages of
    data, whose rows differ in nothing but digits: it wants the same text on every page.
    """
    keyed = []
    for index, (items, height) in enumerate(zip(pages, heights, strict=True)):
        levels, depth = sorted([item.y0 for item in items]) or [0], height if exact else EDGE_DEPTH
        low = min(levels[0] + depth, margin * height)
        high = max(levels[-1] - depth, (1 - margin) * height)
        edges = [item for item in items if not low < item.y0 < high]
        keyed.append({item: _keys_at_height(item, index, body_size, exact) for item in edges})
    most = len(pages) if exact else max(MIN_REPEATS, 0.6 * len(pages))

    def is_head(item: Placed, repeats: int) -> bool:
        """A chapter's or a slide's title comes back too, but is large and not on most pages."""
        is_small = not exact and isinstance(item, Line) and item.size < 1.25 * body_size
        return is_small or repeats >= most

    return [[item for item in page if is_head(item, page[item])] for page in recurring(keyed)]


def _keys_at_height(item: Line | Row, index: int, body_size: float, exact: bool) -> list[Hashable]:
    """A plain head that changes with the chapter still keeps step with the page numbers."""
    level = round(item.y0 / 8)
    wording = item.text if exact else NUMBER.sub("", item.text.replace(" ", ""))
    is_plain = isinstance(item, Line) and item.size < 1.05 * body_size and not item.bold
    if is_plain and (number := PAGE_NUMBER.fullmatch(item.text)):
        return [(wording, level), (int(number[1] or number[2]) - index, level)]
    return [(wording, level)]
