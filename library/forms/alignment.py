"""How the phrases of a form stand to each other: the space between them, and their columns."""

from collections.abc import Sequence

from library.boxes import shared_width
from library.forms.value_types import is_figure
from library.layout import blocks
from library.layout.phrases import Phrase, merge_phrases

EDGE_SLACK = 3.0  # points by which two edges may differ and still be in line


def gap(upper: Phrase, lower: Phrase) -> float:
    """The white space between two phrases, in lines."""
    return (upper.y0 - lower.y1) / min(upper.size, lower.size)


def flush_left(a: Phrase, b: Phrase) -> bool:
    return abs(a.x0 - b.x0) <= EDGE_SLACK


def aligned(a: Phrase, b: Phrase) -> bool:
    """By their left edges, their right edges or their centres."""
    left, right = a.x0 - b.x0, a.x1 - b.x1
    return min(abs(left), abs(right), abs(left + right) / 2) <= EDGE_SLACK


def same_size(a: Phrase, b: Phrase) -> bool:
    return blocks.same_size(a.size, b.size, tolerance=0.1)


def is_set_like(a: Phrase, b: Phrase) -> bool:
    return a.bold == b.bold and blocks.same_size(a.size, b.size, tolerance=0.2)


def is_inline(before: Phrase, phrase: Phrase) -> bool:
    """Whether no more than a space parts two phrases, as when they were cut from one."""
    return phrase.x0 - before.x1 < 0.75 * phrase.size


def in_one_box(a: Phrase, b: Phrase) -> bool:
    return a.frame is not None and a.frame == b.frame


def text_in(phrases: Sequence[Phrase]) -> str:
    return merge_phrases(phrases).text if phrases else ""


def would_not_fit(line: Phrase, following: Phrase, margin: float) -> bool:
    """Whether the line had to break: the next word would have crossed the margin."""
    word = following.words[0]
    return line.words[-1].x1 + line.size / 3 + word.x1 - word.x0 > margin


def is_paragraph(phrase: Phrase) -> bool:
    return phrase.y1 - phrase.y0 > 1.8 * phrase.size and phrase.x1 - phrase.x0 > 20 * phrase.size


def nearest(phrase: Phrase, headings: Sequence[Phrase]) -> int:
    """The heading that a phrase begins with, or else covers most, or else is closest to."""
    for at, heading in enumerate(headings):
        if -EDGE_SLACK <= phrase.x0 - heading.x0 <= EDGE_SLACK:
            return at
    shares = [shared_width(phrase, heading) for heading in headings]
    return shares.index(max(shares))


def columns_under(phrases: Sequence[Phrase], headings: Sequence[Phrase]) -> list[int]:
    """The heading of each phrase of a row.

    Short text under a wide, centred heading lies closer to the heading before. So where two
    phrases want one heading, the one that is past it moves on to the next, if that is free.
    """
    columns = [nearest(phrase, headings) for phrase in phrases]
    for at, column in enumerate(columns[:-1], 1):
        if column == columns[at] < len(headings) - 1 and phrases[at].x0 > headings[column].x1:
            columns[at] += column + 1 not in columns
    return columns


def parted(phrase: Phrase, headings: Sequence[Phrase]) -> list[Phrase]:
    """Cut a phrase where its text has run up against that of the next column."""
    spans = len(phrase.words) > 1 and sum(shared_width(phrase, one) > 0 for one in headings) > 1
    for at in range(1, len(phrase.words)) if spans and not is_paragraph(phrase) else ():
        word, rest = phrase.part(at, at + 1), phrase.part(at)
        heading = headings[nearest(word, headings)]
        is_past = heading.x0 > phrase.words[at - 1].x1 - 1
        if is_past and (aligned(word, heading) or aligned(rest, heading)):
            return [phrase.part(0, at), *parted(rest, headings)]
    return [phrase]


def is_stacked(upper: Phrase | None, lower: Phrase | None) -> bool:
    """Whether one phrase is set like the next line of the other."""
    if upper is None or lower is None:
        return False
    return aligned(upper, lower) and same_size(upper, lower) and gap(upper, lower) < 0.7


def is_under_large_figure(caption: Phrase, above: Phrase | None) -> bool:
    if above is None or not aligned(above, caption) or gap(above, caption) > 1.5:
        return False
    return is_figure(above.words[0].text) and above.size > 1.3 * caption.size
