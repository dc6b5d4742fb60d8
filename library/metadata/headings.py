"""Section headings from the typography.

Short lines that stand out from the body are sorted by style. The style of the top level is the one
whose lines count 1, 2, 3 or bear the names that sections usually have. Lower levels are numbered
within it, or set in the next most prominent style.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from library.metadata.blocks import join, leading, overlap, same_size
from library.metadata.layout import Layout, Place
from library.pages import Heading, Line

NUMBER = re.compile(
    r"(?:(?i:chapter|chapitre|kapitel|cap[ií]tulo|section|lecture) |§ ?)?"
    r"(?:(?P<arabic>\d{1,2}(?:\. ?\d{1,2}){0,3})(?:\.0)?(?: ?[.):|] *| +|$|(?=[A-Z][a-zA-Z]))"
    r"|(?P<roman>[IVX]{1,5})(?:[.:] *| +(?=[A-Z]{2})|$))(?![\d.,])"
)
USUAL_NAME = re.compile(
    r"(?i)(?:introduc|background|related work|(?:materials?|patients|subjects) (?:and|&) method"
    r"|method(?:s|ology)?$|results?(?: (?:and|&) discussions?)?$|discussions?\b|conclu|experimental$"
    r"|einleitung|ergebnisse|diskussion|fazit|résultats$|resultados$|discusión)"
)
BACK_MATTER = re.compile(
    r"(?i)(?:r[eé]f[eé]rences?|bibliogra|acknowledg|appendi|literatur|works cited|remerciements)"
)
NOT_A_HEADING = re.compile(
    r"(?i:(?:fig(?:ure)?|tab(?:le|leau)?|algorithm|listing|scheme|theorem|lemma|definition|proof"
    r"|corollary|proposition|example|remark|exhibit)\b\.? ?(?:[\dIVX(]|$)|(?:key ?words?|index terms"
    r"|abstract|résumé|ccs concepts|categories and subject|general terms|mots.cl|contents"
    r"|table of contents|list of (?:fig|tab))|a ?r ?t ?i ?c ?l ?e ?i ?n ?f ?o|a b s t r)"
    r"|.*(?:[=@{}≤≥∈]|\. ?\. ?\.|://|[,;]$)"
)
LETTERED = re.compile(r"[A-H]\.? +[A-Z]")
ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10}
MAX_HEADING_LENGTH, MAX_HEADING_ROWS = 110, 3


class Style(NamedTuple):
    size: float
    font: str
    capitals: bool


@dataclass(frozen=True, slots=True)
class Candidate:
    place: Place
    line: Line  # the first
    name: str  # without its number
    label: str  # the number as printed
    number: tuple[int, ...]
    style: Style


@dataclass(frozen=True, slots=True)
class Section:
    heading: Heading
    place: Place


def find_sections(layout: Layout, start: Place) -> list[Section]:
    """The headings from `start` on, which is past the title."""
    found = [
        candidate
        for index in range(start.page, len(layout.pages))
        for candidate in _candidates(layout, index)
        if candidate.place >= start
    ]
    styles = _by_style(found)
    tops = [_top_level(alike, layout) for alike in styles]
    top = max(tops, key=lambda headings: _top_level_score(headings, layout), default=[])
    if _top_level_score(top, layout) <= 0:
        return []
    levels = {**_lower_levels(top, found, styles, layout), **dict.fromkeys(top, 1)}
    return [
        Section(Heading(text, levels[one], layout.pages[one.place.page].number), one.place)
        for one in found
        if one in levels
        for text in [f"{one.label} {one.name}".strip()]
    ]


def _candidates(layout: Layout, index: int) -> Iterator[Candidate]:
    lines, size, font = layout.pages[index].lines, layout.body_size, layout.body_font
    smallest, larger = 0.78 * size, 1.08 * size
    standing_out = [
        number
        for number, line in enumerate(lines)
        if line.size > smallest
        and (
            line.font != font
            or line.size > larger
            or line.text[0] <= "9"
            or line.text[:4].isupper()
        )
        and not line.text[0].islower()
        and len(line.text) < MAX_HEADING_LENGTH
        and not line.angle
    ]
    found, used = [], 0
    for number in standing_out:
        if number >= used and _has_room_above(lines, number):
            rows = _rows(lines, number)
            if candidate := _candidate(rows, Place(index, number), layout):
                found.append(candidate)
                used = number + len(rows)
    if not _is_contents_page(found):
        yield from found


def _has_room_above(lines: Sequence[Line], number: int) -> bool:
    """Whether the line starts a column or follows more space than the lines of a paragraph do."""
    line, before = lines[number], lines[number - 1]
    step = before.y0 - line.y0
    if number == 0 or step < -2 * line.size:
        return True
    if (
        number > 1
        and line.font == before.font
        and step < 1.15 * (lines[number - 2].y0 - before.y0) < 3 * line.size
    ):
        return False
    return step > 1.38 * min(line.size, before.size) or (
        step > 0.9 * line.size and line.bold and not before.bold
    )


def _rows(lines: Sequence[Line], number: int) -> list[Line]:
    """A heading's rows: it may wrap, or stand beside or under its number."""
    rows = [lines[number]]
    for line in lines[number + 1 : number + MAX_HEADING_ROWS + 2]:
        last = rows[-1]
        if len(rows) == 1 and NUMBER.fullmatch(last.text):
            under = last.text[0].isalpha() or line.size > 15
            if not -0.5 < leading(last, line) < (5 if under else 0.5):
                break
        elif not _wraps(last, line):
            break
        rows.append(line)
    return rows


def _wraps(last: Line, line: Line) -> bool:
    return (
        line.font == last.font
        and line.size == last.size
        and 0.5 < leading(last, line) < 1.75
        and overlap(last, line)
        and len(last.text) > 12
        and last.text.isupper() == line.text.isupper()
        and not (line.text[0].isdigit() and NUMBER.match(line.text))
    )


def _candidate(rows: Sequence[Line], place: Place, layout: Layout) -> Candidate | None:
    if len(rows) > MAX_HEADING_ROWS + 1:
        return None
    text = join(row.text for row in rows) if len(rows) > 1 else rows[0].text
    match = NUMBER.match(text)
    label, name = (match[0].strip(), text[match.end() :]) if match else ("", text)
    name = name.rstrip(" :.")
    if len(name) < 3 or name.count(" ") > 20 or NOT_A_HEADING.match(name) or not _is_wording(name):
        return None
    main = max(rows, key=lambda row: len(row.text))
    style = Style(main.size, main.font, name.isupper())
    if not (_stands_out(style, layout) or (match and not text.endswith("."))):
        return None
    return Candidate(place, main, name, label, _number(match), style)


def _is_wording(name: str) -> bool:
    """Whether the text starts like a phrase and is mostly letters, as formulas and cells are not."""
    letters = sum(map(str.isalpha, name))
    starts = not name.split()[0].isalpha() or not name[0].islower()
    return starts and letters >= max(3, 0.65 * len(name.replace(" ", "")))


def _number(match: re.Match[str] | None) -> tuple[int, ...]:
    if not match:
        return ()
    if match["arabic"]:
        return tuple(map(int, match["arabic"].removesuffix(".0").split(".")))
    digits = [ROMAN_DIGITS[digit] for digit in match["roman"]]
    return (sum(-one if one < after else one for one, after in pairwise([*digits, 0])),)


def _is_contents_page(found: Sequence[Candidate]) -> bool:
    return sum(bool(one.number) and one.name[-1].isdigit() for one in found) >= 3


def _stands_out(style: Style, layout: Layout) -> bool:
    return style.capitals or style.font != layout.body_font or style.size > 1.08 * layout.body_size


def _by_style(found: Sequence[Candidate]) -> list[list[Candidate]]:
    """Candidates in one font and about one size: a scan's sizes waver."""
    groups: dict[tuple[str, bool], list[list[Candidate]]] = defaultdict(list)
    for one in sorted(found, key=lambda one: one.style.size):
        sizes = groups[one.style.font, one.style.capitals]
        if not sizes or one.style.size > 1.04 * sizes[-1][-1].style.size:
            sizes.append([])
        sizes[-1].append(one)
    return [
        sorted(alike, key=lambda one: one.place) for sizes in groups.values() for alike in sizes
    ]


def _top_level(alike: Sequence[Candidate], layout: Layout) -> list[Candidate]:
    """The headings that a style would give if it were that of the top level."""
    counted = _counting_up([one for one in alike if len(one.number) == 1])
    named = [one for one in alike if USUAL_NAME.match(one.name) or BACK_MATTER.match(one.name)]
    if len(counted) >= 2 and 2 * len(counted) >= len([one for one in named if not one.number]):
        unnumbered = [
            one
            for one in named
            if not one.number and not counted[0].place < one.place < counted[-1].place
        ]
        return sorted(counted + unnumbered, key=lambda one: one.place)
    if not _stands_out(alike[0].style, layout):
        return []
    start = next(
        (one.place for one in named[:1] if one.name.lower().startswith("introduc")), Place(0, 0)
    )
    end = next((one.place for one in reversed(named) if BACK_MATTER.match(one.name)), layout.end)
    return [
        one
        for one in alike
        if len(one.number) < 2
        and (start <= one.place <= end or one.place.page == 0 and one in named)
    ]


def _counting_up(numbered: Sequence[Candidate]) -> list[Candidate]:
    """The longest run whose numbers rise from the start, with at most one left out at a time."""
    runs: dict[int, list[Candidate]] = {}
    for one in numbered:
        value = one.number[0]
        before = max(runs.get(value - 1, []), runs.get(value - 2, []), key=len)
        if (before or value <= 2) and len(before) + 1 > len(runs.get(value, [])):
            runs[value] = [*before, one]
    return max(runs.values(), key=len, default=[])


def _top_level_score(headings: Sequence[Candidate], layout: Layout) -> float:
    if len(headings) < 2:
        return 0
    pages = len(layout.pages)
    usual = {one.name.lower()[:6] for one in headings if USUAL_NAME.match(one.name)}
    counted = sum(bool(one.number) for one in headings)
    counts = counted >= 2 and 2 * counted >= len(headings)
    spread = (headings[-1].place.page - headings[0].place.page + 1) / pages
    return (
        1.0 * min(len(usual), 3)
        + 0.5 * any(BACK_MATTER.match(one.name) for one in headings)
        + 0.5 * min(counted, 5) * counts
        + 2.0 * spread
        + 2.0 * _prominence(headings[0], layout)
        - 1.5 * (len(headings) > 3 * pages + 8)
        - 3.0 * (1 - len({one.name for one in headings}) / len(headings))
        - 2.0
    )


def _prominence(one: Candidate, layout: Layout) -> float:
    """From about 0 for the body's type to 1.5 for large bold capitals."""
    scale = min(one.style.size / layout.body_size - 1, 0.9)
    return scale + 0.3 * one.line.bold + 0.3 * one.style.capitals


def _lower_levels(
    top: Sequence[Candidate],
    found: Sequence[Candidate],
    styles: Sequence[Sequence[Candidate]],
    layout: Layout,
) -> dict[Candidate, int]:
    levels, section, tops = {}, None, set(top)
    for one in found:
        if one in tops:
            section = one.number[:1]
        elif len(one.number) > 1 and one.number[:1] == section:
            levels[one] = len(one.number)
        elif section and LETTERED.match(one.name) and one.line.italic:
            levels[one] = 2
    if levels:
        return levels
    end = next((one.place for one in top if BACK_MATTER.match(one.name)), layout.end)
    lesser = (
        [
            one
            for one in alike
            if top[0].place < one.place < end
            and one not in tops
            and _opens_a_paragraph(one, layout)
        ]
        for alike in styles
        if _stands_out(alike[0].style, layout) and alike[0].style.size > 0.93 * layout.body_size
    )
    best = max(
        (alike for alike in lesser if len(alike) > 2),
        key=lambda alike: _prominence(alike[0], layout),
        default=[],
    )
    return dict.fromkeys(best, 2)


def _opens_a_paragraph(one: Candidate, layout: Layout) -> bool:
    """Whether body text starts a sentence under the line, as it does not under a table's head."""
    after = layout.pages[one.place.page].lines[one.place.line + 1 : one.place.line + 3]
    first = next((line for line in after if line.font != one.style.font), None)
    return bool(
        first
        and first.font == layout.body_font
        and len(first.text) > 30
        and first.text[0].isupper()
        and len(one.name) < 80
        and ". " not in one.name
    )
