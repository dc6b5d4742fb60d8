"""Walk the graph of likeness and citation, nearest paper first (Dijkstra's algorithm)."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice, takewhile
from typing import NamedTuple

from library.model.atlas import Neighbour

# A step between two papers is 1 long if they are the same, and this much longer if barely alike.
UNLIKENESS_LENGTH = 2.0
CITATION_LENGTH = 1.8
MAX_AROUND = 6.0  # about three steps; further out, papers are no longer about the same thing


class Reached(NamedTuple):
    distance: float
    id: int
    via: int | None  # None where the walk began


class PaperGraph:
    def __init__(
        self, neighbours: Mapping[int, Sequence[Neighbour]], citations: Iterable[tuple[int, int]]
    ) -> None:
        self._steps: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for key, near in neighbours.items():
            for other, score, is_edge in near:
                if is_edge:
                    self._join(key, other, 1 + UNLIKENESS_LENGTH * (1 - score))
        for citing, cited in citations:
            self._join(citing, cited, CITATION_LENGTH)

    def chain(self, start: int, end: int) -> list[int]:
        """The shortest, with both its ends, or an empty one if nothing joins them."""
        via: dict[int, int | None] = {}
        for reached in self._walk([start]):
            via[reached.id] = reached.via
            if reached.id == end:
                found = [end]
                while (earlier := via[found[-1]]) is not None:
                    found.append(earlier)
                return found[::-1]
        return []

    def around(
        self, centres: Collection[int], limit: int, among: Container[int] | None = None
    ) -> list[int]:
        """The centres, and then the papers closest to any of them.

        A paper that is not `among` those is taken only if a centre is tied to it, and the walk
        does not go on from it. So one odd tie does not bring in a foreign subject.
        """
        walk = self._walk(centres, among)
        near = takewhile(lambda reached: reached.distance <= MAX_AROUND, walk)
        return [reached.id for reached in islice(near, len(centres) + limit)]

    def _join(self, one: int, other: int, length: float) -> None:
        self._steps[one].append((other, length))
        self._steps[other].append((one, length))

    def _walk(
        self, starts: Collection[int], among: Container[int] | None = None
    ) -> Iterator[Reached]:
        waiting, seen = [Reached(0, key, None) for key in sorted(starts)], set()
        while waiting:
            if (here := heappop(waiting)).id not in seen:
                seen.add(here.id)
                yield here
                for other, length in self._steps[here.id]:
                    is_open = among is None or (here.id in among and other in among)
                    if other not in seen and (is_open or here.via is None):
                        heappush(waiting, Reached(here.distance + length, other, here.id))
