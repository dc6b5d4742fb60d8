"""Templates as TOML, for users to read and edit."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import fields as attributes

from library.forms.model import Field, TableSpec, Template

FORMAT = 1
PREAMBLE = f"""\
# How Paperatlas reads these files. Use it with: paperatlas table FOLDER --model THIS_FILE
#   Rename a column  by changing the name before its `=`.
#   Drop a column    by deleting its line.
#   Widen a column   by deleting its `pattern`, or with a range such as `line = [2, -1]`.
format = {FORMAT}
"""
TEXT_LISTS = ("labels", "optional", "sections")


def write_model(templates: Sequence[Template]) -> str:
    return PREAMBLE + "".join(line + "\n" for one in templates for line in template_lines(one))


def template_lines(template: Template) -> Iterator[str]:
    yield from ("", "[[template]]", f"name = {literal(template.name)}")
    for key in TEXT_LISTS:
        if texts := getattr(template, key):
            # Wrapped between the texts alone: no text holds a NUL once it is escaped.
            items = " ".join(literal(text).replace(" ", "\0") + "," for text in texts)
            lines = textwrap.wrap(items, 96, break_long_words=False, break_on_hyphens=False)
            yield from (f"{key} = [", *("  " + line.replace("\0", " ") for line in lines), "]")
    for key in ("fields", "tables"):
        if entries := getattr(template, key):
            yield from ("", f"[template.{key}]", *map(entry_line, entries))


def entry_line(entry: Field | TableSpec) -> str:
    settings = []
    for attribute in attributes(entry)[1:]:
        value = getattr(entry, attribute.name)
        if value != attribute.default:
            single = attribute.name in ("line", "paragraph") and value[0] == value[1]
            settings.append(f"{attribute.name} = {literal(value[0] if single else value)}")
    return f"{literal(entry.name)} = {{ {', '.join(settings)} }}"


def literal(value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too, but for two kinds of character."""
    text = json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
