"""Positions on the map: t-SNE on each island, with the dots then pushed apart.

Related islands are laid side by side. Given an earlier map, t-SNE starts from that instead, and
each island is put back where it was.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from viz.placement.compacting import (
    MOORED_STRAIT,
    gather,
    moor,
    part,
    pieces_of,
    push_apart,
    settle,
    strait_for,
    unite,
)
from viz.placement.free_spots import SPACING, Points, sunflower
from viz.placement.islands import arrange
from viz.placement.tsne import embed

MAP_NEIGHBOURS = 20  # the farther ones tell which islands are related
ROOM, ROOM_FOR = 2.4 * SPACING, 3  # a typical dot has so many others within this distance
TSNE_ROOM = 0.8  # the same distance, as t-SNE leaves it
MIN_TSNE_ROOM = 0.1  # copies of one paper fall on one spot
MIN_DOTS = 6  # for t-SNE
SHARPNESS = 8
MIN_KNOWN = 0.5  # with fewer dots from the earlier map, start afresh
STRAY_REACH = 2.5  # about twice the radius of a round island
HEAP_SPACING = 1.6 * SPACING
NO_ISLAND = -1
HOPS = 3  # a dot with no island lies on that of its nearest neighbour, or of the nearest to that


def lay_out(
    others: NDArray[np.intp],
    scores: NDArray[np.floating],
    islands: NDArray[np.int_],
    before: Points,
) -> Points:
    """A position for each dot, no closer than SPACING to any other.

    Each dot has a row of MAP_NEIGHBOURS `others` and their `scores`, from 1 down to 0 for none, the
    number of its island, and its position `before`, or NaN.
    """
    linked = scores[:, 0] > 0
    for _ in range(HOPS):
        islands = np.where((islands == NO_ISLAND) & linked, islands[others[:, 0]], islands)
    if linked.sum() < MIN_DOTS:
        return _heaps(islands)
    before = _without_strays(before, islands)
    renumbered = (np.cumsum(linked) - 1)[others[linked]]
    points = np.empty((len(others), 2))
    points[linked] = _embed(renumbered, scores[linked], islands[linked], before[linked])
    shore = 2 * np.abs(points[linked]).max() + 3 * SPACING * np.sqrt(len(points))
    points[~linked] = sunflower(int((~linked).sum()), HEAP_SPACING) - shore
    islands = np.where(linked, islands, NO_ISLAND - 1)
    points = unite(points, islands)
    if _is_steady(before):
        return settle(moor(points, islands, before))
    strait = strait_for(len(points))
    return settle(gather(arrange(points, islands, others, scores, strait), islands, strait))


def regroup(points: Points, islands: NDArray[np.int_], changed: Collection[int]) -> Points:
    """Make one island of each of the changed ones. The rest move only to give way."""
    has_island = islands != NO_ISLAND
    if not has_island.any():
        return points
    # A dot with no island goes with the one that it lies on, or else with the dots around it.
    gaps, hosts = KDTree(points[has_island]).query(points)
    adrift = gaps > MOORED_STRAIT * strait_for(len(points))
    islands = islands[has_island][hosts]
    islands[adrift] = NO_ISLAND - pieces_of(points[adrift])
    points, moving = points.copy(), np.isin(islands, list(changed))
    points[moving] = unite(points[moving], islands[moving])
    return settle(part(points, islands))


def _heaps(islands: NDArray[np.int_]) -> Points:
    """Too few dots are linked to make a map: each island is a heap, and they stand in a row."""
    points = np.empty((len(islands), 2))
    edge = 0.0
    for island in np.unique(islands):
        heap = sunflower(int((islands == island).sum()), HEAP_SPACING)
        heap[:, 0] += edge - heap[:, 0].min()
        points[islands == island], edge = heap, heap[:, 0].max() + 2 * HEAP_SPACING
    return settle(points - points.mean(axis=0))


def _without_strays(before: Points, islands: NDArray[np.int_]) -> Points:
    """A dot that has joined a far island must forget its place, as t-SNE would leave it there."""
    before = before.copy()
    known = np.isfinite(before[:, 0])
    for island in np.unique(islands[known]):
        own = np.flatnonzero(known & (islands == island))
        reach = np.hypot(*(before[own] - np.median(before[own], axis=0)).T)
        before[own[reach > STRAY_REACH * SPACING * np.sqrt((islands == island).sum())]] = np.nan
    return before


def _is_steady(before: Points) -> bool:
    return bool(np.isfinite(before[:, 0]).mean() >= MIN_KNOWN)


def _embed(
    others: NDArray[np.intp],
    scores: NDArray[np.floating],
    islands: NDArray[np.int_],
    before: Points,
) -> Points:
    steady = _is_steady(before)
    if steady:
        start = _continued(others, scores, islands, before)
    else:
        start = _sketch(others, scores * (islands[others] == islands[:, None]), islands)
    points = embed(start * TSNE_ROOM / ROOM, others, scores > 0, islands, is_rough=not steady)
    for island in np.unique(islands):
        own = islands == island
        shape = points[own] - points[own].mean(axis=0)
        points[own] = push_apart(shape * _scale(shape)) + start[own].mean(axis=0)
    return points


def _sketch(
    others: NDArray[np.intp], scores: NDArray[np.floating], islands: NDArray[np.int_]
) -> Points:
    """A start in which related dots are close: noise, averaged over neighbours again and again."""
    points = np.random.default_rng(0).normal(size=(len(others), 2))
    for _ in range(30):
        points = (points + _mean_of_neighbours(points, others, scores**SHARPNESS)) / 2
    for island in np.unique(islands):
        shape = points[islands == island] - points[islands == island].mean(axis=0)
        points[islands == island] = shape / (shape.std(axis=0) + 1e-12) * np.sqrt(len(shape))
    return points * SPACING / 2


def _continued(
    others: NDArray[np.intp],
    scores: NDArray[np.floating],
    islands: NDArray[np.int_],
    before: Points,
) -> Points:
    """The earlier map, with each new dot on its island."""
    known = np.isfinite(before[:, 0])
    points = np.where(known[:, None], before - before[known].mean(axis=0), 0)
    guesses = _mean_of_neighbours(points, others, scores**SHARPNESS * known[others])
    for island in np.unique(islands[~known]):
        new, old = ~known & (islands == island), np.flatnonzero(known & (islands == island))
        if len(old):
            points[new] = points[old[KDTree(points[old]).query(guesses[new])[1]]]
        else:
            points[new] = guesses[new].mean(axis=0)
    return points + np.random.default_rng(0).normal(size=points.shape)


def _mean_of_neighbours(
    points: Points, others: NDArray[np.intp], weights: NDArray[np.floating]
) -> Points:
    shares = weights / (weights.sum(axis=1, keepdims=True) + 1e-30)
    return np.asarray(np.einsum("ij,ijk->ik", shares, points[others]))


def _scale(points: Points) -> float:
    distances, _ = KDTree(points).query(points, k=[min(ROOM_FOR + 1, len(points))])
    return float(ROOM / max(np.median(distances), MIN_TSNE_ROOM))
