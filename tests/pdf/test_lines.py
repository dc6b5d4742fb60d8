import pikepdf
import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from library.pdf.read import read_pdf
from tests.helpers import write_pdf
from tests.pdf.makers import SENTENCE, bitmap_font, drawn, lines_of, mapped, operators, times


def test_a_line_has_its_style_and_box(path):
    drawn(path, (50, 700, "Windmills", "Times-BoldItalic", 20), (50, 650, SENTENCE))
    title, body = lines_of(path)
    assert (title.text, title.size, title.bold, title.italic) == ("Windmills", 20, True, True)
    assert (body.font, body.size, body.bold, body.italic) == ("Times-Roman", 10, False, False)
    assert body.x0 == pytest.approx(50, abs=0.5)
    assert body.x1 == pytest.approx(50 + stringWidth(SENTENCE, "Times-Roman", 10), abs=0.5)
    assert 647 < body.y0 < 650 < body.y1 < 660


def test_one_italic_word_in_the_middle_does_not_set_the_style(path):
    drawn(
        path,
        (50, 700, "a long way before"),
        (125, 700, "it", "Times-Italic"),
        (135, 700, "and a long way on"),
    )
    [line] = lines_of(path)
    assert not line.italic


def test_a_byline_stays_whole_and_has_parts_without_its_footnote_marks(path):
    content = b"""BT /F 12 Tf 50 700 Td (Ada Marsh) Tj /F 7 Tf 56 6 Td (1) Tj
        /F 12 Tf 4 -6 Td (, Bo Lind) Tj /F 7 Tf 45 6 Td (a) Tj /F 12 Tf 60 -6 Td (Cy Roe) Tj ET
        BT /F 12 Tf 50 680 Td (and the line below it) Tj ET"""
    byline, _ = lines_of(operators(path, content, times))
    assert byline.text.replace(" ", "") == "AdaMarsh1,BoLindaCyRoe"
    assert byline.size == 12
    assert byline.parts == ("Ada Marsh", ", Bo Lind", "Cy Roe")


def test_a_bitmap_font_is_sized_by_its_letters(path):
    content = b"BT /F 0.12 Tf 50 700 Td (the black hill) Tj /F 0.24 Tf 0 -50 Td (dark hold) Tj ET"
    assert [line.size for line in lines_of(operators(path, content, bitmap_font))] == [12, 24]


def test_a_bitmap_font_is_not_sized_by_a_row_of_dots(path):
    def font(pdf):
        made = bitmap_font(pdf)
        made.CharProcs["/g46x"] = pdf.make_stream(b"50 0 0 0 10 10 d1 0 0 10 10 re f")
        return made

    content = b"BT /F 0.05 Tf 20 700 Td (the black hill%s 3) Tj ET" % (b" ." * 50)
    assert [line.size for line in lines_of(operators(path, content, font))] == [5]


def test_a_bitmap_font_keeps_its_name_from_page_to_page(path):
    with pikepdf.new() as pdf:
        fonts = {f"/{name}": pdf.make_indirect(bitmap_font(pdf)) for name in "AB"}
        for order in (b"A", b"B"), (b"B", b"A"):
            page = pdf.add_blank_page()
            page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(fonts))
            shown = (b"/%s 0.1 Tf 0 -50 Td (the black hill is dark) Tj " % name for name in order)
            page.Contents = pdf.make_stream(b"BT 50 700 Td %s ET" % b"".join(shown))
        pdf.save(path)
    first, second = ([line.font for line in page.lines] for page in read_pdf(path).pages)
    assert first == second[::-1] != second


@pytest.mark.parametrize(
    ("rotation", "size", "corner", "angle"),
    [
        (90, (800, 600), (700, 550), 270),
        (180, (600, 800), (550, 100), 180),
        (270, (800, 600), (100, 50), 90),
    ],
)
def test_boxes_and_angles_are_as_displayed(path, rotation, size, corner, angle):
    with pikepdf.open(drawn(path, (50, 700, SENTENCE)), allow_overwriting_input=True) as pdf:
        pdf.pages[0].Rotate = rotation
        pdf.save(path)
    [page] = read_pdf(path).pages
    [line] = page.lines
    assert (page.width, page.height, line.angle) == (*size, angle)
    assert line.x0 - 1 < corner[0] < line.x1 + 1
    assert line.y0 - 1 < corner[1] < line.y1 + 1


def test_boxes_stay_right_after_characters_that_pdfium_counts_differently(path):
    content = b"BT /F 10 Tf 50 700 Td (see XYXY then more) Tj 100 -50 Td (second line) Tj ET"
    first, second = lines_of(operators(path, content, mapped({"X": "𝛼", "Y": "\x02"})))
    assert (first.text, second.text) == ("see 𝛼�𝛼� then more", "second line")
    assert second.x0 == pytest.approx(150, abs=0.5)


def test_columns_written_row_by_row_are_read_one_after_the_other(path):
    rows = [
        (x, 700 - 12 * row, f"{side} column has these plain words in row {row} only")
        for row in range(12)
        for x, side in ((50, "first"), (260, "other"))
    ]
    [page] = read_pdf(drawn(path, *rows)).pages
    expected = [text for _, _, text in sorted(rows, key=lambda row: row[0])]
    assert page.text.split("\n") == [line.text for line in page.lines] == expected


def test_the_rows_of_a_table_stay_rows(path):
    cells = [
        (x, 700 - 12 * row, f"Sample {row} Depth 12.50 Mass 300.25 Rate 17.75")
        for row in range(12)
        for x in (50, 300)
    ]
    assert len(lines_of(drawn(path, *cells))) == 12


def test_detail_is_read_only_where_it_is_wanted_and_the_text_is_the_same(path):
    write_pdf(path, "one two", "three four", "five six")
    pages = read_pdf(path, wants_geometry=lambda page: page.number == 2).pages
    assert [page.geometry is not None for page in pages] == [False, True, False]
    bare = read_pdf(path, text_only=True).pages
    assert [len(page.lines) for page in bare] == [1, 0, 0]
    assert [page.text for page in bare] == [page.text for page in pages]


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("/GlyphLessFont", [15, 15, 15, 11, 11, 10]), ("/Times-Roman", [15, 17, 15, 11, 12, 10])],
)
def test_sizes_that_ocr_estimated_are_evened_out_within_a_block(path, name, sizes):
    def font(pdf):
        made = times(pdf)
        made.BaseFont = pikepdf.Name(name)
        return made

    rows = (15, 700), (17, 680), (15, 660), (11, 630), (12, 616), (10, 500)
    shown = (b"BT /F %d Tf 50 %d Td (the mill turns on) Tj ET " % row for row in rows)
    assert [line.size for line in lines_of(operators(path, b"".join(shown), font))] == sizes
