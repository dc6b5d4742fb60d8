import textwrap
from itertools import zip_longest

import pytest

from tests.forms.typeset import column, fields, fruit, learnt, read, write
from tests.helpers import prose


def test_labels_with_and_without_colons_and_several_on_a_line(tmp_path):
    def card(sheet, n):
        sheet.row(f"ID{' ' * (n % 2)}: {n + 70}")
        sheet.row(f"Breed: {fruit(n)} Age: {n + 2} years Chip: 985{n}")
        sheet.row("Weight", f"{n + 10} kg", "Kennel", f"K{n}")
        sheet.row(f"Receipt no. {n + 400}")

    assert learnt(tmp_path, card).records[1].fields == {
        "ID": "71",
        "Breed": "Blood orange",
        "Age": "3 years",
        "Chip": "9851",
        "Weight": "11 kg",
        "Kennel": "K1",
        "Receipt no.": "401",
    }


def test_words_that_are_equal_by_chance_stay_in_their_value(tmp_path):
    def bill(sheet, n):
        sheet.lines(f"Number: INV- {n + 100}", f"Date: {n + 1} March 2024", f"Town: New {fruit(n)}")

    fields = learnt(tmp_path, bill, 2).records[0].fields
    assert fields == {"Number": "INV- 100", "Date": "1 March 2024", "Town": "New Apple"}


@pytest.mark.parametrize("colon", ["", ":"])
def test_optional_lines_and_empty_values_shift_nothing(tmp_path, colon):
    def bill(sheet, n):
        sheet.row(f"Customer{colon}", fruit(n))
        if n % 2:
            sheet.row(f"Voucher{colon}", f"V{n}")
        sheet.row(f"Remark{colon}", f"Left at door {n}" * (n % 3 == 0))
        sheet.row(f"Paid{colon}", f"{n}.50")

    table = learnt(tmp_path, bill, 6)
    assert column(table, "Voucher") == ["", "V1", "", "V3", "", "V5"]
    assert column(table, "Remark") == ["Left at door 0", "", "", "Left at door 3", "", ""]
    assert column(table, "Paid") == [f"{n}.50" for n in range(6)]


def test_a_value_that_most_files_share_is_still_a_value(tmp_path):
    def slip(sheet, n):
        sheet.row("Employee", fruit(n)).row("Unit", "Stores" if n == 7 else "Sales")
        sheet.row("Grade", n)

    assert column(learnt(tmp_path, slip, 20), "Unit") == ["Sales"] * 7 + ["Stores"] + ["Sales"] * 12


def test_values_under_their_labels(tmp_path):
    def ticket(sheet, n):
        sheet.bold("Passenger", "Seat", "Class").row(fruit(n), f"{n}A", "Economy").skip()
        sheet.bold("Gate", "Boarding").row(f"B{n}" * (n != 2), f"1{n}:30")

    fields = learnt(tmp_path, ticket).records[2].fields
    assert fields == {"Passenger": "Cherry", "Seat": "2A", "Gate": "", "Boarding": "12:30"}


def test_values_and_labels_that_wrap(tmp_path):
    def remark(n):
        return " ".join(prose(n).split()[: 4 + 5 * n])

    def claim(sheet, n):
        sheet.row("Name of the", fruit(n), down=11).row("insured person")
        first, *rest = textwrap.wrap(remark(n), 50)
        sheet.row("Cause:", first).lines(*rest, xs=[200]).row("Excess:", f"{n}0.00")

    table = learnt(tmp_path, claim)
    assert table.columns == ("Name of the insured person", "Cause", "Excess")
    assert column(table, "Cause") == [remark(n) for n in range(8)]


def test_a_label_centred_on_its_value(tmp_path):
    def booking(sheet, n):
        sheet.row("Guest", fruit(n), down=22)
        sheet.row("", f"Room {n} on the garden side", down=6).row("Room", down=6)
        sheet.row("", f"{fruit(n + 1)} Wing", down=22).row("Nights", n + 1)

    assert learnt(tmp_path, booking).records[0].fields == {
        "Guest": "Apple",
        "Room": "Room 0 on the garden side Blood orange Wing",
        "Nights": "1",
    }


def test_values_without_labels_are_named_by_what_they_hold(tmp_path):
    def review(sheet, n):
        sheet.bold(f"{fruit(n)} for breakfast"[: 8 + n], size=16, down=24)
        sheet.row(f"The {fruit(n)} Hotel, {fruit(n + 1)}, {fruit(n + 2)}", size=12, down=22)
        sheet.row(f"{n + 1}/3/2024", down=22)
        sheet.lines(*textwrap.wrap(prose(n, 30 + 20 * n), 100)).skip().row(f"Guest: No {n}")

    fields = learnt(tmp_path, review).records[0].fields
    assert fields.pop("text 5").split() == prose(0, 30).split()
    assert fields == {
        "title": "Apple fo",
        "text": "The Apple Hotel, Blood orange, Cherry",
        "text 2": "The Apple Hotel",
        "text 3": "Blood orange",
        "text 4": "Cherry",
        "date": "1/3/2024",
        "Guest": "No 0",
    }


def test_values_filled_into_a_sentence(tmp_path):
    def certificate(sheet, n):
        sheet.bold("Certificate", size=20, down=40)
        sheet.row(
            f"This certifies that {fruit(n)} passed with {60 + n} points on {n + 1} May 2024."
        )

    fields = learnt(tmp_path, certificate).records[1].fields
    assert list(fields.values()) == ["Blood orange", "61", "2 May 2024"]


def test_one_label_in_several_sections_and_over_pages(tmp_path):
    def contract(sheet, n):
        for heading, shift in (("Seller", 0), ("Buyer", 3)):
            sheet.bold(heading).row("Name:", fruit(n + shift))
            if (n + shift) % 2:
                sheet.row("Phone:", f"555-01{n}{shift}")
            sheet.canvas.drawString(280, 30, f"Page {1 + bool(shift)} of 2")
            sheet.new_page()

    assert learnt(tmp_path, contract).records[0].fields == {
        "Seller Name": "Apple",
        "Seller Phone": "",
        "Buyer Name": "Damson",
        "Buyer Phone": "555-0103",
    }


def test_a_missing_line_of_a_printed_form_leaves_a_hole(tmp_path):
    def permit(sheet, n):
        sheet.bold("Permit", size=16, down=50)
        sheet.lines(fruit(n), f"{fruit(n + 1)} Ltd" * (n % 2), f"{n + 1} Mill Lane", down=25)
        sheet.skip(90).row("Keep this copy")

    assert column(learnt(tmp_path, permit), "street") == [f"{n + 1} Mill Lane" for n in range(8)]


def test_fillable_fields_take_their_own_name_or_the_text_beside_them(tmp_path):
    def application(sheet, n):
        sheet.bold("Application", size=16, down=40).row("Surname", down=30).row("Plot number")
        form = sheet.canvas.acroForm
        form.textfield(name="family_name", value=fruit(n), x=150, y=745, width=200, height=16)
        form.textfield(name="Text2", value=f"00{n}" * (n > 0), x=150, y=715, width=200, height=16)

    table = learnt(tmp_path, application, 4)
    assert table.records[1].fields == {"family name": "Blood orange", "Plot number": "001"}
    assert table.records[0].fields["Plot number"] == ""


def letter(sheet, n):
    address = [fruit(n), f"{fruit(n + 1)} Ltd", f"{fruit(n + 2)} House", fruit(n + 3)]
    sheet.bold("Deliver to").lines(*(address if n != 90 else address[::2])).skip()
    sheet.row("Net", f"{n}.00")
    if n == 91:
        sheet.row("Surcharge", "4.00")
    if n != 92:
        sheet.row("Tax", f"{n}.20")
    sheet.row("Gross", f"{n}.90")


def test_what_cannot_be_placed_is_left_empty_and_reported(tmp_path):
    model = learnt(tmp_path, letter).model
    short, extra, lacking = read(write(tmp_path, letter, [90, 91, 92]), model).records
    assert short.fields["Deliver to 2"] == ""
    assert "Deliver to 2 was left empty: expected 4 lines and found 2" in short.warnings
    assert extra.fields["Net"] == "91.00"
    assert "no column takes “Surcharge 4.00”" in extra.warnings
    assert (lacking.fields["Tax"], lacking.fields["Gross"]) == ("", "92.90")
    assert "Tax was left empty: its label “Tax” was not found" in lacking.warnings


def test_a_name_and_address_beside_a_label_come_whole_and_by_line(tmp_path):
    def order(sheet, n):
        sheet.row("Order:", n, down=30).row("Ship to:", f"{fruit(n)} Ltd")
        sheet.row("", f"{n + 1} Long Mill Lane").row("", f"Leeds {n + 10000}")

    values = set(learnt(tmp_path, order).records[0].fields.values())
    assert {"Apple Ltd 1 Long Mill Lane Leeds 10000", "Apple Ltd", "1 Long Mill Lane"} <= values


def test_a_value_belongs_to_the_caption_of_its_box(tmp_path):
    def boxes(sheet, n):
        sheet.row("Payee:", fruit(n), down=30)
        for x in (48, 248, 448):
            sheet.canvas.line(x, sheet.y + 10, x, sheet.y - 20)
        sheet.row("Wages", "Tips", xs=(50, 250), size=7).row(f"{n}.50", f"{n}.25", xs=(222, 422))

    fields = learnt(tmp_path, boxes).records[3].fields
    assert fields == {"Payee": "Damson", "Wages": "3.50", "Tips": "3.25"}


def test_dashes_and_bars_are_no_part_of_a_value(tmp_path):
    def card(sheet, n):
        sheet.bold("Score card", size=18, down=40).row(f"Final mark - {n + 50}", down=40)
        sheet.row(f"{fruit(n)} Bank | Account {n + 700} | Thank you")

    fields = learnt(tmp_path, card).records[0].fields
    assert fields == {"Final mark": "50", "text": "Apple Bank", "Account": "700"}


def test_a_label_that_few_files_repeat_is_reported_and_gets_no_second_column(tmp_path):
    def memo(sheet, n):
        sheet.row("Number:", n).row("Sender:", fruit(n + 1)).row("Remark:", fruit(n))
        if n == 5:
            sheet.row("Remark:", "Urgent")

    table = learnt(tmp_path, memo)
    assert table.columns == ("Number", "Sender", "Remark")
    assert table.records[5].warnings == ("no column takes “Remark: Urgent”",)


def test_a_range_of_dates_is_not_cut_at_their_commas(tmp_path):
    def stay(sheet, n):
        sheet.row("Guest:", fruit(n), down=40).row(f"Oct {n + 1}, 2024 - Nov {n + 2}, 2025")

    assert learnt(tmp_path, stay).records[0].fields == {
        "Guest": "Apple",
        "period": "Oct 1, 2024 - Nov 2, 2025",
        "date": "Oct 1, 2024",
        "date 2": "Nov 2, 2025",
    }


def test_page_numbers_and_running_heads_are_no_values(tmp_path):
    def report(sheet, n):
        pages = n % 2 + 2
        for page in range(1, pages + 1):
            sheet.row(f"Report: {n}", down=200).row(
                ("Author:", "Place:", "Extra:")[page - 1], fruit(n)
            )
            sheet.canvas.drawString(280, 30, f"Seite {page} von {pages}")
            sheet.new_page()

    assert learnt(tmp_path, report).columns == ("Report", "Author", "Place", "Extra")


def test_a_value_may_read_like_a_label(tmp_path):
    def bill(sheet, n):
        sheet.row("Status:", "Paid" if n % 3 == 0 else fruit(n), down=40).row("Paid", f"{n}.00")

    assert learnt(tmp_path, bill).records[3].fields == {"Status": "Paid", "Paid": "3.00"}


def test_a_label_that_the_model_lacks_is_reported_and_joins_no_value(tmp_path):
    def note(sheet, n):
        sheet.lines(f"From: {fruit(n)}", *["Copy: Archive"] * (n == 99), f"To: {fruit(n + 1)}")

    (record,) = read(write(tmp_path, note, [99]), learnt(tmp_path, note).model).records
    assert record.fields == {"From": "Damson", "To": "Elderberry"}
    assert record.warnings == ("no column takes “Copy: Archive”",)


def test_the_last_line_of_an_address_stays_in_it_though_all_files_share_it(tmp_path):
    def parcel(sheet, n):
        sheet.row("Parcel:", n, down=30).row("Send to:", f"{n + 1} {fruit(n)} Lane", down=12)
        sheet.row("", "Ireland", down=30).row("Weight:", f"{n} kg")

    assert column(learnt(tmp_path, parcel), "Send to")[0] == "1 Apple Lane Ireland"


def test_several_labelled_values_on_a_line_without_colons(tmp_path):
    def reading(sheet, n):
        sheet.row(f"Station {fruit(n)} Elevation {n + 20} m", down=30)
        sheet.row(f"Max temp {n + 20}.5 Min temp {n}.5 Observer {fruit(n + 1)}")

    assert learnt(tmp_path, reading).records[1].fields == {
        "Station": "Blood orange",
        "Elevation": "21 m",
        "Max temp": "21.5",
        "Min temp": "1.5",
        "Observer": "Cherry",
    }


def test_a_word_that_all_names_share_is_no_label(tmp_path):
    def account(sheet, n):
        sheet.row("Holder:", f"{fruit(n)} Al {fruit(n + 2)}").row("Number:", n)

    assert learnt(tmp_path, account).records[0].fields == {
        "Holder": "Apple Al Cherry",
        "Number": "0",
    }


def test_a_label_on_a_shared_line_may_lack_its_value(tmp_path):
    def match(sheet, n):
        sheet.row(f"Match: {n}", down=40)
        sheet.row(f"Overs {n + 20} Toss {fruit(n) * bool(n % 4)} Extras {n}".replace("  ", " "))

    fields = learnt(tmp_path, match).records[4].fields
    assert fields == {"Match": "4", "Overs": "24", "Toss": "", "Extras": "4"}


def test_a_first_word_that_is_always_the_same_may_be_a_label(tmp_path):
    def game(sheet, n):
        sheet.row(f"Game: {n}", down=60).row(f"Referee {fruit(n)}")

    assert column(learnt(tmp_path, game), "Referee") == [fruit(n) for n in range(8)]


@pytest.mark.parametrize(
    ("title", "values"),
    [
        (
            "{0} ({2}) @ {1} ({3}) April {2}, 2018",
            ["Apple", "11", "Cherry", "20", "April 11, 2018"],
        ),
        ("{0} {2} - {3} {1}", ["Apple", "11", "20", "Cherry"]),
        ("{0} to {1}, May {2}, 2024", ["Apple", "Cherry", "May 11, 2024"]),
        ("{2}/01/2024 {3}:15", ["11/01/2024", "20:15"]),
    ],
)
def test_values_that_are_parts_of_one_title(tmp_path, title, values):
    def game(sheet, n):
        sheet.bold(title.format(fruit(n), fruit(n + 2), n + 11, 20 - n), size=16, down=40)
        sheet.row("Judge:", fruit(n + 1))

    whole, *parts, _ = learnt(tmp_path, game).records[0].fields.values()
    assert (whole, parts) == (title.format("Apple", "Cherry", 11, 20), values)


def test_figures_and_signatures_above_their_captions(tmp_path):
    def dashboard(sheet, n):
        sheet.row("Week:", n, down=50).bold(n + 100, n + 7, size=24, down=18)
        sheet.row("Admissions", "Births", size=9, down=50).bold(n + 30, size=24, down=18)
        sheet.row("Operations", size=9, down=60).row(fruit(n), down=12).row("Registrar", size=8)

    assert learnt(tmp_path, dashboard).records[0].fields == {
        "Week": "0",
        "Admissions": "100",
        "Births": "7",
        "Operations": "30",
        "Registrar": "Apple",
    }


def test_labels_that_name_the_month_are_one_column(tmp_path):
    def bill(sheet, n):
        month = ("March", "April")[n // 5]
        sheet.row("Flat:", n).row(f"Rent for {month} 2024", f"{n}.00")
        sheet.row(f"{month} heating", f"{n}.50").row(f"Paid in {month}: {n}.25")

    assert learnt(tmp_path, bill).records[7].fields == {
        "Flat": "7",
        "Rent for period": "7.00",
        "period heating": "7.50",
        "Paid in period": "7.25",
    }


def test_a_text_and_its_translation_side_by_side(tmp_path):
    def warning(sheet, n):
        english = f"The river at {fruit(n)} is expected to reach {n}.5 metres by the evening today."
        french = f"Le fleuve à {fruit(n)} devrait atteindre {n}.5 mètres vers la fin de la journée."
        sheet.bold("Flood warning", "Avis de crue", xs=(50, 310), size=14, down=30)
        for pair in zip_longest(*(textwrap.wrap(t, 45) for t in (english, french)), fillvalue=""):
            sheet.row(*pair, xs=(50, 310), down=12)

    for n, record in enumerate(learnt(tmp_path, warning).records):
        assert set(record.fields.values()) == {fruit(n), f"{n}.5"}


def test_bold_figures_above_captions_of_the_same_size(tmp_path):
    def shift(sheet, n):
        sheet.row("Shift:", n, down=40).bold(n + 50, n + 7, down=12).row("Calls", "Agents")

    assert learnt(tmp_path, shift).records[0].fields == {"Shift": "0", "Calls": "50", "Agents": "7"}


def test_a_label_in_two_languages_opens_its_value(tmp_path):
    def receipt(sheet, n):
        sheet.lines(f"Kuitti / Kvitto {n + 100}", f"Myyjä / Säljare {fruit(n)}")

    fields = learnt(tmp_path, receipt).records[0].fields
    assert fields == {"Kuitti / Kvitto": "100", "Myyjä / Säljare": "Apple"}


def test_a_label_that_no_sample_filled_in_has_a_column(tmp_path):
    def slip(sheet, n):
        sheet.row("Name:", fruit(n)).row("Alias:", "Al" * (n == 99)).row("Age:", n)

    (record,) = read(write(tmp_path, slip, [99]), learnt(tmp_path, slip).model).records
    assert record.fields["Alias"] == "Al"


def test_a_rare_label_is_not_cut_down_to_a_common_one_that_ends_it(tmp_path):
    def order(sheet, n):
        sheet.lines(f"Date: {n + 1} May 2024", *[f"Ship date: {n + 2} May 2024"] * (n < 3))
        sheet.row(f"Order: {n}")

    assert column(learnt(tmp_path, order), "Ship date")[2:4] == ["4 May 2024", ""]


def test_an_optional_line_in_a_list_without_colons(tmp_path):
    def receipt(sheet, n):
        sheet.lines(f"Net {n}.00", *[f"Service {n}.10"] * (n % 2), f"Paid {n}.90")

    assert column(learnt(tmp_path, receipt), "Service")[:2] == ["", "1.10"]


def test_unnamed_fillable_fields_take_the_text_above_them_or_after_a_tick_box(tmp_path):
    def application(sheet, n):
        sheet.bold("Application", size=16, down=40).row("Surname", down=60).row("Member", xs=[70])
        form = sheet.canvas.acroForm
        form.textfield(name="Text1", value=fruit(n), x=50, y=728, width=200, height=16)
        form.checkbox(name="Check Box2", checked=bool(n % 2), x=50, y=687, size=12)

    assert learnt(tmp_path, application, 4).columns == ("Surname", "Member")


@pytest.mark.parametrize(
    "letterhead", [("Berg and Sons", "3 Harbour Road", "40012 Kelso"), ("Unit 2, Mill Yard",)]
)
def test_the_lines_of_a_letterhead_name_no_value(tmp_path, letterhead):
    def letter(sheet, n):
        sheet.row(f"Order: {n}").skip()
        for line, value in zip(letterhead, (fruit(n), f"{n + 1} Mill Lane"), strict=False):
            sheet.row(line, value, xs=(50, 400))
        sheet.lines(*letterhead[2:]).row(f"{n + 1} May 2024")

    names = {"Order", "text", "date"} | ({"street"} if letterhead[1:] else set())
    assert set(fields(tmp_path, letter)) == names


def test_numbered_accounts_are_no_letterhead(tmp_path):
    def ledger(sheet, n):
        sheet.row("4000 Sales revenue", f"{n}.10").row("4100 Other income", f"{n}.20")

    assert fields(tmp_path, ledger) == {"4000 Sales revenue": "0.10", "4100 Other income": "0.20"}


@pytest.mark.parametrize(
    ("opening", "value"),
    [("Bank of", "Bank of Apple"), ("Ludwig van", "Ludwig van Apple"), ("care of", "Apple")],
)
def test_a_name_without_a_label_keeps_the_words_that_all_files_have(tmp_path, opening, value):
    def slip(sheet, n):
        sheet.row(f"Order: {n}").skip(40).row(f"{opening} {fruit(n)}")

    assert list(fields(tmp_path, slip).values()) == ["0", value]
