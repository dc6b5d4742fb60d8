"""What type of value a phrase is by its shape, and the few words that forms have in common."""

import re
from collections.abc import Callable
from functools import lru_cache

from library.lexicon.dates import DATE, MONTH, TIME, YEAR, is_date, is_time, month_number
from library.lexicon.numbers import CURRENCY, MINUS, currency_of, is_numeric
from library.text.words import fold, words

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
VALUE_TYPES = (*_SHAPES, "text")
SELF_EVIDENT = ("date", "time", "email", "url", "phone", "amount")  # need no label
A_DATE = re.compile(DATE)
PIECE = re.compile(rf"(?<!\S)({DATE}|{TIME}|{CURRENCY}?{MINUS}?\d(?:[\d.,]*\d)?%?)(?!\S)")
# What a heading may say that moves on with the calendar.
_PERIOD = (
    rf"(?:(?:\d\d? ?[-–] ?)?{DATE}|(?=[A-Z]){MONTH}|{YEAR}(?:[-/]\d\d?)?|{TIME}"
    r"|[\d.]{1,5} ?(?i:[ap]\.?m\.?)|\d\d?/\d\d?(?:/\d+)?|\d\d?(?:st|nd|rd|th)"
    r"|Q[1-4]|(?<=(?i:week) )\d\d?)"
)
PERIODS = re.compile(rf"(?<![\w.,]){_PERIOD}(?:[-–, ]+{_PERIOD})*(?![\w%]|[.,]\d)")
ORDERS = ("dmy", "mdy", "ymd")
LONGEST_SHAPE = 80  # characters
CURRENCY_SIGN = re.compile(CURRENCY)
UNIT = re.compile(r"years|yrs|months|days|mins?|kg|lbs|[ckm]?m|kWh|ml|(?i:[ap]\.?m\.?)|%")

# Hints for where comparing files cannot tell. No field depends on being in these lists.
LABEL_WORDS = re.compile(
    r"no|nr|num|number|nummer|numero|id|ref|reference|code|date|dated|datum|fecha|time|due|total"
    r"|subtotal|tax|vat|invoice|order|receipt|account|name|phone|tel|fax|email"
    r"|discount|balance|period|status"
)
HEADING_WORDS = re.compile(
    r"qty|quantity|price|amount|rate|cost|value|result|debit|credit|balance|total|description"
    r"|item|menge|anzahl|preis|betrag|quantite|prix|montant|cantidad|precio|importe"
)
TOTAL = re.compile(
    r"(?:(?:sub|grand|net|gross|invoice|order)[ -]?)?total[es]?\b|(?:zwischen|end)?summe\b"
    r"|gesamt|sous-total|(?:sub)?totaal|(?:amount|balance) due|net pay|gross (?:pay|earnings)"
    r"|(?:opening|closing|previous|ending|beginning) balance|.*(?:brought|carried) forward"
)


@lru_cache(maxsize=1 << 14)
def type_of(text: str) -> str:
    """The first of `VALUE_TYPES` that the whole text is."""
    if len(text) > LONGEST_SHAPE:
        return "text"
    return next((name for name, fits in _SHAPES.items() if fits(text)), "text")


@lru_cache(maxsize=1 << 14)
def is_quantity(text: str) -> bool:
    """A number, with or without a unit, a date, or the `n.a.` that stands for one."""
    is_labelled = text[:3].isalpha() and not currency_of(text)  # as `VAT 20%` is
    return (is_numeric(text) and text != "#" and not (is_labelled and text[3:])) or type_of(
        text
    ) in ("date", "time")


@lru_cache(maxsize=1 << 14)
def is_wordy(text: str) -> bool:
    """Could be a label or a heading, as far as its shape goes."""
    lettered = any(map(str.isalpha, text)) or text in ("#", "%", "№")
    return lettered and type_of(text) == "text" and not is_quantity(text)


def is_part_of_value(word: str) -> bool:
    """Belongs to a number or a date, even if it is the same in every file."""
    return any(map(str.isdigit, word)) or bool(month_number(word) or CURRENCY_SIGN.fullmatch(word))


def has_label_word(text: str) -> bool:
    return text == "#" or any(map(LABEL_WORDS.fullmatch, words(text)))


def has_heading_word(text: str) -> bool:
    return any(map(HEADING_WORDS.fullmatch, words(text)))


@lru_cache(maxsize=1 << 14)
def is_total(text: str) -> bool:
    return len(text) < LONGEST_SHAPE // 2 and bool(TOTAL.match(fold(text)))


@lru_cache(maxsize=1 << 14)
def undated(text: str) -> str:
    """A label or heading as a template has it: `Sales in May 2024` is `Sales in {}`."""
    return PERIODS.sub("{}", text) if len(text) <= LONGEST_SHAPE else text


def is_figure(text: str) -> bool:
    """A quantity that is no date or time."""
    return is_quantity(text) and type_of(text) not in ("date", "time")


def pieces_of(text: str) -> list[str]:
    """`Kelso 3` is two pieces, and so is `5 May 14:30`."""
    return [piece for cut in PIECE.split(text) if (piece := cut.strip())]
