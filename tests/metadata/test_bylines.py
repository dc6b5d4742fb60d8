"""Which lines under a title hold its authors."""

import pytest

from library.metadata.describe import describe
from library.metadata.front.bylines import names_in
from tests.metadata.lines import TITLE, article, cases, column, document, line, prose

DOI = line("doi:10.5555/shore.1", 40, 8)


def front(*lines, more=()):
    return describe(document([line(TITLE, 730, 17), *lines], *more)).metadata


@cases(
    ("byline", "expected"),
    {
        "a second row right under the affiliations": (
            ["Mei Okada, Rolf Amsel", "Harbour University", "Inga Solheim, Tor Berg"],
            4,
        ),
        "an address that reads as two names": (
            ["Mei Okada", "Harbour University", "Amsel Hall, Stony Brook, NY"],
            1,
        ),
        "an affiliation that starts with two names": (
            ["Mei Okada", "Harbour University", "Amsel Hall, Stony Brook, Norway College"],
            1,
        ),
        "an address on each line": (
            ["Mei Okada, Harbour College, NY", "Tor Berg, Cliff College, NY"],
            2,
        ),
        "degrees that read as a state": (["Mei Okada", "Rolf Amsel, MD, Tor Berg, MD"], 3),
        "an address that stops like a cut name": (
            ["Mei Okada", "7 Quay Road, Oslo", "Stony Brook"],
            1,
        ),
        "a name and a country under the author": (["Mei Okada", "Havn Technikum, Norway"], 1),
        "the last name cut after its first word": (["Mei Okada and Rolf", "Amsel"], 2),
        "each name over its university": (
            ["Mei Okada", "Harbour University", "Rolf Amsel", "Cliff University"],
            2,
        ),
        "a country at the end of each line": (["Mei Okada, Japan", "Tor Berg, Norway"], 2),
        "a list of symbols": (["Nomenclature", "J Jacobian Matrix"], 0),
        "a country after the second affiliation only": (
            ["Mei Okada, Gravel Labs", "Tor Berg, Cliff College, Norway"],
            2,
        ),
        "names with many particles": (["Jan van der Berg and Piet de Vries"], 2),
        "a mark before each name": (["¹Mei Okada", "²Rolf Amsel"], 2),
        "a long affiliation in small letters": (
            ["Mei Okada, Harbour University, and formerly with the survey of this coast"],
            1,
        ),
        "an address for mail in small letters": (
            ["Mei Okada, who reads mail at mei@example.org daily"],
            1,
        ),
        "an editor in the line over the author": (["Edited by Tor Berg", "Mei Okada"], 1),
        "a company that ends in capitals": (["Mei Okada, Rolf Amsel", "Gravelworks AG"], 2),
        "a citation under the byline": (["Mei Okada", "Okada M, Amsel R, Berg TS"], 1),
        "all names with their initials last": (["Okada M, Amsel R", "Berg TS, Solheim I"], 4),
        "a label before the names": (["Current Maintainers: Mei Okada, Rolf Amsel"], 2),
        "a label in capitals": (["MEI OKADA, ROLF AMSEL", "SUBJECT AREAS:"], 2),
        "a name before its address for mail": (["Mei Okada: mei@example.org"], 1),
        "editors in the line after the authors": (
            ["Mei Okada", "Editors", "Tor Berg, Inga Solheim"],
            1,
        ),
    },
)
def test_how_many_authors(byline, expected):
    assert len(describe(article(byline=byline)).metadata.authors) == expected


def test_a_name_after_the_first_paragraph_is_no_author():
    assert front(*prose(680), line("Rolf Amsel", 560), DOI).authors == ()


def test_the_column_beside_the_title_holds_no_author():
    beside = line("Since Model-11 TIDE started working in February", 715, x=470)
    assert [one.name for one in front(beside, line("Mei Okada", 700, 12), DOI).authors] == [
        "Mei Okada"
    ]


def test_a_running_head_is_no_author():
    head = line("Northern Shores", 790, 9)
    assert front(head, *prose(680), DOI, more=[[head, *prose(680)]]).authors == ()


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("MEI VAN OKADA, WEI LI, BIN DU", ["Mei van Okada", "Wei Li", "Bin Du"]),
        ("JJ OKADA, AB Amsel", ["JJ Okada", "AB Amsel"]),
        ("Mei Okada www.example.org/mei Rolf Amsel", ["Mei Okada", "Rolf Amsel"]),
        ("Mei Okada, II Sung Berg", ["Mei Okada", "II Sung Berg"]),
        ("Mei Ann Okada Jr. and Rolf Amsel", ["Mei Ann Okada Jr.", "Rolf Amsel"]),
        ("Mei Okada, Rolf Amsel et al.", ["Mei Okada", "Rolf Amsel"]),
        ("Mei Okada, Harbour University, TIDE Study Group", ["Mei Okada"]),
        ("A. B.", []),
        ("Mei Okada, A. B.", ["Mei Okada"]),
        ("MEI OKADA, Havn Nord-Senter, Norway", ["Mei Okada"]),
        ("Tag der Abgabe", []),
        ("Rolf van der Berg", ["Rolf van der Berg"]),
        *(
            (f"Mei {family} and Rolf Amsel", [f"Mei {family}", "Rolf Amsel"])
            for family in ("de los Campos", "van 't Hof", "dal Lago", "degli Abati", "op de Beek")
        ),
        ("Mei Okada ETH Zürich mei@example.org", ["Mei Okada"]),
        ("Mei Ann OKADA and Rolf AMSEL", ["Mei Ann Okada", "Rolf Amsel"]),
        ("Developed by Mei Okada", ["Mei Okada"]),
        *((line, []) for line in ("Title Gravel 2D Plots", "Maintainer Mei Okada", "Las Vegas")),
        *((unit, []) for unit in ("Genetics Branch", "Marine Geology")),
        ("Jihoon Park, Herbert Bay", ["Jihoon Park", "Herbert Bay"]),
        ("Jr., Mei Okada", []),
        ("Mei Ann Okada Jr.", ["Mei Ann Okada Jr."]),
        ("Mei Okada https://example.org/mei Rolf Amsel", ["Mei Okada", "Rolf Amsel"]),
        ("Mei A. Okada<mei@example.org>", ["Mei A. Okada"]),
        ("Ana Maria Roca Vidal", ["Ana Maria Roca Vidal"]),
        ("Mei Okada Rolf J. Amsel", ["Mei Okada", "Rolf J. Amsel"]),
        ("Ana Roca y Luis Vidal", ["Ana Roca", "Luis Vidal"]),
        ("Ana Roca y Vidal", ["Ana Roca y Vidal"]),
        *((date, []) for date in ("Wed Jan 12 15:50:12 2011", "Maio de 2007")),
        *((place, []) for place in ("51 Amsel Street, Upper Quay", "Building D", "Suite A")),
        *((f"User {genre}", []) for genre in ("Manual", "Guide", "Handbook", "Reference", "Notes")),
        *((text, []) for text in ("First Release", "Revision A", "Last Update")),
        *((text, []) for text in ("Getting Started", "Functional Overview")),
        ("M. Okada and the TIDE Consortium", ["M. Okada", "TIDE Consortium"]),
        ("TIDE and WAVE Collaborations", ["TIDE and WAVE Collaborations"]),
        ("Okada AT, Amsel R", ["A. T. Okada", "R. Amsel"]),
        ("Dissertação de Mestrado", []),
        ("Mei Okada’, Rolf O’Amsel'", ["Mei Okada", "Rolf O’Amsel"]),  # footnote marks, after OCR
        ("A OKADA and R AMSEL", ["A Okada", "R Amsel"]),
        ("Mei Okada, Stony Brook, NY 11794", ["Mei Okada"]),
    ],
)
def test_names(printed, expected):
    assert [one.name for one in names_in(printed)] == expected


def test_a_heading_after_the_first_paragraph_is_no_author():
    heading = line("Rolling Stones", 640, 17, bold=True)
    assert front(*prose(680, 2), heading, *prose(620), DOI).authors == ()


@pytest.mark.parametrize("is_overleaf", [False, True])
def test_a_list_of_fields_gives_those_in_its_author_field(is_overleaf):
    fields = column("Title Sort pebbles", "Version 1.2", "Imports Rcpp", "Description It sorts.")
    authors = [
        line("Author Mei Okada [aut, cre] (<https://example.org/0>),", 600),
        line("Tor Berg [ctb] (waves, tides), Rolf", 588, x=85),
        line("Amsel [aut], Inga Solheim [cph]", 576, x=85),
        line("License MIT", 560),
    ]
    found = front(*fields, more=[authors]) if is_overleaf else front(*fields, *authors)
    assert [one.name for one in found.authors] == ["Mei Okada", "Rolf Amsel"]


def test_the_labels_of_a_form_are_no_authors():
    labels = "Birthday", "Gender:", "Female Male", "Nationality:", "Other"
    assert front(*column(*labels)).authors == ()
    assert len(front(*column(*labels), DOI).authors) == 1  # a paper's names may stand anywhere


def test_a_heading_of_abstract_nouns_is_no_author():
    assert front(line("Coastal Erosion Investigation", 700, 12), *prose(680, 12)).authors == ()


@pytest.mark.parametrize("label", ["by", "Author:", "Candidate"])
def test_a_name_after_its_label_may_stand_anywhere(label):
    lines = *prose(680), line(label, 300), line("Mei Okada", 285), DOI
    assert [one.name for one in front(*lines).authors] == ["Mei Okada"]


@pytest.mark.parametrize(("third", "count"), [("June 8, 2022", 1), ("Oslo", 0)])
def test_a_page_of_figures_is_signed_only_over_a_date(third, count):
    rows = column(*["Depth: 12 m"] * 12, top=600)
    assert len(front(line("Mei Okada", 700, 12), line(third, 680, 12), *rows).authors) == count


def test_a_file_that_names_no_author_offers_none():
    assert describe(article(byline=())).candidates["authors"] == []


@cases(
    ("between", "name", "count"),
    {
        "with initials": (["Version 4"], "M. Okada", 1),
        "after by": (["Version 4"], "by Mei Okada", 1),
        "bare, as a heading would be": (["Version 4"], "Coastal Defence", 0),
    },
)
def test_on_a_full_page_only_a_plain_byline_may_stand_off_the_title(between, name, count):
    assert len(front(*column(*between, name, top=700, size=12), *prose(640, 12)).authors) == count


def test_a_table_of_contents_is_no_page_of_figures():
    contents = column(*[f"1.{n} Tides . . . . . . . . {n}" for n in range(12)], top=600)
    assert [one.name for one in front(line("Mei Okada", 700, 12), *contents).authors] == [
        "Mei Okada"
    ]
