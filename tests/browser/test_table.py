"""Two to four players round one device."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto import PRESETS, solve
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    card,
    dialog,
    heading,
    play,
    steps,
    store_as_they_are,
    under_more,
)

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
STILL = 1100  # milliseconds, after which a button counts again


def seat(page, name):
    return page.get_by_role("region", name=name, exact=True)


def caller(page):
    return page.get_by_role("heading", name="show us!")


def news(page):
    return page.get_by_role("main").get_by_role("status")


def hands(within):
    return within.get_by_role("img", name=re.compile("^Make"))


def hand_on(within):
    target, *cards = map(int, re.findall(r"\d+", hands(within).get_attribute("aria-label")))
    return cards, target


def set_up(visit, device=TABLET, players=2, **choices):
    """The table's clock moves only when a test moves it."""
    page = visit("/together", device)
    page.get_by_role("link", name="Round one device").click()
    button(page, f"{players} players").click()
    page.get_by_text("Length, robots").click()
    for label, choice in choices.items():
        page.get_by_label(label.replace("_", " "), exact=True).select_option(choice)
    page.clock.install()
    page.reload()
    button(page, "Start").wait_for()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    button(page, "Start").click()
    return page


def turn_over(page):
    expect(page.get_by_role("timer", name="Get ready")).to_be_visible()
    page.clock.run_for(3000)


def call(page, name):
    page.clock.run_for(STILL)
    seat(page, name).get_by_role("button").click(force=True)
    expect(caller(page)).to_have_text(f"{name}, show us!")
    page.clock.run_for(500)


def win_the_hand(page, name, within=None, rules=PRESETS["primary"]):
    solution = solve(*hand_on(within or page), rules=rules).steps()
    call(page, name)
    play(page, *solution)
    expect(caller(page)).to_have_count(0)


def agree(page, what, *names):
    button(page, what).click()
    for name in names:
        seat(page, name).get_by_role("button").click(force=True)


def test_a_game_takes_three_presses_outlasts_a_reload_and_ends_with_a_winner(visit):
    page = set_up(visit, Length="First to 3 hands")
    turn_over(page)
    assert_fits(page)
    first, *rest = solve(*hand_on(page), rules=PRESETS["primary"]).steps()
    call(page, "Blue")
    title, number = caller(page).bounding_box(), card(page, first.split()[0]).bounding_box()
    assert title["y"] > number["y"], "the board is not turned to face the far edge"
    play(page, first)
    page.reload()
    button(page, "Go on").click()
    expect(steps(page)).to_have_text([first.replace("*", "×").replace("/", "÷").replace("-", "−")])
    page.clock.run_for(500)
    play(page, *rest)
    for _ in range(2):
        expect(news(page)).to_have_text("Blue won the hand.")
        button(page, "Next hand").click()
        turn_over(page)
        win_the_hand(page, "Blue")
    expect(page.get_by_role("heading", name="Blue wins!")).to_be_focused()
    expect(page.get_by_role("listitem")).to_have_text(["Blue 3", "Red 0"])
    button(page, "Play again").click()
    expect(seat(page, "Blue")).to_contain_text("Blue 0")


@pytest.mark.served
def test_two_fingers_give_one_caller_and_the_others_go_on_when_the_call_fails(visit):
    page = set_up(visit, players=3)
    turn_over(page)
    hand = hand_on(page)
    boxes = [seat(page, name).get_by_role("button").bounding_box() for name in ("Purple", "Red")]
    fingers = [
        {"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2, "id": at}
        for at, b in enumerate(boxes)
    ]
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    expect(caller(page)).to_have_text("Purple, show us!")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.clock.run_for(30_100)
    expect(news(page)).to_have_text("Purple missed. The others go on.")
    page.keyboard.press("q")
    expect(seat(page, "Purple")).to_contain_text("Sits out")
    assert hand_on(page) == hand
    win_the_hand(page, "Red")
    expect(seat(page, "Red")).to_contain_text("Red 1")


def test_a_link_starts_a_game_at_once_but_ends_none(visit):
    page = visit("/table?players=4", {"viewport": TABLET["viewport"]})
    calls = page.get_by_role("button", name="Krypto!")
    expect(calls).to_have_count(4)
    assert calls.evaluate_all("all => all.every(call => call.scrollWidth <= call.clientWidth)")
    page.open("/table?players=2")
    button(page, "End this game").click()
    page.reload()
    expect(button(page, "Start")).to_be_visible()
    page.open("/table?players=2")
    expect(calls).to_have_count(2)


@pytest.mark.served
def test_holding_or_hammering_never_calls(visit):
    page = set_up(visit, {"viewport": {"width": 1366, "height": 625}})
    expect(page.get_by_role("timer", name="Get ready")).to_be_visible()
    page.keyboard.down("m")
    for _ in range(20):
        page.keyboard.press("z")
        page.keyboard.down("m")
        page.clock.run_for(300)
    expect(hands(page)).to_be_visible()
    expect(seat(page, "Red")).to_contain_text("Hands off!")
    expect(caller(page)).to_have_count(0)
    page.clock.run_for(STILL)
    page.keyboard.press("z")
    expect(caller(page)).to_have_text("Red, show us!")


@pytest.mark.served
def test_a_card_follows_the_finger_on_a_board_that_is_turned(visit):
    page = set_up(visit, players=3)
    turn_over(page)
    cards, _ = hand_on(page)
    call(page, "Purple")
    before = card(page, cards[0]).bounding_box()
    x, y = before["x"] + 30, before["y"] + 30
    page.mouse.move(x, y), page.mouse.down(), page.mouse.move(x + 60, y)
    after = card(page, cards[0]).bounding_box()
    assert (round(after["x"] - before["x"]), round(after["y"] - before["y"])) == (60, 0)


@pytest.mark.served
def test_a_hint_and_a_pass_need_everyone(visit):
    page = set_up(visit)
    turn_over(page)
    agree(page, "Pass", "Red")
    expect(seat(page, "Blue")).to_contain_text("Yes, pass")
    button(page, "No, play on").click()
    said = seat(page, "Blue").get_by_role("paragraph")
    expect(said).to_have_count(0)
    agree(page, "Hint", "Red", "Blue")
    hint = said.inner_text()
    agree(page, "Pass", "Blue", "Red")
    expect(news(page)).to_have_text("Nobody won that hand.")
    expect(said).not_to_have_text(hint)
    expect(said).to_have_text(re.compile(r"^[\d\s+−×÷()]+$"))


@pytest.mark.served
@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_young_child_has_their_own_cards_beside_a_parent_and_a_robot(visit, device):
    choices = {"Cards": "private", "Level_of_Red": "to-ten", "Level_of_Blue": "hard"}
    page = set_up(visit, device, 3, **choices, Who_plays_Purple="Sharp Robot")
    turn_over(page)
    own, parents = hand_on(seat(page, "Red")), hand_on(seat(page, "Blue"))
    assert (len(own[0]), len(parents[0]), own[1]) == (3, 5, parents[1])
    assert_fits(page)
    win_the_hand(page, "Red", seat(page, "Red"), PRESETS["starter"])
    assert_fits(page)
    button(page, "Next hand").click()
    turn_over(page)
    page.clock.run_for(160_000)
    expect(news(page)).to_have_text("Sharp Robot won the hand.")
    page.clock.resume()
    assert_accessible(page)


@pytest.mark.served
def test_real_cards_are_scored_by_the_tournaments_rules_and_a_hand_is_settled(visit):
    page = set_up(visit, Cards="real", Length="Tournament: ten hands")
    for name, verdict in (
        ("Red", "That is right"),
        ("Red", "That is right"),
        ("Blue", "That is wrong"),
    ):
        turn_over(page)
        call(page, name)
        button(page, verdict).click()
        button(page, "Next hand").click()
    turn_over(page)
    expect(heading(page)).to_have_text("Hand 3 of 10")
    expect(seat(page, "Red")).to_contain_text("Red 3")
    expect(seat(page, "Blue")).to_have_text(re.compile("Sits out.*Blue −1"))
    button(page, "Can it be done?").click()
    for typed, answer in ("1 2 3 1 2 23", "cannot be done"), ("5 9 11 2 24 21", "21 can be done."):
        page.get_by_label("The five cards").fill(typed)
        page.keyboard.press("Enter")
        expect(dialog(page).get_by_role("status")).to_contain_text(answer)
    button(page, "Show a way").click()
    expect(dialog(page).get_by_role("status")).to_contain_text("One way: ")


@pytest.mark.served
def test_a_stored_game_and_a_stored_class_game_go_on(visit):
    stored = json.loads((Path(__file__).parents[1] / "releases/2.0/together.json").read_bytes())
    page = visit()
    store_as_they_are(page, stored["items"])
    page.open("/table")
    button(page, "Go on").click()
    expect(seat(page, "Blue")).to_contain_text("Blue 1")
    page.keyboard.press("z")
    under_more(page, "Give up")
    expect(news(page)).to_contain_text("Red missed.")
    page.open("/lead")
    page.get_by_role("link", name="Back to").click()
    expect(page.get_by_role("img", name=f"The key is {stored['key']}")).to_be_visible()
    expect(button(page, "Way A")).to_have_attribute("aria-pressed", "true")
    page.goto(page.url.partition("lead")[0] + stored["link"])
    expect(heading(page)).to_have_text("Hand 2")
