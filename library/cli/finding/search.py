from collections.abc import Sequence
from shlex import quote
from typing import TYPE_CHECKING

import click

from library.cli.common import INDENT, TAKES_DASHES, detail, headline, limit_option, open_library
from library.cli.terminal import counted, json_option, line, print_json, safe, warn

if TYPE_CHECKING:
    from library.search.found import Hit, Order, Span

PAGES_SHOWN = 2
ROWS_SHOWN = 8


@click.command("search", context_settings=TAKES_DASHES)
@click.argument("query", nargs=-1, required=True)
@limit_option(10)
@click.option(
    "--sort",
    type=click.Choice(["score", "cited", "year", "title"]),
    default="score",
    help="By relevance, citations within the library, year or title.",
)
@click.option("--related", is_flag=True, help="Add papers on the subject that lack the words.")
@json_option
def command(
    query: tuple[str, ...], limit: int, sort: "Order", related: bool, as_json: bool
) -> None:
    """Find documents, with their best pages.

    \b
    Examples:
      paperatlas search garbage collection
      paperatlas search '"waggle dance" OR forag* -robot'
      paperatlas search 'author:lamport year:1990..2005 has:table'
    """
    if unknown := [word for word in query if word.startswith("--") and word[2:3].isalpha()]:
        raise click.NoSuchOption(unknown[0])
    text = " ".join(query)
    results = open_library().search(text, limit=limit, order=sort, related=related)
    if as_json:
        print_json(results)
        return
    print_hits(results.hits)
    shown = f"The first {len(results.hits):,} of " if len(results.hits) < results.total else ""
    click.echo(f"{shown}{counted(results.total, 'hit')}." if results.total else "No hits.")
    if results.advice:
        click.echo(safe(results.advice))
    if results.spelling:
        click.echo(f"Did you mean: {safe(results.spelling)}")
    for heading, hits in ("Near matches", results.near), ("On the same subject", results.related):
        if hits:
            click.secho(f"\n{heading}:", bold=True)
            print_hits(hits)
    if results.asks_for_passages:
        click.echo(f"For the passages that come closest: paperatlas ask {quote(safe(text))}")
    if results.unsearchable:
        warn(f"No searchable text in {counted(results.unsearchable, 'file')}. See `status`.")


def print_hits(hits: Sequence["Hit"]) -> None:
    for hit in hits:
        cited = f"cited by {hit.times_cited}" if hit.times_cited else ""
        headline(hit, f"lacks: {hit.lacks}" if hit.lacks else cited)
        detail(hit.paths[0])
        for table in hit.tables:
            detail(f"p. {table.page}  {table.caption or 'Table'}", dim=False)
            print_rows(table.header, table.rows)
        for figure in hit.figures:
            detail(f"p. {figure.page}  {figure.caption}", dim=False)
        for note in hit.notes:
            place = click.style(f"note, p. {note.page}:" if note.page else "note:", fg="green")
            line(f"{place} {highlighted(note.snippet, note.highlights)}", INDENT)
        for page in hit.pages[: 0 if hit.tables or hit.figures else PAGES_SHOWN]:
            place = place_of(page.page, page.section)
            line(f"{place} {highlighted(page.snippet, page.highlights)}", INDENT)
        click.echo()


def print_rows(header: Sequence[Sequence[str]], rows: Sequence[Sequence[str]]) -> None:
    shown = [[safe(cell) for cell in row] for row in (*header, *rows[:ROWS_SHOWN])]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    for number, row in enumerate(shown):
        cells = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        click.secho(" " * (INDENT + 2) + cells.rstrip(), bold=number < len(header))
    if len(rows) > ROWS_SHOWN:
        detail(f"  … and {counted(len(rows) - ROWS_SHOWN, 'more row')}")


def place_of(page: int, section: str | None) -> str:
    return click.style(f"p. {page}, {safe(section)}:" if section else f"p. {page}:", fg="green")


def highlighted(snippet: str, spans: Sequence["Span"]) -> str:
    text = safe(snippet)
    for start, end in reversed(spans):
        text = text[:start] + click.style(text[start:end], fg="yellow", bold=True) + text[end:]
    return text
