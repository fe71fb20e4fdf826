"""What only the static site does: starting, downloading, working offline and upgrading."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from krypto import solve
from krypto.game.stages import STAGES
from krypto.web.site import BUILT
from site_builder.build import SITE_POLICY, build
from site_builder.licences import licence_texts
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    button,
    cards,
    link,
    linked_puzzle,
    play,
    steps,
    switch,
    warning,
    win,
)
from tests.browser.installing import update, wait_until_installed

pytestmark = pytest.mark.static

HAND = f"/?hand={GUIDE.id}"
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
)

COUNT_WORKERS = """window.workers = 0;
Worker = class extends Worker {
    constructor(...given) { super(...given); window.workers += 1; }
    terminate() { super.terminate(); window.workers -= 1; }
}"""
# This goes before the worker's own script, and so sees only what is really compiled.
COUNT_WASM_GC = """self.helpers = 0;
{
    const { compile, Module } = WebAssembly;
    const count = (bytes) => { self.helpers += bytes.join().includes(",251,20,"); return bytes; };
    WebAssembly.compile = (bytes) => compile(count(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
}"""
SAVED_FILES = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""


def progress(page):
    return page.get_by_role("complementary", name="Progress")


@pytest.fixture
def next_version(tmp_path):
    """A site that differs in one file, `too-old-next.js`, which sets `window.upgraded`."""
    app = shutil.copytree(BUILT, tmp_path / "app")
    [old] = app.glob("assets/too-old-*")
    new = old.rename(old.with_name("too-old-next.js"))
    new.write_bytes(new.read_bytes() + b"window.upgraded = true;")
    page = app / "index.html"
    page.write_bytes(page.read_bytes().replace(old.name.encode(), new.name.encode()))
    build(tmp_path / "site", app)
    return tmp_path / "site"


def test_the_first_cards_come_before_the_engine_and_early_taps_are_kept(visit, site):
    let_through = threading.Event()
    site.before = lambda path: ".wasm" in path and not let_through.wait(300)
    hand = STAGES["four-cards"].example
    page = visit(f"/learn?lesson=four-cards&hand={hand.id}", PHONE)
    first, second, third, _ = hand.cards
    switch(page, "I do the sums", False)
    for place in 0, 1:
        for control in cards(page).nth(place), button(page, "plus"), cards(page).nth(place + 1):
            control.tap()
    expect(progress(page)).to_contain_text("Getting the game ready")
    assert_accessible(page)
    let_through.set()
    expect(steps(page)).to_contain_text([f"= {first + second}", f"= {first + second + third}"])
    expect(progress(page)).to_be_hidden()


@pytest.mark.key_job
def test_a_host_that_compresses_nothing_sends_under_6_mb_before_the_first_step(visit, site):
    page = visit(HAND, service_workers="block")
    play(page, "5 + 2")
    paths = {line.split()[1].partition("?")[0][1:] or "index.html" for line in site.asked}
    assert 4e6 < sum((site.folder / path).stat().st_size for path in paths) < 6e6


@pytest.mark.parametrize(("user_agent", "helpers"), [(None, 2), (IPAD, 0)], ids=["chrome", "ipad"])
def test_webkit_is_given_no_wasm_gc(visit, site, tmp_path, user_agent, helpers):
    site.folder = shutil.copytree(site.folder, tmp_path / "site")
    [script] = site.folder.glob("assets/worker-*")
    script.write_bytes(COUNT_WASM_GC.encode() + script.read_bytes())
    page = visit(HAND, user_agent=user_agent)
    play(page, "5 + 2")
    assert page.workers[0].evaluate("self.helpers") == helpers


@pytest.mark.parametrize(
    ("file", "status", "words"),
    [
        ("pyodide.asm", 503, "The download stopped"),
        ("runtime", 503, "The download stopped"),
        ("assets/worker", 503, "The download stopped"),
        ("python_stdlib", 200, "The download stopped"),  # with a page, as from a school's filter
        ("python_stdlib", 404, "A file is missing"),
        ("runtime", 404, "A file is missing"),
    ],
)
def test_a_failed_download_is_explained_and_can_be_tried_again(visit, site, file, status, words):
    site.before = lambda path: file in path and status
    page = visit(HAND, failed_requests=True)
    expect(progress(page)).to_contain_text(words)
    site.before = lambda path: None
    if words == "A file is missing":  # Giving up is no dead end either.
        button(page, "Cancel").click()
        expect(warning(page)).to_contain_text("That was cancelled.")
    button(page, "Try again").click()
    play(page, "5 + 2")


def test_a_file_that_a_newer_version_replaced_is_not_called_missing(visit, site, tmp_path):
    page = visit("/teacher?job=deck", failed_requests=True, service_workers="block")
    expect(page.get_by_role("main")).to_contain_text("Use each card once")
    newer = shutil.ignore_patterns("paperwork*")
    site.folder = shutil.copytree(site.folder, tmp_path / "site", ignore=newer)
    listing = site.folder / "offline.js"
    listing.write_bytes(listing.read_bytes().replace(b"paperwork.zip-", b"paperwork.zip-next"))
    button(page, "Download the deck").click()
    expect(progress(page)).to_contain_text("A newer Krypto has come out")


def test_printing_is_downloaded_when_needed_and_runs_under_the_policy_as_a_header(visit, site):
    site.headers["Content-Security-Policy"] = SITE_POLICY
    let_through = threading.Event()
    site.before = lambda path: "compiler" in path and not let_through.wait(300)
    page = visit("/teacher?job=deck")
    expect(page.get_by_role("main")).to_contain_text("Use each card once")
    assert not [line for line in site.asked if re.search("paperwork|compiler", line)]
    button(page, "Download the deck").click()
    expect(progress(page)).to_contain_text("tools for printing")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.\d"))
    with page.expect_download():
        let_through.set()


def test_slow_work_holds_up_no_move_and_can_be_cancelled(visit):
    page = visit(HAND, before=COUNT_WORKERS)
    play(page, "5 + 2")
    page.evaluate(
        """() => {
        const allow = ["join", "decimal", "repeating", "power", "sqrt"];
        const digits = Array.from({ length: 99 }, (_, more) => String(12345 + more));
        const slow = digits.map((each) => krypto.ask("fours", { digits: each, allow }));
        slow[0].then(() => { window.firstDone = true; });
        for (const each of slow) each.catch((error) => { window.refusal = error.message; });
        Promise.allSettled(slow).then(() => { window.allDone = true; });
        }"""
    )
    page.wait_for_function("() => window.firstDone")
    expect(progress(page)).to_contain_text("Working…")
    with page.expect_worker():  # the next piece of work gets a new one
        button(page, "Cancel").click()
    assert page.evaluate("window.refusal") == "That was cancelled."
    play(page, "24 + 9")
    assert not page.evaluate("window.allDone")
    link(page, "Back").click()
    page.wait_for_function("() => window.allDone")
    expect(progress(page)).to_be_hidden()
    page.wait_for_function("() => window.workers === 1")


@pytest.mark.key_job
def test_after_one_visit_it_plays_with_no_network(visit, site):
    page = visit("/", failed_requests=True)
    wait_until_installed(page)
    session = page.context.new_cdp_session(page)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in problems} <= {"in-incognito"}
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{site.url}/"
    session.send("Network.clearBrowserCache")
    site.stop()
    page.open("/daily")
    puzzle = linked_puzzle(page)
    play(page, *solve(puzzle.cards, puzzle.target).steps())
    expect(win(page)).to_be_visible()
    fonts = page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")
    assert set(fonts) - {"unloaded"} == {"loaded"}
    page.open("/teacher?job=worksheets")
    expect(progress(page)).to_contain_text("The download stopped")


def test_a_cache_that_another_app_deletes_is_filled_again_at_the_next_visit(visit, site):
    page = visit(HAND, failed_requests=True)
    wait_until_installed(page)
    whole = page.evaluate(SAVED_FILES)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    assert page.evaluate(SAVED_FILES) == 0
    page.reload()
    page.evaluate(
        f"""async () => {{
        for (let tries = 0; tries < 1200 && await ({SAVED_FILES})() < {whole}; tries++)
            await new Promise((resume) => setTimeout(resume, 100));
        }}"""
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.stop()
    page.reload()
    play(page, "5 + 2")


def test_a_new_version_takes_over_whole_and_keeps_what_was_stored(visit, site, next_version):
    page = visit(HAND, failed_requests=True)
    play(page, "5 + 2")
    wait_until_installed(page)

    # An upload that is only half done changes nothing, and nor does a filter's page.
    site.folder = next_version
    for status in 404, 200:
        site.before = lambda path, status=status: "too-old-next" in path and status
        assert not update(page)
    page.reload()
    play(page, "24 + 9")
    assert not page.evaluate("window.upgraded")

    site.before, site.asked[:] = lambda path: None, []
    assert update(page)
    assert not [line for line in site.asked if "engine/" in line]
    site.stop()
    play(page, "33 / 11")  # the open page goes on as it was
    link(page, "Back").click()
    page.wait_for_function("() => window.upgraded")
    link(page, "Free play").click()
    expect(steps(page)).to_have_count(3)


@pytest.mark.parametrize("path", ["/join?room=ABCDEF", "/host"])
def test_where_rooms_would_be_a_page_says_what_they_need(visit, path):
    expect(visit(path).get_by_role("main")).to_contain_text("krypto serve --lan")


def test_the_licences_ship(visit):
    page = visit("/more")
    link(page, "Licences").click()
    licences = page.get_by_role("group")
    expect(licences).to_have_count(len(licence_texts(BUILT)))
    assert all(len(text) > 500 for text in licences.all_text_contents())
    for name in "Mozilla Public License", "preact", "Andika", "Nunito":
        expect(page.get_by_role("main")).to_contain_text(name)
