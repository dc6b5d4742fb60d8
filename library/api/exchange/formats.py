"""Write documents in the format that a file's extension names, or into a folder."""

import json
import os
from collections.abc import Collection, Sequence
from pathlib import Path

from library.api import naming, overviews
from library.api.exchange import bibliography
from library.api.reports import Exported, FolderExport
from library.errors import ExportError, NotFoundError
from library.export.bibliography.entries import lacking
from library.export.listing import listing
from library.export.overwriting import exporting
from library.export.plain import to_json
from library.export.spreadsheet import write_csv
from library.export.worksheet import worksheet
from library.model.atlas import Places
from library.paths import real
from library.records import Document
from library.search.asking.answers import Answer
from library.search.language.query import EVERYTHING
from library.search.language.syntax import parse
from library.sources.entry import Entry
from library.store import documents
from library.store.sqlite.database import Database
from library.store.user import cite_keys

GRAPHS = (".gexf", ".graphml", ".html", ".png", ".svg")
BIBLIOGRAPHIES = (".bib", ".ris", ".csl.json")
FORMATS = (*GRAPHS, *BIBLIOGRAPHIES, ".md", ".csv", ".json")
Ids = Collection[int] | None


def export(
    database: Database,
    path: Path,
    query: str | None,
    ids: Ids,
    force: bool,
    cited: Sequence[Answer] = (),
    places: Places | None = None,
) -> Exported:
    """Without `ids`, a bibliography also has the entries that match and have no PDF."""

    def whole_library() -> list[Document]:
        with database.reading() as db:
            return list(documents.in_full(db).values())

    ending = _format_of(path, database)
    with database.reading() as db:
        chosen, entries = naming.selection(db, query, ids), []
    if cited:
        if ending != ".md":
            raise ExportError("Only a worksheet can carry a draft. End the file's name in .md.")
        chosen = {passage.id for answer in cited for passage in answer.passages}
    notices: tuple[str, ...] = ()
    with exporting(path, force=force, documents=whole_library) as draft:
        if ending in GRAPHS:
            count = _write_graph(database, draft, chosen, places)
        elif ending in BIBLIOGRAPHIES:
            loose = None if ids is not None else EVERYTHING if query is None else parse(query)
            entries = bibliography.entries(database, chosen, loose)
            count = len(entries)
            _write_text(draft, text := _bibliography(entries, ending))
            notices = _other_scripts(text) if ending == ".bib" else ()
        else:
            count = _write_documents(database, draft, chosen, query, cited)
        if not count and chosen is not None and os.path.lexists(path):
            raise ExportError(f"No document matches, so {path} was left as it is.")
    incomplete = {each.key or "": names for each in entries if (names := lacking(each))}
    notices += _key_changes(database) if entries else ()
    return Exported(str(path.absolute()), count, incomplete, notices)


def _format_of(path: Path, database: Database) -> str:
    ending = next((each for each in FORMATS if path.name.lower().endswith(each)), None)
    if not ending or os.path.isdir(path):  # noqa: PTH112
        raise ExportError(
            f"Cannot tell the format of {path}. End its name in {', '.join(FORMATS)}, or add "
            "--obsidian for a folder of notes."
        )
    if real(path) == real(database.path):
        raise ExportError(f"Will not write over the library {path}. Choose another name.")
    return ending


def _key_changes(database: Database) -> tuple[str, ...]:
    if database.is_read_only:
        return ()
    with database.writing(is_marking=True) as db:
        return tuple(cite_keys.take_changes(db))


def _write_graph(database: Database, path: Path, ids: Ids, places: Places | None) -> int:
    """Returns the number of nodes."""
    from library.api.exchange.graph import graph

    with database.reading() as db:
        built = graph(db, ids, places)
    match path.suffix.lower():  # each writer brings a library that the others do not need
        case ".gexf" | ".graphml" as suffix:
            from viz.graph_files import write_gexf, write_graphml

            (write_gexf if suffix == ".gexf" else write_graphml)(built, path)
        case ".html":
            from viz.standalone import write_page

            write_page(built, path)
        case _:
            from viz.picture import write_picture

            write_picture(built, path)
    return len(built)


def _bibliography(entries: list[Entry], ending: str) -> str:
    from library.export.bibliography import bibtex, csl, ris

    if ending == ".csl.json":
        return json.dumps(list(map(csl.csl_item, entries)), ensure_ascii=False, indent=1) + "\n"
    return bibtex.bibtex(entries) if ending == ".bib" else ris.ris(entries)


def _other_scripts(text: str) -> tuple[str, ...]:
    from library.export.bibliography.bibtex import beyond_pdflatex

    if keys := beyond_pdflatex(text):
        return (f"These have letters that need XeLaTeX, LuaLaTeX or a package: {', '.join(keys)}.",)
    return ()


def _write_documents(
    database: Database, path: Path, ids: Ids, query: str | None, cited: Sequence[Answer]
) -> int:
    suffix = path.suffix.lower()
    if suffix == ".md":
        chosen = bibliography.with_cite_keys(database, ids)
        _write_text(path, worksheet(chosen, query, cited))
        return len(chosen)
    with database.reading() as db:
        chosen = list(documents.in_full(db, ids).values())
        topics = overviews.topics(db)
    if suffix == ".csv":
        write_csv(path, listing(chosen, {topic.id: topic.label for topic in topics}))
    else:
        top = [topic for topic in topics if topic.parent is None]
        below = [topic for topic in topics if topic.parent is not None]
        _write_text(path, to_json({"documents": chosen, "topics": top, "subtopics": below}))
    return len(chosen)


def _write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def export_notes(database: Database, folder: Path, ids: Ids) -> FolderExport:
    from library.export.obsidian import write_notes

    _make_folder(folder, ids)
    chosen = bibliography.with_cite_keys(database, ids)
    with database.reading() as db:
        cards = documents.cards(db)
    written, left = write_notes(folder, chosen, cards)
    cause = "was left as it is, as you have written between its two paperatlas comments"
    problems = tuple(f"{path} {cause}." for path in left)
    return FolderExport(str(folder.absolute()), tuple(str(p.absolute()) for p in written), problems)


def collect(database: Database, folder: Path, ids: Ids) -> FolderExport:
    from library.export.collect import copy_into

    _make_folder(folder, ids)
    with database.reading() as db:
        chosen = documents.in_full(db, ids).values()
    copies, problems = [], []
    for document in chosen:
        try:
            copies.append(
                str(copy_into(folder.absolute(), document, naming.file_of(document, None)))
            )
        except NotFoundError as error:
            problems.append(str(error))
        except OSError as error:
            problems.append(f"Cannot copy {document.paths[0]}: {error.strerror or error}.")
    return FolderExport(str(folder.absolute()), tuple(copies), tuple(problems))


def _make_folder(folder: Path, ids: Ids) -> None:
    if ids is not None and not ids:
        raise NotFoundError("No document matches. Try the query with `search`.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ExportError(f"Cannot make the folder {folder}: {error.strerror or error}.") from error
