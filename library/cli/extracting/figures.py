import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import click

from library.cli.common import force_option
from library.cli.extracting.regions import skip_file
from library.cli.terminal import counted, json_option, line, print_json, safe, warn
from library.errors import ExportError, UnreadableError
from library.regions.region import Figure

MAX_STEM = 50  # characters, which leaves room for the label in a file name of 255 bytes


@click.command("figures")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each figure into this folder as a PNG.",
)
@force_option
@click.option("--ask-password", is_flag=True, help="Ask for the password of locked PDFs.")
@json_option
def command(
    files: Sequence[Path], output: Path | None, force: bool, ask_password: bool, as_json: bool
) -> None:
    """List the figures of PDFs with their captions, or write them as pictures."""
    from library.export.regions import figure_json
    from library.extract.figures import drawing, figures_of_files

    password = click.prompt("Password", hide_input=True, err=True) if ask_password else None
    draw = click.get_current_context().with_resource(drawing(password))
    names: set[str] = set()
    read = 0
    for outcome in figures_of_files(files, password):
        path, figures = outcome.item, outcome.value or []
        error = f"{path} {outcome.failure.reason}." if outcome.failure else None
        if error:
            skip_file(error, files)
        read += not error
        targets = [
            output.absolute() / free_name(path, f, names) if output else None for f in figures
        ]
        if output and figures:
            write(draw(path, figures), filter(None, targets), force)
        if as_json:
            listed = list(map(figure_json, figures, targets))
            print_json({"path": str(path), "figures": listed, "error": error})
        elif not error:
            show(path, figures)
    if not read:
        raise UnreadableError("None of the files could be read.")
    if output:
        warn(f"Wrote {counted(len(names), 'picture')} to {output}.")


def free_name(path: Path, figure: Figure, taken: set[str]) -> str:
    """A name that no other figure of this run has, in any letter case."""
    label = " ".join(re.findall(r"\w+(?:\.\w+)*", figure.label))
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (f"{path.stem[:MAX_STEM]} {label[:MAX_STEM]}{suffix}.png" for suffix in suffixes)
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def write(pictures: Iterator[bytes], targets: Iterator[Path], force: bool) -> None:
    from library.export.overwriting import exporting

    for picture, target in zip(pictures, targets, strict=True):
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ExportError(f"Cannot make {target.parent}: {error.strerror}.") from None
        with exporting(target, force=force) as draft:
            draft.write_bytes(picture)


def show(path: Path, figures: Sequence[Figure]) -> None:
    found = counted(len(figures), "figure") if figures else "no figures"
    click.secho(safe(f"{path}: {found}"), bold=True)
    for figure in figures:
        line(f"{click.style(f'p. {figure.page}', fg='green')}  {safe(figure.caption)}", 2)
    click.echo()
