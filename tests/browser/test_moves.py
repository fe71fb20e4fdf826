"""Taps are judged as the moves that they were, even where a made number equals a card."""

from playwright.sync_api import expect

from tests.browser.driving import GUIDE, button, play, tap_places, type_answer


def test_a_made_number_is_not_mistaken_for_the_card_that_it_equals(visit):
    page = visit("/?hand=K0843F5BN7")  # 4 3 15 5 11 → 8
    type_answer(page, "(4+11)÷15×(3+5)")
    button(page, "Find another way").click()
    expect(page.locator("#win")).to_be_hidden()
    tap_places(page, (0, "+", 4), (4, "/", 3), (2, "/", 1), (3, "+", 1))
    expect(page.locator("#win")).to_contain_text("You have found 2 of")
    expect(page.locator("#ways li").last).to_have_text("(4 + 11) ÷ 5 + 15 ÷ 3")


def test_the_same_steps_in_another_order_are_one_way(visit):
    page = visit("/?hand=K07A71D3KJ")  # 10 7 1 13 3 → 7
    # The first step makes a second 3, so the order decides which 3 the text of a step would mean.
    three, twelve, rest = (0, "-", 1), (3, "-", 2), [(2, "/", 4), (1, "+", 4)]
    tap_places(page, three, twelve, *rest)
    button(page, "Find another way").click()
    expect(page.locator("#steps li")).to_have_count(0)
    tap_places(page, twelve, rest[0], three, rest[1])
    expect(page.locator("#win")).to_contain_text("really the same as")
    expect(page.locator("#ways li")).to_have_text(["10 − 7 + (13 − 1) ÷ 3"])


def test_typing_carries_on_from_the_table_or_starts_afresh(visit):
    page = visit(f"/?hand={GUIDE.id}")
    play(page, "9 - 5", "4 * 2")
    type_answer(page, "8+24-11")
    expect(page.locator("#win")).to_contain_text("found 1 of")
    type_answer(page, "(5+2)(24+9)/11")
    expect(page.locator("#win")).to_contain_text("found 2 of")
