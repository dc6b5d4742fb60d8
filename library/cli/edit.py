import click

from library.cli.changed import confirm_change
from library.cli.common import open_library
from library.cli.terminal import json_option


@click.command("edit")
@click.argument("doc")
@click.option("--title")
@click.option("--authors", "--author", multiple=True, help="Repeat it, or put ; between names.")
@click.option("--year")
@click.option("--venue")
@click.option("--volume")
@click.option("--page-range")
@click.option("--doi")
@click.option("--arxiv")
@click.option("--abstract")
@click.option("--keywords", multiple=True, help="Repeat it, or put ; between them.")
@click.option(
    "--reset", multiple=True, metavar="FIELD", help="Go back to what was read off the page."
)
@json_option
def command(doc: str, reset: tuple[str, ...], as_json: bool, **options: object) -> None:
    """Correct a document's metadata, for good.

    An empty value says that it has none. The PDF is not changed.
    """
    fields = {field: value for field, value in options.items() if value not in (None, ())}
    fields |= {f: v[0] for f, v in fields.items() if isinstance(v, tuple) and len(v) == 1}
    if not fields and not reset:
        raise click.UsageError("Name a field to correct, such as --title.")
    document = open_library().edit(doc, reset=[name.replace("-", "_") for name in reset], **fields)
    confirm_change(document, f"corrected: {', '.join(document.corrections) or 'nothing'}", as_json)
