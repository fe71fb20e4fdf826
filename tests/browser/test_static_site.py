"""What only the static site does: starting, downloading, working offline and upgrading."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from krypto import solve
from krypto.pages.assemble import POLICY, STATIC
from site_builder.build import build
from site_builder.licences import licence_texts
from tests.browser.driving import GUIDE, PHONE, assert_accessible, button, linked_puzzle, play

pytestmark = pytest.mark.static

HAND = f"/?hand={GUIDE.id}"

COUNT_WORKERS = """window.workers = 0;
Worker = class extends Worker {
    constructor(...given) { super(...given); window.workers += 1; }
    terminate() { super.terminate(); window.workers -= 1; }
}"""


def saved_for_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def test_the_first_cards_come_before_the_engine_and_early_taps_are_kept(visit, site):
    let_through = threading.Event()
    site.before = lambda path: path.endswith(".wasm") and not let_through.wait(300)
    page = visit("/", PHONE)
    page.get_by_label("My age").select_option("I am 9")  # a stage where the board does the sums
    page.wait_for_url("**lesson=four-cards*")
    cards = linked_puzzle(page).cards
    for control in 0, "plus", 1, 1, "plus", 2:
        (
            button(page, control) if control == "plus" else page.locator("button.card").nth(control)
        ).tap()
    expect(page.locator("#activity")).to_contain_text("Getting the game ready")
    assert_accessible(page)
    let_through.set()
    expect(page.locator("#steps li")).to_have_count(2)
    expect(page.locator("button.card").nth(2)).to_have_text(str(sum(cards[:3])))
    expect(page.locator("#activity")).to_be_hidden()


@pytest.mark.parametrize("file", ["pyodide.asm", "runtime", "python_stdlib", "device/worker"])
def test_a_failed_download_can_be_tried_again(visit, site, file):
    site.before = lambda path: file in path and 503
    page = visit(HAND, failed_requests=True)
    expect(page.locator("#activity")).to_contain_text("The download stopped")
    site.before = lambda path: None
    button(page, "Try again").click()
    play(page, "5 + 2")


def test_printing_is_downloaded_when_needed_and_runs_under_the_policy_as_a_header(visit, site):
    site.headers["Content-Security-Policy"] = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
    let_through = threading.Event()
    site.before = lambda path: "compiler" in path and not let_through.wait(300)
    page = visit("/teacher?job=deck")
    expect(page.locator("#instructions")).to_contain_text("5 cards")
    assert not [line for line in site.asked if re.search("paperwork|compiler", line)]
    button(page, "Download the deck").click()
    expect(page.locator("#activity")).to_contain_text("tools for printing")
    expect(page.locator("#activity progress")).to_have_attribute("value", re.compile(r"0\.\d"))
    with page.expect_download():
        let_through.set()


def test_slow_work_holds_up_no_move_and_can_be_cancelled(visit):
    page = visit(HAND, before=COUNT_WORKERS)
    play(page, "5 + 2")
    page.evaluate(
        """async () => {
        const entry = document.querySelector("script[type=module]").src;
        const { ask } = await import(new URL("api.js", entry));
        const allow = ["join", "decimal", "repeating", "power", "sqrt"];
        const digits = Array.from({ length: 99 }, (_, more) => String(12345 + more));
        const slow = digits.map((each) => ask("fours", { digits: each, allow }));
        slow[0].then(() => { window.firstDone = true; });
        for (const each of slow) each.catch((error) => { window.refusal = error.message; });
        Promise.allSettled(slow).then(() => { window.allDone = true; });
        }"""
    )
    page.wait_for_function("() => window.firstDone")
    expect(page.locator("#activity")).to_contain_text("Working…")
    with page.expect_worker():  # the next piece of work gets a new one
        button(page, "Cancel").click()
    assert page.evaluate("window.refusal") == "That was cancelled."
    play(page, "24 + 9")
    assert not page.evaluate("window.allDone")
    page.get_by_role("link", name="Daily").click()
    page.wait_for_function("() => window.allDone")
    expect(page.locator("#activity")).to_be_hidden()
    page.wait_for_function("() => window.workers === 1")


@pytest.mark.key_job
def test_after_one_visit_it_plays_with_no_network(visit, site):
    page = visit("/", failed_requests=True)
    saved_for_offline(page)
    session = page.context.new_cdp_session(page)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in problems} <= {"in-incognito"}
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{site.url}/"
    session.send("Network.clearBrowserCache")
    site.stop()
    page.open("/daily")
    puzzle = linked_puzzle(page)
    play(page, *solve(puzzle.cards, puzzle.target).steps())
    expect(page.locator("#win")).to_be_visible()
    page.get_by_role("link", name="Teacher").click()
    button(page, "Worksheets").click()
    button(page, "Preview").click()
    expect(page.locator("#activity")).to_contain_text("The download stopped")


def test_a_new_version_takes_over_whole_and_keeps_what_was_stored(visit, site, tmp_path):
    shutil.copytree(STATIC, tmp_path / "static")
    with (tmp_path / "static/js/main.js").open("a") as script:
        script.write("window.upgraded = true;")
    build(tmp_path / "new", tmp_path / "static")
    [new] = (folder.name for folder in (tmp_path / "new").glob("app-*"))
    page = visit(HAND, failed_requests=True)
    play(page, "5 + 2")
    saved_for_offline(page)
    update = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state))
            await new Promise((resume) => worker.addEventListener("statechange", resume));
        return worker.state;
    }"""

    # An upload that is only half done changes nothing.
    site.folder, site.before = tmp_path / "new", lambda path: path.endswith("board.js") and 404
    assert page.evaluate(update) == "redundant"
    page.reload()
    play(page, "24 + 9")
    assert not page.evaluate("window.upgraded")

    site.before, site.asked[:] = lambda path: None, []
    assert page.evaluate(update) == "activated"
    assert not [line for line in site.asked if "engine/" in line]
    site.stop()
    play(page, "33 / 11")  # the open page goes on as it was
    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_function("() => window.upgraded")
    expect(page.locator("#steps li")).to_have_count(3)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert set(re.findall(r"app-\w+", str(loaded))) == {new}


@pytest.mark.parametrize("path", ["/join?room=ABCDEF", "/host"])
def test_where_rooms_would_be_a_page_says_what_they_need(visit, path):
    expect(visit(path).locator("main")).to_contain_text("krypto serve --lan")


def test_the_licences_ship(visit):
    page = visit("/")
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("summary")).to_have_count(len(licence_texts()))
    assert all(len(text) > 500 for text in page.locator("pre").all_text_contents())
    expect(page.locator("main")).to_contain_text("Mozilla Public License")
