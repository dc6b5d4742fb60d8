"""Accented letters that TeX builds from two glyphs."""

import ctypes
import re
import unicodedata
from bisect import bisect_left

from library.pdf import calls
from library.pdf.textpage import TextPage

ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
ACCENT = re.compile(f"[{''.join(ACCENTS)}]")
HANGING_ACCENTS = "¸˛"
DOTTED = {"ı": "i", "ȷ": "j"}
# Its glyph for the stroke of ł has the code of a space. In Polish, no i follows that letter.
STROKED = re.compile(" [lL](?!i)")
# Finding a letter by its place scans the page, so the work on one page is bounded.
MAX_ACCENTS = 2000
# In widths of the accent, which are a quarter to a half of an em.
LETTER_DEPTH = 0.9
WORD_GAP = 0.55


def place_accents(textpage: TextPage) -> None:
    """Join each loose accent to the letter that it is printed on.

    In the text it may come before that letter, after it, or at the far end of the line.
    """
    if not ACCENT.search(textpage.unusual):
        return
    text = textpage.characters
    edits: dict[int, str] = {}
    widths = {}
    for match in list(ACCENT.finditer(text))[:MAX_ACCENTS]:
        accent = match.start()
        letter, widths[accent] = _letter_under(textpage, accent)
        if letter is not None:
            base = edits.get(letter) or DOTTED.get(text[letter], text[letter])
            edits[letter] = unicodedata.normalize("NFC", base + ACCENTS[match[0]])
            edits[accent] = ""
    for accent in [at for at in widths if at in edits]:
        edits |= _close_up(textpage, accent, widths[accent], edits)
    textpage.replace(edits)


def stroked_letters(textpage: TextPage) -> dict[int, str]:
    """`Wroc law` is Wrocław, where the space is a glyph that is printed over the l."""
    edits: dict[int, str] = {}
    for match in STROKED.finditer(textpage.characters):
        stroke, letter = match.start(), match.start() + 1
        if textpage.is_unmapped(stroke) and _is_printed_over(textpage, stroke, letter):
            edits |= {stroke: "", letter: "ł" if match[0] == " l" else "Ł"}
    return edits


def _is_printed_over(textpage: TextPage, mark: int, letter: int) -> bool:
    (x0, y0, x1, y1), (left, bottom, right, top) = map(textpage.ink_box, (mark, letter))
    return left < x1 and x0 < right and bottom < y0 < y1 < top


def _letter_under(textpage: TextPage, accent: int) -> tuple[int | None, float]:
    """The offset of the letter that an accent belongs to, if any, and the accent's width."""
    text = textpage.characters
    x0, y0, x1, y1 = textpage.ink_box(accent)
    width = max(x1 - x0, y1 - y0)
    depth = LETTER_DEPTH * max(width, 2.0)
    x, y = (x0 + x1) / 2, y1 + depth if text[accent] in HANGING_ACCENTS else y0 - depth
    point = map(ctypes.c_double, (x, y, width / 2, 0.0))
    index = calls.char_at(textpage.raw, *point)
    letter = bisect_left(textpage.indices, index)
    if index < 0 or letter == len(text) or text[letter] in ACCENTS or not text[letter].isalpha():
        return None, width
    left, _, right, _ = textpage.cell(letter)
    is_same_line = abs(textpage.origin(letter)[1] - textpage.origin(accent)[1]) < 2 * depth
    return letter if left < x < right and is_same_line else None, width


def _close_up(
    textpage: TextPage, accent: int, width: float, edits: dict[int, str]
) -> dict[int, str]:
    """Take out the spaces that PDFium put around a stray accent, but for one between words."""
    text = textpage.characters
    before, after = accent - 1, accent + 1
    while before >= 0 and (text[before] == " " or edits.get(before) == ""):
        before -= 1
    while after < len(text) and (text[after] == " " or edits.get(after) == ""):
        after += 1
    spaces = [at for at in range(before + 1, after) if text[at] == " "]
    if spaces and before >= 0 and after < len(text) and text[after] != "\r":
        left, bottom, _, top = textpage.cell(after)
        if abs(left - textpage.cell(before)[2]) > WORD_GAP * max(width, (top - bottom) / 4):
            spaces.pop()
    return dict.fromkeys(spaces, "")
