"""Check what the user types for a tag, a note or a field, and put it in its stored form."""

import re
from collections.abc import Iterable

from library.errors import InvalidValueError
from library.text.clean import clean

LISTS = ("authors", "keywords")
FIELDS = ("title", "year", "abstract", "venue", "volume", "page_range", "doi", "arxiv", *LISTS)
MAX_TAG = 200
MAX_FIELD = 20_000
MAX_NOTE = 1_000_000
YEAR = re.compile(r"[12][0-9]{3}")
DOI = re.compile(r"(?:(?:https?://)?(?:dx\.)?doi\.org/|doi:\s*)?(10\.[0-9.]+/\S+)", re.IGNORECASE)
ARXIV = re.compile(r"(?:.*arxiv(?::\s*|\.org/\w+/))?(\S+?)(?:v[0-9]+)?(?:\.pdf)?", re.IGNORECASE)
LIST_SEPARATOR = re.compile(r";|\n")
NAME_SEPARATOR = re.compile(r";|\n|,?\s+(?:and|&)\s+")


def tag_name(text: str) -> str:
    if not (name := _one_line("A tag", text, MAX_TAG)):
        raise InvalidValueError("A tag cannot be empty.")
    return name


def note_text(text: str | None) -> str | None:
    return clean(_within("A note", text or "", MAX_NOTE)).strip() or None


def field_value(field: str, value: object) -> object:
    """None, or blank text, says that the document has no such value."""
    if known_field(field) in LISTS:
        return _names(field, value)
    if not (text := _one_line(f"The {field}", "" if value is None else str(value), MAX_FIELD)):
        return None
    if field == "year":
        return int(_matching(YEAR, text, "a year, such as 2015")[0])
    if field == "doi":
        return _matching(DOI, text, "a DOI, such as 10.1000/182")[1]
    if field == "arxiv":
        return _matching(ARXIV, text, "an arXiv id, such as 1706.03762")[1]
    return text


def known_field(field: str) -> str:
    if field not in FIELDS:
        raise InvalidValueError(f"{field} is no field. The fields are: {', '.join(FIELDS)}.")
    return field


def _names(field: str, value: object) -> tuple[str, ...]:
    given = value if isinstance(value, Iterable) and not isinstance(value, str) else [value or ""]
    separator = NAME_SEPARATOR if field == "authors" else LIST_SEPARATOR
    parts = (part for text in given for part in separator.split(str(text)))
    lines = filter(None, (_one_line(f"The {field}", part, MAX_FIELD) for part in parts))
    split = _people if field == "authors" else _keywords
    return tuple(name for line in lines for name in split(line))


def _keywords(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _people(text: str) -> list[str]:
    """`Knuth, Donald E.` is one name, and `Donald Knuth, Leslie Lamport` is two."""
    parts = _keywords(text)
    if len(parts) == 2 and parts[1].rstrip(".") in ("Jr", "Sr", "II", "III"):
        return [" ".join(parts)]
    if len(parts) == 2 and (" " not in parts[0] or " " not in parts[1] or parts[1].endswith(".")):
        return [f"{parts[1]} {parts[0]}"]
    if len(parts) > 2 and not all(" " in part and not part.endswith(".") for part in parts):
        raise InvalidValueError(f'Cannot tell the names in "{text}" apart. Put ; between them.')
    return parts


def _matching(pattern: re.Pattern[str], text: str, wanted: str) -> re.Match[str]:
    if match := pattern.fullmatch(text):
        return match
    raise InvalidValueError(f'"{text}" is not {wanted}.')


def _one_line(what: str, text: str, limit: int) -> str:
    return clean(" ".join(_within(what, text, limit).split())).strip()


def _within(what: str, text: str, limit: int) -> str:
    if len(text) > limit:
        raise InvalidValueError(f"{what} has {len(text):,} characters; the limit is {limit:,}.")
    return text
