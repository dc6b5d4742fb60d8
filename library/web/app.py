"""The routes put together, behind their guards."""

from concurrent.futures import CancelledError
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, FastAPI, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware

from library import Library
from library.errors import NotFoundError, PaperatlasError
from library.web import assets, documents, files, overviews, search, tables
from library.web.access import HOSTS, Access, ProtectiveHeaders
from library.web.common import Json, TheAccess

if TYPE_CHECKING:
    from library.crawl.watch import Watcher

NO_TOKEN = "Open the link that `paperatlas browse` printed. Each run has a new one."


def create_app(library: Library, watcher: "Watcher | None", access: Access) -> FastAPI:
    # An environment variable could otherwise have FastAPI report each request to a collector.
    app = FastAPI(openapi_url=None, telemetry={"auto_configure": False})
    app.state.library, app.state.watcher, app.state.access = library, watcher, access
    for routes in (overviews, search, documents, tables):
        app.include_router(routes.router, prefix="/api", dependencies=[Depends(require_token)])
    app.include_router(files.router)
    app.include_router(assets.router)
    for failure in (PaperatlasError, RequestValidationError, CancelledError):
        app.add_exception_handler(failure, explain)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=HOSTS, www_redirect=False)
    app.add_middleware(ProtectiveHeaders)
    return app


async def require_token(access: TheAccess, authorization: Annotated[str, Header()] = "") -> None:
    if not access.admits(authorization):
        raise HTTPException(401, NO_TOKEN)


async def explain(_: Request, error: Exception) -> Json:
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            return Json({"detail": f"{first['loc'][-1]}: {first['msg']}."}, 422)
        case CancelledError():
            return Json({"detail": "Paperatlas is stopping."}, 503)
    return Json({"detail": str(error)}, 404 if isinstance(error, NotFoundError) else 400)
