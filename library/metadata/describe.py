"""Everything that a document says about itself, from its lines as printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from library.layout.document import DocumentLayout
from library.metadata import asides
from library.metadata.description import Aside, Candidates, Description, Metadata, Reference
from library.metadata.front import abstract, authors, doi, venue, year
from library.metadata.front.matter import FrontMatter
from library.metadata.front.title import in_title_case, title_candidates, unsigned
from library.metadata.headings.levels import find_headings, headings_of
from library.metadata.kinds import Outward, kind_candidates
from library.metadata.references.mentions import with_mentions
from library.metadata.references.parsing import parse_references
from library.metadata.references.reference_lists import ReferenceList, find_reference_lists
from library.metadata.scoring import Candidate, best
from library.pages import Heading, ParsedPdf


def describe(
    pdf: ParsedPdf, layout: DocumentLayout | None = None, *, to_explain: bool = False
) -> Description:
    """`to_explain` weighs even the candidates that cannot win."""
    layout = layout or DocumentLayout(pdf.pages)
    embedded = pdf.info.get("Title", "")
    titles = title_candidates(layout.printed, layout.body_size, embedded, with_hopeless=to_explain)
    title, lists = best(titles), find_reference_lists(layout)
    listed = [one.places for one in lists]
    headings = tuple(find_headings(layout, title, listed))
    heads, licences = list(asides.running_heads(layout)), list(asides.licences(layout))
    left_out = (*heads, *(aside for places in listed for aside in asides.at_places(layout, places)))
    texts = asides.running_text(layout, range(len(layout.lines)), [*left_out, *licences])
    references = tuple(_references(lists, heads + licences, headings, layout))
    front = FrontMatter(layout, pdf.info, title, headings, listed, references)
    candidates = _candidates(front, titles)
    values = {name: one for name in candidates if (one := best(candidates[name]))}
    metadata = Metadata(**values, headings=headings_of(pdf.outline) or headings)
    kinds = list(kind_candidates(Outward(layout.printed, metadata, len(references))))
    metadata, body = replace(metadata, kind=best(kinds)), "\n".join(texts.values())
    return Description(metadata, references, body, left_out, {**candidates, "kind": kinds})


def _candidates(front: FrontMatter, titles: list[Candidate[Any]]) -> Candidates:
    dois, stamps = list(doi.doi_candidates(front)), list(doi.arxiv_candidates(front))
    abstracts, keywords = abstract.labelled_abstract(front), abstract.labelled_keywords(front)
    has_front_matter = bool(abstracts or keywords or best(dois) or stamps)
    # A table's heads pass for names, and its notes for an abstract, except in a paper.
    reads_as_one = (
        has_front_matter or bool(front.references) or "introduction\n" in front.prose.lower()
    )
    bylines = authors.author_candidates(front, is_paper=reads_as_one)
    imprint = venue.imprint_candidates(front, best(bylines) or ())
    is_in_a_volume = best(imprint["volume"])
    if not abstracts and (reads_as_one or is_in_a_volume):
        abstracts = list(abstract.unlabelled_abstracts(front))
    titles = titles if has_front_matter or is_in_a_volume or best(bylines) else unsigned(titles)
    return imprint | {
        "title": [one._replace(value=in_title_case(one.value.text, front.prose)) for one in titles],
        "authors": bylines,
        "abstract": abstracts,
        "keywords": keywords,
        "year": year.year_candidates(front, imprint["year"]),
        "publisher": list(venue.publishers(front)),
        "doi": dois,
        "arxiv": stamps,
    }


def _references(
    lists: list[ReferenceList],
    left_out: list[Aside],
    headings: Sequence[Heading],
    layout: DocumentLayout,
) -> Iterator[Reference]:
    """Each list answers the markers in the text between the last list and itself."""
    start = 0
    for places, entries, labels in lists:
        citing = asides.running_text(layout, range(start, places.start), left_out)
        for heading in (one for one in headings if one.page in citing):
            # No full stop ends a heading, so a form feed stands in for it.
            if (at := asides.find_line(text := citing[heading.page], heading.text)) >= 0:
                citing[heading.page] = f"{text[:at]}\f{text[at + len(heading.text) :]}"
        yield from with_mentions(parse_references(entries, labels), citing)
        start = places.stop
