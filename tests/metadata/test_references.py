import pytest

from library.metadata.references.parsing import parse_references
from tests.metadata.typeset import BOLD, PROSE, TITLE, Paper

CITED = "How round stones roll down a beach"
REST = "Journal of the Northern Shores and of the Islands that Lie Beyond Them, 12(3), 101–118."


@pytest.fixture
def paper(tmp_path):
    return Paper(tmp_path / "paper.pdf").text(TITLE, 18, BOLD).section("Introduction").page()


@pytest.mark.parametrize(
    "entry",
    [
        f"R. Amsel and M. K. Okada. {CITED}. In Proc. Shore, pages 1–9, 1999.",
        f"R. Amsel and M. Okada, “{CITED},” Shore Notes, vol. 3, pp. 1–9, 1999.",
        f"Amsel, R., & Okada, M. K. (1999). {CITED}. Shore Notes, 3(1), 1–9.",
        f"Amsel, R., Okada, M.K.: {CITED}. In: Berg, T. (ed.) Shores, pp. 1–9. Oslo (1999)",
        f"Amsel R, Okada MK. {CITED}. Shore Notes. 1999;3:1-9.",
        f"Amsel R, Okada MK (1999) {CITED}. Shore Notes 3:1–9",
        f"Amsel, R. & Okada, M. K. {CITED}. Shore 3, 1–9 (1999).",
        f"Rolf Amsel and Mei K. Okada. 1999. {CITED}. In Shores. Example Press, 1–9.",
        f"Amsel, Rolf, and Mei Okada. 1999. “{CITED}.” Shore Notes 3: 1–9.",
        f"Rolf Amsel and Mei Okada, {CITED}, Ann. of Shores 3 (1999), no. 2, 1987–2004.",
        f"AMSEL, R., AND OKADA, M. {CITED}. Shore Notes 3, 1 (May 1999).",
    ],
)
def test_styles(entry):
    [reference] = parse_references([entry])
    assert (reference.authors, reference.title, reference.year) == (("Amsel", "Okada"), CITED, 1999)


@pytest.mark.parametrize(
    ("entry", "authors"),
    [
        (f"Amsel, R. (to appear). {CITED}. Shore Notes.", ("Amsel",)),
        (f"Amsel, R. and Okada, M. To appear. {CITED}. Shore Notes.", ("Amsel", "Okada")),
        (f"Center for Sand and Gravel. (2021). {CITED}.", ("Center for Sand and Gravel",)),
        (f"World Shore Organization. {CITED}. Oslo; 2020.", ("World Shore Organization",)),
        (f"The TIDE Collaboration, {CITED}, Shore Lett. 12 (2019) 1", ("TIDE Collaboration",)),
    ],
)
def test_undated_entries_and_group_authors(entry, authors):
    [reference] = parse_references([entry])
    assert (reference.authors, reference.title) == (authors, CITED)


def test_a_title_with_revisited_is_no_date_of_access():
    [reference] = parse_references(["R. Amsel. Round stones revisited. Shore Notes 3:1-9, 1999."])
    assert reference.year == 1999


@pytest.mark.parametrize("title", ["Sand, Gravel and the Sorting of Stones", "Moving Stones"])
def test_a_title_in_capitals_after_a_comma(title):
    [reference] = parse_references([f"R. A. Amsel, {title}. Oslo: Example Press, 1970."])
    assert (reference.authors, reference.title) == (("Amsel",), title)


def test_an_entry_without_a_title_has_none():
    [reference] = parse_references(["R. Amsel and M. Okada, Phys. Shore B 12, 345 (1999)."])
    assert (reference.authors, reference.title, reference.year) == (("Amsel", "Okada"), None, 1999)


def test_identifiers_that_break_across_lines():
    [reference] = parse_references(
        ["R. Amsel. Stones. (doi:10.5555/shore-\nnotes(99)1.\n204). arXiv:\n1203.4567v2"]
    )
    assert (reference.doi, reference.arxiv) == ("10.5555/shore-notes(99)1.204", "1203.4567")


@pytest.mark.parametrize(
    ("label", "marker", "heading"),
    [
        ("[{}] ", " [1–3, 4]", "References"),
        ("{}. ", " (1-4)", "7 Bibliography"),
        ("{}. ", "^1–4^", None),
    ],
)
def test_numbered_markers_lead_to_their_sentence(paper, label, marker, heading):
    paper.text(f"{PROSE}Round stones roll{marker}. Flat ones do not.")
    entries = (
        f"{label.format(n)}Amsel, R. Stones of the {n}th kind. 1999. {REST}" for n in range(1, 6)
    )
    found = paper.references(*entries, heading=heading).described().references
    assert [one.title for one in found] == [f"Stones of the {n}th kind" for n in range(1, 6)]
    assert [one.page for one in found] == [2, 2, 2, 2, None]
    assert found[2].sentence == f"Round stones roll{marker.replace('^1–4^', '¹⁻⁴')}."
    assert found[2].label == "3"


def test_names_and_years_lead_to_their_sentence(paper):
    paper.text(f"{PROSE}Amsel et al. (1999b) saw it first. It is rare (Berg and Okada, 2001).")
    paper.references(
        f"Amsel, R., Berg, T., Okada, M. (1999a). Flat stones. {REST}",
        f"Amsel, R., Berg, T., Okada, M. (1999b). Round stones. {REST}",
        f"Berg, T. and Okada, M. (2001). Rare stones. {REST}",
    )
    assert [(one.title, one.sentence) for one in paper.described().references] == [
        ("Flat stones", None),
        ("Round stones", "Amsel et al. (1999b) saw it first."),
        ("Rare stones", "It is rare (Berg and Okada, 2001)."),
    ]


def test_each_chapter_answers_its_own_markers(paper):
    for kind in "Flat", "Round":
        paper.text(f"{PROSE}{kind} stones are known [1].")
        paper.references(f"[1] R. Amsel. {kind} stones. Example Press, 1999.").page()
    assert [(one.title, one.page) for one in paper.described().references] == [
        ("Flat stones", 2),
        ("Round stones", 3),
    ]


def test_a_sentence_does_not_run_across_a_heading(paper):
    paper.section("Methods", "Round stones roll [1]").section("Results")
    [reference] = paper.references("[1] R. Amsel. Round stones. 1999.").described().references
    assert reference.sentence == "Round stones roll [1]"
