"""How often texts hold the terms of a question, in any of their forms."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from library.search.language.query import Term

Counts = NDArray[np.float64]  # a column for each term, and a row for each text if there are several

NEAR_WORD = 0.6  # what the very nearest of other words counts


class TermCounter:
    def __init__(self, terms: Sequence[Term], near: Sequence[Mapping[str, float]]) -> None:
        """`near` has, for each term, the stems of words that may stand for it."""
        own = [dict.fromkeys(map(" ".join, term.phrases), 1.0) for term in terms]
        asked = set[str]().union(*own)
        for forms, others in zip(own, near, strict=False):
            forms.update((key, NEAR_WORD * others[key]) for key in sorted(others.keys() - asked))
        listed = sorted(set[str]().union(*own))
        self._rows = {form: row for row, form in enumerate(listed, 1)}
        self._phrases = {f" {form} ": row for form, row in self._rows.items() if " " in form}
        self._shares = np.array([[forms.get(form, 0) for forms in own] for form in ["", *listed]])

    def count(self, texts: Sequence[str]) -> Counts:
        """The texts are as the index stores them."""
        found = [list(filter(None, map(self._rows.get, text.split()))) for text in texts]
        counts = np.zeros((len(texts), len(self._shares)))
        owners = np.repeat(np.arange(len(texts)), list(map(len, found)))
        np.add.at(counts, (owners, np.fromiter(chain(*found), np.intp)), 1)
        for phrase, row in self._phrases.items():
            counts[:, row] = [text.count(phrase) for text in texts]
        of_terms: Counts = counts @ self._shares
        return of_terms
