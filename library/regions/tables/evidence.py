"""Is a candidate a table? Each signal names what it sees, and `weigh` adds them up in log odds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import exp
from operator import attrgetter
from statistics import fmean

from library.boxes import area, holds, shared_area, touches, widened
from library.layout.phrases import BULLETS, Row
from library.lexicon.institutions import has_institution
from library.lexicon.numbers import is_numeric
from library.lexicon.prose import is_wordy
from library.regions.lookalikes import is_index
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
FUSED = re.compile(r"\d\.[\de+-]+ -?\d+\.\d|\d -?\d+ -?\d+ ")
LETTERS = re.compile(r"[^\W\d]{2}")
MARKER = re.compile(
    rf"[-–—*∗†‡§{BULLETS}]|\[.{{1,12}}\]|\(?(?:[a-zA-Z]|[ivx]+)[.):]|\(?\d+(?:\.\d+)*[.):]?"
)

Evidence = dict[str, float]  # each signal's share, in log odds


def weigh(table: TableCandidate) -> Evidence:
    """The objections stop, to spare the costly ones, once all is lost."""
    evidence = {"frame": PRIOR[table.frame]}
    for weight, signal in SIGNALS:
        if weight < 0 and sum(evidence.values()) < 0:
            break
        evidence[signal.__name__] = weight * signal(table)
    return evidence


def probability(evidence: Evidence) -> float:
    return 1 / (1 + exp(-sum(evidence.values())))


def alignment(table: TableCandidate) -> float:
    """How much more often than by chance a phrase has an edge or its centre in line with others."""
    scale, enough = 5 / table.page.height, 2 if len(table.sample) < 8 else 3
    cells = [phrase for row in table.sample for phrase in row[1:]]
    loose: Sequence[int] = range(len(cells))
    for edge in map(attrgetter, ("x0", "x1", "centre")):
        bins = [int(x * scale) for x in map(edge, cells)] if loose else []
        count = Counter(bins)
        rare = {at for at in count if count[at] + max(count[at - 1], count[at + 1]) < enough}
        loose = [index for index in loose if bins[index] in rare]
    excess = 1 - len(loose) / len(cells) - CHANCE_ALIGNMENT
    return max(0, excess) if table.frame == "lattice" else excess


def size(table: TableCandidate) -> float:
    """Two rows line up by chance; many rows of many cells do not. From -2 to 3."""
    rows = len(table.split_rows)
    cells = sum(map(len, table.split_rows)) / rows
    is_even = rows > 2 and len(set(map(len, table.rows))) == 1
    return min(rows - 4, 4) * (0.25 if rows > 4 else 0.75) + min(cells - 2.5, 1) + is_even


def numbers(table: TableCandidate) -> float:
    """The share of numbers among the cells after the first of each row."""
    return fmean([is_numeric(phrase.text) for row in table.sample[1:] for phrase in row[1:]])


def header(table: TableCandidate) -> bool:
    """The first row has a short, capitalised name over every column, and not always the same."""
    names = table.rows[0]
    is_full = len(names) == max(map(len, table.sample)) and len({n.text for n in names}) > 1
    return is_full and all(name.text[:1].isupper() and len(name.words) < 5 for name in names)


def table_caption(table: TableCandidate) -> bool:
    return table.is_named


def figure_caption(table: TableCandidate) -> bool:
    return any(is_of_figure(caption) for _, caption in table.captions[:1])


def formulas(table: TableCandidate) -> float:
    """The share of rows that are mathematics or code. Rules or a caption excuse some."""

    def weight(row: Row) -> float:
        if MATH.search(row.text):
            return 0.5 if 2 * sum(is_numeric(cell.text) for cell in row) > len(row) > 2 else 1
        return 0.5 * bool(MATH_FONT.search(table.page.layout.line_of(row[0].words[0]).font))

    if all(row[0].text == "+" for row in table.sample):  # the rest of a command at a console
        return 1
    doubt = 0.25 if table.is_named else FORMULA_DOUBT[table.frame]
    return doubt * fmean(map(weight, table.sample))


def is_bare(table: TableCandidate) -> bool:
    """It has no caption, lattice or header to show that it is meant as a table."""
    return not (table.is_named or table.frame == "lattice" or header(table))


def enumeration(table: TableCandidate) -> float:
    """The share of rows that are a bullet, a number or a citation key before a piece of text."""
    return is_bare(table) and fmean(
        len(row) < 4 and not is_numeric(row[-1].text) and bool(MARKER.fullmatch(row[0].text))
        for row in table.sample
    )


def contents(table: TableCandidate) -> bool:
    """Titles, each with a page number that is no less than the one before."""
    rows = table.sample
    ends = [row[-1].words[-1].text for row in rows if len(row) < 4]
    pages = [int(end) for end in ends if len(end) < 5 and end.isdecimal()]
    titled = sum(any(LETTERS.search(cell.text) for cell in row[-2:]) for row in rows)
    is_like = min(len(pages), titled) > 0.65 * len(rows) and pages == sorted(pages)
    return is_like and (is_bare(table) or rows[0][-1].text.lower() == "page")


def index(table: TableCandidate) -> bool:
    """Terms with their page numbers, in the columns of a book's index."""
    return table.frame == "none" and is_index([cell.text for row in table.sample for cell in row])


def byline(table: TableCandidate) -> bool:
    """Authors side by side: a whole row of institutions, or of mail addresses."""
    return table.frame == "none" and any(
        all("@" in phrase.text or has_institution(phrase.text) for phrase in row)
        for row in table.split_rows[:8]
    )


def prose(table: TableCandidate) -> float:
    """The share of rows that start with a sentence, or are one with its spaces stretched."""
    if table.frame == "lattice" or (table.frame == "stack" and table.is_named):
        return 0

    def is_sentence(row: Row) -> bool:
        return is_stretched_prose(row) or (is_wordy(row[0].text) and not is_numeric(row[-1].text))

    rows = table.rows[:SAMPLE]
    flush = [row for row in rows if row.x0 <= table.box.x0 + 3 * row.height]
    return sum(map(is_sentence, flush)) / len(rows) / (1 + header(table))


def sparseness(table: TableCandidate) -> float:
    """Labels cover far less of a chart than cells do of a table. From 0 at a tenth, to 1."""
    return max(0, 1 - 10 * sum(map(area, table.phrases)) / max(1, area(table.box)))


def artwork(table: TableCandidate) -> float:
    """Curves, markers, pictures and bars among the words make them the labels of a chart."""
    page, box = table.page, table.box
    near = widened(box, page.height, page.height)
    # What covers it all is a watermark, a rounded frame, or the scan of the page.
    met = (drawing for drawing in page.layout.drawings if touches(near, drawing))
    drawn = [drawing for drawing in met if shared_area(drawing, box) <= 0.95 * area(box)]
    covered = sum(shared_area(drawing, near) for drawing in drawn) / area(near)
    shades = [shade for shade in page.layout.shades if holds(near, shade)]
    bars = sum(not page.phrases(shade) for shade in shades[:60])
    most = 0.5 if table.frame == "lattice" and table.is_named else 1.5  # cells may hold pictures
    return min(most, 5 * covered + (len(drawn) + bars / 2) / len(table.phrases))


def markers(table: TableCandidate) -> float:
    """The share of rows without a letter or a digit, as the points of a scatter plot are."""
    return fmean(not any(map(str.isalnum, row.text)) for row in table.rows[:SAMPLE])


def stray_rules(table: TableCandidate) -> float:
    """Ticks, bars and connectors: rules that strike through words, or that no column needs."""
    ruling, rows = table.page.layout.ruling.within(table.box), table.rows[:SAMPLE]
    struck = sum(
        any(word.x0 + 3 < wall < word.x1 - 3 for word in phrase.words)
        for row in rows
        for wall in ruling.walls(row)[:SAMPLE]
        for phrase in row
        if phrase.x0 < wall < phrase.x1
    )
    walls = sum(right.at - left.at > 4 for left, right in pairwise(ruling.vertical))
    columns = max(map(len, table.split_rows))
    return min(1, struck / len(rows)) + min(1, max(0, walls - columns) / columns)


def fused_numbers(table: TableCandidate) -> float:
    """The share of rows with several numbers in one cell, as where two printouts run together."""
    rows = table.grid.rows[:SAMPLE] if table.frame != "lattice" and not table.is_named else ()
    return fmean([any(map(FUSED.search, row)) for row in rows] or [0])


def one_dimension(table: TableCandidate) -> bool:
    """The lines fold into a single row, or share no gutter."""
    return len(table.grid.rows) < 2 or len(table.grid.rows[0]) < 2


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
    (-6, index),
    (-6, byline),
    (-7, prose),
    (-6, markers),
    (-9, sparseness),
    (-6, artwork),
    (-6, stray_rules),
    (-20, one_dimension),
    (-20, fused_numbers),
)
