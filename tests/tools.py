"""Programs that some tests need, and that `.ci/run` installs."""

import os
import shutil

import pytest


def need(available, what):
    """Skips the test without it, except in CI, which must run everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    need(path, name)
    return path
