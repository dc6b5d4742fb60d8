"""Decide how the values under one label divide into fields: side by side, and line by line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from statistics import median

from library.forms.alignment import is_paragraph, would_not_fit
from library.forms.counting import MOST, NEARLY_ALL, share, usual
from library.forms.extract.marking import Label, Lines
from library.forms.extract.parser import blocks_of, lines_of, paragraphs_of
from library.forms.learn.text_splits import by_text, samples
from library.forms.template import FieldSpec
from library.forms.value_types import POSTCODE, SELF_EVIDENT, STREET, type_of
from library.layout.phrases import Phrase

FAR = 9999  # points: beyond any page
MAX_LINES = 12
BLOCK_LINES = 3  # fewer after a label are one value


def divide(whole: FieldSpec, labels: Sequence[Label], *, labelled: bool) -> Iterator[FieldSpec]:
    """The fields within `whole`, given its label in each sample."""
    for number, lane in enumerate(lanes(whole, labels)):
        found = samples(lines_of, lane, labels)
        fields = [lane] * (whole.after is not None)
        if not fields or median(map(len, found)) >= BLOCK_LINES:
            fields += by_type(lane, labels)
        for field in dict.fromkeys(fields):
            is_first = number == 0 and (whole.after is None or field is lane)
            yield from by_text(field, labels, labelled=labelled and is_first)


def lanes(whole: FieldSpec, labels: Sequence[Label]) -> list[FieldSpec]:
    """One field for each of the values that many samples have side by side."""
    centres = [sorted(block[0].centre for block in blocks_of(label, whole)) for label in labels]
    counts = Counter(map(len, centres))
    most = max((n for n, files in counts.items() if files >= max(2, len(labels) / 4)), default=1)
    columns = zip(*(found for found in centres if len(found) == most), strict=True)
    limits = [
        round((min(max(left), min(right)) + min(right)) / 2 - 0.5)
        for left, right in pairwise(columns)
        if sorted(left)[int(NEARLY_ALL * (len(left) - 1))] < min(right)
    ]
    return [replace(whole, x=span) for span in pairwise([0, *limits, FAR])] if limits else [whole]


def by_type(field: FieldSpec, labels: Sequence[Label]) -> list[FieldSpec]:
    """Lines that say what they are go by their type, so that an optional one moves nothing."""
    types = [[type_of(line.text) for line in lines] for lines in samples(lines_of, field, labels)]
    if max(map(len, types), default=1) == 1:
        return [field]
    counts = {}
    for kind in SELF_EVIDENT:
        having = [row.count(kind) for row in types if kind in row]
        if len(having) >= max(2, 0.3 * len(types)) and (count := usual(having)):
            counts[kind] = count
    fields = by_place(replace(field, skip=tuple(counts)), labels)
    for kind, count in counts.items():
        fields += each_line(replace(field, holds=kind), count)
    fullest = max(labels, key=lambda label: len(lines_of(label, field)))
    tops = {one: -lines[0].y1 for one in fields for lines in samples(lines_of, one, [fullest])}
    return sorted(fields, key=lambda one: tops.get(one, inf))


def each_line(field: FieldSpec, count: int) -> list[FieldSpec]:
    lines = [replace(field, line=(at, at), lines=count) for at in range(1, count + 1)]
    return lines if count > 1 else [field]


def by_place(field: FieldSpec, labels: Sequence[Label]) -> list[FieldSpec]:
    if not (found := samples(lines_of, field, labels)):
        return []
    if not usual(map(len, found)) and (fixed := at_fixed_heights(field, labels)):
        return fixed
    counts = sorted(len(paragraphs_of(lines)) for lines in found)
    count = counts[len(counts) // 10]  # nearly all have at least so many
    if count == 1 or count > MAX_LINES:
        parts = [field]
    elif usual(counts):
        parts = [replace(field, paragraph=(n, n), paragraphs=count) for n in range(1, count + 1)]
    else:  # the last takes the paragraphs that come and go
        parts = [replace(field, paragraph=(n, n if n < count else -1)) for n in range(1, count + 1)]
    return [one for part in parts for one in by_line(part, samples(lines_of, part, labels))]


def at_fixed_heights(field: FieldSpec, labels: Sequence[Label]) -> list[FieldSpec]:
    """A field for each line, if a missing one leaves a hole, as on a printed form."""
    fullest = max(labels, key=lambda label: len(lines_of(label, field)))
    fields = [replace(field, down=round(fullest.y1 - one.y1)) for one in lines_of(fullest, field)]
    found = [[lines[0] for lines in samples(lines_of, one, labels)] for one in fields]
    takes_all = sum(map(len, found)) == sum(map(len, samples(lines_of, field, labels)))
    has_holes = any(len(upper) < len(lower) for upper, lower in pairwise(found))
    return fields if takes_all and has_holes and all(map(is_uniform, found)) else []


def is_uniform(lines: Iterable[Phrase]) -> bool:
    """Whether nearly all begin with a digit, or have one further on, or have none."""
    shapes = (1 + line.text[0].isdigit() + any(map(str.isdigit, line.text)) for line in lines)
    return bool(usual(shapes))


def by_line(field: FieldSpec, found: Sequence[Lines]) -> list[FieldSpec]:
    """Text that wraps is one value. Otherwise each line is, as far as it can be told apart."""
    counts = list(map(len, found))
    if usual(counts) == 1 or max(counts) > MAX_LINES or is_wrapped(found):
        return [field]
    if count := usual(counts):
        fields = each_line(field, count)
    else:  # count from either end, for as long as the lines look alike
        lead, tail = 1, 0
        while tail + 1 < min(counts) and is_uniform(lines[-tail - 1] for lines in found):
            tail += 1
        while lead + tail + 1 < min(counts) and is_uniform(lines[lead] for lines in found):
            lead += 1
        spans = [(at, at) for at in (*range(1, lead + 1), *range(-tail, 0))]
        spans.insert(lead, (lead + 1, -tail - 1))
        fields = [replace(field, line=span) for span in spans]
    return [*fields, *address(field, found)]


def is_wrapped(found: Sequence[Lines]) -> bool:
    if share(any(map(is_paragraph, lines)) for lines in found) > 1 / 4:
        return True
    width = max(line.x1 - line.x0 for lines in found for line in lines)
    breaks = (
        would_not_fit(line, following, line.x0 + width * (0.8 if len(line.words) > 5 else 1))
        for lines in found
        for line, following in pairwise(lines)
    )
    is_free = len(set(map(len, found))) > 1 or width > 25 * found[0][0].size
    return is_free and share(breaks) >= NEARLY_ALL


def address(field: FieldSpec, found: Sequence[Lines]) -> list[FieldSpec]:
    """The lines of a postal address together, without the name above them."""
    streets = [next((at for at, c in enumerate(s) if STREET.match(c.text)), 0) for s in found]
    posted = share(any(POSTCODE.search(line.text) for line in lines[1:][-1:]) for lines in found)
    named = share(STREET.match(lines[0].text) for lines in found) < MOST
    names = usual(streets) or int(named)  # lines
    long = share(len(lines) - names > 1 for lines in found) >= NEARLY_ALL
    whole = replace(field, line=(names + 1, -1)) if names else field
    return [whole] if posted >= MOST and long and (any(streets) or not named) else []
