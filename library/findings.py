"""What a visit to a PDF brings back from the worker, stage by stage, ready to be stored."""

from dataclasses import dataclass
from enum import Flag, auto

from library.metadata import records as metadata
from library.model.records import TERMS_VERSION
from library.pages import Annotation, FormField
from library.records import File, Status
from library.regions import records as regions
from library.text.entry import Entry


class Stage(Flag):
    TEXT = auto()
    LAYOUT = auto()
    REGIONS = auto()
    ALL = TEXT | LAYOUT | REGIONS


# Raise the first when `library.pdf` or `library.text` would give other text or other words.
VERSIONS = {
    Stage.TEXT: 2,
    Stage.LAYOUT: 1000 * metadata.VERSION + TERMS_VERSION,
    Stage.REGIONS: regions.VERSION,
}


@dataclass(frozen=True, slots=True)
class Errand:
    """A document, and the stages that are due for it."""

    id: int
    file: File
    stages: Stage
    is_new: bool  # no text is stored for it yet


@dataclass(frozen=True, slots=True)
class Text:
    pages: tuple[str, ...]
    entry: Entry
    status: Status
    title: str | None  # provisional, unless the layout came with it
    annotations: tuple[Annotation, ...]
    form_fields: tuple[FormField, ...]
    needs_ocr: tuple[int, ...]
    scan_digest: str | None


@dataclass(frozen=True, slots=True)
class KeyedReference:
    reference: metadata.Reference
    keys: frozenset[int]
    wanted_key: int | None


@dataclass(frozen=True, slots=True)
class Layout:
    metadata: metadata.Metadata
    references: tuple[KeyedReference, ...]
    terms: bytes
    fingerprint: bytes


@dataclass(frozen=True, slots=True)
class Findings:
    text: Text | None = None
    layout: Layout | None = None
    survey: regions.Survey | None = None
    trouble: str | None = None  # why a stage that was due gave nothing
