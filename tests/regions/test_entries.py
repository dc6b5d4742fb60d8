"""The single lines of lists and key-value listings: how each is told, and cut into fields."""

import pytest

from library.regions.growth import grow, is_under
from library.regions.key_values import KeyedLine, keyed_line
from library.regions.list_fields import fields, slots
from library.regions.lists import find_lists, outline, unmarked
from library.regions.token_classes import classes
from tests.regions.making import in_text, line_at, lines_of


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Boat:Tern", [("Boat", "Tern")]),
        ('title = "Shore birds"', [("title", '"Shore birds"')]),
        ("Boat: Tern  Home Port: Oban", [("Boat", "Tern"), ("Home Port", "Oban")]),
        ("Boat: Tern; Home Port: Oban", [("Boat", "Tern"), ("Home Port", "Oban")]),
        ("Boat: Tern | Home Port: Oban", [("Boat", "Tern"), ("Home Port", "Oban")]),
        ("Town: Oban, Scotland Age: 36", [("Town", "Oban, Scotland"), ("Age", "36")]),
        ("Boat: Tern; 12 m Port: Oban", [("Boat", "Tern; 12 m"), ("Port", "Oban")]),
        ("Sky: Overcast. Sea State: Calm", [("Sky", "Overcast."), ("Sea State", "Calm")]),
        ("val count : int", []),
        ("1969: First count made", []),
    ],
)
def test_the_pairs_of_a_line(text, pairs):
    assert keyed_line(text, set()) == (KeyedLine(pairs) if pairs else None)


@pytest.mark.parametrize("key", ["Ring Number", "Ring No.", "Ring #", "Ring ID", "Ring Code"])
def test_a_word_that_is_no_key_alone_takes_the_word_before(key):
    assert keyed_line(f"Bird: Knot {key}: 7", set()).pairs == [("Bird", "Knot"), (key, "7")]


def test_a_listing_with_no_name_before_it_has_no_caption():
    assert in_text("Boat: Tern\nPort: Oban")[0].caption is None


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("WARN disk nearly full", ["A", "w"]),
        ("UK ringing scheme", ["w"]),
        ("the RSPB reserve", ["w"]),
        ("Ringed plover", ["w"]),
    ],
)
def test_capitals_are_a_field_only_as_a_code_before_words(text, kinds):
    assert [slot.kind for slot in slots(text)] == kinds


@pytest.mark.parametrize("word", ["at", "in", "from", "to", "by", "on", "for"])
def test_a_linking_word_in_every_line_parts_fields(word):
    assert fields([f"Knot {word} Oban", f"Ruff {word} Ayr"]) == (("Knot", "Oban"), ("Ruff", "Ayr"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("https://example.org/a /var/log ada@example.org", "UUU"),
        ("192.0.2.1:80", "I"),
        ("Knot 12;", "C2;"),
        ("ringed feeding slowly", "egy"),
    ],
)
def test_the_classes_of_tokens(text, expected):
    assert classes(text) == expected


@pytest.mark.parametrize("sign", "|;,:")
def test_delimited_lines_are_alike_whatever_their_fields_hold(sign):
    assert outline(sign.join(["Knot", "Oban", "grey"])) == outline(sign.join(["(Ruff)", "-", "x2"]))


def test_a_comma_between_a_number_and_a_word_is_a_delimiter():
    assert outline("12,Knot,Oban") == outline("Ruff,Ayr,grey")


def test_the_commas_of_a_sentence_are_no_delimiters():
    assert outline("Knot, ruff, stint, snipe") != outline("Knot,ruff,stint,snipe")


def test_a_bullet_is_no_part_of_an_entry():
    assert unmarked("• Knot") == "Knot"


@pytest.mark.parametrize("opening", ["May 3, {} ", "{} - ", "{} "])
def test_entries_may_open_with_a_month_or_a_year(opening):
    lines = lines_of(*(opening.format(year) + "Hut built" for year in (1969, 1984, 2001)))
    assert [len(region.rows) for region in find_lists(1, lines)] == [3]


def test_wrapped_prose_with_evenly_spread_commas_is_no_list():
    lines = lines_of(
        "Most waders, we found, leave when the",
        "tide turns, though some, such as",
        "Knot, stay on, and are joined by",
        "gulls, terns, and a few ducks.",
    )
    assert not list(find_lists(1, lines))


def test_a_line_of_the_next_column_is_not_under_another():
    assert is_under([line_at("Knot"), line_at("Ruff", y=688)], 1)
    assert not is_under([line_at("Knot"), line_at("Ruff", x=320, y=688)], 1)


def grown(sequences, seeds):
    return list(grow(seeds, len(sequences), sequences.__getitem__, lambda _: True))


def test_a_line_that_is_like_two_regions_stays_with_the_first_to_take_it():
    sequences = ["wwwww"] * 3 + ["wwwNN"] + ["wNNNN"] * 3
    assert grown(sequences, [0, 6]) == [range(4), range(4, 7)]
    assert grown(sequences, [6, 0]) == [range(3, 7), range(3)]


def test_a_region_does_not_grow_from_the_first_line_round_to_the_last():
    assert grown(["w", "w", "w", "N", "w"], [1]) == [range(3)]


def test_the_lines_of_a_region_are_like_one_another_and_not_only_like_its_seed():
    assert grown(["wwwNN"] * 9 + ["wNNNN", "wwwww"], [0]) == [range(10)]
