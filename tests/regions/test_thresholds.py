"""Each limit and weight of the search for regions, where it decides."""

from dataclasses import replace
from math import log

import pytest

from library.layout.document import DocumentLayout
from library.layout.page import PageLayout
from library.layout.rules import ruling_of
from library.pages import Box, Page
from library.regions.analysis import analyse_regions, with_whole_words
from library.regions.caption_lines import read_captions
from library.regions.growth import fits, grow, is_under
from library.regions.key_values import find_key_values, is_data, is_key, keyed_line
from library.regions.line_scores import grown_regions, run_codes, self_information
from library.regions.list_fields import fields, slots
from library.regions.lists import dated_entries, find_lists, outline
from library.regions.plaintext import typeset
from library.regions.region import Region
from library.regions.screen import character_width, has_rows, justified_prose
from library.regions.tables.candidate import distance
from library.regions.tables.continued import carries_on
from library.regions.tables.detection import find_tables
from library.regions.tables.evidence import weigh
from library.regions.tables.gutters import Column, Stretch, best_gutter
from library.regions.tables.header import centred_span, count_header, heads_a_group
from library.regions.tables.ruled import crossing_groups, stacks
from library.regions.tables.tiers import Tier, gather_cells
from library.regions.tables.unruled import continuation, shared_gutters
from tests.regions.making import (
    BIRDS,
    HEADER,
    ROWS,
    SENTENCE,
    candidate,
    line_at,
    lines_of,
    page_of,
    rooms_in,
    rows_in,
    unclaimed,
)

TABLE = Region(1, Box(50, 100, 300, 200), "table", 1, BIRDS, header_rows=1)


@pytest.mark.parametrize("text", ["Boat: Tern\nPort: Oban", "Knot;Oban;1\nRuff;Ayr;2\nTeal;Rye;3"])
def test_the_lines_of_a_listing_or_a_list_score_over_a_half(text):
    found = analyse_regions(DocumentLayout(typeset(text)), lines=True)
    assert all(0.5 < line.score < 0.75 for line in found.lines)


@pytest.mark.parametrize(("page", "cell"), [(5, "sanderling"), (15, "sander-ling")])
def test_a_broken_word_is_looked_for_on_nearby_pages(page, cell):
    pages = [Page(n, 600, 800, "", (line_at("sanderling"),) * (n == page)) for n in range(1, 20)]
    assert with_whole_words(replace(TABLE, rows=(("sander-\nling",),)), pages).rows == ((cell,),)


@pytest.mark.parametrize(
    ("below", "count"),
    [
        (line_at("in the bay", y=690)._replace(size=8), 2),
        (line_at("in the bay", y=686)._replace(size=8), 1),
        (line_at("in the bay", y=678), 2),
        (line_at("in the bay", y=670), 1),
    ],
)
def test_the_spacing_at_which_a_caption_goes_on(below, count):
    assert len(read_captions([line_at("Table 1: Counts"), below])[0].lines) == count


def test_a_caption_goes_on_after_a_full_stop_near_the_margin_and_is_not_endless():
    lines = lines_of("Table 1: Counts.", *["Each is for one site"] * 99)
    assert len(read_captions(lines)[0].lines) == 60


def test_a_caption_that_names_another_is_not_two():
    assert len(read_captions([line_at("Figure 1: As in Table 2")._replace(x1=150)])) == 1


@pytest.mark.parametrize(("count", "rooms"), [(2, 2), (4, 0)])
def test_many_captions_that_end_in_a_number_are_a_list_of_figures(count, rooms):
    lines = [line_at(f"Figure {n}: Week {n}", y=700 - 150 * n) for n in range(count)]
    assert len(rooms_in(lines)) == rooms


def test_the_first_pages_show_the_top_margin_and_the_nearest_how_far_a_figure_may_overhang():
    def text(name, top):
        return lines_of(*[f"{name} {SENTENCE}"] * 20, x=100, y=top)

    pages = [text(name, 700) for name in "abcdefghijklmnopqrstuvwxyzABCDEF"]
    rooms = rooms_in([line_at("Figure 1: Tides", x=100, y=400)], *pages, text("G", 780))
    assert rooms == [Box(70, 410, 310, 720)]


@pytest.mark.parametrize(("foot", "count"), [(300, 2), (730, 1)])
def test_against_a_documents_habit_only_a_large_figure_is_under_its_caption(foot, count):
    page = [line_at("Figure 2: Winds", y=780), *lines_of(*[SENTENCE] * 3, y=foot)]
    assert len(rooms_in([line_at("Figure 1: Tides", y=10)], page)) == count


def test_narrow_wording_and_a_label_far_to_the_right_of_a_paragraph_are_in_the_figure():
    label = line_at("north", x=150, y=664)
    narrow = lines_of("it is in the reeds", "it is on the shore", x=60, y=600)
    (room,) = rooms_in(
        [
            *lines_of(*[SENTENCE] * 3),
            label,
            *narrow,
            line_at("Figure 1: The bay at low water", y=400),
        ]
    )
    assert round(room.y1) == 675


def test_two_like_lines_make_no_region_and_a_long_one_keeps_few_witnesses():
    assert not list(grow([0], 2, lambda _: "w", lambda _: True))
    witnesses = []
    assert all(fits(f"wwwww{sign}", witnesses) for sign in "abcdefgh")
    assert len(witnesses) == 6


def test_a_line_is_under_another_across_one_blank_line_only():
    assert [is_under([line_at("a"), line_at("b", y=y)], 1) for y in (676, 664)] == [True, False]


@pytest.mark.parametrize(
    "text", ["Old Red Barn On North Road", "Supercalifragilistic " * 2 + "Mill"]
)
def test_a_key_is_short(text):
    assert not is_key(text)


def test_values_and_their_lines_are_not_long_and_a_listing_is_judged_by_its_start():
    assert not is_data([("Seen", "knot ruff " * 6)] * 4)
    assert keyed_line("Boat: Tern " * 200, set()) is None
    assert list(find_key_values(1, lines_of(*["Boat: Tern"] * 100, *["Call: sum(x)"] * 100)))


def test_runs_are_told_apart_by_their_start_and_by_their_length():
    lines = line_at("Knot"), line_at("Ruff", x=52), line_at("Knot", x=200), line_at("Knot" * 6)
    first, alike, shifted, longer = run_codes(Page(1, 600, 800, "", lines))
    assert first == alike not in (shifted, longer)


def test_lidstones_smoothing_leaves_a_little_for_what_was_not_seen():
    share = (3 + 1e-6) / (3 + 2e-6)
    assert self_information(["a"] * 3, 1, True)[0] == pytest.approx(-share * log(share))


@pytest.mark.parametrize(("start", "count"), [("a, " * 100, 1), ("", 0)])
def test_lines_are_compared_by_their_start(start, count):
    lines = lines_of(*(start + end * 300 for end in ("1, ", "(a), ", "A; b. - , ")))
    assert len(grown_regions([page_of(lines)], [[1] * 3])[0]) == count
    assert len({outline(line.text.replace(",", ".")) for line in lines}) == (1 if start else 3)


def test_a_template_has_what_nearly_all_lines_share_and_is_not_endless():
    assert fields(["Knot at Oban in May"] * 3 + ["Ruff at Ayr"] * 2)[0] == ("Knot", "Oban in May")
    assert len(slots("a, " * 99)) == 60


def test_the_template_of_a_long_list_comes_from_a_sample():
    assert fields(["Knot at Oban in May", "Ruff at Ayr"] * 150)[0] == ("Knot", "Oban", "May")


def test_an_entry_wraps_over_few_lines_and_a_list_is_judged_by_its_start():
    lines = lines_of("1969: Hut built", *["and so on"] * 4, "1984: Hut burnt")
    assert len(next(dated_entries(lines))) == 1
    assert list(find_lists(1, lines_of(*["1969: Hut built"] * 40, *["1984: See sum(x)"] * 40)))


def test_a_very_long_line_of_text_is_no_row():
    (page,) = typeset("\n".join([*ROWS, "Knot    " * 600]))
    assert {word.line for word in page.geometry.words} == {0, 1, 2}


def test_narrow_type_makes_lines_sparse_sooner():
    assert character_width([line_at(SENTENCE * 2)._replace(x1=322)]) == pytest.approx(0.46)


@pytest.mark.parametrize(
    ("pitch", "shift", "is_table"), [(12, 0, True), (60, 0, False), (12, 20, False)]
)
def test_rows_are_near_one_another_and_end_together(pitch, shift, is_table):
    lines = [line_at("Knot 12", 50 + shift * n, 700 - pitch * n) for n in range(3)]
    assert has_rows([line._replace(x1=line.x0 + 200) for line in lines]) == is_table


@pytest.mark.parametrize(("indent", "first"), [(15, 0), (60, 1)])
def test_a_justified_paragraph_may_start_with_an_indent(indent, first):
    lines = [*lines_of(*[f"{SENTENCE} {SENTENCE}"] * 4, "at dusk"), line_at("Tides", x=9, y=600)]
    lines[0] = lines[0]._replace(x0=50 + indent)
    assert justified_prose(lines) == set(range(first, 5))


def test_a_value_that_is_centred_beside_rows_stays_where_it_is_printed():
    rows = [
        f"{name}     Oban     {'12' if name == 'Ruff' else '  '}     7"
        for name in ("Knot", "Ruff", "Teal")
    ]
    assert candidate(lines_of("Bird     Site     In     Out", *rows)).grid.rows[2][2] == "12"


def test_a_long_table_is_judged_by_its_first_rows():
    assert (
        weigh(candidate(lines_of(*ROWS * 14, *["total          = 0       1"] * 60)))["formulas"]
        == 0
    )


@pytest.mark.parametrize(
    ("frame", "y", "captions", "is_named"),
    [
        ("none", 730, 1, True),
        ("none", 760, 0, False),
        ("stack", 760, 1, False),
        ("stack", 790, 0, False),
    ],
)
def test_how_far_a_caption_may_be_from_its_table(frame, y, captions, is_named):
    table = candidate([line_at("Table 1", y=y), *lines_of(*ROWS)], frame)
    assert (len(table.captions), table.is_named) == (captions, is_named)


def test_a_caption_above_comes_before_one_as_near_below_and_one_in_the_margin():
    captions = line_at("Table 1", 60, 210), line_at("Table 1", 60, 80), line_at("Table 1", 310, 150)
    above, below, beside = (distance([each], TABLE.bbox, unclaimed([])) for each in captions)
    assert above < below < beside


@pytest.mark.parametrize(("right", "goes_on"), [(310, True), (400, False)])
def test_rows_with_no_header_go_on_past_a_running_head_if_they_are_as_wide(right, goes_on):
    page = Page(1, 600, 800, "", (line_at("Shore birds"),))
    rest = replace(TABLE, page=2, bbox=Box(50, 100, right, 200), rows=BIRDS[1:])
    assert carries_on(TABLE, rest, page, page) == goes_on


def test_the_firmer_a_frame_the_more_it_counts_and_the_more_formulas_it_excuses():
    lines = lines_of(HEADER, "total          = 0       1", *ROWS * 3)
    lattice, stack, bare = (
        weigh(candidate(lines, frame)) for frame in ("lattice", "stack", "none")
    )
    assert lattice["frame"] > 0 > stack["frame"] > bare["frame"]
    assert 0 > lattice["formulas"] > stack["formulas"] > bare["formulas"]


SHORT = ["knot     12     14", "ruff     48     19", "teal     77     30"]
FULL = lines_of(*SHORT, *SHORT)


@pytest.mark.parametrize(
    ("lines", "drawn"),
    [
        ([*lines_of(*SHORT), line_at("Figure 1: Counts.", y=655)], {}),
        (lines_of(*["n = 1    12     14"] * 6), {}),
        (lines_of(*["the flock was seen at dusk and left     North     East"] * 6), {}),
        (lines_of(*["*        *      *"] * 6), {}),
        ([line_at(f"{n}{' ' * 40}{n}{' ' * 40}{n}", y=700 - 20 * n) for n in range(6)], {}),
        (FULL, {"drawings": (Box(70, 650, 120, 700),)}),
        (FULL, {"rules": tuple(Box(x, 645, x, 705) for x in range(55, 140, 5))}),
    ],
    ids=["a figure", "formulas", "prose", "markers", "sparse", "artwork", "ticks"],
)
def test_each_objection_alone_undoes_a_table(lines, drawn):
    assert find_tables(PageLayout(page_of(lines_of(*SHORT))))
    assert not find_tables(PageLayout(page_of(lines, **drawn)))


def test_numbers_make_a_few_short_rows_a_table():
    assert find_tables(PageLayout(page_of(lines_of(*["knot     120", "ruff     48"] * 2))))
    assert not find_tables(PageLayout(page_of(lines_of(*["knot     bay", "ruff     ayr"] * 2))))


def test_lines_that_share_no_gutter_are_no_table():
    texts = "Knot   Outer north bay", "Sandpiper of Oban   Ayr", "Sandpiper of the outer bay"
    assert weigh(candidate(lines_of("Table 1: Counts.", *texts), "lattice"))["one_dimension"] < 0


@pytest.mark.parametrize(("headings", "cut"), [(1, 80), (3, None)])
def test_a_heading_across_a_gutter_counts_for_less_than_a_row(headings, cut):
    across = [Stretch(50, 110, -1 - n, "Adults") for n in range(headings)]
    assert best_gutter([*across, Stretch(50, 70, 0, "12"), Stretch(90, 110, 0, "14")]) == cut


def test_a_rule_far_down_a_table_ends_no_header():
    rows = rows_in(*["Knot     Oban"] * 30)
    assert count_header(rows, ruling_of([Box(45, 519, 120, 519)])) == 1


@pytest.mark.parametrize(("x", "span"), [(65, (0, 1)), (30, (0, 0))])
def test_a_heading_stands_over_several_columns_if_it_is_centred_on_them(x, span):
    columns = [Column(30, 60, 70), Column(80, 110, 120)]
    assert centred_span(Box(x, 700, x + 10, 710), (0, 0), {1}, columns) == span


@pytest.mark.parametrize(("y", "is_group"), [(688, False), (682, True)])
def test_a_heading_that_stands_apart_from_the_one_below_heads_a_group(y, is_group):
    words = page_of([line_at("Adults"), line_at("mean", y=y)]).geometry.words
    tiers = (Tier({1: [word]}, word.y0, word.y1, set()) for word in words)
    assert heads_a_group(*tiers, 1) == is_group


@pytest.mark.parametrize(("top", "groups"), [(696, 1), (690, 0)])
def test_a_wall_may_stop_a_little_short_of_a_rule(top, groups):
    assert (
        len(crossing_groups(ruling_of([Box(45, 700, 220, 700), Box(99, 600, 99, top)]))) == groups
    )


@pytest.mark.parametrize(("foot", "count"), [(660, 1), (600, 0)])
def test_rules_around_a_wide_blank_frame_no_table(foot, count):
    rules = Box(45, 712, 220, 712), Box(45, foot, 220, foot)
    assert len(list(stacks(unclaimed(lines_of(*ROWS), rules=rules)))) == count


@pytest.mark.parametrize(("lines", "rows"), [(3, 1), (6, 6)])
def test_many_lines_that_are_written_as_one_row_are_columns(lines, rows):
    words = page_of(
        [*lines_of(*["knot"] * lines), *lines_of(*["bay"] * lines, x=150)]
    ).geometry.words
    tiers = [
        Tier({0: [a], 1: [b]}, a.y0, a.y1, set())
        for a, b in zip(words, words[lines:], strict=False)
    ]
    assert len(gather_cells(tiers)) == rows


@pytest.mark.parametrize(("labels", "found"), [(3, 4), (12, 0)])
def test_few_lone_lines_may_stand_between_two_rows(labels, found):
    page = unclaimed(lines_of(ROWS[0], *["Waders"] * labels, ROWS[1]))
    first, *rest = page.layout.rows
    assert len(continuation([first], rest, page)) == found


def test_the_nearest_rows_of_a_block_settle_its_gutters():
    wide = "Knot     Outer north shore of the bay"
    page = unclaimed(lines_of(*[wide] * 6, *["Knot     12     14     16"] * 12, wide))
    *block, last = page.layout.rows
    assert continuation(block[:12], [block[12]], page)
    assert continuation(block, [last], page) == []


def test_a_sliver_between_cells_is_no_gutter():
    assert shared_gutters(rows_in("Knot    120", "Sandpip   4"), height=20) == []


def test_a_heading_and_a_caption_without_extent_do_no_harm():
    assert centred_span(Box(40, 700, 40, 700), (0, 0), set(), [Column(30, 60, 70)]) == (0, 0)
    wall, caption = line_at("Table 1", 0, 500), line_at("Fig. 1", 0, 0)
    assert rooms_in([wall._replace(x1=0), caption._replace(x1=0)]) == []


def test_one_wordy_row_does_not_make_flush_rows_a_paragraph():
    texts = [f"{SENTENCE} in week {n}  12{n}" for n in range(9)]
    texts[4] = f"{SENTENCE} in week 4 none"
    assert justified_prose(lines_of(*texts)) == set()
