"""What the library as a whole says about each term. It is the state that a fit leaves behind.

Only terms that two documents share are listed; any other has the highest idf. Document frequency
is counted again within each language, and the lower idf holds. Else every French word would be
rare in an English library, and all French papers alike.
"""

import io
import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from library.model.terms.stored import Keys, Terms, Weights

IDF_POWER = 0.6  # the words of a field matter nearly as much as those of one paper
# A term in more than this share of the documents tells nothing, unless they are only a handful.
MAX_DOCUMENT_SHARE = 0.7
ALL_LANGUAGES = "all"


def log_tf(counts: Weights) -> Weights:
    """1 + log(count), and 0 for a count of 0."""
    return np.where(counts > 0, 1 + np.log(counts.clip(min=1)), 0)


def damped_idf(document_frequency: int, num_docs: int, handful: int) -> float:
    """(log((N + 1) / df) / log(N + 1)) ** 0.6: 1 in one document, and 0 in most of them."""
    if document_frequency > max(MAX_DOCUMENT_SHARE * num_docs, handful):
        return 0
    return float((1 - log(document_frequency, num_docs + 1)) ** IDF_POWER)


@dataclass(frozen=True)
class TermTable:
    """A number for each of some terms."""

    keys: Keys  # sorted
    values: NDArray[np.float32]

    def get(self, keys: Keys, default: float) -> NDArray[np.float32]:
        if not len(self.keys):
            return np.full(len(keys), default, np.float32)
        places = self.keys[:-1].searchsorted(keys)
        return np.where(
            self.keys.take(places) == keys, self.values.take(places), np.float32(default)
        )


@dataclass(frozen=True)
class Vocabulary:
    idfs: Mapping[str, TermTable]  # by language, and for ALL_LANGUAGES
    # How often a term is a likely tag of the other documents that have it, from 0 to 1.
    keyphraseness: TermTable
    # Of the terms that several documents have in titles, keywords or references: the share of
    # all its documents that do so.
    attestation: TermTable
    num_docs: int  # that it was counted on
    changed: int = 0  # documents added or dropped since

    def idf(self, terms: Terms) -> Weights:
        tables = [self.idfs[name] for name in (ALL_LANGUAGES, terms.language) if name in self.idfs]
        return np.asarray(np.min([table.get(terms.keys, 1) for table in tables], axis=0), float)

    def document_frequency(self, idf: Weights) -> Weights:
        """The inverse of `damped_idf`, which saves storing a second table."""
        return np.asarray((self.num_docs + 1.0) ** (1 - idf ** (1 / IDF_POWER)))

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the two columns of each table."""
        tables = [self.keyphraseness, self.attestation, *self.idfs.values()]
        sizes = [len(table.keys) for table in tables]
        header = json.dumps([self.num_docs, self.changed, list(self.idfs), sizes])
        columns = (table.keys.tobytes() + table.values.tobytes() for table in tables)
        return b"".join([header.encode(), b"\n", *columns])

    @classmethod
    def from_bytes(cls, state: bytes) -> "Vocabulary":
        file = io.BytesIO(state)
        num_docs, changed, languages, sizes = json.loads(file.readline())
        keyphraseness, attestation, *idfs = (
            TermTable(
                np.frombuffer(file.read(4 * size), "<u4"), np.frombuffer(file.read(4 * size), "<f4")
            )
            for size in sizes
        )
        by_language = dict(zip(languages, idfs, strict=True))
        return cls(by_language, keyphraseness, attestation, num_docs, changed)
