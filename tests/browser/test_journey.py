import pytest
from playwright.sync_api import expect

from krypto import Puzzle, solve
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    button,
    card,
    cards,
    coach,
    deal_by,
    dialog,
    example_of,
    give_result,
    heading,
    link,
    linked_puzzle,
    numbers,
    pad,
    picture,
    show_solution,
    stars_won,
    steps,
    store,
    switch,
    tap_step,
    type_answer,
    under_more,
    win,
    work_out,
)

# Chromium has no voices here, so two stand in. The first would use a server.
VOICES = """window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () =>
        [{lang: "en-US", localService: false, default: true}, {lang: "en-GB", localService: LOCAL}];
    speechSynthesis.speak = ({text, voice}) => spoken.push([text, voice.lang]);"""
POINTED_AT = """() => document.querySelector(".lucide-pointer")
    ?.closest("button, div:has(> button)")"""


def place_on_the_map(page):
    return page.get_by_role("main").locator("[aria-current=step]")


def test_a_newcomer_is_shown_three_taps_finishes_a_stage_and_sees_it_on_the_map(visit):
    page = visit("/?from=a-newsletter", PHONE)
    expect(heading(page)).to_have_text("How to play")
    for _ in range(3):
        page.wait_for_function(POINTED_AT).as_element().tap()
    expect(coach(page)).to_have_text("What is 3 + 2?")
    assert page.evaluate(POINTED_AT) is None
    give_result(page, 6)
    expect(coach(page)).to_have_text("So close! Start at 3, and count on 2.")
    expect(steps(page)).to_have_count(0)
    assert_accessible(page)
    give_result(page, 5)
    work_out(page, "5 - 1 = 4")
    expect(win(page)).to_contain_text("Your first win!")
    assert_accessible(page)
    for hand in range(7):
        puzzle = deal_by(page, "Next hand")
        assert ("with no hints, to finish" in coach(page).inner_text()) == (hand >= 4)
        work_out(page, *solve(puzzle.cards, puzzle.target, rules=puzzle.rules).steps())
        expect(stars_won(page)).to_have_count(2)
    expect(win(page)).to_contain_text("You finished this stage!")
    button(page, "Next stage").tap()
    expect(coach(page)).to_have_text("Add and take away. Watch me make 6.")
    expect(page.get_by_label("My age")).to_be_hidden()
    page.open("/")
    expect(heading(page)).to_have_text("Up to ten")
    link(page, "Back").tap()
    expect(page.get_by_text("1 stage finished · 8 hands won · 16 sums done")).to_be_visible()
    expect(picture(page, "16 stars")).to_be_visible()
    expect(place_on_the_map(page)).to_contain_text("Up to ten")
    expect(place_on_the_map(page)).to_be_in_viewport()
    assert_accessible(page)


def test_a_slip_is_remembered_until_it_is_put_right_and_the_pad_works_by_keyboard(visit):
    page = visit(f"/?hand={GUIDE.id}")
    slips = page.get_by_role("region", name="Sums to practise")
    switch(page, "I do the sums", True)

    def ask_for_the_sum():
        card(page, 9).press("Enter")
        page.keyboard.press("x")
        card(page, 11).press("Enter")
        expect(button(page, "OK")).to_be_focused()

    ask_for_the_sum()
    for keys, words in ("98\n", "8 × 11 is 88"), ("97\n", "9 × 11 is 99"):
        page.keyboard.type(keys)
        expect(coach(page)).to_contain_text(words)
    page.keyboard.press("Escape")
    expect(pad(page)).to_be_hidden()
    page.open("/journey")
    expect(slips.get_by_role("listitem")).to_have_text(["9 × 11"])
    page.go_back()
    ask_for_the_sum()
    for key in "9", "1", "Backspace", "9", "Enter":
        page.keyboard.press(key)
    expect(coach(page)).to_contain_text("You got it this time! 9 × 11 = 99.")
    expect(card(page, 99)).to_be_focused()
    page.open("/journey")
    expect(place_on_the_map(page)).to_be_visible()
    expect(slips).to_be_hidden()


def test_a_sum_that_is_half_entered_outlasts_a_reload(visit):
    page = visit(example_of("to-twenty"))
    tap_step(page, "12 + 5")
    button(pad(page), 1).click()
    expect(page.get_by_label("Your result")).to_have_text("1")
    page.reload()
    give_result(page, 7)
    expect(steps(page)).to_have_text(["12 + 5 = 17"])


@pytest.mark.served
def test_a_solution_carries_on_from_the_childs_own_step(visit):
    page = visit("/")
    work_out(page, "3 + 2 = 5")
    show_solution(page)
    expect(dialog(page).get_by_role("listitem")).to_have_text(["3 + 2 = 5 your step", "5 − 1 = 4"])
    assert_accessible(page)


@pytest.mark.served
def test_the_finger_leads_back_from_stray_taps_and_on_to_the_tick(visit):
    page = visit("/")
    card(page, 1).click()
    button(page, "minus").click()
    for _ in range(4):  # the stray card is put down first
        page.wait_for_function(POINTED_AT).as_element().click()
    expect(coach(page)).to_have_text("What is 3 + 2?")
    button(pad(page), 5).click()
    page.wait_for_function(POINTED_AT).as_element().click()
    expect(steps(page)).to_have_text(["3 + 2 = 5"])


def test_a_newcomer_finds_their_place(visit):
    page = visit("/")
    linked_puzzle(page)
    under_more(page, "Too easy")
    expect(heading(page)).to_have_text("Up to ten")
    page.get_by_label("My age").select_option("I am 9")
    expect(heading(page)).to_have_text("Times tables")
    page.get_by_label("My age").select_option("I am 10")
    expect(heading(page)).to_have_text("Factor pairs")
    under_more(page, "Too hard")
    expect(heading(page)).to_have_text("Four cards")
    link(page, "Back").click()
    link(page, "Free play").click()
    expect(heading(page)).to_have_text("Free play")
    expect(cards(page)).to_have_count(4)
    page.open("/learn?lesson=fractions")  # only a look
    expect(heading(page)).to_have_text("Fractions")
    link(page, "Back").click()
    expect(place_on_the_map(page)).to_contain_text("Four cards")


def test_a_released_lesson_link_works_and_a_win_without_its_strategy_says_so(visit):
    page = visit()
    journey = {"stage": None, "stars": [["one", 10]], "wins": 5, "run": 0, "sums": 0}
    store(page, journey=journey, learnt_strategies=["one"])
    page.open(f"/learn?lesson=one&hand={Puzzle((13, 4, 12, 5, 2), 18).id}")
    expect(picture(page, "1 of 3 hands won by yourself")).to_be_visible()
    type_answer(page, "13+12-5-4+2")
    expect(win(page)).to_contain_text("Now try making a one")
    expect(win(page)).to_contain_text("To finish, win your next hand with “Make a one”.")
    for news in "That is 2 of 3 by yourself!", "You finished this stage!":
        puzzle = deal_by(page, "Next hand")
        type_answer(page, str(STRATEGIES["one"].find(Position.dealt(puzzle))))
        expect(win(page)).to_contain_text(news)
    expect(button(page, "Next stage")).to_be_visible()


@pytest.mark.served
def test_a_child_who_does_the_sums_on_the_journey_does_them_in_daily_too(visit):
    page = visit("/")
    work_out(page, "3 + 2 = 5")
    page.open("/daily")
    button(page, "More").click()
    expect(page.get_by_label("I do the sums")).to_be_checked()


@pytest.mark.parametrize("query", ["hand=K123", "lesson=nothing", "lesson=basics&hand=K123"])
def test_a_mistyped_link_opens_the_first_lesson(visit, query):
    page = visit(f"/learn?{query}", failed_requests=True)
    assert numbers(page) == ["3", "2", "1"]
    expect(heading(page)).to_have_text("How to play")


@pytest.mark.served
def test_reading_aloud_starts_at_the_first_tap_with_a_voice_on_the_device(visit):
    page = visit("/", before=VOICES.replace("LOCAL", "true"))
    switch(page, "Read aloud", True)
    page.reload()
    expect(cards(page)).to_have_count(3)
    assert page.evaluate("spoken") == []
    tap_step(page, "3 - 2")
    page.wait_for_function("() => spoken.length > 1")
    button(page, "Undo").click()
    work_out(page, "3 + 2 = 5", "5 - 1 = 4")
    page.wait_for_function("() => spoken.at(-1)[0].startsWith('Krypto! Your first win!')")
    spoken = page.evaluate("spoken")
    assert {voice for _, voice in spoken} == {"en-GB"}
    assert [text for text, _ in spoken[:2]] == [
        "Tap a card, a sign and a card. Make 4.",
        "What is 3 minus 2?",
    ]
    without = visit("/", before=VOICES.replace("LOCAL", "false"))
    button(without, "More").click()
    expect(dialog(without)).not_to_contain_text("Read aloud")
