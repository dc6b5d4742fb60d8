"""One page, as the reader of one direction of text sees it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import median

from more_itertools import map_reduce

from library.boxes import Finder, around, turned
from library.layout.blocks import Block, blocks_of, top_down, whole_lines
from library.layout.phrases import Phrase, Row, Spacing, phrase_of, rows_of, split_words
from library.layout.rules import Rule, Ruling, join_rules, ruling_of
from library.lexicon.prose import is_wordy
from library.pages import Box, Geometry, Line, Page, Word

MAX_SHADES = 1500
MAX_SHADE_HEIGHT = 500  # points; a taller one is a background
MIN_STANDING_HEADINGS = 3
MIN_SIDEWAYS_WORDS = 12
MIN_COLUMN_LINES = 5
MIN_COLUMN_WIDTH = 14  # in text heights
CLEARANCE = 3  # points between a column and its gutter
HAS_LEADER = re.compile(r"#[#>]|[-_=–—─…·.] ?[-_=–—─…·.]")
LEADER = re.compile(r"[.…·]{4,}|…{2,}|[-_=–—─]{4,}")


class PageLayout:
    """The text at one `angle`, turned upright. Without geometry it has only lines and blocks."""

    def __init__(self, page: Page, angle: int = 0) -> None:
        self.page = page
        self.angle = angle
        self._geometry = page.geometry or Geometry(())

    @cached_property
    def sideways(self) -> list["PageLayout"]:
        """The same page for each other direction in which it has enough words."""
        return [
            PageLayout(self.page, angle)
            for angle, lines in sorted(self._words_by_angle.items())
            if angle and sum(map(len, lines)) >= MIN_SIDEWAYS_WORDS
        ]

    @cached_property
    def blocks(self) -> list[Block]:
        return blocks_of(top_down(whole_lines(self.page.lines)))

    @cached_property
    def ruling(self) -> Ruling:
        return ruling_of(self._upright(self._geometry.rules))

    @cached_property
    def shades(self) -> Sequence[Box]:
        return self._upright(self._geometry.shades)

    @cached_property
    def drawings(self) -> Sequence[Box]:
        """Without any picture as wide as the page, which is a scan or a background."""
        widest = 0.9 * self.page.width
        return self._upright([box for box in self._geometry.drawings if box.x1 - box.x0 < widest])

    @cached_property
    def shade_edges(self) -> list[Rule]:
        """The tops and bottoms of shades, but not between lines that are shaded one by one."""
        shades = [box for box in self.shades[:MAX_SHADES] if box.y1 - box.y0 < MAX_SHADE_HEIGHT]
        shaded = Finder(shades, lambda box: box)
        return join_rules(
            Rule(y, x0, x1)
            for x0, y0, x1, y1 in shades
            for y, beyond in ((y0, y0 - 0.3), (y1, y1 + 0.3))
            if y1 - y0 > 1.6 * self.text_height or not shaded.holding(Box(x0, beyond, x1, beyond))
        )

    @cached_property
    def word_lines(self) -> list[list[Word]]:
        """The words of each line in this direction, in the order of the file."""
        lines = self._words_by_angle.get(self.angle, [])
        if self.angle:
            return [[Word(w.text, *turned(w, self.angle), *w[5:]) for w in line] for line in lines]
        return lines

    @cached_property
    def phrases(self) -> list[Phrase]:
        """In the order of the file, without leaders, and with column headings that stand on end."""
        phrases: list[Phrase] = []
        for words in self.word_lines + self._standing_headings():
            if words[0].x0 > words[-1].x0:  # written from right to left
                words = sorted(words, key=attrgetter("x0"))
            if HAS_LEADER.search(self.line_of(words[0]).text):
                words = without_leaders(words)
            if len(words) > 1:
                phrases += map(phrase_of, split_words(words, walls=self.ruling.walls(words[0])))
            elif words:
                phrases.append(phrase_of(words))
        return phrases

    def split(self, line: Sequence[Word], spacing: Spacing) -> list[Phrase]:
        """The phrases of some level words, each with its weight, its page and its frame."""
        walls = self.ruling.walls(line[0])
        return [
            phrase_of(words, self.line_of(words[0]).bold, self.page.number, walls)
            for words in split_words(line, spacing, walls)
        ]

    def line_of(self, word: Word) -> Line:
        return self.page.lines[word.line]

    @cached_property
    def rows(self) -> list[Row]:
        return rows_of(self.phrases)

    @cached_property
    def text_height(self) -> float:
        return median([phrase.size for phrase in self.phrases] or [1])

    @cached_property
    def gutters(self) -> list[float]:
        """The x just beside each column of prose that few lines cross, with room for another."""
        ended = (line for line, after in pairwise(self.phrases) if after.y0 < line.y0)
        wide = [line for line in ended if line.x1 - line.x0 > MIN_COLUMN_WIDTH * line.size]
        by_margin = map_reduce(wide, lambda line: round(line.x0 / self.text_height))
        start, _, end, _ = around(self.phrases) if wide else (0, 0, 0, 0)
        gutters: list[float] = []
        for lines in sorted(by_margin.values(), key=len, reverse=True):
            if sum(is_wordy(line.text) for line in lines[:8]) >= MIN_COLUMN_LINES:
                right = sorted([line.x1 for line in lines])[len(lines) * 3 // 4]
                for x in (min([line.x0 for line in lines]) - CLEARANCE, right + CLEARANCE):
                    room = min(abs(x - other) for other in (start, end, *gutters))
                    if room > (end - start) / 4 and sum(p.x0 < x < p.x1 for p in wide) < len(lines):
                        gutters.append(x)
        return sorted(gutters)

    @cached_property
    def _words_by_angle(self) -> dict[int, list[list[Word]]]:
        lines = (list(words) for _, words in groupby(self._geometry.words, attrgetter("line")))
        return map_reduce(lines, lambda words: self.page.lines[words[0].line].angle)

    def _upright(self, boxes: Iterable[Box]) -> Sequence[Box]:
        return [turned(box, self.angle) for box in boxes] if self.angle else tuple(boxes)

    def _standing_headings(self) -> list[list[Word]]:
        """Column headings that are set on end, each as one upright word at its foot."""
        standing = self._words_by_angle.get(90, [])
        if self.angle or len(standing) > len(self.word_lines):
            return []
        feet = Counter(round(words[0].y0) for words in standing)
        return [
            [foot._replace(text=" ".join(w.text for w in words), y1=foot.y0 + foot.x1 - foot.x0)]
            for words in standing
            if feet[round((foot := words[0]).y0)] >= MIN_STANDING_HEADINGS
        ]


def without_leaders(line: list[Word]) -> list[Word]:
    """Drop dot leaders, spaced or not, typed rules, and the mark before a program's output."""
    if line[0].text in ("##", "#>"):
        line = line[1:]
    if sum(word.text == "." for word in line) > 2:
        line = [word for word in line if word.text != "."]
    # Two or three dots are a short leader right after a word, and a missing value on their own.
    short = {
        b
        for a, b in pairwise(line)
        if b.text in ("..", "...") and b.x0 - a.x1 < (b.y1 - b.y0) / 3 and a.text[-1:].isalpha()
    }
    return [word for word in line if not LEADER.fullmatch(word.text) and word not in short]
