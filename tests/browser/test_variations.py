import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    coach,
    dialog,
    link,
    store,
    store_as_they_are,
)

MONTH_FIRST = "en-PH"  # it writes 9/17/97, and has no words of its own
FOURS = "/variations?game=fours"
KEYS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "=": "equals",
    "←": "Rub out",
    ".": "point",
    "^": "to the power of",
    "√": "square root",
    "!": "factorial",
}
EXTRAS = "Decimals", "Powers", "Roots", "Factorials"


def on_the_day(visit, *moment, **options):
    page = visit(**{"locale": MONTH_FIRST} | options)
    page.clock.set_fixed_time(datetime(*moment))
    page.open("/variations")
    return page


def items(page, name):
    return page.get_by_role("list", name=name).get_by_role("listitem")


def tap(page, keys):
    digits = page.get_by_role("group", name="Digits to tap")
    for key in keys:
        (button(page, KEYS[key]) if key in KEYS else button(digits, key).first).click()


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def choose_date(page, date):
    button(page, "Rules").click()
    enter(page, "Date", date)


def toggle(page, *rules):
    button(page, "Rules").click()
    for rule in rules:
        dialog(page).get_by_label(rule).click()
    button(page, "Use these").click()
    expect(dialog(page)).to_be_hidden()


def start_again(page):
    button(page, "Start again").click()
    button(page, "Clear").click()


def test_both_games_are_played_kept_and_cleared(visit):
    page = visit("/variations", locale=MONTH_FIRST)
    choose_date(page, "September 17, 1997")
    expect(page.get_by_text("9/17/97")).to_be_visible()
    tap(page, "9×1+7=9+77←")
    button(page, "Check").click()
    expect(coach(page)).to_contain_text("Both sides make 16")
    enter(page, "Your equation", "9x1=9, 9+7=16, 9+7=16")
    expect(page.get_by_label("Your equation", exact=True)).to_be_empty()
    assert_accessible(page)

    link(page, "Four fours").click()
    expect(page.get_by_label("Your expression")).to_be_visible()
    toggle(page, "Joining")
    enter(page, "Your expression", "(44-4)/4")
    expect(button(page, "10, made")).to_be_visible()
    tap(page, "4+")
    page.reload()
    expect(page.get_by_label("Your expression")).to_have_value("4 + ")
    button(page, 3).click()
    expect(coach(page)).to_contain_text("For 3: One way uses")
    button(page, "10, made").click()
    expect(coach(page)).to_have_text("10 = (44 − 4) ÷ 4")
    assert_accessible(page)
    start_again(page)
    expect(button(page, "10, made")).to_have_count(0)

    link(page, "Date equation").click()
    expect(items(page, "Your equations")).to_have_text(["9 × 1 + 7 = 9 + 7"])
    start_again(page)
    expect(items(page, "Your equations")).to_have_count(0)


@pytest.mark.served
def test_a_dates_hints_move_on_from_what_is_found(visit):
    page = on_the_day(visit, 1997, 9, 17, 12)
    earlier = items(page, "Earlier hints")

    def assert_second_hint(words):
        button(page, "Hint").click()
        expect(coach(page)).to_contain_text("on one side")
        expect(earlier).to_have_count(0)
        button(page, "Hint").click()
        expect(coach(page)).to_have_text(re.compile(words))
        expect(earlier).to_contain_text(["on one side"])

    assert_second_hint("Make 9 on each side")
    enter(page, "Your equation", "9x1=7+9-7")
    assert_second_hint(r"Make (?!9 )\d+ on each side")


@pytest.mark.served
def test_the_date_is_todays_in_the_users_order(visit):
    page = on_the_day(visit, 1997, 9, 17, 12, locale="en-GB")
    expect(page.get_by_text("17/9/97")).to_be_visible()
    choose_date(page, "4 July 1999")
    expect(page.get_by_text("4/7/99")).to_be_visible()
    page.clock.set_fixed_time(datetime(1997, 9, 18, 8))
    page.reload()
    expect(page.get_by_text("18/9/97")).to_be_visible()
    page.clock.set_fixed_time(datetime(1997, 9, 19, 8))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("19/9/97")).to_be_visible()


def test_the_date_on_show_is_the_one_that_is_judged(visit):
    page = on_the_day(visit, 1997, 9, 17, 23)
    expect(page.get_by_text("9/17/97")).to_be_visible()
    page.clock.set_fixed_time(datetime(1997, 9, 18, 8))
    enter(page, "Your equation", "9x1+7=9+7")
    expect(items(page, "Your equations")).to_have_text(["9 × 1 + 7 = 9 + 7"])


@pytest.mark.served
def test_a_date_that_is_refused_or_has_no_equation_says_what_to_do(visit):
    page = visit("/variations", failed_requests=True)
    choose_date(page, "soon")
    expect(dialog(page).get_by_role("alert")).to_contain_text("date")
    enter(page, "Date", "1/6/97")
    expect(coach(page)).to_contain_text("No equation was found for this date. Allow joined digits")


def test_the_fours_board_follows_the_rules(visit):
    page = visit(FOURS)
    button(page, "Rules").click()
    page.get_by_label("Factorials").check()
    enter(page, "Digits", "4 4 4 4")
    expect(dialog(page)).to_be_hidden()
    enter(page, "Your expression", "4!-4-4/4")
    expect(button(page, "19, made")).to_be_visible()
    toggle(page, "Factorials")
    expect(button(page, "19, no way known")).to_be_visible()
    expect(coach(page)).to_contain_text("Make as many numbers as you can.")
    toggle(page, "Factorials")
    expect(button(page, "19, made")).to_be_visible()


@pytest.mark.served
def test_each_extra_has_a_key_while_it_is_allowed_and_they_fit_a_phone(visit):
    page = visit(FOURS, PHONE)
    expect(page.get_by_role("group", name="Signs").get_by_role("button")).to_have_count(8)
    toggle(page, *EXTRAS)
    for keys, number in ("4!−4−4÷4", 19), ("4÷.4+4÷4", 11), ("4^√4+4÷4", 17):
        tap(page, keys)
        button(page, "Check").click()
        expect(button(page, f"{number}, made")).to_be_visible()
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        for name in *KEYS.values(), "Check", "Rules", "Start again":
            expect(button(page, name)).to_be_in_viewport(ratio=0.99)
        assert_accessible(page)
    page.set_viewport_size({"width": 1366, "height": 625})
    expect(button(page, "20")).to_be_in_viewport(ratio=0.99)
    assert_fits(page)


def test_the_first_releases_fours_and_their_rules_open(visit):
    stored = (Path(__file__).parents[1] / "releases/1.0/browser.json").read_text("utf-8")
    page = visit()
    store_as_they_are(page, json.loads(stored))
    page.open(FOURS)
    expect(button(page, "10, made")).to_be_visible()
    expect(coach(page)).to_contain_text("joined digits")


@pytest.mark.served
def test_stored_options_that_are_refused_give_way_to_the_usual_ones(visit):
    page = visit(failed_requests=True)
    store(page, options_fours=[["digits", "four"], ["allow", "magic"]])
    page.open(FOURS)
    expect(page.get_by_role("group", name="Digits to tap").get_by_role("button")).to_have_count(4)
