from dataclasses import replace
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from library.model.atlas import Atlas, Paper
from library.model.fitting import fit
from library.model.similarity import neighbours
from tests.model.subjects import SUBJECTS, paper, papers, prose, subject_of, terms_of
from viz.placement.free_spots import SPACING

STRANGER = terms_of(prose(["sonnet", "iambic metre", "rhyme", "stanza"]))


@pytest.fixture(scope="module")
def atlas():
    return fit(papers(72))


def edges(node):
    return {neighbour.id for neighbour in node.neighbours if neighbour.edge}


def test_neighbours_share_a_subject(atlas):
    for node in atlas.nodes:
        assert {subject_of(other) for other in edges(node)} == {subject_of(node.id)}
        scores = [neighbour.score for neighbour in node.neighbours]
        assert scores == sorted(scores, reverse=True)
        assert len(scores) == 10
        assert node.id not in edges(node)


def test_topics_are_the_subjects_and_are_named_for_them(atlas):
    topics = {topic.id: topic for topic in atlas.topics}
    for node in atlas.nodes:
        assert topics[node.topic].label.startswith(subject_of(node.id))
        assert node.subtopic is None or topics[node.subtopic].parent == node.topic
    tops = [topic for topic in atlas.topics if topic.parent is None]
    assert sorted(topic.colour for topic in tops) == list(range(len(SUBJECTS)))
    assert len({topic.label for topic in atlas.topics}) == len(atlas.topics)
    assert all(atlas.nodes[key].topic == topic.id for topic in tops for key in topic.typical)


def test_topics_are_islands(atlas):
    for one, other in combinations(atlas.nodes, 2):
        gap = dist((one.x, one.y), (other.x, other.y))
        assert gap >= (SPACING if one.topic == other.topic else 2 * SPACING)


def test_ids_change_nothing(atlas):
    renamed = fit([replace(one, id=1000 - one.id) for one in papers(72)])
    for node, twin in zip(atlas.nodes, renamed.nodes, strict=True):
        restored = tuple(other._replace(id=1000 - other.id) for other in twin.neighbours)
        assert replace(twin, id=node.id, neighbours=restored) == node


def test_a_new_fit_keeps_places_and_colours(atlas):
    later = fit(papers(82)[::-1], previous=atlas)
    nodes = {node.id: node for node in later.nodes}
    colours = [{topic.id: topic.colour for topic in each.topics} for each in (atlas, later)]
    for old in atlas.nodes:
        new = nodes[old.id]
        assert (new.topic, colours[1][new.topic]) == (old.topic, colours[0][old.topic])
        assert dist((old.x, old.y), (new.x, new.y)) < 5 * SPACING  # an island is as wide


def test_a_paper_unlike_any_other_has_no_edge_and_no_topic():
    *others, stranger = fit([*papers(18), Paper(99, STRANGER)]).nodes
    assert (edges(stranger), stranger.topic) == (set(), None)
    assert not any(99 in edges(node) for node in others)


def test_a_copy_is_the_nearest_of_all():
    nodes = fit([*papers(36), replace(paper(4), id=99)]).nodes
    assert nodes[4].neighbours[0].id == 99


def test_a_language_does_not_join_papers():
    common = "Nous avons étudié le comportement général de la {} dans une situation concrète. "
    subjects = ["baleine", "cathédrale", "fromagerie", "volcanologie", "poésie", "banquise"]
    french = [
        Paper(100 + n, terms_of(common.format(word) * 9 + f"La {word}s{word} et la {word}. " * 9))
        for n, word in enumerate(subjects)
    ]
    assert [edges(node) for node in fit(papers(60) + french).nodes[60:]] == [set()] * 6


def test_shared_references_alone_make_no_edge():
    cited = ["A. Quill. Letters from the Harbour. Harbour Press, 1990."] * 9
    texts = prose(["sonnet", "rhyme"]), prose(["turbine", "sluice"])
    pair = [Paper(100 + n, terms_of(text, references=cited)) for n, text in enumerate(texts)]
    node = fit(papers(12) + pair).nodes[-1]
    assert (node.neighbours[0].id, edges(node)) == (100, set())


def test_cutting_the_lists_of_documents_keeps_neighbours_on_subject(monkeypatch):
    monkeypatch.setattr(neighbours, "MAX_COMPARED_IN_FULL", 0)
    monkeypatch.setattr(neighbours, "DOCUMENTS_PER_TERM", 4)
    monkeypatch.setattr(neighbours, "TERMS_PER_DOCUMENT", 6)
    for node in fit(papers(72)).nodes:
        assert {subject_of(other) for other in edges(node)} == {subject_of(node.id)}


def test_a_large_library_is_searched_with_the_same_scores(atlas, monkeypatch):
    monkeypatch.setattr(neighbours, "MAX_COMPARED_IN_FULL", 0)
    for node, twin in zip(atlas.nodes, fit(papers(72)).nodes, strict=True):
        scores = [[other.score for other in each.neighbours] for each in (node, twin)]
        assert scores[1] == pytest.approx(scores[0], abs=2e-4)


def test_no_papers():
    assert fit([]) == Atlas()


def test_two_papers_are_joined_only_if_they_are_alike():
    assert [edges(node) for node in fit([paper(0), paper(6)]).nodes] == [{6}, {0}]
    assert [edges(node) for node in fit([paper(0), paper(1)]).nodes] == [set(), set()]


BLOBS = [terms_of(""), terms_of("1 2 3"), STRANGER, *(paper(n).terms for n in (0, 1, 6, 7, 12))]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(BLOBS), min_size=1, max_size=14))
def test_any_small_library_gets_a_sound_map(blobs):
    library = [Paper(number, blob) for number, blob in enumerate(blobs)]
    for atlas in (first := fit(library), fit(library, previous=first)):
        topics = {None, *(topic.id for topic in atlas.topics)}
        assert [node.id for node in atlas.nodes] == list(range(len(blobs)))
        assert all({node.topic, node.subtopic} <= topics for node in atlas.nodes)
        assert all(0 < other.score <= 1 for node in atlas.nodes for other in node.neighbours)
        places = [(node.x, node.y) for node in atlas.nodes]
        assert all(dist(*pair) >= SPACING for pair in combinations(places, 2))
