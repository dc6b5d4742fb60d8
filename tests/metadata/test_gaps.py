from unittest.mock import Mock

import pytest

from library.metadata.gaps import gaps_filled
from library.metadata.references.parsing import parse_references
from library.store.derived import links
from tests.metadata.typeset import ABSTRACT, BOLD, TITLE, Paper

ARTICLE = "Shore Notes, 12(3):101–118, 2011."
IN_FULL = {"venue": "Shore Notes", "volume": "12", "issue": "3", "page_range": "101-118"}


def entry(rest):
    return f"M. Okada. {TITLE}. {rest}"


@pytest.mark.parametrize(
    ("known", "cited", "expected"),
    [
        ({}, [ARTICLE], {**IN_FULL, "year": 2011}),
        (
            {},
            [ARTICLE, "arXiv preprint arXiv:0901.0001, 2009."],
            {**IN_FULL, "year": 2011},
        ),
        (
            {"year": 2011},
            ["In Proceedings of the Shore Meeting, pages 1–9, 2011."],
            {"venue": "Proceedings of the Shore Meeting", "page_range": "1-9"},
        ),
        (
            {"venue": "Shore N.", "year": 2011},
            [ARTICLE],
            {"volume": "12", "issue": "3", "page_range": "101-118"},
        ),
        ({}, ["Technical report, Harbour University, 2008."], {"year": 2008}),
        ({}, ["Shore N., 12:101–118, 2011."] * 2 + [ARTICLE], {**IN_FULL, "year": 2011}),
        ({"venue": "SN", "volume": "12"}, ["Shore Notes 12 (2011)."], {"year": 2011}),
        ({"venue": "Shore Notes"}, ["Shore Notes 12 (2011)."], {"volume": "12", "year": 2011}),
        ({"venue": "Shore Notes"}, ["Sh. Notes 12 (2011)."], {"volume": "12", "year": 2011}),
        ({"venue": "Sh. Notes"}, ["Shore Notes 12 (2011)."], {"volume": "12", "year": 2011}),
        (
            {"venue": "The Shore 2011"},
            ["Shore Sand Notes 12 (2011)."],
            {"volume": "12", "year": 2011},
        ),
        ({"venue": "2011"}, [ARTICLE], {}),
        ({"venue": "Shore Notes"}, ["2011."], {}),
        ({}, ["2008.", "2009."], {}),
        ({"year": 2009}, [ARTICLE], {}),
        ({"year": 2007}, ["Technical report, Harbour University, 2008."], {}),
        ({"venue": "SHORE’09", "year": 2009}, [ARTICLE], {}),
        ({"venue": "Gravel Letters", "year": 2011}, [ARTICLE], {}),
        ({}, [ARTICLE, "In Proceedings of the Shore Meeting, 2009."], {}),
        ({}, [ARTICLE, "In Proceedings of the Shore Meeting, pages 1–9, 2011."], {}),
    ],
)
def test_gaps_are_filled_where_the_references_agree(known, cited, expected):
    assert gaps_filled(known, parse_references(list(map(entry, cited)))) == expected


@pytest.mark.parametrize(
    "series",
    ["bioRxiv", "CoRR", "Shore Preprint", "Shore Report", "Thesis", "Submitted", "Manuscript"],
)
def test_a_series_of_unpublished_work_is_no_venue(series):
    assert gaps_filled({}, parse_references([entry(f"{series} 12 (2011) 1-9.")])) == {"year": 2011}


def write_cited_and_citing(folder):
    def write(name, title, *references):
        paper = Paper(folder / name).text(title, 17, BOLD).text("Mei Okada", 11, before=8)
        paper.section("Abstract", ABSTRACT).section("1 Introduction").references(*references)
        paper.canvas.save()

    write("cited.pdf", TITLE, "[1] R. Amsel. Boulders. Example Press, 1999.")
    write("citing.pdf", "Why the flat stones climb the shore", f"[1] {entry(ARTICLE)}")


def test_a_filled_gap_does_not_link_its_paper_again(library, folder, monkeypatch):
    write_cited_and_citing(folder)
    monkeypatch.setattr(links, "replace_links", spy := Mock(wraps=links.replace_links))
    library.index(folder, ocr=False, jobs=1)
    assert library.document(TITLE).volume == "12"
    assert spy.call_count == 1


def test_a_record_follows_the_papers_that_cite_it(library, folder):
    write_cited_and_citing(folder)
    library.index(folder, ocr=False, jobs=1)
    cited = library.document(TITLE)
    assert (cited.venue, cited.volume, cited.year) == ("Shore Notes", "12", 2011)
    assert (cited.sources["venue"], cited.sources["title"]) == ("citations", "page")
    citing = library.document(folder / "citing.pdf")
    library.remove(citing)
    assert library.document(cited).venue is None
    library.restore(*citing.paths)
    assert library.index(ocr=False, jobs=1).read == 1
    assert library.document(cited).volume == "12"
    library.edit(cited, title="Another work", venue="Gravel Letters", year=1990)
    library.index(folder, ocr=False, jobs=1)
    assert library.document(cited).volume is None
