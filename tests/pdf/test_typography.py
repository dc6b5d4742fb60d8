"""Raised text, glyphs without a Unicode value, and whatever else breaks a word or a phrase."""

import re

import pikepdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pikepdf import Array, Dictionary, Name
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from library.pages import LOWERED, RAISED
from library.pdf.read import read_pdf
from library.text.scripts import flattened
from library.text.words import words
from tests.pdf.makers import (
    SENTENCE,
    bitmap_font,
    compact_font,
    drawn,
    mapped,
    operators,
    rectangle,
    text_of,
    times,
)

TURNED = b"0 1 -1 0 600 0 cm "


def scripted(path, line, turn=b""):
    """A line in which ^{...} is raised and _{...} is lowered."""
    for mark, rise in (("^{", 4), ("_{", -2)):
        line = line.replace(mark, f") Tj /F 7 Tf {rise} Ts (")
    line = line.replace("}", ") Tj /F 10 Tf 0 Ts (")
    return operators(path, turn + f"BT /F 10 Tf 50 500 Td ({line}) Tj ET".encode("latin-1"), times)


@pytest.mark.parametrize("turn", [b"", TURNED])
@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("about 10^{5} cells", "about 10⁵ cells"),
        ("it was 17.8^{4} in all", "it was 17.8⁴ in all"),
        ("a rate of 2.1 x 10^{-3} a day", "a rate of 2.1 x 10⁻³ a day"),
        (
            "found in rutile^{12} and anatase.^{3, 4} Then",
            "found in rutile¹² and anatase.^3,4 Then",
        ),
        ("a mean of 0.31^{\247} or 0.52^{ab}", "a mean of 0.31^§ or 0.52ᵃᵇ"),
        ("^{14}C dating of H_{2}SO_{4} on the 5^{th} day", "¹⁴C dating of H2SO4 on the 5th day"),
        ("a mean of 0.31^{**} in 105 or 17.84", "a mean of 0.31** in 105 or 17.84"),
    ],
)
def test_raised_text_stays_apart(path, printed, read, turn):
    [page] = read_pdf(scripted(path, printed, turn), wants_geometry=bool).pages
    assert page.text == read
    assert [line.text for line in page.lines] == [read]
    assert [word.text for word in page.geometry.words] == read.split()


def test_the_power_of_a_unit_may_be_raised_at_full_size(path):
    content = b"BT /F 10 Tf 50 700 Td (in mg kg) Tj 3.5 Ts (-1) Tj 0 Ts ( of soil) Tj ET"
    assert text_of(operators(path, content, times)) == "in mg kg⁻¹ of soil"


def test_the_first_line_of_a_wrapped_cell_is_not_raised(path):
    content = (
        b"BT /F 8.4 Tf 50 700 Td (BILL BUY) Tj 50 0 Td (BILL SELL) Tj"
        b" /F 7.6 Tf 52 5 Td (TRAVEL) Tj 0 -10 Td (CARD) Tj ET"
    )
    [page] = read_pdf(operators(path, content, times), wants_geometry=bool).pages
    found = [(word.text, word.script) for word in page.geometry.words]
    assert found[-2:] == [("TRAVEL", 0), ("CARD", 0)]


def test_a_word_knows_whether_it_is_raised_or_lowered(path):
    [page] = read_pdf(scripted(path, "Yield^{a} of ^{b} or _{max} kind"), wants_geometry=bool).pages
    found = [(word.text, word.script) for word in page.geometry.words]
    assert found == [
        ("Yieldᵃ", 0),
        ("of", 0),
        ("ᵇ", RAISED),
        ("or", 0),
        ("max", LOWERED),
        ("kind", 0),
    ]
    assert len({word.y0 for word in page.geometry.words}) == 1


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("rutile¹² and Liᵃ", "rutile and li"),
        ("CO₂", "CO2"),
        ("R² in km² of Ca²⁺ and ¹⁴C", "R2 in km2 of Ca2+ and 14C"),
        ("10⁵ or 10⁻³", "10^5 or 10-3"),
        ("¹Department in 2004⁷", "department in 2004"),
    ],
)
def test_raised_text_is_found_as_it_is_typed(text, typed):
    assert words(text) == words(typed)


def test_unmapped_glyphs_are_known_by_name_or_shape_and_never_vanish(path):
    shapes = {
        "C6": (50, 0, 650, 600),
        "g17": (50, 230, 650, 270),  # PDFium leaves the codes 2 and 3 out of its text
        "g18": (100, 0, 500, 400),
        "H11349": (50, -100, 650, 650),
    }
    signs = b"".join(
        b"/T 10 Tf (or ) Tj /F 10 Tf <%02x> Tj /T 10 Tf (4.4 ) Tj " % c for c in range(1, 5)
    )
    content = b"BT /T 10 Tf 50 700 Td (%s ) Tj %s ET" % (SENTENCE.encode(), signs)
    font = compact_font({name: rectangle(*box) for name, box in shapes.items()})
    text = text_of(operators(path, content, font))
    assert text == f"{SENTENCE} or ±4.4 or −4.4 or \ufffd4.4 or ≤4.4"


def test_private_code_points_of_adobe_and_word(path):
    content = b"BT /F 10 Tf 50 700 Td (Xe share that they have is YZ) Tj ET"
    font = mapped({"X": "\ue062", "Y": "\uf645", "Z": "\uf642"})
    assert text_of(operators(path, content, font)) == "The share that they have is 2%"

    def symbol(pdf):
        font = mapped({"m": "\uf06d", "-": "\uf02d"})(pdf)
        font.BaseFont = Name.Symbol
        return font

    content = b"BT /T 10 Tf 50 700 Td (%s ) Tj /F 10 Tf (-5 m) Tj ET" % SENTENCE.encode()
    assert text_of(operators(path, content, symbol)) == f"{SENTENCE} −5 μ"


def test_a_ligature_that_cannot_be_guessed_is_read_as_in_other_words(path):
    content = b"BT /F 10 Tf 50 700 Td (the Xrst stage of nanoXltration in the Xeld) Tj ET"
    text = text_of(operators(path, content, mapped({"X": "\ue001"})))
    assert text == "the first stage of nanofiltration in the field"


def test_a_soft_hyphen_counts_only_if_it_is_printed(path):
    content = b"BT /F 10 Tf 50 700 Td (Grund wasser_Netz) Tj ET"
    text = text_of(operators(path, content, mapped({" ": "\xad", "_": "\xad"})))
    assert text == "Grundwasser-Netz"


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_the_lines_of_a_rotated_page_stay_in_order(path, rotation):
    lines = [f"{word} {SENTENCE}" for word in ("first", "second", "third", "fourth")]
    drawn(path, *((50, 700 - 14 * at, line) for at, line in enumerate(lines)))
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.pages[0].Rotate = rotation
        pdf.save()
    [page] = read_pdf(path).pages
    assert page.text.split("\n") == [line.text for line in page.lines] == lines


def test_a_word_and_its_phrase_run_on_over_a_running_head(path):
    canvas = Canvas(str(path))
    bodies = [
        ["It was a dry year.", "We watched the leaves and measured their slow photo-"],
        ["synthesis in the shade.", "The second page has only this to say."],
    ]
    for number, body in enumerate(bodies, 11):
        for at, line in enumerate(["Journal of Ferns", *body, f"Page {number}"]):
            canvas.drawString(50, 780 - 40 * at, line)
        canvas.showPage()
    canvas.save()
    first, second = (page.text for page in read_pdf(path, text_only=True).pages)
    assert first.endswith("slow photosynthesis")
    assert second.startswith("in the shade.")
    assert "Journal of Ferns" in first


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.sampled_from(["%s", "^{%s}", "_{%s}"]), st.text("ab12-,.# ", min_size=1)))
)
def test_marking_scripts_keeps_every_character(path, runs):
    line = "".join(form % text for form, text in runs)
    [page] = read_pdf(scripted(path, f"{SENTENCE} {line}"), wants_geometry=bool).pages
    printed = re.sub(r"\W|_", "", SENTENCE + line)
    for text in page.text, "".join(word.text for word in page.geometry.words):
        assert sorted(re.sub(r"\W", "", flattened(text))) == sorted(printed)


@pytest.mark.parametrize(("minus", "bracket"), [(1, 4), (4, 1)])
def test_a_minus_in_a_bitmap_font_is_found_whatever_its_code(path, minus, bracket):
    def symbols(pdf):
        font = bitmap_font(pdf)
        font.CharProcs[f"/g{minus}x"] = pdf.make_stream(b"50 0 3 23 47 27 d1 3 23 44 4 re f")
        return font

    signs = b"/F 0.1 Tf (\\%03o) Tj /T 10 Tf ( y ) Tj /F 0.1 Tf (\\%03o) Tj" % (minus, bracket)
    content = b"BT /T 10 Tf 50 500 Td (we take the plain value of x ) Tj " + signs + b" ET"
    assert "x − y" in text_of(operators(path, content, symbols))


def test_letters_beyond_16_bits_are_kept_and_shift_no_word(path):
    def mathematical(pdf):
        font = times(pdf)
        font.Encoding = Dictionary(Differences=Array([ord("X"), Name("/u1D465")]))
        return font

    content = b"BT /F 10 Tf 50 700 Td (let X and X be small) Tj 0 -20 Td (second line) Tj ET"
    [page] = read_pdf(operators(path, content, mathematical), wants_geometry=bool).pages
    assert page.text == "let \U0001d465 and \U0001d465 be small\nsecond line"
    second = next(word for word in page.geometry.words if word.text == "second")
    assert (second.x0, second.line) == (pytest.approx(50, abs=0.5), 1)


def test_a_word_gap_that_is_written_as_letter_spacing_parts_the_words(path):
    content = (
        b"BT /F 10 Tf 50 700 Td (it improve) Tj 4 Tc (st) Tj 0 Tc 51.9 0 Td (he speed) Tj"
        b" -51.9 -12 Td (a) Tj 4 Tc (si) Tj 0 Tc 15.1 0 Td (t should) Tj ET"
    )
    assert text_of(operators(path, content, times)) == "it improves the speed\nas it should"


def test_the_space_that_pads_a_ligature_parts_no_word(path):
    content = rb"BT /F 10 Tf 50 700 Td [(the \256)280( )-30(rst sci-\256 novel)] TJ ET"
    assert text_of(operators(path, content, times)) == "the first sci-fi novel"


def test_a_kern_before_a_j_parts_no_word(path):
    content = b"BT /F 10 Tf 50 700 Td [(a ma)-10( )220(jor task, a job)] TJ ET"
    assert text_of(operators(path, content, times)) == "a major task, a job"


def test_a_gap_that_is_lost_on_a_later_page_has_the_earlier_ones_measured(path):
    first = b"BT /F 10 Tf 50 700 Td (a) Tj 4 Tc (si) Tj 0 Tc 15.1 0 Td (t should) Tj ET"
    second = b"BT /F 10 Tf 50 700 Td (it improve) Tj 4 Tc (st) Tj 0 Tc 51.9 0 Td (he speed) Tj ET"
    operators(path, first, times, second)
    assert text_of(path) == "as it should\nit improves the speed"


def test_a_gap_is_lost_after_an_article_and_after_a_comma(path):
    content = (
        b"BT /F 10 Tf 50 700 Td 3 Tc (Am) Tj 0 Tc 18 0 Td (ill turns) Tj"
        b" -18 -12 Td (slowly) Tj 3 Tc (,a) Tj 0 Tc 36.6 0 Td (nd stops) Tj ET"
    )
    assert text_of(operators(path, content, times)) == "A mill turns\nslowly, and stops"


def test_a_kern_after_a_v_parts_no_word(path):
    content = b"BT /F 10 Tf 50 700 Td [(the dev)10( )250(elopment of a luv affair)] TJ ET"
    assert text_of(operators(path, content, times)) == "the development of a luv affair"


def test_sideways_text_that_is_set_letter_by_letter_keeps_its_words(path):
    upright = b"".join(b"(%s) Tj 0 -12 Td " % SENTENCE.encode() for _ in range(6))
    caption, y, sideways = "the student reads the right window", 100, b""
    for letter in caption:
        sideways += b"0 1 -1 0 400 %.2f Tm (%s) Tj " % (y, letter.encode())
        y += stringWidth(letter, "Times-Roman", 10)
    content = b"BT /F 10 Tf 50 700 Td %s%s ET" % (upright, sideways)
    assert text_of(operators(path, content, times)).split()[-6:] == caption.split()


def test_the_last_letter_of_each_word_may_be_placed_by_itself(path):
    x, content = 50, b""
    for word in SENTENCE.split():
        last = x + 7.6 * (len(word) - 1)
        content += b"1 0 0 1 %.1f 700 Tm 1.6 Tc (%s) Tj " % (x, word[:-1].encode())
        content += b"1 0 0 1 %.1f 700 Tm 0 Tc (%s ) Tj " % (last, word[-1].encode())
        x = last + 14

    def courier(_):
        return Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Courier)

    assert text_of(operators(path, b"BT /F 10 Tf %s ET" % content, courier)) == SENTENCE


def test_the_stroke_of_a_polish_l(path):
    def font(pdf):
        result = bitmap_font(pdf)
        result.CharProcs["/g32x"] = pdf.make_stream(b"50 0 5 30 40 40 d1 5 30 35 10 re f")
        return result

    content = rb"BT /F 0.1 Tf 50 700 Td [( )50000(Lukasz,)-30000(Wroc )50000(law)] TJ ET"
    assert text_of(operators(path, content, font)) == "Łukasz, Wrocław"


def listed(path, *lines, prose=""):
    """Lines in fixed columns, where each word is stretched evenly to one column a letter."""
    size, column, items = 10, 6, [f"1 0 0 1 50 720 Tm ({prose}) Tj"]
    for row, line in enumerate(lines):
        for token in re.finditer(r"\w+|\S", line):
            widths = [stringWidth(letter, "Times-Roman", size) for letter in token[0]]
            gap = (column * len(widths) - sum(widths)) / (len(widths) + 1)
            x = 50 + column * token.start() + gap
            letters = f" {-1000 * gap / size:.0f} ".join(f"({letter})" for letter in token[0])
            items.append(f"1 0 0 1 {x:.2f} {700 - 12 * row} Tm [{letters}] TJ")
    return operators(path, f"BT /F {size} Tf {' '.join(items)} ET".encode(), times)


def test_the_words_of_a_listing_in_fixed_columns_stay_whole(path):
    code = "static int interval = first_site", "if a is b return list 12", "else print it"
    prose = "With x y and z in a row the text goes on"
    [page] = read_pdf(listed(path, *code, prose=prose), wants_geometry=bool).pages
    assert page.text.split("\n") == [prose, *code]
    assert [word.text for word in page.geometry.words] == page.text.split()


def test_letters_with_ordinary_spaces_are_no_listing(path):
    line = "each vertex has r g b a and s t u e as its colour"
    assert text_of(listed(path, prose=line)) == line
