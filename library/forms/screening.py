"""Guess from stored text alone which files of a folder are copies of a template.

It spares `index` from fetching the geometry of papers. A wrong yes costs only time, since the
grouping of whole documents has the last word.
"""

import re
from collections.abc import Mapping

from library.forms.counting import Key, document_frequency
from library.lexicon.headings import is_scholarly
from library.lexicon.prose import is_prose

MIN_COPIES = 3
MAX_PAGES = 200
# A longer file must open with figures, as a statement does: journals' cover sheets are forms too.
SHORT = 4  # pages
MIN_FIGURES = 10
MAX_OWN_PROSE = 120  # words on the first page
ABSTRACT = 6  # lines of prose, at least, in a short paper
SHARED_LINES = 0.3

FIRST_WORDS = re.compile(r"[^\W\d][^\s\d:]*(?: [^\s\d:]+)?")
LABEL = re.compile(r"^([^\W\d][^\d:\n]{1,30}?) ?[:：]", re.MULTILINE)
FIGURE = re.compile(r"\d[.,]\d\d\b(?![./]\d)")
CITATION = re.compile(r"\b(?:doi|arxiv|et al)\b", re.IGNORECASE)


def lookalikes(files: Mapping[Key, tuple[int, str]]) -> list[Key]:
    """Those of the files, each given as its page count and first page, that look like forms."""
    texts = {key: text for key, (pages, text) in files.items() if may_be_form(pages, text)}
    lines = {key: [(opening(line), line) for line in t.splitlines()] for key, t in texts.items()}
    openings = document_frequency(dict(found) for found in lines.values())
    labels = document_frequency(map(LABEL.findall, texts.values()))

    def is_filled_in(key: Key) -> bool:
        worded = [(openings[start] >= MIN_COPIES, line) for start, line in lines[key] if start]
        shared = sum(common for common, _ in worded)
        own = sum(len(t.split()) for common, t in worded if not common and is_free_text(t))
        least = max(3 if own else 1, SHARED_LINES * min(len(worded), 30))
        return shared >= least and own <= MAX_OWN_PROSE

    def is_signed_note(key: Key) -> bool:
        """Mostly its own prose, like a review, but with a label that the whole folder has."""
        least = max(2 * MIN_COPIES, 0.8 * len(texts))
        labelled = any(labels[label] >= least for label in LABEL.findall(texts[key]))
        return labelled and files[key][0] <= 2 and not opens_a_paper(texts[key])

    found = [key for key in texts if is_filled_in(key) or is_signed_note(key)]
    return found if len(found) >= MIN_COPIES else []


def may_be_form(pages: int, text: str) -> bool:
    figures, lines = len(FIGURE.findall(text)), text.splitlines()
    if pages <= SHORT:
        return figures > 2 or not is_scholarly(lines) or sum(map(is_free_text, lines)) < ABSTRACT
    return pages <= MAX_PAGES and figures >= MIN_FIGURES and not opens_a_paper(text)


def opens_a_paper(text: str) -> bool:
    return is_scholarly(text.splitlines()) or bool(CITATION.search(text))


def opening(line: str) -> str:
    """The label that opens a line, or else its first two words."""
    found = LABEL.match(line) or FIRST_WORDS.match(line)
    return found[0].rstrip(": ") if found else ""


def is_free_text(line: str) -> bool:
    """Whether a line is written out, and no row of values."""
    return is_prose(line, min_words=9, lower_case=0) and not FIGURE.search(line)
