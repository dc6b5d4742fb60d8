"""The signals that group files, and choose and name their fields, on the least that needs them."""

from dataclasses import replace
from pathlib import Path

import pytest

from library.forms.extract.item_tables import FormTable
from library.forms.extract.parser import ParsedForm
from library.forms.learn.clustering import Fingerprint, copies, fingerprint_of
from library.forms.learn.grid_fields import (
    cell_fields,
    grid_fields,
    is_day,
    is_name,
    recurring_rows,
    stretches,
    total_fields,
)
from library.forms.learn.induction import (
    has_own_value,
    informative,
    is_heading,
    learn,
    learn_outline,
    optional_labels,
    title_of,
)
from library.forms.learn.label_fields import (
    MAX_USES,
    fields_within,
    form_fields,
    is_noise,
    is_page_title,
    label_fields,
    letterhead_lines,
    name_of,
    names_value_after,
    names_value_below,
    repeating_groups,
    text_beside,
    uses_of,
)
from library.forms.naming import Names
from library.forms.stacking import Form
from library.forms.template import TOP, FieldSpec, TableSpec, Template
from library.layout.phrases import Row
from library.pages import Box, FormField
from tests.forms.sketch import form, linked, owner, phrase, sketch
from tests.forms.typeset import FRUIT

BELOW = FieldSpec("", below="Label")


def table(*rows, totals=()):
    cells = [dict(zip("abcd", row.split(), strict=False)) for row in rows]
    return FormTable("", rows=cells, totals=list(totals))


def parsed(template, *files):
    return [ParsedForm(form(*lines), template) for lines in files]


def test_a_long_cell_of_a_table_is_no_prose():
    assert not fingerprint_of(form("1  a box of ten ripe figs from our own trees  2.00")).prose


def test_only_the_first_pages_mark_a_template():
    marks = fingerprint_of(form("Order", "~", "~", "~", "Terms")).marks
    assert list(marks) == ["order"]


@pytest.mark.parametrize(
    ("files", "own", "labelled", "are_copies"),
    [(3, 4, True, True), (2, 4, True, False), (3, 4, False, False), (5, 1, False, False)],
)
def test_one_shared_mark_is_enough_only_as_a_label_of_three_files(files, own, labelled, are_copies):
    marks = ({"name": 0} | {f"{file} {n}": 0 for n in range(own)} for file in range(files))
    prints = [Fingerprint(one, frozenset(["name"] * labelled), {}) for one in marks]
    assert bool(copies(range(files), prints)) == are_copies


def test_a_template_without_a_title_or_a_folder_still_has_a_name():
    forms = {Path(f"{n}.pdf"): form(f"Order: {n}") for n in range(2)}
    assert learn(forms, Names())[0].name == "files"


def test_a_label_with_one_line_below_or_above_it_heads_no_section():
    assert has_own_value(owner("Ada", side="below"))
    assert has_own_value(owner("Ada", side="above"))
    assert not has_own_value(owner("Ada", "Oslo", side="below"))


def test_a_common_label_may_stand_where_values_do():
    outline = Template("", labels=("Name:",), optional=("Phone:",))
    files = parsed(outline, ["Name:    Ada", "", "         Phone: 12"], ["Name:    Bo"])
    assert optional_labels(files, outline) == ("Phone:",)


def test_a_title_is_constant_and_stands_at_the_head_of_the_page():
    template = Template("", labels=("Name:", "Terms"))
    late = (*sketch(*["Ada"] * 12), Row([phrase("Terms", y=200, size=20)]))
    unknown = (*sketch("Name:     Ada"), Row([phrase("Oslo", y=20, size=20), phrase("12", 50, 25)]))
    for rows in (late, unknown, ()):
        assert title_of(ParsedForm(Form(rows), template)) is None


def test_a_grid_is_cut_only_before_names_that_recur():
    tables = [table(f"North 1 {FRUIT[n][:3]} 2", f"South 3 {FRUIT[n + 4][:3]} 4") for n in range(4)]
    assert stretches(tables, "abcd") == [list("abcd")]


def test_a_time_is_no_day():
    assert (is_day("5 May"), is_day("10:30")) == (True, False)


def test_rows_of_one_name_are_numbered_only_in_a_table_of_steady_length():
    rows = "Fig 1", "Fig 2"
    assert recurring_rows([table(*rows)] * 3, "a") == {"Fig": 2}
    assert recurring_rows([table(*rows), table(*rows), table(*rows, "Kiwi 3")], "a") == {}


@pytest.mark.parametrize(("counts", "fields"), [((1, 1), 2), ((1, 0), 0), ((2, 2), 0)])
def test_a_row_of_totals_has_fields_if_most_tables_have_it_once(counts, fields):
    tables = [table(totals=[{"": "Total", "b": "1", "c": "2"}] * count) for count in counts]
    assert len(list(total_fields(tables, "abc"))) == fields


def test_labels_that_come_round_under_headings_of_their_own_are_no_items():
    template = Template("", ("Buyer", "Name:", "Age:"), ("Seller",), sections=("Buyer", "Seller"))
    person = "Name: Ada", "Age: 30"
    files = parsed(template, ["Buyer", *person], ["Buyer", *person, "Seller", *person])
    assert repeating_groups(files, template) == []


def test_a_label_that_the_template_lacks_is_in_no_group():
    template = Template("", ("Name:", "Age:"))
    person = "Name:  Ada", "Age:   30", "Town:  Oslo"
    assert repeating_groups(parsed(template, person, person * 2), template) == [("Name:", "Age:")]


def test_a_label_with_its_value_below_is_not_blank():
    template = Template("", ("Name:",))
    files = parsed(template, ["Name:", "Ada"], ["Name:", "Bo"])
    assert [(one.after, one.below) for one in label_fields(files, template)] == [(None, "Name:")]


def test_the_uses_of_one_label_make_only_so_many_columns():
    template = Template("", ("Name:",))
    files = parsed(template, ["Name: Ada"] * 20, ["Name: Bo"] * 20)
    assert len(list(label_fields(files, template))) == MAX_USES


def test_a_label_names_only_the_first_paragraph_below_it():
    labels = [owner(FRUIT[n], "", FRUIT[n + 4], side="below") for n in range(4)]
    assert [field.name for field in fields_within(BELOW, labels, 4)] == ["Label", "text"]


def test_constant_text_below_a_line_that_cannot_name_it_is_no_field():
    labels = [owner("Thanks", label="B-12", side="below")] * 4
    assert list(fields_within(BELOW, labels, 4)) == []


@pytest.mark.parametrize(
    ("text", "x", "names"), [("Acme", 300, False), ("Total:", 300, True), ("Total", 60, True)]
)
def test_large_text_names_a_value_that_is_near_or_follows_its_colon(text, x, names):
    label = linked([[phrase(text, size=20), phrase("12.00", x)]], text)[text]
    assert names_value_after(label) == names


def test_a_large_heading_names_a_paragraph():
    label = linked([[phrase("Remarks", size=20)]], "Remarks")["Remarks"]
    paragraph = phrase("Leave it with the neighbours if nobody is at home", y=24)._replace(y0=-48)
    label.below.append([paragraph])
    assert names_value_below(label)


@pytest.mark.parametrize(
    ("words", "content", "name"),
    [
        ("is due on", "date", "date"),
        ("was sold by", "text", "was sold by"),
        ("Date of Issue", "date", "Date of Issue"),
    ],
)
def test_a_value_in_a_sentence_goes_by_its_type_or_the_words_before_it(words, content, name):
    field = replace(BELOW, pattern=words + " {}")
    assert name_of(field, [field], content, labelled=False) == name


def test_what_few_files_have_is_noise():
    assert is_noise(["Ada", "Bo"], total=10, named=False)


def test_a_first_line_that_is_no_larger_than_the_next_is_no_title():
    top = linked(sketch("Ada Berg", "Oslo"))[TOP]
    assert not is_page_title(FieldSpec("", below=TOP), top)


def test_a_fillable_field_with_no_text_beside_it_still_has_a_name():
    widgets = tuple(FormField(1, name, "", Box(0, 0, 90, 12)) for name in ("Text1", "[0]"))
    assert [field.name for field in form_fields([Form((), widgets)])] == ["Text1", "field"]


def test_a_text_box_is_not_named_by_what_follows_it_or_is_above_another():
    assert text_beside(Box(0, -22, 90, -12), form(f"{'Town':>30}", f"{'kg':>22}")) == ""


def test_a_short_line_is_no_prose():
    assert not fingerprint_of(form("Thank you")).prose


@pytest.mark.parametrize(
    ("line", "x"), [("Item  Qty  Price", 0), ("Item  Price", 30), ("Item  1  Price", 45)]
)
def test_a_heading_marks_a_template_wherever_it_stands(line, x):
    assert fingerprint_of(form(line)).marks["price"] == x


def test_the_first_word_of_a_short_phrase_may_be_a_label():
    assert "driver" in fingerprint_of(form("Driver Ada Berg")).marks
    assert "driver" not in fingerprint_of(form("Driver Ada Berg  12")).marks
    assert "we" not in fingerprint_of(form("We hope to see you here again before very long")).marks


@pytest.mark.parametrize(
    ("lines", "expected"),
    [(["*Buyer", "Name: Ada"], True), (["Buyer", "Name: Ada"], False), (["*Buyer  Ada"], False)],
)
def test_a_heading_stands_out_and_has_no_value(lines, expected):
    files = parsed(Template("", ("Buyer", "Name:")), lines)
    assert is_heading("Buyer", files, usual_size=10) == expected


def test_a_value_that_one_file_has_after_a_label_is_a_field():
    outline = Template("", optional=("Phone",))
    files = parsed(outline, ["Phone  12"], [])
    assert [field.name for field in informative(files, outline)] == ["Phone"]


@pytest.mark.parametrize(
    ("text", "title"), [("Receipt", "Receipt"), ("Total", None), ("Fee:", None)]
)
def test_neither_a_total_nor_a_label_is_a_title(text, title):
    rows = (Row([phrase(text, size=20)]), *sketch("", "", "Ada", "Oslo"))
    assert title_of(ParsedForm(Form(rows), Template("", (text,)))) == title


def test_a_grid_is_not_cut_between_two_columns_of_names():
    assert stretches([table("North Oslo 1 2", "South Lima 3 4")] * 3, "abcd") == [list("abcd")]


def test_a_name_has_letters_and_is_no_figure_or_day():
    names = filter(
        is_name, ["Oslo", "May 2024", "5 May", "12 kg", "?", "4/7/1/2", "+44 (20) 7946-0000"]
    )
    assert list(names) == ["Oslo", "May 2024"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ([("Fruit Fig 1", "Fruit Kiwi 2")] * 3, {"Fig", "Kiwi"}),
        ([("1 5", "2 6")] * 3, set()),
        ([("0-9 5", "10-19 6")] * 3, {"0-9", "10-19"}),
        ([("0-9 5", "10-19 6")] * 3 + [("0-9 5",)], set()),
    ],
)
def test_which_column_names_the_rows_of_a_grid(files, names):
    fields = cell_fields([table(*rows) for rows in files], "abc")
    assert {field.row for field in fields} == names


def test_a_row_that_very_few_files_have_gets_no_fields():
    tables = [table("Fig 1")] * 20 + [table("Fig 1", "Kiwi 2")]
    assert recurring_rows(tables, "a") == {"Fig": 1}


@pytest.mark.parametrize("person", [["     Name: Ada"], ["     Name:", "     Ada"]])
def test_a_label_with_values_in_two_sections_goes_by_them(person):
    template = Template("", ("Buyer", "Seller", "Name:"), sections=("Buyer", "Seller"))
    uses = uses_of(parsed(template, ["Buyer", *person, "Seller", *person]), template)
    assert [section for key, section, _ in uses if key == "name"] == ["buyer", "seller"]


def test_a_rare_value_after_a_label_stays_whole_but_one_below_it_is_divided():
    texts = "5 May 2024 10:30", "6 May 2024 11:45"
    after = fields_within(FieldSpec("", after="Label"), list(map(owner, texts)), total=12)
    below = fields_within(BELOW, [owner(text, side="below") for text in texts], total=12)
    assert (len(list(after)), len(list(below))) == (1, 3)


@pytest.mark.parametrize(
    ("text", "x", "y", "names"),
    [
        ("Buyer", 0, 12, True),
        ("Buyer", 200, 12, False),
        ("Buyer", 0, 60, False),
        ("A | B", 0, 12, False),
    ],
)
def test_a_label_names_a_value_close_below_it(text, x, y, names):
    label = linked([[phrase(text)]], text)[text]
    label.below.append([phrase("Ada", x, y)])
    assert names_value_below(label) == names


@pytest.mark.parametrize(
    ("content", "name"), [("text", "Due date"), ("date", "Due date"), ("time", "Due date time")]
)
def test_a_later_value_has_its_type_in_its_name_if_that_says_more(content, name):
    first, second = (FieldSpec("", after="Due date", line=(n, n)) for n in (1, 2))
    assert name_of(second, [first, second], content, labelled=True) == name


def test_only_the_first_piece_goes_by_the_words_before_it():
    field = replace(BELOW, pattern="Sent {}", piece=2)
    assert name_of(field, [field], "time", labelled=False) == "time"


def test_two_wordings_of_the_small_print_are_noise():
    wordings = [f"Goods stay our property until they are {how}" for how in ("paid", "settled")]
    assert is_noise(wordings * 4, total=8, named=False)


def test_a_form_that_uses_no_label_twice_needs_no_sections():
    forms = [form("*Buyer", f"Name: {name}") for name in FRUIT]
    assert learn_outline(forms).sections == ()


def test_an_unknown_label_counts_only_with_a_value():
    (file,) = parsed(Template("", ("Name:",)), ["Name:  Ada", "Town:"])
    assert file.unknown_labels() == []


def test_a_constant_value_of_a_label_is_kept_but_no_constant_line_of_its_block():
    constant = [owner("Oslo")] * 4
    mixed = [owner(name, "Norway", side="below") for name in FRUIT]
    assert len(list(fields_within(FieldSpec("", after="Label"), constant, total=4))) == 1
    assert [field.line for field in fields_within(BELOW, mixed, total=8)] == [(1, 1)]


def test_a_name_and_a_figure_are_two_values_in_a_block_but_one_alone_under_a_label():
    alone = [owner(f"{name} {n}", side="below") for n, name in enumerate(FRUIT)]
    block = [owner(f"{name} {n}", name, side="below") for n, name in enumerate(FRUIT)]
    assert not any(field.piece for field in fields_within(BELOW, alone, total=8))
    assert any(field.piece for field in fields_within(BELOW, block, total=8))


def test_a_sentence_names_its_value_only_for_want_of_a_type():
    field = FieldSpec("", after="What else would you like to tell us")
    assert name_of(field, [field], "text", labelled=True) == field.after
    assert name_of(field, [field], "date", labelled=True) == "date"


def test_a_letterhead_neither_names_the_value_across_from_it_nor_keeps_it_whole():
    pages = (
        [[phrase("Acme", size=20), phrase(f"{name} {n}", 300)]] for n, name in enumerate(FRUIT)
    )
    labels = [linked(rows, "Acme")["Acme"] for rows in pages]
    fields = fields_within(FieldSpec("", after="Acme"), labels, total=8)
    assert [field.name for field in fields] == ["text", "text", "number"]


def test_a_value_stays_whole_below_its_label_though_one_file_has_it_beside():
    labels = [owner(f"{name} {n}", side="below") for n, name in enumerate(FRUIT * 2)]
    labels.append(beside := owner("Kiwi 3", "Fig 4", side="below"))
    beside.after.append([phrase("Pear 5", x=60)])
    assert not any(field.piece for field in fields_within(BELOW, labels, total=17))


def test_a_remark_in_one_files_table_makes_no_field():
    outline = Template("", tables=(TableSpec("items", ("Item", "Qty", "Note")),))
    files = parsed(outline, ["Item  Qty  Note", "Fig   1    ripe"], ["Item  Qty  Note", "Kiwi  2"])
    assert [field.name for field in informative(files, outline)] == ["Item", "Qty"]


def test_text_that_comes_again_and_again_marks_a_template_only_with_a_colon():
    assert list(fingerprint_of(form(*["Oslo", "Name:"] * 4)).marks) == ["name"]


def test_long_small_print_that_all_files_have_makes_them_no_papers():
    prints = [Fingerprint({"name": 0, "town": 0}, frozenset(), {"Our terms": 2000})] * 3
    assert copies(range(3), prints) == [0, 1, 2]


@pytest.mark.parametrize(("count", "optional"), [(12, ("Phone:",)), (13, ())])
def test_a_label_of_one_file_counts_only_among_few(count, optional):
    outline = Template("", ("Name:",))
    files = parsed(outline, ["Name:  Ada", "Phone:  12"], *[["Name:  Bo"]] * (count - 1))
    assert optional_labels(files, outline) == optional


def test_a_rare_label_under_a_value_that_is_in_one_phrase_with_its_own_is_no_remark():
    outline = Template("", ("Name:",), ("Phone:",))
    files = parsed(outline, ["Name: Ada", "", "      Phone: 12"], *[["Name: Bo"]] * 3)
    assert optional_labels(files, outline) == ("Phone:",)


def test_a_value_after_a_colon_that_is_the_same_or_absent_tells_files_apart():
    outline = Template("", optional=("Paid:",))
    files = parsed(outline, *[["Paid: yes"], []] * 7)
    assert [field.name for field in informative(files, outline)] == ["Paid"]


def test_a_column_that_very_few_files_have_gets_no_fields():
    outline = Template("", tables=(TableSpec("items", ("Item", "Qty", "Tax")),))
    files = parsed(outline, ["Item  Qty  Tax", "Fig   1    2"], *[["Item  Qty", "Fig   1"]] * 20)
    assert [field.name for field in grid_fields(files)] == ["Item", "Qty", "notes"]


def test_ranks_name_the_rows_if_the_names_do_not_recur():
    tables = [table(f"1. {FRUIT[n][:3]} 5", f"2. {FRUIT[n + 4][:3]} 6") for n in range(4)]
    assert {field.row for field in cell_fields(tables, "abc")} == {"1.", "2."}


def test_a_grid_may_lack_its_column_of_names_in_a_file():
    tables = [*[table("1 Fig 5", "2 Kiwi 6")] * 3, table("1")]
    assert {field.row for field in cell_fields(tables, "abc")} == {"Fig", "Kiwi"}


def test_a_row_of_bare_figures_is_no_row_of_totals():
    assert not list(total_fields([table(totals=[{"": "3", "b": "1", "c": "2"}])] * 2, "abc"))


def test_a_label_with_a_colon_under_a_letterhead_keeps_its_name():
    lines = "3 Harbour Road", "40012 Kelso", "Phone:"
    (file,) = parsed(Template("", lines), lines)
    assert list(letterhead_lines(file)) == ["3harbourroad", "40012kelso"]


@pytest.mark.parametrize(
    "pages",
    [
        (["Buyer", "Name: Ada"], ["Buyer", "Gift", "Name: Bo"]),
        (["Buyer", "Name: Ada", "Gift", "Name:"],),
    ],
)
def test_a_label_with_one_value_goes_by_no_optional_heading(pages):
    template = Template("", ("Buyer", "Name:"), ("Gift",), sections=("Buyer", "Gift"))
    uses = uses_of(parsed(template, *pages), template)
    assert {section for key, section, _ in uses if key == "name"} == {None}


def test_what_few_files_have_under_its_label_is_no_noise():
    assert not is_noise(["Ada", "Bo"], total=10, named=True)


def test_a_fillable_field_is_not_named_by_a_figure():
    assert text_beside(Box(90, -10, 190, 0), form("Town      12")) == "Town"


def test_a_surplus_label_without_a_value_is_not_reported():
    template = Template("", ("Name:",), fields=(FieldSpec("Name", after="Name:", uses=1),))
    (file,) = parsed(template, ["Name: Ada", "Name:", "Name: Bo"])
    assert file.record(Path("a.pdf"), template).warnings == ("no column takes “Name: Bo”",)
