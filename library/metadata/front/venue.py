"""The venue, the volume, the issue, the pages and the publisher, from how a paper cites itself."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from library.lexicon.dates import YEAR
from library.lexicon.institutions import EVENT
from library.lexicon.people import Person
from library.lexicon.prose import is_prose, is_sentence
from library.metadata.description import Candidates
from library.metadata.front.imprint import NOISE, PERIODICAL, VOLUME, Imprint, read_imprint
from library.metadata.front.matter import FrontMatter
from library.metadata.front.small_print import CITE_AS, COPYRIGHT, Notice
from library.metadata.front.title import in_title_case
from library.metadata.kinds import is_thesis_cover
from library.metadata.scoring import Candidate, Signals, best, weigh

# Most of a page's small print has none of these, and is not read further.
NUMBERS = re.compile(r"\d{4}|\d ?[(:,] ?\w*\d|[’'‘]\d\d|[Vv](?i:ol)")
HINTS = NUMBERS, PERIODICAL, re.compile(rf"\b{EVENT}"), CITE_AS
SIGNS_OF_A_CITATION = re.compile(rf"{YEAR}|\d\)?: ?\w|\d\), \d|\b10\.\d{{4}}")
# The Free Software Foundation is named in its licences, as their publisher.
OWNER = re.compile(
    rf"(?:(?:{COPYRIGHT.pattern})[\W\dc]*(?:by )?"
    r"|\d{4} (?=.{3,40} All rights)"
    r"|(?i:published by(?! the Free Software)|publisher:|licensee):? )(?i:the )?"
    r"(?=((?:(?:[A-Z][\w-]*|&|of|for|and|the) )*[A-Z][\w-]*))"
)
PUBLISHER = re.compile(
    r"(?i)\b(?:press|publish\w+|publications|verlag|society|association|sons|biomed central"
    r"|ieee|acm|elsevier|springer|wiley|taylor & francis)\b"
)
# What may follow an owner's name: its legal form, "B.V." or "All rights reserved".
AFTER_THE_OWNER = re.compile(r" (?:Ltd|Inc|LLC|GmbH|AG|[BN]|X+|All|Printed)\b.*")
SCHOOL = re.compile(r"(?m)^(?![a-z])[^\d,\n]{0,30}(?i:universi|institute of tech)[^\d,\n]{0,40}$")
YEAR_AFTER_AUTHORS = re.compile(rf"[(.] ?({YEAR})[).]")
PAGE_NUMBER = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")


class SelfCitation(NamedTuple):
    notice: Notice
    imprint: Imprint

    def has_a_name(self) -> bool:
        return bool(self.imprint.venue)

    def has_numbers(self) -> int:
        found = self.imprint
        return sum(map(bool, (found.volume, found.issue, found.page_range)))

    def is_dated(self) -> bool:
        return bool(self.imprint.year)

    def has_a_copyright(self) -> bool:
        return bool(COPYRIGHT.search(f"{self.notice.above} {self.notice.text}"))

    def reads_as_a_venue(self) -> float:
        """The short name of a meeting, `SOSP ’03`, counts half."""
        name = self.imprint.venue or ""
        is_spelt_out = PERIODICAL.search(name) or re.search(f"{EVENT} on ", name)
        return 1 if is_spelt_out else 0.5 * bool(re.search(r"[’'‘]\d\d$", name))

    def could_be_any_numbers(self) -> bool:
        """With no label, they need a name, and a year, a colon or a DOI: a table looks the same."""
        found, notice = self.imprint, self.notice
        has_signs = SIGNS_OF_A_CITATION.search(notice.text) or notice.cites_this_paper()
        is_explained = VOLUME.search(notice.text) or (found.venue and has_signs)
        return bool(found.volume) and not is_explained

    def reads_as_a_sentence(self) -> bool:
        name = self.imprint.venue or ""
        return is_prose(name) and is_sentence(name) and not self.reads_as_a_venue()

    def could_be_a_time_or_a_price(self) -> bool:
        """Amid the page, two bare numbers stand after words that name no periodical."""
        found, notice = self.imprint, self.notice
        is_bare = found.volume and not (found.issue or VOLUME.search(notice.text))
        is_placed = notice.in_the_margin() or notice.cites_this_paper() or self.has_a_copyright()
        is_short = re.fullmatch(r"\d\d|00-\d+", found.page_range or "")
        return bool(is_bare and is_short and not (is_placed or self.reads_as_a_venue()))

    def is_an_acronym(self) -> bool:
        name = self.imprint.venue or ""
        return name.isalpha() and name.isupper()

    def within_other_text(self) -> bool:
        """Words stand before it that are neither the paper's title nor a copyright."""
        notice = self.notice
        before = notice.text[: max(notice.text.find((self.imprint.venue or "Vol")[:12]), 0)]
        is_explained = notice.cites_this_paper() or notice.in_the_margin() or self.has_a_copyright()
        return before.count(" ") > 3 and not is_explained


SIGNALS: Signals[SelfCitation] = {
    SelfCitation.has_a_name: 0.5,
    SelfCitation.has_numbers: 0.35,
    SelfCitation.is_dated: 0.3,
    SelfCitation.has_a_copyright: 0.3,
    SelfCitation.reads_as_a_venue: 0.5,
    SelfCitation.could_be_any_numbers: -2,
    SelfCitation.could_be_a_time_or_a_price: -2,
    SelfCitation.reads_as_a_sentence: -2,
    SelfCitation.is_an_acronym: -0.4,
    SelfCitation.within_other_text: -1.5,
}
NOTICE_SIGNALS: Signals[Notice] = {
    Notice.in_the_margin: 0.6,
    Notice.on_the_first_page: 0.05,
    Notice.cites_this_paper: 0.7,
    Notice.cites_another_work: -3,
    Notice.from_a_template: -3,
}


def imprint_candidates(front: FrontMatter, authors: Sequence[Person]) -> Candidates:
    """For each field of an `Imprint`. One with another volume than the best is of another work."""
    found = []
    for notice in (one for one in front.notices if any(hint.search(one.text) for hint in HINTS)):
        imprint = _without_authors(_read(notice), authors)
        if imprint.venue or imprint.volume:
            shares = weigh(SIGNALS, SelfCitation(notice, imprint)) | weigh(NOTICE_SIGNALS, notice)
            found.append(Candidate(imprint, shares, notice.page))
    fields: Candidates = {name: [] for name in Imprint._fields}
    first = best(one for one in found if one.value.volume)
    for one in found:
        is_other = first and one.value.volume not in (None, first.volume)
        weighed = one.plus({"gives_another_volume": -3}) if is_other else one
        for name, value in one.value._asdict().items():
            fields[name] += [weighed._replace(value=value)] if value else []
    fields["page_range"] += _numbered_pages(front) if first else []
    return fields


def _read(notice: Notice) -> Imprint:
    """After the paper's title and any "To appear in"; or else before it, as in a running head."""
    text = notice.text[notice.title_end :]
    cue = CITE_AS.search(text)
    imprint = read_imprint(text[cue.end() :], is_announced=":" not in cue[0]) if cue else Imprint()
    if not imprint.venue:
        imprint = read_imprint(text)
    if not imprint.venue and notice.title_end:
        imprint = read_imprint(notice.text)
    if imprint.volume and not imprint.venue:
        return imprint._replace(venue=read_imprint(f"{notice.above[-100:]}, {text}").venue)
    if dated := YEAR_AFTER_AUTHORS.search(notice.text, 0, notice.title_end):
        return imprint._replace(year=int(dated[1]))
    return imprint


def _without_authors(imprint: Imprint, authors: Sequence[Person]) -> Imprint:
    """A running head names one or two of them first: `Okada and Amsel Shore Notes`."""
    if not (imprint.venue and 0 < len(authors) <= 2):
        return imprint
    names = " (?:and|&) ".join(rf"(?:\w\. ?)*{re.escape(one.family)}" for one in authors)
    return imprint._replace(venue=re.sub(rf"(?i)^{names}[.:]?(?: |$)", "", imprint.venue) or None)


def _numbered_pages(front: FrontMatter) -> list[Candidate[str]]:
    """The range that the printed page numbers span, unless they count from 1 as any draft's do."""
    firsts = [
        {int(number) - index for line in heads for number in PAGE_NUMBER.findall(line.text)}
        for index, heads in enumerate(front.layout.running_heads[front.last_title_page - 1 :])
    ]
    first = max(firsts[1] & firsts[2] & firsts[-1], default=0) if len(firsts) > 2 else 0
    pages = f"{first}-{first + len(firsts) - 1}"
    return [Candidate(pages, {"printed_page_numbers": 1.0})] if first > 2 else []


def publishers(front: FrontMatter) -> Iterator[Candidate[str]]:
    for page in (title.on.page for title in front.titles):
        if is_thesis_cover(page) and (school := SCHOOL.search(page.text)):
            yield Candidate(in_title_case(school[0], front.prose), {"awards_it": 2.0}, page.number)
    for notice in front.notices + front.overleaf:
        is_owned = OWNER.search(notice.text) and not notice.from_a_template()
        for owner in OWNER.finditer(NOISE.sub("|", notice.text)) if is_owned else ():
            name = AFTER_THE_OWNER.sub("", owner[1])
            is_named = owner[0].lower().startswith(("publish", "licensee"))
            signs = {"named_as_such": is_named, "reads_as_a_publisher": PUBLISHER.search(name)}
            shares = {sign: 1.0 for sign, is_seen in signs.items() if is_seen}
            yield Candidate(name, shares, notice.page)
