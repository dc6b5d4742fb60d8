"""Follow the markers in a paper's text, [12] or (King, 1843), to the sentence that cites a work."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from library.metadata.description import Reference
from library.text.hyphens import join_lines
from library.text.scripts import RAISED_TEXT, flattened
from library.text.sentences import SENTENCE_END

BRACKETS = re.compile(r"\[([^\[\]]{1,80})\]")
# Medical journals use these instead. Equations do too, so they count only without brackets.
PARENTHESES = re.compile(r"\((?<=[a-z.] \()(\d[\d,–\s-]{0,30})\)")
SUPERSCRIPTS = re.compile(rf"(?<![\s\d])({RAISED_TEXT.pattern})")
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
    labels = [reference.label for reference in references]
    known = set(labels)
    text, starts = (
        "\n".join(pages.values()),
        list(accumulate(len(page) + 1 for page in pages.values())),
    )
    by_label = _marker_style(text, known)[1] if any(labels) else {}
    by_name = _name_mentions(text, references) if 4 * len(by_label) <= len(labels) else {}
    found = list(references)
    for index, label in enumerate(labels):
        if offset := by_label.get(label) or by_name.get(index):
            page = list(pages)[bisect_right(starts, offset)]
            found[index] = replace(found[index], sentence=_sentence(text, offset), page=page)
    return found


def find_markers(text: str, references: Sequence[Reference]) -> list[Marker]:
    """Every marker in some of a paper's text. The citing sentences show the paper's style."""
    indexes = {each.label: index for index, each in enumerate(references) if each.label}
    labels: set[str | None] = set(indexes)
    style, _ = _marker_style("\n".join(each.sentence or "" for each in references), labels)
    labelled = [
        Marker(*match.span(), cited)
        for match in (style.finditer(text) if labels else ())
        if (cited := tuple(indexes[label] for label in _labels_in(flattened(match[1]), labels)))
    ]
    named = (Marker(start, year.end(), (index,)) for start, year, index in _named(text, references))
    return sorted([*labelled, *named])


def _marker_style(
    text: str, labels: set[str | None]
) -> tuple[re.Pattern[str], dict[str | None, int]]:
    """Brackets, unless other markers account for far more labels; and where each label first is."""
    bracketed = _first_mentions(BRACKETS, text, labels)
    if len(bracketed) < 0.25 * len(labels):
        for marker, share in (PARENTHESES, 0.6), (SUPERSCRIPTS, 0.35):
            if len(first := _first_mentions(marker, text, labels)) >= share * len(labels):
                return marker, first
    return BRACKETS, bracketed


def _first_mentions(
    marker: re.Pattern[str], text: str, labels: set[str | None]
) -> dict[str | None, int]:
    first: dict[str | None, int] = {}
    for match in marker.finditer(text):
        for label in _labels_in(flattened(match[1]), labels):
            first.setdefault(label, match.start())
    return first


def _labels_in(marker: str, labels: set[str | None]) -> Iterator[str]:
    if marker in labels:
        yield marker
        return
    parts = [part.strip() for part in re.split("[,;]", marker.replace("\n", " "))]
    if "0" in parts:  # an interval
        return
    for part in parts:
        if span := LABEL_RANGE.fullmatch(part):
            numbers = map(str, range(int(span[1]), int(span[2]) + 1))
            yield from (number for number in numbers if number in labels)
        elif part in labels:
            yield part


def _name_mentions(text: str, references: Sequence[Reference]) -> dict[int, int]:
    """Where each reference's year first follows its first author."""
    return {index: year.start() for _, year, index in reversed(list(_named(text, references)))}


def _named(text: str, references: Sequence[Reference]) -> Iterator[tuple[int, re.Match[str], int]]:
    """For each year that follows a first author: where its marker starts, and its reference."""
    indexes = defaultdict(list)
    for index, reference in enumerate(references):
        if reference.authors and reference.year:
            indexes[reference.authors[0].lower(), str(reference.year)].append(index)
    done = 0  # in `King (1843, 1844)`, the second marker is a year alone
    for year in CITED_YEAR.finditer(text) if indexes else ():
        before = text[max(year.start() - NAMES_BEFORE_YEAR, 0) : year.start()].rpartition(";")[2]
        printed = list(NAME.finditer(before))[-4:]
        names = [name[0].lower().removesuffix("’s") for name in printed]
        for place, name in enumerate(names):
            alike = indexes.get((name, year[0][:4]), [])
            if len(alike) > 1:
                alike = [
                    index for index in alike if _fits(references[index], names[place:], year[0])
                ]
            if len(alike) == 1:
                start = year.start() - len(before) + printed[place].start()
                is_close = start >= done and not PROSE.search(text, start, year.start())
                yield start if is_close else year.start(), year, alike[0]
                done = year.end()
                break


def _fits(reference: Reference, names: Sequence[str], year: str) -> bool:
    """Tell an author's works of one year apart, by the letter after it or by the co-authors."""
    if year[-1].isalpha():
        return year in reference.text
    return [name.lower() for name in reference.authors] == list(names)


def _sentence(text: str, offset: int) -> str:
    low, high = max(offset - REACH, 0), offset + REACH
    starts = [match.end() for match in SENTENCE_END.finditer(text, low, offset + 1)]
    end = SENTENCE_END.search(text, offset, high)
    sentence = join_lines([text[starts[-1] if starts else low : end.end() if end else high]])
    if low and not starts:
        sentence = "… " + sentence.partition(" ")[2]
    return sentence if end or high >= len(text) else sentence.rpartition(" ")[0] + " …"
