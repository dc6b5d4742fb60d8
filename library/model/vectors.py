"""A document as weighted terms, and the two measures of how alike two documents are.

A vector gives each term two weights. `own` is TF-IDF; the cosine of those weights is the *overlap*,
which says whether two documents have enough in common to be joined. `blended` mixes in the weights
of the nearest documents, so that papers on one subject meet even where they use different words.
The cosine of those is the *score*, by which neighbours are ranked.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from library.model.terms import Terms
from library.model.vocabulary import Vocabulary

ENTRY = np.dtype([("key", "<u4"), ("own", "<f2"), ("blended", "<f2")])
Vector = NDArray[np.void]  # of ENTRY

SIZE = 400
RARITY_POWER = 0.6  # the words of a field matter nearly as much as those of one paper
MERIT_POWER = 0.08  # and nouns a little more than verbs
# A term that is in no other document can match a later one, but should not crowd out the rest.
UNIQUE_WEIGHT = 0.3
BLENDED_NEIGHBOURS = 8
BLEND = 2.0  # the neighbours' weight together, to the document's own 1
# Papers from unrelated fields overlap by less than this, 19 times in 20, in a library of any size.
MIN_OVERLAP = 0.04


def from_bytes(data: bytes) -> Vector:
    return np.frombuffer(data, ENTRY)


def weigh(terms: Terms, vocabulary: Vocabulary) -> Vector:
    """A vector that is not blended yet: (1 + log tf) * idf ** 0.6 * exp(0.08 merit)."""
    rarity = vocabulary.rarity(terms)
    weights = terms.weights * rarity**RARITY_POWER * np.exp(MERIT_POWER * terms.merits)
    own = weights / (np.linalg.norm(np.sort(weights)[-SIZE:]) or 1)
    return _strongest(terms.keys, own, np.where(rarity < 1, own, UNIQUE_WEIGHT * own))


def blend(vector: Vector, nearest: Sequence[Vector]) -> Vector:
    """Mix in the nearest vectors. The nth has a share of 1 / sqrt(n)."""
    nearest = nearest[:BLENDED_NEIGHBOURS]
    shares = np.arange(1, BLENDED_NEIGHBOURS + 1) ** -0.5
    shares *= BLEND / shares.sum()
    parts = join([vector, *nearest])
    factors = np.repeat([1, *shares[: len(nearest)]], [len(part) for part in (vector, *nearest)])
    keys, places = np.unique(parts["key"], return_inverse=True)
    own = np.zeros(len(keys))
    own[places[: len(vector)]] = vector["own"]
    return _strongest(keys, own, np.bincount(places, factors * parts["blended"], len(keys)))


def centre(vectors: Sequence[Vector]) -> Vector:
    """What several documents have in common."""
    parts = join(vectors)
    keys, places = np.unique(parts["key"], return_inverse=True)
    own, blended = (np.bincount(places, parts[name], len(keys)) for name in ("own", "blended"))
    return _strongest(keys, own / np.sqrt(len(vectors) or 1), blended)


def join(vectors: Sequence[Vector]) -> Vector:
    # Ten times as fast as `np.concatenate`, which compares the fields of each part.
    return from_bytes(b"".join(vector.data for vector in vectors))


def _strongest(
    keys: NDArray[np.uint32], own: NDArray[np.floating], blended: NDArray[np.floating]
) -> Vector:
    """The heaviest terms in order of key, with blended weights of unit length."""
    floor = np.partition(blended, -SIZE)[-SIZE] if len(keys) > SIZE else 0
    kept = np.flatnonzero((blended >= floor) & (blended > 0))
    kept = kept[np.argsort(keys[kept])]
    vector = np.empty(len(kept), ENTRY)
    vector["key"], vector["own"] = keys[kept], own[kept]
    vector["blended"] = blended[kept] / np.linalg.norm(blended[kept])
    return vector
