"""The signals that give a value to its label, each on the few phrases that need it."""

import pytest

from library.forms.extract.linking import link_values
from library.forms.extract.marking import LabelSet, is_label, join_wrapped
from library.forms.extract.picking import counted, paragraphs_of
from library.forms.template import Template
from tests.forms.sketch import linked, phrase, sketch, texts


def blocks(found):
    return list(map(texts, found))


def test_an_unknown_label_is_told_by_its_colon():
    (row,) = LabelSet([]).mark(sketch("Colour:  green"))
    assert list(map(is_label, row)) == [True, False]


def test_an_unknown_label_may_follow_a_value_closely():
    row = [phrase("12"), phrase("Colour:", x=15), phrase("green", x=90)]
    assert list(map(is_label, LabelSet([]).mark([row])[0])) == [False, True, False]


def test_a_label_of_one_word_does_not_wrap_into_its_value():
    assert texts(join_wrapped(sketch("Colour", "dark green"))) == ["Colour", "dark green"]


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
    marked = LabelSet(["Client", "End"]).mark(rows)
    _, client, _ = link_values(marked, Template("", labels=("End",), optional=("Client",)))
    assert blocks(client.below) == [["Ada"]]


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
