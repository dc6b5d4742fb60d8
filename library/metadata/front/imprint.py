"""Read where a paper appeared from one piece of text, such as `Shore Notes 12(3), 1-9, 2003`.

Dates are first cut down to their year. Then the numbers are found, by their labels or by their
order, and the name is what stands before them.
"""

import re
from typing import NamedTuple

from library.lexicon.dates import MONTH, SEASON, YEAR
from library.lexicon.institutions import EVENT, has_institution
from library.metadata.front.small_print import CITE_AS

MAX_NAME_WORDS = 22

NOISE = re.compile(
    r"""(?x) (?i: https?: | www\. | doi\ ?:?\ ?(?=10\.) | 10\.\d{4,}/ ) \S*
    | (?<!\S) \S+ \.(?:org|com)\b \S*
    | [eEpP]?-?IS[SB]N:?\ ?[\dX-]+
    | (?<!\S) (?=\S*/) \S* \d{4}-\S+               # a price code: 0167-9473/01/$
    | (?:Page\ )? \b\d+\ (?:of|/)\ \d+$
    | \(? \b\d+\ ?(?:pages|pp\))
    | \d\d?:\d\d(?::\d\d|\ ?[AP]M|(?=\ [A-Z][a-z]{2}\ \d))  # a time
    | \d+[-/.]\d\d?[-/.]\d+,?\ \d\d?:\d\d         # when a web page was printed"""
)
_DAYS = r"\d\d?(?:st|nd|rd|th)?(?: ?[-–] ?\d\d?)?"
_MONTHS = rf"(?:{MONTH}|{SEASON})"
# The 3 of "No. 3 May 2011" is no day.
_UNLABELLED_DAY = rf"(?<![\w.:’'–-])(?<!\. )(?<!(?i:issue|umber|olume) )(?<!(?i:vol) ){_DAYS} "
DATE_AROUND_YEAR = re.compile(
    rf"(?:{_UNLABELLED_DAY})?\b{_MONTHS}(?: ?{_DAYS})?(?: ?[-–/] ?{_MONTHS}(?: {_DAYS})?)?"
    rf",? ?({YEAR})(?:,? \d\d:[0-5]\d$)?|({YEAR}) {_MONTHS}(?:[-–]{_MONTHS})?(?: \d\d?(?![\d(:]))?"
)
_PAGE = r"(?:[A-Za-z]{0,2}|e[a-z]{3})\d+"
# Some fonts give an e for the dash. Where every article starts at 1, pages are 12:1-12:15.
_RANGE = rf"(?:\d+:1[-–]\d+:\d+|{_PAGE}(?: ?[-–−—] ?|e(?=\d)){_PAGE})"
_PAGES = rf"(?:pp?\.? ?)?(?P<pages>{_RANGE}|{_PAGE}\b(?![.:]\d| of))"
_ISSUE = rf"(?!{YEAR})\d{{1,4}}(?:[-–/]\d{{1,3}})?"
_YEAR = rf"(?:\({YEAR}\)|{YEAR}(?![-–]\d))"
VOLUME = re.compile(
    r"\b(?i:vol(?:ume|umen)?|v(?=\. \d+, [np])|tome|jg|jahrgang)\b[.:-]? ?"
    r"(?:No\. )?(\d{1,4}|[IVXL]+)\b"
    rf"(?:(?: ?\(|/|:(?=\d+,))({_ISSUE})\b\)?)?"
)
ISSUE = re.compile(
    rf"\b(?i:iss(?:ue)?|nos?|n(?=\.)|n[°º]|nr|n[uú]m(?:ber|éro|ero)?|heft)[.:-]? ?({_ISSUE})\b"
)
PAGES = re.compile(rf"(?:\b(?i:pp?|pages?|págs?)|\bS(?=\.))[.:]? ?({_RANGE})")
ARTICLE = re.compile(rf"\b(?i:article|art\.)(?i: id| number| no\.)?:? ({_PAGE})\b")
LONE_RANGE = re.compile(
    rf"(?:^,? ?|(?<=[\d)])(?:[ ,:|]+|\((?=e)))(?!{YEAR}[-–]{YEAR})({_RANGE}|[eA]\d+)\b(?!-)"
)
# Volume, issue and pages in this order, with the year at any place among them.
_BEFORE_ISSUE = rf" ?\(|[:,] ?(?={_ISSUE}(?:,? \({YEAR}\), \d|\(e\d|, (?:pp|Article|\d+[-–])))"
UNLABELLED = re.compile(
    rf"(?<![^\s,])(?<!pp\. )(?:{_YEAR}(?:[;,.:] ?| ))?"
    rf"(?!{YEAR}\W)(?P<volume>[A-F]?\d{{1,4}})\b(?![-–]\d)"
    rf"(?:(?:{_BEFORE_ISSUE})(?:(?P<issue>{_ISSUE})\b\)?|(?<=\()[A-Za-z][\w. ]{{0,10}}\)))?"
    rf"(?:,? ?{_YEAR})?(?:, (?:no\.|Part) ?(?P<number>{_ISSUE}))?"
    rf"(?:(?:[:,] ?|(?<=\)) | (?={_RANGE}))(?!{_YEAR}){_PAGES})?"
    rf"(?:[,.]? {_YEAR})?"
)

_ORDINAL = r"\d+(?:st|nd|rd|th)"
_PROCEEDINGS = r"(?i:proceedings)(?= (?i:of|on) | \d)|Proc\. (?=of|\d)|Actes (?=d)"
_NUMBERED_EVENT = (
    rf"(?:(?:{YEAR}|{_ORDINAL}|The [A-Z]\w+-\w+) (?:[A-Z/]+ )?)+"
    rf"(?=(?:(?:[A-Z][\w/.-]*,?|and) ){{0,6}}{EVENT})"
)
_EVENT_ON = rf"(?:[A-Z][\w/]+ ){{0,3}}{EVENT}(?= on [A-Z])"
# The name goes on up to a number, a comma or a full stop, unless that is plainly part of it.
_REST_OF_NAME = (
    rf"(?:[^,(.|©:\d]|{_ORDINAL}|(?<=[A-Za-z’'-])\d+|{YEAR}(?= [A-Z]| \d+$|$|[,.])"
    r"|(?:(?<=Int)|(?<=Conf|Symp|Proc))\.|\.(?= (?:[A-Z][a-z]+\.|o[nf] ))"
    r"|, (?=(?:[A-Z]\w+,? )+(?:and|&) ))*"
)
MEETING = re.compile(rf"(?:{_PROCEEDINGS}|{_NUMBERED_EVENT}|{_EVENT_ON}){_REST_OF_NAME}")
# SOSP ’03, ICLR 2019.
SHORT_MEETING = re.compile(
    rf"(?:[A-Z][\w+/&-]+ )?[A-Z][\w+/&-]+ ?[’'‘]\d\d\b|\b[A-Z][a-z]?[A-Z][\w+/&-]+ {YEAR}"
    rf"|(?<=IEEE )(?:\d+ )?[A-Z]\w+ {YEAR}$"
)
BESIDE_ITS_DOI = re.compile(r"[^|]+ \| (?:DOI|https?://(?:dx\.)?doi)")
EDITORS = re.compile(r"\((?i:eds?|hrsg)\.?\)[:,.]? ")
COLLECTION = re.compile(r"[^,.]+?(?=[,.]| \(pp| \d{1,3}\b|$)")
# The volume of a series, after the name of the proceedings: LNCS 1234.
SERIES = re.compile(rf"(?:, [A-Z]{{3,}}|(?<=[a-z])) (?!{YEAR})(\d{{1,5}}), (?:pp|\d)")
# What parts a name from the page number, the authors, the title or the sentence before it.
_SENTENCE_END = r"(?:\b[a-z]\w*|\w{10}|Inc|Ltd|\d\)?)[.?](?= )"  # and no abbreviation
BEFORE_A_NAME = re.compile(
    rf".*(?:[|¦•●©;”\"]| / |et al\b\.?|{_SENTENCE_END}|(?<!\S)\(?\d[\d–-]*\)?(?= )"
    rf"|\b(?:Article|Paper|Corporation)(?= )|{CITE_AS.pattern})"
)
PERIODICAL = re.compile(
    r"(?i)\b(?:(?:transactions|annals|bulletin|proceedings) (?:of|on|for|in|de)|zeitschrift"
    r"|revue|revista)\b|\b(?:journal|magazine|quarterly)\b(?! [a-z]{4})"
)
NOT_A_NAME = re.compile(
    r"(?i)[@<=]|^\(|^proceedings(?: of)?$|\b(?:box|street|road|tel|fax|phone|received|revised"
    r"|copyright|figure|table|section|is|was|are|this|grant|version|technical report|working paper"
    r"|page|chapter|preprint|created)\b|\d\.\d\d"
)


class Imprint(NamedTuple):
    venue: str | None = None
    volume: str | None = None
    issue: str | None = None
    page_range: str | None = None
    year: int | None = None


def read_imprint(text: str, *, is_announced: bool = False) -> Imprint:
    """`is_announced` says that the text must name a venue, as what follows "To appear in" does."""
    is_announced = is_announced or bool(BESIDE_ITS_DOI.match(text))
    text = DATE_AROUND_YEAR.sub(r"\1\2", NOISE.sub(" | ", text)).replace("--", "-")
    text = re.sub(r"(?<=\d) (?=[:;]|(?:st|nd|rd|th)\b)", "", text)
    start, numbers = _numbers(text)
    meeting, editors = MEETING.search(text), EDITORS.search(text)
    if editors and not meeting:
        meeting = COLLECTION.match(text, editors.end())
    if meeting and (start is None or meeting.start() < start):
        venue = _name(text[meeting.start() : start][: len(meeting[0])])
        series = SERIES.search(text, meeting.end())
        pages = _pages(text[meeting.end() :]) or numbers.page_range
        numbers = Imprint(None, numbers.volume or (series and series[1]), numbers.issue, pages)
    elif start is not None:
        venue = _name_before(text[:start]) or _periodical_in(text[start:])
    else:
        venue = _name_alone(text, is_announced=is_announced)
    text = text.replace(venue, "") if editors and venue else text  # a book may be named for a year
    year = _year(text.partition("©")[0], start) or _year(text, start)
    return numbers._replace(venue=venue, year=year)


def _year(text: str, start: int | None) -> int | None:
    """The first among the numbers from `start` on, or else the last of all."""
    dated = re.sub(rf"{_RANGE}(?!\d)", "", text[start:])
    years = re.findall(YEAR, dated)[:1] or re.findall(YEAR, text)[-1:]
    return int(years[0]) if years else None


def _numbers(text: str) -> tuple[int | None, Imprint]:
    """Where the numbers start, and what they are."""
    if volume := VOLUME.search(text):
        issue, pages = ISSUE.search(text), _pages(text)
        number = (volume[2] or (issue[1] if issue else "")).lstrip("0") or None
        return volume.start(), Imprint(None, volume[1].lstrip("0") or None, number, pages)
    for match in UNLABELLED.finditer(text):
        number, volume_number = match["issue"] or match["number"], match["volume"].lstrip("0")
        is_marked = re.search(rf"{YEAR}|:|, {_RANGE}", match[0])
        if number or (match["pages"] and is_marked) or re.search(rf"\d \({YEAR}\)", match[0]):
            pages = _pages(text[match.start() :]) or _page_range(match["pages"])
            # Until it is in an issue, an article is in volume 0.
            found = Imprint(None, volume_number, number, pages) if volume_number else Imprint()
            return match.start(), found
    if dated := re.search(rf"(?<=\d{{4}}, ){PAGES.pattern}", text):
        return dated.start(), Imprint(page_range=_page_range(dated[1]))
    return None, Imprint()


def _pages(text: str) -> str | None:
    labelled = PAGES.search(text) or ARTICLE.search(text) or LONE_RANGE.search(text)
    return _page_range(labelled[1]) if labelled else None


def _page_range(printed: str | None) -> str | None:
    return re.sub(r" ?[-–−—] ?|(?<=\d)e", "-", printed) if printed else None


def _name_before(text: str) -> str | None:
    text = re.sub(rf"(?:[\s,;:|¦•●/(—–-]|{YEAR}\)?\.?)+$", "", text[-200:])
    lead = BEFORE_A_NAME.match(text)
    if lead and (owned := re.match(r"(.{3,}) [©c] ?\d{4}$", lead[0])):
        return _name_before(owned[1])  # what follows a copyright is its owner
    name = text[lead.end() :] if lead else text
    # A comma is part of "Journal of Sand, Gravel and Clay". Any other ends a title or an author.
    periodical = PERIODICAL.search(name)
    return _name(name[name.rfind(",", 0, periodical.start() if periodical else None) + 1 :])


def _periodical_in(text: str) -> str | None:
    """A name after the numbers has to show what it is, as a title or an author stands there too."""
    phrases = re.split(r"[\d|•,]+", text)
    return next((_name(phrase) for phrase in phrases if PERIODICAL.search(phrase)), None)


def _name_alone(text: str, *, is_announced: bool) -> str | None:
    """A name that comes with no volume."""
    if short := SHORT_MEETING.search(text):
        is_apart = re.fullmatch(
            r"(?:.*(?:[.|,]|\b(?:in|at|to|IEEE)))?[\d ]*(?:Conférence )?", text[: short.start()]
        )
        if is_apart and not re.match(r" ?[a-z]|/\d", text[short.end() :]):
            return _name(short[0].lstrip("0123456789 "))
    first = re.split(
        rf"[,|©(\[]|(?<=\w{{5}})\.(?: |$)| {YEAR}| \d+$", text.lstrip('0123456789 |,.:”"')
    )[0]
    is_capitalised = not re.search(r"\b[a-z]{4}", first)
    is_a_name = is_announced or (PERIODICAL.search(first) and " " in first.strip())
    return _name(first) if is_capitalised and is_a_name else None


def _name(text: str) -> str | None:
    name = re.sub(r"^(?:[Ii]n:? )?(?:the )?", "", text.strip(" ,:/–-").lstrip(".*∗†‡ "))
    name = re.sub(r"(?i):? ?\ban? (?:\w+ )?journal$| (?:of|on|and|the|vol|\([^)]*)$", "", name)
    is_fit = (
        len(name) > 2
        and (any(map(str.isupper, name[:14])) or PERIODICAL.search(name))
        and name.count(" ") < MAX_NAME_WORDS
        and not NOT_A_NAME.search(name)
        and (PERIODICAL.search(name) or not has_institution(name))
    )
    return (name if ". " in name else name.rstrip(".")) if is_fit else None
