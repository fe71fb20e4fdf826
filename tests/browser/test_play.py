"""Free play: its links, its rules, and hands that fit the child."""

import pytest
from playwright.sync_api import expect

from krypto import PRESETS, Puzzle, Rules
from krypto.game.dealer import level_of
from tests.browser.driving import (
    GUIDE,
    assert_accessible,
    button,
    cards,
    deal_by,
    dialog,
    lit,
    picture,
    play,
    record,
    show_solution,
    stars_won,
    steps,
    type_answer,
    under_more,
    warning,
    win,
    win_by_typing,
)

HAND = f"/?hand={GUIDE.id}"


def test_the_back_button_returns_to_the_work(visit):
    page = visit(HAND)
    play(page, "5 + 2")
    under_more(page, "New hand")
    expect(steps(page)).to_have_count(0)
    page.go_back()
    expect(steps(page)).to_have_text(["5 + 2 = 7"])


def test_choosing_rules(visit):
    page = visit(HAND, failed_requests=True)
    under_more(page, "Rules and level")
    expect(page.get_by_role("timer")).to_be_hidden()
    page.get_by_label("Three cards, adding and taking away", exact=True).check()
    page.get_by_text("More choices").click()
    page.get_by_label("Practise").select_option("one")
    button(page, "Use these").click()
    expect(dialog(page)).to_contain_text("deal no hand")
    assert_accessible(page)
    page.get_by_label("Practise").select_option("")
    page.get_by_label("Show a clock").check()
    assert deal_by(page, "Use these").rules == PRESETS["starter"]
    expect(button(page, "times")).to_be_hidden()
    expect(page.get_by_role("timer")).to_be_visible()


@pytest.mark.served
def test_the_rules_cannot_be_set_wrongly(visit):
    page = visit(HAND)
    under_more(page, "Rules and level")
    page.get_by_label("My own rules").check()
    expect(page.get_by_label("Cards in a hand")).to_be_in_viewport()
    for sign in "add", "subtract", "multiply":
        page.get_by_role("checkbox", name=sign).uncheck()
    expect(page.get_by_role("checkbox", name="divide")).to_be_disabled()
    expect(page.get_by_label("Cards in a hand").get_by_role("option")).to_have_text([*"23456"])
    page.get_by_label("Cards in a hand").select_option("2")
    page.get_by_label("Numbers on the cards").select_option("Other numbers")
    page.get_by_label("Smallest").fill("12")
    page.get_by_label("Largest").fill("2")
    assert deal_by(page, "Use these").rules == Rules("/", deck="2-12", hand_size=2)


def test_a_mistyped_link_says_so_and_deals(visit):
    page = visit("/?hand=K123", failed_requests=True)
    expect(warning(page)).to_contain_text("not a puzzle ID")
    expect(cards(page)).to_have_count(5)


def test_a_links_rules_hold_and_each_next_hand_is_fresh(visit):
    page = visit(f"/?hand={Puzzle((3, 2, 1), 4, PRESETS['starter']).id}")
    played = [win_by_typing(page)]
    for _ in range(4):
        played.append(deal_by(page, "Next hand"))
        expect(win(page)).to_be_hidden()
        page.reload()
        win_by_typing(page)
    assert {puzzle.rules for puzzle in played} == {PRESETS["starter"]}
    assert len({puzzle.cards_and_target for puzzle in played}) == len(played)


@pytest.mark.served
def test_free_play_fits_the_child_unless_a_level_is_chosen(visit):
    page = visit(HAND)
    under_more(page, "Rules and level")
    page.get_by_label("Whatever fits me").check()
    assert len(deal_by(page, "Use these").cards) == 5
    for _ in range(6):
        button(page, "Hint").click()
        expect(lit(page).first).to_be_visible()
        easier = deal_by(page, "New hand", under_more)
    assert len(easier.cards) == 3
    assert len([deal_by(page, "Too easy", under_more) for _ in range(4)][-1].cards) == 5
    under_more(page, "Rules and level")
    page.get_by_label("Four cards, up to 10").check()
    page.get_by_label("Level").select_option("2")
    assert level_of(deal_by(page, "Use these")) == 2
    win_by_typing(page)
    assert level_of(deal_by(page, "Next hand")) == 2
    button(page, "More").click()
    expect(dialog(page)).not_to_contain_text("Too easy")


@pytest.mark.served
def test_one_win_moves_free_play_once(visit):
    page = visit(HAND)
    win_by_typing(page)
    skills = []
    for _ in range(3):
        deal_by(page, "Next hand")
        skills.append(record(page)["skills"])
        page.go_back()
        expect(win(page)).to_be_visible()
    assert skills[0]
    assert skills == skills[:1] * 3


def test_stars_for_a_copy_an_own_way_and_another_way_are_counted_once(visit):
    page = visit(HAND)
    show_solution(page)
    button(page, "Back to the cards").click()
    for answer, stars, words in [
        ("24-11+(9-5)*2", 0, "Stars are for your own ways"),
        ("(5+2)(24+9)/11", 1, "A new way!"),
        ("(9+11)*2-24+5", 2, "3 of 9 ways"),
    ]:
        if stars:
            button(page, "Find another way").click()
        type_answer(page, answer)
        expect(win(page)).to_contain_text(words)
        expect(stars_won(page)).to_have_count(stars)
    page.reload()
    expect(stars_won(page)).to_have_count(2)
    expect(picture(page, "2 stars")).to_be_visible()
