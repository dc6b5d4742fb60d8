"""The signals that tell labels from values, each on a few sketched files that need it."""

import pytest

from library.forms.extract.marking import LabelSet
from library.forms.learn.inline_labels import beginnings, colon_phrases, is_owned, label_length
from library.forms.learn.labels import find_labels, is_caption, is_peer
from library.forms.learn.occurrences import occurrences
from tests.forms.sketch import phrase, sketch
from tests.forms.typeset import FRUIT

NAMES = ["Ada", "Bo", "Cyril", "Dana", "Emil", "Fay", "Gus", "Hana"]


def labels(*lines, only=None):
    """Those of eight files. `only` has, for some of the files, the lines that they add."""
    files = (
        [line.format(n=n, name=name, fruit=FRUIT[n]) for line in (*lines, *(only or {}).get(n, ()))]
        for n, name in enumerate(NAMES)
    )
    return set(find_labels([sketch(*file) for file in files])[0])


def in_some(count, *lines):
    return dict.fromkeys(range(count), lines)


def place(text, rows):
    return next(one for one in occurrences([rows]) if one.text == text)


def test_a_line_with_a_period_is_no_label_if_few_files_have_it():
    assert labels(only=in_some(2, "Sales in May 202{n}  1{n}.00")) == set()


def test_a_label_may_differ_by_its_rate_if_it_has_a_value_beside_it():
    assert labels("VAT 1{n}%  {n}.50") == {"VAT 10%"}


def test_constant_text_after_a_colon_is_a_value_unless_it_has_one_of_its_own():
    assert labels("Currency:  euro") == {"Currency:"}
    assert labels("Buyer:  Name  {name}") == {"Buyer:", "Name"}


def test_a_label_may_also_stand_after_other_labels():
    assert "Signed" in labels("Buyer  Signed", "", "Seller  Signed", "", "Signed  {name}")


def test_a_label_with_values_may_also_stand_under_a_value():
    assert "Phone" in labels("Phone  {n}1", "", "{name}", "Phone  {n}2")


@pytest.mark.parametrize("line", ["Thank you!", "We hope to see you again"])
def test_a_sentence_under_a_value_does_not_close_its_block(line):
    assert labels("{name}", line) == {line}


def test_a_country_closes_an_address_though_a_constant_figure_is_beside_it():
    assert labels("{name}", "Norway     2024") == set()


def test_optional_text_is_a_label_only_if_it_is_short_and_has_no_label_for_a_value():
    assert "Copy" not in labels("Name:  {name}", only=in_some(3, "Copy   Name:"))
    remark = "We pack all of it with care and send it off on the same day"
    assert labels("Notes:", "", only=in_some(3, remark)) == {"Notes:"}


def test_a_label_that_most_files_have_stays_one_where_another_takes_its_place():
    only = in_some(7, "Phone  {n}1") | {7: ["Telex  99"]}
    assert labels("Name:  {name}", only=only) == {"Name:", "Phone"}


@pytest.mark.parametrize(
    ("lines", "label", "expected"),
    [
        (["Form", "", "Ada Berg", "Witness"], "Witness", True),
        (["Form", "", "    Ada Berg", "Witness"], "Witness", False),
        (["Form", "", "Ada Berg", "B-12"], "B-12", False),
        (["Form", "", "Ada Berg", "Witness", "Form"], "Witness", True),
        (["Oslo", *[""] * 4, "Form", "Witness"], "Witness", False),
        (["Form", *[""] * 6, "Ada Berg", "", "", "Witness"], "Witness", False),
        (["Form", "", "Ada Berg", "Witness  Omar"], "Witness", False),
        (["Form", "Ada Berg", "Witness"], "Witness", False),
        (["1,204", "Visitors"], "Visitors", True),
    ],
)
def test_what_is_a_caption(lines, label, expected):
    assert is_caption(place(label, sketch(*lines)), LabelSet(["Form", label])) == expected


def test_small_print_has_no_caption():
    rows = [[phrase("Form")], [phrase("Ada Berg", y=30, size=7)], [phrase("Witness", y=39)]]
    assert not is_caption(place("Witness", rows), LabelSet(["Form", "Witness"]))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Name:  Ada", "Phone  12"], True),
        (["Name:  Ada", *[""] * 12, "Phone  12"], False),
        (["Name:  Ada", "Phone       12"], False),
        (["Name:", "Phone  12"], False),
        (["Name:  Ada", "Phone"], False),
    ],
)
def test_a_peer_is_near_a_label_and_has_its_value_in_line(lines, expected):
    rows = sketch(*lines)
    assert is_peer(place("Phone", rows), place("Name:", rows), valued=True) == expected


@pytest.mark.parametrize("opening", ["We sent it on this", "2nd"])
def test_a_long_or_numbered_opening_is_not_a_label_of_its_own(opening):
    assert labels("Date: {n}", only=in_some(2, "", f"{opening} Date: 1{{n}}")) == {"Date:"}


def test_words_that_few_files_have_before_a_later_label_are_a_value():
    only = {n: [f"Guest: Ms {'Berg' if n < 2 else NAMES[n]} Room: {n}"] for n in range(8)}
    assert labels(only=only) == {"Guest:", "Room:"}


def test_a_long_label_that_opens_its_phrase_is_taken_whole():
    assert labels("1. Name of the Insured: {name}") == {"1. Name of the Insured:"}


def test_a_rare_label_after_a_value_needs_a_capital():
    only = in_some(3, "No: {n} Room: {n}", "", "No: {n} said: {name}")
    assert labels(only=only) == {"No:", "Room:"}


def test_a_rare_colon_in_a_paragraph_makes_no_label():
    def remark(n):
        line = phrase(f"Note: {NAMES[n]} asked us to leave it with the neighbours")
        return [[line._replace(y0=-24)]]

    assert find_labels([remark(0), remark(1), [], []])[0] == []


def test_a_lone_colon_is_no_label():
    assert labels(": : {name}") == set()


def test_the_unit_of_a_value_is_no_part_of_the_next_label():
    for text in ("Age: 12 years Sex: f", "Born: 12 May Sex: f"):
        assert list(colon_phrases(phrase(text)))[1] == (["Sex:"], False)


def test_an_optional_line_in_a_list_of_bare_labels_is_one_if_it_recurs():
    only = in_some(2, "Late fee {n}.50") | {2: ["Late again 2.50"]}
    assert labels("Order no. 1{n}", only=only) == {"Order no. *", "Late fee *"}


@pytest.mark.parametrize("line", ["Late fee {n}.50 or more", "      Late fee {n}.50"])
def test_an_optional_line_is_in_no_list_if_out_of_line_or_with_words_for_a_value(line):
    assert labels("Order no. 1{n}", only=in_some(2, line)) == {"Order no. *"}


def test_a_bare_label_neither_begins_with_a_rate_nor_runs_past_a_colon():
    assert list(beginnings(phrase("VAT 20% 4.00"))) == ["VAT", "VAT 20%"]
    assert list(beginnings(phrase("Room 12 east"))) == ["Room"]
    assert list(beginnings(phrase("20% off today"))) == []
    assert list(beginnings(phrase("Ship to: Ada Berg"))) == ["Ship"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Guest  Room 12"], True),
        (["Guest" + " " * 30 + "Room 12"], False),
        (["Ada Berg", "Room 12  80.00"], False),
        (["Guest:", "Room 12"], True),
        (["Guest: Ada", "Room 12"], False),
        (["*Stay", "", "Room 12"], True),
        (["Stay", "", "Room 12"], False),
    ],
)
def test_where_a_phrase_stands_as_a_value(lines, expected):
    assert is_owned(place("Room 12", sketch(*lines)), {"guest"}) == expected


@pytest.mark.parametrize(
    ("text", "shared", "listed", "label"),
    [
        ("- Ada Berg", 1, False, ""),
        ("Driver - Ada Berg", 2, False, "Driver -"),
        ("Your booking reference Code 12", 4, False, "Your booking reference Code"),
        ("Sent to Gate 12", 3, False, "Sent to Gate"),
        ("Bank of Kelso", 2, False, ""),
        ("On behalf of Kelso", 3, False, "On behalf of"),
        ("Account Name Ada", 2, False, "Account Name"),
        ("Driver Ada Berg", 1, True, "Driver"),
        ("The Park Hotel", 1, True, ""),
    ],
)
def test_how_much_of_a_constant_opening_is_a_label(text, shared, listed, label):
    words = text.split()
    assert words[: label_length(words, shared, owned=False, listed=listed)] == label.split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [("Sales in May 202{n}  {n}.50", {"Sales in {}"}), ("May 202{n}  {n}.50", set())],
)
def test_a_label_with_a_period_has_words_too(line, expected):
    assert labels(line) == expected


def test_a_label_with_the_same_period_in_all_files_keeps_it():
    assert labels("Plan for 2030  {n}.50") == {"Plan for 2030"}


def test_a_single_letter_is_no_label():
    assert labels("A  {name}") == set()


def test_constant_text_after_a_value_is_a_label_though_values_are_in_line_with_it():
    assert labels("Name   {name}", "", "{n}      Copy") == {"Name", "Copy"}


def test_a_constant_among_constants_is_a_label():
    assert labels("Buyer   Name", "Seller  Town") == {"Buyer", "Name", "Seller", "Town"}


def test_a_constant_under_a_row_of_labels_is_a_value_if_those_beside_it_vary():
    header = "Name   Ship   Age"
    assert "Ground" not in labels(header, "{name:7}Ground  {n}")
    assert "Ground" in labels(header, "Buyer  Ground  Years")
    assert "Ground" in labels("{name:7}Ship   Age", "", "{fruit:.3}    Ground  {n}")


@pytest.mark.parametrize(
    ("lines", "is_label"),
    [
        (["{name}", "Norway"], False),
        (["{name}", "Norway", "Thanks."], False),
        (["{name}", "Norway     {fruit}"], False),
        (["{name}", "Norway     {n}.50"], True),
        (["Seller", "Norway"], True),
        (["Name: {name}", "Norway"], True),
    ],
)
def test_a_constant_line_closes_a_block_of_values_unless_it_has_a_figure(lines, is_label):
    assert ("Norway" in labels(*lines)) == is_label


def test_a_code_that_most_files_have_is_no_label():
    assert labels(only=in_some(7, "B-12")) == set()


def test_a_value_that_most_files_have_after_a_label_is_none():
    assert labels(only=in_some(7, "Town:  Oslo") | {7: ["Town:"]}) == {"Town:"}


def test_a_line_of_its_own_that_most_files_have_is_a_label():
    assert labels(only=in_some(7, "Thank you")) == {"Thank you"}


@pytest.mark.parametrize(
    ("label", "other", "expected"),
    [
        ("*Buyer", phrase("*Seller", y=300), True),
        ("*Buyer", phrase("Seller", y=30), False),
        ("Buyer", phrase("Seller", y=30, size=7), False),
        ("Buyer  Ada", phrase("Seller", y=30), False),
    ],
)
def test_a_peer_without_a_value_is_set_like_a_label_without_one(label, other, expected):
    known, *_, one = occurrences([[*sketch(label), [other]]])
    assert is_peer(one, known, valued=False) == expected


def test_a_rare_label_that_opens_a_phrase_needs_no_capital():
    assert labels(only=in_some(3, "eBay: {name}")) == {"eBay:"}


def test_a_colon_in_a_remark_that_a_few_files_copy_makes_no_label():
    assert labels(only=in_some(2, "Beware: fragile")) == set()
    assert labels(only=in_some(2, "Phone: {n}")) == {"Phone:"}
    assert labels(only=in_some(2, "Phone:  {n}")) == {"Phone:"}


def test_a_line_that_one_file_has_does_not_carry_on_a_list_of_bare_labels():
    assert labels("Order no. 1{n}", "{name} {n}.50", "Grand {fruit}") == {"Order no. *"}


def test_a_word_that_varies_after_a_bare_label_is_its_value():
    only = {n: [f"Paid {('cash', 'card')[n % 2]} {n}.50"] for n in range(8)}
    assert labels("Order no. 1{n}", only=only) == {"Order no. *", "Paid *"}


def test_a_label_with_values_may_follow_one_label_and_another():
    assert "Name" in labels("Buyer  Name  {name}", "", "Seller  Name  {fruit}")


@pytest.mark.parametrize("lines", [["{name}", "", "Copy"], ["Seller", "Copy"]])
def test_text_that_is_printed_twice_and_closes_no_block_of_values_is_a_label(lines):
    assert "Copy" in labels("Copy", "", *lines)


def test_constant_figures_are_no_row_of_labels():
    assert "Ground" in labels("1      2       3", "", "{name:7}Ground  {n}")


def test_a_period_may_be_in_the_caption_of_a_large_figure():
    files = [[[phrase(f"1{n}", size=20)], [phrase(f"Sales in 202{n}", y=22)]] for n in range(4)]
    assert find_labels(files) == (["Sales in {}"], ["Sales in {}"])


def test_a_rare_line_set_like_a_heading_is_a_label_unless_it_ends_a_block():
    assert "Copy" in labels("Notes:", "", "{name}", only=in_some(3, "", "Copy"))
    assert "Copy" not in labels("Notes:", "", "{name}", only=in_some(3, "Copy"))


@pytest.mark.parametrize(
    ("rival", "is_label"), [("{fruit}", False), ("   {fruit}x", True), ("{fruit}: 1", True)]
)
def test_only_a_value_in_the_very_place_of_optional_text_makes_it_one(rival, is_label):
    only = in_some(7, "Thank you all") | {7: [rival]}
    assert ("Thank you all" in labels(only=only)) == is_label


def test_a_line_that_most_files_have_is_a_value_if_another_takes_its_place():
    only = in_some(7, "Oslo") | {7: ["Lima"]}
    assert labels("Notes:", "", only=only) == {"Notes:"}


def test_a_value_with_a_figure_beside_it_is_no_label_with_a_period():
    only = in_some(7, "Fee:  Standard  {n}.50") | {7: ["Fee:  Express  7.50"]}
    assert labels(only=only) == {"Fee:"}


def test_a_label_begins_at_its_capital():
    assert labels("{name} says Ship to: {fruit}") == {"Ship to:"}


def test_a_later_label_begins_after_a_comma_but_a_first_may_have_one():
    found = [texts[0] for texts, _ in colon_phrases(phrase("Name, town: Ada Berg, Age: 30"))]
    assert found == ["Name, town:", "Age:"]


def test_a_word_that_opens_several_lines_may_begin_an_optional_label():
    only = in_some(7, "", "Total fee {n}.50")
    assert labels("Total tax {n}.10", only=only) == {"Total tax *", "Total fee *"}


def test_a_value_far_after_a_colon_opens_with_no_label():
    assert labels("Booking:" + " " * 30 + "Order 1{n}") == {"Booking:"}


@pytest.mark.parametrize(("label", "captions"), [("Witness", ["Witness"]), ("Thanks.", [])])
def test_a_sentence_is_no_caption(label, captions):
    files = [[[phrase(f"1{n}", size=20)], [phrase(label, y=22)]] for n in range(4)]
    assert find_labels(files)[1] == captions
