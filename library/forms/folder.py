"""Documents become a table: by the templates that they show, or by those of a model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from library.forms.apply import Parsed, Parser, make_record
from library.forms.document import Document
from library.forms.grouping import group
from library.forms.learn import learn
from library.forms.model import Template
from library.forms.modelfile import write_model
from library.forms.naming import Names
from library.forms.records import FolderTable, Record, Unmatched

FIT = 0.55  # of a template's constant text is in each of its files
FILLED = 0.25  # of its fields have a value


def tabulate_folder(
    documents: Mapping[Path, Document],
    templates: Sequence[Template] | None = None,
    unread: Iterable[Unmatched] = (),
) -> FolderTable:
    if templates is None:
        templates, results = learn_all(documents)
    else:
        parsers = [Parser(template) for template in templates]
        results = [read(path, document, parsers) for path, document in documents.items()]
    records = sorted((r for r in results if isinstance(r, Record)), key=lambda r: r.path)
    unmatched = [*unread, *(result for result in results if isinstance(result, Unmatched))]
    used = {record.template for record in records}
    columns = dict.fromkeys(f.name for t in templates if t.name in used for f in t.fields)
    unmatched.sort(key=lambda one: one.path)
    return FolderTable(tuple(columns), tuple(records), tuple(unmatched), write_model(templates))


def learn_all(
    documents: Mapping[Path, Document],
) -> tuple[list[Template], list[Record | Unmatched]]:
    paths = sorted(documents)
    names = Names()
    templates = []
    results: dict[Path, Record | Unmatched] = {
        path: Unmatched(path, "shares its layout with no other file") for path in paths
    }
    for members in sorted(group([documents[path] for path in paths]), key=len, reverse=True):
        template, records = learn({paths[at]: documents[paths[at]] for at in members}, names)
        if template.fields or template.tables:
            templates.append(template)
            results |= {record.path: record for record in records}
        else:
            reason = "has the same text as the files that are like it"
            results |= {record.path: Unmatched(record.path, reason) for record in records}
    return templates, list(results.values())


def read(path: Path, document: Document, parsers: Sequence[Parser]) -> Record | Unmatched:
    """The record by the template that fits best."""
    misses = []
    for parser in parsers:
        parsed = parser.parse(document)
        template = parser.template
        missing = list(missing_text(template, parsed))
        wanted = len(template.labels) + sum(field.form is not None for field in template.fields)
        misses.append((1 - len(missing) / max(wanted, 1), wanted, missing, parsed, template))
    fit, wanted, missing, parsed, template = max(misses, key=lambda miss: miss[:2])
    if fit < FIT:
        return Unmatched(
            path,
            f"does not fit “{template.name}”: it lacks {len(missing)} of {wanted} labels, "
            f"such as “{missing[0]}”",
        )
    return make_record(path, parsed, template)


def missing_text(template: Template, parsed: Parsed) -> Iterator[str]:
    yield from (label for label in template.labels if not parsed.uses(label))
    yield from (f.form for f in template.fields if f.form is not None and f.form not in parsed.form)
