"""The front matter: which pages hold it, and the candidates for each field that they give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from library.layout.blocks import MAX_LINES, whole_lines
from library.layout.document import DocumentLayout, Place
from library.lexicon.people import Person
from library.metadata.comparing import squash
from library.metadata.description import Candidates, Reference
from library.metadata.front import doi, venue, year
from library.metadata.front.abstract import keywords_in, labelled_abstract, unlabelled_abstract
from library.metadata.front.authors import embedded_authors, find_bylines
from library.metadata.front.imprint import Imprint
from library.metadata.front.small_print import COPYRIGHT, Notice, margin_notices, page_notices
from library.metadata.front.title import Title, in_title_case, title_candidates, unsigned
from library.metadata.front.title_blocks import MAX_COVER_LINES
from library.metadata.front.venue import part
from library.metadata.kinds import SUPPLEMENT, is_form, is_thesis_cover
from library.metadata.scoring import MIN_SCORE, Candidate, best
from library.pages import ParsedPdf

SCHOOL = re.compile(r"(?m)^(?![a-z])[^\d,\n]{0,30}(?i:universi|institute of tech)[^\d,\n]{0,40}$")
PROSE_PAGES = 8  # so much of the text shows how the paper writes its words


class FrontMatter:
    """The text before `end`, given the candidates for the title and the works that it cites."""

    def __init__(
        self,
        pdf: ParsedPdf,
        layout: DocumentLayout,
        end: Place,
        titles: Sequence[Candidate[Title]],
        references: Sequence[Reference],
    ) -> None:
        self._info, self._layout, self._titles = pdf.info, layout, titles
        self._references = references
        self._pages = [
            whole_lines(lines[: 2 * MAX_LINES]) for _, lines in layout.between(Place(0, 0), end)
        ]
        self._prose = "\n".join(page.text for page in layout.body[:PROSE_PAGES])

    def candidates(self) -> Candidates:
        dois = list(doi.doi_candidates(self._notices, self._info))
        stamps = list(doi.arxiv_candidates(self._notices))
        abstract, keywords = labelled_abstract(self._pages), keywords_in(self._pages)
        is_paper = bool(self._references or abstract or keywords or best(dois) or stamps)
        # A table's heads pass for names, and its notes for an abstract, except in a paper.
        reads_as_one = is_paper or "introduction\n" in self._prose.lower()
        bylines = list(self._bylines(is_paper=reads_as_one)) or list(self._embedded_authors())
        imprints = venue.imprint_candidates(self._notices, best(bylines) or ())
        is_in_a_volume = best(part("volume", imprints))
        titles = self._titles if is_paper or is_in_a_volume or bylines else unsigned(self._titles)
        paragraphs = self._first_paragraphs() if reads_as_one or is_in_a_volume else ()
        heads = self._layout.running_heads[self._last_title_page - 1 :] if is_in_a_volume else []
        return {
            "title": [
                Candidate(in_title_case(one.value.text, self._prose), one.shares, one.page)
                for one in titles
            ],
            "authors": bylines,
            "abstract": _labelled(abstract) or list(paragraphs),
            "keywords": _labelled(keywords),
            "year": self._years(imprints),
            "venue": part("venue", imprints),
            "volume": part("volume", imprints),
            "issue": part("issue", imprints),
            "page_range": part("page_range", imprints) + venue.numbered_pages(heads),
            "publisher": [*self._school(), *venue.publishers(self._notices + self._overleaf)],
            "doi": dois,
            "arxiv": stamps,
        }

    @cached_property
    def _title_pages(self) -> list[Title]:
        """The title, and where it stands again if its page is a cover sheet."""
        title, size = best(self._titles), self._layout.body_size
        if title is None or title.on.page.number > len(self._pages):
            return []
        start, number = squash(title.text)[:40], title.on.page.number
        for page in self._layout.body[number : min(number + 2, len(self._pages))]:
            large = squash("".join(line.text for line in page.lines if line.size > 1.15 * size))
            if start in large and (again := best(title_candidates([page], size, title.text))):
                return [title, again]
        return [title]

    @cached_property
    def _last_title_page(self) -> int:
        return self._title_pages[-1].on.page.number if self._title_pages else 1

    @cached_property
    def _notices(self) -> list[Notice]:
        """The small print up to the title's page, and the running heads of the next two as well."""
        layout, count = self._layout, self._last_title_page
        title = squash(self._title_pages[0].text) if self._title_pages else ""
        in_titles = {line for one in self._title_pages for line in one.whole.lines}
        notices: list[Notice] = []
        for page, heads in zip(layout.printed[: count + 2], layout.running_heads, strict=False):
            stamps = [line for line in page.lines if line.angle and page.number <= count]
            notices += margin_notices(page, heads + stamps, title)
        for page, lines in zip(layout.printed[:count], self._pages, strict=False):
            others = [line for line in lines if line not in in_titles]
            notices += page_notices(page, others, layout.body_size, title)
        return notices

    @cached_property
    def _overleaf(self) -> list[Notice]:
        """A book has its copyright on the back of its title page."""
        pages = list(enumerate(self._pages, 1))[self._last_title_page :][:3]
        lines = ((line.text, number) for number, lines in pages for line in lines)
        return [Notice([text], number, "") for text, number in lines if COPYRIGHT.match(text)]

    def _bylines(self, *, is_paper: bool) -> Iterator[Candidate[tuple[Person, ...]]]:
        for title in self._title_pages:
            page, heads = title.on.page, self._layout.running_heads[title.on.page.number - 1]
            lines = [line for line in title.on.lines if line not in heads]
            if not (is_paper or SUPPLEMENT.match(title.text)) and len(lines) >= MAX_COVER_LINES:
                # On a full page that is no paper's, authors stand next to the title or nowhere.
                under = [line for line in lines if line.y0 < title.whole.lines[-1].y0]
                lines = [] if is_form(page) else under[:1]
            most = 1 if is_thesis_cover(page) else None  # whoever else it names
            for byline in find_bylines(title.whole.lines, lines, self._prose, page.number):
                yield replace(byline, value=byline.value[:most])

    def _embedded_authors(self) -> Iterator[Candidate[tuple[Person, ...]]]:
        if self._title_pages and not is_form(first := self._layout.body[0]):
            yield from embedded_authors(self._info.get("Author", ""), first.text)

    def _school(self) -> Iterator[Candidate[str]]:
        """The publisher of a thesis."""
        for page in (one.on.page for one in self._title_pages if is_thesis_cover(one.on.page)):
            if school := SCHOOL.search(page.text):
                name = in_title_case(school[0], self._prose)
                yield Candidate(name, {"awards_the_degree": 2.0}, page.number)

    def _first_paragraphs(self) -> Iterator[Candidate[str]]:
        for title in reversed(self._title_pages):
            number, last = title.on.page.number, title.whole.lines[-1]
            if text := unlabelled_abstract(self._pages[number - 1], last, self._layout):
                yield Candidate(text, {"set_apart_under_the_title": 1.0}, number)

    def _years(self, imprints: Sequence[Candidate[Imprint]]) -> list[Candidate[int]]:
        opening = "\n".join(page.text for page in self._layout.body[: self._last_title_page + 1])
        cited = [reference.year for reference in self._references if reference.year]
        dated = (one for one in part("year", imprints) if one.score >= MIN_SCORE)
        years = [one.plus({"with_the_venue": 1.0}) for one in dated]
        years += year.year_candidates(self._notices)
        if not best(years):
            years += year.year_candidates(self._overleaf)
            years += year.embedded_year(self._info, opening)
        return [year.against_references(one, cited) for one in years]


def _labelled(value: object) -> list[Candidate[object]]:
    return [Candidate(value, {"under_its_label": 1.0})] if value else []
