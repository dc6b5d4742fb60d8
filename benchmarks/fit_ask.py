"""Fit the weights in `library/search/asking/signals.py`.

    python benchmarks/fit_ask.py LIBRARY QUESTIONS NAMES [LIBRARY QUESTIONS NAMES ...]

QUESTIONS has one JSON object a line: `kind` (paper, passage or subject), `question`, the `paths` of
the right documents and, for a passage, its `pages`. NAMES is a JSON object that gives that path for
each file name in the library. It fits the weights for use with the language model if that is there.

It maximises the likelihood of the right answers among the candidates, under a softmax. Every third
question is kept aside, and only scored.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from library.meaning.encoder import Encoder
from library.meaning.model_files import wanted_model
from library.search.asking.engine import candidates
from library.search.asking.signals import SIGNALS
from library.store import documents, files
from library.store.sqlite.database import Database

SHARES = {"paper": 0.6, "passage": 1.0, "subject": 0.2}
RIDGE = 5e-4
GAINS = 1 / np.log2(np.arange(10) + 2)


@dataclass
class Case:
    kind: str
    is_held_out: bool
    signals: np.ndarray
    places: list
    is_right: np.ndarray
    relevant: int


def cases_of(library, questions, names, encoder):
    labelled = json.loads(Path(names).read_bytes())
    with Database(Path(library).resolve()).reading() as db:
        path_of = {key: labelled[Path(p[0]).name] for key, p in files.paths_of(db, None).items()}
        for number, line in enumerate(Path(questions).read_bytes().splitlines()):
            row = json.loads(line)
            _, found = candidates(db, row["question"], documents.all_ids(db), encoder)
            is_passage = row["kind"] == "passage"
            places = [(path_of[p.page.paper.id], p.page.number * is_passage) for p in found]
            right = [(path, page) for path in row["paths"] for page in row["pages"] or [0]]
            signals = np.array([[signal.of(p) for signal in SIGNALS.values()] for p in found])
            is_right = np.array([place in right for place in places])
            yield Case(row["kind"], number % 3 == 0, signals, places, is_right, len(row["paths"]))


def judged(case, weights):
    order = np.argsort(-(case.signals @ weights), kind="stable")
    ranked = list({case.places[at]: case.is_right[at] for at in order}.values())
    if case.kind != "subject":
        return any(ranked[:3])
    return GAINS[: len(ranked[:10])] @ ranked[:10] / GAINS[: case.relevant].sum()


def fit(cases):
    counts = {kind: sum(case.kind == kind for case in cases) for kind in SHARES}

    def loss(weights):
        total, gradient = RIDGE * weights @ weights, 2 * RIDGE * weights
        for case in cases:
            scores, share = case.signals @ weights, SHARES[case.kind] / counts[case.kind]
            right = case.signals[case.is_right]
            if len(right):
                total += share * (logsumexp(scores) - logsumexp(right @ weights))
                gradient += share * (
                    softmax(scores) @ case.signals - softmax(right @ weights) @ right
                )
        return total, gradient

    # The labelled answers are hardly ever on a first page, but a user's may be, so penalties
    # are bounded.
    bounds = [(-3, 0) if each.by_words < 0 else (0, None) for each in SIGNALS.values()]
    return minimize(loss, np.zeros(len(SIGNALS)), jac=True, bounds=bounds).x


def report(name, cases, weights):
    for part, is_held_out in ("fitted", False), ("held out", True):
        chosen = [case for case in cases if case.is_held_out == is_held_out]
        scores = {
            kind: round(float(np.mean([judged(c, weights) for c in chosen if c.kind == kind])), 3)
            for kind in sorted({case.kind for case in chosen})
        }
        print(f"{name}, {part}: {scores}")


def main(*arguments):
    encoder = Encoder(folder) if (folder := wanted_model()) else None
    triples = zip(arguments[::3], arguments[1::3], arguments[2::3], strict=True)
    cases = [case for triple in triples for case in cases_of(*triple, encoder)]
    current = [s.with_model if encoder else s.by_words for s in SIGNALS.values()]
    report("current weights", cases, np.array(current))
    report("new weights", cases, weights := fit([c for c in cases if not c.is_held_out]))
    for name, weight in zip(SIGNALS, weights, strict=True):
        print(f"{weight:6.1f}  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
