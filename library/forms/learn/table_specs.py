"""Learn a template's tables: rows of constant words with rows of data beneath."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from more_itertools import map_reduce

from library.forms.alignment import aligned, columns_under, gap
from library.forms.counting import MOST, NEARLY_ALL, document_frequency, share
from library.forms.extract.headers import words_of
from library.forms.extract.item_tables import amount_list, find_tables
from library.forms.extract.line_items import PrintedTable
from library.forms.extract.marking import has_colon
from library.forms.learn.header_candidates import candidate_headers
from library.forms.naming import (
    COLONS,
    Names,
    has_heading_word,
    has_label_word,
    is_total,
    key_of,
    label_name,
    undated,
)
from library.forms.template import VALUE, TableSpec
from library.forms.value_types import is_figure, is_quantity, is_text
from library.layout.phrases import Row
from library.lexicon.dates import is_date

Files = Sequence[Sequence[Row]]
Bodies = Sequence[PrintedTable]  # under one header, in all the files


def learn_tables(files: Files) -> tuple[list[TableSpec], set[str]]:
    """The tables, and the keys of the constant text that ends them."""
    counts = document_frequency((key_of(cell.text) for cell in chain(*rows)) for rows in files)
    constant = {key for key, count in counts.items() if key and count >= max(2, MOST * len(files))}
    specs = [TableSpec("", header) for header in candidate_headers(files)]
    texts = {cell.text for rows in files for row in rows for cell in row}
    vocabulary = words_of(VALUE, *(text for text in texts if key_of(text) in constant))
    common = [spec for spec in specs if words_of(*spec.header) <= vocabulary]
    wide = (spec for spec in common if len(spec.header) > 2)
    alone = [t for spec in wide for rows in files[::4] for t in find_tables(rows, [spec])[0]]
    common = [spec for spec in common if not any(has_as_row(table, spec) for table in alone)]
    tables = [
        part
        for bodies in bodies_of(common, files)[0].values()
        if is_table(bodies, constant)
        for part in side_by_side(bodies, len(files))
    ]
    found, rest = bodies_of(tables, files)
    if any(spec != with_notes(bodies) for spec, bodies in found.items()):
        found, rest = bodies_of(list(map(with_notes, found.values())), files)
    headings = {key_of(heading) for spec in common for heading in spec.header}
    ends = headings & {key_of(cell.text) for rows in rest for row in rows for cell in row}
    # A rare header counts only outside the common tables, whose rows may recur as well.
    rare = [spec for spec in specs if spec not in common and len(spec.header) > 2]
    rare = [spec for spec in rare if not is_labelled_values(spec.header, constant)]
    found |= {s: one for s, one in bodies_of(rare, rest)[0].items() if is_table(one, constant)}
    if not found:
        lengths = [len(amount_list(rows, constant)) for rows in files]
        if share(lengths) >= NEARLY_ALL and len(set(lengths) - {0}) > 1:
            return [TableSpec("items")], constant
    names = Names()
    named = (spec for bodies in found.values() for spec in titled(bodies, len(found) == 1))
    ends |= closing_text([table for one in found.values() for table in one], constant, len(files))
    return [replace(spec, name=names.unique(spec.name)) for spec in named], ends


def bodies_of(specs: Sequence[TableSpec], files: Files) -> tuple[dict[TableSpec, Bodies], Files]:
    """The tables that each spec finds, and the files without them."""
    found, rest = zip(*(find_tables(rows, specs) for rows in files), strict=True)
    bodies = map_reduce((table for tables in found for table in tables), lambda table: table.spec)
    return {spec: bodies[spec] for spec in specs if spec in bodies}, rest


def is_labelled_values(texts: Sequence[str], constant: set[str]) -> bool:
    """Constant and other text by turns: labels, whose values a few files happen to share."""
    are_labels = (key_of(text) in constant or f" {VALUE}" in text for text in texts)
    return len(texts) % 2 == 0 and all(one != at % 2 for at, one in enumerate(are_labels))


def has_as_row(table: PrintedTable, spec: TableSpec) -> bool:
    """Whether words that are the same in every file stand as a row under a clearer header."""
    has_figures = any(is_figure(cell.text) for cell in table.items[-1].main)
    is_clearer = telling_headings(table.spec) > telling_headings(spec)
    is_clearer |= table.headings[0].bold and not has_figures
    return table.spec != spec and any(
        is_figure(undated(row[-1].text)) or (is_clearer and len(row) == len(table.headings))
        for row in (item.main for item in table.items if not item.main[-1].bold)
        if words_of(*(cell.text for cell in row[: len(spec.header)])) <= words_of(*spec.header)
    )


def telling_headings(spec: TableSpec) -> int:
    return sum(has_heading_word(heading) for heading in spec.header)


def is_table(bodies: Bodies, constant: set[str]) -> bool:
    """Tell a table from labels over their values, and from addresses side by side."""
    lengths = {len(body.items) for body in bodies}
    mains = [item.main for body in bodies for item in body.items]
    with_figures = share(any(is_quantity(cell.text) for cell in row) for row in mains) > MOST
    telling = telling_headings(bodies[0].spec)
    if len(bodies) < 2 or all(key_of(cell.text) in constant for row in mains for cell in row):
        return False
    if telling or lengths == {1}:
        return max(lengths) > 1 or (telling > 1 and with_figures)
    if len(bodies[0].spec.header) == 2:  # two parts of a page have headings too, but few figures
        are_labels = any(len(r) == 2 and key_of(r[0].text) in constant for r in mains)
        priced = share(all(is_quantity(cell.text) for cell in row[1:]) for row in mains) >= MOST
        return priced and (len(lengths) > 1 or not are_labels)
    labelled_pairs = share(len(row) == 4 and key_of(row[2].text) in constant for row in mains)
    is_large = max(lengths) > (2 if bodies[0].headings[3:] else 5) or len(lengths) > 2  # no address
    return (with_figures or is_large) and (len(lengths) > 1 or labelled_pairs < MOST)


def side_by_side(bodies: Bodies, files: int) -> list[TableSpec]:
    """The tables whose headers stand in one row, and so were taken for one."""
    header = bodies[0].spec.header
    keys = list(map(key_of, header))
    rows = [
        dict(zip(columns_under(item.main, table.headings), item.main, strict=True))
        for table in bodies
        if len(table.headings) == len(header)
        for item in table.items
    ]

    def holds(column: int, test: Callable[[str], bool]) -> bool:
        return share(test(row[column].text) for row in rows if column in row) >= MOST

    cuts = [0]
    for cut in range(2, len(header) - 1):
        start = cuts[-1]
        repeats = keys[start:cut] == keys[cut : 2 * cut - start] and keys[start] != keys[start + 1]
        turns = holds(cut - 1, is_quantity) and holds(cut, is_text)
        right_alone = sum(min(row) >= cut for row in rows) >= files / 4 and not holds(0, is_date)
        echoes = keys[cut - 1] in keys[cut:]
        if cut - start > 1 and (repeats or (turns and (echoes or right_alone))):
            cuts.append(cut)
    parts = Counter(header[start:end] for start, end in pairwise([*cuts, len(header)]))
    return [TableSpec("", part, continues=times > 1) for part, times in parts.items()]


def with_notes(bodies: Bodies) -> TableSpec:
    """The table's spec with the labels that follow many of its items."""
    least = max(sum(len(table.items) for table in bodies) / 4, 1.5 * len(bodies))
    labels = Counter(row[0].text for table in bodies for row in table.interruptions)
    common = (text for text, count in labels.items() if count > least and not is_total(text))
    return replace(bodies[0].spec, notes=tuple(text for text in common if text.endswith(COLONS)))


def closing_text(bodies: Bodies, constant: set[str], files: int) -> set[str]:
    """Constant text that was taken for the last rows of a table, and is a label below it."""
    closing: Counter[str] = Counter()
    inner: Counter[str] = Counter()
    tops = map_reduce(bodies, lambda table: table.spec, lambda table: table.items[0].main)
    grids = [spec for spec in tops if share(name_in(row) in constant for row in tops[spec]) >= 0.5]
    for table in bodies:
        first, at_end = table.items[0].main, True
        for item, line in reversed([(one, line) for one in table.items for line in one.lines]):
            is_entry = line is item.main and table.spec in grids and alike(line, first)
            if (key := name_in(line)) in constant and at_end and not is_entry:
                closing[key] += 1
            else:
                inner[key] += 1
                at_end = at_end and line is not item.main
    return {key for key, count in closing.items() if count >= MOST * files > 4 * inner[key]}


def name_in(row: Row) -> str:
    """The key of a row's first words."""
    return next((key_of(cell.text) for cell in row if is_text(cell.text)), "")


def alike(row: Row, first: Row) -> bool:
    """Nearly as full as the first row of a grid, or only lacking its last cells."""
    is_full = len(row) >= len(first) - 1 and is_text(row[0].text) == is_text(first[0].text)
    return is_full or all(map(aligned, row, first))


def titled(bodies: Bodies, is_alone: bool) -> Iterator[TableSpec]:
    """The table under the name of its title; several, if one header has several titles."""
    groups = [item.group[-1].text for table in bodies for item in table.items if item.group]
    varied = len(groups) > 2 * len(bodies) and len(set(groups)) > len(bodies)
    spec = replace(bodies[0].spec, grouped=varied)
    titles = Counter(table.title.text for table in bodies if table.title and has_title(table))
    common = [title for title, n in titles.items() if n >= max(2, max(titles.values()) / 2)]
    first = spec.header[0]
    tells = len(first) > 3 and not (has_heading_word(first) or has_label_word(first))
    if sum(titles[title] for title in common) < MOST * len(bodies):
        is_named = tells and not (is_alone and len(spec.header) > 2)
        yield replace(spec, name=label_name(first) if is_named else "items")
    elif len(common) == 1:
        yield replace(spec, name=label_name(common[0]))
    else:
        yield from (replace(spec, name=label_name(t), below=t, continues=False) for t in common)


def has_title(table: PrintedTable) -> bool:
    """Whether the text above a table is short and stands out."""
    title, heading = table.title, table.headings[0]
    if not title or len(title.words) > 4 or not is_text(title.text):
        return False
    stands_out = title.bold or title.size > 1.3 * heading.size or has_colon(title)
    return stands_out and gap(title, heading) < 3
