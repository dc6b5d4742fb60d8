"""The signals that find a header and its items, each on the smallest table that needs it."""

import pytest

from library.forms.extract.headers import find_headers, spanned
from library.forms.extract.item_tables import amount_list, cells_of, find_tables, form_tables
from library.forms.extract.line_items import content
from library.forms.template import FieldSpec, TableSpec
from library.layout.phrases import Row
from tests.forms.sketch import phrase, sketch, texts

TWO = "Item          Price"
THREE = "Item          Qty   Price"
FOUR = "Item          Qty   Rate   Price"


def read(*lines, labels=(), leading=12, **options):
    """The items under the first line, each with bars between its cells."""
    rows = sketch(*lines, leading=leading)
    printed, _ = find_tables(rows, [TableSpec("", tuple(texts(rows[0])), **options)], labels)
    return ["|".join(row) for t in form_tables(printed).values() for row in t.as_printed().rows]


def headings(header, *lines):
    found = find_headers(sketch(*lines), [TableSpec("", header)])
    return [text for one in found for text in texts(one.cells)]


def test_headings_with_a_figure_between_them_are_labels():
    assert headings(("Qty", "Price"), "Qty  12  Price  3.00") == []


def test_a_header_takes_a_close_line_whatever_stands_beside_the_table():
    header = "Item", "Net price"
    assert headings(header, "Item  Net", "      price      2.50") == ["Item", "Net", "price"]
    assert headings(header, "Item  Net", "", "      price") == ["Item", "Net"]


def test_a_reworded_line_of_a_heading_is_part_of_the_header():
    found = headings(("Item code", "Unit price", "Sum"), "Item  Unit  Sum", "code  cost")
    assert found == ["Item", "Unit", "Sum", "code", "cost"]


def test_text_left_of_a_header_or_in_other_type_is_no_new_heading():
    lines = "Ada Berg  Item  Price  *Paid", "          Fig   2.00   3.00", f"{'4.00':>27}"
    assert headings(("Item", "Price"), *lines) == ["Item", "Price"]


def test_a_heading_may_span_two_and_be_flush_with_the_first():
    (group,), lower = sketch("Retail price", "Low     High")
    assert texts(spanned(group, [group, *lower])) == ["Low", "High"]


@pytest.mark.parametrize("title", ["Nuts", ""])
def test_a_titled_table_goes_on_overleaf_with_or_without_its_title(title):
    specs = [TableSpec(name, ("Item", "Price"), below=name) for name in ("Fruit", "Nuts")]
    first = "Nuts", TWO, "Pecan         2.00"
    tables, _ = find_tables(sketch(*first, "~", title, TWO, "Almond        3.00"), specs)
    assert [(table.spec.name, len(table.items)) for table in tables] == [("Nuts", 2)]


def test_a_group_of_labels_is_no_list_of_amounts():
    assert find_tables(sketch("Fig  2.00"), [TableSpec("", repeats=("Name:", "Age:"))])[0] == []


def test_an_amount_without_words_is_no_entry_of_a_receipt():
    assert texts(amount_list(sketch("Fig  2.00", "     2.00"), ())) == ["Fig 2.00"]


def test_the_words_of_an_entry_name_no_column_of_a_receipt():
    rows = sketch("Green grape juice  2  4.00", "1       Fig           3.00")
    table = form_tables(find_tables(rows, [TableSpec("items")])[0])["items"]
    assert table.as_printed().header == ("number", "text", "number 2", "amount")


def test_a_note_that_has_begun_takes_the_next_line_in_tight_type():
    lines = sketch("Green grape", "Origin: Chile", "and Peru", leading=10)
    assert cells_of(lines, lines[0]) == ["Green grape", "Origin: Chile and Peru"]


def test_a_zero_that_is_centred_on_its_text_is_no_filler():
    lines = TWO, "", "", "Green", "              0", "grape"
    assert read(*lines, leading=6) == ["Green grape|0"]


@pytest.mark.parametrize(
    "ending", [["              2.00"], ["Total due     2.00", "Cash          5.00"]]
)
def test_what_ends_a_table_of_two_columns(ending):
    assert read(TWO, "Fig           2.00", *ending) == ["Fig|2.00"]


def test_a_label_that_overlaps_the_last_item_is_none():
    lines = TWO, "", "", "Fig           2.00", "", "Fee:          1.00"
    assert read(*lines, leading=4) == ["Fig|2.00"]


def test_a_full_row_is_an_item_though_a_cell_ends_in_a_colon():
    assert read(THREE, "Fruit:        1     2.00") == ["Fruit:|1|2.00"]


def test_a_line_with_few_cells_continues_an_item_without_figures():
    lines = "Name  Town  Vote  Party", "Ada   New   Yes   Green", "Berg  York"
    assert read(*lines) == ["Ada Berg|New York|Yes|Green"]


def test_a_header_without_items_at_the_foot_of_a_page_is_passed_over():
    assert read(TWO, "~", TWO, "Fig           2.00") == ["Fig|2.00"]


def test_the_labels_under_an_empty_table_are_not_its_rows():
    assert read(TWO, "Paid          2.00", labels={"paid"}) == []
    lines = THREE, "Total         0     0.00", "Paid                2.00"
    assert read(*lines, labels={"paid", "total"}) == []


def test_a_known_total_between_items_is_neither_an_item_nor_their_group():
    lines = "Fig           1     2.00", "Total fruit   1     2.00", "Pecan         3     6.00"
    found = read(THREE, *lines, labels={"totalfruit"}, grouped=True)
    assert found == ["Fig|1|2.00|", "Pecan|3|6.00|"]


def test_a_long_line_close_to_an_item_is_no_remark():
    item, long = "Fig           1     2.00", "dried-in-the-open-air"
    assert long in read(THREE, item, long)[0]
    assert long in read(THREE, "", long, item)[0]


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("              some  3.00   3.00", "|some|3.00|3.00"),
        ("              2            4.00", "|2||4.00"),
    ],
)
def test_an_item_may_leave_out_the_name_that_it_repeats(line, item):
    assert read(FOUR, "Fig           1     2.00   2.00", line) == ["Fig|1|2.00|2.00", item]


def test_the_first_item_of_two_columns_may_follow_a_subheading():
    assert read(TWO, "*Fruit", "Fig           2.00") == ["Fig|2.00"]


def test_after_a_total_only_a_full_row_is_an_item():
    lines = "No  Item  Qty  Rate  Tax  Price", "1   Fig   1    2.00  0    2.00"
    ending = "Total                     2.00", "    Cash       5.00       3.00"
    assert read(*lines, *ending) == ["1|Fig|1|2.00|0|2.00"]


def test_close_rows_are_items_if_they_have_no_figures_or_have_them_elsewhere():
    assert read("Name  Vote", "Ada   Yes", "Omar  No") == ["Ada|Yes", "Omar|No"]
    lines = "Item  Debit  Credit", "Rent  9.00", "Wage         5.00"
    assert read(*lines) == ["Rent|9.00|", "Wage||5.00"]


def test_a_number_that_breaks_at_a_hyphen_is_text_but_a_negative_amount_is_not():
    assert (content("4711-"), content("12.50-")) == ("text", "figure")


def test_a_line_that_ends_in_words_is_no_entry_of_a_receipt():
    assert amount_list(sketch("Cashier  Ada"), ()) == []


def test_one_word_over_two_columns_names_the_nearer_and_its_type_the_other():
    rows = sketch("Item     Price", "Fig      2.00    A1")
    table = form_tables(find_tables(rows, [TableSpec("", tuple(texts(rows[0])))])[0])[""]
    assert table.as_printed().header == ("Item", "Price", "code")


def test_a_line_set_apart_below_a_cell_is_a_note():
    lines = sketch("Fig", "", "Fragile")
    assert cells_of(lines, lines[0]) == ["Fig", "Fragile"]


def test_a_period_in_a_header_counts_as_its_braces():
    assert headings(("Town", "{}"), "Town  May 2024") == ["Town", "May 2024"]


def test_a_figure_among_the_headings_is_no_new_heading():
    assert "12" not in headings(
        ("Item code", "Net", "Sum"),
        "Item  Net  Sum  12",
        "code",
        "1     2    3    4",
        "1     2    3    4",
    )


def test_the_title_of_a_table_is_the_text_over_it_and_not_beside_it():
    rows = sketch("Fruit                   Copy", "Item  Price")
    assert find_headers(rows, [TableSpec("", ("Item", "Price"))])[0].title.text == "Fruit"


@pytest.mark.parametrize(
    ("line", "is_open"), [("Fig   2.00", False), ("Fig   ripe", True), ("Fig          2.00", True)]
)
def test_figures_in_line_with_the_last_heading_are_the_edge_of_a_table(line, is_open):
    (header,) = find_headers(sketch("Item  Price", line), [TableSpec("", ("Item", "Price"))])
    assert header.holds(phrase("Remark", x=400)) == is_open


@pytest.mark.parametrize(
    ("lines", "under"),
    [(["    Net", "No  Sum  Id"], []), (["    Retail", "Low         High"], ["Low", "High"])],
)
def test_a_heading_in_line_with_one_below_it_is_no_group(lines, under):
    (upper,), lower = sketch(*lines)
    assert texts(spanned(upper, [upper, *lower])) == under


@pytest.mark.parametrize("line", ["Pecan         some  free", "Pecan  raw    1     2.00"])
def test_an_item_after_a_subheading_is_no_new_header(line):
    assert len(read(THREE, "Fig           1     2.00", "*Nuts", line)) == 2


@pytest.mark.parametrize(
    ("more", "note"), [(["         Peru"], "Chile Peru"), (["", "         Peru"], "Chile")]
)
def test_a_labelled_note_takes_the_lines_close_under_it(more, note):
    lines = THREE, "Origin:  none", "Fig           1     2.00", "Origin:  Chile", *more
    assert read(*lines, notes=("Origin:",))[0].endswith(f"|{note}")


@pytest.mark.parametrize(
    "line",
    [
        "Total         1     2.00",
        "*Total fruit  1     2.00",
        "Paid          1     2.00",
        "             *By   *9.00",
    ],
)
def test_a_total_or_a_label_between_items_is_none(line):
    lines = THREE, "Fig           1     2.00", line, "Pecan         3     6.00"
    assert read(*lines, labels={"paid"}) == ["Fig|1|2.00", "Pecan|3|6.00"]


def test_an_item_that_begins_with_total_is_as_full_as_the_others():
    item = "Fig           1     2.00   2.00"
    assert len(read(FOUR, item, "Total fruit   1            2.00", item)) == 2
    assert len(read(FOUR, item, "Total care    1     free   0.00")) == 2


def test_a_line_after_a_total_is_no_part_of_the_next_item():
    lines = (
        "Fig           1     2.00",
        "Total               2.00",
        "Nuts",
        "Pecan         3     6.00",
    )
    assert read(THREE, *lines) == ["Fig|1|2.00", "Pecan|3|6.00"]


def test_a_line_of_words_goes_on_with_an_item_whose_first_column_has_numbers():
    assert read("No  Item  Price", "1   Fig   2.00", "a   ripe") == ["1 a|Fig ripe|2.00"]


def test_figures_out_of_line_with_the_items_begin_none():
    assert len(read(THREE, "Fig           1     2.00", "   Paid by      9     5.0")) == 1


def test_a_line_with_a_date_in_one_column_begins_no_item():
    assert len(read("Date        Item  Price", "2024-05-01  Fig   2.00", "2024-05-02")) == 1


def test_a_spaced_row_without_figures_is_an_item():
    assert read(THREE, "Fig           1     2.00", "", "Pecan         some")[1] == "Pecan|some|"


def test_a_subheading_names_only_the_items_that_follow_it():
    rows = sketch(THREE, "*Fruit", "Fig           1     2.00", "Kiwi          1     3.00")
    (table,), _ = find_tables(rows, [TableSpec("", tuple(texts(rows[0])))])
    assert [texts(item.group) for item in table.items] == [["Fruit"], []]


def test_a_whole_number_is_a_figure_and_a_word_is_text():
    assert (content("4711"), content("A-12")) == ("figure", "text")


@pytest.mark.parametrize(
    ("line", "leading"),
    [("              *Gift", 20), ("   Thanks", 20), ("              Thanks", 30)],
)
def test_a_loose_line_hangs_on_the_last_item_only_if_plain_and_in_line(line, leading):
    assert read(THREE, "Fig           1     2.00", line, leading=leading) == ["Fig|1|2.00"]


def test_a_line_well_above_the_first_item_is_no_part_of_it():
    assert read(THREE, "Fruit", "", "Fig           1     2.00") == ["Fig|1|2.00"]


@pytest.mark.parametrize(
    ("frame", "cells", "count"), [((0, 60), 2, 2), ((5, 65), 3, 2), ((5, 65), 2, 1)]
)
def test_a_short_row_in_a_box_of_its_own_is_no_item(frame, cells, count):
    header, item, last = sketch(THREE, "Fig           1     2.00", "Pecan         3     6.00")
    walls = (0, 60), (60, 90), (90, 140)
    header = Row(one._replace(frame=own) for one, own in zip(header, walls, strict=True))
    last = Row([last[0]._replace(frame=frame), *last[1:cells]])
    (table,), _ = find_tables([header, item, last], [TableSpec("", tuple(texts(header)))])
    assert len(table.items) == count


def test_a_year_may_be_the_second_line_of_a_heading():
    assert headings(("Town", "Rain 2024"), "Town  Rain", "      2024") == ["Town", "Rain", "2024"]


@pytest.mark.parametrize(("more", "names"), [("", ()), ("  A1", ("code",))])
def test_the_name_of_a_column_begins_with_that_of_its_group(more, names):
    rows = sketch("Item      Retail", "name    Low   High", "Fig     2     3" + more)
    spec = TableSpec("", ("Item name", "Retail Low", "Retail High"))
    table = form_tables(find_tables(rows, [spec])[0])[""]
    assert table.as_printed().header == (*spec.header, *names)


def test_a_few_words_above_the_first_item_are_none():
    assert len(read(FOUR, "Unit          kg", "", "Fig           1     2.00   2.00")) == 1


def test_a_label_in_any_column_ends_the_items():
    lines = "No  Item  Qty  Rate  Tax  Price", "1   Fig   1    2.00  0    2.00"
    assert len(read(*lines, "9   Paid                  2.00", labels={"paid"})) == 1


def test_a_short_first_row_with_a_label_is_no_item():
    lines = "No    Item  Qty  Rate  Tax  Price", "Paid  cash                  2.00"
    assert read(*lines, labels={"paid"}) == []


def test_in_three_columns_a_lone_figure_is_never_an_item():
    lines = THREE, "", "", "Fig           1     2.00", "", "                    2.00"
    assert read(*lines, leading=4) == ["Fig|1|2.00"]


def test_a_short_bold_row_is_no_item():
    item = "Fig           1     2.00   2.00"
    assert len(read(FOUR, item, "              *1           *2.00", item)) == 2


def test_words_under_an_empty_cell_belong_to_its_item():
    lines = FOUR, "Fig                 2.00   2.00", "              some  each"
    assert read(*lines) == ["Fig|some|2.00 each|2.00"]


def test_bold_words_after_a_label_head_another_table():
    lines = THREE, "Fig           1     2.00", "Files", "*Name         *Kind *Size"
    assert read(
        *lines, "Map           PDF   2.00", "Plan          PDF   3.00", labels={"files"}
    ) == ["Fig|1|2.00"]


def test_a_header_is_the_stretch_that_starts_with_its_first_heading():
    (header,) = find_headers(sketch("Town  Ill  Land  Ill"), [TableSpec("", ("Land", "Ill"))])
    assert texts(header.cells) == ["Land", "Ill"]


def test_a_heading_that_gains_a_line_keeps_its_column():
    rows = sketch("", "      Price on  Price on", "Item", "      5 May     6 June", leading=6)
    spec = TableSpec("", ("Item", "Price on", "Price on"))
    item = sketch(*[""] * 3, "Fig   2.00      3.00")
    table = form_tables(find_tables([*rows, *item], [spec])[0])[""]
    assert table.as_printed().header == ("Item", "Price on 5 May", "Price on 6 June")
    fields = (FieldSpec("", row="Fig", column=name) for name in ("Price on", "Price on 2"))
    assert list(map(table.cell, fields)) == ["2.00", "3.00"]


def test_a_label_half_a_line_above_a_header_is_no_heading():
    rows, specs = (
        sketch("      Air", "Town  Quality", leading=6),
        [TableSpec("", ("Town", "Quality"))],
    )
    assert [len(find_headers(rows, specs, known)[0].cells) for known in ((), {"air"})] == [3, 2]


def test_a_label_in_the_row_of_a_header_may_head_a_new_column():
    (header,) = find_headers(
        sketch("Item  Sum  Tax", *["Fig   1    2"] * 2), [TableSpec("", ("Item", "Sum"))], {"tax"}
    )
    assert texts(header.cells) == ["Item", "Sum", "Tax"]


def test_an_hour_in_the_second_line_of_a_header_is_no_figure():
    found = headings(("Alert level", "Level at"), "Alert  Level at", "level  8.00 am")
    assert found == ["Alert", "Level at", "level", "8.00 am"]


@pytest.mark.parametrize(("header", "count"), [("Kind  Nov  Dec", 1), ("      Nov  Dec", 0)])
def test_a_label_names_the_first_row_only_under_a_heading(header, count):
    assert len(read(header, "Cars  12   14", labels={"cars"})) == count


def test_a_header_beside_a_table_does_not_end_it():
    lines = "Item  Price", "Fig   2.00          Tax  Rate", "Kiwi  3.00          VAT  19"
    specs = [TableSpec("", ("Item", "Price")), TableSpec("", ("Tax", "Rate"))]
    tables, rest = find_tables(sketch(*lines), specs)
    assert ([len(table.items) for table in tables], rest) == ([2, 1], [])


@pytest.mark.parametrize(
    ("name", "item"), [("Green grape", "Green grape juice|2.00"), ("Fig", "Fig|2.00|juice")]
)
def test_a_loose_line_goes_on_with_a_full_cell_and_is_a_note_under_a_short_one(name, item):
    assert read("Item             Price", f"{name:17}2.00", "juice", leading=20) == [item]


def test_text_under_unknown_words_makes_no_new_column():
    assert headings(("Item", "Price"), "Item  Price  Copy", *["Fig   2.00   Oslo"] * 2) == [
        "Item",
        "Price",
    ]


def test_a_period_in_brackets_is_a_period():
    assert headings(("Town", "Rain {}"), "Town  Rain (2024)") == ["Town", "Rain (2024)"]


def test_a_later_item_may_begin_with_a_line_well_above_its_figures():
    lines = "Fig           1     2.00", "", "Green", "grape         2     3.00"
    assert read(THREE, *lines, leading=15)[1] == "Green grape|2|3.00"
