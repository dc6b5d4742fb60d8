"""Find the tables of a page.

Candidates come from the firmest marks first: lattices of rules, then stacks of horizontal rules,
then text that shares gutters. One that the evidence accepts takes its words out of the search.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from library.boxes import turned
from library.layout.page import PageLayout
from library.lexicon.numbers import is_numeric
from library.regions.caption_lines import Caption
from library.regions.lists import DATED
from library.regions.region import Region, Rows
from library.regions.tables.candidate import NEAR, SAMPLE, TableCandidate, Unclaimed, is_of_figure
from library.regions.tables.evidence import Evidence, probability, weigh
from library.regions.tables.ruled import extended, lattices, stacks
from library.regions.tables.unruled import aligned_rows, cut_at_headers

MOST = 0.7


def find_tables(layout: PageLayout) -> dict[Region, Evidence]:
    """What a page lays out as tables, upright or sideways. A page without geometry has none."""
    tables, found = [], {}
    for page in map(Unclaimed, [layout, *layout.sideways] if layout.page.geometry else []):
        for candidate in candidates(page):
            if len(candidate.split_rows) > 1 and probability(evidence := weigh(candidate)) >= 0.5:
                tables.append((candidate, evidence))
                page.claim(candidate.phrases)
    captions = assign_captions([table for table, _ in tables])
    for table, evidence in tables:
        caption = captions[id(table)].text if id(table) in captions else None
        box, (rows, header) = turned(table.box, -table.page.layout.angle), table.grid
        place, score = (layout.page.number, box), probability(evidence)
        is_bare = not caption and table.frame == "none"
        if (not caption and has_keys(rows[:SAMPLE])) or (is_bare and has_properties(rows[:SAMPLE])):
            found[Region(*place, "key_value", score, paired(rows))] = evidence
        elif not (is_bare and is_log(rows)):
            found[Region(*place, "table", score, rows, caption, header)] = evidence
    return found


def candidates(page: Unclaimed) -> Iterator[TableCandidate]:
    for rows in lattices(page):
        yield TableCandidate(extended(rows, page), "lattice", page)
    for rows in stacks(page):
        yield from separately(TableCandidate(extended(rows, page), "stack", page))
    for rows in aligned_rows(page):
        yield from separately(TableCandidate(rows, "none", page))


def separately(whole: TableCandidate) -> list[TableCandidate]:
    """Panels under one caption are one table. Without a caption, each is its own."""
    parts = list(cut_at_headers(whole.rows, whole.page.height))
    return [whole] if not parts[1:] or whole.is_named else [replace(whole, rows=p) for p in parts]


def assign_captions(tables: Sequence[TableCandidate]) -> dict[int, Caption]:
    """By the id of its table. One between two tables goes to the table that has no other."""

    def claim(table: TableCandidate) -> tuple[bool, int]:
        is_weak = all(gap > NEAR and each.box.y1 < table.box.y0 for gap, each in table.captions)
        return is_weak, len(table.captions)

    chosen: dict[int, Caption] = {}
    for table in sorted(tables, key=claim):
        taken = [caption.lines[0] for caption in chosen.values()]
        near = [caption for _, caption in table.captions]
        free = [each for each in near if not is_of_figure(each) and each.lines[0] not in taken]
        if options := free or near:
            chosen[id(table)] = options[0]
    return chosen


def has_keys(rows: Rows) -> bool:
    """Every other column holds labels with colons."""
    keys = [cell for row in rows for cell in row[::2] if cell]
    return len(rows[0]) % 2 == 0 and sum(key.endswith(":") for key in keys) > MOST * len(keys)


def has_properties(rows: Rows) -> bool:
    """Names beside values of several sorts, where those of a column would be of one."""
    is_named = len(rows[0]) == 2 and all(row[0][:1].isalpha() for row in rows)
    return is_named and 0 < sum(is_numeric(row[1]) for row in rows[1:]) < MOST * (len(rows) - 1)


def is_log(rows: Rows) -> bool:
    """Rows with no header that start with a date and end in words are better read as a list."""
    return all(DATED.match(row[0]) for row in rows[:3]) and not is_numeric(rows[1][-1])


def paired(rows: Rows) -> Rows:
    """Each two columns as keys and values. A value with no key is more of the one above."""
    pairs: list[list[str]] = []
    latest: dict[int, list[str]] = {}
    for row in rows:
        for at in range(0, len(row), 2):
            if row[at] or at not in latest:
                latest[at] = [row[at].rstrip(": "), ""]
                pairs.append(latest[at])
            latest[at][1] = f"{latest[at][1]} {row[at + 1]}".strip()
    return tuple(map(tuple, filter(any, pairs)))
