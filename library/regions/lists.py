"""Lists: lines of one pattern, such as dated events, log lines and delimited records.

Nearly all lines are prose, so classes are worked out only around seeds that cost little to see:
a line that opens with a date or a time, or three in a row that start with the same punctuation.
"""

import re
import string
from collections.abc import Iterator, Sequence
from statistics import fmean

from library.boxes import around
from library.layout.phrases import BULLETS
from library.lexicon.dates import DATE, TIME
from library.pages import Line
from library.regions import lookalikes
from library.regions.growth import MIN_LINES, entries_from, follows_evenly, grow, runs_of
from library.regions.list_fields import delimiter_of, fields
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
SAME_START = re.compile(rb"\n(?=(..).*\n\1.*\n\1)")  # of three lines


def find_lists(page: int, lines: Sequence[Line]) -> Iterator[Region]:
    taken: set[int] = set()
    for run in runs_of(dated_entries(lines), lines):
        span = range(run[0].start, run[-1].stop)
        texts = [" ".join([lines[index].text for index in entry]) for entry in run]
        if len(run) >= MIN_LINES and (
            region := listing(page, lines[span.start : span.stop], texts)
        ):
            taken.update(span)
            yield region

    def joins(index: int) -> bool:
        is_flush = abs(lines[index - 1].x0 - lines[index].x0) < lines[index].size
        return is_flush and follows_evenly(lines, index) and taken.isdisjoint((index - 1, index))

    joined = (at for at in repeated_punctuation(lines) if joins(at) and joins(at + 1))
    seeds = [at for at in joined if not lookalikes.is_wrapped(lines[at - 1 : at + 2])]
    for span in grow(seeds, len(lines), lambda index: outline(lines[index].text), joins):
        members, texts = lines[span.start : span.stop], [lines[index].text for index in span]
        if not lookalikes.runs_into(lines[span.start - 1], members[0]):
            region = listing(page, members, texts)
            if region and holds_records(region.rows[:SAMPLE], texts[:SAMPLE]):
                yield region


def dated_entries(lines: Sequence[Line]) -> Iterator[range]:
    """The lines of each entry that opens with a date or a time."""

    def wraps(start: int, index: int, following: int) -> bool:
        """Any number of lines may be indented, as a stack trace is in a log."""
        is_indented = lines[index].x0 > lines[start].x0 + lines[index].size / 2
        return is_indented or following < min(index + MAX_WRAPPED_LINES, len(lines))

    starts = [
        at for at, ln in enumerate(lines) if not ln.text[:1].islower() and DATED.match(ln.text)
    ]
    return entries_from(lines, starts, wraps)


def repeated_punctuation(lines: Sequence[Line]) -> Iterator[int]:
    """The lines whose first signs and numbers are those of the lines before and after."""
    text = "\n".join(["", *[line.text for line in lines]]).encode(errors="replace")
    skeleton, index, done = DIGITS.sub(b"0", text.translate(ZEROS, NOT_SKELETON)), 1, 0
    for match in SAME_START.finditer(skeleton):
        index, done = index + skeleton.count(b"\n", done, match.start()), match.start()
        yield index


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
    sample, texts = entries[:SAMPLE], [unmarked(entry) for entry in entries]
    unlike = sum(lookalikes.is_heading(entry) and not DATED.match(entry) for entry in sample)
    unlike += sum(lookalikes.is_citation(t) or lookalikes.is_notation(t) for t in texts[:SAMPLE])
    if 3 * unlike >= len(sample) or len((rows := fields(texts))[0]) < 2:
        return None
    # From a half to 1, as more rows fill more of their fields.
    filled = fmean([bool(cell) for row in rows[:SAMPLE] for cell in row])
    score = 0.5 + 0.5 * filled * (1 - 1 / len(sample))
    return Region(page, around(lines), "list", score, rows, None, int(has_header(rows)))


def holds_records(rows: Rows, texts: Sequence[str]) -> bool:
    """With no date to vouch for them, lines must show more than the legend of a chart does."""
    varied = sum(len(set(column)) > len(rows) / 2 for column in zip(*rows, strict=True))
    is_filled = all(map(all, rows)) or delimiter_of(texts) is not None
    is_byline = 2 * sum(map(lookalikes.is_affiliation, texts)) >= len(texts)
    is_doubtful = is_byline or lookalikes.is_index(texts)
    return varied > 1 and len(rows[0]) > 2 and is_filled and not is_doubtful


def has_header(rows: Rows) -> bool:
    """The first row has no digits, above a column in which every row has some."""
    first, *rest = ([any(map(str.isdigit, cell)) for cell in row] for row in rows[:SAMPLE])
    return not any(first) and any(map(all, zip(*rest, strict=True)))
