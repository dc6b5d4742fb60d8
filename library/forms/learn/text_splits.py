"""Split the text of one field into several values, by the wording or marks that samples share.

The words that all samples have are lined up. Of those, the ones that belong to a name or a figure
go back to their value, and the rest are the constants of a pattern.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import compress, groupby
from statistics import median, mode

from library.forms.counting import NEARLY_ALL, Item, document_frequency, usual
from library.forms.extract.marking import Label
from library.forms.extract.parser import value_of
from library.forms.learn.inline_labels import NAME_PARTICLES
from library.forms.naming import has_label_word
from library.forms.template import HOLE, OPENS, VALUE, FieldSpec, Misfit, part, patterns_of
from library.forms.value_types import (
    SELF_EVIDENT,
    UNIT,
    common_type,
    content_name,
    is_part_of_value,
    is_quantity,
    pieces_of,
)
from library.lexicon.dates import DATE
from library.lexicon.prose import FUNCTION_WORDS, is_prose

TOKEN = re.compile(rf"\s+|{DATE}(?!\w)|[(\[]|(?:\w\.){{2,}}|\S+?(?=[,.:;!)\]]?(?:\s|$))|\S")
BARS = frozenset("|·•")
MARKS = BARS | frozenset(",;:()[]@#=/-–—→")
MAX_WORDS = 250
MAX_SAMPLES = 30
MAX_PIECES = 6
VALUE_WORDS = 6  # on average, in a text that is mostly values
FEW_SAMPLES = 3  # so few may share a word by chance


def by_text(field: FieldSpec, labels: Sequence[Label], *, labelled: bool) -> list[FieldSpec]:
    parts = by_wording(field, labels, labelled=labelled)
    finest = parts[1:] if parts[0] is field and parts[1:] else parts
    pieces = [one for part in finest for one in by_pieces(part, labels, labelled=labelled)]
    return pieces if finest is parts else [field, *pieces]


def by_pieces(field: FieldSpec, labels: Sequence[Label], *, labelled: bool) -> list[FieldSpec]:
    """Values that nothing but a space divides: a date and a time, or a team and its score."""
    values = samples(value_of, field, labels)
    cut = list(map(pieces_of, values))
    shape = usual(tuple(map(is_quantity, pieces)) for pieces in cut)
    if not (shape and 1 < len(shape) <= MAX_PIECES):
        return [field]
    columns = list(zip(*(pieces for pieces in cut if len(pieces) == len(shape)), strict=True))
    varying = [at for at, column in enumerate(columns, 1) if len(set(column)) > 1]
    is_dated = any(common_type(column) in ("date", "time") for column in columns)
    is_free = not labelled or field.pattern or field.label.endswith(OPENS)
    is_postal = content_name(values) in ("street", "address", "city")
    has_figure = len(varying) > 1 and any(shape[at - 1] for at in varying)
    if not (has_figure and (is_dated or (is_free and not is_postal))):
        return [field]
    pieces = [replace(field, piece=at, pieces=len(shape)) for at in varying]
    return pieces if field.pattern and not is_dated else [field, *pieces]


def by_wording(field: FieldSpec, labels: Sequence[Label], *, labelled: bool) -> list[FieldSpec]:
    """The values within one text. The whole stays too, where it may be one value after all."""
    values = samples(value_of, field, labels)
    if len(set(values)) < 2 or is_small_print(values) or common_type(values) in SELF_EVIDENT:
        return [field]
    constants = shared_wording(values, marks_only=False)
    is_opened = field.label.endswith(OPENS) or bool(constants and constants[0])
    postal = "" if is_opened else content_name(values)
    if not constants or postal in ("street", "address"):
        constants = shared_wording(values, marks_only=True)
    if postal == "city":
        return [field]
    if not constants:
        return [field] if labelled and field.after else [field, *after_first_word(field, values)]
    parts = [replace(field, pattern=pattern) for pattern in patterns_of(constants)]
    types = [common_type(samples(value_of, one, labels)) for one in parts]
    in_sentence = field.label.endswith(OPENS) or not labelled
    if len(parts) == 1:
        if is_padding(constants, field, labelled=labelled):
            return parts
        is_caption = (field.after is None or in_sentence) and not field.line
        stands_out = types[0] in SELF_EVIDENT or (is_caption and types[0] != "text")
        return [field, *parts] if stands_out else [field]
    inner = " ".join(constants[1:-1]).split()
    wording = [word for word in " ".join(constants).split() if any(map(str.isalpha, word))]
    has_labels = len(set(values)) > FEW_SAMPLES and any(word[0].isupper() for word in inner)
    is_list = has_labels and (is_opened or set(types) != {"text"})  # and no `Omar Al Amin`
    if is_list or (len(wording) > 2 and in_sentence) or not BARS.isdisjoint(inner):
        return parts
    has_two_labels = "/" in inner and "/" in field.label
    has_figures = not set(SELF_EVIDENT).isdisjoint(types)
    is_compound = has_figures or has_two_labels or in_sentence
    return [field, *parts] if is_compound else [field]


def after_first_word(field: FieldSpec, values: Sequence[str]) -> list[FieldSpec]:
    """What follows a word that opens every value. It may be a label, as in `Referee Ada Berg`."""
    first, *others = {value.split()[0] for value in values}
    if others or not first.isalpha() or first.lower() in FUNCTION_WORDS or len(set(values)) < 3:
        return []
    return [replace(field, pattern=f"{first} {VALUE}")]


def is_padding(constants: Sequence[str], field: FieldSpec, *, labelled: bool) -> bool:
    """Whether the constant words around a single value are no part of it."""
    before, after = constants
    if not labelled:
        words = (before + after).split()
        capitals = all(word.istitle() or word in NAME_PARTICLES for word in words)
        is_open_name = before[:1].isupper() and words[-1] in NAME_PARTICLES  # as `Bank of` is
        return not (capitals and (field.line or is_open_name))
    ends_sentence = after.endswith((",", ".", "!")) or len(after.split()) > 1
    return field.label.endswith(OPENS) and ends_sentence


def is_small_print(values: Sequence[str]) -> bool:
    """Long, and in one of a few wordings: the template has changed over time."""
    return median(len(v.split()) for v in values) >= 8 and len(set(values)) <= len(values) / 4


def shared_wording(values: Sequence[str], *, marks_only: bool) -> list[str] | None:
    """The constants before, between and after the values, if nearly all samples fit them."""
    distinct = list(dict.fromkeys(values))[:MAX_SAMPLES]
    length = median(len(value.split()) for value in distinct)
    if length > MAX_WORDS:
        return None
    tokens, steady = lined_up([TOKEN.findall(value) for value in distinct], marks_only=marks_only)
    constants = constant_runs(tokens, steady)
    wording = sum(word not in MARKS for word in " ".join(constants).split())
    is_terse = length - wording <= VALUE_WORDS * (len(constants) - 1)
    is_sure = not wording or len(distinct) > FEW_SAMPLES
    if not any(constants) or not (wording >= 0.3 * length or (is_terse and is_sure)):
        return None
    pattern = patterns_of(constants)[0]
    fitting = sum(part(pattern, value) is not None for value in values)
    return constants if fitting >= NEARLY_ALL * len(values) else None


def lined_up(samples: Sequence[list[str]], *, marks_only: bool) -> tuple[list[str], list[bool]]:
    """The tokens of a typical sample, and for each whether nearly all have it in that place."""
    counts = document_frequency(filter(str.strip, tokens) for tokens in samples)
    # Only common tokens are matched: a town that two values share would pull them out of line.
    common = {token for token, count in counts.items() if count >= NEARLY_ALL * len(samples)}
    common &= MARKS if marks_only else common
    skeletons = [tuple(token for token in tokens if token in common) for tokens in samples]
    commonest = mode(skeletons)
    typical = max(compress(samples, (one == commonest for one in skeletons)), key=len)
    places = [at for at, token in enumerate(typical) if token in common]
    matched: Counter[int] = Counter()
    for other in skeletons:
        for at, _, size in SequenceMatcher(None, commonest, other, False).get_matching_blocks():
            matched.update(places[at : at + size])
    return typical, [matched[at] >= NEARLY_ALL * len(samples) for at in range(len(typical))]


def constant_runs(tokens: Sequence[str], steady: Sequence[bool]) -> list[str]:
    """The wording around the values. What is equal by chance, as a year is, goes to its value."""
    fixed = [token.isspace() or same for token, same in zip(tokens, steady, strict=True)]
    runs = [list(run) for same, run in groupby(range(len(tokens)), fixed.__getitem__) if same]
    is_sentence = is_prose("".join(compress(tokens, fixed)), min_words=4)
    leading = ([tokens[at] for at in run] for run in runs if run[-1] < len(tokens) - 1)
    has_labels = any(r[1][0].isupper() and {",", *BARS}.isdisjoint(r) for r in leading if r[1:])
    constants, ending = [""], ""
    for run in runs:
        before, after = "".join(tokens[: run[0]][-1:]), "".join(tokens[run[-1] + 1 :][:1])
        is_list = has_labels or is_quantity(after)
        text = wording([tokens[at] for at in run], before, after, is_sentence, is_list)
        if not before:
            constants[0] = text
        elif not after:
            ending = text
        elif text:
            constants.append(text)
    return [*constants, ending]


def wording(run: list[str], before: str, after: str, is_sentence: bool, is_list: bool) -> str:
    """A constant run without the names and figures at its ends, or nothing if that is all of it.

    `before` and `after` are the tokens that vary on either side. A word with a capital is a name in
    a sentence. Elsewhere it is a label, unless it ends a name, as `Hotel` does, or is a lone first
    word, as in `New York`, in a text that is no list of labelled values.
    """
    words = [at for at, one in enumerate(run) if one[0].isalpha() and not is_part_of_value(one)]
    if words[:1] == [1] and UNIT.fullmatch(run[1]):
        words = words[1:]
    marks = [at for at, token in enumerate(run) if token in MARKS or (token == "." and words)]
    plain = {at for at in words if run[at].islower() or has_label_word(run[at])}
    labels = set() if is_sentence else set(words)
    if not before and len(words) == 1 and not (is_list or marks):
        labels.clear()
    elif not is_quantity(before):
        stops = [at for at in marks if run[at] not in ".:#="] + [len(run)] * (not after)
        name = {at for at in words if at < min(stops, default=0)}
        labels -= name if len(name) <= 2 else set()
    if not (kept := sorted({*marks, *plain, *labels})):
        return "." if not after and run[-1] == "." else ""
    start, end = kept[0] if before else 0, kept[-1] + 1 if after else len(run)
    start -= start > 0 and run[start - 1].isspace()
    end += end < len(run) and run[end].isspace()
    text = "".join(run[start:end])
    return "" if HOLE.search(text) else text


def samples(
    pick: Callable[[Label, FieldSpec], Item], field: FieldSpec, labels: Sequence[Label]
) -> list[Item]:
    """What `lines_of` or `value_of` finds for a field, at each of the labels that has it."""
    found = []
    for label in labels:
        with suppress(Misfit):
            found.append(pick(label, field))
    return list(filter(None, found))
