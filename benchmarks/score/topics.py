"""Score the graph against curators' subjects: python topics.py CORPUS

neighbours  Share of each paper's 3 most similar papers that have its subject.
map         The same for its 3 nearest dots on the map.
topics      Adjusted mutual information between the topics found and the subjects.
"""

import math
from pathlib import Path

from product import Row, main, mean, scratch, truth
from sklearn.metrics import adjusted_mutual_info_score

NEAREST = 3


def agreement(labelled: list[tuple[Row, str]]) -> dict[str, float]:
    subject = {doc["id"]: label for doc, label in labelled}
    placed = {doc["id"]: (doc["x"], doc["y"]) for doc, _ in labelled if doc["x"] is not None}

    def share(of: object, others: list[object]) -> float:
        return sum(subject[other] == subject[of] for other in others[:NEAREST]) / NEAREST

    def around(of: object) -> list[object]:
        others = [other for other in placed if other != of and of in placed]
        return sorted(others, key=lambda other: math.dist(placed[of], placed[other]))

    return {
        "neighbours": mean(share(d["id"], [s["id"] for s in d["similar"]]) for d, _ in labelled),
        "map": mean(share(d["id"], around(d["id"])) for d, _ in labelled),
        "topics": adjusted_mutual_info_score(
            [label for _, label in labelled],
            [f"alone {d['id']}" if d["topic"] is None else str(d["topic"]) for d, _ in labelled],
        ),
    }


def measure(corpus: Path) -> dict[str, float]:
    rows = [r for r in truth(corpus) if r["topic"] and not r.get("scan") and not r.get("garbled")]
    with scratch() as library:
        names = library.add(corpus / row["path"] for row in rows)
        library.run("index", library.folder, "--no-ocr")
        documents = library.documents()
    return agreement([(documents[n], row["topic"]) for n, row in zip(names, rows, strict=True)])


if __name__ == "__main__":
    main(measure)
