"""Forms become a table: by the templates that they show, or by those of a model."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from library.forms.extract.parser import ParsedForm
from library.forms.folder_table import FolderTable, FormRecord, Unmatched
from library.forms.learn.clustering import cluster
from library.forms.learn.induction import learn
from library.forms.naming import Names
from library.forms.stacking import Form
from library.forms.template import Template
from library.forms.template_file import write_model

FIT = 0.6  # of a template's constant text is in each of its files

Result = FormRecord | Unmatched


def tabulate_folder(
    forms: Mapping[Path, Form],
    templates: Sequence[Template] | None = None,
    unread: Iterable[Unmatched] = (),
) -> FolderTable:
    if templates is None:
        templates, results = learn_all(forms)
    else:
        results = [read(path, form, templates) for path, form in forms.items()]
    results = sorted([*results, *unread], key=lambda result: result.path)
    records = tuple(result for result in results if isinstance(result, FormRecord))
    unmatched = tuple(result for result in results if isinstance(result, Unmatched))
    used = {record.template for record in records}
    columns = dict.fromkeys(f.name for t in templates if t.name in used for f in t.fields)
    return FolderTable(tuple(columns), records, unmatched, write_model(templates))


def learn_all(forms: Mapping[Path, Form]) -> tuple[list[Template], list[Result]]:
    paths, names, templates = sorted(forms), Names(), []
    results: list[Result] = []
    for members in sorted(cluster([forms[path] for path in paths]), key=len, reverse=True):
        template, records = learn({paths[at]: forms[paths[at]] for at in members}, names)
        if any((r.fields, r.tables) != (records[0].fields, records[0].tables) for r in records):
            templates.append(template)
            results += map(checked, records)
        else:
            reason = "has the same text as the files that are like it"
            results += (Unmatched(record.path, reason) for record in records)
    # A file with unusual data may be in no cluster, though it has all of a template's labels.
    strays = forms.keys() - {result.path for result in results}
    labelled = [t for t in templates if len(t.labels) > 1 and len(strays) <= len(results)]
    for path in strays:
        result = read(path, forms[path], labelled, least_fit=1) if labelled else None
        alone = Unmatched(path, "shares its layout with no other file")
        results.append(result if isinstance(result, FormRecord) else alone)
    return templates, results


def read(path: Path, form: Form, templates: Sequence[Template], least_fit: float = FIT) -> Result:
    """The record by the template of whose labels the form has the greatest share."""
    attempts = []
    for template in templates:
        parsed = ParsedForm(form, template)
        missing = [label for label in template.labels if not parsed.uses(label)]
        fit = 1 - len(missing) / len(template.labels) if template.labels else FIT
        attempts.append((fit, len(template.labels), template, parsed, missing))
    fit, total, template, parsed, missing = max(attempts, key=lambda attempt: attempt[:2])
    if fit >= least_fit:
        return checked(parsed.record(path, template))
    reason = f"it lacks {len(missing)} of {total} labels, such as “{missing[0]}”"
    return Unmatched(path, f"does not fit “{template.name}”: {reason}")


def checked(record: FormRecord) -> Result:
    """A file of which more is in doubt than was read has only a few labels in common."""
    read = sum(map(bool, record.fields.values())) + len(record.tables)
    if read and len(record.warnings) <= read + 1:
        return record
    reason = record.warnings[0] if record.warnings else "none of its fields has a value"
    return Unmatched(record.path, f"does not fit “{record.template}”: {reason}")
