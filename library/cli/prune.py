from functools import partial

import click

from library.cli.common import open_library
from library.cli.progress import announce_waiting
from library.cli.removing import ask, print_removed, yes_option
from library.cli.terminal import json_option


@click.command("prune")
@yes_option
@json_option
def command(yes: bool, as_json: bool) -> None:
    """Remove the documents whose files are missing."""
    print_removed(open_library().prune(partial(ask, yes), announce_waiting()), as_json)
