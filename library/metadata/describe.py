"""Everything that a document says about itself, from its lines as printed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from library.layout.document import DocumentLayout, Place
from library.metadata import asides
from library.metadata.description import Aside, Description, Metadata, Reference
from library.metadata.front.matter import FrontMatter
from library.metadata.front.passages import FIRST_SECTION
from library.metadata.front.title import Title, title_candidates
from library.metadata.headings.levels import find_headings
from library.metadata.headings.outline import headings_of
from library.metadata.kinds import Outward, kind_candidates
from library.metadata.references.mentions import with_mentions
from library.metadata.references.parsing import parse_references
from library.metadata.references.reference_lists import ReferenceList, find_reference_lists
from library.metadata.scoring import best
from library.pages import Heading, ParsedPdf

# How many pages after the title may hold front matter: usually, and in a thesis.
FRONT_PAGES, MAX_FRONT_PAGES = 3, 25


def describe(
    pdf: ParsedPdf, layout: DocumentLayout | None = None, *, to_explain: bool = False
) -> Description:
    """`to_explain` weighs even the candidates that cannot win."""
    layout = layout or DocumentLayout(pdf.pages)
    embedded = pdf.info.get("Title", "")
    titles = title_candidates(layout.printed, layout.body_size, embedded, with_hopeless=to_explain)
    start = _after(best(titles), layout)
    lists = find_reference_lists(layout)
    headings = find_headings(layout, start, [(found.start, found.end) for found in lists])
    heads = list(asides.running_heads(layout))
    listed = [aside for one in lists for aside in asides.between(layout, one.start, one.end)]
    left_out = [*heads, *asides.licences(layout)]
    references, body = _references_and_body(layout, lists, headings, left_out)
    end = _end_of_front(start.page, headings, lists)
    candidates = FrontMatter(pdf, layout, end, titles, references).candidates()
    values: dict[str, Any] = {name: best(found) for name, found in candidates.items()}
    metadata = Metadata(
        **{name: value for name, value in values.items() if value},
        headings=headings_of(pdf.outline) or tuple(headings),
    )
    kinds = list(kind_candidates(Outward(layout.printed, metadata, len(references))))
    metadata = replace(metadata, kind=best(kinds))
    return Description(metadata, references, body, (*heads, *listed), {**candidates, "kind": kinds})


def _after(title: Title | None, layout: DocumentLayout) -> Place:
    """Where the title ends, if it is among the first lines that its page draws."""
    if title is None:
        return Place(0, 0)
    index, last = title.on.page.number - 1, title.whole.lines[-1]
    first_lines = enumerate(layout.body[index].lines[:12], 1)
    return Place(index, next((n for n, line in first_lines if line.y0 == last.y0), 0))


def _end_of_front(first: int, headings: Sequence[Heading], lists: Sequence[ReferenceList]) -> Place:
    """The end of the page on which the first section starts, or the references if they do first."""
    starts = (one.page - 1 for one in headings if FIRST_SECTION.match(one.text))
    last = next((page for page in starts if page < first + MAX_FRONT_PAGES), first + FRONT_PAGES)
    return min([Place(last + 1, 0), *(found.start for found in lists)])


def _references_and_body(
    layout: DocumentLayout,
    lists: Sequence[ReferenceList],
    headings: Sequence[Heading],
    left_out: Sequence[Aside],
) -> tuple[tuple[Reference, ...], str]:
    """Each list answers the markers in the text between the last list and itself."""
    references: list[Reference] = []
    body: list[str] = []
    start = Place(0, 0)
    for found in lists:
        citing = asides.running_text(layout, start, found.start, left_out)
        body += citing.values()
        for heading in (one for one in headings if one.page in citing):
            # No full stop ends a heading, so a form feed stands in for it.
            text = citing[heading.page]
            if (at := asides.find_line(text, heading.text)) >= 0:
                citing[heading.page] = f"{text[:at]}\f{text[at + len(heading.text) :]}"
        texts, labels, _ = zip(*found.entries, strict=True)
        references += with_mentions(parse_references(texts, labels), citing)
        start = found.end
    body += asides.running_text(layout, start, layout.end, left_out).values()
    return tuple(references), "\n".join(body)
