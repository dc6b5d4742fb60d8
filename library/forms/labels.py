"""Find the constant text of a template by comparing its files.

Text that recurs is not always a label: most invoices go to the same few cities. A label ends in a
colon, or is in every file and not where a value would be, or has a place that no other text takes.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from library.forms.document import Cell, Row, aligned, gap, key_of, overlap, same_size, text_of
from library.forms.kinds import is_figure, is_wordy
from library.forms.marking import GOES_ON, MAX_LABEL_WORDS, Vocabulary, colon_ends, is_phrase
from library.forms.openers import bare_labels, colon_labels
from library.forms.sightings import (
    MOST,
    Sighting,
    in_column,
    is_stacked,
    mostly,
    sightings,
    support,
)

Group = Sequence[Sighting]  # of one text
Place = tuple[str | None, str | None, int | None]
ABRIDGED_WORDS = 6


def find_labels(files: Sequence[Sequence[Row]]) -> list[str]:
    """The labels, as `Vocabulary` takes them."""
    cells = [sighting for sighting in sightings(files) if sighting.key]
    evidence = Evidence(cells, len(files))
    labels = evidence.labels
    for key, group in sorted(evidence.groups.items(), key=lambda item: -support(item[1])):
        judge = evidence.is_presentation if key in evidence.constant else evidence.is_optional_label
        if key not in labels and judge(group):
            labels[key] = abridged(group[0].cell)
    vocabulary = Vocabulary(labels.values())
    unmarked = [s for s in cells if vocabulary.cut(s.cell)[0].key is None and not s.follows_colon]
    openers = bare_labels(unmarked, len(files), labels)
    # A label that stands alone in every file also opens values, as `Room` does `Room 12`.
    labels |= {key: label for key, label in openers.items() if key not in evidence.constant}
    return list(labels.values())


def abridged(cell: Cell) -> str:
    if len(cell.words) <= MAX_LABEL_WORDS:
        return cell.text
    return text_of(cell.words[:ABRIDGED_WORDS]) + GOES_ON


def places(sighting: Sighting) -> list[Place]:
    """Ways to say where a cell is: by its neighbours, by one and its height, by its first word."""
    left, above = (key_of(cell.text) if cell else "" for cell in (sighting.left, sighting.above))
    height = round(sighting.cell.top / 3)
    found: list[Place] = [(left, above, None), (left, None, height), (None, above, height)]
    return [*found, (sighting.cell.words[0].text, None, None)]


class Evidence:
    def __init__(self, cells: Sequence[Sighting], total: int) -> None:
        self.total = total
        self.labels = colon_labels(cells, total)  # by key; grows as others are found
        self._by_key: dict[str, list[Sighting]] = defaultdict(list)
        self._by_place: dict[Place, list[Sighting]] = defaultdict(list)
        for sighting in cells:
            self._by_key[sighting.key].append(sighting)
            for place in places(sighting):
                self._by_place[place].append(sighting)
        with_colons = Vocabulary(self.labels.values())
        self.groups = {
            key: group
            for key, group in self._by_key.items()
            if support(group) > 1 and len(with_colons.cut(group[0].cell)) == 1
        }
        self.constant = {key for key, group in self.groups.items() if support(group) == total}

    def _is_label(self, cell: Cell | None) -> bool:
        return cell is not None and key_of(cell.text) in self.labels

    def _varies(self, cell: Cell | None) -> bool:
        return cell is not None and key_of(cell.text) not in self.constant and not colon_ends(cell)

    # Text that is in every file.

    def is_presentation(self, group: Group) -> bool:
        if is_figure(group[0].cell.text) or len(group[0].key) < 2 or self._is_also_a_value(group):
            return False
        if len({s.cell.text for s in group}) > 2 and not mostly(s.right for s in group):
            return False  # it differs by a rate, which is its value
        return not mostly(
            self._is_listed_value(s) or self._is_in_row_of_values(s) or self._closes_block(s)
            for s in group
        )

    def _is_also_a_value(self, group: Group) -> bool:
        """As the town in the letterhead is, when some customers live there."""
        in_blocks = sum(s.is_stacked and self._varies(s.above) for s in group)
        names_a_value = any(self._varies(s.right) and not s.is_stacked for s in group)
        return 0 < in_blocks <= len(group) - support(group) and not names_a_value

    def _is_listed_value(self, s: Sighting) -> bool:
        """After a colon, or in the column of a list whose other values differ."""
        if s.left is None or self._varies(s.left) or self._varies(s.right):
            return False
        if s.follows_colon:
            return not (s.cell.bold and self._varies(s.below))
        return any(
            aligned(label, s.left)
            and aligned(value, s.cell)
            and value.bold == s.cell.bold
            and self._varies(value)
            and not self._varies(label)
            for row in (*s.rows_above[:1], *s.rows_below[:1])
            for label, value in pairwise(row)
        )

    def _is_in_row_of_values(self, s: Sighting) -> bool:
        """Under a row of labels, beside values that differ."""
        over = s.rows_above[0] if s.rows_above else ()
        headed = all(key_of(cell.text) in self.constant and is_wordy(cell.text) for cell in over)
        return 2 < len(s.row) <= len(over) and headed and any(map(self._varies, s.row))

    def _closes_block(self, s: Sighting) -> bool:
        """The last line of a value, as a country is of an address."""
        goes_on = s.below is not None and is_stacked(s.cell, s.below) and self._varies(s.below)
        has_figure = s.right is not None and self._varies(s.right) and is_figure(s.right.text)
        is_name = len(s.cell.words) <= 4 and s.cell.text[-1] not in ".!"
        return s.is_stacked and self._varies(s.above) and is_name and not (goes_on or has_figure)

    # Text that is in some files.

    def is_optional_label(self, group: Group) -> bool:
        cell = group[0].cell
        if not is_wordy(cell.text) or mostly(self._is_label(s.left) for s in group):
            return False
        common = support(group) >= MOST * self.total
        if not is_phrase(cell):
            return common and not self._rivalled(group)
        valued = mostly(s.right and not self._is_label(s.right) for s in group)
        listed = any(is_peer(group[0], label, valued) for label in self._known())
        if valued and listed:
            return common or self._rivalled(group) < MOST
        if common and all(s.right and is_figure(s.right.text) for s in group):
            return True
        if listed and mostly(map(self._heads_labels, group)):
            return True
        apart = listed and not mostly(s.is_stacked for s in group)
        return (common or apart or self._takes_turns(group)) and not self._rivalled(group)

    def _known(self) -> Iterator[Sighting]:
        for key in self.labels:
            yield from self._by_key.get(key, [])[:3]

    def _heads_labels(self, s: Sighting) -> bool:
        clear = s.above is None or gap(s.above, s.cell) > 1
        return s.cell.bold and clear and self._is_label(s.below)

    def _takes_turns(self, group: Group) -> bool:
        """Labels and values alternate down the page, and this stands where a label would."""
        alternates = mostly(
            self._is_label(in_column(s.cell, s.rows_above[1:2]))
            and self._is_label(in_column(s.cell, s.rows_below[1:2]))
            for s in group
        )
        return alternates and len({s.below.text for s in group if s.below}) > 1

    def _rivalled(self, group: Group) -> float:
        """The share of the other files that have other text in this one's place, as for a value."""
        one = group[0].cell
        having = {sighting.file for sighting in group}
        headed = self._is_label(group[0].above)
        rivals = {
            other.file
            for place in places(group[0])
            for other in self._by_place[place]
            if other.file not in having
            and (
                aligned(other.cell, one)
                or (overlap(other.cell, one) > 0 and (headed or opens_alike(other.cell, one)))
            )
            and same_size(other.cell, one)
            and other.key not in self.labels
            and not colon_ends(other.cell)
        }
        return len(rivals) / (self.total - len(having))


def opens_alike(one: Cell, other: Cell) -> bool:
    return one.words[0].text == other.words[0].text


def is_peer(one: Sighting, label: Sighting, valued: bool) -> bool:
    """Set like a known label and in line with it, with a value beside it if that has one."""
    if not (aligned(one.cell, label.cell) and same_size(one.cell, label.cell)):
        return False
    if not (one.cell.bold or abs(one.cell.top - label.cell.top) < 12 * one.cell.size):
        return False
    if valued:
        return bool(one.right and label.right and aligned(one.right, label.right))
    return label.right is None and one.cell.bold == label.cell.bold
