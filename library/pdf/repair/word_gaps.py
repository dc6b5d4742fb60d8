"""Spaces that PDFium misses between words, or sees inside them.

Distiller and Ghostscript write some word gaps as letter spacing, which PDFium reads as
`diskstorage`. Only measuring each letter shows that, so a sample decides if a file is measured.
"""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from library.pdf.styles import Styles
from library.pdf.textpage import TextPage

# A long word with a learned ending is most likely one word.
LONG_WORD = re.compile(" ([a-z]{9,}+)(?<!ion|ons|ing|ity|ies|nce|ent|nts|ive|ble|.ed|.ly|.al|.ic)")
SAMPLED_WORDS = 30
AFTER_AN_A = re.compile(r"(A(?<!\SA)[A-Za-z][a-z])[a-z]")  # in some files, only this gap is lost
LETTERS = re.compile(r"[^\W\d_](?:[,.;:]?[^\W\d_]){2,}")
# A false space leaves a short piece on one side. An f reaches over a true space.
SPACE_IN_PROSE = re.compile(r" (?<=[a-eg-z] )(?:(?=[a-z]{1,2}\b)|(?<=\b\w\w )(?=[a-z]))")
# InDesign pads a ligature with a space, as in `fi rst`.
PADDING = re.compile("f[fil] (?=[a-z])"), re.compile("Th (?=[a-z])")
# Kerns that pass for a space, in TeX and in groff. Each pattern is found by a rare letter.
KERNS = re.compile("j(?<=[abo]( )j)"), re.compile("v(?<=[a-z]v)( )[aeio]")

# In ems.
MIN_WORD_GAP = 0.14
MAX_KERN = 0.07
# In points. Less than this is no word gap, and saves asking for the size.
MIN_GAP = 0.8
LEVEL = 0.3


class WordGaps:
    """Mends the pages of one file."""

    def __init__(self) -> None:
        self._sampled: set[str] = set()
        self.is_unreliable = False

    def mend(self, textpage: TextPage) -> None:
        text, styles = textpage.characters, Styles(textpage)
        self._sample(textpage, styles)
        doubtful = [found.start(1) for pattern in KERNS for found in pattern.finditer(text)]
        edits: dict[int, str] = {}
        if self.is_unreliable:
            doubtful += map(re.Match.start, SPACE_IN_PROSE.finditer(text))
            gaps = (_gaps(textpage, styles, *word.span()) for word in LETTERS.finditer(text))
            edits |= {at: f" {text[at]}" for at in chain.from_iterable(gaps)}
        padding = (found.end() - 1 for pattern in PADDING for found in pattern.finditer(text))
        edits |= {at: "" for at in padding if _pads_a_ligature(textpage, at)}
        textpage.replace(edits | {at: "" for at in doubtful if _is_closed(textpage, styles, at)})

    def _sample(self, textpage: TextPage, styles: Styles) -> None:
        if self.is_unreliable or len(self._sampled) >= SAMPLED_WORDS:
            return
        for word in chain(
            *(each.finditer(textpage.characters) for each in (LONG_WORD, AFTER_AN_A))
        ):
            if word[1] not in self._sampled:
                self._sampled.add(word[1])
                self.is_unreliable |= any(_gaps(textpage, styles, *word.span(1)))


def _gaps(textpage: TextPage, styles: Styles, start: int, end: int) -> Iterator[int]:
    """The offsets of the letters that stand further from the one before than the others do."""
    cells = map(textpage.cell, range(start, end))
    gaps = [after[0] - before[2] for before, after in pairwise(cells)]
    if max(gaps) > MIN_GAP:
        style, _ = styles.at(start)
        least = max(min(gaps), 0) + MIN_WORD_GAP * style.size
        if not style.angle:
            yield from (at for at, gap in enumerate(gaps, start + 1) if gap > least)


def _pads_a_ligature(textpage: TextPage, space: int) -> bool:
    """Whether a space lies within the one glyph that prints the two letters before it."""
    first, second, (x, y), (following, _) = map(textpage.origin, range(space - 2, space + 2))
    left, _, right, _ = textpage.cell(space - 1)
    is_inside = x < left + (right - left) * 2 / 3 and following < right + MIN_GAP
    return first == second and abs(y - first[1]) < LEVEL and x > first[0] and is_inside


def _is_closed(textpage: TextPage, styles: Styles, space: int) -> bool:
    """Whether a space takes no room, and the next letter starts where the last one ends."""
    x, y = textpage.origin(space + 1)
    gap = abs(x - textpage.cell(space - 1)[2])
    if gap > 2 * MIN_GAP or x - textpage.origin(space)[0] > MIN_GAP:
        return False
    style, baseline = styles.at(space - 1)
    return not style.angle and abs(y - baseline) < LEVEL and gap < MAX_KERN * style.size
