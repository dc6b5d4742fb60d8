"""Take a template's tables out of a document."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from library.forms.bands import Band, find_bands
from library.forms.document import COLONS, Row, key_of
from library.forms.items import Item, Walk
from library.forms.kinds import is_figure, is_total, is_wordy, kind_of
from library.forms.model import TableSpec

TAX_CLASS = re.compile(r" [A-Z*]$")  # after a price on a till receipt


@dataclass(slots=True)
class Found:
    """A table as printed, perhaps over several pages."""

    spec: TableSpec
    band: Band | None
    items: list[Item] = field(default_factory=list)


def find_tables(
    rows: Sequence[Row], specs: Sequence[TableSpec], labels: Collection[str]
) -> tuple[list[Found], list[Row]]:
    """The tables, and the rows that are left without them."""
    bands = find_bands(rows, specs)
    tables: list[Found] = []
    used: set[int] = set()
    for at, band in enumerate(bands):
        below = (b for b in bands[at + 1 :] if b.first > band.last and meet(band, b))
        end = next((other.first for other in below), len(rows))
        walk = Walk(band, labels)
        inside = (tuple(filter(band.holds, row)) for row in rows[band.last + 1 : end])
        walk.follow([row for row in inside if row])
        lines = [*walk.fillers, *(line for item in walk.items for line in item.lines)]
        used.update(id(cell) for line in (band.cells, *lines) for cell in line)
        alike = (table for table in reversed(tables) if table.spec.header == band.spec.header)
        earlier = next((t for t in alike if t.spec is band.spec or not band.is_titled), None)
        if earlier and carries_on(earlier, band):
            earlier.items += walk.items
        else:
            tables.append(Found(band.spec, band, walk.items))
    rest = without(rows, used)
    for spec in specs:
        if not spec.header and not spec.repeats:
            listed = amount_list(rest, labels)
            tables.append(Found(spec, None, [Item(row, [row]) for row in listed]))
            rest = without(rest, {id(cell) for row in listed for cell in row})
    return tables, rest


def meet(upper: Band, lower: Band) -> bool:
    return any(map(upper.holds, lower.cells))


def carries_on(table: Found, band: Band) -> bool:
    """A header that is printed again on the page after the table's last row."""
    return bool(table.items) and band.cells[0].page > table.items[-1].main[0].page


def without(rows: Sequence[Row], used: Collection[int]) -> list[Row]:
    return [kept for row in rows if (kept := tuple(c for c in row if id(c) not in used))]


def amount_list(rows: Sequence[Row], labels: Collection[str]) -> list[Row]:
    """The longest run of lines that end in an amount and have no label, as on a receipt."""

    def is_entry(row: Row) -> bool:
        labelled = any(
            key_of(cell.text) in labels or cell.text.endswith(COLONS) or is_total(cell.text)
            for cell in row
            if is_wordy(cell.text)
        )
        priced = len(row) > 1 and kind_of(TAX_CLASS.sub("", row[-1].text)) == "amount"
        return priced and not labelled and not all(is_figure(cell.text) for cell in row)

    runs = (list(run) for entries, run in groupby(rows, is_entry) if entries)
    return max(runs, key=len, default=[])
