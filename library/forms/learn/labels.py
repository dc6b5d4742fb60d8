"""Find the constant text of a template by comparing its files.

Text that recurs is not always a label: most invoices go to the same few cities. A label ends in a
colon, or is in every file and not where a value would be, or has a place that no other text takes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from more_itertools import map_reduce

from library.forms.alignment import aligned, gap, is_stacked, is_under_large_figure, same_size
from library.forms.counting import MOST, mostly, share
from library.forms.extract.marking import (
    MAX_LABEL_WORDS,
    LabelSet,
    can_name,
    colon_ends,
    has_colon,
    is_label,
)
from library.forms.learn.inline_labels import bare_labels, colon_labels
from library.forms.learn.occurrences import Group, Occurrence, occurrences, support
from library.forms.naming import COLONS, undated
from library.forms.template import GOES_ON, VALUE, label_key
from library.forms.value_types import A_DATE, ORDERS, is_figure, is_quantity, is_text
from library.layout.phrases import Phrase, Row, text_of
from library.lexicon.dates import parse_date

ABRIDGED_WORDS = 6
MAX_PER_FILE = 3  # uses of a label with a period: more, and they are the lines of a list


def find_labels(files: Sequence[Sequence[Row]]) -> tuple[list[str], list[str]]:
    """The labels, as `LabelSet` takes them, and those of them that are captions."""
    everything, total = list(occurrences(files)), len(files)
    changing = list(changing_labels(everything, total))
    phrases = unmarked(everything, changing)
    evidence = LabelEvidence(phrases, total)
    labels = evidence.labels
    for key, group in sorted(evidence.groups.items(), key=lambda item: -support(item[1])):
        judge = evidence.is_presentation if key in evidence.constant else evidence.is_optional_label
        if key not in labels and judge(group):
            abridged = text_of(group[0].words[:ABRIDGED_WORDS]) + GOES_ON
            labels[key] = abridged if len(group[0].words) > MAX_LABEL_WORDS else group[0].text
    rest = [one for one in unmarked(phrases, list(labels.values())) if not has_colon(one.left)]
    openers = bare_labels(rest, total, labels)
    # A label that stands alone in every file does not open values too, as in `Room  Room 12`.
    labels |= {key: label for key, label in openers.items() if key not in evidence.constant}
    found = [*labels.values(), *changing]
    known = LabelSet(found)
    uses = map_reduce(everything, lambda one: known.key_for(one.text))
    plain = (label for label in found if not label.endswith((*COLONS, ".")))
    groups = {label: uses.get(label_key(label), []) for label in plain}
    return found, [t for t in groups if share(is_caption(u, known) for u in groups[t]) >= MOST]


def unmarked(phrases: Group, labels: Sequence[str]) -> list[Occurrence]:
    """Those that begin with none of the labels."""
    known = LabelSet(labels)
    return [one for one in phrases if not known.opens(one)]


def changing_labels(phrases: Group, total: int) -> Iterator[str]:
    """Labels that name a period, as `Sales in {}`: with a colon, or with a figure of their own."""

    def printed(one: Occurrence) -> str:
        ends = colon_ends(one)
        return text_of(one.words[: ends[0]]) if len(ends) == 1 else one.text

    for label, group in map_reduce(phrases, lambda one: undated(printed(one))).items():
        if (
            MOST * total <= support(group) <= len(group) <= MAX_PER_FILE * total
            and VALUE in label
            and max(Counter(map(printed, group)).values()) < total
            and is_text(label.replace(VALUE, ""))
            and (label.endswith(COLONS) or mostly(map(has_figure, group)))
        ):
            yield label


def has_figure(label: Occurrence) -> bool:
    """A whole date in a label is kept as a value, unless the label is a figure's caption."""
    dates = A_DATE.findall(label.text)
    has_day = any(parse_date(date, order) for date in dates for order in ORDERS)
    beside = label.right is not None and is_figure(label.right.text) and not has_day
    return beside or is_under_large_figure(label, label.above)


def is_caption(label: Occurrence, labels: LabelSet) -> bool:
    """Whether the value above a label is nearer to it than to anything else that could claim it."""

    def is_data(phrase: Phrase | None) -> bool:
        return phrase is not None and not any(map(is_label, labels.cut(phrase)))

    value, under = label.above, label.below
    if not (value and is_data(value) and aligned(value, label) and gap(value, label) < 1.5):
        return False
    clear = 1.5 * max(value.y0 - label.y1, 0) + 2  # points
    is_title = len(label.rows_above) == 1 and not is_figure(value.text)
    is_labelled = value.left and not is_data(value.left)
    is_crowded = value.above and value.above.y0 - value.y1 < clear
    if is_title or is_labelled or is_crowded or value.size < 0.9 * label.size:
        return False
    heads_value = under and is_data(under) and label.y0 - under.y1 < clear
    is_free = is_under_large_figure(label, value) or not heads_value
    return is_free and can_name(label) and not is_data(label.right)


def places(one: Occurrence) -> list[object]:
    """Where a phrase is: by its neighbours, or by one and its height."""
    left, above = (other.key if other else "" for other in (one.left, one.above))
    height = round(one.y1 / 3)
    return [(left, above), (left, height), (height, above)]


class LabelEvidence:
    def __init__(self, phrases: Group, total: int) -> None:
        self.total = total
        self.labels = colon_labels(phrases, total)  # by key; grows as others are found
        self._by_key = map_reduce(phrases, lambda one: one.key)
        self._by_place: dict[object, list[Occurrence]] = defaultdict(list)
        for one in phrases:
            for place in places(one):
                self._by_place[place].append(one)
        with_colons = LabelSet(self.labels.values())
        self.groups = {
            key: group
            for key, group in self._by_key.items()
            if support(group) > 1 and len(list(with_colons.cut(group[0]))) == 1
        }
        self.constant = {key for key, group in self.groups.items() if support(group) == total}

    def _is_label(self, one: Occurrence | None) -> bool:
        return one is not None and one.key in self.labels

    def _varies(self, one: Occurrence | None) -> bool:
        return one is not None and one.key not in self.constant and not colon_ends(one)

    def is_presentation(self, group: Group) -> bool:
        """Whether text that is in every file is no value."""
        if is_quantity(group[0].text) or len(group[0].key) < 2:
            return False
        if len({one.text for one in group}) > 2 and not mostly(one.right for one in group):
            return False  # it differs by a rate, which is its value
        answers = [one.left.key for one in group if one.left and not one.right]
        if len(answers) == len(group) and len({*answers}) > 1 and {*answers} <= self.constant:
            return False  # it follows one label and another, as `Yes` does
        in_blocks = sum(is_stacked(one.above, one) and self._varies(one.above) for one in group)
        has_values = any(self._varies(one.right) for one in group)
        if 0 < in_blocks <= len(group) - self.total and not has_values:
            return False  # as the town in the letterhead is, when some customers live there
        signals = self._is_listed_value, self._is_in_row_of_values, self._closes_block
        return not mostly(any(sees(one) for sees in signals) for one in group)

    def _is_listed_value(self, one: Occurrence) -> bool:
        """After a colon, or in the column of a list whose other values differ."""
        if one.left is None or self._varies(one.left) or self._varies(one.right):
            return False
        if has_colon(one.left):
            return not one.bold
        return not is_under_large_figure(one, one.above) and any(
            aligned(value, one) and value.bold == one.bold
            for row in (*one.rows_above[:1], *one.rows_below[:1])
            for label, value in pairwise(row)
            if self._varies(value) and not self._varies(label)
        )

    def _is_in_row_of_values(self, one: Occurrence) -> bool:
        """Under a row of labels, beside values that differ."""
        over = one.rows_above[0] if one.rows_above else ()
        headed = all(label.key in self.constant and is_text(label.text) for label in over)
        return 2 < len(one.row) <= len(over) and headed and any(map(self._varies, one.row))

    def _closes_block(self, line: Occurrence) -> bool:
        """The last line of a value, as a country is of an address."""
        above = line.above
        alike = above is not None and is_stacked(above, line) and above.bold == line.bold
        is_name = len(line.words) <= 4 and line.text[-1] not in ".!"
        goes_on = is_stacked(line, line.below) and self._varies(line.below)
        has_value = line.right and self._varies(line.right) and is_quantity(line.right.text)
        return alike and self._varies(above) and is_name and not (goes_on or has_value)

    def is_optional_label(self, group: Group) -> bool:
        """Whether text that is in some files is no value."""
        if not is_text(group[0].text) or mostly(map(self._is_owned, group)):
            return False
        common = support(group) >= MOST * self.total
        valued = mostly(one.right and not self._is_label(one.right) for one in group)
        known = (label for key in self.labels for label in self._by_key.get(key, [])[:3])
        listed = can_name(group[0]) and any(is_peer(group[0], k, valued) for k in known)
        if valued and listed:
            return common or self._rivalled(group) < MOST
        apart = listed and not mostly(is_stacked(one.above, one) for one in group)
        return (common or apart) and not self._rivalled(group)

    def _is_owned(self, one: Occurrence) -> bool:
        return self._is_label(one.left) or self._is_in_row_of_values(one)

    def _rivalled(self, group: Group) -> float:
        """The share of the other files that have other text in this one's place, as for a value."""
        having = {one.file for one in group}
        rivals = (
            other
            for place in places(group[0])
            for other in self._by_place[place]
            if other.file not in having and aligned(other, group[0])
            if not (other.key in self.labels or colon_ends(other))
        )
        return support(rivals) / (self.total - len(having))


def is_peer(one: Occurrence, label: Occurrence, valued: bool) -> bool:
    """Set like a known label and in line with it, with a value beside it if that has one."""
    near = one.bold or abs(one.y1 - label.y1) < 12 * one.size
    if not (near and aligned(one, label) and same_size(one, label)):
        return False
    if valued:
        return bool(one.right and label.right and aligned(one.right, label.right))
    return label.right is None and one.bold == label.bold
