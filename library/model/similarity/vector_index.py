"""Questions put to stored vectors. They take one pass over the vectors, and import only numpy."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from math import ceil

import numpy as np

from library.model.atlas import Match, Neighbour
from library.model.similarity.vectors import (
    BLENDED_NEIGHBOURS,
    MIN_OVERLAP,
    Cosines,
    Share,
    Vector,
    blend,
    centre,
    from_bytes,
    score,
    share_of,
    sum_by,
    weigh,
    weights_of,
)
from library.model.similarity.vocabulary import Vocabulary
from library.model.terms.stored import Terms

SIEVE = 1 << 18
SAME_FIELD = 0.18  # a score that papers from unrelated fields seldom reach


@dataclass(frozen=True)
class Similarities:
    """How alike one vector is to each document of an index."""

    ids: Sequence[int]
    scores: Cosines
    overlaps: Cosines

    def ranked(self, limit: int, exclude: Collection[int] = ()) -> list[int]:
        """Where the nearest documents are in the index."""
        order = np.argsort(-self.scores, kind="stable")[: limit + len(exclude)].tolist()
        return [n for n in order if self.ids[n] not in exclude and self.scores[n] > 0][:limit]

    def best(self, limit: int, exclude: Collection[int] = ()) -> list[Neighbour]:
        return [self.neighbour(index) for index in self.ranked(limit, exclude)]

    def neighbour(self, index: int) -> Neighbour:
        return as_neighbour(self.ids[index], self.scores[index], self.overlaps[index])


class VectorIndex:
    """Vectors laid end to end, to be compared with one at a time."""

    def __init__(self, vectors: Mapping[int, bytes]) -> None:
        self.vectors = vectors
        self._ids = list(vectors)
        self._entries = from_bytes(b"".join(vectors.values()))
        self._ends = np.cumsum([len(data) for data in vectors.values()]) // self._entries.itemsize
        self._buckets = self._entries["key"] % SIEVE

    def compare(self, vector: Vector) -> Similarities:
        # Few entries are of the vector's terms, and a sieve finds them sooner than a search.
        sieve = np.zeros(SIEVE, bool)
        sieve[vector["key"] % SIEVE] = True
        places = np.flatnonzero(sieve[self._buckets])
        entries, owners = self._entries[places], np.searchsorted(self._ends, places, "right")
        cosines, overlaps = (
            sum_by(
                owners,
                weights_of(vector, name).get(entries["key"], 0) * entries[name],
                len(self._ids),
            )
            for name in ("blended", "own")
        )
        return Similarities(self._ids, score(cosines, overlaps), overlaps)

    def blended(self, vector: Vector, exclude: Collection[int] = ()) -> Vector:
        """Blend a new vector with its nearest in the index."""
        likeness = self.compare(vector)
        shares = [
            # Twice, as in a fit most pairs are counted from both ends.
            Share(from_bytes(self.vectors[self._ids[n]]), 2 * share_of(rank, likeness.overlaps[n]))
            for rank, n in enumerate(likeness.ranked(BLENDED_NEIGHBOURS, exclude))
        ]
        return blend(vector, shares)


def as_neighbour(key: int, likeness: float, overlap: float) -> Neighbour:
    return Neighbour(key, min(ceil(likeness * 10_000) / 10_000, 1.0), bool(overlap >= MIN_OVERLAP))


def nearest(
    wanted: Sequence[bytes],
    vectors: Mapping[int, bytes],
    limit: int = 10,
    exclude: Collection[int] = (),
) -> list[Match]:
    """The documents nearest to one or several vectors, but only those worth an edge."""
    likeness = VectorIndex(vectors).compare(centre([from_bytes(vector) for vector in wanted]))
    likeness.scores[likeness.overlaps < MIN_OVERLAP] = 0
    return [Match(found.id, found.score) for found in likeness.best(limit, exclude)]


def like_any(wanted: Sequence[bytes], vectors: Mapping[int, bytes]) -> set[int]:
    """The documents that are of one field with any of some vectors."""
    index = VectorIndex(vectors)
    scores = np.max([index.compare(from_bytes(vector)).scores for vector in wanted], axis=0)
    return set(compress(vectors, scores >= SAME_FIELD))


def draft_vector(terms: bytes, state: bytes, vectors: Mapping[int, bytes]) -> bytes:
    """The vector that a text would have in the library."""
    if not state:
        return b""
    vector = weigh(Terms.from_bytes(terms), Vocabulary.from_bytes(state))
    return VectorIndex(vectors).blended(vector).tobytes()
