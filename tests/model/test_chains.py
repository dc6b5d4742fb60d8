from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from library.model.atlas import Neighbour
from library.model.chains import PaperGraph


def graph(alike=(), citations=()):
    neighbours = {}
    for one, other, score, is_edge in alike:
        neighbours.setdefault(one, []).append(Neighbour(other, score, is_edge))
    return PaperGraph(neighbours, citations)


def test_two_close_steps_beat_two_faint_ones_and_citations_run_both_ways():
    alike = [(1, 2, 0.2, True), (2, 4, 0.2, True), (3, 1, 0.9, True)]
    assert graph(alike, [(4, 3)]).chain(1, 4) == [1, 3, 4]


def test_a_neighbour_that_is_no_edge_is_no_step():
    assert graph([(1, 2, 0.5, False)]).chain(1, 2) == []
    assert graph().chain(1, 1) == [1]


def test_around_is_nearest_first_and_stops_before_it_drifts():
    line = graph(citations=[*pairwise(range(10))], alike=[(0, 20, 0.9, True)])
    assert line.around([0], 40) == [0, 20, 1, 2, 3]
    assert line.around([0, 9], 1) == [0, 9, 20]


def test_an_odd_tie_brings_in_one_foreign_paper_and_not_its_subject():
    ties = graph(citations=[(0, 1), (1, 2), (0, 10), (10, 11), (10, 3), (2, 12)])
    assert ties.around([0], 40, among={0, 1, 2, 3}) == [0, 1, 10, 2]


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6))))
def test_a_chain_follows_links_and_is_as_long_either_way(citations):
    there, back = (graph(citations=citations).chain(*ends) for ends in [(0, 1), (1, 0)])
    assert len(there) == len(back) == len(set(there))
    assert all({pair, pair[::-1]} & set(citations) for pair in pairwise(there))
