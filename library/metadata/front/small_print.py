"""The small print around a paper's text: running heads, stamps, footnotes and side columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from more_itertools import split_when

from library.layout.blocks import leading, stacks_of, top_down
from library.lexicon.captions import is_caption, is_table_note
from library.lexicon.prose import is_prose
from library.metadata.comparing import squash
from library.pages import Line, Page
from library.text.hyphens import join_lines

MARGIN = 0.12  # of the page's height
MAX_NOTICE_LINES, MAX_NOTICE_LENGTH = 12, 1500
MAX_CITATION_LINES = 6
MAX_LAST_WORDS = 300  # characters
# A citation shows that it is of this paper by so many letters from the end of its title.
MIN_ENDING, MAX_ENDING = 10, 24

COPYRIGHT = re.compile(r"©|\bCopyright\b|(?:^|(?<=[.\d] ))(?:\(c\)|\W?[cª]\W?) ?(?=\d{4}|The Auth)")
# It may end in the copyright and the venue, or run into the DOI.
END_OF_AN_ABSTRACT = re.compile(rf"{COPYRIGHT.pattern}|(?<=[.\d] )DOI:? \S+$")
NOTE_MARK = re.compile(r"(?:\d\d?[.)]? ?|[⁰¹²³⁴-⁹ᵃᵇ*∗†‡§⋆?^]+\)? ?)(?=[A-Z“\"])")
NEW_NOTE = re.compile(rf"{NOTE_MARK.pattern}|Download|©|Copyright")
# In quotes, after authors and a year, or after its number in a list.
CITED_TITLE = re.compile(
    r"[“\"]\S+ \S+ .*[”\"]| [A-Z]{1,3}\.?,? \(\d{4}\)\.? (?:[^\s\d]+ ){7}|^\[\d+\] [A-Z]"
)
REFERENCE = re.compile(r"\d{4}\)|^\S+ ?\w*,? [A-Z]\.")
AUTHORS_AND_TITLE = re.compile(r"\w+ [A-Z]{1,3}, (?:et al|.{0,80} [A-Z]{1,3})\. (?:\S+ ){5}")
# What introduces the place where this very paper appears.
CITE_AS = re.compile(
    r"\b(?i:(?:how to |to |please )?cite (?:this|as)(?: article| paper| version)?(?: as)? ?:?"
    r"|citation(?: for [\w ]+)?(?: \(\w+\))? ?:|^source:|reference format:|^published [a-z ]+ as:"
    r"|(?:published|(?:to )?appear(?:s|ed|ing)?|forthcoming|accepted|included|reprinted|in press)"
    r"(?: as an? \w+ paper| for publication| with \w+)? (?:in|at|from|to)\b:?|accepted by"
    r"|sonderdruck aus:?)"
)
CITE_THIS = re.compile("(?:Cite|How to cite) this")
IN_A_BOOK = re.compile(r"In .*\([Ee]ds?\.\)")
# What introduces another work, another version, or a journal that may never print it.
OTHER_WORK = re.compile(
    r"(?i)\b(?:see (?!front|the terms)|cf\.|refers to|(?:comment(?:ary)?|based) on"
    r"|(?:reply|response) to"
    r"|(?:erratum|correction|corrigendum) (?:to|for)|original article (?:can|is|was)|doi of"
    r"|(?:earlier|revised|preliminary|previous|shorter|extended) (?:version|abstract)|thank"
    r"|submi(?:tted|ssion) to|under review|deposited|available in"
    r"|(?:data|dataset|code|software|artifact|archive)s? (?:is|are|at|avail|doi))"
)
COPYING = re.compile(
    r"(?i)(?:down|up)load|accessed|retrieved|\bgrant(?!ed)|(?:re)?type(?:d|set)|printed on"
    r"|\d:\d\d(?::\d\d| ?[ap]m)"
)
# What publishers' templates print until someone fills them in.
PLACEHOLDER = re.compile(  # in lower case
    r"conference ?(?:[’']\d\d|acronym|name)|woodstock|l ?a ?t ?e ?x ?class|noname|xxxx|20xx"
    r"|article \.|vol(?:ume|\.)? ?(?:x+|0+|\?+|#)(?!\w)|0(?<!\w0)00, \d|journal ?(?:name|title)"
    r"|1(?<!\w1), 1 \(|, conf \("
)


@dataclass(frozen=True)
class Notice:
    """One paragraph of small print."""

    lines: Sequence[str]
    page: int
    title: str  # the paper's, squashed
    height: float = 0  # on its page, from 0 to 1; for a running head, 0
    above: str = ""  # the paragraph over it, in the same type

    @cached_property
    def text(self) -> str:
        return join_lines(self.lines)[:MAX_NOTICE_LENGTH]

    @cached_property
    def title_end(self) -> int:
        """Where in `text` the paper's own title ends, or 0."""
        text, ending = self.text, self.title[-MAX_ENDING:]
        if len(ending) < MIN_ENDING or ending not in squash(text):
            return 0
        ends = (sign.end() for sign in re.finditer(r"[.,?!”\"]+|$", text))
        return next((end for end in ends if squash(text[:end][-80:]).endswith(ending)), 0)

    def in_the_margin(self) -> bool:
        return not MARGIN < self.height < 1 - MARGIN

    def on_the_first_page(self) -> bool:
        """Later heads may put the authors or the title before the journal."""
        return self.page == 1

    def cites_this_paper(self) -> bool:
        """It has the paper's own title, or says where to find the paper."""
        is_announced = CITE_AS.search(f"{self.above[-40:]} {self.text}".strip())
        return bool(self.title_end or is_announced or IN_A_BOOK.match(self.text))

    def cites_another_work(self) -> bool:
        """It says so, gives a title, or is a footnote with initials or a year in brackets."""
        # A DOI on a line of its own belongs to what stands over it.
        text = f"{self.above} {self.text}".strip() if self.text.count(" ") < 2 else self.text
        if OTHER_WORK.search(text):
            return not self.title_end
        is_footnote = NOTE_MARK.match(text) and 0 < self.height < 0.5
        is_reference = CITED_TITLE.search(text) or (is_footnote and REFERENCE.search(text))
        return (
            bool(is_reference or AUTHORS_AND_TITLE.match(self.above))
            and not self.cites_this_paper()
        )

    def from_a_template(self) -> bool:
        return bool(PLACEHOLDER.search(self.text.lower()))

    def dates_a_copy(self) -> bool:
        """It tells when the file was fetched, printed or typed anew."""
        return bool(COPYING.search(self.text))

    def belongs_to_an_exhibit(self) -> bool:
        return is_caption(self.text) or is_table_note(self.text)


def page_notices(
    page: Page, lines: Sequence[Line], body_size: float, title: str
) -> Iterator[Notice]:
    """The paragraphs among these lines that are not the paper's text."""
    for stack in stacks(lines):
        above = ""
        for paragraph in paragraphs(stack):
            texts, bottom = [line.text for line in paragraph], paragraph[-1].y0
            notice = Notice(texts, page.number, title, bottom / max(page.height, 1), above)
            text = " ".join(texts)
            is_text = stack[0].size > 0.93 * body_size and len(texts) > 1 and is_prose(text)
            if len(texts) <= MAX_NOTICE_LINES and (not is_text or _is_a_citation(notice, text)):
                yield notice
            elif sign := END_OF_AN_ABSTRACT.search(text, len(text) - MAX_LAST_WORDS):
                yield Notice([text[sign.start() :]], page.number, "", notice.height)
            above = text


def closing_citation(lines: Sequence[Line], page: int, title: str) -> Iterator[Notice]:
    """Some journals say at a paper's end how to cite it, with the DOI on the line before."""
    for at, line in enumerate(lines):
        if CITE_THIS.match(line.text):
            before = [one.text for one in lines[:at][-1:] if one.text.lower().startswith("doi")]
            own = next(paragraphs(lines[at : at + MAX_CITATION_LINES]))
            notice = Notice([*before, *(one.text for one in own)], page, title, 0.5)
            yield from [notice] if notice.title_end else []


def _is_a_citation(notice: Notice, text: str) -> bool:
    """A cover sheet may cite the paper in the type of its text."""
    is_announced = CITE_AS.match(text) or CITE_AS.match(notice.above)
    return bool(is_announced or (re.search(r"\d\d", text) and notice.title_end))


def stacks(lines: Sequence[Line]) -> list[list[Line]]:
    """The blocks, each with the next if it ends in a comma: a web address changes a line's type."""

    def ends(upper: list[Line], lower: list[Line]) -> bool:
        return not (upper[-1].text.endswith(",") and 0.5 < leading(upper[-1], lower[0]) < 1.5)

    return [list(chain(*run)) for run in split_when(stacks_of(top_down(lines)), ends)]


def paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A paragraph ends where the next line's first word would have fitted, or at a gap."""
    width = max(line.x1 - line.x0 for line in lines)
    step = max(min((leading(*pair) for pair in pairwise(lines)), default=1), 1)

    def ends(last: Line, line: Line) -> bool:
        if last.text.endswith((",", "-", "/")) or ("10." in last.text and " " not in line.text):
            return False  # within a list, a word or a DOI
        word = (len(line.text.partition(" ")[0]) + 4) * 0.55 * line.size  # with some to spare
        is_full = last.x1 - last.x0 + word > width and len(last.text) > 20
        is_new_note = last.text.endswith(".") and bool(NEW_NOTE.match(line.text))
        return not is_full or is_new_note or leading(last, line) > 1.4 * step

    return split_when(lines, ends)
