"""The library's TF-IDF model, which gensim trains on the documents and applies to each.

A document is a bag of words whose ids are the keys of its terms. Bags are made one at a time and
leave out the terms that only one document has, so memory grows with the shared terms alone.

Importing gensim takes most of a second, so only a full fit does. It leaves its idfs in a
`Vocabulary`, which weighs a draft or a newcomer alike.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import repeat

import numpy as np
from gensim.models import TfidfModel
from numpy.typing import NDArray

from library.model.similarity.vocabulary import (
    ALL_LANGUAGES,
    TermTable,
    Vocabulary,
    damped_idf,
    log_tf,
)
from library.model.terms.stored import Keys, Terms, Weights

HANDFUL = 10
HANDFUL_OF_A_LANGUAGE = 3
LIKELY_TAGS = 25  # of each document's terms
MAIN_LANGUAGE_SHARE = 0.9
WEIGHED = np.dtype([("key", "u4"), ("weight", "f4")])


class LibraryTfidf:
    def __init__(self, documents: Sequence[Terms]) -> None:
        documents = [terms for terms in documents if len(terms.keys)]
        keys, frequencies = _shared([terms.keys for terms in documents])
        self._frequencies = TermTable(keys, frequencies.astype(np.float32))
        self._models = {ALL_LANGUAGES: self._train(documents, HANDFUL)}
        for language, count in sorted(Counter(terms.language for terms in documents).items()):
            if 1 < count < MAIN_LANGUAGE_SHARE * len(documents):
                group = [terms for terms in documents if terms.language == language]
                self._models[language] = self._train(group, HANDFUL_OF_A_LANGUAGE)
        idfs = {name: _table(model.idfs) for name, model in self._models.items()}
        attested = [terms.keys[terms.is_attested] for terms in documents]
        tagging = self._keyphraseness(documents, attested), self._attestation(attested)
        self.vocabulary = Vocabulary(idfs, *tagging, len(documents))

    def tfidf(self, terms: Terms) -> Weights:
        """The weight of each term of a document that the model was trained on."""
        counts = terms.counts
        weights = log_tf(counts)  # as it stays for a term of this document alone
        shared = self._shared_rows(terms)
        shared = shared[counts[shared] > 0]
        keys = terms.keys[shared]
        bag = list(zip(keys.tolist(), counts[shared].tolist(), strict=True))
        for name in self._models.keys() & {ALL_LANGUAGES, terms.language}:
            found = np.fromiter(self._models[name][bag], WEIGHED)  # in the bag's order
            table = TermTable(found["key"].copy(), found["weight"])
            weights[shared] = np.minimum(weights[shared], table.get(keys, 0))
        return weights

    def _train(self, documents: Sequence[Terms], handful: int) -> TfidfModel:
        bags = (
            list(zip(terms.keys[self._shared_rows(terms)].tolist(), repeat(1)))
            for terms in documents
        )
        idf = cache(partial(damped_idf, handful=handful))
        # gensim multiplies term by term, which plain floats make three times as fast as numpy's.
        return TfidfModel(bags, wlocal=lambda tf: log_tf(tf).tolist(), wglobal=idf, normalize=False)

    def _shared_rows(self, terms: Terms) -> NDArray[np.intp]:
        """In order of key, as gensim has its bags."""
        rows = np.argsort(terms.keys)
        return rows[self._frequencies.get(terms.keys[rows], 0) > 0]

    def _keyphraseness(self, documents: Sequence[Terms], attested: Sequence[Keys]) -> TermTable:
        """A phrase that no title or reference has is one author's habit, however many papers."""
        keys, as_tag = _shared([terms.first(LIKELY_TAGS).keys for terms in documents])
        is_attested = np.isin(keys, np.concatenate([keys[:0], *attested]))
        keys, as_tag = keys[is_attested], as_tag[is_attested]
        return TermTable(keys, ((as_tag - 1) / self._frequencies.get(keys, 1)).astype(np.float32))

    def _attestation(self, attested: Sequence[Keys]) -> TermTable:
        keys, counts = _shared(attested)
        return TermTable(keys, (counts / (self._frequencies.get(keys, 1) + 1)).astype(np.float32))


def _table(values: Mapping[int, float]) -> TermTable:
    keys = np.fromiter(values, np.uint32, len(values))
    order = np.argsort(keys, kind="stable")
    return TermTable(keys[order], np.fromiter(values.values(), np.float32, len(values))[order])


def _shared(keys: Sequence[Keys]) -> tuple[Keys, NDArray[np.intp]]:
    """The keys that are in several of the arrays, and in how many."""
    distinct, counts = np.unique(
        np.concatenate([np.empty(0, np.uint32), *keys]), return_counts=True
    )
    return distinct[counts > 1], counts[counts > 1]
