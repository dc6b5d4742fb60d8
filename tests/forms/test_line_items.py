import random

import pytest

from tests.forms.typeset import FRUIT, column, fruit, learnt


def goods(n, count=None):
    chance = random.Random(n)
    return [
        (f"{chance.choice(FRUIT)} lot {chance.randint(1, 999)}x", str(at + 1), f"{n}{at}.50")
        for at in range(count or n % 4 + 1)
    ]


def rows(table, at=0):
    return [list(record.tables[at].rows) for record in table.records]


def test_items_end_where_the_totals_begin(tmp_path):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item)
        sheet.row("Carriage and packing", "", f"{n}.10").row("To pay", "", f"{n}.99")

    table = learnt(tmp_path, invoice)
    assert table.records[0].tables[0].header == ("Article", "Qty", "Amount")
    assert rows(table) == [goods(n) for n in range(8)]
    assert table.columns == ("Invoice", "Carriage and packing", "To pay")


def test_a_table_goes_on_over_pages_with_its_header_repeated(tmp_path):
    def statement(sheet, n):
        sheet.row(f"Account: {n}").skip()
        for at, item in enumerate(goods(n, 3 + 20 * n)):
            if at % 40 == 0:
                (sheet.new_page() if at else sheet).bold("Details", "Units", "Amount")
            sheet.row(*item)
        sheet.row("Total", "", f"{n}.00")

    assert rows(learnt(tmp_path, statement, 6)) == [goods(n, 3 + 20 * n) for n in range(6)]


def test_wrapped_cells_are_folded_and_notes_kept_apart(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Description", "Qty", "Price", down=20)
        for name, quantity, price in goods(n):
            sheet.row(name, quantity, price, down=11).row(f"from {fruit(n)} Farm", down=11)
            sheet.row(f"Batch {n}", size=7, down=20)
        sheet.row("", "Total", f"{n}.00")

    (table,) = learnt(tmp_path, order).records[1].tables
    assert table.header == ("Description", "Qty", "Price", "notes")
    assert list(table.rows) == [
        (f"{name} from Blood orange Farm", *figures, "Batch 1") for name, *figures in goods(1)
    ]


def test_tables_side_by_side(tmp_path):
    def payslip(sheet, n):
        sheet.row(f"Employee: {n}").skip().bold("Earnings", "Amount", "Deductions", "Amount")
        left, right = goods(n), goods(n + 2)
        for at in range(max(len(left), len(right))):
            halves = (side[at][::2] if at < len(side) else ("", "") for side in (left, right))
            sheet.row(*(cell for half in halves for cell in half))

    table = learnt(tmp_path, payslip)
    assert [inner.name for inner in table.records[0].tables] == ["Earnings", "Deductions"]
    assert rows(table, 0) == [[item[::2] for item in goods(n)] for n in range(8)]
    assert rows(table, 1) == [[item[::2] for item in goods(n + 2)] for n in range(8)]


def test_tables_with_one_header_are_told_apart_by_their_titles(tmp_path):
    def statement(sheet, n):
        sheet.row(f"Account: {n}")
        for title, shift in (("Deposits", 0), ("Withdrawals", 1))[n == 3 :]:
            sheet.skip().bold(title, size=13, down=20).row("Details", "Units", "Amount")
            for item in goods(n + shift):
                sheet.row(*item)

    (only,) = learnt(tmp_path, statement).records[3].tables
    assert (only.name, list(only.rows)) == ("Withdrawals", goods(4))


def test_a_grid_is_named_by_row_and_column_in_any_order(tmp_path):
    def prices(sheet, n):
        sheet.row(f"Week: {n}").skip().bold("Fruit", "Buy", "Sell")
        for at in random.Random(n).sample(range(5), 5):
            sheet.row(FRUIT[at], f"{at}.{n}1", f"{at}.{n}9")

    table = learnt(tmp_path, prices)
    assert len(table.columns) == 1 + 5 * 2
    assert column(table, "Cherry Sell") == [f"2.{n}9" for n in range(8)]


def test_an_item_may_begin_with_the_word_total(tmp_path):
    def report(sheet, n):
        sheet.row(f"Sample: {n}").skip().bold("Test", "Result", "Unit")
        for at, name in enumerate(("Sodium", "Total protein", "Urea")):
            sheet.row(name, f"{n}.{at}", "g/L")

    assert rows(learnt(tmp_path, report))[0][1] == ("Total protein", "0.1", "g/L")


@pytest.mark.parametrize("tax_class", ["", " A"])
def test_a_receipt_has_items_without_a_header(tmp_path, tax_class):
    def receipt(sheet, n):
        sheet.row("CORNER SHOP").row(f"Till: {n}")
        for name, _, price in goods(n):
            sheet.row(name, price + tax_class)
        sheet.row("TOTAL", f"{n}.00")

    table = learnt(tmp_path, receipt)
    assert rows(table) == [[(a, price + tax_class) for a, _, price in goods(n)] for n in range(8)]
    assert table.columns == ("Till", "TOTAL")


def test_labels_that_come_round_are_a_table(tmp_path):
    def note(sheet, n):
        sheet.row(f"Shipment: {n}")
        for name, quantity, price in goods(n):
            sheet.skip().lines(f"Product: {name}", f"Quantity: {quantity}", f"Price: {price}")

    table = learnt(tmp_path, note)
    assert table.records[0].tables[0].header == ("Product", "Quantity", "Price")
    assert (rows(table), table.columns) == ([goods(n) for n in range(8)], ("Shipment",))


def test_addresses_side_by_side_are_no_table(tmp_path):
    def label(sheet, n):
        sheet.bold("Sender", "Recipient").row(fruit(n), fruit(n + 1))
        sheet.row(f"{n + 1} Mill Lane", f"{n + 2} High Street")

    record = learnt(tmp_path, label).records[0]
    assert (record.tables, record.fields["Recipient street"]) == ((), "2 High Street")


def test_a_heading_over_two_columns_names_both(tmp_path):
    def prices(sheet, n):
        xs = (50, 200, 260, 380, 440)
        sheet.row("Issue:", n, down=30).bold("Wholesale", "Retail", xs=(215, 407))
        sheet.bold("Fruit", "Low", "High", "Low", "High", xs=xs)
        for at, name in enumerate(FRUIT):
            sheet.row(name, f"{n}.10", f"{n}.20", f"{n}.30", f"{n}.40" if at else "n.a.", xs=xs)

    record = learnt(tmp_path, prices).records[2]
    assert record.tables[0].header[1:3] == ("Wholesale Low", "Wholesale High")
    assert record.fields["Cherry Retail High"] == "2.40"


def test_unused_rows_and_a_total_without_a_label_are_no_items(tmp_path):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item)
        sheet.row("", "-", "0.00").row("", "-", "0.00").row("", "", f"{n + 1}00.00")

    assert rows(learnt(tmp_path, invoice)) == [goods(n) for n in range(8)]


def test_a_note_under_each_item_and_subheadings_between_them_are_columns(tmp_path):
    def report(sheet, n):
        sheet.row(f"Game: {n}").skip().bold("Call", "Player", "Time")
        for at, (name, number, time) in enumerate(goods(n, 7 + n)):
            if at == 4:
                sheet.bold(f"Phase {n}.2").new_page().bold("Call", "Player", "Time")
            elif at % 2 == 0:
                sheet.bold(f"Phase {n}.{at // 2}")
            sheet.row(name, number, time).row("Comment:", f"Seen by {fruit(at)}", xs=(40, 110))

    table = learnt(tmp_path, report)
    (items,) = table.records[0].tables
    assert (table.columns, items.header[3:]) == (("Game",), ("Comment", "group"))
    assert list(items.rows) == [
        (*item, f"Seen by {fruit(at)}", f"Phase 0.{at // 2}") for at, item in enumerate(goods(0, 7))
    ]


def test_the_cells_of_a_table_of_one_row_are_fields(tmp_path):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Description", "Qty", "Amount")
        sheet.row(fruit(n), n + 1, f"{n}.50")

    record = learnt(tmp_path, invoice).records[0]
    assert (record.fields["Amount"], record.tables[0].rows) == ("0.50", (("Apple", "1", "0.50"),))


def test_tables_side_by_side_that_share_no_heading(tmp_path):
    def payslip(sheet, n):
        sheet.row(f"Employee: {n}").skip().bold("Earnings", "Paid", "Deductions", "Withheld")
        for at, (name, _, price) in enumerate(goods(n + 1, 4)):
            sheet.row(*(goods(n, 2)[at][::2] if at < 2 else ("", "")), name, price)

    tables = learnt(tmp_path, payslip).records[0].tables
    assert [(table.name, len(table.rows)) for table in tables] == [
        ("Earnings", 2),
        ("Deductions", 4),
    ]


@pytest.mark.parametrize("name", ["Paid", "Deposit held"])
def test_the_rows_after_the_total_of_an_empty_table_are_no_items(tmp_path, name):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n)[: n % 4]:
            sheet.row(*item)
        sheet.row("Total", n % 4, f"{n}.00").row(name, 1, f"{n}.20")

    records = learnt(tmp_path, invoice).records
    found = [[row for table in record.tables for row in table.rows] for record in records]
    assert found == [goods(n)[: n % 4] for n in range(8)]
