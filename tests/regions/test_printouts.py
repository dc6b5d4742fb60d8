"""What a program prints in fixed pitch, where one blank may be all that parts two columns."""

import pytest

from library.layout.page import PageLayout
from library.pages import Box
from library.regions.tables.detection import find_tables
from tests.regions.making import in_text, lines_of, page_of

FIT = [
    "      Estimate Std. Error t value",
    "wind   0.49025    0.89445    0.55",
    "tide  -0.00397    0.00430   -0.92",
    "light  0.30431    0.15214    2.00",
    "rain  10.38434    0.04999    7.69",
]
CELLS = (("", "Estimate", "Std. Error", "t value"), *(tuple(row.split()) for row in FIT[1:]))


def tables_in(*texts, **drawn):
    return [table.rows for table in find_tables(PageLayout(page_of(lines_of(*texts), **drawn)))]


def test_headings_one_blank_apart_are_parted_where_their_numbers_end():
    assert tables_in(*FIT) == [CELLS]


def test_numbers_one_blank_apart_are_parted():
    rows = ["Knot 1.00 0.72 NA", "Ruff 0.72 1.00 12", "Tern 0.54 0.48 10", "Teal 0.38 0.34 11"]
    assert tables_in(*rows) == [tuple(tuple(row.split()) for row in rows)]


def test_words_one_blank_apart_are_parted_where_a_heading_ends_too():
    rows = [
        "ID NAME    AGE",
        " 1 knot      4",
        " 2 ruff     12",
        " 3 tern      7",
        " 4 teal      2",
    ]
    assert tables_in(*rows) == [tuple(tuple(row.split()) for row in rows)]


def test_a_label_keeps_its_number():
    rows = [f"Week {n}        {n}2     {n}4" for n in range(1, 6)]
    (table,) = in_text("\n".join(["Time of it  Knot   Ruff", *rows]))
    assert table.rows[1] == ("Week 1", "12", "14")


@pytest.mark.parametrize("mark", ["## ", "#> "])
def test_the_mark_of_output_is_in_no_cell_and_the_tint_behind_it_is_no_frame(mark):
    texts = ["summary of it", "", *(mark + row for row in FIT)]
    assert tables_in(*texts, shades=(Box(45, 620, 300, 715),)) == [CELLS]


@pytest.mark.parametrize(
    "command", ["R> fit", ">>> fit", "> fit", "> # look", "> (fit)", "> coef(fit)", "> b <- fit"]
)
def test_a_command_parts_two_printouts(command):
    assert tables_in(*FIT, command, *FIT) == [CELLS, CELLS]


def test_a_label_is_no_command():
    assert len(tables_in(*FIT, "> mean 0.30431    0.15214    2.00")[0]) == 6


def test_a_printout_past_a_blank_and_a_title_must_fit_the_columns():
    more = ["Range:", "low     1.25    3.5    4.75", "high    2.25    6.5    9.75"]
    assert tables_in(*FIT, "", *more)[0] == CELLS


def test_printouts_that_run_together_give_no_wrong_cells():
    assert tables_in(*FIT, *["sun   1.5 2.5 3.5 4.5 5.5    1.00"] * 2, *FIT[1:]) == []


def test_a_wider_blank_in_some_rows_shows_that_one_blank_parts_the_others():
    rows = ["1   18.5 FALSE   7", "2   18.2  TRUE   4", "3   17.0 FALSE   2", "4   16.9 FALSE   5"]
    assert tables_in(*rows) == [tuple(tuple(row.split()) for row in rows)]


def test_a_long_label_is_not_cut_where_the_short_ones_end():
    rows = [f"{name:<14}12     14" for name in ("Knot", "Grey plover", "Ruff", "Teal")]
    assert tables_in(*rows)[0][1] == ("Grey plover", "12", "14")


def test_the_rest_of_a_command_is_no_table():
    assert tables_in(*["+     3     4     6"] * 6) == []


@pytest.mark.parametrize("end", ["", ".50"])
def test_a_blank_between_thousands_parts_no_columns(end):
    counts = {"Grey plover": "1 200", "Knot": "15 300", "Ruff": "2 310 000", "Teal": "900"}
    rows = [(name, count + end, "12") for name, count in counts.items()]
    assert tables_in(*("{:<14}{:>12}{:>6}".format(*row) for row in rows)) == [tuple(rows)]
