"""Columns for the cells of a table whose rows are the same from file to file, in any order."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from statistics import median

from more_itertools import map_reduce

from library.forms.counting import MOST, NEARLY_ALL, document_frequency, share
from library.forms.extract.item_tables import NOTES, FormTable, row_name
from library.forms.extract.parser import ParsedForm
from library.forms.naming import is_total, key_of, label_name, undated
from library.forms.template import VALUE, FieldSpec
from library.forms.value_types import is_figure, is_text
from library.lexicon.dates import is_time

MIN_NUMBERED_ROWS = 8  # fewer, and they are the positions of an invoice
SOME = 0.1  # of the files have a row or a column that gets fields
DAY = re.compile(r"(?<!\d)\d\d?(?!\d)")

Tables = Sequence[FormTable]  # of one name, in all the files


def grid_fields(files: Sequence[ParsedForm]) -> Iterator[FieldSpec]:
    everything = (table for file in files for table in file.tables.values())
    for name, tables in map_reduce(everything, lambda table: table.name).items():
        if len(tables) < MOST * len(files):
            continue
        counts = document_frequency(table.headings for table in tables)
        columns = [column for column, count in counts.items() if count >= SOME * len(tables)]
        parts = stretches(tables, columns) if any(table.rows[1:] for table in tables) else ()
        cells = [field for part in parts for field in cell_fields(tables, part)]
        for field in (*(cells or numbered_fields(tables, columns)), *total_fields(tables, columns)):
            yield replace(field, name=field.name.replace(VALUE, "period"), table=name)


def stretches(tables: Tables, columns: Sequence[str]) -> list[list[str]]:
    """The columns, cut where recurring names follow figures and have figures of their own."""
    found = [[columns[0]]]
    for before, column, after in zip(columns, columns[1:], [*columns[2:], ""], strict=False):
        between = all(holding(tables, beside, is_figure) > MOST for beside in (before, after))
        named = between and any(has_names(tables, earlier) for earlier in found[-1])
        if named and has_names(tables, column) and recurring_rows(tables, column):
            found.append([])
        found[-1].append(column)
    return found


def holding(tables: Tables, column: str, test: Callable[[str], bool]) -> float:
    """The share of the column's filled cells that pass a test."""
    return share(test(cell) for table in tables for row in table.rows if (cell := row.get(column)))


def is_name(cell: str) -> bool:
    """A day is no name, though the statements of one month all have the same days."""
    return any(map(str.isalpha, cell)) and not is_figure(cell) and not is_day(cell)


def is_day(cell: str) -> bool:
    return undated(cell) == VALUE and not is_time(cell) and bool(DAY.search(cell))


def has_names(tables: Tables, column: str) -> bool:
    """Whether a column has words that tell nearly every row from the others."""
    distinct = sum(len({row.get(column) for row in table.rows} - {"", None}) for table in tables)
    rows = sum(len(table.rows) for table in tables)
    return distinct >= MOST * rows and holding(tables, column, is_name) >= NEARLY_ALL


def is_steady(tables: Tables) -> bool:
    lengths = sorted(len(table.rows) for table in tables)
    return lengths[len(lengths) // 10] >= MOST * lengths[-1]


def cell_fields(tables: Tables, columns: Sequence[str]) -> Iterator[FieldSpec]:
    """A field for each cell, by the first column under which most rows recur."""
    worded = [column for column in columns if holding(tables, column, is_name) > 0.5]
    keys = [column for column in worded if has_names(tables, column)][:1] or worded[:1]
    is_short = len(tables[0].rows) < MIN_NUMBERED_ROWS
    says_nothing = holding(tables, columns[0], lambda c: is_day(c) or (is_short and c.isdigit()))
    keys += columns[:1] if is_steady(tables) and says_nothing < 0.5 else ()  # ranks, hours, ages
    key = next((key for key in keys if recurring_rows(tables, key)), "")
    named = (row_name(row) == row[key] for table in tables for row in table.rows if row.get(key))
    by = "" if all(named) else key
    others = [column for column in columns if column != key]
    for row, times in recurring_rows(tables, key).items():
        for nth, column in product(range(1, times + 1), others):
            name = row if {*others} - {NOTES} == {column} else f"{row} {column}"
            rows = times if times > 1 else None
            yield FieldSpec(name, row=row, nth=nth, rows=rows, by=by, column=column)


def numbered_fields(tables: Tables, columns: Sequence[str]) -> Iterator[FieldSpec]:
    """By the number of their row, in a short table of one length, such as five days' forecast."""
    lengths = {len(table.rows) for table in tables}
    if lengths == {1}:
        yield from (FieldSpec(column, column=column) for column in columns)
    elif len(lengths) == 1 and (length := lengths.pop()) < MIN_NUMBERED_ROWS <= len(tables):
        for nth, column in product(range(1, length + 1), columns):
            yield FieldSpec(f"{column} {nth}", nth=nth, rows=length, column=column)


def recurring_rows(tables: Tables, column: str) -> dict[str, int]:
    """How many rows have each name in a column, if most rows recur under their name.

    Rows of one name are told apart by their order, so their other words must keep that order.
    """
    namesakes = (
        rows
        for table in tables
        for rows in map_reduce(table.rows, lambda row: key_of(row.get(column, ""))).values()
        if rows[0].get(column)
    )
    found, recurring = {}, 0
    for uses in map_reduce(namesakes, lambda rows: key_of(rows[0][column])).values():
        orders = (tuple(" ".join(filter(is_name, r.values())) for r in rows[1:]) for rows in uses)
        others, files = Counter(orders).most_common(1)[0]
        if files >= max(MOST * len(uses), SOME * len(tables)) and (not others or is_steady(tables)):
            found[uses[0][0][column]] = times = 1 + len(others)
            recurring += times * files * (files >= max(2, len(tables) / 2))
    return found if 2 * recurring >= sum(len(table.rows) for table in tables) else {}


def total_fields(tables: Tables, columns: Sequence[str]) -> Iterator[FieldSpec]:
    """The figures of a row such as `Total` that has several, by the columns they stand in."""
    totals = (row for table in tables for row in table.totals if is_text(row[""]))
    for name, rows in map_reduce(totals, lambda row: undated(row[""])).items():
        width = median(sum(map(is_figure, row.values())) for row in rows)
        is_wide = width > (1 if is_total(name) else max(1, len(columns) / 2 - 1))
        for column in columns if is_wide and MOST * len(tables) <= len(rows) <= len(tables) else ():
            if share(is_figure(row.get(column, "")) for row in rows) >= SOME:
                yield FieldSpec(f"{label_name(name)} {column}", row=name, column=column)
