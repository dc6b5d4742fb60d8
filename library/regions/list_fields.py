"""Induce the template that some lines share, and cut each line into its fields.

Where one delimiter occurs equally often in every line, it is the template. Otherwise the lines
are aligned by edit distance with the most usual of them, and what they all share is the template:
its punctuation and linking words part the fields, and its dates and numbers are fields.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz.distance import Indel

from library.regions.region import Rows
from library.regions.token_classes import NUMBERS, TOKEN, class_of

DELIMITERS = "\t|;,:"
SAMPLE = 200
SHARED = 0.9  # of the sample must have a slot for it to be in the template
MAX_SLOTS = 60  # of a line; the rest is its last field
VALUES = frozenset("DTIUNAQ")
PARTING = frozenset([*",;:|=()[]–—-→>", "at", "in", "from", "to", "by", "on", "for"])
PADDING = " \t,;|"
ENCLOSED = re.compile(r'"[^"]{0,2000}"|\[[^\[\]]{0,200}\]')
CHUNK = re.compile(f"(?P<Q>{ENCLOSED.pattern})|{TOKEN.pattern}")


class LineSlot(NamedTuple):
    kind: str  # one of VALUES, "w" for a run of words, or the text of a sign or a linking word
    start: int
    end: int


def fields(lines: Sequence[str]) -> Rows:
    """One row for each line, all of one length."""
    if delimiter := delimiter_of(lines):
        rows = [split_at(line, delimiter) for line in lines]
    else:
        template = LineTemplate(lines[:: len(lines) // SAMPLE + 1])
        rows = [template.apply(line) for line in lines]
    used = [index for index in range(len(rows[0])) if any(row[index] for row in rows)]
    return tuple(tuple([row[index] for index in used]) for row in rows)


def delimiter_of(lines: Sequence[str]) -> str | None:
    """The sign that parts every line into the same three fields or more."""
    for sign in DELIMITERS:
        first = split_at(lines[0], sign)
        if len(first) > 2 and all(len(split_at(line, sign)) == len(first) for line in lines):
            tokens = TOKEN.finditer(lines[0])
            if not any(sign in token[0] and token.lastgroup in ("D", "T") for token in tokens):
                return sign
    return None


def split_at(line: str, sign: str) -> list[str]:
    quoted = '"' in line and len(line) < csv.field_size_limit()
    cells = next(csv.reader([line], delimiter=sign, skipinitialspace=True)) if quoted else None
    return [cell.strip() for cell in cells or line.split(sign)]


class LineTemplate:
    def __init__(self, sample: Sequence[str]) -> None:
        shapes = Counter(tuple(slot.kind for slot in slots(line)) for line in sample)
        self._model = max(shapes, key=lambda shape: (shapes[shape], -len(shape)))
        self._places = cache(self._align)
        votes = Counter(place for shape in shapes.elements() for place in self._places(shape))
        shared = {index for index, count in votes.items() if count >= SHARED * len(sample)}
        self._anchors = [index for index in sorted(shared) if self._is_anchor(index, shared)]

    def _is_anchor(self, index: int, shared: set[int]) -> bool:
        """A number amid words is part of them, unless the line has nothing else to part it."""
        kind = self._model[index]
        is_amid = "w" in self._model[:index] and any(self._model[i] in PARTING for i in shared)
        return kind in PARTING or (kind in VALUES and not (kind in "NA" and is_amid))

    def _align(self, shape: tuple[str, ...]) -> dict[int, int]:
        """Where each slot of the model is in a line of this shape."""
        blocks = Indel.opcodes(self._model, shape).as_matching_blocks()
        return {block.a + step: block.b + step for block in blocks for step in range(block.size)}

    def apply(self, line: str) -> list[str]:
        found = slots(line)
        places = self._places(tuple([slot.kind for slot in found]))
        row, done, waiting = [], 0, 0  # text after the last anchor found goes into row[waiting]
        for anchor in self._anchors:
            row += ["", ""]
            if anchor in places:
                kind, start, end = found[places[anchor]]
                row[waiting] = line[done:start].strip(PADDING)
                if kind in VALUES:
                    row[-1] = line[start + 1 : end - 1] if kind == "Q" else line[start:end]
                done, waiting = end, len(row)
        row.append("")
        rest = line[done:].strip(PADDING)
        row[waiting] = "" if rest == "." else rest
        return row


def slots(line: str) -> list[LineSlot]:
    found: list[LineSlot] = []
    for token in takewhile(lambda _: len(found) < MAX_SLOTS, CHUNK.finditer(line)):
        text, (start, end) = token[0], token.span()
        kind = class_of(token)
        if text in PARTING and (text != "-" or line[start - 1 : end + 1] == " - "):
            kind = text
        elif kind in NUMBERS:
            kind = "N"
        elif kind == "A" and len(text) > 2 and not (found and found[-1].kind == "w"):
            pass  # the level of a log line, or a code
        elif kind not in VALUES or kind == "A":
            kind = "w"
            if found and found[-1].kind == "w":
                start = found.pop().start
        found.append(LineSlot(kind, start, end))
    return found
