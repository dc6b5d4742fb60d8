"""In a page's text layer: what is running text, where paragraphs end, and how lines join."""

from dataclasses import replace

import pytest

from library.layout.text_layer import Role, text_layer
from library.pages import Box, Geometry, Word
from tests.regions.making import line_at, lines_of, page_of

PROSE = "the miller opens his sails and waits for the stones"
ENDED, OPEN = line_at("The mill has stopped."), line_at("The mill belongs with")
NEXT = line_at("Ada Byron and her son", y=688)


def text_of(*pages):
    return text_layer([page_of(lines) for lines in pages], 0).text


@pytest.mark.parametrize(
    ("line", "below", "is_parted"),
    [
        (ENDED, NEXT, False),
        (ENDED, NEXT._replace(x0=65), True),
        (OPEN, NEXT._replace(x0=65), False),
        (ENDED, NEXT._replace(bold=True), True),
        (line_at("Mills of the valleys")._replace(size=14), NEXT, True),
        (line_at("Mills"), NEXT, True),
        (line_at("Mills"), line_at(PROSE, y=688), False),
        (OPEN, line_at(NEXT.text, y=650), True),
        (ENDED, line_at(NEXT.text, y=760), True),
        (OPEN, line_at(NEXT.text * 2, y=760), False),
        (OPEN, line_at(NEXT.text, x=320, y=600), False),
        (ENDED, line_at(NEXT.text, x=160), False),
    ],
)
def test_where_a_paragraph_ends(line, below, is_parted):
    assert ("\n\n" in text_of([line, below]).strip()) == is_parted


@pytest.mark.parametrize(
    ("end", "start", "text"),
    [
        ("the grind-", "ing", "the grinding"),
        ("the mill -", "or", "the mill - or"),
        ("the mill—", "or", "the mill—or"),
        ("蜂蜜", "蜂蜜", "蜂蜜蜂蜜"),
    ],
)
def test_how_tightly_set_lines_join(end, start, text):
    assert text_of([line_at(end), line_at(start, y=691)]).strip() == text


def test_a_sentence_goes_on_wherever_the_next_page_starts():
    assert text_of([OPEN], [line_at(NEXT.text * 2, y=400)]) == f"{OPEN.text} "
    assert text_of([line_at("grind-")], [line_at("ing", x=90)]) == "grind"


def test_the_running_text_does_not_run_on_into_a_footnote():
    note = line_at("see below", y=100)._replace(size=8)
    assert text_of([OPEN, note]) == f"{OPEN.text}\n\nsee below\n\n"


def roles_of(lines, floats=()):
    words = text_layer([page_of(lines)], 0, floats=floats).words
    return [role for _, role in sorted({(word.line, word.role) for word in words})]


@pytest.mark.parametrize(
    ("line", "role"),
    [
        (line_at("a quotation", y=600)._replace(size=8), Role.BODY),
        (line_at("a label on top", y=750)._replace(size=8), Role.ASIDE),
        (line_at("in the margin", x=400, y=600)._replace(size=8), Role.ASIDE),
        (line_at("sideways", y=600, angle=90), Role.ASIDE),
        (line_at("in a figure", y=300), Role.ASIDE),
    ],
)
def test_what_interrupts_the_running_text(line, role):
    lines = [line_at(PROSE), line_at(PROSE, y=500), line]
    assert roles_of(lines, [Box(40, 250, 300, 350)]) == [Role.BODY, Role.BODY, role]


@pytest.mark.parametrize(
    "after", [line_at(PROSE, y=660), line_at("Sails", y=674)._replace(size=12)]
)
def test_a_caption_ends_at_a_blank_or_a_change_of_size(after):
    caption = lines_of("Figure 1: The mill", "from the east")
    assert roles_of([*caption, after]) == [Role.ASIDE, Role.ASIDE, Role.BODY]


def test_a_page_that_is_all_sideways_is_running_text():
    words = Word("Mill.", 50, 100, 60, 125, 0), Word("Sails", 50, 130, 60, 155, 0)
    page = replace(page_of([line_at("Mill. Sails", angle=90)]), geometry=Geometry(words))
    layer = text_layer([page], 0)
    assert (layer.text, layer.words[0].role) == ("Mill. Sails\n\n", Role.BODY)
    assert layer.boxes(0, 1) == (Box(50, 100, 60, 125),)


def test_a_span_takes_the_punctuation_of_its_last_word():
    assert text_layer([page_of([line_at("mill,")])], 0).boxes(0, 4) == (Box(50, 700, 75, 710),)


@pytest.mark.parametrize("numbered", ["{number} {text}", "{text} {number}"])
def test_line_numbers_go_to_the_margin_but_other_numbers_stay(numbered):
    text = f"7 {PROSE} 8 times 9"
    lines = lines_of(*(numbered.format(number=number, text=text) for number in range(1, 21)))
    layer = text_layer([page_of(lines)], 0)
    margin = [layer.text[word.start : word.end] for word in layer.words if word.role is Role.MARGIN]
    assert margin == [str(number) for number in range(1, 21)]
