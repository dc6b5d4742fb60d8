"""Take the numbers off the lines of a manuscript, as preprints and review copies have them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from library.lexicon.prose import is_prose
from library.pages import Page

# The number comes before or after its line, as the program that made the PDF pleases.
ENDS = 0, -1
MAX_DIGITS = 4
MIN_COUNTED = {1: 12, 5: 4}  # on a page, by whether every line or every fifth has a number
MIN_NUMBERED_SHARE = 0.4
MIN_PROSE_SHARE = 0.25  # the rows of a table or an invoice may be numbered too
SAMPLED_PAGES = 3
AMOUNT = re.compile(r"\d[.,]\d\d\W*$")


class Numbering(NamedTuple):
    end: int  # which word of a line is its number
    step: int

    def numbered(self, lines: Sequence[str]) -> set[int]:
        """The lines whose numbers count up, if enough of the page's do."""
        found = [
            (at, int(number))
            for at, line in enumerate(lines)
            if line
            and line[self.end].isdecimal()
            and (number := line.split(" ")[self.end]).isdecimal()
            and len(number) <= MAX_DIGITS
            and int(number) % self.step == 0
        ]
        pairs = [(a, b) for (a, one), (b, other) in pairwise(found) if other == one + self.step]
        least = max(MIN_COUNTED[self.step], MIN_NUMBERED_SHARE * len(lines) / self.step)
        return {at for pair in pairs for at in pair} if len(pairs) >= least else set()

    def strip(self, lines: Sequence[str]) -> list[str]:
        texts = list(lines)
        for at in self.numbered(lines):
            text = lines[at].rpartition(" ")[0] if self.end else lines[at].partition(" ")[2]
            texts[at] = text.strip()
        return texts


def find_numbering(sample: Sequence[Sequence[str]]) -> Numbering | None:
    """How the lines are numbered, judged from those of the first pages."""
    for numbering in (Numbering(end, step) for step in MIN_COUNTED for end in ENDS):
        numbered = [lines for lines in sample if numbering.numbered(lines)]
        if len(numbered) >= min(2, len(sample)):
            texts = [line for lines in numbered for line in lines if not line.isdigit()]
            prose = sum(is_prose(text) and not AMOUNT.search(text[-12:]) for text in texts)
            if prose >= MIN_PROSE_SHARE * len(texts) > 0:
                return numbering
    return None


def text_without_line_numbers(texts: Sequence[str]) -> list[str]:
    """The text of each page, so that phrases run on from line to line."""
    numbering = find_numbering([text.split("\n") for text in texts[:SAMPLED_PAGES]])
    if numbering is None:
        return list(texts)
    return ["\n".join(filter(None, numbering.strip(text.split("\n")))) for text in texts]


def without_line_numbers(pages: Sequence[Page]) -> tuple[Page, ...]:
    """The pages with the numbers off their `lines`."""
    sample = [[line.text for line in page.lines] for page in pages[:SAMPLED_PAGES]]
    numbering = find_numbering(sample)
    return tuple(_stripped(page, numbering) if numbering else page for page in pages)


def _stripped(page: Page, numbering: Numbering) -> Page:
    texts = numbering.strip([line.text for line in page.lines])
    lines = (
        line._replace(text=text, parts=tuple(part for part in line.parts if not part.isdigit()))
        for line, text in zip(page.lines, texts, strict=True)
        if text
    )
    return replace(page, lines=tuple(lines))
