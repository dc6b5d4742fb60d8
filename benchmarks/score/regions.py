"""Score semi-structured region finding: python regions.py CORPUS

Truth, one line per PDF: {"path", "tables": [{"page", "bbox", "cells": [[str]]}]}.

line_map      Mean per-document average precision of lines ranked by score. A line is positive
              if its centre is in a truth box; among ties, negatives rank first.
line_coverage Characters in the ranked lines over those in the PDFs. line_map counts only above 0.9.
detection_*   Regions of kind "table" against truth, one-to-one at IoU >= 0.5, pooled.
adjacency_*   Each non-empty cell paired with its next non-empty cell right and down, compared
              by text (NFKC, white space dropped) within matched tables. Unmatched tables count
              as all wrong. As in ICDAR 2013, precision and recall are averaged per document
              and F1 is taken from the two averages.
"""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from pathlib import Path

import pypdfium2
from product import Row, main, scratch, truth

MIN_IOU = 0.5


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def iou(a: Sequence[float], b: Sequence[float]) -> float:
    overlap = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    return ratio(overlap, (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - overlap)


def inside(line: Row, table: Row) -> bool:
    x0, y0, x1, y1 = line["bbox"]
    left, bottom, right, top = table["bbox"]
    within = left <= (x0 + x1) / 2 <= right and bottom <= (y0 + y1) / 2 <= top
    return bool(within and line["page"] == table["page"])


def average_precision(lines: list[Row], tables: list[Row]) -> float:
    ranked = sorted((-line["score"], any(inside(line, t) for t in tables)) for line in lines)
    ranks = [rank for rank, (_, positive) in enumerate(ranked, 1) if positive]
    return ratio(sum(hits / rank for hits, rank in enumerate(ranks, 1)), len(ranks))


def match(tables: list[Row], found: list[Row]) -> dict[int, int]:
    """Map truth indices to prediction indices, best overlap first."""
    candidates = [
        (iou(table["bbox"], region["bbox"]), i, j)
        for i, table in enumerate(tables)
        for j, region in enumerate(found)
        if table["page"] == region["page"]
    ]
    pairs: dict[int, int] = {}
    for overlap, i, j in sorted(candidates, reverse=True):
        if overlap >= MIN_IOU and i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def relations(rows: list[list[str]]) -> Counter[tuple[str, str, str]]:
    grid = [["".join(unicodedata.normalize("NFKC", c or "").split()) for c in row] for row in rows]
    across = Counter(("right", a, b) for row in grid for a, b in pairwise(filter(None, row)))
    columns = zip_longest(*grid, fillvalue="")
    down = Counter(("down", a, b) for col in columns for a, b in pairwise(filter(None, col)))
    return across + down


def summary(name: str, precision: float, recall: float) -> dict[str, float]:
    f1 = ratio(2 * precision * recall, precision + recall)
    return {f"{name}_precision": precision, f"{name}_recall": recall, f"{name}_f1": f1}


def score(truth_rows: Iterable[Row], prediction_rows: Iterable[Row]) -> dict[str, float]:
    predictions = {row["path"]: row for row in prediction_rows}
    documents = with_tables = missing = matched = wanted = offered = 0
    line_ap = precision = recall = 0.0
    for row in truth_rows:
        prediction = predictions.get(row["path"], {})
        tables = row["tables"]
        found = [r for r in prediction.get("regions", []) if r["kind"] == "table"]
        pairs = match(tables, found)
        expected = [relations(table["cells"]) for table in tables]
        actual = [relations(region["rows"]) for region in found]
        correct = sum((expected[i] & actual[j]).total() for i, j in pairs.items())
        documents += 1
        with_tables += bool(tables)
        missing += not prediction
        matched += len(pairs)
        wanted += len(tables)
        offered += len(found)
        line_ap += average_precision(prediction.get("lines", []), tables)
        precision += ratio(correct, sum(c.total() for c in actual))
        recall += ratio(correct, sum(c.total() for c in expected))
    return {
        "documents": documents,
        "missing": missing,
        "line_map": ratio(line_ap, with_tables),
        **summary("detection", ratio(matched, offered), ratio(matched, wanted)),
        **summary("adjacency", ratio(precision, with_tables), ratio(recall, with_tables)),
    }


def characters(pdf: Path) -> int:
    pages = pypdfium2.PdfDocument(pdf)
    return sum(len("".join(page.get_textpage().get_text_range().split())) for page in pages)


def measure(corpus: Path) -> dict[str, float]:
    rows = truth(corpus)
    with scratch() as library:
        names = library.add(corpus / row["path"] for row in rows)
        output = library.run("regions", *(library.folder / n for n in names), "--json", "--lines")
    found = [json.loads(line) for line in output.split("\n") if line]
    given = sum(len("".join(line["text"].split())) for file in found for line in file["lines"])
    printed = sum(characters(corpus / row["path"]) for row in rows)
    return score(
        (row | {"path": name} for row, name in zip(rows, names, strict=True)),
        (file | {"path": Path(file["path"]).name} for file in found),
    ) | {"line_coverage": ratio(given, printed)}


if __name__ == "__main__":
    main(measure)
