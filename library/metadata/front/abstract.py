"""The abstract, under its label or where one would stand, and the keywords that follow it.

Each is a passage: lines that are followed down their column, from a label to the next.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from more_itertools import split_when

from library.boxes import shared_width
from library.layout.blocks import is_next_line, leading, same_size
from library.layout.document import DocumentLayout
from library.lexicon.headings import (
    ABSTRACT_WORDS,
    FIRST_SECTION,
    FRONT_WORDS,
    KEYWORD_WORDS,
    has_leader,
)
from library.lexicon.prose import is_prose
from library.metadata.asides import LICENCE
from library.metadata.front.bylines import is_affiliation
from library.metadata.front.matter import FrontMatter
from library.metadata.scoring import Candidate
from library.pages import Line
from library.text.hyphens import join_lines
from library.text.scripts import without_raised

INLINE_KEYWORDS = re.compile(rf"\s(?=[A-Z])(?i:{KEYWORD_WORDS})\s*[:—].*")
# Fonts give the copyright sign as all sorts of characters, or as none.
TRAILING_NOTICE = re.compile(
    r"(?<=[.?!)])\s+(?:(?:Crown )?Copyright\s*)?(?:©|ⓒ|\(?[cCrÓ#&]\)?\W{0,2}"
    r"|(?=\d{4} .{3,60} All rights))\s*(?:\d{4}\b|The Author).{0,250}$"
)
TERMS = re.compile(r"copyright|[©@]|\blicen[cs]e\b|terms (?:of use|and cond|&)|downloaded")
CONTENTS_ENTRY = re.compile(r"\d\.(?:\d+)? [A-Z][a-z]+[^.]*? (?=\d+(?: \d+)?\.)")
ENGLISH = re.compile(r"\b(?:the|of|and|this|we)\b", re.IGNORECASE)
MIN_WORDS, MAX_WORDS = 15, 900
MIN_UNLABELLED_WORDS = 25
# Text in a script without spaces is measured in bytes.
BYTES_PER_WORD = 9
KEYWORD_SEPARATORS = r"[;·•|∙⋅]| [–—Á-] ", r"[,，、]", r"\. "
MAX_KEYWORD_WORDS = 8
# A label stands alone, or before punctuation or a capital. "Abstract types are" is no label.
AFTER_LABEL = r"(?:\s*[-.:：—–]+\s*|\s*$|\s+(?=[^a-z]))"
ABSTRACT_LABEL = re.compile(
    rf"(?![a-z]{{2}}.*\W)(?i:(?:a r t i c l e i n f o )?(?:{ABSTRACT_WORDS})"
    rf"(?: ?[-–/] ?(?:{ABSTRACT_WORDS}))?){AFTER_LABEL}"
)
KEYWORD_LABEL = re.compile(
    rf"(?![a-z]{{2}})(?i:(?:{KEYWORD_WORDS})(?: ?[-–/] ?(?:{KEYWORD_WORDS}))?){AFTER_LABEL}"
)
NEW_FIELD = re.compile(f"{KEYWORD_LABEL.pattern}|{FIRST_SECTION.pattern}|{ABSTRACT_LABEL.pattern}")
OTHER_MATTER = re.compile(
    rf"(?i:{FRONT_WORDS}|(?:jel|pacs|msc|doi|copyright)\b|(?:\d{{4}} )?\w+ subject class"
    r"|received:? \d|(?:how )?to cite|\W?correspond(?:ing author|ence)|e-?mail"
    r"|acm reference|permission to make|this is an open|author summary|(?:citation|abbreviations):)"
    r"|©|\^?[∗*†‡]"
)
# The parts of a structured abstract.
PART = re.compile(
    r"(?i)(?:background|objectives?|aims?|purpose|context|introduction|design|setting|participants"
    r"|(?:materials? and )?method(?:s|ology)?|(?:principal )?findings|results?|conclusions?"
    r"|interpretation|significance|discussion)(?:(?:/| and )[\w ]{1,25})?:?"
)
MAX_INDENT = 3  # of a first line, in units of its size
MAX_PASSAGE_LINES = 150
# In points. Text beside a label in the margin is wider than a column of a two-column page.
MIN_TEXT_WIDTH = 270


def labelled_abstract(front: FrontMatter) -> list[Candidate[str]]:
    """The text under the first label."""
    for page, (lines, following) in enumerate(pairwise([*front.pages, []]), 1):
        for first in _labelled_lines(ABSTRACT_LABEL, lines):
            # A thesis repeats its title and its author between the label and the text.
            text_start = (line for line in lines if line.y0 < first.y0 and is_prose(line.text))
            for start in [first, *(ln for ln in islice(text_start, 1) if not ln.text[0].islower())]:
                if abstract := _finished(list(_passage(start, lines, following)), MIN_WORDS):
                    return [Candidate(abstract, {"under_its_label": 1.0}, page)]
    return []


def unlabelled_abstracts(front: FrontMatter) -> Iterator[Candidate[str]]:
    """The first paragraph under the title, if it is set apart from the text that follows."""
    for title in reversed(front.titles):
        page, foot = title.on.page.number, title.whole.lines[-1].y0
        lines, seen = front.pages[page - 1], set[Line]()
        for first in sorted((line for line in lines if line.y0 < foot), key=lambda line: -line.y0):
            if first in seen or not is_prose(first.text) or _under_a_heading(first, lines):
                continue
            passage = list(_passage(first, lines))
            seen.update(opening := _first_paragraph(passage))
            start = "".join(f" {line.text}" for line in opening)[:400].lower()
            is_terms = TERMS.search(start) or LICENCE.search(start) or first.text[0] in "•/"
            abstract = _finished(passage, MIN_UNLABELLED_WORDS)
            if abstract and len(opening) > 1 and not is_terms and not first.text[0].islower():
                if _is_set_apart(passage, lines, front.layout):
                    yield Candidate(abstract, {"set_apart_under_the_title": 1.0}, page)
                break


def labelled_keywords(front: FrontMatter) -> list[Candidate[tuple[str, ...]]]:
    """Those after the first label, parted by the strongest separator, or else one to a line."""

    def ends(upper: Line, lower: Line) -> bool:
        is_next = 0 < leading(upper, lower) <= 1.75 and same_size(upper.size, lower.size)
        return upper.text.endswith(".") or not is_next

    for page, lines in enumerate(front.pages, 1):
        if first := next(_labelled_lines(KEYWORD_LABEL, lines), None):
            own = next(split_when(_passage(first, lines), ends))
            text = join_lines(line.text for line in own)
            separator = next((sign for sign in KEYWORD_SEPARATORS if re.search(sign, text)), None)
            parts = re.split(separator, text) if separator else chain(*map(_at_wide_gaps, own))
            keywords = dict.fromkeys(part.strip(" .,") for part in parts)
            worded = (one for one in keywords if any(map(str.isalpha, one)))
            short = tuple(one for one in worded if len(one.split()) <= MAX_KEYWORD_WORDS)
            return [Candidate(short, {"under_its_label": 1.0}, page)]
    return []


def _at_wide_gaps(line: Line) -> list[str]:
    """Its parts still have any label that was cut from its text."""
    return (
        [KEYWORD_LABEL.sub("", part, 1) for part in line.parts] if line.parts[1:] else [line.text]
    )


def _first_paragraph(passage: Sequence[Line]) -> Sequence[Line]:
    usual = min((abs(leading(*pair)) for pair in pairwise(passage)), default=0)
    return next(split_when(passage, lambda upper, lower: leading(upper, lower) > 1.3 * usual))


def _finished(passage: Sequence[Line], min_words: int) -> str | None:
    """The text of a passage, if it has an abstract's length and is written in sentences."""
    text = join_lines(_in_one_language([line.text for line in passage]))
    text = TRAILING_NOTICE.sub("", INLINE_KEYWORDS.sub("", text))
    words = max(text.count(" ") + 1, len(text.encode()) // BYTES_PER_WORD)
    is_contents = has_leader(text) or len(CONTENTS_ENTRY.findall(text)) > 3
    in_sentences = _ends_sentence(text) or len(passage) > 3
    return text if min_words <= words <= MAX_WORDS and in_sentences and not is_contents else None


def _in_one_language(texts: Sequence[str]) -> Sequence[str]:
    """The lines without the English translation that may follow under the same label."""
    first = next((n for n, text in enumerate(texts) if len(ENGLISH.findall(text)) > 1), 0)
    if first < 3 or len(ENGLISH.findall(" ".join(texts[:first]))) > first / 4:
        return texts
    return texts[: next((n for n in range(first, 1, -1) if _ends_sentence(texts[n - 1])), None)]


def _under_a_heading(first: Line, lines: Sequence[Line]) -> bool:
    """Whether a labelled part has begun. A numbered affiliation is smaller than its heading."""
    above = (line for line in lines if line.y0 > first.y0 and shared_width(line, first) > 0)
    texts = (line.text for line in above if line.size >= first.size or line.text.isupper())
    headings = (text for text in texts if FIRST_SECTION.match(text) or ABSTRACT_LABEL.match(text))
    return not all(map(is_affiliation, headings))


def _is_set_apart(passage: Sequence[Line], lines: Sequence[Line], layout: DocumentLayout) -> bool:
    """Whether the paragraph has a type or a width of its own, or the first section follows it."""
    middle, last = passage[len(passage) // 2], passage[-1]
    after = [line for line in lines if line.y0 < last.y0 - 2]
    widths = sorted(line.x1 - line.x0 for line in after if is_prose(line.text))
    width = max(line.x1 - line.x0 for line in passage)
    under = [line for line in after if shared_width(line, middle) > 0]
    return (
        not same_size(middle.size, layout.body_size)
        or middle.font != layout.body_font
        or (len(widths) > 3 and abs(widths[len(widths) // 2] - width) > 0.07 * width)
        or any(NEW_FIELD.match(line.text) for line in under[:4])
    )


def _labelled_lines(label: re.Pattern[str], lines: Sequence[Line]) -> Iterator[Line]:
    """Where the text of each label starts: in the rest of its line, beside it or under it."""
    for line in lines:
        if match := label.match(line.text):
            if rest := line.text[match.end() :]:
                yield line._replace(text=rest)
            elif first := _right_below(line, lines) or _beside(line, lines) or _below(line, lines):
                yield first


def _passage(first: Line, lines: Sequence[Line], next_page: Sequence[Line] = ()) -> Iterator[Line]:
    """The lines of a column from `first` on, and into the next column while a sentence is open."""
    passage = [last := first]
    while len(passage) < MAX_PASSAGE_LINES:
        yield last
        line = _below(last, lines)
        if line is None or not _continues(passage, line):
            if last is first or _ends_sentence(last.text) or (line and NEW_FIELD.match(line.text)):
                return
            line = _resumption(last, (one for one in lines if one.x0 > last.x1))
            if line is None:
                line, lines, next_page = _resumption(last, next_page), next_page, ()
            if line is None:
                return
        passage.append(last := line)


def _right_below(label: Line, lines: Sequence[Line]) -> Line | None:
    """In its size, at single spacing. The abstract may then stand beside a label of keywords."""
    below = _below(label, lines)
    return below if below and is_next_line(label, below) else None


def _beside(label: Line, lines: Sequence[Line]) -> Line | None:
    wide = (line for line in lines if line.x1 - line.x0 > MIN_TEXT_WIDTH and line is not label)
    return next((line for line in wide if abs(line.y0 - label.y0) < 4), None)


def _below(line: Line, lines: Sequence[Line]) -> Line | None:
    """Of several side by side, the longest."""
    x0, x1, limit = line.x0, line.x1, line.y0 - 0.6 * line.size
    under = [other for other in lines if other.y0 < limit and other.x0 < x1 and x0 < other.x1]
    top = max([other.y0 for other in under], default=0)
    level = [other for other in under if other.y0 > top - 0.6 * other.size]
    return max(level, key=lambda other: len(other.text), default=None)


def _resumption(last: Line, column: Iterable[Line]) -> Line | None:
    """The line at the top of the next column that takes up a sentence."""
    alike = (line for line in column if abs(line.size - last.size) < 0.2)
    line = next((line for line in alike if is_prose(line.text) or line.text[0].islower()), None)
    return line if line and line.font == last.font else None


def _continues(passage: Sequence[Line], line: Line) -> bool:
    last = passage[-1]
    step = leading(last, line)
    if PART.fullmatch(passage[0].text) and (PART.fullmatch(last.text) or _is_new_part(line.text)):
        return step < 4
    if not line.text[0].islower() and (NEW_FIELD.match(line.text) or OTHER_MATTER.match(line.text)):
        return False
    if "•" in (last.text[0], line.text[0]):  # the items of a list stand further apart
        return step < 2.5 and abs(line.size - last.size) < 0.2
    usual = max(leading(passage[0], passage[1]) if len(passage) > 1 else min(step, 2.4), 1.2)
    if not _ends_sentence(last.text):
        return step < min(1.6 * usual, 3) and abs(line.size - last.size) < 0.25 * last.size
    is_short = len(line.text) < 0.6 * max(len(one.text) for one in passage)
    is_heading = is_short and not _ends_sentence(line.text)
    alike = any(same_size(line.size, one.size) and line.bold >= one.bold for one in passage[-3:])
    indent = 1 if passage[1:] else MAX_INDENT
    within = line.x0 > min(one.x0 for one in passage) - indent * line.size
    return alike and within and not is_heading and step < usual + 1.3


def _is_new_part(text: str) -> bool:
    """Whether a line heads a further part of a structured abstract, and not the paper's text."""
    return bool(PART.fullmatch(text)) and not text.lower().startswith(("intro", "background"))


def _ends_sentence(text: str) -> bool:
    return without_raised(text[-20:]).rstrip('”’")0123456789∗*†').endswith((".", "?", "!", "。"))
