"""The pages. Each is `pages/NAME.html` inside `pages/shell.html`, run by `js/pages/NAME.js`."""

import mimetypes
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

_HERE = Path(__file__).parent


class Page(NamedTuple):
    path: str
    name: str
    title: str


PAGES = [
    Page("/", "play", "Play"),
    Page("/daily", "daily", "Daily"),
    Page("/learn", "learn", "Learn"),
    Page("/variations", "variations", "Variations"),
    Page("/solver", "solver", "Solver"),
    Page("/join", "join", "Join"),
    Page("/host", "host", "Host"),
    Page("/projector", "projector", "Projector"),
    Page("/teacher", "teacher", "Teacher"),
]


def add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where .js is sometimes plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=_HERE / "static"))
    for page in PAGES:
        app.add_api_route(page.path, _serve(_render(page)), include_in_schema=False)


def _serve(html: str) -> Callable[[], Awaitable[HTMLResponse]]:
    async def respond() -> HTMLResponse:
        return HTMLResponse(html)

    return respond


def _render(page: Page) -> str:
    links = "".join(
        f'<a href="{other.path}"{" aria-current=page" * (other == page)}>{other.title}</a>'
        for other in PAGES
    )
    values = {"name": page.name, "title": page.title, "links": links}

    def fill(file: str) -> str:
        """`{{x}}` is one of the values, or else the file `pages/x.html`."""
        text = (_HERE / "pages" / f"{page.name if file == 'main' else file}.html").read_text(
            "utf-8"
        )
        return re.sub(r"{{([\w/-]+)}}", lambda slot: values.get(slot[1]) or fill(slot[1]), text)

    return fill("shell")
