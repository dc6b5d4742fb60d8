"""Which lines make a block, and which words a phrase."""

import pytest

from library.layout.blocks import blocks_of, whole_lines
from library.layout.phrases import Spacing, group_level, phrase_of, split_words, text_of
from library.pages import Box, Word
from tests.regions.making import line_at, page_of

TITLE, BELOW = line_at("Mills of"), line_at("the valley", y=688)


def test_a_line_that_a_change_of_font_cut_is_whole_again():
    pieces = [TITLE, line_at("Kent", x=95), line_at("Draft", y=400, angle=90), line_at(" ", y=300)]
    assert [line.text for line in whole_lines(pieces)] == ["Mills of Kent"]


@pytest.mark.parametrize(
    ("first", "second", "parts"),
    [(("Ada",), ("Kim",), ("Ada", "Kim")), (("Ada",), (), ()), ((), ("Kim",), ())],
)
def test_a_mended_line_has_parts_only_if_they_cover_it(first, second, parts):
    pieces = line_at("Ada")._replace(parts=first), line_at("Kim", x=70)._replace(parts=second)
    assert whole_lines(pieces)[0].parts == parts


@pytest.mark.parametrize(
    ("below", "count"),
    [
        (BELOW, 1),
        (BELOW._replace(size=8), 2),
        (BELOW._replace(bold=True), 2),
        (BELOW._replace(bold=True, italic=True), 1),
        (line_at("the valley", y=660), 2),
        (line_at("the valley", x=320, y=688), 2),
    ],
)
def test_a_block_ends_at_a_change_of_style_or_a_blank(below, count):
    assert len(blocks_of([TITLE, below])) == count


@pytest.mark.parametrize(
    ("first", "x", "y", "text"),
    [
        ("CO", 70, 700, "COtwo"),
        ("one-", 50, 688, "one-two"),
        ("one", 50, 688, "one two"),
        ("one-", 75, 699, "one- two"),
    ],
)
def test_words_join_where_they_touch_or_break(first, x, y, text):
    assert text_of([Word(first, 50, 700, 70, 710, 0), Word("two", x, y, x + 15, y + 10, 0)]) == text


def test_a_phrase_knows_the_rules_on_both_sides_of_it():
    assert phrase_of([Word("Rye", 50, 700, 65, 710, 0)], walls=[45, 90]).frame == (45, 90)


@pytest.mark.parametrize(("scripts", "count"), [((0, 0), 2), ((1, 0), 1), ((0, 1), 1)])
def test_a_change_of_size_parts_words_but_not_a_raised_one(scripts, count):
    words = (
        Word("Name", 50, 700, 70, 706, 0, scripts[0]),
        Word("Ada", 73, 700, 90, 712, 0, scripts[1]),
    )
    assert len(split_words(words, Spacing(size_change=1.5))) == count


@pytest.mark.parametrize(
    ("text", "count"), [("the  miller  opens  his  sails  early", 1), ("Rye  12  48  7  3  9", 6)]
)
def test_only_prose_may_have_stretched_spaces(text, count):
    words = page_of([line_at(text)]).geometry.words
    assert len(split_words(words, Spacing(stretch=1.5))) == count


def test_a_large_title_joins_no_two_lines_if_the_smallest_type_decides():
    boxes = [Box(400, 712, 450, 720), Box(50, 698, 300, 722), Box(400, 700, 450, 708)]
    assert [len(group_level(boxes, by_smallest=each)) for each in (False, True)] == [1, 2]
