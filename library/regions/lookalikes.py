"""What repeats line after line but holds no data: citations, headings, formulas, code and prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from library.pages import Line, Page
from library.regions.captions import CAPTION
from library.regions.classes import FUNCTION_WORDS

CITATION = re.compile(
    r"^\[[\w+ ]{1,8}\] [A-Z][^:]*[.,]|^\d+ ?https?://"
    r"|\bet al\b|\b(?:pp|[Vv]ol|eds?)\. ?\d|\b(?:doi|DOI)\b|arXiv"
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
REFERENCES = re.compile(
    r"(?:[\dIVX]+\.? *)?(?:r ?eferences?(?: cited| and notes)?|bibliograph(?:y|ie)|références"
    r"|literature cited|works cited|literatur(?:verzeichnis)?|referencias|bibliografía):?",
    re.IGNORECASE,
)
MAX_HEADING_LENGTH = 30
INSTITUTION = re.compile(r"Universi|Department|Institut|School of|Faculty|College|Hospital")
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
PAGE_NUMBERS = re.compile(r"[^\W\d]\D*(?:, \d{1,4}(?:[-–]\d{1,4})?)+,?")
LOG_LINE = re.compile(r"\d:\d\d:\d\d")


def is_citation(text: str) -> bool:
    return bool(CITATION.search(text[:400]))


def among_citations(lines: Sequence[Line], start: int, end: int) -> bool:
    """Whether a few lines are part of a reference list that has no heading on their page."""
    around = [*lines[max(0, start - 5) : start], *lines[end : end + 5]]
    return end - start < 6 and sum(is_citation(line.text) for line in around) > 2


def is_heading(text: str) -> bool:
    """A numbered heading, a caption, or a line of a table of contents."""
    return bool(HEADING.match(text[:200]))


def is_affiliation(text: str) -> bool:
    marked = text[:1].isdigit() and text[1:3].isalpha() and text[1:3].istitle()
    return (marked or bool(INSTITUTION.search(text))) and "," in text and not YEAR.search(text)


def is_index(texts: Sequence[str]) -> bool:
    """Terms with page numbers, of which some have several or are in lower case."""
    entries = [text for text in texts if PAGE_NUMBERS.fullmatch(text[:200])]
    uneven = len({text.count(",") for text in entries}) > 1
    informal = any(text[0].islower() or "–" in text for text in entries)
    return 2 * len(entries) > len(texts) and (uneven or informal)


def runs_into(above: Line, line: Line) -> bool:
    """Whether the line above breaks off in mid-sentence, so that this one carries it on."""
    close = 0 < above.y0 - line.y0 < 1.5 * line.size and abs(above.x0 - line.x0) < 2 * line.size
    unfinished = above.text[-1:].islower() or above.text.endswith(("-", ","))
    return close and unfinished and is_sentence(above.text)


def is_notation(text: str) -> bool:
    """Mathematics or code. A log may quote either."""
    return bool(NOTATION.search(text[:400])) and not LOG_LINE.search(text[:80])


def is_unbalanced(text: str) -> bool:
    """A bracket without its partner shows that the text was cut out of something longer."""
    return text.count("(") != text.count(")")


def is_sentence(text: str) -> bool:
    words = text.split(maxsplit=40)
    return len(words) > 5 and sum(map(FUNCTION_WORDS.__contains__, words)) >= len(words) / 5


def is_running_text(lines: Sequence[Line]) -> bool:
    """Lines that wrap from one to the next: they reach the same margin, or break in mid-phrase."""
    texts = [line.text for line in lines]
    if 2 * sum(text.count(" ") < 2 for text in texts) > len(texts):
        return False
    margin = max(line.x1 for line in lines)
    justified = len(texts[0]) > 35 and all(
        margin - line.x1 < 0.2 * line.size for line in lines[:-1]
    )
    ragged = len({len(text) for text in texts[:-1]}) > 1
    broken = sum(
        above.endswith(("-", ","))
        or above.rpartition(" ")[2] in FUNCTION_WORDS
        or above[:1].islower() != text[:1].islower()
        for above, text in pairwise(texts)
    )
    sentences = sum(map(is_sentence, texts))
    lower = sum(text[:1].islower() for text in texts)
    return (
        (justified and ragged)
        or 3 * broken >= len(texts)
        or (2 * sentences >= len(texts) and lower > 0)
    )


def is_running_line(text: str) -> bool:
    return is_sentence(text) or is_notation(text) or bool(CAPTION.match(text))


def outside_references(pages: Sequence[Page]) -> Iterator[Sequence[Line]]:
    """The lines of each page, less those from a "References" heading to the last citation."""
    cited = False
    for page in pages:
        lines = page.lines
        headings = (
            index
            for index, line in enumerate(lines)
            if len(line.text) < MAX_HEADING_LENGTH and REFERENCES.fullmatch(line.text)
        )
        start = 0 if cited else next(headings, len(lines))
        backwards = range(len(lines) - 1, start - 1, -1)
        last = next((index for index in backwards if is_citation(lines[index].text)), None)
        cited = last is not None
        yield lines if last is None else lines[:start] + lines[last + 2 :]
