"""Rows that look like a header or an item and are none, and tables that look like none."""

import pytest

from tests.forms.test_line_items import goods, rows
from tests.forms.typeset import FRUIT, fields, fruit, learnt, read, read_later, write


def invoice_with(after, **options):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item, **options)
        after(sheet, n)

    return invoice


@pytest.mark.parametrize(
    "after",
    [
        lambda sheet, n: sheet.row("", "", f"{n}99.00"),
        lambda sheet, n: sheet.skip(90).row(f"{fruit(n)} Bank", n + 500, f"{n}.25"),
        lambda sheet, n: sheet.row(f"Fee {fruit(n)}:", "", f"{n}.25"),
        lambda sheet, n: sheet.skip(6).row(f"Please pay {fruit(n)} within a month of this day"),
        lambda sheet, n: sheet.skip(6).row(f"{fruit(n)}: {n}"),
        lambda sheet, n: sheet.row("Total to pay", n + 7, f"{n}.25"),
        lambda sheet, n: sheet.row("", f"By {fruit(n)}", f"{n}.25"),
        lambda sheet, n: sheet.skip(4).bold(f"{fruit(n)} is in season"),
        lambda sheet, n: (
            sheet.bold("Paid")
            .row(*FRUIT[n : n + 3], "Via", "Who", xs=range(50, 500, 90))
            .row(fruit(n), n, f"{n}.25")
        ),
    ],
)
def test_what_follows_the_items_is_none(tmp_path, after):
    assert rows(learnt(tmp_path, invoice_with(after), 5)) == [goods(n) for n in range(5)]


def test_a_plain_line_under_a_bold_cell_is_a_note_to_its_end(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Description", "Qty", "Price", down=20)
        for name, *figures in goods(n):
            sheet.row("", *figures, down=0).bold(name, down=11).row("Grown by", down=20)

    assert rows(learnt(tmp_path, order))[1] == [(*item, "Grown by") for item in goods(1)]


def test_several_cells_of_an_item_may_wrap(tmp_path):
    def log(sheet, n):
        sheet.row(f"Log: {n}").skip().bold("Case", "Reported", "Nature", "State", down=20)
        for at in range(n + 6):
            kinds = fruit((n + at) % 3), ("Open", "Closed")[at % 2]
            sheet.row("24-", f"2024-05-{at + 1:02}", *kinds, down=11)
            sheet.row(f"5{n}{at}", f"1{n}:{at:02}", "Stall", down=20)

    assert rows(learnt(tmp_path, log))[1][2] == (
        "24-512",
        "2024-05-03 11:02",
        "Apple Stall",
        "Open",
    )


@pytest.mark.parametrize(("length", "width"), [(8, 3), (3, 4)])
def test_a_long_or_wide_table_of_one_length_needs_no_figures(tmp_path, length, width):
    def vote(sheet, n):
        sheet.row(f"Vote: {n}").skip().bold(*("Member", "Side", "Ward", "Proxy")[:width])
        for at, name in enumerate(FRUIT[:length]):
            others = (f"{fruit(n + at + k)} {'ABCDEFGH'[n]}" for k in range(2, width))
            sheet.row(name, ("For", "Against")[(n * at) % 3 == 1], *others)

    assert fields(tmp_path, vote, 1)["Blood orange Side"] == "Against"


def test_two_headings_over_figures_whose_names_have_none(tmp_path):
    def auction(sheet, n):
        sheet.row(f"Sale: {n}").skip().bold("", "Offered", "Sold")
        for at, name in enumerate(FRUIT[:3]):
            sheet.row(name, f"{n}{at}5", f"{n}{at}1")

    assert fields(tmp_path, auction, 1)["Apple Sold"] == "101"


def test_a_second_table_under_the_same_header_is_kept_apart(tmp_path):
    def statement(sheet, n):
        sheet.row(f"Account: {n}")
        for shift in (0, 1):
            sheet.skip().bold("Details", "Units", "Amount")
            for item in goods(n + shift):
                sheet.row(*item)

    assert [t.name for t in learnt(tmp_path, statement).records[0].tables] == ["items", "items 2"]


def test_a_titled_table_goes_on_over_the_page_and_another_begins_there(tmp_path):
    def statement(sheet, n):
        for title, shift in (("Deposits", 0), ("", 1), ("Withdrawals", 2)):
            sheet.skip(150 * (shift < 2 or n == 3)).bold(title, size=13, down=20).row(
                "Details", "Units", "Amount"
            )
            for item in goods(n + shift):
                sheet.row(*item)
            sheet.new_page() if shift == 0 or n == 3 else sheet.skip()

    deposits, withdrawals = learnt(tmp_path, statement).records[3].tables
    assert (list(deposits.rows), list(withdrawals.rows)) == (goods(3) + goods(4), goods(5))


def test_a_name_that_two_rows_have_gives_neither_figure(tmp_path):
    def prices(sheet, n):
        sheet.row(f"Week: {n}").skip().bold("Fruit", "Buy", "Sell")
        for at, name in enumerate(FRUIT + ["Fig"] * (n == 99)):
            sheet.row(name, f"{at}.{n}1", f"{at}.{n}9")

    record = read_later(tmp_path, prices)
    assert (record.fields["Fig Buy"], record.fields["Kiwi Buy"]) == ("", "7.991")
    assert "2 rows of the table “items” could be meant" in record.warnings[0]


def test_a_model_that_takes_the_rows_of_a_table_for_labels_is_refused(tmp_path):
    def bulletin(sheet, n):
        sheet.row("Day:", n, down=30).bold("District", "Cases", "Share")
        for at, name in enumerate(FRUIT):
            sheet.row(name, f"{n}{at}", f"{at}%")

    model = f"""[[template]]
        name = "Cases"
        labels = {["Day:", *FRUIT]}
        fields.Apple = {{ below = "Apple" }}
        tables.items = {{ header = ["District", "Cases", "Share"] }}"""
    (refused,) = read(write(tmp_path, bulletin, [1]), model).unmatched
    assert refused.reason.startswith("does not fit “Cases”: it lacks 8 of 9 labels")


def test_a_last_row_that_begins_with_total_is_no_item(tmp_path):
    def result(sheet, n):
        sheet.row(f"Ward: {n}").skip().bold("Name", "Votes", "By post")
        for at, name in enumerate([*FRUIT[:3], "Total votes cast"]):
            sheet.row(name, f"{n}{at}5", f"{n}{at}")

    record = learnt(tmp_path, result).records[1]
    assert (len(record.tables[0].rows), record.fields["Total votes cast Votes"]) == (3, "135")


def test_cells_that_touch_are_parted_at_the_right_edge_of_a_heading(tmp_path):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip()
        items = [(name, f"1{n}.50 €", "20 %") for name, *_ in goods(n)]
        for name, price, rate in [("Item", "Price", "VAT"), *items]:
            sheet.row(name, down=0).canvas.drawRightString(302, sheet.y, price)
            sheet.canvas.drawRightString(330, sheet.y, rate)
            sheet.skip()

    assert rows(learnt(tmp_path, invoice))[0] == [(goods(0)[0][0], "10.50 €", "20 %")]


def test_an_item_may_have_a_label_in_a_cell_or_be_set_in_bold(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Article", "Kind", "Qty", "Amount")
        for name, *figures in goods(n, 3):
            sheet.bold(name, "Size:", *figures, down=11).bold(f"Grade {n}", down=20)

    assert rows(learnt(tmp_path, order))[0] == [
        (f"{name} Grade 0", "Size:", *figures) for name, *figures in goods(0, 3)
    ]


def test_text_that_runs_under_the_next_heading_merges_no_columns(tmp_path):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item)
        sheet.row(f"{'Freight-and-' * 4}packing-{n}", "", f"{n}.10")

    assert rows(learnt(tmp_path, invoice))[1][:2] == goods(1)


def test_a_note_keeps_its_later_lines_and_a_remark_in_a_cell_is_a_note(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Description", "Qty", "Price", down=20)
        for item in goods(n):
            sheet.row(*item, down=11).row(f"Origin: {fruit(n)}", down=11).row("Farm", down=20)

    assert rows(learnt(tmp_path, order))[1] == [(*i, "Origin: Blood orange Farm") for i in goods(1)]


def test_the_words_of_a_header_elsewhere_are_labels(tmp_path):
    def invoice(sheet, n):
        sheet.row("Qty", n + 70, "Amount", f"{n}.70", down=40).row("Article", fruit(n), down=40)
        sheet.bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item)

    table = learnt(tmp_path, invoice)
    assert table.records[0].fields == {"Qty": "70", "Amount": "0.70", "Article": "Apple"}
    assert rows(table) == [goods(n) for n in range(8)]


def test_a_grid_that_few_files_have_gives_no_columns(tmp_path):
    def report(sheet, n):
        sheet.row("Week:", n).row("By:", fruit(n)).row("Room:", n + 9).skip()
        for at, name in enumerate(["Fruit", *FRUIT] * (n < 3)):
            sheet.row(name, f"{at}.{n}" if at else "Price", at + n if at else "Qty")

    table = learnt(tmp_path, report)
    assert (table.columns, len(table.records[0].tables)) == (("Week", "By", "Room"), 1)


def test_labels_that_come_round_may_stand_above_their_values(tmp_path):
    def note(sheet, n):
        sheet.row(f"Shipment: {n}")
        for name, _, price in goods(n):
            sheet.skip().row("Product:", "Price:").row(name, price)

    assert rows(learnt(tmp_path, note)) == [[item[::2] for item in goods(n)] for n in range(8)]


def test_labels_that_every_file_has_twice_are_columns_and_no_table(tmp_path):
    def trip(sheet, n):
        for at in (0, 1):
            sheet.row("Port:", fruit(n + at)).row("Berth:", n + at).skip()

    assert learnt(tmp_path, trip).columns == ("Port", "Berth", "Port 2", "Berth 2")


def test_a_receipt_ends_at_a_total_or_a_label_that_few_files_have(tmp_path):
    def receipt(sheet, n):
        sheet.row("CORNER SHOP").row(f"Till: {n}")
        for name, _, price in goods(n):
            sheet.row(name, price)
        sheet.row(("Tip:", "Subtotal")[n % 2], f"{n}.10").row("Paid", f"{n}.00")

    assert rows(learnt(tmp_path, receipt)) == [[item[::2] for item in goods(n)] for n in range(8)]


def test_a_table_of_figures_goes_on_beside_itself(tmp_path):
    def gauge(sheet, n):
        sheet.row(f"Gauge: {n}").skip().bold("Depth", "Flow rate", "Depth", "Flow rate")
        for at in range(n % 3 + 2):
            sheet.row(at + 1, f"{n}.{at}", at + 11, f"{n}.{at}5")

    assert rows(learnt(tmp_path, gauge))[0] == [
        ("1", "0.0"),
        ("2", "0.1"),
        ("11", "0.05"),
        ("12", "0.15"),
    ]


def test_rows_of_a_ledger_that_lack_their_date_are_no_second_table(tmp_path):
    def ledger(sheet, n):
        sheet.row(f"Account: {n}").skip().bold("Date", "Voucher", "Details", "Amount")
        for at, (name, _, price) in enumerate(goods(n, 4)):
            sheet.row(*((f"{at + 1} May 2024", n + 70) if at % 2 == 0 else ("", "")), name, price)

    assert [len(table.rows) for table in learnt(tmp_path, ledger).records[0].tables] == [4]


def test_two_lists_of_labelled_values_under_a_row_of_words_are_no_table(tmp_path):
    def summary(sheet, n):
        sheet.row(f"Month: {n}").skip().bold("Income", "Euro", "Outlay", "Pounds")
        for at in range(3):
            sheet.row(FRUIT[at], f"{n}{at}1", FRUIT[at + 4], f"{n}{at}7")

    assert fields(tmp_path, summary, 1)["Fig"] == "117"


def test_small_print_in_columns_is_no_table(tmp_path):
    def bill(sheet, n):
        sheet.row("Bill:", n).row("To:", fruit(n), down=60).bold("Rate", "Days", "Fee")
        sheet.row("Day", 30, "1.00").row("Night", 60, "2.00")

    assert learnt(tmp_path, bill).records[0].tables == ()


def test_lengths_of_time_are_headings(tmp_path):
    def fund(sheet, n):
        sheet.row(f"Fund: {n}").skip().bold("Return", "1M", "3M", "1Y")
        for at, name in enumerate(FRUIT[:3]):
            sheet.row(name, f"{n}.{at}1", f"{n}.{at}2", f"{n}.{at}3")

    assert fields(tmp_path, fund)["Cherry 3M"] == "0.22"


@pytest.mark.parametrize(
    ("title", "size", "down", "name"),
    [("Goods:", 10, 16, "Goods"), ("Goods", 16, 20, "Goods"), ("Goods", 16, 70, "items")],
)
def test_a_table_is_named_by_a_title_that_stands_out_close_above(tmp_path, title, size, down, name):
    def invoice(sheet, n):
        sheet.row(f"Invoice: {n}").skip().row(title, size=size, down=down).bold(
            "Sort", "Qty", "Sum"
        )
        for item in goods(n):
            sheet.row(*item)

    assert learnt(tmp_path, invoice).records[0].tables[0].name == name


def test_subheadings_that_every_file_has_are_no_column(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Article", "Qty", "Amount")
        for part, item in zip(("Fresh", "Dried", "Frozen"), goods(n, 3), strict=True):
            sheet.bold(part).row(*item)

    assert rows(learnt(tmp_path, order))[0] == goods(0, 3)


def test_a_price_centred_on_two_lines_of_text(tmp_path):
    def bill(sheet, n):
        sheet.row(f"Bill: {n}").skip().bold("Description", "Amount", down=20)
        for name, _, price in goods(n):
            sheet.row(name, down=6).row("", price, down=6).row("Total care", down=20)

    assert rows(learnt(tmp_path, bill))[2] == [(f"{a} Total care", b) for a, _, b in goods(2)]


def test_a_zero_under_a_total_is_no_unused_row(tmp_path):
    def after(sheet, n):
        sheet.row("", "", "Total").row("", "", f"{n}.00")

    assert fields(tmp_path, invoice_with(after))["Total"] == "0.00"


def test_one_row_of_words_under_the_headings_of_an_invoice_is_no_table(tmp_path):
    def ticket(sheet, n):
        sheet.row(f"Ticket: {n}").skip().bold("Item", "Result").row(fruit(n), fruit(n + 1))

    assert learnt(tmp_path, ticket).records[0].tables == ()


def test_a_short_table_without_figures_is_known_by_its_many_lengths(tmp_path):
    def rota(sheet, n):
        sheet.row(f"Week: {n}").skip().bold("Who", "Where", "With")
        for at in range(n % 4 + 1):
            sheet.row(*(f"{fruit(n + at + k)} {'ABCDEFGH'[n]}" for k in range(3)))

    assert [len(found) for found in rows(learnt(tmp_path, rota))] == [1, 2, 3, 4] * 2


def test_a_total_after_each_item_is_no_note(tmp_path):
    def order(sheet, n):
        sheet.row(f"Order: {n}").skip().bold("Article", "Qty", "Amount")
        for item in goods(n):
            sheet.row(*item).row("Subtotal:", "", item[2])

    assert rows(learnt(tmp_path, order))[3] == goods(3)
