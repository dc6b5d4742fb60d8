"""Score what is read off each paper: python metadata.py CORPUS

title      Share of papers whose title is at least 90% alike, letters and digits only.
authors    Mean F1 of surnames (a name's last word).
abstract   Share of papers whose abstract reaches a word F1 of 0.9.
year, doi  Share that is exact, among papers that print one on their first two pages.
headings   Mean F1 of level-1 headings, numbering and front and back matter left out. Outlines
           are stripped from the PDFs first, since most of the labels come from them.
*_when_given  The same, over the papers for which a value was offered.

Scans and garbled files are left to ordinary.py.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any

import pikepdf
from product import f1, main, mean, miss, scratch, truth, words
from rapidfuzz import fuzz

NUMBERING = re.compile(r"^((\d+|[ivx]+|[a-h]) )+")
MATTER = re.compile(r"abstract|reference|bibliograph|acknowledg|append|affiliation|keyword")


def overlap(wanted: Iterable[Hashable], offered: Iterable[Hashable]) -> float:
    a, b = Counter(wanted), Counter(offered)
    return f1((a & b).total(), a.total(), b.total())


def surnames(names: list[str] | None) -> list[str]:
    return [words(name)[-1] for name in names or [] if words(name)]


def sections(headings: Iterable[str]) -> list[str]:
    names = (NUMBERING.sub("", " ".join(words(heading))).replace(" ", "") for heading in headings)
    return [name for name in names if name and not MATTER.match(name)]


JUDGES: dict[str, Callable[[Any, Any], float]] = {
    "title": lambda a, b: fuzz.ratio("".join(words(a)), "".join(words(b))) >= 90,
    "authors": lambda a, b: overlap(surnames(a), surnames(b)),
    "abstract": lambda a, b: overlap(words(a), words(b)) >= 0.9,
    "year": lambda a, b: a == b,
    "doi": lambda a, b: a.lower() == (b or "").lower(),
    "headings": lambda a, b: overlap(
        sections(a), sections(h["text"] for h in b or [] if h["level"] == 1)
    ),
}


def strip_outline(path: Path) -> None:
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        if "/Outlines" in pdf.Root:
            del pdf.Root.Outlines
            pdf.save(path, fix_metadata_version=False)


def measure(corpus: Path) -> dict[str, float]:
    rows = [row for row in truth(corpus) if not row.get("scan") and not row.get("garbled")]
    with scratch() as library:
        names = library.add(corpus / row["path"] for row in rows)
        for name in names:
            strip_outline(library.folder / name)
        library.run("index", library.folder, "--no-ocr")
        documents = library.documents()
    scores = defaultdict(list)
    for row, name in zip(rows, names, strict=True):
        for field, judge in JUDGES.items():
            if row[field]:
                found = documents.get(name, {}).get(field)
                scores[field].append(float(judge(row[field], found)))
                if found:
                    scores[f"{field}_when_given"].append(scores[field][-1])
                if scores[field][-1] < 0.8:
                    miss(field, row["path"], f"wanted {row[field]!r:.100}", f"got {found!r:.100}")
    return {field: mean(scores[field]) for field in sorted(scores)}


if __name__ == "__main__":
    main(measure)
