"""What type of value a text is by its shape, and what a column of such texts holds."""

import re
from collections.abc import Callable, Sequence
from datetime import date, time
from decimal import Decimal
from functools import lru_cache, partial
from statistics import median
from typing import Any

from library.forms.counting import MOST, share, usual
from library.lexicon.dates import (
    DATE,
    TIME,
    is_date,
    is_time,
    month_number,
    parse_date,
    parse_time,
)
from library.lexicon.numbers import CURRENCY, MINUS, currency_of, is_numeric, parse_number

_SIGNED = r"[-+−–(]? ?{}\)?-?(?: ?[CD]R)?"
_DIGITS = r"\d[\d.,' ]*"
_MONEY = rf"(?:{CURRENCY} ?{MINUS}?{_DIGITS}|{_DIGITS}{CURRENCY}|(?:{_DIGITS})?\d[.,]\d\d)"
_SHAPES: dict[str, Callable[[str], object]] = {"date": is_date, "time": is_time} | {
    name: re.compile(pattern).fullmatch
    for name, pattern in {
        "email": r"[^\s@]+@[^\s@]+\.\w+",
        "url": r"(?i)(?:https?://|www\.)\S+",
        "amount": _SIGNED.format(_MONEY),
        "percent": r"[-+−–]?\d[\d.,]* ?%",
        "number": _SIGNED.format(r"(?:\d[\d.,']*|\d{1,3}(?: \d{3})+)"),
        "phone": r"(?=(?:\D*\d){7})\+?[\d(][\d ()./-]+(?:x\d+)?",
        "code": r"(?=\D*\d)\S+",
    }.items()
}
MOMENTS = ("date", "time")
VALUE_TYPES = (*_SHAPES, "text")
SELF_EVIDENT = (*MOMENTS, "email", "url", "phone", "amount")  # need no label
A_DATE = re.compile(DATE)
PIECE = re.compile(rf"(?<!\S)({DATE}|{TIME}|{CURRENCY}?{MINUS}?\d(?:[\d.,]*\d)?%?)(?!\S)")
STREET = re.compile(r"\d{1,5}\w? \D+ \D{2}|\D+(?:str|weg)\D* \d|p\.? ?o\.? box", re.IGNORECASE)
POSTCODE = re.compile(r"\b(\d{4,6}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b")
TOWN = re.compile(rf"{POSTCODE.pattern} \D+$|\D+ {POSTCODE.pattern}(-\d+)?$")
DATE_RANGE = re.compile(rf"{DATE} \S+ {DATE}$")
LONG_TEXT = 12  # words
LONG_IDENTIFIER = 9  # digits
ORDERS = ("dmy", "mdy", "ymd")
LONGEST_SHAPE = 80  # characters
CURRENCY_SIGN = re.compile(CURRENCY)
UNIT = re.compile(r"years|yrs|months|days|mins?|kg|lbs|[ckm]?m|kWh|ml|(?i:[ap]\.?m\.?)|%")
READERS: list[Callable[[str], Any]] = [
    *(partial(parse_number, point=point) for point in ".,"),
    *(partial(parse_date, order=order) for order in ORDERS),
    parse_time,
]


@lru_cache(maxsize=1 << 14)
def type_of(text: str) -> str:
    """The first of `VALUE_TYPES` that the whole text is."""
    if len(text) > LONGEST_SHAPE:
        return "text"
    return next((name for name, fits in _SHAPES.items() if fits(text)), "text")


@lru_cache(maxsize=1 << 14)
def is_quantity(text: str) -> bool:
    """A number, with or without a unit, a date, or the `n.a.` that stands for one."""
    is_labelled = len(text) > 3 and text[:3].isalpha() and not currency_of(text)  # as `VAT 20%` is
    return (is_numeric(text) and text != "#" and not is_labelled) or type_of(text) in MOMENTS


def is_figure(text: str) -> bool:
    return is_quantity(text) and type_of(text) not in MOMENTS


@lru_cache(maxsize=1 << 14)
def is_text(text: str) -> bool:
    """Could be a label or a heading, as far as its shape goes."""
    lettered = any(map(str.isalpha, text)) or text in ("#", "%", "№")
    return lettered and type_of(text) == "text" and not is_quantity(text)


def is_part_of_value(word: str) -> bool:
    """Belongs to a number or a date, even if it is the same in every file."""
    return any(map(str.isdigit, word)) or bool(month_number(word) or CURRENCY_SIGN.fullmatch(word))


def pieces_of(text: str) -> list[str]:
    """`Kelso 3` is two pieces, and so is `5 May 14:30`."""
    return [piece for cut in PIECE.split(text) if (piece := cut.strip())]


def common_type(values: Sequence[str]) -> str:
    return usual(map(type_of, values), MOST) or "text"


def content_name(values: Sequence[str]) -> str:
    """A name for a column that has no label."""

    def most(test: Callable[[str], object]) -> bool:
        return share(map(test, values)) >= MOST

    if (kind := common_type(values)) != "text" or not values:
        return kind
    if most(DATE_RANGE.match):
        return "period"
    if median(len(value.split()) for value in values) >= LONG_TEXT or most(A_DATE.search):
        return "text"
    if most(STREET.search) and most(lambda value: POSTCODE.search(value.partition(" ")[2])):
        return "address"
    return "street" if most(STREET.match) else "city" if most(TOWN.match) else "text"


def typed(values: Sequence[str]) -> list[str | Decimal | date | time]:
    """Numbers or dates if every reading that fits all the values gives the same; else the text.

    So `03/04/2024` stays text until a `13/04/2024` in its column settles the order, and `1.234`
    until a `5,60` settles the point. A leading zero makes an identifier, which is text.
    """
    filled = list(dict.fromkeys(filter(None, values)))
    currencies = set(map(currency_of, filled)) - {None}
    are_identifiers = "".join(filled).isdigit() and max(map(len, filled)) >= LONG_IDENTIFIER
    readings = {tuple(map(read, filled)) for read in READERS if None not in map(read, filled)}
    if len(readings) != 1 or len(currencies) > 1 or are_identifiers:
        return list(values)
    cells = dict(zip(filled, readings.pop(), strict=True))
    return [cells.get(value, value) for value in values]
