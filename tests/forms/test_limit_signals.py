"""The thresholds: how far a signal reaches, and how much of a large folder is looked at."""

from pathlib import Path

import pytest

from library.forms import learn as learning
from library.forms.extract.item_tables import EXAMPLE_ITEMS, columns_of
from library.forms.extract.line_items import LineItem
from library.forms.extract.parser import ParsedForm
from library.forms.learn import clustering, induction, label_fields
from library.forms.learn.header_candidates import with_other_lines, without_variants
from library.forms.learn.occurrences import occurrences
from library.forms.learn.text_splits import shared_wording
from library.forms.naming import Names
from library.forms.stacking import upright_words
from library.forms.tabulate import tabulate_folder
from library.forms.template import FieldSpec, Template
from library.layout.page import PageLayout
from library.pages import Geometry, Line, Page, Word
from tests.forms.sketch import form, linked, owner, sketch, texts
from tests.forms.test_label_signals import labels
from tests.forms.test_table_signals import THREE, headings, read
from tests.forms.typeset import FRUIT

FIG = "Fig           1     2.00"


def test_two_of_five_headings_are_no_header():
    assert headings(("No", "Item", "Qty", "Rate", "Price"), "Qty  Rate") == []


def test_figures_far_below_make_no_new_heading():
    lines = "Item  Price  Copy", *["Fig   2.00"] * 5, *["Tax          3.00"] * 2
    assert headings(("Item", "Price"), *lines) == ["Item", "Price"]


@pytest.mark.parametrize(("blank", "item"), [(2, "1|Fig|2.00|ripe"), (3, "1|Fig|2.00")])
def test_a_note_is_near_its_item(blank, item):
    assert read("No  Item  Price", "1   Fig   2.00", *[""] * blank, "    ripe") == [item]


@pytest.mark.parametrize(("count", "items"), [(3, 2), (4, 1)])
def test_a_table_does_not_go_on_after_many_other_rows(count, items):
    assert len(read(THREE, FIG, *["Fee:                1.00"] * count, FIG)) == items


def test_the_first_items_show_how_the_columns_are_set():
    drifting = "Fig           1        2.00", "   Kiwi       1        3.00"
    assert [len(read(THREE, *[FIG] * count, *drifting)) - count for count in (3, 4)] == [2, 1]


def test_the_first_items_of_a_long_table_show_its_columns():
    header, *rows = sketch(THREE, *[FIG] * EXAMPLE_ITEMS, FIG + "   A1")
    assert texts(columns_of([LineItem(row, [row]) for row in rows], header)) == texts(header)


def test_a_label_does_not_reach_past_many_rows():
    rows = sketch(f"{'Town':>30}", *["Copy"] * 12, f"{'Oslo':>30}", leading=1)
    assert linked(rows, optional=["Town"])["Town"].below == []


def test_what_is_many_rows_above_a_phrase_is_no_neighbour():
    *_, last = occurrences([sketch("Town", *[f"{'Copy':>30}"] * 3, "Oslo")])
    assert last.above is None


@pytest.mark.parametrize(("height", "kept"), [(25, ["√"]), (70, [])])
def test_a_symbol_with_an_outsize_box_is_no_stamp(height, kept):
    words = Geometry((Word("√", 0, 0, 9, height, 0),))
    page = Page(1, 600, 800, "√", (Line("√", 0, 0, 9, 10, 10),), words)
    assert texts(upright_words(PageLayout(page))) == kept


def test_labels_may_drift_a_little():
    forms = [form(*(" " * n + line for line in ("Name: Ada", "Town: Oslo"))) for n in range(3)]
    assert list(clustering.cluster(forms)) == [[0, 1, 2]]


def test_the_names_of_rows_mark_a_template_that_has_little_else():
    assert "oslo" in clustering.fingerprint_of(form("Rain", "Oslo  1  2")).marks


def test_a_value_that_few_files_have_needs_a_label():
    uses = [owner("", "", "", "", name, side="below") for name in FRUIT[:3]]
    below = FieldSpec("", below="Label")
    assert [len(list(label_fields.fields_within(below, uses, n))) for n in (7, 8)] == [1, 0]


def test_long_constant_text_is_known_by_its_first_words():
    text = "We pack all of it with care and send it off on the same day"
    assert labels(text) == {"We pack all of it with …"}


def test_the_dated_lines_of_a_list_are_no_label():
    assert "Rent for {}" not in labels(*(f"Rent for 20{at}{{n}}  {{n}}.50" for at in range(4)))


def test_a_long_table_of_constant_words_is_not_all_header():
    rows = sketch(*["Item  Town"] * 7)
    assert len(with_other_lines(rows[0], rows, 0, lambda cell: 8)) == 10


def test_a_header_with_one_of_many_words_changed_is_a_variant():
    usual = ("No", "Item name", "Qty", "Unit price")
    assert without_variants({usual: {1, 2}, (*usual[:3], "Unit cost"): {3}}) == [usual]


def test_only_the_commonest_headers_are_tried():
    assert len(without_variants({(f"a{n}", f"b{n}"): {1, 2} for n in range(99)})) == 60


def test_a_rare_label_far_across_from_the_values_is_no_remark():
    outline = Template("", labels=("Name:",), optional=("Phone:",))
    pages = ["Name:    Ada", "", f"{'Phone: 12':>50}"], *[["Name:    Bo"]] * 3
    files = [ParsedForm(form(*lines), outline) for lines in pages]
    assert induction.optional_labels(files, outline) == ("Phone:",)


@pytest.mark.parametrize(("found", "fits"), [(3, True), (2, False)])
def test_a_file_fits_with_three_of_five_labels(found, fits):
    names = tuple(f"{name}:" for name in FRUIT[:5])
    template = Template("", names, fields=(FieldSpec("first", after=names[0]),))
    forms = {Path("a.pdf"): form(*(f"{name} 1" for name in names[:found]))}
    assert bool(tabulate_folder(forms, [template]).records) == fits


def test_the_wording_of_long_texts_is_not_compared():
    assert shared_wording(["sold by " * 130 + name for name in FRUIT], marks_only=False) is None


@pytest.mark.parametrize(("rows", "count"), [(120, 30), (240, 15), (900, 8)])
def test_the_longer_the_files_the_fewer_are_samples(rows, count):
    assert len(induction.spread([form(*["Fig"] * rows)] * 40, 30)) == count


@pytest.mark.parametrize(
    ("module", "step", "at", "most"),
    [
        ("induction", "learn_tables", 0, 30),
        ("induction", "find_labels", 0, 200),
        ("label_fields", "divide", 1, 70),
        ("text_splits", "lined_up", 0, 30),
    ],
)
def test_a_large_folder_is_learnt_from_samples(monkeypatch, module, step, at, most):
    module, sizes = getattr(learning, module), set()
    original = getattr(module, step)
    monkeypatch.setattr(module, step, lambda *a, **k: sizes.add(len(a[at])) or original(*a, **k))
    forms = {Path(f"{n}.pdf"): form(f"Order: lot {n}") for n in range(210)}
    assert len(induction.learn(forms, Names())[1]) == 210
    assert sizes == {most}


def test_the_core_of_a_large_cluster_comes_from_samples():
    files = [clustering.Fingerprint({"name": n % 2}, frozenset(), {}) for n in range(150)]
    assert clustering.core_of(range(150), files) == {"name": 0}
