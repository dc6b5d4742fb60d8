"""Make good use of the map's space: dots that crowd move apart, and far islands draw together."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from viz.layout_spacing import DECIMALS, SPACING, Points, free_spot

PUSHES = 100
MIN_STRAIT = 4.5 * SPACING  # between islands; it widens with the map
STRAIT_GROWTH = 0.2
GATHERINGS = 3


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


def gather(points: Points, islands: NDArray[np.int_]) -> Points:
    """Slide each island towards the middle, until only a strait parts it from the next.

    t-SNE drives unrelated islands apart without end, which leaves a small library mostly sea.
    """
    points = points.copy()
    strait = max(MIN_STRAIT, STRAIT_GROWTH * SPACING * np.sqrt(len(points)))
    members = [np.flatnonzero(islands == island) for island in np.unique(islands)]
    for _ in range(GATHERINGS if len(members) > 1 else 0):
        for own in sorted(members, key=lambda own: float(np.hypot(*points[own].mean(axis=0)))):
            points[own] = _slide(points[own], KDTree(np.delete(points, own, axis=0)), strait)
    return points


def _slide(island: Points, others: KDTree, strait: float) -> Points:
    while True:
        centre = island.mean(axis=0)
        distance = np.hypot(*centre)
        step = min(others.query(island)[0].min() - strait, distance)
        if step < SPACING / 2:
            return island
        island = island - centre / distance * step


def settle(points: Points) -> Points:
    """Round the positions, and move the last dots that are too close to a free spot."""
    points = points.round(DECIMALS)
    for crowded in np.unique(KDTree(points).query_pairs(SPACING, output_type="ndarray")[:, 1]):
        points[crowded] = free_spot(points[crowded], np.delete(points, crowded, axis=0))
    return points
