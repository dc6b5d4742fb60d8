"""The front matter: the pages that hold it, its title and its small print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from library.layout.blocks import MAX_LINES, whole_lines
from library.layout.document import DocumentLayout
from library.metadata.comparing import squash
from library.metadata.description import Reference
from library.metadata.front.small_print import COPYRIGHT, Notice, margin_notices, page_notices
from library.metadata.front.title import Title, title_candidates
from library.metadata.scoring import best
from library.pages import Line

PROSE_PAGES = 8  # so much of the text shows how the paper writes its words


@dataclass(frozen=True)
class FrontMatter:
    layout: DocumentLayout
    end: int  # the place after its last line
    info: Mapping[str, str]  # the file's own entries
    title: Title | None
    references: Sequence[Reference]

    @cached_property
    def pages(self) -> list[list[Line]]:
        starts = zip(self.layout.body, self.layout.page_starts, strict=False)
        own = (page.lines[: self.end - start] for page, start in starts if start <= self.end)
        return [whole_lines(lines[: 2 * MAX_LINES]) for lines in own]

    @cached_property
    def prose(self) -> str:
        return "\n".join(page.text for page in self.layout.body[:PROSE_PAGES])

    @cached_property
    def titles(self) -> list[Title]:
        """The title, and where it stands again if its page is a cover sheet."""
        title, size = self.title, self.layout.body_size
        if title is None or title.page.number > len(self.pages):
            return []
        for page in self.layout.body[title.page.number : len(self.pages)][:2]:
            large = squash("".join(line.text for line in page.lines if line.size > 1.15 * size))
            again = squash(title.text)[:40] in large and title_candidates([page], size, title.text)
            if again and (found := best(again)):
                return [title, found]
        return [title]

    @property
    def last_title_page(self) -> int:
        return self.titles[-1].page.number if self.titles else 1

    @cached_property
    def notices(self) -> list[Notice]:
        """The small print up to the title's page, and the running heads of the next two as well."""
        layout, count = self.layout, self.last_title_page
        title = squash(self.title.text) if self.title else ""
        in_titles = {line for one in self.titles for line in one.whole.lines}
        notices: list[Notice] = []
        for page, heads in zip(layout.printed[: count + 2], layout.running_heads, strict=False):
            stamps = [line for line in page.lines if line.angle and page.number <= count]
            notices += margin_notices(page, heads + stamps, title)
        for page, lines in zip(layout.printed[:count], self.pages, strict=False):
            others = [line for line in lines if line not in in_titles]
            notices += page_notices(page, others, layout.body_size, title)
        return notices

    @cached_property
    def overleaf(self) -> list[Notice]:
        """A book has its copyright on the back of its title page."""
        pages = list(enumerate(self.pages, 1))[self.last_title_page :][:3]
        lines = ((line.text, number) for number, lines in pages for line in lines)
        return [Notice([text], number, "") for text, number in lines if COPYRIGHT.match(text)]
