import pytest

from library.search import ranking
from library.search.found import NoteHit
from tests.helpers import names, prose, write_pdf


def highlighted(page):
    return [page.snippet[start:end] for start, end in page.highlights]


def test_a_title_beats_many_mentions(shelf):
    assert names(shelf.search("paxos").hits) == ["paxos", "raft"]
    assert names(shelf.search("consensus").hits) == ["raft", "paxos"]


def test_more_mentions_rank_higher_even_if_every_document_has_the_word(library, folder):
    for count in (1, 9, 3):
        write_pdf(folder / f"{count}.pdf", prose(count) + " glacier" * count)
    library.index(folder, search_only=True)
    assert names(library.search("glacier").hits) == ["9", "3", "1"]


def test_hits_show_their_pages_with_the_words_as_printed(shelf):
    (hit,) = shelf.search("vote acceptor process").hits
    assert [(page.page, highlighted(page)) for page in hit.pages] == [
        (2, ["acceptors", "votes"]),
        (1, ["Processes"]),
    ]


def test_highlights_follow_accents_phrases_and_prefixes(shelf):
    (hit,) = shelf.search('"naive strasse" optim*').hits
    assert highlighted(hit.pages[0]) == ["optimal", "naïve Straße"]


def test_a_snippet_is_the_passage_with_most_terms(library, folder):
    write_pdf(folder / "a.pdf", f"moraine {prose(1)} the moraine holds firn {prose(2)}")
    library.index(folder, search_only=True)
    (page,) = library.search("moraine firn").hits[0].pages
    assert highlighted(page) == ["moraine", "firn"]
    assert len(page.snippet) < 250


def test_the_total_is_exact_whatever_the_limit(shelf):
    first, second = (shelf.search("the", limit=2, offset=offset) for offset in (0, 2))
    assert first.total == second.total == 5
    assert [hit.id for hit in first.hits + second.hits] == list(first.ids[:4])


def test_other_orders(shelf):
    assert names(shelf.search("year:>2000", order="year").hits) == ["compilers", "raft", "paxos"]
    assert names(shelf.search("year:>2000", order="title").hits) == ["raft", "paxos", "compilers"]


def test_one_wrong_word_does_not_hide_the_paper(shelf):
    results = shelf.search("quorum acceptors blockchain")
    assert results.total == 0
    assert [
        (name, hit.lacks) for name, hit in zip(names(results.near), results.near, strict=True)
    ] == [("paxos", "blockchain")]


def test_near_matches_keep_to_filters_and_exclusions(shelf):
    assert names(shelf.search("consensus blockchain year:2014").near) == ["raft"]
    assert names(shelf.search("consensus blockchain -leader").near) == ["paxos"]


def test_spelling_comes_from_the_library(shelf):
    results = shelf.search("qourum acceptors")
    assert results.spelling == "quorum acceptors"
    assert names(results.near) == ["paxos"]
    assert shelf.search("undrstandible").spelling == "understandable"
    assert names(shelf.search("qourum aceptors").near) == ["paxos"]
    assert shelf.search("quorum stripes").spelling is None


def test_files_without_text_are_counted(shelf):
    assert shelf.search("quorum").unsearchable == 1


def test_hits_name_their_section(samples):
    paper = samples.document("waggle dance")
    heading = next(each.text for each in paper.headings if "Conclusion" in each.text)
    opening = " ".join(" ".join(samples.text(paper)).partition(heading)[2].split()[:6])
    assert samples.search(f'"{opening}"').hits[0].pages[0].section == heading


def test_snippets_prefer_the_text_to_the_title_and_the_references(samples):
    first, *_ = samples.search("title:waggle bee").hits[0].pages
    assert first.section != "References"
    assert "How Precise" not in first.snippet


def test_related_papers_lack_the_words(samples):
    results = samples.search("title:waggle", related=True)
    topic = samples.document(results.ids[0]).topic
    assert results.related
    assert not {hit.id for hit in results.related} & set(results.ids)
    assert samples.document(results.related[0].id).topic == topic


def test_table_search_returns_rows_with_header_and_caption(samples):
    document = samples.search("has:table path:papers").hits[0]
    table = next(region for region in samples.regions(document.id) if region.kind == "table")
    row = table.rows[-1]
    hits = samples.search(f'table:"{" ".join(row[:2])}"').hits
    found = next(hit for hit in hits if hit.id == document.id).tables[0]
    assert (found.rows, found.header, found.caption) == ((row,), table.rows[:1], table.caption)


def test_words_are_found_on_the_picture_of_the_page(shelf):
    assert shelf.pages_with("Paxos Made", "quorum consensus") == [1, 2]
    marked = shelf.highlights("Paxos Made", 2, "quorum")
    (box,) = marked.boxes
    assert 60 < box.x0 < box.x1 < 100
    assert box.y0 < 783 < box.y1 < marked.height
    assert len(shelf.highlights("Plain Kernels", 1, "high-level").boxes) >= 2


@pytest.mark.parametrize("query", ["note:horse", "horse"])
def test_a_hit_shows_the_note_that_matches(shelf, query):
    (hit,) = shelf.search(query).hits
    assert hit.notes == (NoteHit(None, "Ask about horses.", ((10, 16),)),)
    assert shelf.search("stripes").hits[0].notes == ()
    assert shelf.search("note:(horse OR stripes)").hits[0].pages == ()


def test_a_phrase_with_a_stop_word_ranks_by_how_often_it_comes(library, folder):
    for name, times in ("once", 1), ("thrice", 3), ("twice", 2):
        write_pdf(folder / f"{name}.pdf", prose(name), "The melting of glaciers goes on. " * times)
    library.index(folder, search_only=True)
    assert names(library.search('"melting of glaciers"').hits) == ["thrice", "twice", "once"]


@pytest.mark.parametrize(("phrase", "most"), [("wave equation", 0), ("of the glacier", 300)])
def test_a_phrase_with_many_hits_is_still_ranked(library, folder, monkeypatch, phrase, most):
    monkeypatch.setattr(ranking, "MAX_READ", 0)
    monkeypatch.setattr(ranking, "MAX_RANKED_COMMON_PHRASES", most)
    for name, times in ("once", 1), ("thrice", 3), ("twice", 2):
        write_pdf(folder / f"{name}.pdf", prose(name), f"We speak {phrase} here. " * times)
    library.index(folder, search_only=True)
    assert names(library.search(f'"{phrase}"').hits) == ["thrice", "twice", "once"]
