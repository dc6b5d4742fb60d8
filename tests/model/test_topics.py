from dataclasses import replace
from itertools import combinations
from math import dist

import numpy as np
import pytest
from scipy.sparse import csr_array

from library.model.atlas import Paper
from library.model.fitting import fit
from library.model.incremental import extend
from library.model.similarity.neighbours import Nearest
from library.model.terms.stored import Terms
from library.model.topics import clusters
from library.model.topics.labelling import described, label, on_one_subject
from tests.model.subjects import SUBJECTS, paper, papers, prose, subject_of, terms_of


def topics_of(cosines, overlaps=None, on_one_subject=list):
    """Of documents with these cosines, each of which has all the others for neighbours."""
    others = np.argsort(-(cosines - 2 * np.eye(len(cosines))), kind="stable")[:, :10]
    scores = np.take_along_axis(cosines, others, 1)
    matrix = csr_array(np.linalg.cholesky(cosines))
    overlaps = scores if overlaps is None else np.take_along_axis(overlaps, others, 1)
    nearest, everyone = Nearest(others, scores, overlaps), np.ones(len(cosines), bool)
    found = clusters.find_clusters(nearest, matrix, everyone, {}, on_one_subject)
    return [cluster.members for cluster in found.topics]


def blocks(sizes, between):
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return np.where(owners[:, None] == owners, 0.8, between) + 0.2 * np.eye(len(owners))


def test_leftovers_join_no_topic_and_make_none_together():
    assert topics_of(blocks([25, 24, 2, 2, 1], 0.05)) == [[*range(25)], [*range(25, 49)]]


def test_a_paper_that_only_blending_makes_alike_stays_out():
    overlaps = np.full((12, 12), 0.1)
    overlaps[0] = overlaps[:, 0] = 0.016
    assert topics_of(blocks([12], 0), overlaps) == [[*range(1, 12)]]


def test_a_small_group_must_be_tight_or_share_a_subject():
    cosines = blocks([50, 5, 5], 0.05)
    cosines[55:, 55:] = 0.5 + 0.5 * np.eye(5)
    assert [55, 56, 57] in topics_of(cosines, on_one_subject=lambda group: group[:3])
    topics = topics_of(cosines, on_one_subject=lambda group: [])
    assert topics[-1] == [*range(50, 55)]
    assert not any(55 in topic for topic in topics)


def test_a_group_with_no_common_subject_keeps_those_that_have_one():
    subjects = ["tidal power"] * 3 + [f"{word}ine {word}ation" for word in "bcdfg"]
    documents = [Terms.from_bytes(terms_of(prose([name, "the rest"]))) for name in subjects]
    assert on_one_subject(documents, [*range(8)]) == [0, 1, 2]
    assert on_one_subject(documents, [*range(5)]) == [*range(5)]


def test_groups_are_one_topic_only_if_they_are_alike():
    assert len(topics_of(blocks([12, 12, 12], 0.1))) == 3
    assert len(topics_of(blocks([12, 12, 12], 0.4))) == 1


def test_a_library_of_one_field_has_several_topics():
    assert [len(topic) for topic in topics_of(blocks([15] * 6, 0.4))] == [30, 30, 30]


def test_too_many_subjects_are_merged_and_none_is_lost(monkeypatch):
    monkeypatch.setattr(clusters, "MAX_TOPICS", 4)
    assert [len(topic) for topic in topics_of(blocks([11] * 5, 0.1))] == [22, 11, 11, 11]


def test_cvs_and_forms_get_no_topic_and_no_tags():
    library = [replace(one, has_subject=one.id % 6 > 0) for one in papers(60)]
    atlas = fit(library)
    newcomer = extend(atlas, [replace(paper(61), has_subject=False)]).nodes[-1]
    for node in (*atlas.nodes[::6], newcomer):
        assert (node.topic, node.tags, bool(node.neighbours)) == (None, (), True)
    assert all(node.topic and node.tags for node in atlas.nodes[1::6])


def label_of(terms, title=""):
    group = [Terms.from_bytes(terms_of(prose(own, n), title)) for n, own in enumerate(terms)]
    return label(group, described(group), [])


@pytest.mark.parametrize(
    "word", ["implementation", "route", "Peru", "Google", "Harbour University"]
)
def test_a_label_names_a_subject(word):
    assert label_of([[word] * 4 + ["tidal power"]] * 4, f"On {word}") == ["tidal power"]


def test_one_word_is_a_label_only_if_titles_have_it():
    terms = [["eelgrass", "tidal flat"]] * 2 + [["eelgrass", "the rest"]] * 4
    assert label_of(terms) == ["tidal flat"]
    assert label_of(terms, "On eelgrass")[0] == "eelgrass"


def test_a_label_is_what_the_cited_works_call_the_subject():
    body = prose(["sample sizes", "tidal power"])
    for name in "sample sizes", "tidal power":
        cited = [f"A. Quill. Notes on {name}. 1990."] * 3
        group = [Terms.from_bytes(terms_of(body, references=cited))] * 4
        assert label(group, described(group), [])[0] == name


def test_a_second_term_is_one_that_titles_or_references_have():
    terms = [["tidal power", "the rest"]] * 4 + [["inserts costing", "the rest"]] * 3
    assert label_of(terms) == ["tidal power"]
    group = [
        Terms.from_bytes(terms_of(prose(own, n), f"On {own[0]}")) for n, own in enumerate(terms)
    ]
    assert label(group, described(group), []) == ["tidal power", "inserts costing"]


def test_a_word_that_fits_a_part_of_the_group_does_not_lead():
    titles = ["On eelgrass"] * 4 + [""] * 8
    bodies = [prose(["eelgrass", "the rest"])] * 4 + [prose(["tidal flat", "the rest"])] * 2
    bodies += [prose([f"{letter}ineb", "the rest"]) for letter in "bcdfgh"]
    group = [Terms.from_bytes(terms_of(*each)) for each in zip(bodies, titles, strict=True)]
    assert label(group, described(group), []) == ["tidal flat", "eelgrass"]


def test_a_label_does_not_repeat_itself():
    terms = [["multi-GPU systems", "the rest"]] * 3 + [["GPUs", "the rest"]] * 3
    assert len(label_of(terms, "On GPUs")) == 1


def test_related_islands_lie_side_by_side():
    """Each subject borrows words from one other, so they make three pairs."""
    names = list(SUBJECTS)

    def borrowing(number):
        own, other = (SUBJECTS[names[n % 6]].split(",") for n in (number, number + 3))
        return Paper(number, terms_of(prose(own, number, 200) + prose(other[:2], number, 1)))

    nodes = fit([borrowing(number) for number in range(72)]).nodes
    gaps = {}
    for one, other in combinations(nodes, 2):
        if one.topic != other.topic:
            pair = frozenset(subject_of(node.id) for node in (one, other))
            gaps[pair] = min(gaps.get(pair, np.inf), dist((one.x, one.y), (other.x, other.y)))
    related = [gaps[frozenset((names[n], names[n + 3]))] for n in range(3)]
    assert max(related) < 1.5 * min(gaps.values())
