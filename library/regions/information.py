"""Score lines by the self-information of their n-grams of semantic classes and of text runs.

This is Algorithm 1 of "Unsupervised Discovery and Extraction of Semi-structured Regions in Text
via Self-Information". An n-gram that a line shares with others adds -p log p, where p is its
share of the document's n-grams of that order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import log

from library.boxes import turned
from library.pages import Page
from library.regions.classes import PUNCTUATION, classes
from library.regions.phrases import split_phrases

LIDSTONE = 1e-6
# The paper keeps an n-gram that is in another line, that occurs twice, or that occurs more than
# twice. The last is the one in its section on scoring, and it holds here for classes and runs.
MIN_COUNT = 3
# The paper goes on until no n-gram repeats, which is quadratic in the length of repeated lines.
MAX_ORDER = 12
# In characters.
START_BIN = 10
LENGTH_BIN = 20
RUN_GAP = 1.5  # three spaces of proportional type, or two of fixed width
CHARACTER_WIDTH = 0.55  # in ems


def class_scores(pages: Sequence[Page]) -> list[float]:
    lines = [PUNCTUATION.sub(".", classes(line.text)) for page in pages for line in page.lines]
    return self_information(lines, first_order=2, per_token=False)


def run_scores(pages: Sequence[Page]) -> list[float]:
    lines = [codes for page in pages for codes in run_codes(page)]
    return self_information(lines, first_order=1, per_token=True)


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
    words = page.geometry.words if page.geometry else ()
    by_line = {number: list(group) for number, group in groupby(words, lambda word: word.line)}
    for number, line in enumerate(page.lines):
        unit = CHARACTER_WIDTH * max(line.size, 1)
        if number in by_line and not line.angle:
            runs = [(p.x0, p.text) for p in split_phrases(by_line[number], RUN_GAP * unit)]
        else:
            runs = [(turned(line, line.angle).x0, line.text)]
        yield "".join(
            chr(min(int(abs(x) / unit) // START_BIN, 200) * 256 + min(len(text) // LENGTH_BIN, 255))
            for x, text in runs
        )
