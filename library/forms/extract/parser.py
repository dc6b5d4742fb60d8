"""Read one form by a template: each field from the lines that its label owns, or from a table."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from more_itertools import map_reduce, split_when

from library.forms.alignment import EDGE_SLACK, gap, same_size, text_in
from library.forms.counting import Item
from library.forms.extract.item_tables import FormTable, find_tables, form_tables
from library.forms.extract.linking import TIGHT, link_values
from library.forms.extract.marking import Label, LabelSet, Lines, join_wrapped
from library.forms.folder_table import FormRecord, ItemTable
from library.forms.naming import label_name
from library.forms.stacking import Form
from library.forms.template import FieldSpec, Misfit, Range, TableSpec, Template, label_key, part
from library.forms.value_types import VALUE_TYPES, pieces_of, type_of
from library.layout.phrases import Phrase


class ParsedForm:
    """A form taken apart by a template's labels and tables, before any field is asked for."""

    def __init__(self, form: Form, template: Template) -> None:
        known = LabelSet((*template.labels, *template.optional))
        self._printed, rest = find_tables(form.rows, template.tables, known.keys)
        self.form = form
        self.labels = link_values(known.mark(join_wrapped(rest, known)), template)
        self.by_key = map_reduce(self.labels, lambda label: label.key)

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
        try:
            if field.table is not None:
                return table.cell(field) if (table := self.tables.get(field.table)) else "", None
            uses = self.uses(field.label, field.section)
            return value_of(uses[field.nth - 1], field) if field.nth <= len(uses) else "", None
        except Misfit as misfit:
            return "", str(misfit)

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
        keys = list(map(label_key, spec.repeats))
        uses = [label for label in self.labels if label.key in keys]
        rounds = split_when(uses, lambda last, label: keys.index(label.key) <= keys.index(last.key))
        cells = ({u.key: " ".join(map(text_in, u.after or u.below)) for u in r} for r in rounds)
        rows = (tuple(row.get(key, "") for key in keys) for row in cells)
        return ItemTable(spec.name, tuple(map(label_name, spec.repeats)), tuple(rows))


def value_of(label: Label, field: FieldSpec) -> str:
    """Raises Misfit."""
    text = text_in(lines_of(label, field))
    if text and field.pattern:
        if (value := part(field.pattern, text)) is None:
            raise Misfit(f"“{text[:60]}” does not fit the pattern “{field.pattern[:60]}”")
        text = value
    if field.piece:
        span = field.piece, field.piece
        return "".join(counted(pieces_of(text), span, field.pieces, f"pieces in “{text[:60]}”"))
    return text


def lines_of(label: Label, field: FieldSpec) -> Lines:
    """Raises Misfit."""
    lines = [line for block in blocks_of(label, field) for line in block]
    if field.below is not None:
        lines.sort(key=lambda line: -line.y1)
    if field.holds or field.skip:
        wanted = set([field.holds] if field.holds else VALUE_TYPES).difference(field.skip)
        lines = [line for line in lines if type_of(line.text) in wanted]
    if field.down is not None:
        lines = [line for line in lines if abs(label.y1 - line.y1 - field.down) <= EDGE_SLACK]
    if field.paragraph:
        chosen = counted(paragraphs_of(lines), field.paragraph, field.paragraphs, "paragraphs")
        lines = [line for paragraph in chosen for line in paragraph]
    return counted(lines, field.line, field.lines, "lines") if field.line else lines


def blocks_of(label: Label, field: FieldSpec) -> list[Lines]:
    blocks = label.above if field.above else label.below if field.after is None else label.after
    return [b for b in blocks if not field.x or field.x[0] <= b[0].centre < field.x[1]]


def paragraphs_of(lines: Sequence[Phrase]) -> list[Lines]:
    return list(split_when(lines, lambda a, b: gap(a, b) > TIGHT or not same_size(a, b)))


def counted(units: list[Item], span: Range, expected: int | None, what: str) -> list[Item]:
    """The units of a span. More than were expected can move neither the first nor an open end."""
    first, last = span
    may_be_more = span == (1, 1) or first > 0 > last
    if expected and (0 < len(units) < expected or (len(units) > expected and not may_be_more)):
        raise Misfit(f"expected {expected} {what} and found {len(units)}")
    return units[first - (first > 0) : last + (last < 0) or None]
