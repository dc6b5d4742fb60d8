import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from library.errors import UnreadableError
from library.pdf.ocr import is_installed, merge, ocr_page, tesseract
from library.pdf.read import read_pdf
from tests.helpers import write_pdf
from tests.pdf.makers import SENTENCE, bitmap_font, operators, picture_of, scanned

PRINT = (
    "The miller opens his sails at dawn and waits\nfor the heavy stones to turn in the morning wind"
)


def noise(seed):
    return Image.frombytes("L", (60, 60), random.Random(seed).randbytes(3600 + seed))


def illustrated(path, pictures, rows, *, invisible=False):
    """A page for each picture, with so many rows of text under it."""
    canvas = Canvas(str(path), pagesize=(600, 800))
    for picture in pictures:
        canvas.drawImage(ImageReader(picture), 20, 500, 560, 200)
        text = canvas.beginText(50, 480)
        text.setTextRenderMode(3 if invisible else 0)
        text.textLines([SENTENCE] * rows)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return path


@pytest.mark.programs
def test_a_scan_is_noticed_and_read_with_boxes(path, tmp_path, monkeypatch):
    scanned(path, picture_of(tmp_path, PRINT))
    assert read_pdf(path).needs_ocr == (1,)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    page = ocr_page(path, 1)
    assert page.text == PRINT
    first = page.geometry.words[0]
    assert (first.text, first.line) == ("The", 0)
    assert (first.x0, first.y0, page.lines[0].size) == pytest.approx((20, 120, 14), abs=1.5)
    assert not list(temporary.iterdir())


@pytest.mark.programs
def test_a_scan_that_is_upside_down(path, tmp_path):
    scanned(path, picture_of(tmp_path, f"{PRINT}\n{PRINT}").rotate(180))
    assert "the heavy stones" in ocr_page(path, 1).text


@pytest.mark.programs
def test_a_picture_without_words_gives_no_text(path):
    assert ocr_page(scanned(path, noise(0).resize((900, 900))), 1).text == ""


@pytest.mark.programs
def test_words_in_a_picture_are_added_once_to_those_of_the_page(path, tmp_path):
    pdf = read_pdf(illustrated(path, [picture_of(tmp_path, PRINT)], rows=1))
    assert pdf.needs_ocr == (1,)
    assert merge(pdf.pages[0].text, ocr_page(path, 1).text) == f"{SENTENCE}\n{PRINT}"


def test_pages_that_need_no_ocr(path):
    figures = [noise(seed).resize((60 + seed, 60)) for seed in range(5)]
    assert read_pdf(write_pdf(path, SENTENCE, "")).needs_ocr == ()
    assert read_pdf(illustrated(path, figures, rows=25)).needs_ocr == ()  # a paper
    assert read_pdf(illustrated(path, figures[:1] * 5, rows=2)).needs_ocr == ()  # a background
    assert read_pdf(illustrated(path, figures, rows=2, invisible=True)).needs_ocr == ()  # read
    assert read_pdf(illustrated(path, figures, rows=2)).needs_ocr == (1, 2, 3, 4, 5)


def test_words_drawn_as_outlines_need_ocr(path):
    canvas = Canvas(str(path))
    for x in range(30):
        canvas.circle(50 + 10 * x, 700, 4, fill=True)
    canvas.save()
    assert (read_pdf(path).needs_ocr, read_pdf(path).ocr_cause) == ((1,), "outlines")


def test_a_garbled_font_is_not_called_a_scan(path):
    assert read_pdf(scanned(path, noise(0))).ocr_cause == "scan"
    garbage = b"BT /F 0.1 Tf 50 700 Td (%s) Tj ET" % (b"#$%& !$*+ ;<=$ " * 4)
    assert read_pdf(operators(path, garbage, bitmap_font)).ocr_cause == "garbled"
    assert read_pdf(write_pdf(path, SENTENCE)).ocr_cause is None


@pytest.mark.parametrize(
    ("lines", "needs_ocr"),
    [
        (["Height of the sails", *["+ +", "+", "++"] * 300, "0.5 1.0 1.5"], ()),
        ([r"\newcommand*{\tableref}[1]{\objectref{#1}{\tablename}}%"] * 30, ()),
        (["?????? ??? ????????? ?? ????"] * 60 + ["Page 1"], (1,)),
        (["$%&/(Tq )=#kZ$% &/)(W=x# $%&(/"] * 60, (1,)),
    ],
)
def test_plots_and_code_are_not_taken_for_garbage(path, lines, needs_ocr):
    canvas = Canvas(str(path))
    canvas.setFont("Helvetica", 5)
    for at, line in enumerate(lines):
        canvas.drawString(50 + 60 * (at // 130), 790 - 6 * (at % 130), line)
    canvas.save()
    assert read_pdf(path).needs_ocr == needs_ocr


def test_code_amid_prose_in_a_bitmap_font_is_kept(path):
    lines = [SENTENCE] * 16 + ["fit$x[i]<-f[y]+g[z]$w;x$y<-q[k]$v"] * 38 + [SENTENCE] * 16
    shown = " 0 -10 Td ".join(f"({line}) Tj" for line in lines)
    pdf = read_pdf(operators(path, f"BT /F 0.08 Tf 50 760 Td {shown} ET".encode(), bitmap_font))
    assert (pdf.pages[0].text.split("\n"), pdf.needs_ocr) == (lines, ())


@pytest.mark.parametrize("step", [1, -1])
def test_a_page_of_code_is_kept_where_bitmap_fonts_spell_prose_on_another(path, step):
    texts = [SENTENCE, '[1] "A1" "A2" "A3" x$y<-q[k]'][::step]
    pages = (f"BT /F 0.1 Tf 50 700 Td ({text}) Tj ET".encode() for text in texts)
    pdf = read_pdf(operators(path, next(pages), bitmap_font, next(pages)))
    assert ([page.text for page in pdf.pages], pdf.needs_ocr) == (texts, ())


@pytest.mark.parametrize(
    ("font", "garbage"), [("/F 0.1", rb"\001\002\003 \004\002#\005"), ("/T 10", b"#$%& !$*+")]
)
def test_prose_does_not_vouch_for_renumbered_glyphs_or_another_kind_of_font(path, font, garbage):
    prose = f"BT {font} Tf 50 700 Td ({SENTENCE}) Tj ET".encode()
    garbled = b"BT /F 0.1 Tf 50 700 Td (%s) Tj ET" % (garbage * 4)
    pdf = read_pdf(operators(path, prose, bitmap_font, garbled))
    assert ([page.text for page in pdf.pages], pdf.needs_ocr) == ([SENTENCE, ""], (2,))


def test_glyph_numbers_that_read_as_capitals_are_not_taken_for_words(path):
    shifted = bytes(code if code == 32 else code - 31 for code in SENTENCE.encode() + b" slowly")
    pdf = read_pdf(operators(path, b"BT /F 0.1 Tf 50 700 Td (%s) Tj ET" % shifted, bitmap_font))
    assert (pdf.pages[0].text, pdf.ocr_cause) == ("", "garbled")


def test_a_scan_keeps_its_digest_under_a_layer_of_recognised_text(path):
    bare, read, other = (
        read_pdf(illustrated(path, [noise(seed)], rows, invisible=True)).scan_digest
        for seed, rows in ((0, 0), (0, 50), (1, 50))
    )
    assert bare == read != other


@pytest.mark.programs
def test_a_missing_or_failing_tesseract_is_explained(path, monkeypatch):
    scanned(path, noise(0))
    monkeypatch.setenv(tesseract.LANGUAGES_VARIABLE, "klingon")
    with pytest.raises(UnreadableError, match="Tesseract failed"):
        ocr_page(path, 1)
    monkeypatch.setenv("PATH", str(path.parent))
    assert not is_installed()
    with pytest.raises(UnreadableError, match="Tesseract does not start"):
        ocr_page(path, 1)


@pytest.mark.parametrize(
    ("installed", "used"),
    [
        (("deu", "eng", "osd", "swe"), "eng+deu+swe"),
        ((*(f"l{number}" for number in range(50)), "fra", "eng"), "eng+fra"),
    ],
)
def test_the_installed_languages_are_used(monkeypatch, installed, used):
    monkeypatch.setattr(tesseract, "models", lambda: installed)
    assert tesseract.languages() == used


@given(st.text("ab \n-"), st.text("abc \n."))
def test_merging_keeps_the_text_and_adds_nothing_twice(existing, recognised):
    merged = merge(existing, recognised)
    assert merged.startswith(existing.strip())
    assert merge(merged, recognised) == merged
