"""Why two documents are alike: the terms that they share most."""

from collections.abc import Iterable, Mapping
from itertools import filterfalse

import numpy as np

from library.model.atlas import MappedPaper, Reasons
from library.model.similarity.vectors import from_bytes, weights_of
from library.model.tags import distinct
from library.model.terms.stored import MAX_TERMS, Terms
from library.model.terms.tokens import is_vague

TERMS_GIVEN = 5
# A reason should read like a tag: `hash table` says more than `stored`, though it weighs less.
KEYPHRASE_POWER = 0.15


def explain_edges(
    nodes: Iterable[MappedPaper], terms: Mapping[int, bytes], vectors: Mapping[int, bytes]
) -> dict[int, Reasons]:
    """They are stored: worked out at export, they would take as long as all the rest."""
    found = {}
    for node in nodes:
        joined = [near.id for near in node.neighbours if near.edge]
        shared = shared_terms(terms[node.id], node.vector, [vectors[key] for key in joined])
        found[node.id] = dict(zip(joined, shared, strict=True))
    return found


def shared_terms(terms: bytes, vector: bytes, others: Iterable[bytes]) -> list[tuple[str, ...]]:
    """What a document shares with each of some other vectors, in the spelling of its `terms`."""
    document = Terms.from_bytes(terms).first(MAX_TERMS)
    spellings = document.spellings()
    rows = np.argsort(document.keys)
    weights = weights_of(from_bytes(vector), "own").get(document.keys[rows], 0)
    rows, weights = rows[weights > 0], weights[weights > 0]
    keys = document.keys[rows]
    weights = weights * np.exp(KEYPHRASE_POWER * document.keyphrase_scores[rows])
    reasons = []
    for other in others:
        worth = weights * weights_of(from_bytes(other), "own").get(keys, 0)
        shared = worth.nonzero()[0]
        best = rows[shared[(-worth[shared]).argsort(kind="stable")]].tolist()
        telling = filterfalse(is_vague, map(spellings.__getitem__, best))
        reasons.append(tuple(distinct(telling, TERMS_GIVEN)))
    return reasons
