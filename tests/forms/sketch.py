"""Phrases without a PDF: a page is sketched in fixed-width type, 5 points to a letter."""

import re

from library.forms.extract.linking import link_values
from library.forms.extract.marking import Label, LabelSet
from library.forms.stacking import Form
from library.forms.template import Template
from library.layout.phrases import Row, phrase_of
from library.pages import Word

LETTER = 5


def phrase(text, x=0, y=0, size=10):
    """With its top `y` points down the page. A leading `*` sets it in bold."""
    words = [
        Word(word[0], x + LETTER * word.start(), -y - size, x + LETTER * word.end(), -y, 0)
        for word in re.finditer(r"\S+", text.removeprefix("*"))
    ]
    return phrase_of(words, bold=text.startswith("*"), page=1)


def sketch(*lines, leading=12):
    """The rows of these lines. Two spaces part phrases, and `~` begins a new page."""
    rows, page = [], 1
    for number, line in enumerate(lines):
        if line == "~":
            page += 1
        elif cells := list(re.finditer(r"\S+(?: \S+)*", line)):
            placed = (phrase(cell[0], LETTER * cell.start(), leading * number) for cell in cells)
            rows.append(Row(one._replace(page=page) for one in placed))
    return rows


def texts(phrases):
    return [one.text for one in phrases]


def linked(rows, *labels, optional=(), **more):
    """The labels on a page by their text, with their values. That of the top is empty."""
    marked = LabelSet((*labels, *optional)).mark(rows)
    return {one.text: one for one in link_values(marked, Template("", labels, **more))}


def owner(*lines, label="Label", side="after"):
    """A label that has these lines as one block."""
    one = Label.of(phrase(label), label)
    getattr(one, side).append([line for row in sketch("", *lines) for line in row])
    return one


def form(*lines):
    return Form(tuple(sketch(*lines)))
