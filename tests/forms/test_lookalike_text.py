"""Text that looks like a label or a value, and is something else."""

import textwrap

import pytest

from library.crawl.jobs.read_form import read_form
from tests.forms.typeset import FRUIT, column, fields, fruit, learnt, read, read_later, write
from tests.helpers import prose

BOLD = "Helvetica-Bold"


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


def test_an_optional_label_that_nearly_all_files_have(tmp_path):
    def bill(sheet, n):
        sheet.row("Net", f"{n}.00").row("Prepaid" if n else "Waived", f"{n}.10" * (n % 4 < 3))
        sheet.row("Due", f"{n}.90")

    assert column(learnt(tmp_path, bill), "Prepaid")[:4] == ["", "1.10", "2.10", ""]


def test_the_town_in_the_letterhead_may_be_a_customer_s_too(tmp_path):
    def letter(sheet, n):
        sheet.row("Leeds", xs=[400], down=40).row("Number:", n).row("Desk:", n + 9, down=30)
        sheet.bold("Send to").lines(fruit(n), "Leeds" if n < 2 else f"{fruit(n + 1)} Bay", down=12)

    assert "Leeds" in fields(tmp_path, letter).values()


def test_values_that_two_files_share_make_no_header_of_their_row(tmp_path):
    def visit(sheet, n):
        sheet.row("Premises", fruit(n * (n > 1)), "Town", fruit(n // 2 + 4))
        sheet.row("Inspector", fruit(n + 3), "Score", n + 20).row("Cold store", n, "Marks", n + 1)
        sheet.row(*("Bins", n + 5, "Lids", n + 6) * (n % 2))

    assert column(learnt(tmp_path, visit, 4), "Premises") == ["Apple", "Apple", "Cherry", "Damson"]


def test_a_word_that_mostly_opens_a_line_of_an_address_is_no_label(tmp_path):
    def invoice(sheet, n):
        for at, party in enumerate(("Seller:", "Buyer:", "Agent:")):
            sheet.row(party, f"{fruit(n + at)} Way", down=11).row(
                "", f"DE 1{n}{at}00 {fruit(n)}", down=40
            )
        sheet.row(f"DE {n}77")

    assert fields(tmp_path, invoice)["Buyer"] == "Blood orange Way DE 10100 Apple"


def test_only_the_first_paragraph_under_a_label_has_its_name(tmp_path):
    def note(sheet, n):
        sheet.row("Number:", n).row("Desk:", n + 9, down=30).bold("Subject")
        sheet.row(fruit(n), down=40).row(f"{fruit(n + 1)} Ltd")

    assert learnt(tmp_path, note).columns == ("Number", "Desk", "Subject", "text")


def test_lines_that_stand_at_other_heights_in_some_files_are_not_lost(tmp_path):
    def permit(sheet, n):
        sheet.bold("Permit", size=16, down=50)
        sheet.row(fruit(n), down=25).row(f"{fruit(n + 1)} Ltd" * (n % 2), down=25)
        sheet.skip(12 * (n == 2)).row(f"{n + 1} Mill Lane").skip(90).row("Keep this copy")

    assert "3 Mill Lane" in " ".join(fields(tmp_path, permit, 2).values())


def test_a_first_word_that_two_samples_share_is_no_label(tmp_path):
    def game(sheet, n):
        sheet.row("Game:", n).row("Round:", n + 9, down=60).row(f"New {fruit(n)}")

    assert "New" not in fields(tmp_path, game, count=2)


@pytest.mark.parametrize(("space", "last"), [(0, "1"), (700, "Guests")])
def test_a_bare_number_is_the_page_number_only_at_the_foot(tmp_path, space, last):
    def booking(sheet, n):
        sheet.row("Guests").skip(space).row("1")

    (path,) = write(tmp_path, booking, [0])
    assert read_form(path).rows[-1].text == last
