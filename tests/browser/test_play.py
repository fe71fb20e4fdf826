import json

import pytest
from playwright.sync_api import expect

from krypto import PRESETS, Puzzle, Rules, solutions
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    button,
    linked_puzzle,
    play,
    type_answer,
)

HAND = f"/?hand={GUIDE.id}"
IMPOSSIBLE_WORK = {"version": 1, "value": {"moves": [[7, "?", 7]], "draft": ""}}


def test_a_child_on_a_phone(visit):
    page = visit(HAND, PHONE, reduced_motion="no-preference")
    play(page, "9 / 2", press="tap")
    expect(page.get_by_role("status")).to_contain_text("does not make a whole number")
    play(page, "5 + 2", "24 * 9", press="tap")
    button(page, "Hint").tap()
    expect(page.locator("#hints")).to_contain_text("Undo your last step")
    button(page, "Undo").tap()
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])
    page.reload()
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])
    play(page, "24 + 9", "33 / 11", "7 * 3", press="tap")
    ways = len(solutions(GUIDE.cards, GUIDE.target))
    expect(page.locator("#win")).to_contain_text(f"two groups. You have found 1 of {ways} ways")
    assert_accessible(page)
    button(page, "Find another way").tap()
    type_answer(page, "(9+24)/11x(2+5)")
    expect(page.locator("#win")).to_contain_text("really the same as")


def test_by_keyboard_alone(visit):
    page = visit(HAND)

    def pick(name):
        for _ in range(60):
            if page.evaluate("document.activeElement.ariaLabel") == name:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    expect(button(page, 5)).to_be_visible()
    for left, sign, right, made in [
        ("5", "+", "2", 7),
        ("9", "+", "24", 33),
        ("33", "/", "11", 3),
        ("7", "x", "3", 21),
    ]:
        pick(left)
        page.keyboard.press(sign)
        pick(right)
        expect(page.get_by_role("status")).to_contain_text(str(made))
        expect(button(page, made)).to_be_visible()
    expect(page.locator("#win")).to_be_focused()


def test_a_typed_answer_is_pointed_at_and_stays_text(visit):
    page = visit(HAND, PHONE)
    type_answer(page, "(5+2)/11*(24+9)")
    expect(page.locator("mark")).to_have_text("(5+2)/11")
    page.set_viewport_size({"width": 320, "height": 260})  # what an on-screen keyboard leaves
    for part in ".goal", ".cards", ".typed":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    type_answer(page, "5+2=8 <b>easy</b>")
    expect(page.get_by_role("status")).to_contain_text("5+2=8 <b>easy</b>")


def test_the_back_button_returns_to_the_work(visit):
    page = visit(HAND)
    play(page, "5 + 2")
    button(page, "New hand").click()
    expect(page.locator("#steps li")).to_have_count(0)
    page.go_back()
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])


def test_choosing_rules(visit):
    page = visit(HAND, failed_requests=True)
    expect(page.get_by_role("timer")).to_be_hidden()
    button(page, "Rules and level").click()
    page.get_by_label("Game").select_option("starter")
    page.get_by_label("Practise").select_option("one")
    button(page, "Use these").click()
    expect(page.get_by_role("dialog")).to_contain_text("deal no hand")
    assert_accessible(page)
    page.get_by_label("Practise").select_option("")
    page.get_by_label("Show a clock").check()
    button(page, "Use these").click()
    expect(button(page, "times")).to_be_hidden()
    expect(page.get_by_role("timer")).to_be_visible()
    assert linked_puzzle(page).rules == PRESETS["starter"]


@pytest.mark.parametrize(
    "sabotage",
    [
        'Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})',
        'Storage.prototype.setItem = () => { throw new Error("full") }',
        f'localStorage["krypto.work.{GUIDE.id}"] = localStorage["krypto.recent"] = "{{rubbish"',
        f'localStorage["krypto.work.{GUIDE.id}"] = `{json.dumps(IMPOSSIBLE_WORK)}`',
    ],
)
def test_plays_on_when_storage_is_no_use(visit, sabotage):
    page = visit(HAND, before=sabotage, failed_requests=True)
    play(page, "5 + 2", "24 + 9", "33 / 11", "7 * 3")
    expect(page.locator("#win")).to_contain_text("found 1 of")


@pytest.mark.served
def test_a_lost_server_loses_no_work(visit):
    page = visit(HAND, failed_requests=True)
    play(page, "5 + 2")
    page.context.set_offline(True)
    button(page, "Undo").click()
    expect(page.locator("#error")).to_contain_text("can't reach")
    page.context.set_offline(False)
    play(page, "24 + 9")
    expect(page.locator("#steps li")).to_have_count(2)
    expect(page.locator("#error")).to_be_empty()


def test_a_mistyped_link_says_so_and_deals(visit):
    page = visit("/?hand=K123", failed_requests=True)
    expect(page.locator("#error")).to_contain_text("not a puzzle ID")
    expect(page.locator("button.card")).to_have_count(5)


def test_six_cards_and_huge_numbers_fit_a_phone(visit):
    hand = Puzzle((999999, 123456, 7, 1000, 13, 25), 100000, Rules(fractions=True))
    page = visit(f"/?hand={hand.id}", PHONE)
    play(page, "999999 * 123456", "7 / 13", press="tap")
    size = button(page, 999999 * 123456).evaluate("card => getComputedStyle(card).fontSize")
    assert float(size.removesuffix("px")) >= 10
    assert_accessible(page)


def test_a_double_click_gives_one_hint_and_keeps_the_sign(visit):
    page = visit(HAND)
    button(page, 5).click()
    button(page, "plus").dblclick()
    page.locator("#hint").dblclick(delay=150)
    expect(page.locator(".busy")).to_have_count(0)
    expect(page.locator("#hints li")).to_have_count(1)
    button(page, 2).click()
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])


@pytest.mark.served
def test_a_slow_solution_is_not_shown_on_the_next_hand(visit):
    page, held = visit(HAND), []
    page.route("**/solve", lambda route: held.append(route))
    expect(button(page, 24)).to_be_visible()
    button(page, "Show a solution").click()
    button(page, "New hand").click()
    page.wait_for_url(lambda url: GUIDE.id not in url)
    held[0].continue_()
    expect(page.locator(".busy")).to_have_count(0)
    expect(page.locator("#solution")).to_be_empty()
