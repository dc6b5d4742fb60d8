"""Write documents in the format that a file's extension names."""

import os
import zlib
from collections.abc import Collection
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from library.api import overviews
from library.api.records import Exported
from library.errors import ExportError
from library.export.bibtex import bibtex, incomplete
from library.export.cite_keys import cite_key
from library.export.listing import listing
from library.export.plain import to_json
from library.export.spreadsheet import write_csv
from library.export.worksheet import worksheet
from library.findings import Stage
from library.output import replacing
from library.paths import real
from library.records import Document
from library.store import documents, own, stages
from library.store.database import Database

GRAPH_WRITERS = {
    ".gexf": ("viz.gexf", "write_gexf"),
    ".graphml": ("viz.graphml", "write_graphml"),
    ".html": ("viz.page", "write_page"),
    ".png": ("viz.picture", "write_picture"),
    ".svg": ("viz.picture", "write_picture"),
}
SEAL = "\n<!-- unedited worksheet "
FORMATS = (*GRAPH_WRITERS, ".bib", ".md", ".csv", ".json")


def export(
    database: Database, path: Path, ids: Collection[int] | None, query: str | None
) -> Exported:
    suffix = path.suffix.lower()
    if suffix not in FORMATS:
        raise ExportError(
            f"Cannot tell the format of {path}. End its name in {', '.join(FORMATS)}."
        )
    if real(path) == real(database.path):
        raise ExportError(f"Will not write over the library {path}. Choose another name.")
    if ids is not None and not ids and os.path.lexists(path):
        raise ExportError(f"No document matches, so {path} was left as it is.")
    if suffix in GRAPH_WRITERS:
        return _export_graph(database, path, ids)
    chosen = with_cite_keys(database, ids) if suffix in (".bib", ".md") else None
    with database.reading() as db:
        chosen = chosen or list(documents.in_full(db, ids).values())
        topics = overviews.topics(db)
    if suffix == ".csv":
        write_csv(path, listing(chosen, {topic.id: topic.label for topic in topics}))
    elif suffix == ".json":
        top = [topic for topic in topics if topic.parent is None]
        below = [topic for topic in topics if topic.parent is not None]
        _write_text(path, to_json({"documents": chosen, "topics": top, "subtopics": below}))
    elif suffix == ".bib":
        _write_text(path, bibtex(chosen))
    else:
        _write_worksheet(path, worksheet(chosen, query))
    lacking = {e.cite_key: e.missing for e in incomplete(chosen)} if suffix == ".bib" else {}
    return Exported(str(path.absolute()), len(chosen), lacking)


def _export_graph(database: Database, path: Path, ids: Collection[int] | None) -> Exported:
    from library.api.graph import graph

    module, name = GRAPH_WRITERS[path.suffix.lower()]
    with database.reading() as db:
        built = graph(db, ids)
    with replacing(path) as draft:
        getattr(import_module(module), name)(built, draft)
    return Exported(str(path.absolute()), len(built), {})


def _write_worksheet(path: Path, text: str) -> None:
    """A worksheet is for writing in. Its seal tells whether anyone has."""

    def sealed(body: str) -> str:
        return f"{body}{SEAL}{zlib.crc32(body.encode(errors='replace')):08x} -->\n"

    if os.path.isfile(path):  # noqa: PTH113
        old = path.read_text(encoding="utf-8", errors="replace")
        if old and old != sealed(old.rpartition(SEAL)[0]):
            raise ExportError(f"{path} holds writing of yours. Choose another name, or delete it.")
    _write_text(path, sealed(text))


def _write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def with_cite_keys(database: Database, ids: Collection[int] | None) -> list[Document]:
    """A document gets its key when it is first exported, so from its corrected metadata."""
    with database.reading() as db:
        chosen = list(documents.in_full(db, ids).values())
    with database.writing() as db:
        keys = own.keys_given(db)
        taken, new = set(keys.values()), {}
        for document in chosen:
            if document.id not in keys:
                new[document.id] = cite_key(document.title, document.authors, document.year, taken)
                taken.add(new[document.id])
        unsettled = {errand.id for errand in stages.errands(db, Stage.LAYOUT)}  # no authors yet
        own.give_keys(db, {key: new[key] for key in new.keys() - unsettled})
    keys |= new
    return [replace(document, cite_key=keys[document.id]) for document in chosen]
