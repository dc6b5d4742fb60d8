"""Which lines make a caption, and whose caption it is."""

from math import inf

import pytest

from library.layout.page import PageLayout
from library.pages import Box, Page
from library.regions.caption_lines import read_captions, upright_lines
from library.regions.tables.candidate import NEAR, Unclaimed, distance
from library.regions.tables.detection import find_tables
from tests.regions.making import line_at, lines_of, page_of


def captions_in(*lines):
    return [caption.text for caption in read_captions(lines)]


def test_a_level_line_is_more_of_a_caption_only_if_it_is_close():
    start = line_at("Table 1: Counts")
    assert captions_in(start, line_at("in spring", x=135)) == ["Table 1: Counts in spring"]
    assert captions_in(start, line_at("the other column", x=320)) == ["Table 1: Counts"]


@pytest.mark.parametrize("second", ["Figure 2: Ruff", "Fig. 2. Ruff", "Table 2"])
def test_two_captions_that_come_as_one_line_are_parted(second):
    line = line_at(f"Figure 1: Knot {second}")._replace(x1=500)
    assert captions_in(line) == ["Figure 1: Knot", second]


def test_a_sideways_view_leaves_out_upright_lines():
    page = Page(1, 600, 800, "", (line_at("Shore birds"), line_at("Table 1", y=300, angle=90)))
    assert [line.text for line in upright_lines(page, 90)] == ["Table 1"]


def test_a_caption_in_the_margin_must_be_close_to_its_table():
    page, table = Unclaimed(PageLayout(Page(1, 600, 800, ""))), Box(200, 600, 400, 720)
    assert distance([line_at("Table 1", x=410)], table, page) < NEAR
    assert distance([line_at("Table 1", x=50)], table, page) == inf


@pytest.mark.parametrize(("x", "count"), [(50, 2), (70, 1)])
def test_at_double_spacing_a_line_that_is_shifted_to_the_right_is_no_caption(x, count):
    lines = line_at("Table 1: Counts by site"), line_at("north south east western", x, 680)
    assert len(read_captions(lines)[0].lines) == count


def test_the_rest_of_a_table_does_not_take_the_caption_of_the_next_from_afar():
    rows = ["Bird      Adults    Young", "Knot      120       14", "Ruff      48        9"]
    lines, rules = lines_of(*rows, y=760), [Box(45, y, 190, y) for y in (772, 758, 734)]
    for number, y in ((2, 680), (3, 590)):
        lines += [line_at(f"Table {number}: Counts.", y=y), *lines_of(*rows, y=y - 24)]
        rules += [Box(45, y - drop, 190, y - drop) for drop in (12, 26, 50)]
    tables = list(find_tables(PageLayout(page_of(lines, rules=tuple(rules)))))
    assert [table.caption for table in tables[1:]] == ["Table 2: Counts.", "Table 3: Counts."]
