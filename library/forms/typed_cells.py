"""A column of printed values as numbers, dates or times, if there is one way to read them all."""

from collections.abc import Callable, Sequence
from datetime import date, time
from decimal import Decimal
from functools import partial
from typing import Any

from library.forms.value_types import ORDERS
from library.lexicon.dates import parse_date, parse_time
from library.lexicon.numbers import currency_of, parse_number

Value = str | Decimal | date | time
READERS: list[Callable[[str], Any]] = [
    *(partial(parse_number, point=point) for point in ".,"),
    *(partial(parse_date, order=order) for order in ORDERS),
    parse_time,
]
LONG_IDENTIFIER = 9  # digits


def typed(values: Sequence[str]) -> list[Value]:
    """Numbers or dates if every reading that fits all the values gives the same; else the text.

    So `03/04/2024` stays text until a `13/04/2024` in its column settles the order, and `1.234`
    until a `5,60` settles the point. A leading zero makes an identifier, which is text.
    """
    filled = list(dict.fromkeys(value for value in values if value))
    if len(set(map(currency_of, filled)) - {None}) > 1:
        return list(values)  # in several currencies
    if all(value.isdigit() for value in filled) and any(len(v) >= LONG_IDENTIFIER for v in filled):
        return list(values)
    fitting = (reader for reader in READERS if None not in map(reader, filled))
    readings = {tuple(map(reader, filled)) for reader in fitting}
    if len(readings) != 1:
        return list(values)
    read = dict(zip(filled, readings.pop(), strict=True))
    return [read.get(value, value) for value in values]
