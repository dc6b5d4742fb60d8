"""The settings of a model file, and the values that each admits."""

from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from library.forms.kinds import KINDS
from library.forms.model import Span
from library.forms.patterns import HOLE, VALUE
from library.forms.records import ModelError

MAX_NUMBER = 100_000
PLACES = ("after", "below", "form", "table")
Checked = TypeVar("Checked")


class Entry:
    """A TOML table that knows its place in the file."""

    def __init__(self, data: object, place: str, keys: Collection[str]) -> None:
        self.place = place
        if not isinstance(data, dict):
            raise self.error('expected settings in braces, such as { after = "Date:" }')
        self.data: dict[str, Any] = data
        for key in data:
            self.expect_among(key, keys, "no setting")

    def error(self, problem: str) -> ModelError:
        return ModelError(f"{self.place}: {problem}.")

    def expect_among(self, text: str, choices: Collection[str], otherwise: str) -> None:
        if text not in choices:
            close = get_close_matches(text[:80], choices, n=1)
            hint = f". Perhaps “{close[0]}” is meant" if close else ""
            raise self.error(f"“{text[:80]}” is {otherwise}{hint}")

    def get(self, key: str, check: Callable[[Any], Checked], default: Any) -> Checked:
        try:
            value: Checked = check(self.data[key]) if key in self.data else default
        except ValueError as expected:
            raise self.error(f"`{key}` must be {expected}") from None
        return value


def string(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("text in quotes")
    return value


def strings(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(v, str) and v.strip() for v in value):
        raise ValueError('a list of texts, such as ["Date:", "Total"]')
    return tuple(value)


def named(value: object) -> dict[str, Any]:
    if not isinstance(value, dict) or not all(name.strip() for name in value):
        raise ValueError("a section with a name before each `=`")
    return value


def number(value: object) -> int:
    if type(value) is not int or abs(value) > MAX_NUMBER:
        raise ValueError(f"a whole number up to {MAX_NUMBER:,}")
    return value


def count(value: object) -> int:
    if number(value) < 1:
        raise ValueError("1 or more")
    return number(value)


def interval(value: object) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2 or number(value[0]) >= number(value[1]):
        raise ValueError("a left and a right edge, such as [0, 300]")
    return value[0], value[1]


def span(value: object) -> Span:
    ends = list(map(number, value if isinstance(value, list) else [value, value]))
    if len(ends) != 2 or 0 in ends or (ends[0] > ends[1] and ends[0] * ends[1] > 0):
        raise ValueError("a number or [first, last], counted from 1 or back from -1")
    return ends[0], ends[1]


def kind(value: object) -> str:
    if value not in KINDS:
        raise ValueError(f"among {', '.join(KINDS)}")
    return string(value)


def pattern(value: object) -> str:
    text = string(value)
    if text.count(VALUE) != 1 or not all(HOLE.split(text)[2:-1:2]):
        raise ValueError('text with one {} for the value and * for others, such as "*, {}"')
    return text


FIELD_SETTINGS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys((*PLACES, "section", "row", "column"), string),
    **dict.fromkeys(("nth", "uses", "paragraphs", "lines", "rows"), count),
    **dict.fromkeys(("paragraph", "line"), span),
    "x": interval,
    "holds": kind,
    "skip": lambda value: tuple(map(kind, strings(value))),
    "down": number,
    "pattern": pattern,
}
