"""The abstract, under its label or where one would stand, and the keywords that follow it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from more_itertools import split_when

from library.boxes import shared_width
from library.layout.blocks import leading, same_size
from library.layout.document import DocumentLayout
from library.lexicon.headings import KEYWORD_WORDS
from library.lexicon.prose import is_prose
from library.metadata.front.bylines import is_affiliation
from library.metadata.front.matter import FrontMatter
from library.metadata.front.passages import (
    ABSTRACT_LABEL,
    FIRST_SECTION,
    KEYWORD_LABEL,
    NEW_FIELD,
    ends_sentence,
    labelled_lines,
    passage_from,
)
from library.metadata.scoring import Candidate
from library.pages import Line
from library.text.hyphens import join_lines

INLINE_KEYWORDS = re.compile(rf"\s(?=[A-Z])(?i:{KEYWORD_WORDS})\s*[:—].*")
# Fonts give the copyright sign as all sorts of characters, or as none.
TRAILING_NOTICE = re.compile(
    r"(?<=[.?!)])\s+(?:(?:Crown )?Copyright\s*)?(?:©|ⓒ|\(?[cCrÓ#&]\)?\W{0,2}"
    r"|(?=\d{4} .{3,60} All rights))\s*(?:\d{4}\b|The Author).{0,250}$"
)
TERMS = re.compile(r"(?i)copyright|[©@]|\blicen[cs]e\b|terms (?:of use|and cond|&)|downloaded")
ENGLISH = re.compile(r"\b(?:the|of|and|this|we)\b", re.IGNORECASE)
MIN_WORDS, MAX_WORDS = 15, 900
MIN_UNLABELLED_WORDS = 25
# Text in a script without spaces is measured in bytes.
BYTES_PER_WORD = 9
KEYWORD_SEPARATORS = r"[;·•|∙⋅]| [–—Á-] ", r"[,，、]", r"\. "
MAX_KEYWORD_WORDS = 8


def labelled_abstract(front: FrontMatter) -> list[Candidate[str]]:
    """The text under the first label."""
    for page, (lines, following) in enumerate(pairwise([*front.pages, []]), 1):
        for first in labelled_lines(ABSTRACT_LABEL, lines):
            # A thesis repeats its title and its author between the label and the text.
            text_start = (line for line in lines if line.y0 < first.y0 and is_prose(line.text))
            for start in [first, *islice(text_start, 1)]:
                if abstract := _finished(list(passage_from(start, lines, following)), MIN_WORDS):
                    return [Candidate(abstract, {"under_its_label": 1.0}, page)]
    return []


def unlabelled_abstracts(front: FrontMatter) -> Iterator[Candidate[str]]:
    """The first paragraph under the title, if it is set apart from the text that follows."""
    for title in reversed(front.titles):
        lines, seen = front.pages[title.page.number - 1], set[Line]()
        for first in sorted((ln for ln in lines if ln.y0 < title.bottom), key=lambda ln: -ln.y0):
            if first in seen or not is_prose(first.text) or _under_a_heading(first, lines):
                continue
            passage = list(passage_from(first, lines))
            seen.update(opening := _first_paragraph(passage))
            is_terms = TERMS.search(" ".join(line.text for line in opening), 0, 400)
            abstract = _finished(passage, MIN_UNLABELLED_WORDS)
            if abstract and len(opening) > 1 and not is_terms and not first.text[0].islower():
                if _is_set_apart(passage, lines, front.layout):
                    yield Candidate(abstract, {"set_apart_under_the_title": 1.0}, title.page.number)
                break


def labelled_keywords(front: FrontMatter) -> list[Candidate[tuple[str, ...]]]:
    """Those after the first label, parted by the strongest separator, or else one to a line."""

    def ends(upper: Line, lower: Line) -> bool:
        is_next = 0 < leading(upper, lower) <= 1.75 and same_size(upper.size, lower.size)
        return upper.text.endswith(".") or not is_next

    for page, lines in enumerate(front.pages, 1):
        if first := next(labelled_lines(KEYWORD_LABEL, lines), None):
            texts = [line.text for line in next(split_when(passage_from(first, lines), ends))]
            text = join_lines(texts)
            separator = next((sign for sign in KEYWORD_SEPARATORS if re.search(sign, text)), None)
            parts = (
                part.strip(" .,") for part in (re.split(separator, text) if separator else texts)
            )
            keywords = [one for one in parts if 0 < len(one.split()) <= MAX_KEYWORD_WORDS]
            return [Candidate(tuple(dict.fromkeys(keywords)), {"under_its_label": 1.0}, page)]
    return []


def _first_paragraph(passage: Sequence[Line]) -> Sequence[Line]:
    usual = min((abs(leading(*pair)) for pair in pairwise(passage)), default=0)
    return next(split_when(passage, lambda upper, lower: leading(upper, lower) > 1.3 * usual))


def _finished(passage: Sequence[Line], min_words: int) -> str | None:
    """The text of a passage, if it has an abstract's length and is written in sentences."""
    text = join_lines(_in_one_language([line.text for line in passage]))
    text = TRAILING_NOTICE.sub("", INLINE_KEYWORDS.sub("", text))
    words = max(text.count(" ") + 1, len(text.encode()) // BYTES_PER_WORD)
    is_contents = text.count(" .") > 9
    in_sentences = ends_sentence(text) or len(passage) > 3
    return text if min_words <= words <= MAX_WORDS and in_sentences and not is_contents else None


def _in_one_language(texts: Sequence[str]) -> Sequence[str]:
    """The lines without the English translation that may follow under the same label."""
    first = next((n for n, text in enumerate(texts) if len(ENGLISH.findall(text)) > 1), 0)
    if first < 3 or len(ENGLISH.findall(" ".join(texts[:first]))) > first / 4:
        return texts
    return texts[: next((n for n in range(first, 1, -1) if ends_sentence(texts[n - 1])), None)]


def _under_a_heading(first: Line, lines: Sequence[Line]) -> bool:
    """Whether the first section has begun. A numbered affiliation is smaller than its heading."""
    above = (line for line in lines if line.y0 > first.y0 and shared_width(line, first) > 0)
    texts = (line.text for line in above if line.size >= first.size or line.text.isupper())
    return any(FIRST_SECTION.match(text) and not is_affiliation(text) for text in texts)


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
