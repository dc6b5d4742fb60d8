"""Key-value listings: `Key: value`, one pair to a line or several."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from library.boxes import around
from library.pages import Line
from library.regions.growth import is_under
from library.regions.keys import MAX_KEY_LENGTH, MAX_KEY_WORDS, PADDING, Pair, pairs_of
from library.regions.lookalikes import (
    among_citations,
    is_citation,
    is_heading,
    is_notation,
    is_sentence,
    is_unbalanced,
    runs_into,
)
from library.regions.records import Region

MAX_VALUE_WORDS = 10  # longer ones are paragraphs with a run-in heading
MAX_WRAPPED_LINES = 2
SAMPLE = 100
NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*(?:,? +[^\W\d_a-z][\w.'’-]*){0,5}")


@dataclass(slots=True)
class Run:
    """The pairs of `lines[start:end]`."""

    start: int
    end: int
    subject: str | None
    pairs: list[Pair]

    def lengthen(self, texts: Iterable[str]) -> None:
        key, value = self.pairs[-1]
        self.pairs[-1] = key, " ".join([value, *texts]).strip(PADDING)


def find_pairs(page: int, lines: Sequence[Line]) -> Iterator[Region]:
    for run in runs(lines):
        if len(run.pairs) > 1 and not runs_into(lines[run.start - 1], lines[run.start]):
            tidy(run, lines)
            if is_data(run.pairs[:SAMPLE]) and not among_citations(lines, run.start, run.end):
                box, score = around(lines[run.start : run.end]), 1 - 1 / (len(run.pairs) + 1)
                yield Region(page, box, "key_value", score, tuple(run.pairs), run.subject)


def runs(lines: Sequence[Line]) -> list[Run]:
    texts = enumerate([line.text for line in lines])
    keyed = [index for index, text in texts if ":" in text or "=" in text or "：" in text]
    known = {lines[index].text.partition(":")[0].strip() for index in keyed}
    found: list[Run] = []
    for before, index, after in zip([-inf, *keyed], keyed, [*keyed[1:], inf], strict=False):
        lonely = min(index - before, after - index) > MAX_WRAPPED_LINES + 1
        if lonely and lines[index].text.count(":") + lines[index].text.count("：") < 2:
            continue
        lead, pairs = pairs_of(lines[index].text, known)
        if not pairs:
            continue
        wrapped = lead.endswith((";", ",", "."))
        if found and (wrapped or not lead) and carries_on(lines, found[-1].end, index):
            found[-1].lengthen([*(line.text for line in lines[found[-1].end : index]), lead])
            found[-1].pairs += pairs
            found[-1].end = index + 1
        elif wrapped or not lead or NAME.fullmatch(lead):
            found.append(Run(index, index + 1, lead if lead and not wrapped else None, pairs))
    return found


def tidy(run: Run, lines: Sequence[Line]) -> None:
    """A first key with no value is a title. A last value may wrap, or open a whole paragraph."""
    if not run.pairs[0][1] and not run.subject and all(value for _, value in run.pairs[1:]):
        title, _ = run.pairs.pop(0)
        run.subject = None if title.islower() else title
    last = lines[run.end - 1]
    following = lines[run.end : run.end + MAX_WRAPPED_LINES + 1]
    count = 0
    for above, line in pairwise([last, *following]):
        close = is_under(above, line) and above.y0 - line.y0 < 1.5 * line.size
        if not close or ":" in line.text or not is_wrapped(last, above, line):
            break
        count += 1
    if count <= MAX_WRAPPED_LINES:
        run.lengthen(line.text for line in following[:count])
        run.end += count
    elif run.end - run.start > 1:
        run.pairs.pop()
        run.end -= 1


def is_wrapped(keyed: Line, above: Line, line: Line) -> bool:
    """Whether a line with no key is more of the value that began on the keyed line."""
    indented = line.x0 > keyed.x0 + line.size / 2
    overflows = len(above.text) > MAX_KEY_LENGTH and line.text[:1].islower()
    return indented or overflows or above.text.endswith((":", ",", "-"))


def carries_on(lines: Sequence[Line], end: int, index: int) -> bool:
    """Whether a line of pairs follows those up to `end`, with only a wrapped value between."""
    if index - end > MAX_WRAPPED_LINES:
        return False
    steps = list(pairwise(lines[end - 1 : index + 1]))
    return all(is_under(*step) for step in steps) and all(
        is_wrapped(lines[end - 1], *step) for step in steps[:-1]
    )


def is_data(pairs: Sequence[Pair]) -> bool:
    """Mostly terse values. Two pairs can come about by chance, so they must be plainer still."""
    values = [value for _, value in pairs if value]
    terse = sum(value.count(" ") < MAX_VALUE_WORDS and not is_sentence(value) for value in values)
    if terse < 2 or 2 * terse <= len(values):
        return False
    lookalikes = sum(
        is_notation(text) or is_citation(text) or is_heading(text) or is_unbalanced(text)
        for text in map(": ".join, pairs)
    )
    if 3 * lookalikes > len(pairs):
        return False
    lower = sum(key[0].islower() for key, _ in pairs)
    short = all(value.count(" ") < MAX_KEY_WORDS for value in values)
    if len(values) == 2:
        return short and not lower
    # A stray key in lower case is the end of a longer one, from the line before.
    return short or len(values) > 3 or lower in (0, len(pairs))
