"""Pages made of bare lines, for the many cases that need no PDF."""

import pytest

from library.pages import Line, Page, ParsedPdf

TITLE = "Tidal sorting of pebbles on steep volcanic beaches"
PROSE = "the waves that reach this coast lose little of their force on the way to it"
A4 = 595, 842


def line(text, y, size=10, *, x=60, bold=False):
    return Line(text, x, y, x + 0.47 * size * len(text), y + size, size, "Bold" * bold, bold)


def prose(top, count=8):
    return [line(PROSE, top - 12 * number) for number in range(count)]


def document(*pages, size=A4, **info):
    made = (
        Page(number, *size, "\n".join(one.text for one in lines), tuple(lines))
        for number, lines in enumerate(pages, 1)
    )
    return ParsedPdf(tuple(made), info=info)


def article(*lines, byline=("Mei Okada",), more=()):
    """A title, a byline and an introduction, which leave the page free below 500."""
    names = [
        line(one, 700 - 14 * n, 11) if isinstance(one, str) else one for n, one in enumerate(byline)
    ]
    opening = [line(TITLE, 730, 17), *names, line("Introduction", 620, 12, bold=True), *prose(600)]
    return document([*opening, *lines], *more)


def column(*texts, top=680, size=10, **style):
    return [line(text, top - 1.2 * size * at, size, **style) for at, text in enumerate(texts)]


def cases(names, table):
    """Runs a test on each item of a table, under its key."""
    return pytest.mark.parametrize(names, table.values(), ids=table)
