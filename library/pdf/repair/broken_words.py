"""Words that are drawn in pieces, between which PDFium makes up a space or a line break.

It does so in sideways text, and where ABBYY's OCR has placed the last letter of each word by
itself: `Chin a Ocea n`. A page is measured only if a stray letter on it proves to be such a piece.
"""

import re
from itertools import islice

from library.boxes import turned_edges
from library.pdf import calls
from library.pdf.repair.word_gaps import LEVEL, MAX_KERN
from library.pdf.styles import Styles
from library.pdf.textpage import TextPage

SEAM = re.compile(r"(?<=\S)( |\r\n)(?=[\w,.;:)])")
STRAY_AFTER_SPACE = re.compile(r"( )(?<=[a-z]{3} )[b-z] [A-Za-z]{2}")
STRAY_AFTER_BREAK = re.compile(r"(\r\n)(?<=[a-z]{2}\r\n)(?:[b-z] |[a-z]{1,3}(?:\r|$))")
PROBES = 2
MAX_TRACKING = 0.1  # in ems, where a piece is too short to show its own


def false_spaces(textpage: TextPage) -> dict[int, str]:
    return _false_seams(textpage, STRAY_AFTER_SPACE)


def false_breaks(textpage: TextPage) -> dict[int, str]:
    return _false_seams(textpage, STRAY_AFTER_BREAK)


def _false_seams(textpage: TextPage, stray: re.Pattern[str]) -> dict[int, str]:
    text, styles = textpage.characters, Styles(textpage)
    probes = (found.span(1) for found in islice(stray.finditer(text), PROBES))
    if not any(_is_inside_a_word(textpage, styles, *probe) for probe in probes):
        return {}
    seams = (found.span() for found in SEAM.finditer(text))
    false = (seam for seam in seams if _is_inside_a_word(textpage, styles, *seam))
    return {at: "" for seam in false for at in range(*seam)}


def _is_inside_a_word(textpage: TextPage, styles: Styles, start: int, end: int) -> bool:
    """Whether white space that is not in the file is no wider than that between two letters."""
    if calls.is_generated(textpage.raw, textpage.indices[start]) != 1:
        return False
    (style, baseline), (following, level) = styles.at(start - 1), styles.at(end)
    if style != following or abs(level - baseline) > LEVEL:
        return False
    first, last, after = (
        turned_edges(style.angle, *textpage.cell(at)) for at in (start - 2, start - 1, end)
    )
    is_lone = not textpage.characters[start - 2 : start - 1].strip()
    tracking = MAX_TRACKING * style.size if is_lone else max(last.x0 - first.x1, 0)
    return last.x0 < after.x0 < last.x1 + tracking + MAX_KERN * style.size
