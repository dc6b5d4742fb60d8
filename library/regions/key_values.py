"""Key-value listings: `Key: value`, one pair to a line or several."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from more_itertools import split_before, split_when

from library.boxes import around
from library.lexicon.captions import is_caption
from library.lexicon.prose import FUNCTION_WORDS, is_sentence
from library.pages import Line
from library.regions import lookalikes
from library.regions.growth import entries_from, runs_of
from library.regions.lists import DATED, unmarked
from library.regions.region import Region

MAX_KEY_WORDS = 5
MAX_KEY_LENGTH = 40
MAX_VALUE_WORDS = 10  # longer ones are paragraphs with a run-in heading
MAX_LINE_LENGTH = 2000
MAX_ENTRY_LINES = 3  # a key with more lines than this opens a paragraph
SAMPLE = 100
PADDING = " ,;|/"
VALUE_ENDS = ";", ",", "."

# Not the colon of a time, a ratio, an address or a scope.
COLON = re.compile(r"[:：](?<=[^:].)(?:\s+|$|(?<=：)|(?<=[^\W\d]{2}:)(?=[\dA-Z]))")
KEY = re.compile(r"[^\W\d][\w .'’/()#&%°-]*")
SETTING = re.compile(r"([A-Za-z][\w.-]{2,40}) *= *(\"[^\"]*\"|[\w/][\w./:@-]*)")
FULL_STOP = re.compile(r"[a-z]{5}\. ")
DECLARATION = re.compile(r"[a-z]\w* \w+ : ")
BETWEEN_PAIRS = re.compile(r"\s{2,}|[;|] |(?<=[a-z]{5})\. ")
# These make no key alone, so the word before them belongs to it.
KEY_ENDING = re.compile(r"number|no\.?|#|id|code", re.IGNORECASE)
NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*(?:,? +[^\W\d_a-z][\w.'’-]*){0,5}")

Pair = tuple[str, str]


class KeyedLine(NamedTuple):
    pairs: list[Pair]
    name: str = ""  # before the first key, as a name comes before its particulars
    rest: str = ""  # or the end of the value above


def find_key_values(page: int, lines: Sequence[Line]) -> Iterator[Region]:
    keyed = keyed_lines(lines)

    def wraps(start: int, index: int, following: int) -> bool:
        """Whether a line with no key is more of the value that began on the keyed line."""
        above, line = lines[index - 1], lines[index]
        is_close = above.y0 - line.y0 < 1.5 * line.size and ":" not in line.text
        is_enclosed = following in keyed and following - start <= MAX_ENTRY_LINES
        is_indented = line.x0 > lines[start].x0 + line.size / 2
        overflows = len(above.text) > MAX_KEY_LENGTH and line.text[:1].islower()
        goes_on = is_indented or overflows or above.text.endswith((":", ",", "-"))
        return goes_on and (is_close or is_enclosed) and not is_caption(line.text)

    entries = [
        entry if len(entry) <= MAX_ENTRY_LINES else entry[:1]
        for entry in entries_from(lines, keyed, wraps)
        if len(entry) <= MAX_ENTRY_LINES or keyed[entry.start].pairs[1:]
    ]
    for run in runs_of(entries, lines):
        for listing in split_before(run, lambda entry: keyed[entry.start].name):
            start, end = listing[0].start, listing[-1].stop
            subject, pairs = pairs_in(listing, keyed, lines)
            if (
                is_data(pairs[:SAMPLE])
                and not lookalikes.runs_into(lines[start - 1], lines[start])
                and not lookalikes.among_citations(lines, start, end)
            ):
                box, score = around(lines[start:end]), 1 - 1 / (len(pairs) + 1)
                yield Region(page, box, "key_value", score, tuple(pairs), subject)


def keyed_lines(lines: Sequence[Line]) -> dict[int, KeyedLine]:
    """By their indices. A pair with no other nearby is passed over, which spares most prose."""
    texts = enumerate([line.text for line in lines])
    signed = {at: text for at, text in texts if ":" in text or "=" in text or "：" in text}
    known = {text.partition(":")[0].strip() for text in signed.values()}
    return {
        at: keyed
        for near in split_when(signed, lambda at, later: later - at > MAX_ENTRY_LINES)
        for at in near
        if len(near) > 1 or signed[at].count(":") + signed[at].count("：") > 1
        if (keyed := keyed_line(signed[at], known))
    }


def pairs_in(
    entries: Sequence[range], keyed: Mapping[int, KeyedLine], lines: Sequence[Line]
) -> tuple[str | None, list[Pair]]:
    """The subject and the pairs. A first key that alone has no value is a title."""
    starts = [keyed[entry.start] for entry in entries]
    pairs = []
    for entry, end in zip(entries, [*(start.rest for start in starts[1:]), ""], strict=True):
        *whole, (key, value) = keyed[entry.start].pairs
        wrapped = (lines[index].text for index in entry[1:])
        pairs += [*whole, (key, " ".join([value, *wrapped, end]).strip(PADDING))]
    has_title = not pairs[0][1] and all(value for _, value in pairs[1:])
    return (pairs[0][0], pairs[1:]) if has_title else (starts[0].name or None, pairs)


def is_data(pairs: Sequence[Pair]) -> bool:
    """Mostly terse values. Two pairs can come about by chance, so they must be plainer still."""
    values = [value for _, value in pairs if value]
    terse = sum(value.count(" ") < MAX_VALUE_WORDS and not is_sentence(value) for value in values)
    if terse < 2 or 2 * terse <= len(values):
        return False
    if 3 * sum(lookalikes.is_no_pair(": ".join(pair)) for pair in pairs) > len(pairs):
        return False
    lower = sum(key[0].islower() for key, _ in pairs)
    short = all(value.count(" ") < MAX_KEY_WORDS for value in values)
    if len(values) == 2:
        return short and not lower
    # A stray key in lower case is the end of a longer one, from the line before.
    return short or len(values) > 3 or lower in (0, len(pairs))


def keyed_line(text: str, known: set[str]) -> KeyedLine | None:
    if setting := SETTING.fullmatch(text):
        return KeyedLine([(setting[1], setting[2])])
    first, *pieces = [piece.rstrip() for piece in COLON.split(unmarked(text))]
    if not pieces or len(text) > MAX_LINE_LENGTH:
        return None
    is_shouted = first.rpartition(" ")[0].isupper() and first.count(" ") > 1
    has_lead = len(pieces) > 1 and (is_shouted or not is_key(first))
    lead, key = parted(first, known) if has_lead else ("", first)
    name, rest = ("", lead) if lead.endswith(VALUE_ENDS) else (lead, "")
    if not is_key(key) or (name and not NAME.fullmatch(name)):
        return None
    if is_sentence(lead) or is_caption(text) or DATED.match(text) or DECLARATION.match(text):
        return None
    pairs, value = [], ""
    for piece in pieces[:-1]:
        end, following = parted(piece, known)
        if is_key(following) and (following[0].islower() == key[0].islower() or end[-1:] == ";"):
            pairs.append((key, (value + end).strip(PADDING)))
            key, value = following, ""
        else:
            value += piece + ": "
    return KeyedLine([*pairs, (key, (value + pieces[-1]).strip())], name, rest)


def parted(piece: str, known: set[str]) -> tuple[str, str]:
    """Split the text between two colons into a value and the next key."""
    tail = BETWEEN_PAIRS.split(piece)[-1]
    if tail != piece and is_key(tail):
        return piece[: -len(tail)].strip(), tail
    words = piece.split() or [""]
    count = key_length(words[-MAX_KEY_WORDS - 1 :], known)
    return " ".join(words[:-count]), " ".join(words[-count:])


def key_length(words: Sequence[str], known: set[str]) -> int:
    """How many of the last words make the key, where only single spaces part it from a value."""
    for count in range(len(words) - 1, 1, -1):  # the value keeps a word
        key = words[-count:]
        is_phrase = key[0].istitle() and key[0].isalpha() and all(map(str.islower, key[1:-1]))
        after_number = words[-count - 1][-1].isdigit()
        hangs_together = key[-2].islower() or key[-1].islower()
        if " ".join(key) in known or (is_phrase and (after_number or hangs_together)):
            return count
    # "Last Name" is of two words because "First Name" is.
    is_known_head = any(key.istitle() and key.endswith(f" {words[-1]}") for key in known)
    is_compound = words[2:] and (is_known_head or KEY_ENDING.fullmatch(words[-1]))
    return 2 if is_compound else 1


def is_key(text: str) -> bool:
    """A short noun phrase, and not the end of a sentence that leads up to a colon."""
    return (
        1 < len(text) <= MAX_KEY_LENGTH
        and len(words := text.split()) <= MAX_KEY_WORDS
        and bool(KEY.fullmatch(text))
        and not FULL_STOP.search(text)
        and not any(FUNCTION_WORDS.get(word) in ("r", "v") for word in words)
        and (not words[0].islower() or (text.islower() and len(words) < 3))
    )
