"""The text of a page that no table has claimed yet."""

from collections.abc import Iterable
from itertools import pairwise
from math import inf

from library.boxes import holds
from library.layout.page import PageLayout
from library.layout.phrases import Phrase, Row, rows_of
from library.lexicon.prose import is_wordy
from library.pages import Box
from library.regions.caption_lines import read_captions, upright_lines

EVERYWHERE = Box(-inf, -inf, inf, inf)


class Unclaimed:
    def __init__(self, layout: PageLayout) -> None:
        self.layout = layout
        self.height = layout.text_height
        self.captions = read_captions(upright_lines(layout.page, layout.angle))
        self._claimed: set[int] = set()

    def phrases(self, box: Box) -> list[Phrase]:
        return [p for p in self.layout.phrases_in(box) if id(p) not in self._claimed]

    def rows(self, box: Box) -> list[Row]:
        return rows_of(self.phrases(box))

    def claim(self, phrases: Iterable[Phrase]) -> None:
        self._claimed.update(map(id, phrases))

    def is_caption(self, row: Row) -> bool:
        return any(holds(caption.lines[0], row[0]) for caption in self.captions)


def is_stretched_prose(row: Row) -> bool:
    """A justified line, whose wide spaces have cut it into phrases."""
    return all(b.x0 - a.x1 < 1.6 * row.height for a, b in pairwise(row)) and is_wordy(row.text)
