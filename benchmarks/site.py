"""The static site in Chromium: its download, its start against stock Pyodide's, and its waits."""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import heading, percentile, row
from krypto.coach.hints import advise
from krypto.core.position import Position
from krypto.game.dealer import Dealer
from krypto.referee import follow
from site_builder.build import build
from site_builder.places import NODE_MODULES
from tests.chromium import launch
from tests.file_server import FileServer

HANDS = 100
STARTS = 5

STOCK = """import { loadPyodide } from "./stock/pyodide.mjs";
loadPyodide().then(() => postMessage("started"));"""
START_STOCK = """async () => {
    const began = performance.now();
    const worker = new Worker("stock.js", { type: "module" });
    await new Promise((resume) => worker.addEventListener("message", resume));
    return performance.now() - began;
}"""
# Our start is timed as stock's is, from making the worker, but ends with a step answered.
TIME_WORKER = """Worker = class extends Worker {
    constructor(...given) { super(...given); window.began ??= performance.now(); }
}"""
ASK = """async (requests) => {
    const entry = document.querySelector("script[type=module]").src;
    const { ask } = await import(new URL("api.js", entry));
    const waits = [];
    for (const [address, request] of requests) {
        const began = performance.now();
        await ask(`puzzles/{puzzle_id}/${address}`, request);
        waits.push(performance.now() - began);
    }
    return { waits, sinceStart: performance.now() - window.began };
}"""
FIRST_STEP = [("board", {"puzzle_id": "K0N59B2RCQ", "moves": [[0, "+", 3]]})]


def requests() -> dict[str, list[dict[str, object]]]:
    """A step, a hint and a check on each of some hands of every level."""
    dealer, asked = Dealer(seed="bench"), {"board": [], "hint": [], "check": []}
    for turn in range(HANDS):
        start = Position.dealt(dealer.deal(turn % 5 + 1))
        steps = "\n".join(step.write_step() for step in advise(start).steps)
        moves, hand = follow(steps, start).moves, {"puzzle_id": start.puzzle.id}
        asked["board"].append({**hand, "moves": moves[: turn % 4 + 1]})
        asked["hint"].append({**hand, "moves": moves[: turn % 3]})
        asked["check"].append({**hand, **({"moves": moves} if turn % 2 else {"answer": steps})})
    return asked


def measure(browser: Browser, server: FileServer) -> None:
    ours, stock, cards = [], [], []
    for _ in range(STARTS):
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{server.url}/licences.html")
            stock.append(page.evaluate(START_STOCK))
        server.asked.clear()
        with browser.new_context(service_workers="block") as context:
            context.add_init_script(TIME_WORKER)
            page = context.new_page()
            page.goto(server.address("/"))
            page.wait_for_selector("button.card")
            cards.append(page.evaluate("performance.now()"))
            ours.append(page.evaluate(ASK, FIRST_STEP)["sinceStart"])
            paths = {line.split()[1].lstrip("/") or "index.html" for line in server.asked}
            if len(ours) == STARTS:
                waits = {
                    name: page.evaluate(ASK, [(name, each) for each in asked])["waits"]
                    for name, asked in requests().items()
                }
    size = sum(len(gzip.compress((server.folder / path).read_bytes(), 6)) for path in paths)
    heading("what", "measured")
    row("a first visit's cards", f"{median(cards) / 1000:.2f} s")
    row("download before the first step, gzipped", f"{size / 1e6:.2f} MB")
    ratio = f"{median(ours) / median(stock):.2f} of stock Pyodide's {median(stock) / 1000:.2f} s"
    row("start, to the first step answered", f"{median(ours) / 1000:.2f} s, {ratio}")
    for name, label in ("board", "a step"), ("hint", "a hint"), ("check", "a check"):
        row(f"{label}, 95th percentile", f"{percentile(waits[name], 95):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(folder := Path(scratch, "site"))
        shutil.copytree(NODE_MODULES / "pyodide", folder / "stock")
        (folder / "stock.js").write_text(STOCK)
        with FileServer(folder) as server:
            measure(launch(playwright), server)
