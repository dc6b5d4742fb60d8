"""Where a reference list ends, how it is cut and read, and which markers cite it."""

import pytest

from library.lexicon.people import PARTICLES
from library.metadata.describe import describe
from library.metadata.references.mentions import find_markers, with_mentions
from library.metadata.references.parsing import parse_references
from tests.metadata.lines import article, cases, column, line, prose

CITED, NOTES = "How round stones roll down a beach", "Shore Notes"


def listed(*lines):
    entries = [f"Amsel, R. (200{n}). {CITED}. Shore Notes, 3, 1–9." for n in range(3)]
    page = [line("References", 780, 10, bold=True), *column(*entries, top=760), *lines]
    return describe(article(more=[page]))


@pytest.mark.parametrize("particle", sorted(PARTICLES))
def test_a_particle_in_a_reference(particle):
    [found] = parse_references([f"R. {particle} Amsel and M. Okada. {CITED}. Shore Notes, 1999."])
    assert (found.authors, found.title) == (("Amsel", "Okada"), CITED)


@pytest.mark.parametrize(
    ("entry", "title", "year"),
    [
        (f"R. Amsel. {CITED}. 1999. https://example.org/stones?id=2011", CITED, 1999),
        (f"Amsel, Rolf van et al. eds (1999) {CITED}. Oslo.", CITED, 1999),
        (f"R. Amsel. {CITED}. 1999. doi:10.5555/shore.2011", CITED, 1999),
        (f"R. Amsel. {CITED}. 1999. DOI:10.5555/shore.2011", CITED, 1999),
        (f"R. Amsel. {CITED} doi:10.5555/shore.7", CITED, None),
        (f"R. Amsel und M. Okada. {CITED}. 1999.", CITED, 1999),
        (f"R. Amsel and others. {CITED}. 1999.", CITED, 1999),
        (f"Amsel und Okada (1999) {CITED}. Oslo.", CITED, 1999),
        (f"R. Amsel, {CITED}, to appear.", CITED, None),
        (f"R. Amsel, {CITED}, preprint.", CITED, None),
        (
            "R. Amsel. Algorithm 12: Sort stones. Shore Notes, 1999.",
            "Algorithm 12: Sort stones",
            1999,
        ),
        ("R. Amsel. Shore Notes 12: 101-118, 1999.", None, 1999),
        *(
            (f"R. Amsel. Tides {word} R. Example Press, 1999.", f"Tides {word} R", 1999)
            for word in ("in", "for", "with", "Using")
        ),
        ("R. Amsel. Letters to R. Okada. Example Press, 1999.", "Letters to R. Okada", 1999),
        (f"Amsel, R. (in prep) {CITED}. Example Press.", CITED, None),
        (f"Amsel, R. (in preparation). {CITED}. Example Press.", CITED, None),
        *(
            (
                f"R. Amsel, Stones {word} Norway, Shore Notes 5, 1 (Feb. 1999), 47-76.",
                f"Stones {word} Norway",
                1999,
            )
            for word in ("in", "on")
        ),
        (f"AMSEL R. (1999) – {CITED}, Oslo.", f"{CITED}, Oslo", 1999),
        (f"AMSEL R. (1999) – « {CITED} », Shore Notes.", CITED, 1999),
        ("R. Amsel. URL example.org/stones, 1999.", None, 1999),
    ],
)
def test_references(entry, title, year):
    [found] = parse_references([entry])
    assert (found.title, found.year) == (title, year)


def test_a_reference_list_ends_at_the_next_line_in_its_headings_type():
    after = line("A Proof of the lemma", 724, bold=True), line("Okada, M. proved it in 2011.", 712)
    assert len(listed(*after).references) == 3


def test_a_bold_volume_does_not_end_a_reference_list():
    after = line("12(3).", 724, bold=True), line(f"Okada, M. (2011). {CITED}.", 712)
    assert len(listed(*after).references) == 4


def test_numbered_notes_in_italics_are_no_headings():
    places = zip(("Sand", "Clay", "Silt", "Mud"), (750, 735, 710, 675), strict=True)
    notes = [
        line(f"{number}. M. Okada, {name} of the North (Oslo, 2011)", y)._replace(font="Italic")
        for number, (name, y) in enumerate(places, 1)
    ]
    found = describe(article(more=[[line("Notes", 780, 14, bold=True), *notes]]))
    assert len(found.references) == 4
    assert not any("Okada" in heading.text for heading in found.metadata.headings)


def test_an_interval_is_no_marker():
    references = parse_references([f"R. Amsel. {CITED}. 1999."] * 2, ["1", "2"])
    assert find_markers("in [0, 1], as [1] and [7] show", references) == [(14, 17, (0,))]


def test_a_marker_starts_at_its_name_only_if_that_is_close():
    references = parse_references([f"R. Amsel. {CITED}. {year}." for year in (1999, 2001)])
    text = "Amsel (1999, 2001); Amsel walked there (1999)"
    marked = [text[start:end] for start, end, _ in find_markers(text, references)]
    assert marked == ["Amsel (1999", "2001", "1999"]


@cases(
    ("texts", "labels"),
    {
        "a list that counts on from an earlier one": (["31. {}", "32. {}"], ["31", "32"]),
        "raised numbers": (["¹{}", "²{}"], ["1", "2"]),
        "a volume at the start of a row": (["1. {}", "  4. Oslo.", "2. {}"], ["1", "2"]),
        "a word in brackets among numbers": (["[1] {}", "[Online] Oslo.", "[2] {}"], ["1", "2"]),
        "a word in brackets among keys": (
            ["[Ams99] {}", "  [Online] Oslo.", "[Oka11] {}"],
            ["Ams99", "Oka11"],
        ),
        "a key with a year on an indented row": (
            ["[Ams99] {}", "  [Oka11] {}"],
            ["Ams99", "Oka11"],
        ),
        "a missed number on an indented row": (["[1] {}", "  [3] {}"], ["1", "3"]),
        "a misread number": (["[1] {}", "[Z] {}", "[3] {}"], ["1", "Z", "3"]),
        "a last entry with no date": (["[1] {}", "[2] M. Okada. Stones."], ["1", "2"]),
        "biographies with no heading": (
            ["{}", *["Okada, M. walks by the sea."] * 13, "{}"],
            [None],
        ),
        "notes that cite nothing at first": (
            [*["Okada, M. walks by the sea."] * 4, *["{}"] * 4],
            [],
        ),
    },
)
def test_the_entries_of_a_list(texts, labels):
    rows = [
        line(
            text.format(f"Amsel, R. {CITED}. 1999.").strip(),
            760 - 12 * at,
            x=60 + 15 * text.startswith(" "),
        )
        for at, text in enumerate(texts)
    ]
    found = describe(article(more=[[line("References", 780, 12, bold=True), *rows]]))
    assert [reference.label for reference in found.references] == labels


@pytest.mark.parametrize("word", ["Sec.", "Ref."])
def test_an_abbreviation_does_not_end_the_citing_sentence(word):
    sentence = f"Stones roll [1], as {word} A shows."
    references = parse_references([f"R. Amsel. {CITED}. 1999."], ["1"])
    assert with_mentions(references, {1: f"{sentence} Sand does not."})[0].sentence == sentence


def test_the_reader_follows_markers_in_the_papers_own_style():
    references = parse_references([f"R. Amsel. {CITED}. 1999."], ["1"])
    cited = with_mentions(references, {1: "Stones roll (1)."})
    assert find_markers("and so does sand (1)", cited) == [(17, 20, (0,))]


def test_numbered_footnotes_are_no_reference_list():
    pages = (
        [*prose(760, 20), *column(f"{n}. R. Amsel, 1999.", *[CITED] * 3, top=200 - 30 * n, size=8)]
        for n in range(1, 5)
    )
    assert describe(article(more=pages)).references == ()


def test_a_list_with_no_heading_may_start_in_large_type():
    entries = column(*[f"[{n}] R. Amsel. {CITED}. 1999." for n in range(1, 6)], size=12)
    assert len(describe(article(*prose(400, 30), more=[entries])).references) == 5


def test_an_entry_without_an_indent_starts_after_a_short_row():
    rows = column("Amsel, R. (1999) Stones", f"Okada, M. (2011) {CITED}", top=760)
    found = describe(article(more=[[line("References", 780, 12, bold=True), *rows]]))
    assert len(found.references) == 2


@pytest.mark.parametrize("rest", ["undated, www.example.org", "undated, http://example.org"])
def test_an_address_stands_in_for_a_date(rest):
    assert len(listed(line(f"Okada, M. {CITED}, {rest}", 724)).references) == 4


def test_a_figure_that_floats_into_the_list_is_no_reference():
    caption = column("Figure 3: The stones that we found in 2004.", top=700)
    more = column("The flat ones are from 2005.", top=670)
    last = column(f"M. Okada. {CITED}. Shore Notes, 2011.", top=640)
    assert [one.year for one in listed(*caption, *more, *last).references] == [
        2000,
        2001,
        2002,
        2011,
    ]
