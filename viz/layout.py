"""Positions on the map: t-SNE on the neighbour graph, with the dots then pushed apart.

Topics form islands because a link between two of them counts as longer than it is. Given an earlier
map, t-SNE starts from that, and its result is turned and moved to lie on top of it.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import orthogonal_procrustes
from scipy.sparse import csr_array
from scipy.spatial import KDTree
from sklearn.manifold import TSNE
from threadpoolctl import threadpool_limits

from viz.layout_spacing import DECIMALS, SPACING, Points, free_spot, sunflower

PERPLEXITY = 6
MAP_NEIGHBOURS = 3 * PERPLEXITY + 1  # as many as t-SNE consults
CROSSING = 0.8  # what is left of a score between two islands
UNRELATED = 100.0  # the distance to a neighbour that only fills up a row
MIN_DOTS = 6  # for t-SNE
ITERATIONS = 400
EXAGGERATION = 4.0
MIN_KNOWN = 0.5  # with fewer dots from the earlier map, start afresh
PUSHES = 80


def lay_out(
    others: NDArray[np.intp], scores: NDArray[np.float32], islands: NDArray[np.int_], before: Points
) -> Points:
    """A position for each dot, no closer than SPACING to any other.

    Each dot has a row of MAP_NEIGHBOURS `others` and their `scores`, from 1 down to 0 for none, the
    number of its island, and its position `before`, or NaN.
    """
    linked = np.flatnonzero(scores[:, 0] > 0)
    points = np.full((len(others), 2), np.nan)
    if len(linked) >= MIN_DOTS:
        scores = np.where(islands[others] == islands[:, None], scores, CROSSING * scores)
        renumbered = np.searchsorted(linked, others[linked]).clip(max=len(linked) - 1)
        points[linked] = _embed(renumbered, scores[linked], islands[linked], before[linked])
    return _place_loners(points, before)


def _embed(
    others: NDArray[np.intp], scores: NDArray[np.float32], islands: NDArray[np.int_], before: Points
) -> Points:
    known = ~np.isnan(before[:, 0])
    steady = known.mean() >= MIN_KNOWN
    start = _continued(others, scores, before) if steady else _sketch(others, scores)
    size = len(others)
    tsne = TSNE(
        perplexity=min(PERPLEXITY, (size - 2) / 3),
        metric="precomputed",
        init=start,
        early_exaggeration=1 if steady else EXAGGERATION,
        learning_rate=max(size / 12, 10),
        max_iter=250 if steady else ITERATIONS,
        angle=0.8,
        random_state=0,
    )
    # Threads would add up in a different order on each machine, and stall when cores are busy.
    with threadpool_limits(1):
        points = tsne.fit_transform(_distances(others, scores)).astype(float)
    points = (points - points.mean(axis=0)) * _scale(points)
    if steady:
        points = _align(points, before, known)
    return _push_apart(points)


def _distances(others: NDArray[np.intp], scores: NDArray[np.float32]) -> csr_array:
    """As scikit-learn wants them: sorted rows of one length, each opening with the dot itself."""
    size = len(others)
    width = min(MAP_NEIGHBOURS, size - 1)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :width]
    others, scores = np.take_along_axis(others, order, 1), np.take_along_axis(scores, order, 1)
    for row in np.flatnonzero(scores[:, -1] == 0):
        lacking = scores[row] == 0
        strangers = np.setdiff1d(np.arange(width + 1), [row, *others[row, ~lacking]])
        others[row, lacking] = strangers[: lacking.sum()]
    lengths = np.where(scores > 0, np.sqrt(1.001 - scores.clip(max=1)), UNRELATED)
    lengths = np.column_stack([np.zeros(size), lengths])
    columns = np.column_stack([np.arange(size), others])
    starts = np.arange(size + 1) * (width + 1)
    return csr_array((lengths.ravel(), columns.ravel(), starts), shape=(size, size))


def _sketch(others: NDArray[np.intp], scores: NDArray[np.float32]) -> Points:
    """A start in which related dots are close: noise, averaged over neighbours again and again."""
    points = np.random.default_rng(0).normal(size=(len(others), 2))
    for _ in range(30):
        points = (points + _mean_of_neighbours(points, others, scores)) / 2
    points -= points.mean(axis=0)
    return np.asarray(points / (points.std(axis=0) + 1e-12))


def _continued(others: NDArray[np.intp], scores: NDArray[np.float32], before: Points) -> Points:
    """The earlier map at t-SNE's own scale, with each new dot among its old neighbours."""
    known = ~np.isnan(before[:, 0])
    points = np.where(known[:, None], before - before[known].mean(axis=0), 0)
    guesses = _mean_of_neighbours(points, others, scores**8 * known[others])
    guesses += np.random.default_rng(0).normal(size=points.shape)
    points[~known] = guesses[~known]
    return np.asarray(points / points.std() * len(points) ** 0.25 * 3.5)


def _mean_of_neighbours(
    points: Points, others: NDArray[np.intp], weights: NDArray[np.floating]
) -> Points:
    shares = weights / (weights.sum(axis=1, keepdims=True) + 1e-30)
    return np.asarray(np.einsum("ij,ijk->ik", shares, points[others]))


def _scale(points: Points) -> float:
    """The factor at which a typical dot has just room for its five nearest."""
    distances, _ = KDTree(points).query(points, k=[MIN_DOTS])
    return float(2 * SPACING / max(np.median(distances), points.std() / len(points) ** 0.5 / 2))


def _align(points: Points, before: Points, known: NDArray[np.bool_]) -> Points:
    source, target = points[known].mean(axis=0), before[known].mean(axis=0)
    turn, _ = orthogonal_procrustes(points[known] - source, before[known] - target)
    return np.asarray((points - source) @ turn + target)


def _push_apart(points: Points) -> Points:
    points = points + np.random.default_rng(0).normal(scale=SPACING / 100, size=points.shape)
    for _ in range(PUSHES):
        first, second = KDTree(points).query_pairs(1.1 * SPACING, output_type="ndarray").T
        if not len(first):
            break
        gaps = points[first] - points[second]
        lengths = np.hypot(*gaps.T)[:, None]
        pushes = gaps / lengths * (1.2 * SPACING - lengths) / 2
        np.add.at(points, first, pushes)
        np.add.at(points, second, -pushes)
    points = points.round(DECIMALS)
    for crowded in np.unique(KDTree(points).query_pairs(SPACING, output_type="ndarray")[:, 1]):
        points[crowded] = free_spot(points[crowded], np.delete(points, crowded, axis=0))
    return points


def _place_loners(points: Points, before: Points) -> Points:
    """Dots with no neighbours go where they were, or else in a heap beside the map."""
    loners = np.flatnonzero(np.isnan(points[:, 0]))
    heap = sunflower(len(loners), 2 * SPACING)
    if 0 < len(loners) < len(points):
        heap[:, 0] += np.nanmax(points[:, 0]) - heap[:, 0].min() + 4 * SPACING
    points[loners] = heap.round(DECIMALS)
    return points
