from dataclasses import replace
from itertools import combinations
from math import dist

import numpy as np
import pytest
from scipy.sparse import csr_array

from library.model.atlas import Paper
from library.model.fitting import fit
from library.model.incremental import extend
from library.model.similarity.neighbours import Matrices, Nearest
from library.model.similarity.tfidf import LibraryTfidf
from library.model.tags import choose_tags
from library.model.terms.stored import Terms
from library.model.topics import clusters
from library.model.topics.candidates import Background, Tagged
from library.model.topics.labelling import Subject, common_subject, label
from tests.model.subjects import SUBJECTS, paper, papers, prose, subject_of, terms_of


def its_own_subject(group, taken):
    return Subject(str(group), group)


def topics_of(cosines, overlaps=None, subject_of=its_own_subject):
    """Of documents with these cosines, each of which has all the others for neighbours."""
    others = np.argsort(-(cosines - 2 * np.eye(len(cosines))), kind="stable")[:, :10]
    scores = np.take_along_axis(cosines, others, 1)
    overlaps = np.array(cosines if overlaps is None else overlaps)
    np.fill_diagonal(overlaps, 1)
    matrices = Matrices(*(csr_array(np.linalg.cholesky(each)) for each in (overlaps, cosines)))
    overlaps = np.take_along_axis(overlaps, others, 1)
    nearest, everyone = Nearest(others, scores, overlaps), np.ones(len(cosines), bool)
    found = clusters.find_clusters(nearest, matrices, everyone, {}, subject_of)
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


def test_a_small_group_needs_a_subject_that_half_of_it_has_unless_it_is_close():
    def sizes(having, closeness=1 / 36):
        def subject_of(group, taken):
            return having and Subject("tides", group[:having])

        overlaps = blocks([50, 7], 0) * closeness
        overlaps[:50, :50] = 0.1
        overlaps[50, 51] = overlaps[51, 50] = 0.03  # one edge, to found a topic
        return [len(topic) for topic in topics_of(blocks([50, 7], 0.05), overlaps, subject_of)]

    assert [sizes(None), sizes(3), sizes(4)] == [[50], [50], [50, 7]]
    assert [sizes(None, 1 / 8), sizes(3, 1 / 8)] == [[50], [50, 7]]


def test_a_paper_that_lacks_the_subject_of_a_small_group_must_be_near_those_that_have_it():
    overlaps = blocks([50, 6], 0) / 8
    overlaps[54:, 50:54] = overlaps[50:54, 54:] = 0.016
    overlaps[54, 55] = overlaps[55, 54] = 0.03

    def subject_of(group, taken):
        return Subject("tides", group[:3])

    assert topics_of(blocks([50, 6], 0.05), overlaps, subject_of)[-1] == [50, 51, 52, 53]


def test_small_groups_with_one_subject_are_one_topic():
    def subject_of(group, taken):
        return Subject("tides", group)

    assert topics_of(blocks([50, 3, 3], 0.05), None, subject_of)[-1] == [*range(50, 56)]


def test_a_loose_group_with_no_common_subject_is_split():
    cosines = blocks([6, 6], 0.4)

    def subject_of(group, taken):
        return Subject(str(group), group[:5])

    assert len(topics_of(cosines, cosines / 8, subject_of)) == 1
    assert topics_of(cosines, cosines / 25, subject_of) == [[*range(6)], [*range(6, 12)]]


def tagged(documents):
    terms = [Terms.from_bytes(each) for each in documents]
    vocabulary = LibraryTfidf(terms).vocabulary
    return [Tagged(each, choose_tags(each, vocabulary)) for each in terms]


def label_of_documents(documents, **more):
    group = tagged(documents)
    return label(group, Background.of(group), **more)


def test_a_few_papers_have_a_subject_only_if_their_references_know_it():
    def subject(cited):
        references = [f"A. Quill. Notes on {cited}. 1990."] * 2
        group = tagged([terms_of(prose(["tidal power", "the rest"]), references=references)] * 3)
        return common_subject(group, Background.of(group), [0, 1, 2], ())

    assert (subject("tidal power"), subject("gravel")) == (("tidal power", [0, 1, 2]), None)


def test_a_group_that_no_term_covers_is_named_by_the_discipline_that_it_cites():
    cited = ["A. Quill. Journal of Hydrology. 1990."] * 2
    subjects = ["tidal power"] * 3 + [f"{letter}ine {letter}ation" for letter in "bcdf"]
    group = [terms_of(prose([name, "the rest"]), name, references=cited) for name in subjects]
    assert label_of_documents(group) == ["hydrology", "tidal power"]
    assert label_of_documents(group[:4]) == ["tidal power"]


def test_a_topic_shares_a_broad_term_rather_than_lead_with_a_narrow_one():
    terms = [["tidal power", "sluice gates"]] * 2 + [["tidal power", "the rest"]] * 4
    group = [terms_of(prose(own, n)) for n, own in enumerate(terms)]
    assert label_of_documents(group, taken=["tidal power"]) == ["tidal power", "sluice gates"]


def test_a_subtopic_is_not_named_by_a_word_of_its_topic():
    group = [terms_of(prose(["eelgrass"] * 3 + ["tidal flat"], n), "On eelgrass") for n in range(4)]
    assert label_of_documents(group)[0] == "eelgrass"
    assert label_of_documents(group, parent="eelgrass beds") == ["tidal flat"]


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
    return label_of_documents(terms_of(prose(own, n), title) for n, own in enumerate(terms))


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
        group = [terms_of(body, references=cited)] * 4
        assert label_of_documents(group)[0] == name


def test_a_second_term_is_one_that_titles_or_references_have():
    terms = [["tidal power", "the rest"]] * 4 + [["inserts costing", "the rest"]] * 3
    cited = ["A. Quill. Notes on tidal power. 1990."] * 2
    group = [terms_of(prose(own, n), references=cited) for n, own in enumerate(terms)]
    assert label_of_documents(group) == ["tidal power"]
    group = [terms_of(prose(own, n), f"On {own[0]}") for n, own in enumerate(terms)]
    assert label_of_documents(group) == ["tidal power", "inserts costing"]


def test_a_word_that_fits_a_part_of_the_group_does_not_lead():
    titles = ["On eelgrass"] * 4 + [""] * 8
    bodies = [prose(["eelgrass", "the rest"])] * 4 + [prose(["tidal flat", "the rest"])] * 2
    bodies += [prose([f"{letter}ineb", "the rest"]) for letter in "bcdfgh"]
    group = [terms_of(*each) for each in zip(bodies, titles, strict=True)]
    assert label_of_documents(group) == ["tidal flat", "eelgrass"]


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
