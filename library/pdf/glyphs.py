"""Letters that TeX builds from two glyphs, or whose meaning its bitmap fonts do not state."""

import ctypes
import re
import unicodedata
from bisect import bisect_left

from library.pdf import calls
from library.pdf.sheet import Sheet
from library.pdf.styles import font_info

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
# Finding a letter by its place scans the page, so the work on one page is bounded.
MAX_ACCENTS = 2000
# In widths of the accent, which are a quarter to a half of an em.
LETTER_DEPTH = 0.9
WORD_GAP = 0.55

# The codes of TeX's two text encodings that are no characters in Unicode.
OT1 = {"\x0b": "ff", "\x0c": "fi", "\r": "fl", "\x0e": "ffi", "\x0f": "ffl", "\x10": "ı"}
OT1 |= {"\x12": "`", "\x13": "´", "\x14": "ˇ", "\x18": "¸", "\x19": "ß", "\x7f": "¨"}
T1 = {"\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi", "\x1f": "ffl"}
T1 |= {"\x10": "“", "\x11": "”", "\x15": "–", "\x16": "—"}
TEX_CODE = re.compile("[\x0b-\x1f\x7f](?<!\r(?=\n))")
T1_ONLY = re.compile("[\x1b-\x1f][a-z]{2}|[a-z.,!?]\x11")
IN_WORD = re.compile("[A-Za-z]{2}|[a-z][.,!?]")


def decode_tex_fonts(sheet: Sheet) -> None:
    """Give their ligatures, accents and dashes to bitmap fonts, which PDFium reads as raw codes."""
    if not TEX_CODE.search(sheet.unusual):
        return
    text = sheet.characters
    encoding = T1 if T1_ONLY.search(text) else OT1
    edits = {
        at: encoding[code[0]]
        for code in TEX_CODE.finditer(text)
        if code[0] in encoding
        and IN_WORD.search(text[max((at := code.start()) - 2, 0) : at + 3].replace(code[0], ""))
        and _is_in_text_font(sheet, at)
    }
    sheet.replace(edits)
    sheet.unusual += "".join(edits.values())


def _is_in_text_font(sheet: Sheet, offset: int) -> bool:
    """The same codes are Greek letters in a font for formulas, which no neighbour would share."""
    before, font, after = (
        calls.object_font(calls.char_object(sheet.textpage, sheet.indices[at]))
        if 0 <= at < len(sheet.characters) and sheet.characters[at] != " "
        else None
        for at in (offset - 1, offset, offset + 1)
    )
    return font in (before, after) and not font_info(sheet, offset)[0]


def place_accents(sheet: Sheet) -> None:
    """Join each loose accent to the letter that it is printed on.

    In the text it may come before that letter, after it, or at the far end of the line.
    """
    if not ACCENT.search(sheet.unusual):
        return
    text = sheet.characters
    edits: dict[int, str] = {}
    widths = {}
    for match in list(ACCENT.finditer(text))[:MAX_ACCENTS]:
        accent = match.start()
        letter, widths[accent] = _letter_under(sheet, accent)
        if letter is not None:
            base = edits.get(letter) or DOTTED.get(text[letter], text[letter])
            edits[letter] = unicodedata.normalize("NFC", base + ACCENTS[match[0]])
            edits[accent] = ""
    for accent in [at for at in widths if at in edits]:
        edits |= _close_up(sheet, accent, widths[accent], edits)
    sheet.replace(edits)


def _letter_under(sheet: Sheet, accent: int) -> tuple[int | None, float]:
    """The offset of the letter that an accent belongs to, if any, and the accent's width."""
    text = sheet.characters
    x0, y0, x1, y1 = sheet.ink_box(accent)
    width = max(x1 - x0, y1 - y0)
    depth = LETTER_DEPTH * max(width, 2.0)
    x, y = (x0 + x1) / 2, y1 + depth if text[accent] in HANGING_ACCENTS else y0 - depth
    point = map(ctypes.c_double, (x, y, width / 2, 0.0))
    index = calls.char_at(sheet.textpage, *point)
    letter = bisect_left(sheet.indices, index)
    if index < 0 or letter == len(text) or text[letter] in ACCENTS or not text[letter].isalpha():
        return None, width
    left, _, right, _ = sheet.cell(letter)
    is_same_line = abs(sheet.origin(letter)[1] - sheet.origin(accent)[1]) < 2 * depth
    return letter if left < x < right and is_same_line else None, width


def _close_up(sheet: Sheet, accent: int, width: float, edits: dict[int, str]) -> dict[int, str]:
    """Take out the spaces that PDFium put around a stray accent, but for one between words."""
    text = sheet.characters
    before, after = accent - 1, accent + 1
    while before >= 0 and (text[before] == " " or edits.get(before) == ""):
        before -= 1
    while after < len(text) and (text[after] == " " or edits.get(after) == ""):
        after += 1
    spaces = [at for at in range(before + 1, after) if text[at] == " "]
    if spaces and before >= 0 and after < len(text) and text[after] != "\r":
        left, bottom, _, top = sheet.cell(after)
        if abs(left - sheet.cell(before)[2]) > WORD_GAP * max(width, (top - bottom) / 4):
            spaces.pop()
    return dict.fromkeys(spaces, "")
