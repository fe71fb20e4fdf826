"""What each release stored in a browser opens in every later one."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    GUIDE,
    button,
    coach,
    link,
    picture,
    play,
    stars_won,
    steps,
    store,
    store_as_they_are,
    under_more,
    warning,
    win,
)

RELEASES = Path(__file__).parent.parent / "releases"


def with_stored(visit, release):
    page = visit()
    stored = json.loads((RELEASES / release / "browser.json").read_bytes())
    store_as_they_are(page, stored)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    return page


@pytest.mark.key_job
def test_the_first_releases_state_opens_whole(visit):
    page = with_stored(visit, "1.0")
    page.open("/")
    expect(steps(page)).to_have_text(["5 + 2 = 7"])
    expect(warning(page)).to_be_empty()
    play(page, "24 + 9", "33 / 11", "7 * 3")
    expect(page.get_by_label("Ways", exact=True)).to_contain_text("(9 + 11) × 2 − 24 + 5")
    under_more(page, "Rules and level")
    expect(page.get_by_label("Five cards, up to 10")).to_be_checked()
    page.open("/daily")
    expect(button(page, "Streak: 1 day")).to_be_visible()
    page.open("/journey")
    expect(link(page, "How to play Finished")).to_be_visible()


@pytest.mark.served
def test_what_the_second_release_added_opens_whole(visit):
    page = with_stored(visit, "1.1")
    page.open(f"/?hand={GUIDE.id}")
    button(page, "Hint").click()
    expect(coach(page)).to_have_text("A bigger hint.")
    page.open("/?hand=K0A4328N")
    expect(win(page)).to_be_visible()
    store(page, journey={"stage": "one", "stars": [["one", 10]], "wins": 5, "run": 0, "sums": 0})
    page.open("/learn?lesson=one")
    expect(picture(page, "1 of 3 hands won by yourself")).to_be_visible()  # a win by its strategy


@pytest.mark.served
def test_a_players_record_opens_whole(visit):
    page = with_stored(visit, "2.0")
    page.open("/")
    button(page, "OK").click()
    expect(stars_won(page)).to_have_count(1)
    expect(picture(page, "16 stars")).to_be_visible()
    page.open("/race?robot=pip")
    under_more(page, "End the race")
    expect(page.get_by_role("link", name="Pip")).to_contain_text("You won 1 of 3 races.")
    page.open("/daily?day=2027-03-01")
    expect(button(page, "Easy, done")).to_be_visible()
    page.open("/teacher")
    expect(page.get_by_label("Sprache")).to_have_value("de")
