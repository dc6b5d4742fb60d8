"""One open PDFium page: its characters, and where on the page each of them is.

An *offset* counts into `TextPage.characters`, and an *index* into PDFium's own list. They differ
where a character takes two UTF-16 units, and once the text has been repaired.
"""

import ctypes
import math
import re
import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from statistics import mode
from typing import Any

import pypdfium2.raw as pdfium

from library.pages import Box
from library.pdf import calls
from library.pdf.document import OpenPage
from library.text.clean import unusual

WORD = re.compile("[^\\s\ufffe]+\ufffe?")

TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")

BLANKS = frozenset(b" \r\n")
PROBES = 16

Span = tuple[int, int]
Edges = tuple[float, float, float, float]  # left, bottom, right, top

_make_box: Callable[[tuple[float, ...]], Box] = partial(tuple.__new__, Box)  # at half the cost

# Where PDFium leaves its answers. It runs in one thread, so all pages can share these.
_rect, _numbers = bytearray(16), (ctypes.c_double * 4)()
_rect_pointer = calls.pointer_to(_rect)
_number_pointers = [ctypes.byref(_numbers, at) for at in (0, 8, 16, 24)]
four_floats = struct.Struct("4f").unpack


class TextPage:
    def __init__(self, page: OpenPage) -> None:
        self.page = page
        self.rotation: int = 90 * calls.page_rotation(page.raw)
        self.raw = _load_upright(page, self.rotation)

        calls.page_frame(page.raw, _rect_pointer)
        left, top, right, bottom = four_floats(_rect)
        self._frame = left, bottom, right, top
        _, _, self.width, self.height = self.displayed(*self._frame)

        self._count: int = max(calls.char_count(self.raw), 0)
        buffer = bytearray(4 * self._count + 2)
        written: int = calls.page_text(self.raw, 0, self._count, calls.pointer_to(buffer))
        units = buffer[: 2 * max(written - 1, 0)]
        restored = self._restore_codes(units)
        self.characters = units.decode("utf-16-le", "replace")
        self.indices = self._find_indices(len(units) // 2)  # of each of `characters`
        # Tells at a glance which repairs to try. What they take out of the text stays in here.
        self.unusual = unusual(self.characters)
        wide = {index: code for index, code in restored.items() if 0xFFFF < code <= sys.maxunicode}
        self.replace({bisect_left(self.indices, index): chr(wide[index]) for index in wide})

    def close(self) -> None:
        pdfium.FPDFText_ClosePage(self.raw)

    def _find_indices(self, units: int) -> "array[int]":
        by_unit = _counting(units)
        if len(self.characters) == units:
            return by_unit
        indices, done = array("i"), 0
        for extra, match in enumerate(TWO_UNITS.finditer(self.characters)):
            indices += by_unit[done : match.end() + extra]
            done = match.end() + extra + 1
        return indices + by_unit[done:]

    def _restore_codes(self, units: bytearray) -> dict[int, int]:
        """Give a unit to each code that PDFium left out of its text, and return those by index.

        It owns up to control codes, with which a font may draw a minus. It hides that it dropped
        codes beyond 16 bits, such as mathematical italics, so each character must then be asked.
        """
        raw, count = self.raw, len(units) // 2
        if calls.char_index(raw, count) < 0:
            missing = self._left_out(0, count, 0, self._count - count)
        else:
            missing = [
                index
                for index in range(self._count)
                if calls.char_code(raw, index) > 0xFFFF or calls.text_index(raw, index) < 0
            ]
        codes = {index: calls.char_code(raw, index) for index in missing}
        for index, code in codes.items():
            units[2 * index : 2 * index] = min(code, 0xFFFD).to_bytes(2, "little")
        return codes

    def _left_out(self, start: int, end: int, least: int, most: int) -> list[int]:
        """Among some UTF-16 units, before which from `least` to `most` characters are missing."""
        found: list[int] = []
        while least < most and start < end:
            middle = (start + end) // 2
            missing = calls.char_index(self.raw, middle) - middle
            if missing >= most:
                end = middle
                continue
            if missing > least:
                found += self._left_out(start, middle, least, missing)
            start, least = middle + 1, missing
        return [*found, *range(start + least, start + most)]

    def spans(self) -> list[Span]:
        """PDFium's lines, trimmed. It ends one with CR LF, or with U+FFFE in place of a hyphen."""
        spans, start = [], 0
        for line in self.characters.replace("\ufffe", "\n").split("\n"):
            if trimmed := len(line.strip()):
                end = start + len(line.rstrip())
                spans.append((end - trimmed, end + self.characters.startswith("\ufffe", end)))
            start += len(line) + 1
        return spans

    def offsets_of(self, character: str) -> list[int]:
        offsets, at = [], -1
        while (at := self.characters.find(character, at + 1)) >= 0:
            offsets.append(at)
        return offsets

    def replace(self, edits: Mapping[int, str]) -> None:
        """Put any text in place of the character at each of some offsets."""
        if not edits:
            return
        old, indices, pieces, done = self.indices, array("i"), [], 0
        for offset, text in sorted(edits.items()):
            pieces += [self.characters[done:offset], text]
            indices += old[done:offset]
            indices += old[offset : offset + 1] * len(text)
            done = offset + 1
        self.indices = indices + old[done:]
        self.characters = "".join(pieces) + self.characters[done:]
        self.unusual += unusual("".join(edits.values()))

    def rearrange(self, lines: Iterable[Iterable[int]]) -> None:
        """Make up the text anew, each line from the characters at some offsets."""
        old, indices, pieces = self.indices, array("i"), []
        for line in filter(None, map(list, lines)):
            text = "".join([self.characters[offset] for offset in line])
            ending = "" if text.endswith("\ufffe") else "\r\n"
            pieces.append(text + ending)
            indices.extend([old[offset] for offset in line + line[-1:] * len(ending)])
        self.characters, self.indices = "".join(pieces), indices

    def font(self, offset: int) -> int | None:
        """A number that stands for a character's font. PDFium's own spaces may have none."""
        font: int | None = calls.object_font(calls.char_object(self.raw, self.indices[offset]))
        return font

    def font_file(self, offset: int) -> bytes:
        """The embedded program of a character's font, if it has one."""
        font, size = ctypes.c_void_p(self.font(offset)), ctypes.c_size_t()
        if not font or calls.is_embedded(font) != 1:
            return b""
        calls.font_data(font, None, ctypes.c_size_t(0), ctypes.byref(size))
        content = bytearray(size.value + 2)
        calls.font_data(font, calls.pointer_to(content), size, ctypes.byref(size))
        return bytes(content[:-2])

    def _probes(self) -> range:
        return range(0, self._count, self._count // PROBES + 1)

    def is_in_bitmap_font(self) -> bool:
        """Whether the page, as PDFium read it, is mostly in Type 3 fonts, which have no name."""
        name_length = partial(pdfium.FPDFText_GetFontInfo, self.raw)
        lengths = [name_length(index, None, 0, None) for index in self._probes()]
        return lengths.count(1) > sum(length > 1 for length in lengths)

    def main_font(self) -> int | None:
        """Of most of the page, as PDFium read it."""
        fonts = (calls.object_font(calls.char_object(self.raw, at)) for at in self._probes())
        found: list[int | None] = [font for font in fonts if font]
        return mode(found or [None])

    def is_hidden(self) -> bool:
        """OCR programs lay what they have read over the picture as invisible text."""
        text = self.characters
        middle = len(text[: len(text) // 2].rstrip() or text.rstrip()) - 1  # of a printed character
        item = calls.char_object(self.raw, self.indices[middle])
        return bool(calls.render_mode(item) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)

    def is_mostly_unmapped(self) -> bool:
        """Whether the page, as PDFium read it, is mostly raw codes."""
        probes = [at for at in self._probes() if calls.char_code(self.raw, at) not in BLANKS]
        return 2 * sum(calls.is_unmapped(self.raw, at) == 1 for at in probes) > len(probes)

    def is_unmapped(self, offset: int) -> bool:
        """Whether a character is just its code in a font that does not say what it means."""
        return bool(calls.is_unmapped(self.raw, self.indices[offset]) == 1)

    def is_decoded(self, offset: int) -> bool:
        """Whether a repair has put another character in place of PDFium's."""
        return bool(calls.char_code(self.raw, self.indices[offset]) != ord(self.characters[offset]))

    def origin(self, offset: int) -> tuple[float, float]:
        """Where a character stands on its baseline, in the page's own space."""
        x, y, _, _ = _number_pointers
        calls.char_origin(self.raw, self.indices[offset], x, y)
        return _numbers[0], _numbers[1]

    def ink_box(self, offset: int) -> Box:
        """The box around the strokes of a character, in the page's own space."""
        calls.ink_box(self.raw, self.indices[offset], *_number_pointers)
        left, right, bottom, top = _numbers[:]
        return Box(left, bottom, right, top)

    def cell(self, offset: int) -> Edges:
        """The room that its font gives a character, in the page's own space."""
        calls.loose_box(self.raw, self.indices[offset], _rect_pointer)
        left, top, right, bottom = four_floats(_rect)
        return left, bottom, right, top

    def span_box(self, start: int, end: int) -> Box:
        """The box around the first and the last of `characters[start:end]`, as displayed."""
        left, bottom, right, top = self.cell(start)
        x0, y0, x1, y1 = self.cell(end - 1)
        return self.displayed(
            x0 if x0 < left else left,
            y0 if y0 < bottom else bottom,
            x1 if x1 > right else right,
            y1 if y1 > top else top,
        )

    def displayed(self, x0: float, y0: float, x1: float, y1: float) -> Box:
        """A box of the page's own space, after cropping and rotation."""
        left, bottom, right, top = self._frame
        match self.rotation:
            case 0:
                return _make_box((x0 - left, y0 - bottom, x1 - left, y1 - bottom))
            case 90:
                return Box(y0 - bottom, right - x1, y1 - bottom, right - x0)
            case 180:
                return Box(right - x1, top - y1, right - x0, top - y0)
        return Box(top - y1, x0 - left, top - y0, x1 - left)


def _load_upright(page: OpenPage, rotation: int) -> Any:
    """PDFium orders text as the page is displayed, so one that shows it sideways is turned."""
    raw = pdfium.FPDFText_LoadPage(page.raw)
    count = calls.char_count(raw)
    if count < 1 or _angle(raw, count // 2) == rotation:
        return raw
    angle = mode(_angle(raw, index) for index in range(0, count, count // PROBES + 1))
    if angle != rotation:
        pdfium.FPDFText_ClosePage(raw)
        pdfium.FPDFPage_SetRotation(page.raw, angle // 90)
        raw = pdfium.FPDFText_LoadPage(page.raw)
        pdfium.FPDFPage_SetRotation(page.raw, rotation // 90)
    return raw


def _angle(raw: Any, index: int) -> int:
    """Of the baseline at a character, or at the next if it is a space that PDFium made up."""
    while calls.char_code(raw, index) in BLANKS:
        index += 1
    matrix = pdfium.FS_MATRIX(1)
    calls.char_matrix(raw, index, ctypes.byref(matrix))
    return 90 * round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 360


def _counting(end: int) -> "array[int]":
    """`range(end)`, copied from a stock, which is a hundred times quicker than counting."""
    return _stock(max(end.bit_length(), 14))[:end]


@cache
def _stock(bits: int) -> "array[int]":
    return array("i", range(1 << bits))
