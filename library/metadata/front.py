"""The front matter: which pages hold it, and each field read from them."""

from collections.abc import Sequence

from library.metadata.abstract import find_keywords, labelled_abstract, unlabelled_abstract
from library.metadata.authors import find_authors
from library.metadata.blocks import MAX_ROWS, rows_of, top_down
from library.metadata.imprint import find_arxiv, find_doi, find_venue, find_year, small_print
from library.metadata.layout import Layout, Place
from library.metadata.records import Metadata
from library.metadata.title import Title
from library.pages import Reading

# The abstract follows the title within this many pages, and within more in a thesis.
FRONT_PAGES, THESIS_FRONT_PAGES, THESIS_PAGES = 3, 10, 60
PROSE_PAGES = 8


def front_matter(reading: Reading, layout: Layout, title: Title | None, end: Place) -> Metadata:
    """The fields but for the headings. Nothing from `end` on, the references, is looked at."""
    first = title.page if title else 0
    count = THESIS_FRONT_PAGES if len(layout.pages) >= THESIS_PAGES else FRONT_PAGES
    end = min(end, Place(first + count, 0))
    pages = [rows_of(lines[: 2 * MAX_ROWS]) for _, lines in layout.between(Place(0, 0), end)]
    margins = [line.text for margin in layout.margins[: first + FRONT_PAGES] for line in margin]

    authors: tuple[str, ...] = ()
    abstract = labelled_abstract(pages)
    if title and first < len(pages):
        prose = " ".join(page.text for page in layout.pages[:PROSE_PAGES])
        authors = find_authors(title.rows, top_down(pages[first]), prose)
        abstract = abstract or unlabelled_abstract(
            pages[first], title.rows[-1], layout.body_size, layout.body_font
        )

    opening = [
        row for rows in pages[: first + 1] for row in rows if not title or row not in title.rows
    ]
    stamps = [line for page in reading.pages[: first + 1] for line in page.lines]
    imprint = [
        *small_print(opening, layout.body_size),
        *margins,
        *(line.text for line in stamps if line.angle),
    ]
    second = [
        text
        for rows in pages[first + 1 : first + 2]
        for text in small_print(rows, layout.body_size)
    ]
    venue = find_venue(imprint)
    return Metadata(
        title=title.text if title else None,
        authors=authors,
        abstract=abstract,
        year=find_year(imprint)
        or find_year([text for text in second if "©" in text or "opyright" in text]),
        venue=venue.name,
        volume=venue.volume,
        page_range=venue.page_range,
        doi=find_doi("\n".join(row.text for row in opening), "\n".join(margins), reading.info),
        arxiv=find_arxiv(stamps),
        keywords=find_keywords(pages),
    )
