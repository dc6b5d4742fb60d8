"""Fold the printed lines of a table's body into rows: a cell may wrap, or span several rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from more_itertools import split_when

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
MIN_KEYS, KEY_SHARE = 5, 0.7  # of a column's lines


def fold_body(tiers: Sequence[Tier], columns: Sequence[Column]) -> list[Cells]:
    style = BodyStyle(tiers, columns)
    for column in range(min(LABEL_COLUMNS, len(columns) - 1)):
        starts = [index for index, tier in enumerate(tiers) if column in tier.ruled]
        for start, end in pairwise([0, *starts, len(tiers)]):
            raise_labels(tiers[start:end], column, is_ruled=end - start < len(tiers))
        tiers = without_empty(tiers)
    rows: list[Cells] = []
    # Where a cell began that no rule has closed yet, though rules have parted its neighbours.
    tall: dict[int, Cells] = {}
    for index, tier in enumerate(tiers):
        if not index or tier.ruled or style.starts_row(tier, tiers[index - 1], rows[-1]):
            rows.append({})
            tall |= dict.fromkeys((index and tier.ruled) or range(len(columns)), rows[-1])
        for column, words in tier.cells.items():
            if column in tall[column] and not style.runs_on(tall[column], tier, column):
                tall[column] = rows[-1]
            tall[column].setdefault(column, []).extend(words)
    return [row for row in rows if row]


def raise_labels(tiers: Sequence[Tier], column: int, is_ruled: bool) -> None:
    """Move labels that are centred beside their groups of rows up to the first row of each."""
    labelled = [tier for tier in tiers if column in tier.cells]
    rows = [tier for tier in tiers if max(tier.cells) > column]
    if 0 < len(labelled) < 0.7 * len(rows):
        labels = list(
            split_when(labelled, lambda a, b: not is_wrap(a.cells[column], b.cells[column]))
        )
        # Between rules a lone label stands for all the rows, wherever it is set.
        firsts = rows[:1] if is_ruled and len(labels) == 1 else centred_groups(labels, rows, column)
        for label, first in zip(labels, firsts, strict=False):
            first.cells[column] = [word for tier in label for word in tier.cells.pop(column)]


def centred_groups(labels: Sequence[list[Tier]], rows: Sequence[Tier], column: int) -> list[Tier]:
    """The first row of each group, if the rows part into groups with a label in their middle."""
    firsts, start = [], 0
    for label in labels:
        top, foot = label[0].cells[column][0], label[-1].cells[column][-1]
        for end in range(start, len(rows)):
            if abs(rows[start].y1 + rows[end].y0 - top.y1 - foot.y0) < 0.8 * (top.y1 - top.y0):
                firsts.append(rows[start])
                start = end + 1
                break
        else:
            return []
    return firsts if start == len(rows) and labels[0][0] is not rows[0] else []


class BodyStyle:
    """The habits of one table, by which a line is told to be a new row or more of the last."""

    def __init__(self, tiers: Sequence[Tier], columns: Sequence[Column]) -> None:
        full = [(a, b) for a, b in pairwise(tiers) if 0 in b.cells and len(b.cells) > 1]
        keyed = sum(not b.cells[0][0].text[:1].islower() for _, b in full)
        rows = max(keyed, sum(len(t.cells) > 1 and is_fresh(t) for t in tiers[1:])) or len(tiers)
        starts = [*tiers[:1], *(b for _, b in full if len(b.cells) > len(columns) / 2)]
        cases = Counter([(c, w[0].text[:1].islower()) for t in starts for c, w in t.cells.items()])
        self.columns = columns
        self.is_ruled = sum(bool(tier.ruled) for tier in tiers[1:]) >= 0.4 * rows
        self.is_whole = any(tier.is_whole for tier in tiers)  # wrapped cells are gathered already
        self.pitch = median([step(a, b) for a, b in full] or [0])  # from row to row
        self.capitalised = {c for c, _ in cases if cases[c, True] < cases[c, False]}  # columns
        self.keys = {column for column in range(len(columns)) if holds_keys(tiers, column)}

    def starts_row(self, tier: Tier, above: Tier, row: Cells) -> bool:
        """Whether a line with no rule above it begins a new row."""
        cells, shared = tier.cells, [column for column in tier.cells if column in row]
        numbers = (cells[c] for c in shared if is_number(cells[c]) and is_ended_number(row[c]))
        keys_above = (row[column][-1].text for column in self.keys.intersection(shared))
        if len(cells) > 1 and not all(key.endswith((",", "-", "/", "_")) for key in keys_above):
            return True
        if self.is_ruled:
            is_numeric_row = 2 * sum(n[0].text[0] not in "([" for n in numbers) >= len(cells)
            return len(cells) > 1 and (is_numeric_row or self.starts_afresh(tier, row))
        if any(numbers):
            return True
        space = (above.y0 - tier.y1) / max(1, height(tier))
        if not shared:  # staggered, as a cell is that is centred beside a wrapped one; or a section
            return space > -0.2 and (row.keys() == {0} or space > MAX_WRAP_GAP)
        if space < -0.25 and above.cells.keys().isdisjoint(cells):
            return False
        return (
            min(gap(row[c], cells[c]) for c in shared) > MAX_WRAP_GAP
            or any(is_ended_number(row[c]) and cells[c][0].text[0] != "(" for c in shared)
            or not self.carries_on(row, tier, shared, step(above, tier))
        )

    def starts_afresh(self, tier: Tier, row: Cells) -> bool:
        """Every cell begins anew, and nothing suggests that those above were too long."""
        if tier.cells.keys() != {c for c in row if c >= min(tier.cells)} or not is_fresh(tier):
            return False
        is_terse = all(len(row[c]) == len(words) == 1 for c, words in tier.cells.items() if c)
        return is_terse or (0 in tier.cells and not self.wraps(row, tier, 0))

    def carries_on(self, row: Cells, tier: Tier, shared: Sequence[int], step: float) -> bool:
        """Whether words under words are more of the same cells, by their spacing or wording."""
        wraps = any(self.wraps(row, tier, column) for column in shared)
        continuing = [column for column in shared if self.continues(row, tier, column)]
        if row.keys() == {0} and (len(row[0]) == 1 or row[0][-1].text.endswith(":")):  # a section
            return breaks_off(row[0])
        if self.is_whole and len(row) > 1:
            return (tier.cells.keys() == {max(row)} and wraps) or len(continuing) == len(tier.cells)
        if step < TIGHT_LEADING * self.pitch and len(tier.cells) < len(self.columns):
            return row.keys() != {0} or wraps
        if 0 in shared:
            return 0 in continuing
        if 0 in tier.cells:  # the first cell is set at the foot of its row
            return all(tier.cells[column][0].text[:1].islower() for column in shared)
        if tier.cells.keys() == {max(row)} and self.starts_lower(tier, max(row)):
            return True
        return bool(continuing) or (wraps and (len(tier.cells) < len(row) - 1 or len(row) == 2))

    def continues(self, row: Cells, tier: Tier, column: int) -> bool:
        """The wording shows that a cell goes on: it breaks off, or what follows is no beginning."""
        no_beginning = tier.cells[column][0].text[0] == "(" or self.starts_lower(tier, column)
        return breaks_off(row[column]) or (no_beginning and self.wraps(row, tier, column))

    def starts_lower(self, tier: Tier, column: int) -> bool:
        """In a column whose cells start with capitals."""
        return column in self.capitalised and tier.cells[column][0].text[0].islower()

    def wraps(self, row: Cells, tier: Tier, column: int) -> bool:
        """The next word would hardly have fitted on the cell's last line."""
        cell, word, (left, right, _) = row[column], tier.cells[column][0], self.columns[column]
        return cell[-1].x1 - min(w.x0 for w in cell) + word.x1 - word.x0 > 0.7 * (right - left)

    def runs_on(self, row: Cells, tier: Tier, column: int) -> bool:
        """Whether words beside a later row are more of a tall cell."""
        goes_on = self.wraps if row[column][1:] else self.continues
        return is_wrap(row[column], tier.cells[column]) and goes_on(row, tier, column)


def holds_keys(tiers: Sequence[Tier], column: int) -> bool:
    """Whether a column has one name to a line, each begun alike, which wrapped text never has."""
    lines = [tier.cells[column] for tier in tiers if column in tier.cells]
    initials = [words[0].text[0] for words in lines if len(words) == 1]
    alike = max(sum(map(str.islower, initials)), sum(map(str.isupper, initials)))
    return alike >= max(MIN_KEYS, KEY_SHARE * len(lines))


def is_fresh(tier: Tier) -> bool:
    """Every cell starts as a beginning does."""
    return all(w[0].text[0].isupper() or w[0].text[0].isdigit() for w in tier.cells.values())


def breaks_off(cell: list[Word]) -> bool:
    """It ends in a linking word or sign, or inside brackets."""
    last, text = cell[-1].text, text_of(cell)
    is_link = FUNCTION_WORDS.get(last) in ("p", "c") or last in ("the", "&", "±")
    is_open = text.count("(") + text.count("[") > text.count(")") + text.count("]")
    return is_link or is_open or (last[1:].endswith((",", "-", "/")) and "://" not in last)


def is_number(words: list[Word]) -> bool:
    """A lone character, such as a tick or a Y, is as much a value."""
    text = text_of(words[:8])
    return is_numeric(text) or len(text) == 1


def is_ended_number(cell: list[Word]) -> bool:
    return is_number(cell) and not breaks_off(cell)


def is_wrap(cell: list[Word], words: list[Word]) -> bool:
    """Whether some words, not a number, are close enough under a cell to be more of it."""
    return gap(cell, words) <= MAX_WRAP_GAP and not is_number(words)


def gap(cell: list[Word], words: list[Word]) -> float:
    """The space between a cell and the words under it, in text heights."""
    return (cell[-1].y0 - words[0].y1) / max(1, words[0].y1 - words[0].y0)


def height(tier: Tier) -> float:
    word = next(iter(tier.cells.values()))[0]
    return word.y1 - word.y0


def step(above: Tier, tier: Tier) -> float:
    """From the last baseline of one tier to the first of the next."""
    return above.y0 - tier.y1 + height(tier)
