"""A document as weighted terms, and the two measures of how alike two documents are.

A vector gives each term two weights. `own` is TF-IDF; the cosine of those weights is the *overlap*,
which says whether two documents have enough in common to be joined. `blended` mixes in the weights
of the nearest documents, so that papers on one subject meet even where they use different words.
Their cosine makes up most of the *score*, by which neighbours are ranked.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from library.model.similarity.vocabulary import TermTable, Vocabulary, log_tf
from library.model.terms.stored import Keys, Terms, Weights

ENTRY = np.dtype([("key", "<u4"), ("own", "<f2"), ("blended", "<f2")])
Vector = NDArray[np.void]  # of ENTRY
Cosines = NDArray[np.floating]

SIZE = 400
OVERLAP_SHARE = 0.25
# In a small library, idf cannot tell `suppose` from `heap`. So the overlap favours likely tags,
# and is scaled down. Each pair is a number of documents and the scale at that number.
KEYPHRASE_POWER = 0.2
OVERLAP_SCALE = ((5, 0.55), (150, 1.0))
REFERENCES_WEIGHT = 2.0  # of a term in the references, to the same in the text
# References are mostly titles, so a paper's own title and keywords count as so many of them.
TITLE_AS_REFERENCES = 2
PHRASE_WEIGHT = 0.87  # its words are counted too
# A term that few documents have is more often an accident. With this many it has half its weight.
HALF_SUPPORT = 1
BLENDED_NEIGHBOURS = 7
RANK_POWER = 0.7  # the nearest count most
BLEND = 3.5  # the neighbours' weight together, to the document's own 1
# A term counts as far as several papers of a blend agree on it: the square of its weight is the
# square of their sum, less this share of the sum of their squares.
LONE_DISCOUNT = 0.9
# Papers from unrelated fields overlap by less than this, 19 times in 20, in a library of any size.
MIN_OVERLAP = 0.025
FULL_OVERLAP = 0.05  # a neighbour with less is blended in only in part
MAX_SHARES = 16
TYPICAL_SHARES = 4.8  # the sum of the neighbours' weights, for a paper that has many close ones


class Share(NamedTuple):
    """A neighbour's part in a blend."""

    vector: Vector
    weight: float


def from_bytes(data: bytes) -> Vector:
    return np.frombuffer(data, ENTRY)


def weights_of(vector: Vector, kind: str) -> TermTable:
    """The `own` or the `blended` weights, to be looked up by term."""
    return TermTable(vector["key"].copy(), vector[kind].astype(np.float32))


def weigh(terms: Terms, vocabulary: Vocabulary, text: Weights | None = None) -> Vector:
    """A vector that is not blended yet. `text` has the TF-IDF weights, if a model has given them.

    The references count only in the blended weights, so they never make or explain an edge.
    """
    idf = vocabulary.idf(terms)
    text = log_tf(terms.counts) * idf if text is None else text
    own = text * np.exp(KEYPHRASE_POWER * terms.keyphrase_scores)
    own /= np.linalg.norm(np.sort(own)[-SIZE:]) or 1
    own *= np.sqrt(np.interp(vocabulary.num_docs, *np.transpose(OVERLAP_SCALE)))
    frequency = vocabulary.document_frequency(idf)
    cited = log_tf(terms.cited_counts + TITLE_AS_REFERENCES * terms.is_titled) * idf
    wider = np.hypot(text, REFERENCES_WEIGHT * cited)
    wider[terms.is_phrase] *= PHRASE_WEIGHT
    return _strongest(terms.keys, own, wider * frequency / (frequency + HALF_SUPPORT))


def score(blended: Cosines, overlap: Cosines) -> Cosines:
    """Blending makes all of a tight group alike. The overlap still tells which are nearest."""
    return (1 - OVERLAP_SHARE) * blended + OVERLAP_SHARE * overlap


def share_of(rank: int, overlap: float) -> float:
    """How much a document takes in of its neighbour of this rank, from 0. Less, if it is faint."""
    return float((rank + 1) ** -RANK_POWER * min(overlap / FULL_OVERLAP, 1))


def blend(vector: Vector, shares: Sequence[Share]) -> Vector:
    """Mix in the neighbours. Few or faint ones get less than the full BLEND."""
    shares = nlargest(MAX_SHARES, shares, key=lambda share: share.weight)
    scale = BLEND / max(sum(share.weight for share in shares), TYPICAL_SHARES)
    parts = [Share(vector, 1 / scale), *shares]
    entries = join([part.vector for part in parts])
    weights = np.repeat([part.weight for part in parts], [len(part.vector) for part in parts])
    keys, values, firsts = _by_key(entries["key"], weights * entries["blended"])
    sums, squares = np.add.reduceat(values, firsts), np.add.reduceat(values**2, firsts)
    own = np.zeros(len(keys))
    own[np.searchsorted(keys, vector["key"])] = vector["own"]
    return _strongest(keys, own, np.sqrt(sums**2 - LONE_DISCOUNT * squares))


def centre(vectors: Sequence[Vector]) -> Vector:
    """What several documents have in common."""
    parts = join(vectors)
    keys, places = np.unique(parts["key"], return_inverse=True)
    own, blended = (sum_by(places, parts[name], len(keys)) for name in ("own", "blended"))
    return _strongest(keys, own / np.sqrt(len(vectors) or 1), blended)


def _by_key(
    keys: Keys, values: NDArray[np.floating]
) -> tuple[Keys, NDArray[np.float32], NDArray[np.intp]]:
    """The distinct keys in order, the values in that order, and where those of each key start."""
    # With each value packed below its key, a plain sort serves, which is far faster than `argsort`.
    packed = np.sort(keys.astype(np.uint64) << 32 | values.astype(np.float32).view(np.uint32))
    keys = (packed >> 32).astype(np.uint32)
    firsts = np.flatnonzero(np.diff(keys, prepend=~keys[:1]))
    return keys[firsts], packed.astype(np.uint32).view(np.float32), firsts


def sum_by(groups: NDArray[np.intp], values: NDArray[np.floating], size: int) -> Cosines:
    return np.bincount(groups, values, size).astype(float)


def join(vectors: Sequence[Vector]) -> Vector:
    # Ten times as fast as `np.concatenate`, which compares the fields of each part.
    return from_bytes(b"".join(vector.data for vector in vectors))


def _strongest(keys: Keys, own: NDArray[np.floating], blended: NDArray[np.floating]) -> Vector:
    """The heaviest terms in order of key, with blended weights of unit length."""
    floor = np.partition(blended, -SIZE)[-SIZE] if len(keys) > SIZE else 0
    kept = np.flatnonzero((blended >= floor) & (blended > 0))
    kept = kept[np.argsort(keys[kept])]
    vector = np.empty(len(kept), ENTRY)
    vector["key"], vector["own"] = keys[kept], own[kept]
    vector["blended"] = blended[kept] / np.linalg.norm(blended[kept])
    return vector
