"""The browser that the tests, the fuzzer and the benchmarks drive."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

_LIGHTEST_FIRST = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch(playwright: Playwright) -> Browser:
    """The browser named in KRYPTO_BROWSER, or Chromium on the PATH, or Playwright's own."""
    names = os.environ.get("KRYPTO_BROWSER"), *_LIGHTEST_FIRST
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if not path:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=path, args=_QUIET)
