"""The made-up layouts of the benchmarks that need no browser: every value and item is read."""

import inspect
import sys
from importlib import import_module

import pytest

from tests.forms.typeset import read
from tests.helpers import EXAMPLES

sys.path.append(str(EXAMPLES.parent / "benchmarks" / "form_layouts"))
Form = import_module("printing").Form
LAYOUTS = {
    name: draw
    for batch in map(import_module, ("first", "second", "fourth", "fifth", "seventh"))
    for name, draw in inspect.getmembers(batch, inspect.isfunction)
    if draw.__module__ == batch.__name__ and "\n    return " not in inspect.getsource(draw)
}
# These lose a value or gain a row, as the benchmark shows.
for name in ("bilingual_permit", "newsletter_head", "league_table"):
    del LAYOUTS[name]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout(tmp_path, name):
    (tmp_path / name).mkdir()
    paths = [tmp_path / name / f"{number:02}.pdf" for number in range(12)]
    forms = [Form(path, number) for number, path in enumerate(paths)]
    for form in forms:
        LAYOUTS[name](form)
        form.canvas.save()
    table = read(paths)
    pairs = list(zip(forms, table.records, strict=True))
    for field in {field for form in forms for field in form.fields}:
        cases = [(form.fields[field], got.fields) for form, got in pairs if field in form.fields]
        assert any(all(got[column] == value for value, got in cases) for column in table.columns)
    for form, record in pairs:
        items = [[cell.strip() for cell in item if cell] for item in form.items]
        assert not items or any(has_rows(inner, items) for inner in record.tables)


def has_rows(table, items):
    if len(table.rows) != len(items):
        return False
    return all(any(set(item) <= set(row) for row in table.rows) for item in items)
