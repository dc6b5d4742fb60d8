"""The size, font and direction in which a character is printed."""

import ctypes
import math
import re
from collections import Counter
from statistics import median_high
from typing import NamedTuple

import pypdfium2.raw as pdfium

from library.pdf import calls
from library.pdf.sheet import Sheet, turned

# Publishers and TeX abbreviate: AdvOT1234.B, Minion-SemiboldIt, NimbusRomNo9L-Medi, CMBX12.
BOLD = re.compile(
    r"(?i:bold|black|heavy|demi|-medi(?:ital)?$|-bd|^(?:cm|sf|ec)(?:ss)?bx|^cmb\d|^sfsx)"
    r"|[.-](?i:bi?)\b|[a-z](?<!Light)T?[BZ]I?$"
)
ITALIC = re.compile(
    r"(?i:ital|obli|slant|^(?:cm|sf|ec)(?:bx)?(?:ti|sl)\d)|[.-](?i:b?i)\b|[a-z]T?[BZ]?I$|It$"
)
SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")
ITALIC_FLAG = 1 << 6
FORCE_BOLD_FLAG = 1 << 18

# How high letters stand, as a share of the font size.
TALL_LETTERS, TALL = frozenset("bdhklABDEFHIKLMNPRTUVWXYZ"), 0.69
SHORT_LETTERS, SHORT = frozenset("acemnorsuvwxz"), 0.45
MEASURED_LETTERS = 60
# A font whose letters measure within this factor of its stated size has that size.
SIZE_TOLERANCE = 1.4
VOTERS = 5


class Style(NamedTuple):
    size: float
    font: str
    bold: bool
    italic: bool
    angle: int  # in the page's own space


class Styles:
    """Looks up the styles of one page, and asks PDFium about each font once."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._matrix = pdfium.FS_MATRIX()
        self._matrix_pointer = ctypes.byref(self._matrix)
        self._known: dict[tuple[int, float, float, float, float], Style] = {}
        self._nameless: dict[int, str] = {}

    def at(self, offset: int) -> Style:
        textpage, index, matrix = self._sheet.textpage, self._sheet.indices[offset], self._matrix
        calls.char_matrix(textpage, index, self._matrix_pointer)
        font = calls.object_font(calls.char_object(textpage, index))
        key = font, calls.font_size(textpage, index), matrix.a, matrix.b, matrix.d
        style = self._known.get(key)
        if style is None:
            style = self._known[key] = self._describe(offset, font, key[1])
        return style

    def prevailing(self, start: int, end: int, expected: Style | None) -> tuple[Style, int]:
        """The style of most of a span, and the offset of a character that has it.

        Most lines go on in the style of the line before, and then one look is enough.
        """
        characters = self._sheet.characters
        middle = (start + end) // 2
        while characters[middle] in " \ufffe" and middle > start:
            middle -= 1
        style = self.at(middle)
        if style == expected or end - start == 1:
            return style, middle
        voters = {start + (end - start) * (2 * n + 1) // (2 * VOTERS) for n in range(VOTERS)}
        found = {at: self.at(at) for at in sorted(voters) if characters[at].isalnum()}
        if all(other == style for other in found.values()):
            return style, middle
        votes = Counter(found.values())
        winner = max(found, key=lambda at: (votes[found[at]], found[at].size))
        return found[winner], winner

    def _describe(self, offset: int, font: int, stated_size: float) -> Style:
        matrix = self._matrix
        stretch = math.hypot(matrix.a, matrix.b) or 1.0
        size = abs(stated_size * (matrix.a * matrix.d - matrix.b * matrix.c)) / stretch
        turn = math.atan2(stated_size * matrix.b, stated_size * matrix.a)
        angle = 90 * round(turn / (math.pi / 2)) % 360
        name, flags = font_info(self._sheet, offset)
        if font and not name:
            name = self._nameless.setdefault(font, f"Type3-{len(self._nameless) + 1}")
            measured = self._measure(offset, font, angle)
            if measured and not 1 / SIZE_TOLERANCE < size / measured < SIZE_TOLERANCE:
                size = round(2 * measured) / 2
        bold = bool(flags & FORCE_BOLD_FLAG or BOLD.search(name))
        italic = bool(flags & ITALIC_FLAG or ITALIC.search(name))
        return Style(round(size, 1), name, bold, italic, angle)

    def _measure(self, offset: int, font: int, angle: int) -> float:
        """The size of a Type 3 font, whose unit is arbitrary, from the height of its letters."""
        sheet = self._sheet
        tall, short, others = [], [], []
        reach = MEASURED_LETTERS // 2
        for at in range(max(offset - reach, 0), min(offset + reach, len(sheet.characters))):
            character = sheet.characters[at]
            if sheet.font(at) != font:
                continue
            box = turned(angle, *sheet.ink_box(at))
            if character in TALL_LETTERS:
                tall.append((box.y1 - box.y0) / TALL)
            elif character in SHORT_LETTERS:
                short.append((box.y1 - box.y0) / SHORT)
            elif character != " ":
                others.append((box.y1 - box.y0) / TALL)
        return median_high(tall or short or others or [0.0])


def font_info(sheet: Sheet, offset: int) -> tuple[str, int]:
    """The name and the flags of a character's font. A Type 3 font has no name."""
    name, flags = ctypes.create_string_buffer(256), ctypes.c_int()
    pdfium.FPDFText_GetFontInfo(sheet.textpage, sheet.indices[offset], name, len(name), flags)
    return SUBSET_TAG.sub("", name.value.decode("latin-1")), flags.value
