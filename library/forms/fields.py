"""Choose and name a template's fields, from its parsed files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median

from library.forms.apply import Parsed, row_name
from library.forms.dividing import divide, sample_lines, sample_values
from library.forms.document import Document, gap, key_of
from library.forms.kinds import is_figure
from library.forms.labels import MOST
from library.forms.marking import label_key
from library.forms.model import TOP, Field, TableSpec, Template
from library.forms.naming import LONG_TEXT, content_name, label_name
from library.forms.patterns import HOLE, VALUE
from library.forms.slots import UNDER, Slot
from library.pages import FormField

MAX_USES = 12  # of one label, as fields of their own
MAX_EXAMPLES = 80
GENERATED_NAME = re.compile(r"(?i)(text|field|textfield|check ?box|combo ?box|[a-z])?[\W\d_]*")

Use = tuple[str, str | None, int]  # a label's key, its section's, and which use of it


def repeating_groups(files: Sequence[Parsed], labels: Mapping[str, str]) -> list[tuple[str, ...]]:
    """Labels that come round together, a different number of times from file to file."""
    groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
    fullest = max(files, key=lambda file: len(file.slots))
    for key in fullest.slots:
        uses = [[s for s in file.slots.get(key, []) if s.after or s.below] for file in files]
        counts = tuple(map(len, uses))
        in_one_section = sum(len({s.section for s in found}) < len(found) for found in uses)
        if key in labels and len(set(counts) - {0}) > 1 and in_one_section >= len(files) / 4:
            groups[counts].append(labels[key])
    return [tuple(group) for group in groups.values() if len(group) > 1]


def slot_fields(files: Sequence[Parsed], template: Template) -> Iterator[Field]:
    labels = {label_key(label): label for label in (*template.labels, *template.optional)}
    repeated = {label_key(label) for spec in template.tables for label in spec.repeats}
    for (key, section, nth), slots in uses_of(files, template).items():
        if (
            key in repeated
            or (key != TOP and key not in labels)
            or (section or "") not in {"", *labels}
        ):
            continue
        label = labels.get(key, TOP)
        heading = None if section is None else labels.get(section, "")
        for whole in (Field("", after=label), Field("", below=label)):
            whole = replace(whole, section=heading, nth=nth)
            filled = [s for s in slots if (s.after if whole.after is not None else s.below)]
            named = is_named(whole, filled)
            if len(filled) >= (min(2, len(files) // 6 + 1) if named else max(2, 0.3 * len(files))):
                examples = filled[:: len(filled) // MAX_EXAMPLES + 1]
                yield from named_fields(whole, examples, named)
            elif whole.after and is_blank(slots, len(files)) and label not in template.sections:
                yield replace(whole, name=prefixed(whole, label_name(label)))


def is_blank(slots: Sequence[Slot], total: int) -> bool:
    """A label with a colon that no sample filled in."""
    empty = all(s.label and s.label.has_colon and not (s.after or s.below) for s in slots)
    return empty and len(slots) == total


def uses_of(files: Sequence[Parsed], template: Template) -> dict[Use, list[Slot]]:
    """The slots of each use of each label, in the order of the page."""
    firm = {label_key(label) for label in template.sections if label in template.labels}
    sections: dict[str, set[str]] = defaultdict(set)
    ambiguous = set()
    for file in files:
        for key, slots in file.slots.items():
            sections[key].update(slot.section for slot in slots if is_under_heading(slot, file))
            if len({slot.section for slot in slots if slot.after or slot.below}) > 1:
                ambiguous.add(key)
    uses: dict[Use, list[Slot]] = defaultdict(list)
    order: list[Use] = []
    for file in files:
        counts: Counter[tuple[str, str | None]] = Counter()
        found = []
        for slot in sorted(
            (s for slots in file.slots.values() for s in slots), key=lambda s: s.order
        ):
            in_section = slot.key in ambiguous or len(sections[slot.key] & firm) > 1
            use = slot.key, slot.section if in_section else None
            counts[use] += 1
            if counts[use] <= MAX_USES and (not slot.label or slot.label.known):
                found.append((*use, counts[use]))
                if found[-1] not in uses:
                    order.insert(order.index(found[-2]) + 1 if len(found) > 1 else 0, found[-1])
                uses[found[-1]].append(slot)
    return {use: uses[use] for use in order}


def is_under_heading(slot: Slot, file: Parsed) -> bool:
    """In line with the heading of its section, and not just somewhere further down."""
    heading = file.slots[slot.section][0].label
    return bool(slot.label and heading and abs(slot.label.cell.x0 - heading.cell.x0) < 20)


def is_named(whole: Field, slots: Sequence[Slot]) -> bool:
    """Whether the label says what its value is, rather than merely standing somewhere above it."""
    if whole.after is not None:
        return True
    close = [
        slot.label is not None
        and slot.label.can_name
        and not slot.after
        and gap(slot.label.cell, slot.below[0][0]) < UNDER
        and slot.label.cell.size < 1.3 * slot.below[0][0].size
        for slot in slots
    ]
    return sum(close) > len(close) / 2


def named_fields(whole: Field, slots: Sequence[Slot], named: bool) -> Iterator[Field]:
    label = label_name(whole.after or whole.below or "")
    alone = all(sum(map(len, slot.after or slot.below)) == 1 for slot in slots)
    fields = list(divide(whole, slots, labelled=named and (whole.after is not None or alone)))
    for number, field in enumerate(fields):
        values = sample_values(field, slots)
        content = content_name(values)
        own = named and field.x == fields[0].x and (field.paragraph or (1,))[0] == 1
        if not (named and len(fields) == 1) and is_noise(values, len(slots), own):
            continue
        if words := preceding_words(field):
            name = content if content != "text" and len(words.split()) > 1 else words
        elif own and (number == 0 and not field.holds):
            name = label if len(label.split()) < 5 or content == "text" else content
        elif own or whole.after is not None:
            name = label if content == "text" else f"{label} {content}"
        else:
            name = "title" if content == "text" and is_title(field, slots) else content
        yield replace(field, name=prefixed(field, name))


def prefixed(field: Field, name: str) -> str:
    return f"{label_name(field.section)} {name}" if field.section else name


def preceding_words(field: Field) -> str:
    """The last words of the sentence before a value that was filled into it."""
    before = HOLE.split((field.pattern or "").partition(VALUE)[0])[-1]
    return " ".join(re.findall(r"[^\W\d]+", before)[-3:])


def is_noise(values: Sequence[str], total: int, named: bool) -> bool:
    """Rare, constant, without a letter or a digit, or one of a few wordings of the small print."""
    if len(values) < max(2, (0.1 if named else 0.3) * total) or len(set(values)) < 2 <= total - 1:
        return True
    wordy = median(len(value.split()) for value in values) >= LONG_TEXT * 2 / 3
    small_print = wordy and len(set(values)) <= len(values) / 4
    return small_print or not any(ch.isalnum() for value in values for ch in value)


def is_title(field: Field, slots: Sequence[Slot]) -> bool:
    """The first text of the page, and set larger than what follows."""
    slot = slots[0]
    lines = sample_lines(field, [slot])
    if slot.label or not lines or lines[0][0] is not slot.below[0][0]:
        return False
    return lines[0][0].bold or all(other.size < lines[0][0].size for other in slot.below[0][1:])


def grid_fields(files: Sequence[Parsed], spec: TableSpec) -> Iterator[Field]:
    """A field for each cell of a table whose rows are the same from file to file, or only one."""
    tables = [table for file in files for table in file.tables if table.name == spec.name]
    if len(tables) < MOST * len(files):
        return
    columns = Counter(heading for table in tables for heading in table.header)
    header = [heading for heading, count in columns.items() if count >= len(tables) / 2]
    if all(len(table.rows) == 1 for table in tables):
        yield from (Field(column, table=spec.name, column=column) for column in header)
        return
    names = [[row_name(row) for row in table.rows] for table in tables]
    counts = Counter(key_of(name) for found in names for name in found)
    recurring = sum(count for count in counts.values() if count >= max(2, len(tables) / 2))
    distinct = sum(len(set(found)) == len(found) for found in names) >= MOST * len(names)
    if not distinct or recurring < counts.total() / 2:
        return
    examples: dict[str, tuple[str, dict[str, str]]] = {}
    for table in tables:
        for row in table.rows:
            cells = dict(zip(table.header, row, strict=True))
            examples.setdefault(key_of(row_name(row)), (row_name(row), cells))
    for key, (name, cells) in examples.items():
        if key and counts[key] >= max(2, len(tables) / 10):
            others = [column for column in header if cells.get(column) != name]
            for column in others:
                title = name if len(others) == 1 else f"{name} {column}"
                yield Field(title, table=spec.name, row=name, column=column)


def form_fields(documents: Sequence[Document]) -> Iterator[Field]:
    """The fillable fields. One that its maker did not name takes the name of the text beside it."""
    seen: set[str] = set()
    for document in documents:
        for field in document.form:
            if field.name not in seen:
                seen.add(field.name)
                own = (
                    re.sub(r"\[\d+\]", "", field.name).rpartition(".")[2].replace("_", " ").strip()
                )
                name = caption(field, document) if GENERATED_NAME.fullmatch(own) else own
                yield Field(name or own or "field", form=field.name)


def caption(field: FormField, document: Document) -> str:
    """The nearest text to the left of a box or above it; of a tick box, to either side."""
    x0, x1, top, bottom = field.box.x0, field.box.x1, -field.box.y1, -field.box.y0
    is_tick = x1 - x0 < 2 * (bottom - top)
    near = []
    for cell in (cell for row in document.rows for cell in row if not is_figure(cell.text)):
        if top < cell.middle < bottom and cell.x0 < x0:
            near.append((max(x0 - cell.x1, 0) / 8 + is_tick, cell.text))
        elif top < cell.middle < bottom and is_tick:
            near.append(((cell.x0 - x1) / 8, cell.text))
        elif cell.middle < top and cell.x0 < x1 and cell.x1 > x0:
            near.append((4 * max(top - cell.bottom, 0) + 2 + abs(cell.x0 - x0) / 4, cell.text))
    return label_name(" ".join(min(near)[1].split()[:8])) if near else ""
