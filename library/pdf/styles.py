"""The size, font and direction in which a character is printed."""

import ctypes
import math
import re
import struct
from functools import lru_cache
from statistics import median_high
from typing import NamedTuple

from library.boxes import turned_edges
from library.pages import BITMAP_FONT
from library.pdf import calls
from library.pdf.textpage import TextPage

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

StyleKey = tuple[int, float, bytes]  # font, stated size and matrix, as PDFium gives them
FontName = ctypes.c_char * 256
_matrix = bytearray(24)  # where PDFium leaves its answer
_matrix_pointer = calls.pointer_to(_matrix)
_shape_and_shift = struct.Struct("16s2f").unpack


class TextStyle(NamedTuple):
    size: float
    font: str
    bold: bool
    italic: bool
    angle: int  # in the page's own space


class Styles:
    """Looks up the styles of one page, and asks PDFium about each font once."""

    def __init__(self, textpage: TextPage) -> None:
        self._textpage = textpage
        self._known: dict[StyleKey, TextStyle] = {}
        self._faces: dict[int, tuple[str, bool, bool]] = {}  # by font: name, bold and italic

    def at(self, offset: int) -> tuple[TextStyle, float]:
        """A character's style, and the height of its baseline as its reader sees it."""
        key, x, y = self._key(offset)
        style = self._known.get(key)
        if style is None:
            style = self._known[key] = self._describe(offset, key)
        return style, turned_edges(style.angle, x, y, x, y).y0 if style.angle else y

    def _key(self, offset: int) -> tuple[StyleKey, float, float]:
        raw, index = self._textpage.raw, self._textpage.indices[offset]
        calls.char_matrix(raw, index, _matrix_pointer)
        shape, x, y = _shape_and_shift(_matrix)
        font = calls.object_font(calls.char_object(raw, index))
        return (font, calls.font_size(raw, index), shape), x, y

    def prevailing(
        self, start: int, end: int, expected: TextStyle | None
    ) -> tuple[TextStyle, float]:
        """The style and baseline of most of a span.

        Most lines go on in the style of the line before, and then one look is enough.
        """
        characters = self._textpage.characters
        middle = (start + end - 1) // 2
        while characters[middle] == " ":
            middle -= 1
        first = self.at(middle)
        if first[0] is expected or end - start < 3:
            return first
        votes = dict([first])
        for eighths in (2, 6, 3, 7, 0):
            offset = start + (end - start) * eighths // 8
            if offset != middle and characters[offset].isalnum():
                vote = self.at(offset)
                if vote[0] in votes:
                    return vote
                votes[vote[0]] = vote[1]
        return max(votes.items(), key=lambda vote: vote[0].size)

    def _describe(self, offset: int, key: StyleKey) -> TextStyle:
        font, stated_size, shape = key
        size, angle = _size_and_angle(stated_size, shape)
        if font not in self._faces:
            name, flags = font_info(self._textpage, offset)
            if font and not name:
                numbers = self._textpage.page.bitmap_fonts
                name = f"{BITMAP_FONT}{numbers.setdefault(font, len(numbers) + 1)}"
            self._faces[font] = name, *emphasis(name, flags)
        if self._faces[font][0].startswith(BITMAP_FONT):
            measured = self._measure(offset, key, angle)
            if measured and not 1 / SIZE_TOLERANCE < size / measured < SIZE_TOLERANCE:
                size = round(2 * measured) / 2
        return TextStyle(size, *self._faces[font], angle)

    def _measure(self, offset: int, key: StyleKey, angle: int) -> float:
        """The size of a Type 3 font, whose unit is arbitrary, from the height of its letters."""
        textpage = self._textpage
        middle = len(textpage.characters[:offset].rstrip(". "))  # before any row of dots
        start = max(middle - MEASURED_LETTERS // 2, 0)
        nearby = list(enumerate(textpage.characters[start : start + MEASURED_LETTERS], start))
        for letters, height in ((TALL_LETTERS, TALL), (SHORT_LETTERS, SHORT)):
            alike = [at for at, letter in nearby if letter in letters and self._key(at)[0] == key]
            if alike:
                return median_high(self._ink_height(at, angle) for at in alike) / height
        return self._ink_height(offset, angle) / TALL

    def _ink_height(self, offset: int, angle: int) -> float:
        box = turned_edges(angle, *self._textpage.ink_box(offset))
        return box.y1 - box.y0


@lru_cache(maxsize=1024)
def _size_and_angle(stated_size: float, shape: bytes) -> tuple[float, int]:
    """Of a font under the linear part of a matrix."""
    a, b, c, d = struct.unpack("4f", shape)
    size = abs(stated_size * (a * d - b * c)) / (math.hypot(a, b) or 1.0)
    turn = math.atan2(stated_size * b, stated_size * a)
    return round(size, 1), 90 * round(turn / (math.pi / 2)) % 360


@lru_cache(maxsize=1024)
def emphasis(font: str, flags: int = 0) -> tuple[bool, bool]:
    """Whether a font is bold, and whether it is italic."""
    bold = flags & FORCE_BOLD_FLAG or BOLD.search(font)
    return bool(bold), bool(flags & ITALIC_FLAG or ITALIC.search(font))


def font_info(textpage: TextPage, offset: int) -> tuple[str, int]:
    """The name and the flags of a character's font. A Type 3 font has no name."""
    name, flags = FontName(), ctypes.c_int()
    calls.char_font(textpage.raw, textpage.indices[offset], name, len(name), ctypes.byref(flags))
    return SUBSET_TAG.sub("", name.value.decode("latin-1")), flags.value


def is_in_a_bitmap(textpage: TextPage, offset: int) -> bool:
    """Whether a character's font is of Type 3, as TeX's bitmap fonts are."""
    return not font_info(textpage, offset)[0]
