"""Fold the printed lines of a table's body into rows: a cell may wrap, or span several rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from library.layout.phrases import text_of
from library.lexicon.numbers import is_numeric
from library.lexicon.prose import FUNCTION_WORDS
from library.pages import Word
from library.regions.tables.gutters import Column
from library.regions.tables.tiers import Cells, Tier, without_empty

# Lines of one cell are set closer than this share of the distance between rows.
TIGHT_LEADING = 0.87
MAX_WRAP_GAP = 0.7  # in text heights
LABEL_COLUMNS = 2  # the first few, in which a label may stand for a group of rows


@dataclass(frozen=True, slots=True)
class BodyStyle:
    columns: Sequence[Column]
    is_ruled: bool  # rules part most rows
    is_whole: bool  # the file writes it cell by cell, so wrapped cells are gathered already
    pitch: float  # the usual step down to a line that has a first cell and more
    capitalised: frozenset[int]  # the columns whose cells seldom start in lower case

    @classmethod
    def of(cls, tiers: Sequence[Tier], columns: Sequence[Column]) -> "BodyStyle":
        full = [(a, b) for a, b in pairwise(tiers) if 0 in b.cells and len(b.cells) > 1]
        keyed = sum(not b.cells[0][0].text[:1].islower() for _, b in full)
        rows = max(keyed, sum(len(t.cells) > 1 and is_fresh(t) for t in tiers[1:])) or len(tiers)
        starts = [tiers[0], *(b for _, b in full if len(b.cells) > len(columns) / 2)]
        cases = [(c, words[0].text[:1].islower()) for t in starts for c, words in t.cells.items()]
        counts = Counter(cases)
        return cls(
            columns,
            sum(bool(tier.ruled) for tier in tiers[1:]) >= 0.4 * rows,
            any(tier.is_whole for tier in tiers),
            median([step(a, b) for a, b in full] or [0]),
            frozenset(c for c, _ in counts if counts[c, True] < counts[c, False]),
        )


def fold_body(tiers: Sequence[Tier], columns: Sequence[Column]) -> list[Cells]:
    if not tiers:
        return []
    style = BodyStyle.of(tiers, columns)
    for column in range(min(LABEL_COLUMNS, len(columns) - 1)):
        for section in sections(tiers, column):
            raise_labels(section, column, is_ruled=len(section) < len(tiers))
        tiers = without_empty(tiers)
    rows: list[Cells] = [{column: list(words) for column, words in tiers[0].cells.items()}]
    # Where a cell began that no rule has closed yet, though rules have parted its neighbours.
    tall: dict[int, Cells] = dict.fromkeys(range(len(columns)), rows[0])
    for above, tier in pairwise(tiers):
        if tier.ruled or starts_row(tier, above, rows[-1], style):
            rows.append({})
            for column in tier.ruled or tall:
                tall[column] = rows[-1]
        for column, words in tier.cells.items():
            if column in tall[column] and not runs_on(tall[column][column], words, column, style):
                tall[column] = rows[-1]
            tall[column].setdefault(column, []).extend(words)
    return [row for row in rows if row]


def sections(tiers: Sequence[Tier], column: int) -> Iterator[Sequence[Tier]]:
    starts = [index for index, tier in enumerate(tiers) if column in tier.ruled]
    return (tiers[start:end] for start, end in pairwise([0, *starts, len(tiers)]))


def raise_labels(tiers: Sequence[Tier], column: int, is_ruled: bool) -> None:
    """Move labels that are centred beside their groups of rows up to the first row of each."""
    rows = [tier for tier in tiers if max(tier.cells) > column]
    labelled = [tier for tier in tiers if column in tier.cells]
    if not 0 < len(labelled) < 0.7 * len(rows):
        return
    labels = [labelled[:1]]
    for above, tier in pairwise(labelled):
        cell, words = above.cells[column], tier.cells[column]
        if gap(cell, words) < MAX_WRAP_GAP and not is_number(words):
            labels[-1].append(tier)
        else:
            labels.append([tier])
    # Between rules a lone label stands for all the rows, wherever it is set.
    firsts = rows[:1] if is_ruled and len(labels) == 1 else centred_groups(labels, rows, column)
    for label, first in zip(labels, firsts, strict=False):
        first.cells[column] = [word for tier in label for word in tier.cells.pop(column)]


def centred_groups(labels: Sequence[list[Tier]], rows: Sequence[Tier], column: int) -> list[Tier]:
    """The first row of each group, if the rows part into groups with a label in their middle."""
    firsts, start = [], 0
    for label in labels:
        top, foot = label[0].cells[column][0], label[-1].cells[column][-1]
        ends = (
            end
            for end in range(start, len(rows))
            if abs(rows[start].y1 + rows[end].y0 - top.y1 - foot.y0) < 0.8 * (top.y1 - top.y0)
        )
        if (end := next(ends, None)) is None:
            return []
        firsts.append(rows[start])
        start = end + 1
    return firsts if start == len(rows) and labels[0][0] is not rows[0] else []


def starts_row(tier: Tier, above: Tier, row: Cells, style: BodyStyle) -> bool:
    """Whether a line with no rule above it begins a new row."""
    shared = [column for column in tier.cells if column in row]
    under_numbers = [c for c in shared if is_number(row[c]) and not breaks_off(row[c])]
    numbers = [column for column in under_numbers if is_number(tier.cells[column])]
    if style.is_ruled:
        stacked = [c for c in numbers if tier.cells[c][0].text[0] not in "(["]
        is_numeric_row = 2 * len(stacked) >= len(tier.cells)
        return len(tier.cells) > 1 and (is_numeric_row or starts_afresh(tier, row, style))
    if numbers:
        return True
    space = (above.y0 - tier.y1) / max(1, height(tier))
    if not shared:  # staggered, as a cell is that is centred beside a wrapped one; or a section
        return space > -0.2 and (row.keys() == {0} or space > MAX_WRAP_GAP)
    if space < -0.25 and above.cells.keys().isdisjoint(tier.cells):
        return False
    if min(gap(row[c], tier.cells[c]) for c in shared) > MAX_WRAP_GAP:
        return True
    if any(tier.cells[c][0].text[0] != "(" for c in under_numbers):
        return True
    return not carries_on(tier, row, shared, style, step(above, tier))


def is_fresh(tier: Tier) -> bool:
    """Every cell starts as a beginning does."""
    firsts = (words[0].text[0] for words in tier.cells.values())
    return all(first.isupper() or first.isdigit() for first in firsts)


def starts_afresh(tier: Tier, row: Cells, style: BodyStyle) -> bool:
    """Every cell begins anew, and nothing suggests that those above were too long for a line."""
    if tier.cells.keys() != {c for c in row if c >= min(tier.cells)} or not is_fresh(tier):
        return False
    is_terse = all(len(row[c]) == len(words) == 1 for c, words in tier.cells.items() if c)
    return is_terse or (0 in tier.cells and not wraps(row[0], tier.cells[0], 0, style))


def carries_on(
    tier: Tier, row: Cells, shared: Sequence[int], style: BodyStyle, step: float
) -> bool:
    """Whether words under words are more of the same cells, by their spacing or their wording."""
    wrapping = [c for c in shared if wraps(row[c], tier.cells[c], c, style)]
    continuing = [c for c in shared if continues(row[c], tier.cells[c], c, style)]
    if row.keys() == {0} and len(row[0]) == 1:  # the heading of a section
        return breaks_off(row[0])
    if style.is_whole and len(row) > 1:
        is_tail = tier.cells.keys() == {max(row)} and bool(wrapping)
        return is_tail or len(continuing) == len(tier.cells)
    if step < TIGHT_LEADING * style.pitch and len(tier.cells) < len(style.columns):
        return row.keys() != {0} or bool(wrapping)
    if 0 in shared:
        return 0 in continuing
    if 0 in tier.cells:  # the first cell is set at the foot of its row
        return all(tier.cells[column][0].text[:1].islower() for column in shared)
    return bool(continuing or (wrapping and (len(tier.cells) < len(row) - 1 or len(row) == 2)))


def continues(cell: list[Word], words: list[Word], column: int, style: BodyStyle) -> bool:
    """The wording shows that a cell goes on: it breaks off, or what follows is no beginning."""
    first = words[0].text[0]
    no_beginning = first == "(" or (first.islower() and column in style.capitalised)
    return breaks_off(cell) or (no_beginning and wraps(cell, words, column, style))


def breaks_off(cell: list[Word]) -> bool:
    """It ends in a linking word or sign, or inside brackets."""
    last, text = cell[-1].text, text_of(cell)
    is_link = FUNCTION_WORDS.get(last) in ("p", "c") or last in ("the", "&", "±")
    is_open = sum(map(text.count, "([")) > sum(map(text.count, ")]"))
    return is_link or is_open or last[1:].endswith((",", "-", "/"))


def wraps(cell: list[Word], words: list[Word], column: int, style: BodyStyle) -> bool:
    """The next word would hardly have fitted on the cell's last line."""
    needed = cell[-1].x1 - min(word.x0 for word in cell) + words[0].x1 - words[0].x0
    return needed > 0.7 * (style.columns[column].x1 - style.columns[column].x0)


def runs_on(cell: list[Word], words: list[Word], column: int, style: BodyStyle) -> bool:
    """Whether words beside a later row are more of a tall cell."""
    if gap(cell, words) > MAX_WRAP_GAP or is_number(words):
        return False
    return wraps(cell, words, column, style) if cell[1:] else continues(cell, words, column, style)


def is_number(words: list[Word]) -> bool:
    """A lone character, such as a tick or a Y, is as much a value."""
    text = text_of(words[:8])
    return is_numeric(text) or len(text) == 1


def gap(cell: list[Word], words: list[Word]) -> float:
    """The space between a cell and the words under it, in text heights."""
    return (cell[-1].y0 - words[0].y1) / max(1, words[0].y1 - words[0].y0)


def height(tier: Tier) -> float:
    word = next(iter(tier.cells.values()))[0]
    return word.y1 - word.y0


def step(above: Tier, tier: Tier) -> float:
    """From the last baseline of one tier to the first of the next."""
    return above.y0 - tier.y1 + height(tier)
