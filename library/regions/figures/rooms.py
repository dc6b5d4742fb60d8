"""The free space on each side of a caption, up to the text, tables and other captions around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from library.boxes import Boxed, around, holds, shared_width, turned, widened
from library.layout.document import DocumentLayout
from library.lexicon.captions import caption_kind
from library.pages import Box, Line, Page
from library.regions.caption_lines import Caption, read_captions, upright_lines
from library.regions.figures.running_text import running_text
from library.regions.region import Region

PAGE_NUMBER = re.compile(r"(?<!Figure)(?<!Fig\.) \d+$")
MAX_LISTED = 3
MIN_LINES = 20  # to tell the width of the text by
# In units of the body's size.
MIN_HEIGHT = 2.5
SMALL_FIGURE = 8.0  # its height
OVERHANG = 3.0  # of a figure, into the margin


@dataclass(frozen=True, slots=True)
class Rooms:
    """Where the figure of a caption could be."""

    caption: Caption
    above: Box | None
    beside: Box | None
    below: Box | None


def rooms_on(
    layout: DocumentLayout, index: int, angle: int, top_margin: float, regions: Sequence[Region]
) -> Iterator[Rooms]:
    """For each figure's caption that runs in one direction on a page."""
    page, size = layout.printed[index], layout.body_size
    lines = upright_lines(page, angle)
    captions = read_captions(lines)
    if sum(bool(PAGE_NUMBER.search(caption.text)) for caption in captions) > MAX_LISTED:
        return  # a list of figures, with their page numbers
    own = {line[1:3] for caption in captions for line in caption.lines}  # where each starts
    lines = [line for line in lines if line[1:3] not in own]
    text = running_text(lines, layout, is_first_page=index == 0)
    tables = [
        turned(region.bbox, angle)
        for region in regions
        if region.page == page.number and caption_kind(region.caption or "") == "table"
    ]
    # Captions that differ only in their digits can pass for running heads.
    heads = [ln for ln in layout.running_heads[index] if ln[1:3] not in own and not ln.angle]
    area = between_heads(page, heads, 0 if angle else top_margin)
    area = turned(area, angle) if angle else as_wide_as_text(area, layout, index)
    others = [*tables, *(caption.box for caption in captions)]
    for caption in captions:
        if caption.label.kind == "figure":
            box = caption.box
            near: list[Boxed] = [*others, *text, *other_column(box, lines, area, size)]
            walls = [widened(each, size / 2, size / 8) for each in near]
            above, below = (free_space(box, walls, area, size, way) for way in (1, -1))
            is_boxed_in = not above and len(caption.lines) > 1
            beside = space_beside(box, walls, area, size) if is_boxed_in else None
            if not (above or beside) and height(below) < SMALL_FIGURE * size:
                above = text_above(box, lines, others, size)
            yield Rooms(caption, above, beside, below)


def height(room: Box | None) -> float:
    return room.y1 - room.y0 if room else 0


def between_heads(page: Page, heads: Sequence[Line], top_margin: float) -> Box:
    top = min([page.height - top_margin, *(ln.y0 for ln in heads if ln.y0 > page.height / 2)])
    foot = max((line.y1 for line in heads if line.y0 < page.height / 2), default=0)
    return Box(0, foot, page.width, top)


def as_wide_as_text(area: Box, layout: DocumentLayout, index: int) -> Box:
    """Judged by the nearest pages of the same side, which leaves out a stamp in the margin."""
    near = layout.body[index - 2 if index > 1 else index : index + 3 : 2]
    lines = [ln for page in near if page.width == area.x1 for ln in page.lines if not ln.angle]
    if len(lines) < MIN_LINES:
        return area
    left, right = min([ln.x0 for ln in lines]), max([ln.x1 for ln in lines])
    overhang = OVERHANG * layout.body_size
    return area._replace(x0=max(area.x0, left - overhang), x1=min(area.x1, right + overhang))


def other_column(caption: Box, lines: Sequence[Line], area: Box, size: float) -> list[Line]:
    """Beside a figure in one of two columns stand also formulas, listings and short lines."""
    centre = (area.x0 + area.x1) / 2
    if caption.x0 < centre < caption.x1:
        return []
    is_left = caption.x1 <= centre
    return [
        ln for ln in lines if ln.size == size and (ln.x0 > centre if is_left else ln.x1 < centre)
    ]


def free_space(
    caption: Box, walls: Sequence[Boxed], area: Box, size: float, way: int
) -> Box | None:
    """Over (`way` 1) or under (-1) a caption, as wide as it can be made."""
    level = [wall for wall in walls if shared_width(wall, caption) > size]
    if way > 0:
        low = caption.y1
        high = min((w.y0 for w in level if w.y1 > caption.y1 + size / 2), default=area.y1)
    else:
        high = caption.y0
        low = max((w.y1 for w in level if w.y0 < caption.y0 - size / 2), default=area.y0)
    if high - low < MIN_HEIGHT * size:
        return None
    sides = [wall for wall in walls if wall.y0 < high - size and wall.y1 > low + size]
    left = max((wall.x1 for wall in sides if wall.x1 <= caption.x0 + size), default=area.x0)
    right = min((wall.x0 for wall in sides if wall.x0 >= caption.x1 - size), default=area.x1)
    return Box(min(left, caption.x0), low, max(right, caption.x1), high)


def space_beside(caption: Box, walls: Sequence[Box], area: Box, size: float) -> Box | None:
    """Some journals set a narrow caption level with the top or the foot of a wide figure."""
    box, upright = turned(caption, 270), [turned(wall, 270) for wall in walls]
    rooms = (free_space(box, upright, turned(area, 270), size, way) for way in (1, -1))
    return next((turned(room, 90) for room in rooms if room and height(room) > height(box)), None)


def text_above(
    caption: Box, lines: Sequence[Line], others: Sequence[Box], size: float
) -> Box | None:
    """A figure that is all text, such as an algorithm, reaches up to the first wide blank."""
    taken: list[Line] = []
    top = caption.y1
    for line in sorted(lines, key=lambda line: line.y0):
        if line.y0 > caption.y1 - 1 and shared_width(line, caption) > 0:
            if line.y0 - top > (1.5 if taken else 3) * size or any(holds(o, line) for o in others):
                break
            taken.append(line)
            top = max(top, line.y1)
    if len(taken) < 3 or taken[0].y0 - caption.y1 < size / 2:
        return None
    box = around(taken)
    return Box(box.x0 - size / 2, caption.y1, box.x1 + size / 2, top + size / 2)
