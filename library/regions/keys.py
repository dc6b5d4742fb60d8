"""Split one line into keys and values."""

import re
from collections.abc import Sequence

from library.regions.captions import CAPTION
from library.regions.classes import FUNCTION_WORDS
from library.regions.lists import DATED, unmarked
from library.regions.lookalikes import (
    is_sentence,
    is_unbalanced,
)

MAX_KEY_WORDS = 5
MAX_KEY_LENGTH = 40
MAX_LINE_LENGTH = 2000
PADDING = " ,;|/"

# Not the colon of a time, a ratio, an address or a scope.
COLON = re.compile(r"(?<=[^\s:])\s*(?::(?:\s+|$)|：\s*|(?<=[^\W\d]{2}):(?=[\dA-Z]))")
KEY = re.compile(r"[^\W\d][\w .'’/()#&%°-]*")
SETTING = re.compile(r"([A-Za-z][\w.-]{2,40}) *= *(\"[^\"]*\"|[\w/][\w./:@-]*)")
FULL_STOP = re.compile(r"[a-z]{5}\. ")
DECLARATION = re.compile(r"[a-z]\w* \w+ : ")
WORD = re.compile(r"\S+")
WIDE_GAP = re.compile(r"\s{2,}|[;|,] ")
# Words that seldom make a key alone, and words that seldom end a value: `Eye Color`.
KEY_ENDING = re.compile(
    r"name|number|n[or]\.?|#|id|code|date|type|colou?r|address|time|price", re.I
)
KEY_OPENING = re.compile(
    r"first|last|full|middle|given|family|due|start|end|birth|eye|hair|zip|postal|phone|serial"
    r"|account|order|invoice|customer|tax|unit|total|home",
    re.I,
)
LINKS = frozenset(["of", "per", "de", "&"])

Pair = tuple[str, str]


def pairs_of(text: str, known: set[str]) -> tuple[str, list[Pair]]:
    """What comes before the first key, as a name before its particulars does, and the pairs."""
    if len(text) > MAX_LINE_LENGTH or DATED.match(text) or DECLARATION.match(text):
        return "", []
    if setting := SETTING.fullmatch(text):
        return "", [(setting[1], setting[2])]
    first, *pieces = COLON.split(unmarked(text))
    lead, key = "", first
    if len(pieces) > 1 and (
        not is_key(first) or (first.rpartition(" ")[0].isupper() and first.count(" ") > 1)
    ):
        lead, key = parted(first, known)
    if not pieces or not is_key(key) or is_sentence(lead) or CAPTION.match(text):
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
    tail = WIDE_GAP.split(piece)[-1]
    starts = [word.start() for word in WORD.finditer(piece)][-MAX_KEY_WORDS - 1 :]
    if not starts:
        return piece, ""
    set_apart = tail != piece and piece[-len(tail) - 2].isspace() and is_key(tail)
    familiar = [at for at in starts[1:] if piece[at:] in known and " " in piece[at:]]
    if set_apart or familiar:
        cut = len(piece) - len(tail) if set_apart else familiar[0]
    else:
        cut = starts[-key_length(piece[starts[0] :].split())]
    return piece[:cut].strip(), piece[cut:]


def key_length(words: Sequence[str]) -> int:
    """How many of the last words make the key, where only single spaces part it from a value."""
    for count in range(1, len(words)):
        before, first = words[-count - 1], words[-count]
        if before[-1] in ",;|" or (before[0].isdigit() and count > 1):
            return count
        unfinished = first in LINKS or before in LINKS or not first[0].isupper()
        if unfinished and not any(word[0].isupper() for word in words[:-count]):
            return 1
        spare = count + 1 < len(words)  # the value keeps a word
        after_figure = spare and words[-count - 2][-1].isdigit() and before.istitle()
        compound = KEY_OPENING.fullmatch(before) or (after_figure and KEY_ENDING.fullmatch(first))
        if not spare or not (unfinished or compound):
            return count
    return 1


def is_key(text: str) -> bool:
    """A short noun phrase, and not the end of a sentence that leads up to a colon."""
    words = text.split()
    return (
        1 < len(text) <= MAX_KEY_LENGTH
        and len(words) <= MAX_KEY_WORDS
        and bool(KEY.fullmatch(text))
        and not is_unbalanced(text)
        and not FULL_STOP.search(text)
        and words[0] not in FUNCTION_WORDS
        and not any(
            FUNCTION_WORDS.get(word.lower(), "p") in "rv" for word in words if word.islower()
        )
        and (len(words) == 1 or not words[0].islower() or (text.islower() and len(words) < 3))
    )
