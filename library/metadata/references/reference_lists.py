"""Find a document's reference lists, and cut them into entries: by labels, or else by indents."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from math import inf
from statistics import median_high
from typing import NamedTuple

from more_itertools import locate, split_when

from library.layout.blocks import leading
from library.layout.document import DocumentLayout
from library.lexicon.captions import is_caption
from library.lexicon.headings import BACK_WORDS, MAX_HEADING_LENGTH, REFERENCES
from library.lexicon.people import PARTICLE
from library.metadata.references.parsing import CITED_YEAR, UNDATED, starts_with_authors
from library.pages import Line
from library.text.scripts import RAISED_TEXT, flattened

HEADING = re.compile(rf"{REFERENCES.pattern}|(?:end)?notes")
AFTER_THE_LIST = re.compile(
    rf"(?:[A-Z]\.? )?(?i:{BACK_WORDS}|supp(?:lementary|orting) (?:mat|inf)|index$"
    r"|about the author|author contributions|how to cite|cite this|corresponding author"
    r"|(?:author\S* )?(?:biograph(?:y|ies|ical \w+)|affiliations?|address(?:es)?):?$)"
)
FIRST_ENTRY = re.compile(
    r"\[1\] ?[A-Z]|(?:1\.?|¹|\(1\)) ?(?:[A-Z]\.[ -]?[A-Z]|[A-Z][\w-]+,? [A-Z]{1,2}[.,])"
)
DATED = re.compile(rf"{CITED_YEAR}(?!\d)|http|www\.|{UNDATED}")
WORD = re.compile(r"[^\W\d]{4}")  # a bold volume may have a line to itself
BRACKETED = re.compile(r"\[ ?([^\[\]]{1,40}?) ?\]\.?\s*")
NUMBERED = re.compile(r"\(?(\d{1,3})(?:[.)]\s*(?!\d)|\s+(?=\D)|(?=[A-Z])|$)")
# A second list, after the methods, counts on from the first.
FIRST_NUMBER = re.compile(r"\(?1(?![\d–-]|\.\d)|(\d{1,3})\.\s+[A-Z]")
AUTHOR_START = re.compile(rf"(?:(?:{PARTICLE}) )?[A-ZÀ-Ž][\w'’-]*[.,]? [A-Z(]|[—–_-]{{2}}")
BARE_LABEL = re.compile(r"([A-Z][A-Za-z+]{1,4}\d\d[a-z]?) (?=[A-Z])")
# After more entries than this without a date, the list is over, or was none.
MAX_UNDATED, MAX_UNDATED_AT_FIRST = 12, 3
MIN_UNHEADED_ENTRIES, MAX_UNHEADED_TRIES = 4, 10
MIN_DATED_SHARE = 0.3
MIN_INDENT, MAX_INDENT = 3.5, 75  # points
MAX_ENTRY_LINES, MAX_LINES_BETWEEN_LABELS = 14, 50
MAX_STEP = 3  # a few numbers may have been missed


class ReferenceList(NamedTuple):
    places: range  # with its heading
    entries: Sequence[str]  # with their line breaks
    labels: Sequence[str | None]  # as in the text's markers: "12", "Kin43"


class ListLine(NamedTuple):
    line: Line
    place: int
    page: int
    indented: bool


def find_reference_lists(layout: DocumentLayout) -> list[ReferenceList]:
    """The lists under a heading, one to a chapter in some books.

    Or else the last that counts from 1 and fills its stretch of the document, as footnotes do not.
    """
    texts = [line.text for line in layout.lines]
    short = (at for at, text in enumerate(texts) if 3 < len(text) <= MAX_HEADING_LENGTH)
    headings = [at for at in short if not texts[at][0].islower() and HEADING.fullmatch(texts[at])]
    stretches = pairwise([*headings, len(texts)])
    if lists := [one for ends in stretches if (one := _read(layout, range(*ends), is_headed=True))]:
        return lists
    for start in list(locate(texts, FIRST_ENTRY.match))[::-1][:MAX_UNHEADED_TRIES]:
        found = _read(layout, range(start, len(texts)), is_headed=False)
        filled = sum(entry.count("\n") + 1 for entry in found.entries) if found else 0
        if found and len(found.entries) >= MIN_UNHEADED_ENTRIES and 2 * filled > len(found.places):
            return [found]
    return []


def _read(layout: DocumentLayout, within: range, *, is_headed: bool) -> ReferenceList | None:
    """The entries up to the last that has a label or a date.

    They stop at what usually follows a list, or at the next line in its heading's type.
    """
    lines, places = layout.lines, within[1:] if is_headed else within
    head = lines[within.start]
    has_own_type = is_headed and (head.bold or head.size > 1.15 * layout.body_size)

    def follows_it(line: Line) -> object:
        is_alike = has_own_type and line.font == head.font and line.size >= head.size
        return (is_alike and WORD.search(line.text)) or AFTER_THE_LIST.match(line.text)

    stop = next((at for at in places if follows_it(lines[at])), places.stop)
    entries, labels, kept, dated, is_afloat = [], [], 0, 0, False
    for own, label, text in _entries(list(_list_lines(layout, range(places.start, stop)))):
        # A figure may float into the list. Its caption goes on until an author is named.
        if is_afloat := not label and (
            is_caption(text) or (is_afloat and not starts_with_authors(text))
        ):
            continue
        entries.append(text)
        labels.append(label)
        has_date = bool(DATED.search(text))
        if label or (has_date and len(own) < MAX_ENTRY_LINES):
            kept, dated, stop = len(entries), dated + has_date, own[-1].place + 1
        elif len(entries) - kept > (MAX_UNDATED if kept else MAX_UNDATED_AT_FIRST):
            break
    found = ReferenceList(range(within.start, stop), entries[:kept], labels[:kept])
    return found if dated > MIN_DATED_SHARE * kept else None


def _list_lines(layout: DocumentLayout, places: range) -> Iterator[ListLine]:
    """The lines in the list's size, which leaves out footnotes, captions and stray body text."""
    sizes = (layout.lines[at].size for at in places if len(layout.lines[at].text) > 15)
    size = median_high(list(islice(sizes, 5)) or [0])
    for page, own in groupby(places, layout.page_at):
        kept, above = {}, inf
        for place in own:
            line = layout.lines[place]
            # Names in small capitals change a row's size, but it has a label or follows on closely.
            is_alike = abs(line.size - size) < 0.13 * size or line.text[0] == "["
            if is_alike or 0 < above - line.y0 < 1.4 * max(size, line.size):
                is_raised, above = RAISED_TEXT.match(line.text), line.y0
                kept[place] = line._replace(text=flattened(line.text)) if is_raised else line
        edges = sorted(line.x0 for line in kept.values())
        for place, line in kept.items():
            nearest = edges[bisect_left(edges, line.x0 - MAX_INDENT)]
            yield ListLine(line, place, page, nearest <= line.x0 - MIN_INDENT)


def _entries(rows: Sequence[ListLine]) -> Iterator[tuple[list[ListLine], str | None, str]]:
    """The rows, the label and the text of each."""
    opening = [row.line.text for row in rows[:4]]
    if any(map(BRACKETED.match, opening[:2])):
        labels, starts = BRACKETED, list(_labelled_starts(rows, BRACKETED, 1))
    elif first := next(filter(None, map(FIRST_NUMBER.match, opening)), None):
        labels, starts = NUMBERED, list(_labelled_starts(rows, NUMBERED, int(first[1] or 1)))
    else:
        labels, starts = BARE_LABEL, _unlabelled_starts(rows)
    for start, end in pairwise([*starts, len(rows)]):
        own = next(split_when(rows[start:end][:MAX_ENTRY_LINES], _is_a_gap))
        text, mark = "\n".join([row.line.text for row in own]), labels.match(own[0].line.text)
        yield (own, mark[1], text[mark.end() :]) if mark else (own, None, text)


def _is_a_gap(above: ListLine, row: ListLine) -> bool:
    is_overleaf = row.page != above.page and not row.indented
    return leading(above.line, row.line) > 2.9 or (is_overleaf and above.line.text.endswith("."))


def _labelled_starts(
    rows: Sequence[ListLine], labels: re.Pattern[str], first: int
) -> Iterator[int]:
    """The rows whose numbers count on, or whose brackets hold a key or a misread number.

    A volume, "[Online]" and an appendix's "[Rule]" start some rows too.
    """
    expected, last = first, 0
    for number, row in enumerate(rows):
        if number - last > MAX_LINES_BETWEEN_LABELS:
            return
        if match := labels.match(row.line.text):
            step = int(match[1]) - expected if match[1].isdecimal() else -1
            counts_on = 0 <= step <= (0 if row.indented and labels is NUMBERED else MAX_STEP)
            is_key = expected == 1 and not (row.indented and match[1].isalpha())
            is_misread = len(match[1]) <= 3 and not row.indented
            if counts_on or (labels is BRACKETED and (is_key or is_misread)):
                expected += counts_on * (step + 1)
                yield (last := number)


def _unlabelled_starts(rows: Sequence[ListLine]) -> list[int]:
    """The rows that are indented as the first is, if a fair share of all are indented."""
    sample = rows[:60]
    if sum(row.indented for row in sample) > 0.15 * len(sample):
        return [number for number, row in enumerate(rows) if row.indented == rows[0].indented]
    pairs = enumerate(pairwise(row.line for row in rows), 1)
    return [0, *(number for number, pair in pairs if _starts_flush(*pair))] if rows else []


def _starts_flush(above: Line, line: Line) -> bool:
    """Without indents, an entry starts with a name, after a full stop, a short row or a gap."""
    is_closed = above.text.endswith(".") or above.x1 < line.x1 - 40
    has_signs = is_closed and re.search(r"\b[A-Z][.,]|\d{4}\)?[.:]", line.text[:50])
    return bool(AUTHOR_START.match(line.text) and (has_signs or leading(above, line) > 1.45))
