import pytest

from library.errors import InvalidValueError
from library.lexicon.headings import is_references_heading, is_scholarly
from library.lexicon.institutions import has_institution
from library.lexicon.people import Person, parse_people, parse_person


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Giulia De Santis", ("Giulia", "De Santis")),
        ("De Santis, Giulia", ("Giulia", "De Santis")),
        ("Berg, Tomas van der", ("Tomas", "van der Berg")),
        ("Bin Okada", ("Bin", "Okada")),
        ("Inés Roca y Playa", ("Inés", "Roca y Playa")),
        ("Roca Playa, Inés María", ("Inés María", "Roca Playa")),
        ("Amsel RJ", ("R. J.", "Amsel")),
        ("van der Berg T.-J.", ("T.-J.", "van der Berg")),
        ("Mei LI", ("Mei", "LI")),
        ("Rolf Amsel, Jr.", ("Rolf", "Amsel", "Jr.")),
        ("Amsel, Jr., Rolf", ("Rolf", "Amsel", "Jr.")),
        ("Amsel III, Rolf", ("Rolf", "Amsel", "III")),
        ("Nation, Paul", ("Paul", "Nation")),
        ("{Gravel Bank}", ("", "Gravel Bank")),
        ("R Core Team", ("", "R Core Team")),
        ("Centers for Sand and Gravel", ("", "Centers for Sand and Gravel")),
        ("Gravel, Inc.", ("", "Gravel, Inc.")),
        ("甲某", ("", "甲某")),
        (" , ", ("", "")),
    ],
)
def test_a_name_is_split_into_its_parts(text, parts):
    assert parse_person(text) == Person(*parts)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann Sample, Bo Example, and Cy Test", ["Ann Sample", "Bo Example", "Cy Test"]),
        ("Sample, Ann B. and van Example, Bo Cy", ["Ann B. Sample", "Bo Cy van Example"]),
        ("Ann Sample, Jr., Bo Example, et al.", ["Ann Sample Jr.", "Bo Example"]),
        ("Sample AB, Example BC", ["A. B. Sample", "B. C. Example"]),
        ("Roca Playa, Inés María;", ["Inés María Roca Playa"]),
        ("Sand and Gravel Group and Bo Example", ["Sand and Gravel Group", "Bo Example"]),
        ("{Sand, Gravel and Clay}, Bo Example", ["Sand, Gravel and Clay", "Bo Example"]),
        ("甲某, 乙某", ["甲某", "乙某"]),
        ("", []),
    ],
)
def test_a_typed_list(typed, names):
    assert [person.name for person in parse_people(typed)] == names


def test_an_ambiguous_list_is_refused():
    with pytest.raises(InvalidValueError, match="Put ; between them"):
        parse_people("Sample, A., Example, B.")


def test_institutions():
    assert all(map(has_institution, ["Dept. of Geology", "UNIVERSITÄT ULM", "Gravel Ltd"]))
    assert not any(map(has_institution, ["a university town", "Universal laws", "Incline"]))


def test_the_references_heading():
    assert all(map(is_references_heading, ["7. References", "WORKS CITED", "Literatur"]))
    assert not any(map(is_references_heading, ["Reference frames", "Literature review"]))


@pytest.mark.parametrize(
    ("line", "expected"),
    [("ABSTRACT", True), ("Key words: sand", True), ("Résumé", True), ("7. References", True),
     ("Reference:", False), ("Référence", False), ("Summary", False), ("abstract types are", False)],
)  # fmt: skip
def test_a_line_that_shows_a_paper(line, expected):
    assert is_scholarly(["Gravel Ltd", line]) == expected
