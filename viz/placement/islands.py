"""Lay related islands side by side.

Each island is taken for a disc, and put where it touches no other and its ties are shortest. Then
each is lifted and put down again, a few times over. Last, it is turned so that its dots face their
neighbours abroad.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import orthogonal_procrustes
from scipy.spatial.distance import cdist

from viz.placement.free_spots import Points

ROUNDS = 4
BEARINGS = np.linspace(0, 2 * np.pi, 24, endpoint=False)
# Scores and ties are raised to this power, so that the strongest decide.
SHARPNESS = 2
CENTRE_PULL = 0.2  # beside an island's own ties together; it keeps the map round


def arrange(
    points: Points,
    islands: NDArray[np.int_],
    others: NDArray[np.intp],
    scores: NDArray[np.floating],
    strait: float,
) -> Points:
    """Move and turn each island as a whole. `others` and `scores` are the dots' neighbours."""
    _, islands, sizes = np.unique(islands, return_inverse=True, return_counts=True)
    crossing = scores**SHARPNESS * (islands[others] != islands[:, None])
    ties = np.zeros((len(sizes), len(sizes)))
    np.add.at(ties, (islands[:, None], islands[others]), crossing)
    ties = (ties + ties.T) / np.sqrt(np.outer(sizes, sizes))

    members = [np.flatnonzero(islands == island) for island in range(len(sizes))]
    shapes = [points[own] - points[own].mean(axis=0) for own in members]
    radii = np.array([np.hypot(*shape.T).max() + strait / 2 for shape in shapes])
    centres = _place_discs(radii, ties**SHARPNESS)
    centres -= centres[islands].mean(axis=0)
    pulls = np.einsum("ij,ijk->ik", crossing, centres[islands[others]] - centres[islands, None])
    points = points.copy()
    for own, shape, centre in zip(members, shapes, centres, strict=True):
        points[own] = shape @ orthogonal_procrustes(shape, pulls[own])[0] + centre
    return points


def _place_discs(radii: NDArray[np.float64], ties: NDArray[np.float64]) -> Points:
    centres = np.zeros((len(radii), 2))
    order = [int(radii.argmax())]
    while len(order) < len(radii):
        to_placed = ties[order].sum(axis=0)
        to_placed[order] = -1
        disc = int(to_placed.argmax())
        centres[disc] = _best_spot(radii[disc], centres[order], radii[order], ties[disc, order])
        order.append(disc)
    for disc in order * ROUNDS if len(order) > 2 else ():
        rest = np.arange(len(radii)) != disc
        centres[disc] = _best_spot(radii[disc], centres[rest], radii[rest], ties[disc, rest])
    return centres


def _best_spot(
    radius: float, centres: Points, radii: NDArray[np.float64], ties: NDArray[np.float64]
) -> Points:
    """Of the spots where a disc would touch another and overlap none."""
    rim = np.column_stack([np.cos(BEARINGS), np.sin(BEARINGS)])
    spots = (centres[:, None] + (radii + radius)[:, None, None] * rim).reshape(-1, 2)
    gaps = cdist(spots, centres) - radii - radius
    costs = gaps @ ties / (ties.sum() or 1)
    costs += CENTRE_PULL * np.hypot(*(spots - radii**2 @ centres / (radii @ radii)).T)
    return np.asarray(spots[np.where(gaps.min(axis=1) > -1e-6, costs, np.inf).argmin()])
