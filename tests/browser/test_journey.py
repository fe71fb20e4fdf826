import pytest
from playwright.sync_api import expect

from krypto import Puzzle, solve
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.game.stages import STAGES
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    button,
    deal_by,
    give_result,
    linked_puzzle,
    store,
    type_answer,
    work_out,
)

# Chromium has no voices here, so two stand in. The first would use a server.
VOICES = """window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () =>
        [{lang: "en-US", localService: false, default: true}, {lang: "en-GB", localService: LOCAL}];
    speechSynthesis.speak = ({text, voice}) => spoken.push([text, voice.lang]);"""


def record(**changes):
    return {"stage": None, "stars": [], "wins": 0, "run": 0, "sums": 0, **changes}


def test_a_newcomer_does_the_sums_finishes_a_stage_and_sees_it_on_the_map(visit):
    page = visit("/", PHONE)
    expect(page.locator("h1")).to_have_text("1. How to play")
    expect(button(page.locator(".cards"), 3).locator(".dot")).to_have_count(3)
    for name in 3, "plus", 2:
        button(page, name).first.tap()
    give_result(page, 6)
    expect(page.locator("#board .message")).to_have_text("So close! Start at 3, and count on 2.")
    expect(page.locator("#steps li")).to_have_count(0)
    assert_accessible(page)
    give_result(page, 5)
    work_out(page, "5 - 1 = 4")
    expect(page.locator("#win")).to_contain_text("Your first win!")
    assert_accessible(page)
    for _ in range(4):
        puzzle = deal_by(page, "Next hand")
        work_out(page, *solve(puzzle.cards, puzzle.target, rules=puzzle.rules).steps())
        expect(page.locator("#stars .earned")).to_have_count(2)
    expect(page.locator("#win")).to_contain_text("You finished this stage!")
    assert deal_by(page, "Next stage") == STAGES["to-ten"].example
    expect(page.locator("#placing")).to_be_hidden()
    page.open("/")
    expect(page.locator("h1")).to_have_text("2. Up to ten")
    page.get_by_role("link", name="Map").tap()
    expect(page.locator("#totals li")).to_have_text(
        ["10 stars", f"1 of {len(STAGES)} stages", "5 hands won", "10 sums done"]
    )
    expect(page.locator("#map [aria-current]")).to_contain_text("Up to ten")
    assert_accessible(page)


def test_a_slip_is_remembered_until_it_is_put_right_and_the_pad_works_by_keyboard(visit):
    page = visit(f"/?hand={GUIDE.id}")
    page.get_by_label("I do the sums").check()

    def ask_for_the_sum():
        button(page, 9).first.press("Enter")
        page.keyboard.press("x")
        button(page, 11).press("Enter")
        expect(button(page, "OK")).to_be_focused()

    ask_for_the_sum()
    for keys, words in ("98\n", "8 × 11 is 88"), ("97\n", "9 × 11 is 99"):
        page.keyboard.type(keys)
        expect(page.locator("#board .message")).to_contain_text(words)
    page.keyboard.press("Escape")
    expect(page.locator("#pad")).to_be_hidden()
    page.open("/journey")
    expect(page.locator("#slip-list li")).to_have_text(["9 × 11"])
    page.go_back()
    ask_for_the_sum()
    for key in "9", "1", "Backspace", "9", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#board .message")).to_contain_text("You got it this time! 9 × 11 = 99.")
    expect(button(page, 99)).to_be_focused()
    page.open("/journey")
    expect(page.locator("#map li")).to_have_count(len(STAGES))
    expect(page.locator("#slips")).to_be_hidden()


def test_a_newcomer_finds_their_place(visit):
    page = visit("/")
    linked_puzzle(page)
    assert deal_by(page, "Too easy") == STAGES["to-ten"].example
    page.get_by_label("My age").select_option("I am 10")
    expect(page.locator("button.card")).to_have_count(5)
    deal_by(page, "Too hard")
    expect(page.locator("h1")).to_contain_text("Brackets")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("h1")).to_have_text("Free play")
    expect(page.locator("button.card")).to_have_count(4)
    page.open("/learn?lesson=fractions")  # only a look
    linked_puzzle(page)
    page.get_by_role("link", name="Map").click()
    expect(page.locator("#map [aria-current]")).to_contain_text("Brackets")


def test_stars_for_a_copy_an_own_way_and_another_way_are_counted_once(visit):
    page = visit(f"/?hand={GUIDE.id}")
    button(page, "Show a solution").click()
    button(page, "Show me").click()
    expect(page.locator("#solution")).to_contain_text("One way")
    for answer, stars, words in [
        ("24-11+(9-5)*2", 0, "Stars are for your own ways"),
        ("(5+2)(24+9)/11", 1, "A new way!"),
        ("(9+11)*2-24+5", 2, "3 of 9 ways"),
    ]:
        type_answer(page, answer)
        expect(page.locator("#win")).to_contain_text(words)
        expect(page.locator("#stars .earned")).to_have_count(stars)
    page.reload()
    expect(page.locator("#stars .earned")).to_have_count(2)
    expect(page.locator("#star-count")).to_contain_text("2 stars")


@pytest.mark.served
@pytest.mark.parametrize("name", STRATEGIES)
def test_a_strategys_stage_is_finished_by_using_it(visit, name):
    page = visit("/join")
    store(page, journey=record(stars=[[name, 9]]))
    page.open(f"/learn?lesson={name}")
    type_answer(page, str(STRATEGIES[name].find(Position.dealt(linked_puzzle(page)))))
    expect(button(page, "Next stage")).to_be_visible()
    button(page, "Show a solution").click()
    expect(page.locator("#solution li")).to_have_count(4)


def test_a_released_lesson_link_works_and_a_win_without_its_strategy_says_so(visit):
    page = visit("/join")
    store(page, journey=record(stars=[["one", 9]]))
    page.open(f"/learn?lesson=one&hand={Puzzle((13, 4, 12, 5, 2), 18).id}")
    type_answer(page, "13+12-5-4+2")
    expect(page.locator("#win")).to_contain_text("Now try it by making a one.")
    expect(page.locator("#win-news")).to_contain_text("To finish, win with “Make a one”.")
    expect(button(page, "Next hand")).to_be_visible()
    type_answer(page, "(4+5)*2*(13-12)")
    expect(page.locator("#win")).to_contain_text("You finished this stage!")


@pytest.mark.served
def test_a_win_by_the_strategy_counts_however_early_it_came(visit):
    page = visit(f"/learn?lesson=one&hand={Puzzle((13, 4, 12, 5, 2), 18).id}")
    type_answer(page, "(4+5)*2*(13-12)")
    expect(button(page, "Next hand")).to_be_visible()
    store(page, journey=record(stars=[["one", 9]]))
    type_answer(page, "13+12-5-4+2")
    expect(page.locator("#win-news")).to_have_text("You finished this stage!")


@pytest.mark.served
def test_a_child_who_does_the_sums_on_the_journey_does_them_in_daily_too(visit):
    page = visit("/")
    work_out(page, "3 + 2 = 5")
    page.open("/daily")
    expect(page.get_by_label("I do the sums")).to_be_checked()


@pytest.mark.parametrize("query", ["hand=K123", "lesson=nothing", "lesson=basics&hand=K123"])
def test_a_mistyped_link_opens_the_first_lesson(visit, query):
    page = visit(f"/learn?{query}", failed_requests=True)
    expect(page.locator("button.card")).to_have_text(["3", "2", "1"])
    expect(page.locator("h1")).to_contain_text("How to play")


@pytest.mark.served
def test_reading_aloud_uses_only_a_voice_on_the_device(visit):
    page = visit("/", before=VOICES.replace("LOCAL", "true"))
    button(page, "Read aloud").click()
    for name in 3, "minus", 2:
        button(page, name).first.click()
    expect(page.locator("#pad")).to_be_visible()
    button(page, "Undo").click()
    work_out(page, "3 + 2 = 5", "5 - 1 = 4")
    expect(page.locator("#win")).to_be_visible()
    spoken = page.evaluate("spoken")
    assert {voice for _, voice in spoken} == {"en-GB"}
    texts = [text for text, _ in spoken]
    assert texts[:2] == [
        "Tap a card, a sign and a card. Make 4. Use all the cards.",
        "What is 3 minus 2?",
    ]
    assert texts[-1].startswith("Krypto! Your first win!")
    without = visit("/", before=VOICES.replace("LOCAL", "false"))
    linked_puzzle(without)
    expect(button(without, "Read aloud")).to_be_hidden()
