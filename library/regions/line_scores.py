"""Score lines by self-information, and grow regions from those that score highest.

This is Algorithm 1 of "Unsupervised Discovery and Extraction of Semi-structured Regions in Text
via Self-Information". An n-gram that a line shares with others adds -p log p, where p is its
share of the document's n-grams of that order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain
from math import log
from statistics import fmean

from more_itertools import map_reduce, split_into

from library.boxes import around, turned
from library.layout.page import PageLayout
from library.layout.phrases import Spacing, rows_of, split_words, text_of
from library.layout.rules import Ruling
from library.pages import Page
from library.regions.growth import follows_evenly, grow
from library.regions.key_values import find_key_values
from library.regions.list_fields import fields
from library.regions.region import Method, Region
from library.regions.tables.grid import arrange
from library.regions.token_classes import PUNCTUATION, classes

LIDSTONE = 1e-6
# The paper keeps an n-gram that is in another line, that occurs twice, or that occurs more than
# twice. The last is the one in its section on scoring, and it holds here for classes and runs.
MIN_COUNT = 3
# The paper goes on until no n-gram repeats, which is quadratic in the length of repeated lines.
MAX_ORDER = 12
# In characters.
START_BIN = 10
LENGTH_BIN = 20
RUN_SPACING = Spacing(gap=0.8)  # three spaces of proportional type, or two of fixed width
CHARACTER_WIDTH = 0.55  # in ems
MAX_SEQUENCE_LENGTH = 300


def self_information(lines: Sequence[str], first_order: int, per_token: bool) -> list[float]:
    """The sum over orders, each divided by the line's count of tokens or else of n-grams."""
    copies = Counter(lines)
    scores = dict.fromkeys(copies, 0.0)
    live = list(copies)
    for order in range(first_order, MAX_ORDER + 1):
        counts: Counter[str] = Counter()
        for line in live:
            counts.update(ngrams(line, order) * copies[line])
        kept = {gram: count for gram, count in counts.items() if count >= MIN_COUNT}
        total = sum(kept.values()) + LIDSTONE * (len(kept) + 1)
        shares = {gram: (count + LIDSTONE) / total for gram, count in kept.items()}
        worth = {gram: -share * log(share) for gram, share in shares.items()}
        matched = []
        for line in live:
            grams = ngrams(line, order)
            if found := [worth[gram] for gram in grams if gram in worth]:
                scores[line] += sum(found) / len(line if per_token else grams)
                matched.append(line)
        live = matched  # a longer n-gram cannot repeat where no shorter one does
    return [scores[line] for line in lines]


def ngrams(line: str, order: int) -> list[str]:
    return [line[start : start + order] for start in range(len(line) - order + 1)]


def run_codes(page: Page) -> Iterator[str]:
    """For each line, one character per run of text, which encodes its binned start and length."""
    by_line = map_reduce(page.geometry.words if page.geometry else (), lambda word: word.line)
    for number, line in enumerate(page.lines):
        unit = CHARACTER_WIDTH * max(line.size, 1)
        if number in by_line and not line.angle:
            runs = [(run[0].x0, text_of(run)) for run in split_words(by_line[number], RUN_SPACING)]
        else:
            runs = [(turned(line, line.angle).x0, line.text)]
        yield "".join(
            chr(min(int(abs(x) / unit) // START_BIN, 200) * 256 + min(len(text) // LENGTH_BIN, 255))
            for x, text in runs
        )


def line_scores(pages: Sequence[Page], method: Method) -> list[list[float]]:
    """For each page, Algorithm 1 on the method's signals, as a share of the highest score."""
    signals = []
    if method != "runs":
        lines = [PUNCTUATION.sub(".", classes(line.text)) for page in pages for line in page.lines]
        signals.append(self_information(lines, first_order=2, per_token=False))
    if method != "classes":
        lines = [codes for page in pages for codes in run_codes(page)]
        signals.append(self_information(lines, first_order=1, per_token=True))
    scores = [sum(parts) for parts in zip(*signals, strict=True)]
    highest = max(scores, default=0) or 1
    return list(split_into([score / highest for score in scores], [len(p.lines) for p in pages]))


def grown_regions(pages: Sequence[Page], scores: Sequence[list[float]]) -> list[list[Region]]:
    """The paper gives no threshold: here a seed is any line that scores the document's mean."""
    mean = fmean(list(chain(*scores)) or [0]) - 1e-9
    return [list(grown_on(page, own, mean)) for page, own in zip(pages, scores, strict=True)]


def grown_on(page: Page, scores: Sequence[float], threshold: float) -> Iterator[Region]:
    lines, runs, phrases = page.lines, list(run_codes(page)), PageLayout(page).phrases
    seeds = [index for index, score in enumerate(scores) if score >= threshold and score > 0]
    seeds.sort(key=lambda index: -scores[index])
    sequence = cache(lambda index: classes(lines[index].text[:MAX_SEQUENCE_LENGTH]))
    for span in sorted(grow(seeds, len(lines), sequence, partial(follows_evenly, lines)), key=min):
        members = lines[span.start : span.stop]
        box, score = around(members), fmean(scores[span.start : span.stop])
        own = [phrase for phrase in phrases if phrase.words[0].line in span]
        if pairs := list(find_key_values(page.number, members)):
            yield from pairs
        elif own and all(len(runs[index]) > 1 for index in span):
            rows, header = arrange(rows_of(own), Ruling((), ()))
            yield Region(page.number, box, "table", score, rows, None, header)
        elif len((rows := fields([line.text for line in members]))[0]) > 1:
            yield Region(page.number, box, "list", score, rows)
