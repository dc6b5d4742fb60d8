"""A query finds its document however the two are typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from library import Library
from library.search.language.syntax import parse
from library.text.entry import IndexEntry
from library.text.spellings import other_spellings
from tests.helpers import names, prose, write_pdf

FRENCH = (
    "Les chevaux de la région sont analysés dans une étude qui porte sur les journaux du pays. "
    "Nous avons comparé les résultats pour des fermes et pour une ville qui est au bord du fleuve. "
)
GERMAN = (
    "Die Häuser der Stadt werden mit den Büchern von einer Schule verglichen, und das ist nicht "
    "einfach. Für die Untersuchungen ist auf dem Markt eine Liste zu finden. "
)
TEXTS = {
    "british": "A randomised trial of behaviour and haemoglobin in 12,500 adults at one centre.",
    "american": "We organized the color of 48000 tumors, as Mueller did. A tour for TNF-alpha.",
    "doses": "Each vial took 45 µM or 3 ug, said mum.",
    "french": FRENCH * 3,
    "german": GERMAN * 3,
    "english": "The chevaux are a name for the horses that are in the barn, and that is all.",
    "citing": f"{prose(1)}\nReferences\n[1] A. Sample. Marimba acoustics. 2001. arXiv:1703.00983\n"
    "[2] B. Example. On drums and gongs. Journal of Sound, 2003.\n[3] C. Test. Bells. 1999.",
    "cited": prose(2),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forgiving")
    for name, text in TEXTS.items():
        write_pdf(folder / f"{name}.pdf", text)
    scattered = "Voles dig. Banks are steep. River water is cold. Along the way. " * 5
    write_pdf(folder / "pages.pdf", *[scattered] * 4, "The voles dig along the steep river banks.")
    with Library(folder / "library.db") as made:
        made.index(folder)
        made.edit(
            folder / "cited.pdf", title="Marimba Acoustics", year=2021, arxiv="1703.00983",
            doi="10.1016/S0169-2070(01)00110-8", authors="Robert John Sample; Jürgen Müller",
            venue="Acta Sonora",
        )  # fmt: skip
        made.edit(folder / "british.pdf", authors="Ann Sample", year=2012)
        yield made


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('"randomized trial of behavior"', "british"),
        ("hemoglobin center 12500", "british"),
        ("organised colour tumour 48,000", "american"),
        ("Müller TNF-α", "american"),
        ("TNFα", "american"),
        ('"45 uM" "3 μg"', "doses"),
        ('"said μm"', ""),
        ("tor", ""),
        ("cheval", "french"),
        ('journal analyser "fermes et"', "french"),
        ("Haus Buch Untersuchung", "german"),
        ('author:"R. Sample"', "cited"),
        ('author:"Sample RJ"', "cited"),
        ('"Sample RJ"', "cited"),
        ('authors:"rob sample"', "cited"),
        ("author:R. Sample", "cited"),
        ('author:"R. K. Sample"', ""),
        ("author:Mueller", "cited"),
        ('author:"J. Mueller"', "cited"),
        ("arXiv:1703.00983v2 year:2021", "cited"),
        ("https://arxiv.org/pdf/1703.00983v1.pdf -drums", "cited"),
        ("https://www.doi.org/10.1016/S0169-2070(01)00110-8", "cited"),
        ("doi.org/10.1016%2FS0169-2070%2801%2900110-8", "cited"),
        ("https://journals.example.org/doi/full/10.1016/S0169-2070(01)00110-8?x=1", "cited"),
        ("doi:10.1016/S0169-2070(01)00110-8", "cited"),
        ("(doi: 10.1016/S0169-2070(01)00110-8)", "cited"),
        ("journal:sonora", "cited"),
        ("venue:marimba", ""),
        ("cites:gongs", "citing"),
        ("cites:arXiv:1703.00983", "citing"),
        ("year>2020", "cited"),
        ("year:2010 - 2015", "british"),
        ("chevaux –barn", "french"),
    ],
)
def test_as_people_type(library, query, expected):
    assert names(library.search(query).hits) == expected.split()


def test_another_spelling_is_highlighted(library):
    (page,) = library.search("behavior 12500").hits[0].pages
    assert [page.snippet[start:end] for start, end in page.highlights] == ["behaviour", "12,500"]
    assert library.pages_with("french", "cheval") == [1]


def test_an_unknown_field_is_named_when_nothing_is_found(library):
    assert library.search("jurnal:sonora").advice.startswith("jurnal: is no field")
    assert library.search("voles:dig").advice is None


def test_words_without_quotes_lead_to_the_page_where_they_stand_together(library):
    assert library.search("dig along the steep river banks").hits[0].pages[0].page == 5


@pytest.mark.parametrize(
    ("typed", "lacks"),
    [("voles dig beside the steep river", "beside"), ("dig along the very steep river", "very")],
)
def test_a_quotation_with_one_wrong_word_is_offered(library, typed, lacks):
    (near,) = library.search(f'"{typed}"').near
    assert (near.lacks, near.pages[0].page) == (lacks, 5)


def test_algebra_is_no_language():
    assert "_" not in IndexEntry.of(["w z w z y e a " * 30]).words


@given(st.text("aeioulrszyhmcα01", min_size=1, max_size=12))
def test_a_word_is_not_its_own_other_spelling(word):
    assert (word,) not in other_spellings(word)
    assert parse(word).spellings[0] == (word,)
