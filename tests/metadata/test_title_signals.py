"""Each signal decides one page: with it the title is right, and without it wrong."""

import pytest

from library.metadata.describe import describe
from library.metadata.front import title
from library.metadata.front.title import Title
from tests.metadata.lines import TITLE, document, line, prose

RIVAL = "Shape and the fate of stones in the surf"
BODY = prose(400, 12)


def page(*lines, **info):
    return document([*lines, *BODY], **info)


CASES = {
    Title.larger_than_the_body: document([line(TITLE, 60, 16)], BODY),
    Title.largest_on_its_page: page(line(RIVAL, 760, 17), line(TITLE, 680, 22)),
    Title.emphasised: page(line(RIVAL, 760, 16), line(TITLE, 680, 16, bold=True)),
    Title.high_on_the_page: page(line(TITLE, 760, 16), line(RIVAL, 440, 16.5)),
    Title.has_a_byline: page(line(RIVAL, 820, 16), line(TITLE, 450, 17), line("Mei Okada", 430)),
    Title.agrees_with_the_file: page(line(RIVAL, 760, 17), line(TITLE, 680, 16), Title=TITLE),
    Title.on_a_later_page: document([line(TITLE, 700, 15), *BODY], [line(RIVAL, 760, 16), *BODY]),
    Title.reads_as_a_masthead: page(
        line("The Journal of Northern Shores", 760, 18), line(TITLE, 680, 16)
    ),
    Title.reads_as_a_heading: page(line(TITLE, 760, 15), line(f"2 {RIVAL}", 680, 17)),
    Title.reads_as_names: page(
        line("Inga R. Solheim and Mei Okada", 760, 16), line(TITLE, 680, 16)
    ),
    Title.reads_as_a_sentence: page(line(f"{RIVAL.lower()}.", 760, 17), line(TITLE, 680, 16)),
    Title.has_few_words: page(line("Shoreline", 760, 24), line(TITLE, 680, 16)),
    Title.names_the_journal: page(
        line("Studies of the northern shore", 760, 17),
        line(TITLE, 680, 16),
        line("Studies of the northern shore 12 (2011)", 40, 8),
    ),
    Title.holds_values: page(
        line("Order: 4711 Delivery date: 3 May", 760, 17), line(TITLE, 680, 16)
    ),
    Title.follows_prose: page(line(TITLE, 760, 14), line(RIVAL, 200, 17)),
}
EXCERPT = document(prose(760, 40), [line(RIVAL, 760, 16), *BODY])
UNTITLED = {
    Title.labels_a_drawing: document(
        [
            line("Flat stones per bay and tide", 700, 16),
            line("Round ones by bay", 400, 16),
            line("0 10 20 30 40 50 60 70 80 90 100 110 120 130 140 150 160 170", 380),
        ]
    ),
    Title.heads_a_passage: page(line(RIVAL, 760, 13, bold=True), line("45", 40)),
}


@pytest.mark.parametrize("signal", title.LOOKS | title.WORDING, ids=lambda signal: signal.__name__)
def test_each_signal_is_needed(signal, monkeypatch):
    pdf, expected = (CASES[signal], TITLE) if signal in CASES else (EXCERPT, None)
    assert describe(pdf).metadata.title == expected
    monkeypatch.setitem(title.LOOKS if signal in title.LOOKS else title.WORDING, signal, 0)
    assert describe(pdf).metadata.title != expected


@pytest.mark.parametrize("signal", title.DOUBTS, ids=lambda signal: signal.__name__)
def test_each_doubt_is_needed(signal, monkeypatch):
    assert describe(UNTITLED[signal]).metadata.title is None
    monkeypatch.setitem(title.DOUBTS, signal, 0)
    assert describe(UNTITLED[signal]).metadata.title


@pytest.mark.parametrize(
    "pdf",
    [
        document([*prose(790, 5), line(RIVAL, 700, 13, bold=True), *BODY]),
        page(line(RIVAL, 760, 9, bold=True)),
        page(line("1 getStones and other functions", 760, 14, bold=True)),
        page(line(RIVAL, 760, 13, bold=True), line("Page 45", 40)),
    ],
    ids=["within the text", "over a table", "numbered", "on a later page"],
)
def test_the_first_heading_of_an_excerpt_is_no_title(pdf):
    assert describe(pdf).metadata.title is None
    assert title.provisional_title(pdf) is None


@pytest.mark.parametrize(
    "pdf",
    [
        page(line(TITLE, 760, 10, bold=True), line("1", 40)),
        page(line(TITLE, 760, 18), line("45", 40)),
        page(line(TITLE, 760, 13), line("Mei Okada", 740), line("45", 40)),
        page(line(TITLE, 760, 13), line("45", 40), Title=TITLE),
    ],
    ids=["plain notes", "a chapter", "a signed article", "named by the file"],
)
def test_a_modest_or_late_title_is_still_one(pdf):
    assert describe(pdf).metadata.title == title.provisional_title(pdf) == TITLE


@pytest.mark.parametrize("sign", ["doi:10.5555/shore.1", "Shore Notes 12 (2011) 45-50"])
def test_a_paper_without_authors_keeps_its_modest_title(sign):
    pdf = page(line(TITLE, 760, 13, bold=True), line(sign, 60, 8), line("45", 40))
    assert describe(pdf).metadata.title == TITLE


def test_only_explain_weighs_a_block_that_cannot_win():
    pdf = page(line(TITLE, 760, 22), line("Mei Okada", 740), line(RIVAL, 500, 12))
    assert [one.value for one in describe(pdf).candidates["title"]] == [TITLE]
    assert RIVAL in [one.value for one in describe(pdf, to_explain=True).candidates["title"]]


def test_each_title_of_an_unsigned_file_shows_its_own_doubts():
    pdf = page(line(TITLE, 760, 13, bold=True), line(f"2 {RIVAL}", 600, 16), line("45", 40))
    heading, other = describe(pdf, to_explain=True).candidates["title"]
    assert "heads_a_passage" in heading.shares
    assert "heads_a_passage" not in other.shares
    sure = describe(page(line(TITLE, 760, 18), line(RIVAL, 600, 16)), to_explain=True)
    assert "ranks_below_a_doubted_block" not in sure.candidates["title"][1].shares
    assert other.shares["ranks_below_a_doubted_block"] < 0


@pytest.mark.parametrize("heading", ["NAME", "Description", "Overview", "Copyright"])
def test_a_stock_heading_is_no_title(heading):
    pdf = document([line(heading, 730, 17, bold=True), *prose(700)])
    assert describe(pdf).metadata.title is None


def test_the_program_that_made_a_cover_is_not_its_title():
    cover = [line("Tidelib", 520, 13), line("Generated by Tidewriter 1.9.4", 480, 11)]
    text = [line(one.text, one.y0, 8) for one in prose(700)]
    assert describe(document(cover, text)).metadata.title == "Tidelib"


def test_a_line_of_the_contents_is_no_title():
    entries = [line("Sorting Pebbles by Size and by Shape 11", 730, 15, bold=True)]
    entries += [line("Basic Concepts", 710), line("Sieves . . . . . . . . 12", 690)]
    pdf = document([line("Tidal Pebble Library", 600, 15)], entries, prose(700))
    assert describe(pdf).metadata.title == "Tidal Pebble Library"
