"""One hand in Safari's engine. This WebKit is recent, so old versions are left to the lint."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from krypto import Puzzle
from tests.file_server import FileServer
from tests.live_server import LiveServer
from tests.tools import need

SITE = Path(__file__).parents[2] / "build/site"
PATIENCE = 180


@pytest.fixture
def screen():
    """The name of a virtual display."""
    found = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    need(found, "WebKitWebDriver and Xvfb: Debian's webkit2gtk-driver and xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(screen):
    environment = os.environ | {"DISPLAY": screen, "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver


@pytest.mark.parametrize("host", [LiveServer, lambda: FileServer(SITE)], ids=["served", "site"])
def test_a_hand_is_played_to_the_end(webkit, host):
    def shown(selector):
        wait = WebDriverWait(webkit, PATIENCE, 0.1)
        found = wait.until(element_to_be_clickable((By.CSS_SELECTOR, selector)), selector)
        # A new card slides into place over its neighbours, and would take their clicks.
        wait.until_not(lambda _: webkit.execute_script("return document.getAnimations().length"))
        return found

    with host() as running:
        webkit.get(running.address(f"/?hand={Puzzle((5, 9, 11, 2, 24), 21).id}"))
        steps = [(5, "+", 2), (24, "+", 9), (33, "/", 11), (7, "*", 3)]
        for number, (left, sign, right) in enumerate(steps, 1):
            shown(f'.card[aria-label="{left}"]').click()
            shown(f'.signs [value="{sign}"]').click()
            shown(f'.card[aria-label="{right}"]').click()
            step = shown(f"#steps li:nth-child({number})")
        assert step.text == "7 × 3 = 21"
        assert shown("#win-title").text == "Krypto!"
