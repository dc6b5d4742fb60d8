"""The cells of tables as journals set them."""

import pytest
from reportlab.platypus import PageBreak, Table

from library.regions.tables.continued import joined
from tests.regions.making import BIRDS, in_pdf, in_text, report, table

GROUPS = (
    ("Coast", "Bay", "Adults", "Young"),
    ("Western", "North", "120", "14"),
    ("", "East", "48", "9"),
    ("", "South", "310", "205"),
    ("Eastern", "Inner", "77", "3"),
    ("", "Outer", "12", "1"),
)
SPANS = ("SPAN", (0, 1), (0, 3)), ("SPAN", (0, 4), (0, 5))
MIDDLE = "VALIGN", (0, 0), (-1, -1), "MIDDLE"
CENTRED = "ALIGN", (1, 0), (-1, -1), "CENTER"


@pytest.fixture
def read(tmp_path):
    def rows_of(drawn, *more):
        (region,) = in_pdf(report(tmp_path / "a.pdf", "Table 1: Counts", drawn, *more))
        return region.rows

    return rows_of


@pytest.mark.parametrize("rule", [[], [("LINEABOVE", (0, 4), (-1, 4), 0.5, "black")]])
@pytest.mark.parametrize("style", ["three rules", "bare", "grid", "stripes"])
def test_a_centred_group_label_goes_to_the_first_of_its_rows(read, style, rule):
    assert read(table(GROUPS, style, *SPANS, MIDDLE, *rule)) == GROUPS


def test_so_does_one_that_is_written_with_its_middle_row():
    labels = ["", "Western", "", "", "Eastern", ""]
    lines = [f"{label:<10}Bay {n}   {n}.5   {n}0" for n, label in enumerate(labels)]
    (region,) = in_text("\n".join(["Coast     Place   Mean  Most", *lines]))
    assert [row[0] for row in region.rows[1:]] == ["Western", "", "", "Eastern", "", ""]


def test_a_label_stays_above_its_standard_errors(read):
    rows = [("Term", "First", "Second")]
    for name in ("Tide", "Wind", "Rain"):
        rows += [(name, "1.25", "0.50"), ("", "(0.10)", "(0.20)")]
    assert read(table(rows, "three rules")) == tuple(rows)


@pytest.mark.parametrize("underlined", [True, False])
def test_short_headings_over_groups_of_columns(read, underlined):
    rows = (
        ("", "Spring", "", "", "Autumn", "", ""),
        ("Species", *("Adults", "Young", "Nests") * 2),
        *((name, a, b, "4", b, a, "7") for name, _, a, b in BIRDS[1:]),
    )
    style = [("SPAN", (1, 0), (3, 0)), ("SPAN", (4, 0), (6, 0)), CENTRED]
    style += [("LINEBELOW", (0, at), (-1, at), 0.5, "black") for at in (1, -1)]
    style += [("LINEBELOW", (1, 0), (6, 0), 0.5, "black")] * underlined
    assert read(table(rows, "bare", *style)) == rows


def test_repeated_subheadings_show_the_groups_of_a_tight_header(read):
    rows = (
        ("Species", "Spring", "", "Autumn", ""),
        ("", "mean", "most", "mean", "most"),
        *((name, a, b, b, a) for name, _, a, b in BIRDS[1:]),
    )
    tight = [(side, (0, 0), (-1, -1), 0) for side in ("TOPPADDING", "BOTTOMPADDING")]
    rules = [("LINEBELOW", (0, at), (-1, at), 0.5, "black") for at in (1, -1)]
    assert read(table(rows, "bare", *tight, *rules)) == rows


def test_rows_whose_centred_cells_all_wrap(read):
    rows = (
        ("Study", "Design", "Birds", "Finding"),
        ("Reed And Marsh Of Oban", "Paired Counts At Dawn And Dusk", "12", "Fewer In Wind"),
        ("Dune Bay Club", "Ringing", "340", "More After Rain In The North Bay"),
        ("Shore Trust", "Aerial Survey By Light Plane", "77", "No Change"),
    )
    padding = ("TOPPADDING", (0, 0), (-1, -1), 0), ("BOTTOMPADDING", (0, 0), (-1, -1), 0)
    assert read(table(rows, "three rules", MIDDLE, *padding, widths=[75, 85, 40, 75])) == rows


def test_a_centred_section_heading_is_in_the_first_column(read):
    rows = (BIRDS[0], ("Counted in spring", "", "", ""), *BIRDS[1:])
    style = ("SPAN", (0, 1), (-1, 1)), ("ALIGN", (0, 1), (-1, 1), "CENTER")
    assert read(table(rows, "grid", *style)) == rows


def test_a_header_above_the_first_rule_and_with_an_empty_corner(read):
    rows = (("", "Adults", "Young"), *((name, a, b) for name, _, a, b in BIRDS[1:]))
    rules = [("LINEBELOW", (0, at), (-1, at), 0.5, "black") for at in (0, -1)]
    assert read(table(rows, "bare", *rules)) == rows


def test_numbers_a_space_apart_keep_to_their_columns(read):
    rows = (("Size", "X", "Y"), ("Small", "1", "2"), ("Middle", "65.2", "38.5"), ("Big", "3", "4"))
    rows += (("Huge", "5", "6"), ("Vast", "7", "8"))
    style = [("ALIGN", (1, 0), (-1, -1), "RIGHT"), ("RIGHTPADDING", (1, 0), (-1, -1), 0)]
    assert read(Table(rows, [60, 40, 23], style=style)) == rows


def test_a_broken_word_is_mended_only_if_the_document_has_it_whole(read):
    rows = (("Tool", "Use"), ("Net", "For fol-\nlowing"), ("Hide", "For mud-\nloving birds"))
    assert [row[1] for row in read(table(rows))[1:]] == ["For following", "For mud-loving birds"]


@pytest.mark.parametrize(
    ("caption", "rest", "lengths"),
    [
        ("Table 1: Continued", BIRDS, [9]),
        (None, BIRDS[1:], [9]),
        (None, [row[:3] for row in BIRDS], [5, 5]),
        ("Table 2: Autumn", BIRDS, [5, 5]),
        ("Table 1: Continued", (("Species", "Bay", "Nests", "Eggs"), *BIRDS[1:]), [5, 5]),
    ],
)
def test_a_table_is_joined_over_pages_only_with_more_of_its_rows(tmp_path, caption, rest, lengths):
    parts = ["Table 1: Spring", table(BIRDS), PageBreak(), caption, table(rest)]
    regions = in_pdf(report(tmp_path / "a.pdf", *filter(None, parts)))
    assert [len(region.rows) for region in joined(regions)] == lengths


def test_a_typed_table_is_joined_over_a_form_feed():
    typed = "\n".join("{:<15}{:<8}{:>7}{:>8}".format(*row) for row in BIRDS)
    assert [region.continues for region in in_text(f"{typed}\f{typed}")] == [False, True]


def test_a_label_that_wraps_around_its_centred_values(read):
    rows = (BIRDS[0], ("Curlew Of The Outer Bay", *BIRDS[1][1:]), *BIRDS[2:])
    assert read(table(rows, "three rules", MIDDLE, widths=[80, 60, 60, 60])) == rows


def test_a_grid_is_one_table_across_a_double_rule(read):
    parts = [[table(BIRDS[:3], widths=[90] * 4)], [table(BIRDS[3:], widths=[90] * 4)]]
    padding = [(side, (0, 0), (-1, -1), 2) for side in ("TOPPADDING", "BOTTOMPADDING")]
    assert read(Table(parts, style=padding)) == BIRDS


def test_a_section_heading_that_breaks_every_wall_does_not_part_the_table(read):
    rows = (*BIRDS[:3], ("Counted in spring", "", "", ""), *BIRDS[3:])
    walls = [("LINEAFTER", (0, top), (0, foot), 0.5, "black") for top, foot in ((0, 2), (4, 5))]
    assert read(table(rows, "row rules", *walls)) == rows


TIGHT = ("TOPPADDING", (0, 0), (-1, -1), 0), ("BOTTOMPADDING", (0, 0), (-1, -1), 0)
FUNCTIONS = (
    ("Group", "Function", "What it does"),
    ("Counts", "count_birds()", "counts all the birds on a shore"),
    ("", "count_nests()", "counts the nests among the dunes"),
    ("", "count_eggs()", "counts the eggs that are in them"),
    ("Plots", "plot_tide()", "draws the tide for each of the days"),
    ("", "plot_wind()", "draws the wind that was measured"),
    ("", "plot_rain()", "draws the rain from hour to hour"),
)


def test_rules_between_groups_do_not_make_one_row_of_each_group(read):
    between = "LINEABOVE", (0, 4), (-1, 4), 0.5, "black"
    assert read(table(FUNCTIONS, "three rules", between)) == FUNCTIONS


def test_a_name_that_breaks_at_an_underscore_is_one_cell(read):
    rows = [("Sensor", "Name"), *[(f"Tide {n}\nat Oban", f"TIDE_\nLEVEL{n}") for n in "ABC"]]
    assert [row[0] for row in read(table(rows))[1:]] == [f"Tide {n} at Oban" for n in "ABC"]


def test_a_line_in_small_letters_goes_on_in_a_column_of_sentences(read):
    rows = [
        ("Name", "Meaning", "Remark"),
        ("First count", "Adults", "Made at dawn"),
        ("", "", "or at dusk"),
        ("Second count", "Young", "Made a week later by the same three observers"),
        ("Third count", "Nests", "Made in June"),
        ("Last count", "Eggs", "Made in July"),
    ]
    assert read(table(rows, "three rules", *TIGHT))[1][2] == "Made at dawn or at dusk"


def test_a_section_that_ends_in_a_colon_keeps_its_own_row(read):
    rows = (*BIRDS[:4], ("Other waders seen:", "", "", ""), ("red knot", "West", "77", "3"))
    assert read(table(rows, "three rules", *TIGHT)) == rows
