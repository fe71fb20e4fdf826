import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto.game.stages import STAGES
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    button,
    choose_file,
    linked_puzzle,
    play,
    win_by_typing,
)

SAVED = Path(__file__).parents[1] / "releases" / "1.1" / "progress.json"
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"


def add_player(page, name):
    page.open("/players")
    page.get_by_label("A new player's name").fill(name)
    button(page, "Add").click()


def load(page, content):
    choose_file(page.locator("#file"), content)


def test_two_children_share_a_tablet_and_one_takes_their_progress_home(visit):
    page = visit(f"/?hand={GUIDE.id}", PHONE)
    play(page, "5 + 2")
    add_player(page, "<b>Blue</b>")
    expect(page.locator("#player")).to_have_text("<b>Blue</b>")
    expect(page.get_by_label("My age")).to_be_visible()
    page.open(f"/?hand={GUIDE.id}")
    expect(page.locator("button.card:enabled")).to_have_count(5)
    win_by_typing(page)
    page.locator("#player").tap()
    expect(page.locator("#players button")).to_contain_text(["0 stars", "2 stars"])
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Save to a file").tap()
    page.get_by_role("button", name="Player 1").tap()
    expect(page.locator("#player")).to_have_text("Player 1")
    page.open(f"/?hand={GUIDE.id}")
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])

    home = visit("/players")
    load(home, download.value.path().read_bytes())
    expect(home.locator("#done")).to_have_text("Welcome back, <b>Blue</b>. You have 2 stars.")
    home.open("/")
    assert linked_puzzle(home) == GUIDE
    expect(home.locator("#stars .earned")).to_have_count(2)


@pytest.mark.served
def test_a_stored_file_opens_whole_and_replaces_nobody_unasked(visit):
    page = visit("/players")
    load(page, b"\xef\xbb\xbf" + SAVED.read_bytes())
    expect(page.locator("#done")).to_contain_text("Red. You have 15 stars.")
    for answer, players in ("Cancel", 2), ("Use the file's", 2), ("Keep both", 3):
        load(page, SAVED.read_bytes())
        button(page, answer).click()
        expect(page.locator("#players button")).to_have_count(players)
    expect(page.locator("#player")).to_have_text("Red (2)")
    page.open("/journey")
    expect(page.locator("#totals li")).to_have_text(
        ["15 stars", f"1 of {len(STAGES)} stages", "8 hands won", "14 sums done"]
    )
    expect(page.locator("#slip-list")).to_have_text("7 − 4")
    page.open("/")
    expect(page.locator("h1")).to_contain_text("Up to ten")
    expect(page.locator("#steps li")).to_have_text(["7 + 3 = 10"])


@pytest.mark.served
def test_a_file_that_is_not_whole_is_refused_and_changes_nothing(visit, tmp_path):
    page, saved = visit("/players"), json.loads(SAVED.read_bytes())
    before = page.evaluate(STORAGE)
    for content, words in [
        (SAVED.read_bytes()[:200], "cut short"),
        (json.dumps({**saved, "version": 2}).encode(), "newer Krypto"),
        (json.dumps({**saved, "items": {"journey": {"stars": 3}}}).encode(), "damaged"),
        (b"", "not a file of Krypto progress"),
        (json.dumps({**saved, "items": None}).encode(), "damaged"),
        (b" " * 21_000_000, "too large"),
    ]:
        (tmp_path / "file").write_bytes(content)  # a large one is slow to send as a buffer
        page.locator("#file").set_input_files(tmp_path / "file")
        expect(page.locator("#error")).to_contain_text(words)
    assert page.evaluate(STORAGE) == before


@pytest.mark.served
def test_a_player_is_removed_only_when_asked_twice_and_names_stay_apart(visit):
    page = visit("/players")
    load(page, SAVED.read_bytes())
    expect(page.locator("#player")).to_have_text("Red")
    add_player(page, " red ")
    expect(page.locator("#error")).to_contain_text("already a player called Red")
    for answer, players in ("Keep", 2), ("Remove", 1):
        button(page, "Remove this player").click()
        button(page, answer).click()
        expect(page.locator("#players button")).to_have_count(players)
    assert "krypto.p1." not in page.evaluate(STORAGE)


@pytest.mark.served
def test_a_store_that_keeps_nothing_is_reported(visit):
    page = visit("/players", before='Storage.prototype.setItem = () => { throw new Error("full") }')
    expect(page.locator("#unkept")).to_be_visible()
