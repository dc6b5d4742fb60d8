"""Read one form by a template."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from library.forms.alignment import text_in
from library.forms.extract.item_tables import Cells, FormTable, find_tables, form_tables
from library.forms.extract.linking import link_values
from library.forms.extract.marking import Label, LabelSet, join_wrapped, label_key
from library.forms.extract.picking import Misfit, value_of
from library.forms.folder_table import FormRecord, ItemTable
from library.forms.naming import key_of, label_name
from library.forms.stacking import Form
from library.forms.template import FieldSpec, TableSpec, Template
from library.forms.value_types import undated


class ParsedForm:
    """A form taken apart by a template's labels and tables, before any field is asked for."""

    def __init__(self, form: Form, template: Template) -> None:
        known = LabelSet((*template.labels, *template.optional))
        self._printed, rest = find_tables(form.rows, template.tables, known.keys)
        self.form = form
        self.labels = link_values(known.mark(join_wrapped(rest)), template)
        self.by_key: dict[str, list[Label]] = {}
        for label in self.labels:
            self.by_key.setdefault(label.key, []).append(label)

    @cached_property
    def tables(self) -> dict[str, FormTable]:
        return form_tables(self._printed)

    def uses(self, label: str, section: str | None = None) -> list[Label]:
        uses = self.by_key.get(label_key(label), [])
        return uses if section is None else [u for u in uses if u.section == label_key(section)]

    def unknown_labels(self) -> list[Label]:
        """What looks like a label and has a value, but is none of the template's."""
        return [label for label in self.labels if label.after and not label.known]

    def read(self, field: FieldSpec) -> tuple[str, str | None]:
        """A field's value, or else nothing and the reason."""
        if field.form is not None:  # a choice has a widget for each of its buttons
            values = (widget.value for widget in self.form.widgets if widget.name == field.form)
            return " ".join(max(values, key=bool, default="").split()), None
        if field.table is not None:
            rows = self._named_rows[field.table, key_of(field.by or ""), key_of(field.row or "")]
            if rows and len(rows) != (field.rows or 1):
                return "", f"{len(rows)} rows of the table “{field.table}” could be meant"
            row = rows[field.nth - 1] if field.nth <= len(rows) else {}
            return row.get(key_of(field.column or ""), ""), None
        uses = self.uses(field.label, field.section)
        try:
            return value_of(uses[field.nth - 1], field) if field.nth <= len(uses) else "", None
        except Misfit as misfit:
            return "", str(misfit)

    @cached_property
    def _named_rows(self) -> dict[tuple[str, str, str], list[Cells]]:
        """The rows of each table by the keys of a column and of their text in it.

        No column stands for a row's own name, and no text for all the items.
        """
        rows = defaultdict(list)
        for name, table in self.tables.items():
            for row in table.rows:
                cells = {key_of(column): text for column, text in row.items()}
                own = [("", text) for text in ("", row_name(row), next(iter(row.values())))]
                for column, key in {(c, key_of(text)) for c, text in (*own, *cells.items())}:
                    rows[name, column, key].append(cells)
            for row in table.totals:
                cells = {key_of(column): text for column, text in row.items()}
                rows[name, "", key_of(undated(row[""]))].append(cells)
        return rows

    def record(self, path: Path, template: Template) -> FormRecord:
        values, warnings, surplus = {}, [], self.unknown_labels()
        for field in template.fields:
            values[field.name], reason = self.read(field)
            if field.label in template.labels and not self.uses(field.label):
                reason = f"its label “{field.label}” was not found"
            if reason:
                warnings.append(f"{field.name} was left empty: {reason}")
            if field.uses:
                surplus += self.uses(field.label, field.section)[field.uses :]
        texts = (text_in([one, *one.after[0]]) for one in dict.fromkeys(surplus) if one.after)
        warnings += (f"no column takes “{text[:80]}”" for text in texts)
        tables = [table.as_printed() for table in self.tables.values()]
        tables += (table for spec in template.tables if (table := self._repeated(spec)).rows)
        return FormRecord(path, template.name, values, tuple(tables), tuple(warnings))

    def _repeated(self, spec: TableSpec) -> ItemTable:
        """A row for each time that a group of labels comes round."""
        columns = {label_key(label): at for at, label in enumerate(spec.repeats)}
        rows: list[list[str]] = []
        last = len(spec.repeats)
        for label in (label for label in self.labels if label.key in columns):
            if columns[label.key] <= last:
                rows.append([""] * len(spec.repeats))
            last = columns[label.key]
            rows[-1][last] = " ".join(map(text_in, label.after or label.below))
        return ItemTable(spec.name, tuple(map(label_name, spec.repeats)), tuple(map(tuple, rows)))


def row_name(row: Cells) -> str:
    """The first cell with words."""
    return next((cell for cell in row.values() if any(map(str.isalpha, cell))), "")
