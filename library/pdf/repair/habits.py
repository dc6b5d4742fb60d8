"""Faults that the program which wrote a file makes throughout it, or not at all.

Each takes a pass over a page's text to rule out, which sound files are spared.
"""

from collections.abc import Callable, Mapping

from library.pdf.repair.accents import stroked_letters
from library.pdf.repair.broken_words import false_spaces
from library.pdf.repair.glyphs.disguised_ligatures import StandIns
from library.pdf.repair.glyphs.sign_fonts import SignFonts
from library.pdf.repair.word_gaps import WordGaps
from library.pdf.textpage import TextPage

Finder = Callable[[TextPage], Mapping[int, str]]  # gives the edits that a page needs

SAMPLED_CHARACTERS = 10_000


class Habits:
    """Mends the pages of one file. A fault that its first pages lack is no longer looked for."""

    def __init__(self, *, for_one_page: bool = False) -> None:
        """A page on its own has no others to give a font of signs away, so one is assumed."""
        self._word_gaps, self._sign_fonts = WordGaps(), SignFonts(are_assumed=for_one_page)
        self._finders: tuple[Finder, ...] = StandIns(), stroked_letters, false_spaces
        self._shown: set[Finder] = set()
        self._characters = 0
        # The file's bitmap fonts have spelt words, so their codes are ASCII.
        self.has_ascii_bitmaps = False
        # The fonts that have spelt prose, and those of pages that were illegible.
        self.sound_fonts: set[int | None] = set()
        self._doubted_fonts: set[int | None] = set()

    @property
    def count(self) -> int:
        """Of the things that the file has shown so far, for which earlier pages are read again."""
        was_too_wary = not self._doubted_fonts.isdisjoint(self.sound_fonts)
        found = (
            self._word_gaps.is_unreliable,
            self._sign_fonts.are_present,
            self.has_ascii_bitmaps,
            was_too_wary,
        )
        return len(self._shown) + sum(found)

    def vouches_for(self, textpage: TextPage) -> bool:
        """Whether an illegible page, such as an index, is in a font that spells prose elsewhere."""
        font = textpage.main_font()
        if font not in self.sound_fonts:
            self._doubted_fonts.add(font)
        return font in self.sound_fonts

    def mend(self, textpage: TextPage) -> None:
        is_sampled = self._characters < SAMPLED_CHARACTERS
        self._characters += len(textpage.characters)
        self._sign_fonts.mend(textpage)
        self._word_gaps.mend(textpage)
        for find in self._finders:
            if (is_sampled or find in self._shown) and (edits := find(textpage)):
                self._shown.add(find)
                textpage.replace(edits)
