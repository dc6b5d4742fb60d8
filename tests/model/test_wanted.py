from collections import defaultdict

import pytest

from library.metadata.references.parsing import parse_references
from library.model.wanted import SPELLING_BITS, Spelling, wanted_key, wanted_works

TITLE = "Tidal sorting of pebbles on steep volcanic beaches"
LONG = "A general framework for the sorting of pebbles on steep volcanic beaches"
MANUAL = "Sieve: A language and environment for sorting pebbles"


def works_of(entries, owned=()):
    """Document N cites entry N. As in the store, those with one key are counted unread."""
    keyed = defaultdict(dict)
    for citing, reference in enumerate(parse_references(entries)):
        keyed[wanted_key(reference)][citing] = reference
    return wanted_works(
        Spelling(list(same.values())[:3], set(same), any(citing in owned for citing in same))
        for same in keyed.values()
    )


def citers(*entries, owned=()):
    return sorted(work.cited_by for work in works_of(entries, owned))


def test_an_entry_with_neither_author_nor_year_is_no_work():
    assert works_of(["the second floor of the old harbour building"] * 2) == []


def test_styles_and_spellings_of_one_work_count_together():
    entries = (
        "R. Amsel. Flat stones. Example Press, 1990.",
        f"M. Okada. {TITLE}. Shore Notes, 2004.",
        f"OKADA, M. (2004). {TITLE}. Shore Notes 3. doi:10.5555/sn.3",
        f"Mei Okada, “{TITLE.title()}: A Field Study,” 2004.",
        "Okada M. Tidal sortng of pebbles on steep volcanic beaches. Shore Notes. 2004;3:1-9.",
    )
    first, second = works_of(entries)
    assert (first.title, first.authors, first.year) == (TITLE, ("Okada",), 2004)
    assert (first.doi, first.cited_by, second.cited_by) == ("10.5555/sn.3", (1, 2, 3, 4), (0,))
    assert len({wanted_key(one) >> SPELLING_BITS for one in parse_references(entries[1:4])}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("M. Okada. Geology. Example Press, 1990.", "R. Amsel. Geology. Example Press, 1990."),
        (f"M. Okada. {TITLE} in winter. 2004.", f"M. Okada. {TITLE} under ice and snow. 2004."),
        (f"M. Okada. {TITLE}. 2004.", f"M. Okada. {TITLE} and their slow recovery. 2006."),
        (f"M. Okada. {TITLE}. Shore Notes, 1984.", f"R. Amsel. {TITLE}. Reef Letters, 1989."),
        (f"M. Okada. {LONG}. 2005.", f"M. Okada. {LONG.replace('pebb', 'wet pebb')}. 2006."),
    ],
)
def test_works_that_start_alike_keep_their_own_citers(one, other):
    assert citers(one, one, other, one) == [(0, 1, 3), (2,)]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"Sieve Core Team. {MANUAL}. Vienna, 2015.", f"TEAM, S. D. {MANUAL}."),
        (f"M. Okada. {TITLE}, 2013.", f"Basalt Data Set. {TITLE}. http://example.org/basalt"),
        (
            f"M. Okada. {TITLE}, 2013. URL http://shore.example/data",
            f"R. Amsel and C. Voss. {TITLE}, 2017. URL https://shore.example/data/",
        ),
        (f"M. Okada. {LONG}. 2007.", f"M. Okada. {LONG.replace('pebb', 'rounded pebb')}. 2007."),
        (f"M. Okada. {TITLE} – a study. 2006.", f"M. Okada. {TITLE}: a study. 2007."),
        ("J. Simonsen. Moving stones. Example Press, 1996.", "J. Siminsen. Moving stones. 1996."),
        (
            "M. Okada. Shoreline system concepts. 2010.",
            "M. Okada. Shoreline systems concepts. 2006.",
        ),
    ],
)
def test_a_work_is_listed_once(one, other):
    assert citers(other, one, one, other) == [(0, 1, 2, 3)]


def test_an_owned_work_hides_its_other_spellings_but_not_a_work_that_starts_alike():
    entries = [f"M. Okada. {TITLE}{end}. 2004." for end in ("", ": a field study", " under ice")]
    assert citers(*entries, owned=[0]) == [(2,)]


def test_a_title_that_most_styles_cut_short_is_shown_whole():
    whole = "Fucus serratus Linn. A weed of steep shores"
    cut, quoted = f"Okada M. {whole}. Shore Notes 2010;4:95.", f"M. Okada, “{whole},” 2010."
    assert [work.title for work in works_of([cut, cut, cut, quoted, quoted])] == [whole]


def test_a_venue_that_some_styles_leave_on_the_title_is_not_shown():
    clean, overrun = (
        "M. Okada. Moving stones. 2007.",
        "M. Okada. Moving stones, sands and seas. 2007.",
    )
    assert [work.title for work in works_of([clean] * 2 + [overrun] * 3)] == ["Moving stones"]


def test_entries_without_titles_group_by_their_numbers():
    entry = "M. Okada, Phys. Shore B 12, 345 (1999)."
    others = "Okada, M. Phys. Shore B 1999, 12, 345–350.", "M. Okada, Phys. Shore B 12, 9 (1999)."
    first, _ = works_of([entry, *others])
    assert (first.title, first.cited_by) == (entry, (0, 1))


def test_a_paper_that_cites_a_work_twice_counts_once():
    references = parse_references([f"M. Okada. {TITLE}. {year}." for year in (2004, 2005)])
    assert wanted_works(Spelling([one], [7]) for one in references)[0].cited_by == (7,)
