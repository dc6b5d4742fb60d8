"""Rocchio's feedback: papers that are like the best ones are likely to be wanted too."""

from collections.abc import Mapping

import numpy as np

from library.model.similarity.vectors import from_bytes, join, sum_by

RANGE = 1.2  # a paper that scores this much below the best counts 1/e as much
OWN_SHARE = 0.5  # of a paper's likeness to itself, as its score is counted already


def subjects(vectors: Mapping[int, bytes], scores: Mapping[int, float]) -> dict[int, float]:
    """Each paper's cosine with the mean of those that score best."""
    if not vectors:
        return {}
    levels = np.array([scores[key] for key in vectors])
    trust = np.exp((levels - levels.max()) / RANGE)
    each = list(map(from_bytes, vectors.values()))
    entries, owners = join(each), np.repeat(range(len(each)), list(map(len, each)))
    keys, terms = np.unique(entries["key"], return_inverse=True)
    parts = entries["blended"] * trust[owners] / trust.sum()
    mean = sum_by(terms, parts, len(keys))[terms] - (1 - OWN_SHARE) * parts
    cosines = sum_by(owners, entries["blended"] * mean, len(vectors))
    return dict(zip(vectors, cosines.tolist(), strict=True))
