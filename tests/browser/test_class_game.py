"""A projector and its pupils, each in a browser of their own, with nothing between them."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from krypto import Puzzle
from krypto.api.class_game import ClassGameRequest, open_class_game
from krypto.classroom.class_game import lettered_ways
from tests.browser.driving import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    button,
    coach,
    heading,
    link,
    numbers,
    type_answer,
)
from tests.browser.installing import wait_until_installed
from tests.browser.teaching import SITE, add_pupils, go, mark, papers, unlock

COPYING = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


def shown(page, words):
    return page.get_by_role("img", name=words).get_attribute("aria-label").removeprefix(words)


def key_on(projector):
    return shown(projector, "The key is ")


def lead(projector, teams="None"):
    """Starts a game, and returns its code and its hands."""
    projector.get_by_label("Game").select_option("The full game: five cards, up to 25")
    projector.get_by_label("Teams").select_option(teams)
    button(projector, "Start a class game").click()
    code = shown(projector, "The code is ")
    hands = open_class_game(ClassGameRequest(code)).hands
    return code, [Puzzle.from_id(hand.puzzle.id) for hand in hands]


def fragment_on(projector):
    if (asking := projector.get_by_text("Get a link")).count():
        asking.click()
        projector.get_by_label("The address of").fill(SITE)
        button(projector, "Use this address").click()
    expect(projector.get_by_alt_text("A QR code")).to_be_visible()
    button(projector, "Copy the link").click()
    address, _, fragment = projector.evaluate("window.copied").partition("#")
    assert address == f"{SITE}class.html"
    return fragment


def join(pupil, code):
    pupil.get_by_label("Type the code").fill(code)
    button(pupil, "Join").click()


def give_key(pupil, key):
    if not pupil.get_by_label("Type the key").count() and button(pupil, "New key").count():
        button(pupil, "New key").click()
    pupil.get_by_label("Type the key").fill(key)


def find(pupil, puzzle, letter):
    type_answer(pupil, lettered_ways(puzzle)[letter].pretty())
    expect(pupil.get_by_role("heading", name=f"You found way {letter}.")).to_be_visible()


def assert_at(pupil, place, puzzle):
    expect(heading(pupil)).to_have_text(f"Hand {place}")
    assert numbers(pupil) == [*map(str, puzzle.cards)]


@pytest.mark.static
def test_a_class_plays_with_the_network_off_and_clocks_that_disagree(visit, site):
    projector = visit("/lead", PROJECTOR, before=COPYING, failed_requests=True)
    red, blue = (visit("/class", PHONE, failed_requests=True) for _ in range(2))
    for page, year in (projector, 2027), (red, 2001), (blue, 2040):
        wait_until_installed(page)
        page.clock.set_fixed_time(datetime(year, 3, 1, 9))
        page.context.set_offline(True)
    site.stop()
    code, hands = lead(projector, "2 tables")
    fragment_on(projector)
    button(projector, "First hand").click()
    red.reload()
    join(red, code.lower())
    give_key(red, key_on(projector))
    assert_at(red, 1, hands[0])
    find(red, hands[0], "B")
    button(red, "Find another way").click()
    find(red, hands[0], "A")
    expect(red.get_by_role("main")).to_contain_text("You have also found B.")
    button(projector, "Way B").click()
    ways = len(lettered_ways(hands[0]))
    wall = projector.get_by_role("region", name="Ways")
    expect(wall).to_contain_text(f"We have found 1 of {ways} ways.")
    expect(wall).to_contain_text(lettered_ways(hands[0])["B"].pretty())
    played = projector.get_by_role("region", name="A method, step by step")
    expect(played).to_contain_text(f"= {hands[0].target}")
    button(projector, "Table 2 0").click()

    button(projector, "Next hand").click()
    projector.reload()
    button(projector, "How to join").click()
    blue.goto(f"{site.address('/class')}#{fragment_on(projector)}")
    assert_at(blue, 2, hands[1])
    projector.keyboard.press("Escape")
    give_key(red, key_on(projector))
    expect(heading(red)).to_have_text("Hand 2")
    red.reload()
    assert_at(red, 2, hands[1])
    find(blue, hands[1], "A")
    button(projector, "More").click()
    button(projector, "Finish the game").click()
    expect(projector.get_by_role("main")).to_contain_text("Table 2 wins!")
    for pupil in red, blue:
        give_key(pupil, key_on(projector))
        button(pupil, "I have no number").click()
        expect(pupil.get_by_label("Your code")).to_contain_text("KH1")


@pytest.mark.served
def test_slips_are_noticed_hints_help_and_the_game_joins_the_term(visit):
    projector = visit("/teacher?job=class", {"viewport": {"width": 1366, "height": 625}})
    add_pupils(projector, "Red", "Blue")
    unlock(projector)
    number = projector.get_by_role("list", name="Pupils").get_by_role("link").last.inner_text()
    go(projector, "Lead a class game")
    code, hands = lead(projector, "8 tables")
    assert_accessible(projector)
    button(projector, "First hand").click()
    key = key_on(projector)
    button(projector, "Way A").click()
    expect(button(projector, "Next step")).to_be_visible()
    assert_fits(projector)
    assert_accessible(projector)
    projector.set_viewport_size({"width": 360, "height": 640})
    button(projector, "Close").click()
    button(projector, "More").click()
    button(projector, "Take back the last letter or point").click()
    expect(button(projector, "Way A")).to_have_attribute("aria-pressed", "false")

    pupil = visit("/together", PHONE, failed_requests=True)
    pupil.get_by_role("link", name="Join a class game").click()
    join(pupil, code[:-1] + ("1" if code[-1] != "1" else "2"))
    expect(pupil.get_by_role("main")).to_contain_text("That code is mistyped.")
    join(pupil, code)
    give_key(pupil, f"{key[:3]}{(int(key[3]) + 1) % 10}")
    expect(pupil.get_by_role("main")).to_contain_text("not a key to this game")
    assert not re.search(r"\bMake\b", pupil.inner_text("main"))
    give_key(pupil, key)
    assert_at(pupil, 1, hands[0])
    task = coach(pupil).inner_text()
    button(pupil, "Hint").click()
    expect(coach(pupil)).not_to_have_text(task)
    find(pupil, hands[0], "A")
    assert_fits(pupil)
    assert_accessible(pupil)

    button(projector, "Next hand").click()
    button(projector, "More").click()
    button(projector, "Finish the game").click()
    give_key(pupil, key_on(projector))
    pupil.get_by_label("To hand in your work").fill(number)
    button(pupil, "Hand in").click()
    link(projector, "Add to the term").click()
    unlock(projector)
    button(projector, "Add to My class").click()
    expect(heading(projector)).to_have_text("Mark what came in")
    mark(projector, pupil.get_by_label("Your code").inner_text())
    expect(papers(projector)).to_have_text(["Blue 1 of 2"])
