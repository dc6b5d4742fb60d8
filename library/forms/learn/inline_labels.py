"""Learn the labels that share a phrase with their value: `Date: 1 May`, `Order no. 12`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from more_itertools import map_reduce

from library.forms.alignment import aligned, gap, is_paragraph, same_size
from library.forms.counting import MOST
from library.forms.extract.marking import MAX_LABEL_WORDS, colon_ends, has_colon
from library.forms.learn.occurrences import Group, Occurrence, support
from library.forms.naming import COLONS, has_label_word, key_of
from library.forms.template import OPENS
from library.forms.value_types import UNIT, is_part_of_value, is_quantity, type_of
from library.layout.phrases import Phrase, text_of
from library.lexicon.people import PARTICLES

NAME_PARTICLES = PARTICLES | {"the", "of", "and"}
CLOSE = 12  # lines across, from a label to its value


def colon_labels(phrases: Group, total: int) -> dict[str, str]:
    """By key: the words before a colon, as far back as they are the same from file to file."""
    choices = [(one, *choice) for one in phrases for choice in colon_phrases(one)]
    files = Counter(key for key, _ in {(key_of(t), one.file) for one, ts, _ in choices for t in ts})
    chosen = []
    for one, texts, opens in choices:
        steady = [text for text in texts if files[key_of(text)] >= MOST * files[key_of(texts[-1])]]
        text = next((text for text in steady if text[0].isupper()), steady[-1])
        # `Ship date:` is a label of its own, though `date:` is commoner.
        is_short = len(texts) <= 4 and not any(map(str.isdigit, texts[0]))
        if opens and (texts[0] in steady or (is_short and files[key_of(texts[0])] > 1)):
            text = texts[0]
        in_prose = is_paragraph(one) or not (opens or text[0].isupper())
        if not in_prose or files[key_of(text)] >= MOST * total:
            chosen.append((text, one))
    return {
        key: uses[0][0]
        for key, uses in map_reduce(chosen, lambda use: key_of(use[0])).items()
        if key and support(group := [one for _, one in uses]) > 1
        if support(group) >= total / 3 or not is_copied(group)
    }


def colon_phrases(phrase: Phrase) -> Iterator[tuple[list[str], bool]]:
    """For each colon, the texts that end at it, longest first, and whether one opens the phrase."""
    words, earliest = phrase.words, 0
    for end in colon_ends(phrase):
        last = end - 1 - (words[end - 1].text in COLONS)
        first = min(max(earliest, end - MAX_LABEL_WORDS), last)
        marks = ",;|·•" if first else "|·•"
        first = max([first, *(at + 1 for at in range(first, last) if words[at].text[-1] in marks)])
        if last >= 0:
            yield [text_of(words[at:end]) for at in range(first, last + 1)], first == 0
        # This label has a value of at least one word, and perhaps a unit.
        second = "".join(word.text for word in words[end + 1 : end + 2])
        earliest = end + 1 + bool(is_part_of_value(second) or UNIT.fullmatch(second))


def is_copied(group: Group) -> bool:
    """A colon inside a remark that was copied from file to file."""
    texts = {one.text for one in group}
    return not has_colon(group[0]) and len(texts) <= support(group) / 2


def bare_labels(phrases: Group, total: int, labels: Collection[str]) -> dict[str, str]:
    """By key: the constant words that open a phrase without a colon. Needs reading order."""
    openings = [(one, [key_of(text) for text in beginnings(one)]) for one in phrases]
    uses = Counter(key for _, keys in openings for key in keys)
    files = Counter(key for key, _ in {(key, one.file) for one, keys in openings for key in keys})
    found: dict[int, tuple[str, Occurrence]] = {}
    for one, keys in (opening for opening in openings if opening[1]):
        # What follows a word that is there once in each file, and is not always the same, is value.
        least = max(2, MOST * total, *(files[key] for key in keys if uses[key] == files[key]))
        shared = sum(files[key] >= least for key in keys)
        listed = one.above is not None and id(one.above) in found and aligned(one.above, one)
        if listed and files[keys[-1]] > 1 and is_quantity(one.part(len(keys)).text):
            shared = shared or len(keys)  # an optional line
        words = [word.text for word in one.words]
        owned = not listed and is_owned(one, labels)
        if shared and (length := label_length(words, shared, owned, listed)):
            found[id(one)] = text_of(one.words[:length]), one
    return {
        key: group[0][0] + OPENS
        for key, group in map_reduce(found.values(), lambda use: key_of(use[0])).items()
        if support(one for _, one in group) >= max(2, total / 5) and 3 * len(group) > uses[key]
    }


def beginnings(phrase: Phrase) -> Iterator[str]:
    for end, word in enumerate(phrase.words[:-1][:MAX_LABEL_WORDS], 1):
        is_rate = "%" in word.text and end > 1
        if word.text.endswith(COLONS) or (is_part_of_value(word.text) and not is_rate):
            return
        yield text_of(phrase.words[:end])


def is_owned(one: Occurrence, labels: Collection[str]) -> bool:
    """Stands where a value would: close after a label, or under a label or another line."""
    if one.left and one.left.key in labels and one.x0 - one.left.x1 < CLOSE * one.size:
        return True
    above = one.above
    if above is None or (one.right and type_of(one.right.text) == "amount"):  # among the totals
        return False
    headed = above.bold > one.bold and same_size(above, one)
    return has_colon(above) or (gap(above, one) < 1 + headed and not colon_ends(above))


def label_length(words: Sequence[str], shared: int, owned: bool, listed: bool) -> int:
    """How many of a phrase's constant first words are a label. In `The Park Hotel`, none."""
    last_lower = max((at + 1 for at in range(shared) if words[at].islower()), default=0)
    telling = (at for at, word in enumerate(words[:shared], 1) if has_label_word(word))
    last_telling = max(telling, default=0)
    if shared > 1 and (words[shared - 1] in ("-", "–", "=") or "/" in words[1 : shared - 1]):
        return shared
    if owned and not last_telling:
        return 0
    if is_part_of_value(words[shared]):
        is_sentence = shared >= 4 and last_lower > last_telling
        return last_lower if is_sentence else shared
    if last_lower and (shared >= 3 or words[last_lower - 1] not in NAME_PARTICLES):
        return last_lower
    return last_telling or int(listed and words[0].casefold() not in NAME_PARTICLES)
