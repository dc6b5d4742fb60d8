"""Tell a glyph by its looks, beside specimens from the typefaces that come with Matplotlib."""

import unicodedata
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import distribution
from math import inf
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from library.pdf.textpage import Edges, TextPage

FACES = "STIXGeneral", "STIXGeneralItalic", "STIXGeneralBol", "STIXGeneralBolIta", "DejaVuSans"
# What fonts of signs hold, without the Greek letters that look like Latin ones.
SIGNS = "αβγδεϵζηθκλμνξπρστφϕχψωΓΔΘΛΞΠΣΦΨΩ+−×÷=±<>≤≥∼≈°′∞∂√→—©®.,{}"
# What they mostly have on each key. A slash or a bar is too like an l to be tried on others.
USUAL = {"b": "β<", "c": "γ", "g": "γ", "j": "|", "l": "μ", "m": "μ", "u": "°", "=": "/"}
USUAL |= {"2": "−", "3": "×", "5": "=", "6": "±", "8": "°", ",": "<∼"}

# In pixels. Each glyph is stretched to fill a square, and blurred.
EM, DRAWN_SIDE, COMPARED_SIDE = 64, 96, 16
WHITE = 255
# In ems: how far the ink of one character differs between typefaces.
MAX_MISFIT = 0.17
# Distances. Small capitals and script letters come no nearer to a sign than 0.16.
CERTAIN = 0.145
PROBABLE = 0.205
MIN_LEAD = 0.045  # over the glyph's own character and, if only probable, over any other
HEAD_START = 0.1  # of the sign that is usual on a key, where the glyph cannot be the key's own


class Likeness(NamedTuple):
    sign: str
    is_certain: bool


@dataclass(frozen=True)
class Shape:
    ink: Edges  # in ems, upright and from the glyph's origin
    picture: Image.Image

    @cached_property
    def blurred(self) -> Image.Image:
        small = self.picture.resize((COMPARED_SIDE, COMPARED_SIDE), Image.Resampling.BOX)
        return small.filter(ImageFilter.BoxBlur(1))

    def distance(self, other: "Shape") -> float:
        """The share of ink that differs, plus half of the difference in bounds."""
        if (misfit := _misfit(self.ink, other.ink)) > MAX_MISFIT:
            return inf
        differences = ImageChops.difference(self.blurred, other.blurred).tobytes()
        return sum(differences) / len(differences) / WHITE + misfit / 2


def could_be(character: str, ink: Edges) -> bool:
    """Whether ink of these bounds is about where a character has its own."""
    return any(_misfit(each.ink, ink) <= MAX_MISFIT for each in _specimens(character))


def likest_sign(textpage: TextPage, offset: int, ink: Edges, angle: int) -> Likeness | None:
    """The sign that a glyph looks like, unless it looks more like its own character."""
    own = textpage.characters[offset]
    usual = USUAL.get(own, "")
    characters = [each for each in SIGNS + usual + own if could_be(each, ink)]
    if not characters or ink[0] == ink[2] or ink[1] == ink[3]:
        return None
    shape = Shape(ink, _printed(textpage, offset, angle))

    def distance(character: str) -> float:
        is_expected = own not in characters and character in usual
        return (
            min(map(shape.distance, _specimens(character)), default=inf) - HEAD_START * is_expected
        )

    ranked = sorted((distance(each), unicodedata.normalize("NFKC", each)) for each in characters)
    least, sign = ranked[0]
    lead = next((further for further, other in ranked if other != sign), inf) - least
    is_like = least < CERTAIN or (least < PROBABLE and lead > MIN_LEAD)
    is_unlike_own = distance(own) - least > MIN_LEAD
    return Likeness(sign, least < CERTAIN) if is_like and is_unlike_own else None


def _misfit(one: Edges, other: Edges) -> float:
    """How far two inks differ in width, depth or height."""
    (left, bottom, right, top), (x0, y0, x1, y1) = one, other
    return max(abs(right - left - (x1 - x0)), abs(bottom - y0), abs(top - y1))


def _printed(textpage: TextPage, offset: int, angle: int) -> Image.Image:
    """A glyph as its page prints it, but upright, and white on black."""
    x0, y0, x1, y1 = textpage.displayed(*textpage.ink_box(offset))
    across, down = DRAWN_SIDE / (x1 - x0), DRAWN_SIDE / (y1 - y0)
    width, height = textpage.width * across, textpage.height * down
    frame = map(round, (-x0 * across, y1 * down - height, width, height))
    size = DRAWN_SIDE, DRAWN_SIDE
    with closing(pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_Gray)) as bitmap:
        bitmap.fill_rect((WHITE,) * 4, 0, 0, *size)
        pdfium.FPDF_RenderPageBitmap(bitmap, textpage.page.raw, *frame, 0, 0)
        negative = ImageOps.invert(bitmap.to_pil())
    half = max(negative.tobytes()) / 2  # as the ink may be of any colour, and the paper tinted
    return negative.point(lambda ink: WHITE * (ink > half)).rotate(textpage.rotation - angle)


@cache
def _specimens(character: str) -> list[Shape]:
    """One from each typeface that has the character."""
    shapes = []
    for typeface in _typefaces():
        sheet = Image.new("L", (3 * EM, 3 * EM))
        pen = ImageDraw.Draw(sheet)
        pen.fontmode = "1"
        pen.text((EM, 2 * EM), character, WHITE, typeface, anchor="ls")
        if box := sheet.getbbox():
            left, top, right, bottom = (edge / EM for edge in box)
            shapes.append(Shape((left - 1, 2 - bottom, right - 1, 2 - top), sheet.crop(box)))
    return shapes


@cache
def _typefaces() -> list[ImageFont.FreeTypeFont]:
    """Found without importing Matplotlib, which takes a fifth of a second."""
    locate = distribution("matplotlib").locate_file
    files = (locate(f"matplotlib/mpl-data/fonts/ttf/{face}.ttf") for face in FACES)
    return [ImageFont.truetype(str(file), EM) for file in files]
