"""Key-value listings: `Key: value`, one pair to a line or several."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from library.boxes import around
from library.lexicon.captions import is_caption
from library.lexicon.prose import FUNCTION_WORDS, is_sentence
from library.pages import Line
from library.regions.growth import runs_of_entries
from library.regions.lists import DATED, unmarked
from library.regions.lookalikes import (
    among_citations,
    is_citation,
    is_heading,
    is_notation,
    is_unbalanced,
    runs_into,
)
from library.regions.region import Region

MAX_KEY_WORDS = 5
MAX_KEY_LENGTH = 40
MAX_LINE_LENGTH = 2000
PADDING = " ,;|/"
VALUE_ENDS = ";", ",", "."

# Not the colon of a time, a ratio, an address or a scope.
COLON = re.compile(r"(?<=[^\s:])\s*(?::(?:\s+|$)|：\s*|(?<=[^\W\d]{2}):(?=[\dA-Z]))")
KEY = re.compile(r"[^\W\d][\w .'’/()#&%°-]*")
SETTING = re.compile(r"([A-Za-z][\w.-]{2,40}) *= *(\"[^\"]*\"|[\w/][\w./:@-]*)")
FULL_STOP = re.compile(r"[a-z]{5}\. ")
NOT_PAIRS = re.compile(rf"{DATED.pattern}|[a-z]\w* \w+ : ")  # a dated entry, or a declaration
BETWEEN_PAIRS = re.compile(r"\s{2,}|[;|] |(?<=[a-z]{5})\. ")
# These make no key alone, so the word before them belongs to it.
KEY_ENDING = re.compile(r"number|no\.?|#|id|code", re.IGNORECASE)

Pair = tuple[str, str]
MAX_VALUE_WORDS = 10  # longer ones are paragraphs with a run-in heading
MAX_WRAPPED_LINES = 2
SAMPLE = 100
NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*(?:,? +[^\W\d_a-z][\w.'’-]*){0,5}")


class KeyedLine(NamedTuple):
    lead: str  # what comes before the first key: a name, or the end of the value above
    pairs: list[Pair]


def find_key_values(page: int, lines: Sequence[Line]) -> Iterator[Region]:
    keyed = keyed_lines(lines)

    def wraps(start: int, index: int, following: int) -> bool:
        above, line = lines[index - 1], lines[index]
        is_close = above.y0 - line.y0 < 1.5 * line.size and ":" not in line.text
        is_enclosed = following in keyed and following - start <= MAX_WRAPPED_LINES + 1
        is_value = (is_close or is_enclosed) and not is_caption(line.text)
        return is_value and is_wrapped(lines[start], above, line)

    for run in runs_of_entries(lines, list(keyed), wraps):
        for entries in listings(run, keyed):
            start, end = entries[0].start, entries[-1].stop
            subject, pairs = pairs_in(entries, keyed, lines)
            if (
                is_data(pairs[:SAMPLE])
                and not runs_into(lines[start - 1], lines[start])
                and not among_citations(lines, start, end)
            ):
                box, score = around(lines[start:end]), 1 - 1 / (len(pairs) + 1)
                yield Region(page, box, "key_value", score, tuple(pairs), subject)


def keyed_lines(lines: Sequence[Line]) -> dict[int, KeyedLine]:
    """By their indices. A pair with no other nearby is passed over, which spares most prose."""
    signed = {
        at: ln.text
        for at, ln in enumerate(lines)
        if ":" in ln.text or "=" in ln.text or "：" in ln.text
    }
    known = {text.partition(":")[0].strip() for text in signed.values()}
    found = {}
    for before, at, after in zip([-inf, *signed], signed, [*signed, inf][1:], strict=False):
        is_lonely = min(at - before, after - at) > MAX_WRAPPED_LINES + 1
        if not is_lonely or signed[at].count(":") + signed[at].count("：") > 1:
            lead, pairs = pairs_of(signed[at], known)
            if pairs and (not lead or lead.endswith(VALUE_ENDS) or NAME.fullmatch(lead)):
                found[at] = KeyedLine(lead, pairs)
    return found


def is_wrapped(keyed: Line, above: Line, line: Line) -> bool:
    """Whether a line with no key is more of the value that began on the keyed line."""
    indented = line.x0 > keyed.x0 + line.size / 2
    overflows = len(above.text) > MAX_KEY_LENGTH and line.text[:1].islower()
    return indented or overflows or above.text.endswith((":", ",", "-"))


def listings(run: Sequence[range], keyed: Mapping[int, KeyedLine]) -> Iterator[list[range]]:
    """A name starts another listing, and a lone key that opens a paragraph belongs to none."""
    found: list[list[range]] = [[]]
    for entry in run:
        lead, pairs = keyed[entry.start]
        if lead and not lead.endswith(VALUE_ENDS):
            found.append([])
        if len(entry) <= MAX_WRAPPED_LINES + 1:
            found[-1].append(entry)
        else:
            found[-1] += [entry[:1]] if pairs[1:] else []
            found.append([])
    return filter(None, found)


def pairs_in(
    entries: Sequence[range], keyed: Mapping[int, KeyedLine], lines: Sequence[Line]
) -> tuple[str | None, list[Pair]]:
    """The subject and the pairs. A first key that alone has no value is a title."""
    leads = [keyed[entry.start].lead for entry in entries]
    pairs = []
    for entry, end in zip(entries, [*leads[1:], ""], strict=True):
        *whole, (key, value) = keyed[entry.start].pairs
        wrapped = (lines[index].text for index in entry[1:])
        pairs += [*whole, (key, " ".join([value, *wrapped, end]).strip(PADDING))]
    if not pairs[0][1] and all(value for _, value in pairs[1:]):
        return pairs[0][0], pairs[1:]
    return None if leads[0].endswith(VALUE_ENDS) else leads[0] or None, pairs


def is_data(pairs: Sequence[Pair]) -> bool:
    """Mostly terse values. Two pairs can come about by chance, so they must be plainer still."""
    values = [value for _, value in pairs if value]
    terse = sum(value.count(" ") < MAX_VALUE_WORDS and not is_sentence(value) for value in values)
    if terse < 2 or 2 * terse <= len(values):
        return False
    lookalikes = sum(
        is_notation(text) or is_citation(text) or is_heading(text) or is_unbalanced(text)
        for text in map(": ".join, pairs)
    )
    if 3 * lookalikes > len(pairs):
        return False
    lower = sum(key[0].islower() for key, _ in pairs)
    short = all(value.count(" ") < MAX_KEY_WORDS for value in values)
    if len(values) == 2:
        return short and not lower
    # A stray key in lower case is the end of a longer one, from the line before.
    return short or len(values) > 3 or lower in (0, len(pairs))


def pairs_of(text: str, known: set[str]) -> tuple[str, list[Pair]]:
    """What comes before the first key, as a name before its particulars does, and the pairs."""
    if setting := SETTING.fullmatch(text):
        return "", [(setting[1], setting[2])]
    if not (":" in text or "：" in text) or len(text) > MAX_LINE_LENGTH or NOT_PAIRS.match(text):
        return "", []
    first, *pieces = COLON.split(unmarked(text))
    lead, key = "", first
    if len(pieces) > 1 and (
        not is_key(first) or (first.rpartition(" ")[0].isupper() and first.count(" ") > 1)
    ):
        lead, key = parted(first, known)
    if not pieces or not is_key(key) or is_sentence(lead) or is_caption(text):
        return "", []
    pairs, value = [], ""
    for piece in pieces[:-1]:
        rest, following = parted(piece, known)
        if is_key(following) and (following[0].islower() == key[0].islower() or rest[-1:] == ";"):
            pairs.append((key, (value + rest).strip(PADDING)))
            key, value = following, ""
        else:
            value += piece + ": "
    return lead, [*pairs, (key, (value + pieces[-1]).strip())]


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
    words = text.split()
    return (
        1 < len(text) <= MAX_KEY_LENGTH
        and len(words) <= MAX_KEY_WORDS
        and bool(KEY.fullmatch(text))
        and not FULL_STOP.search(text)
        and not any(FUNCTION_WORDS.get(word) in ("r", "v") for word in words)
        and (not words[0].islower() or (text.islower() and len(words) < 3))
    )
