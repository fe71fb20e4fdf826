import json
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto import PRESETS, solve
from krypto.api.dealing import DealRequest
from krypto.api.racing import RaceRequest, RaceTurn, race
from krypto.game.computer import Strength
from tests.browser.driving import PHONE, assert_accessible, button, play, store

STORED = Path(__file__).parents[1] / "releases" / "1.1" / "race.json"


def rival(page, strength):
    return page.get_by_role("button", name=f"{strength} Robot")


def solution(page):
    expect(page.locator("button.card").first).to_be_enabled()
    cards = map(int, page.locator("button.card").all_inner_texts())
    return solve(cards, int(page.locator(".goal .card").inner_text()))


def test_a_child_races_the_computer_and_a_reload_keeps_the_score(visit):
    page = visit("/join", PHONE)
    page.clock.install()
    page.open("/race")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    rival(page, "Gentle").tap()
    play(page, *solution(page).steps(), press="tap")
    expect(page.locator("#scores li")).to_contain_text(["✓ 1", "Gentle Robot"])
    page.reload()
    expect(page.locator("#scores li")).to_contain_text(["✓ 1", "Gentle Robot"])
    button(page, "Next hand").tap()
    expect(page.locator("#headline")).to_have_text("Hand 2 of 5")
    for part in "#scores", "#track", ".cards":
        expect(page.locator(part)).to_be_in_viewport()
    page.clock.resume()
    assert_accessible(page)


def test_the_robot_wins_in_its_own_time_and_shows_its_way(visit):
    page = visit("/race")
    page.clock.install()
    page.reload()
    rival(page, "Sharp").click()
    expect(page.locator("#headline")).to_have_text("Hand 1 of 5")
    page.clock.run_for(30_000)
    expect(page.locator("#news")).to_have_text("Sharp Robot won the hand.")
    page.keyboard.press("Space")  # as from a child who was still typing
    expect(page.locator("#board .message")).to_be_focused()
    expect(page.locator("#board .message")).to_contain_text("One way: ")
    button(page, "End the race").click()
    expect(rival(page, "Gentle")).to_be_visible()


def test_a_stored_race_goes_on(visit):
    page = visit("/join")
    page.evaluate("stored => Object.assign(localStorage, stored)", json.loads(STORED.read_text()))
    page.open("/race")
    expect(page.locator("#headline")).to_have_text("Hand 2 of 5")
    button(page, "Skip this hand").click()
    expect(page.locator("#board .message")).to_contain_text("One way: ")


@pytest.mark.parametrize(
    ("won", "verdict", "score"),
    [
        (3, "You win!", "You 3, Gentle Robot 2"),
        (0, "Gentle Robot wins this time.", "You 0, Gentle Robot 5"),
    ],
)
def test_a_race_ends_with_a_verdict_and_can_be_played_again(visit, won, verdict, score):
    order, turns, now = DealRequest(PRESETS["starter"], 1, seed="ending"), [], 0
    while (
        view := race(RaceRequest(order=order, strength=Strength.GENTLE, turns=tuple(turns)))
    ).due:
        if (hand := view.room.puzzle) and view.room.played < won:
            turns.append(
                RaceTurn(
                    now + 1,
                    "answer",
                    view.room.hand,
                    str(solve(hand.cards, hand.target, rules=hand.rules)),
                )
            )
        else:
            turns.append(RaceTurn(now := view.due))
    kept = {"order": asdict(order), "strength": "gentle", "turns": [*map(asdict, turns)]}
    page = visit("/join", PHONE)
    store(page, racing={**kept, "clock": now + 2})
    page.open("/race")
    expect(page.locator("#verdict")).to_have_text(verdict)
    expect(page.locator("#final-score")).to_have_text(score)
    assert_accessible(page)
    button(page, "Play again").tap()
    expect(page.locator("#headline")).to_have_text("Hand 1 of 5")
    expect(page.locator("#result")).to_be_hidden()
