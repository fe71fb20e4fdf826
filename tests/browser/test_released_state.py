"""What the first release stored in a browser opens in every later one."""

import json
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import GUIDE, button

STORED = (Path(__file__).parent.parent / "releases/1.0/browser.json").read_text("utf-8")


def test_the_first_releases_state_opens_whole(visit):
    page = visit("/join")
    page.evaluate("stored => Object.assign(localStorage, stored)", json.loads(STORED))
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    page.goto("/")
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])
    expect(page.locator("#ways li")).to_have_text(["(9 + 11) × 2 − 24 + 5"])
    button(page, "Rules and level").click()
    expect(page.get_by_label("Game")).to_have_value("primary")
    page.goto("/daily")
    expect(page.locator("#streak")).to_contain_text("Streak: 1 day")
    page.goto("/learn")
    expect(button(page, "How to play ✓")).to_be_visible()
    page.goto("/variations")
    expect(button(page, "10 ✓")).to_be_visible()
    expect(page.locator("#fours .instructions")).to_contain_text("joined digits")
    page.goto(f"/projector?hand={GUIDE.id}")
    button(page, "Show the methods from earlier").click()
    expect(page.locator("#methods")).to_contain_text("(5+2)(24+9)/11")
    page.goto("/host")
    expect(page.locator("#old-rooms button")).to_have_count(1)
