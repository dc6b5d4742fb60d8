import pytest

from library.lexicon.people import parse_people
from library.model.authors import group_authors


def people(*bylines):
    found = group_authors({n: parse_people(line) for n, line in enumerate(bylines)})
    return {author.name: author.papers for author in found}


@pytest.mark.parametrize(
    "other",
    [
        "R. Hyndman",
        "R.J. Hyndman",
        "Robin John Hyndman",
        "Hyndman RJ",
        "Rob Hyndman",
        "ROB J. HYNDMAN",
    ],
)
def test_the_spellings_of_a_name_are_one_person(other):
    assert people("Rob J Hyndman", other, "Rob J Hyndman") == {"Rob J Hyndman": (0, 1, 2)}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jörg Müller", "Jorg Muller"),
        ("Chris Voss", "Christopher Voss"),
        ("Mei-Lin Wu", "Meilin Wu"),
    ],
)
def test_accents_short_forms_and_hyphens(one, other):
    assert list(people(one, other).values()) == [(0, 1)]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ada Quill", "Alan Quill"), ("A. B. Quill", "A. C. Quill"), ("Jian Wu", "Jiang Wu")],
)
def test_namesakes_stay_apart(one, other):
    assert people(one, other) == {one: (0,), other: (1,)}


def test_an_initial_that_fits_two_goes_by_co_authors_or_stays_apart():
    known = "Ada Quill; Mei Okada", "Alan Quill"
    assert people(*known, "A. Quill; M. Okada")["Ada Quill"] == (0, 2)
    assert people(*known, "A. Quill")["A. Quill"] == (2,)


def test_two_authors_of_one_paper_are_two():
    assert people("Ada Quill; A. Quill") == {"Ada Quill": (0,), "A. Quill": (0,)}


def test_a_double_surname_joins_its_first_half_only_with_a_co_author_in_common():
    found = people("Ana Vidal-Roca; Bo Lund", "Ana Vidal-Roca", "Ana Vidal; Bo Lund")
    assert found["Ana Vidal-Roca"] == (0, 1, 2)
    assert people("Ana Vidal-Roca; Bo Lund", "Ana Vidal")["Ana Vidal"] == (1,)
