"""Labels and headings: as keys to compare, as names of columns, and by the words that they use."""

import re
from collections import Counter
from functools import lru_cache

from library.lexicon.dates import DATE, MONTH, TIME, YEAR
from library.text.words import fold, words

COLONS = (":", "：")
# A rate inside a label changes from file to file, as in `Discount (20%)`.
RATE = re.compile(r"\d[\d.,]{0,8} ?%")
# What a heading may say that moves on with the calendar.
_PERIOD = (
    rf"(?:(?:\d\d? ?[-–] ?)?{DATE}|(?=[A-Z]){MONTH}|{YEAR}(?:[-/]\d\d?)?|{TIME}"
    r"|[\d.]{1,5} ?(?i:[ap]\.?m\.?)|\d\d?/\d\d?(?:/\d+)?|\d\d?(?:st|nd|rd|th)"
    r"|Q[1-4]|(?<=(?i:week) )\d\d?)"
)
PERIODS = re.compile(rf"(?<![\w.,]){_PERIOD}(?:[-–, ]+{_PERIOD})*(?![\w%]|[.,]\d)")
LONGEST_LABEL = 80  # characters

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


class Names:
    """Hands out each name once, in any letter case, since spreadsheets know no difference."""

    def __init__(self, *taken: str) -> None:
        self._uses = Counter(name.casefold() for name in taken)

    def unique(self, wish: str) -> str:
        name = wish
        while self._uses[name.casefold()]:
            self._uses[wish.casefold()] += 1
            name = f"{wish} {self._uses[wish.casefold()]}"
        self._uses[name.casefold()] = 1
        return name


def label_name(label: str) -> str:
    """`Discount (20%):` names the column `Discount`."""
    bare = re.sub(r"\(\s*\)|@\s*$", "", RATE.sub("", label.rstrip(":： *…-–=").lstrip("• ")))
    name = " ".join(bare.replace("{}", "period").split())
    return name if any(map(str.isalpha, name)) else "number"


@lru_cache(maxsize=1 << 16)
def key_of(text: str) -> str:
    """The form in which constant text is compared: `ID :`, `Id:` and `ID` are the same."""
    masked = RATE.sub("%", text) if "%" in text and any(map(str.isalpha, text)) else text
    return "".join(fold(masked).split()).rstrip(":")


@lru_cache(maxsize=1 << 14)
def undated(text: str) -> str:
    """A label or heading as a template has it: `Sales in May 2024` is `Sales in {}`."""
    return PERIODS.sub("{}", text) if len(text) <= LONGEST_LABEL else text


def has_label_word(text: str) -> bool:
    return text == "#" or any(map(LABEL_WORDS.fullmatch, words(text)))


def has_heading_word(text: str) -> bool:
    return any(map(HEADING_WORDS.fullmatch, words(text)))


@lru_cache(maxsize=1 << 14)
def is_total(text: str) -> bool:
    return len(text) < LONGEST_LABEL // 2 and bool(TOTAL.match(fold(text)))
