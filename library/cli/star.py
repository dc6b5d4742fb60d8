import click

from library.cli.changed import confirm_change
from library.cli.common import open_library
from library.cli.terminal import json_option


@click.command("star")
@click.argument("doc")
@click.option("--off", is_flag=True, help="Take the star away.")
@json_option
def command(doc: str, off: bool, as_json: bool) -> None:
    """Star a document."""
    confirm_change(open_library().star(doc, not off), "not starred" if off else "starred", as_json)
