"""A document's pages, and what takes several of them to see: the body's style, running heads."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from library.layout.blocks import PLAIN_SIZE, body_style
from library.layout.line_numbers import without_line_numbers
from library.layout.page import PageLayout
from library.layout.running_heads import find_running_heads
from library.pages import Line, Page

SAMPLED_LINES = 12  # of each page, to find the body's style


class DocumentLayout:
    """Its sequences have one item for each page, apart from `lines`."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages = pages
        self.pages = [PageLayout(page) for page in pages]

    @cached_property
    def printed(self) -> list[Page]:
        """The pages with every line that they print, less any line numbers."""
        return [
            page if page.lines else replace(page, lines=_plain_lines(page))
            for page in without_line_numbers(self._pages)
        ]

    @cached_property
    def running_heads(self) -> list[list[Line]]:
        """The heads, the feet and the number of each page."""
        lines, heights = [p.lines for p in self.printed], [p.height for p in self.printed]
        return find_running_heads(lines, heights, self.body_size)

    @cached_property
    def body(self) -> list[Page]:
        """The pages with the lines of their running text alone, and no geometry."""
        return [
            Page(page.number, page.width, page.height, page.text, _without(page.lines, heads))
            for page, heads in zip(self.printed, self.running_heads, strict=True)
        ]

    @cached_property
    def body_size(self) -> float:
        return self._body_style[0]

    @cached_property
    def body_font(self) -> str:
        return self._body_style[1]

    @cached_property
    def _body_style(self) -> tuple[float, str]:
        samples = (page.lines[:: len(page.lines) // SAMPLED_LINES + 1] for page in self.printed)
        return body_style(line for sample in samples for line in sample)

    @cached_property
    def lines(self) -> list[Line]:
        """The running text of all pages. A place in the document is an index into it."""
        return [line for page in self.body for line in page.lines]

    @cached_property
    def page_starts(self) -> list[int]:
        """The place of each page's first line, and then the end."""
        return [0, *accumulate(len(page.lines) for page in self.body)]

    def page_at(self, place: int) -> int:
        """The number of the page."""
        return bisect_right(self.page_starts, place)


def _plain_lines(page: Page) -> tuple[Line, ...]:
    """Lines in one style for a page that came as bare text, so that wording alone decides."""
    return tuple(
        Line(text.strip(), 0, top - PLAIN_SIZE, len(text) * PLAIN_SIZE / 2, top, PLAIN_SIZE)
        for number, text in enumerate(page.text.splitlines())
        if text.strip()
        for top in [page.height - 1.2 * PLAIN_SIZE * number]
    )


def _without(lines: tuple[Line, ...], heads: Sequence[Line]) -> tuple[Line, ...]:
    levels = {line.y0 for line in heads}  # much quicker to test than whole lines
    kept = [ln for ln in lines if ln.text.strip() and (ln.y0 not in levels or ln not in heads)]
    return tuple(kept)
