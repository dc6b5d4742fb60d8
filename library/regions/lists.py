"""Lists: lines of one pattern, such as dated events, log lines and delimited records.

Nearly all lines are prose, so classes are worked out only around seeds that cost little to see:
a line that opens with a date or a time, or three in a row that start with the same punctuation.
"""

import re
import string
from collections.abc import Iterator, Sequence

from library.boxes import around
from library.layout.phrases import BULLETS
from library.lexicon.dates import DATE, TIME
from library.pages import Line
from library.regions.growth import MIN_LINES, follows_evenly, grow, runs_of_entries
from library.regions.list_fields import delimiter_of, fields
from library.regions.lookalikes import (
    is_affiliation,
    is_citation,
    is_heading,
    is_index,
    is_notation,
    is_running_text,
    runs_into,
)
from library.regions.region import Region, Rows
from library.regions.token_classes import pattern

MAX_WRAPPED_LINES = 3
MAX_PATTERN_LENGTH = 300
SAMPLE = 40

ITEM_MARK = re.compile(rf"(?:[{BULLETS}]|[-–*] |\(?\d{{1,3}}[.)] )\s*")
DATED = re.compile(
    rf"(?:{ITEM_MARK.pattern})?\[?(?=\d|[ADFJMNOSTW]\D{{0,22}}\d)(?:{DATE}|{TIME}"
    r"|(?:1[5-9]|20)\d\d(?: ?[-–] ?\d{2,4})?(?=: | [-–—] | +[A-Z]))"
)
DELIMITER = re.compile(r"\||;|(?<![\d ]),(?! )|,(?![\d ])|(?<![\d ]):(?![ /])")
ZEROS = bytes.maketrans(string.digits.encode(), b"0" * 10)
# 0x80 is the middle byte of a dash in UTF-8.
NOT_SKELETON = bytes(set(range(256)) - set(b"0123456789,;:|([/-\n\x80"))
DIGITS = re.compile(rb"00+")


def find_lists(page: int, lines: Sequence[Line]) -> Iterator[Region]:
    taken: set[int] = set()
    for entries in dated_entries(lines):
        span = range(entries[0].start, entries[-1].stop)
        texts = [" ".join([lines[index].text for index in entry]) for entry in entries]
        if region := listing(page, lines[span.start : span.stop], texts):
            taken.update(span)
            yield region

    def joins(index: int) -> bool:
        above, line = lines[index - 1], lines[index]
        flush = abs(above.x0 - line.x0) < line.size
        return flush and follows_evenly(lines, index) and taken.isdisjoint((index - 1, index))

    seeds = (
        index
        for index in repeated_punctuation(lines)
        if joins(index) and joins(index + 1) and not is_running_text(lines[index - 1 : index + 2])
    )
    for span in grow(seeds, len(lines), lambda index: outline(lines[index].text), joins):
        members = lines[span.start : span.stop]
        texts = [line.text for line in members]
        region = (
            None if runs_into(lines[span.start - 1], members[0]) else listing(page, members, texts)
        )
        if region and holds_records(region.rows, texts):
            yield region


def dated_entries(lines: Sequence[Line]) -> Iterator[list[range]]:
    """Runs of entries that each open with a date or a time, as ranges of their lines."""

    def wraps(start: int, index: int, following: int) -> bool:
        """Any number of lines may be indented, as a stack trace is in a log."""
        is_indented = lines[index].x0 > lines[start].x0 + lines[index].size / 2
        return is_indented or following < min(index + MAX_WRAPPED_LINES, len(lines))

    starts = [index for index, line in enumerate(lines) if DATED.match(line.text)]
    return (run for run in runs_of_entries(lines, starts, wraps) if len(run) >= MIN_LINES)


def repeated_punctuation(lines: Sequence[Line]) -> list[int]:
    """The lines whose first signs and numbers are those of the lines before and after."""
    text = "\n".join([line.text for line in lines]).encode(errors="replace")
    skeletons = DIGITS.sub(b"0", text.translate(ZEROS, NOT_SKELETON)).split(b"\n")
    starts = [skeleton[:2] for skeleton in skeletons[: len(lines)]]
    triples = enumerate(zip(starts, starts[1:], starts[2:], strict=False), 1)
    return [index for index, (a, b, c) in triples if a == b == c and len(a) > 1]


def outline(text: str) -> str:
    """What must stay much the same down a list: a line's delimiters, or else its pattern."""
    text = unmarked(text[:MAX_PATTERN_LENGTH])
    if len(DELIMITER.findall(text)) > 1 or (text.count(",") > 2 and ", " not in text):
        return max("|;,:", key=text.count) * 3
    return pattern(text)


def unmarked(text: str) -> str:
    return text[mark.end() :] if (mark := ITEM_MARK.match(text)) else text


def listing(page: int, lines: Sequence[Line], entries: Sequence[str]) -> Region | None:
    """The entries split into fields, unless they only look like a list."""
    sample = entries[:SAMPLE]
    lookalikes = sum(is_heading(entry) and not DATED.match(entry) for entry in sample)
    lookalikes += sum(is_citation(text) or is_notation(text) for text in map(unmarked, sample))
    if 3 * lookalikes >= len(sample):
        return None
    rows = fields([unmarked(entry) for entry in entries])
    if len(rows[0]) < 2:
        return None
    score = regularity(rows[:SAMPLE])
    return Region(page, around(lines), "list", score, rows, None, int(is_header(rows)))


def holds_records(rows: Rows, texts: Sequence[str]) -> bool:
    """With no date to vouch for them, lines must show more than the legend of a chart does."""
    rows, texts = rows[:SAMPLE], texts[:SAMPLE]
    columns = list(zip(*rows, strict=True))
    varied = sum(len(set(column)) > len(rows) / 2 for column in columns)
    is_filled = all(map(all, rows)) or delimiter_of(texts) is not None
    is_doubtful = is_index(texts) or 2 * sum(map(is_affiliation, texts)) >= len(texts)
    return varied > 1 and len(columns) > 2 and is_filled and not is_doubtful


def has_digits(column: Sequence[str]) -> bool:
    return all(any(map(str.isdigit, cell)) for cell in column)


def regularity(rows: Rows) -> float:
    """From a half to 1, as more rows fill more of their fields."""
    filled = sum(bool(cell) for row in rows for cell in row) / (len(rows) * len(rows[0]))
    return 0.5 + 0.5 * filled * (1 - 1 / len(rows))


def is_header(rows: Rows) -> bool:
    """The first row has no digits, above a column in which every row has some."""
    columns = zip(*rows[1:SAMPLE], strict=True)
    return not has_digits(["".join(rows[0])]) and any(map(has_digits, columns))
