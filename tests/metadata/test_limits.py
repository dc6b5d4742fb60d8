"""How far each search goes."""

from library.metadata.describe import describe
from library.metadata.front.bylines import names_in
from library.metadata.gaps import gaps_filled
from library.metadata.references.parsing import parse_references
from tests.metadata.lines import PROSE, TITLE, article, column, document, line, prose

SENTENCES = PROSE.capitalize(), PROSE, f"{PROSE}."
COVER = [line(TITLE, 730, 17), line("Mei Okada", 700, 11)]


def leaves(count):
    return [[line("blank", 300 + 20 * number)] for number in range(count)]


def test_a_title_is_on_one_of_the_first_four_written_pages():
    assert describe(document(*leaves(3), [*COVER, *prose(600)])).metadata.title == TITLE
    assert describe(document(*leaves(4), [*COVER, *prose(600)])).metadata.title is None


def test_no_page_is_weighed_after_a_sure_title():
    found = describe(article(more=[[line("Round stones", 700, 16)]]), to_explain=True)
    assert {one.page for one in found.candidates["title"]} == {1}


def test_twenty_blocks_of_a_page_are_weighed():
    blocks = [line("Flat stones", 800 - 26 * n, 12) for n in range(30)]
    found = describe(document([*blocks, *prose(10, 40)]), to_explain=True)
    assert len(found.candidates["title"]) == 20


def test_thirty_dois_are_weighed():
    dois = " ".join(f"10.5555/shore{n}" for n in range(1, 40))
    assert len(describe(article(line(dois, 40, 8))).candidates["doi"]) == 30


def test_front_matter_is_counted_from_the_title():
    pages = *leaves(2), [*COVER, *prose(600)], *leaves(2), column("Abstract", *SENTENCES)
    assert describe(document(*pages)).metadata.abstract == " ".join(SENTENCES)


def test_a_first_section_far_into_a_book_does_not_end_its_front_matter():
    sections = [[line(name, 780, 14, bold=True), *prose(700)] for name in ("1 Sand", "2 Clay")]
    pages = COVER, *leaves(10), column("Summary", *SENTENCES), *leaves(15), *sections
    found = describe(document(*pages)).metadata
    assert (len(found.headings), found.abstract) == (2, None)


def test_front_matter_ends_at_the_references():
    listed = column("References", "[1] R. Amsel. Stones. 1999.", top=400)
    later = [*column("Abstract", *SENTENCES), *prose(500, 20)]
    assert describe(document([*COVER, *listed], later)).metadata.abstract is None


def test_a_title_after_the_references_has_no_authors():
    listed = column("References", "[1] R. Amsel. Stones. 1999.")
    found = describe(document(listed, [*COVER, *prose(600)])).metadata
    assert (found.title, found.authors) == (TITLE, ())


def test_only_the_first_pages_show_how_a_word_is_written():
    pages = [line("STONES OF NZ AND THE DUNE", 720, 18), *prose(600)], *leaves(8)
    found = describe(document(*pages, [line("we call it the DUNE model", 600)])).metadata
    assert found.title == "Stones of NZ and the Dune"


def test_a_title_that_comes_again_as_a_masthead_is_not_read_again():
    again = [line(f"{TITLE} at www.example.org", 300, 12), line("Tor Berg", 200), *prose(700)]
    assert [one.page for one in describe(article(more=[again])).candidates["authors"]] == [1]


def test_a_byline_is_read_for_some_hundreds_of_names():
    assert 200 < len(names_in(", ".join(["Mei Okada"] * 900))) < 300


def test_the_end_of_a_very_long_note_is_not_read():
    note = line(f"{'and so on ' * 150}published in 2011", 200, 8)
    assert describe(article(note)).metadata.year is None


def test_a_copyright_counts_only_at_the_end_of_a_paragraph_of_text():
    lines = column(f"{PROSE} © 2011", *[PROSE] * 6, top=300)
    assert describe(article(*lines)).metadata.year is None


def test_only_the_last_few_lists_that_count_from_one_are_tried():
    entries = [f"[{n}] R. Amsel. Stones. 1999." for n in range(1, 6)]
    later = [[line(f"[1] Stone {'x' * n}", 400)] for n in range(10)]
    assert describe(article(more=[column(*entries), *later])).references == ()


def test_a_version_that_the_first_references_do_not_give_fills_no_gap():
    volumes = [*range(1, 11), *[12] * 11]
    cited = parse_references([f"M. Okada. {TITLE}. Shore Notes {n} (2011)." for n in volumes])
    assert gaps_filled({}, cited) == {}
