import pytest
from hypothesis import given
from hypothesis import strategies as st

from library.layout.document import DocumentLayout
from library.layout.line_numbers import text_without_line_numbers
from library.layout.page import PageLayout
from library.layout.page_breaks import text_across_pages
from library.layout.phrases import Spacing, group_level, phrase_of, split_words, text_of
from library.layout.running_heads import find_running_heads
from library.lexicon.prose import is_prose
from library.pages import Box, Geometry, Line, Page, Word
from library.text.hyphens import join_lines
from tests.regions.making import lines_of, page_of

PROSE = "the miller opens his sails and waits for the stones"


def line_at(y, text, size=10):
    return Line(text, 50, y, 50 + 5 * len(text), y + size, size)


def words_at(y, text, line=0):
    """In a font of fixed width, so that two spaces make a wide gap."""
    found, x = [], 50
    for word in text.split(" "):
        if word:
            found.append(Word(word, x, y, x + 5 * len(word), y + 10, line))
        x += 5 * len(word) + 5
    return found


def test_phrases_end_at_wide_gaps_and_at_rules_and_rows_run_downwards():
    texts = ["Red wheat  $   12", "Rye flour  7"]
    lines = tuple(line_at(700 - 14 * at, text) for at, text in enumerate(texts))
    words = (*words_at(686, texts[1], 1), *words_at(700, texts[0]))
    page = Page(3, 600, 800, "", lines, Geometry(words, rules=(Box(67, 680, 68, 698),)))
    rows = PageLayout(page).rows
    assert [[p.text for p in row] for row in rows] == [["Red wheat", "$ 12"], ["Rye", "flour", "7"]]
    assert (rows[0].y0, rows[1].y0) == (700, 686)


def test_spacing_is_a_parameter():
    words = words_at(700, "one  two    three")
    assert list(map(text_of, split_words(words, Spacing(gap=1.5)))) == ["one two", "three"]


def test_a_phrase_of_wrapped_lines_covers_them_all():
    phrase = phrase_of([*words_at(700, "name of the in-"), *words_at(688, "sured")])
    assert (phrase.text, phrase.y0, phrase.y1, phrase.size) == (
        "name of the in-sured",
        688,
        710,
        10,
    )


@given(
    st.lists(st.tuples(st.integers(0, 500), st.integers(0, 60), st.integers(4, 30)), max_size=20)
)
def test_grouping_keeps_every_box_and_orders_each_row(places):
    boxes = [Box(x, y, x + 20, y + height) for x, y, height in places]
    groups = group_level(boxes)
    assert sorted(box for group in groups for box in group) == sorted(boxes)
    assert all([box.x0 for box in group] == sorted(box.x0 for box in group) for group in groups)


def test_running_heads_are_parted_from_the_body():
    pages = [
        Page(
            n,
            600,
            800,
            "",
            (line_at(770, f"Mills {n}", 8), line_at(500, PROSE), line_at(30, str(n))),
        )
        for n in (1, 2, 3)
    ]
    layout = DocumentLayout(pages)
    assert [line.text for line in layout.running_heads[1]] == ["Mills 2", "2"]
    assert [line.text for line in layout.body[1].lines] == [PROSE]
    assert layout.body_size == 10


def test_line_numbers_come_off_prose_but_not_off_the_rows_of_a_table():
    every_line = "\n".join(f"{number} {PROSE}" for number in range(1, 21))
    every_fifth = "\n".join(PROSE if n % 5 else f"{n} {PROSE}" for n in range(1, 31))
    invoice = "\n".join(
        f"{number} sack of stone ground flour for baking 4.50" for number in range(1, 21)
    )
    assert text_without_line_numbers([every_line]) == ["\n".join([PROSE] * 20)]
    assert text_without_line_numbers([every_fifth]) == ["\n".join([PROSE] * 30)]
    assert text_without_line_numbers([invoice]) == [invoice]


@given(st.lists(st.lists(st.sampled_from([PROSE, "Mills", "7", "It turns.", f"a {PROSE} b", ""]))))
def test_joining_pages_loses_no_wording(pages):
    texts = ["\n".join(lines) for lines in pages]
    joined = text_across_pages(texts)
    assert len(joined) == len(texts)
    assert set(" ".join(joined).split()) | {"7"} == set(" ".join(texts).split()) | {"7"}


def test_compounds_keep_their_hyphen_at_the_end_of_a_line():
    assert join_lines(["self-", "organising and self-", "ish"]) == "self-organising and selfish"
    assert join_lines(["a state-of-", "the-art mill"]) == "a state-of-the-art mill"
    text = join_lines(["the boundary has a value in a boundary-", "value problem"])
    assert text.endswith("boundary-value problem")


def test_prose_is_long_and_in_lower_case():
    assert is_prose(PROSE)
    assert not any(map(is_prose, ["the miller waits", PROSE.title(), "a b c x y z", ""]))


def test_line_numbers_may_follow_their_lines_or_stand_alone():
    after = "\n".join(f"{PROSE} {number}" for number in range(1, 21))
    alone = "\n".join([PROSE] * 14 + [str(number) for number in range(1, 61)])
    assert text_without_line_numbers([after]) == ["\n".join([PROSE] * 20)]
    lines = tuple(line_at(700 - 9 * at, text) for at, text in enumerate(alone.split("\n")))
    (page,) = DocumentLayout([Page(1, 600, 800, "", lines)]).printed
    assert [line.text for line in page.lines] == [PROSE] * 14


def test_one_numbered_page_among_others_is_a_list():
    pages = [PROSE, "\n".join(f"{number} {PROSE}" for number in range(1, 21)), PROSE]
    assert text_without_line_numbers(pages) == pages


def test_words_that_are_written_leftwards_make_one_phrase():
    words = words_at(700, "one two three")[::-1]
    page = Page(1, 600, 800, "", (line_at(700, "three two one"),), Geometry(tuple(words)))
    assert [phrase.text for phrase in PageLayout(page).phrases] == ["one two three"]


def test_a_line_that_opens_with_a_figure_does_not_upset_the_count_of_every_fifth():
    texts = [f"12 {PROSE}" if n % 5 == 2 else PROSE for n in range(1, 31)]
    numbered = [text if n % 5 else f"{n} {text}" for n, text in enumerate(texts, 1)]
    assert text_without_line_numbers(["\n".join(numbered)]) == ["\n".join(texts)]


def test_serial_numbers_are_no_line_numbers():
    orders = "\n".join(f"{number} {PROSE}" for number in range(70001, 70021))
    assert text_without_line_numbers([orders]) == [orders]


def test_each_line_of_bare_text_has_its_place_and_its_page():
    texts = ["Wheat\n\nRye\nOats", "Sails\nStones\nSacks"]
    layout = DocumentLayout([Page(n, 600, 800, text) for n, text in enumerate(texts, 1)])
    assert [line.text for line in layout.printed[0].lines] == ["Wheat", "Rye", "Oats"]
    assert [line.text for line in layout.lines[2:4]] == ["Oats", "Sails"]
    assert [layout.page_at(place) for place in (0, 2, 3, 5)] == [1, 1, 2, 2]


@pytest.mark.parametrize("head", ["{number} {title}", "{title} {number}"])
@pytest.mark.parametrize(("size", "is_head"), [(9, True), (12, False)])
def test_a_small_head_may_change_if_it_keeps_step_with_the_pages(head, size, is_head):
    pages = [
        [line_at(770, head.format(number=number, title=title), size)]
        for number, title in enumerate(["Sails", "Stones", "Sacks"], 7)
    ]
    assert find_running_heads(pages, [800] * 3, 10) == (pages if is_head else [[]] * 3)


def test_pages_of_data_share_only_what_is_the_same_on_all():
    heads = [line_at(770, "Mill accounts"), line_at(720, "Sacks Price")]
    pages = [[*heads, line_at(700, f"Rye {n * n}.50")] for n in range(5)]
    for page in pages[1:]:
        page.append(line_at(680, "Paid"))
    assert find_running_heads(pages, [800] * 5, 10, exact=True) == [heads] * 5


def test_a_background_has_no_edges_but_the_shade_of_a_row_has():
    shades = Box(20, 20, 580, 780), Box(50, 600, 300, 620)
    layout = PageLayout(Page(1, 600, 800, "", (), Geometry((), shades=shades)))
    assert [edge.at for edge in layout.shade_edges] == [600, 620]


@pytest.mark.parametrize(("across", "gutters"), [(1, [308]), (7, [])])
def test_a_gutter_lies_beside_prose_where_few_lines_cross_it(across, gutters):
    lines = [*lines_of(*[PROSE] * 6), *lines_of(*[f"{PROSE} {PROSE}"] * across, x=30, y=500)]
    assert PageLayout(page_of(lines)).gutters == gutters


def test_the_rows_of_a_sideways_table_are_no_headings_that_stand_on_end():
    names = ["Wheat", "Rye", "Oats"]
    words = tuple(
        Word(name, 50 + 12 * at, 100, 60 + 12 * at, 125, at) for at, name in enumerate(names)
    )
    lines = tuple(Line(*word[:5], 10, angle=90) for word in words)
    page = Page(1, 600, 800, "", lines, Geometry(words))
    assert PageLayout(page).phrases == []
    assert [phrase.text for phrase in PageLayout(page, 90).phrases] == names


@pytest.mark.parametrize("leader", ["....", "……", "____"])
def test_leaders_are_in_no_phrase(leader):
    text = f"Rye {leader} 12"
    page = Page(1, 600, 800, "", (line_at(700, text),), Geometry(tuple(words_at(700, text))))
    assert [phrase.text for phrase in PageLayout(page).phrases] == ["Rye", "12"]
