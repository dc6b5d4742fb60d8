"""Score awkward but ordinary PDFs: python ordinary.py CORPUS

Needs Tesseract. A file passes when a phrase search for each thing that its pages show finds it,
or, where it is locked or has no text, when its status says so.
"""

import json
from pathlib import Path

from product import Scratch, main, mean, miss, scratch, truth

MOST_HITS = 8  # no phrase is in more files than this
STATUS = {"password": "locked", "no_text": "no_text"}


def finds(library: Scratch, phrase: str, name: str) -> bool:
    hits = json.loads(library.run("search", f'"{phrase}"', "--json", "--limit", "100"))["hits"]
    found = any(Path(path).name == name for hit in hits for path in hit["paths"])
    return found and len(hits) <= MOST_HITS


def measure(corpus: Path) -> dict[str, float]:
    rows = truth(corpus)
    passed = []
    with scratch() as library:
        names = library.add(corpus / row["path"] for row in rows)
        library.run("index", library.folder)
        documents = library.documents()
        for row, name in zip(rows, names, strict=True):
            if row["expect"] in STATUS:
                status = documents.get(name, {}).get("status")
                faults = [] if status == STATUS[row["expect"]] else [f"status {status}"]
            else:
                faults = [phrase for phrase in row["search"] if not finds(library, phrase, name)]
            if faults:
                miss(row["path"], f"({row['trait']})", faults)
            passed.append(not faults)
    return {"files": len(passed), "passed": mean(passed)}


if __name__ == "__main__":
    main(measure)
