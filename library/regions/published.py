"""The paper's method by itself: regions grow from the lines that score highest."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from statistics import fmean

from library.boxes import around
from library.pages import Page
from library.regions.classes import classes
from library.regions.grid import tabulate
from library.regions.growth import follows_evenly, grow
from library.regions.information import class_scores, run_codes, run_scores
from library.regions.pairs import find_pairs
from library.regions.records import Method, Region
from library.regions.template import fields

MAX_SEQUENCE_LENGTH = 300


def line_scores(pages: Sequence[Page], method: Method) -> list[float]:
    """Algorithm 1 on the method's signals, as a share of the document's highest score."""
    signals = [class_scores(pages)] if method != "runs" else []
    signals += [run_scores(pages)] if method != "classes" else []
    scores = [sum(parts) for parts in zip(*signals, strict=True)]
    highest = max(scores, default=0) or 1
    return [score / highest for score in scores]


def grown_regions(pages: Sequence[Page], scores: Sequence[float]) -> Iterator[Region]:
    """The paper gives no threshold: here a seed is any line that scores the document's mean."""
    threshold = fmean(scores) - 1e-9 if scores else 0
    start = 0
    for page in pages:
        yield from grown_on(page, scores[start : start + len(page.lines)], threshold)
        start += len(page.lines)


def grown_on(page: Page, scores: Sequence[float], threshold: float) -> Iterator[Region]:
    lines = page.lines
    seeds = [index for index, score in enumerate(scores) if score >= threshold and score > 0]
    seeds.sort(key=lambda index: -scores[index])
    sequence = cache(lambda index: classes(lines[index].text[:MAX_SEQUENCE_LENGTH]))
    spans = grow(seeds, len(lines), sequence, partial(follows_evenly, lines))
    runs = list(run_codes(page))
    for span in sorted(spans, key=lambda span: span.start):
        members = lines[span.start : span.stop]
        box, score = around(members), fmean(scores[span.start : span.stop])
        if pairs := list(find_pairs(page.number, members)):
            yield from pairs
        elif page.geometry and all(len(runs[index]) > 1 for index in span):
            words = [word for word in page.geometry.words if word.line in span]
            grid = tabulate(words)
            if grid.cells:
                yield Region(page.number, box, "table", score, grid.rows, None, grid.header_rows)
        elif len((rows := fields([line.text for line in members]))[0]) > 1:
            yield Region(page.number, box, "list", score, rows)
