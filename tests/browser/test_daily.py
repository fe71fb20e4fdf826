from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from krypto import solutions
from krypto.game.daily import daily_hands, junior_hands
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    button,
    deal_by,
    linked_puzzle,
    play,
    store,
    type_answer,
    win_by_typing,
)

EASY = daily_hands(date(2027, 3, 1))[0]
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def open_on(page, *moment):
    page.clock.set_fixed_time(datetime(2027, 3, *moment))
    page.open("/daily")
    return linked_puzzle(page)


def test_the_streak_grows_and_breaks(visit):
    page = visit("/join")
    for day, streak in [(1, "1 day"), (2, "2 days"), (4, "1 day")]:
        assert open_on(page, day, 12) == daily_hands(date(2027, 3, day))[0]
        win_by_typing(page)
        expect(page.locator("#share-text")).to_have_text(
            f"Daily Krypto 2027-03-0{day} Easy: ✓ solved "
            f"Medium: ○ not yet Hard: ○ not yet Streak: {streak}"
        )
    button(page, "Next hand").click()
    expect(button(page, "Medium")).to_have_attribute("aria-pressed", "true")


def test_yesterdays_untouched_tab_opens_todays_hands(visit):
    page = visit("/join")
    open_on(page, 1, 12)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    page.evaluate(COME_BACK)
    expect(page.locator("#streak")).to_contain_text("March 2")
    assert linked_puzzle(page) == daily_hands(date(2027, 3, 2))[0]
    page.get_by_role("link", name="from another day").click()
    page.wait_for_url(f"**/?hand={EASY.id}")


def test_a_hand_begun_before_midnight_counts_for_that_day(visit):
    page = visit("/join")
    store(page, daily_days=["2027-02-26", "2027-02-27", "2027-02-28"])
    open_on(page, 1, 23, 58)
    first, *rest = solutions(EASY.cards, EASY.target)[0].steps()
    play(page, first)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 0, 1))
    for come_back in lambda: page.evaluate(COME_BACK), page.reload:
        come_back()
        expect(page.locator("#late")).to_be_visible()
        expect(page.locator("#steps li")).to_have_count(1)
    play(page, *rest)
    expect(page.locator("#streak")).to_have_text("March 1 · Streak: 4 days")
    expect(page.locator("#share-text")).to_contain_text("Streak: 4 days")
    assert deal_by(page, "Next hand") == daily_hands(date(2027, 3, 2))[0]


def test_looking_at_a_solution_is_warned_of_and_explained(visit):
    page = visit("/join", PHONE)
    open_on(page, 1, 12)
    button(page, "Show a solution").tap()
    expect(page.get_by_role("dialog")).to_contain_text("does not count for your streak")
    assert_accessible(page)
    button(page, "Keep trying").tap()
    expect(page.locator("#solution")).to_be_empty()
    button(page, "Show a solution").tap()
    button(page, "Show me").tap()
    expect(page.locator("#solution")).to_contain_text("One way")
    expect(page.locator("#share-text")).to_contain_text("Easy: ○ looked")
    type_answer(page, str(solutions(EASY.cards, EASY.target)[1]))
    expect(page.locator("#win")).to_contain_text("so this hand gets no tick")


@pytest.mark.served
def test_hints_after_a_win_leave_the_result_as_it_was_won(visit):
    page = visit("/join")
    open_on(page, 1, 12)
    win_by_typing(page)
    button(page, "Find another way").click()
    button(page, "Hint").click()
    expect(page.locator(".card.lit").first).to_be_visible()
    expect(page.locator("#share-text")).to_contain_text("Easy: ✓ solved Medium")


def test_a_young_child_gets_the_junior_set_and_can_leave_it(visit):
    page = visit("/")
    linked_puzzle(page)
    assert open_on(page, 1, 12) == junior_hands(date(2027, 3, 1))[0]
    win_by_typing(page)
    page.reload()
    expect(page.locator("#share-text")).to_contain_text("Daily Krypto Junior 2027-03-01 Easy: ✓")
    expect(page.locator("#streak")).to_contain_text("Streak: 1 day")
    page.get_by_label("Junior").uncheck()
    page.wait_for_url(f"**{EASY.id}")
    assert open_on(page, 1, 13) == EASY
