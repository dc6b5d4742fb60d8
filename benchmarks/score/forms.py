"""Score folder-as-table extraction: python forms.py CORPUS

SET.fields  For each labelled field, the share of files in which its best column holds exactly
            the printed value, white space aside; then the mean over fields.
SET.items   Mean F1 of line items. A row counts once, if it holds the labelled cells, in order.
SET.columns Columns offered per labelled field. Labels are partial, so a few are expected.
fields, items  Means over the sets.
"""

import json
from pathlib import Path

from product import Row, f1, main, mean, miss, scratch, truth


def tight(value: object) -> str:
    return "" if value is None else "".join(str(value).split())


def holds(row: list[str], cells: list[str]) -> bool:
    rest = iter(map(tight, row))
    return all(tight(cell) in rest for cell in cells if tight(cell))


def item_f1(wanted: list[list[str]], tables: list[Row]) -> float:
    """F1 against the best of a file's tables."""

    def against(rows: list[list[str]]) -> float:
        unused = list(rows)
        for cells in wanted:
            if row := next((row for row in unused if holds(row, cells)), None):
                unused.remove(row)
        return f1(len(rows) - len(unused), len(wanted), len(rows))

    return max((against(table["rows"]) for table in tables), default=0.0)


def measure_set(folder: Path) -> dict[str, float]:
    rows = truth(folder)
    with scratch() as library:
        names = library.add(folder / row["path"] for row in rows)
        result = json.loads(library.run("table", library.folder, "--json"))
    records = {Path(record["path"]).name: record for record in result["records"]}
    pairs = [(row, records.get(name, {})) for row, name in zip(rows, names, strict=True)]
    accuracy = {}
    for field in {field for row in rows for field in row["fields"]}:
        cases = [
            (r["fields"][field], got.get("fields", {})) for r, got in pairs if field in r["fields"]
        ]
        by_column = (
            mean(tight(got.get(c)) == tight(v) for v, got in cases) for c in result["columns"]
        )
        accuracy[field] = max(by_column, default=0.0)
        if accuracy[field] < 1:
            miss(folder.name, field, f"{accuracy[field]:.2f}")
    figures = {"fields": mean(accuracy.values()), "columns": len(result["columns"]) / len(accuracy)}
    items = [item_f1(row["items"], got.get("tables", [])) for row, got in pairs if row["items"]]
    return figures | ({"items": mean(items)} if items else {})


def measure(corpus: Path) -> dict[str, float]:
    sets = {
        path.parent.name: measure_set(path.parent) for path in sorted(corpus.glob("*/truth.jsonl"))
    }
    return {
        **{f"{name}.{key}": value for name, one in sets.items() for key, value in one.items()},
        **{
            key: mean(one[key] for one in sets.values() if key in one)
            for key in ("fields", "items")
        },
    }


if __name__ == "__main__":
    main(measure)
