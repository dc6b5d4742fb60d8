"""The library as a whole."""

import os
import threading
from collections import Counter
from functools import lru_cache, partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from pydantic import FiniteFloat

from library import Library
from library.api.reports import Tag
from library.export.plain import to_json
from library.pdf import ocr
from library.records import Card
from library.web.common import Id, Json, TheAccess, TheLibrary, download
from viz.palette import NO_TOPIC, PALETTE

router = APIRouter()
_making_atlas = threading.Lock()  # a second request waits for the first one's answer

AUTOMATIC_TAGS_OFFERED = 150
SUGGESTIONS = 24
WANTED_WORKS = 50


@router.get("/pulse")
def pulse(request: Request, library: TheLibrary) -> Json:
    """Asked for all the time, so that the app knows when to ask for more."""
    watcher = request.app.state.watcher
    # Progress is read first: once it says idle, the revision covers all that the run stored.
    progress, error = (watcher.progress, watcher.error) if watcher else ({"phase": "idle"}, None)
    revisions = {"revision": library.revision(), "atlasRevision": library.revision(markings=False)}
    return Json({"progress": progress, "error": error, **revisions})


@router.get("/atlas")
def atlas(library: TheLibrary) -> Response:
    """All that the map and the list need, but for the markings."""
    with _making_atlas:
        made = _atlas(library, library.revision(markings=False))
    return Response(made, media_type=Json.media_type)


@lru_cache(maxsize=1)
def _atlas(library: Library, revision: int) -> str:
    """Kept until the revision grows, so that a reload or a second tab need not wait."""
    folders: dict[str, int] = {}
    papers = [_paper(card, folders) for card in library.cards()]
    return to_json(
        {
            "papers": papers,
            "topics": library.topics(),
            "folders": list(folders),
            "roots": [folder.path for folder in library.folders()],
            "separator": os.sep,
            "tables": library.template_folders(),
            "palette": PALETTE,
            "grey": NO_TOPIC,
        }
    )


def _paper(card: Card, folders: dict[str, int]) -> dict[str, object]:
    """A card cut down, as there may be tens of thousands. Its folder is given by number.

    The folders of its other copies are numbered too, so that the filter offers them.
    """
    # `os.path` is 20 times as fast as `Path`.
    numbers = [folders.setdefault(name, len(folders)) for name in map(os.path.dirname, card.paths)]
    return {
        "id": card.id,
        "label": card.label,
        "authors": card.authors[:4],
        "year": card.year,
        "topic": card.topic,
        "subtopic": card.subtopic,
        "x": card.x and round(card.x, 1),
        "y": card.y and round(card.y, 1),
        "cited": card.times_cited,
        "status": card.status,
        "trouble": card.status != "indexed" or card.reason is not None,
        "folder": numbers[0],
        "collections": card.collections,
    }


@router.get("/markings")
def markings(library: TheLibrary) -> Json:
    """Apart from the atlas, so that a star shows at once in a library of any size."""
    cards = library.marked()
    own_tags = Counter(name for card in cards for name in card.user_tags)
    return Json(
        {
            "marked": [{"id": c.id, "starred": c.starred, "mark": c.mark} for c in cards],
            "ownTags": [Tag(name, count, own=True) for name, count in sorted(own_tags.items())],
        }
    )


@router.get("/tags")
def tags(library: TheLibrary) -> Json:
    """The automatic tags that are most worth filtering by."""
    shared = [tag for tag in library.tags() if not tag.own and tag.documents > 1]
    return Json(shared[:AUTOMATIC_TAGS_OFFERED])


@router.get("/rediscover")
def rediscover(library: TheLibrary, access: TheAccess) -> Json:
    return Json(
        [
            {"card": each.document, "reason": each.reason, "file": access.address(each.document.id)}
            for each in library.rediscover(SUGGESTIONS)
        ]
    )


@router.get("/wanted")
def wanted(library: TheLibrary) -> Json:
    return Json(library.wanted(WANTED_WORKS))


@router.get("/status")
def status(library: TheLibrary) -> Json:
    return Json({"problems": library.status().problems, "canOcr": ocr.is_installed()})


@router.post("/export.{extension}")
def export(
    library: TheLibrary,
    extension: Literal["gexf", "html", "bib", "ris", "csl.json", "csv", "md", "json", "png"],
    ids: Annotated[list[Id] | None, Body(embed=True)] = None,
    places: Annotated[dict[Id, tuple[FiniteFloat, FiniteFloat]] | None, Body()] = None,
) -> Response:
    results = []
    write = partial(library.export, ids=ids, places=places)
    response = download(extension, lambda path: results.append(write(path)))
    response.headers["X-Documents"] = str(results[0].documents)
    return response
