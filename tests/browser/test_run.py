"""A timed run, and its bests."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto import Puzzle
from krypto.game.computer import computer_answer
from tests.browser.clocks import expect_time, go_away, stop_the_clock
from tests.browser.driving import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    cards,
    coach,
    heading,
    held_back,
    numbers,
    play,
    record,
    steps,
    store_as_they_are,
    type_answer,
    under_more,
    warning,
)
from tests.homework import winning_moves

STORED = Path(__file__).parents[1] / "releases" / "2.0" / "browser.json"
LATE_FINGERS = 1000  # milliseconds, after which the result's buttons work


def begin(visit, game="24", device=LAPTOP):
    page = visit(device=device)
    stop_the_clock(page, "/run")
    button(page, f"Start {game}").click()
    expect(heading(page)).to_have_text("Solved: 0")
    return page


def hand_on(page):
    puzzle = Puzzle.from_id(record(page)["timedRun"]["state"]["lately"][-1])
    assert numbers(page) == [*map(str, puzzle.cards)]
    return puzzle


def solve_one(page):
    before = heading(page).inner_text()
    type_answer(page, computer_answer(hand_on(page)))
    expect(heading(page)).not_to_have_text(before)


def add_two_cards(page):
    play(page, " + ".join(numbers(page)[:2]))
    expect(steps(page)).to_have_count(1)


def verdict(page):
    return page.get_by_role("heading", level=2)


def bests(page):
    return page.get_by_role("table").locator("tbody tr")


def test_a_run_ends_on_time_and_its_bests_are_kept(visit):
    page = begin(visit, "Krypto", PHONE)
    expect_time(page, "5:00")
    assert_fits(page)
    page.clock.run_for(20_000)
    solve_one(page)
    expect(coach(page)).to_contain_text("Krypto! Now make")
    type_answer(page, "98 + 99")
    expect(coach(page)).to_contain_text("98")
    passed = hand_on(page)
    button(page, "Pass").click()
    expect(page.get_by_label("Your whole answer")).to_be_empty()
    page.clock.run_for(279_000)
    expect_time(page, "0:01")
    page.clock.run_for(1000)
    expect(verdict(page)).to_have_text("1 hand solved")
    expect(page.get_by_text("That is your best at Krypto!")).to_be_visible()
    page.reload()
    expect(bests(page)).to_have_text(["This run10:20"])
    page.clock.run_for(LATE_FINGERS)
    page.get_by_text("Ways for the last hands").click()
    expect(page.get_by_role("listitem").first).to_contain_text(computer_answer(passed))

    button(page, "Play again").click()
    expect_time(page, "5:00")
    page.clock.run_for(30_000)
    solve_one(page)
    under_more(page, "End the run")
    expect(bests(page)).to_have_text(["1 Mar10:20", "This run10:30"])
    expect(page.get_by_text("That is your best")).to_have_count(0)
    page.clock.resume()
    assert_accessible(page)
    button(page, "Change game").click()
    expect(page.get_by_role("region", name="Krypto")).to_contain_text("2 runs")
    assert_accessible(page)
    assert not [hand for hand in record(page)["hands"] if hand["name"].startswith("run.")]


@pytest.mark.served
def test_a_reload_or_a_moment_away_keeps_the_hand_and_costs_its_time(visit):
    page = begin(visit)
    add_two_cards(page)
    page.clock.run_for(30_000)
    go_away(page, 8)
    expect_time(page, "2:22")
    page.reload()
    expect_time(page, "2:22")
    expect(steps(page)).to_have_count(1)


@pytest.mark.served
@pytest.mark.parametrize("how", ["hidden", "closed", "paused", "set back"])
def test_a_long_absence_costs_no_time_and_brings_another_hand(visit, how):
    page = begin(visit)
    solve_one(page)
    seen = hand_on(page)
    page.clock.run_for(30_000)
    if how == "hidden":
        go_away(page, 3600)
    elif how == "closed":
        page.open("/more")
        page.clock.fast_forward(3_600_000)
        page.open("/run")
    elif how == "paused":
        under_more(page, "Pause")
        page.clock.run_for(3000)
    else:
        page.clock.set_system_time("2027-03-01T00:00:00+14:00")
        page.clock.run_for(1000)
    expect(page.get_by_text("You have solved 1 hand, and have 2:30 left.")).to_be_visible()
    expect(cards(page)).to_have_count(0)
    button(page, "Go on with a new hand").click()
    expect_time(page, "2:30")
    assert hand_on(page) != seen


@pytest.mark.served
def test_a_last_tap_counts_however_slow_the_engine_is(visit):
    page = begin(visit)
    *first, last = winning_moves(hand_on(page))
    places = page.get_by_role("group", name="Cards", exact=True)

    def tap(move, spent):
        left, right = (at - sum(gone < at for gone in spent) for at in (move.left, move.right))
        places.get_by_role("button").nth(left).click()
        page.keyboard.press(move.sign)
        places.get_by_role("button").nth(right).click()

    for count, move in enumerate(first):
        tap(move, [each.left for each in first[:count]])
        expect(steps(page)).to_have_count(count + 1)
    page.clock.run_for(179_000)
    with held_back(page, "**/board") as sent:
        tap(last, [each.left for each in first])
        sent()
        page.clock.run_for(3000)
    expect(heading(page)).to_have_text("Solved: 1")
    page.clock.run_for(1000)
    expect(verdict(page)).to_have_text("1 hand solved")
    expect(bests(page)).to_have_text(["This run13:00"])


@pytest.mark.served
def test_two_tabs_share_one_run_and_count_it_once(visit, site):
    page = begin(visit)
    other = page.context.new_page()
    other.goto(site.address("/run"))
    expect(heading(other)).to_have_text("Solved: 0")
    solve_one(page)
    button(other, "Pass").click()  # It was meant for the hand that has just been solved.
    expect(heading(other)).to_have_text("Solved: 1")
    assert hand_on(other) == hand_on(page)
    for tab in page, other:
        under_more(tab, "End the run")
        expect(verdict(tab)).to_have_text("1 hand solved")
    assert record(page)["feats"]["bests"]["24"]["runs"] == 1


@pytest.mark.served
def test_a_stored_run_goes_on_and_one_that_cannot_is_dropped(visit):
    stored = json.loads(STORED.read_bytes())
    page = visit(failed_requests=True)
    store_as_they_are(page, stored)
    stop_the_clock(page, "/more")
    page.clock.fast_forward(2 * 86_400_000)
    page.open("/run")
    expect(page.get_by_text("You have solved 2 hands, and have 2:00 left.")).to_be_visible()
    button(page, "End the run").click()
    expect(bests(page)).to_have_text(["1 Mar72:52", "This run20:41"])
    spoiled = {key: text.replace("K5R3388N6", "K5R") for key, text in stored.items()}
    store_as_they_are(page, spoiled)
    page.reload()
    expect(bests(page)).to_have_text(["1 Mar72:52"])
    expect(warning(page)).not_to_be_empty()
