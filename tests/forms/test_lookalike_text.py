"""Text that looks like a label, a value or an item, and is something else."""

import textwrap

import pytest

from tests.forms.test_line_items import goods, rows
from tests.forms.typeset import FRUIT, column, fruit, learnt, read, write
from tests.helpers import prose

BOLD = "Helvetica-Bold"


def fields(folder, draw, number=0, count=8):
    return learnt(folder, draw, count).records[number].fields


def read_later(folder, draw, number=99):
    """The record of a new file, by the model of eight earlier ones."""
    (record,) = read(write(folder, draw, [number]), learnt(folder, draw).model).records
    return record


def test_a_stamp_a_bare_page_number_and_an_empty_page_are_no_values(tmp_path):
    def memo(sheet, n):
        sheet.row("Number:", n).row("Sender:", fruit(n))
        for page in range(1, n % 2 + 2):
            sheet.canvas.drawString(280, 30, f"- {page} -")
            sheet.new_page()
        sheet.new_page()
        sheet.canvas.rotate(30)
        sheet.canvas.setFont(BOLD, 20)
        sheet.canvas.drawString(250, 200, f"DUPLICATE-OF-ORIGINAL-{n}")

    assert fields(tmp_path, memo, 1) == {"Number": "1", "Sender": "Blood orange"}


def test_a_paragraph_with_an_indent_is_one_value(tmp_path):
    def review(sheet, n):
        first, *rest = textwrap.wrap(prose(n, 60), 105)
        sheet.row("Guest:", fruit(n), down=60).row(first, xs=[65], down=12).lines(*rest, down=12)

    assert fields(tmp_path, review)["text"].split() == prose(0, 60).split()


def test_a_letterhead_takes_no_line_of_the_address_beside_it(tmp_path):
    def invoice(sheet, n):
        xs = (50, 330)
        sheet.row("Number:", n, down=40).bold("Orchard Supplies", "Bill to", xs=xs, down=12)
        sheet.row("Quay House", fruit(n), xs=xs, down=12)
        sheet.row("West Harbour", f"{n + 1} Mill Lane", xs=xs)

    assert fields(tmp_path, invoice) == {
        "Number": "0",
        "Bill to": "Apple",
        "Bill to street": "1 Mill Lane",
    }


def test_a_label_with_a_colon_keeps_its_value_from_a_heading_above_it(tmp_path):
    def slip(sheet, n):
        sheet.bold("Receipt", "Copy", xs=(50, 400), down=12).row("Payer:", fruit(n), xs=(50, 400))

    assert fields(tmp_path, slip) == {"Payer": "Apple"}


def test_a_value_may_end_level_with_its_label_or_wrap_to_under_it(tmp_path):
    def claim(sheet, n):
        sheet.row("Number:", n, down=30).row("", f"{fruit(n)} Farm", down=11)
        sheet.row("Place:", f"{fruit(n + 1)} Valley", down=30)
        sheet.row(f"Cause: {' '.join(FRUIT[n:] + FRUIT[:n])}", down=11).row(fruit(n), down=30)
        sheet.row("Sum due to the", f"{n}.50", down=11).row("Insured")

    assert fields(tmp_path, claim) == {
        "Number": "0",
        "Place": "Apple Farm Blood orange Valley",
        "Cause": " ".join([*FRUIT, "Apple"]),
        "Sum due to the Insured": "0.50",
    }


def test_nothing_is_added_to_an_amount_or_a_date(tmp_path):
    def bill(sheet, n):
        sheet.row("Payer:", fruit(n)).row("Paid:", f"{n}.50", down=12).row("", fruit(n + 1))

    assert fields(tmp_path, bill)["Paid"] == "0.50"


def test_values_that_touch_are_parted_by_the_labels_above_them(tmp_path):
    def ticket(sheet, n):
        name = f"Passenger {n}"
        xs = (50, 53 + sheet.canvas.stringWidth(name, "Helvetica", 10))
        sheet.row("Number:", n, down=30).bold("Name", "Seat", xs=xs).row(name, f"{n}A", xs=xs)

    assert fields(tmp_path, ticket)["Seat"] == "0A"


def test_a_comma_or_a_bar_before_the_next_label_is_no_part_of_a_value(tmp_path):
    def card(sheet, n):
        sheet.row(f"Name: {fruit(n)}, Age: {n} | Room: {n}B")

    assert fields(tmp_path, card) == {"Name": "Apple", "Age": "0", "Room": "0B"}


def test_a_rate_that_is_all_that_differs_is_a_value(tmp_path):
    def sheet_of(sheet, n):
        sheet.row("Fund:", fruit(n), down=40).row(f"Growth {n}.5%")

    assert fields(tmp_path, sheet_of)["Growth"] == "0.5%"


@pytest.mark.parametrize("colon", ["", ":"])
def test_a_value_that_all_samples_share_does_not_become_a_label(tmp_path, colon):
    def slip(sheet, n):
        sheet.row("Name" + colon, fruit(n)).row("Currency" + colon, "Euro" if n < 99 else "Yen")
        sheet.row("Grade" + colon, n)

    assert "Euro" not in learnt(tmp_path, slip).model
    assert read_later(tmp_path, slip).fields["Grade"] == "99"


def test_an_answer_that_every_file_gives_somewhere_is_a_value(tmp_path):
    def survey(sheet, n):
        sheet.row("Visit:", n, down=40)
        for at, question in enumerate(("Cold store", "Clean hands", "Closed bins")):
            sheet.row(question, ("Yes", "No", "Partly")[(n + at) % 3], xs=(50, 420))

    assert column(learnt(tmp_path, survey, 3), "Closed bins") == ["Partly", "Yes", "No"]


def test_one_of_two_choices_under_a_row_of_labels_is_a_value(tmp_path):
    def order(sheet, n):
        sheet.row("Order:", n, down=30 + 9 * n).bold("Buyer", "Carrier", "Terms")
        sheet.row(fruit(n), ("Road", "Rail")[n % 2], f"{n} days")

    assert column(learnt(tmp_path, order), "Carrier") == ["Road", "Rail"] * 4


def test_labels_and_values_that_alternate_in_one_style(tmp_path):
    def card(sheet, n):
        sheet.lines("Holder", fruit(n), "Branch", fruit(n + 1), down=12).row("Balance", f"{n}.50")
        sheet.row(fruit(n + 2), down=12).row("Thank you.")

    found = fields(tmp_path, card)
    assert (found["Holder"], found["Branch"], found["Balance"]) == ("Apple", "Blood orange", "0.50")
    assert "Cherry" in found.values()


def test_text_under_a_title_or_a_labelled_value_is_no_caption(tmp_path):
    def report(sheet, n):
        sheet.bold(f"{fruit(n)} Farm", size=16, down=18).row("Yearly report", down=60)
        sheet.row("Grower:", fruit(n + 1), down=25).row("", "Signature", down=60)
        sheet.row(f"ref {n}x", size=6, down=14).bold("Declaration", size=14)

    assert "captions" not in learnt(tmp_path, report).model


@pytest.mark.parametrize(("case", "size"), [(str.upper, 10), (str.title, 13)])
def test_a_section_is_headed_in_capitals_or_in_larger_type(tmp_path, case, size):
    def contract(sheet, n):
        for at, party in enumerate(("seller", "buyer")):
            sheet.row(case(party), size=size).row("Name:", fruit(n + at)).row("Age:", n + at).skip()

    assert fields(tmp_path, contract)[f"{case('buyer')} Name"] == "Blood orange"


def test_a_section_that_the_model_lacks_gives_its_values_to_no_other(tmp_path):
    def contract(sheet, n):
        sheet.bold("Seller").row("Name:", fruit(n)).row("Phone:", n).skip()
        sheet.bold("Buyer").row("Name:", fruit(n + 1))
        if n == 99:
            sheet.skip().bold("Agent").row("Name:", "Quince")
        sheet.row("Phone:", n + 1)

    record = read_later(tmp_path, contract)
    assert (record.fields["Buyer Name"], record.fields["Buyer Phone"]) == ("Elderberry", "")


def test_a_label_that_was_typed_into_a_remark_does_not_cut_it(tmp_path):
    def order(sheet, n):
        sheet.row("Order:", n).row("Remark:", f"Leave at {fruit(n)} House", down=11)
        sheet.row("", f"Gate code: {n}00" * (n < 2), down=30).row("Buyer:", fruit(n))

    assert fields(tmp_path, order, 1)["Remark"] == "Leave at Blood orange House Gate code: 100"


def test_a_label_that_one_file_has_gets_a_column_if_it_stands_in_the_list(tmp_path):
    def bill(sheet, n):
        sheet.row("Net", f"{n}.00").row("Tax", f"{n}.20")
        sheet.row(*("Postage", "4.00") * (n == 3)).row("Gross", f"{n}.90")

    assert column(learnt(tmp_path, bill), "Postage") == [""] * 3 + ["4.00"] + [""] * 4


def test_too_many_lines_or_pieces_are_reported(tmp_path):
    def letter(sheet, n):
        sheet.row("Number:", n).row(
            "Sent:", f"{n % 9 + 1} May 2024 1{n % 9}:30" + " CET" * (n == 99)
        )
        sheet.row("By:", fruit(n + 5), down=30).bold("To")
        sheet.lines(fruit(n), *["Annex"] * (n == 99), f"{fruit(n + 1)} Ltd", fruit(n + 2))

    record = read_later(tmp_path, letter)
    assert [record.fields[name] for name in ("To", "To 2", "Sent time")] == ["Damson", "", ""]
    assert "To 2 was left empty: expected 3 lines and found 4" in record.warnings


def test_a_file_of_which_little_can_be_read_does_not_fit(tmp_path):
    def slip(sheet, n):
        sheet.row("Name:", fruit(n) * (n < 98)).row("Age:", n if n != 98 else "")
        for name in FRUIT[:3] * (n == 99):
            sheet.row(f"{name}:", "Other")

    table = read(write(tmp_path, slip, [98, 99]), learnt(tmp_path, slip).model)
    assert [one.reason.partition(": ")[2] for one in table.unmatched] == [
        "none of its fields has a value",
        "no column takes “Apple: Other”",
    ]


def test_a_file_whose_labels_have_all_moved_still_joins_its_template(tmp_path):
    def slip(sheet, n):
        xs = (300, 400) if n == 7 else (50, 150)
        sheet.row("Name:", fruit(n), xs=xs).row("Age:", n, xs=xs).row("Room:", f"{n}B", xs=xs)

    assert fields(tmp_path, slip, 7) == {"Name": "Kiwi", "Age": "7", "Room": "7B"}


def test_two_letters_that_share_a_greeting_are_no_template(tmp_path):
    def letter(sheet, n):
        sheet.lines("Dear Sir", *(f"{word} {fruit(n)}" for word in prose(n, 30).split()[:24]))
        sheet.lines(*(f"{fruit(n)} {kind}" for kind in FRUIT), "Yours faithfully")

    assert not read(write(tmp_path, letter, range(2))).records


# Tables.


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


def test_a_caption_without_its_figure_takes_no_other(tmp_path):
    def tiles(sheet, n):
        sheet.row(f"Week {n}", down=70).bold(n + 100 if n < 99 else "", size=24, down=18)
        sheet.row("Births", size=9, down=50).row("By:", fruit(n))

    assert read_later(tmp_path, tiles).fields == {"Week": "99", "Births": "", "By": "Damson"}


@pytest.mark.parametrize(
    "style", [{"font": "Helvetica"}, {"font": BOLD, "size": 14}, {"font": BOLD, "xs": [300]}]
)
def test_a_value_that_is_not_set_like_a_heading_opens_no_section(tmp_path, style):
    def contract(sheet, n):
        for at, party in enumerate(("Seller", "Buyer")):
            sheet.bold(party).row("Name:", fruit(n + at), down=30)
            sheet.row(f"{fruit(n)} Ltd", **style).row("Age:", n + at).skip()

    assert fields(tmp_path, contract)["Buyer Age"] == "1"


def test_a_value_that_does_not_fit_its_pattern_is_reported(tmp_path):
    def stay(sheet, n):
        place = f"{fruit(n)}, {fruit(n + 1)}" + ", Wales" * (n == 99)
        sheet.row("Guest:", n).row("Nights:", n + 1).row("Room:", n + 2, down=60).row(place)

    record = read_later(tmp_path, stay)
    assert record.fields["text 3"] == ""
    assert "does not fit the pattern" in record.warnings[0]


def test_among_many_files_a_constant_value_gets_no_column(tmp_path):
    def slip(sheet, n):
        sheet.row("Number:", n).row("Office:", "Leeds").row("Age:", n + 20)

    assert learnt(tmp_path, slip, 12).columns == ("Number", "Office", "Age")
    assert learnt(tmp_path, slip, 13).columns == ("Number", "Age")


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


def test_a_heading_with_a_colon_is_no_empty_field_and_a_large_label_names_its_value(tmp_path):
    def contract(sheet, n):
        for at, party in enumerate(("Seller:", "Buyer:")):
            sheet.bold(party).row("Name:", fruit(n + at)).skip()
        sheet.row("", f"{n}.50", down=0).bold("Price", size=16)

    assert learnt(tmp_path, contract).columns == ("Seller Name", "Buyer Name", "Price")


def test_the_lines_of_an_address_are_counted_from_both_ends(tmp_path):
    def parcel(sheet, n):
        care_of = [f"{fruit(n + 1)} House", f"Floor {n}"][: n % 3]
        sheet.bold("Send to").lines(fruit(n), *care_of, f"{n + 1} Mill Lane", f"Leeds {n + 10000}")
        sheet.skip(40).row("Weight:", n).row("Route:", n + 9)

    table = learnt(tmp_path, parcel)
    assert column(table, "Send to street") == [f"{n + 1} Mill Lane" for n in range(8)]


def test_wide_text_of_two_lines_in_every_file_is_one_value(tmp_path):
    def lines(n):
        return textwrap.wrap(" ".join(FRUIT[n:] + FRUIT * 3), 90)[:2]

    def notice(sheet, n):
        sheet.row("Number:", n).row("By:", n + 9, down=30).bold("Crops").lines(*lines(n))

    assert fields(tmp_path, notice)["Crops"] == " ".join(lines(0))


def test_a_word_that_two_or_three_samples_share_is_not_taken_for_wording(tmp_path):
    def slip(sheet, n):
        sheet.row("Number:", n).row("Goods:", f"{n + 2} Crates {fruit(n)}").row("Room:", n + 9)

    assert fields(tmp_path, slip, count=2)["Goods"] == "2 Crates Apple"


def test_a_whole_date_in_a_label_is_kept(tmp_path):
    def statement(sheet, n):
        sheet.row("Account:", n, down=30).row(f"Balance on {n + 1} May 2024", f"{n}.50")

    assert {"1 May 2024", "0.50"} <= set(fields(tmp_path, statement).values())


def test_a_label_between_two_figures_has_both(tmp_path):
    def match(sheet, n):
        sheet.row("Match:", n, down=40).row(n + 3, "Corners", n + 7).row(n + 20, "Shots", n + 10)

    found = fields(tmp_path, match)
    assert [value for name, value in found.items() if name.startswith("Corners")] == ["3", "7"]


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("{fruit} Age: {n}", "Age", "3"),
        ("VAT {n}% {n}.60", "VAT", "3.60"),
        ("This slip was issued by order of {fruit}", "This slip was issued by order of", "Damson"),
        ("Weight: {n} kg age: {n}0", "Weight", "3 kg"),
    ],
)
def test_where_a_label_ends_within_a_line(tmp_path, line, name, value):
    def slip(sheet, n):
        sheet.row("Slip:", n + 50).row("Desk:", n + 20, down=60).row(
            line.format(n=n, fruit=fruit(n))
        )

    assert fields(tmp_path, slip, 3)[name] == value


def test_a_colon_in_the_prose_of_some_files_is_no_label(tmp_path):
    def text(n):
        return f"{prose(n, 30)} one warning: {prose(n + 9, 30)}" if n < 4 else prose(n, 60)

    def review(sheet, n):
        sheet.row("Guest:", fruit(n)).row("Room:", n, down=60).lines(*textwrap.wrap(text(n), 105))

    assert fields(tmp_path, review)["text"].split() == text(0).split()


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


def test_an_optional_label_that_nearly_all_files_have(tmp_path):
    def bill(sheet, n):
        sheet.row("Net", f"{n}.00").row("Prepaid" if n else "Waived", f"{n}.10" * (n % 4 < 3))
        sheet.row("Due", f"{n}.90")

    assert column(learnt(tmp_path, bill), "Prepaid")[:4] == ["", "1.10", "2.10", ""]


def test_a_price_centred_on_two_lines_of_text(tmp_path):
    def bill(sheet, n):
        sheet.row(f"Bill: {n}").skip().bold("Description", "Amount", down=20)
        for name, _, price in goods(n):
            sheet.row(name, down=6).row("", price, down=6).row("Total care", down=20)

    assert rows(learnt(tmp_path, bill))[2] == [(f"{a} Total care", b) for a, _, b in goods(2)]


def test_the_town_in_the_letterhead_may_be_a_customer_s_too(tmp_path):
    def letter(sheet, n):
        sheet.row("Leeds", xs=[400], down=40).row("Number:", n).row("Desk:", n + 9, down=30)
        sheet.bold("Send to").lines(fruit(n), "Leeds" if n < 2 else f"{fruit(n + 1)} Bay", down=12)

    assert "Leeds" in fields(tmp_path, letter).values()


def test_a_zero_under_a_total_is_no_unused_row(tmp_path):
    def after(sheet, n):
        sheet.row("", "", "Total").row("", "", f"{n}.00")

    assert fields(tmp_path, invoice_with(after))["Total"] == "0.00"
