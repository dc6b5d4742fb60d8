"""The signals that give a value to its label, each on the few phrases that need it."""

import pytest

from library.forms.extract.linking import Linker, heads
from library.forms.extract.marking import Label, LabelSet, is_label, join_wrapped
from library.forms.extract.parser import counted, lines_of, paragraphs_of, value_of
from library.forms.template import FieldSpec
from tests.forms.sketch import linked, owner, phrase, sketch, texts


def blocks(found):
    return list(map(texts, found))


def test_an_unknown_label_is_told_by_its_colon():
    (row,) = LabelSet([]).mark(sketch("Colour:  green"))
    assert list(map(is_label, row)) == [True, False]


def test_an_unknown_label_may_follow_a_value_closely():
    row = [phrase("12"), phrase("Colour:", x=15), phrase("green", x=90)]
    assert list(map(is_label, LabelSet([]).mark([row])[0])) == [False, True, False]


def test_a_label_of_one_word_does_not_wrap_into_its_value():
    assert texts(join_wrapped(sketch("Colour", "dark green"), LabelSet(()))) == [
        "Colour",
        "dark green",
    ]


@pytest.mark.parametrize("above", ["", "Signed"])
def test_a_caption_without_a_value_takes_nothing(above):
    labels = linked(sketch(above, "Witness"), "Signed", "Witness", captions=("Witness",))
    assert labels["Witness"].above == []


def test_a_constant_code_does_not_take_the_value_of_the_label_beside_it():
    labels = linked(sketch("                B-12", "Name            Ada"), "B-12", "Name")
    assert blocks(labels["Name"].after) == [["Ada"]]


def test_words_far_across_from_a_figure_are_no_second_value():
    assert blocks(linked(sketch("Tax  3.80          Ada"), "Tax")["Tax"].after) == [["3.80"]]


def test_only_a_label_without_a_colon_has_figures_on_both_sides():
    assert blocks(linked(sketch("3  Corners:  7"), "Corners:")["Corners:"].after) == [["7"]]
    assert blocks(linked(sketch("3  Kelso  7"))[""].below) == [["3"], ["Kelso"], ["7"]]


def test_a_line_far_below_a_value_does_not_continue_it():
    rows = sketch("Client", "Ada", "          End", *[""] * 6, "Thanks")
    assert blocks(linked(rows, "End", optional=["Client"])["Client"].below) == [["Ada"]]


def test_a_line_out_of_line_does_not_continue_a_value():
    labels = linked(sketch("Client  Ada Berg and Sons", "          Copy"), "Client")
    assert blocks(labels["Client"].after) == [["Ada Berg and Sons"]]


@pytest.mark.parametrize("line", ["*Contact", "*Ada Berg  Omar Amin"])
def test_neither_a_known_label_nor_a_row_of_values_is_a_new_heading(line):
    rows = sketch("*Buyer", line, "Phone:  12")
    labels = linked(rows, "Buyer", "Contact", "Phone:", sections=("Buyer",))
    assert labels["Phone:"].section == "buyer"


def test_smaller_type_begins_a_paragraph():
    lines = [phrase("Ada Berg"), phrase("Director", y=12, size=7)]
    assert blocks(paragraphs_of(lines)) == [["Ada Berg"], ["Director"]]


def test_a_span_may_reach_to_the_last_line():
    assert counted(["Ada", "1 High St", "Kelso"], (2, -1), None, "lines") == ["1 High St", "Kelso"]


def test_a_value_right_after_its_label_is_never_an_unknown_label():
    (_, row) = LabelSet(["Name:", "Note:"]).mark(sketch("Name:  Ada", "Note: see: page  12"))
    assert [one.text for one in row if is_label(one)] == ["Note:"]
    (row,) = LabelSet(["Note:"]).mark(sketch("Note: Colour:  green"))
    assert list(map(is_label, row)) == [True, False, False]


def test_an_unknown_label_may_follow_a_known_one_at_a_distance():
    (row,) = LabelSet(["Buyer"]).mark(sketch("Buyer  Name:  Ada"))
    assert list(map(is_label, row)) == [True, True, False]


def test_a_colon_inside_a_value_makes_no_label_outside_a_list():
    (row,) = LabelSet([]).mark(sketch("Paris: A History"))
    assert texts(row) == ["Paris: A History"]


def test_a_label_with_a_fixed_year_is_found_beside_one_with_any_period():
    assert LabelSet(["Sales in {}", "Plan 2030"]).key_for("Plan 2030") == "plan2030"


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        (["Date first", "insured"], 1),
        (["Date first", "    insured"], 2),
        (["Name: Ada", "deceased"], 2),
    ],
)
def test_a_label_wraps_to_a_small_letter_in_line_with_it(lines, count):
    assert len(join_wrapped(sketch(*lines), LabelSet(()))) == count


def after(label, *lines, others=()):
    return blocks(linked(sketch(*lines), label, *others)[label].after)


def test_a_label_takes_its_value_from_text_that_reaches_over_both():
    assert after("Name", "Some long line of the letterhead", "Name                  Ada") == [
        ["Ada"]
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["                    Oslo", "Name                Ada"], []),
        (["                    Oslo", "", "Name                Ada"], [["Ada"]]),
        (["          Oslo", "Name      Ada"], [["Ada"]]),
    ],
)
def test_a_block_keeps_its_next_line_from_a_distant_label(lines, expected):
    rows = sketch(*[""] * 9, *lines)
    linker = Linker(rows)
    linker.place(rows[0][0], None, 0)
    linker.place(rows[1][1], label := Label.of(rows[1][0]), 1)
    assert blocks(label.after) == expected


def test_a_value_without_a_label_goes_by_the_landmark_in_line_with_it():
    labels = linked(sketch("Buyer               Copy", *[""] * 3, "Ada"), "Buyer", "Copy")
    assert blocks(labels["Buyer"].below) == [["Ada"]]


def test_a_label_that_has_a_value_beside_it_heads_no_other():
    rows = sketch("Name  Ada", "Town                Oslo")
    assert not heads(linked(rows, "Name")["Name"], rows[1][0])
    assert not heads(Label.of(rows[0][0]), phrase("Oslo", y=60))


def test_a_second_value_is_close_or_a_figure_after_a_figure():
    assert after("Tax", "Tax  none          3.80") == [["none"]]
    assert after("Tax", "Tax  none  yet") == [["none"], ["yet"]]


def test_a_short_value_does_not_wrap_to_under_its_label():
    assert after("Name:", "Name: Ada Berg", "Thank you for coming") == [["Ada Berg"]]


def test_smaller_type_does_not_continue_a_value():
    rows = [*sketch("Name  Ada"), [phrase("see overleaf", x=30, y=12, size=7)]]
    assert blocks(linked(rows, "Name")["Name"].after) == [["Ada"]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["      Copy", "", "      Ada", "Name  Berg", "      Oslo"], ["Ada", "Berg", "Oslo"]),
        (["Form", "", "      Copy", "Name: Ada"], ["Ada"]),
        (["Form", "", "      Town", "Name  Berg", "      Oslo"], ["Berg", "Oslo"]),
    ],
)
def test_a_label_takes_the_block_that_is_centred_on_it(lines, expected):
    labels = linked(sketch(*lines), "Form", "Town", "Name").values()
    assert [blocks(one.after) for one in labels if one.key == "name"] == [[expected]]


def test_a_label_takes_a_block_that_begins_half_a_line_above_it():
    rows = sketch("      Ada", "Name", "      Berg", "", "      Oslo", leading=6)
    assert blocks(linked(rows, "Name")["Name"].after) == [["Ada", "Berg", "Oslo"]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Name                Town", "        Ada"], [["Ada"]]),
        (["Name", "        Ada"], []),
        (["Oslo            Name", "                        Ada"], []),
        (["Name                Town", f"{'Copy':>50}", "        Ada"], []),
        (["Name", "Ada", "", "Oslo"], [["Ada", "Oslo"]]),
        (["Name", "Ada Berg and Sons", "  Copy"], [["Ada Berg and Sons"]]),
    ],
)
def test_how_far_a_label_reaches_below_it(lines, expected):
    assert blocks(linked(sketch(*lines), optional=["Name", "Town"])["Name"].below) == expected


def test_a_label_reaches_all_over_its_box():
    rows = [[row[0]._replace(frame=(0, 200))] for row in sketch("Name", f"{'Ada':>30}", "Berg")]
    assert blocks(linked(rows, optional=["Name"])["Name"].below) == [["Ada"], ["Berg"]]


def test_a_value_is_cut_at_the_next_label_only_if_its_row_lacks_one():
    rows = sketch("Name      Town", "Ada Maria Berg      Oslo")
    assert texts(LabelSet(["Name", "Town"]).mark(rows)[1]) == ["Ada Maria Berg", "Oslo"]


def test_bold_text_is_a_new_heading_only_over_a_label():
    rows = sketch("*Buyer", "*Ada Berg", "Oslo", "Phone:  12")
    assert linked(rows, "Buyer", "Phone:", sections=("Buyer",))["Phone:"].section == "buyer"


def test_the_blocks_below_a_label_are_read_from_the_top_down():
    label = owner("Ada", "", "Oslo", side="below")
    label.below.append([phrase("Berg", x=40, y=24)])
    assert texts(lines_of(label, FieldSpec("", below="Label"))) == ["Ada", "Berg", "Oslo"]


def test_a_missing_value_is_empty_and_no_misfit():
    field = FieldSpec("", after="Label", pattern="{} kg", piece=1, pieces=2)
    assert value_of(owner(), field) == ""


def test_an_open_end_takes_more_lines_than_were_expected():
    assert counted(["Ada", "Flat 2", "Oslo"], (2, -1), 2, "lines") == ["Flat 2", "Oslo"]


def test_a_line_that_wraps_to_under_the_second_label_of_a_row_is_that_ones():
    lines = "Name: Ada   Note: left at the back door", "            today"
    assert after("Note:", *lines, others=["Name:"]) == [["left at the back door", "today"]]


def test_lines_between_two_labels_go_to_only_one():
    lines = "Form", "", "", "", "       Ada", "Name:", "       Berg", "Town:", "       Oslo"
    assert linked(sketch(*lines, leading=6), "Form", "Name:", "Town:")["Town:"].after == []


def test_a_block_under_its_own_label_is_not_taken_from_the_side():
    pad = " " * 20
    rows = sketch(pad + "Town", "", pad + "Oslo", "Name", pad + "Norway", leading=6)
    assert linked(rows, "Name", "Town")["Name"].after == []


@pytest.mark.parametrize(
    ("labels", "count"),
    [(["Date:"], 2), (["Date:", "Your next date:"], 1), (["Your *", "Date:"], 2)],
)
def test_a_known_label_is_joined_to_the_line_above_only_as_part_of_a_longer(labels, count):
    assert len(join_wrapped(sketch("Your next", "date: 5 May"), LabelSet(labels))) == count


def test_a_label_with_a_colon_goes_before_a_shorter_one_without():
    (row,) = LabelSet(["Total for *", "Total for May:"]).mark(sketch("Total for May: 2.00"))
    assert texts(row) == ["Total for May:", "2.00"]


def test_an_abridged_label_takes_all_of_its_phrase():
    (row,) = LabelSet(["Thank you …"]).mark(sketch("Thank you for coming"))
    assert texts(row) == ["Thank you for coming"]


def test_a_heading_far_to_the_right_is_not_that_of_a_label():
    rows = sketch("Buyer", f"{'Seller':>40}", "Phone:  12")
    labels = linked(rows, "Buyer", "Seller", "Phone:", sections=("Buyer", "Seller"))
    assert labels["Phone:"].section == "buyer"
