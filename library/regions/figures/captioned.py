"""Find the figures of a document: each caption takes one of the rooms around it."""

from collections.abc import Sequence
from itertools import combinations

from library.boxes import shared_height, shared_width, turned
from library.layout.document import DocumentLayout
from library.lexicon.captions import caption_labels
from library.pages import Box
from library.regions.caption_lines import Caption
from library.regions.figures.rooms import SMALL_FIGURE, Rooms, height, rooms_on
from library.regions.region import Figure, Region

MAX_SAMPLED_PAGES = 30


def find_figures(layout: DocumentLayout, regions: Sequence[Region]) -> list[Figure]:
    """In the order of their pages, and on a page by their numbers."""
    views = {
        (index, page.lines[at].angle)
        for index, page in enumerate(layout.printed)
        for at, label in caption_labels([line.text for line in page.lines]).items()
        if label.kind == "figure"
    }
    top_margin = top_margin_of(layout) if views else 0
    found = {view: list(rooms_on(layout, *view, top_margin, regions)) for view in sorted(views)}
    is_headed = has_captions_above([r for on in found.values() for r in on], layout.body_size)
    figures: list[Figure] = []
    for (index, angle), on_page in found.items():
        for caption, room in parted(chosen(on_page, is_headed, layout.body_size)):
            figure = Figure(
                number=len(figures) + 1,
                page=layout.printed[index].number,
                bbox=turned(room, -angle),
                label=caption.label.text,
                caption=caption.text,
                caption_bbox=turned(caption.box, -angle),
                angle=angle,
            )
            figures.append(figure)
    return figures


def has_captions_above(every: Sequence[Rooms], size: float) -> bool:
    """A document keeps them to one side. Room below proves little: it may be the page's end."""
    heights = [(height(rooms.above or rooms.beside), height(rooms.below)) for rooms in every]
    headed = sum(above < min(below, SMALL_FIGURE * size) for above, below in heights)
    return headed > sum(above >= below for above, below in heights)


def top_margin_of(layout: DocumentLayout) -> float:
    """How far under the page's edge the text starts. A logo above that is in no figure."""
    pages = layout.body[1:MAX_SAMPLED_PAGES]
    margins = sorted(p.height - max(line.y1 for line in p.lines) for p in pages if p.lines)
    return margins[0] - layout.body_size if len(margins) > 2 else 0


def chosen(on_page: Sequence[Rooms], is_headed: bool, size: float) -> list[tuple[Caption, Box]]:
    """Against the document's habit, a figure is below its caption only if it is a large one."""
    found = []
    for rooms in on_page:
        below = rooms.below if height(rooms.below) > SMALL_FIGURE * size else None
        if room := (is_headed and rooms.below) or rooms.above or rooms.beside or below:
            found.append((rooms.caption, room))
    return sorted(found, key=lambda pair: (pair[0].label.number.rjust(8), -pair[1].y1))


def parted(found: list[tuple[Caption, Box]]) -> list[tuple[Caption, Box]]:
    """Figures that stand side by side share their room, at the gap between their captions."""
    rooms = [room for _, room in found]
    across = sorted(range(len(found)), key=lambda index: found[index][0].box.x0)
    for left, right in combinations(across, 2):
        a, b = found[left][0], found[right][0]
        if shared_height(rooms[left], rooms[right]) > 0 > shared_width(a.box, b.box):
            is_short = len(a.lines) == len(b.lines) == 1
            middle = (a.box.x1 + b.box.x0) / 2
            middle = (middle + (a.box.x0 + b.box.x1) / 2) / 2 if is_short else middle
            middle = min(max(middle, a.box.x1), b.box.x0)
            rooms[left] = rooms[left]._replace(x1=min(rooms[left].x1, middle))
            rooms[right] = rooms[right]._replace(x0=max(rooms[right].x0, middle))
    return [(caption, room) for (caption, _), room in zip(found, rooms, strict=True)]
