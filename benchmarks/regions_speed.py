"""Pages per CPU second, from the files to their regions: python benchmarks/regions_speed.py DIR

One process does what a worker does, so that its CPU time can be shared out among the steps.
"""

import argparse
import gc
from collections import Counter
from contextlib import suppress
from pathlib import Path
from time import process_time

from library.errors import UnreadableError
from library.layout.document import DocumentLayout
from library.pdf.read import read_pdf
from library.regions.analysis import analyse_regions
from library.regions.screen import possible_rows
from library.workers.serve import ALLOCATIONS_BETWEEN_COLLECTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    seconds = dict.fromkeys(["text and lines alone", "with screen and geometry", "regions"], 0.0)
    counts: Counter[str] = Counter()
    for path in sorted(parser.parse_args().folder.rglob("*.pdf")):
        with suppress(UnreadableError):
            start = process_time()
            pages = read_pdf(path, wants_geometry=possible_rows).pages
            read = process_time()
            counts.update(region.kind for region in analyse_regions(DocumentLayout(pages)).regions)
            surveyed = process_time()
            read_pdf(path)
            seconds["text and lines alone"] += process_time() - surveyed
            seconds["with screen and geometry"] += read - start
            seconds["regions"] += surveyed - read
            counts.update(pages=len(pages), screened_in=sum(bool(p.geometry) for p in pages))
    for step, spent in seconds.items():
        print(f"{step}: {spent:.1f} s")
    print(", ".join(f"{name} {count}" for name, count in counts.items()))
    total = seconds["with screen and geometry"] + seconds["regions"]
    print(f"{counts['pages'] / total:.0f} pages per CPU second")


if __name__ == "__main__":
    main()
