"""Each of the words and marks that forms have in common, in a phrase where it alone decides."""

import pytest

from library.forms.extract.marking import LabelSet, join_wrapped
from library.forms.learn.header_candidates import header_blocks
from library.forms.learn.inline_labels import colon_phrases, label_length
from library.forms.learn.label_fields import form_fields
from library.forms.learn.line_splits import by_type
from library.forms.learn.table_specs import is_table
from library.forms.learn.text_splits import by_wording, shared_wording
from library.forms.naming import undated
from library.forms.stacking import Form, without_page_number
from library.forms.template import part
from library.forms.value_types import content_name, is_figure, type_of
from library.pages import Box, FormField
from tests.forms.sketch import linked, phrase, sketch, texts
from tests.forms.test_header_signals import table
from tests.forms.test_split_signals import AFTER, samples, values
from tests.forms.test_table_signals import read

LABELS = """
Ticket No, Ticket Nr, Ticket Num, Ticket Number, Nummer, Número, Member ID, Our Ref, Reference,
Booking Code, Date, Dated, Datum, Fecha, Time, Due, Total, Subtotal, Tax, VAT, Invoice, Order,
Receipt, Account, Name, Phone, Tel, Fax, Email, Discount, Balance, Period, Status, Ticket #
"""
HEADINGS = """
Qty, Quantity, Price, Amount, Rate, Cost, Value, Result, Debit, Credit, Balance, Total, Description,
Item, Menge, Anzahl, Preis, Betrag, Quantité, Prix, Montant, Cantidad, Precio, Importe
"""
TOTALS = """
Total, Totale, Totals, Subtotal, Sub-total, Grand total, Net total, Gross total, Invoice total,
Order total, Summe, Zwischensumme, Gesamtsumme, Endsumme, Gesamtbetrag, Sous-total, Totaal,
Subtotaal, Amount due, Balance due, Net pay, Gross pay, Gross earnings, Opening balance,
Closing balance, Previous balance, Ending balance, Beginning balance, Brought forward,
Sum carried forward
"""


def listed(text):
    return [entry.strip() for entry in text.split(",")]


@pytest.mark.parametrize("opening", [*listed(LABELS), "Highway"])
def test_a_word_for_labels_opens_a_value_even_where_a_value_would_stand(opening):
    words = opening.split()
    length = label_length([*words, "12"], len(words), owned=True, listed=False)
    assert length == (0 if opening == "Highway" else len(words))


@pytest.mark.parametrize("heading", [*listed(HEADINGS), "Seller"])
def test_a_word_for_headings_tells_a_short_table_from_two_addresses(heading):
    body = table(f"Buyer  {heading}", "Ada    Bo", "Oslo   Lima")
    assert is_table([body, body], constant=set()) == (heading != "Seller")


@pytest.mark.parametrize("name", [*listed(TOTALS), "Summer hat", "Totally nuts"])
def test_a_word_for_totals_ends_the_items(name):
    items = read(f"{'Item':22}Qty  Price", f"{'Fig':22}1    2.00", f"{name:22}1    2.00")
    assert len(items) == (2 if name in ("Summer hat", "Totally nuts") else 1)


@pytest.mark.parametrize(
    "name", listed("Text1, Field 2, TextField3, Check Box4, ComboBox5, f_6, Textile")
)
def test_a_fillable_field_with_a_generated_name_takes_the_text_beside_it(name):
    form = Form(tuple(sketch("Town")), (FormField(1, name, "", Box(30, -10, 90, 0)),))
    assert next(form_fields([form])).name == (name if name == "Textile" else "Town")


@pytest.mark.parametrize("text", listed("12 High Street, Hauptstraße 12, Mühlenweg 3, P.O. Box 12"))
def test_what_is_a_street(text):
    assert content_name([text]) == "street"


@pytest.mark.parametrize(
    "unit", listed("years, yrs, months, days, min, mins, kg, lbs, cm, kWh, ml, PM, %")
)
def test_a_unit_is_no_part_of_the_next_label(unit):
    assert list(colon_phrases(phrase(f"Took: 12 {unit} Room: 3")))[1] == (["Room:"], False)


@pytest.mark.parametrize(
    "period", listed("1st, 2nd, 3rd, 4th, Q3, 8 am, 5/12, 2024/25, 1-5 May, 10:30")
)
def test_what_is_a_period_in_a_label(period):
    assert undated(f"Sales {period}") == "Sales {}"


def test_a_bare_number_is_a_period_only_after_week():
    assert (undated("Week 12"), undated("Gate 12")) == ("Week {}", "Gate 12")


@pytest.mark.parametrize("span", listed("H1, 7d, 2w, 3m, 5y, 3 yrs, 1 day, 6 months, A1"))
def test_a_span_of_time_heads_figures(span):
    rows = sketch(f"Fund  Size  {span}", "Oslo  1     2")
    (header,) = header_blocks(rows, lambda cell: 8 * (cell.y1 == 0), least=2)
    assert texts(header) == ["Fund", "Size", span][: 2 if span == "A1" else 3]


@pytest.mark.parametrize(
    "text",
    listed("Page 1 of 3, Page 1 sur 3, Seite 1 von 3, Página 1 de 3, Pag. 1 di 3, Pagina 1 van 3"),
)
def test_a_page_number_is_no_data(text):
    assert texts(without_page_number(sketch(f"Acme  {text}")[0])) == ["Acme"]


@pytest.mark.parametrize("word", listed("of, for, the, and, &, /, now"))
def test_a_label_goes_on_after_a_linking_word(word):
    rows = join_wrapped(sketch(f"Name {word}", "Guardian"), LabelSet(()))
    assert len(rows) == (2 if word == "now" else 1)


@pytest.mark.parametrize("mark", "|·•-–—/")
def test_the_mark_before_the_next_label_is_no_part_of_a_value(mark):
    (row,) = LabelSet(["Name:", "Town:"]).mark(sketch(f"Name: Ada {mark} Town: Oslo"))
    assert texts(row) == ["Name:", "Ada", "Town:", "Oslo"]


def test_a_wide_colon_ends_a_label():
    (row,) = LabelSet(["名前："]).mark(sketch("名前： Ada"))
    assert texts(row) == ["名前：", "Ada"]


@pytest.mark.parametrize("mark", [", ", "; ", *(f" {one} " for one in "|·•→–—/-")])
def test_one_separator_too_many_does_not_fit(mark):
    assert part("{}" + mark + "*", mark.join(["Ada", "Oslo", "Norway"])) is None


@pytest.mark.parametrize("between", [": ", "; ", *(f" {one} " for one in "@#=–—→")])
def test_a_mark_divides_two_values(between):
    lines = [f"Ada{between}Oslo", f"Bo{between}Lima"]
    assert shared_wording(lines, marks_only=True) == ["", between, ""]


@pytest.mark.parametrize(("left", "right"), ["()", "[]"])
def test_brackets_divide_two_values(left, right):
    lines = [f"Ada {left}Oslo{right}", f"Bo {left}Lima{right}"]
    assert shared_wording(lines, marks_only=True) == ["", f" {left}", right]


@pytest.mark.parametrize("bar", "|·•")
def test_a_text_with_a_bar_does_not_also_come_whole(bar):
    labels = samples(f"{{name}} {bar} {{town}}")
    assert values(by_wording(AFTER, labels, labelled=True), labels) == ["Ada", "Oslo"]


@pytest.mark.parametrize("line", ["{name}@example.org", "www.{name}.example", "+47 2200 000{n}"])
def test_a_line_that_says_what_it_is_goes_by_its_type(line):
    labels = samples("{name}", line)
    assert by_type(AFTER, labels)[1].holds == type_of(labels[0].after[0][1].text)


@pytest.mark.parametrize("value", ["5 May 2024", "12.50", "19%", "Oslo"])
def test_a_date_or_a_figure_has_no_second_line(value):
    (block,) = linked(sketch(f"Due  {value}", "     Norway"), "Due")["Due"].after
    assert len(block) == (2 if value == "Oslo" else 1)


def test_an_amount_may_say_credit_or_debit():
    assert set(map(type_of, ["12.50 CR", "12.50DR"])) == {"amount"}


def test_a_time_is_no_figure():
    assert not is_figure("10:30")


@pytest.mark.parametrize("word", ["the", "of", "and", "van"])
def test_a_particle_ends_no_short_label(word):
    assert label_length(["Berg", word, "Sons"], 2, owned=False, listed=False) == 0
