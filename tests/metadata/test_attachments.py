import json

import pytest

from library.lexicon.people import parse_people
from library.metadata.attaching import goes_with
from library.metadata.fields import Fields
from tests.metadata.typeset import ABSTRACT, BOLD, TITLE, Paper

PAPER = Fields(f"{TITLE}: two winters", parse_people("Mei Okada; Rolf Amsel"), kind="paper")


@pytest.mark.parametrize(
    ("kind", "title", "authors", "expected"),
    [
        ("supplement", f"Online appendix for “{PAPER.title}”", "", True),
        ("supplement", f"Supplementary Digital Content - {TITLE}", "R. Amsel", True),
        ("supplement", f"{PAPER.title} (Supporting Information)", "R. Amsel", True),
        ("slides", TITLE.upper(), "Mei Okada", True),
        ("slides", TITLE, "Inga Solheim", False),
        ("supplement", "Supplementary material", "Mei Okada", False),
        ("slides", PAPER.title.replace("winters", "winter"), "Mei Okada", True),
        ("slides", PAPER.title.replace("Tidal", "Tidel"), "Mei Okada", False),
        ("slides", f"{TITLE}: what the next ten years will bring", "Mei Okada", False),
        ("paper", PAPER.title, "Mei Okada", False),
    ],
)
def test_what_goes_with_a_paper(kind, title, authors, expected):
    assert goes_with(Fields(title, parse_people(authors), kind=kind), PAPER) == expected


@pytest.mark.parametrize(
    ("title", "kind", "expected"),
    [
        (TITLE, "paper", True),
        (TITLE, "poster", False),
        ("Sand", "paper", False),
        (None, "paper", False),
    ],
)
def test_a_talk_and_a_document_that_names_no_author(title, kind, expected):
    talk = Fields(title, parse_people("Mei Okada"), kind="slides")
    assert goes_with(talk, Fields(title, kind=kind)) == expected


def test_a_talk_is_attached_to_its_paper_and_takes_none_of_its_citations(library, folder):
    for name, title, cited in ("paper", TITLE, "Boulders"), ("citing", "Why stones climb", TITLE):
        paper = Paper(folder / f"{name}.pdf").text(title, 17, BOLD).text("Mei Okada", 11, before=8)
        paper.section("Abstract", ABSTRACT).references(
            f"[1] M. Okada. {cited}. 2011."
        ).canvas.save()
    slides = Paper(folder / "talk.pdf", (720, 405)).text(TITLE, 24).text("Mei Okada", 14, before=9)
    slides.page().text("What moved", 24).canvas.save()
    library.index(folder, ocr=False, jobs=1)
    paper, talk = (library.document(folder / name) for name in ("paper.pdf", "talk.pdf"))
    assert [card.id for card in library.links(paper).attachments] == [talk.id]
    assert [card.id for card in library.links(talk).attached_to] == [paper.id]
    assert (paper.times_cited, talk.times_cited) == (1, 0)
    library.export(exported := folder.parent / "all.json")
    documents = json.loads(exported.read_text(encoding="utf-8"))["documents"]
    assert {one["id"]: one["attached_to"] for one in documents if one["attached_to"]} == {
        talk.id: [paper.id]
    }
    library.edit(talk, kind="other")
    assert library.links(paper).attachments == ()
