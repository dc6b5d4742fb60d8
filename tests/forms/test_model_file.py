import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from library.forms.folder_table import ModelError
from library.forms.template import FieldSpec, Template, part
from library.forms.template_file import PREAMBLE, load_model, read_model, write_model
from tests.forms.typeset import column, fruit, read, write
from tests.helpers import EXAMPLES

RELEASED = Path(__file__).parent / "released"
HEAD = '[[template]]\nname = "Bill"\nlabels = ["Date:"]\n[template.fields]\n'
texts = st.text(st.characters(codec="utf-8"), min_size=1).filter(str.strip)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('a = { after = "Date:"', r"not valid TOML: .*line 5"),
        ('a = { after = "x" }\na = { after = "y" }', r"used twice.*line 6"),
        ('a = { aftr = "Date:" }', "template 1, field “a”: “aftr” is no setting. Perhaps “after”"),
        ('a = "Date:"', "field “a”: expected settings in braces"),
        ("a = { after = “Date:” }", "line 5, column 15.*left double quotation mark"),
        ("a = { line = 2 }", "field “a”: say where it is"),
        ('a = { below = "Date:", line = 0 }', "field “a”: `line` must be a number or"),
        ('a = { after = "Date:", pattern = "*" }', "field “a”: `pattern` must be text with one {}"),
        ('a = { after = "Date:", holds = "dates" }', "`holds` must be among date, "),
        ('a = { after = "Date:", section = "Top" }', "“Top” is not among the `sections`"),
        ('a = { table = "items", column = "Qty" }', "“items” is no table"),
        ('a = { form = "f", line = 1 }', "`line` does not go with `form`"),
        ('a = { above = "Date:", by = "Qty" }', "`by` does not go with `above`"),
        ("[template.tables]\nt = { grouped = 1 }", "`grouped` must be true or false"),
        ("", "template 1: it has no fields"),
        ('a = { after = "x", nth = 0 }', "`nth` must be a whole number from 1"),
        ('a = { after = "x", down = 100_001 }', "`down` must be a whole number up to 100,000"),
        ('a = { after = "x", x = [0, 1, 2] }', "`x` must be a left and a right edge"),
        ('a = { after = "x", x = [9, 0] }', "`x` must be a left and a right edge"),
        ('a = { after = "x", paragraph = [3, 2] }', "`paragraph` must be a number or"),
        ('a = { after = "x", pattern = "{}*" }', "`pattern` must be text with one {}"),
        ('a = { after = "x", skip = ["dates"] }', "`skip` must be a list of date, "),
        ('" " = { after = "x" }', "`fields` must be a section of names"),
        ('[template.tables]\nt = { header = [" "] }', "`header` must be a list"),
        ('[template.tables]\nt = { header = ["A"], repeats = ["B"] }', "`header` or `repeats`"),
        ('a = { table = "t" }\n[template.tables]\nt = {}', "it needs a `column`"),
        ('a = { after = "x" }\n[[template]]', "template 2: it needs a `name`"),
        (f'a = {{ after = "x" }}\n{HEAD}a = {{ after = "x" }}', "two templates have the same name"),
    ],
)
def test_a_mistake_is_named_with_its_place(line, message):
    with pytest.raises(ModelError, match=message):
        read_model(f"{HEAD}{line}\n")


def test_files_that_are_no_model(tmp_path):
    with pytest.raises(ModelError, match=r"Cannot read .*toml: No such file or directory\.$"):
        load_model(tmp_path / "none.toml")
    for content in (bytes(range(256)), b"#" * 4_000_001):
        (tmp_path / "other").write_bytes(content)
        with pytest.raises(ModelError, match="is no model file"):
            load_model(tmp_path / "other")
    with pytest.raises(ModelError, match="format 2 is not known"):
        read_model("format = 2")
    with pytest.raises(ModelError, match="there is no"):
        read_model("format = 1")


def test_a_model_is_written_as_briefly_as_a_user_would():
    model = """
[[template]]
name = "Bill"
optional = [
  "To:", "Tax",
]
captions = [
  "Tax",
]

[template.fields]
"Name" = { below = "To:", line = 1 }
"Address" = { below = "To:", x = [0, 300], line = [2, -1] }
"Second" = { nth = 2, table = "items", rows = 2, column = "Qty" }

[template.tables]
"items" = { header = ["Item", "Qty"], continues = true }
"""
    assert write_model(read_model(model)) == f"{PREAMBLE}\n{model}"


def test_the_labels_that_fields_and_groups_name_need_not_be_listed():
    model = HEAD.replace("labels", 'sections = ["Buyer"]\nlabels')
    model += 'a = { above = "Name", section = "Buyer" }\nb = { form = "Text1" }\n'
    (template,) = read_model(model + '[template.tables]\nt = { repeats = ["Age:", "Date"] }')
    assert (template.labels, template.captions) == (("Date:", "Name", "Buyer", "Age:"), ("Name",))
    assert template.tables[0].repeats == ("Age:", "Date")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_model_is_read_as_an_editor_saves_it(tmp_path, encoding):
    model = HEAD + '"Größe" = { after = "Thank you …" }\n'
    (tmp_path / "model.toml").write_text(model, encoding=encoding, newline="\r\n")
    assert load_model(tmp_path / "model.toml") == read_model(model)


def test_a_field_is_widened_and_another_added(tmp_path):
    def stay(sheet, n):
        sheet.bold("Stay").row(f"{fruit(n)}, {fruit(n + 1)}").skip().row("Currency:", "EUR")
        sheet.row("Nights:", n)

    paths = write(tmp_path, stay, range(2))
    model = '[[template]]\nname = "Stay"\nlabels = ["Nights:"]\n[template.fields]\n'
    model += 'place = { below = "Stay", pattern = "{}, *" }\nmoney = { after = "Currency:" }'
    assert read(paths, model).records[0].fields == {"place": "Apple", "money": "EUR"}
    widened = read(paths, model.replace(', pattern = "{}, *"', ""))
    assert column(widened, "place") == ["Apple, Blood orange", "Blood orange, Cherry"]


@pytest.mark.parametrize(
    ("pattern", "text", "value"),
    [
        ("*, {}, *", "a, b, c", "b"),
        ("*, {}, *", "a, b", None),
        ("*, {}, *", "a, x, b, c", None),
        ("* ({}) @ * (*)", "Hawks (112) @ Jazz (94)", "112"),
        ("*, {}", "Leeds, May 5, 2024", "May 5, 2024"),
        ("* Toss {} Extras *", "49 Toss Extras 26", ""),
        ("* ({})", "Note (own) (389)", "389"),
        ("from {} to *.", "from 1 May to 2 June.", "1 May"),
    ],
)
def test_patterns(pattern, text, value):
    assert part(pattern, text) == value


@given(name=texts, label=texts)
def test_any_text_survives_the_file(name, label):
    template = Template("t", (label,), fields=(FieldSpec(name, after=label, line=(2, -1)),))
    assert read_model(write_model([template])) == [template]


@given(st.integers(0, 120), st.integers(0, 5), st.text('[]{}=",.\n-019 axe', max_size=4))
def test_any_slip_of_the_hand_gives_a_model_or_a_message(at, length, typed):
    model = HEAD + 'a = { below = "Date:", line = [1, -1], x = [0, 9] }'
    with suppress(ModelError):
        (template,) = read_model(model[:at] + typed + model[at + length :])
        assert template.fields


def test_the_model_in_the_manual_reads_the_sample_invoices():
    manual = (EXAMPLES.parent / "docs" / "tables.md").read_text(encoding="utf-8")
    model = manual.partition("```toml")[2].partition("```")[0]
    (record,) = read([EXAMPLES / "invoices" / "invoice-00001.pdf"], model).records
    assert record.fields["Number"] == "00001"
    assert record.fields["Address"] == "21 High Street West Harbour 10933"


def test_a_model_saved_by_the_release_gives_the_table_that_the_release_gave():
    model = (RELEASED / "invoices.toml").read_text(encoding="utf-8")
    table = read(sorted((EXAMPLES / "invoices").glob("*.pdf")), model)
    expected = (RELEASED / "invoices.jsonl").read_text(encoding="utf-8").splitlines()
    found = [record.as_json() | {"path": record.path.name} for record in table.records]
    assert found == list(map(json.loads, expected))


def test_a_released_model_of_three_tables_side_by_side_reads_as_it_did(tmp_path):
    def cases(sheet, n):
        xs = range(40, 560, 58)
        sheet.bold("Daily Cases", size=18, down=30).row("Issue:", n).skip()
        sheet.bold(*["District", "Cases", "%"] * 2, "Province", "Cases", "%", xs=xs)
        for at, name in enumerate(["Oslo", "Lima", "Rome", "Bern"]):
            parts = enumerate((name, name + "by", name + "shire"), 1)
            sheet.row(*(c for m, one in parts for c in (one, f"{m}{n}{at}", f"{m}.{n}%")), xs=xs)

    paths = write(tmp_path, cases, [7])
    (record,) = read(paths, (RELEASED / "cases.toml").read_text(encoding="utf-8")).records
    assert not record.warnings
    assert list(record.fields.values())[:5] == ["7", "170", "1.7%", "270", "2.7%"]
