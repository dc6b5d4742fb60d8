import click

from library.cli.changed import confirm_change
from library.cli.common import open_library
from library.cli.terminal import json_option


@click.command("mark")
@click.argument("doc")
@click.argument("mark", type=click.Choice(["read", "to-read", "dismissed", "unread"]))
@json_option
def command(doc: str, mark: str, as_json: bool) -> None:
    """Mark a document read, to-read or dismissed."""
    confirm_change(open_library().mark(doc, mark), mark, as_json)
