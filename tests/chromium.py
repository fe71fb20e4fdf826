"""The browser that the tests, the fuzzer and the benchmarks drive. As a script, it gets one."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

_LIGHTEST_FIRST = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_BRITISH = "--accept-lang=en-GB"  # the source's own English, unless a test asks for another
_NONE = (
    "There is no Chromium on the PATH, and it could not be downloaded. Install Chromium or Chrome, "
    "or set KRYPTO_BROWSER to its path. To do without: .venv/bin/pytest --ignore tests/browser"
)


def launch(playwright: Playwright, *flags: str) -> Browser:
    flags = *_QUIET, _BRITISH, *flags
    return playwright.chromium.launch(executable_path=find_or_fetch(), args=flags)


def find_or_fetch() -> str | None:
    """The browser named in KRYPTO_BROWSER, or Chromium on the PATH, or `None` for Playwright's."""
    names = os.environ.get("KRYPTO_BROWSER"), *_LIGHTEST_FIRST
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not path and subprocess.run(fetch, capture_output=True).returncode:
        sys.exit(_NONE)
    return path


if __name__ == "__main__":
    find_or_fetch()
