"""Read a file whose fonts have no usable encoding, by learning what each glyph is.

Such a file is a substitution cipher. A few words with each glyph are drawn onto one picture, which
Tesseract reads. Its letters vote for the glyphs at their places, and every page is then decoded
directly. That costs about as much as OCR of two or three pages, however many there are.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby, pairwise, product
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from PIL import Image

from library.layout.page_breaks import text_across_pages
from library.pages import Geometry, Line, Page, Word
from library.pdf.document import load_page, open_pdf
from library.pdf.limits import MIN_DECIPHERED_PAGES
from library.pdf.ocr import tesseract
from library.pdf.ocr.sizes import OCR_FONT
from library.pdf.ocr.tesseract import OcrWord
from library.pdf.textpage import TextPage
from library.text.clean import clean
from library.text.hyphens import rejoin
from library.text.scripts import raised

# In ems. These fonts state no true size, so it is measured from their ink.
WORD_GAP = 0.11  # beyond the usual gap between letters
RISE = 0.25
ASCENT, DESCENT = 0.85, 0.3
TALL_LETTER, WIDE_LETTER = 0.69, 0.6

NUDGE = 0.37  # so that round lengths, with their float errors, do not straddle a step
MIN_GLYPHS = 20  # on a page
SAMPLES_PER_GLYPH = 3
GLYPHS_PER_ROUND = 700
# Tesseract reads a word better beside others, but takes time over each. So words are shown alone,
# and then those with a glyph that is still unknown are shown with one more on each side.
NEIGHBOURS_BY_ROUND = 0, 1
MIN_CONFIDENCE = 60
MIN_DECODED = 0.8  # of a page's glyphs; a page with fewer is left to OCR
# Of the picture that Tesseract reads, in pixels.
SHEET_WIDTH, ROW_PIXELS, EM_PIXELS = 2400, 64, 36
MAX_ROWS = 32_000 // ROW_PIXELS  # Tesseract refuses a taller picture

# The ways in which a font may set a word: by letters, with the usual ligatures, and with more.
SPLITS = ".", "ffi|ffl|f[fil]|.", "ffi|ffl|f[filt]|Th|.", "ffi|ffl|f[filt]|t[ti]|."
# Other scripts do not print one glyph for each letter, from left to right.
ALPHABETIC = re.compile("[\x00-\u052f\u2010-\u20cf]+")

Shape = tuple[int, ...]  # a glyph's code and ink, which are the same on every page


class CipherGlyph(NamedTuple):
    x0: float
    x1: float
    y0: float
    y1: float
    level: float  # the y of its origin, which the glyphs of a line share
    shape: Shape
    letter: str  # if its font says what it is


class GlyphLine(NamedTuple):
    page: int
    words: list[list[CipherGlyph]]
    baseline: float
    size: float

    @property
    def glyphs(self) -> list[CipherGlyph]:
        return [glyph for word in self.words for glyph in word]


def decipher(path: Path, numbers: Sequence[int], password: str | None = None) -> list[Page]:
    """Those of some pages that are set in such fonts, and could be decoded."""
    with closing(open_pdf(path, password)) as document:
        pages = [found for number in numbers if (found := _garbled_page(document, number))]
        if len(pages) < MIN_DECIPHERED_PAGES:
            return []
        every_line = [line for _, lines in pages for line in lines]
        letters: dict[Shape, str] = {}
        for neighbours in NEIGHBOURS_BY_ROUND:
            if samples := _samples(every_line, letters, neighbours):
                letters = _learn(document, samples) | letters
    decoded = [page for blank, lines in pages if (page := _decoded(blank, lines, letters))]
    texts = rejoin(text_across_pages([page.text for page in decoded]))
    return [replace(page, text=text) for page, text in zip(decoded, texts, strict=True)]


def _garbled_page(
    document: pypdfium2.PdfDocument, number: int
) -> tuple[Page, list[GlyphLine]] | None:
    with closing(load_page(document, number)) as opened, closing(TextPage(opened)) as textpage:
        glyphs = _glyphs(textpage)
        if sum(not glyph.letter for glyph in glyphs) < max(MIN_GLYPHS, len(glyphs) / 2):
            return None
        return Page(number, textpage.width, textpage.height, ""), list(_lines(number, glyphs))


def _glyphs(textpage: TextPage) -> list[CipherGlyph]:
    """Those that leave ink. Ghostscript moves from one to the next with glyphs that leave none."""
    glyphs, fonts = [], list(map(textpage.font, range(len(textpage.characters))))
    garbled = {font for at, font in enumerate(fonts) if textpage.is_unmapped(at)}
    for at, code in enumerate(textpage.characters):
        left, bottom, right, top = textpage.ink_box(at)
        if top - bottom < 0.05 or right - left < 0.05:
            continue
        x, y = textpage.origin(at)
        shape = ord(code), *(int(10 * span + NUDGE) for span in (right - left, y - bottom, top - y))
        x0, _, x1, _ = textpage.displayed(*textpage.cell(at))
        is_known = code.isprintable() and code != " " and fonts[at] not in garbled
        _, y0, _, y1 = textpage.displayed(left, bottom, right, top)
        glyphs.append(
            CipherGlyph(x0, x1, y0, y1, textpage.displayed(x, y, x, y).y0, shape, code * is_known)
        )
    return glyphs


def _lines(number: int, glyphs: Sequence[CipherGlyph]) -> Iterator[GlyphLine]:
    step = median(glyph.y1 - glyph.y0 for glyph in glyphs)  # more than a script is shifted by
    runs = [[glyphs[0]]]
    for before, glyph in pairwise(glyphs):
        if abs(glyph.level - before.level) > step or glyph.x0 < before.x0 - 4 * step:
            runs.append([])
        runs[-1].append(glyph)
    overhangs = _overhangs(glyphs)
    for run in map(_without_accents, runs):
        baseline, words = median(glyph.y0 for glyph in run), [[run[0]]]
        size = _size(run, baseline)
        gaps = [glyph.x0 - before.x1 + overhangs[before.shape] for before, glyph in pairwise(run)]
        usual = min(median(gaps or [0]), WORD_GAP * size)
        for gap, glyph in zip(gaps, run[1:], strict=True):
            if gap > usual + WORD_GAP * size:
                words.append([])
            words[-1].append(glyph)
        yield GlyphLine(number, words, baseline, size)


def _overhangs(glyphs: Sequence[CipherGlyph]) -> dict[Shape, float]:
    """How far each glyph reaches over the next, as an f does, which hides a space after it."""
    reaches = defaultdict(list)
    for before, glyph in pairwise(glyphs):
        if before.x0 < glyph.x0:
            reaches[before.shape].append(max(before.x1 - glyph.x0, 0))
    return defaultdict(float, {s: sorted(r)[len(r) * 3 // 4] for s, r in reaches.items()})


def _without_accents(line: list[CipherGlyph]) -> list[CipherGlyph]:
    """From left to right. TeX prints an accent as a glyph of its own, over the letter's."""
    line = sorted(line)

    def is_accent(at: int) -> bool:
        glyph, centre = line[at], (line[at].x0 + line[at].x1) / 2
        beside = line[max(at - 1, 0) : at + 2]
        return any(other.x0 < centre < other.x1 and other.y1 < glyph.y0 for other in beside)

    return [glyph for at, glyph in enumerate(line) if not is_accent(at)]


def _size(line: Sequence[CipherGlyph], baseline: float) -> float:
    """By the height of its tall letters, or by the width of its letters if none is tall."""
    tall = sorted(glyph.y1 for glyph in line)[len(line) * 7 // 8] - baseline
    return max(tall / TALL_LETTER, median(g.x1 - g.x0 for g in line) / WIDE_LETTER, 1)


def _samples(lines: Sequence[GlyphLine], known: Container[Shape], reach: int) -> list[GlyphLine]:
    """Stretches of lines that show each of the commonest unknown glyphs in a few words.

    The rarer glyphs choose first, as their words show most of the others too.
    """
    places: dict[Shape, dict[tuple[Shape, ...], tuple[GlyphLine, int]]] = defaultdict(dict)
    counts: Counter[Shape] = Counter()
    for line in lines:
        for at, word in enumerate(line.words):
            shapes = tuple(
                glyph.shape for glyph in word if not (glyph.letter or glyph.shape in known)
            )
            counts.update(shapes)
            for shape in shapes:
                places[shape].setdefault(shapes, (line, at))
    # Words of about six letters are the likeliest to be plain words, and not formulas.
    waiting = {
        shape: sorted(places[shape].values(), key=lambda at: -abs(len(at[0].words[at[1]]) - 6))
        for shape, _ in reversed(counts.most_common(GLYPHS_PER_ROUND))
    }
    samples: list[GlyphLine] = []
    shown: Counter[Shape] = Counter()
    for wanted, (shape, words) in product(range(1, SAMPLES_PER_GLYPH + 1), waiting.items()):
        if words and shown[shape] < wanted:
            line, at = words.pop()
            sample = line._replace(words=line.words[max(at - reach, 0) : at + reach + 1])
            if sample not in samples:
                samples.append(sample)
                shown.update({glyph.shape for glyph in sample.glyphs})
    return samples


def _learn(document: pypdfium2.PdfDocument, samples: Sequence[GlyphLine]) -> dict[Shape, str]:
    picture, placed = _specimen(document, samples)
    votes: dict[Shape, Counter[str]] = defaultdict(Counter)
    for word in tesseract.recognise(picture, as_block=True):
        if word.confidence >= MIN_CONFIDENCE and ALPHABETIC.fullmatch(word.text):
            shapes = _under(word, placed)
            for letters in (re.findall(split, word.text) for split in SPLITS):
                if len(letters) == len(shapes):
                    for shape, letter in zip(shapes, letters, strict=True):
                        votes[shape][letter] += int(word.confidence)
                    break
    return {
        shape: letter
        for shape, counts in votes.items()
        for letter, count in counts.most_common(1)
        if 2 * count > counts.total()
    }


def _specimen(
    document: pypdfium2.PdfDocument, samples: Sequence[GlyphLine]
) -> tuple[Image.Image, dict[int, list[tuple[float, Shape]]]]:
    """A picture of the samples, all at one size, and for each of its rows the x of every glyph."""
    cuttings = []
    for number, group in groupby(sorted(samples, key=lambda s: s.page), lambda s: s.page):
        with closing(document[number - 1]) as page:
            cuttings += [(sample, _cut_out(page, sample)) for sample in group]
    placed: dict[int, list[tuple[float, Shape]]] = defaultdict(list)
    pasted, row, x = [], 0, EM_PIXELS
    for sample, (cutting, left) in cuttings:
        if x + cutting.width > SHEET_WIDTH:
            if row + 1 == MAX_ROWS:
                break
            row, x = row + 1, EM_PIXELS
        pasted.append((cutting, (x, row * ROW_PIXELS + EM_PIXELS // 3)))
        scale = EM_PIXELS / sample.size
        placed[row] += [(x + ((g.x0 + g.x1) / 2 - left) * scale, g.shape) for g in sample.glyphs]
        x += cutting.width + EM_PIXELS // 2
    picture = Image.new("L", (SHEET_WIDTH, (row + 1) * ROW_PIXELS), "white")
    for cutting, corner in pasted:
        picture.paste(cutting, corner)
    return picture, placed


def _cut_out(page: pypdfium2.PdfPage, sample: GlyphLine) -> tuple[Image.Image, float]:
    """A picture of a sample, and the x on the page at which it starts."""
    width, height = page.get_size()
    left, right = (
        sample.words[0][0].x0 - sample.size / 10,
        sample.words[-1][-1].x1 + sample.size / 10,
    )
    bottom, top = sample.baseline - DESCENT * sample.size, sample.baseline + ASCENT * sample.size
    crop = left, bottom, width - right, height - top
    return page.render(EM_PIXELS / sample.size, crop=crop, grayscale=True).to_pil().copy(), left


def _under(word: OcrWord, placed: Mapping[int, list[tuple[float, Shape]]]) -> list[Shape]:
    row = placed.get((word.top + word.height // 2) // ROW_PIXELS, [])
    return [shape for x, shape in row if word.left - 2 <= x <= word.left + word.width + 2]


def _decoded(page: Page, lines: Sequence[GlyphLine], letters: Mapping[Shape, str]) -> Page | None:
    found, words = [], []
    for number, line in enumerate(lines):
        size = round(line.size)
        y0, y1 = line.baseline - 0.22 * size, line.baseline + 0.8 * size
        own = [
            Word(_spelled(word, line, letters), word[0].x0, y0, word[-1].x1, y1, number)
            for word in line.words
        ]
        words += own
        found.append(
            Line(" ".join(w.text for w in own), own[0].x0, y0, own[-1].x1, y1, size, OCR_FONT)
        )
    text = "\n".join(line.text for line in found)
    glyphs = sum(len(line.glyphs) for line in lines)
    is_upright = glyphs > 3 * len(lines)  # sideways text gives a line for every glyph or two
    if not is_upright or text.count("\ufffd") > (1 - MIN_DECODED) * glyphs:
        return None
    return Page(page.number, page.width, page.height, text, tuple(found), Geometry(tuple(words)))


def _spelled(word: Sequence[CipherGlyph], line: GlyphLine, letters: Mapping[Shape, str]) -> str:
    text = ""
    for glyph in word:
        letter = glyph.letter or letters.get(glyph.shape, "\ufffd")
        is_raised = letter.isdigit() and glyph.y0 > line.baseline + RISE * line.size
        text += raised(letter)[0] if is_raised else letter
    return clean(text)
