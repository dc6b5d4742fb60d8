"""The steps from a page to a table, each on a few lines: screen, frame, block, evidence, cells."""

import pytest

from library.layout.page import PageLayout
from library.layout.rules import Rule
from library.pages import Box
from library.regions.screen import possible_rows
from library.regions.tables import evidence
from library.regions.tables.detection import find_tables, has_keys
from library.regions.tables.gutters import Column, split_at_gutters
from library.regions.tables.header import is_value
from library.regions.tables.ruled import (
    across_sections,
    belongs,
    lattices,
    same_width,
    stacks,
    with_flanks,
    without_margins,
)
from library.regions.tables.unruled import aligned_rows, continuation, shared_gutters
from tests.regions.making import (
    HEADER,
    ROWS,
    candidate,
    line_at,
    lines_of,
    page_of,
    rows_in,
    unclaimed,
)

MATH_FONTS = [
    "CMMI10",
    "CMSY10",
    "CMEX10",
    "MSBM10",
    "CambriaMath",
    "MTMI",
    "MTSYN",
    "rtxmi",
    "txsy",
    "rpxmi",
    "pxsy",
]


def grid(walls, levels):
    return (
        *(Box(x, min(levels), x, max(levels)) for x in walls),
        *(Box(min(walls), y, max(walls), y) for y in levels),
    )


@pytest.mark.parametrize(
    ("text", "is_row"),
    [
        ("Knot grey", True),
        ("12 48", True),
        ("total = 12", False),
        ("count(birds) 12", False),
        ("n over 12", False),
        ("sum n i 12", False),
        ("[12] Reed 1999", False),
        ("return 12;", False),
        ("return /* none", False),
        ("total (12a)", False),
    ],
)
def test_wide_lines_of_formulas_code_or_references_do_not_pass_the_screen(text, is_row):
    lines = [line._replace(x1=400) for line in lines_of(text, text, text)]
    assert bool(possible_rows(page_of(lines))) == is_row


@pytest.mark.parametrize("top", [["Table 1        Counts"], ["Counts", "Spring"]])
def test_a_caption_or_a_title_of_several_lines_inside_a_lattice_is_no_row(top):
    lines = lines_of(*top, HEADER, *ROWS, y=700 + 12 * len(top))
    rules = *grid([45, 220], [663, 735]), *grid([45, 120, 170, 220], [663, 711])
    assert [len(rows) for rows in lattices(unclaimed(lines, rules=rules))] == [4]


@pytest.mark.parametrize(
    ("texts", "lower", "count"),
    [
        (["Waders"], Box(45, 600, 220, 697), 1),
        (["Table 2"], Box(45, 600, 220, 697), 2),
        ([], Box(45, 600, 220, 697), 2),
        (["Waders"], Box(45, 600, 300, 697), 2),
        (["Waders"], Box(45, 600, 220, 670), 2),
    ],
)
def test_only_the_heading_of_a_section_joins_two_lattices(texts, lower, count):
    page = unclaimed([line_at(HEADER, y=720), *lines_of(*texts)])
    assert len(across_sections([Box(45, 713, 220, 780), lower], page)) == count


def test_the_bars_of_fractions_make_no_stack():
    assert same_width([Rule(y, 50, 70) for y in (700, 670, 640)], height=10) == []


@pytest.mark.parametrize("label", ["knot", "Birds that were seen at dusk"])
def test_labels_beside_a_grid_of_many_columns_are_its_first_column(label):
    lines = lines_of(*[f"{label:<32}12    48    77    36    20"] * 3)
    page = unclaimed(lines, rules=grid(range(205, 360, 30), [675, 687, 699, 711]))
    framed = page.rows(Box(205, 675, 355, 711))
    assert [row[0].text for row in with_flanks(framed, page)] == [label] * 3


@pytest.mark.parametrize(
    ("text", "is_row"),
    [("Tern           36        2", True), ("the birds are  now seen  near the bay", False)],
)
def test_justified_prose_under_a_frame_is_no_row_though_it_fits_the_columns(text, is_row):
    page = unclaimed(lines_of(*ROWS, text))
    *block, last = page.layout.rows
    assert belongs([last], block, page) == is_row


@pytest.mark.parametrize("mark", ["*", "a "])
def test_a_footnote_above_the_last_rule_is_no_row(mark):
    assert len(without_margins(rows_in(*ROWS, f"{mark}Seen at dusk"))) == 3


def test_one_long_label_does_not_narrow_a_gutter():
    rows = rows_in(*["Knot           120"] * 4, "Oystercatcher  120")
    assert shared_gutters(rows, height=10) == [(70, 125)]


def test_the_heading_of_a_section_does_not_hide_the_gutters():
    page = unclaimed(lines_of("Waders of the outer bay in spring", *ROWS))
    *block, last = page.layout.rows
    assert continuation(block, [last], page) == [last]


def test_a_note_parts_two_widely_spaced_blocks():
    texts = [ROWS[0], "", ROWS[1], "Note: rounded", ROWS[0], "", ROWS[1]]
    assert [len(block) for block in aligned_rows(unclaimed(lines_of(*texts)))] == [2, 2]


def test_a_table_with_many_wrapped_lines_still_crosses_the_columns_of_the_page():
    wrapped = ["Knot           Feeds on", *["               small clams"] * 2]
    page = unclaimed(lines_of(*wrapped * 3))
    page.layout.gutters = [100]
    assert len(next(aligned_rows(page))) == 9


def test_staggered_cells_make_rows_only_in_a_frame_that_has_too_few_others():
    staggered = [line_at("Tern", y=600), line_at("Sand eels", x=125, y=594)]
    assert len(candidate(staggered, "stack").split_rows) == 1
    assert len(candidate(staggered, "none").split_rows) == 0
    assert len(candidate([*lines_of(*ROWS), *staggered], "stack").split_rows) == 3


@pytest.mark.parametrize("marker", ["†", "[Ree99]", "a)", "(iii)", "2.1"])
def test_marked_items_are_an_enumeration(marker):
    assert evidence.enumeration(candidate(lines_of(*[f"{marker}    bring boots"] * 3))) == 1


@pytest.mark.parametrize("text", ["total    = 0", "total    /* so far"])
def test_formulas_and_code_are_told_by_their_signs(text):
    assert evidence.formulas(candidate(lines_of(text, text))) == 1


@pytest.mark.parametrize("font", MATH_FONTS)
def test_formulas_are_told_by_their_font(font):
    lines = [line._replace(font=font) for line in lines_of("a    b", "c    d")]
    assert evidence.formulas(candidate(lines)) == 0.5


def test_rising_numbers_of_five_digits_are_no_pages():
    assert evidence.contents(candidate(lines_of("tides    4", "winds    9", "birds    12")))
    assert not evidence.contents(candidate(lines_of(*(f"ring    7000{n}" for n in range(3)))))


def test_a_caption_excuses_sentences_only_between_rules():
    sentence = "the flock was driven off by a boat    and came back at dusk"
    lines = lines_of("Table 1: Counts.", "", sentence, sentence)
    lines = [line for line in lines if line.text]
    assert evidence.prose(candidate(lines, "stack")) == 0
    assert evidence.prose(candidate(lines, "none")) == 1


@pytest.mark.parametrize("texts", [[HEADER], ["Knot", "Ruff", "Stint"]])
def test_one_row_or_one_column_is_no_table(texts):
    assert evidence.one_dimension(candidate(lines_of(*texts)))


def test_properties_under_a_caption_are_a_table():
    lines = lines_of("Boat     Tern", "Length   12", "Port     Oban", "Built    1987")
    page = page_of([line_at("Table 1", y=725), *lines])
    assert [region.kind for region in find_tables(PageLayout(page))] == ["table"]


def test_keys_need_a_column_of_values_but_not_every_row():
    assert has_keys((("Address:", "4 Quay Street"), ("", "Oban")))
    assert not has_keys((("Boat:", "Tern", "Port:"),))


@pytest.mark.parametrize("heading", ["2019", "2020/21", "(1)", "#", "X", "x"])
def test_years_signs_and_the_numbers_of_models_may_head_columns(heading):
    assert [is_value(phrase) for phrase in rows_in(f"{heading}    12")[0]] == [False, True]


@pytest.mark.parametrize("last", ["of", "and", "the", "&"])
def test_a_label_that_ends_in_a_linking_word_goes_on(last):
    lines = lines_of(HEADER, f"Knot {last:<10}120       14", "Ruff", ROWS[2])
    assert candidate(lines).grid.rows[1][0] == f"Knot {last} Ruff"


def test_numbers_a_space_apart_are_parted_though_a_little_out_of_line():
    ((phrase,),) = rows_in("12.5% 3.5%")
    columns = [Column(47, 72, 75), Column(77, 97, 105)]
    assert [part.text for part in split_at_gutters(phrase, columns, False)] == ["12.5%", "3.5%"]


def test_numbers_may_be_centred_beside_a_wrapped_label():
    lines = lines_of("Species", "Knot", "Ruff", "Birds of the", "north")
    for x, *texts, last in ((125, "Adults", "120", "77", "48"), (175, "Young", "14", "3", "9")):
        lines += [*lines_of(*texts, x=x), line_at(last, x, 658)]
    assert candidate(lines).grid.rows[3:] == (("Birds of the north", "48", "9"),)


def test_a_long_label_set_tight_runs_on_into_the_line_of_its_number():
    spaced = [line_at(text, y=700 - 16 * at) for at, text in enumerate([HEADER, *ROWS])]
    lines = [*spaced, *lines_of("Great Ringed", "Plover         48", y=636)]
    assert candidate(lines).grid.rows[4:] == (("Great Ringed Plover", "48", ""),)


def test_a_short_last_cell_does_not_run_on_where_cells_are_written_whole():
    lines = [
        *lines_of("Tool        Kept in", y=712),
        *lines_of("Mist net", "and poles"),
        line_at("The hut on the north shore", x=110),
        *lines_of("Clicker     Van", "            Office", y=676),
    ]
    assert candidate(lines).grid.rows[2:] == (("Clicker", "Van"), ("", "Office"))


def test_a_highlighted_cell_does_not_rule_off_its_row():
    lines = lines_of(HEADER, "Birds of the   120       14", "north", *ROWS[1:])
    table = candidate(lines, shades=(Box(120, 687, 160, 699),))
    assert table.grid.rows[1] == ("Birds of the north", "120", "14")


@pytest.mark.parametrize("start", ["Ring-", "Knot/"])
def test_a_cell_that_breaks_at_a_hyphen_or_a_slash_gets_no_space(start):
    lines = lines_of(HEADER, f"{start}          120       14", "tail", *ROWS[1:])
    assert candidate(lines).grid.rows[1][0] == f"{start}\ntail"


def test_an_address_that_ends_in_a_slash_is_whole():
    lines = lines_of(*(f"https://example.org/{name}/     Counts" for name in ("a", "b", "c")))
    assert len(candidate(lines).grid.rows) == 3


def test_a_chart_in_a_frame_as_wide_as_the_table_is_no_part_of_it():
    ticks = lines_of(*(f"{n}              {n}" for n in (40, 30, 20, 10)), y=640)
    rules = *(Box(45, y, 220, y) for y in (712, 660, 595)), Box(70, 605, 70, 650)
    page = unclaimed([*lines_of(HEADER, *ROWS), *ticks], rules=rules)
    assert [len(rows) for rows in stacks(page)] == [4]


def test_the_same_label_over_every_column_is_no_header():
    assert not evidence.header(candidate(lines_of("Spring     Spring", "North      East")))


def test_a_captioned_lattice_may_hold_pictures():
    lines = lines_of("Table 1: Counts.", HEADER, *ROWS)
    drawn = {"drawings": (Box(80, 650, 120, 700),)}
    assert evidence.artwork(candidate(lines, "lattice", **drawn)) == 0.5
    assert evidence.artwork(candidate(lines, "stack", **drawn)) > 0.9


def test_labels_that_are_all_written_before_the_numbers_keep_to_their_rows():
    labels = lines_of("Species", "Knot", "Birds of the", "north", "Ruff", "Teal")
    texts = {700: "Adults    Young", 688: "120       14", 676: "48        9"}
    texts |= {652: "77        3", 640: "12        5"}
    rows = candidate([*labels, *(line_at(text, 125, y) for y, text in texts.items())]).grid.rows
    assert [row[0] for row in rows] == ["Species", "Knot", "Birds of the north", "Ruff", "Teal"]


def test_dated_rows_that_end_in_a_number_are_a_table_and_no_log():
    lines = lines_of(*(f"2024-03-1{n}   Grey plover   East shore   {n}8" for n in range(4)))
    (table,) = find_tables(PageLayout(page_of(lines)))
    assert table.rows[0] == ("2024-03-10", "Grey plover", "East shore", "08")


def test_the_columns_of_an_index_are_no_table():
    lines = lines_of(*["knot, 12, 40       ruff, 7", "snipe, 3           teal, 19, 22"] * 4)
    assert not find_tables(PageLayout(page_of(lines)))
