"""What a text is by its shape, and how phrases stand to each other, on the least that shows it."""

from pathlib import Path

import pytest

from library.forms.alignment import (
    aligned,
    columns_under,
    in_one_box,
    is_paragraph,
    is_set_like,
    is_stacked,
    is_under_large_figure,
    nearest,
    parted,
)
from library.forms.extract.marking import LabelSet, join_wrapped
from library.forms.folder_table import FormRecord, Unmatched
from library.forms.naming import is_total, key_of
from library.forms.stacking import cut_at_seams, stack_pages, wraps
from library.forms.tabulate import checked, tabulate_folder
from library.forms.template import FieldSpec, Template, part
from library.forms.value_types import (
    content_name,
    is_figure,
    is_part_of_value,
    is_quantity,
    is_text,
    type_of,
)
from library.pages import Box, FormField, Geometry, Line, Page, ParsedPdf, Word
from tests.forms.sketch import form, phrase, sketch, texts

PROSE = "we will send the rest of it to you and"


def test_phrases_are_aligned_by_either_edge_or_their_centres():
    assert [aligned(phrase("Fig", x), phrase("Elderberry")) for x in (0, 8, 17, 35)] == [
        True,
        False,
        True,
        True,
    ]


def test_a_stacked_line_is_in_line_close_and_of_one_size():
    lower = phrase("Oslo", y=12), phrase("Oslo", 40, 12), phrase("Oslo", y=24)
    assert [is_stacked(phrase("Ada"), one) for one in lower] == [True, False, False]
    assert not is_stacked(phrase("Ada"), phrase("Oslo", y=12, size=7))
    assert not is_set_like(phrase("Ada"), phrase("Oslo", size=7))


def test_phrases_without_rules_share_no_box():
    assert not in_one_box(phrase("Ada"), phrase("Oslo"))


def test_a_paragraph_is_both_wide_and_of_several_lines():
    wide, narrow = phrase(f"{PROSE} {PROSE}"), phrase("Ada Berg")
    assert not is_paragraph(wide)
    assert not is_paragraph(narrow._replace(y0=-24))


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        (phrase("12", size=20), True),
        (phrase("12", y=10), False),
        (phrase("Acme", size=20), False),
        (phrase("12", x=90, size=20), False),
        (phrase("12", y=-30, size=20), False),
    ],
)
def test_a_caption_is_close_under_a_larger_figure(above, expected):
    assert is_under_large_figure(phrase("Visitors", y=22), above) == expected


def test_a_long_cell_is_under_the_heading_that_it_begins_with():
    headings, (cell,) = sketch("No  Description", "Blood orange juice")
    assert nearest(cell, headings) == 0


@pytest.mark.parametrize(
    ("lines", "columns"),
    [
        (["No            Item", "1   Fig"], [0, 1]),
        (["Number        Item", "1   2"], [0, 0]),
        (["No  Item", "    Fig    ripe"], [1, 1]),
        (["No  Qty  Item", "1        Fig"], [0, 2]),
    ],
)
def test_a_second_cell_past_its_heading_moves_on_to_the_next(lines, columns):
    headings, row = sketch(*lines)
    assert columns_under(row, headings) == columns


@pytest.mark.parametrize(
    ("lines", "parts"),
    [
        (["Item   Town of sale", "Damson Oslo"], ["Damson", "Oslo"]),
        (["Item   Town", "Damson Newcastle upon Tyne"], ["Damson", "Newcastle upon Tyne"]),
        (["Item           Town", "Dates Old Kelso Bay"], ["Dates Old", "Kelso Bay"]),
        (["Item     Qty", "Damson 12345 crates"], ["Damson", "12345 crates"]),
        (["Item   Town", "Elderberry jam and more"], ["Elderberry jam and more"]),
        (["Item  Town of sale", "Elderberries sweet"], ["Elderberries sweet"]),
    ],
)
def test_a_phrase_is_cut_where_a_word_is_in_line_with_the_next_heading(lines, parts):
    headings, row = sketch(*lines)
    assert texts(parted(row[0], headings)) == parts


def test_a_paragraph_is_not_cut_at_a_heading():
    headings, (line,) = sketch("No      Item", f"we will {PROSE}")
    assert len(parted(line._replace(y0=-40), headings)) == 1


@pytest.mark.parametrize(
    ("line", "following", "expected"),
    [
        (phrase(PROSE), phrase("then write", y=20), True),
        (phrase(PROSE, x=20), phrase("then write", y=12), True),
        (phrase(PROSE), phrase("then write", 30, 12), False),
        (phrase(PROSE), phrase("then write", y=12, size=7), False),
        (phrase(PROSE), phrase("Name: Ada", y=20), False),
        (phrase(PROSE + "."), phrase("Then write", y=20), False),
        (phrase(PROSE.title()), phrase("Then write", y=20), False),
        (phrase("12 345 678 901 234 567 890 123 456 789"), phrase("then", y=12), False),
    ],
)
def test_a_full_line_of_prose_wraps(line, following, expected):
    assert wraps(line, following, margin=line.x1, longest=line.x1) == expected


def test_a_line_with_room_for_the_next_word_has_not_wrapped():
    line, following = phrase(PROSE), phrase("then", y=12)
    assert wraps(line, following, margin=900, longest=line.x1)
    assert not wraps(line, following, margin=900, longest=900)


@pytest.mark.parametrize(
    ("first", "expected"), [(f"{PROSE}  {PROSE}", True), (f"{PROSE}  2.00", False), (PROSE, False)]
)
def test_only_columns_that_are_all_prose_wrap_side_by_side(first, expected):
    assert len(join_wrapped(sketch(first, "then write"), LabelSet(()))) == 2 - expected


def test_a_column_of_prose_ends_with_a_short_line():
    rows = sketch(f"{PROSE}  {PROSE}", "then write", "signed below", f"{'and':>30}")
    assert texts(join_wrapped(rows, LabelSet(())))[1:] == ["signed below", "and"]


def test_what_is_a_quantity():
    assert all(map(is_quantity, ["EUR 12", "5 May 2024", "Monday, 6 May 2024", "10:30", "nil"]))
    assert not any(map(is_quantity, ["#", "VAT 20%"]))
    assert not is_figure("5 May 2024")


def test_what_could_be_a_heading():
    assert all(map(is_text, ["#", "%", "№"]))
    assert not any(map(is_text, ["( )", "12 kg"]))


def test_a_month_and_a_currency_belong_to_a_value():
    assert list(filter(is_part_of_value, ["May", "€", "Fee"])) == ["May", "€"]


def test_long_text_is_neither_a_code_nor_a_total():
    assert type_of("a1" * 50) == "text"
    assert not is_total("Total care plan for two cats and a dog, renewed")


def test_a_rate_is_masked_only_within_a_label():
    assert (key_of("VAT 20%"), key_of("20%")) == ("vat%", "20%")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ada Berg, 12 High Street, Kelso 40012", "address"),
        ("Ada Berg, 12 High Street", "text"),
        ("Order 40012 (sent)", "text"),
        ("5 May 2024 at the latest", "text"),
        (f"12 boxes {PROSE}", "text"),
    ],
)
def test_an_address_has_a_street_and_a_postcode_and_is_no_sentence(text, name):
    assert content_name([text]) == name


@pytest.mark.parametrize(
    ("pattern", "text", "value"),
    [
        ("Dear {}", "Hello Ada", None),
        ("{} kg", "12 lbs", None),
        ("{}, *", "Ada Oslo", None),
        ("{}, *", "Ada, Oslo, Norway", None),
        ("{} to *", "Oslo to Bern to Rome", "Oslo"),
        ("{}, *", "May 5, 2024", "May 5"),
        ("{}, *", "May 5, 2024, Oslo", "May 5, 2024"),
        ("{} - *", "Ada - Oslo", "Ada"),
        ("{} (*)", "Ada (née Lund) (Oslo)", "Ada (née Lund)"),
        ("{} to * (*)", "Oslo to Bern to Rome (2)", "Oslo"),
        ("Age {} Sex *", "Age Sex f", ""),
        ("{} - *", "- 12", None),
        ("{} (*) (*)", "Ada (Oslo) (2)", "Ada"),
    ],
)
def test_the_value_of_a_text_by_a_pattern(pattern, text, value):
    assert part(pattern, text) == value


@pytest.mark.parametrize(("value", "doubts"), [("", 0), ("Ada", 3)])
def test_a_file_with_nothing_read_or_more_doubts_than_values_does_not_fit(value, doubts):
    record = FormRecord(Path("a.pdf"), "Order", {"Name": value}, (), ("in doubt",) * doubts)
    assert isinstance(checked(record), Unmatched)


def test_a_leader_at_the_start_of_a_word_leaves_no_empty_one():
    assert texts(cut_at_seams(phrase("........12").words[0])) == ["12"]


def test_one_label_in_common_does_not_make_a_stray_file_fit():
    forms = {Path(f"{n}.pdf"): form(f"Order: {n}") for n in range(3)}
    table = tabulate_folder(forms | {Path("letter.pdf"): form(f"{'Order: 9':>60}")})
    assert [one.path.name for one in table.unmatched] == ["letter.pdf"]


def test_a_column_of_prose_ends_with_its_page():
    rows = sketch(f"{PROSE}  {PROSE}", "~", "then write", leading=6)
    assert len(join_wrapped(rows, LabelSet(()))) == 2


def test_a_table_has_no_columns_of_a_template_that_no_file_fits():
    templates = [Template(t, (t,), fields=(FieldSpec(t, after=t),)) for t in ("Order:", "Bill:")]
    assert tabulate_folder({Path("a.pdf"): form("Bill: 1")}, templates).columns == ("Bill:",)


def test_an_unread_page_hides_no_running_head_and_a_widget_is_on_one_page():
    line, words = Line("Acme", 0, 780, 20, 790, 10), Geometry((Word("Acme", 0, 780, 20, 790, 0),))
    pages = [Page(n, 600, 800, "Acme", (line,), words if n < 3 else None) for n in (1, 2, 3)]
    widget = FormField(1, "Name", "Ada", Box(0, 0, 9, 9))
    stacked = stack_pages(ParsedPdf(pages=tuple(pages), form_fields=(widget,)))
    assert (texts(stacked.rows), len(stacked.widgets)) == (["Acme"], 1)
