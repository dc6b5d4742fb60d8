import click

from library.cli.changed import confirm_change, tag_list
from library.cli.common import open_library
from library.cli.terminal import json_option


@click.command("tag")
@click.argument("doc")
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@json_option
def command(doc: str, names: tuple[str, ...], as_json: bool) -> None:
    """Give a document tags of your own."""
    document = open_library().tag(doc, *names)
    confirm_change(document, tag_list(document), as_json)
