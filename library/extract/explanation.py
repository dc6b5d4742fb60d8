"""Why the fields and the regions of a PDF come out as they do, with no library."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from library.errors import InvalidValueError, NotFoundError, UnreadableError
from library.extract.each_file import in_order, value_of
from library.lexicon.people import Person
from library.metadata.fields import FIELDS
from library.metadata.scoring import Candidate
from library.pages import Box

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")


@dataclass(frozen=True, slots=True)
class Weighed:
    value: str
    page: int | None
    score: float
    signals: Mapping[str, float]  # each one's share of the score


@dataclass(frozen=True, slots=True)
class FieldChoice:
    field: str
    value: str | None  # None if no candidate scores enough
    candidates: tuple[Weighed, ...]  # the best first


@dataclass(frozen=True, slots=True)
class RegionChoice:
    page: int
    bbox: Box
    kind: str
    score: float
    caption: str | None
    signals: Mapping[str, float]  # of what is laid out as a table, in log odds


@dataclass(frozen=True, slots=True)
class Explanation:
    pages: int
    needs_ocr: tuple[int, ...]  # pages whose words this does not see
    fields: tuple[FieldChoice, ...]
    regions: tuple[RegionChoice, ...]


def explain(
    path: str | os.PathLike[str],
    *,
    page: int | None = None,
    picture: str | os.PathLike[str] | None = None,
    force: bool = False,
    password: str | None = None,
) -> Explanation:
    """The candidates for each field, and the regions of `page` or else of all pages.

    That page, or the first, is drawn to the file `picture` with its rows, blocks and regions.
    """
    from library.export.overwriting import exporting

    suffix = Path(picture).suffix.lower() if picture else None
    if suffix is not None and suffix not in PICTURE_SUFFIXES:
        raise InvalidValueError(f"Cannot write {picture}: a picture must end in .png or .jpg.")
    job = partial(_examine, page=page, suffix=suffix, password=password)
    explanation, drawn = value_of(*in_order(job, [Path(path)]))
    if page is not None and not 1 <= page <= explanation.pages:
        raise NotFoundError(f"{path} has no page {page}. Its last is {explanation.pages}.")
    if picture:
        with exporting(Path(picture), force=force) as draft:
            draft.write_bytes(drawn)
    return explanation


def _examine(
    path: Path, page: int | None, suffix: str | None, password: str | None
) -> tuple[Explanation, bytes]:
    """The job of a worker."""
    from library.extract.page_picture import draw_analysis
    from library.layout.document import DocumentLayout
    from library.metadata.describe import describe
    from library.pdf.read import read_pdf
    from library.regions.analysis import analyse_regions
    from library.regions.screen import possible_rows
    from library.regions.tables.detection import find_tables

    if not path.is_file():
        raise UnreadableError("is not a file" if path.exists() else "does not exist")
    shown = 1 if page is None else page
    pdf = read_pdf(
        path,
        password=password,
        wants_geometry=lambda one: one.number == shown or possible_rows(one),
    )
    layout = DocumentLayout(pdf.pages)
    described = describe(pdf, layout, to_explain=True)
    fields = tuple(
        FieldChoice(
            name,
            _as_text(getattr(described.metadata, name)) or None,
            tuple(sorted(map(_weighed, described.candidates[name]), key=lambda one: -one.score)),
        )
        for name in FIELDS
        if name in described.candidates
    )
    found = [one for one in analyse_regions(layout).regions if page in (None, one.page)]
    evidence = {
        (number, table.bbox): {name: share for name, share in shares.items() if share}
        for number in {one.page for one in found}
        for table, shares in find_tables(layout.pages[number - 1]).items()
    }
    regions = tuple(
        RegionChoice(r.page, r.bbox, r.kind, r.score, r.caption, evidence.get((r.page, r.bbox), {}))
        for r in found
    )
    drawn = b""
    if suffix and 1 <= shown <= len(pdf.pages):
        boxes = [one.bbox for one in regions if one.page == shown]
        drawn = draw_analysis(path, password, layout.pages[shown - 1], boxes, suffix)
    return Explanation(len(pdf.pages), pdf.needs_ocr, fields, regions), drawn


def _weighed(candidate: Candidate[object]) -> Weighed:
    return Weighed(_as_text(candidate.value), candidate.page, candidate.score, candidate.shares)


def _as_text(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(item.name if isinstance(item, Person) else item for item in value)
    return str(value or "")
