"""Questions put to stored vectors. They take one pass over the vectors, and import only numpy."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from library.model.records import Match, Neighbour
from library.model.tags import distinct
from library.model.terms import Terms
from library.model.vectors import (
    BLENDED_NEIGHBOURS,
    MIN_OVERLAP,
    Vector,
    blend,
    centre,
    from_bytes,
    weigh,
)
from library.model.vocabulary import Table, Vocabulary

SIEVE = 1 << 18
REASON_CANDIDATES = 30
# A reason should read like a tag: `hash table` says more than `stored`, though it weighs less.
REASON_MERIT_POWER = 0.4


@dataclass(frozen=True)
class Likeness:
    """How alike one vector is to each document of a shelf."""

    ids: Sequence[int]
    scores: NDArray[np.float64]
    overlaps: NDArray[np.float64]

    def best(self, limit: int, exclude: Collection[int] = ()) -> list[Neighbour]:
        order = np.argsort(-self.scores, kind="stable")[: limit + len(exclude)].tolist()
        found = [self.neighbour(n) for n in order if self.ids[n] not in exclude]
        return [neighbour for neighbour in found[:limit] if neighbour.score > 0]

    def neighbour(self, index: int) -> Neighbour:
        return as_neighbour(self.ids[index], self.scores[index], self.overlaps[index])


class Shelf:
    """Vectors laid end to end, to be compared with one at a time."""

    def __init__(self, vectors: Mapping[int, bytes]) -> None:
        self.vectors = vectors
        self._ids = list(vectors)
        self._entries = from_bytes(b"".join(vectors.values()))
        self._ends = np.cumsum([len(data) for data in vectors.values()]) // self._entries.itemsize
        self._buckets = self._entries["key"] % SIEVE

    def compare(self, vector: Vector) -> Likeness:
        # Few entries are of the vector's terms, and a sieve finds them sooner than a search.
        sieve = np.zeros(SIEVE, bool)
        sieve[vector["key"] % SIEVE] = True
        places = np.flatnonzero(sieve[self._buckets])
        entries, owners = self._entries[places], np.searchsorted(self._ends, places, "right")
        scores, overlaps = (
            np.bincount(owners, _products(vector, entries, weights), len(self._ids))
            for weights in ("blended", "own")
        )
        return Likeness(self._ids, scores.astype(float), overlaps.astype(float))

    def blended(self, vector: Vector, exclude: Collection[int] = ()) -> Vector:
        """Blend a new vector with its nearest on the shelf."""
        closest = self.compare(vector).best(BLENDED_NEIGHBOURS, exclude)
        return blend(vector, [from_bytes(self.vectors[other.id]) for other in closest])


def as_neighbour(key: int, score: float, overlap: float) -> Neighbour:
    return Neighbour(key, min(round(float(score), 4), 1.0), bool(overlap >= MIN_OVERLAP))


def nearest(
    wanted: Sequence[bytes],
    vectors: Mapping[int, bytes],
    limit: int = 10,
    exclude: Collection[int] = (),
) -> list[Match]:
    """The documents nearest to one or several vectors, but only those worth an edge."""
    likeness = Shelf(vectors).compare(centre([from_bytes(vector) for vector in wanted]))
    likeness.scores[likeness.overlaps < MIN_OVERLAP] = 0
    return [Match(found.id, found.score) for found in likeness.best(limit, exclude)]


def draft_vector(terms: bytes, state: bytes, vectors: Mapping[int, bytes]) -> bytes:
    """The vector that a text would have in the library."""
    if not state:
        return b""
    vector = weigh(Terms.from_bytes(terms), Vocabulary.from_bytes(state))
    return Shelf(vectors).blended(vector).tobytes()


def shared_terms(terms: bytes, vector: bytes, other_vector: bytes, limit: int = 5) -> list[str]:
    """Why two documents are alike, in the spelling of the first, whose `terms` these are."""
    document, entries = Terms.from_bytes(terms), from_bytes(vector)
    products = _products(from_bytes(other_vector), entries, "own")
    shares = Table(entries["key"], products).get(document.keys, 0)
    worth = shares * np.exp(REASON_MERIT_POWER * document.merits)
    best = np.argsort(-worth, kind="stable")[:REASON_CANDIDATES]
    spellings = document.spellings()
    return distinct((spellings[index] for index in best[worth[best] > 0].tolist()), limit)


def _products(vector: Vector, entries: Vector, weights: str) -> NDArray[np.float32]:
    """Each entry's weight times that of its term in the vector."""
    table = Table(vector["key"].copy(), vector[weights].astype(np.float32))
    products: NDArray[np.float32] = table.get(entries["key"], 0) * entries[weights]
    return products
