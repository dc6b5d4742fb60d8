"""Where rules and tints mark out a table: as a lattice, or as a stack of rules of one width."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from library.boxes import area, around, holds, widened
from library.pages import Box
from library.regions.captions import NOTE
from library.regions.layout import Layout
from library.regions.phrases import Strip, is_wordy
from library.regions.rules import Rule, Ruling, joined

TOUCH = 3.0  # rules that come this near each other meet
# The rest are in text heights.
MIN_FRAME_WIDTH = 5
END_SLACK = 1.2  # between the ends of the rules of one stack
MAX_BLANK = 4.5


def lattices(layout: Layout) -> Iterator[list[Strip]]:
    """The strips inside each group of crossing rules that has a wall within it."""
    for box in sorted(crossing_groups(layout.ruling), key=area):
        inner = layout.ruling.within(widened(box, -2 * TOUCH, -TOUCH))
        if not inner.vertical or box.x1 - box.x0 < MIN_FRAME_WIDTH * layout.height:
            continue
        strips = layout.strips(widened(box, -1, 0))
        outside = [not inner.walls(s.middle) and is_outside(s, box, layout) for s in strips]
        for is_out, run in groupby(zip(strips, outside, strict=True), itemgetter(1)):
            if not is_out:
                yield trimmed([strip for strip, _ in run], inner, box)


def is_outside(strip: Strip, frame: Box, layout: Layout) -> bool:
    """A frame may take in the caption and the notes, and even a second table."""
    first = strip.phrases[0]
    wide = first.x1 - first.x0 > 0.6 * (frame.x1 - frame.x0)
    return (
        layout.is_caption(strip)
        or bool(NOTE.match(first.text))
        or (wide and layout.is_prose(first))
    )


def trimmed(strips: list[Strip], inner: Ruling, frame: Box) -> list[Strip]:
    """Drop the title above the cells and the notes below them."""
    cells = [i for i, s in enumerate(strips) if len(s.phrases) > 1 or inner.walls(s.middle)]
    if not cells:
        return []
    start = cells[0]
    if start == 1 and strips[0].x1 - strips[0].x0 < 0.6 * (frame.x1 - frame.x0):
        start = 0  # one short heading over all the columns
    return strips[start : cells[-1] + 1]


def crossing_groups(ruling: Ruling) -> list[Box]:
    """The bounds of each connected set of horizontal and vertical rules."""
    horizontal = ruling.horizontal
    leader = list(range(len(horizontal)))

    def find(index: int) -> int:
        while leader[index] != index:
            leader[index] = index = leader[leader[index]]
        return index

    walls = []
    for at, start, end in ruling.vertical:
        low = bisect_left(horizontal, (start - TOUCH,))
        high = bisect_right(horizontal, (end + TOUCH,))
        met = [i for i in range(low, high) if horizontal[i].covers(at, TOUCH)]
        for index in met:
            leader[find(index)] = find(met[0])
        if met:
            walls.append((met[0], Box(at, start, at, end)))
    groups: dict[int, list[Box]] = {}
    for index, wall in walls:
        groups.setdefault(find(index), []).append(wall)
    for index, (at, start, end) in enumerate(horizontal):
        groups.get(find(index), []).append(Box(start, at, end, at))
    return [around(group) for group in groups.values()]


def stacks(layout: Layout) -> Iterator[list[Strip]]:
    """The strips between rules of one width, parted wherever something else comes between."""
    edges = joined(Rule(y, box.x0, box.x1) for box in layout.shades for y in (box.y0, box.y1))
    for rules in same_width([*layout.ruling.horizontal, *edges], layout.height):
        left, right = min(rule.start for rule in rules), max(rule.end for rule in rules)
        run: list[Strip] = []
        for upper, lower in pairwise(rules):
            band = Box(left, lower.at, right, upper.at)
            strips = layout.strips(widened(band, -1, 0))
            if is_tabular(strips, band, layout) and not restarts(run, strips, band, layout):
                run += strips
            else:
                yield without_margins(run, layout)
                run = strips if is_tabular(strips, band, layout) else []
        yield without_margins(run, layout)


def same_width(rules: Sequence[Rule], height: float) -> list[list[Rule]]:
    """Sets of rules whose ends agree, each from the top down, the widest set first."""
    slack = END_SLACK * height
    found: list[list[Rule]] = []
    for rule in sorted(rules, key=lambda rule: rule.end - rule.start):
        if rule.end - rule.start < MIN_FRAME_WIDTH * height:
            continue
        for stack in found[:-20:-1]:
            if abs(stack[0].start - rule.start) < slack and abs(stack[0].end - rule.end) < slack:
                stack.append(rule)
                break
        else:
            found.append([rule])
    return [sorted(stack, reverse=True) for stack in found[::-1] if len(stack) > 1]


def is_tabular(strips: Sequence[Strip], band: Box, layout: Layout) -> bool:
    """Whether what lies between two rules could be rows of the table that they belong to."""
    height, width = layout.height, band.x1 - band.x0
    edges = [band.y1, *(y for strip in strips for y in (strip.y1, strip.y0)), band.y0]
    if any(a - b > MAX_BLANK * height for a, b in zip(edges[::2], edges[1::2], strict=True)):
        return False
    if any(s.x0 < band.x0 - 1.5 * height or s.x1 > band.x1 + 1.5 * height for s in strips):
        return False
    if any(holds(band, caption) for caption in layout.captions):
        return False
    if strips and NOTE.match(strips[0].phrases[0].text):
        return False
    prose = [p for strip in strips for p in strip.phrases[:1] if layout.is_prose(p)]
    across = sum(p.x1 - p.x0 > 0.75 * width for p in prose)
    in_column = sum(p.x1 - p.x0 > 0.4 * width and p.x0 < band.x0 + 2 * height for p in prose)
    cells = sum(len(s.phrases) > 1 and not layout.is_prose(s.phrases[0]) for s in strips)
    return across <= cells / 8 and in_column <= max(2, cells)


def restarts(run: Sequence[Strip], strips: Sequence[Strip], band: Box, layout: Layout) -> bool:
    """An empty band that is more than a double rule lies between two tables."""
    return bool(run) and not strips and band.y1 - band.y0 > 1.5 * layout.height


def without_margins(strips: list[Strip], layout: Layout) -> list[Strip]:
    """Drop a title or notes that the outer rules take in, but no heading and no wrapped cell."""
    cells = [index for index, strip in enumerate(strips) if len(strip.phrases) > 1]
    if not cells:
        return []
    left, right = min(s.x0 for s in strips), max(s.x1 for s in strips)
    start, end = cells[0], cells[-1] + 1

    def is_cell(strip: Strip) -> bool:
        wide = strip.x1 - strip.x0 > 0.6 * (right - left)
        wordy = is_wordy(strip.phrases[0]) or layout.is_prose(strip.phrases[0])
        return not (wide and wordy and strip.x0 < left + 0.1 * (right - left))

    while start and is_cell(strips[start - 1]) and cells[0] - start < 4:
        start -= 1
    while end < len(strips) and is_cell(strips[end]):
        end += 1
    return strips[start:end]
