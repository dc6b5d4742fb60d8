"""Printing. Text from files stays text: no markup, and no control character gets through."""

import json
import re
import sys
from dataclasses import asdict, is_dataclass
from functools import cache
from pathlib import Path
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


def warn(text: str) -> None:
    click.echo(safe(text), err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, default=plain))


def plain(value: object) -> object:
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if isinstance(value, Path):
        return str(value)
    raise TypeError(value)
