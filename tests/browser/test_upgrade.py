"""A browser that has used a real build of the last release upgrades, and loses nothing."""

import re
import sys
from datetime import date, datetime
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from krypto import Puzzle, solve
from krypto.classroom.homework.link import Homework
from krypto.game.daily import daily_hands
from tests.browser.driving import GUIDE, LAPTOP, SIGN_NAMES, button, link, play, steps, win
from tests.browser.installing import update, wait_until_installed
from tests.browser.teaching import go, grid, mark, panel, paste, unlock
from tests.classroom.teacher import code_for
from tests.live_server import LiveServer
from tests.release import RELEASED_PYTHON, RELEASED_SITE
from tests.room_client import open_room
from tests.tools import need

pytestmark = pytest.mark.slow

QUIZ = "Name,4 3 2 → 10\nCrimson,4x3-2\nBlue,see my book\nGone,4+3+2"
HAND = f"/?hand={GUIDE.id}"
WHOLE_WAY = "5 + 2", "24 + 9", "33 / 11", "7 * 3"


@pytest.fixture
def page(browser):
    need(Path(RELEASED_SITE, "offline.js").exists(), "the last release, from `make release`")
    errors = []
    with browser.new_context(**LAPTOP, reduced_motion="reduce") as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.on("pageerror", errors.append)
        yield page
    assert errors == []


def play_in_the_release(page, *steps):
    for step in steps:
        left, sign, right = step.split()[:3]
        cards = page.get_by_role("group", name="Cards")
        button(cards, left).first.click()
        button(page, SIGN_NAMES[sign]).click()
        cards.get_by_role("button", name=right, exact=True, pressed=False).first.click()
        expect(cards.get_by_role("button", pressed=True)).to_have_count(0)


def players(page, host):
    """Each player's name and stars."""
    page.goto(host.address("/players"))
    listed = page.get_by_role("main").get_by_role("button", name=re.compile(r"\d+ stars?"))
    expect(listed).to_have_count(2)
    return [
        re.search(r"(Player 1|Blue).*?(\d+) star", each.aria_snapshot()).groups()
        for each in listed.all()
    ]


def use_the_release(page, host):
    """Player 1 wins a hand. Blue wins two days' Daily, and is halfway through that same hand."""
    won = page.get_by_role("heading", name="Krypto!")
    page.goto(host.address(HAND))
    play_in_the_release(page, *WHOLE_WAY)
    expect(won).to_be_visible()
    page.goto(host.address("/players"))
    page.get_by_label("A new player's name").fill("Blue")
    button(page, "Add").click()
    expect(link(page, "Blue")).to_be_visible()
    for day in 1, 2:
        page.clock.set_fixed_time(datetime(2027, 3, day, 12))
        page.goto(host.address("/daily"))
        easy = daily_hands(date(2027, 3, day))[0]
        play_in_the_release(page, *solve(easy.cards, easy.target).steps())
        expect(won).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Streak: 2 days")
    before = players(page, host)
    assert all(int(stars) > 0 for _, stars in before)
    page.goto(host.address(HAND))
    play_in_the_release(page, *WHOLE_WAY[:2])
    return before


def assert_all_is_kept(page, host, before):
    expect(link(page, "Back")).to_be_visible()  # which the release did not have
    expect(steps(page)).to_have_text(["5 + 2 = 7", "24 + 9 = 33"])
    assert players(page, host) == before
    page.goto(host.address("/daily"))
    expect(button(page, "Streak: 2 days")).to_be_visible()
    page.goto(host.address(HAND))
    play(page, *WHOLE_WAY[2:])
    expect(win(page)).to_be_visible()
    [first, blue] = players(page, host)
    assert first == before[0]
    assert int(blue[1]) > int(before[1][1])
    expect(page.get_by_text("cannot be read")).to_have_count(0)


def test_an_installed_site_upgrades_with_every_player_star_streak_and_step(page, static_site):
    this_build, static_site.folder = static_site.folder, RELEASED_SITE
    before = use_the_release(page, static_site)
    wait_until_installed(page)
    static_site.folder = this_build
    assert update(page)
    static_site.stop()  # so that only what the upgrade installed can answer
    page.reload()
    assert_all_is_kept(page, static_site, before)


def test_served_pages_upgrade_with_all_that_and_a_seat_in_a_room(page):
    with (
        LiveServer(python=RELEASED_PYTHON) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=120) as http,
    ):
        before = use_the_release(page, server)
        [host] = open_room(http, mode="everyone", seconds=3600)
        in_the_room = server.address(f"/join?room={host.code}")
        page.goto(in_the_room)
        page.get_by_label("Your name").fill("Blue")
        with page.expect_response("**/players"):
            button(page, "Join").click()
        host.send("start").raise_for_status()
        dealt = Puzzle.from_id(host.view()["puzzle"]["id"])
        first, *rest = solve(dealt.cards, dealt.target, rules=dealt.rules).steps()
        play_in_the_release(page, first)

        server.kill()
        server.python = sys.executable
        server.start()
        page.goto(server.address(HAND))
        assert_all_is_kept(page, server, before)
        page.goto(in_the_room)
        with page.expect_response("**/commands"):
            play(page, *rest)
        [(name, score)] = host.scores().items()
        assert (name, score > 0) == ("Blue", True)


def teach_in_the_release(page, host):
    """Sets homework, marks a code for it and a quiz, and overrules. Gives a code still to come."""
    page.goto(host.address("/teacher?job=class"))
    page.get_by_label("Pupils: a name").fill("Crimson, 1\nBlue, 1\nGone, 1")
    expect(page.get_by_label("Name in row")).to_have_count(3)
    button(page, "Add these pupils").click()
    expect(page.get_by_label("Level of")).to_have_count(3)
    crimson, blue, _ = map(int, page.locator("#pupil-list strong").all_inner_texts())
    button(page, "Homework").click()
    page.get_by_label("How many").fill("2")
    button(page, "Preview the hands").click()
    button(page, "Set this homework").click()
    expect(posted := page.locator("#homework-link")).to_have_value(re.compile("KS1"))
    homework = Homework.from_link(posted.input_value())
    for text, name in (code_for(homework, crimson, 1), "Crimson"), (QUIZ, "Gone"):
        button(page, "Marking").click()
        page.get_by_label("Paste codes").fill(text)
        button(page, "Mark").click()
        expect(page.locator("#marking .result")).to_contain_text(name)
        button(page, "Add to the term").click()
        expect(page.locator("#done")).to_contain_text("3 pupils" if text == QUIZ else "1 pupil")
    button(page, "Term").click()
    page.locator("#unread").get_by_label("Mark right: Blue").click()
    expect(page.locator("#unread")).to_be_hidden()
    button(page, "Class").click()
    button(page, "Remove Gone").click()
    button(page, "Remove").click()
    expect(page.get_by_label("Level of")).to_have_count(2)
    return code_for(homework, blue, 2)


def test_a_class_carries_on(page):
    with LiveServer(python=RELEASED_PYTHON) as server:
        page.clock.set_fixed_time(datetime(2027, 3, 2, 12))  # so that all is in one week
        late_code = teach_in_the_release(page, server)
        server.kill()
        server.python = sys.executable
        server.start()
        page.goto(server.address("/teacher?job=term"))
        unlock(page)
        rows = ["Crimson2 of 3", "Blue1 of 1, and 1 not handed in"]
        expect(grid(page)).to_have_text(rows)
        mark(page, late_code)
        paste(page, QUIZ)
        button(page, "Add them to it").click()
        expect(panel(page, "Whose are these?").get_by_role("listitem")).to_contain_text(["Gone"])
        go(page, "See who needs help")
        expect(grid(page)).to_have_text(["Crimson2 of 3", "Blue3 of 3"])
