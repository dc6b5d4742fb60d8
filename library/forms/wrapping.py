"""Make one cell of lines that wrap: a paragraph of prose, or a long label."""

from collections.abc import Iterator, Sequence

from library.forms.document import (
    COLONS,
    Cell,
    Row,
    aligned,
    cell_of,
    gap,
    same_size,
    would_not_fit,
)
from library.forms.kinds import is_wordy
from library.forms.marking import MAX_LABEL_WORDS, colon_ends

PROSE_WORDS = 7  # in a line


def paragraphs(rows: list[Row], width: float) -> Iterator[Row]:
    """Join the lines of prose that wrap at the page's margin, so that a paragraph is one cell."""
    if not rows:
        return
    left, right = min(row[0].x0 for row in rows), max(row[-1].x1 for row in rows)
    margin = max(right, width - left) - 0.04 * width
    longest = max((row[0].x1 for row in rows if len(row[0].words) >= PROSE_WORDS), default=right)
    run = [rows[0]]
    for row in [*rows[1:], ()]:
        if len(row) == len(run[-1]) == 1 and wraps(run[-1][0], row[0], margin, longest):
            run.append(row)
            continue
        first = run[0][0]
        words = [word for line in run for word in line[0].words]
        yield (cell_of(words, first.bold, first.page),) if len(run) > 1 else run[0]
        run = [row]


def wraps(line: Cell, following: Cell, margin: float, longest: float) -> bool:
    """Whether a line is full: to the page's margin or, if it is clearly prose, to the text's."""
    indented = 0 < line.x0 - following.x0 < 4 * line.size
    lettered = sum(any(map(str.isalpha, word.text)) for word in line.words)
    if lettered < PROSE_WORDS or not (aligned(line, following) or indented):
        return False
    is_prose = sum(word.text.islower() for word in line.words) >= PROSE_WORDS
    is_label = any(word.text.endswith(COLONS) for word in following.words[:3])
    unfinished = is_prose and line.text[-1] not in ".!?:" and not is_label
    if unfinished:
        margin = min(margin, longest - 0.15 * (line.x1 - line.x0))
    elif line.x0 < following.x0 - line.size:  # centred
        margin -= line.x0 / 2
    close = gap(line, following) < (1.5 if unfinished else 0.8)
    return close and same_size(line, following) and would_not_fit(line, following, margin)


LINKING_WORDS = ("of", "for", "the", "and", "or", "de", "der", "des", "und", "&", "/")


def join_wrapped(rows: Sequence[Row]) -> list[Row]:
    """Make one cell of a label that wraps beside its value, as `Name of the` over `insured`."""
    joined = [list(row) for row in rows]
    for number, row in enumerate(joined):
        for at, first in enumerate(row):
            if len(first.words) == 1 or not first.text[0].isupper() or not is_wordy(first.text):
                continue
            label, taken = first, []
            for lower in joined[number + 1 : number + 8]:
                if rest := next((cell for cell in lower if runs_on(label, cell)), None):
                    label = cell_of((*label.words, *rest.words), first.bold, first.page)
                    taken.append((lower, rest))
                elif lower and lower[0].top > label.bottom + label.size:
                    break
            near = (cell for line in joined[max(number - 2, 0) : number + 8] for cell in line)
            if taken and any(is_beside(cell, label) for cell in near):
                row[at] = label
                for lower, rest in taken:
                    lower.remove(rest)
    return [tuple(row) for row in joined if row]


def runs_on(upper: Cell, lower: Cell) -> bool:
    if not (aligned(upper, lower) and 0 < lower.middle - upper.bottom < 0.95 * lower.size):
        return False
    short = len(upper.words) + len(lower.words) <= MAX_LABEL_WORDS and not colon_ends(upper)
    unfinished = lower.text[0].islower() or upper.words[-1].text in LINKING_WORDS
    return short and unfinished and same_size(upper, lower) and is_wordy(lower.text)


def is_beside(value: Cell, label: Cell) -> bool:
    return value.x0 > label.x1 and label.top < value.middle < label.bottom
