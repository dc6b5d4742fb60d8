"""A paper's own DOI and arXiv id, among those that its first pages print."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from library.metadata.front.matter import FrontMatter
from library.metadata.front.small_print import Notice
from library.metadata.identifiers import arxiv_in, dois_in
from library.metadata.scoring import Candidate, Signals, weigh

MAX_DOIS = 30
# These register data, code and funders, which a paper's first page often points to.
DATA_DOI = re.compile(r"10\.(?:5281|5061|6084|7910|17605|17632|13039)/")
ARXIV_STAMP = re.compile(r"arXiv:\S+v\d+ ")


class PrintedDoi(NamedTuple):
    doi: str
    notice: Notice
    all_printed: Sequence[str]
    embedded: str  # the file's own entries, in lower case

    def printed_often(self) -> float:
        """At least 1. The DOIs of a paper's figures count, as they start with its own."""
        times = sum(f"{other}.".startswith(f"{self.doi}.") for other in self.all_printed)
        return 2 - 1 / times

    def agrees_with_the_file(self) -> bool:
        return self.doi.lower() in self.embedded

    def registers_data(self) -> bool:
        """It is a data archive's, and the page does not give it as the paper's."""
        return bool(DATA_DOI.match(self.doi)) and not self.notice.title_end


SIGNALS: Signals[PrintedDoi] = {
    PrintedDoi.printed_often: 1,
    PrintedDoi.agrees_with_the_file: 3,
    PrintedDoi.registers_data: -2,
}
NOTICE_SIGNALS: Signals[Notice] = {Notice.cites_another_work: -2, Notice.belongs_to_an_exhibit: -2}


def doi_candidates(front: FrontMatter) -> Iterator[Candidate[str]]:
    found = [(doi, notice) for notice in front.notices for doi in dois_in("\n".join(notice.lines))]
    dois, embedded = [doi for doi, _ in found], " ".join(front.info.values()).lower()
    for doi, notice in found[:MAX_DOIS]:
        shares = weigh(SIGNALS, PrintedDoi(doi, notice, dois, embedded))
        yield Candidate(doi, shares | weigh(NOTICE_SIGNALS, notice), notice.page)


def arxiv_candidates(front: FrontMatter) -> Iterator[Candidate[str]]:
    for notice in front.notices:
        if ARXIV_STAMP.match(notice.text) and (arxiv := arxiv_in(notice.text)):
            yield Candidate(arxiv, {"arxiv_stamp": 1.0}, notice.page)
