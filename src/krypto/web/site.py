"""Serves the app that `frontend/` builds: one page at several addresses, and its files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from krypto.classroom.homework.site import SCREENS

BUILT = Path(__file__).with_name("pages")
PATHS = "/", *(f"/{name}" for name in SCREENS)
"""All are in one folder and every link is relative, so the app works under any path."""


def add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where .js is sometimes plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=BUILT / "assets")))
    # A link that a teacher hands out has the name that works on every host of the static site.
    for path in *PATHS, "/homework.html", "/class.html":
        app.add_api_route(path, _page, include_in_schema=False)


async def _page() -> FileResponse:
    return FileResponse(BUILT / "index.html", media_type="text/html")
