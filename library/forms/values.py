"""A column of printed values as numbers or dates, where there is only one way to read them all."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import partial

from library.forms.kinds import CURRENCY, MONTHS, WEEKDAY
from library.text.words import fold

Value = str | Decimal | date
Reader = Callable[[str], Value | None]

MAX_DIGITS = 15  # beyond which a spreadsheet rounds
LONG_IDENTIFIER = 9  # digits
SIGN = re.compile(rf"^{CURRENCY} ?| ?{CURRENCY}$|(?<=^[-+(]){CURRENCY} ?")
NUMBERS = {
    point: re.compile(
        rf"(0|[1-9]\d*|[1-9]\d{{0,2}}([{groups}' ])\d{{3}}(?:\2\d{{3}})*{lakhs})([{point}]\d+)?",
        re.ASCII,
    )
    for point, groups, lakhs in ((".", ",", r"|[1-9]\d?(?:,\d\d)+,\d{3}"), (",", ".", ""))
}
DATE_PARTS = re.compile(
    r"(\d+|[a-z]+)(?:st|nd|rd|th)?[-/., ]+(\d+|[a-z]+?)(?:st|nd|rd|th)?[-/., ]+(\d+)"
)


def typed(values: Sequence[str]) -> list[Value]:
    """Numbers or dates if every reading that fits all the values gives the same; else the text.

    So `03/04/2024` stays text until a `13/04/2024` in its column settles the order, and `1.234`
    until a `5,60` settles the point. A leading zero makes an identifier, which is text.
    """
    filled = list(dict.fromkeys(value for value in values if value))
    if len({sign.strip() for value in filled for sign in SIGN.findall(value)}) > 1:
        return list(values)  # in several currencies
    if all(value.isdigit() for value in filled) and any(len(v) >= LONG_IDENTIFIER for v in filled):
        return list(values)
    readings = set(fitting(filled))
    if len(readings) != 1:
        return list(values)
    read = dict(zip(filled, readings.pop(), strict=True))
    return [read.get(value, value) for value in values]


def fitting(values: Sequence[str]) -> Iterator[tuple[Value, ...]]:
    readers: list[Reader] = [partial(as_number, point=point) for point in NUMBERS]
    readers += (partial(as_date, order=order) for order in ("dmy", "mdy", "ymd"))
    for reader in readers:
        read = []
        for value in values:
            if (one := reader(value)) is None:
                break
            read.append(one)
        else:
            yield tuple(read)


def as_number(text: str, point: str) -> Decimal | None:
    text = SIGN.sub("", text.replace("−", "-").replace("’", "'"), count=1)
    negative = re.fullmatch(r"- ?(.*)|(.*)-|\((.*)\)", text)
    digits = negative[negative.lastindex or 0] if negative else text
    if not NUMBERS[point].fullmatch(digits) or sum(map(str.isdigit, digits)) > MAX_DIGITS:
        return None
    number = Decimal(re.sub(rf"[^\d{point}]", "", digits).replace(",", "."))
    return -number if negative else number


def as_date(text: str, order: str) -> date | None:
    """A year of two digits names no century, so such a date stays text."""
    if len(text) > 30 or not (found := DATE_PARTS.fullmatch(re.sub(f"^{WEEKDAY}", "", fold(text)))):
        return None
    parts = dict(zip(order, found.groups(), strict=True))
    if len(parts["y"]) != 4 or (order == "mdy" and re.fullmatch(r"[\d.]+", text)):
        return None  # nobody writes the month first with dots
    try:
        return date(int(parts["y"]), MONTHS.get(parts["m"]) or int(parts["m"]), int(parts["d"]))
    except ValueError:
        return None
