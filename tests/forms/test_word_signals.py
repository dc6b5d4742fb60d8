"""Each of the words that forms have in common, in a phrase where it alone decides."""

import pytest

from library.forms.learn.inline_labels import label_length
from library.forms.learn.table_specs import is_table
from tests.forms.test_header_signals import table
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
