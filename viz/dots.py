"""Where each document's dot goes in an export, and how large it is.

Gephi and vis-network measure dots in the units of their positions, so the stored map is scaled
until a typical dot has room, whatever the size of the library.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from viz.graph import Node

SPACING = 32.0  # from a typical dot to its nearest
MIN_RADIUS = 8.0
MAX_RADIUS = 18.0


@dataclass(frozen=True, slots=True)
class Dot:
    """A circle, with y upwards."""

    x: float
    y: float
    radius: float


def place_dots(nodes: Sequence[Node]) -> dict[int, Dot]:
    """A dot for each id. Documents with no position stand in rows below the map."""
    stored = {
        node.id: (node.x, node.y) for node in nodes if node.x is not None and node.y is not None
    }
    centres = dict(zip(stored, _spread(list(stored.values())), strict=True))
    unplaced = [node.id for node in nodes if node.id not in stored]
    floor = min((y for _, y in centres.values()), default=0.0)
    centres.update(zip(unplaced, _shelve(len(unplaced), floor - 3 * SPACING), strict=True))
    return {node.id: Dot(*centres[node.id], _radius(node.times_cited)) for node in nodes}


def _spread(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Centre the points, and scale the median distance to a nearest neighbour to SPACING."""
    distinct = np.unique(points, axis=0)
    if len(distinct) < 2:
        return [(0.0, 0.0)] * len(points)
    distances, _ = KDTree(distinct).query(distinct, k=[2])
    scaled = (points - distinct.mean(axis=0)) * SPACING / np.median(distances)
    return [(x, y) for x, y in scaled.round(1).tolist()]


def _shelve(count: int, top: float) -> list[tuple[float, float]]:
    """A grid twice as wide as it is high, which hangs from `top`."""
    width = math.ceil(math.sqrt(2 * count))
    return [
        ((index % width - (width - 1) / 2) * SPACING, top - index // width * SPACING)
        for index in range(count)
    ]


def _radius(times_cited: int) -> float:
    return round(min(MIN_RADIUS + 2.5 * math.sqrt(times_cited), MAX_RADIUS), 1)
