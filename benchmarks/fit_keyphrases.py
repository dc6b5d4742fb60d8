"""Fit the weights that rate tags: python benchmarks/fit_keyphrases.py documents.jsonl.gz

Each line of the file has a paper's `text`, which opens with its title and a blank line, and its
`keyphrases`, which are Porter stems if `stemmed` is true. SemEval-2010 was used.

It prints the F1 of ten tags by cross-validation, and for each signal its weight in a fit to all
papers and the log loss added without it. The last four are in `library/model/tags.py`.
"""

import gzip
import json
import re
import sys
from dataclasses import dataclass

import numpy as np
import Stemmer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from library.model.atlas import TAGS
from library.model.similarity.tfidf import LibraryTfidf
from library.model.tags import WEIGHTS, best_tags, library_signals
from library.model.terms.counting import count_terms, phrases_of
from library.model.terms.keyphrases import FITTED, PENALTIES
from library.model.terms.stored import Terms

CANDIDATES = 200
FOLDS = 4
PORTER = Stemmer.Stemmer("porter")


@dataclass
class Example:
    spellings: list[str]
    signals: np.ndarray  # a row for each spelling
    penalties: np.ndarray
    keyphrases: set[tuple[str, ...]]


def stems(phrase, stemmed=False):
    words = re.findall(r"\w+", phrase.lower())
    return tuple(words if stemmed else PORTER.stemWords(words))


def examples(rows):
    texts = [(row["text"].partition("\n\n")[0], "", (), (), row["text"]) for row in rows]
    documents = [Terms.from_bytes(count_terms(*text)) for text in texts]
    vocabulary = LibraryTfidf(documents).vocabulary
    for row, text, terms in zip(rows, texts, documents, strict=True):
        phrases, first = phrases_of(*text), terms.first(CANDIDATES)
        chosen = np.searchsorted(phrases.keys, first.keys)
        signals = [signal(phrases)[chosen] for signal in FITTED]
        yield Example(
            terms.spellings()[:CANDIDATES],
            np.column_stack([*signals, *library_signals(first, vocabulary).values()]),
            sum(weight * signal(phrases)[chosen] for signal, weight in PENALTIES.items()),
            {stems(phrase, row["stemmed"]) for phrase in row["keyphrases"]},
        )


def table(papers, used):
    labels = [stems(tag) in paper.keyphrases for paper in papers for tag in paper.spellings]
    return np.vstack([paper.signals for paper in papers]) * used, labels


def fit(papers, used):
    return LogisticRegression(solver="newton-cholesky").fit(*table(papers, used))


def f1(paper, weights):
    ratings = paper.signals @ weights + paper.penalties
    tags = best_tags(dict(zip(paper.spellings, ratings.tolist(), strict=True)))
    return 2 * len(paper.keyphrases & set(map(stems, tags))) / (len(paper.keyphrases) + TAGS)


def cross_validated(papers, used):
    """The mean F1 and the total log loss, on papers that the fit has not seen."""
    scores, loss = [], 0
    for fold in range(FOLDS):
        model = fit([paper for n, paper in enumerate(papers) if n % FOLDS != fold], used)
        scores += [f1(paper, model.coef_[0]) for paper in papers[fold::FOLDS]]
        signals, labels = table(papers[fold::FOLDS], used)
        loss += log_loss(labels, model.predict_proba(signals), normalize=False)
    return np.mean(scores), loss


def main(path):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        papers = list(examples([json.loads(line) for line in file]))
    names = [*(signal.__name__ for signal in FITTED), *WEIGHTS]
    every = np.ones(len(names))
    score, loss = cross_validated(papers, every)
    print(f"F1 by {FOLDS}-fold cross-validation: {score:.3f}")
    weights = fit(papers, every).coef_[0]
    for name, weight, alone in zip(names, weights, np.eye(len(names)), strict=True):
        print(f"{name:22}{weight:6.2f}{cross_validated(papers, every - alone)[1] - loss:+8.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
