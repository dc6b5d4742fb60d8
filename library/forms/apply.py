"""Read one document by a template."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from library.forms.bands import joined
from library.forms.document import Document, key_of
from library.forms.marking import Vocabulary, label_key
from library.forms.model import Field, TableSpec, Template
from library.forms.naming import label_name
from library.forms.picking import Misfit, value_of
from library.forms.records import Record, Table
from library.forms.slots import Slot, Slots, fill_slots
from library.forms.tables import as_tables, find_tables

MAX_WARNINGS = 20


@dataclass(frozen=True, slots=True)
class Parsed:
    """A document taken apart, before any field has been asked for."""

    slots: Slots
    tables: tuple[Table, ...]
    form: dict[str, str]

    def uses(self, label: str, section: str | None = None) -> list[Slot]:
        slots = self.slots.get(label_key(label), [])
        return slots if section is None else [s for s in slots if s.section == label_key(section)]


class Parser:
    def __init__(self, template: Template) -> None:
        self.template = template
        self.required = {label_key(label) for label in template.labels}
        self._vocabulary = Vocabulary((*template.labels, *template.optional))
        self._sections = {label_key(label) for label in template.sections}

    def parse(self, document: Document) -> Parsed:
        found, rest = find_tables(document.rows, self.template.tables, self._vocabulary.keys)
        slots = fill_slots(self._vocabulary.mark(rest), self.required, self._sections)
        form: dict[str, str] = {}
        for field in document.form:  # a choice has a widget for each of its buttons
            form[field.name] = form.get(field.name) or " ".join(field.value.split())
        return Parsed(slots, tuple(as_tables(found, document)), form)


def make_record(path: Path, parsed: Parsed, template: Template) -> Record:
    values, warnings = {}, []
    cells = grid_cells(parsed.tables) if any(field.table for field in template.fields) else {}
    for field in template.fields:
        try:
            values[field.name] = read_field(field, parsed, cells)
        except Misfit as misfit:
            values[field.name] = ""
            warnings.append(f"{field.name} was left empty: {misfit}")
    repeated = (repeated_table(spec, parsed) for spec in template.tables if spec.repeats)
    tables = (*parsed.tables, *(table for table in repeated if table.rows))
    warnings += missing_labels(parsed, template)
    warnings += unclaimed(parsed)
    return Record(path, template.name, values, tables, tuple(warnings[:MAX_WARNINGS]))


GridCells = dict[tuple[str, str], list[dict[str, str]]]


def grid_cells(tables: Sequence[Table]) -> GridCells:
    """Each table's rows, by the table's name and the row's, and also under no name at all."""
    rows: GridCells = {}
    for table in tables:
        columns = [key_of(heading) for heading in table.header]
        for row in table.rows:
            cells = dict(zip(columns, row, strict=True))
            for name in {"", key_of(row_name(row))}:
                rows.setdefault((table.name, name), []).append(cells)
    return rows


def row_name(row: Sequence[str]) -> str:
    return next((cell for cell in row if any(map(str.isalpha, cell))), "")


def read_field(field: Field, parsed: Parsed, cells: GridCells) -> str:
    if field.form is not None:
        return parsed.form.get(field.form, "")
    if field.table is not None:
        rows = cells.get((field.table, key_of(field.row or "")), [])
        if len(rows) > 1:
            raise Misfit(f"{len(rows)} rows of the table “{field.table}” could be meant")
        return rows[0].get(key_of(field.column or ""), "") if rows else ""
    uses = parsed.uses(label_of(field), field.section)
    return value_of(uses[field.nth - 1], field) if field.nth <= len(uses) else ""


def label_of(field: Field) -> str:
    return field.after or field.below or ""


def repeated_table(spec: TableSpec, parsed: Parsed) -> Table:
    """A row for each time that a group of labels comes round."""
    uses = sorted(
        (slot.label.cell.top, column, " ".join(joined(b).text for b in slot.after or slot.below))
        for column, label in enumerate(spec.repeats)
        for slot in parsed.uses(label)
        if slot.label
    )
    rows: list[list[str]] = []
    last = len(spec.repeats)
    for _, column, text in uses:
        if column <= last:
            rows.append([""] * len(spec.repeats))
        rows[-1][column], last = text, column
    return Table(spec.name, tuple(map(label_name, spec.repeats)), tuple(map(tuple, rows)))


def missing_labels(parsed: Parsed, template: Template) -> Iterator[str]:
    for field in template.fields:
        label = label_of(field)
        if label in template.labels and not parsed.uses(label):
            yield f"{field.name} was left empty: “{label}” was not found"


def unclaimed(parsed: Parsed) -> Iterator[str]:
    for slots in parsed.slots.values():
        for slot in slots:
            if slot.label and not slot.label.known and slot.after:
                text = f"{slot.label.cell.text} {joined(slot.after[0]).text}"
                yield f"no column takes “{text[:80]}”"
