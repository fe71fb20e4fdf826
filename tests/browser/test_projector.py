import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    GUIDE,
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    button,
    cards,
    coach,
    deal_by,
    dialog,
    held_back,
    linked_puzzle,
    numbers,
    play,
    steps,
    store,
    store_as_they_are,
    under_more,
)

HAND = f"/projector?hand={GUIDE.id}"
RIGHT = "24-11+(9-5)*2"
SIX = [RIGHT, "(5+2)(24+9)/11", "24-5+2", "24-11+9-5*2", "5+2=8, 8+24=32", "(9+11)x2-24+5"]
EARLIER = "Show the methods from earlier"


def methods(page):
    return page.get_by_role("list", name="Methods").get_by_role("listitem")


def stepper(page):
    return page.get_by_role("region", name="A method, step by step")


def assert_marks(page, *marks):
    expect(methods(page)).to_have_count(len(marks))
    for method, mark in zip(methods(page).all(), marks, strict=True):
        expect(method.get_by_role("img")).to_have_accessible_name(mark)


def offer(page, *answers):
    for answer in answers:
        count = methods(page).count()
        page.get_by_label("A pupil's method").fill(answer)
        page.keyboard.press("Enter")
        expect(methods(page)).to_have_count(count + 1)


def type_hand(page, hand):
    under_more(page, "Type a hand")
    expect(page.get_by_label("The cards, then the target")).to_be_focused()
    page.keyboard.type(f"{hand}\n")


def test_a_tapped_method_joins_the_wall_and_plays_back_into_one_expression(visit):
    page = visit(HAND, PROJECTOR)
    play(page, "9 - 5", "4 * 2", "8 + 24", "32 - 11")
    expect(methods(page)).to_contain_text(["9 − 5 = 4 4 × 2 = 8 8 + 24 = 32 32 − 11 = 21"])
    expect(cards(page)).to_have_count(5)
    play(page, "24 - 5", "19 + 2")
    button(page, "Add to the wall").click()
    expect(methods(page).nth(1)).to_contain_text("Made 21 with 3 of the 5 cards!")
    offer(page, RIGHT)
    expect(methods(page).last).to_contain_text("The same as 1.")
    assert_accessible(page)

    button(page, "Replay method 1").click()
    expect(button(page, "Next step")).to_be_focused()
    for left in ["4", "11", "2", "24"], ["11", "8", "24"]:
        page.keyboard.press("Enter")
        expect(cards(page)).to_have_count(len(left))
        assert numbers(page) == left
    expect(stepper(page).get_by_text("4 × 2 = 8", exact=True)).to_be_visible()
    button(page, "As one expression").click()
    expect(stepper(page).get_by_text("(9 − 5) × 2 = 8", exact=True)).to_be_visible()
    expect(coach(page)).to_have_text("Without the brackets, it would make −1.")
    assert_accessible(page)
    button(page, "Back").click()
    expect(cards(page)).to_have_count(4)
    button(page, "Close").click()
    expect(cards(page)).to_have_count(5)

    button(page, "Replay method 1").click()
    button(page, "As one expression").click()
    expect(stepper(page)).to_contain_text("= 21")
    page.keyboard.press("Escape")
    expect(cards(page)).to_have_count(5)


@pytest.mark.served
def test_no_solution_is_shown_until_the_teacher_asks(visit):
    page = visit(HAND)
    offer(page, "24-11+9-5*2")
    for _ in range(3):
        before = coach(page).text_content()
        button(page, "Hint").click()
        expect(coach(page)).not_to_have_text(before)
    for _ in range(2):
        button(page, "Hint").click()
    button(page, "More").click()
    expect(dialog(page).get_by_role("listitem")).to_have_count(3)
    assert "(9 − 5)" not in page.inner_text("main")
    assert "Then" not in page.inner_text("main")
    button(page, "Show a solution").click()
    expect(coach(page)).to_have_text("This hand has 9 different ways.")
    expect(button(page, "Next step")).to_be_focused()
    expect(cards(page)).to_have_count(5)
    expect(methods(page)).to_contain_text(["It works as 24 − 11 + (9 − 5) × 2."])


@pytest.mark.served
def test_the_next_class_gets_a_clean_hand_and_a_fresh_timer(visit):
    page = visit(HAND)
    page.clock.set_fixed_time(datetime(2027, 3, 1, 9))
    button(page, "Start timer").click()
    offer(page, RIGHT)
    play(page, "9 - 5")
    for minute, face in (1, "2:00"), (4, "3:00"):
        page.clock.set_fixed_time(datetime(2027, 3, 1, 9, minute))
        page.open(HAND)
        expect(page.get_by_role("timer")).to_have_text(face)
        expect(cards(page)).to_have_count(5)
        expect(methods(page)).to_have_count(0)
    offer(page, "24-5+2")
    under_more(page, EARLIER)
    assert_marks(page, "Right", "Nearly")


@pytest.mark.served
def test_the_timer_pauses_runs_out_and_starts_afresh_with_a_deal(visit):
    page = visit(HAND)
    button(page, "More").click()
    page.get_by_label("Timer length").select_option("1")
    page.keyboard.press("Escape")
    for press, (minute, second), face in [
        (None, (0, 0), "1:00"),
        ("Start timer", (0, 20), "0:40"),
        ("Pause timer", (5, 0), "0:40"),
        ("Start timer", (6, 0), "Time!"),
    ]:
        if press:
            button(page, press).click()
        page.clock.set_fixed_time(datetime(2027, 3, 1, 9, minute, second))
        expect(page.get_by_role("timer")).to_have_text(face)
    assert deal_by(page, "Deal") != GUIDE
    expect(page.get_by_role("timer")).to_have_text("1:00")
    page.go_back()
    expect(cards(page).first).to_have_accessible_name("5")
    assert linked_puzzle(page) == GUIDE


@pytest.mark.served
@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1366, 625), (1024, 768)])
def test_six_methods_a_hint_a_solution_and_the_cards_fit(visit, width, height):
    def assert_all_shows():
        assert_fits(page)
        for part in *methods(page).all(), *cards(page).all():
            expect(part).to_be_in_viewport(ratio=0.99)

    page = visit(HAND, {"viewport": {"width": width, "height": height}})
    offer(page, *SIX)
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("two groups")
    assert_all_shows()
    under_more(page, "Show a solution")
    button(page, "As one expression").click()
    expect(stepper(page)).to_contain_text("= 21")
    assert_all_shows()


@pytest.mark.served
def test_the_board_can_be_played_on_a_phone_either_way_up(visit):
    page = visit(HAND, PHONE)
    offer(page, RIGHT)
    assert_fits(page)
    assert_accessible(page)
    page.set_viewport_size({"width": 568, "height": 320})
    play(page, "5 + 2")
    for part in *cards(page).all(), button(page, "divided by"):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


@pytest.mark.served
def test_an_odd_hand_is_asked_about_and_the_hand_outlasts_a_change_of_rules(visit):
    page = visit(HAND)
    offer(page, RIGHT)
    for hand, words in [
        ("1 2 3 4 10", "4 cards and the target 10"),
        ("1 2 3 4 5 6 7", "6 cards and the target 7"),
        ("1 2 3 1 2 23", "no solution"),
    ]:
        type_hand(page, hand)
        expect(dialog(page)).to_contain_text(words)
        button(page, "Close").click()
    under_more(page, "Rules and level")
    page.get_by_label("Make 24 from four cards").check()
    button(page, "Use these").click()
    expect(dialog(page)).to_be_hidden()
    expect(coach(page)).to_contain_text("Fractions and negative")
    assert_marks(page, "Right")
    assert linked_puzzle(page).cards_and_target == GUIDE.cards_and_target
    type_hand(page, "5 9 11 2 24 21")
    expect(dialog(page)).to_contain_text("6 cards and the target 24")
    button(page, "Show it anyway").click()
    expect(cards(page)).to_have_count(6)


@pytest.mark.served
def test_ten_methods_cost_ten_calls_and_one_can_be_removed(visit):
    page, calls = visit(HAND), []
    page.on("request", lambda request: calls.append(request.url.rpartition("/")[2]))
    offer(page, *[RIGHT] * 10)
    assert calls.count("method") == 10
    button(page, "Remove method 1").click()
    expect(methods(page)).to_have_count(9)
    expect(methods(page).first).to_contain_text("A new way.")
    under_more(page, "Clear the wall")
    button(page, "Clear").click()
    expect(methods(page)).to_have_count(0)
    page.reload()
    button(page, "More").click()
    expect(button(page, "Clear the wall")).to_be_disabled()
    expect(button(page, EARLIER)).to_be_hidden()


@pytest.mark.served
def test_a_hand_is_typed_in_the_pages_words_and_a_long_line_stays_on_its_tile(visit):
    page = visit("/projector?hand=K0843F5BN7")
    type_hand(page, "5, 9, 11, 2 and 24 make 21")
    page.wait_for_url(f"**{GUIDE.id}")
    offer(page, "9-5=4x2=8+24=31-11=21")
    assert methods(page).evaluate("tile => tile.scrollWidth <= tile.clientWidth")


@pytest.mark.served
def test_what_a_child_has_tapped_outlasts_a_replay(visit):
    page = visit(HAND)
    offer(page, RIGHT)
    play(page, "5 + 2")
    button(page, "Replay method 1").click()
    expect(cards(page)).to_have_count(5)
    button(page, "Close").click()
    expect(steps(page)).to_have_text(["5 + 2 = 7"])


def test_the_first_releases_hand_and_methods_open(visit):
    stored = (Path(__file__).parents[1] / "releases/1.0/browser.json").read_text("utf-8")
    page = visit()
    store_as_they_are(page, json.loads(stored))
    page.open("/projector")
    assert linked_puzzle(page) == GUIDE
    under_more(page, EARLIER)
    expect(methods(page)).to_contain_text(["231 ÷ 11 = 21"])


@pytest.mark.served
def test_only_the_latest_fifty_walls_are_kept(visit):
    page = visit(HAND)
    store(page, **{f"methods_K{age}": {"answers": ["1"], "added": -age} for age in range(60)})
    offer(page, RIGHT)
    walls = {name for name in page.evaluate("Object.keys(localStorage)") if ".methods." in name}
    assert walls == {f"krypto.methods.{id}" for id in [GUIDE.id, *(f"K{age}" for age in range(49))]}


@pytest.mark.served
def test_a_method_that_is_entered_before_the_last_is_judged_is_not_lost(visit):
    page = visit(HAND)
    with held_back(page, "**/method") as until_held:
        for answer in SIX[:3]:
            page.get_by_label("A pupil's method").fill(answer)
            page.keyboard.press("Enter")
        until_held()
    expect(methods(page)).to_have_count(3)
