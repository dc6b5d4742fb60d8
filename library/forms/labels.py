"""Find the constant text of a template by comparing its files.

Text that recurs is not always a label: most invoices go to the same few cities. A label ends in a
colon, or is in every file, or has a place of its own, which other text never takes.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from library.forms.document import (
    COLONS,
    Cell,
    Row,
    aligned,
    gap,
    key_of,
    overlap,
    same_size,
    text_of,
)
from library.forms.kinds import LABEL_WORDS, has_word, is_figure, is_part_of_value, is_wordy
from library.forms.marking import (
    GOES_ON,
    MAX_LABEL_WORDS,
    OPENS,
    Vocabulary,
    colon_ends,
    is_phrase,
)

Rows = Sequence[Row]
MOST = 0.8  # of the files
ABRIDGED_WORDS = 6
NAME_PARTICLES = ("of", "de", "di", "del", "von", "van", "der", "and")


@dataclass(frozen=True, slots=True)
class Sighting:
    """A cell in one file, with its neighbours."""

    file: int
    cell: Cell
    left: Cell | None
    right: Cell | None
    above: Cell | None
    below: Cell | None
    beyond: tuple[Cell, ...]  # two rows up and two rows down, if it has both
    row: Row
    row_above: Row
    row_below: Row


def find_labels(files: Sequence[Rows]) -> list[str]:
    """The labels, as `Vocabulary` takes them."""
    seen: dict[str, list[Sighting]] = defaultdict(list)
    for number, rows in enumerate(files):
        for sighting in sightings(number, rows):
            seen[key_of(sighting.cell.text)].append(sighting)
    seen.pop("", None)
    everything = [sighting for group in seen.values() for sighting in group]
    labels = colon_labels(everything, len(files))
    with_colons = Vocabulary(labels.values())
    seen = {key: group for key, group in seen.items() if len(with_colons.cut(group[0].cell)) == 1}
    constant = {key for key, group in seen.items() if support(group) == len(files)}
    for key, group in seen.items():
        is_telling = not is_figure(group[0].cell.text) and len(key) > 1
        if key in constant and is_telling and is_presentation(group, constant, labels):
            labels.setdefault(key, abridged(group[0].cell))
    peers = [s for key in labels for s in seen.get(key, [])[:3]]
    by_neighbour = index_by_neighbour(everything)
    for key, group in sorted(seen.items(), key=lambda item: -support(item[1])):
        if key in labels or key in constant or support(group) < 2:
            continue
        if is_optional_label(group, len(files), labels, peers, by_neighbour):
            labels[key] = abridged(group[0].cell)
    vocabulary = Vocabulary(labels.values())
    unmarked = [s for s in everything if vocabulary.cut(s.cell)[0].key is None]
    return list((labels | openers(unmarked, len(files), labels)).values())


def sightings(file: int, rows: Rows) -> Iterator[Sighting]:
    def nearest(cell: Cell, others: Rows) -> Cell | None:
        over = (other for row in others for other in row if overlap(cell, other) > -cell.size)
        return next(over, None)

    for number, row in enumerate(rows):
        upper, lower = rows[max(number - 3, 0) : number][::-1], rows[number + 1 : number + 4]
        for left, cell, right in zip((None, *row), row, (*row[1:], None), strict=False):
            far = nearest(cell, upper[1:2]), nearest(cell, lower[1:2])
            beyond = (far[0], far[1]) if far[0] and far[1] else ()
            above, below = nearest(cell, upper), nearest(cell, lower)
            yield Sighting(
                file,
                cell,
                left,
                right,
                above,
                below,
                beyond,
                row,
                *upper[:1] or [()],
                *lower[:1] or [()],
            )


def support(group: Sequence[Sighting]) -> int:
    return len({sighting.file for sighting in group})


def mostly(votes: Iterator[object]) -> bool:
    counted = [bool(vote) for vote in votes]
    return 2 * sum(counted) > len(counted)


def abridged(cell: Cell) -> str:
    if len(cell.words) <= MAX_LABEL_WORDS:
        return cell.text
    return text_of(cell.words[:ABRIDGED_WORDS]) + GOES_ON


def colon_labels(cells: Sequence[Sighting], total: int) -> dict[str, str]:
    """The words before a colon, as far back as they are the same from file to file."""
    files: dict[str, set[int]] = defaultdict(set)
    choices = []
    for sighting in cells:
        for texts, opens in colon_phrases(sighting.cell):
            choices.append((sighting, texts, opens))
            for text in texts:
                files[key_of(text)].add(sighting.file)
    chosen: dict[str, list[Sighting]] = defaultdict(list)
    printed: dict[str, str] = {}
    for sighting, texts, opens in choices:
        counts = [len(files[key_of(text)]) for text in texts]
        steady = [t for t, count in zip(texts, counts, strict=True) if count >= MOST * counts[-1]]
        alone = opens and (counts[0] > 1 or len(texts) == 1)
        text = texts[0] if alone and (texts[0] in steady or is_titled(texts[0])) else None
        text = text or next((t for t in steady if t[0].isupper()), steady[-1])
        in_prose = sighting.cell.is_paragraph or not (opens or text[0].isupper())
        if key_of(text) and (not in_prose or len(files[key_of(text)]) >= MOST * total):
            chosen[key_of(text)].append(sighting)
            printed.setdefault(key_of(text), text)
    return {
        key: printed[key]
        for key, group in chosen.items()
        if support(group) >= 2 and not is_inside_value(group, total) and not is_copied(group, total)
    }


def colon_phrases(cell: Cell) -> Iterator[tuple[list[str], bool]]:
    """For each colon, the phrases that end at it, longest first, and whether one opens the cell."""
    earliest = 0
    for end in colon_ends(cell):
        last = end - 1 - (cell.words[end - 1].text in COLONS)
        first = min(max(earliest, end - MAX_LABEL_WORDS), last)
        if last >= 0 and not is_figure(text_of(cell.words[first:end]).rstrip(": ")):
            yield [text_of(cell.words[at:end]) for at in range(first, last + 1)], first == 0
        # The label before has a value of at least one word, and perhaps a unit.
        earliest = end + 1 + any(is_part_of_value(w.text) for w in cell.words[end + 1 : end + 2])


def is_titled(phrase: str) -> bool:
    """Short and without figures: `Ship date:` is a label of its own, though `date:` is commoner."""
    return len(phrase.split()) <= 4 and not any(map(str.isdigit, phrase))


def is_inside_value(group: Sequence[Sighting], total: int) -> bool:
    """Rare, and in another label's value, as in `Subject: Re: …` or a note in an address."""

    def inside(s: Sighting) -> bool:
        if s.cell.text.endswith(COLONS):
            return False
        after_label = s.left is not None and s.left.text.endswith(COLONS)
        indented = s.above is not None and not colon_ends(s.above) and gap(s.above, s.cell) < 1.5
        listed = s.below is not None and bool(colon_ends(s.below))
        return after_label or (indented and not listed and len(s.cell.words) > MAX_LABEL_WORDS)

    return support(group) < total / 2 and mostly(map(inside, group))


def is_copied(group: Sequence[Sighting], total: int) -> bool:
    """Part of a free text that a few files have in common, word for word."""
    texts = {sighting.cell.text for sighting in group}
    return (
        support(group) < total / 3
        and len(texts) <= support(group) / 2
        and not group[0].cell.text.endswith(COLONS)
        and total > 12
    )


def is_presentation(group: Sequence[Sighting], constant: set[str], labels: dict[str, str]) -> bool:
    """Of text that is in every file: False if it is a value, or the last line of one."""

    def varies(cell: Cell | None) -> bool:
        return cell is not None and key_of(cell.text) not in constant and not colon_ends(cell)

    def is_value(s: Sighting) -> bool:
        if s.left and s.left.text.endswith(COLONS) and key_of(s.left.text) in labels:
            return not varies(s.right) and not (varies(s.below) and s.cell.bold)
        if s.left and key_of(s.left.text) in constant and not varies(s.right):
            pairs = (pair for row in (s.row_above, s.row_below) for pair in pairwise(row))
            if any(
                aligned(label, s.left)
                and not varies(label)
                and aligned(value, s.cell)
                and varies(value)
                and value.bold == s.cell.bold
                for label, value in pairs
            ):
                return True
        if 2 < len(s.row) <= len(s.row_above) and any(map(varies, s.row)):
            return all(key_of(c.text) in constant and is_wordy(c.text) for c in s.row_above)
        closes_block = (
            varies(s.above)
            and is_stacked(s.above, s.cell)
            and not (is_stacked(s.cell, s.below) and varies(s.below))
            and not (varies(s.right) and s.right and is_figure(s.right.text))
        )
        return closes_block and len(s.cell.words) <= 4 and s.cell.text[-1] not in ".!"

    def is_echo(s: Sighting) -> bool:
        """As when some customers live in the town of the letterhead."""
        return varies(s.above) and is_stacked(s.above, s.cell)

    echoes = sum(map(is_echo, group))
    names_nothing = not any(varies(s.right) and not is_stacked(s.above, s.cell) for s in group)
    is_shared = len(group) > support(group) and 0 < echoes <= len(group) - support(group)
    return not mostly(map(is_value, group)) and not (is_shared and names_nothing)


def is_stacked(upper: Cell | None, lower: Cell | None) -> bool:
    if upper is None or lower is None:
        return False
    return aligned(upper, lower) and same_size(upper, lower) and gap(upper, lower) < 0.7


def places(sighting: Sighting) -> Iterator[tuple[str, str]]:
    """The place of a cell, as told by each neighbour that comes before it."""
    yield "left", key_of(sighting.left.text) if sighting.left else ""
    yield "above", key_of(sighting.above.text) if sighting.above else ""


def index_by_neighbour(cells: Sequence[Sighting]) -> dict[tuple[str, str], list[Sighting]]:
    index = defaultdict(list)
    for sighting in cells:
        for place in places(sighting):
            index[place].append(sighting)
    return index


def is_optional_label(
    group: Sequence[Sighting],
    total: int,
    labels: dict[str, str],
    peers: Sequence[Sighting],
    by_neighbour: dict[tuple[str, str], list[Sighting]],
) -> bool:
    """Of text that is in some files: whether it stands where a label or a heading would."""
    cell = group[0].cell
    if not is_wordy(cell.text) or mostly(s.left and key_of(s.left.text) in labels for s in group):
        return False
    common = support(group) >= MOST * total
    if not is_phrase(cell):
        return common and not rival_share(group, total, labels, by_neighbour)
    values = {s.right.text for s in group if s.right and key_of(s.right.text) not in labels}
    beside = mostly(s.right and key_of(s.right.text) not in labels for s in group)
    listed = any(is_peer(group[0], peer, beside) for peer in peers)
    rivalled = rival_share(group, total, labels, by_neighbour)
    if beside and listed and (common or rivalled < MOST):
        return True
    if beside and common and len(values) > 1 and all(map(is_figure, values)):
        return True
    heads = listed and cell.bold and mostly(not s.above or gap(s.above, s.cell) > 1 for s in group)
    over_labels = mostly(s.below and key_of(s.below.text) in labels for s in group)
    if heads and over_labels:
        return True
    if mostly(s.beyond and all(key_of(c.text) in labels for c in s.beyond) for s in group):
        below = {s.below.text for s in group if s.below}
        if len(below) > 1 and not rivalled:
            return True  # labels and values take turns down the page
    in_block = mostly(is_stacked(s.above, s.cell) for s in group)
    return (common or (listed and not in_block)) and not rivalled


def is_peer(one: Sighting, label: Sighting, beside: bool) -> bool:
    """Set like a known label, in line with it, and with or without a value beside it as that is."""
    return (
        aligned(one.cell, label.cell)
        and same_size(one.cell, label.cell)
        and beside == (label.right is not None)
        and (abs(one.cell.top - label.cell.top) < 12 * one.cell.size or one.cell.bold)
        and (beside or one.cell.bold == label.cell.bold)
        and (not beside or bool(one.right and label.right and aligned(one.right, label.right)))
    )


def rival_share(
    group: Sequence[Sighting],
    total: int,
    labels: dict[str, str],
    by_neighbour: dict[tuple[str, str], list[Sighting]],
) -> float:
    """Of the files without this text, how many have other text in its place, as a value would."""
    one = group[0]
    having = {sighting.file for sighting in group}
    headed = one.above is not None and key_of(one.above.text) in labels
    rivals = {
        other.file
        for place in places(one)
        for other in by_neighbour[place]
        if other.file not in having
        and (aligned(other.cell, one.cell) or (headed and overlap(other.cell, one.cell) > 0))
        and same_size(other.cell, one.cell)
        and key_of(other.cell.text) not in labels
        and not colon_ends(other.cell)
        and (set(places(other)) == set(places(one)) or abs(other.cell.top - one.cell.top) < 2)
    }
    return len(rivals) / (total - len(having))


def openers(cells: Sequence[Sighting], total: int, labels: dict[str, str]) -> dict[str, str]:
    """Labels that share a cell with their value and have no colon, as in `Order no. 12`."""
    files: dict[str, set[int]] = defaultdict(set)
    for sighting in cells:
        for text in beginnings(sighting.cell):
            files[key_of(text)].add(sighting.file)
    votes: dict[str, set[int]] = defaultdict(set)
    found: dict[str, str] = {}
    opened: set[Cell] = set()
    for s in sorted(cells, key=lambda s: (s.file, s.cell.top)):
        counts = [len(files[key_of(text)]) for text in beginnings(s.cell)]
        shared = sum(count >= max(2, MOST * total) for count in counts)
        in_list = s.above in opened or bool(s.above and colon_ends(s.above))
        if not shared and in_list and is_stacked(s.above, s.cell):  # an optional line
            shared = len(counts) * (counts[-1:] > [1] and is_figure(s.cell.part(len(counts)).text))
        beside = s.left is not None and key_of(s.left.text) in labels
        close = s.left is not None and s.cell.x0 - s.left.x1 < 12 * s.cell.size
        if not shared or (s.left and s.left.text.endswith(COLONS) and close):
            continue
        under = s.above is not None and gap(s.above, s.cell) < 1 and not in_list
        owned = under or (beside and close and not is_stacked(s.above, s.cell))
        if label := opener(s, shared, owned or bool(s.above and s.above.text.endswith(COLONS))):
            opened.add(s.cell)
            votes[key_of(label)].add(s.file)
            found.setdefault(key_of(label), label + OPENS)
    return {key: label for key, label in found.items() if len(votes[key]) >= max(2, total / 5)}


def beginnings(cell: Cell) -> Iterator[str]:
    for end, word in enumerate(cell.words[:-1][:MAX_LABEL_WORDS], 1):
        if word.text.endswith(COLONS) or (is_part_of_value(word.text) and "%" not in word.text):
            return
        yield text_of(cell.words[:end])


def opener(sighting: Sighting, shared: int, is_owned: bool) -> str | None:
    """How much of a cell's constant beginning is a label. `The` in `The Park Hotel` is none."""
    words = [word.text for word in sighting.cell.words]
    lower = [at for at in range(shared) if words[at].islower()]
    telling = [at for at in range(shared) if words[at] == "#" or has_word(LABEL_WORDS, words[at])]
    before_figure = is_part_of_value(words[shared]) and words[0].casefold() != "dear"
    if before_figure and (telling or lower or not is_owned):
        length = shared if not lower or telling[-1:] > lower[-1:] or shared < 4 else lower[-1] + 1
    elif lower and (shared >= 3 or words[lower[-1]] not in NAME_PARTICLES):
        length = lower[-1] + 1
    elif telling:
        length = telling[-1] + 1
    else:
        return None
    return text_of(sighting.cell.words[:length])
