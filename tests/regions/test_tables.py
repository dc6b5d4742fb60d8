import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.graphics.charts.barcharts import VerticalBarChart
from reportlab.graphics.shapes import Drawing
from reportlab.pdfgen.canvas import Canvas

from library.layout.document import DocumentLayout
from library.layout.phrases import phrase_of, rows_of
from library.layout.rules import ruling_of
from library.pages import Box, Geometry, Line, Page, Word
from library.pdf.read import read_pdf
from library.regions.analysis import analyse_regions
from library.regions.figures import find_figures
from library.regions.region import METHODS
from library.regions.screen import possible_rows
from library.regions.tables.continued import joined
from library.regions.tables.grid import arrange
from tests.regions.making import BIRDS, PROSE, STYLES, in_pdf, kinds_and_rows, report, table

TOOLS = (
    ("Tool", "Purpose", "Kept in"),
    ("Telescope", "Reading the rings on birds that feed far out on the open mud flats", "Van"),
    ("Tide table", "Choosing the hour", "Office"),
    (
        "Mist net with long poles",
        "Catching small waders at dusk so that they can be weighed",
        "Hut",
    ),
    ("Clicker", "Counting flocks that pass too quickly for a tally on paper", "Van"),
)


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "report.pdf"


@pytest.mark.parametrize("style", STYLES)
def test_a_table_is_read_however_it_is_ruled(pdf, style):
    (region,) = in_pdf(report(pdf, table(BIRDS, style)))
    assert (region.kind, region.rows, region.header_rows) == ("table", BIRDS, 1)


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("style", STYLES)
def test_wrapped_cells_are_folded_into_their_row(pdf, style, valign):
    wrapped = table(TOOLS, style, ("VALIGN", (0, 0), (-1, -1), valign), widths=[90, 170, 70])
    assert kinds_and_rows(in_pdf(report(pdf, wrapped))) == [("table", TOOLS)]


@pytest.mark.parametrize("style", ["grid", "three rules", "bare"])
def test_two_columns_of_text(pdf, style):
    rows = tuple(row[:2] for row in TOOLS)
    wrapped = table(rows, style, ("VALIGN", (0, 0), (-1, -1), "TOP"), widths=[130, 220])
    assert kinds_and_rows(in_pdf(report(pdf, "Table 1: Tools", wrapped))) == [("table", rows)]


@pytest.mark.parametrize("below", [False, True])
def test_each_table_gets_its_own_caption(pdf, below):
    parts = []
    for caption in ("Table 1: Spring", "Table 2: Autumn"):
        parts += [caption, table(BIRDS, "three rules")][:: -1 if below else 1]
    regions = in_pdf(report(pdf, *parts))
    assert [(r.caption, r.rows) for r in regions] == [
        ("Table 1: Spring", BIRDS),
        ("Table 2: Autumn", BIRDS),
    ]


def test_a_spanning_cell_is_in_its_first_row_and_column(pdf):
    rows = (("Species", "Birds counted", ""), ("", "Adults", "Young"))
    rows += tuple((name, adults, young) for name, _, adults, young in BIRDS[1:])
    spans = ("SPAN", (1, 0), (2, 0)), ("SPAN", (0, 0), (0, 1)), ("ALIGN", (1, 0), (2, 0), "CENTER")
    (region,) = in_pdf(report(pdf, table(rows, "grid", *spans)))
    assert (region.rows, region.header_rows) == (rows, 2)


def test_a_caption_and_notes_inside_the_frame_are_no_rows(pdf):
    rows = (("Table 3. Counts", "", "", ""), *BIRDS, ("Source: own counts", "", "", ""))
    spans = ("SPAN", (0, 0), (-1, 0)), ("SPAN", (0, -1), (-1, -1))
    (region,) = in_pdf(report(pdf, table(rows, "grid", *spans)))
    assert (region.caption, region.rows) == ("Table 3. Counts", BIRDS)


@pytest.mark.parametrize("angle", [90, 270])
def test_a_sideways_table(pdf, angle):
    canvas = Canvas(str(pdf))
    canvas.translate(300, 400)
    canvas.rotate(angle)
    drawn = table(BIRDS, "three rules")
    drawn.wrapOn(canvas, 0, 0)
    drawn.drawOn(canvas, 0, 0)
    canvas.save()
    (region,) = in_pdf(pdf)
    assert region.rows == BIRDS
    assert region.bbox.y1 - region.bbox.y0 > region.bbox.x1 - region.bbox.x0
    assert (region.bbox.y0 > 400) == (angle == 90)


def test_a_table_beside_a_column_of_prose_and_set_column_by_column(pdf):
    canvas = Canvas(str(pdf))
    canvas.setFont("Times-Roman", 10)
    words = PROSE.split()
    for line in range(10):
        canvas.drawString(50, 700 - 12 * line, " ".join(words[9 * line : 9 * line + 9]))
    for x, column in zip((320, 400, 450, 500), zip(*BIRDS, strict=True), strict=True):
        for line, cell in enumerate(column):
            canvas.drawString(x, 688 - 12 * line, cell)
    canvas.save()
    assert kinds_and_rows(in_pdf(pdf)) == [("table", BIRDS)]


def test_rules_are_found_in_an_embedded_form_and_in_one_path(pdf):
    canvas = Canvas(str(pdf))
    canvas.beginForm("grid")
    canvas.grid([0, 50, 100], [0, 20])
    canvas.endForm()
    canvas.translate(100, 200)
    canvas.scale(2, 2)
    canvas.doForm("grid")
    canvas.drawString(5, 5, "cell")
    canvas.save()
    (page,) = read_pdf(pdf, wants_geometry=lambda _: True).pages
    assert {tuple(map(round, rule)) for rule in page.geometry.rules} == {
        *((x, 200, x, 240) for x in (100, 200, 300)),
        *((100, y, 300, y) for y in (200, 240)),
    }


def test_a_chart_is_no_table(pdf):
    chart = VerticalBarChart()
    chart.data = [(3, 5, 4, 6), (4, 2, 6, 5)]
    chart.width, chart.height, chart.barLabelFormat = 300, 120, "%d"
    chart.categoryAxis.categoryNames = ["North", "East", "South", "West"]
    chart.valueAxis.visibleGrid = True
    drawing = Drawing(400, 150)
    drawing.add(chart)
    pages = read_pdf(report(pdf, drawing), wants_geometry=lambda _: True).pages
    assert analyse_regions(DocumentLayout(pages)).regions == ()


def test_prose_is_screened_out(pdf):
    (page,) = read_pdf(report(pdf, PROSE, PROSE)).pages
    assert not possible_rows(page)


coordinates = st.integers(0, 12).map(lambda step: step * 9.0)
boxes = st.builds(
    lambda x, y, width, height: Box(x, y, x + width, y + height),
    coordinates,
    coordinates,
    st.sampled_from([0, 1, 6, 20, 100]),
    st.sampled_from([0, 1, 8, 8, 8, 60]),
)
texts = st.sampled_from(
    ["Table 1", "Fig. 1", "12", "3.5", "a", "Name:", "$", "(x)", "and", "1 May", "—"]
)


@given(st.lists(st.tuples(texts, boxes), min_size=1, max_size=40), st.lists(boxes, max_size=12))
def test_every_word_lands_in_one_cell(placed, rules):
    words = [Word(f"{text}<{at}>", *box, at) for at, (text, box) in enumerate(placed)]
    rows = arrange(rows_of(phrase_of([word]) for word in words), ruling_of(rules)).rows
    assert all("".join(map("".join, rows)).count(word.text) == 1 for word in words)
    assert len({len(row) for row in rows}) <= 1


@given(
    st.lists(st.tuples(texts, boxes, st.sampled_from([0, 0, 0, 90])), max_size=60),
    st.lists(boxes, max_size=20),
    st.sampled_from(METHODS),
)
def test_any_page_can_be_analysed(placed, ink, method):
    lines = tuple(Line(text, *box, box.y1 - box.y0, angle=angle) for text, box, angle in placed)
    words = tuple(Word(*line[:5], number) for number, line in enumerate(lines))
    geometry = Geometry(words, tuple(ink), tuple(ink[:3]), tuple(ink[3:5]))
    page = Page(1, 200, 200, "", lines, geometry)
    assert possible_rows(page) <= set(range(len(lines)))
    for figure in find_figures(DocumentLayout([page]), ()):
        assert min(figure.bbox.x1 - figure.bbox.x0, figure.bbox.y1 - figure.bbox.y0) > 0
    found = analyse_regions(DocumentLayout([page]), method, lines=True)
    assert [line.text for line in found.lines] == [line.text for line in lines]
    assert all(0 <= item.score <= 1 for item in (*found.lines, *found.regions))
    assert all(len({len(row) for row in region.rows}) == 1 for region in found.regions)


def test_a_caption_stops_where_the_text_goes_on(pdf):
    caption, prose = "Table 1: Birds seen in spring.", "The counts rose in every later year. " * 8
    (region,) = in_pdf(report(pdf, table(BIRDS), f"{caption}<br/>{prose}"))
    assert region.caption == caption


def test_justified_prose_is_not_measured_word_by_word(pdf):
    rows = [(f"Birds that were counted on the shore in week {n}", "12") for n in range(5)]
    justified = f'<para align="justify">{PROSE}</para>'
    report(pdf, justified, "Table 1: Counts", table(rows, "three rules"))
    (page,) = read_pdf(pdf, wants_geometry=possible_rows).pages
    assert sum(" " in word.text for word in page.geometry.words) >= 3
    assert kinds_and_rows(in_pdf(pdf)) == [("table", tuple(rows))]


SENTENCES = [
    ("the flock was driven off by a passing boat", "count it again at the next low tide"),
    ("the light was too poor to read the rings", "take a photograph and read them later"),
    ("two of the counts differ by more than a tenth", "keep the larger one"),
]
ADDRESSES = [
    ("Oban University", "Bay College"),
    ("Mud Institute", "Cork University"),
    ("Tide Laboratory", "Ayr College"),
]


@pytest.mark.parametrize(
    ("rows", "style", "caption"),
    [
        (SENTENCES, "grid", ""),
        (SENTENCES, "three rules", "Table 1: What to do"),
        (ADDRESSES, "grid", ""),
        ([("1.", "Boots"), ("2.", "Flask"), ("3.", "Hat"), ("4.", "Tide table")], "grid", ""),
        ([(cause, f"{9 - n}.5") for n, (cause, _) in enumerate(SENTENCES * 2)], "bare", ""),
    ],
)
def test_what_marks_a_table_outweighs_what_its_cells_look_like(pdf, rows, style, caption):
    drawn = table(rows, style, widths=[290, 185] if len(rows[0][0]) > 2 else None)
    pages = read_pdf(report(pdf, caption, drawn), wants_geometry=bool).pages
    assert kinds_and_rows(analyse_regions(DocumentLayout(pages)).regions) == [
        ("table", tuple(rows))
    ]


def test_a_box_around_one_line_is_no_table(pdf):
    boxed = table([("Species", "Bay", "Adults"), ("", "", "")], widths=[90] * 3)
    assert in_pdf(report(pdf, "Table 1: To be filled in", boxed)) == ()


def test_a_note_between_two_rules_is_no_row(pdf):
    rows = (*BIRDS, ("Source:", "own", "counts", ""))
    assert kinds_and_rows(in_pdf(report(pdf, table(rows, "row rules")))) == [("table", BIRDS)]


def test_prose_that_is_written_in_line_with_a_grid_is_no_column_of_it(pdf):
    canvas = Canvas(str(pdf))
    canvas.grid([315, 395, 445, 495, 545], [710 - 12 * n for n in range(6)])
    canvas.setFont("Times-Roman", 10)
    words = PROSE.split()
    for line, row in enumerate(BIRDS):
        cells = " ".join(words[9 * line : 9 * line + 9]), *row
        for x, cell in zip((50, 320, 400, 450, 500), cells, strict=True):
            canvas.drawString(x, 701 - 12 * line, cell)
    canvas.save()
    assert kinds_and_rows(in_pdf(pdf)) == [("table", BIRDS)]


def test_a_sideways_table_is_joined_over_pages(pdf):
    canvas = Canvas(str(pdf))
    for _ in range(2):
        for line in range(9):
            canvas.drawString(270, 760 - 14 * line, "Upright")
        canvas.translate(300, 100)
        canvas.rotate(90)
        drawn = table(BIRDS)
        drawn.wrapOn(canvas, 0, 0)
        drawn.drawOn(canvas, 0, 0)
        canvas.showPage()
    canvas.save()
    (whole,) = joined(
        analyse_regions(DocumentLayout(read_pdf(pdf, wants_geometry=bool).pages)).regions
    )
    assert (whole.rows, whole.last_page) == (BIRDS + BIRDS[1:], 2)


@pytest.mark.parametrize(
    "texts",
    [
        ["THE SHORE TRUST OF OBAN", "ANNUAL COUNT OF WADERS", "REPORT TO THE MEMBERS"],
        ["f(x) = 12 ∀ days", "g(x) = 48 ∀ days", "h(x) = 77 ∀ days"],
        ["a b", "c d", "e f"],
    ],
    ids=["capitals", "formulas", "symbols"],
)
def test_wide_lines_that_are_no_rows_are_screened_out(texts):
    def page_of(texts, ems):
        lines = (
            Line(text, 50, 700 - 12 * at, 50 + 10 * ems * len(text), 710 - 12 * at, 10)
            for at, text in enumerate(texts)
        )
        return Page(1, 600, 800, "", tuple(lines))

    assert not possible_rows(page_of(texts, 0.66 if texts[0].isupper() else 2))
    assert possible_rows(page_of([" ".join(row).lower() for row in BIRDS], 0.66))
