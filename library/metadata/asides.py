"""Where a page's text says nothing of the subject: running heads, reference lists and licences."""

import re
from collections.abc import Iterable, Iterator

from more_itertools import map_reduce, split_when

from library.layout.blocks import leading
from library.layout.document import DocumentLayout
from library.metadata.description import Aside
from library.pages import Line, Page

LICENCE = re.compile(  # in lower case
    r"\W(?:(?<=©)|all rights reserved|copyright (?:\(c\)|held|is held)|creative ?commons"
    r"|conditions of use|licensed (?:under|use)|open.access article|permission to (?:copy|make)"
    r"|personal use is permitted|this content downloaded|permission is (?:hereby )?granted"
    r"|(?:documentation|public) licen[cs]e|free software(?: foundation|[;:])"
    r"|redistributions? (?:and use|of source|in binary)"
    r"|(?:implied|no|or|without(?: any)?) warrant(?:y|ies)|(?:a|are|registered) trademarks?\b)"
)
MAX_LICENCE_LINES = 12
# A line is looked for by this many characters: a broken word at its end has been rejoined.
CUE = 24


def running_heads(layout: DocumentLayout) -> Iterator[Aside]:
    for page, heads in zip(layout.printed, layout.running_heads, strict=True):
        for text in (head.text for head in heads):
            start = page.text.find(text) if len(text) >= CUE else find_line(page.text, text)
            if start >= 0:
                yield Aside(page.number, start, start + len(text))


def find_line(text: str, line: str) -> int:
    """Where a whole line starts, or -1. Word processors end it with a space."""
    framed = f"\n{text}\n"
    start = framed.find(f"\n{line}\n")
    return framed.find(f"\n{line} \n") if start < 0 else start


def at_places(layout: DocumentLayout, places: range) -> Iterator[Aside]:
    for number in range(layout.page_at(places.start), layout.page_at(places.stop - 1) + 1):
        page, top = layout.body[number - 1], layout.page_starts[number - 1]
        yield Aside(number, _offset(page, places.start - top), _offset(page, places.stop - top))


def licences(layout: DocumentLayout) -> Iterator[Aside]:
    """On the first two pages and the last: each line with the terms, and small print after it."""

    def ends(above: Line, line: Line) -> bool:
        is_alike = abs(above.size - line.size) < 0.3 and above.size < 0.95 * layout.body_size
        return not (is_alike and -0.25 < leading(above, line) < 1.5)

    for page in layout.body[:2] + layout.body[2:][-1:]:
        text = "".join([f"\n{line.text}" for line in page.lines]).lower()
        for sign in LICENCE.finditer(text):
            first = text.count("\n", 1, sign.start() + 1)
            terms = next(split_when(page.lines[first : first + MAX_LICENCE_LINES], ends))
            yield Aside(page.number, _offset(page, first), _offset(page, first + len(terms)))


def running_text(layout: DocumentLayout, places: range, asides: Iterable[Aside]) -> dict[int, str]:
    """By page number, the text of some places without the asides, which may overlap."""
    cuts, texts = map_reduce(sorted(asides), lambda aside: aside.page), {}
    for page, done, last in at_places(layout, places):
        text, kept = layout.body[page - 1].text[:last], []
        for cut in cuts.get(page, ()):
            kept.append(text[done : cut.start])
            done = max(done, cut.end)
        texts[page] = "".join([*kept, text[done:]]).strip()
    return texts


def _offset(page: Page, number: int) -> int:
    """Where a line starts in its page's text, which also has the running heads."""
    if not 0 < number < len(page.lines):
        return len(page.text) if number > 0 else 0
    near = sum([len(line.text) + 1 for line in page.lines[:number]])
    cue = page.lines[number].text[:CUE].rstrip("-")
    for start in f"\n{cue}", cue:
        found = page.text.rfind(start, 0, near + len(start)), page.text.find(start, near)
        if max(found) >= 0:
            at = min((at for at in found if at >= 0), key=lambda at: abs(at - near))
            return at + len(start) - len(cue)
    return min(near, len(page.text))
