"""What each release stored in a browser opens in every later one."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto.game.stages import STAGES
from tests.browser.driving import GUIDE, button, store, type_answer

RELEASES = Path(__file__).parent.parent / "releases"
STORED = (RELEASES / "1.0/browser.json").read_text("utf-8")


@pytest.mark.key_job
def test_the_first_releases_state_opens_whole(visit, site, server):
    page = visit("/join")
    page.evaluate("stored => Object.assign(localStorage, stored)", json.loads(STORED))
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    page.open("/")
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])
    expect(page.locator("#ways li")).to_have_text(["(9 + 11) × 2 − 24 + 5"])
    button(page, "Rules and level").click()
    expect(page.get_by_label("Five cards, up to 10")).to_be_checked()
    page.open("/daily")
    expect(page.locator("#streak")).to_contain_text("Streak: 1 day")
    page.open("/journey")
    expect(page.locator("#map .finished")).to_contain_text(["How to play"])
    page.open("/variations")
    expect(button(page, "10 ✓")).to_be_visible()
    expect(page.locator("#fours .instructions")).to_contain_text("joined digits")
    page.open(f"/projector?hand={GUIDE.id}")
    button(page, "Show the methods from earlier").click()
    expect(page.locator("#methods")).to_contain_text("231 ÷ 11 = 21")
    if site is server:
        page.open("/host")
        expect(page.locator("#old-rooms button")).to_have_count(1)


@pytest.mark.served
def test_what_the_second_release_added_opens_whole(visit):
    stored = (RELEASES / "1.1/browser.json").read_text("utf-8")
    page = visit("/join")
    page.evaluate("stored => Object.assign(localStorage, stored)", json.loads(stored))
    page.open(f"/?hand={GUIDE.id}")
    expect(page.locator("#hints li")).to_have_text(["A gentle hint."])
    button(page, "Hint").click()
    expect(page.locator("#board .message")).to_have_text("A bigger hint.")
    page.open("/?hand=K0A4328N")
    expect(page.locator("#win")).to_be_visible()
    store(page, journey={"stage": "one", "stars": [["one", 9]], "wins": 5, "run": 0, "sums": 0})
    page.open(f"/learn?lesson=one&hand={STAGES['one'].example.id}")
    type_answer(page, "13+12-5-4+2")  # it makes no one, but an earlier win did
    expect(page.locator("#win-news")).to_have_text("You finished this stage!")
