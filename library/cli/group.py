"""The `paperatlas` command. Each subcommand is a module, imported when it is needed."""

import gc
import io
import sys
from importlib import import_module
from pathlib import Path

import click

from library.cli.terminal import safe
from library.errors import PaperatlasError

COMMANDS = (
    "browse", "index", "search", "show", "open", "similar", "topics", "tags", "rediscover",
    "wanted", "duplicates", "tag", "untag", "star", "mark", "note", "edit", "export", "regions",
    "table", "status", "prune", "forget",
)  # fmt: skip
INTERRUPTED = 130
# By default, a tenth of a short command goes on looking for garbage among its imports.
ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"library.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PaperatlasError as error:
            raise click.ClickException("\n".join(map(safe, str(error).split("\n")))) from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            raise click.ClickException(safe(error)) from error
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--library",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="PAPERATLAS_LIBRARY",
    help="The library file. Default: PAPERATLAS_LIBRARY, else one in your data folder.",
)
@click.version_option(package_name="paperatlas")
def paperatlas(library: Path | None) -> None:
    """A labelled map, page-level search and the data inside your PDFs, offline.

    Start with: paperatlas browse ~/Papers
    """


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        paperatlas(prog_name="paperatlas")
    finally:
        gc.freeze()  # nor is there any point in looking on the way out
