"""Lines as a reader sees them: whole rows, stacked into blocks, joined into sentences."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from library.pages import Line
from library.text.hyphens import rejoin

# Far more than a page of prose has. It bounds the searches for the row above and below.
MAX_ROWS = 250


LOWER_CASE_WORD = re.compile(" +[a-zß-ÿа-я]")
OPEN_DASH = re.compile(r"\n(?<=\S[-–—/]\n)")


@dataclass(frozen=True, slots=True)
class Block:
    """Rows of one size, each directly under the last."""

    rows: tuple[Line, ...]
    text: str

    @property
    def size(self) -> float:
        return self.rows[0].size


def join(texts: Iterable[str]) -> str:
    """Lines as one string, with broken words mended."""
    text = "\n".join(texts)
    if "-\n" in text:
        [text] = rejoin([text])
    return " ".join(OPEN_DASH.sub("", text).split())


def replace_lines(text: str, lines: Collection[str], replacement: str = "") -> str:
    """A page's text with something else for these whole lines."""
    if not lines:
        return text
    return "\n".join([replacement if row.strip() in lines else row for row in text.split("\n")])


def rows_of(lines: Iterable[Line]) -> list[Line]:
    """Upright lines, put together again where a superscript or a change of font cut them."""
    rows: list[Line] = []
    for line in lines:
        if line.angle or not line.text.strip():
            continue
        if rows and _carries_on(rows[-1], line):
            rows[-1] = _merged(rows[-1], line)
        else:
            rows.append(line)
    return rows


def top_down(rows: Iterable[Line]) -> list[Line]:
    return sorted(rows, key=lambda row: (-round(row.y0 / 3), row.x0))[:MAX_ROWS]


def blocks_of(rows: Sequence[Line]) -> list[Block]:
    """The blocks of rows that are ordered from the top down."""
    stacks: list[list[Line]] = []
    for row in rows:
        above = next((stack for stack in reversed(stacks) if overlap(stack[-1], row)), None)
        if above and _stacks_on(above[-1], row):
            above.append(row)
        else:
            stacks.append([row])
    return [Block(tuple(stack), join(row.text for row in stack)) for stack in stacks]


def overlap(one: Line, other: Line) -> bool:
    """Whether two rows share some of their width, as those of one column do."""
    return one.x0 < other.x1 and other.x0 < one.x1


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.07 * max(one, other)


def leading(upper: Line, lower: Line) -> float:
    """The step from one row down to another, in units of the lower one's size."""
    return (upper.y0 - lower.y0) / max(lower.size, 1)


def is_prose(text: str) -> bool:
    """Whether a row reads as part of a sentence: it is long, and mostly in lower case."""
    words = len(text.split())
    return words >= 6 and len(LOWER_CASE_WORD.findall(text)) + text[0].islower() > 0.55 * words


def _carries_on(row: Line, line: Line) -> bool:
    size = max(row.size, line.size)
    return abs(row.y0 - line.y0) < 0.6 * size and -0.5 * size < line.x0 - row.x1 < 0.9 * size


def _merged(row: Line, line: Line) -> Line:
    space = " " if line.x0 - row.x1 > 0.15 * line.size else ""
    main = max(row, line, key=lambda part: len(part.text))
    parts = row.parts + line.parts if row.parts and line.parts else ()
    return main._replace(text=row.text + space + line.text, x0=row.x0, x1=line.x1, parts=parts)


def _stacks_on(upper: Line, lower: Line) -> bool:
    return (
        same_size(upper.size, lower.size)
        and leading(upper, lower) < 2.1
        and (upper.bold == lower.bold or upper.italic != lower.italic)
    )
