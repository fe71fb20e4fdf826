"""Each page is `html/NAME.html` inside `html/shell.html`, run by `static/js/pages/NAME.js`."""

import re
from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).parent / "static"
_HTML = Path(__file__).parent / "html"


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


def assemble(page: Page, base: str = "./") -> str:
    """The page's whole HTML.

    `base` leads from the page's address to the root of the site, and ends in a slash. Every link
    starts with it, so the site works under any path.
    """
    links = "".join(
        f'<a href="{base}{other.path[1:]}"{" aria-current=page" * (other == page)}>'
        f"{other.title}</a>"
        for other in PAGES
    )
    values = {"name": page.name, "title": page.title, "links": links, "base": base}

    def fill(file: str) -> str:
        """`{{x}}` is one of the values, or else the file `html/x.html`."""
        text = (_HTML / f"{page.name if file == 'main' else file}.html").read_text("utf-8")
        return re.sub(r"{{([\w/-]+)}}", lambda slot: values.get(slot[1]) or fill(slot[1]), text)

    return fill("shell")
