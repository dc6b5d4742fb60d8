"""One document: what is known of it, and the user's changes to it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body

from library.records import Mark
from library.web.common import Id, Json, TheAccess, TheLibrary

router = APIRouter(prefix="/documents/{doc}")

Correctable = Literal[
    "title", "authors", "year", "venue", "volume", "page_range", "doi", "arxiv", "abstract"
]
Text = Annotated[str, Body(embed=True)]


@router.get("")
def details(library: TheLibrary, access: TheAccess, doc: Id) -> Json:
    return Json(
        {
            "document": library.document(doc),
            "file": access.address(doc),
            "similar": library.similar(doc),
            "links": library.links(doc),
            "regions": library.regions(doc),
            "record": library.record(doc),
        }
    )


@router.get("/pages")
def pages_with(library: TheLibrary, doc: Id, query: str) -> Json:
    return Json(library.pages_with(doc, query))


@router.get("/pages/{page}")
def highlights(library: TheLibrary, doc: Id, page: int, query: str = "") -> Json:
    return Json(library.highlights(doc, page, query))


@router.post("/bibtex")
def bibtex(library: TheLibrary, doc: Id) -> Json:
    """A POST, as the first export fixes the document's key."""
    return Json(library.bibtex(doc))


@router.post("/opened")
def opened(library: TheLibrary, doc: Id) -> None:
    library.note_opened(doc)


@router.post("/star")
def star(library: TheLibrary, doc: Id, starred: Annotated[bool, Body(embed=True)]) -> Json:
    return Json(library.star(doc, starred))


@router.post("/mark")
def mark(library: TheLibrary, doc: Id, mark: Annotated[Mark, Body(embed=True)]) -> Json:
    return Json(library.mark(doc, mark))


@router.post("/tag")
def tag(library: TheLibrary, doc: Id, name: Text) -> Json:
    return Json(library.tag(doc, name))


@router.post("/untag")
def untag(library: TheLibrary, doc: Id, name: Text) -> Json:
    return Json(library.untag(doc, name))


@router.post("/note")
def note(library: TheLibrary, doc: Id, text: Text) -> Json:
    return Json(library.note(doc, text))


@router.post("/correct")
def correct(
    library: TheLibrary, doc: Id, fields: Annotated[dict[Correctable, str], Body(embed=True)]
) -> Json:
    return Json(library.edit(doc, reset=(), **{str(name): fields[name] for name in fields}))


@router.post("/reset")
def reset(library: TheLibrary, doc: Id, fields: Annotated[list[str], Body(embed=True)]) -> Json:
    return Json(library.edit(doc, reset=fields))
