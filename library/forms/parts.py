"""Decide whether the text of one field holds several values."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from library.forms.kinds import LABEL_WORDS, has_word
from library.forms.marking import OPENS
from library.forms.model import Field
from library.forms.naming import POSTCODE, common_kind, is_mostly
from library.forms.patterns import part, patterns_of
from library.forms.picking import (
    sample_values,
)
from library.forms.slots import Slot
from library.forms.wording import BREAKS, by_separator, by_wording

SELF_EVIDENT = ("date", "time", "email", "url", "phone", "amount")


def by_text(field: Field, slots: Sequence[Slot], *, labelled: bool) -> list[Field]:
    """The values within one text. The whole stays too, where it may be one value after all."""
    values = sample_values(field, slots)
    if len(set(values)) < 2 or is_small_print(values):
        return [field]
    worded = by_wording(values)
    if not (constants := worded or by_separator(values)):
        return [field]
    patterns = patterns_of(constants)
    parts = [replace(field, pattern=pattern) for pattern in patterns]
    kinds = [common_kind([part(pattern, value) or "" for value in values]) for pattern in patterns]
    if len(parts) == 1:
        is_glossed = kinds == ["amount"] and len(constants[1].split()) > 2
        return parts if is_glossed or is_padding(constants, field, labelled=labelled) else [field]
    in_sentence = field.label.endswith(OPENS) or not labelled
    wording = sum(len(constant.split()) for constant in constants) if worded else 0
    if (wording > 2 and in_sentence) or constants[1].strip() in ("|", "·", "•"):
        return parts
    if labelled:
        has_figures = any(kind in SELF_EVIDENT for kind in kinds[1:]) and (
            worded or "text" not in kinds
        )
        is_dated = kinds[0] == "date"
        has_two_labels = constants[1].strip() == "/" and "/" in field.label
        goes_on = wording > 0 and (in_sentence or has_word(LABEL_WORDS, constants[1]))
        has_parts = has_figures or is_dated or has_two_labels or goes_on
        return [field, *parts] if has_parts else [field]
    is_town = constants[1] == ", " and is_mostly(POSTCODE, values) and "date" not in kinds
    if is_town or (not worded and set(kinds) == {"number"}):
        return [field]
    may_be_one = set(kinds) == {"date"} or (not worded and constants[1] == ", ")
    return [field, *parts] if may_be_one else parts


def is_padding(constants: Sequence[str], field: Field, *, labelled: bool) -> bool:
    """Whether the constant words around a single value are no part of it."""
    before, after = constants
    if not labelled:
        is_name = all(word.isalpha() and word.istitle() for word in (before + after).split())
        return not (is_name and field.line)
    ends_sentence = after.endswith((",", ".", "!")) or len(after.split()) > 1
    is_aside = not before and (after == "," or after.lstrip().startswith(BREAKS[1:]))
    return is_aside or (field.label.endswith(OPENS) and ends_sentence)


def is_small_print(values: Sequence[str]) -> bool:
    """Long, and in one of a few wordings: the template has changed over time."""
    return median(len(v.split()) for v in values) >= 8 and len(set(values)) <= len(values) / 4
