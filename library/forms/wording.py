"""Learn the constants of a pattern: the wording or the separators that samples of a text share."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby
from statistics import median

from library.forms.kinds import LABEL_WORDS, has_word, is_part_of_value, kind_of
from library.forms.patterns import HOLE, SEPARATORS, part, patterns_of

ENOUGH = 0.9  # of the values must fit a pattern
TOKEN = re.compile(r"\s+|(?:\w\.){2,}|\S+?(?=[,.;!)]?(?:\s|$))|\S")
LABEL_MARKS = ("#", "=", "-", "–")
BREAKS = (".", "|", "·", "•", "/", "-", "–")
MAX_WORDS = 250
TITLE_WORDS = 14
RANGE_WORDS = ("from", "to", "until", "through", "vom", "von", "bis", "@", ":")


def by_wording(values: Sequence[str]) -> list[str] | None:
    """The constant words of a sentence into which the values were filled."""
    distinct = list(dict.fromkeys(values))
    length = median(len(value.split()) for value in distinct)
    if len(distinct) < 2 or length > MAX_WORDS or any(kind_of(v) == "date" for v in distinct):
        return None
    tokens = [re.findall(TOKEN, value) for value in distinct[:30]]
    first = tokens[0]
    having = Counter(token for found in tokens for token in set(found))
    common = {t for t, count in having.items() if count >= ENOUGH * len(tokens) and not t.isspace()}
    misses = [0] * len(first)
    for other in tokens[1:]:
        shared = shared_tokens(first, other, common)
        misses = [count + (at not in shared) for at, count in enumerate(misses)]
    steady = [count <= (1 - ENOUGH) * len(tokens) for count in misses]
    constants = constant_runs(first, steady)
    if constants[-1] == ")" and "(" in distinct[0]:
        constants[-1] = ""
    words = sum(len(constant.split()) for constant in constants)
    enough = words >= 0.3 * length or (words and length <= 8 and len(distinct) > 3)
    return refined(constants, values) if enough and fits(constants, values) else None


def shared_tokens(first: Sequence[str], other: Sequence[str], common: set[str]) -> set[int]:
    """Only common words are matched: a town that two values share would pull them out of line."""
    places = [at for at, token in enumerate(first) if token in common]
    ours, theirs = [first[at] for at in places], [token for token in other if token in common]
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    return {places[at] for start, _, size in blocks for at in range(start, start + size)}


def constant_runs(tokens: Sequence[str], steady: Sequence[bool]) -> list[str]:
    """The wording around the values. What is equal by chance, as a year is, goes to its value."""
    fixed = [token.isspace() or same for token, same in zip(tokens, steady, strict=True)]
    titled = is_titled(tokens, fixed)
    constants = [""]
    for is_fixed, run in groupby(range(len(tokens)), key=fixed.__getitem__):
        places = list(run)
        if not is_fixed:
            continue
        opens, closes = places[0] == 0, places[-1] == len(tokens) - 1
        text = wording([tokens[at] for at in places], opens, closes, titled)
        if opens:
            constants[0] = text
        elif closes:
            return [*constants, text]
        elif text:
            constants.append(text)
    return [*constants, ""]


def is_titled(tokens: Sequence[str], fixed: Sequence[bool]) -> bool:
    """Opens or ends as a label or a title does, so that its capitals are no sign of a name."""
    varying = [at for at, is_fixed in enumerate(fixed) if not is_fixed] or [0]
    opening, ending = (
        "".join(tokens[: varying[0]]).split(),
        "".join(tokens[varying[-1] + 1 :]).split(),
    )
    before, after = (
        sum(w[0].isupper() and not is_part_of_value(w) for w in run) for run in (opening, ending)
    )
    is_short = len(tokens) < 2 * TITLE_WORDS
    return (is_short and (before > 1 or after > 2)) or (
        bool(opening) and opening[-1].endswith(LABEL_MARKS)
    )


def wording(run: list[str], opens: bool, closes: bool, titled: bool) -> str:
    """A constant run without the names and figures at its ends, or nothing if that is all of it."""
    plain = [at for at, token in enumerate(run) if is_plain(token, titled)]
    if not plain:
        return run[-1] if closes and run[-1] in ".,)!" else ""
    stops = [at for at, token in enumerate(run) if token in BREAKS and at < plain[0]]
    if (
        not (stops or closes)
        and plain[0] > 2
        and run[plain[0]].istitle()
        and run[plain[0] - 2].isalpha()
    ):
        stops = [plain[0] - 2]  # a label of two words, as `Roll No.`
    start, end = (stops or plain)[-bool(stops)], plain[-1] + 1
    while start and (opens or run[start - 1].isspace() or run[start - 1] in ",.;"):
        start -= 1
    while end < len(run) and (closes or run[end].isspace() or run[end] in ",.;"):
        end += 1
    text = "".join(run[start:end])
    return "" if HOLE.search(text) else text


def is_plain(word: str, titled: bool) -> bool:
    """A word of the sentence, as opposed to one of a name or a figure."""
    common = word.islower() or has_word(LABEL_WORDS, word) or word.casefold() in RANGE_WORDS
    in_title = titled and (word[0].isalpha() or word in LABEL_MARKS)
    return (common or in_title) and not is_part_of_value(word)


def refined(constants: Sequence[str], values: Sequence[str]) -> list[str]:
    """The constants with those of a bracket that ends a value, as in `Invoice (380) no. 12`."""
    found = [constants[0]]
    for pattern, following in zip(patterns_of(constants), constants[1:], strict=True):
        parts = [text for value in values if (text := part(pattern, value))]
        if ends_in_bracket(parts):
            found += [" (", ")" + following]
        elif following.endswith(")") and ends_in_bracket([text + following for text in parts]):
            found += [" (", following]
        else:
            found.append(following)
    return found


def ends_in_bracket(values: Sequence[str]) -> bool:
    return bool(values) and all(value.endswith(")") and " (" in value for value in values)


def by_separator(values: Sequence[str]) -> list[str] | None:
    """The same number of one separator in each value, or a bracket at the end of each."""
    if any(kind_of(value) not in ("text", "phone") for value in values[:20]) or (
        all(kind_of(v) == "phone" for v in values[:20]) and not ends_in_bracket(values)
    ):
        return None
    for separator in SEPARATORS:
        count = int(median(value.count(separator) for value in values))
        constants = ["", *[separator] * count, ""]
        short = median(len(value.split()) for value in values) <= 6 * (count + 1)
        if count and short and fits(constants, values) and not cuts_date(constants, values[0]):
            return constants
    return ["", " (", ")"] if ends_in_bracket(values) else None


def cuts_date(constants: Sequence[str], value: str) -> bool:
    return constants[1] == ", " and bool(re.search(r"[A-Za-z]{3}\.? \d\d?, \d{4}", value))


def fits(constants: Sequence[str], values: Sequence[str]) -> bool:
    pattern = patterns_of(constants)[0]
    return sum(part(pattern, value) is not None for value in values) >= ENOUGH * len(values)
