"""The model file: templates as TOML, for users to edit. A mistake gets a message with its place."""

import json
import re
import textwrap
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields as attributes
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from library.errors import UnreadableError
from library.forms.folder_table import ModelError
from library.forms.template import HOLE, TOP, VALUE, FieldSpec, TableSpec, Template, label_key
from library.forms.value_types import VALUE_TYPES
from library.text.decoding import read_text

FORMAT = 1
PREAMBLE = f"""\
# How Paperatlas reads these files. Use it with: paperatlas table FOLDER --model THIS_FILE
#   Rename a column  by changing the name before its `=`.
#   Drop a column    by deleting its line.
#   Widen a column   by deleting its `pattern`, or with a range such as `line = [2, -1]`.
format = {FORMAT}"""
TEXT_LISTS = ("labels", "optional", "sections", "captions")
MAX_MEGABYTES = 4
MAX_NUMBER = 100_000
PLACES = ("after", "below", "above", "form", "table")
CELL_SETTINGS = ("row", "rows", "by", "column")
RANGES = ("line", "paragraph")
OWN_SETTINGS = {"form": (), "table": ("nth", *CELL_SETTINGS)}
FIELD_SETTINGS = [attribute.name for attribute in attributes(FieldSpec)[1:]]
TABLE_SETTINGS = [attribute.name for attribute in attributes(TableSpec)[1:]]


def write_model(templates: Sequence[Template]) -> str:
    lines = [PREAMBLE]
    for template in templates:
        lines += "", "[[template]]", f"name = {literal(template.name)}"
        for key in TEXT_LISTS:
            if texts := getattr(template, key):
                # Wrapped between the texts alone: no text holds a NUL once it is escaped.
                items = " ".join(literal(text).replace(" ", "\0") + "," for text in texts)
                wrapped = textwrap.wrap(items, 96, break_long_words=False, break_on_hyphens=False)
                lines += f"{key} = [", *("  " + line.replace("\0", " ") for line in wrapped), "]"
        for key in ("fields", "tables"):
            if entries := getattr(template, key):
                lines += "", f"[template.{key}]", *map(entry_line, entries)
    return "\n".join(lines) + "\n"


def entry_line(entry: FieldSpec | TableSpec) -> str:
    settings = []
    for attribute in attributes(entry)[1:]:
        value = getattr(entry, attribute.name)
        if value != attribute.default:
            single = attribute.name in RANGES and value[0] == value[1]
            settings.append(f"{attribute.name} = {literal(value[0] if single else value)}")
    return f"{literal(entry.name)} = {{ {', '.join(settings)} }}"


def literal(value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too, but for two kinds of character."""
    text = json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def load_model(path: Path) -> list[Template]:
    try:
        return read_model(read_text(path, MAX_MEGABYTES), str(path))
    except OSError as error:
        raise ModelError(f"Cannot read the model {path}: {error.strerror}.") from error
    except UnreadableError:
        raise ModelError(f"{path} is no model file: a text of up to {MAX_MEGABYTES} MB.") from None


def read_model(text: str, source: str = "The model") -> list[Template]:
    """Raises ModelError, which names the place of the mistake."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ModelError(f"{source} is not valid TOML: {explained(error, text)}.") from None
    top = settings(data, source, ("format", "template"))
    if (version := top.get("format", FORMAT)) != FORMAT:
        raise ModelError(f"{source}: format {version} is not known. Upgrade Paperatlas.")
    listed = enumerate(top.get("template", ()), 1)
    if not (templates := [read_template(one, f"{source}, template {n}") for n, one in listed]):
        raise ModelError(f"{source}: there is no [[template]]. Write one with --save-model.")
    if len({template.name for template in templates}) < len(templates):
        raise ModelError(f"{source}: two templates have the same name.")
    return templates


def explained(error: Exception, text: str) -> str:
    """The parser's message, naming a curly quote or an odd space that an editor put in."""
    cause = str(error).replace("Cannot overwrite a value", "This name is used twice")
    if place := re.search(r"line (\d+), column (\d+)", cause):
        line = text.split("\n")[int(place[1]) - 1]
        if not (character := line[int(place[2]) - 1 :][:1]).isascii():
            return f"{cause}, where there is a {unicodedata.name(character, 'symbol').lower()}"
    return cause


def read_template(data: object, place: str) -> Template:
    given = settings(data, place, ("name", *TEXT_LISTS, "fields", "tables"))
    fields, tables = given.pop("fields", {}), given.pop("tables", {})
    if not (name := given.pop("name", "").strip()):
        raise ModelError(f"{place}: it needs a `name`.")
    if not (fields or tables):
        raise ModelError(f"{place}: it has no fields and no tables.")
    tables = tuple(read_table(key, tables[key], f"{place}, table “{key}”") for key in tables)
    draft = Template(name, tables=tables, **given)
    fields = tuple(read_field(key, fields[key], f"{place}, field “{key}”", draft) for key in fields)
    # A user may add a field for a label that is not listed yet.
    known = draft.by_key
    wanted = [label for field in fields for label in (field.label, field.section or TOP)]
    wanted += (label for table in tables for label in table.repeats)
    added = dict.fromkeys(label for label in wanted if label_key(label) not in known)
    captions = dict.fromkeys((*draft.captions, *(f.above for f in fields if f.above)))
    return replace(draft, labels=(*draft.labels, *added), captions=tuple(captions), fields=fields)


def read_table(name: str, data: object, place: str) -> TableSpec:
    given = settings(data, place, TABLE_SETTINGS)
    if "repeats" in given and len(given) > 1:
        raise ModelError(f"{place}: give `header` or `repeats`, not both.")
    return TableSpec(name, **given)


def read_field(name: str, data: object, place: str, template: Template) -> FieldSpec:
    given = settings(data, place, FIELD_SETTINGS)
    if len(where := given.keys() & PLACES) != 1:
        raise ModelError(f"{place}: say where it is with one of `{'`, `'.join(PLACES)}`.")
    allowed = OWN_SETTINGS.get(main := where.pop(), {*FIELD_SETTINGS} - {*CELL_SETTINGS})
    if stray := sorted(given.keys() - {main, *allowed}):
        raise ModelError(f"{place}: `{stray[0]}` does not go with `{main}`.")
    field = FieldSpec(name, **given)
    if field.table is not None:
        names = [table.name for table in template.tables]
        if re.sub(r" \d+$", "", field.table) not in names:  # the second of a kind is `name 2`
            expect_among(field.table, names, place, "no table")
        if not field.column:
            raise ModelError(f"{place}: it needs a `column`.")
    if field.section:
        expect_among(field.section, template.sections, place, "not among the `sections`")
    return field


def settings(data: object, place: str, keys: Collection[str]) -> dict[str, Any]:
    """A TOML table's settings, checked, and with tuples for lists."""
    if not isinstance(data, dict):
        raise ModelError(f'{place}: expected settings in braces, such as {{ after = "Date:" }}.')
    checked = {}
    for key, value in data.items():
        expect_among(key, keys, place, "no setting")
        if key in RANGES and not isinstance(value, list):
            value = [value, value]
        for concerned, fits, expected in requirements(value):
            if key in concerned and not fits:
                raise ModelError(f"{place}: `{key}` must be {expected}.")
        checked[key] = tuple(value) if isinstance(value, list) else value
    return checked


def expect_among(text: str, choices: Collection[str], place: str, otherwise: str) -> None:
    if text not in choices:
        close = get_close_matches(text[:80], choices, n=1)
        hint = f" Perhaps “{close[0]}” is meant." if close else ""
        raise ModelError(f"{place}: “{text[:80]}” is {otherwise}.{hint}")


def is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= MAX_NUMBER


def requirements(value: Any) -> Iterator[tuple[Collection[str], bool, str]]:
    """For each kind of setting: their names, whether this value will do, and what to write."""
    is_string, is_list, types = type(value) is str, type(value) is list, ", ".join(VALUE_TYPES)
    is_pair = is_list and len(value) == 2 and all(map(is_number, value))
    is_range = is_pair and 0 not in value and (value[0] <= value[1] or value[0] > 0 > value[1])
    is_pattern = is_string and value.count(VALUE) == 1 and all(HOLE.split(value)[2:-1:2])
    are_texts = is_list and all(type(text) is str and text.strip() for text in value)
    are_names = type(value) is dict and all(map(str.strip, value))
    counts = "nth", "uses", "paragraphs", "lines", "rows", "piece", "pieces"
    yield counts, is_number(value) and value > 0, f"a whole number from 1 to {MAX_NUMBER:,}"
    yield ["format", "down"], is_number(value), f"a whole number up to {MAX_NUMBER:,}"
    yield ["name", *PLACES, "section", "row", "by", "column"], is_string, "text in quotes"
    yield [*TEXT_LISTS, "header", "repeats", "notes"], are_texts, 'a list such as ["Date:", "Tax"]'
    yield RANGES, is_range, "a number or [first, last], counted from 1 or back from -1"
    yield ["x"], is_pair and value[0] < value[1], "a left and a right edge, such as [0, 300]"
    yield ["pattern"], is_pattern, 'text with one {} for the value and * for others, as in "*, {}"'
    yield ["holds"], value in VALUE_TYPES, f"among {types}"
    yield ["skip"], are_texts and set(value) <= set(VALUE_TYPES), f"a list of {types}"
    yield ["continues", "grouped"], type(value) is bool, "true or false"
    yield ["fields", "tables"], are_names, "a section of names"
    yield ["template"], is_list, "written [[template]]"
