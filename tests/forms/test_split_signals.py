"""The signals that divide a label's text into fields, each on a few values that need it."""

import pytest

from library.forms.extract.parser import value_of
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
    constant_runs,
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
        ("12", " May ", "2024", False, ""),
        ("12", " Late Fee, ", "Oslo", False, " Late Fee, "),
        ("12", " Gate ", "Oslo", False, " Gate "),
        ("Ada", " Hotel, ", "Oslo", False, ", "),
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


def test_files_with_more_paragraphs_than_others_put_the_rest_into_the_last():
    labels = [owner("Ada", "", "Oslo"), owner("Bo", "", "Lima", "", "Peru")]
    assert {field.paragraph for field in by_place(AFTER, labels)} == {(1, 1), (2, -1)}


def test_the_lines_of_one_paragraph_are_counted_if_all_files_have_as_many():
    fields = by_place(AFTER, samples("{name}", "{town}"))
    assert [(one.paragraph, one.line, one.lines) for one in fields] == [
        (None, (1, 1), 2),
        (None, (2, 2), 2),
    ]


def test_lines_that_only_end_sooner_or_later_do_not_go_by_their_height():
    assert at_fixed_heights(AFTER, [owner("Ada", "Oslo"), owner("Bo")]) == []


def test_full_lines_have_wrapped_if_their_number_varies():
    assert is_wrapped(blocks("Leave it with|neighbours", "Ring twice"))


def test_an_address_begins_after_all_its_lines_of_names():
    text = "Ada Berg|Berg and Sons|12 High Street|Kelso 40012"
    assert [field.line for field in address(AFTER, blocks(text, text))] == [(3, -1)]


@pytest.mark.parametrize(
    "labels",
    [
        samples("{n} {name} {n} {town} {n} {name} {n}"),
        [*samples("{town} {n}", count=3), owner("Cancelled")],
        samples("{town} 2 {name}"),
    ],
)
def test_pieces_must_be_few_in_nearly_all_files_and_with_a_figure_that_varies(labels):
    assert by_pieces(AFTER, labels, labelled=False) == [AFTER]


@pytest.mark.parametrize(
    ("field", "labelled", "text", "expected"),
    [
        (AFTER, True, "Judge {name}", ["Judge Ada"]),
        (AFTER, False, "Judge {name}", ["Judge Ada", "Ada"]),
        (FieldSpec("", below="Label"), True, "Judge {name}", ["Judge Ada", "Ada"]),
        (AFTER, False, "{town}, 4001{n}", ["Oslo, 40011"]),
        (AFTER, True, "about {n}.50", ["about 1.50", "1.50"]),
        (AFTER, True, "{name} - {n}.50", ["Ada - 1.50", "Ada", "1.50"]),
        (
            FieldSpec("", after="Name / Town"),
            True,
            "{name} / {town}",
            ["Ada / Oslo", "Ada", "Oslo"],
        ),
        (AFTER, True, "{name} and two sons", ["Ada and two sons"]),
    ],
)
def test_what_is_taken_out_of_a_text_that_stays_whole(field, labelled, text, expected):
    labels = samples(text, side="after" if field.after else "below")
    assert values(by_wording(field, labels, labelled=labelled), labels) == expected


def test_a_mark_or_much_wording_divides_even_two_texts():
    assert shared_wording(["Ada | Oslo", "Bo | Lima"], marks_only=False) == ["", " | ", ""]
    assert shared_wording(["sold by Ada", "sold by Bo"], marks_only=False) == ["sold by ", ""]


@pytest.mark.parametrize(
    ("text", "constants"),
    [
        ("Judge Ada in Oslo", ["", " in ", ""]),
        ("Judge Ada Court", ["", ""]),
        ("Judge Ada Room 12", ["Judge ", " Room ", ""]),
    ],
)
def test_a_lone_first_word_is_a_label_only_before_another_label(text, constants):
    tokens = TOKEN.findall(text)
    assert constant_runs(tokens, [one not in ("Ada", "Oslo", "12") for one in tokens]) == constants


def test_a_mark_divides_texts_whose_shared_word_may_be_chance():
    labels = samples("{name} and {town} | {town} {name}", count=3)
    assert values(by_wording(AFTER, labels, labelled=True), labels) == ["Ada and Oslo", "Oslo Ada"]


def test_small_print_in_two_wordings_stays_whole():
    labels = [owner(f"Goods stay our property until they are {how}") for how in ("paid", "sold")]
    assert by_wording(AFTER, labels * 4, labelled=False) == [AFTER]


def test_a_label_keeps_only_the_first_of_the_values_beside_it_whole():
    labels = samples("{town} {n}")
    for n, (label, (name, _)) in enumerate(zip(labels, PAIRS, strict=True), 1):
        label.after.append([phrase(f"{name} {n}", x=200)])
    assert values(divide(AFTER, labels, labelled=True), labels) == ["Oslo 1", "Ada 1", "Ada", "1"]


def test_lines_are_counted_and_do_not_go_by_height_if_nearly_all_files_have_them_all():
    labels = [*samples("{name} Berg and Sons", "Flat {n}", "{town}") * 2, owner("Bo", "", "Lima")]
    assert [field.line for field in by_place(AFTER, labels)] == [(1, 1), (2, 2), (3, 3)]


def test_a_long_line_that_is_nearly_full_has_wrapped():
    full, nearly = "Leave it with the people next door to us", "if we are not in when you call on"
    assert is_wrapped(blocks(f"{full}|{nearly}|us", full))


def test_a_block_that_has_only_lines_of_a_type_has_no_field_for_others():
    assert [one.holds for one in divide(AFTER, samples(*["{n}.50"] * 3), labelled=True)][1:] == [
        "amount"
    ] * 3


def test_in_a_sentence_a_word_with_a_capital_is_part_of_a_name():
    assert wording(TOKEN.findall(" at Hotel "), "12", "Oslo", True, is_list=False) == " at "


def test_wording_with_a_star_is_no_constant_of_a_pattern():
    assert wording(TOKEN.findall(" at * per "), "12", "3", True, is_list=False) == ""
