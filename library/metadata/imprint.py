"""A paper's year and identifiers, from the small print around its text."""

import re
from collections.abc import Mapping, Sequence

from library.metadata.blocks import is_prose, join, leading, same_size
from library.metadata.identifiers import arxiv_in, dois_in
from library.pages import Line

YEAR = r"(?<![\w./-])(?:19\d\d|20[0-4]\d)(?![\d/]|-\d{3}[\dX]\b)"
ANY_YEAR = re.compile(r"(?<!\d)(?:19\d\d|20[0-4]\d)(?!\d|-\d{3}[\dX]\b)")
MONTH = (
    r"(?:jan|feb|f[ée]v|m[aä]r|a[pvb]r|ma[yi]|ju[nli]|aug|ao[uû]|ago|sep|o[ck]t|nov|d[eéi][cz]|ene"
    r"|spring|summer|autumn|fall|winter)[a-zéû]{0,7}\.?"
)
MEETING = r"proceedings|proc\.|conf[eé]rence|symposium|workshop|congress|actes d"
# What dates a paper, the surest first. Its year is the first after the match starts.
DATINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\d ?\({YEAR}\),? ?[\de]|\({YEAR}\),? \d+[:,(]|{YEAR} ?[;,] ?\d+ ?[(:,]"
        rf"|\d ?[-–] ?\d+, {YEAR}|\d, \d+ \({YEAR}\)",
        rf"\bvol(?:ume)?\b\.? ?[\dIVX]|\bissue \d|[a-z]\. {YEAR}\. \w",
        r"©|\bcopyright|^[cª] ?(?:\d|the author)|\(c\) ?\d",
        r"\bpublished|publication date|available online",
        r"^arxiv:\S+ .*\d \w{3} ",
        rf"{MEETING}|journal|transactions|^(?-i:[A-Z]{{3,}}) {YEAR}",
        rf"^(?!.*(?:received|accepted|revised)).{{0,90}}\b{MONTH},? "
        rf"(?:\d[-–\d ]*\w{{0,2}},? |de )?(?={YEAR})",
        r"\baccepted|\brevised",
        rf"^(?:[^\d,]{{0,30}}, |\W*){YEAR}\W*$",
    )
]
NOT_THIS_PAPERS_DATE = re.compile(
    r"(?i)download|accessed|retrieved|(?:earlier|preliminary|previous) version|\bgrant(?!ed)"
)
COPYRIGHT = re.compile(r"©|Copyright\b")
FOOTNOTE = re.compile(r"\d{1,2}\.? ?[A-Z].*(?:[“”\"]|\d{4}\))")
MAX_NOTICE_ROWS = 7
# How far from the words that date a paper its year may stand, in characters.
YEAR_REACH = 90
MAX_DOIS = 30
# These register data and code, which a paper's first page often points to.
DATA_DOI = re.compile(r"(?i)10\.(?:5281|5061|6084|7910|17605|17632|13039)/")
OTHER_WORK = re.compile(
    r"(?i)\b(?:data(?:set)?s? (?:is|are|at|avail)|code|software|artifact|repository|deposited"
    r"|replication|see also|refers to|original article)"
)


def small_print(rows: Sequence[Line], body_size: float) -> list[str]:
    """The short paragraphs of a front page that are neither its text nor a footnote's citation."""
    paragraphs: list[list[Line]] = []
    for row in rows:
        if paragraphs and _wraps(paragraphs[-1][-1], row):
            paragraphs[-1].append(row)
        else:
            paragraphs.append([row])
    texts = []
    for paragraph in paragraphs:
        text = join(row.text for row in paragraph)
        is_text = paragraph[0].size > 0.93 * body_size and len(paragraph) > 1 and is_prose(text)
        if not (is_text or len(paragraph) > MAX_NOTICE_ROWS or FOOTNOTE.match(text)):
            texts.append(text)
        elif notice := COPYRIGHT.search(text):
            texts.append(text[notice.start() :])
    return texts


def _wraps(above: Line, row: Line) -> bool:
    """Whether a row takes up the sentence of the one above."""
    return (
        len(above.text) > 35
        and same_size(above.size, row.size)
        and 0 < leading(above, row) < 2.5
        and (
            is_prose(above.text)
            or (
                leading(above, row) < 1.45
                and not above.text[-1].isdigit()
                and above.x1 >= row.x1 - 2
            )
        )
    )


def find_year(texts: Sequence[str]) -> int | None:
    dated = [
        re.sub(r"10\.\d{4,}/\S+|https?:\S+", "", text)
        for text in texts
        if ANY_YEAR.search(text) and not NOT_THIS_PAPERS_DATE.search(text)
    ]
    for dating in DATINGS:
        for text in dated:
            if match := dating.search(text):
                near = text[max(match.start() - YEAR_REACH, 0) : match.end() + YEAR_REACH]
                after = ANY_YEAR.search(text, match.start(), match.end() + YEAR_REACH)
                if year := after or ANY_YEAR.search(near):
                    return int(year[0])
    return None


def embedded_year(info: Mapping[str, str], printed: str) -> int | None:
    """The year in which the file was made, if the first pages mention it."""
    made = ANY_YEAR.match(info.get("CreationDate", "").removeprefix("D:")[:4])
    return int(made[0]) if made and made[0] in ANY_YEAR.findall(printed) else None


def find_doi(front: str, margins: str, info: Mapping[str, str]) -> str | None:
    """The DOI that the front pages and the running heads print most, references apart."""
    own = dois_in(margins)
    printed = [doi for doi in dois_in(front)[:MAX_DOIS] if _is_own(doi, front)]
    embedded = {doi.lower() for doi in dois_in(" ".join(info.values()))}
    found = own[:MAX_DOIS] + printed

    def support(doi: str) -> tuple[bool, int]:
        # The DOIs of its figures start with a paper's own.
        return doi.lower() in embedded, sum(f"{other}.".startswith(f"{doi}.") for other in found)

    return max(found, key=support, default=None)


def _is_own(doi: str, text: str) -> bool:
    """Whether a DOI is the paper's, and not that of its data or of an article that it answers."""
    before = text[: max(text.find(doi[:12]), 0)][-70:]
    if DATA_DOI.match(doi):
        return before.lower().rstrip().endswith("doi:") and not OTHER_WORK.search(before)
    return not OTHER_WORK.search(before.rpartition("\n")[2])


def find_arxiv(lines: Sequence[Line]) -> str | None:
    """The id that arXiv stamps on the first page, which starts a line of its own."""
    stamps = (line.text for line in lines if re.match(r"arXiv:\S+v\d+ ", line.text))
    return arxiv_in(next(stamps, ""))
