"""Glyphs of TeX's fonts that are read as dingbats.

A bitmap font calls the glyph with code 97 `a97`, and Zapf Dingbats has a `❛` of that name. So
Ghostscript and PDFium turn `paper` into `♣❛♣❡r`. LaTeX's fonts for drawing lines name theirs alike.
"""

import re
from functools import cache

from library.pdf.styles import font_info
from library.pdf.textpage import TextPage

DINGBAT = re.compile("[\u2700-\u27bf]")
SYLLABLE = re.compile("[❛❡✐][♥rst]")  # a, e or i; and then n, r, s or t
LINE_FONTS = "LINE", "LCIRCLE"
# What these codes stand for, as they would pass for white space.
BLANK_CODES = {"\t": "\ufffd", "\n": "\ufffd", "\r": "fl"}


def spells_in_dingbats(textpage: TextPage) -> bool:
    return bool(DINGBAT.search(textpage.unusual) and SYLLABLE.search(textpage.characters))


def decode_dingbats(textpage: TextPage, *, is_writing: bool) -> None:
    """With `is_writing`, those of bitmap fonts are known to be letters, digits and signs."""
    if not DINGBAT.search(textpage.unusual):
        return
    codes = _codes()
    edits = {}
    for at, sign in enumerate(textpage.characters):
        if sign in codes:
            name, _ = font_info(textpage, at)
            if name.upper().startswith(LINE_FONTS):
                edits[at] = ""
            elif is_writing and not name:
                edits[at] = BLANK_CODES.get(codes[sign], codes[sign])
    textpage.replace(edits)


@cache
def _codes() -> dict[str, str]:
    from fontTools.agl import toUnicode

    signs = ((toUnicode(f"a{code}", isZapfDingbats=True), chr(code)) for code in range(256))
    return {sign: code for sign, code in signs if sign}
