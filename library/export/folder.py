"""A folder's table as spreadsheet rows, and as a file."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from library.export.spreadsheet import check_format, write_csv
from library.export.workbook import Sheet, write_xlsx
from library.forms.folder_table import FolderTable, FormRecord
from library.forms.naming import Names
from library.forms.value_types import typed


def write_table(table: FolderTable, path: Path) -> None:
    """Write CSV, XLSX or JSON, by the extension."""
    check_format(path)
    match path.suffix.lower():
        case ".csv":
            write_csv(path, csv_rows(table))
        case ".xlsx":
            write_xlsx(path, sheets(table))
        case _:
            path.write_text(json.dumps(table.as_json(), indent=1) + "\n", encoding="utf-8")


def file_names(table: FolderTable) -> dict[Path, str]:
    """Each path from the folder that holds them all."""
    paths = [entry.path for entries in (table.records, table.unmatched) for entry in entries]
    root = os.path.commonpath([path.parent for path in paths]) if paths else ""
    return {path: str(path.relative_to(root)) for path in paths}


def csv_rows(table: FolderTable) -> list[list[str]]:
    """A header and a row for each file, with values as printed."""
    names = file_names(table)
    mixed = len(table.by_template()) > 1
    taken = Names(*table.columns)
    header = [taken.unique("file"), *[taken.unique("template")] * mixed, *table.columns]
    return [
        header,
        *(
            [names[r.path], *[r.template] * mixed, *(r.fields.get(c, "") for c in table.columns)]
            for r in table.records
        ),
    ]


def sheets(table: FolderTable) -> list[Sheet]:
    """A sheet for each template, one for each of its tables, and one of what went wrong."""
    names = file_names(table)
    templates = table.by_template()
    found = []
    for template, records in templates.items():
        columns = list(records[0].fields)
        rows = [(names[r.path], [r.fields.get(column, "") for column in columns]) for r in records]
        found.append(typed_sheet(template, columns, rows))
        for name, header, items in inner_tables(records, names):
            title = f"{template} {name}" if len(templates) > 1 else name
            found.append(typed_sheet(title, header, items))
    problems = [[names[one.path], one.reason] for one in table.unmatched]
    problems += ([names[r.path], warning] for r in table.records for warning in r.warnings)
    return found + [Sheet("problems", [["file", "problem"], *problems])] * bool(problems)


Rows = Sequence[tuple[str, Sequence[str]]]  # each under the name of its file


def inner_tables(
    records: Sequence[FormRecord], names: dict[Path, str]
) -> Iterator[tuple[str, list[str], Rows]]:
    """The tables of one name from all files, with their columns matched by heading."""
    rows: dict[str, list[tuple[str, dict[str, str]]]] = {}
    for record in records:
        for table in record.tables:
            rows.setdefault(table.name, []).extend(
                (names[record.path], dict(zip(table.header, row, strict=True)))
                for row in table.rows
            )
    for name, items in rows.items():
        header = list(dict.fromkeys(column for _, cells in items for column in cells))
        yield name, header, [(file, [cells.get(c, "") for c in header]) for file, cells in items]


def typed_sheet(name: str, header: Sequence[str], rows: Rows) -> Sheet:
    columns = [typed([cells[at] for _, cells in rows]) for at in range(len(header))]
    body = zip((file for file, _ in rows), *columns, strict=True)
    return Sheet(name, [[Names(*header).unique("file"), *header], *body])
