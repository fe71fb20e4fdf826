"""Serves the pages and the files that they load."""

import mimetypes
from collections.abc import Awaitable, Callable

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from krypto.pages.assemble import STATIC, assemble


def add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where .js is sometimes plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC)))
    for path, html in assemble().items():
        app.add_api_route(path, _serve(html), include_in_schema=False)


def _serve(html: str) -> Callable[[], Awaitable[HTMLResponse]]:
    async def respond() -> HTMLResponse:
        return HTMLResponse(html)

    return respond
