"""What a stage does besides dealing: its example, goals, brackets, practice, tables and felts."""

import pytest
from playwright.sync_api import expect

from krypto import Puzzle, solutions, solve
from krypto.game.stages import STAGES
from tests.browser.driving import (
    GUIDE,
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    card,
    coach,
    deal_by,
    dialog,
    example_of,
    give_result,
    heading,
    link,
    linked_puzzle,
    pad,
    picture,
    record,
    stars_won,
    steps,
    store,
    table,
    tap_step,
    type_answer,
    under_more,
    win,
    work_out,
)


def test_a_stage_opens_with_its_example_and_the_child_then_does_the_sums(visit):
    page, stage = visit("/learn?lesson=factor-pairs", PHONE), STAGES["factor-pairs"]
    expect(coach(page)).to_contain_text("Watch me make 42.")
    for words in stage.narration:
        assert_fits(page)
        button(page, "Next step").tap()
        expect(coach(page)).to_have_text(words)
    expect(steps(page)).to_have_text(stage.worked.steps(pretty=True))
    assert_accessible(page)
    puzzle = deal_by(page, "My turn", lambda page, name: button(page, name).press("Enter"))
    first, *rest = solve(puzzle.cards, puzzle.target, rules=puzzle.rules).steps()
    work_out(page, first)
    under_more(page, "Watch the example")
    button(page, "Skip").tap()
    work_out(page, *rest)
    expect(stars_won(page)).to_have_count(2)


def test_the_child_sets_a_goal_which_stays_on_the_table(visit):
    page = visit(example_of("work-backwards"), PHONE)
    expect(coach(page)).to_contain_text("Which card will you keep for last?")
    card(page, 17).tap()
    card(page, 5).tap()
    give_result(page, 8)
    expect(coach(page)).to_have_text("8 and 5 don't make 4. Try 5 − ? = 4.")
    assert_fits(page)
    assert_accessible(page)
    give_result(page, 9)
    expect(table(page)).to_contain_text("Goal 9")
    work_out(page, "17 - 6 = 11")
    page.reload()
    expect(table(page)).to_contain_text("Goal 9")
    assert_fits(page)
    work_out(page, "11 - 3 = 8", "8 + 1 = 9", "9 - 5 = 4")
    expect(win(page)).to_contain_text("You set yourself 9 as a goal, and made it.")
    expect(stars_won(page)).to_have_count(2)


@pytest.mark.served
def test_the_coachs_question_can_be_answered_or_passed_over(visit):
    page = visit(f"/?hand={Puzzle((4, 7, 3, 11, 21), 23).id}")
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Keep the 21 for last. What must the others make?")
    expect(pad(page)).to_be_visible()
    page.keyboard.type("2\n")
    expect(table(page)).to_contain_text("Goal 2")
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Start with")

    page = visit(f"/?hand={Puzzle((4, 7, 3, 11, 21), 23).id}")
    button(page, "Hint").click()
    expect(pad(page)).to_be_visible()
    tap_step(page, "4 + 7")
    expect(steps(page)).to_have_count(1)


def test_in_brackets_the_child_places_them_before_the_hand_is_won(visit):
    page = visit(example_of("brackets"), PHONE)
    line = page.get_by_role("group", name="Your line")
    work_out(page, "5 + 2 = 7", "7 * 3 = 21", "21 + 1 = 22")
    page.reload()
    expect(line).to_have_text("5+2×3+1")
    for number in 2, 3:
        button(line, number).tap()
    expect(line).to_have_text("5+(2×3)+1")
    button(page, "Check").tap()
    expect(coach(page)).to_contain_text("That line makes 12, because it works out 2 × 3.")
    assert_fits(page)
    assert_accessible(page)
    for number in 2, 3, 2, 5:  # the second pair takes the place of one that it crosses
        button(line, number).tap()
    button(page, "Check").tap()
    expect(stars_won(page)).to_have_count(2)
    page.reload()
    expect(win(page)).to_contain_text("(5 + 2) × 3 + 1 = 22")


@pytest.mark.served
def test_guessing_at_the_brackets_counts_as_help_even_across_a_reload(visit):
    page = visit(example_of("brackets"))
    line = page.get_by_role("group", name="Your line")
    work_out(page, "5 + 2 = 7", "7 * 3 = 21", "21 + 1 = 22")
    for first, last, made in (2, 3, 12), (3, 1, 13), (5, 2, None):
        button(line, first).click()
        button(line, last).click()
        button(page, "Check").click()
        if made:
            expect(coach(page)).to_contain_text(f"That line makes {made}")
            page.reload()
    expect(stars_won(page)).to_have_count(1)


def test_the_days_practice_needs_a_slip_revisits_a_stage_and_outlasts_a_reload(visit):
    page = visit(device=PHONE)
    journey = {"stage": "tables", "stars": [["times", 10]], "wins": 5, "run": 0, "sums": 9}
    store(page, journey=journey, learnt=["times"], slips=["8 × 7"])
    page.open("/learn")
    link(page, "Five-minute practice").tap()
    for place, words in enumerate(["tricked you", "“Times”", *["“Times tables”"] * 3]):
        expect(coach(page)).to_contain_text(words)
        if place == 1:
            page.reload()
            expect(picture(page, "1 of 5 hands")).to_be_visible()
        puzzle = Puzzle.from_id(record(page)["practice"]["hands"][place]["id"])
        work_out(page, *solve(puzzle.cards, puzzle.target, rules=puzzle.rules).steps())
        button(page, "Finish" if place == 4 else "Next hand").tap()
    expect(page.get_by_text("No sums are left on your list.")).to_be_visible()
    assert record(page)["progress"]["revisits"]["times"]["gap"] == 2
    assert_accessible(page)
    link(page, "Go on with the journey").tap()
    expect(heading(page)).to_have_text("Times tables")
    expect(link(page, "Five-minute practice")).to_be_hidden()


def test_a_child_chooses_their_tables_and_keeps_their_place(visit):
    page = visit("/journey", PHONE)
    button(page, "Tables").tap()
    for number in 8, 3, 7, 3:
        button(dialog(page), number).tap()
    assert_accessible(page)
    button(page, "Play these tables").tap()
    expect(heading(page)).to_have_text("Tables: 7s and 8s")
    puzzle = linked_puzzle(page)
    work_out(page, *solve(puzzle.cards, puzzle.target, rules=puzzle.rules).steps())
    assert deal_by(page, "Next hand") != puzzle
    page.open("/")
    expect(heading(page)).to_have_text("How to play")


@pytest.mark.served
def test_only_a_felt_that_is_won_can_be_chosen(visit):
    page = visit()
    store(page, learnt=["to-twenty"])
    page.open("/journey")
    button(page, "Felts").click()
    expect(dialog(page).get_by_role("button", name="Plum")).to_be_disabled()
    button(page, "Ocean").click()
    assert_accessible(page)
    page.open("/daily")
    expect(page.get_by_role("main")).to_have_attribute("data-felt", "blue")


@pytest.mark.served
def test_a_slots_clue_leads_to_its_way_and_the_cleverest_can_be_seen(visit):
    page = visit(f"/?hand={GUIDE.id}", PHONE)
    slots = page.get_by_role("list", name="Ways")
    first = solutions(GUIDE.cards, GUIDE.target)[0]
    type_answer(page, str(first))
    assert_accessible(page)
    button(slots, "One uses ÷.").tap()
    expect(coach(page)).to_have_text("Find another way. One uses ÷.")
    under_more(page, "Show a solution")
    expect(dialog(page)).to_contain_text("÷")
    button(page, "Back to the cards").tap()
    type_answer(page, "(5+2)*(24+9)/11")
    expect(slots).to_contain_text(first.pretty())
    expect(button(slots, "One uses ÷.")).to_be_hidden()
    under_more(page, "The cleverest way I missed")
    expect(dialog(page).get_by_role("listitem").last).to_contain_text("= 21")
