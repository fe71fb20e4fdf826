from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import LAPTOP
from tests.chromium import launch
from tests.file_server import FileServer
from tests.live_server import LiveServer

expect.set_options(timeout=60_000)

BUILT = Path(__file__).parents[2] / "build" / "site"


def pytest_generate_tests(metafunc):
    """A test that visits a page runs on the server and on the static site, unless marked.

    Each load of the static site starts Python again, so `make test` runs only a `key_job` there.
    """
    if "site" in metafunc.fixturenames:
        marked = metafunc.definition.get_closest_marker
        static = pytest.param("static", marks=[] if marked("key_job") else [pytest.mark.slow])
        ways = ["served"] * (not marked("static")) + [static] * (not marked("served"))
        metafunc.parametrize("site", ways, indirect=True)


@pytest.fixture
def static_site():
    assert BUILT.exists(), "Run make site first."
    with FileServer(BUILT) as running:
        yield running


@pytest.fixture
def site(request):
    return request.getfixturevalue("server" if request.param == "served" else "static_site")


@pytest.fixture(scope="session")
def server():
    with LiveServer() as running:
        yield running


@pytest.fixture(scope="module")  # Playwright's event loop would get in the way of other tests' own
def browser():
    with sync_playwright() as playwright:
        # Optimising Pyodide doubles the cost of a start, and no test runs long enough to gain.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new visitor. `page.open` goes to another. An error in the console fails.

    With no path, the app is not started, so that its storage or its clock can be set first.
    """
    contexts, errors = [], []

    def open_page(path=None, device=LAPTOP, *, before=None, failed_requests=False, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        context.set_default_timeout(120_000)
        contexts.append(context)
        if before:
            context.add_init_script(before)
        page = context.new_page()

        def note(message):
            expected = failed_requests and message.text.startswith("Failed to load resource")
            if message.type == "error" and not expected:
                errors.append(message.text)

        context.on("console", note)
        context.on("weberror", lambda event: errors.append(event.error))
        page.open = partial(load, page)
        page.open(path)
        return page

    def load(page, path):
        page.goto(site.address(path) if path else site.inert)
        if path:
            page.locator("main").wait_for()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
