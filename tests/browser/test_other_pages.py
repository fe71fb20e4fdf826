from datetime import datetime

from playwright.sync_api import expect

from tests.browser.driving import (
    GUIDE,
    PROJECTOR,
    assert_accessible,
    button,
    linked_puzzle,
)


def test_the_next_class_gets_a_fresh_timer(visit):
    page = visit("/projector")
    page.clock.set_fixed_time(datetime(2027, 3, 1, 9))
    button(page, "Start timer").click()
    for minute, face in (1, "2:00"), (4, "Time!"), (50, "3:00"):
        page.clock.set_fixed_time(datetime(2027, 3, 1, 9, minute))
        page.reload()
        expect(page.get_by_role("timer")).to_have_text(face)


def test_a_warm_up_on_the_projector(visit):
    page = visit("/projector", PROJECTOR)
    linked_puzzle(page)
    numbers = page.get_by_label("Five cards, then the target")
    numbers.fill("1 2 3 1 2 23")
    numbers.press("Enter")
    button(page, "Change the numbers").click()
    numbers.fill("5, 9, 11, 2, 24, 21")
    numbers.press("Enter")
    page.wait_for_url(f"**{GUIDE.id}")
    button(page, "Start timer").click()
    for count, answer in enumerate(
        ["(5+2)(24+9)/11", "5+2=8", "24+9=33, 33/11=3, 5+2=7, 3x7=21"], 1
    ):
        page.get_by_label("A pupil's method").fill(answer)
        page.keyboard.press("Enter")
        expect(page.locator("#methods li")).to_have_count(count)
    page.reload()
    titles = ["1. ✓ Right: a new way", "2. ✗ Not yet", "3. ✓ Right: same as 1"]
    expect(page.locator("#methods h2")).to_have_text(titles)
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator("#solution")).to_be_empty()
    button(page, "Hint").click()
    button(page, "Reveal").click()
    expect(page.locator("#solution")).to_contain_text("= 21")
    assert_accessible(page)

    page.clock.set_fixed_time(datetime(2100, 1, 1))  # the next class must not see the answers
    page.reload()
    expect(button(page, "Show the methods from earlier")).to_be_visible()
    expect(page.locator("#methods li")).to_have_count(0)


def test_the_solver(visit):
    page = visit(f"/solver?hand={GUIDE.id}")
    expect(page.locator("#count")).to_contain_text("distinct solutions")
    expect(page.locator("#odds")).to_contain_text("1 in 526")
    page.get_by_label("Cards, or a puzzle's ID").fill("1 1 1 2 2")
    page.get_by_label("Target", exact=True).fill("25")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text("no solution")
    expect(page.locator("#reach-text")).to_contain_text(
        "missing is 11. The largest value of all is 12"
    )


def test_the_variations(visit):
    page = visit("/variations")
    page.get_by_text("Another date").click()
    page.get_by_label("Date", exact=True).fill("September 17, 1997")
    page.keyboard.press("Enter")
    expect(page.locator("#date .instructions")).to_contain_text("9/17/97")
    page.get_by_label("Your equation").fill("9x1+7=9+7")
    page.keyboard.press("Enter")
    expect(page.locator("#date .message")).to_contain_text("Both sides make 16")
    page.get_by_text("Make your own rules").click()
    page.get_by_label("Joining").check()
    page.get_by_label("Your expression").fill("(44-4)/4")
    page.keyboard.press("Enter")
    expect(button(page, "10 ✓")).to_be_visible()
    page.reload()
    button(page, 3).click()
    expect(page.locator("#fours .message")).to_contain_text("For 3: One way uses")
    expect(button(page, "10 ✓")).to_be_visible()
    expect(page.locator(".found li")).to_have_text(["9x1+7=9+7"])
