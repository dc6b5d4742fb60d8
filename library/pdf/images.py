"""A page as a picture, and where its words are, for the reader and for OCR."""

import math
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL.Image import Image

from library.errors import UnreadableError
from library.pages import Page, PageInContext
from library.pdf.document import OpenPage, load_page, one_page
from library.pdf.extras.annotations import read_overlay
from library.pdf.extras.links import read_links
from library.pdf.limits import (
    MAX_IMAGE_PIXELS,
    MAX_IMAGE_SIDE,
    MAX_OCR_PIXELS,
    MIN_OCR_PIXELS,
    OCR_DPI,
)
from library.pdf.lines import BYLINE_PAGES, read_lines
from library.pdf.repair import keep_clear_lines, repair
from library.pdf.repair.habits import Habits
from library.pdf.textpage import TextPage
from library.pdf.words import read_geometry

QUALITY = 88
WHITE = 255
CONTEXT_PAGES = 2  # on each side: left and right pages may have running heads of their own


def render_page(path: Path, number: int, width: int, password: str | None = None) -> bytes:
    """A JPEG of a page with its form values and annotations, `width` pixels wide if that fits."""
    with one_page(path, number, password) as page:
        image = draw(page, max(width, 1) / page.get_width())
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=QUALITY, subsampling=0)
    return encoded.getvalue()


def draw(page: pypdfium2.PdfPage, scale: float, *, grayscale: bool = False) -> Image:
    """A page at so many pixels per point, or fewer if the picture would be past the limits."""
    width, height = page.get_size()
    scale = min(
        scale, math.sqrt(MAX_IMAGE_PIXELS / (width * height)), MAX_IMAGE_SIDE / max(width, height)
    )
    if page.formenv:
        pypdfium2.raw.FPDF_RemoveFormFieldHighlight(page.formenv)
    # pypdfium2 rounds sizes up, so a scale that is a hair too large would add a pixel.
    image: Image = page.render(scale * (1 - 1e-9), grayscale=grayscale).to_pil()
    return image


def page_in_context(path: Path, number: int, password: str | None = None) -> PageInContext:
    """A scan has no words here: `ocr_page` gives them."""
    with one_page(path, number, password) as page:
        with closing(TextPage(OpenPage(page.raw, page.formenv, {}))) as textpage:
            own = _laid_out(textpage, number)
            links = tuple(read_links(page.pdf.raw, textpage))
            form_fields = tuple(read_overlay(textpage, number).form_fields)
        near = range(max(number - CONTEXT_PAGES, 1), min(number + CONTEXT_PAGES, len(page.pdf)) + 1)
        pages = tuple(own if other == number else _lines_of(page.pdf, other) for other in near)
    return PageInContext(pages, near.index(number), links, form_fields)


def _lines_of(document: pypdfium2.PdfDocument, number: int) -> Page:
    with (
        suppress(UnreadableError),
        closing(load_page(document, number)) as page,
        closing(TextPage(page)) as textpage,
    ):
        repair(textpage)
        lines = read_lines(textpage, with_bylines=False)
        return Page(number, textpage.width, textpage.height, "", lines)
    return Page(number, 0, 0, "")


def unread_part(path: Path, number: int, password: str | None) -> tuple[Page, Image]:
    """The legible lines of a page, and a picture of it for OCR with those lines painted out."""
    with one_page(path, number, password) as page:
        with closing(TextPage(OpenPage(page.raw, page.formenv, {}))) as textpage:
            own = _laid_out(textpage, number, only_clear=True)
        area = own.width * own.height
        pixels = min(max(area * (OCR_DPI / 72) ** 2, MIN_OCR_PIXELS), MAX_OCR_PIXELS)
        image = draw(page, math.sqrt(pixels / area), grayscale=True).copy()
    scale = image.width / own.width
    for line in own.lines:
        edges = line.x0, own.height - line.y1, line.x1, own.height - line.y0
        left, top, right, bottom = (round(edge * scale) for edge in edges)
        image.paste(WHITE, (left - 1, top - 1, right + 1, bottom + 1))
    return own, image


def _laid_out(textpage: TextPage, number: int, *, only_clear: bool = False) -> Page:
    repair(textpage, Habits(for_one_page=True))
    if only_clear:
        keep_clear_lines(textpage)
    lines = read_lines(textpage, with_bylines=number <= BYLINE_PAGES)
    text = "\n".join(line.text for line in lines)
    return Page(
        number,
        textpage.width,
        textpage.height,
        text,
        lines,
        read_geometry(textpage, lines, range(len(lines))),
    )
