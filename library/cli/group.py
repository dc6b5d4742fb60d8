"""The `paperatlas` command. Each subcommand is a module, imported when it is needed."""

import errno
import gc
import sys
from functools import cache
from importlib import import_module
from keyword import iskeyword
from pathlib import Path

import click

from library.cli.system import exit_cleanly_on_signals, expand_paths, is_closed_pipe, use_utf8
from library.cli.terminal import safe
from library.cli.verbose import log, log_to_terminal, verbose_option
from library.errors import PaperatlasError

# Each command is a module in one of these folders.
FOLDERS = {
    "upkeep": "browse index status backup prune forget remove embeddings",
    "finding": "search ask show open text similar around path people topics tags rediscover "
    "wanted duplicates mcp",
    "own_data": "tag untag star mark note edit topic",
    "exchange": "import lookup export cite collect",
    "extracting": "regions figures table explain",
}
HEADINGS = {
    "upkeep": "Keep the library",
    "finding": "Find and explore",
    "own_data": "Make it yours",
    "exchange": "Work with other programs",
    "extracting": "Get data out of files, with no library",
}
COMMANDS = {name: folder for folder, names in FOLDERS.items() for name in names.split()}
INTERRUPTED = 130
# With Python's default, garbage collection during imports takes a tenth of a short command.
ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


@cache
def _load(name: str) -> click.Command:
    module = import_module(f"library.cli.{COMMANDS[name]}.{name}{'_' * iskeyword(name)}")
    command: click.Command = module.command
    if sys.platform == "win32":
        for parameter in command.params:
            if isinstance(parameter.type, click.Path) and not parameter.callback:
                parameter.callback = expand_paths
    verbose_option(hidden=True)(command)  # so that it may also follow the command's name
    return command


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for folder, names in FOLDERS.items():
            rows = [(n.ljust(10), _load(n).get_short_help_str(limit=200)) for n in names.split()]
            with formatter.section(HEADINGS[folder]):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (PaperatlasError, OSError) as error:
            if is_closed_pipe(error):
                raise BrokenPipeError(errno.EPIPE, "") from error  # click then ends quietly
            log.debug("The command failed.", exc_info=error)
            raise click.ClickException("\n".join(map(safe, str(error).split("\n")))) from error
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
@verbose_option()
@click.version_option(package_name="paperatlas")
def paperatlas(library: Path | None) -> None:
    """A labelled map, page-level search and the data inside your PDFs, offline.

    Start with: paperatlas browse ~/Papers
    """


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    use_utf8()
    exit_cleanly_on_signals()
    log_to_terminal()
    try:
        # On Windows, click would turn the query `honey*` into the names of files.
        paperatlas(prog_name="paperatlas", windows_expand_args=False)
    except Exception:
        log.exception("The command failed.")
        sys.exit(1)
    finally:
        gc.freeze()  # spares a last collection at exit
