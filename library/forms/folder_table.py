"""A folder as a table. Every value is text, exactly as printed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from more_itertools import map_reduce

from library.display import html_table, shown_as
from library.errors import PaperatlasError

VERSION = 4  # of the code that derives records: raise it to have stored ones made again


class ModelError(PaperatlasError):
    """A model file cannot be read, or holds a mistake."""


class NoTemplateError(PaperatlasError):
    """No two files of a folder were made from one template."""


@shown_as("name", "header", table=lambda items: html_table([items.header], items.rows))
@dataclass(frozen=True, slots=True)
class ItemTable:
    """A table inside one file, such as the line items of an invoice."""

    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@shown_as("path", "fields", table=lambda record: html_table([], list(record.fields.items())))
@dataclass(frozen=True, slots=True)
class FormRecord:
    path: Path
    template: str
    fields: Mapping[str, str]  # every column of the template, in order; "" where there is no value
    tables: tuple[ItemTable, ...] = ()
    warnings: tuple[str, ...] = ()  # what could not be placed

    def as_json(self) -> dict[str, Any]:
        return {
            "path": str(self.path),
            "template": self.template,
            "fields": dict(self.fields),
            "tables": [
                {"name": t.name, "header": list(t.header), "rows": [list(row) for row in t.rows]}
                for t in self.tables
            ],
            "warnings": list(self.warnings),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "FormRecord":
        tables = tuple(
            ItemTable(t["name"], tuple(t["header"]), tuple(map(tuple, t["rows"])))
            for t in data["tables"]
        )
        warnings = tuple(data["warnings"])
        return cls(Path(data["path"]), data["template"], data["fields"], tables, warnings)


@dataclass(frozen=True, slots=True)
class Unmatched:
    path: Path
    reason: str


def _fields_table(table: "FolderTable") -> str:
    rows = [[each.path.name, *map(each.fields.get, table.columns)] for each in table.records]
    return html_table([["file", *table.columns]], rows)


@shown_as("columns", "records", "unmatched", table=_fields_table)
@dataclass(frozen=True, slots=True)
class FolderTable:
    columns: tuple[str, ...]  # of all templates together
    records: tuple[FormRecord, ...]
    unmatched: tuple[Unmatched, ...] = ()
    model: str = ""  # the text of the model file that reads these files

    def by_template(self) -> dict[str, list[FormRecord]]:
        return map_reduce(self.records, lambda record: record.template)

    def as_json(self) -> dict[str, Any]:
        return {
            "columns": list(self.columns),
            "records": [record.as_json() for record in self.records],
            "unmatched": [{"path": str(u.path), "reason": u.reason} for u in self.unmatched],
        }
