"""Check what the user types for a tag, a note or a field, and put it in its stored form."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from library.errors import InvalidValueError
from library.metadata.identifiers import DOI_PREFIX
from library.text.clean import clean

LISTS = ("authors", "keywords")
FIELDS = ("title", "year", "abstract", "venue", "volume", "page_range", "doi", "arxiv", *LISTS)
MAX_TAG = 200
MAX_FIELD = 20_000
MAX_NOTE = 1_000_000
YEAR = re.compile(r"[12][0-9]{3}")
DOI = re.compile(r"10\.[0-9.]+/\S+")
ARXIV = re.compile(
    r"(?:.*arxiv(?::\s*|\.org/\w+/))?([0-9]{4}\.[0-9]{4,5}|[a-z.-]+/[0-9]{7})(?:v[0-9]+)?(?:\.pdf)?",
    re.IGNORECASE,
)
SEPARATOR = re.compile(r"[;\n]")
AND = re.compile(r",?\s+(?:and|&)\s+")
COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])|[，、]")
NO_NAME = re.compile(r",? (?:et al\.?|and others)$")
SUFFIX = re.compile(r", (?=(?:Jr|Sr|II|III)\b)")
INITIAL = re.compile(r"\b\w\.?$")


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
        return _matching(DOI, DOI_PREFIX.sub("", unquote(text)), "a DOI, such as 10.1000/182")[0]
    if field == "arxiv":
        return _matching(ARXIV, text, "an arXiv id, such as 1706.03762")[1]
    return text


def known_field(field: str) -> str:
    if field not in FIELDS:
        raise InvalidValueError(f"{field} is no field. The fields are: {', '.join(FIELDS)}.")
    return field


def _names(field: str, value: object) -> tuple[str, ...]:
    """A list, or a text with `;` in it, is split no further: that is how to enter an odd name."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        value = ";".join([*map(str, value), ""])
    parts = SEPARATOR.split(str(value or ""))
    lines = [line for part in parts if (line := _one_line(f"The {field}", part, MAX_FIELD))]
    if field == "keywords":
        return tuple(lines if len(parts) > 1 else _at_commas("".join(lines)))
    lines = [SUFFIX.sub(" ", NO_NAME.sub("", line)) for line in lines]
    if len(parts) > 1:
        return tuple(map(_given_name_first, lines))
    return tuple(name for text in AND.split("".join(lines)) for name in _people(text))


def _at_commas(text: str) -> list[str]:
    return [part.strip() for part in COMMA.split(text) if part.strip()]


def _given_name_first(name: str) -> str:
    parts = _at_commas(name)
    return " ".join(parts[::-1]) if len(parts) == 2 else name


def _people(text: str) -> list[str]:
    """`Knuth, Donald E.` is one name, and `Donald Knuth, Leslie Lamport` is two."""
    parts = _at_commas(text)
    is_whole = [(" " in p and not INITIAL.search(p)) or p.lower() == p.upper() for p in parts]
    if len(parts) < 2 or all(is_whole):
        return parts
    if len(parts) == 2:
        return [_given_name_first(text)]
    raise InvalidValueError(f'Cannot tell the names in "{text}" apart. Put ; between them.')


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
