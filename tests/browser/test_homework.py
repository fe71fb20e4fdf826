"""Homework, from a pupil's side. No test follows the link to a form."""

import json
import re
from copy import deepcopy
from datetime import date
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from krypto import Puzzle, solve
from krypto.classroom.homework.code import read_code
from krypto.classroom.homework.link import HandSet, Homework
from krypto.classroom.homework.posting import Posting
from krypto.referee import judge
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    cards,
    coach,
    dialog,
    give_result,
    heading,
    link,
    steps,
    tap_step,
    type_answer,
    under_more,
    warning,
    win,
    work_out,
)

RELEASED = json.loads((Path(__file__).parents[1] / "releases/1.1/homework.json").read_bytes())
PUT = """items => {
    localStorage.clear();
    for (const [name, value] of Object.entries(items))
        localStorage.setItem(`krypto.${name}`, JSON.stringify({version: 1, value}));
}"""
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text }"

DAY, DUE = date(2027, 3, 1), date(2027, 3, 5)
SMALL = Puzzle((4, 3, 2), 10)
FORM = "https://docs.google.com/forms/d/e/made-up-form/viewform?entry.12="
FOR_ANYONE = Homework(DAY, (HandSet((SMALL, GUIDE)),), sums=False)
BY_NUMBER = Homework(DAY, (HandSet((SMALL, GUIDE), numbers=(101,)),), sums=False)


def posted(homework, *details):
    return Posting(homework, *details).link("https://school.example/")


def arrive(page, site, address):
    """Follows a posted link, from another page, to this copy of Krypto."""
    page.goto("about:blank")
    page.goto(address.replace("https://school.example", site.url))
    return page


def hands_done(page, won, hands):
    return page.get_by_role("img", name=f"You have done {won} of {hands} hand")


def handed_in(page):
    under_more(page, "Hand in")
    return page.get_by_label("Your code").inner_text()


def test_a_pupil_plays_stops_comes_back_and_hands_in_to_the_form(visit, site):
    hands = SMALL, Puzzle((5, 3, 1), 7)
    homework = Homework(DAY, (HandSet((GUIDE,)), HandSet(hands, numbers=(202,))))
    page, asked = visit(device=PHONE), []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    arrive(page, site, posted(homework, "Week 3: <i>times</i>", DUE, f"{FORM}CODE"))
    expect(page.get_by_role("main")).to_contain_text("Week 3: <i>times</i> Due 5 March")
    assert_accessible(page)
    page.get_by_label("What is your number").fill("202")
    button(page, "Start").tap()
    tap_step(page, "4 * 3", "tap")
    before = coach(page).inner_text()
    give_result(page, 99)
    expect(coach(page)).not_to_have_text(before)
    give_result(page, 12)
    expect(steps(page)).to_have_count(1)
    expect(heading(page)).to_have_text("Week 3: <i>times</i>")
    expect(page.get_by_text("Due 5 March")).to_be_visible()
    assert not re.search("(?i)level|stage", page.inner_text("main"))
    assert_fits(page)
    page.reload()
    work_out(page, "12 - 2 = 10")
    button(page, "Next hand").tap()
    expect(button(page, "Hand 2 of 2")).to_be_visible()
    before = coach(page).inner_text()
    button(page, "Hint").tap()
    expect(coach(page)).not_to_have_text(before)
    work_out(page, "5 + 3 = 8", "8 - 1 = 7")
    button(win(page), "Hand in").tap()
    expect(dialog(page)).to_contain_text("You have done 2 of 2 hands.")
    assert_accessible(page)

    code = page.get_by_label("Your code").inner_text()
    expect(link(page, "Open the form")).to_have_attribute("href", FORM + code)
    expect(button(page, "Copy the code")).to_be_visible()
    work = read_code(homework, code.replace("-", ""))
    assert (work.number, work.slips) == (202, ((4, "*", 3),))
    assert [each.hints for each in work.attempts] == [0, 1]
    assert not [url for url in asked if "KS1" in url or "google" in url]


@pytest.mark.served
def test_a_form_that_is_not_allowed_is_not_offered_and_the_code_can_be_shared(visit, site):
    address = posted(FOR_ANYONE, "", None, f"{FORM}CODE").replace("docs.google", "forms.example")
    page = arrive(visit(before=SHARE_SHEET), site, address)
    code = handed_in(page)
    expect(dialog(page)).to_contain_text("not one that Krypto can open")
    expect(dialog(page).get_by_role("link")).to_have_count(0)
    button(page, "Send the code").click()
    assert page.evaluate("window.shared") == code


@pytest.mark.served
def test_a_wrong_link_or_number_is_refused_and_a_number_has_its_own_work(visit, site):
    page = arrive(visit(failed_requests=True), site, posted(BY_NUMBER, "Sums")[:-3])
    expect(warning(page)).to_contain_text("cut off or mistyped")
    arrive(page, site, posted(BY_NUMBER))
    for number, error in ("102", re.compile("not on this homework")), ("101", ""):
        page.get_by_label("What is your number").fill(number)
        page.keyboard.press("Enter")
        expect(warning(page)).to_have_text(error)
    type_answer(page, "4x3-2")
    expect(hands_done(page, 1, 2)).to_be_visible()
    under_more(page, "Not number 101?")
    button(page, "I have no number").click()
    expect(hands_done(page, 0, 2)).to_be_visible()


@pytest.mark.served
@pytest.mark.parametrize("homework", [FOR_ANYONE, BY_NUMBER], ids=["no list", "a list"])
def test_two_children_with_no_number_have_their_own_work_and_codes(visit, site, homework):
    def come(answer=None):
        arrive(page, site, posted(homework))
        if homework is BY_NUMBER:
            button(page, "I have no number").click()
        if answer:
            button(page, answer).click()

    page = visit()
    come()
    type_answer(page, "4x3-2")
    expect(hands_done(page, 1, 2)).to_be_visible()
    first = handed_in(page)
    come("No, start my own")
    expect(hands_done(page, 0, 2)).to_be_visible()
    type_answer(page, "4x3-2")
    expect(hands_done(page, 1, 2)).to_be_visible()
    second = handed_in(page)
    assert first != second
    for child, code in (1, first), (2, second):
        come(f"I am child {child}: 1 hand done")
        assert handed_in(page) == code


@pytest.mark.served
def test_another_fragment_in_an_open_tab_is_other_homework(visit, site):
    page = arrive(visit(), site, posted(FOR_ANYONE, "First"))
    expect(cards(page)).to_have_count(3)
    other = posted(Homework(DAY, (HandSet((GUIDE,)),)), "Second")
    page.evaluate("fragment => { location.hash = fragment }", other.partition("#")[2])
    expect(heading(page)).to_have_text("Second")
    expect(cards(page)).to_have_count(5)
    page.go_back()
    expect(heading(page)).to_have_text("First")
    page.goto(page.url)  # The same link may be another child's turn.
    expect(button(page, "No, start my own")).to_be_visible()


@pytest.mark.served
def test_either_kind_of_link_can_be_pasted_however_it_is_wrapped(visit):
    def wrapped(address):
        return f"https://safelinks.example/?url={quote(address, safe='')}&data=05"

    page = visit()
    new = posted(BY_NUMBER, "A + B & C", DUE, f"{FORM}CODE")
    old = f"https://school.example/homework?set={BY_NUMBER.letters}"
    for pasted, title in [
        (f"Do ({new}).", "A + B & C"),
        (wrapped(wrapped(new)), "A + B & C"),
        (wrapped(old), "Homework of 1 March"),
    ]:
        page.open("/homework")
        page.get_by_label("Paste a link").fill(pasted)
        button(page, "Open").click()
        expect(page.get_by_role("main")).to_contain_text(title)


@pytest.mark.served
def test_stored_homework_goes_on_and_its_link_moves_into_the_fragment(visit):
    page = visit()
    page.evaluate(PUT, RELEASED["items"])
    page.open(f"/homework?set={RELEASED['link']}")
    button(page, "I am 101").click()
    expect(hands_done(page, 1, 2)).to_be_visible()
    assert page.url.endswith(f"/homework#v=2&set={RELEASED['link']}")
    page.reload()
    work_out(page, "12 + 5 = 17")
    under_more(page, "Hand in")
    expect(dialog(page)).to_contain_text("You have done 1 of 2 hands.")


@pytest.mark.served
def test_a_hand_that_was_won_is_handed_in_as_won_however_its_text_is_judged_today(visit):
    homework = Homework.from_link(RELEASED["link"])
    puzzle = homework.set_for(101).puzzles[0]
    way = solve(puzzle.cards, puzzle.target, rules=puzzle.rules).pretty()
    name = "homework.RH238T.101"
    work = deepcopy(RELEASED["items"][name])
    work["played"][0] |= {"moves": [], "answer": f"{way}. No, that is wrong"}
    progress = {"ways": [way], "stars": ["solved"], "hints": 1, "shown": False}
    page = visit()
    page.evaluate(PUT, RELEASED["items"] | {name: work, f"progress.{name}.0": progress})
    page.open(f"/homework?set={RELEASED['link']}")
    button(page, "I am 101").click()
    moves = read_code(homework, handed_in(page).replace("-", "")).attempts[0].moves
    assert judge(puzzle, moves=moves).correct


@pytest.mark.served
def test_homework_in_two_tabs_loses_no_hand(visit, site):
    old = arrive(visit(), site, posted(FOR_ANYONE))
    expect(button(old, "Hint")).to_be_enabled()
    new = arrive(old.context.new_page(), site, posted(FOR_ANYONE))
    button(new, "Yes, go on").click()
    type_answer(new, "4x3-2")
    button(new, "Next hand").click()
    expect(cards(new)).to_have_count(5)
    type_answer(new, "(5+2)(24+9)/11")
    expect(hands_done(new, 2, 2)).to_be_visible()
    button(old, "Hint").click()
    under_more(old, "Hand in")
    expect(dialog(old)).to_contain_text("You have done 2 of 2 hands.")
