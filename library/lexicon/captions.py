"""Captions of tables and figures, and the notes under a table."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from library.pages import Line

# An exhibit may be a table or a chart. A listing is code or an algorithm.
CaptionKind = Literal["table", "figure", "exhibit", "listing"]

_NAMES: dict[CaptionKind, str] = {
    # Small capitals often come with spaces between them.
    "table": r"t ?a ?b ?l ?e|tab\.|tableau|tabell?[ae]?|tabla|cuadro|quadro|таблица|表",
    "figure": r"f ?i ?g(?:ure|ura|uur| ?\.)?|chart|graph|scheme|plate|abb(?:ildung|\.)"
    r"|рис(?:унок|\.)|图|図",
    "exhibit": r"exhibit|schedule",
    "listing": r"listing|algorithme?|procedure",
}
_NAME = "(?:{})".format("|".join(f"(?P<{kind}>(?i:{names}))" for kind, names in _NAMES.items()))
_INITIALS = frozenset("ACEFGLPQSTРТ表图図")
_LABEL = re.compile(
    rf"(?=[{''.join(_INITIALS)}])(?i:(?:supplementa\w+|appendix|annex|extended data) )?"
    + _NAME
    + r"\s*(?P<number>[A-Z]{0,2}[-–.]?\d+(?:[-–.]\d+)*[a-z]?|(?<=[\s.])(?:[IVXL]+|[A-Z]))\b"
    # What follows the number tells a caption from a sentence that starts with "Table 2 shows".
    r"(?=\s*$|\s*[:|–—-]|\.(?!\d)|\s+(?![a-z,;)])|\W+cont(?:inued|\.|'d))"
)
_MENTION = re.compile(
    r"(?<![a-zA-Z])(?i:supplementa\w+ )?"
    + _NAME
    + r"(?:s\.?)?\s?(?P<number>[A-Z]{0,2}\.?\d+(?:\.\d+)*|(?<=[\s.])[IVXL]+\b)"
)
_MORE_NUMBERS = re.compile(r"(?: [\d.,%]+){2}")
_NOTE = re.compile(r"(?i:notes?|sources?|abbreviations?|key|legend)\s?[:.]")


class CaptionLabel(NamedTuple):
    kind: CaptionKind
    text: str  # as printed: "Fig. 3"
    number: str  # "3", "S1", "IV"


def caption_label(text: str) -> CaptionLabel | None:
    """The label that a caption starts with, or None if the text is no caption."""
    if not (match := _LABEL.match(text)):
        return None
    kind = next(kind for kind in _NAMES if match[kind])
    if kind == "listing" and match["number"].isalpha():
        return None  # "Algorithm A" is a name
    if _MORE_NUMBERS.match(text, match.end()):
        return None  # a row of a table: "Chart 24 7.5 12"
    return CaptionLabel(kind, match[0], match["number"])


def caption_labels(lines: Iterable[Line]) -> dict[int, CaptionLabel]:
    """The label of each line that starts a caption, by its index."""
    labels = {at: caption_label(ln.text) for at, ln in enumerate(lines) if ln.text[:1] in _INITIALS}
    return {at: label for at, label in labels.items() if label}


def mentioned_labels(text: str) -> Iterator[tuple[int, CaptionLabel]]:
    """Each `Figure 3` or `Table 2` in running text, with where it starts."""
    for match in _MENTION.finditer(text):
        kind = next(kind for kind in _NAMES if match[kind])
        yield match.start(), CaptionLabel(kind, match[0], match["number"])


def caption_kind(text: str) -> CaptionKind | None:
    label = caption_label(text)
    return label.kind if label else None


def is_caption(text: str) -> bool:
    return caption_label(text) is not None


def is_table_note(text: str) -> bool:
    return bool(_NOTE.match(text))
