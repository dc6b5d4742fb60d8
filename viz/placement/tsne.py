"""t-SNE within each island, for all islands at once, on the ranks of each dot's neighbours.

A dot is pulled by its neighbours and pushed by the other dots of its island. On a large island, a
new sample of those stands for them all at each step, so time grows with the number of dots alone.
Ranks keep a dot's very nearest beside it better than the usual Gaussians do.
"""

import numpy as np
from numpy.typing import NDArray

from viz.placement.free_spots import Points

PULLING = 6  # neighbours
PUSHING = 32  # dots of the island, at each step
STEPS = 160
LEARNING_RATE = 1.5  # at first; it falls to nothing, which stills the noise of sampling
STEADY_RATE = 0.4  # from an earlier map, whose dots should stay
MOMENTUM = 0.8
# From a rough start, the pull is this much stronger for a while, so that groups form first.
EXAGGERATION, EXAGGERATED_STEPS = 2, 40

Plane = NDArray[np.complex64]  # x + iy


def embed(
    start: Points,
    others: NDArray[np.intp],
    is_link: NDArray[np.bool_],
    islands: NDArray[np.int_],
    *,
    is_rough: bool,
) -> Points:
    """`others` has a row of neighbours for each dot, nearest first. Islands may overlap."""
    pulls, pushes = _Pulls(others, is_link, islands), _Pushes(islands)
    points = (start[:, 0] + 1j * start[:, 1]).astype(np.complex64)
    speeds = np.zeros_like(points)
    rate = LEARNING_RATE if is_rough else STEADY_RATE
    for step in range(STEPS):
        exaggeration = EXAGGERATION if is_rough and step < EXAGGERATED_STEPS else 1
        forces = exaggeration * pulls.on(points) + pushes.on(points)
        speeds = MOMENTUM * speeds + rate * (1 - step / STEPS) * forces
        points += speeds
    return np.column_stack([points.real, points.imag]).astype(float)


def _closeness(gaps: Plane) -> NDArray[np.float32]:
    """Student's t, with one degree of freedom."""
    return 1 / (1 + gaps.real**2 + gaps.imag**2)


class _Pulls:
    def __init__(
        self, others: NDArray[np.intp], is_link: NDArray[np.bool_], islands: NDArray[np.int_]
    ) -> None:
        is_link = is_link & (islands[others] == islands[:, None])
        self._firsts, ranks = np.nonzero(is_link[:, :PULLING])
        self._seconds = others[self._firsts, ranks]
        weights = 1 / (ranks + 1)
        totals = np.bincount(self._firsts, weights)[self._firsts]
        self._weights = (weights / totals / 2).astype(np.float32)

    def on(self, points: Plane) -> Plane:
        gaps = points[self._seconds] - points[self._firsts]
        pulls = gaps * (self._weights * _closeness(gaps))
        forces = np.zeros_like(points)
        np.add.at(forces, self._firsts, pulls)
        np.add.at(forces, self._seconds, -pulls)
        return forces


class _Pushes:
    """The dots of an island take seats in a ring, and each is pushed by those in the next seats."""

    def __init__(self, islands: NDArray[np.int_]) -> None:
        _, self._islands, self._sizes = np.unique(islands, return_inverse=True, return_counts=True)
        self._firsts = np.cumsum(self._sizes) - self._sizes
        first, size = (each.repeat(self._sizes)[:, None] for each in (self._firsts, self._sizes))
        seats, onward = np.arange(len(islands))[:, None], np.arange(1, PUSHING + 1)
        self._partners = first + (seats - first + onward) % size
        self._is_partner = onward < size
        self._random = np.random.default_rng(0)

    def on(self, points: Plane) -> Plane:
        seating = np.argsort(self._islands + self._random.random(len(points)))
        seated = points[seating]
        gaps = seated[:, None] - seated[self._partners]
        closeness = _closeness(gaps) * self._is_partner
        totals = np.add.reduceat(closeness.sum(axis=1), self._firsts).clip(min=1e-9)
        forces = np.empty_like(points)
        forces[seating] = (gaps * closeness**2).sum(axis=1)
        forces *= (self._sizes / totals)[self._islands]
        return forces
