"""Is a candidate a table? Each signal names what it sees, and `judge` weighs them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import exp

from library.boxes import area, holds, shared_height, shared_width, touches, widened
from library.pages import Box
from library.regions.candidate import Candidate
from library.regions.lookalikes import INSTITUTION
from library.regions.phrases import BULLET, Strip, is_figure, is_wordy, phrase_of

SAMPLE = 40  # rows
# In log odds.
PRIOR = {"lattice": 0.5, "stack": -1.0, "none": -2.5}
NAMED = 4.5
FORMULA_WEIGHT = {"lattice": 4, "stack": 6, "none": 8}

MATH = re.compile(r"[=∈∀∃∑∏∫√∂∇≡≈≠⊂⊆∪∩∧∨¬⊢⊥→←⇒⇔↦⟨⟩{}|^\\;⊕⊗α-ω\u239b-\u23b3\uf8e5-\uf8fe]")
MATH_FONT = re.compile(r"CMMI|CMSY|CMEX|MSBM|Math|MTMI|MTSY|txmi|txsy|pxmi|pxsy", re.IGNORECASE)
LETTERS = re.compile(r"[^\W\d]{2}")
MARKER = re.compile(
    rf"{BULLET.pattern}|[-–—*∗†‡§]|\[.{{1,12}}\]|\(?(?:\d{{1,3}}|[a-zA-Z]|[ivx]+)[.):]|\d+(?:\.\d+)+\.?"
)
EQUATION_NUMBER = re.compile(r"\((?:[A-Z]\.?)?\d+(?:\.\d+)?[a-z]?\)")


def judge(candidate: Candidate) -> float:
    """How sure it is that the candidate is a table, from 0 to 1. A half is enough."""
    if len(candidate.rows) < 2:
        return 0
    walled = 0.7 if candidate.frame == "lattice" else 0  # walls line up whatever is between them
    odds = PRIOR[candidate.frame] + 6 * (max(walled, alignment(candidate)) - 0.7)
    odds += size(candidate) + 2 * figures(candidate) + 0.7 * is_headed(candidate)
    if odds + NAMED < 0:
        return 0
    if candidate.is_named:
        odds += NAMED - 2 * formulas(candidate)
    else:
        odds -= 3.5 * candidate.is_figure + FORMULA_WEIGHT[candidate.frame] * formulas(candidate)
        odds -= 6 * (enumeration(candidate) + contents(candidate) + byline(candidate))
    # The rest only take away, so the costly ones are spared where it is too late.
    for weight, signal in OBJECTIONS:
        if odds < 0:
            break
        odds -= weight * signal(candidate)
    return 1 / (1 + exp(min(-odds, 50)))


def alignment(candidate: Candidate) -> float:
    """The share of phrases with an edge or their centre in line with those of other rows."""
    scale = 5 / candidate.layout.height
    rows = candidate.rows[:SAMPLE]
    cells = [phrase for row in rows for phrase in row.phrases[1:]]
    enough = 2 if len(rows) < 8 else 3
    aligned = set()
    for edges in ([c.x0 for c in cells], [c.x1 for c in cells], [(c.x0 + c.x1) / 2 for c in cells]):
        bins = [int(edge * scale) for edge in edges]
        count = Counter(bins).get
        aligned |= {
            index
            for index, at in enumerate(bins)
            if count(at, 0) + max(count(at - 1, 0), count(at + 1, 0)) >= enough
        }
    return len(aligned) / len(cells)


def size(candidate: Candidate) -> float:
    """Two rows line up by chance; many rows of many cells do not. From -2 to 2."""
    rows = len(candidate.rows)
    cells = sum(len(row.phrases) for row in candidate.rows) / rows
    even = rows > 2 and len({len(strip.phrases) for strip in candidate.strips}) == 1
    return min(rows - 4, 4) * (0.25 if rows > 4 else 0.75) + min(cells - 2.5, 1) + even


def is_headed(candidate: Candidate) -> bool:
    """The first row has a short, capitalised name over every column."""
    names = candidate.strips[0].phrases
    widest = max(len(row.phrases) for row in candidate.rows[:SAMPLE])
    return len(names) == widest and all(
        name.text[:1].isupper() and len(name.words) < 5 and LETTERS.search(name.text)
        for name in names
    )


def figures(candidate: Candidate) -> float:
    """The share of numbers among the cells after the first of each row."""
    values = [phrase.text for row in candidate.rows[1:SAMPLE] for phrase in row.phrases[1:]]
    return sum(map(is_figure, values)) / len(values)


def artwork(candidate: Candidate) -> float:
    """Curves, markers, pictures and bars among the words make them the labels of a chart."""
    layout, box = candidate.layout, candidate.box
    height = layout.height
    near = widened(box, height, height)
    drawn = [d for d in layout.drawings if touches(near, d) and not is_backdrop(d, box)]
    large = sum(
        shared_width(d, near) * shared_height(d, near) for d in drawn if d.y1 - d.y0 > 2 * height
    )
    shades = [shade for shade in layout.shades if holds(near, shade)][:60]
    bars = sum(s.y1 - s.y0 > height / 2 and not layout.phrases(s) for s in shades)
    phrases = len(candidate.phrases)
    return min(1.5, 5 * large / max(1, area(near)) + (len(drawn) + bars / 2) / phrases)


def is_backdrop(drawing: Box, box: Box) -> bool:
    """A watermark, a rounded frame, or the scan of the page."""
    return shared_width(drawing, box) * shared_height(drawing, box) > 0.95 * area(box)


def formulas(candidate: Candidate) -> float:
    """The share of rows that are mathematics or code. Figures or a font alone count half."""

    def weight(row: Strip) -> float:
        texts = [phrase.text for phrase in row.phrases]
        if MATH.search(" ".join(texts)):
            return 0.5 if 2 * sum(map(is_figure, texts)) > len(texts) > 2 else 1
        if len(texts) < 4 and EQUATION_NUMBER.fullmatch(texts[-1]):
            return 1
        return 0.5 if MATH_FONT.search(candidate.layout.line_of(row.phrases[0]).font) else 0

    rows = candidate.rows[:SAMPLE]
    return sum(map(weight, rows)) / len(rows)


def enumeration(candidate: Candidate) -> float:
    """The share of rows that are a bullet, a number or a citation key before one piece of text."""
    if is_headed(candidate):
        return 0
    rows = candidate.rows[:SAMPLE]
    marked = sum(
        bool(MARKER.fullmatch(first) or (first.isdigit() and candidate.frame != "lattice"))
        and not is_figure(row.phrases[1].text)
        and not (len(row.phrases) > 2 and is_figure(row.phrases[-1].text))
        and len(row.phrases) < 4 - (candidate.frame != "none")
        for row in rows
        for first in [row.phrases[0].text]
    )
    return marked / len(rows)


def contents(candidate: Candidate) -> bool:
    """Titles, each with a page number that is no less than the one before."""
    rows = candidate.rows[:SAMPLE]
    if candidate.frame == "lattice" or (
        is_headed(candidate) and rows[0].phrases[-1].text.lower() != "page"
    ):
        return False
    ends = [row.phrases[-1].words[-1].text for row in rows if len(row.phrases) < 4]
    numbers = [int(end) for end in ends if len(end) < 5 and end.isdecimal()]
    titled = sum(any(LETTERS.search(cell.text) for cell in row.phrases[-2:]) for row in rows)
    return min(len(numbers), titled) > 0.65 * len(rows) and numbers == sorted(numbers)


def byline(candidate: Candidate) -> bool:
    """Authors side by side: a whole row of institutions, or of mail addresses."""
    return candidate.frame == "none" and any(
        all("@" in phrase.text or INSTITUTION.search(phrase.text) for phrase in row.phrases)
        for row in candidate.rows[:8]
    )


def prose(candidate: Candidate) -> float:
    """The share of strips that start with a sentence, or are one with its spaces stretched."""
    if candidate.frame == "lattice" or (candidate.frame == "stack" and candidate.is_named):
        return 0

    def is_sentence(strip: Strip) -> bool:
        cells = strip.phrases
        if strip.x0 > candidate.box.x0 + 3 * strip.height:
            return False
        if any(right.x0 - left.x1 > 1.6 * strip.height for left, right in pairwise(cells)):
            return is_wordy(cells[0]) and not is_figure(cells[-1].text)
        return is_wordy(phrase_of([word for cell in cells for word in cell.words]))

    strips = candidate.strips[:SAMPLE]
    return sum(map(is_sentence, strips)) / len(strips) / (1 + is_headed(candidate))


def holds_caption(candidate: Candidate) -> bool:
    """A caption among the cells shows them to be text that happens to stand side by side."""
    few = len(candidate.layout.captions) < 3  # more make a list of tables
    return few and any(holds(candidate.box, caption) for caption in candidate.layout.captions)


def bareness(candidate: Candidate) -> float:
    """Labels cover far less of a chart than cells do of a table. From 0 at a tenth, to 1."""
    return max(0, 1 - 10 * sum(map(area, candidate.phrases)) / max(1, area(candidate.box)))


def stray_rules(candidate: Candidate) -> float:
    """Ticks, bars and connectors: rules that strike through words, or that no column needs."""
    ruling = candidate.layout.ruling.within(candidate.box)
    if not ruling.vertical:
        return 0
    strips = candidate.strips[:SAMPLE]
    struck = sum(
        any(word.x0 + 3 < wall < word.x1 - 3 for p in strip.phrases for word in p.words)
        for strip in strips
        for wall in ruling.walls(strip.middle)[:SAMPLE]
    )
    walls = 1 + sum(right.at - left.at > 4 for left, right in pairwise(ruling.vertical))
    columns = max(len(row.phrases) for row in candidate.rows)
    return min(1, struck / len(strips)) + min(1, max(0, walls - columns - 1) / columns)


def is_one_dimensional(candidate: Candidate) -> bool:
    """The strips fold into a single row, or share no gutter."""
    rows = candidate.grid.cells
    return len(rows) < 2 or len(rows[0]) < 2


def emptiness(candidate: Candidate) -> float:
    """How far the share of empty cells goes beyond a half, from 0 to 1."""
    cells = [cell for row in candidate.grid.cells for cell in row]
    return max(0, 2 * sum(not cell.words for cell in cells) / len(cells) - 1)


OBJECTIONS: Sequence[tuple[float, Callable[[Candidate], float]]] = (
    (6, holds_caption),
    (7, prose),
    (9, bareness),
    (6, artwork),
    (5, stray_rules),
    (20, is_one_dimensional),
    (8, emptiness),
)
