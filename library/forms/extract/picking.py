"""Pick a field's value from the blocks of lines that its label owns."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from library.forms.alignment import EDGE_SLACK, gap, same_size, text_in
from library.forms.extract.linking import TIGHT
from library.forms.extract.marking import Label, Lines
from library.forms.template import FieldSpec, Range, part
from library.forms.value_types import pieces_of, type_of
from library.layout.phrases import Phrase

Unit = TypeVar("Unit")


class Misfit(Exception):  # noqa: N818 - no error: it becomes a warning on the record
    """The text is there, but which part of it is the value cannot be told."""


def blocks_of(label: Label, field: FieldSpec) -> list[Lines]:
    blocks = label.above if field.above else label.below if field.after is None else label.after
    return [b for b in blocks if not field.x or field.x[0] <= b[0].centre < field.x[1]]


def lines_of(label: Label, field: FieldSpec) -> Lines:
    """Raises Misfit."""
    lines = [line for block in blocks_of(label, field) for line in block]
    if field.below is not None:
        lines.sort(key=lambda line: -line.y1)
    if field.holds or field.skip:
        lines = [line for line in lines if field.takes(type_of(line.text))]
    if field.down is not None:
        lines = [line for line in lines if abs(label.y1 - line.y1 - field.down) <= EDGE_SLACK]
    if field.paragraph:
        chosen = counted(paragraphs_of(lines), field.paragraph, field.paragraphs, "paragraphs")
        lines = [line for paragraph in chosen for line in paragraph]
    return counted(lines, field.line, field.lines, "lines") if field.line else lines


def value_of(label: Label, field: FieldSpec) -> str:
    """Raises Misfit."""
    text = text_in(lines_of(label, field))
    if text and field.pattern:
        if (value := part(field.pattern, text)) is None:
            raise Misfit(f"“{text[:60]}” does not fit the pattern “{field.pattern[:60]}”")
        text = value
    if field.piece:
        span = field.piece, field.piece
        return "".join(counted(pieces_of(text), span, field.pieces, f"pieces in “{text[:60]}”"))
    return text


def paragraphs_of(lines: Sequence[Phrase]) -> list[Lines]:
    found: list[Lines] = []
    for line in lines:
        if not found or gap(found[-1][-1], line) > TIGHT or not same_size(found[-1][-1], line):
            found.append([])
        found[-1].append(line)
    return found


def counted(units: list[Unit], span: Range, expected: int | None, what: str) -> list[Unit]:
    """The units of a span. More than were expected can move neither the first nor an open end."""
    first, last = span
    may_be_more = span == (1, 1) or first > 0 > last
    if expected and (0 < len(units) < expected or (len(units) > expected and not may_be_more)):
        raise Misfit(f"expected {expected} {what} and found {len(units)}")
    return units[first - (first > 0) : last + (last < 0) or None]


def samples(
    pick: Callable[[Label, FieldSpec], Unit], field: FieldSpec, labels: Sequence[Label]
) -> list[Unit]:
    """What `lines_of` or `value_of` finds for a field, at each of the labels that has it."""
    found = []
    for label in labels:
        with suppress(Misfit):
            found.append(pick(label, field))
    return list(filter(None, found))
