"""Printing. Text from files stays text: no markup, and no control character gets through."""

import re
import sys
from functools import cache
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.console import Console

# Control codes, bidirectional overrides, and the stand-ins for bytes of a name that is not UTF-8.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WIDTH_IN_A_PIPE = 160

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def safe(text: object) -> str:
    """One line that a terminal shows rather than obeys."""
    return UNSAFE.sub(lambda match: " " if match[0].isspace() else "\ufffd", str(text))


@cache
def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else WIDTH_IN_A_PIPE
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def line(styled: str, indent: int = 0, label: str = "") -> None:
    """Print text that is already safe, wrapped under its label if a person is reading."""
    first = label.ljust(indent)
    if not sys.stdout.isatty():
        click.echo(first + styled)
        return
    from rich.text import Text

    text = Text.from_ansi(styled)
    for number, part in enumerate(
        text.wrap(console(), max(min(console().width, 120) - indent, 20))
    ):
        part.rstrip()
        console().print(
            Text.assemble((" " * indent if number else first, "cyan"), part), soft_wrap=True
        )


def warn(text: str) -> None:
    click.echo(safe(text), err=True)


def print_json(data: object) -> None:
    from library.export.plain import to_json

    click.echo(to_json(data))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
