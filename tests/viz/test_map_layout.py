import numpy as np
import pytest
from scipy.spatial import KDTree

from viz.placement.free_spots import SPACING, sunflower
from viz.placement.map_layout import MAP_NEIGHBOURS, NO_ISLAND, lay_out, regroup


@pytest.mark.parametrize("size", [25, 400])
def test_the_nearest_dots_are_the_nearest_neighbours(size):
    hidden = np.random.default_rng(1).random((size, 2))
    distances, others = (part[:, 1:] for part in KDTree(hidden).query(hidden, MAP_NEIGHBOURS + 1))
    points = lay_out(others, 1 / (1 + distances), np.zeros(size, int), hidden * np.nan)
    nearest = KDTree(points).query(points, 4)[1][:, 1:]
    assert (nearest[:, :, None] == others[:, None, :6]).any(axis=2).mean() > 0.85


def strait(points, one, other):
    return KDTree(points[one]).query(points[other])[0].min()


def test_merged_islands_come_together_and_split_ones_part():
    heap = sunflower(30, 1.5 * SPACING)
    points = np.vstack([heap + np.array([x, 0]) for x in (0, 200, 400, 2000)]).round(2)
    old = np.arange(120) // 30
    merged = regroup(points, np.where(old == 2, 0, old), [0])
    assert strait(merged, old == 0, old == 2) < 3.5 * SPACING
    assert strait(merged, old % 2 == 0, old == 1) > 3 * SPACING
    assert (merged[old == 3] == points[old == 3]).all()

    new = np.where((old == 0) & (points[:, 0] > 0), 4, old)
    new[-1] = NO_ISLAND
    split = regroup(points, new, [0, 4])
    assert strait(split, new == 0, new == 4) > 3 * SPACING
    assert (split[old == 3] == points[old == 3]).all()


def test_new_dots_with_no_neighbours_lie_off_the_coast_of_an_earlier_map():
    before = np.vstack([sunflower(60, 2 * SPACING), np.full((2, 2), np.nan)])
    others = KDTree(before[:60]).query(np.nan_to_num(before), MAP_NEIGHBOURS + 1)[1][:, 1:]
    is_old = np.arange(62) < 60
    scores = np.outer(is_old, np.full(MAP_NEIGHBOURS, 0.5))
    points = lay_out(others, scores, np.where(is_old, 0, NO_ISLAND), before)
    assert 3 * SPACING < strait(points, is_old, ~is_old) < 6 * SPACING
