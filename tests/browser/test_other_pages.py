import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    GUIDE,
    button,
)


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
    keys = page.locator("#date .felt button")
    for key in "9×1+7=9+77←":
        keys.filter(has_text=key).first.click()
    page.locator("#date .answer .primary").click()
    expect(page.locator("#date .message")).to_contain_text("Both sides make 16")
    page.locator("#date .answer input").fill("9x1=9, 9+7=16, 9+7=16")
    page.keyboard.press("Enter")
    expect(page.locator("#date .answer input")).to_be_empty()
    page.get_by_text("Make your own rules").click()
    page.get_by_label("Joining").check()
    page.get_by_label("Your expression").fill("(44-4)/4")
    page.keyboard.press("Enter")
    expect(button(page, "10 ✓")).to_be_visible()
    page.reload()
    button(page, 3).click()
    expect(page.locator("#fours .message")).to_contain_text("For 3: One way uses")
    expect(button(page, "10 ✓")).to_be_visible()
    expect(page.locator(".found li")).to_have_text(["9 × 1 + 7 = 9 + 7"])
    for game, gone in ("fours", button(page, "10 ✓")), ("date", page.locator(".found li")):
        page.locator(f"#{game} .clear").click()
        button(page, "Clear").click()
        expect(gone).to_have_count(0)


@pytest.mark.served
def test_a_dates_hints_move_on_from_what_is_found(visit):
    page = visit("/join")
    page.clock.set_fixed_time(datetime(1997, 9, 17, 12))
    page.open("/variations")
    hints = page.locator("#date .hints li")
    for rung in 1, 2:
        page.locator("#date .hint").click()
        expect(hints).to_have_count(rung)
    expect(hints.last).to_have_text("Make 9 on each side.")
    page.locator("#date .answer input").fill("9x1=7+9-7")
    page.locator("#date .answer .primary").click()
    for rung in 1, 2:
        expect(hints).to_have_count(rung - 1)
        page.locator("#date .hint").click()
    expect(hints.last).to_have_text(re.compile(r"Make (?!9 )\d+ on each side"))


@pytest.mark.served
def test_the_date_is_todays_in_the_users_order(visit):
    page = visit("/join", locale="en-GB")
    page.clock.set_fixed_time(datetime(1997, 9, 17, 12))
    page.open("/variations")
    shown = page.locator("#date .instructions")
    expect(shown).to_contain_text("17/9/97")
    page.get_by_text("Another date").click()
    page.get_by_label("Date", exact=True).fill("4 July 1999")
    page.keyboard.press("Enter")
    expect(shown).to_contain_text("4/7/99")
    page.clock.set_fixed_time(datetime(1997, 9, 18, 8))
    page.reload()
    expect(shown).to_contain_text("18/9/97")
    page.clock.set_fixed_time(datetime(1997, 9, 19, 8))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(shown).to_contain_text("19/9/97")
