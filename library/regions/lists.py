"""Lists: lines of one pattern, such as dated events, log lines and delimited records.

Nearly all lines are prose, so classes are worked out only around seeds that cost little to see:
a line that opens with a date or a time, or three in a row that start with the same punctuation.
"""

import re
import string
from collections.abc import Iterator, Sequence
from functools import lru_cache

from library.boxes import around
from library.pages import Line
from library.regions.classes import DATE, TIME, pattern
from library.regions.growth import MIN_LINES, follows_evenly, grow, is_under
from library.regions.lookalikes import (
    is_affiliation,
    is_citation,
    is_heading,
    is_index,
    is_notation,
    is_running_text,
    is_unbalanced,
    runs_into,
)
from library.regions.phrases import BULLET
from library.regions.records import Region, Rows
from library.regions.template import delimiter_of, fields

MAX_WRAPPED_LINES = 3
MAX_INDENTED_LINES = 200  # under one entry, as a stack trace is in a log
MAX_PATTERN_LENGTH = 300
SAMPLE = 40

ITEM_MARK = re.compile(rf"(?:{BULLET.pattern}|[-–*] |\(?\d{{1,3}}[.)] )\s*")
DATED = re.compile(
    rf"(?:{ITEM_MARK.pattern})?\[?(?=[\dADFJMNOSTW])(?:{DATE}|{TIME}"
    r"|(?:1[5-9]|20)\d\d(?: ?[-–] ?\d{2,4})?(?=: | [-–—] | +[A-Z]))"
)
DELIMITER = re.compile(r"\||;|(?<![\d ]),(?! )|,(?![\d ])|(?<![\d ]):(?![ /])")
SEPARATOR = re.compile(r"[,;:|(\[]| [-–—] ")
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
        if joins(index)
        and joins(index + 1)
        and not is_notation(lines[index].text)
        and not is_running_text(lines[index - 1 : index + 2])
    )
    for span in grow(seeds, len(lines), lambda index: outline(lines[index].text), joins):
        members = lines[span.start : span.stop]
        texts = [line.text for line in members]
        if is_running_text(members[:SAMPLE]) or runs_into(lines[span.start - 1], members[0]):
            continue
        if (region := listing(page, members, texts)) and holds_records(region.rows, texts):
            yield region


def dated_entries(lines: Sequence[Line]) -> Iterator[list[range]]:
    """Runs of entries that each open with a date or a time, as ranges of their lines."""
    run: list[range] = []
    for start in [index for index, line in enumerate(lines) if DATED.match(line.text)]:
        if run and start < run[-1].stop:
            continue
        if run and leads_to(lines, run[-1], start):
            run[-1] = range(run[-1].start, start)
        else:
            yield from [run] if len(run) >= MIN_LINES else []
            run = []
        run.append(range(start, entry_end(lines, start)))
    if len(run) >= MIN_LINES:
        yield run


def entry_end(lines: Sequence[Line], start: int) -> int:
    """An entry takes in the lines that are indented under it, or that finish its sentence."""
    end = start + 1
    while end < len(lines) and end - start < MAX_INDENTED_LINES:
        above, line = lines[end - 1], lines[end]
        indented = line.x0 > lines[start].x0 + line.size / 2
        unfinished = line.text[:1].islower() and not above.text.endswith((".", ";"))
        close = is_under(above, line) and above.y0 - line.y0 < 1.7 * line.size
        if not close or not (indented or (unfinished and end - start < MAX_WRAPPED_LINES)):
            break
        if DATED.match(line.text):
            break
        end += 1
    return end


def leads_to(lines: Sequence[Line], entry: range, start: int) -> bool:
    """Whether the line at `start` opens the entry that follows another."""
    first, line = lines[entry.start], lines[start]
    between = range(entry.stop, start + 1)
    return (
        len(between) <= MAX_WRAPPED_LINES
        and abs(first.x0 - line.x0) < line.size
        and all(is_under(lines[index - 1], lines[index]) for index in between)
        and all(lines[i - 1].y0 - lines[i].y0 < 1.7 * line.size for i in between[:-1])
    )


def repeated_punctuation(lines: Sequence[Line]) -> list[int]:
    """The lines whose first signs and numbers are those of the lines before and after."""
    text = "\n".join([line.text for line in lines]).encode(errors="replace")
    skeletons = DIGITS.sub(b"0", text.translate(ZEROS, NOT_SKELETON)).split(b"\n")[: len(lines)]
    starts = [skeleton[:2] for skeleton in skeletons]
    return [
        index
        for index, (a, b, c) in enumerate(zip(starts, starts[1:], starts[2:], strict=False), 1)
        if a == b == c and len(a) > 1
    ]


@lru_cache(maxsize=64)
def outline(text: str) -> str:
    """What must stay much the same down a list: a line's delimiters, or else its pattern."""
    text = unmarked(text[:MAX_PATTERN_LENGTH])
    if len(DELIMITER.findall(text)) > 1 or (text.count(",") > 2 and ", " not in text):
        sign = max("|;,:", key=text.count)
        return sign * 3
    return pattern(text)


def unmarked(text: str) -> str:
    return text[mark.end() :] if (mark := ITEM_MARK.match(text)) else text


def listing(page: int, lines: Sequence[Line], entries: Sequence[str]) -> Region | None:
    """The entries split into fields, unless they only look like a list."""
    sample = entries[:SAMPLE]
    texts = [unmarked(entry) for entry in sample]
    lookalikes = sum(map(is_heading, sample)) + sum(is_citation(t) or is_notation(t) for t in texts)
    if 3 * lookalikes >= len(sample) or not any(
        re.search(r"[^\W\d]{3}|\d[,;]\d", t) for t in texts
    ):
        return None
    rows = fields([unmarked(entry) for entry in entries])
    if len(rows[0]) < 2 or len(set(rows[:SAMPLE])) < 2:
        return None
    score = regularity(rows[:SAMPLE])
    return Region(page, around(lines), "list", score, rows, None, int(is_header(rows)))


def holds_records(rows: Rows, texts: Sequence[str]) -> bool:
    """With no date to vouch for them, lines must show more than the legend of a chart does."""
    rows, texts = rows[:SAMPLE], texts[:SAMPLE]
    columns = list(zip(*rows, strict=True))
    varied = sum(len(set(column)) > len(rows) / 2 and all(column) for column in columns)
    filled = all(map(all, rows)) or delimiter_of(texts) is not None
    cut_well = filled and not any(is_unbalanced(cell) for row in rows for cell in row)
    marked = all(map(ITEM_MARK.match, texts))
    parted = all(SEPARATOR.search(text) for text in texts) or (len(rows) > 4 and varied > 2)
    enough = len(columns) > 2 or (marked and is_numeric(columns[1]))
    doubtful = is_index(texts) or 2 * sum(map(is_affiliation, texts)) >= len(texts)
    legend = len(set(columns[0])) == 1 and not is_numeric(columns[0]) and len(columns) < 4
    return varied > 1 and not legend and enough and parted and cut_well and not doubtful


def is_numeric(column: Sequence[str]) -> bool:
    return all(any(map(str.isdigit, cell)) for cell in column)


def regularity(rows: Rows) -> float:
    """From a half to 1, as more rows fill more of their fields."""
    filled = sum(bool(cell) for row in rows for cell in row) / (len(rows) * len(rows[0]))
    return 0.5 + 0.5 * filled * (1 - 1 / len(rows))


def is_header(rows: Rows) -> bool:
    """The first row has no digits, above a column in which every row has some."""
    columns = zip(*rows[1:SAMPLE], strict=True)
    return not is_numeric(["".join(rows[0])]) and any(map(is_numeric, columns))
