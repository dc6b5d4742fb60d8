"""A document's lines, parted into its running text and the heads and feet that pages repeat."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from library.pages import Line, Page

# Running heads and feet lie within this many points of a page's first and last line.
EDGE_DEPTH = 26.0
MIN_REPEATS = 3
PLAIN_SIZE = 10.0
NO_DIGITS = str.maketrans("", "", "0123456789 ")


class Place(NamedTuple):
    """A position in the running text."""

    page: int  # index into Layout.pages
    line: int  # index into that page's lines


@dataclass(frozen=True, slots=True)
class Layout:
    pages: Sequence[Page]  # with the lines of their running text alone
    margins: Sequence[Sequence[Line]]  # for each page, its running heads and its number
    body_size: float
    body_font: str

    @property
    def end(self) -> Place:
        return Place(len(self.pages), 0)

    def between(self, start: Place, end: Place) -> list[tuple[int, Sequence[Line]]]:
        """The index and the lines of each page, from `start` up to but without `end`."""
        return [
            (index, page.lines[first : end.line if index == end.page else None])
            for index, page in enumerate(self.pages[start.page : end.page + 1], start.page)
            for first in [start.line if index == start.page else 0]
        ]


def lay_out(pages: Sequence[Page]) -> Layout:
    lines = [page.lines or _plain_lines(page) for page in pages]
    size, font = body_style([line for on_page in lines for line in on_page[::5]])
    repeated = _repeated(lines, size)
    running = [
        Page(page.number, page.width, page.height, page.text, _without(on_page, margin))
        for page, on_page, margin in zip(pages, lines, repeated, strict=True)
    ]
    return Layout(running, repeated, size, font)


def body_style(lines: Sequence[Line]) -> tuple[float, str]:
    """The size and the font in which most characters are set."""
    characters: Counter[tuple[float, str]] = Counter()
    for line in lines:
        characters[line.size, line.font] += len(line.text)
    size, font = max(characters, key=characters.__getitem__, default=(PLAIN_SIZE, ""))
    return size or PLAIN_SIZE, font


def _plain_lines(page: Page) -> tuple[Line, ...]:
    """Lines in one style for a page that came as bare text, so that wording alone decides."""
    return tuple(
        Line(text.strip(), 0, top - PLAIN_SIZE, len(text) * PLAIN_SIZE / 2, top, PLAIN_SIZE)
        for number, text in enumerate(page.text.splitlines())
        if text.strip()
        for top in [page.height - 1.2 * PLAIN_SIZE * number]
    )


def _without(lines: tuple[Line, ...], margin: Sequence[Line]) -> tuple[Line, ...]:
    heights = {line.y0 for line in margin}
    return tuple(
        [
            line
            for line in lines
            if line.text.strip() and (line.y0 not in heights or line not in margin)
        ]
    )


def _repeated(pages: Sequence[Sequence[Line]], body_size: float) -> list[list[Line]]:
    """The lines at each page's edges that come back at the same height, numbers apart."""
    seen = defaultdict(list)
    for index, lines in enumerate(pages):
        for line in _edges(lines):
            seen[line.text.translate(NO_DIGITS), round(line.y0 / 8)].append((index, line))
    found: list[list[Line]] = [[] for _ in pages]
    enough = MIN_REPEATS if len(pages) > 2 * MIN_REPEATS else 2
    for places in seen.values():
        repeats = len({index for index, _ in places})
        for index, line in places:
            # "Chapter 2" and a slide's title come back too, but are large and not on most pages.
            small = line.size < 1.25 * body_size
            if repeats >= (enough if small else max(MIN_REPEATS, len(pages) * 0.6)):
                found[index].append(line)
    return found


def _edges(lines: Sequence[Line]) -> list[Line]:
    heights = [line.y0 for line in lines]
    low, high = min(heights, default=0) + EDGE_DEPTH, max(heights, default=0) - EDGE_DEPTH
    return [line for line in lines if not low < line.y0 < high]
