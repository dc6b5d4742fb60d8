from math import log

import pytest

from library.model.similarity.tfidf import LibraryTfidf
from library.model.similarity.vocabulary import Vocabulary, log_tf
from library.model.terms.counting import ABSTRACT, INTRODUCTION
from library.model.terms.stored import Terms
from tests.model.subjects import papers, terms_of


def test_gensim_gives_the_documented_weights():
    texts = ["heap, nursery, heap.", "heap, fjord.", "pollen, fjord."]
    documents = [Terms.from_bytes(terms_of(text)) for text in texts]
    weights = LibraryTfidf(documents).tfidf(documents[0])
    opening = 1 + ABSTRACT[1] + INTRODUCTION[1]
    assert dict(zip(documents[0].spellings(), weights, strict=True)) == pytest.approx(
        {"heap": (1 + log(2 * opening)) * (log(4 / 2) / log(4)) ** 0.6, "nursery": 1 + log(opening)}
    )


def test_the_stored_vocabulary_weighs_as_the_model_did():
    french = [terms_of(f"Nous avons vu la baleine et le {word}. " * 9) for word in ("pont", "port")]
    documents = [Terms.from_bytes(terms) for terms in [*(p.terms for p in papers(30)), *french]]
    model = LibraryTfidf(documents)
    stored = Vocabulary.from_bytes(model.vocabulary.to_bytes())
    assert set(stored.idfs) == {"all", "fr"}
    for terms in documents:
        assert log_tf(terms.counts) * stored.idf(terms) == pytest.approx(model.tfidf(terms))
