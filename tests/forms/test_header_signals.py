"""The signals that tell which rows are a table's header, each on the least that needs it."""

import pytest

from library.forms.extract.line_items import LineItem, PrintedTable
from library.forms.learn.header_candidates import (
    header_blocks,
    stacks_on,
    with_other_lines,
    without_variants,
)
from library.forms.learn.table_specs import (
    alike,
    closing_text,
    has_as_row,
    has_title,
    is_table,
    learn_tables,
    side_by_side,
    titled,
    with_notes,
)
from library.forms.template import TableSpec
from tests.forms.sketch import phrase, sketch, texts


def table(*lines, **more):
    header, *rows = sketch(*lines)
    items = [LineItem(row, [row]) for row in rows]
    return PrintedTable(TableSpec("", tuple(texts(header))), header, items=items, **more)


@pytest.mark.parametrize(
    ("lines", "words", "expected"),
    [
        (["Town  Sky  High", "Oslo  Fair  12"], ("Oslo", "Fair"), True),
        (["*Town  Sky  Wind", "Oslo  Fair"], ("Oslo", "Fair"), False),
        (["*Town  Rain  Sky", "Oslo  2  Fair"], ("Oslo", "2", "Fair"), False),
        (["*Town  Sky", "Town  Sky"], ("Town", "Sky"), False),
    ],
)
def test_constant_words_are_a_row_if_they_have_a_figure_or_fill_another_table(
    lines, words, expected
):
    assert has_as_row(table(*lines), TableSpec("", words)) == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([["Item  Price", "Fig  2.00", "Kiwi  3.00"]], False),
        ([["Item  Description", "Fig  Ripe"]] * 2, False),
        ([["Town  Rain", "Oslo  2", "Lima  3"]] * 2, True),
        ([["Town  Rain", "Days  2", "Lima  3"]] * 2, False),
        ([["No  Rain  Stay  Nights", *["1  2  Days  3"] * n] for n in (1, 2)], True),
        ([["Town  Rain", "Days  2"], ["Town  Rain", "Days  2", "Lima  3"]], True),
        ([["Name  Town  Vote", *["Ada  Oslo  Yes"] * n] for n in (1, 2, 3)], True),
        ([["Name  Town  Vote", *["Ada  Oslo  Yes"] * n] for n in (2, 3)], False),
    ],
)
def test_what_is_a_table(files, expected):
    assert is_table([table(*lines) for lines in files], constant={"days"}) == expected


@pytest.mark.parametrize(
    ("lines", "widths"),
    [
        (["Item  Bin  Lot  Bin", "Fig   A    B    C"], [4]),
        (["Item  Qty  Bin  Qty  Lot  Qty", "Fig   1    A    2    B    3"], [2, 2, 2]),
        (["No  Item  No  Item  No  Item", "1   Fig   2   Kiwi  3   Pear"], [2]),
        (["Day  Day  Day  Day", "1    2    3    4"], [4]),
        (["Item  Qty  No  No  Qty  Bin", "Fig   1    A   B   2    C"], [2, 4]),
        (["Item  Qty  Bin  Qty  Qty  Lot", "Fig   1    A    2    3    C"], [2, 4]),
    ],
)
def test_tables_side_by_side_have_two_different_columns_each(lines, widths):
    assert [len(spec.header) for spec in side_by_side([table(*lines)], files=2)] == widths


def test_a_subtotal_after_many_items_is_no_note():
    asides = sketch(*["Subtotal:  2.00", "Origin:  Chile"] * 2)
    body = table("Item  Price", "Fig  2.00", "Kiwi  2.00", interruptions=asides)
    assert with_notes([body]).notes == ("Origin:",)


def test_a_constant_line_under_the_last_row_of_a_grid_closes_it():
    body = table("Town  Rain", "Oslo  2", "Lima  3")
    body.items[-1].lines += sketch("Source")
    assert closing_text([body], {"oslo", "lima", "source"}, files=1) == {"source"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Lima    3", True),
        ("     Lima  3  4  5", True),
        ("     Mean  3", False),
        ("     12  Lima  3  4", False),
    ],
)
def test_a_row_out_of_line_is_like_the_first_if_it_is_as_full_and_begins_alike(line, expected):
    first, row = sketch("Oslo    1    2    3", line)
    assert alike(row, first) == expected


def test_a_few_subheadings_make_no_column():
    body = table("Item  Price", "Fig  2.00", "Pecan  3.00")
    for item, row in zip(body.items, sketch("Fruit", "Nuts"), strict=True):
        item.group.append(row)
    assert not next(titled([body], is_alone=True)).grouped


def test_a_bold_figure_is_no_title():
    assert has_title(table("", "Item  Price", title=phrase("*Fruit")))
    assert not has_title(table("", "Item  Price", title=phrase("*12.00")))


NARROW, WIDE = ("Item", "Price"), ("Item", "Qty", "Price")


@pytest.mark.parametrize(
    ("files_with", "kept"),
    [
        ({NARROW: {1, 2}, WIDE: {3}}, [WIDE]),
        ({WIDE: {1, 2}, NARROW: {3}}, [WIDE]),
        ({WIDE: {1, 2}, NARROW: {2}}, [WIDE, NARROW]),
        ({WIDE: {1, 2}, ("Town", "Rain"): {3}}, [WIDE, ("Town", "Rain")]),
    ],
)
def test_a_header_within_another_is_its_variant_if_no_file_has_both(files_with, kept):
    assert without_variants(files_with) == kept


def test_constant_figures_under_a_header_are_no_line_of_it():
    rows = sketch("Item  Qty", "Fig   1")
    assert texts(with_other_lines(rows[0], rows, 0, lambda cell: 8)) == ["Item", "Qty"]


@pytest.mark.parametrize(
    ("line", "leading", "expected"),
    [
        ("  Retail      Trade", 20, True),
        ("  Retail      Trade", 30, False),
        ("  *Retail     *Trade", 12, False),
        ("Net         Net", 20, False),
        ("Retail prices", 8, True),
        ("  Retail", 20, False),
        ("Retail prices", 12, False),
    ],
)
def test_groups_of_headings_stack_on_a_header_and_a_title_does_not(line, leading, expected):
    upper, header = sketch(line, "Low  High   Low  High", leading=leading)
    assert stacks_on(upper, header) == expected


def test_a_constant_row_stays_in_a_grid_that_it_is_like_or_does_not_end():
    constant = {"oslo", "lima", "paid"}
    last = table("Town  Rain  Sun  Wind", "Oslo  2     3    4", "           Paid")
    inner = table("Town  Rain  Sun  Wind", "Rome  2     3    4", "Lima  1     2    3", "Bern  1")
    assert closing_text([last], constant, files=1) == {"paid"}
    assert closing_text([inner], constant, files=1) == set()


@pytest.mark.parametrize(("first", "name"), [("Town", "Town"), ("Pos", "items"), ("Date", "items")])
def test_a_table_without_a_title_goes_by_a_telling_first_heading(first, name):
    assert next(titled([table(f"{first}  Rain")], is_alone=False)).name == name


def test_a_table_with_one_title_is_found_without_it_too():
    (spec,) = titled([table("", "Item  Price", title=phrase("*Fruit"))] * 2, is_alone=True)
    assert (spec.name, spec.below) == ("Fruit", None)


def test_a_bold_sentence_is_no_title():
    assert not has_title(table("", "Item  Price", title=phrase("*We have sent you these")))


@pytest.mark.parametrize(
    ("lines", "header"),
    [
        (["Town  May 2024  June 2024", "Oslo  1         2"], ["Town", "May 2024", "June 2024"]),
        (["Town  May 2024  June 2024", "Oslo  wet       dry"], None),
        (["Town  May 2024  June 2024  12", "Oslo  1         2"], None),
        (["Town  A1        B2", "Oslo  1         2"], None),
    ],
)
def test_periods_are_headings_only_over_figures(lines, header):
    blocks = header_blocks(sketch(*lines), lambda cell: 8 * (cell.y1 == 0), least=2)
    assert next(map(texts, blocks), None) == header


def test_amounts_that_only_some_files_list_are_no_items():
    files = [sketch("Fig  2.00"), sketch("Kiwi  3.00", "Pecan  4.00"), sketch("Thanks")]
    assert learn_tables(files)[0] == []


@pytest.mark.parametrize(
    ("lines", "at"), [(["Item  Qty", "name  sold"], 0), (["      2024", "Item  Qty"], 1)]
)
def test_words_under_a_header_and_a_year_over_it_are_lines_of_it(lines, at):
    rows = sketch(*lines)
    assert set(with_other_lines(rows[at], rows, at, lambda cell: 8)) == {*rows[0], *rows[1]}


def test_a_constant_line_above_the_last_item_does_not_close_a_table():
    body = table("Item  Price", "Fig  2.00", "Kiwi  3.00")
    body.items[0].lines += sketch("Organic", "Chile")
    assert closing_text([body], {"organic"}, files=1) == set()


def test_a_bold_row_of_constant_words_is_no_row_of_another_table():
    assert not has_as_row(
        table("Town  Sky  High", "*Oslo  *Fair  *12"), TableSpec("", ("Oslo", "Fair"))
    )


def test_two_labels_over_a_table_do_not_take_its_header_for_a_row():
    rows = [[f"Oslo{n}{at}  {n}{at}" for at in range(n + 2)] for n in range(4)]
    files = [sketch("Item    Price", "", "Town    Rain", *own) for own in rows]
    assert [spec.header for spec in learn_tables(files)[0]] == [("Town", "Rain")]


def test_a_rare_row_of_labels_over_one_row_of_values_is_no_table():
    files = [
        sketch("Name  Town  Vote", f"{name}   Oslo{name}  Yes{name}") for name in ("Ada", "Bob")
    ]
    assert learn_tables([*files, sketch("Thanks"), sketch("Thanks")])[0] == []


def test_a_file_that_lacks_a_column_does_not_show_where_tables_part():
    whole = table("Item  Qty  Bin  Qty", "Fig   1    A    2")
    short = table("Item  Bin  Qty", "Fig   A    2")
    assert len(side_by_side([whole, short], files=2)) == 2


def test_a_subheading_after_many_items_is_no_note():
    body = table("Item  Price", "Fig  2.00", "Kiwi  2.00", interruptions=sketch("Fruit", "Fruit"))
    assert with_notes([body]).notes == ()


@pytest.mark.parametrize(("line", "expected"), [("Net   Net", True), ("Net", False)])
def test_a_single_word_must_be_closer_to_a_header_than_a_line_of_them(line, expected):
    assert stacks_on(*sketch(line, "Qty   Sum", leading=15)) == expected


def test_words_far_above_a_header_of_two_levels_are_no_third():
    top, *header = sketch(
        "Sold        Sent", "", "  Retail      Trade", "Low  High   Low  High", leading=10
    )
    assert not stacks_on(top, [*header[0], *header[1]])
