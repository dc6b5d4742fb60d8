"""The closed classes of small words, each word in use."""

import pytest

from library.lexicon.prose import is_sentence
from library.metadata.front.title import in_title_case
from library.regions.token_classes import classes
from library.sources.matching import _differ_by_slips

IN_USE = {
    "d": "a an the this that these those each every some any no all both its their our his her",
    "p": "of in on at to for from by with without as into over under between through after per",
    "c": "and or but nor if than because while although when where which who whose so",
    "r": "i you he she it we they them us there",
    "v": "is are was were be been has have had do does did can could may might will would not",
}


@pytest.mark.parametrize(("kind", "words"), IN_USE.items())
def test_function_words_have_a_class_and_make_terms_a_sentence(kind, words):
    assert set(classes(words)) == {kind}
    assert all(is_sentence(f"knot {word} ruff {word} tern teal") for word in words.split())
    assert not is_sentence("knot stint ruff snipe tern teal")


@pytest.mark.parametrize(
    "title",
    [
        "Notes on the Birds of a Bay and an Island",
        "Tides in Spring or at Dusk as Signs for Waders",
        "From Shore to Shore via Skye by Boat with Knots from Norway",
        "Oiseaux de la Baie et Marais",
        "Zeitschrift für Ebbe und Flut",
    ],
)
def test_minor_words_have_no_capital_in_a_title(title):
    assert in_title_case(title.upper(), title.lower() + " ") == title


@pytest.mark.parametrize("word", ["le", "les", "des", "du", "pour", "der", "die", "das"])
def test_a_citation_may_lose_a_little_word(word):
    assert not _differ_by_slips("Atlas nord Shore", "Atlas Shore")
    assert _differ_by_slips(f"Atlas {word} Shore", "Atlas Shore")
