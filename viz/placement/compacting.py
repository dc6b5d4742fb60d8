"""Make good use of the map's space: dots that crowd move apart, and far islands draw together."""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import orthogonal_procrustes
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from viz.placement.free_spots import DECIMALS, SPACING, Points, free_spot, sunflower

PUSHES = 100
MIN_STRAIT = 5 * SPACING  # between islands; it widens with the map
STRAIT_GROWTH = 0.2
CREEK = 2.8 * SPACING  # between the pieces of one island
MOORED_STRAIT = 0.7  # a strait may narrow this much before an island has to move


def push_apart(points: Points) -> Points:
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
    return points


def unite(points: Points, islands: NDArray[np.int_]) -> Points:
    """Draw together the pieces of each island, which t-SNE scatters where no link joins them."""
    points = points.copy()
    for island in np.unique(islands):
        own = points[islands == island]
        pieces = pieces_of(own)
        centre = own[pieces == np.bincount(pieces).argmax()].mean(axis=0)
        points[islands == island] = gather(own - centre, pieces, CREEK) + centre
    return points


def pieces_of(points: Points) -> NDArray[np.int_]:
    """A number for each point, shared by those that nothing wider than a creek parts."""
    tree = KDTree(points)
    links = tree.sparse_distance_matrix(tree, CREEK)
    return np.asarray(connected_components(links, directed=False)[1])


def gather(points: Points, groups: NDArray[np.int_], strait: float) -> Points:
    """Slide each group towards the origin, until only a strait parts it from those further in.

    t-SNE drives what is unrelated apart without end, which leaves a map mostly sea.
    """
    points = points.copy()
    members = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    placed = np.zeros(len(points), bool)
    for own in sorted(members, key=lambda own: float(np.hypot(*points[own].mean(axis=0)))):
        inner = KDTree(points[placed])
        points[own] = _slide(_clear_of(inner, points[own], strait), inner, strait)
        placed[own] = True
    return points


def _slide(island: Points, others: KDTree, strait: float) -> Points:
    while True:
        centre = island.mean(axis=0)
        distance = np.hypot(*centre)
        step = min(others.query(island)[0].min() - strait, distance)
        if step < SPACING / 2:
            return island
        island = island - centre / distance * step


def moor(points: Points, islands: NDArray[np.int_], before: Points) -> Points:
    """Lay each island over its dots' earlier places, or as near as the larger ones leave room.

    One that has none is drawn in from the open sea.
    """
    points, is_known = _align(points, before), np.isfinite(before[:, 0])
    is_old = np.isin(islands, islands[is_known])
    for island in np.unique(islands[is_old]):
        own = islands == island
        points[own] = _align(points[own], before[own])
    centre = points[is_old].mean(axis=0)
    coast = KDTree(points[is_old] - centre)
    for island in np.unique(islands[~is_old]):
        own = islands == island
        points[own] = _slide(points[own] - centre, coast, strait_for(len(points))) + centre
    return part(points, islands)


def part(points: Points, islands: NDArray[np.int_]) -> Points:
    """Move each island that is too close to a larger one to the nearest open water."""
    points, strait = points.copy(), MOORED_STRAIT * strait_for(len(points))
    moored = np.zeros(len(points), bool)
    for own in sorted(
        (islands == island for island in np.unique(islands)), key=lambda own: -own.sum()
    ):
        points[own] = _clear_of(KDTree(points[moored]), points[own], strait)
        moored |= own
    return points


def _align(points: Points, before: Points) -> Points:
    """Turn, mirror and move the points to where those that have an earlier place were."""
    known = np.isfinite(before[:, 0])
    if not known.any():
        return points
    source, target = points[known].mean(axis=0), before[known].mean(axis=0)
    turn, _ = orthogonal_procrustes(points[known] - source, before[known] - target)
    return np.asarray((points - source) @ turn + target)


def _clear_of(others: KDTree, island: Points, strait: float) -> Points:
    step = strait / 4
    while True:
        for offset in (0, *sunflower(100, step)):
            if np.isinf(others.query(island + offset, distance_upper_bound=strait)[0]).all():
                return island + offset
        step *= 2


def strait_for(dots: int) -> float:
    return max(MIN_STRAIT, STRAIT_GROWTH * SPACING * float(np.sqrt(dots)))


def settle(points: Points) -> Points:
    """Round the positions, and move the last dots that are too close to a free spot."""
    points = points.round(DECIMALS)
    for crowded in np.unique(KDTree(points).query_pairs(SPACING, output_type="ndarray")[:, 1]):
        points[crowded] = free_spot(points[crowded], np.delete(points, crowded, axis=0))
    return points
