"""What is found in a document, as plain data."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from library.display import html_table, records_table, shown_as
from library.pages import Box

# Raise this when the same pages would give other regions, so that stored ones are found afresh.
VERSION = 7

RegionKind = Literal["table", "key_value", "list"]
Method = Literal["classes", "runs", "paper", "full"]
METHODS: tuple[Method, ...] = get_args(Method)
Rows = tuple[tuple[str, ...], ...]


def _cells_table(region: "Region") -> str:
    return html_table(region.rows[: region.header_rows], region.rows[region.header_rows :])


@shown_as("page", "kind", "caption", table=_cells_table)
@dataclass(frozen=True, slots=True)
class Region:
    page: int
    bbox: Box
    kind: RegionKind
    score: float  # from 0 to 1
    rows: Rows  # all of one length; a table's include its header, and a key_value row is a pair
    caption: str | None = None
    header_rows: int = 0  # how many of the first rows name the columns
    continues: bool = False  # it is more of the last table of the page before
    last_page: int | None = None  # of a table that was joined from several pages


@shown_as("page", "caption")
@dataclass(frozen=True, slots=True)
class Figure:
    number: int  # its place among the figures of the document, from 1
    page: int
    bbox: Box  # in a library, the room that the text leaves for it; else the picture's own bounds
    label: str  # as printed: "Fig. 3"
    caption: str  # with the label
    caption_bbox: Box
    angle: int = 0  # of the caption's baseline, on a page that is printed sideways


class ScoredLine(NamedTuple):
    page: int
    bbox: Box
    text: str
    score: float


@shown_as("regions", "figures", table=lambda found: records_table(found.regions))
@dataclass(frozen=True, slots=True)
class DocumentRegions:
    """The regions of one document, in reading order."""

    regions: tuple[Region, ...]
    structure: float  # the share of the document's characters that lie in regions
    lines: tuple[ScoredLine, ...] = ()  # every line, if they were asked for
    figures: tuple[Figure, ...] = ()  # likewise
