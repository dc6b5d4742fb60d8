"""Take the numbers off the lines of a manuscript, as preprints and review copies have them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise, product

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


def _stripped(lines: list[str], step: int, end: int) -> list[str]:
    """The lines less the numbers at one `end` that count up by `step`, if enough of them do."""
    ends = {at: ln.split(" ")[end] for at, ln in enumerate(lines) if ln and ln[end].isdecimal()}
    numbers = {at: int(n) for at, n in ends.items() if n.isdecimal() and len(n) <= MAX_DIGITS}
    found = [at for at, number in numbers.items() if number % step == 0]
    pairs = [(a, b) for a, b in pairwise(found) if numbers[b] == numbers[a] + step]
    if len(pairs) < max(MIN_COUNTED[step], MIN_NUMBERED_SHARE * len(lines) / step):
        return lines
    cut = str.removesuffix if end else str.removeprefix
    counted = set(chain(*pairs))
    return [cut(ln, ends[at]).strip() if at in counted else ln for at, ln in enumerate(lines)]


def _find_stripper(sample: Sequence[list[str]]) -> Callable[[list[str]], list[str]] | None:
    """What takes the numbers off a page's lines, judged from those of the first pages."""
    for step, end in product(MIN_COUNTED, ENDS):
        numbered = [lines for lines in sample if _stripped(lines, step, end) is not lines]
        texts = [line for lines in numbered for line in lines if not line.isdigit()]
        prose = sum(is_prose(text) and not AMOUNT.search(text[-12:]) for text in texts)
        if len(numbered) >= min(2, len(sample)) and prose >= MIN_PROSE_SHARE * len(texts) > 0:
            return partial(_stripped, step=step, end=end)
    return None


def text_without_line_numbers(texts: Sequence[str]) -> list[str]:
    """The text of each page, so that phrases run on from line to line."""
    strip = _find_stripper([text.split("\n") for text in texts[:SAMPLED_PAGES]])
    return ["\n".join(filter(None, strip(text.split("\n")))) if strip else text for text in texts]


def without_line_numbers(pages: Sequence[Page]) -> Iterator[Page]:
    """The pages with the numbers off their `lines`."""
    strip = _find_stripper([[line.text for line in page.lines] for page in pages[:SAMPLED_PAGES]])
    for page in pages:
        texts = strip([line.text for line in page.lines]) if strip else []
        lines = (
            line._replace(text=text, parts=tuple(part for part in line.parts if not part.isdigit()))
            for line, text in zip(page.lines, texts, strict=False)
            if text
        )
        yield replace(page, lines=tuple(lines)) if strip else page
