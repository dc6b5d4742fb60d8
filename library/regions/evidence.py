"""Is a candidate a table? Each signal names what it sees, and `judge` weighs them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import exp, inf
from typing import Literal

from library.pages import Box
from library.regions.boxes import around, area, holds, shared_height, shared_width, touches, widened
from library.regions.captions import FIGURE_CAPTION, TABLE_CAPTION
from library.regions.grid import Grid, arrange
from library.regions.layout import Layout
from library.regions.phrases import BULLET, Phrase, Strip, is_figure, is_wordy

Frame = Literal["lattice", "stack", "none"]

CAPTION_REACH = 3.5  # in text heights, from the nearest of its lines
MAX_CAPTION_LINES = 10
MATH = re.compile(r"[=∈∀∃∑∏∫√∂∇≡≈≠⊂⊆∪∩∧∨¬⊢⊥→←⇒⇔↦⟨⟩{}|^\\;⊕⊗α-ω\u239b-\u23b3\uf8e5-\uf8fe]")
MATH_FONT = re.compile(r"CMMI|CMSY|CMEX|MSBM|Math|MTMI|MTSY|txmi|txsy|pxmi|pxsy", re.IGNORECASE)
MARKER = re.compile(
    rf"{BULLET.pattern}|[-–—*∗†‡§]|\[.{{1,12}}\]|\(?(?:\d{{1,3}}|[a-zA-Z]|[ivx]+)[.):]|\d+(?:\.\d+)+\.?"
)
EQUATION_NUMBER = re.compile(r"\((?:[A-Z]\.?)?\d+(?:\.\d+)?[a-z]?\)")


@dataclass(frozen=True)
class Candidate:
    strips: Sequence[Strip]
    frame: Frame
    layout: Layout

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for strip in self.strips for phrase in strip.phrases]

    @cached_property
    def rows(self) -> list[Strip]:
        return [strip for strip in self.strips if len(strip.phrases) > 1]

    @cached_property
    def box(self) -> Box:
        return around(self.phrases)

    @cached_property
    def grid(self) -> Grid:
        return arrange([word for p in self.phrases for word in p.words], self.layout.ruling)

    @cached_property
    def caption(self) -> str | None:
        """The nearest caption; one that says "Table" is preferred to a figure's."""
        found = [
            (gap + CAPTION_REACH * bool(FIGURE_CAPTION.match(text)), text)
            for start in self.layout.captions
            for gap, text in [caption_from(start, self.box, self.layout)]
            if gap < CAPTION_REACH
        ]
        return min(found)[1] if found else None


def caption_from(start: Phrase, table: Box, layout: Layout) -> tuple[float, str]:
    """The distance of a caption from a table, in text heights, and its whole text."""
    height = start.y1 - start.y0
    left, right = min(start.x0, table.x0), max(start.x1, table.x1)
    beside = shared_height(start, table) > 0
    if beside:
        left, right = start.x0, start.x1
        if -shared_width(start, table) > 3 * height or table.y1 - start.y1 > 2 * height:
            return inf, ""
    elif start.x0 > table.x1 or start.x1 < table.x0 - 12 * height:
        return inf, ""
    floor = table.y1 if start.y0 > table.y0 and not beside else -inf
    lines: list[Strip] = []
    for strip in layout.strips(Box(left, max(floor, start.y0 - 16 * height), right, start.y1)):
        if lines and (lines[-1].y0 - strip.y1 > 0.9 * height or layout.is_caption(strip)):
            break
        lines.append(strip)
    if not lines:
        return inf, ""
    lines = lines[:MAX_CAPTION_LINES]
    box = around(lines)
    if not beside and shared_width(box, table) < -6 * height:
        return inf, ""
    text = " ".join(p.text for line in lines for p in line.phrases if p.x1 > left)
    below = start.y1 < table.y0 + height  # the rarer place, so it loses a tie
    return max(0, -shared_height(box, table) / height) + 0.5 * below + 2 * beside, text


def judge(candidate: Candidate) -> float:
    """How sure it is that the candidate is a table, from 0 to 1. A half is enough."""
    if len(candidate.rows) < 2:
        return 0
    caption = candidate.caption or ""
    named = bool(TABLE_CAPTION.match(caption))
    odds = {"lattice": 0.5, "stack": -1.0, "none": -3.0}[candidate.frame]
    odds += 4.5 * named - 3.5 * bool(FIGURE_CAPTION.match(caption))
    odds += 6 * (alignment(candidate) - 0.7) + size(candidate) + 2 * figures(candidate)
    odds -= 6 * artwork(candidate) + 8 * formulas(candidate)
    if odds > 0 and not named:
        odds -= 6 * (enumeration(candidate) + contents(candidate)) + 4 * prose(candidate)
    if odds > 0:
        odds -= 8 * emptiness(candidate.grid)
        if len(candidate.grid.cells) < 2 or len(candidate.grid.cells[0]) < 2:
            return 0
    return 1 / (1 + exp(-odds))


def alignment(candidate: Candidate) -> float:
    """The share of phrases with an edge or their centre in line with one in a row nearby."""
    slack = 0.2 * candidate.layout.height
    marks = [
        [(p.x0 / slack, p.x1 / slack, (p.x0 + p.x1) / 2 / slack) for p in row.phrases]
        for row in candidate.rows[:40]
    ]
    seen: dict[tuple[int, int], set[int]] = {}
    for number, row in enumerate(marks):
        for edges in row:
            for kind, edge in enumerate(edges):
                seen.setdefault((kind, int(edge)), set()).add(number)
                seen.setdefault((kind, int(edge) + 1), set()).add(number)
    enough = 2 if len(marks) < 8 else 3
    aligned = [
        any(
            len(seen[kind, int(edge) + step]) >= enough
            for kind, edge in enumerate(edges)
            for step in (0, 1)
        )
        for row in marks
        for edges in row[1:]
    ]
    return sum(aligned) / len(aligned)


def size(candidate: Candidate) -> float:
    """Two rows line up by chance; many rows of many cells do not. From -2 to 2."""
    rows = len(candidate.rows)
    cells = sum(len(row.phrases) for row in candidate.rows) / rows
    return min(rows - 4, 4) * (0.25 if rows > 4 else 0.75) + min(cells - 2.5, 1)


def figures(candidate: Candidate) -> float:
    """The share of numbers among the cells after the first of each row."""
    values = [phrase.text for row in candidate.rows[1:40] for phrase in row.phrases[1:]]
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
    return min(1.5, 5 * large / area(near) + (len(drawn) + bars / 2) / phrases)


def is_backdrop(drawing: Box, box: Box) -> bool:
    """A watermark, a rounded frame, or the scan of the page."""
    return shared_width(drawing, box) * shared_height(drawing, box) > 0.95 * area(box)


def formulas(candidate: Candidate) -> float:
    """The share of rows that are mathematics or code."""
    rows = candidate.rows[:40]
    return (
        sum(
            any(MATH.search(phrase.text) for phrase in row.phrases)
            / (1 + (2 * sum(is_figure(p.text) for p in row.phrases) > len(row.phrases) > 2))
            or bool(EQUATION_NUMBER.fullmatch(row.phrases[-1].text) and len(row.phrases) < 4)
            or bool(MATH_FONT.search(candidate.layout.line_of(row.phrases[0]).font)) / 2
            for row in rows
        )
        / len(rows)
        * (
            0.3
            if TABLE_CAPTION.match(candidate.caption or "")
            else 0.5
            if candidate.frame == "lattice"
            else 1
        )
    )


def enumeration(candidate: Candidate) -> float:
    """The share of rows that are a bullet, a number or a citation key before one piece of text."""
    rows = candidate.rows
    marked = sum(
        bool(MARKER.fullmatch(first) or (first.isdigit() and candidate.frame != "lattice"))
        and not is_figure(row.phrases[1].text)
        and len(row.phrases) < 4 - (candidate.frame != "none")
        for row in rows
        for first in [row.phrases[0].text]
    )
    return marked / len(rows)


def contents(candidate: Candidate) -> bool:
    """Titles, each with a page number that is no less than the one before."""
    rows = [row for row in candidate.rows if len(row.phrases) < 4]
    numbers = [int(text) for row in rows if (text := row.phrases[-1].text[:6]).isdecimal()]
    titled = sum(not is_figure(row.phrases[-2].text) for row in rows)
    rising = sum(a <= b for a, b in pairwise(numbers))
    return candidate.frame != "lattice" and min(rising + 1, titled) > 0.8 * len(candidate.rows)


def prose(candidate: Candidate) -> float:
    """The share of the words that are in sentences, where no lattice keeps them apart."""
    if candidate.frame == "lattice":
        return 0
    words = sum(len(phrase.words) for phrase in candidate.phrases)
    return sum(len(phrase.words) for phrase in candidate.phrases if is_wordy(phrase)) / words


def emptiness(grid: Grid) -> float:
    """How far the share of empty cells goes beyond a half, from 0 to 1."""
    cells = [cell for row in grid.cells for cell in row]
    return max(0, 2 * sum(not cell.words for cell in cells) / max(1, len(cells)) - 1)
