"""Which pages may show words that their text lacks, judged from what is drawn on them.

A page that is full of text is not looked at: its pictures are figures, and reading every figure
of every paper would take hours.
"""

import ctypes
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from library.pages import OcrCause
from library.pdf import calls
from library.pdf.textpage import TextPage

# Characters on a page.
FULL_PAGE = 1_000
FULL_PAGE_OF_LEAFLET = 2_500
STAMP = 250  # what a library or a scanner prints on a scan
LEAFLET_PAGES = 3

# Shares of a page.
SMALL_PICTURE = 0.03
LARGE_PICTURE = 0.15
SCAN = 0.5

MAX_OBJECTS = 200  # of a page or a group; more are sampled
MAX_NESTING = 4
WORD_OF_OUTLINES = 60  # segments of paths
PAGE_OF_OUTLINES = 10_000
DECORATION_REPEATS = 3
NONSYMBOLIC_FLAG = 1 << 5


class Picture(NamedTuple):
    share: float  # of the page
    size: int  # in bytes, which tells one picture from another well enough


@dataclass(slots=True)
class Inventory:
    """What is drawn on one page."""

    number: int
    characters: int
    is_trusted: bool = True
    pictures: list[Picture] = field(default_factory=list)
    segments: int = 0
    dropped_texts: int = 0
    hidden_characters: bool = False
    # Of the pictures under hidden text, since such a page is slow to load a second time.
    checksums: list[int] = field(default_factory=list)

    @property
    def cause(self) -> OcrCause:
        """Why the page needs OCR, if it does."""
        if not self.is_trusted:
            return "garbled"
        return "scan" if self.pictures else "outlines"


def take_inventory(textpage: TextPage, number: int, pages: int, is_trusted: bool) -> Inventory:
    inventory = Inventory(number, len(textpage.characters.strip()), is_trusted)
    page = textpage.page.raw
    if inventory.characters and textpage.is_hidden():
        inventory.hidden_characters, inventory.checksums = True, picture_checksums(page)
    if inventory.characters >= (FULL_PAGE_OF_LEAFLET if pages <= LEAFLET_PAGES else FULL_PAGE):
        return inventory
    scale = 1 / (textpage.width * textpage.height or 1)
    for kind, item, area, weight in _walk(calls.page_object, page, calls.page_objects(page), scale):
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            inventory.segments += weight * calls.path_size(item)
        elif kind == pdfium.FPDF_PAGEOBJ_TEXT:
            inventory.dropped_texts += _is_dropped(item)
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            image = ctypes.cast(item, pdfium.FPDF_PAGEOBJECT)
            size = pdfium.FPDFImageObj_GetImageDataRaw(image, None, 0)
            inventory.pictures.append(Picture(weight * area * _magnification(item), size))
    return inventory


def picture_checksums(page: Any) -> list[int]:
    objects = _walk(calls.page_object, page, calls.page_objects(page), 1)
    images = (item for kind, item, *_ in objects if kind == pdfium.FPDF_PAGEOBJ_IMAGE)
    return [_checksum(ctypes.cast(image, pdfium.FPDF_PAGEOBJECT)) for image in images]


def _checksum(image: Any) -> int:
    """Of a picture without its lossless compression, which saving the file again may change."""
    size = pdfium.FPDFImageObj_GetImageDataDecoded(image, None, 0)
    content = bytearray(size + 2)
    pdfium.FPDFImageObj_GetImageDataDecoded(image, calls.pointer_to(content), size)
    return zlib.crc32(content)


def _walk(
    child: Callable[..., Any], parent: Any, count: int, area: float, depth: int = 0
) -> Iterator[tuple[int, Any, float, int]]:
    """Each object's kind, itself, the page share of its unit square, and how many it stands for."""
    step = count // MAX_OBJECTS + 1
    for index in range(0, count, step):
        item = child(parent, index)
        kind = calls.object_type(item)
        if kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield kind, item, area, step
        elif depth < MAX_NESTING:
            inner = calls.form_size(item), area * _magnification(item)
            yield from _walk(calls.form_object, item, *inner, depth + 1)


def _magnification(item: Any) -> float:
    matrix = pdfium.FS_MATRIX()
    calls.object_matrix(item, ctypes.byref(matrix))
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _is_dropped(text: Any) -> bool:
    """PDFium skips text without width, such as Japanese in a font that is not installed."""
    font = ctypes.c_void_p(calls.object_font(text))
    if calls.is_embedded(font) or calls.font_flags(font) & NONSYMBOLIC_FLAG:
        return False
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    calls.object_bounds(text, *map(ctypes.byref, (left, bottom, right, top)))
    return right.value - left.value < 0.01


def pages_for_ocr(inventories: Sequence[Inventory]) -> tuple[int, ...]:
    repeats = Counter(
        size for inventory in inventories for size in {size for _, size in inventory.pictures}
    )
    is_leaflet = len(inventories) <= LEAFLET_PAGES
    is_prose = (
        not is_leaflet and median(inventory.characters for inventory in inventories) >= FULL_PAGE
    )

    def may_show_more(inventory: Inventory) -> bool:
        if not inventory.is_trusted:
            return True
        if not inventory.characters:
            return bool(inventory.pictures) or inventory.segments >= WORD_OF_OUTLINES
        if inventory.hidden_characters:
            return False
        # A logo or the background of slides comes again and again.
        pictured = sum(
            share for share, size in inventory.pictures if repeats[size] < DECORATION_REPEATS
        )
        if is_prose:
            return inventory.characters < STAMP and pictured >= SCAN
        if inventory.characters < STAMP and inventory.segments >= PAGE_OF_OUTLINES:
            return True
        is_sparse = is_leaflet and inventory.characters < FULL_PAGE
        return pictured >= (SMALL_PICTURE if is_sparse else LARGE_PICTURE)

    return tuple(inventory.number for inventory in inventories if may_show_more(inventory))
