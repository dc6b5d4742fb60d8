"""Questions, drafts, and the language model that helps with them."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from library.meaning.model_files import MEGABYTES
from library.web.common import Id, Json, TheLibrary
from library.web.routes.search import Search, split_conditions

router = APIRouter()

PASSAGES = 8


@dataclass(frozen=True)
class SelectedText:
    text: str
    doc: Id  # where it is from


@router.post("/ask")
def ask(library: TheLibrary, asked: Search) -> Json:
    """With the size of the language model, if that is yet to be downloaded."""
    question, query = split_conditions(asked.text)
    answer = library.ask(question, limit=PASSAGES, query=query, filters=asked.conditions)
    offered = MEGABYTES if library.has_embeddings() is False else None
    return Json({"answer": answer, "megabytes": offered})


@router.post("/ask/related")
def related(library: TheLibrary, excerpt: SelectedText) -> Json:
    """Passages of other papers that say something like this."""
    same = [excerpt.doc, *(version.id for version in library.links(excerpt.doc).versions)]
    elsewhere = f"-id:{','.join(map(str, same))}"
    return Json(library.ask(excerpt.text, limit=PASSAGES, query=elsewhere))


@router.post("/ask/draft")
def draft(library: TheLibrary, asked: Search) -> Json:
    return Json(library.ask_draft(asked.text, filters=asked.conditions))


@router.post("/embeddings")
def download(library: TheLibrary, request: Request) -> None:
    library.download_embeddings()
    if watcher := request.app.state.watcher:
        watcher.wake()
    else:
        library.embed()
