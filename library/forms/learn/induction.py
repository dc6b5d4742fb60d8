"""Learn a template from the forms that were made from it, and read them by it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from more_itertools import map_reduce

from library.forms.alignment import is_inline
from library.forms.counting import document_frequency, mostly, share
from library.forms.extract.item_tables import find_tables
from library.forms.extract.marking import Label, LabelSet, can_name, has_colon, join_wrapped
from library.forms.extract.parser import ParsedForm
from library.forms.folder_table import FormRecord
from library.forms.learn.grid_fields import grid_fields
from library.forms.learn.label_fields import form_fields, label_fields, repeating_groups
from library.forms.learn.labels import find_labels
from library.forms.learn.table_specs import learn_tables
from library.forms.naming import COLONS, Names, is_total, key_of, label_name
from library.forms.stacking import Form
from library.forms.template import FieldSpec, TableSpec, Template, label_key

TABLE_SAMPLES = 30
LABEL_SAMPLES = 200
MIN_SAMPLES = 8
USUAL_ROWS = 120  # in a file
TITLE_ROWS = 12
INDENT = 24  # points
REQUIRED = 0.95  # of the files have a label that is not optional
# Among so few files a labelled value may well be the same in all, and differ in the next.
FEW = 12


def learn(forms: Mapping[Path, Form], names: Names) -> tuple[Template, list[FormRecord]]:
    """The template, under a name that `names` has not given out, and a record of each form."""
    outline = learn_outline(spread(list(forms.values()), LABEL_SAMPLES))
    files = [ParsedForm(form, outline) for form in forms.values()]
    if (optional := optional_labels(files, outline)) != outline.optional:
        outline = replace(outline, optional=optional)
        files = [ParsedForm(form, outline) for form in forms.values()]
    taken, columns = Names(*(spec.name for spec in outline.tables)), Names("file")
    groups = (TableSpec(taken.unique("items"), repeats=g) for g in repeating_groups(files, outline))
    outline = replace(outline, tables=(*outline.tables, *groups))
    fields = (replace(f, name=columns.unique(f.name)) for f in informative(files, outline))
    name = title_of(files[0]) or next(iter(forms)).parent.name or "files"
    template = replace(outline, name=names.unique(name), fields=tuple(fields))
    return template, [file.record(path, template) for path, file in zip(forms, files, strict=True)]


def spread(files: Sequence[Form], most: int) -> Sequence[Form]:
    """Samples from all through the folder, since templates drift; fewer if they are long."""
    rows = sum(len(file.rows) for file in files) / len(files)
    most = min(len(files), max(MIN_SAMPLES, round(most * min(1, USUAL_ROWS / max(rows, 1)))))
    return [files[at * (len(files) - 1) // (most - 1)] for at in range(most)]


def learn_outline(forms: Sequence[Form]) -> Template:
    """The template without its fields: all that it takes to parse a file."""
    tables, ends = learn_tables([form.rows for form in spread(forms, TABLE_SAMPLES)])
    rests = (find_tables(form.rows, tables, ends)[1] for form in forms)
    labels, captions = find_labels([join_wrapped(rest, LabelSet(())) for rest in rests])
    draft = Template("", tuple(labels), captions=tuple(captions), tables=tuple(tables))
    files = [ParsedForm(form, draft) for form in spread(forms, 2 * TABLE_SAMPLES)]
    counts = document_frequency(file.by_key for file in files)
    order = {key: at for at, key in enumerate(counts)}
    labels.sort(key=lambda label: order.get(label_key(label), len(order)))
    required = tuple(label for label in labels if counts[label_key(label)] >= REQUIRED * len(files))
    optional = tuple(label for label in labels if label not in required)
    reused = any(len(file.by_key) < len(file.labels) for file in files)
    size = median(label.size for label in files[0].labels)
    sections = tuple(label for label in labels if reused and is_heading(label, files, size))
    return replace(draft, labels=required, optional=optional, sections=sections)


def is_heading(label: str, files: Sequence[ParsedForm], usual_size: float) -> bool:
    """Stands out, and has no value of its own."""
    uses = [use for file in files for use in file.uses(label)]
    stands_out = mostly(u.bold or u.text.isupper() or u.size > 1.1 * usual_size for u in uses)
    return stands_out and share(map(has_own_value, uses)) <= 0.1


def has_own_value(label: Label) -> bool:
    return bool(label.after or label.above) or list(map(len, label.below)) == [1]


def optional_labels(files: Sequence[ParsedForm], outline: Template) -> tuple[str, ...]:
    """The outline's, and those that were too rare for it but stand in a list of known ones.

    Without the rare ones that start where values do: someone typed them into a remark.
    """
    unknown = [label for file in files for label in file.unknown_labels()]
    least = 1 if len(files) <= FEW else max(2, len(files) / LABEL_SAMPLES)
    overlooked = [
        u[0].text for u in map_reduce(unknown, lambda u: u.key).values() if len(u) >= least
    ]
    steady = (use for file in files for label in outline.labels for use in file.uses(label))
    pairs = ((use, block[0]) for use in steady for block in use.after[:1])
    margins = {round(value.x0) for label, value in pairs if not is_inline(label, value)}

    def is_quoted(label: str) -> bool:
        uses = [use for file in files for use in file.uses(label)[:1]]
        in_remarks = (any(-1 <= use.x0 - x < INDENT for x in margins) for use in uses)
        return len(uses) < len(files) / 3 and mostly(in_remarks)

    return tuple(label for label in (*outline.optional, *overlooked) if not is_quoted(label))


def informative(files: Sequence[ParsedForm], outline: Template) -> Iterator[FieldSpec]:
    """The fields that tell the files apart, without those that only repeat another."""
    cells = list(grid_fields(files))
    # A row of totals is read by its columns, and not again as values after a label.
    rows = {key_of(f.row) for f in cells if f.row and all(len(p.uses(f.row)) < 2 for p in files)}
    own = (f for f in label_fields(files, outline) if label_key(f.after or "") not in rows)
    seen = set()
    for field in (*form_fields([file.form for file in files]), *own, *cells):
        values = tuple(file.read(field)[0] for file in files)
        declared = field.form is not None or (field.after or "").endswith(COLONS)
        varies = len(set(values) if declared else set(values) - {""}) > 1
        # If one file has it, nothing says that it is constant.
        is_rare = (field.after or field.row) and sum(map(bool, values)) == 1
        repeats = values in seen and field.below is not None
        if not repeats and (varies or is_rare or (declared and len(files) <= FEW)):
            seen.add(values)
            yield field


def title_of(file: ParsedForm) -> str | None:
    """The constant text that stands out at the head of the first page."""
    head = [phrase for row in file.form.rows[:TITLE_ROWS] for phrase in row]
    sizes = [phrase.size for phrase in head]
    titles = (
        label
        for label in file.labels
        if label.known and can_name(label) and not (has_colon(label) or is_total(label.text))
        if label.y1 >= head[-1].y1 and label.size > max(1.2 * median(sizes), max(sizes) / 2)
    )
    largest = max(titles, key=lambda label: (round(label.size), label.bold), default=None)
    return label_name(largest.text) if largest else None
