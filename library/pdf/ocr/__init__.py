"""Read the words off the picture of a page. Importing this module does not load PDFium."""

import re
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import fmean, median
from typing import TYPE_CHECKING

from library.pages import Geometry, Line, Page, Word
from library.pdf.ocr import tesseract
from library.pdf.ocr.sizes import OCR_FONT, evened
from library.pdf.ocr.tesseract import OcrWord, is_installed
from library.text.clean import clean
from library.text.hyphens import rejoin
from library.text.words import words

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["INSTALL_HINT", "is_installed", "merge", "ocr_page"]

INSTALL_HINT = (
    "Install Tesseract (apt install tesseract-ocr, brew install tesseract, or winget install "
    "UB-Mannheim.TesseractOCR), put it on PATH, and run `paperatlas index` again."
)

# Tesseract's confidence, from 0 to 100.
SURE = 80
DOUBTFUL = 60
HOPELESS = 30
MIN_WORDS_TO_TURN = 3
MARGIN = 60  # pixels
REAL_WORD = re.compile(r"[^\W_]{3}|[\u3040-\ud7a3]{2}")
# A word with a tall letter and no tail stands at this share of its font size.
TALL_WORD, TALL = re.compile(r"(?=.*[A-Zbdfhkl])[^gjpqyQ,;()]+"), 0.7


def ocr_page(path: Path, number: int, password: str | None = None) -> Page:
    """A page's text, lines and words: its own that are legible, then those that Tesseract adds."""
    from library.pdf.images import unread_part

    own, image = unread_part(path, number, password)
    left, top, _, _ = inked = _inked(image)
    seen = [
        word._replace(left=word.left + left, top=word.top + top)
        for word in _read(_simplified(image.crop(inked)))
    ]
    return _extended(own, credible_lines(seen), own.width / image.width)


def _inked(image: "Image") -> tuple[int, int, int, int]:
    """The part of a picture that is not blank, as Tesseract takes time over every pixel."""
    from PIL.ImageOps import invert

    left, top, right, bottom = invert(image).getbbox() or (0, 0, 0, 0)
    right, bottom = min(right + MARGIN, image.width), min(bottom + MARGIN, image.height)
    return max(left - MARGIN, 0), max(top - MARGIN, 0), right, bottom


def _simplified(image: "Image") -> "Image":
    """Many scans are pure black and white, and Tesseract is quicker on one bit a pixel."""
    from PIL.Image import Dither

    return image if any(image.histogram()[1:255]) else image.convert("1", dither=Dither.NONE)


def _read(image: "Image") -> list[OcrWord]:
    """Tesseract reads upright print and print turned clockwise. Half a turn covers the rest."""
    seen = tesseract.recognise(image)
    if len(seen) < MIN_WORDS_TO_TURN or _confidence(seen) >= DOUBTFUL:
        return seen
    turned = [
        word._replace(
            left=image.width - word.left - word.width, top=image.height - word.top - word.height
        )
        for word in tesseract.recognise(image.rotate(180))
    ]
    return max(seen, turned, key=lambda recognised: sum(map(_is_sure, recognised)))


def credible_lines(seen: list[OcrWord]) -> list[list[OcrWord]]:
    """Leave out what Tesseract makes of foliage and brickwork: blocks with no word that is sure."""
    blocks = [list(block) for _, block in groupby(seen, key=lambda word: word.block)]
    return [
        line
        for block in blocks
        if any(map(_is_sure, block))
        for line in (list(line) for _, line in groupby(block, key=lambda word: word.line))
        if _is_credible(line, among_text=_confidence(block) >= DOUBTFUL)
    ]


def _is_credible(line: list[OcrWord], *, among_text: bool) -> bool:
    if among_text:
        return _confidence(line) >= HOPELESS
    return _confidence(line) >= DOUBTFUL and any(map(_is_sure, line))


def _is_sure(word: OcrWord) -> bool:
    return word.confidence >= SURE and bool(REAL_WORD.search(word.text))


def _confidence(seen: list[OcrWord]) -> float:
    return fmean((word.confidence for word in seen), [len(word.text) for word in seen])


def _extended(page: Page, rows: list[list[OcrWord]], scale: float) -> Page:
    lines, found = list(page.lines), list(page.geometry.words if page.geometry else ())
    for row in rows:
        boxes = [
            Word(
                clean(word.text),
                word.left * scale,
                page.height - (word.top + word.height) * scale,
                (word.left + word.width) * scale,
                page.height - word.top * scale,
                len(lines),
            )
            for word in row
        ]
        found += boxes
        lines.append(_line(boxes))
    [text] = rejoin(["\n".join(line.text for line in lines)])
    return replace(page, text=text, lines=evened(lines), geometry=Geometry(tuple(found)))


def _line(row: list[Word]) -> Line:
    texts, x0s, y0s, x1s, y1s, *_ = zip(*row, strict=True)
    box = min(x0s), min(y0s), max(x1s), max(y1s)
    is_sideways = len(row) > 1 and box[3] - box[1] > box[2] - box[0]
    angle = (90 if row[0].y0 < row[-1].y0 else 270) if is_sideways else 0
    heights = [word.x1 - word.x0 if is_sideways else word.y1 - word.y0 for word in row]
    sizes = [
        high / TALL for text, high in zip(texts, heights, strict=True) if TALL_WORD.fullmatch(text)
    ]
    size = round(median(sizes or [max(heights)]))
    return Line(" ".join(texts), *box, size, OCR_FONT, angle=angle)


def merge(existing: str, recognised: str) -> str:
    """A page's own text, followed by the recognised lines that it lacks."""
    known = "".join(words(existing))
    new = [line for line in recognised.split("\n") if "".join(words(line)) not in known]
    return "\n".join([existing, *new]).strip()
