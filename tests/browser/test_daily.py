from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from krypto import solutions
from krypto.game.daily import daily_hands, junior_hands
from tests.browser.clocks import expect_time, go_away, stop_the_clock
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    coach,
    deal_by,
    dialog,
    heading,
    linked_puzzle,
    lit,
    play,
    record,
    show_solution,
    store,
    switch,
    type_answer,
    under_more,
    warning,
    win,
    win_by_typing,
)

EASY, MEDIUM, _ = daily_hands(date(2027, 3, 1))
NEXT_DAY = daily_hands(date(2027, 3, 2))
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


def open_on(page, *moment):
    page.clock.set_fixed_time(datetime(2027, 3, *moment))
    page.open("/daily")
    return linked_puzzle(page)


def streak(page):
    return page.get_by_role("button", name="Streak:")


def shared_text(page):
    streak(page).click()
    button(page, "Copy to share").click()
    expect(button(page, "Copied")).to_be_visible()
    page.keyboard.press("Escape")
    return page.evaluate("copied")


def test_the_streak_grows_and_breaks(visit, site):
    page = visit(before=CLIPBOARD)
    for day, length in [(1, "1 day"), (2, "2 days"), (4, "1 day")]:
        assert open_on(page, day, 12) == daily_hands(date(2027, 3, day))[0]
        win_by_typing(page)
        expect(button(page, "Easy, done")).to_be_visible()
        assert shared_text(page) == (
            f"Daily Krypto 2027-03-0{day}\nEasy: ✓ solved\n"
            f"Medium: ○ not yet\nHard: ○ not yet\nStreak: {length}\n"
            f"{site.address('/daily')}?day=2027-03-0{day}"
        )
    for level in "Medium", "Hard":
        deal_by(page, "Next hand")
        expect(button(page, level)).to_have_attribute("aria-pressed", "true")
        win_by_typing(page)
    button(page, "Your day").click()
    expect(dialog(page).get_by_role("listitem")).to_contain_text(["solved"] * 3)
    assert_accessible(page)


def test_yesterdays_untouched_tab_opens_todays_hands(visit):
    page = visit()
    open_on(page, 1, 12)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    page.evaluate(COME_BACK)
    expect(heading(page)).to_contain_text("2 March")
    assert linked_puzzle(page) == NEXT_DAY[0]
    page.open(f"/daily?hand={EASY.id}")
    expect(heading(page)).to_contain_text("2 March")
    button(page, "More").click()
    page.get_by_role("link", name="from another day").click()
    page.wait_for_url(f"**/?hand={EASY.id}")


def test_a_hand_begun_before_midnight_counts_for_that_day(visit):
    page = visit()
    store(page, daily_days=["2027-02-26", "2027-02-27", "2027-02-28"])
    open_on(page, 1, 23, 58)
    first, *rest = solutions(EASY.cards, EASY.target)[0].steps()
    play(page, first)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 0, 1))
    page.evaluate(COME_BACK)
    page.reload()
    expect(coach(page)).to_contain_text("it counts for yesterday")
    play(page, *rest)
    expect(streak(page)).to_have_accessible_name("Streak: 4 days")
    assert record(page)["progress"]["days"][-1] == "2027-03-01"
    assert deal_by(page, "Next hand") == NEXT_DAY[0]


@pytest.mark.served
@pytest.mark.parametrize("reloads", [True, False])
def test_only_a_hand_that_was_begun_counts_for_its_old_day(visit, reloads):
    page = visit()
    store(page, daily_days=["2027-03-01"])
    open_on(page, 1, 12)
    assert deal_by(page, "Medium") == MEDIUM
    button(page, "Hint").click()
    expect(lit(page).first).to_be_visible()
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    if reloads:
        page.reload()
    assert deal_by(page, "Hard") == NEXT_DAY[2]
    win_by_typing(page)
    expect(streak(page)).to_have_accessible_name("Streak: 2 days")


def test_looking_at_a_solution_is_warned_of_and_explained(visit):
    page = visit(device=PHONE)
    open_on(page, 1, 12)
    under_more(page, "Show a solution")
    expect(dialog(page)).to_contain_text("does not count for your streak")
    assert_accessible(page)
    button(page, "Keep trying").tap()
    expect(dialog(page)).to_have_count(0)
    show_solution(page)
    button(page, "Back to the cards").tap()
    type_answer(page, str(solutions(EASY.cards, EASY.target)[1]))
    expect(win(page)).to_contain_text("so this hand gets no tick")
    streak(page).tap()
    expect(dialog(page)).to_contain_text("Streak: 0 days")
    expect(dialog(page).get_by_role("listitem").first).to_have_text("Easy looked")


def test_a_young_child_gets_the_junior_set_and_can_leave_it(visit):
    page = visit("/", before=CLIPBOARD)
    linked_puzzle(page)
    assert open_on(page, 1, 12) == junior_hands(date(2027, 3, 1))[0]
    win_by_typing(page)
    page.reload()
    expect(streak(page)).to_have_accessible_name("Streak: 1 day")
    assert shared_text(page).startswith("Daily Krypto Junior 2027-03-01\nEasy: ✓")
    expect(win(page)).to_be_visible()
    button(page, "More").click()
    page.get_by_label("Junior hands").click()
    page.wait_for_url(f"**{EASY.id}")
    assert open_on(page, 1, 13) == EASY


def figures(page, row):
    return dialog(page).get_by_role("row", name=row).get_by_role("cell")


def test_a_past_day_is_played_from_the_calendar_and_mends_no_streak(visit):
    page = visit(device=PHONE, before=CLIPBOARD)
    store(page, daily_days=["2027-02-27", "2027-03-01"])
    open_on(page, 1, 12)
    under_more(page, "Past days")
    expect(dialog(page).get_by_role("link")).to_have_count(1)
    expect(button(page, "The month after")).to_be_disabled()
    button(page, "The month before").tap()
    expect(dialog(page).get_by_role("link")).to_have_count(28)
    assert_accessible(page)
    page.get_by_role("link", name="28 February: 0 of 3 solved").tap()
    expect(page.get_by_text("A past day: 28 February")).to_be_visible()
    past = daily_hands(date(2027, 2, 28))
    assert_fits(page)
    assert win_by_typing(page) == past[0]
    page.evaluate(COME_BACK)
    assert deal_by(page, "Next hand") == past[1]
    page.reload()
    expect(button(page, "Easy, done")).to_be_visible()
    expect(streak(page)).to_have_accessible_name("Streak: 1 day")
    assert record(page)["progress"]["days"] == ["2027-02-27", "2027-03-01"]
    assert "Streak" not in shared_text(page)
    under_more(page, "Past days")
    expect(page.get_by_role("link", name="28 February: 1 of 3 solved", exact=True)).to_be_visible()
    page.keyboard.press("Escape")
    assert deal_by(page, "Go to today's hands", under_more) == EASY


@pytest.mark.served
def test_yesterdays_half_played_hand_still_counts_from_the_calendar(visit):
    page = visit()
    open_on(page, 1, 23)
    first, *rest = solutions(EASY.cards, EASY.target)[0].steps()
    play(page, first)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 8))
    page.open("/daily?day=2027-03-01")
    expect(coach(page)).to_contain_text("it counts for yesterday")
    play(page, *rest)
    expect(streak(page)).to_have_accessible_name("Streak: 1 day")


@pytest.mark.served
@pytest.mark.parametrize(
    ("day", "told"), [(1, ""), (9, ""), (-1, "That day has not come here yet.")]
)
def test_a_shared_link_gives_a_friend_the_same_hands_and_nothing_more(visit, day, told):
    page = visit(before=CLIPBOARD)
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    page.open("/daily?day=2027-03-01&set=junior")
    won = win_by_typing(page)
    expect(button(page, "Easy, done")).to_be_visible()
    address = shared_text(page).splitlines()[-1]
    assert address.endswith("/daily?day=2027-03-01&set=junior")
    friend = visit()
    there = date(2027, 3, day) if day > 0 else date(2027, 2, 28)
    friend.clock.set_fixed_time(datetime(there.year, there.month, there.day, 12))
    friend.goto(address)
    assert linked_puzzle(friend) == (junior_hands(there)[0] if told else won)
    expect(coach(friend)).to_contain_text("Use all the cards.")
    expect(warning(friend)).to_contain_text(told)


@pytest.mark.served
def test_a_link_to_no_day_opens_todays_hands(visit):
    page = visit()
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    for day in "2027-02-30", "0000-01-01", "yesterday":
        page.open(f"/daily?day={day}")
        assert linked_puzzle(page) == EASY
        expect(warning(page)).to_contain_text("Daily has no such day.")


def test_the_clock_runs_unseen_outlasts_a_reload_and_gives_no_time_after_a_break(visit):
    page = visit(device=PHONE, before=CLIPBOARD)
    stop_the_clock(page, "/daily")
    linked_puzzle(page)
    page.clock.run_for(23_000)
    expect(page.get_by_role("timer")).to_have_count(0)
    switch(page, "Show a clock", True)
    expect_time(page, "0:23")
    assert_fits(page)
    go_away(page, 40)
    page.reload()
    expect_time(page, "1:03")
    win_by_typing(page)
    page.clock.run_for(9000)
    expect_time(page, "1:03")

    deal_by(page, "Next hand")
    page.clock.run_for(5000)
    go_away(page, 600)
    page.clock.run_for(2000)
    expect(page.get_by_role("timer", name="without your break")).to_have_text("0:07")
    win_by_typing(page)
    expect(button(page, "Medium, done")).to_be_visible()
    assert "Easy: ✓ solved in 1:03\nMedium: ✓ solved\n" in shared_text(page)
    under_more(page, "Statistics")
    expect(figures(page, "With no help")).to_have_text(["1", "1", "0"])
    expect(figures(page, "Best time")).to_have_text(["1:03", "–", "–"])
    page.clock.resume()
    assert_accessible(page)


@pytest.mark.served
def test_a_hand_that_was_won_in_free_play_has_its_tick_and_no_time(visit):
    page = visit()
    stop_the_clock(page, "/daily")
    page.open(f"/?hand={linked_puzzle(page).id}")
    win_by_typing(page)
    page.open("/daily")
    expect(button(page, "Easy, done")).to_be_visible()
    assert record(page)["feats"]["daily"]["2027-03-01"][0]["seconds"] is None
