"""Read templates from TOML. A mistake gets a message that names its place."""

import re
import tomllib
import unicodedata
from dataclasses import fields as attributes
from dataclasses import replace

from library.forms.marking import label_key
from library.forms.model import TOP, Field, TableSpec, Template
from library.forms.model_settings import (
    FIELD_SETTINGS,
    PLACES,
    Entry,
    named,
    number,
    string,
    strings,
)
from library.forms.model_writing import FORMAT, TEXT_LISTS
from library.forms.records import ModelError


def read_model(text: str, source: str = "The model") -> list[Template]:
    """Raises ModelError, which names the place of the mistake."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ModelError(f"{source} is not valid TOML: {explained(error, text)}.") from None
    top = Entry(data, source, ("format", "template"))
    if (version := top.get("format", number, FORMAT)) != FORMAT:
        raise top.error(f"format {version} is not known to this version. Upgrade Paperatlas")
    listed = data.get("template")
    if not isinstance(listed, list) or not listed:
        raise top.error("there is no [[template]]. Write one with --save-model")
    templates = [read_template(one, f"{source}, template {n}") for n, one in enumerate(listed, 1)]
    if len({template.name for template in templates}) < len(templates):
        raise top.error("two templates have the same name")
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
    entry = Entry(data, place, [attribute.name for attribute in attributes(Template)])
    name = entry.get("name", string, "").strip()
    if not name:
        raise entry.error("it needs a `name`")
    labels, optional, sections = (entry.get(key, strings, ()) for key in TEXT_LISTS)
    tables = tuple(
        read_table(key, value, f"{place}, table “{key}”")
        for key, value in entry.get("tables", named, {}).items()
    )
    template = Template(name, labels, optional, sections, tables=tables)
    fields = tuple(
        read_field(key, value, f"{place}, field “{key}”", template)
        for key, value in entry.get("fields", named, {}).items()
    )
    if not fields and not tables:
        raise entry.error("it has no fields and no tables")
    # A user may add a field for a label that is not listed yet.
    known = {label_key(label) for label in (*template.labels, *template.optional, TOP)}
    wanted = [text for f in fields for text in (f.after, f.below, f.section) if text is not None]
    wanted += (label for table in tables for label in table.repeats)
    added = dict.fromkeys(label for label in wanted if label_key(label) not in known)
    return replace(template, labels=(*template.labels, *added), fields=fields)


def read_table(name: str, data: object, place: str) -> TableSpec:
    entry = Entry(data, place, ("header", "below", "repeats"))
    if "repeats" in entry.data and len(entry.data) > 1:
        raise entry.error("give `header` or `repeats`, not both")
    header, repeats = (entry.get(key, strings, ()) for key in ("header", "repeats"))
    return TableSpec(name, header, entry.get("below", string, None), repeats)


def read_field(name: str, data: object, place: str, template: Template) -> Field:
    entry = Entry(data, place, FIELD_SETTINGS)
    if sum(key in entry.data for key in PLACES) != 1:
        raise entry.error("say where it is with one of `after`, `below`, `form` and `table`")
    field = Field(name, **{key: entry.get(key, FIELD_SETTINGS[key], None) for key in entry.data})
    allowed = {"table", "row", "rows", "nth", "column"} if field.table is not None else {"form"}
    by_label = field.after is not None or field.below is not None
    for key in entry.data:
        if (key in ("row", "rows", "column")) if by_label else (key not in allowed):
            raise entry.error(
                f"`{key}` does not go with `{next(k for k in PLACES if k in entry.data)}`"
            )
    if field.table is not None:
        names = [table.name for table in template.tables]
        if re.sub(r" \d+$", "", field.table) not in names:  # the second of its kind is `name 2`
            entry.expect_among(field.table, names, "no table")
        if field.column is None:
            raise entry.error("it needs a `column`")
    if field.section:
        entry.expect_among(field.section, template.sections, "not among the `sections`")
    return field
