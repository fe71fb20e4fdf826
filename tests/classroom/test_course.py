"""Every hand and claim in the course, and its copy in the teacher's guide."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from krypto import PRESETS, check, reachable, solve
from krypto.classroom.course import FOR_PARENTS, LESSONS
from krypto.coach.brackets import about_brackets
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.game.stages import STAGES
from krypto.solver.census import census

GAME, ZERO_AND_ONE, PARITY, GROUPS, BACKWARDS, IMPOSSIBLE = LESSONS
GUIDE = " ".join((Path(__file__).parents[2] / "docs/teaching.md").read_text("utf-8").split())
ADDING = replace(PRESETS["standard"], operations="+-")


def says(lesson, *answers):
    return set(answers) <= {answer for _, answer in lesson.questions}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_each_expression_solves_one_of_the_lessons_hands_and_the_guide_agrees(lesson):
    for question, answer in lesson.questions:
        for written in re.findall(r"[(\d][\d ()+−×÷]{10,}[\d)]", answer):
            verdicts = [check(written, p.cards, p.target) for p in lesson.hands]
            some_cards = answer.startswith("Four") and verdicts[0].cards_used == 4
            assert some_cards or any(verdict.correct for verdict in verdicts), written
        assert f"{question} *{answer}*" in GUIDE
    assert all(f"`{hand}` (`{hand.id}`)" in GUIDE for hand in lesson.hands)
    assert lesson.aim in GUIDE
    assert lesson.stage in STAGES
    assert [bool(solve(p.cards, p.target)) for p in lesson.hands] == [
        lesson is not IMPOSSIBLE
    ] * len(lesson.hands)


def test_zero_and_one():
    zero, one = ZERO_AND_ONE.hands
    assert says(ZERO_AND_ONE, "9 and 5.")
    assert {(a, b) for a in one.cards for b in one.cards if a > b and a + b == 14} == {(9, 5)}
    assert {0, 1} <= reachable(zero.cards[:-1])


def test_odd_and_even():
    even, odd = PARITY.hands
    assert says(PARITY, f"{sum(even.cards)}.", f"It falls by twice 7, to {sum(even.cards) - 14}.")
    assert all(value % 2 == 0 for value in reachable(odd.cards, rules=ADDING))
    assert solve(even.cards, even.target, rules=ADDING)


def test_brackets():
    hand = GROUPS.hands[1]
    made = check("(5+2)*(24+9)/11", hand.cards, hand.target).expression
    assert says(GROUPS, "592/11, so the brackets matter.")
    assert about_brackets(made) == "Without the brackets, it would make 592/11."


def test_working_backwards():
    lines = STRATEGIES["work-backwards"].explain(Position.dealt(BACKWARDS.hands[0])).lines
    assert says(BACKWARDS, "3, 21 or 108.", "No.")
    assert (
        "Set 9 aside: the others must make 3, 21 or 108. They can make 3 and 21, but not 108."
        in lines
    )


def test_hands_with_no_solution():
    small, near = (reachable(hand.cards) for hand in IMPOSSIBLE.hands)
    count = census(PRESETS["standard"])
    odds = f"About 1 deal in {round(count.deals / count.unsolvable_deals)}."
    assert says(
        IMPOSSIBLE, f"{max(small)}, so 25 is out of reach.", "It makes 24, but not 23.", odds
    )
    assert near & {23, 24} == {24}


def test_the_note_for_parents():
    assert all(paragraph in GUIDE for paragraph in FOR_PARENTS)
    assert check(FOR_PARENTS[0].partition("one way is")[2], [3, 2, 1], 4).correct
