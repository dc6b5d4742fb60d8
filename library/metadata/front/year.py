"""A paper's year, from the small print around its text."""

import re
from collections.abc import Iterator, Sequence

from library.lexicon.dates import MONTH, SEASON, YEAR
from library.metadata.front.matter import FrontMatter
from library.metadata.front.small_print import COPYRIGHT, Notice
from library.metadata.scoring import MIN_SCORE, Candidate, Signals, best, weigh

ANY_YEAR = re.compile(YEAR)
EARLIER_YEARS = rf"\D{{0,60}}(?:\d{{4}} ?[-–,] ?)+(?={YEAR})"  # © 1998, 2001–2005
# The words that date a paper, with how sure each is. The year is the first one after them.
DATINGS = {
    name: (re.compile(rf"(?i:{words}).{{0,90}}?({YEAR})"), weight)
    for name, words, weight in (
        ("copyright", rf"(?:{COPYRIGHT.pattern})(?:{EARLIER_YEARS})?", 1.8),
        ("date_of_publication", r"\bpublished|publication date|available online", 1.6),
        ("date_of_this_version", r"^(?:revised|this version|last updated)\b", 1.4),
        ("arxiv_stamp", r"^arxiv:\S+ ", 1.5),
        (
            "date_line",
            rf"^(?!.*(?:received|accepted|revised)).{{0,90}}\b(?:{MONTH}|{SEASON}),? "
            rf"(?:\d[-–\d ]*\w{{0,2}},? |de )?(?={YEAR}(?!, [a-z]+ \w))",
            1.3,
        ),
        ("date_of_acceptance", r"\baccepted|\brevised", 1.2),
        ("lone_year", rf"^(?:[^\d,]{{0,30}}, |\W*)(?={YEAR}\W*$)", 1.1),
    )
}
IDENTIFIER = re.compile(r"10\.\d{4,}/\S+|https?:\S+/")
# A date this many years after all that a paper cites is that of a later copy.
MAX_YEARS_AFTER_REFERENCES = 20
DOUBTS: Signals[Notice] = {
    Notice.dates_a_copy: -3,
    Notice.belongs_to_an_exhibit: -3,
    Notice.cites_another_work: -3,
    Notice.from_a_template: -3,
}


def year_candidates(front: FrontMatter, cited: Sequence[Candidate[int]]) -> list[Candidate[int]]:
    """`cited` has the years of the lines in which the paper cites itself."""
    years = [one.plus({"with_the_venue": 1.0}) for one in cited if one.score >= MIN_SCORE]
    years += _printed(front.notices)
    if not best(years):
        years += _printed(front.overleaf)
        made = front.info.get("CreationDate", "").removeprefix("D:")[:4]
        opening = front.layout.body[: front.last_title_page + 1]
        if ANY_YEAR.fullmatch(made) and any(made in page.text for page in opening):
            years.append(Candidate(int(made), {"year_of_the_file": 1.0}))
    # A template's default is older than the works cited, and a retyping is much newer. The latest
    # of those works may be a misreading, or one that was still to appear.
    latest = sorted(one.year for one in front.references if one.year)[-3:]
    if len(latest) < 3:
        return years
    likely = range(latest[0] - 1, latest[-1] + MAX_YEARS_AFTER_REFERENCES + 1)
    return [
        one if one.value in likely else one.plus({"unlike_its_references": -3}) for one in years
    ]


def _printed(notices: Sequence[Notice]) -> Iterator[Candidate[int]]:
    for notice in (one for one in notices if ANY_YEAR.search(one.text)):
        label = f"{notice.above} " if notice.above.isalpha() else ""  # on a line of its own
        text, doubts = label + IDENTIFIER.sub("", notice.text), weigh(DOUBTS, notice)
        for name, (pattern, weight) in DATINGS.items():
            if match := pattern.search(text):
                yield Candidate(int(match[1]), {name: weight} | doubts, notice.page)
