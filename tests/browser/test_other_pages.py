from datetime import date, datetime

from playwright.sync_api import expect

from krypto import solve
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.game.daily import daily_hands
from tests.browser.driving import (
    GUIDE,
    PROJECTOR,
    assert_accessible,
    button,
    linked_puzzle,
    play,
    type_answer,
)


def test_the_daily_streak_grows_and_breaks(visit):
    page = visit("/learn")
    for day, streak in [(1, "1 day"), (2, "2 days"), (4, "1 day")]:
        page.clock.set_fixed_time(datetime(2027, 3, day, 12))
        page.open("/daily")
        puzzle = linked_puzzle(page)
        assert puzzle == daily_hands(date(2027, 3, day))[0]
        play(page, *solve(puzzle.cards, puzzle.target).steps())
        expect(page.locator("#share-text")).to_have_text(
            f"Daily Krypto 2027-03-0{day} Easy: ✓ solved "
            f"Medium: ○ not yet Hard: ○ not yet Streak: {streak}"
        )
    button(page, "Next hand").click()
    expect(button(page, "Medium")).to_have_attribute("aria-pressed", "true")


def test_yesterdays_tab_opens_todays_hands(visit):
    page = visit("/learn")
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    page.open("/daily")
    yesterdays = linked_puzzle(page)
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    page.reload()
    expect(page.locator("#streak")).to_contain_text("March 2")
    assert linked_puzzle(page) == daily_hands(date(2027, 3, 2))[0]
    page.get_by_role("link", name="from another day").click()
    page.wait_for_url(f"**/?hand={yesterdays.id}")


def test_the_next_class_gets_a_fresh_timer(visit):
    page = visit("/projector")
    page.clock.set_fixed_time(datetime(2027, 3, 1, 9))
    button(page, "Start timer").click()
    for minute, face in (1, "2:00"), (4, "Time!"), (50, "3:00"):
        page.clock.set_fixed_time(datetime(2027, 3, 1, 9, minute))
        page.reload()
        expect(page.get_by_role("timer")).to_have_text(face)


def test_every_lesson_can_be_learnt(visit):
    page = visit("/learn")
    play(page, "4 * 3", "12 - 2")
    expect(button(page, "How to play ✓")).to_be_visible()
    for name, strategy in STRATEGIES.items():
        button(page, strategy.title).click()
        page.wait_for_url(f"**lesson={name}&*")
        expect(page.locator("#win")).to_be_hidden()
        page.get_by_text("Talk me through").click()
        expect(page.locator("#walk-text li")).to_have_count(4)
        type_answer(page, str(strategy.find(Position.dealt(linked_puzzle(page)))))
        expect(button(page, f"{strategy.title} ✓")).to_be_visible()
        expect(page.locator("#win")).to_be_visible()
    button(page, "Next hand").click()
    expect(page.locator("#win")).to_be_hidden()
    assert strategy.find(Position.dealt(linked_puzzle(page)))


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
