"""The headings that a PDF's bookmarks give, if a person wrote them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from library.pages import Heading
from library.text.clean import one_line

MIN_NAMES = 3
# Word processors and typesetters export the targets of links too: OLE_LINK7, _GoBack, Section_3.
ANCHOR = re.compile(r"(?=\w*_)\w*\d|_[A-Z]\w+|bookmark\d+")
# What TeX leaves of a symbol such as an angle bracket.
TEX_CODE = re.compile(r'"[0-7][0-9A-F]{6}')


def headings_of(bookmarks: Sequence[Heading]) -> tuple[Heading, ...]:
    """Without the title at their root. Scanners' bookmarks of every page give none."""
    marks = [
        replace(mark, text=text)
        for mark in bookmarks
        if (text := one_line(TEX_CODE.sub("", mark.text))) and not ANCHOR.fullmatch(text)
    ]
    if len(marks) > 1 and all(mark.level > marks[0].level for mark in marks[1:]):
        marks = [replace(mark, level=mark.level - 1) for mark in marks[1:]]
    texts = (mark.text for mark in marks if not mark.text.lower().endswith(".pdf"))
    names = {text.strip("0123456789 .-_") for text in texts}
    return tuple(marks) if len(names) >= MIN_NAMES else ()
