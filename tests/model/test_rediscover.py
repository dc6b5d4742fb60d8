from library.model.atlas import Neighbour
from library.model.rediscover import PaperHistory, rediscover


def shelved(key, *near, score=0.6, **marks):
    return PaperHistory(
        key, f"Paper {key}", tuple(Neighbour(n, score, True) for n in near), **marks
    )


def offers(*papers, limit=10):
    return [(offer.id, offer.reason) for offer in rediscover(papers, limit)]


def test_the_first_day_offers_the_cited_and_the_typical():
    assert offers(shelved(1, typical_of="bees"), shelved(2, cited_by=5), shelved(3)) == [
        (2, "cited by 5 of your papers"),
        (1, "typical of “bees”"),
    ]


def test_a_star_counts_for_more_than_a_reading():
    papers = shelved(1, 3, state="read"), shelved(2, 4, starred=True), shelved(3), shelved(4)
    assert offers(*papers) == [
        (4, "close to “Paper 2”, which you starred"),
        (3, "close to “Paper 1”, which you have read"),
    ]


def test_what_is_known_or_unwanted_is_not_offered():
    dismissed, beside_it = shelved(1, 2, state="dismissed", cited_by=9), shelved(2, typical_of="x")
    read, its_preprint = shelved(3, 4, score=0.95, state="read"), shelved(4, cited_by=9)
    assert offers(dismissed, beside_it, read, its_preprint, shelved(5, opened=True)) == []


def test_papers_to_read_are_offered():
    assert offers(shelved(1, state="to-read")) == [(1, "on your list to read")]


def test_offers_are_spread_over_topics():
    crowd = [shelved(key, cited_by=4, topic=1) for key in range(5)]
    assert [key for key, _ in offers(*crowd, shelved(9, cited_by=3, topic=2), limit=2)] == [0, 9]


def test_the_first_day_gives_more_than_one_kind_of_reason():
    cited = [shelved(key, cited_by=6, topic=key) for key in range(200)]
    typical = [shelved(key, typical_of="bees", topic=key) for key in range(200, 210)]
    assert {reason.split()[0] for _, reason in offers(*cited, *typical)} == {"cited", "typical"}


def test_a_library_with_no_citations_still_gives_two_kinds_of_reason():
    papers = [
        shelved(key, *range(20, 30), typical_of="bees" if key < 10 else None, topic=key)
        for key in range(30)
    ]
    assert {reason.split()[0] for _, reason in offers(*papers, limit=4)} == {"typical", "close"}


def test_a_paper_with_no_topic_is_not_offered_for_being_close_to_many():
    assert offers(shelved(1, 2, 3), shelved(2), shelved(3, topic=1)) == [
        (3, "close to 1 of your papers")
    ]
