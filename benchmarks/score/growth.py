"""Score a library that grew one paper at a time: python growth.py CORPUS

The figures are those of topics.py, for the same papers added in random order (grown_*) and indexed
at once (whole_*).
"""

import random
import shutil
from pathlib import Path

from product import main, scratch, truth
from topics import agreement

from library import Library


def measure(corpus: Path) -> dict[str, float]:
    rows = [r for r in truth(corpus) if r["topic"] and not r.get("scan") and not r.get("garbled")]
    random.Random(0).shuffle(rows)
    labelled = {f"{number:05}.pdf": row for number, row in enumerate(rows)}
    figures = {}
    with scratch() as home, Library(home.root / "library.db") as library:
        for name, row in labelled.items():
            shutil.copyfile(corpus / row["path"], home.folder / name)
            library.index(home.folder, ocr=False)
        for way in "grown", "whole":
            library.index(ocr=False, rebuild=way == "whole")
            documents = home.documents()
            found = agreement([(documents[name], row["topic"]) for name, row in labelled.items()])
            figures |= {f"{way}_{name}": value for name, value in found.items()}
    return figures


if __name__ == "__main__":
    main(measure)
