"""Learn the labels that share a cell with their value: `Date: 1 May`, `Order no. 12`."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from library.forms.document import COLONS, Cell, aligned, gap, key_of, same_size, text_of
from library.forms.kinds import LABEL_WORDS, has_word, is_figure, is_part_of_value, kind_of
from library.forms.marking import MAX_LABEL_WORDS, OPENS, colon_ends
from library.forms.sightings import MOST, Sighting, mostly, support

NAME_PARTICLES = ("the", "of", "de", "di", "del", "von", "van", "der", "and")
CLOSE = 12  # lines across, from a label to its value


def colon_labels(cells: Sequence[Sighting], total: int) -> dict[str, str]:
    """By key: the words before a colon, as far back as they are the same from file to file."""
    choices = [(s, *choice) for s in cells for choice in colon_phrases(s.cell)]
    files: dict[str, set[int]] = defaultdict(set)
    for sighting, texts, _ in choices:
        for text in texts:
            files[key_of(text)].add(sighting.file)
    chosen: dict[str, list[Sighting]] = defaultdict(list)
    printed: dict[str, str] = {}
    for sighting, texts, opens in choices:
        text = steadiest(texts, [len(files[key_of(text)]) for text in texts], opens)
        in_prose = sighting.cell.is_paragraph or not (opens or text[0].isupper())
        if key_of(text) and (not in_prose or len(files[key_of(text)]) >= MOST * total):
            chosen[key_of(text)].append(sighting)
            printed.setdefault(key_of(text), text)
    return {
        key: printed[key]
        for key, group in chosen.items()
        if support(group) >= 2 and not (support(group) < total / 3 and is_free_text(group))
    }


def colon_phrases(cell: Cell) -> Iterator[tuple[list[str], bool]]:
    """For each colon, the phrases that end at it, longest first, and whether one opens the cell."""
    words, earliest = cell.words, 0
    for end in colon_ends(cell):
        last = end - 1 - (words[end - 1].text in COLONS)
        first = min(max(earliest, end - MAX_LABEL_WORDS), last)
        marks = ",;|·•" if first else "|·•"
        breaks = (at + 1 for at in range(first, last) if words[at].text[-1] in marks)
        first = max(breaks, default=first)
        if last >= 0 and not is_figure(text_of(words[first:end]).rstrip(": ")):
            yield [text_of(words[at:end]) for at in range(first, last + 1)], first == 0
        # This label has a value of at least one word, and perhaps a unit.
        earliest = end + 1 + any(is_part_of_value(word.text) for word in words[end + 1 : end + 2])


def steadiest(texts: Sequence[str], counts: Sequence[int], opens: bool) -> str:
    """The label among the phrases that end at one colon, given in how many files each is."""
    steady = [text for text, count in zip(texts, counts, strict=True) if count >= MOST * counts[-1]]
    # `Ship date:` is a label of its own, though `date:` is commoner.
    is_short = len(texts) <= 4 and not any(map(str.isdigit, texts[0])) and counts[0] > 1
    if opens and (texts[0] in steady or is_short):
        return texts[0]
    return next((text for text in steady if text[0].isupper()), steady[-1])


def is_free_text(group: Sequence[Sighting]) -> bool:
    """A colon inside another label's value, or in a remark that was copied from file to file."""
    if group[0].cell.text.endswith(COLONS):
        return False
    copied = len({sighting.cell.text for sighting in group}) <= support(group) / 2
    return copied or mostly(sighting.follows_colon for sighting in group)


def bare_labels(cells: Sequence[Sighting], total: int, labels: Collection[str]) -> dict[str, str]:
    """By key: the constant words that open a cell without a colon. `cells` are in reading order."""
    uses: dict[str, list[int]] = defaultdict(list)
    for sighting in cells:
        for text in beginnings(sighting.cell):
            uses[key_of(text)].append(sighting.file)
    files = {key: len(set(found)) for key, found in uses.items()}
    found: dict[str, list[Sighting]] = defaultdict(list)
    printed: dict[str, str] = {}
    opened: set[int] = set()
    for s in cells:
        keys = list(map(key_of, beginnings(s.cell)))
        counts = [files[key] for key in keys]
        # What follows a word that is there once in each file, and is not always the same, is value.
        once = [files[key] for key in keys if len(uses[key]) == files[key]]
        shared = sum(count >= max(2, MOST * total, *once) for count in counts)
        listed = s.above is not None and id(s.above) in opened and aligned(s.above, s.cell)
        if not shared and listed and counts[-1:] > [1] and is_figure(s.cell.part(len(counts)).text):
            shared = len(counts)  # an optional line
        words = [word.text for word in s.cell.words]
        if shared and (length := label_length(words, shared, is_owned(s, labels, listed), listed)):
            label = text_of(s.cell.words[:length])
            opened.add(id(s.cell))
            found[key_of(label)].append(s)
            printed.setdefault(key_of(label), label + OPENS)
    return {key: printed[key] for key in found if support(found[key]) >= max(2, total / 5)}


def beginnings(cell: Cell) -> Iterator[str]:
    for end, word in enumerate(cell.words[:-1][:MAX_LABEL_WORDS], 1):
        is_rate = "%" in word.text and end > 1 and is_figure(cell.words[-1].text)
        if word.text.endswith(COLONS) or (is_part_of_value(word.text) and not is_rate):
            return
        yield text_of(cell.words[:end])


def is_owned(s: Sighting, labels: Collection[str], listed: bool) -> bool:
    """Stands where a value would: close after a label, or under a label or another line."""
    beside = (
        s.left and s.cell.x0 - s.left.x1 < CLOSE * s.cell.size and key_of(s.left.text) in labels
    )
    if s.above is None or listed:
        return bool(beside) and not listed
    if s.right and kind_of(s.right.text) == "amount":  # a line of the totals
        return bool(beside)
    headed = s.above.bold and not s.cell.bold and same_size(s.above, s.cell)
    under = gap(s.above, s.cell) < 1 + headed and not colon_ends(s.above)
    return bool(beside) or under or s.above.text.endswith(COLONS)


def label_length(words: Sequence[str], shared: int, owned: bool, listed: bool) -> int:
    """How many of a cell's constant first words are a label. In `The Park Hotel`, none."""
    last_lower = max((at + 1 for at in range(shared) if words[at].islower()), default=0)
    telling = (
        at + 1 for at in range(shared) if words[at] == "#" or has_word(LABEL_WORDS, words[at])
    )
    last_telling = max(telling, default=0)
    if shared > 1 and words[shared - 1] in ("-", "–", "="):
        return shared
    if owned and not last_telling:
        return 0
    if is_part_of_value(words[shared]) and words[0].casefold() != "dear":
        is_sentence = shared >= 4 and last_lower > last_telling
        return last_lower if is_sentence else shared
    if last_lower and (shared >= 3 or words[last_lower - 1] not in NAME_PARTICLES):
        return last_lower
    return last_telling or int(listed and words[0].casefold() not in NAME_PARTICLES)
