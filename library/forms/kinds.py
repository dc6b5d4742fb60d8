"""What a piece of text holds, judged by its shape, and the few words that forms have in common."""

import re
from functools import lru_cache

from library.text.words import fold, words

# English, German, French, Spanish, Italian, Dutch and Indonesian, folded.
MONTH_NAMES = (
    "january jan januar janvier enero gennaio januari",
    "february feb februar fevrier febrero febbraio februari",
    "march mar marz mars marzo maart maret",
    "april apr avril abril aprile",
    "may mai mayo maggio mei",
    "june jun juni juin junio giugno",
    "july jul juli juillet julio luglio",
    "august aug aout agosto augustus agustus",
    "september sep sept septembre septiembre settembre",
    "october oct oktober okt octobre octubre ottobre",
    "november nov novembre noviembre",
    "december dec dezember dez decembre diciembre dicembre desember",
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES, 1) for name in names.split()}
CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₱]|USD|EUR|GBP|CHF|INR|JPY|CAD|AUD|SEK|PLN|Rs\.?|Rp\.?|kr\.?)"

WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?[.,]* "
_MONTH = rf"(?:{'|'.join(MONTHS)}|märz|février|août|décembre)\.?"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|(?:\d\d?(?:st|nd|rd|th|\.)?[ -]?)?{_MONTH}[ ,-]*\d{{2,4}}|\d\d?\.?[ -]{_MONTH}"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}"
)
_SIGNED = r"[-+−(]? ?{}\)?-?(?: ?[CD]R)?"
_DIGITS = r"\d[\d.,' ]*"
_MONEY = rf"(?:{CURRENCY} ?-?{_DIGITS}|{_DIGITS}{CURRENCY}|(?:{_DIGITS})?\d[.,]\d\d)"
SHAPES = {
    kind: re.compile(pattern, re.IGNORECASE)
    for kind, pattern in {
        "date": rf"(?:{WEEKDAY})?(?:{_DATE})(?:[ ,T]+{_TIME})?",
        "time": _TIME,
        "email": r"[^\s@]+@[^\s@]+\.\w+",
        "url": r"(?:https?://|www\.)\S+",
        "amount": _SIGNED.format(_MONEY),
        "percent": r"[-+]?\d[\d.,]* ?%",
        "number": _SIGNED.format(r"(?:\d[\d.,']*|\d{1,3}(?: \d{3})+)"),
        "phone": r"(?=(?:\D*\d){7})\+?[\d(][\d ()./-]+(?:x\d+)?",
        "code": r"(?=\D*\d)\S+",
    }.items()
}
KINDS = (*SHAPES, "text")
LONGEST_SHAPE = 80
DATE_RANGE = re.compile(rf"(?:{WEEKDAY})?(?:{_DATE}) \S+ (?:{WEEKDAY})?(?:{_DATE})$", re.IGNORECASE)
FIGURE = re.compile(rf"[-+−(<>≤≥]? ?(?:{CURRENCY} ?)?-?\d[\d.,' /:-]*(?: ?[^\s\d]{{1,6}})?\)?")
NO_FIGURE = re.compile(r"(?i)n[./]a\.?|nil|na")
CURRENCY_SIGN = re.compile(CURRENCY)
UNIT = re.compile(r"(?i)years|yrs|months|days|mins?|kg|lbs|cm|mm|km|miles|kwh|ml|[ap]\.?m\.?|%")

# Hints for where comparing files cannot tell. No field depends on being in these lists.
LABEL_WORDS = re.compile(
    r"no|nr|num|number|nummer|numero|id|ref|reference|code|date|dated|datum|fecha|time|due|total"
    r"|subtotal|tax|vat|invoice|order|receipt|account|name|phone|tel|fax|email|cashier|dear|attn"
    r"|discount|balance|period|status|iban|bic"
)
HEADING_WORDS = re.compile(
    r"qty|quantity|price|amount|rate|cost|value|result|debit|credit|balance|total|description"
    r"|item|menge|anzahl|preis|betrag|quantite|prix|montant|cantidad|precio|importe"
)
TOTAL = re.compile(
    r"(?:(?:sub|grand|net|gross|invoice|order)[ -]?)?total[es]?\b|(?:zwischen|gesamt|end)?summe\b"
    r"|gesamt|sous-total|(?:sub)?totaal|(?:amount|balance) due|net pay|gross (?:pay|earnings)"
    r"|(?:opening|closing|previous|ending|beginning) balance|.*(?:brought|carried) forward"
)


@lru_cache(maxsize=1 << 14)
def kind_of(text: str) -> str:
    """The first of `KINDS` that the whole text is."""
    if len(text) > LONGEST_SHAPE:
        return "text"
    return next((kind for kind, shape in SHAPES.items() if shape.fullmatch(text)), "text")


@lru_cache(maxsize=1 << 14)
def is_figure(text: str) -> bool:
    """A number, with or without a unit, a date, or the `n.a.` that stands for one."""
    numeric = FIGURE.fullmatch(text[: LONGEST_SHAPE + 1]) or NO_FIGURE.fullmatch(text)
    return bool(numeric) or kind_of(text) in ("date", "time")


@lru_cache(maxsize=1 << 14)
def is_wordy(text: str) -> bool:
    """Could be a label or a heading, as far as its shape goes."""
    lettered = any(map(str.isalpha, text)) or text in ("#", "%", "№")
    return lettered and kind_of(text) == "text" and not is_figure(text)


def is_part_of_value(word: str) -> bool:
    """Belongs to a number or a date, even if it is the same in every file."""
    return (
        any(map(str.isdigit, word))
        or fold(word).strip(".,") in MONTHS
        or bool(CURRENCY_SIGN.fullmatch(word) or UNIT.fullmatch(word))
    )


def has_word(vocabulary: re.Pattern[str], text: str) -> bool:
    return any(map(vocabulary.fullmatch, words(text)))


@lru_cache(maxsize=1 << 14)
def is_total(text: str) -> bool:
    return len(text) < LONGEST_SHAPE // 2 and bool(TOTAL.match(fold(text)))
