"""How `prune` and `forget` say what will go, ask, and report."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from library.cli.terminal import counted, print_json, warn

if TYPE_CHECKING:
    from library.records import Card

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask.")


def ask(yes: bool, doomed: Sequence["Card"]) -> bool:
    for document in doomed:
        warn(f"{document.id:>6}  {document.label}  ({document.paths[0]})")
    warn(
        f"This removes {counted(len(doomed), 'document')} from the library, with your tags, notes "
        "and corrections on them. No PDF is touched."
    )
    return yes or click.confirm("Go on?", abort=True, err=True)


def print_removed(removed: Sequence["Card"], as_json: bool) -> None:
    if as_json:
        print_json({"removed": removed})
    else:
        click.echo(f"Removed {counted(len(removed), 'document')}.")
