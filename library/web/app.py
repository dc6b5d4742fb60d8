"""The routes put together, behind their guards."""

from concurrent.futures import CancelledError
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from library import Library
from library.errors import ConflictError, NotFoundError, PaperatlasError
from library.web.access import API, HOSTS, Access, ProtectiveHeaders, RequireToken
from library.web.common import Json
from library.web.routes import (
    asking,
    assets,
    correction_form,
    documents,
    drafts,
    exploring,
    files,
    overviews,
    reader,
    search,
    selections,
    sources,
    tables,
    upkeep,
)

if TYPE_CHECKING:
    from library.crawl.watch import Watcher

API_ROUTES = (
    overviews,
    search,
    asking,
    documents,
    reader,
    correction_form,
    drafts,
    tables,
    sources,
    exploring,
    selections,
    upkeep,
)
STATUSES: dict[type[Exception], int] = {NotFoundError: 404, ConflictError: 409}
MAX_BODY_BYTES = 8_000_000  # room for the longest note, in any script


def create_app(library: Library, watcher: "Watcher | None", access: Access) -> FastAPI:
    # An environment variable could otherwise have FastAPI report each request to a collector.
    app = FastAPI(openapi_url=None, telemetry={"auto_configure": False})
    app.state.library, app.state.watcher, app.state.access = library, watcher, access
    app.state.topic_changes = selections.TopicChanges()
    for routes in API_ROUTES:
        app.include_router(routes.router, prefix=API)
    app.include_router(files.router)
    app.include_router(assets.router)
    for failure in (PaperatlasError, RequestValidationError, CancelledError):
        app.add_exception_handler(failure, explain)
    # A request passes these from the last to the first.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(RequireToken, access=access)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=HOSTS, www_redirect=False)
    app.add_middleware(ProtectiveHeaders)
    return app


async def explain(_: Request, error: Exception) -> Json:
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            return Json({"detail": f"{first['loc'][-1]}: {first['msg']}."}, 422)
        case CancelledError():
            return Json({"detail": "Paperatlas is stopping."}, 503)
    return Json({"detail": str(error)}, STATUSES.get(type(error), 400))
