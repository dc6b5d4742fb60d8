"""Each limit of the analysed page, from both of its sides."""

import pytest

from library.layout.blocks import top_down
from library.layout.document import DocumentLayout
from library.layout.line_numbers import text_without_line_numbers
from library.layout.page import PageLayout
from library.layout.page_breaks import text_across_pages
from library.layout.phrases import split_words
from library.layout.rules import Rule, join_rules
from library.layout.running_heads import find_running_heads
from library.layout.text_layer import text_layer
from library.pages import Box, Geometry, Line, Page, Word
from tests.regions.making import line_at, lines_of, page_of

PROSE = "the miller opens his sails and waits for the stones"
NAMES = ["rye", "oats", "wheat", "spelt", "maize", "rice", "millet", "barley", "sorghum", "teff"]


def test_only_the_top_of_a_crowded_page_is_stacked():
    assert len(top_down(lines_of(*["Rye"] * 400))) == 250


def test_bare_text_is_set_in_ten_points():
    assert DocumentLayout([Page(1, 600, 800, "Rye")]).body_size == 10


@pytest.mark.parametrize(
    ("step", "count", "others", "is_stripped"),
    [(1, 13, 0, True), (1, 8, 0, False), (1, 13, 30, False), (5, 25, 0, True), (5, 15, 0, False)],
)
def test_enough_lines_must_count_up(step, count, others, is_stripped):
    lines = [PROSE if n % step else f"{n} {PROSE}" for n in range(1, count + 1)] + [PROSE] * others
    assert (text_without_line_numbers(["\n".join(lines)]) != ["\n".join(lines)]) == is_stripped


def test_numbered_lines_in_an_appendix_are_a_listing():
    pages = [PROSE] * 3 + ["\n".join(f"{number} {PROSE}" for number in range(1, 21))] * 2
    assert text_without_line_numbers(pages) == pages


def test_the_shades_of_a_heat_map_are_not_all_looked_at():
    shades = tuple(Box(50, 30 * at, 300, 30 * at + 20) for at in range(1600))
    assert (
        len(PageLayout(Page(1, 600, 800, "", (), Geometry((), shades=shades))).shade_edges) == 3000
    )


def standing(count):
    """Some upright rows, and words that stand on end in a row above them."""
    page = page_of(lines_of(*["Rye  12"] * 12))
    words = [Word("Mill", 100 + 20 * at, 720, 110 + 20 * at, 760, 12 + at) for at in range(count)]
    lines = (*page.lines, *(Line(*word[:5], 10, angle=90) for word in words))
    return PageLayout(Page(1, 600, 800, "", lines, Geometry((*page.geometry.words, *words))))


@pytest.mark.parametrize(("count", "headings", "views"), [(2, 0, 0), (3, 3, 0), (12, 12, 1)])
def test_words_on_end_are_axis_labels_or_headings_or_a_sideways_text(count, headings, views):
    layout = standing(count)
    assert sum(phrase.text == "Mill" for phrase in layout.phrases) == headings
    assert len(layout.sideways) == views


@pytest.mark.parametrize(
    ("text", "count", "gutters"), [(PROSE, 6, 1), (PROSE, 3, 0), ("it is in the old mill", 6, 0)]
)
def test_a_column_is_several_wide_lines(text, count, gutters):
    lines = [*lines_of(*[text] * count), line_at("12", x=440, y=100)]
    lines.append(line_at("Rye", x=0, y=50))
    assert len(PageLayout(page_of(lines)).gutters) == gutters


def run_on(pages, headed, depth=0):
    """The text of pages whose sentences go on, some with a head after `depth` lines."""
    texts = [[f"{PROSE} {name} {other}" for other in NAMES] for name in NAMES[:pages]]
    for lines in texts[:headed]:
        lines.insert(depth, "Mills of Kent")
    return text_across_pages(["\n".join(lines) for lines in texts])


@pytest.mark.parametrize(("pages", "headed", "kept"), [(10, 10, 1), (4, 4, 1), (10, 2, 2)])
def test_a_head_on_many_pages_is_kept_once(pages, headed, kept):
    assert "\n".join(run_on(pages, headed)).count("Mills of Kent") == kept


def test_a_head_on_few_of_many_pages_is_moved_and_not_dropped():
    texts = [f"{PROSE} {a} {b}\n{PROSE} {b} {a} too" for a in NAMES[:2] for b in NAMES]
    texts[3:6] = (f"Mills of Kent\n{text}" for text in texts[3:6])
    assert [text.find("Mills") > 0 for text in text_across_pages(texts)[3:6]] == [True] * 3


def test_a_line_that_comes_back_amid_pages_is_no_head():
    texts = run_on(3, 3, depth=5)
    texts[1] = f"Mills of Kent\n{texts[1]}"
    assert text_across_pages(texts) == texts


@pytest.mark.parametrize(("gap", "count"), [(3, 1), (5, 2)])
def test_two_numbers_part_at_a_blank_of_fixed_pitch_but_not_at_a_space(gap, count):
    words = Word("12", 50, 700, 60, 710, 0), Word("48", 60 + gap, 700, 80, 710, 0)
    assert len(split_words(words)) == count


def test_a_word_under_another_is_in_no_phrase_with_it():
    assert len(split_words([Word("14", 50, 700, 60, 710, 0), Word("9", 50, 688, 55, 698, 0)])) == 2


def test_pieces_make_one_rule_across_slight_shifts_and_breaks_and_ticks_make_none():
    pieces = Rule(700, 50, 100), Rule(701, 102, 150), Rule(650, 50, 54)
    assert join_rules(pieces) == [Rule(700, 50, 150)]


def test_heads_lie_near_the_edge_of_the_text_and_are_on_a_few_pages():
    lines = line_at("Mills", y=770), line_at("Kent", y=758), line_at("Sails", y=700)
    pages = [lines] * 3 + [[]] * 7
    assert find_running_heads(pages, [800] * 10, 10)[0] == list(lines[:2])
    assert find_running_heads(pages[1:], [800] * 9, 10)[0] == []


@pytest.mark.parametrize(
    "below", [line_at("Ada Byron and her two sons", y=688), line_at("Ada Byron", x=53, y=688)]
)
def test_a_ragged_edge_or_a_slight_shift_ends_no_paragraph(below):
    assert (
        "\n\n"
        not in text_layer([page_of([line_at("The mill has stopped."), below])], 0).text.strip()
    )


def test_a_span_takes_only_its_part_of_a_long_word():
    assert text_layer([page_of([line_at("millstone")])], 0).boxes(0, 4) == (Box(50, 700, 70, 710),)
