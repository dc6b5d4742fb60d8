"""Where and when a paper appeared, from the small print around its text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from library.metadata.blocks import is_prose
from library.metadata.identifiers import arxiv_in, dois_in
from library.metadata.names import is_affiliation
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
        rf"\d ?\({YEAR}\),? ?[\de]|\({YEAR}\),? \d+[:,(]|{YEAR} ?[;,] ?\d+ ?[(:,]|\d[-–]\d+, {YEAR}",
        r"^.*\b(?:vol(?:ume)?\b\.?|issue|no\.) ?[\dIVX]",
        r"©|\bcopyright|^c ?\d|\(c\) ?\d",
        r"\bpublished|publication date|available online",
        rf"^.*(?:{MEETING}|journal|transactions)",
        r"^arxiv:\S+ .*\d \w{3} ",
        rf"^(?!.*(?:received|accepted|download|access|retrieved)).{{0,90}}\b{MONTH},? (?:\d[-–\d ]*\w{{0,2}},? |de )?{YEAR}",
        r"\baccepted|\brevised",
        rf"^\W*{YEAR}\W*$",
    )
]
NOT_THIS_PAPERS_DATE = re.compile(
    r"(?i)download|accessed|retrieved|(?:earlier|preliminary|previous|shorter) version|\bgrant"
)
PAGES = r"(?P<pages>[A-Za-z]?\d+ ?[-–‑−] ?[A-Za-z]?\d+)"
NAME = r"(?P<venue>(?:\d )?[A-Z][^\d|©@:;]{2,90}?)"
ISSUE = r"(?: ?\([\w -–]+\))?"
# The ways in which a journal cites itself.
CITATIONS = [
    re.compile(pattern)
    for pattern in (
        rf"{NAME},? (?P<volume>\d+){ISSUE},? ?\((?:\w+ )?\d{{4}}\)[,:]? ?(?:{PAGES}|\d+|$)",
        rf"{NAME}[.,]? \(?(?:\w+ )?\d{{4}}\)?[;,]? ?(?P<volume>\d+){ISSUE} ?[:,] ?(?:{PAGES}|e?\d+)",
        rf"{NAME},? (?P<volume>\d+){ISSUE} ?[:,] ?(?:\d{{4}}, )?(?:pp?\. ?)?(?:{PAGES}|e\d+)(?=.*\d{{4}}|\W*$)",
        rf"{NAME}[\s,|•●(]+(?:[\w -]*\d{{4}}[\s,|•●)]+)?(?i:vol(?:ume)?)\b\.? ?(?P<volume>\d+|[IVXL]+\b)"
        rf"(?:.*?(?i:pp|pages?)[.:]? ?{PAGES})?",
    )
]
PROCEEDINGS = re.compile(
    r"(?P<venue>(?:Proceedings of|Proc\.|Actes d)[^,(]{8,140}"
    r"|^(?:\d{4} |\d+(?:st|nd|rd|th) )+[^,(]*(?:Conference|Symposium|Workshop)[^,(]*)"
    rf"(?:.*?(?:pp|pages)\.? ?{PAGES})?"
)
# These register data and code, which a paper's first page often points to.
DATA_DOI = re.compile(r"(?i)10\.(?:5281|5061|6084|7910|17605|17632|13039)/")


@dataclass(frozen=True, slots=True)
class Venue:
    name: str | None = None
    volume: str | None = None
    page_range: str | None = None


def small_print(rows: Sequence[Line], body_size: float) -> list[str]:
    """The rows of a front page that are no part of a paragraph of its text."""
    prose = [is_prose(row.text) and row.size > 0.93 * body_size for row in rows]
    return [
        row.text
        for number, row in enumerate(rows)
        if not prose[number]
        and not (number and prose[number - 1] and 0 < rows[number - 1].y0 - row.y0 < 1.5 * row.size)
        or row.text.startswith(("©", "Copyright"))
    ]


def find_year(texts: Sequence[str]) -> int | None:
    dated = [text for text in texts if ANY_YEAR.search(text)]
    dated = [
        re.sub(r"10\.\d{4,}/\S+", "", text)
        for text in dated
        if not NOT_THIS_PAPERS_DATE.search(text)
    ]
    for dating in DATINGS:
        for text in dated:
            if (match := dating.search(text)) and (
                year := ANY_YEAR.search(text, match.start()) or ANY_YEAR.search(text)
            ):
                return int(year[0])
    return None


def find_venue(texts: Sequence[str]) -> Venue:
    """The fullest of the paper's citations of itself."""
    return max(_venues(texts), key=lambda venue: bool(venue.page_range), default=Venue())


def _venues(texts: Sequence[str]) -> Iterator[Venue]:
    for text in texts:
        if len(text) > 200 or not re.search(r"\d|Proc", text) or NOT_THIS_PAPERS_DATE.search(text):
            continue
        text = re.sub(r"^\d{2,} |^.* et al\.? ?/ ?|^.*\w / (?=.*\(\d{4}\))", "", text)
        matches = (citation.match(text) for citation in CITATIONS)
        match = next(filter(None, matches), None) or PROCEEDINGS.search(text)
        if match and _is_venue(name := match["venue"].strip(" ,.|•●–-")):
            fields = match.groupdict()
            yield Venue(name, fields.get("volume"), _page_range(fields["pages"]))


def _is_venue(name: str) -> bool:
    return not re.search(
        r"(?i)\b(?:box|street|road|tel|fax|received|figure|table|et al|universit\w+|department)\b",
        name,
    )


def _page_range(printed: str | None) -> str | None:
    return re.sub(" ?[-–‑−] ?", "-", printed) if printed else None


def find_doi(front: str, margins: str, info: Mapping[str, str]) -> str | None:
    """The DOI that the front pages and the running heads print most, references apart."""
    own = dois_in(margins)
    printed = [doi for doi in dois_in(front) if not DATA_DOI.match(doi)]
    embedded = {doi.lower() for doi in dois_in(" ".join(info.values()))}
    votes = Counter(own + printed)
    return max(votes, key=lambda doi: (doi.lower() in embedded, votes[doi]), default=None)


def find_arxiv(lines: Sequence[Line]) -> str | None:
    """The id that arXiv stamps on the first page, which starts a line of its own."""
    stamps = (line.text for line in lines if re.match(r"arXiv:\S+v\d+ ", line.text))
    return arxiv_in(next(stamps, ""))
