"""Is a candidate a table? Each signal names what it sees, and `weigh` adds them up in log odds."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import exp
from statistics import fmean

from library.boxes import area, holds, shared_height, shared_width, touches, widened
from library.layout.phrases import BULLETS, Row
from library.lexicon.institutions import has_institution
from library.lexicon.numbers import is_numeric
from library.lexicon.prose import is_wordy
from library.regions.tables.candidate import (
    SAMPLE,
    TableCandidate,
    is_of_figure,
    is_stretched_prose,
)

PRIOR = {"lattice": 0.5, "stack": -1.0, "none": -2.5}
FORMULA_DOUBT = {"lattice": 0.5, "stack": 0.75, "none": 1.0}
CHANCE_ALIGNMENT = 0.7

MATH = re.compile(r"/\*|[=∈∀∃∑∏∫√∂∇≡≈≠⊂⊆∪∩∧∨¬⊢⊥→←⇒⇔↦⟨⟩{}|\\;⊕⊗α-ω\u239b-\u23b3\uf8e5-\uf8fe]")
MATH_FONT = re.compile(r"CMMI|CMSY|CMEX|MSBM|Math|MTMI|MTSY|txmi|txsy|pxmi|pxsy", re.IGNORECASE)
LETTERS = re.compile(r"[^\W\d]{2}")
MARKER = re.compile(
    rf"[-–—*∗†‡§{BULLETS}]|\[.{{1,12}}\]|\(?(?:[a-zA-Z]|[ivx]+)[.):]|\(?\d+(?:\.\d+)*[.):]?"
)


Evidence = dict[str, float]  # each signal's share, in log odds


def weigh(candidate: TableCandidate) -> Evidence:
    """The objections stop, to spare the costly ones, once all is lost."""
    evidence = {"frame": PRIOR[candidate.frame]}
    for weight, signal in SIGNALS:
        if weight < 0 and sum(evidence.values()) < 0:
            break
        evidence[signal.__name__] = weight * signal(candidate)
    return evidence


def probability(evidence: Evidence) -> float:
    return 1 / (1 + exp(-sum(evidence.values())))


def alignment(candidate: TableCandidate) -> float:
    """How much more often than by chance a phrase has an edge or its centre in line with others."""
    scale = 5 / candidate.page.height
    rows = candidate.sample
    cells = [phrase for row in rows for phrase in row[1:]]
    enough = 2 if len(rows) < 8 else 3
    aligned = set()
    for edges in ([c.x0 for c in cells], [c.x1 for c in cells], [c.centre for c in cells]):
        bins = [int(edge * scale) for edge in edges]
        count = Counter(bins).get
        aligned |= {
            index
            for index, at in enumerate(bins)
            if count(at, 0) + max(count(at - 1, 0), count(at + 1, 0)) >= enough
        }
    excess = len(aligned) / len(cells) - CHANCE_ALIGNMENT
    return max(0, excess) if candidate.frame == "lattice" else excess


def size(candidate: TableCandidate) -> float:
    """Two rows line up by chance; many rows of many cells do not. From -2 to 3."""
    rows = len(candidate.split_rows)
    cells = sum(map(len, candidate.split_rows)) / rows
    is_even = rows > 2 and len(set(map(len, candidate.rows))) == 1
    return min(rows - 4, 4) * (0.25 if rows > 4 else 0.75) + min(cells - 2.5, 1) + is_even


def numbers(candidate: TableCandidate) -> float:
    """The share of numbers among the cells after the first of each row."""
    return fmean([is_numeric(phrase.text) for row in candidate.sample[1:] for phrase in row[1:]])


def header(candidate: TableCandidate) -> bool:
    """The first row has a short, capitalised name over every column."""
    names = candidate.rows[0]
    return len(names) == max(map(len, candidate.sample)) and all(
        name.text[:1].isupper() and len(name.words) < 5 for name in names
    )


def table_caption(candidate: TableCandidate) -> bool:
    return candidate.is_named


def figure_caption(candidate: TableCandidate) -> bool:
    return any(is_of_figure(caption) for _, caption in candidate.captions[:1])


def formulas(candidate: TableCandidate) -> float:
    """The share of rows that are mathematics or code. Rules or a caption excuse some."""

    def weight(row: Row) -> float:
        if MATH.search(row.text):
            return 0.5 if 2 * sum(is_numeric(cell.text) for cell in row) > len(row) > 2 else 1
        return 0.5 * bool(MATH_FONT.search(candidate.page.layout.line_of(row[0].words[0]).font))

    doubt = 0.25 if candidate.is_named else FORMULA_DOUBT[candidate.frame]
    return doubt * fmean(map(weight, candidate.sample))


def is_bare(candidate: TableCandidate) -> bool:
    """It has no caption, lattice or header to show that it is meant as a table."""
    return not (candidate.is_named or candidate.frame == "lattice" or header(candidate))


def enumeration(candidate: TableCandidate) -> float:
    """The share of rows that are a bullet, a number or a citation key before a piece of text."""
    return is_bare(candidate) and fmean(
        len(row) < 4 and not is_numeric(row[-1].text) and bool(MARKER.fullmatch(row[0].text))
        for row in candidate.sample
    )


def contents(candidate: TableCandidate) -> bool:
    """Titles, each with a page number that is no less than the one before."""
    rows = candidate.sample
    ends = [row[-1].words[-1].text for row in rows if len(row) < 4]
    pages = [int(end) for end in ends if len(end) < 5 and end.isdecimal()]
    titled = sum(any(LETTERS.search(cell.text) for cell in row[-2:]) for row in rows)
    is_like = min(len(pages), titled) > 0.65 * len(rows) and pages == sorted(pages)
    return is_like and (is_bare(candidate) or rows[0][-1].text.lower() == "page")


def byline(candidate: TableCandidate) -> bool:
    """Authors side by side: a whole row of institutions, or of mail addresses."""
    return candidate.frame == "none" and any(
        all("@" in phrase.text or has_institution(phrase.text) for phrase in row)
        for row in candidate.split_rows[:8]
    )


def prose(candidate: TableCandidate) -> float:
    """The share of rows that start with a sentence, or are one with its spaces stretched."""
    if candidate.frame == "lattice" or (candidate.frame == "stack" and candidate.is_named):
        return 0

    def is_sentence(row: Row) -> bool:
        return is_stretched_prose(row) or (is_wordy(row[0].text) and not is_numeric(row[-1].text))

    rows = candidate.rows[:SAMPLE]
    flush = [row for row in rows if row.x0 <= candidate.box.x0 + 3 * row.height]
    return sum(map(is_sentence, flush)) / len(rows) / (1 + header(candidate))


def sparseness(candidate: TableCandidate) -> float:
    """Labels cover far less of a chart than cells do of a table. From 0 at a tenth, to 1."""
    return max(0, 1 - 10 * sum(map(area, candidate.phrases)) / max(1, area(candidate.box)))


def artwork(candidate: TableCandidate) -> float:
    """Curves, markers, pictures and bars among the words make them the labels of a chart."""
    page, box = candidate.page, candidate.box
    near = widened(box, page.height, page.height)
    # What covers it all is a watermark, a rounded frame, or the scan of the page.
    drawn = [
        d
        for d in page.layout.drawings
        if touches(near, d) and shared_width(d, box) * shared_height(d, box) <= 0.95 * area(box)
    ]
    covered = sum(shared_width(d, near) * shared_height(d, near) for d in drawn) / area(near)
    shades = [shade for shade in page.layout.shades if holds(near, shade)]
    bars = sum(not page.phrases(shade) for shade in shades[:60])
    return min(1.5, 5 * covered + (len(drawn) + bars / 2) / len(candidate.phrases))


def markers(candidate: TableCandidate) -> float:
    """The share of rows without a letter or a digit, as the points of a scatter plot are."""
    return fmean(not any(map(str.isalnum, row.text)) for row in candidate.rows[:SAMPLE])


def stray_rules(candidate: TableCandidate) -> float:
    """Ticks, bars and connectors: rules that strike through words, or that no column needs."""
    ruling, rows = candidate.page.layout.ruling.within(candidate.box), candidate.rows[:SAMPLE]
    struck = sum(
        any(word.x0 + 3 < wall < word.x1 - 3 for phrase in row for word in phrase.words)
        for row in rows
        for wall in ruling.walls(row.middle)[:SAMPLE]
    )
    walls = sum(right.at - left.at > 4 for left, right in pairwise(ruling.vertical))
    columns = max(map(len, candidate.split_rows))
    return min(1, struck / len(rows)) + min(1, max(0, walls - columns) / columns)


def one_dimension(candidate: TableCandidate) -> bool:
    """The lines fold into a single row, or share no gutter."""
    rows = candidate.grid.rows
    return len(rows) < 2 or len(rows[0]) < 2


SIGNALS: tuple[tuple[float, Callable[[TableCandidate], float]], ...] = (
    (6, alignment),
    (1, size),
    (2, numbers),
    (0.7, header),
    (4.5, table_caption),
    (-3.5, figure_caption),
    (-8, formulas),
    (-6, enumeration),
    (-6, contents),
    (-6, byline),
    (-7, prose),
    (-6, markers),
    (-9, sparseness),
    (-6, artwork),
    (-5, stray_rules),
    (-20, one_dimension),
)
