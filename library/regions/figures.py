"""Each figure's caption, and the room beside it that the text of the page leaves free.

This needs only the lines of a page, so it costs little while indexing. What is drawn in the room
is measured when the picture is asked for, in `library.pdf.crops`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from library.boxes import Boxed, around, holds, shared_height, shared_width, turned
from library.layout.blocks import is_next_line, same_size
from library.layout.document import DocumentLayout
from library.layout.page import MIN_COLUMN_LINES
from library.lexicon.captions import caption_kind, caption_labels
from library.lexicon.institutions import has_institution
from library.lexicon.prose import is_wordy
from library.pages import Box, Line
from library.regions.caption_lines import Caption, read_captions, upright_lines
from library.regions.region import Figure, Region

PAGE_NUMBER = re.compile(r"(?<!Figure)(?<!Fig\.) \d+$")
EQUATION_NUMBER = re.compile(r"\(\d+(?:\.\d+)?[a-z]?\)$")
MAX_LISTED = 3  # more captions than this that end in a page number are a list of figures
MAX_SAMPLED_PAGES = 30
MIN_LINES = 20  # to tell the width of the text by
# In units of the body's size.
MIN_HEIGHT = 2.5
SMALL_FIGURE = 8.0  # its height
OVERHANG = 3.0  # of a figure, into the margin
MIN_PARAGRAPH_WIDTH = 11
MAX_INDENT = 3


class Rooms(NamedTuple):
    """Where the figure of a caption could be."""

    caption: Caption
    above: Box | None  # or beside
    below: Box | None


def find_figures(layout: DocumentLayout, regions: Sequence[Region]) -> list[Figure]:
    """In the order of their pages, and on a page by their numbers."""
    views = {
        (index, page.lines[at].angle)
        for index, page in enumerate(layout.printed)
        for at, label in caption_labels(page.lines).items()
        if label.kind == "figure"
    }
    tables = [region for region in regions if caption_kind(region.caption or "") == "table"]
    top_margin, small = top_margin_of(layout) if views else 0, SMALL_FIGURE * layout.body_size
    found = {view: list(rooms_on(layout, *view, top_margin, tables)) for view in sorted(views)}
    # A document keeps its captions to one side. Room below proves little: the page may end there.
    heights = [(height(above), height(below)) for on in found.values() for _, above, below in on]
    is_headed = sum(a < min(b, small) for a, b in heights) > sum(a >= b for a, b in heights)
    figures: list[Figure] = []
    for (index, angle), on_page in found.items():
        # Against the document's habit, a figure is below its caption only if it is a large one.
        chosen = {
            caption: room
            for caption, above, below in on_page
            if (room := (is_headed and below) or above or (height(below) > small and below))
        }
        part_rooms(chosen)
        for caption in sorted(chosen, key=lambda c: (c.label.number.rjust(8), -c.box.y1)):
            place = len(figures) + 1, layout.printed[index].number, turned(chosen[caption], -angle)
            texts = caption.label.text, caption.text
            figures.append(Figure(*place, *texts, turned(caption.box, -angle), angle))
    return figures


def top_margin_of(layout: DocumentLayout) -> float:
    """How far under the page's edge the text starts. A logo above that is in no figure."""
    pages = layout.body[1:MAX_SAMPLED_PAGES]
    margins = [page.height - max([ln.y1 for ln in page.lines]) for page in pages if page.lines]
    return min(margins) - layout.body_size if len(margins) > 2 else 0


def part_rooms(rooms: dict[Caption, Box]) -> None:
    """Figures that stand side by side share their room, at the gap between their captions."""
    for left, right in combinations(sorted(rooms, key=lambda caption: caption.box.x0), 2):
        a, b = left.box, right.box
        if shared_height(rooms[left], rooms[right]) > 0 > shared_width(a, b):
            is_short = len(left.lines) == len(right.lines) == 1  # and so centred
            middle = (a.x0 + a.x1 + b.x0 + b.x1) / 4 if is_short else (a.x1 + b.x0) / 2
            middle = min(max(middle, a.x1), b.x0)
            rooms[left] = rooms[left]._replace(x1=min(rooms[left].x1, middle))
            rooms[right] = rooms[right]._replace(x0=max(rooms[right].x0, middle))


def rooms_on(
    layout: DocumentLayout, index: int, angle: int, top_margin: float, tables: Sequence[Region]
) -> Iterator[Rooms]:
    """For each figure's caption that runs in one direction on a page."""
    page, size = layout.printed[index], layout.body_size
    lines = upright_lines(page, angle)
    captions = read_captions(lines)
    if sum(bool(PAGE_NUMBER.search(caption.lines[-1].text)) for caption in captions) > MAX_LISTED:
        return
    own = {line[1:3] for caption in captions for line in caption.lines}  # where each starts
    lines = [line for line in lines if line[1:3] not in own]
    text = running_text(lines, size, layout.body_font, is_first_page=index == 0)
    floats = [turned(table.bbox, angle) for table in tables if table.page == page.number]
    floats += [caption.box for caption in captions]
    # Captions that differ only in their digits can pass for running heads.
    heads = [ln for ln in layout.running_heads[index] if ln[1:3] not in own and not ln.angle]
    top = page.height - (0 if angle else top_margin)
    top = min([top, *(head.y0 for head in heads if head.y0 > page.height / 2)])
    foot = max((head.y1 for head in heads if head.y0 < page.height / 2), default=0)
    area = Box(0, foot, page.width, top)
    area = turned(area, angle) if angle else as_wide_as_text(area, layout, index)
    for caption in (caption for caption in captions if caption.label.kind == "figure"):
        box = caption.box
        walls: list[Boxed] = [*floats, *text, *other_column(box, lines, area, size)]
        above, below = free_spaces(box, walls, area, size)
        is_narrow = box.x1 - box.x0 < (area.x1 - area.x0) / 3
        if len(caption.lines) > 1 and (is_narrow or not above):
            above = space_beside(box, walls, area, size) or above
        if not above and height(below) < SMALL_FIGURE * size:
            above = text_above(box, lines, floats, size)
        yield Rooms(caption, above, below)


def running_text(lines: Sequence[Line], size: float, font: str, is_first_page: bool) -> list[Line]:
    """What no figure takes in: paragraphs, headings, numbered formulas, the authors' addresses."""
    flush = justified(lines, size)
    prose = {
        at: line
        for at, line in enumerate(lines)
        if line.x1 - line.x0 > MIN_PARAGRAPH_WIDTH * size
        and (line.size == size or same_size(line.size, size, 0.04))
        and (at in flush or is_wordy(line.text, min_words=5))
    }
    lefts = margins([line.x0 for line in prose.values()])
    rights = margins([line.x1 for line in prose.values()])
    text: dict[int, Line] = {}
    for at, line in enumerate(lines):
        above, is_right = text.get(at - 1), round(line.x1) in rights
        is_text = at in flush or (is_right and at in prose)
        is_text = is_text or (round(line.x0) in lefts and is_heading(line, size, font))
        if above and is_next_line(above, line) and abs(above.x0 - line.x0) < MAX_INDENT * size:
            # The short last line of a paragraph bounds as much as the others do.
            text[at] = line._replace(x1=above.x1) if line.x1 < above.x1 - size else line
        elif (
            (is_text and line.text[0] != "(")  # so starts the caption of a panel
            or (is_right and EQUATION_NUMBER.search(line.text))
            or (is_first_page and ("@" in line.text or has_institution(line.text)))
        ):
            text[at] = line
    return list(text.values())


def justified(lines: Sequence[Line], size: float) -> set[int]:
    """Columns that are flush on both sides: small ones of references, narrow ones of the body."""
    columns = defaultdict(list)
    for at, line in enumerate(lines):
        if len(line.text) > (8 if line.size > 0.95 * size else 24) and not line.text[-1].isdigit():
            columns[round(line.x1 / 2), line.size].append(at)
    return {
        at
        for column in columns.values()
        if len(column) >= MIN_COLUMN_LINES
        and max(Counter([round(lines[at].x0) for at in column]).values()) >= MIN_COLUMN_LINES - 1
        and len({len(lines[at].text) for at in column}) > 2
        for at in column
    }


def margins(edges: Sequence[float]) -> set[int]:
    """The whole points at which several lines start or end."""
    counts = Counter(map(round, edges))
    near = {x + step for x in counts for step in (-1, 0, 1)}
    return {x for x in near if counts[x - 1] + counts[x] + counts[x + 1] > 1}


def is_heading(line: Line, size: float, font: str) -> bool:
    """Or any line in the style of the body, such as the last of a paragraph."""
    is_set_so = (line.bold and line.size > 0.95 * size) or (line.size, line.font) == (size, font)
    return is_set_so and len(line.text) > 6


def height(room: Box | None) -> float:
    return room.y1 - room.y0 if room else 0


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
    text = [line for line in lines if line.size == size]
    return [ln for ln in text if caption.x1 <= centre < ln.x0 or ln.x1 < centre <= caption.x0]


def free_spaces(
    caption: Box, walls: Sequence[Boxed], area: Box, size: float
) -> Iterator[Box | None]:
    """Over a caption and under it, each as wide as it can be made, and a little clear of walls."""
    x0, y0, x1, y1 = caption
    level = [wall for wall in walls if wall.x0 < x1 - size / 2 and wall.x1 > x0 + size / 2]
    top = min([w.y0 - size / 8 for w in level if w.y1 > y1 + size * 3 / 8], default=area.y1)
    foot = max([w.y1 + size / 8 for w in level if w.y0 < y0 - size * 3 / 8], default=area.y0)
    for low, high in ((y1, top), (foot, y0)):
        sides = [wall for wall in walls if wall.y0 < high - size and wall.y1 > low + size]
        left = max([w.x1 + size / 2 for w in sides if w.x1 <= x0 + size / 2], default=area.x0)
        right = min([w.x0 - size / 2 for w in sides if w.x0 >= x1 - size / 2], default=area.x1)
        room = Box(min(left, x0), low, max(right, x1), high)
        yield room if high - low >= MIN_HEIGHT * size and room.x1 > room.x0 else None


def space_beside(caption: Box, walls: Sequence[Boxed], area: Box, size: float) -> Box | None:
    """Some journals set a narrow caption beside a wide figure."""
    box, area, *upright = (turned(each, 270) for each in (caption, area, *walls))
    room = max(free_spaces(box, upright, area, size), key=height)
    return turned(room, 90) if room and height(room) > height(box) else None


def text_above(box: Box, lines: Sequence[Line], floats: Sequence[Box], size: float) -> Box | None:
    """A figure that is all text, such as an algorithm, reaches up to the first wide blank."""
    taken: list[Line] = []
    top = box.y1
    for line in sorted(lines, key=lambda line: line.y0):
        if line.y0 > box.y1 - 1 and shared_width(line, box) > 0:
            if line.y0 - top > (1.5 if taken else 3) * size or any(holds(f, line) for f in floats):
                break
            taken.append(line)
            top = max(top, line.y1)
    if len(taken) < 3 or taken[0].y0 - box.y1 < size / 2:
        return None
    left, _, right, _ = around(taken)
    return Box(left - size / 2, box.y1, right + size / 2, top + size / 2)
