"""A frame may take in less than its table, and a run of rows may be several tables."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from statistics import median

from library.boxes import around, shared_width, widened
from library.pages import Box
from library.regions.blocks import reach, resumes
from library.regions.header import PERIOD, holds_data
from library.regions.layout import Layout
from library.regions.phrases import Strip, is_figure

GLANCE = 6  # text heights beyond a frame that must hold a row, before the search goes further


def extended(strips: list[Strip], layout: Layout) -> list[Strip]:
    """Add the rows that a frame leaves out, as when only the header or the body is ruled."""
    box = around(strips)

    def beyond(block: list[Strip], edge: float, way: int) -> list[Strip]:
        for depth in (GLANCE * layout.height, inf):
            low, high = sorted((edge, edge + way * depth))
            outside = layout.strips(Box(box.x0, low, box.x1, high))[::-way]
            if not (found := reach(block, iter(outside), layout)):
                return []
        return found if belongs(found, block, layout) else []

    head = beyond(strips[::-1], strips[0].y1, 1)[::-1]
    return with_flanks(head + strips + beyond(strips, strips[-1].y0, -1), layout)


def belongs(found: list[Strip], block: list[Strip], layout: Layout) -> bool:
    """Whether strips outside a frame are full rows of its table."""
    box, height = around(block), layout.height
    cells = sorted(len(strip.phrases) for strip in block)[len(block) * 3 // 4]
    full = sum(len(strip.phrases) >= max(2, 0.75 * cells) for strip in found)
    strays = any(s.x0 < box.x0 - 8 * height or s.x1 > box.x1 + 2 * height for s in found)
    # A set of its own rules, at a distance, is another table.
    own = layout.ruling.between(*sorted((found[0].middle, block[-1].middle)))
    walled = any(box.x0 < at < box.x1 for s in found for at in layout.ruling.walls(s.middle))
    apart = walled and (
        len(found[0].phrases) < 2 or (bool(own) and own[-1].at - own[0].at > height / 2)
    )
    loose = len(found) == 1 and len(found[0].phrases) < cells
    rows = [strip for strip in block if len(strip.phrases) > 1]
    askew = found[0].y0 < block[-1].y0 and not any(
        resumes(s, rows, height) for s in found if len(s.phrases) > 1
    )
    return full > 0 and not (strays or apart or loose or askew)


def with_flanks(strips: list[Strip], layout: Layout) -> list[Strip]:
    """Take in the columns beside a frame, if the file sets them as parts of the same lines."""
    box = around(strips)
    lines = {phrase.words[0].line for strip in strips for phrase in strip.phrases}
    flanks = [
        phrase
        for phrase in layout.phrases(Box(-inf, box.y0, inf, box.y1))
        if shared_width(phrase, box) < 0 and phrase.words[0].line in lines
    ]
    if 2 * len({phrase.words[0].line for phrase in flanks}) < len(strips):
        return strips
    if any(map(layout.is_prose, flanks)):
        return strips
    wider = around([box, *flanks])
    walls = layout.ruling.within(widened(wider, layout.height, -layout.height)).vertical
    framed = len({round(wall.at) for wall in walls if not box.x0 < wall.at < box.x1}) > 3
    return strips if framed else layout.strips(wider)


def parted(strips: list[Strip], height: float) -> Iterator[list[Strip]]:
    """Cut where a blank and a fresh header follow rows of figures: another table starts there."""
    rows = [index for index, strip in enumerate(strips) if len(strip.phrases) > 1]
    gaps = [above.y0 - below.y1 for above, below in pairwise(strips)]
    wide = median(gaps or [0]) + 0.8 * height
    start = 0
    for place, (last, index) in enumerate(pairwise(rows), 1):
        if (
            max(gaps[last:index]) > wide
            and holds_data(strips[last])
            and not any(
                is_figure(p.text) and not PERIOD.fullmatch(p.text) for p in strips[index].phrases
            )
            and any(holds_data(strips[later]) for later in rows[place + 1 : place + 6])
        ):
            yield strips[start : last + 1]
            start = max(at + 1 for at in range(last, index) if gaps[at] > wide)
    yield strips[start:]
