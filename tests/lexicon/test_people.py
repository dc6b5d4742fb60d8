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
        ("Rolf J. Amsel V", ("Rolf J.", "Amsel", "V")),
        ("Amsel V", ("V.", "Amsel")),
        ("Amsel, II", ("II", "Amsel")),
        ("Berg, van", ("van", "Berg")),
        ("Sand, Gravel, Clay", ("", "Sand, Gravel, Clay")),
        ("World Bank, Oslo", ("", "World Bank, Oslo")),
        ("I. S. Nation", ("I. S.", "Nation")),
        ("Mei Okada,", ("Mei", "Okada")),
        ("{Sand} {Gravel}", ("{Sand}", "{Gravel}")),
        ("M. Okada A.", ("M. Okada", "A.")),
        ("Mei Okada a", ("Mei Okada", "a")),
        ("MEI ABE", ("MEI", "ABE")),
        ("MEI DI OKADA", ("MEI DI", "OKADA")),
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
        ("Sample and Bo Example", ["Sample", "Bo Example"]),
        ("Sample", ["Sample"]),
        ("Sample, Ann,", ["Ann Sample"]),
        ("{Gravel}, Bo Example", ["Gravel", "Bo Example"]),
        ("Sample, Ann Bo", ["Ann Bo Sample"]),
        ("Roca Playa, Inés M.", ["Inés M. Roca Playa"]),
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


def test_the_lines_that_show_a_paper():
    shown = ["ABSTRACT", "Key words: sand", "Résumé", "7. References"]
    others = ["Reference:", "Référence", "Summary", "abstract types are"]
    assert [line for line in shown + others if is_scholarly(["Gravel Ltd", line])] == shown
