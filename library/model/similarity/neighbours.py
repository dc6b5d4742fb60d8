"""Every document's nearest neighbours at once, in time and memory that grow with their number.

A small library has every pair compared. In a large one, each term lists only the documents in which
it weighs most. The lists of a document's heaviest terms propose candidates, whose cosines are then
worked out exactly.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from library.model.similarity.vectors import (
    BLENDED_NEIGHBOURS,
    Cosines,
    Share,
    Vector,
    blend,
    join,
    score,
    share_of,
)

MAX_COMPARED_IN_FULL = 600  # documents
DOCUMENTS_PER_TERM = 60
TERMS_PER_DOCUMENT = 100
CANDIDATES = 40
BLOCK = 200  # documents at a time


@dataclass(frozen=True)
class Matrices:
    """A row for each vector, and a column for each term that any of them has."""

    own: csr_array
    blended: csr_array


@dataclass(frozen=True)
class Nearest:
    """A row for each document, nearest first. Where neighbours run out, the score is 0."""

    others: NDArray[np.intp]
    scores: Cosines
    overlaps: Cosines

    def of(self, index: int) -> list[tuple[int, float, float]]:
        """Each neighbour of one document, with its score and overlap."""
        columns = (table[index].tolist() for table in (self.others, self.scores, self.overlaps))
        return [row for row in zip(*columns, strict=True) if row[1] > 0]


def blend_all(vectors: Sequence[Vector]) -> list[Vector]:
    """Blend each vector with its nearest, and with those to which it is among the nearest."""
    nearest = find_nearest(as_matrices(vectors), 2 * BLENDED_NEIGHBOURS)
    shares: list[dict[int, float]] = [defaultdict(float) for _ in vectors]
    for index in range(len(vectors)):
        for rank, (other, _, overlap) in enumerate(nearest.of(index)[:BLENDED_NEIGHBOURS]):
            weight = share_of(rank, overlap)
            shares[index][other] += weight
            shares[other][index] += weight
    return [
        blend(vector, [Share(vectors[other], weight) for other, weight in own.items()])
        for vector, own in zip(vectors, shares, strict=True)
    ]


def as_matrices(vectors: Sequence[Vector]) -> Matrices:
    entries = join(vectors)
    keys, columns = np.unique(entries["key"], return_inverse=True)
    cells = columns.astype(np.int32), np.cumsum([0, *map(len, vectors)], dtype=np.int32)
    own, blended = (
        csr_array((entries[name].astype(np.float32), *cells), shape=(len(vectors), len(keys)))
        for name in ("own", "blended")
    )
    return Matrices(own, blended)


def find_nearest(matrices: Matrices, count: int) -> Nearest:
    """A row that has too few neighbours is filled up with its own index."""
    size = matrices.own.shape[0]
    rows = np.arange(size)[:, None]
    if size <= MAX_COMPARED_IN_FULL:
        others = np.hstack([np.tile(rows.T, (size, 1)), rows.repeat(count, axis=1)])
        cosines, overlaps = (
            (each @ each.T).toarray()[rows, others] for each in (matrices.blended, matrices.own)
        )
    else:
        others = _candidates(matrices.blended)
        cosines, overlaps = _cosines(matrices, others)
    overlaps *= others != rows
    scores = score(cosines * (others != rows), overlaps)
    best = rows, np.lexsort((others, -scores))[:, :count]
    return Nearest(others[best], scores[best], overlaps[best])


def _candidates(matrix: csr_array) -> NDArray[np.intp]:
    postings = matrix.T.tocsr()
    is_shared = np.diff(postings.indptr) > 1
    postings = _heaviest(postings, DOCUMENTS_PER_TERM)
    size = matrix.shape[0]
    candidates = np.repeat(np.arange(size)[:, None], CANDIDATES, axis=1)
    for start in range(0, size, BLOCK):
        queries = matrix[start : start + BLOCK].copy()
        queries.data *= is_shared[queries.indices]
        block = _heaviest(_heaviest(queries, TERMS_PER_DOCUMENT) @ postings, CANDIDATES)
        filled = np.arange(CANDIDATES) < np.diff(block.indptr)[:, None]
        candidates[start : start + BLOCK][filled] = block.indices
    return candidates


def _heaviest(matrix: csr_array, count: int) -> csr_array:
    """Drop all but the largest values of each row, in place."""
    for row in np.flatnonzero(np.diff(matrix.indptr) > count):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    matrix.eliminate_zeros()
    return matrix


def _cosines(matrices: Matrices, others: NDArray[np.intp]) -> tuple[Cosines, Cosines]:
    """Of each row with the rows that `others` lists for it: the blended ones, and the overlaps."""
    blended, own = np.empty((2, *others.shape), np.float32)
    dense = np.zeros(matrices.own.shape[1], np.float32)
    for matrix, cosines in (matrices.blended, blended), (matrices.own, own):
        for row, rows in enumerate(others):
            cells = slice(matrix.indptr[row], matrix.indptr[row + 1])
            dense[matrix.indices[cells]] = matrix.data[cells]
            cosines[row] = matrix[rows] @ dense
            dense[matrix.indices[cells]] = 0
    return blended, own
