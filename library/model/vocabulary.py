"""What the library as a whole says about each term. It is the state that a fit leaves behind.

Only terms that two documents share are listed; any other is as rare as a term can be. Rarity is
counted again within each language, and the lower figure holds. Else every French word would be
rare in an English library, and all French papers alike.
"""

import io
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import log

import numpy as np
from numpy.typing import NDArray

from library.model.terms import Terms

# A term in most of the documents tells nothing, unless they are only a handful.
CEILING = 0.7
HANDFUL = 10
HANDFUL_OF_A_LANGUAGE = 3
NOMINEES = 25  # of each document's terms, those that might be its tags
MAIN_LANGUAGE_SHARE = 0.9
ALL = "all"


@dataclass(frozen=True)
class Table:
    keys: NDArray[np.uint32]  # sorted
    values: NDArray[np.float32]

    def get(self, keys: NDArray[np.uint32], default: float) -> NDArray[np.float32]:
        if not len(self.keys):
            return np.full(len(keys), default, np.float32)
        places = np.searchsorted(self.keys[:-1], keys)
        return np.where(self.keys[places] == keys, self.values[places], np.float32(default))


@dataclass(frozen=True)
class Vocabulary:
    rarities: Mapping[str, Table]  # by language, and for ALL
    appeals: Table
    fitted: int  # documents that it was counted on
    changed: int = 0  # documents added or dropped since

    def rarity(self, terms: Terms) -> NDArray[np.float32]:
        """Each term's inverse document frequency, from 0 to 1."""
        tables = [self.rarities[name] for name in (ALL, terms.language) if name in self.rarities]
        return np.asarray(np.min([table.get(terms.keys, 1) for table in tables], axis=0))

    def holders(self, rarity: NDArray[np.float32]) -> NDArray[np.float32]:
        """How many documents hold a term of this rarity."""
        return np.float32(self.fitted + 1) ** (1 - rarity)

    def appeal(self, keys: NDArray[np.uint32]) -> NDArray[np.float32]:
        """How often each term is a likely tag of the other documents that hold it, from 0 to 1."""
        return self.appeals.get(keys, 0)

    def to_bytes(self) -> bytes:
        """A line of JSON, and then the two columns of each table."""
        tables = [self.appeals, *self.rarities.values()]
        sizes = [len(table.keys) for table in tables]
        header = json.dumps([self.fitted, self.changed, list(self.rarities), sizes])
        columns = (table.keys.tobytes() + table.values.tobytes() for table in tables)
        return b"".join([header.encode(), b"\n", *columns])

    @classmethod
    def from_bytes(cls, state: bytes) -> "Vocabulary":
        file = io.BytesIO(state)
        fitted, changed, languages, sizes = json.loads(file.readline())
        appeals, *rarities = (
            Table(
                np.frombuffer(file.read(4 * size), "<u4"), np.frombuffer(file.read(4 * size), "<f4")
            )
            for size in sizes
        )
        return cls(dict(zip(languages, rarities, strict=True)), appeals, fitted, changed)


def count_vocabulary(documents: Sequence[Terms]) -> Vocabulary:
    documents = [terms for terms in documents if len(terms.keys)]
    keys, counts = _shared([terms.keys for terms in documents])
    rarities = {ALL: _rarities(keys, counts, len(documents), HANDFUL)}
    for language, count in sorted(Counter(terms.language for terms in documents).items()):
        if 1 < count < MAIN_LANGUAGE_SHARE * len(documents):
            group = [terms for terms in documents if terms.language == language]
            shared = _shared([terms.keys for terms in group])
            rarities[language] = _rarities(*shared, count, HANDFUL_OF_A_LANGUAGE)
    nominees, nominations = _shared([terms.first(NOMINEES).keys for terms in documents])
    appeals = (nominations - 1) / counts[np.searchsorted(keys, nominees)]
    return Vocabulary(rarities, Table(nominees, appeals.astype(np.float32)), len(documents))


def inverse_frequency(holders: int, documents: int, handful: int) -> float:
    """log((N + 1) / n) / log(N + 1), or 0 past the ceiling."""
    if holders > max(CEILING * documents, handful):
        return 0
    return log((documents + 1) / holders) / log(documents + 1)


def _rarities(
    keys: NDArray[np.uint32], holders: NDArray[np.intp], documents: int, handful: int
) -> Table:
    from gensim.corpora import Dictionary
    from gensim.models import TfidfModel

    # Filled from counts: adding the documents term by term takes ten times as long.
    dictionary = Dictionary()
    dictionary.dfs, dictionary.num_docs = dict(enumerate(holders.tolist())), documents
    model = TfidfModel(dictionary=dictionary, wglobal=partial(inverse_frequency, handful=handful))
    return Table(keys, np.array([model.idfs[term] for term in range(len(keys))], np.float32))


def _shared(keys: Sequence[NDArray[np.uint32]]) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
    """The keys that are in several of the arrays, and in how many."""
    distinct, counts = np.unique(
        np.concatenate([np.empty(0, np.uint32), *keys]), return_counts=True
    )
    return distinct[counts > 1], counts[counts > 1]
