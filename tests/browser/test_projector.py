from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.driving import GUIDE, PROJECTOR, assert_accessible, button, linked_puzzle, play

HAND = f"/projector?hand={GUIDE.id}"
RIGHT = "24-11+(9-5)*2"
SIX = [RIGHT, "(5+2)(24+9)/11", "24-5+2", "24-11+9-5*2", "5+2=8, 8+24=32", "(9+11)x2-24+5"]


def offer(page, *answers):
    for answer in answers:
        count = page.locator("#methods > li").count()
        page.get_by_label("A pupil's method").fill(answer)
        page.keyboard.press("Enter")
        expect(page.locator("#methods > li")).to_have_count(count + 1)


def type_hand(page, numbers):
    page.get_by_label("The cards, then the target").fill(numbers)
    page.keyboard.press("Enter")


def faces(page):
    return page.locator("#board button.card:not(.used)")


def test_a_tapped_method_joins_the_wall_and_plays_back_into_one_expression(visit):
    page = visit(HAND, PROJECTOR)
    play(page, "9 - 5", "4 * 2", "8 + 24", "32 - 11")
    wall = page.locator("#methods > li")
    expect(wall.locator("li")).to_have_text(
        ["9 − 5 = 4", "4 × 2 = 8", "8 + 24 = 32", "32 − 11 = 21"]
    )
    expect(faces(page)).to_have_count(5)
    play(page, "24 - 5", "19 + 2")
    button(page, "Add to the wall").click()
    expect(wall.nth(1)).to_contain_text("Made 21 with 3 of the 5 cards!")
    offer(page, RIGHT)
    expect(wall.last).to_contain_text("The same as 1.")
    assert_accessible(page)

    button(page, "Replay method 1").click()
    expect(button(page, "Next step")).to_be_focused()
    for cards in ["4", "11", "2", "24"], ["11", "8", "24"]:
        page.keyboard.press("Enter")
        expect(faces(page)).to_have_text(cards)
    expect(page.locator("#step")).to_have_text("4 × 2 = 8")
    button(page, "As one expression").click()
    expect(page.locator("#step")).to_have_text("(9 − 5) × 2 = 8")
    expect(page.locator("#board .message")).to_have_text("Without the brackets, it would make −1.")
    assert_accessible(page)
    button(page, "Back").click()
    expect(faces(page)).to_have_count(4)
    button(page, "Close").click()
    expect(faces(page)).to_have_count(5)

    button(page, "Replay method 1").click()
    button(page, "As one expression").click()
    expect(page.locator("#step")).to_contain_text("= 21")
    page.keyboard.press("Escape")
    expect(faces(page)).to_have_count(5)


@pytest.mark.served
def test_no_solution_is_shown_until_the_teacher_asks(visit):
    page = visit(HAND)
    offer(page, "24-11+9-5*2")
    for _ in range(5):
        button(page, "Hint").click()
        expect(page.locator(".busy")).to_have_count(0)
    assert "(9 − 5)" not in page.inner_text("main")
    assert "Then" not in page.inner_text("main")
    button(page, "Show a solution").click()
    expect(page.locator("#board .message")).to_have_text("This hand has 9 different ways.")
    expect(faces(page)).to_have_count(5)
    expect(page.locator("#methods")).to_contain_text("It works as 24 − 11 + (9 − 5) × 2.")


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
        expect(faces(page)).to_have_count(5)
        expect(page.locator("#methods > li")).to_have_count(0)
    offer(page, "24-5+2")
    button(page, "Show the methods from earlier").click()
    expect(page.locator("#methods h2")).to_have_text(["1. ✓", "2. ≈"])


@pytest.mark.served
@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1366, 625), (1024, 768)])
def test_six_methods_a_hint_and_the_cards_fit(visit, width, height):
    page = visit(HAND, {"viewport": {"width": width, "height": height}})
    offer(page, *SIX)
    for press, shown in ("Hint", ".card.lit"), ("Show a solution", "#stepper"):
        button(page, press).click()
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight") <= height


@pytest.mark.served
def test_an_odd_hand_is_asked_about_and_the_hand_outlasts_a_change_of_rules(visit):
    page = visit(HAND)
    offer(page, RIGHT)
    for numbers, words in [
        ("1 2 3 4 10", "4 cards and the target 10"),
        ("1 2 3 4 5 6 7", "6 cards and the target 7"),
        ("1 2 3 1 2 23", "no solution"),
    ]:
        type_hand(page, numbers)
        expect(page.get_by_role("dialog")).to_contain_text(words)
        button(page, "Go back").click()
    button(page, "Rules").click()
    page.get_by_label("Make 24 from four cards").check()
    button(page.get_by_role("dialog"), "Use these").click()
    expect(page.locator("#instructions")).to_contain_text("Fractions and negative")
    expect(page.locator("#methods h2")).to_have_text(["1. ✓"])
    assert linked_puzzle(page).cards_and_target == GUIDE.cards_and_target
    type_hand(page, "5 9 11 2 24 21")
    expect(page.get_by_role("dialog")).to_contain_text("6 cards and the target 24")
    button(page, "Show it anyway").click()
    expect(faces(page)).to_have_count(6)


@pytest.mark.served
def test_ten_methods_cost_ten_calls_and_one_can_be_removed(visit):
    page, calls = visit(HAND), []
    page.on("request", lambda request: calls.append(request.url.rpartition("/")[2]))
    offer(page, *[RIGHT] * 10)
    assert calls.count("method") == 10
    button(page, "Remove method 1").click()
    expect(page.locator("#methods > li")).to_have_count(9)
    expect(page.locator("#methods > li").first).to_contain_text("A new way.")
    button(page, "Clear the wall").click()
    button(page, "Clear").click()
    expect(page.locator("#methods > li")).to_have_count(0)
    page.reload()
    expect(faces(page)).to_have_count(5)
    expect(button(page, "Show the methods from earlier")).to_be_hidden()


@pytest.mark.served
def test_a_hand_is_typed_in_the_pages_words_and_a_long_line_stays_on_its_tile(visit):
    page = visit("/projector?hand=K0843F5BN7")
    type_hand(page, "5, 9, 11, 2 and 24 make 21")
    page.wait_for_url(f"**{GUIDE.id}")
    offer(page, "9-5=4x2=8+24=31-11=21")
    assert page.locator("#methods > li").evaluate("tile => tile.scrollWidth <= tile.clientWidth")
