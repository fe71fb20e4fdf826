import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto import PRESETS, solve
from krypto.api.dealing import DealRequest
from krypto.api.racing import RaceRequest, RaceTurn, race
from krypto.game.computer import Strength
from tests.browser.clocks import go_away, stop_the_clock
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    cards,
    coach,
    heading,
    numbers,
    pad,
    picture,
    play,
    record,
    store,
    store_as_they_are,
    table,
    tap_step,
    type_answer,
    under_more,
)

STORED = Path(__file__).parents[1] / "releases" / "1.1" / "race.json"


def rival(page, strength):
    return page.get_by_role("link", name=f"{strength} Robot")


def solution(page, rules=PRESETS["standard"]):
    expect(cards(page).first).to_be_enabled()
    target = table(page).get_by_text(re.compile(r"^Make \d+$")).last.inner_text()
    return solve(map(int, numbers(page)), int(target.removeprefix("Make")), rules=rules)


def test_a_child_races_the_computer_and_a_reload_keeps_the_score(visit):
    page = visit(device=PHONE)
    page.clock.install()
    page.open("/together")
    page.get_by_role("link", name="Race a robot").tap()
    rival(page, "Gentle").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    rival(page, "Gentle").tap()
    play(page, *solution(page).steps(), press="tap")
    expect(picture(page, "You 1, Gentle Robot 0")).to_be_visible()
    page.reload()
    expect(picture(page, "You 1, Gentle Robot 0")).to_be_visible()
    button(page, "Next hand").tap()
    expect(heading(page)).to_have_text("Hand 2 of 5")
    page.clock.resume()
    assert_fits(page)
    assert_accessible(page)


def test_the_robot_wins_in_its_own_time_and_the_pad_goes(visit):
    page = visit()
    store(page, switch_sums=True)
    page.clock.install()
    page.open("/race")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    rival(page, "Sharp").click()
    tap_step(page, solution(page).steps()[0])
    expect(pad(page)).to_be_visible()
    go_away(page, 170)
    expect(coach(page)).to_contain_text("Sharp Robot won the hand. One way: ")
    expect(pad(page)).to_be_hidden()
    page.keyboard.press("Enter")  # as from a child who was giving a result
    under_more(page, "End the race")
    expect(rival(page, "Gentle")).to_be_visible()
    assert "race" not in record(page)
    page.clock.run_for(1000)  # The app hears of links in an effect, which needs a frame.
    rival(page, "Sharp").click()
    expect(heading(page)).to_have_text("Hand 1 of 5")


def test_a_stored_race_goes_on(visit):
    page = visit()
    store_as_they_are(page, json.loads(STORED.read_text()))
    page.open("/race")
    expect(heading(page)).to_have_text("Hand 2 of 5")
    under_more(page, "Skip this hand")
    expect(coach(page)).to_contain_text("One way: ")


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
    page = visit(device=PHONE)
    store(page, racing={**kept, "clock": now + 2})
    page.open("/race")
    expect(page.get_by_role("heading", level=2)).to_have_text(verdict)
    expect(page.get_by_text(score)).to_be_visible()
    assert_accessible(page)
    button(page, "Play again").tap()
    expect(heading(page)).to_have_text("Hand 1 of 5")


def rung(page, name):
    return page.get_by_role("listitem").get_by_role("link", name=name)


def race_pip(page, wins):
    """Wins the first hands, and skips the rest."""
    for place in range(5):
        if place:
            button(page, "Next hand").click()
        expect(heading(page)).to_have_text(f"Hand {place + 1} of 5")
        if place < wins:
            type_answer(page, str(solution(page, PRESETS["starter"])))
        else:
            under_more(page, "Skip this hand")


def test_beating_a_robot_is_recorded_once_and_leads_up_the_ladder(visit):
    page = visit(device=PHONE)
    stop_the_clock(page, "/race")
    expect(rung(page, "Pip")).to_have_attribute("aria-current", "step")
    expect(rung(page, "Pip")).to_be_in_viewport()
    rung(page, "Pip").tap()
    race_pip(page, wins=2)
    verdict = page.get_by_role("heading", level=2)
    expect(verdict).to_have_text("Pip is not beaten this time.")
    expect(page.get_by_text("Win 3 of the 5 hands")).to_be_visible()
    button(page, "Play again").tap()
    race_pip(page, wins=3)
    expect(verdict).to_have_text("You beat Pip!")
    page.reload()
    expect(verdict).to_have_text("You beat Pip!")
    expect(picture(page, "1 of 12 robots beaten")).to_be_visible()
    button(page, "Race Dot").tap()
    expect(picture(page, "You 0, Dot 0")).to_be_visible()
    under_more(page, "End the race")
    expect(rung(page, "Pip")).to_contain_text("Beaten on 1 March. You won 1 of 2 races.")
    expect(rung(page, "Dot")).to_have_attribute("aria-current", "step")
    assert [*record(page)["feats"]["rivalries"]] == ["pip"]
    page.clock.resume()
    assert_accessible(page)


@pytest.mark.served
@pytest.mark.parametrize("closes", [True, False])
def test_the_robot_finishes_one_hand_while_the_player_is_away_and_then_waits(visit, closes):
    page = visit()
    stop_the_clock(page, "/race?robot=pip")
    dealt = numbers(page)
    go_away(page, 5)
    page.reload()
    assert numbers(page) == dealt
    expect(cards(page).first).to_be_enabled()
    if closes:
        page.open("/more")
        page.clock.fast_forward(86_400_000)
        page.open("/race")
    else:
        go_away(page, 86_400)
    expect(coach(page)).to_contain_text("Pip won the hand.")
    go_away(page, 86_400)
    expect(picture(page, "You 0, Pip 1")).to_be_visible()
    button(page, "Next hand").click()
    expect(heading(page)).to_have_text("Hand 2 of 5")
