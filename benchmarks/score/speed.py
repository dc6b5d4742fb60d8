"""Time indexing beside Recoll, in turns on one folder: python speed.py CORPUS

Needs Debian's recollcmd and poppler-utils. Neither side runs OCR. Figures are medians of
Recoll's wall time over ours, so above 1 is faster than Recoll, which builds a search index only.

searchable  `index --search-only` on a new library.
whole       `index` on a new library: search, metadata, tags, graph, map and regions.
mapped, with_tables  Shares of papers that show the whole job was done.
rescan_s    Seconds for `index` when nothing has changed.
"""

import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from product import main, scratch

ROUNDS = 3
NO_HITS = '{"total": 0}'


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def recoll(corpus: Path) -> None:
    with scratch() as home:
        settings = f'topdirs = "{corpus}"\nonlyNames = *.pdf\nnoaspell = 1\nloglevel = 1\n'
        (home.root / "recoll.conf").write_text(settings, encoding="utf-8")
        subprocess.run(["recollindex", "-c", home.root, "-z"], check=True, capture_output=True)


def measure(corpus: Path) -> dict[str, float]:
    figures = defaultdict(list)
    papers = len(list(corpus.rglob("*.pdf")))
    for _ in range(ROUNDS):
        peer = seconds(partial(recoll, corpus))
        figures["recoll_s"].append(peer)
        with scratch() as library:
            text_only = partial(library.run, "index", corpus, "--no-ocr", "--search-only")
            figures["searchable"].append(peer / seconds(text_only))
            found = json.loads(library.run("search", "results", "--json"))["total"]
            assert found > papers / 2, "most papers should be searchable by now"
        with scratch() as library:
            everything = partial(library.run, "index", corpus, "--no-ocr")
            figures["whole"].append(peer / seconds(everything))
            mapped = sum(bool(d["tags"] and d["similar"]) for d in library.documents().values())
            tables = json.loads(
                library.run("search", "has:table", "--json", check=False) or NO_HITS
            )["total"]
            figures["mapped"].append(mapped / papers)
            figures["with_tables"].append(tables / papers)
            figures["rescan_s"].append(seconds(everything))
    return {name: median(values) for name, values in figures.items()}


if __name__ == "__main__":
    main(measure)
