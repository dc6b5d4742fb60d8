"""Where text alone marks out a table: strips grow into a block while they share its gutters."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from statistics import median

from library.pages import Box
from library.regions.boxes import around, shared_width, widened
from library.regions.captions import NOTE
from library.regions.layout import Layout
from library.regions.phrases import Strip, is_figure, is_wordy
from library.regions.header import PERIOD, holds_data

EVERYWHERE = Box(-inf, -inf, inf, inf)
MIN_COLUMN_LINES = 5
MAX_LONE_STRIPS = 3  # section headings and wrapped lines between two rows
GUTTER_SAMPLE = 12  # the nearest strips, whose gutters a new one must respect
# In text heights.
MAX_GAP = 2.2
MIN_GUTTER = 0.4

Gutter = tuple[float, float]


def blocks(layout: Layout) -> Iterator[list[Strip]]:
    """Blocks that cross the columns of the page, and then those within each of them."""
    cuts = page_gutters(layout)
    if cuts:
        for block in grown(layout.strips(EVERYWHERE), layout):
            rows = [strip for strip in block if len(strip.phrases) > 1]
            if 2 * sum(crosses(row, cuts) for row in rows) >= len(rows):
                yield block
    for left, right in pairwise([-inf, *cuts, inf]):
        yield from grown(layout.strips(Box(left, -inf, right, inf)), layout)


def page_gutters(layout: Layout) -> list[float]:
    """Positions just beside a column of prose, with room for another column beyond them."""
    margins = defaultdict(list)
    for phrase in layout.prose.values():
        margins[round(phrase.x0 / layout.height)].append(phrase)
    columns = [lines for lines in margins.values() if len(lines) >= MIN_COLUMN_LINES]
    phrases = layout.phrases(EVERYWHERE)
    if not columns or not phrases:
        return []
    text = around(phrases)
    room = (text.x1 - text.x0) / 4
    cuts: list[float] = []
    for lines in sorted(columns, key=len, reverse=True):
        right = sorted(line.x1 for line in lines)[len(lines) * 3 // 4]
        for cut in (min(line.x0 for line in lines) - 3, right + 3):
            if all(abs(cut - other) > room for other in (text.x0, text.x1, *cuts)):
                cuts.append(cut)
    return sorted(cuts)


def crosses(strip: Strip, cuts: Sequence[float]) -> bool:
    """Whether one line, as the file orders its text, runs from one page column into the next."""
    return any(
        left.words[0].line == right.words[0].line
        and bisect(cuts, left.x0) != bisect(cuts, right.x1)
        for left, right in pairwise(strip.phrases)
    )


def grown(strips: Sequence[Strip], layout: Layout) -> Iterator[list[Strip]]:
    """Grow a block from each pair of strips that agree, the pairs of most cells first."""
    rows = [index for index, strip in enumerate(strips) if is_row(strip, layout)]
    free = [True] * len(strips)
    for seed in sorted(rows, key=lambda index: -len(strips[index].phrases)):
        if not free[seed]:
            continue
        block = [strips[seed]]
        below = reach(block, (strips[i] for i in run_of(free, seed, 1)), layout)
        block = [*block, *below]
        above = reach(block[::-1], (strips[i] for i in run_of(free, seed, -1)), layout)
        if above or below:
            start, end = seed - len(above), seed + len(block)
            free[start:end] = [False] * (end - start)
            yield list(strips[start:end])


def run_of(free: Sequence[bool], start: int, step: int) -> Iterator[int]:
    index = start + step
    while 0 <= index < len(free) and free[index]:
        yield index
        index += step


def extended(strips: list[Strip], layout: Layout) -> list[Strip]:
    """Add the rows that a frame leaves out, as when only the header or the body is ruled."""
    box = around(strips)
    below = layout.strips(Box(box.x0, -inf, box.x1, strips[-1].y0))
    above = layout.strips(Box(box.x0, strips[0].y1, box.x1, inf))[::-1]
    head = beyond_frame(strips[::-1], above, layout)[::-1]
    return with_flanks(head + strips + beyond_frame(strips, below, layout), layout)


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


def beyond_frame(block: list[Strip], beyond: list[Strip], layout: Layout) -> list[Strip]:
    found = reach(block, iter(beyond), layout)
    if not found:
        return []
    box, height = around(block), layout.height
    cells = sorted(len(strip.phrases) for strip in block)[len(block) * 3 // 4]
    full = sum(len(strip.phrases) >= max(2, 0.75 * cells) for strip in found)
    strays = any(s.x0 < box.x0 - 8 * height or s.x1 > box.x1 + 2 * height for s in found)
    # A set of its own rules, at a distance, is another table.
    own = layout.ruling.between(*sorted((found[0].middle, block[-1].middle)))
    walled = any(box.x0 < at < box.x1 for s in found for at in layout.ruling.walls(s.middle))
    apart = walled and (
        len(found[0].phrases) < 2 or bool(own) and own[-1].at - own[0].at > height / 2
    )
    loose = len(found) == 1 and len(found[0].phrases) != cells
    return found if full and not (strays or apart or loose) else []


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


def is_row(strip: Strip, layout: Layout) -> bool:
    return len(strip.phrases) > 1 and not (
        layout.is_prose(strip.phrases[0]) or layout.is_caption(strip)
    )


def reach(block: Sequence[Strip], beyond: Iterator[Strip], layout: Layout) -> list[Strip]:
    """The strips that carry a block on from its last strip, upwards or downwards."""
    rows = [strip for strip in block[-2 * GUTTER_SAMPLE :] if len(strip.phrases) > 1]
    found: list[Strip] = []
    sure, last = 0, block[-1]
    for strip in beyond:
        gap = max(last.y0 - strip.y1, strip.y0 - last.y1) / layout.height
        first = strip.phrases[0]
        if not rows or gap > MAX_GAP or layout.is_caption(strip) or NOTE.match(first.text):
            break
        gutters = shared_gutters(rows[-GUTTER_SAMPLE:], layout.height)
        kept = sum(leaves_open(strip, gutter, layout.height) for gutter in gutters)
        upwards = strip.y0 > last.y0
        in_first_column = bool(gutters) and strip.x0 < gutters[0][0]
        if kept < len(gutters) and in_first_column and is_wordy(first):
            if not leaves_open(strip, gutters[0], layout.height):
                break
        found.append(strip)
        if len(strip.phrases) > 1:
            parted = any(strip.phrases[0].x1 < end and start < strip.x1 for start, end in gutters)
            heading = upwards and len(gutters) > 1 and gap < 1.2 and not is_wordy(first)
            if parted and kept > 0.6 * len(gutters):
                rows.append(strip)
            elif not (parted and heading):
                break
            sure = len(found)
        elif len(found) - sure > MAX_LONE_STRIPS and kept < len(gutters) or len(found) - sure > 8:
            break
        elif len(found) - 1 == sure and not in_first_column and gap < 0.6 and gutters:
            if upwards and not is_wordy(first) or kept == len(gutters):
                sure = len(found)  # a heading over some columns, or a last cell that wraps
        last = strip
    return found[:sure]


def shared_gutters(rows: Sequence[Strip], height: float) -> list[Gutter]:
    """The stretches that nearly all the rows leave blank."""
    edges = sorted(edge for row in rows for p in row.phrases for edge in ((p.x0, 1), (p.x1, -1)))
    allowed = len(rows) // 5
    gutters, depth, start = [], 0, None
    for position, change in edges:
        depth += change
        if change < 0 and depth == allowed:
            start = position
        elif change > 0 and depth == allowed + 1 and start is not None:
            if position - start > MIN_GUTTER * height:
                gutters.append((start, position))
    return gutters


def leaves_open(strip: Strip, gutter: Gutter, height: float) -> bool:
    """Whether some of a gutter stays blank beside the phrases of a strip."""
    start, end = gutter
    for phrase in strip.phrases:
        if phrase.x0 >= end or phrase.x0 - start > MIN_GUTTER * height:
            return True
        if phrase.x1 > start:
            start = phrase.x1
    return end - start > MIN_GUTTER * height
