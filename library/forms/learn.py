"""Learn a template from the documents that were made from it, and read them by it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from library.forms.apply import Parsed, Parser, make_record
from library.forms.document import Document, gap
from library.forms.fields import form_fields, grid_fields, repeating_groups, slot_fields
from library.forms.headers import learn_tables
from library.forms.labels import find_labels
from library.forms.marking import Piece, label_key
from library.forms.model import Field, TableSpec, Template
from library.forms.naming import Names, label_name
from library.forms.records import Record
from library.forms.tables import find_tables

TABLE_SAMPLES = 30
LABEL_SAMPLES = 200
REQUIRED = 0.95  # of the files have a label that is not optional
# Among so few files a labelled value may well be the same in all, and differ in the next.
FEW = 12


def learn(documents: Mapping[Path, Document], names: Names) -> tuple[Template, list[Record]]:
    """The template, under a name that `names` has not given out, and a record of each document."""
    files = list(documents.values())
    outline = learn_outline(spread(files, LABEL_SAMPLES))
    parser = Parser(outline)
    parsed = [parser.parse(file) for file in files]
    template = with_fields(outline, files, parsed)
    records = [
        make_record(path, one, template) for path, one in zip(documents, parsed, strict=True)
    ]
    fields = list(informative(template, records))
    columns = Names("file")
    renamed = {field.name: columns.unique(field.name.partition("\0")[0]) for field in fields}
    template = replace(
        template,
        name=names.unique(title_of(parsed[0])),
        fields=tuple(replace(field, name=renamed[field.name]) for field in fields),
    )
    return template, [
        make_record(path, one, template) for path, one in zip(documents, parsed, strict=True)
    ]


def spread(files: Sequence[Document], most: int) -> Sequence[Document]:
    """Samples from all through the folder, since templates drift over time."""
    if len(files) <= most:
        return files
    return [files[at * (len(files) - 1) // (most - 1)] for at in range(most)]


def learn_outline(files: Sequence[Document]) -> Template:
    """The template without its fields: all that it takes to parse a file."""
    tables, ends = learn_tables(spread(files, TABLE_SAMPLES))
    labels = find_labels([find_tables(file.rows, tables, ends)[1] for file in files])
    draft = Parser(Template("", tuple(labels), tables=tuple(tables)))
    parsed = [draft.parse(file) for file in spread(files, 2 * TABLE_SAMPLES)]
    counts = Counter(key for file in parsed for key in file.slots)
    order = {key: at for at, key in enumerate(counts)}
    labels.sort(key=lambda label: order.get(label_key(label), len(order)))
    required = [label for label in labels if counts[label_key(label)] >= REQUIRED * len(parsed)]
    optional = [label for label in labels if label not in required]
    sections = [label for label in labels if is_heading(label, parsed)]
    return Template("", tuple(required), tuple(optional), tuple(sections), (), tuple(tables))


def is_heading(label: str, files: Sequence[Parsed]) -> bool:
    """Stands out, once in a file, with no value beside it and more than one line to its name."""
    uses = [found for file in files if (found := file.uses(label))]
    if not uses or any(len(found) > 1 for found in uses):
        return False
    piece = uses[0][0].label
    assert piece
    sizes = [
        slot.label.cell.size for slots in files[0].slots.values() for slot in slots if slot.label
    ]
    stands_out = piece.cell.bold or label.isupper() or piece.cell.size > 1.1 * median(sizes or [0])
    valued = sum(bool(found[0].after) or has_one_line(found[0].below, piece) for found in uses)
    titled = piece.has_colon and any(
        slot.label
        and 0 <= gap(piece.cell, slot.label.cell) < 2
        and slot.label.cell.x0 > piece.cell.x0 + 3
        for slots in files[0].slots.values()
        for slot in slots
    )
    return piece.can_name and (stands_out or titled) and valued <= len(uses) / 10


def has_one_line(blocks: Sequence[Sequence[object]], label: Piece) -> bool:
    return len(blocks) == 1 and len(blocks[0]) == 1


def with_fields(outline: Template, files: Sequence[Document], parsed: Sequence[Parsed]) -> Template:
    labels = {label_key(label): label for label in (*outline.labels, *outline.optional)}
    names = Names(*(spec.name for spec in outline.tables))
    groups = [TableSpec(names.unique("items"), repeats=g) for g in repeating_groups(parsed, labels)]
    template = replace(outline, tables=(*outline.tables, *groups))
    fields = [
        *form_fields(files),
        *slot_fields(parsed, template),
        *(field for spec in outline.tables for field in grid_fields(parsed, spec)),
    ]
    numbered = (replace(field, name=f"{field.name}\0{at}") for at, field in enumerate(fields))
    return replace(template, fields=tuple(numbered))


def informative(template: Template, records: Sequence[Record]) -> list[Field]:
    """The fields that tell the files apart, without those that only repeat another."""
    kept: list[Field] = []
    seen = set()
    for field in template.fields:
        values = tuple(record.fields[field.name] for record in records)
        declared = field.form is not None or (field.after or "").endswith((":", "："))
        echo = values in seen and (field.nth > 1 or not (declared or field.after or field.table))
        varies = len(set(values) - (set() if declared else {""})) > 1
        if (varies and not echo) or (declared and len(records) <= FEW and not echo):
            kept.append(field)
            seen.add(values)
    return kept


def title_of(file: Parsed) -> str:
    """The largest constant text of the first page."""
    labels = [
        slot.label.cell
        for slots in file.slots.values()
        for slot in slots
        if slot.label and slot.label.known and slot.label.can_name and slot.label.cell.page == 1
    ]
    largest = max(labels, key=lambda cell: (round(cell.size), cell.bold, -cell.top), default=None)
    is_label = largest is None or largest.text.endswith(":")
    return "records" if largest is None or is_label else label_name(largest.text)
