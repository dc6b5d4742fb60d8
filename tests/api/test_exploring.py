import json
from math import dist

import pytest
from click.testing import CliRunner

from library.cli.group import paperatlas
from library.errors import ConflictError, InvalidValueError, NotFoundError, QueryError
from library.store.derived import atlas


@pytest.fixture
def bees(samples):
    return samples.document("How Precise Is the Waggle Dance")


@pytest.fixture
def ice(samples):
    return samples.document(samples.search("title:glacier").ids[0])


def run(*words):
    result = CliRunner().invoke(paperatlas, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def refit(library):
    with library._database.writing() as db:
        atlas.outdate(db)
    library.index()


def members(library, label):
    return set(library.search("", filters=[("topic", label)]).ids)


def test_around_a_paper_are_its_subject_and_what_that_cites(samples, bees, ice):
    found = samples.around(bees)
    ids = [card.id for card in found.documents]
    assert (ids[0], found.documents[1].topic) == (bees.id, bees.topic)
    assert set(ids) == members(samples, str(bees.topic))
    assert found.names[bees.id] == f"{bees.people[0].family} {bees.year}"
    citing = {tie.source for tie in found.ties if tie.cites and tie.target == bees.id}
    assert citing == {link.document.id for link in samples.links(bees).cited_by}
    assert all(("cites" in tie.reason) == tie.cites for tie in found.ties)
    assert {bool(work.wanted) for work in samples.around(ice).earlier} == {True, False}
    assert all(set(work.papers) <= set(ids) for work in found.earlier + found.later)
    assert "Earlier works" in run("around", bees.id)


def test_a_path_gives_a_reason_for_each_step(samples, bees, ice):
    citer = samples.links(bees).cited_by[0]
    (tie,) = samples.path_between(bees, citer.document).ties
    assert (tie.source, tie.target, tie.sentence) == (citer.document.id, bees.id, citer.sentence)
    assert tie.reason in run("path", bees.id, citer.document.id)
    assert json.loads(run("path", bees.id, ice.id, "--json")) == {"documents": [], "ties": []}


def test_a_person_has_papers_co_authors_and_topics(samples, bees, ice):
    samples.edit(bees, authors="Rob J Quillfeather; Mei Okadai")
    samples.edit(ice, authors="R. Quillfeather")
    found = samples.person("quillfeather")
    assert found == samples.person("Quillfeather, Robert")
    assert (found.name, {card.id for card in found.documents}) == (
        "Rob J Quillfeather",
        {bees.id, ice.id},
    )
    assert [(other.name, other.papers) for other in found.coauthors] == [("Mei Okadai", (bees.id,))]
    assert {(topic.id, topic.size) for topic in found.topics} == {(bees.topic, 1), (ice.topic, 1)}
    assert "Also written R. Quillfeather" in run("people", "Rob", "Quillfeather")
    assert "2×  Rob J Quillfeather" in run("people", "--limit", 500)
    with pytest.raises(NotFoundError, match="No author is named"):
        samples.person("Nobody")


def test_changes_to_topics_show_at_once_and_outlast_a_fit_until_a_reset(samples, bees, ice):
    before = {topic.id: members(samples, str(topic.id)) for topic in samples.topics()}
    one, other, *_ = before.keys() - {bees.topic, ice.topic}
    carved, loner = sorted(before[other])[:2], max(before[bees.topic] - {bees.id})
    run("topic", ice.topic, "--rename", "Cold things")
    run("topic", "cold", "--merge", one)
    run("topic", "cold", "--add", bees.id)
    run("topic", "none", "--add", loner)
    samples.move_to_topic("My pair", *carved, new=True)
    assert samples.document(bees).x != bees.x
    for _ in range(2):
        assert members(samples, "Cold things") == before[ice.topic] | before[one] | {bees.id}
        assert members(samples, "My pair") == set(carved)
        assert samples.document(loner).topic is None
        assert all(topic.size and topic.typical for topic in samples.topics())
        refit(samples)
    run("topics", "--reset")
    samples.index()
    after = [members(samples, str(topic.id)) for topic in samples.topics()]
    assert sorted(map(sorted, after)) == sorted(map(sorted, before.values()))


def test_changes_to_topics_are_undone_from_the_latest_back(samples, bees, ice):
    before = samples.topics(), samples.cards()
    changes = [
        samples.rename_topic(bees.topic, "Bees"),
        samples.merge_topics("Bees", ice.topic),
        samples.move_to_topic("Ice", ice, new=True),
    ]
    with pytest.raises(ConflictError, match="changed since"):
        samples.undo_topic_change(changes[0])
    for change in reversed(changes):
        samples.undo_topic_change(change)
    assert (samples.topics(), samples.cards()) == before
    refit(samples)
    assert samples.topics() == before[0]


def test_a_topic_splits_into_its_subtopics(samples, bees, ice):
    before = [members(samples, str(paper.topic)) for paper in (bees, ice)]
    with pytest.raises(InvalidValueError, match="has no subtopics"):
        samples.split_topic(bees.topic)
    samples.merge_topics(bees.topic, ice.topic)
    refit(samples)
    samples.split_topic(bees.topic)
    refit(samples)
    assert [members(samples, str(samples.document(paper).topic)) for paper in (bees, ice)] == before


def test_islands_follow_a_merger_and_a_new_topic_at_once(samples, bees, ice):
    def strait(some, others):
        places = {card.id: (card.x, card.y) for card in samples.cards()}
        return min(dist(places[one], places[other]) for one in some for other in others)

    hosts, guests = (members(samples, str(paper.topic)) for paper in (bees, ice))
    assert strait(hosts, guests) > 45
    samples.merge_topics(bees.topic, ice.topic)
    assert strait(hosts, guests) < 34
    samples.move_to_topic("Ice", *guests, new=True)
    assert strait(hosts, guests) > 34


def test_rediscover_offers_what_is_close_to_an_annotated_paper(samples, bees):
    samples.note(bees, "The dance is less exact than I thought.")
    first = samples.rediscover(3)[0]
    assert first.reason == f"close to “{bees.label}”, which you annotated"


def test_a_label_is_neither_empty_nor_taken(samples, bees, ice):
    samples.rename_topic(bees.topic, "Bees")
    for label, cause in [(" ", "cannot be empty"), ("bees", "already")]:
        with pytest.raises(InvalidValueError, match=cause):
            samples.rename_topic(ice.topic, label)


def test_a_saved_search_selects_what_its_query_and_filters_did(samples, bees):
    filters = [("topic", str(bees.topic)), ("year", "1900..2100"), ("id", f"{bees.id},1")]
    samples.save_search("Mine", "waggle OR glacier", filters=filters)
    assert samples.search(samples.saved_searches()["Mine"]).ids == (bees.id,)
    with pytest.raises(QueryError):
        samples.save_search("Broken", "year:20")
    samples.save_search("Mine", None)
    assert samples.saved_searches() == {}
