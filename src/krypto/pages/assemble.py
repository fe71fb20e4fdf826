"""Each page is `html/NAME.html` inside `html/shell.html`, run by `static/js/pages/NAME.js`.

All pages stand in one folder and every link is relative, so the site works under any path.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).parent / "static"
POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)

# The oldest versions that work, for served pages and for the static site. The lint reads them too.
BROWSERS = json.loads(Path(__file__).with_name("browsers.json").read_bytes())

_HTML = Path(__file__).parent / "html"


class Page(NamedTuple):
    path: str
    name: str
    title: str
    in_menu: bool = True


PAGES = [
    Page("/", "play", "Play"),
    Page("/race", "race", "Race", in_menu=False),
    Page("/daily", "daily", "Daily"),
    Page("/learn", "learn", "Learn"),
    Page("/variations", "variations", "Variations"),
    Page("/solver", "solver", "Solver"),
    Page("/join", "join", "Join"),
    Page("/host", "host", "Host"),
    Page("/projector", "projector", "Projector"),
    Page("/teacher", "teacher", "Teacher"),
]
_WITHOUT_A_SERVER = {
    "join": Page("/join", "no-rooms", "Rooms"),
    "host": Page("/host", "no-rooms", "Rooms", in_menu=False),
}


def assemble(folder: str | None = None) -> dict[str, str]:
    """Each page's HTML: by its path for the server, or by its file's name for the static site.

    `folder` is where the static site keeps the files of `STATIC`.
    """
    pages = [_WITHOUT_A_SERVER.get(page.name, page) if folder else page for page in PAGES]
    ending = ".html" if folder else ""
    links = {page: f".{page.path}{ending * (page.path != '/')}" for page in pages}
    shared = {f"to-{page.name}": link for page, link in links.items()}
    shared |= {"static": folder or "static", "transport": "device" if folder else "http"}
    shared["policy"] = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"  # Python is WebAssembly
    shared |= BROWSERS["site" if folder else "served"]
    if not folder:
        shared |= {"site/head": "", "site/foot": ""}

    def whole(page: Page) -> str:
        menu = "".join(
            f'<a href="{link}"{" aria-current=page" * (other == page)}>{other.title}</a>'
            for other, link in links.items()
            if other.in_menu
        )
        return _fill("shell", shared | {"name": page.name, "title": page.title, "menu": menu})

    return {
        f"{page.path[1:] or 'index'}.html" if folder else page.path: whole(page) for page in pages
    }


def _fill(name: str, values: dict[str, str]) -> str:
    """`{{x}}` is one of the values, or else the file `html/x.html`."""
    if name in values:
        return values[name]
    text = (_HTML / f"{values['name'] if name == 'main' else name}.html").read_text("utf-8")
    return re.sub(r"{{([\w/-]+)}}", lambda slot: _fill(slot[1], values), text)
