"""The front matter: the pages that hold it, its title and its small print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from library.layout.blocks import MAX_LINES, whole_lines
from library.layout.document import DocumentLayout
from library.lexicon.headings import FIRST_SECTION
from library.metadata.comparing import squash
from library.metadata.description import Reference
from library.metadata.front.small_print import (
    COPYRIGHT,
    Notice,
    closing_citation,
    page_notices,
    paragraphs,
    stacks,
)
from library.metadata.front.title import Title, title_candidates
from library.metadata.scoring import best
from library.pages import Heading, Line

# How many pages after the title may hold front matter: usually, and in a thesis.
FRONT_PAGES, MAX_FRONT_PAGES = 3, 25
MIN_SCALE = 0.35  # of the body; smaller type is that of a reduced picture
PROSE_PAGES = 8  # so much of the text shows how the paper writes its words


@dataclass(frozen=True)
class FrontMatter:
    layout: DocumentLayout
    info: Mapping[str, str]  # the file's own entries
    title: Title | None
    headings: Sequence[Heading]
    reference_lists: Sequence[range]  # their places
    references: Sequence[Reference]

    @cached_property
    def pages(self) -> list[list[Line]]:
        """Through the page on which the first section starts, or up to the references."""
        first = self.title.on.page.number if self.title else 1
        starts = (one.page for one in self.headings if FIRST_SECTION.match(one.text))
        last = next((at for at in starts if at < first + MAX_FRONT_PAGES), first + FRONT_PAGES)
        end = self.reference_lists[0].start if self.reference_lists else len(self.layout.lines)
        tops = zip(self.layout.body[:last], self.layout.page_starts, strict=False)
        own = (page.lines[: end - top] for page, top in tops if top <= end)
        least = MIN_SCALE * self.layout.body_size
        legible = ([line for line in lines if line.size >= least] for lines in own)
        return [whole_lines(lines[: 2 * MAX_LINES]) for lines in legible]

    @cached_property
    def prose(self) -> str:
        return "\n".join(page.text for page in self.layout.body[:PROSE_PAGES])

    @cached_property
    def titles(self) -> list[Title]:
        """The title, and where it stands again if its page is a cover sheet."""
        title, size = self.title, self.layout.body_size
        if title is None or title.on.page.number > len(self.pages):
            return []
        for page in self.layout.body[title.on.page.number : len(self.pages)][:2]:
            large = squash("".join(line.text for line in page.lines if line.size > 1.15 * size))
            has_it = squash(title.text)[:40] in large
            if has_it and (again := best(title_candidates([page], size, title.text))):
                return [title, again]
        return [title]

    @property
    def last_title_page(self) -> int:
        return self.titles[-1].on.page.number if self.titles else 1

    @cached_property
    def notices(self) -> list[Notice]:
        """The small print up to the title's page, and the running heads of the next two as well."""
        layout, count = self.layout, self.last_title_page
        title = squash(self.title.text) if self.title else ""
        in_titles = {line for one in self.titles for line in one.whole.lines}
        notices: list[Notice] = []
        for page, heads in zip(layout.printed[: count + 2], layout.running_heads, strict=False):
            stamps = [line for line in page.lines if line.angle and page.number <= count]
            margins = chain(*map(paragraphs, stacks(heads + stamps)))
            notices += (Notice([line.text for line in one], page.number, title) for one in margins)
        for page, lines in zip(layout.printed[:count], self.pages, strict=False):
            others = [line for line in lines if line not in in_titles]
            notices += page_notices(page, others, layout.body_size, title)
        for page in layout.body[count:][-1:]:
            notices += closing_citation(page.lines, page.number, title)
        return notices

    @cached_property
    def overleaf(self) -> list[Notice]:
        """A book has its copyright on the back of its title page."""
        pages = list(enumerate(self.pages, 1))[self.last_title_page :][:3]
        lines = ((line.text, number) for number, lines in pages for line in lines)
        return [Notice([text], number, "") for text, number in lines if COPYRIGHT.match(text)]
