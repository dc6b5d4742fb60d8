"""One file as a single long page of rows, which is what templates are learnt from and read on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

from more_itertools import split_when

from library.boxes import around
from library.forms.alignment import aligned, gap, same_size, would_not_fit
from library.forms.naming import COLONS
from library.layout.page import PageLayout
from library.layout.phrases import CURRENCY_SIGNS, Phrase, Row, Spacing, group_level, merge_phrases
from library.layout.running_heads import find_running_heads
from library.pages import Box, FormField, ParsedPdf, Word

LEADER = r"[._·…=*~─═-]{6,}"
# Inside one printed word: the dots of `Total......12`, and the end of the label in `ID:12`.
SEAM = re.compile(
    rf"{LEADER}(?<!\*)|^{LEADER}$|(?<=[^\W\d]:)(?=[^/\\:])|(?<=：)(?=.)|(?<=^[:#])(?=\w)|(?<=^[Nn][or]\.)(?=\w)"
)
PAGE = r"(?:page|seite|p[aá]gina|pag\.) ?:? ?\d+(?: ?(?:/|of|von|de|di|sur|van) ?\d+)?"
PAGE_NUMBER = re.compile(rf"\W*{PAGE}\W*", re.IGNORECASE)
MARGIN = 0.12  # of the page's height: where running heads and feet stand
WATERMARK_HEIGHT = 60.0  # points
PROSE_WORDS = 7  # in a line
SPACING = Spacing(
    letters=1.25,
    stretch=1.5,
    size_change=1.3,
    prefixes=frozenset(CURRENCY_SIGNS),
    suffixes=frozenset(COLONS),
)


@dataclass(frozen=True, slots=True)
class Form:
    """The pages one below the other: y is 0 at the top of the first, and falls from there."""

    rows: tuple[Row, ...]
    widgets: tuple[FormField, ...] = ()  # the fields of a fillable form

    def as_json(self) -> list[Any]:
        return [self.rows, list(map(astuple, self.widgets))]

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> "Form":
        def phrase(stored: Phrase) -> Phrase:
            frame = stored.frame and (stored.frame[0], stored.frame[1])
            return stored._replace(words=tuple(map(Word._make, stored.words)), frame=frame)

        rows = (Row(phrase(Phrase._make(one)) for one in row) for row in data[0])
        widgets = (FormField(page, name, value, Box(*box)) for page, name, value, box in data[1])
        return cls(tuple(rows), tuple(widgets))


def stack_pages(pdf: ParsedPdf) -> Form:
    """Without page numbers, and with a running head on the first page only, a foot on the last."""
    layouts = [PageLayout(page) for page in pdf.pages if page.geometry]
    bodies = list(map(rows_on, layouts))
    heights = [layout.page.height for layout in layouts]
    running = find_running_heads(bodies, heights, margin=MARGIN, exact=True)
    rows: list[Row] = []
    widgets: list[FormField] = []
    for layout, body, heads in zip(layouts, bodies, running, strict=True):
        page = layout.page
        for row in heads:
            if layout is not layouts[0 if row.middle > page.height / 2 else -1]:
                body.remove(row)
        # A later page's first line is put where the next line would have been.
        drop = body[0].y1 + body[0].height / 2 - rows[-1][0].y0 if rows and body else page.height
        rows += (Row(lowered(p, drop) for p in row) for row in paragraphs(body, page.width))
        for widget in (widget for widget in pdf.form_fields if widget.page == page.number):
            x0, y0, x1, y1 = widget.box
            widgets.append(replace(widget, box=Box(x0, y0 - drop, x1, y1 - drop)))
    return Form(tuple(rows), tuple(widgets))


def lowered(phrase: Phrase, drop: float) -> Phrase:
    words = tuple(word._replace(y0=word.y0 - drop, y1=word.y1 - drop) for word in phrase.words)
    return phrase._replace(y0=phrase.y0 - drop, y1=phrase.y1 - drop, words=words)


def rows_on(layout: PageLayout) -> list[Row]:
    lines = group_level(upright_words(layout), min_overlap=0.7, by_smallest=True)
    rows = [row for line in lines if (row := without_page_number(layout.split(line, SPACING)))]
    if rows and rows[-1].y1 < MARGIN * layout.page.height:
        return rows[:-1] if rows[-1].text.strip("-– ") == str(layout.page.number) else rows
    return rows


def upright_words(layout: PageLayout) -> Iterator[Word]:
    """The words cut at their seams, without those of a stamp that slants across the page."""
    for line in layout.word_lines:
        tallest = max(WATERMARK_HEIGHT, 2 * layout.line_of(line[0]).size)
        for word in line:
            if word.text and word.y1 - word.y0 <= tallest:
                yield from cut_at_seams(word) if SEAM.search(word.text) else (word,)


def cut_at_seams(word: Word) -> Iterator[Word]:
    step = (word.x1 - word.x0) / len(word.text)
    cuts = [0, *(at for seam in SEAM.finditer(word.text) for at in seam.span()), len(word.text)]
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        if text := word.text[start:end]:
            yield word._replace(text=text, x0=word.x0 + start * step, x1=word.x0 + end * step)


def without_page_number(phrases: list[Phrase]) -> Row:
    """`Page 1 of 3` differs from file to file, but is no data."""
    for start, first in enumerate(phrases):
        if PAGE_NUMBER.match(first.text + " 1"):
            for end in range(min(start + 4, len(phrases)), start, -1):
                if PAGE_NUMBER.fullmatch(" ".join(phrase.text for phrase in phrases[start:end])):
                    return Row(phrases[:start] + phrases[end:])
    return Row(phrases)


def paragraphs(rows: list[Row], width: float) -> Iterator[Row]:
    """Join the lines of prose that wrap, so that a paragraph is one phrase."""
    left, _, right, _ = around(rows or [Row()])
    margin = max(right, width - left) - 0.04 * width
    longest = max((row[0].x1 for row in rows if len(row[0].words) >= PROSE_WORDS), default=right)

    def parts(upper: Row, lower: Row) -> bool:
        return len(upper + lower) > 2 or not wraps(upper[0], lower[0], margin, longest)

    for run in split_when(rows, parts):
        yield Row(map(merge_phrases, zip(*run, strict=True)))


def wraps(line: Phrase, following: Phrase, margin: float, longest: float) -> bool:
    """Whether a line is full: to the page's margin or, if it is clearly prose, to the text's."""
    indented = 0 < line.x0 - following.x0 < 4 * line.size
    lettered = sum(any(map(str.isalpha, word.text)) for word in line.words)
    if lettered < PROSE_WORDS or not (aligned(line, following) or indented):
        return False
    in_sentence = sum(word.text.islower() for word in line.words) >= PROSE_WORDS
    is_label = any(word.text.endswith(COLONS) for word in following.words[:3])
    unfinished = in_sentence and line.text[-1] not in ".!?:" and not is_label
    if unfinished:
        margin = min(margin, longest - 0.15 * (line.x1 - line.x0))
    close = gap(line, following) < (1.5 if unfinished else 0.8)
    return close and same_size(line, following) and would_not_fit(line, following, margin)
