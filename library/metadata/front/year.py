"""A paper's year, from the small print around its text."""

import re
from collections.abc import Iterator, Mapping, Sequence

from library.lexicon.captions import is_caption, is_table_note
from library.lexicon.dates import MONTH, SEASON, YEAR
from library.metadata.front.small_print import (
    COPYRIGHT,
    Notice,
    cites_another_work,
    from_a_template,
)
from library.metadata.scoring import Candidate, Signals, weigh

ANY_YEAR = re.compile(YEAR)
# The words that date a paper, with how sure each is. The year is the first one after them.
DATINGS = {
    name: (re.compile(rf"(?i:{words}).{{0,90}}?({YEAR})"), weight)
    for name, words, weight in (
        ("copyright", rf"{COPYRIGHT.pattern}", 1.8),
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
COPYING = re.compile(
    r"(?i)(?:down|up)load|accessed|retrieved|\bgrant(?!ed)|(?:re)?type(?:d|set)|printed on"
    r"|\d:\d\d(?::\d\d| ?[ap]m)"
)
# A date this many years after all that a paper cites is that of a later copy.
MAX_YEARS_AFTER_REFERENCES = 20


def dates_a_copy(notice: Notice) -> bool:
    """It tells when the file was fetched, printed or typed anew."""
    return bool(COPYING.search(notice.text))


def dates_an_exhibit(notice: Notice) -> bool:
    return is_caption(notice.text) or is_table_note(notice.text)


SIGNALS: Signals[Notice] = {
    dates_a_copy: -3,
    dates_an_exhibit: -3,
    cites_another_work: -3,
    from_a_template: -3,
}


def year_candidates(notices: Sequence[Notice]) -> Iterator[Candidate[int]]:
    for notice in notices:
        if ANY_YEAR.search(notice.text):
            text, doubts = IDENTIFIER.sub("", notice.text), weigh(SIGNALS, notice)
            for name, (pattern, weight) in DATINGS.items():
                if match := pattern.search(text):
                    yield Candidate(int(match[1]), {name: weight} | doubts, notice.page)


def embedded_year(info: Mapping[str, str], printed: str) -> Iterator[Candidate[int]]:
    """The year in which the file was made, if the first pages mention it."""
    made = info.get("CreationDate", "").removeprefix("D:")[:4]
    if ANY_YEAR.fullmatch(made) and made in printed:
        yield Candidate(int(made), {"year_of_the_file": 1.0})


def against_references(year: Candidate[int], cited_years: Sequence[int]) -> Candidate[int]:
    """A template's default is older than the works cited, and a retyping is much newer."""
    # The latest may be a misreading, or a work that was still to appear.
    latest = sorted(cited_years)[-3:]
    if len(latest) < 3 or latest[0] - 1 <= year.value <= latest[-1] + MAX_YEARS_AFTER_REFERENCES:
        return year
    return year.plus({"unlike_its_references": -3})
