"""What repeats line after line but holds no data: citations, headings, formulas, code and prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from library.layout.blocks import is_next_line
from library.lexicon.dates import YEAR
from library.lexicon.headings import MAX_HEADING_LENGTH, is_references_heading
from library.lexicon.institutions import has_institution
from library.lexicon.prose import is_prose, is_wordy
from library.pages import Line, Page

CITATION = re.compile(
    r"^\[[\w+ ]{1,8}\] [A-Z][^:]*[.,]|^\d+ ?https?://"
    r"|\bet al\b|\b(?:pp|[Vv]ol)\. ?\d|\b(?:doi|DOI)\b|arXiv"
    r"|\b[A-Z]\w+,? [A-Z]\.?(?: ?[A-Z]\.?)?(?:, | and | & | \(?(?:19|20)\d\d)"
    r"|^(?:[A-Z]\. ?)+[A-Z]\w+[,.]|\(\d+\)[:,] ?\d+[-–]\d+|\d: ?\d+–\d+"
    r"|\((?:19|20)\d\d[a-z]?\)\.|\b(?:Proceedings|Proc\.|Journal) "
)
HEADING = re.compile(
    r"(?:Chapter|Section|Part|Appendix|Figure|Fig\.|Table|Step|Theorem|Lemma|Definition)"
    r" (?:\d|[IVX]+\b|[A-Z]\b)"
    r"|[A-Z]?\.?\d{1,2}(?:\.\d{1,2})*\.?\s+[^\W\d][^,;|]*$|.*\. ?\. ?\. ?\."
)
MATH_SIGNS = r"∈∀∃∑∏∫√∂∇≡≈≠≤≥⊂⊆∪∩∧∨¬⊢⊥←→⇒⇔↦⟨⟩{}∗′∞∼⊕⊗α-ω\U0001d400-\U0001d7ff"
NOTATION = re.compile(
    f"[{MATH_SIGNS}]"
    r"| [=<>+−] |:=|::|<-|->|=>"  # operators
    r"|(?<!:)//|/\*|^[#%;]"  # comments
    r"|\w\([\w\"'&*)]|\w\[[a-z]|\);|^\)|^\([a-z]"  # calls and subscripts
    r"|<\w+[:>]|^[a-z][\w ]* : "  # tags and declarations
)
PAGE_NUMBERS = re.compile(r"[^\W\d]\D*(?:, \d{1,4}(?:[-–]\d{1,4})?)+,?")
LOG_LINE = re.compile(r"\d:\d\d:\d\d")


def is_citation(text: str) -> bool:
    return bool(CITATION.search(text[:400]))


def among_citations(lines: Sequence[Line], start: int, end: int) -> bool:
    """Whether a few lines are part of a reference list that has no heading on their page."""
    around = [*lines[max(0, start - 5) : start], *lines[end : end + 5]]
    return sum(is_citation(line.text) for line in around) > 2


def is_heading(text: str) -> bool:
    """A numbered heading, a caption, or a line of a table of contents."""
    return bool(HEADING.match(text[:200]))


def is_affiliation(text: str) -> bool:
    marked = text[:1].isdigit() and text[1:3].istitle()
    return (marked or has_institution(text)) and not re.search(YEAR, text)


def is_index(texts: Sequence[str]) -> bool:
    """Terms with page numbers, of which some have several or are in lower case."""
    entries = [text for text in texts if PAGE_NUMBERS.fullmatch(text[:200])]
    uneven = len({text.count(",") for text in entries}) > 1
    informal = any(text[0].islower() for text in entries)
    return 2 * len(entries) > len(texts) and (uneven or informal)


def runs_into(above: Line, line: Line) -> bool:
    """Whether the line above breaks off in mid-sentence, as in "see / Table 2. The next"."""
    breaks_off = above.text[-1:].islower() or above.text.endswith(("-", ",", "("))
    is_full = above.x1 > line.x1 - 2 * line.size
    return (
        breaks_off and is_full and is_next_line(above, line) and is_wordy(above.text, min_words=5)
    )


def is_notation(text: str) -> bool:
    """Mathematics or code. A log may quote either."""
    return bool(NOTATION.search(text[:400])) and not LOG_LINE.search(text[:80])


def is_no_pair(text: str) -> bool:
    """A bracket without its partner shows that the text was cut out of something longer."""
    is_unbalanced = text.count("(") != text.count(")")
    return is_unbalanced or is_notation(text) or is_citation(text) or is_heading(text)


def is_wrapped(lines: Sequence[Line]) -> bool:
    """Lines that wrap from one to the next, and so break off in mid-phrase."""
    broken = sum(
        above.text.endswith(("-", ",")) or above.text[:1].islower() != line.text[:1].islower()
        for above, line in pairwise(lines)
    )
    sentences = sum(is_prose(line.text) for line in lines)
    is_carried_on = any(line.text[:1].islower() for line in lines)
    return 3 * broken >= len(lines) or (2 * sentences > len(lines) and is_carried_on)


def outside_references(pages: Sequence[Page]) -> Iterator[Sequence[Line]]:
    """The lines of each page, less those from a "References" heading to the last citation."""
    cited = False
    for page in pages:
        lines = page.lines
        short = (at for at, line in enumerate(lines) if len(line.text) <= MAX_HEADING_LENGTH)
        headings = (at for at in short if is_references_heading(lines[at].text))
        start = 0 if cited else next(headings, len(lines))
        backwards = range(len(lines) - 1, start - 1, -1)
        last = next((index for index in backwards if is_citation(lines[index].text)), None)
        cited = last is not None
        yield lines if last is None else lines[:start] + lines[last + 2 :]
