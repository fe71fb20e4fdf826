"""A year of one class on the static site: how soon it opens, and how many such classes fit."""

import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import heading, row
from site_builder.build import build
from tests.chromium import launch
from tests.classes import stored_class
from tests.file_server import FileServer

VISITS = 5
FILL = """(kept) => {
    const put = (name, value) =>
        localStorage.setItem(`krypto.${name}`, JSON.stringify({version: 1, value}));
    const ids = [];
    try {
        for (let id = "c0"; ; id = `c${ids.push(id)}`) put(`class.${id}`, {...kept, id});
    } catch {}
    for (const id of ids.slice(10)) localStorage.removeItem(`krypto.class.${id}`);
    put("classes", ids.slice(0, 10));
    return ids.length;
}"""
SEEN = """selector => new Promise((resume) => {
    const look = () => requestAnimationFrame(() =>
        document.querySelector(selector) ? setTimeout(() => resume(performance.now())) : look());
    look();
})"""


def opening(page: Page, address: str, selector: str) -> float:
    """Seconds from asking for the page until this has been painted."""
    times = []
    for _ in range(VISITS):
        page.goto(address, wait_until="commit")
        times.append(page.evaluate(SEEN, selector) / 1000)
    return median(times)


def main() -> None:
    kept = stored_class(pupils=35, weeks=40, levels=5)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(folder := Path(scratch, "site"))
        with FileServer(folder) as server:
            page, term = launch(playwright).new_page(), server.address("/teacher?job=term")
            page.goto(term)
            empty = opening(page, term, "#term:not([hidden]) #no-term")
            fitting = page.evaluate(FILL, kept)
            full = opening(page, term, "#grid td")
            advised = opening(page, term, "#needs li + li")
    heading("what", "measured")
    letters = len(json.dumps(kept, ensure_ascii=False, separators=(",", ":")))
    row("one class in storage", f"{letters:,} characters, so {fitting} fit")
    row("its grid on show, with ten stored", f"{full:.2f} s, {full / empty:.1f}× an empty page")
    row("its suggestions too, which need the engine", f"{advised:.1f} s")
