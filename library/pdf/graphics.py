"""What is drawn on a page: rules, shades and drawings.

A plot has thousands of paths, so each object gets two calls into PDFium, unless its bounds leave
its shape in doubt.
"""

import ctypes
from collections.abc import Callable, Iterator
from itertools import pairwise, repeat
from typing import Any

import pypdfium2.raw as pdfium

from library.boxes import area, around
from library.pages import Box
from library.pdf import calls
from library.pdf.textpage import TextPage, four_floats

MAX_RULE_WIDTH = 3.5
MAX_MARKER_SIZE = 8.0  # of a dot, tick or arrowhead in a plot
MAX_SLANT = 1.0
MAX_FORM_DEPTH = 8
# A path or an embedded figure of more parts than this is a drawing, whatever the parts are.
MAX_SEGMENTS = 2000
MAX_FIGURE_OBJECTS = 1500

Matrix = tuple[float, float, float, float, float, float]
Point = tuple[float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Graphics:
    """Sorts the paths and images of a page into rules, shades and drawings."""

    def __init__(self, textpage: TextPage) -> None:
        self.rules: list[Box] = []
        self.shades: list[Box] = []
        self.drawings: list[Box] = []
        self._textpage = textpage
        self._floats = bytearray(16)
        start = ctypes.c_float.from_buffer(self._floats)
        self._pointers = [ctypes.byref(start, offset) for offset in range(0, 16, 4)]

    def add_objects(
        self, parent: Any, count: int, get: Callable[..., Any], matrix: Matrix, depth: int = 0
    ) -> None:
        items = list(map(get, repeat(parent), range(count)))
        for item, kind in zip(items, map(calls.object_type, items), strict=True):
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                continue
            calls.object_bounds(item, *self._pointers)
            x0, y0, x1, y1 = four_floats(self._floats)
            x0, y0, x1, y1 = box = self._box(x0, y0, x1, y1, matrix)
            short, long = (x1 - x0, y1 - y0) if x1 - x0 < y1 - y0 else (y1 - y0, x1 - x0)
            if kind == pdfium.FPDF_PAGEOBJ_FORM:
                self._add_form(item, box, matrix, depth)
            elif short <= MAX_RULE_WIDTH:  # older TeX draws its rules as images
                if long > MAX_RULE_WIDTH:
                    self.rules.append(box)
            elif kind == pdfium.FPDF_PAGEOBJ_PATH and long > MAX_MARKER_SIZE:
                self._add_path(item, box, matrix)
            else:
                self.drawings.append(box)

    def _add_form(self, form: Any, box: Box, matrix: Matrix, depth: int) -> None:
        count = calls.form_size(form)
        fills_page = area(box) > self._textpage.width * self._textpage.height / 2
        if depth >= MAX_FORM_DEPTH or (count > MAX_FIGURE_OBJECTS and not fills_page):
            self.drawings.append(box)
        else:
            inner = placed(form, matrix)
            self.add_objects(form, count, calls.form_object, inner, depth + 1)

    def _add_path(self, path: Any, box: Box, matrix: Matrix) -> None:
        matrix = placed(path, matrix)
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        calls.draw_mode(path, ctypes.byref(fill), ctypes.byref(stroke))
        for outline in self._outlines(path):
            sides = [self._box(*a, *b, matrix) for a, b in pairwise(outline or ())]
            if outline is None or any(min(s.x1 - s.x0, s.y1 - s.y0) > MAX_SLANT for s in sides):
                self.drawings.append(box)
                return
            if stroke.value:
                self.rules += [s for s in sides if max(s.x1 - s.x0, s.y1 - s.y0) > MAX_RULE_WIDTH]
            if fill.value and sides:
                filled = around(sides)
                if min(filled.x1 - filled.x0, filled.y1 - filled.y0) <= MAX_RULE_WIDTH:
                    self.rules.append(filled)
                elif not is_white(path):
                    self.shades.append(filled)

    def _outlines(self, path: Any) -> Iterator[list[Point] | None]:
        """The corners of each unbroken part of a path; None once it proves to be a drawing."""
        count = calls.path_size(path)
        x, y, _, _ = self._pointers
        corners: list[Point] = []
        for index in range(count):
            segment = calls.path_segment(path, index)
            kind = calls.segment_type(segment)
            if kind == pdfium.FPDF_SEGMENT_BEZIERTO or count > MAX_SEGMENTS:
                yield None
                return
            if kind == pdfium.FPDF_SEGMENT_MOVETO and corners:
                yield corners
                corners = []
            calls.segment_point(segment, x, y)
            corners.append(four_floats(self._floats)[:2])
        yield corners

    def _box(self, x0: float, y0: float, x1: float, y1: float, matrix: Matrix) -> Box:
        if matrix is not IDENTITY:
            a, b, c, d, e, f = matrix
            x0, y0 = a * x0 + c * y0 + e, b * x0 + d * y0 + f
            x1, y1 = a * x1 + c * y1 + e, b * x1 + d * y1 + f
        if x0 > x1:
            x0, x1 = x1, x0
        if y0 > y1:
            y0, y1 = y1, y0
        return self._textpage.displayed(x0, y0, x1, y1)


def placed(item: Any, outer: Matrix) -> Matrix:
    """From an object's own space to the page's, given the same for what holds the object."""
    own = pdfium.FS_MATRIX()
    calls.object_matrix(item, ctypes.byref(own))
    a, b, c, d, e, f = outer
    return (
        own.a * a + own.b * c,
        own.a * b + own.b * d,
        own.c * a + own.d * c,
        own.c * b + own.d * d,
        own.e * a + own.f * c + e,
        own.e * b + own.f * d + f,
    )


def is_white(path: Any) -> bool:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    calls.fill_colour(path, *map(ctypes.byref, (red, green, blue, alpha)))
    return min(red.value, green.value, blue.value) > 252 or not alpha.value
