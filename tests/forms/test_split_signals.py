"""The signals that divide a label's text into fields, each on a few values that need it."""

import pytest

from library.forms.extract.picking import value_of
from library.forms.learn.line_splits import (
    address,
    at_fixed_heights,
    by_line,
    by_place,
    divide,
    is_wrapped,
)
from library.forms.learn.text_splits import (
    TOKEN,
    after_first_word,
    by_pieces,
    by_wording,
    is_padding,
    shared_wording,
    wording,
)
from library.forms.template import FieldSpec
from tests.forms.sketch import owner, phrase

AFTER = FieldSpec("", after="Label")
PAIRS = [("Ada", "Oslo"), ("Bo", "Lima"), ("Cyril", "Rome"), ("Dana", "Bern"), ("Emil", "Riga")]


def samples(*lines, count=5, **options):
    return [
        owner(*(line.format(n=n, name=name, town=town) for line in lines), **options)
        for n, (name, town) in enumerate(PAIRS[:count], 1)
    ]


def values(fields, labels):
    return [value_of(labels[0], field) for field in fields]


def blocks(*texts):
    return [owner(*text.split("|")).after[0] for text in texts]


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        (AFTER, "{town} {n}", ["Oslo 1"]),
        (FieldSpec("", after="Winner *"), "{town} {n}", ["Oslo 1", "Oslo", "1"]),
        (FieldSpec("", after="Label", pattern="{}, *"), "{town} {n}, {name}", ["Oslo", "1"]),
    ],
)
def test_a_name_and_a_figure_are_two_values_only_within_a_sentence(field, text, expected):
    labels = samples(text)
    assert values(by_pieces(field, labels, labelled=True), labels) == expected


@pytest.mark.parametrize(
    ("field", "text", "count", "expected"),
    [
        (FieldSpec("", below="Label"), "care of {name}", 5, ["care of Ada"]),
        (AFTER, "{n} Gate {n}", 5, ["1", "1"]),
        (AFTER, "{n} Gate {n}", 3, ["1 Gate 1"]),
        (AFTER, "{name} / {town}", 5, ["Ada / Oslo"]),
        (FieldSpec("", after="Name / Town"), "{name} - {town}", 5, ["Ada - Oslo"]),
    ],
)
def test_when_shared_wording_divides_a_labelled_value(field, text, count, expected):
    labels = samples(text, count=count, side="after" if field.after else "below")
    assert values(by_wording(field, labels, labelled=True), labels) == expected


def test_a_word_that_three_texts_share_may_be_chance():
    texts = [
        "red and green pears",
        "figs and ripe plums",
        "some nuts and dates",
        "tea and hot milk",
    ]
    assert shared_wording(texts[:3], marks_only=False) is None
    assert shared_wording(texts, marks_only=False) == ["", " and ", ""]


@pytest.mark.parametrize("texts", [["12 Ada", "12 Bo", "12 Cyril"], ["Judge Ada", "Judge Bo"]])
def test_neither_a_number_nor_the_word_of_two_values_is_a_label(texts):
    assert after_first_word(AFTER, texts) == []


def test_around_a_line_of_a_block_only_words_with_capitals_belong_to_the_name():
    line = FieldSpec("", below="", line=(1, 1))
    assert is_padding(["issued by ", ""], line, labelled=False)
    assert not is_padding(["", " Hotel"], line, labelled=False)


@pytest.mark.parametrize(
    ("before", "run", "after", "is_sentence", "expected"),
    [
        ("Ada", " Invoice ", "12", True, " Invoice "),
        ("", "Head Judge ", "Ada", False, "Head Judge "),
        ("", "• Judge ", "Ada", False, "• Judge "),
        ("Ada", ".", "Berg", False, ""),
        ("Ada", " (2024 ", "Oslo", False, " ("),
    ],
)
def test_what_of_a_constant_run_is_wording(before, run, after, is_sentence, expected):
    assert wording(TOKEN.findall(run), before, after, is_sentence, is_list=False) == expected


def test_a_label_does_not_keep_the_lines_of_its_block_whole():
    labels = samples("{name}", "{town} {n}", "{town}")
    assert {"Oslo 1", "1"} <= set(values(divide(AFTER, labels, labelled=True), labels))


def test_paragraphs_are_counted_if_all_files_have_as_many_and_not_too_many():
    assert [field.paragraphs for field in by_place(AFTER, samples("{name}", "", "{town}"))] == [
        2,
        2,
    ]
    assert by_place(AFTER, samples(*["{name}", ""] * 13)) == [AFTER]


@pytest.mark.parametrize(
    ("other", "count"),
    [(["Bo", "", "Lima"], 3), (["Bo", "", "Lima", "Peru"], 0), (["Bo", "", "1000"], 0)],
)
def test_lines_go_by_their_height_if_each_has_a_place_and_keeps_its_shape(other, count):
    labels = [owner("Ada", "Flat 2", "Oslo"), owner(*other), owner("Cyril", "", "Rome")]
    assert len(at_fixed_heights(AFTER, labels)) == count


@pytest.mark.parametrize(
    ("texts", "spans"),
    [
        (["Ada Berglund|Oslo", "Bo|Co|Lima"], [(1, 1), (2, -2), (-1, -1)]),
        (["Ada Berglund|Flat 2|Oslo|7", "Bo|Co|Lima|Peru|Sur"], [(1, 1), (2, -1)]),
    ],
)
def test_lines_are_counted_from_either_end_while_they_look_alike(texts, spans):
    assert [field.line for field in by_line(AFTER, blocks(*texts))] == spans


def test_a_block_with_a_paragraph_in_it_is_one_value():
    paragraph = phrase("Leave it with the neighbours if nobody is at home", y=12)._replace(y0=-36)
    assert is_wrapped([[phrase("Ada"), paragraph]] * 2)


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("12 High Street|Kelso 40012", [None]),
        ("Ada Berg|12 High Street, Kelso 40012", []),
        ("Ada Berg|Buyer|Client 40012", []),
    ],
)
def test_an_address_has_a_street_and_several_lines(text, spans):
    assert [field.line for field in address(AFTER, blocks(text, text))] == spans
