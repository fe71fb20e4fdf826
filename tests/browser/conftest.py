import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import LAPTOP
from tests.live_server import LiveServer

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server():
    with LiveServer() as running:
        yield running


@pytest.fixture(scope="module")  # Playwright's event loop would get in the way of other tests' own
def browser():
    """The browser named in KRYPTO_BROWSER, or Chromium on the PATH, or Playwright's own."""
    names = os.environ.get("KRYPTO_BROWSER"), "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if not path:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new visitor. An error in its console fails the test."""
    contexts, errors = [], []

    def open_page(path, device=LAPTOP, *, before=None, failed_requests=False, **options):
        context = browser.new_context(
            base_url=server.url, **{"reduced_motion": "reduce", **device, **options}
        )
        contexts.append(context)
        if before:
            context.add_init_script(before)
        page = context.new_page()

        def note(message):
            expected = failed_requests and message.text.startswith("Failed to load resource")
            if message.type == "error" and not expected:
                errors.append(message.text)

        page.on("console", note)
        page.on("pageerror", errors.append)
        page.goto(path)
        expect(page.locator("main")).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
