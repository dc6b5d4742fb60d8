"""Pages and lines that are one step from being misread. Each case needs one guard or one word."""

import pytest

from library.lexicon.dates import is_date
from library.lexicon.institutions import has_institution, is_organisation
from library.lexicon.people import PARTICLES, parse_people
from library.lexicon.places import is_place
from library.metadata.describe import describe
from library.metadata.front.bylines import names_in
from library.metadata.front.imprint import Imprint, read_imprint
from library.metadata.headings.outline import headings_of
from library.metadata.identifiers import arxiv_in, dois_in
from library.metadata.references.mentions import find_markers, with_mentions
from library.metadata.references.parsing import parse_references
from library.pages import Heading
from tests.metadata.lines import PROSE, TITLE, article, document, line, prose

SENTENCES = PROSE.capitalize(), PROSE, f"{PROSE}."
ABSTRACT = " ".join(SENTENCES)
CITED, NOTES = "How round stones roll down a beach", "Shore Notes"
MEETING = "Proceedings of the Shore Meeting"


def column(*texts, top=680, size=10, **style):
    return [line(text, top - 1.2 * size * at, size, **style) for at, text in enumerate(texts)]


def front(*lines, more=()):
    return describe(document([line(TITLE, 730, 17), *lines], *more)).metadata


def cases(names, table):
    """Runs a test on each item of a table, under its key."""
    return pytest.mark.parametrize(names, table.values(), ids=table)


@cases(
    ("lines", "expected"),
    {
        "a wrapped line that starts like a label": (
            column("Abstract", SENTENCES[0], f"copyright {PROSE}."),
            f"{SENTENCES[0]} copyright {PROSE}.",
        ),
        "two lines without an article are no other language": (
            column(
                "Abstract",
                "Stones move when waves break over them,",
                "as few people doubt.",
                *SENTENCES,
            ),
            f"Stones move when waves break over them, as few people doubt. {ABSTRACT}",
        ),
        "a table of contents": (column("Summary", *[f"{PROSE} . . . . . 3"] * 4), None),
        "smaller type follows": (
            [*column("Abstract", *SENTENCES), line(f"{SENTENCES[0]} and so on.", 632, 8)],
            ABSTRACT,
        ),
        "two labels in one line": (
            column("a r t i c l e i n f o a b s t r a c t", *SENTENCES),
            ABSTRACT,
        ),
        "a short line beside the label's text": (
            [line("Abstract", 680), line("Shore Notes", 680, x=450), *column(*SENTENCES, top=668)],
            ABSTRACT,
        ),
        "parts with space around their headings": (
            [line("Abstract", 700), line("Background", 680), *column(*SENTENCES, top=648)],
            f"Background {ABSTRACT}",
        ),
        "a heading after plain paragraphs is no part": (
            [*column("Abstract", *SENTENCES), line("Methods", 614), *column(*SENTENCES, top=602)],
            ABSTRACT,
        ),
        "a heading after the parts is no part": (
            [*column("Abstract", "Background", *SENTENCES), line("The Beach", 602), *prose(590)],
            f"Background {ABSTRACT}",
        ),
    },
)
def test_a_labelled_abstract(lines, expected):
    assert front(*lines).abstract == expected


WIDER = [line(f"{PROSE} and then some more", 500 - 12 * at) for at in range(8)]
DOI = line("doi:10.5555/shore.1", 40, 8)


@cases(
    ("lines", "expected"),
    {
        "narrower than the text": ([*column(*SENTENCES), *WIDER, DOI], ABSTRACT),
        "like the text": ([*column(*SENTENCES), *prose(500), DOI], None),
        "under a numbered affiliation": (
            [line("1 Harbour University", 700), *column(*SENTENCES), *WIDER, DOI],
            ABSTRACT,
        ),
        "under a line that stands alone": (
            [line(f"{SENTENCES[0]}.", 700), *column(*SENTENCES), *WIDER, DOI],
            ABSTRACT,
        ),
        "in a paper with keywords": (
            [*column(*SENTENCES), line("Keywords: sand", 600), *WIDER],
            ABSTRACT,
        ),
        "in a preprint": (
            [*column(*SENTENCES), *WIDER, line("arXiv:1101.0001v1 [physics] 3 Jan 2011", 40, 8)],
            ABSTRACT,
        ),
        "in a letter": ([*column(*SENTENCES), *WIDER], None),
    },
)
def test_an_unlabelled_abstract(lines, expected):
    assert front(*lines).abstract == expected


def test_keywords_end_where_the_type_changes():
    lines = line("Keywords: sand, gravel", 680), line("Harbour University, Oslo", 669, 8.5)
    assert front(*lines).keywords == ("sand", "gravel")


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
    ],
)
def test_names(printed, expected):
    assert [one.name for one in names_in(printed)] == expected


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (f"In T. Berg (ed.), {MEETING}, pp. 1-9", Imprint(MEETING, None, None, "1-9")),
        ("Shore Notes 12(3), 1-9, Workshop on Sand", Imprint(NOTES, "12", "3", "1-9")),
        (f"{MEETING} 12:101 (2011)", Imprint(MEETING, "12", None, "101", 2011)),
        (
            "Shore Notes, Vol. 12, No. 03, © 2011 Harbour Press",
            Imprint(NOTES, "12", "3", None, 2011),
        ),
        ("Shore Notes 12 (2011)", Imprint(NOTES, "12", None, None, 2011)),
        ("Shore Notes 12 (2011) 101 (14 pages)", Imprint(NOTES, "12", None, "101", 2011)),
        ("Shore Notes, 2011, 12, 14 pages", Imprint(year=2011)),
        ("example.org Shore Notes 12 (2011) 1-9", Imprint(NOTES, "12", None, "1-9", 2011)),
        ("Shore Notes, Volume 12 May 2011", Imprint(NOTES, "12", None, None, 2011)),
        ("Proc. of the Int. Symp. Sand, 2011", Imprint("Proc. of the Int. Symp. Sand", year=2011)),
        ("SHORE 2011 was held by the sea", Imprint(year=2011)),
        ("Journal", Imprint()),
        ("Shore Notes 2010, Vol. 12 © 2011", Imprint(NOTES, "12", year=2010)),
        (f"T. Berg (ed.), Stones: {MEETING}, pp. 1-9", Imprint(MEETING, None, None, "1-9")),
        ("A 12 (2011) 1-9", Imprint(None, "12", None, "1-9", 2011)),
        ("Harbour University, Vol. 12", Imprint(None, "12")),
        ("Journal of Harbour University, Vol. 12", Imprint("Journal of Harbour University", "12")),
        ("journal of sand and gravel, Vol. 12", Imprint("journal of sand and gravel", "12")),
        (f"{' '.join(['Sand'] * 24)}, Vol. 12", Imprint(None, "12")),
        *(
            (f"Shore Notes, {season} 2011, Vol. 12", Imprint(NOTES, "12", None, None, 2011))
            for season in ("Spring", "Summer", "Autumn", "Fall", "Winter")
        ),
    ],
)
def test_imprints(printed, expected):
    assert read_imprint(printed) == expected


def footed(*texts):
    return describe(article(*column(*texts, top=200, size=8))).metadata


@pytest.mark.parametrize(
    ("texts", "field", "expected"),
    [
        (["Compare arXiv:1101.0001"], "arxiv", None),
        (["Our data are at", "doi:10.5555/stones.7"], "doi", None),
        (["* Shore Notes 12(3), 1-9, 2011"], "venue", NOTES),
        ([f"Okada, M. “{TITLE}.” Shore Notes 12 (2011) 1-9"], "venue", NOTES),
        (["Cite as: M. Okada, “Stones that move,” Shore Notes 12 (2011) 1-9"], "venue", NOTES),
        (["Published by the Royal Shore Society"], "publisher", "Royal Shore Society"),
        (["Copyright 2011 by Harbour Press"], "publisher", "Harbour Press"),
        (["© 2011 Harbour Press, ISBN XXXX"], "publisher", None),
        (["(c) The Authors, Harbour Press, 2011, and others"], "year", 2011),
        (["© 2011 Society for the Study of Sand"], "publisher", "Society for the Study of Sand"),
        (
            ["© 2011 Harbour Press, which keeps every right to it.", "Downloaded in 2019"],
            "year",
            2011,
        ),
        (
            ["Shore Notes 12 (2011) 1-9, printed for all those who asked.", "Downloaded 2019"],
            "year",
            2011,
        ),
    ],
)
def test_small_print(texts, field, expected):
    assert getattr(footed(*texts), field) == expected


def test_a_running_head_may_end_in_the_title():
    found = describe(article(line(f"Shore Notes 12 (2011) 1-9 | {TITLE}", 800, 8))).metadata
    assert (found.venue, found.volume) == (NOTES, "12")


@pytest.mark.parametrize(
    "text", ["CoRR, abs/1101.0001", "arxiv.org/abs/1101.0001", "https://arxiv.org/pdf/1101.0001"]
)
def test_an_arxiv_id_in_an_address(text):
    assert arxiv_in(text) == "1101.0001"


@pytest.mark.parametrize("particle", sorted(PARTICLES))
def test_a_particle_in_a_reference(particle):
    [found] = parse_references([f"R. {particle} Amsel and M. Okada. {CITED}. Shore Notes, 1999."])
    assert (found.authors, found.title) == (("Amsel", "Okada"), CITED)


@pytest.mark.parametrize(
    ("entry", "title", "year"),
    [
        (f"R. Amsel. {CITED}. 1999. https://example.org/stones?id=2011", CITED, 1999),
        (f"Amsel, Rolf van et al. eds (1999) {CITED}. Oslo.", CITED, 1999),
        ("R. Amsel. URL example.org/stones, 1999.", None, 1999),
    ],
)
def test_references(entry, title, year):
    [found] = parse_references([entry])
    assert (found.title, found.year) == (title, year)


@pytest.mark.parametrize(
    ("is_one", "text"),
    [
        (has_institution, "School of Geology"),
        (has_institution, "Kustens Tekniska Högskola"),
        (has_institution, "Høgskolen i Havna"),
        (has_institution, "Hogeschool Haven"),
        (has_institution, "Rannikon Yliopisto"),
        (has_institution, "Uniwersytet Morski"),
        (has_institution, "Parti Egyetem"),
        (is_organisation, "Trial Investigators"),
        (is_place, "Sub Saharan Africa"),
    ],
)
def test_bodies_and_places(is_one, text):
    assert is_one(text)


@pytest.mark.parametrize("ending", ["and others", "et al."])
def test_a_typed_list_that_is_cut_short(ending):
    assert [one.name for one in parse_people(f"Mei Okada {ending}")] == ["Mei Okada"]


def test_the_rest_of_a_label_is_not_the_start_of_the_abstract():
    label = line("ABSTRACT OF THE DISSERTATION", 700)
    pages = [[line("and so the waves that reach this coast lose little force.", 700), *prose(688)]]
    assert front(label, *column(*SENTENCES, top=600), more=pages).abstract == ABSTRACT


@pytest.mark.parametrize(
    "cue", ["How to cite this article:", "To cite this version:", "Please cite as:"]
)
@pytest.mark.parametrize("is_above", [False, True])
def test_a_citation_in_the_type_of_the_text(cue, is_above):
    first = "Okada and others, on the stones that are moved by every tide and"
    texts = [cue, first] if is_above else [f"{cue} {first}"]
    lines = column(*texts, "wave in winter. Shore Notes 12(3), 1-9, 2011", top=300)
    assert describe(article(*lines)).metadata.volume == "12"


@cases(
    ("lines", "field", "expected"),
    {
        "a DOI under a short line": (
            column("doi:10.5555/shore.", "2011.001", PROSE, top=200, size=8),
            "doi",
            "10.5555/shore.2011.001",
        ),
        "a name cut by a comma": (
            column("Shore Notes,", "Vol. 12, 2011", PROSE, top=200, size=8),
            "venue",
            NOTES,
        ),
        "a gap between two notes": (
            [
                *column(PROSE, f"we thank {PROSE}", top=200, size=8),
                line("Shore Notes 12(3), 1-9, 2011", 175, 8),
            ],
            "venue",
            NOTES,
        ),
        "one line in the type of the text": (
            [line(f"{PROSE} in Shore Notes, published in 2011", 200)],
            "year",
            2011,
        ),
        "a long paragraph in small type": (
            column(*[PROSE] * 12, "published in 2011", top=300, size=8),
            "year",
            None,
        ),
        "the copyright at the end of an abstract": (
            column(*SENTENCES, "© 2011 Harbour Press", top=300),
            "year",
            2011,
        ),
        "the issue of another volume": (
            [line("Shore Notes 12 (2011) 1-9", 800, 8), line("Gravel Letters 7(3), 2011", 200, 8)],
            "issue",
            None,
        ),
        "an acronym beside the full name": (
            [line("JSN 12 (2011) 1-9", 800, 8), line("Shorelines 12 (2011) 1-9", 40, 8)],
            "venue",
            "Shorelines",
        ),
    },
)
def test_paragraphs_of_small_print(lines, field, expected):
    assert getattr(describe(article(*lines)).metadata, field) == expected


MAIN, SUB = "Tidal sorting of pebbles", "A study of steep volcanic beaches"
BYLINE = line("Mei Okada", 660, 11)


@cases(
    ("lines", "expected"),
    {
        "a first word with a digit": (
            [line("p53 in the stones of the shore", 720, 16), line(SUB, 640, 16)],
            "p53 in the stones of the shore",
        ),
        "a number after one colon": (
            [line("Stones: 20 years on the shore", 720, 16), line(SUB, 640, 16)],
            "Stones: 20 years on the shore",
        ),
        "two colons and no figures": (
            [line("Stones: Tides: A long view", 720, 16), line(SUB, 640, 16)],
            "Stones: Tides: A long view",
        ),
        "a title that ends in its years": (
            [
                line("Stones of the shore", 720, 16),
                line(SUB, 640, 16),
                line("Stones of the shore 1990, 2011", 100, 16),
            ],
            "Stones of the shore",
        ),
        "under a far larger masthead": (
            [line("Journal of the shores", 780, 30), line(MAIN, 700, 12)],
            MAIN,
        ),
        "an affiliation is no subtitle": (
            [line(MAIN, 720, 18), line("Sand and gravel research", 700, 14)],
            MAIN,
        ),
        "under a logo": ([line("SHORELINE", 780, 40, bold=True), line(MAIN, 700, 12)], MAIN),
        "a subtitle after a colon": (
            [line(f"{MAIN}:", 720, 18), line("Steep Beaches", 700, 14)],
            f"{MAIN}: Steep Beaches",
        ),
        "a subtitle after a question": (
            [line("Do stones climb?", 720, 18), line(SUB, 700, 14), BYLINE],
            f"Do stones climb? {SUB}",
        ),
        "the rest in smaller type": (
            [line(MAIN, 720, 18), line("on steep beaches", 700, 14), BYLINE],
            f"{MAIN} on steep beaches",
        ),
        "plain type is no subtitle": (
            [line(MAIN, 720, 18), line(SUB, 700, 11.4), line("Mei Okada", 660)],
            MAIN,
        ),
        "a journal is no subtitle": (
            [line(MAIN, 720, 18), line("Journal of the shores", 700, 14), BYLINE],
            MAIN,
        ),
        "a genre that starts the title": (
            column("Review of", "Tidal Sorting in the North", top=720, size=18),
            "Review of Tidal Sorting in the North",
        ),
        "a genre before small letters": (
            column("Notes", "on tidal sorting in the north", top=720, size=18),
            "Notes on tidal sorting in the north",
        ),
        "a large line that reads as a masthead": (
            [*column("What we learnt from the", "Journal of a voyage", top=720, size=18), BYLINE],
            "What we learnt from the Journal of a voyage",
        ),
        "a last line in capitals that reads as a name": (
            [
                *column("TIDAL SORTING OF PEBBLES ON", "VOLCANIC BEACHES", top=720),
                line("Mei Okada", 660),
            ],
            "Tidal Sorting of Pebbles on Volcanic Beaches",
        ),
        "acronyms in capitals": (
            [line("CO2 AND THE WAVES OF PART II IN NZ", 720, 18), BYLINE],
            "CO2 and the Waves of Part II in NZ",
        ),
        "a paragraph in large type": (column(*["Stones roll far"] * 8, top=720, size=18), None),
        "a byline in the title's type": (
            [line("Mei R. Okada", 760, 17), line(MAIN, 700, 15)],
            MAIN,
        ),
    },
)
def test_titles(lines, expected):
    assert describe(document([*lines, *prose(500, 12)])).metadata.title == expected


def test_blank_leaves_before_the_title_cost_it_nothing():
    assert (
        describe(document([], [], [], [], [line(TITLE, 730, 17), *prose(600)])).metadata.title
        == TITLE
    )


def test_only_the_first_slide_can_hold_the_title():
    slides = [line("2011", 300, 20)], [line("Why stones move at all", 500, 40), *prose(300, 3)]
    assert describe(document(*slides, size=(800, 600))).metadata.title is None


def headings_with(*lines):
    def section(heading, y):
        return [line(heading, y, 12, bold=True), *prose(y - 20, 3)]

    first = [line(TITLE, 780, 20), *section("1 Introduction", 700), *section("2 Methods", 600)]
    found = describe(document(first, [*prose(780, 3), *lines, *prose(500, 20)])).metadata.headings
    return [heading.text for heading in found[2:]]


@cases(
    ("lines", "expected"),
    {
        "a table of contents": (
            [line(f"{n} Stones {n + 4}", 850 - 45 * n, 12, bold=True) for n in (3, 4, 5)],
            [],
        ),
        "a number beside its name": (
            [line("3", 700, 12, bold=True), line("Results", 700, 12, x=90, bold=True)],
            ["3 Results"],
        ),
        "a chapter over its name": (
            [line("Chapter 3", 700, 12, bold=True), line("Results", 660, 12, bold=True)],
            ["3 Results"],
        ),
        "a sideways label": ([line("3 Results", 700, 12, bold=True)._replace(angle=90)], []),
        "a paragraph in bold": (
            column(
                "3 Results of the survey",
                *["of all the stones here"] * 4,
                top=700,
                size=12,
                bold=True,
            ),
            [],
        ),
        "a subsection right under its section": (
            column("3 Results of the survey", "3.1 Flat stones", top=700, size=12, bold=True),
            ["3 Results of the survey", "3.1 Flat stones"],
        ),
        "a second row that starts with a year": (
            column("3 Results of the survey of", "1999 and later", top=700, size=12, bold=True),
            ["3 Results of the survey of 1999 and later"],
        ),
        "capitals of wavering size": (
            [
                line("3 RESULTS OF THE SURVEY", 700, 12, bold=True),
                line("IN WINTER", 686, 11.6, bold=True),
            ],
            ["3 RESULTS OF THE SURVEY IN WINTER"],
        ),
        "a usual name between numbered sections": (
            [line("Results", 720, 12, bold=True), line("3 Stones", 620, 12, bold=True)],
            ["3 Stones"],
        ),
        "a larger line with the next number": ([line("3 Stones", 700, 20)], []),
        "a numbered sentence": ([line("2.1 Stones roll.", 700)], []),
        "a numbered footnote": ([line("2.1 Flat stones", 700, 7)], []),
    },
)
def test_headings(lines, expected):
    assert headings_with(*lines) == expected


def listed(*lines):
    entries = [f"Amsel, R. (200{n}). {CITED}. Shore Notes, 3, 1–9." for n in range(3)]
    page = [line("References", 780, 10, bold=True), *column(*entries, top=760), *lines]
    return describe(article(more=[page]))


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


def test_a_cover_sheet_cites_the_paper_in_the_type_of_its_text():
    texts = f"Okada, M. (2011). {TITLE}.", "Shore Notes 12(3), 1-9, as it was printed there"
    assert describe(article(*column(*texts, top=300))).metadata.volume == "12"


@pytest.mark.parametrize(
    ("printed", "doi"),
    [
        ("(see 10.5555/shore(2011)7)", "10.5555/shore(2011)7"),
        ("10.5555/shore(7)", "10.5555/shore(7)"),
        ("10.5555/nnnnnnn.nnnnnnn", None),
        ("10.5555/1122445.1122456", None),
        ("10.5555/7", None),
        ("10.5555/shore- and more", None),
    ],
)
def test_a_doi_is_whole_and_assigned(printed, doi):
    assert dois_in(printed) == ([doi] if doi else [])


def test_bookmarks_of_merged_files_are_no_outline():
    assert headings_of([Heading(f"{name}.pdf", 1, 1) for name in ("sand", "clay", "silt")]) == ()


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


@cases(
    ("pdf", "kind"),
    {
        "a wide sheet with an author": (
            document(
                [line(TITLE, 550, 24), line("Mei Okada", 520, 12), *prose(480, 12)], size=(842, 595)
            ),
            "poster",
        ),
        "a large drawing with a title": (
            document([line(TITLE, 1500, 24), *prose(480, 2)], size=(1190, 1684)),
            "other",
        ),
        "a large sheet with no title": (document(prose(900, 12), size=(1190, 1684)), "other"),
        "a large chapter number": (
            document([line("3", 780, 40), line(TITLE, 700, 18), *prose(600)]),
            "book",
        ),
        "a short paper with an ISBN overleaf": (
            article(more=[[line("ISBN 978-0-00-000000-2", 700)]]),
            "other",
        ),
    },
)
def test_kinds(pdf, kind):
    assert describe(pdf).metadata.kind == kind


@pytest.mark.parametrize("day", ["Mon", "Tuesday", "Wednesday", "Fri.", "Sun"])
def test_a_date_after_its_weekday(day):
    assert is_date(f"{day}, 3 May 2011")


@pytest.mark.parametrize("word", ["Sec.", "Ref."])
def test_an_abbreviation_does_not_end_the_citing_sentence(word):
    sentence = f"Stones roll [1], as {word} A shows."
    references = parse_references([f"R. Amsel. {CITED}. 1999."], ["1"])
    assert with_mentions(references, {1: f"{sentence} Sand does not."})[0].sentence == sentence


def test_a_word_that_the_text_also_has_in_small_letters_is_no_acronym():
    lines = (
        line("STONES ON THE COAST", 720, 18),
        line("we call it the COAST model", 600),
        *prose(500),
    )
    assert describe(document(lines)).metadata.title == "Stones on the Coast"


def test_a_few_letters_of_the_files_title_are_no_agreement():
    lines = line(TITLE, 720, 16), line(SUB, 640, 16), *prose(500)
    assert describe(document(lines, Title="A study")).metadata.title == TITLE


@pytest.mark.parametrize(
    ("overleaf", "kind"), [("ISBN 978-0-00-000000-2", "book"), ("Oslo", "paper")]
)
def test_only_an_isbn_makes_a_book_of_a_long_paper(overleaf, kind):
    first = [*column("Keywords: sand", top=660), line("Shore Notes 12 (2011) 1-90", 40, 8)]
    pages = [
        [line(overleaf, 700), *prose(600, 25)],
        *([line(f"{n} {PROSE * 25}", 400)] for n in range(88)),
    ]
    assert describe(article(*first, *prose(450, 20), more=pages)).metadata.kind == kind
