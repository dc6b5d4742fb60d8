"""Follow the markers in a paper's text, [12] or (King, 1843), to the sentence that cites a work."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from more_itertools import map_reduce

from library.metadata.description import Reference
from library.text.hyphens import join_lines
from library.text.scripts import RAISED_TEXT, flattened
from library.text.sentences import SENTENCE_END

BRACKETS = re.compile(r"\[([^\[\]]{1,80})\]")
# Medical journals use these instead. Equations do too, so they count only without brackets.
PARENTHESES = re.compile(r"\((?<=[a-z.] \()(\d[\d,–\s-]{0,30})\)")
SUPERSCRIPTS = re.compile(rf"(?<![\s\d])({RAISED_TEXT.pattern})")
# The share of its references that a paper must cite in a style, for that to be its own.
STYLES = {BRACKETS: 0.25, PARENTHESES: 0.6, SUPERSCRIPTS: 0.35}
LABEL_RANGE = re.compile(r"(\d{1,3}) ?[-–−] ?(\d{1,3})")
CITED_YEAR = re.compile(r"[12](?<=[\s(\[,][12])[06-9]\d\d(?!\d)[a-z]?")
NAME = re.compile(r"[A-ZÀ-Ž][\w'’-]+")
PROSE = re.compile(r"(?: [a-z]{4,}){2}")  # between a name and a year that are no one marker
# How much of a long sentence is kept on either side of the marker.
REACH = 160
NAMES_BEFORE_YEAR = 60


class Marker(NamedTuple):
    start: int
    end: int
    references: tuple[int, ...]  # their places in the reference list


def with_mentions(references: Sequence[Reference], pages: Mapping[int, str]) -> list[Reference]:
    """The references with the first sentence that cites each, in the text of pages by number."""
    text, numbers = "\n".join(pages.values()), list(pages)
    ends = list(accumulate(len(page) + 1 for page in pages.values()))
    _, markers = _own_style(text, references)
    if 4 * len(_cited(markers)) <= len(references):
        markers += _named(text, references)
    found = list(references)
    for index, offset in _cited(markers).items():
        sentence, page = _sentence(text, offset), numbers[bisect_right(ends, offset)]
        found[index] = replace(found[index], sentence=sentence, page=page)
    return found


def find_markers(text: str, references: Sequence[Reference]) -> list[Marker]:
    """Every marker in some of a paper's text. The citing sentences show the paper's style."""
    style, _ = _own_style("\n".join(each.sentence or "" for each in references), references)
    return sorted([*_labelled(style, text, references), *_named(text, references)])


def _own_style(text: str, references: Sequence[Reference]) -> tuple[re.Pattern[str], list[Marker]]:
    """With the markers in it."""
    for style, share in STYLES.items():
        if len(_cited(markers := _labelled(style, text, references))) >= share * len(references):
            return style, markers
    return BRACKETS, _labelled(BRACKETS, text, references)


def _cited(markers: Sequence[Marker]) -> dict[int, int]:
    """Where each reference is first cited, by its place in the list."""
    return {index: marker.start for marker in reversed(markers) for index in marker.references}


def _labelled(style: re.Pattern[str], text: str, references: Sequence[Reference]) -> list[Marker]:
    indexes = {each.label: index for index, each in enumerate(references) if each.label}
    return [
        Marker(*match.span(), cited)
        for match in (style.finditer(text) if indexes else ())
        if (cited := tuple(indexes[one] for one in _labels(flattened(match[1])) if one in indexes))
    ]


def _labels(marker: str) -> Iterator[str]:
    """What it could stand for. With a 0 in it, it is an interval."""
    parts = [part.strip() for part in re.split("[,;]", marker.replace("\n", " "))]
    if len(parts) > 1:
        yield marker  # a key may hold a comma: "King, 1843"
    for part in () if "0" in parts else parts:
        span = LABEL_RANGE.fullmatch(part)
        yield from map(str, range(int(span[1]), int(span[2]) + 1)) if span else [part]


def _named(text: str, references: Sequence[Reference]) -> Iterator[Marker]:
    """Each year that follows a reference's first author."""
    dated = (index for index, one in enumerate(references) if one.authors)
    indexes = map_reduce(dated, lambda at: (references[at].authors[0].lower(), references[at].year))
    done = 0  # in `King (1843, 1844)`, the second marker is a year alone
    for year in CITED_YEAR.finditer(text) if indexes else ():
        before = text[max(year.start() - NAMES_BEFORE_YEAR, 0) : year.start()].rpartition(";")[2]
        printed = list(NAME.finditer(before))[-4:]
        names = [name[0].lower().removesuffix("’s") for name in printed]
        for place, name in enumerate(names):
            alike = indexes.get((name, int(year[0][:4])), [])
            if len(alike) > 1:
                alike = [one for one in alike if _fits(references[one], names[place:], year[0])]
            if len(alike) == 1:
                start = year.start() - len(before) + printed[place].start()
                is_close = start >= done and not PROSE.search(text, start, year.start())
                yield Marker(start if is_close else year.start(), done := year.end(), (*alike,))
                break


def _fits(reference: Reference, names: Sequence[str], year: str) -> bool:
    """Tell an author's works of one year apart, by the letter after it or by the co-authors."""
    if year[-1].isalpha():
        return year in reference.text
    return [name.lower() for name in reference.authors] == list(names)


def _sentence(text: str, offset: int) -> str:
    low, high = max(offset - REACH, 0), offset + REACH
    starts = [match.end() for match in SENTENCE_END.finditer(text, low, offset + 1)]
    end = SENTENCE_END.search(text, max(offset - 1, 0), high)  # a marker may follow the stop
    sentence = join_lines([text[starts[-1] if starts else low : end.end() if end else high]])
    if low and not starts:
        sentence = "… " + sentence.partition(" ")[2]
    return sentence if end or high >= len(text) else sentence.rpartition(" ")[0] + " …"
