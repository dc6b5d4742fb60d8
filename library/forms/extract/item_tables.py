"""Take a template's tables out of a form, and divide their items into named columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from library.forms.alignment import columns_under, gap, nearest, parted, text_in, would_not_fit
from library.forms.extract.headers import find_headers, stacked, words_of
from library.forms.extract.line_items import LOOSE, WRAPPED, ItemReader, LineItem, PrintedTable
from library.forms.folder_table import ItemTable
from library.forms.naming import COLONS, Names, is_total, key_of, label_name, undated
from library.forms.template import FieldSpec, Misfit, TableSpec
from library.forms.value_types import is_text, type_of
from library.layout.phrases import Phrase, Row

NOTES, GROUP = "notes", "group"
EXAMPLE_ITEMS = 40  # enough to show the columns of a long table
TAX_CLASS = re.compile(r" [A-Z*]$")  # after a price on a till receipt

Cells = dict[str, str]  # by the name that a template has for their column


@dataclass
class FormTable:
    """The text of a table in one form."""

    name: str
    headings: Cells = field(default_factory=dict)  # as printed: `May 2024` for the column `{}`
    rows: list[Cells] = field(default_factory=list)
    totals: list[Cells] = field(default_factory=list)  # rows of figures that are no items
    names: Cells = field(default_factory=dict)  # of the columns, by each key that a field may use

    def add(self, printed: PrintedTable) -> None:
        spec, columns, group = printed.spec, columns_of(printed.items, printed.headings), ""
        headings = [*(column.text for column in columns), NOTES, *map(label_name, spec.notes)]
        headings += [GROUP] * spec.grouped
        steady = (h if words_of(h) <= words_of(*spec.header) else undated(h) for h in headings)
        names = list(map(Names().unique, steady))
        self.headings |= zip(names, headings, strict=True)
        # A heading that has gained a line still answers to the name that it had without.
        shorter, taken = columns_of(printed.items, printed.known_headings), Names()
        self.names |= {key_of(taken.unique(c.text)): names[nearest(c, columns)] for c in shorter}
        self.names |= {key_of(name): name for name in self.headings}
        for item in printed.items:
            group = item.group[-1].text if item.group else group
            notes = (text_in(item.notes.get(key_of(label), ())) for label in spec.notes)
            cells = *cells_of(item.lines, columns), *notes, group
            self.rows.append(dict(zip(names, cells, strict=False)))
        for row in printed.interruptions:
            figures = zip(names, cells_of([row[1:]], columns), strict=False)
            self.totals.append({"": row[0].text} | dict(figures))

    def cell(self, field: FieldSpec) -> str:
        """Raises Misfit."""
        rows = self._named_rows[key_of(field.by), key_of(field.row)]
        if rows and len(rows) != (field.rows or 1):
            raise Misfit(f"{len(rows)} rows of the table “{self.name}” could be meant")
        row = rows[field.nth - 1] if field.nth <= len(rows) else {}
        return row.get(self.names.get(key_of(field.column), field.column), "")

    @cached_property
    def _named_rows(self) -> dict[tuple[str, str], list[Cells]]:
        """By the keys of a column and of their text in it.

        No column stands for a row's own name, and no text for all the items.
        """
        named = defaultdict(list)
        for row in self.rows:
            own = [("", text) for text in ("", row_name(row), next(iter(row.values())))]
            for name in {(key_of(column), key_of(text)) for column, text in (*own, *row.items())}:
                named[name].append(row)
        for row in self.totals:
            named["", key_of(undated(row[""]))].append(row)
        return named

    def as_printed(self) -> ItemTable:
        used = [c for c in self.headings if c != NOTES or any(row.get(c) for row in self.rows)]
        header = tuple(map(Names().unique, (self.headings[column] for column in used)))
        rows = (tuple(row.get(column, "") for column in used) for row in self.rows)
        return ItemTable(self.name, header, tuple(rows))


def row_name(row: Cells) -> str:
    """The first cell with words."""
    return next((cell for cell in row.values() if any(map(str.isalpha, cell))), "")


def find_tables(
    rows: Sequence[Row], specs: Sequence[TableSpec], labels: Collection[str] = ()
) -> tuple[list[PrintedTable], list[Row]]:
    """The tables that have items, and the rows that are left without the tables."""
    headers = find_headers(rows, specs, labels)
    tables: list[PrintedTable] = []
    for at, header in enumerate(headers):
        below = (other.first for other in headers[at + 1 :] if any(map(header.holds, other.cells)))
        end = next(below, len(rows))
        inside = (Row(filter(header.holds, row)) for row in rows[header.last + 1 : end])
        alike = (table for table in reversed(tables) if table.spec.header == header.spec.header)
        table = next((t for t in alike if t.spec is header.spec or not header.is_titled), None)
        headings = stacked(header.cells)
        # A header that is printed again on the next page carries its table on.
        if not (table and table.items and headings[0].page > table.items[-1].main[0].page):
            known = stacked(header.known) if len(header.known) < len(header.cells) else ()
            table = PrintedTable(header.spec, headings, header.title, known_headings=known)
            tables.append(table)
        table.asides.append(header.cells)
        ItemReader(table, headings, labels).follow([row for row in inside if row])
    for spec in (spec for spec in specs if not (spec.header or spec.repeats)):
        if listed := amount_list(rest(rows, tables), labels):
            unnamed = [cell._replace(text="") for cell in max(listed, key=len)]
            tables.append(PrintedTable(spec, unnamed, None, [LineItem(r, [r]) for r in listed]))
    return [table for table in tables if table.items], rest(rows, tables)


def rest(rows: Sequence[Row], tables: Sequence[PrintedTable]) -> list[Row]:
    lines = [line for table in tables for line in table.asides]
    for table in tables:
        lines += (line for item in table.items for line in item.lines)
        lines += (row for item in table.items for row in item.group if table.spec.grouped)
    used = {id(cell) for line in lines for cell in line}
    return [kept for row in rows if (kept := Row(cell for cell in row if id(cell) not in used))]


def amount_list(rows: Sequence[Row], labels: Collection[str]) -> list[Row]:
    """The longest run of lines that end in an amount and have no label, as on a receipt."""

    def is_entry(row: Row) -> bool:
        texts = [cell.text for cell in row[:-1] if is_text(cell.text)]
        labelled = any(key_of(t) in labels or t.endswith(COLONS) or is_total(t) for t in texts)
        return bool(texts) and not labelled and type_of(TAX_CLASS.sub("", row[-1].text)) == "amount"

    runs = (list(run) for entries, run in groupby(rows, is_entry) if entries)
    return max(runs, key=len, default=[])


def form_tables(printed: Sequence[PrintedTable]) -> dict[str, FormTable]:
    """By name. The second table of one spec is `name 2`, unless it continues the first."""
    uses: Counter[str] = Counter()
    tables: dict[str, FormTable] = {}
    for table in printed:
        name = table.spec.name
        uses[name] += 1
        name += f" {uses[name]}" * (uses[name] > 1 and not table.spec.continues)
        tables.setdefault(name, FormTable(name)).add(table)
    return tables


def columns_of(items: Sequence[LineItem], headings: Sequence[Phrase]) -> list[Phrase]:
    """The columns that the items show, each as a phrase that has its name and its width."""
    mains = (item.main for item in items[:EXAMPLE_ITEMS] if headings)
    seen = apart([[part for cell in line for part in parted(cell, headings)] for line in mains])
    under = list(zip(seen, columns_under(seen, headings), strict=True))
    columns = []
    for at, heading in enumerate(headings):
        own = [column for column, number in under if number == at] or [heading]
        words = [heading.part(n, n + 1) for n in range(len(heading.words))]
        shares = [[word for word in words if nearest(word, own) == n] for n in range(len(own))]
        # Columns under one heading are named by its words if each has some, or else by their types.
        names = [text_in(share) for share in shares]
        if len(own) == 1 or not (heading.text and all(names)):
            names = [heading.text * (n == nearest(words[0], own)) for n in range(len(own))]
        for column, name in zip(own, names, strict=True):
            columns.append(column._replace(text=name.rstrip(": ") or type_of(column.text)))
    return columns


def apart(lines: Sequence[Sequence[Phrase]]) -> list[Phrase]:
    """A cell of each column, made as wide as it. One that reaches over two cells is of none."""
    gutters = {(left.x1, right.x0) for line in lines for left, right in pairwise(line)}
    columns: list[Phrase] = []
    for cell in sorted((cell for line in lines for cell in line), key=lambda cell: cell.x0):
        if not columns or cell.x1 > columns[-1].x1:
            if any(cell.x0 < left and right < cell.x1 for left, right in gutters):
                continue
            joins = columns and cell.x0 <= columns[-1].x1
            columns.append(columns.pop()._replace(x1=cell.x1) if joins else cell)
    return columns


def cells_of(lines: Sequence[Sequence[Phrase]], columns: Sequence[Phrase]) -> list[str]:
    """An item's text in each column, and last its notes: what is set apart below a cell."""
    stacks: list[list[Phrase]] = [[] for _ in columns]
    notes: dict[Phrase, int] = {}
    for cell in (part for line in lines for whole in line for part in parted(whole, columns)):
        at = nearest(cell, columns)
        margin = columns[at + 1].x0 - 2 * cell.size if at + 1 < len(columns) else cell.x1
        if at in notes.values() or (stacks[at] and is_note(stacks[at][-1], cell, margin)):
            notes[cell] = at
        else:
            stacks[at].append(cell)
    return list(map(text_in, (*stacks, list(notes))))


def is_note(upper: Phrase, cell: Phrase, margin: float) -> bool:
    restyled = cell.size < 0.92 * upper.size or upper.bold > cell.bold
    reach = LOOSE if would_not_fit(upper, cell, margin) else WRAPPED
    return restyled or cell.words[0].text.endswith(COLONS) or gap(upper, cell) > reach
