"""The text that says what a paper is about: no running heads, licences or reference lists."""

import re
from collections.abc import Sequence

from library.metadata.layout import Layout, Place
from library.pages import Line

NOTICE = re.compile(
    r"permission to (?:make|copy)|creative ?commons|all rights reserved|©|copyright (?:\(c\)|\d|is held|held)"
    r"|open.access article|this content downloaded|terms (?:and|&) conditions of use|licensed under"
    r"|authorized licensed use|personal use (?:of this material )?is permitted|your use of the jstor"
)
MAX_NOTICE_LINES = 12


def running_text(layout: Layout, start: Place, end: Place) -> list[tuple[int, str]]:
    """The number and the text of each page between two places."""
    last = len(layout.pages) - 1
    return [
        (layout.pages[index].number, _text(lines, layout, has_notices=index in (0, 1, last)))
        for index, lines in layout.between(start, end)
    ]


def _text(lines: Sequence[Line], layout: Layout, *, has_notices: bool) -> str:
    text = "\n".join([line.text for line in lines])
    if not (has_notices and NOTICE.search(text.lower())):
        return text
    dropped: set[int] = set()
    for number, line in enumerate(lines):
        if NOTICE.search(line.text.lower()):
            dropped.update(_notice(lines, number, layout.body_size))
    return "\n".join(line.text for number, line in enumerate(lines) if number not in dropped)


def _notice(lines: Sequence[Line], number: int, body_size: float) -> range:
    """The paragraph of small print that a line opens. In larger type, the line alone."""
    end = number + 1
    if lines[number].size < 0.95 * body_size:
        while end < min(len(lines), number + MAX_NOTICE_LINES) and _follows(
            lines[end - 1], lines[end]
        ):
            end += 1
    return range(number, end)


def _follows(above: Line, line: Line) -> bool:
    return abs(above.size - line.size) < 0.3 and -2 < above.y0 - line.y0 < 1.5 * line.size
