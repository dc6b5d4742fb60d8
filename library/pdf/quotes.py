"""The words under a highlight."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property

from library.pages import Box
from library.pdf.sheet import Sheet
from library.text.clean import one_line
from library.text.hyphens import rejoin
from library.text.words import UNSPACED

WHOLE_WORD = re.compile(rf"(?:[^\W{UNSPACED}]|\ufffe)+")
LONGEST_WORD = 40


def _reach(offsets: set[int]) -> tuple[int, int]:
    return max(min(offsets) - LONGEST_WORD, 0), max(offsets) + LONGEST_WORD


class Quoter:
    """Finds the words under highlights. The page is measured once, and only if it has any."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    @cached_property
    def _centres(self) -> list[tuple[float, float, int]]:
        """The y, x and offset of each printed character, from the foot of the page."""
        cells = (
            (self._sheet.cell(offset), offset)
            for offset, character in enumerate(self._sheet.characters)
            if not character.isspace()
        )
        return sorted(((y0 + y1) / 2, (x0 + x1) / 2, at) for (x0, y0, x1, y1), at in cells)

    def quote(self, boxes: list[Box]) -> str:
        centres, characters = self._centres, self._sheet.characters
        covered = {
            offset
            for x0, y0, x1, y1 in boxes
            for _, x, offset in centres[bisect_left(centres, (y0,)) : bisect_right(centres, (y1,))]
            if x0 <= x <= x1
        }
        covered |= {  # a hand that marks a word seldom catches all of it
            offset
            for word in (WHOLE_WORD.finditer(characters, *_reach(covered)) if covered else ())
            if not covered.isdisjoint(range(*word.span()))
            for offset in range(*word.span())
        }
        text = "".join(
            characters[offset] if offset - 1 in covered else "\n" + characters[offset]
            for offset in sorted(covered)
        )
        return one_line(rejoin([text.replace("\ufffe", "-\n")])[0])
