"""A document's lines, parted into its running text and the heads and feet that pages repeat."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from library.metadata.blocks import is_prose
from library.pages import Line, Page

# Running heads and feet lie within this many points of a page's first and last line.
EDGE_DEPTH = 26.0
MIN_REPEATS = 3
SAMPLED_LINES = 12
PLAIN_SIZE = 10.0
MAX_SLIDE_TEXT = 1200
MIN_FORM_LINES = 10
FIGURES = re.compile(r"\d\d|\d[.,]\d|:")
PAGE_NUMBER = re.compile(r"(\d{1,4}) .*|.* (\d{1,4})")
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

    @property
    def is_slides(self) -> bool:
        return is_slides(self.pages)

    def between(self, start: Place, end: Place) -> list[tuple[int, Sequence[Line]]]:
        """The index and the lines of each page, from `start` up to but without `end`."""
        return [
            (index, page.lines[first : end.line if index == end.page else None])
            for index, page in enumerate(self.pages[start.page : end.page + 1], start.page)
            for first in [start.line if index == start.page else 0]
        ]


def lay_out(pages: Sequence[Page]) -> Layout:
    pages = [page if page.lines else replace(page, lines=_plain_lines(page)) for page in pages]
    sample = [
        line for page in pages for line in page.lines[:: len(page.lines) // SAMPLED_LINES + 1]
    ]
    size, font = body_style(sample)
    margins = _repeated(pages, size)
    running = [
        Page(page.number, page.width, page.height, page.text, _without(page.lines, margin))
        for page, margin in zip(pages, margins, strict=True)
    ]
    return Layout(running, margins, size, font)


def is_slides(pages: Sequence[Page]) -> bool:
    """Whether the first pages lie on their side and hold little text."""
    return bool(pages) and all(
        page.width > 1.2 * page.height and len(page.text) < MAX_SLIDE_TEXT for page in pages[:4]
    )


def is_form(page: Page) -> bool:
    """Whether a page is mostly labels and figures, as an invoice or a table is."""
    texts = [line.text for line in page.lines]
    if len(texts) < MIN_FORM_LINES or _at_least(0.25 * len(texts), map(is_prose, texts)):
        return False
    return sum(1 for text in texts if FIGURES.search(text)) > 0.4 * len(texts)


def _at_least(count: float, tests: Iterable[bool]) -> bool:
    """Stops as soon as that many hold."""
    return any(passed >= count for passed in accumulate(map(int, tests)))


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


def _repeated(pages: Sequence[Page], body_size: float) -> list[list[Line]]:
    """The lines at each page's edges that come back at the same height, numbers apart."""
    seen = defaultdict(list)
    for index, page in enumerate(pages):
        for line in _edges(page.lines, page.height):
            height = round(line.y0 / 8)
            seen[line.text.translate(NO_DIGITS), height].append((index, line))
            # A head that changes with the chapter still keeps step with the page numbers.
            if (
                line.size < 1.05 * body_size
                and not line.bold
                and (number := PAGE_NUMBER.fullmatch(line.text))
            ):
                seen[str(int(number[1] or number[2]) - index), height].append((index, line))
    found: list[list[Line]] = [[] for _ in pages]
    enough = MIN_REPEATS if len(pages) > 2 * MIN_REPEATS else 2
    for places in seen.values():
        repeats = len({index for index, _ in places})
        for index, line in places:
            # "Chapter 2" and a slide's title come back too, but are large and not on most pages.
            small = line.size < 1.25 * body_size
            if (
                repeats >= (enough if small else max(MIN_REPEATS, len(pages) * 0.6))
                and line not in found[index]
            ):
                found[index].append(line)
    return found


def _edges(lines: Sequence[Line], page_height: float) -> list[Line]:
    heights = [line.y0 for line in lines]
    low = min(min(heights, default=0) + EDGE_DEPTH, 0.3 * page_height)
    high = max(max(heights, default=0) - EDGE_DEPTH, 0.7 * page_height)
    return [line for line in lines if not low < line.y0 < high]
