"""Tables that run on over a page."""

from dataclasses import replace

from library.pages import Box, Page
from library.regions.region import Region
from library.regions.tables.continued import joined, mark_continued
from tests.regions.making import BIRDS, line_at, lines_of

START = Region(1, Box(50, 100, 300, 200), "table", 1, BIRDS, header_rows=1)
REST = replace(START, page=2)
NOTES = Region(1, Box(50, 60, 300, 90), "key_value", 1, (("N", "north"), ("E", "east")))


def continuing(first, second, lines=()):
    mark_continued([Page(number, 600, 800, "", tuple(lines)) for number in (1, 2)], [first, second])
    return [region.continues for region in second]


def test_a_listing_between_the_parts_does_not_end_the_table():
    assert continuing([START, NOTES], [replace(NOTES, page=2), REST]) == [False, True]


def test_a_paragraph_between_the_parts_ends_the_table_but_sideways_headings_do_not():
    paragraph = lines_of(*["The counts rose."] * 9, y=400)
    headings = [line_at("Adults", y=300 + 12 * at, angle=90) for at in range(9)]
    assert continuing([START], [REST], paragraph) == [False]
    assert continuing([START], [REST], headings) == [True]


def test_a_joined_table_takes_the_caption_under_its_last_part():
    (whole,) = joined([START, replace(REST, continues=True, caption="Table 1: Counts")])
    assert (whole.caption, whole.rows) == ("Table 1: Counts", BIRDS + BIRDS[1:])


def test_a_part_whose_start_was_not_asked_for_stands_alone():
    rest = replace(REST, continues=True)
    assert joined([rest]) == [rest]
