import pytest
from fontTools.agl import toUnicode
from pikepdf import Name
from reportlab.pdfbase import cidfonts, pdfmetrics

from library.pdf.read import read_pdf
from library.text.words import words
from tests.pdf.makers import (
    SENTENCE,
    bitmap_font,
    drawn,
    lines_of,
    mapped,
    operators,
    printed,
    text_of,
    times,
)


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (rb"[(na) 28 (\310) 305 (\365ve)] TJ", "naïve"),
        (rb"[(caf) -55 (\302) 388 (e au lait)] TJ", "café au lait"),
        # A raised accent is a piece of its own, which PDFium moves to the end of the line.
        (rb"(an ) Tj 13.3 2.3 Td (\302) Tj -1.4 -2.3 Td (Ecole of note) Tj", "an École of note"),
        (rb"(run \301make\301 here)Tj", "run `make` here"),
    ],
)
def test_tex_accents_join_the_letter_that_they_are_printed_on(path, shown, expected):
    operators(path, b"BT /F 10 Tf 50 700 Td " + shown + b" ET", times)
    assert text_of(path) == lines_of(path)[0].text == expected


@pytest.mark.parametrize(
    "codes",
    [rb"the \014rst e\013ect of a \015at o\016ce", rb"the \034rst e\033ect of a \035at o\036ce"],
)
def test_ligatures_of_tex_bitmap_fonts(path, codes):
    operators(path, b"BT /F 0.1 Tf 50 700 Td (" + codes + b") Tj ET", bitmap_font)
    assert text_of(path) == "the first effect of a flat office"


@pytest.mark.parametrize("nothing", ["\0", "\ue049", "\ufffd"])
def test_a_ligature_that_maps_to_nothing_is_guessed(path, nothing):
    content = b"BT /F 10 Tf 50 700 Td (more informaXon on the soXware) Tj ET"
    assert (
        text_of(operators(path, content, mapped({"X": nothing})))
        == "more information on the software"
    )


@pytest.mark.parametrize(
    ("codes", "shown"),
    [
        (b"the Xme for informaXon on mulX-core soYware leY", "time for information on multi-core"),
        (b"a beZer soYware was leY", "a better software was left"),
        (b"where sinX and X are in Ysaka", "where sinƟ and Ɵ are in Ōsaka"),
    ],
)
def test_the_ligatures_of_calibri(path, codes, shown):
    font = mapped({"X": "Ɵ", "Y": "Ō", "Z": "Ʃ"})
    assert shown in text_of(operators(path, b"BT /F 10 Tf 50 700 Td (%s) Tj ET" % codes, font))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Calibri", "creation; it is time to attack a critical turnOn"),
        ("Arial", "crea;on; it is ;me to a7ack a cri;cal turnOn"),
    ],
)
def test_the_ligatures_of_calibri_as_a_mac_writes_them(path, name, expected):
    def font(pdf):
        result = mapped({"X": ";", "Y": "7"})(pdf)
        widths = [560 if chr(code) in "XYO" else 300 for code in range(32, 127)]
        result.FirstChar, result.LastChar, result.Widths = 32, 126, widths
        result.BaseFont = Name(f"/{name}")
        return result

    content = b"BT /F 10 Tf 50 700 Td (creaXon; it is Xme to aYack a criXcal turnOn) Tj ET"
    assert text_of(operators(path, content, font)) == expected


def test_a_ligature_may_be_in_a_second_font_of_the_same_name(path):
    content = b"BT /T 10 Tf 50 700 Td (we speci) Tj /F 10 Tf (X) Tj /T 10 Tf (ed it) Tj ET"
    assert text_of(operators(path, content, mapped({"X": "\uf0de"}))) == "we specified it"


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        (1, "So. Te frst of the efects is a defect described"),
        (1.8, "So. The first of the effects is a defect described"),
    ],
)
def test_a_ligature_that_is_mapped_to_its_first_letter_is_told_by_its_width(path, scale, expected):
    def font(pdf):
        result = mapped({"I": "f", "J": "f", "Z": "T"})(pdf)
        widths = {"f": 300, "I": 300 * scale, "J": 310 * scale, "Z": 600 * scale}
        result.FirstChar, result.LastChar = 32, 126
        result.Widths = [widths.get(chr(code), 450) for code in range(32, 127)]
        return result

    content = b"BT /F 10 Tf 50 700 Td (So. Ze Irst of the eJects is a defect described) Tj ET"
    assert text_of(operators(path, content, font)) == expected


@pytest.mark.parametrize("stand_in", "iûo1")
def test_a_character_that_stands_for_a_ligature_is_learnt_for_the_whole_file(path, stand_in):
    texts = b"Hve oHces on 1 shore", b"a signiHcant and speciHc Held"
    first, second = (b"BT /F 10 Tf 50 700 Td (%s) Tj ET" % text for text in texts)
    operators(path, first, mapped({"H": stand_in}), second)
    assert text_of(path) == "five offices on 1 shore\na significant and specific field"


def test_a_ligature_whose_bytes_are_swapped_is_no_chinese(path):
    font = mapped({"X": "昀椀", "Y": "昀케", "Z": "琀琀", "A": "一", "B": "昀", "C": "椀"})
    content = b"BT /F 10 Tf 50 700 Td (the Xrst oYce is beZer than ABC) Tj ET"
    assert text_of(operators(path, content, font)) == "the first office is better than 一昀椀"


def test_the_letters_before_a_ligature_tell_tted_from_fied(path):
    content = b"BT /F 10 Tf 50 700 Td (we fiXed and submiXed a simpliXed model) Tj ET"
    text = text_of(operators(path, content, mapped({"X": "\ufffd"})))
    assert text == "we fitted and submitted a simplified model"


def test_a_bitmap_font_that_spells_a_word_is_trusted_with_all_its_codes(path):
    codes = rb"the \034rst of them is a \020\034t\021 that we turn o\033 in 1\0254"
    operators(path, b"BT /F 0.1 Tf 50 700 Td (" + codes + b") Tj ET", bitmap_font)
    assert text_of(path) == "the first of them is a “fit” that we turn off in 1\u20134"


def test_a_bitmap_font_with_codes_of_its_own_gets_no_false_ligatures(path):
    codes = rb"the \014rst one\002 when it has the form\002 gives the solution\013 here"
    operators(path, b"BT /F 0.1 Tf 50 700 Td (" + codes + b") Tj ET", bitmap_font)
    assert text_of(path) == "the first one� when it has the form� gives the solution� here"


def test_bitmap_fonts_that_were_mapped_to_dingbats_are_read(path):
    def font(pdf):
        signs = {chr(code): toUnicode(f"a{code}", isZapfDingbats=True) for code in range(128)}
        made = bitmap_font(pdf)
        made.ToUnicode = mapped({k: v for k, v in signs.items() if v and k != " "})(pdf).ToUnicode
        return made

    codes = rb"Getting started with the \014rst \015at mill, in 1999."
    shown = b"BT /F 0.1 Tf 50 700 Td (%s) Tj ET"
    pdf = read_pdf(operators(path, shown % codes, font, shown % b"1997-06-30 0.0042"))
    assert [page.text for page in pdf.pages] == [
        "Getting started with the first flat mill, in 1999.",
        "1997-06-30 0.0042",
    ]
    assert pdf.needs_ocr == ()


@pytest.mark.parametrize(("name", "left"), [("/Times-Roman", "❍❍❥ "), ("/LINE10", "")])
def test_only_a_font_for_drawing_lines_loses_its_dingbats(path, name, left):
    def font(pdf):
        made = mapped({"X": "❍", "Y": "❥"})(pdf)
        made.BaseFont = Name(name)
        return made

    operators(path, b"BT /F 10 Tf 50 700 Td (XXY the mill turns) Tj ET", font)
    assert text_of(path) == f"{left}the mill turns"


@pytest.mark.parametrize(
    ("code", "ink", "sign"),
    [(0x0F, (5, 5, 45, 45), "•"), (0x0F, (5, -1, 45, 39), "�"), (0, (0, 23, 60, 27), "−")],
)
def test_the_bullet_and_the_minus_of_a_bitmap_font_are_known_by_their_shape(path, code, ink, sign):
    def font(pdf):
        made, (x0, y0, x1, y1) = bitmap_font(pdf), ink
        drawing = f"50 0 {x0} {y0} {x1} {y1} d1 {x0} {y0} {x1 - x0} {y1 - y0} re f"
        made.CharProcs[f"/g{code}x"] = pdf.make_stream(drawing.encode())
        return made

    operators(path, b"BT /F 0.1 Tf 50 700 Td (1 \\%03o 2 and the mill turns on) Tj ET" % code, font)
    assert text_of(path) == f"1 {sign} 2 and the mill turns on"


def test_ranges_in_tex_bitmap_fonts_get_their_dash(path):
    codes = rb"the \014rst of them is on pages 173{185 and matches A{2} there"
    operators(path, b"BT /F 0.1 Tf 50 700 Td (" + codes + b") Tj ET", bitmap_font)
    assert text_of(path) == "the first of them is on pages 173\u2013185 and matches A{2} there"


@pytest.mark.parametrize(
    "text", ["Erst kommt das Wasser", "So. His study was described", "an eVector, we elect"]
)
def test_a_true_word_teaches_no_ligature(path, text):
    assert text_of(drawn(path, (50, 700, text))) == text


def test_the_raw_code_of_a_ligature_may_be_printable(path):
    content = b"BT /F 10 Tf 50 700 Td (we de#ned a simpli#ed and diKerent #lter, #1) Tj ET"
    text = text_of(operators(path, content, times))
    assert text == "we defined a simplified and different filter, #1"


def test_broken_words_are_rejoined_in_the_text_but_not_in_the_lines(path):
    drawn(
        path,
        (50, 700, "a wind-driven mill and an-"),
        (50, 688, "other wind-"),
        (50, 676, "driven pump"),
    )
    assert text_of(path) == "a wind-driven mill and another wind-driven pump"
    assert lines_of(path)[0].text.endswith("an-")


def test_a_drop_cap_joins_its_word(path):
    drawn(path, (50, 676, "W", "Times-Roman", 46), (95, 700, f"henever {SENTENCE}"))
    assert text_of(path) == f"Whenever {SENTENCE}"


def test_labels_and_numbers_in_a_row_are_not_closed_up(path):
    rows = ["A B C D E F", "1 9 8 4 2 7", "x y x y z"]
    drawn(path, *((50, 700 - 20 * at, row) for at, row in enumerate(rows)))
    assert text_of(path).split("\n") == rows


@pytest.mark.parametrize("is_vertical", [False, True])
def test_japanese_in_a_font_that_is_not_embedded(path, is_vertical):
    font = cidfonts.UnicodeCIDFont(
        "HeiseiKakuGo-W5" if is_vertical else "HeiseiMin-W3", is_vertical
    )
    pdfmetrics.registerFont(font)
    second = (280, 700) if is_vertical else (300, 680)
    drawn(path, (300, 700, "風車は丘の上にある", font.name), (*second, "粉屋が帆を開く", font.name))
    assert text_of(path).split() == ["風車は丘の上にある", "粉屋が帆を開く"]


def test_a_lam_alef_ligature_keeps_its_order(path):
    font = mapped({"a": "م", "b": "لا", "c": "س"})
    assert text_of(operators(path, b"BT /F 12 Tf 50 700 Td (abc) Tj ET", font)) == "سلام"


def test_garbage_is_left_out_and_the_page_is_left_to_ocr(path):
    garbage = rb"(\001#k$ \005Z%q\021 r]7\004x *jB\006[ 4f\022&\031 uW+\007n) Tj"
    content = b"BT /T 10 Tf 50 750 Td (a readable running head) Tj /F 0.1 Tf"
    content += (b" 0 -20 Td " + garbage) * 9 + b" ET"
    reading = read_pdf(operators(path, content, bitmap_font))
    assert (reading.pages[0].text, reading.needs_ocr) == ("a readable running head", (1,))


def test_code_and_sequences_are_not_taken_for_garbage(path):
    code = "x[i]+=f(y,z);g->h(&k); 0x7fA3bC"
    assert text_of(drawn(path, (50, 700, code))) == code


BROWSER_TEXTS = {
    "السلام على الأولاد في المدرسة": "<p dir=rtl>{}</p>",
    "عندي 47 قطة و Python 3.11 أيضا": "<p dir=rtl>{}</p>",
    "שלום עולם בשנת 1948 עם Open Source ועוד": "<p dir=rtl>{}</p>",
    "the words בוקר טוב mean good morning": "<p>{}</p>",
    "Мельница стоит на холме": "<p>{}</p>",
    "ANNUAL REPORT 2020": "<h1 style='letter-spacing:.4em'>{}</h1>",
    "Table of contents": "<h2 style='letter-spacing:.15em'>{}</h2>",
    "an efficient office on the first floor": "<p>{}</p>",
}


@pytest.fixture(scope="module")
def browser_text(tmp_path_factory):
    html = "".join(markup.format(text) for text, markup in BROWSER_TEXTS.items())
    return text_of(printed(tmp_path_factory.mktemp("printed") / "page.pdf", html))


@pytest.mark.programs
@pytest.mark.parametrize("shown", BROWSER_TEXTS)
def test_what_a_browser_prints_is_read_as_it_was_typed(browser_text, shown):
    assert " ".join(words(shown)) in " ".join(words(browser_text))


def test_a_ligature_before_the_last_letter_tells_the_encoding(path):
    operators(path, rb"BT /F 0.1 Tf 50 700 Td (the pu\033y cloud of the day) Tj ET", bitmap_font)
    assert text_of(path) == "the puffy cloud of the day"


INDEX = b"(T83C51_X2..........12 T87C52_U2..........14 AT89C_55WD..........15) Tj"


@pytest.mark.parametrize(
    ("illegible", "doubted"),
    [
        (b"/F 10 Tf " + INDEX, ()),
        (b"/T 10 Tf " + INDEX, (1, 3)),  # a font that spells nothing
        (b"3 Tr /F 10 Tf " + INDEX, (1, 3)),  # the layer of a scan
        (b"/F 10 Tf (\\341\\350\\351\\352 \\361\\365\\370\\371 \\372\\373\\341\\350) Tj", (1, 3)),
    ],
)
def test_a_font_that_spells_prose_vouches_for_the_illegible_pages_in_it(path, illegible, doubted):
    def courier(pdf):
        font = times(pdf)
        font.BaseFont = Name.Courier
        return font

    page, prose = b"BT 50 700 Td %s ET", b"/F 10 Tf (%s) Tj" % SENTENCE.encode()
    pdf = read_pdf(operators(path, page % illegible, courier, page % prose, page % illegible))
    assert pdf.needs_ocr == doubted
