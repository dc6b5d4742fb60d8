"""What counts as small print, and what is read from it."""

import pytest

from library.metadata.describe import describe
from library.metadata.front.imprint import Imprint, read_imprint
from library.metadata.identifiers import DOI_PREFIX, arxiv_in, dois_in
from tests.metadata.lines import PROSE, TITLE, article, cases, column, line, prose

SENTENCES = PROSE.capitalize(), PROSE, f"{PROSE}."
CITED, NOTES = "How round stones roll down a beach", "Shore Notes"
MEETING = "Proceedings of the Shore Meeting"


def footed(*texts):
    return describe(article(*column(*texts, top=200, size=8))).metadata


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
        ("Shore Adv. 2011; 6 : eaay7633", Imprint("Shore Adv", "6", None, "eaay7633", 2011)),
        ("DESY 2011/03", Imprint(year=2011)),
        ("(Okada 12, 1-9 (2011)", Imprint(None, "12", None, "1-9", 2011)),
        ("Shore Notes 12, 345", Imprint()),
        (
            "In T. Berg (ed.), The Storm of 1999, pp. 1-9",
            Imprint("The Storm of 1999", page_range="1-9"),
        ),
        ("JOURNAL OF SAND VOL (2011)", Imprint("JOURNAL OF SAND", year=2011)),
        ("Journal of Sand [18]", Imprint("Journal of Sand")),
        ("Journal of Sand Page 1 of 9", Imprint("Journal of Sand")),
        ("Shore Notes, Vol 12 May 2011", Imprint(NOTES, "12", None, None, 2011)),
        ("Shore Notes, Vol. 12, Issue 3 May 2011", Imprint(NOTES, "12", "3", None, 2011)),
        ("Shore Notes, Vol. 12, Art. 101", Imprint(NOTES, "12", None, "101")),
        ("Proceedings of Proc. Sand", Imprint("Proceedings of Proc. Sand")),
        ("Shore Notes | DOI:10.5555/shore.7", Imprint(NOTES)),
        *(
            (f"{before} Shore Notes 12 (2011)", Imprint(NOTES, "12", None, None, 2011))
            for before in ("Gravel Inc.", "Gravel Ltd.", "Okada et al", "Research Paper")
        ),
        ("Valid from 20.09.2018 15:39", Imprint()),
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


@pytest.mark.parametrize(
    ("texts", "field", "expected"),
    [
        (["Downloaded in 2019 by one who had asked for it.", "Copyright 2011"], "year", 2011),
        (["Gravel Works", "2011", PROSE], "year", 2011),
        (["© 2011 doi:10.5555/shore.7", "Downloaded in 2019", PROSE], "year", 2011),
        (["Compare arXiv:1101.0001"], "arxiv", None),
        (["Our data are at", "doi:10.5555/stones.7"], "doi", None),
        (["Table 1. Sizes of stones (Okada et al., doi:10.5555/stones.7)"], "doi", None),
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
    "text",
    [
        "CoRR, abs/1101.0001",
        "arxiv:1101.0001",
        "arxiv.org/abs/1101.0001",
        "https://arxiv.org/pdf/1101.0001",
    ],
)
def test_an_arxiv_id_in_an_address(text):
    assert arxiv_in(text) == "1101.0001"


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
        "a DOI cut at its slash": (
            column("doi:10.5555/", "shore.7 and more", PROSE, top=200, size=8),
            "doi",
            "10.5555/shore.7",
        ),
        "a running head after its page number": (
            [line("12 Okada, M. / Shore Notes 12 (2011) 1-9", 800, 8)],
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
            [*prose(490, 12), *column(*[PROSE] * 12, "published in 2011", top=300, size=8)],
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
        "a time of day amid the page": ([line("High Water 7:48", 300, 8)], "volume", None),
        "a label over its date": (
            [
                *column("Received", "3 May 2010", top=300, size=8),
                *column("Published", "8 July 2011", top=260, size=8),
                line("Downloaded in 2019", 200, 8),
            ],
            "year",
            2011,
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


def test_a_cover_sheet_cites_the_paper_in_the_type_of_its_text():
    texts = f"Okada, M. (2011). {TITLE}.", "Shore Notes 12(3), 1-9, as it was printed there"
    assert describe(article(*column(*texts, top=300))).metadata.volume == "12"


@pytest.mark.parametrize(
    ("printed", "doi"),
    [
        ("(see 10.5555/shore(2011)7)", "10.5555/shore(2011)7"),
        ("10.5555/shore(7)", "10.5555/shore(7)"),
        ("10.5555/1234567.nnnnnnn", None),
        ("10.5555/1122445.1122456", None),
        ("10.5555/7", None),
        ("10.5555/DOI-NUMBER", None),
        ("10.5555/shore.io/abcde", "10.5555/shore.io/abcde"),
        ("10.5555/shore/0-0/guide", None),
        ("10.5555/shore7.xxxxxxx", None),
        ("10.5555/shore.v000.i00", None),
        ("10.5555/shore)7", "10.5555/shore)7"),
        *((f"10.5555/shore.7/{page}", "10.5555/shore.7") for page in ("full", "abstract")),
        ("10.5555/shore- and more", None),
    ],
)
def test_a_doi_is_whole_and_assigned(printed, doi):
    assert dois_in(printed) == ([doi] if doi else [])


@pytest.mark.parametrize("printed", ["https://doi.org/10.5555/shore.7", "doi: 10.5555/shore.7"])
def test_what_is_copied_along_with_a_doi(printed):
    assert DOI_PREFIX.sub("", printed) == "10.5555/shore.7"


@pytest.mark.parametrize("archive", ["hep-th", "astro-ph", "cond-mat", "gr-qc", "quant-ph"])
def test_an_old_arxiv_id_needs_no_label(archive):
    assert arxiv_in(f"Preprint {archive}/9901001") == f"{archive}/9901001"


def test_a_stamp_counts_only_up_to_the_titles_page():
    stamp = line("arXiv:1101.0001v1 [physics] 3 Jan 2011", 300, 20, x=20)._replace(angle=90)
    first = describe(article(stamp, line("Revised 2012", 200, 8))).metadata
    assert (first.arxiv, first.year) == ("1101.0001", 2011)
    assert describe(article(more=[[stamp]])).metadata.arxiv is None


@pytest.mark.parametrize(
    ("texts", "year"),
    [
        (["Received 3 May 2010", "Accepted 2011"], 2011),
        (["Accepted 3 May 2010", "2012"], 2010),
        (["Accepted 3 May 2010", "June 2011"], 2011),
        (["First revised 3 May 2010", "June 2011"], 2011),
        (["Last revised 3 May 2010", "Accepted 2011"], 2010),
    ],
)
def test_the_dates_of_a_papers_history(texts, year):
    lines = [line(text, 200 - 40 * at, 8) for at, text in enumerate(texts)]
    assert describe(article(*lines)).metadata.year == year


@pytest.mark.parametrize("years", ["2003–2011", "2003 - 2011", "1998, 2003-2005, 2011"])
def test_a_copyright_of_several_years_dates_the_last_edition(years):
    assert describe(article(line(f"Copyright © {years} Mei Okada", 60, 8))).metadata.year == 2011


@cases(
    "texts",
    {
        "a sentence with a range": ["To find the mean of all the numbers 1:9 type this"],
        "a reference with initials last": [
            "Okada M, Amsel RT (2003) Sorting of pebbles on steep and windy volcanic beaches.",
            "Shore Notes 19:889-890",
        ],
        "a reference that goes on in the next paragraph": [
            "Okada M, et al. Sorting of pebbles on steep beaches.",
            "Shore Notes 116, 1070-8 (2010).",
            "and so on, in a line that is much wider than either of the two lines above it",
        ],
        "a numbered reference": ["[2] Okada and Amsel, Pebbles, 2012, DOI: 10.5555/shore.12"],
        "the time of a printout": ["Last updated: 2017/05/01 17:50"],
    },
)
def test_what_the_first_page_mentions_is_not_where_it_appeared(texts):
    found = describe(article(*column(*texts, top=80, size=8))).metadata
    assert (found.venue, found.volume, found.doi) == (None, None, None)


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (
            "T. Berg (Eds.), Stones of Norway (pp. 4–31).",
            Imprint("Stones of Norway", page_range="4-31"),
        ),
        ("Journal of Sand (special issue, volume 20)", Imprint("Journal of Sand", "20")),
        ("Shore Notes Vol. 11/01", Imprint(NOTES, "11", "1")),
    ],
)
def test_brackets_and_zeros_are_no_part_of_an_imprint(printed, expected):
    assert read_imprint(printed) == expected


def test_the_publisher_of_a_licence_did_not_publish_the_work():
    terms = line("Use it under any version published by the Free Software Foundation.", 60, 8)
    assert describe(article(terms)).metadata.publisher is None


def test_the_first_page_names_the_journal_better_than_a_later_head():
    first = line("SHORE REVIEW E 12, 101 (2011)", 800, 8)
    later = line("AND KANG SHORE REVIEW E 12, 101 (2011)", 800, 8)
    found = describe(article(first, more=[[later, *prose(700)]] * 3)).metadata
    assert found.venue == "SHORE REVIEW E"


@pytest.mark.parametrize(("cited", "doi"), [(TITLE, "10.5555/shore.7"), (CITED, None)])
def test_a_paper_may_say_on_its_last_page_how_to_cite_it(cited, doi):
    closing = column(
        "doi:10.5555/shore.7",
        f"Cite this article as: Okada: {cited}.",
        "Shore Notes 2011 12:101.",
        top=200,
        size=8,
    )
    found = describe(article(more=[*[prose(700 - n) for n in range(5)], closing])).metadata
    assert (found.doi, found.venue) == (doi, doi and NOTES)


def test_the_tiny_text_of_a_reduced_picture_is_no_small_print():
    found = describe(article(line("Gravel Letters 7(3), 1-9, 1999", 300, 2))).metadata
    assert (found.venue, found.year) == (None, None)
