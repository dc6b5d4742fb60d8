"""Tell a glyph by its looks, beside specimens from the typefaces that come with Matplotlib."""

import unicodedata
from contextlib import closing
from functools import cache
from importlib.metadata import distribution
from typing import NamedTuple, cast

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from library.pdf.textpage import Edges, TextPage

FACES = "STIXGeneral", "STIXGeneralItalic", "STIXGeneralBol", "STIXGeneralBolIta", "DejaVuSans"
# What fonts of signs hold, without what looks like a Latin letter, as a brace does like an f.
SIGNS = "αβγδεϵζηθκλμνξπρστφϕχψωΓΔΘΛΞΠΣΦΨΩ+−×÷=±<>≤≥∼≈°′∞∂√→—©®·.,"
# What they mostly have on each key. A slash or a bar is too like an l to be tried on others.
USUAL = {"b": "β<", "c": "γ", "e": "−", "g": "γ", "j": "|", "l": "μ", "m": "μ", "u": "°"}
USUAL |= {"2": "−", "3": "×", "5": "=", "6": "±", "8": "°", "9": "×"}
USUAL |= {",": "<∼", ":": ".", "=": "/"}

# In pixels. Each glyph is stretched to fill a square, and blurred.
EM, DRAWN_SIDE, COMPARED_SIDE = 64, 96, 16
WHITE = 255
UNARY = bytes(2 ** round(8 * grey / WHITE) - 1 for grey in range(WHITE + 1))
BITS = 8 * COMPARED_SIDE**2
# In ems: how far the ink of one character differs between typefaces.
MAX_MISFIT = 0.17
# A distance is the share of the pictures that differs, plus half of the misfit.
CERTAIN = 0.145
PROBABLE = 0.205
MIN_LEAD = 0.045  # over the glyph's own character and, if only probable, over any other
HEAD_START = 0.1  # of the sign that is usual on a key, where the glyph cannot be the key's own


class Likeness(NamedTuple):
    sign: str
    is_certain: bool


class Shape(NamedTuple):
    ink: Edges  # in ems, upright and from the glyph's origin
    pixels: int


def could_be(character: str, ink: Edges) -> bool:
    """Whether ink of these bounds is about where a character has its own."""
    return any(_misfit(each.ink, ink) <= MAX_MISFIT for each in _specimens(character))


def likest_sign(textpage: TextPage, offset: int, ink: Edges, angle: int) -> Likeness | None:
    """The sign that a glyph looks like, unless it looks as much like its own character."""
    own = textpage.characters[offset]
    usual = USUAL.get(own, "")
    fitting = [
        (unicodedata.normalize("NFKC", character), specimen.pixels, misfit)
        for character in SIGNS + usual + own
        for specimen in _specimens(character)
        if (misfit := _misfit(specimen.ink, ink)) <= MAX_MISFIT
    ]
    if not fitting or ink[0] == ink[2] or ink[1] == ink[3]:
        return None
    printed, expected = _printed(textpage, offset, angle), "" if could_be(own, ink) else usual
    ranked = sorted(
        ((printed ^ pixels).bit_count() / BITS + misfit / 2 - HEAD_START * (sign in expected), sign)
        for sign, pixels, misfit in fitting
    )
    least, sign = ranked[0]
    rivals = {other for distance, other in ranked if distance < least + MIN_LEAD}
    is_like = least < CERTAIN or (least < PROBABLE and rivals == {sign})
    return Likeness(sign, least < CERTAIN) if is_like and own not in rivals else None


def _misfit(one: Edges, other: Edges) -> float:
    """How far two inks differ in width, depth or height."""
    (left, bottom, right, top), (x0, y0, x1, y1) = one, other
    return max(abs(right - left - (x1 - x0)), abs(bottom - y0), abs(top - y1))


def _printed(textpage: TextPage, offset: int, angle: int) -> int:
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
    _, darkest = cast("tuple[int, int]", negative.getextrema())
    half = darkest // 2 + 1  # the ink may be of any colour, and on a tint
    stark = negative.point([0] * half + [WHITE] * (WHITE + 1 - half))
    return _blurred(stark.rotate(textpage.rotation - angle))


def _blurred(picture: Image.Image) -> int:
    """Each pixel sets as many of its eight bits as it is bright, so an XOR compares pictures."""
    small = picture.resize((COMPARED_SIDE, COMPARED_SIDE), Image.Resampling.BOX)
    return int.from_bytes(small.filter(ImageFilter.BoxBlur(1)).tobytes().translate(UNARY))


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
            ink = left - 1, 2 - bottom, right - 1, 2 - top
            shapes.append(Shape(ink, _blurred(sheet.crop(box))))
    return shapes


@cache
def _typefaces() -> list[ImageFont.FreeTypeFont]:
    """Found without importing Matplotlib, which takes a fifth of a second."""
    locate = distribution("matplotlib").locate_file
    files = (locate(f"matplotlib/mpl-data/fonts/ttf/{face}.ttf") for face in FACES)
    return [ImageFont.truetype(str(file), EM) for file in files]
