from datetime import date

import pytest

from krypto import solve
from krypto.coach.prospects import every_solution
from krypto.game.facts import Fact, facts_in
from krypto.game.practice import STEPS, practice
from krypto.game.progress import PlayerProgress, Revisit
from krypto.game.stages import STAGES
from krypto.solver.distinct import easiest

TODAY = date(2027, 3, 10)


@pytest.mark.parametrize("stage", [None, "gone", *STAGES])
def test_a_practice_is_about_ten_steps_of_different_solvable_hands(stage):
    hands = [each.puzzle for each in practice(PlayerProgress(stage), TODAY, 1)]
    assert STEPS <= sum(len(hand.cards) - 1 for hand in hands) < STEPS + 4
    assert len({hand.cards_and_target for hand in hands}) == len(hands)
    assert all(solve(hand.cards, hand.target, rules=hand.rules) for hand in hands)


@pytest.mark.parametrize("slip", ["8 × 7", "63 ÷ 9", "23 × 6", "231 ÷ 11", "8 + 7", "15 − 8"])
def test_no_way_wins_a_slips_hand_without_that_sum(slip):
    for seed in range(5):
        first = practice(PlayerProgress("four-cards", slips=(slip,)), TODAY, seed)[0]
        hand = first.puzzle
        ways = list(every_solution(hand.cards, hand.target, hand.rules))
        assert ways
        assert all(Fact.read(slip) in facts_in(way) for way in ways)


def test_a_child_who_only_adds_gets_no_other_sign_and_the_slip_is_the_easiest_way():
    first, second, *_ = practice(PlayerProgress("to-ten", slips=("4 + 3", "9 − 6")), TODAY, 1)
    for slip, hand in ("4 + 3", first.puzzle), ("9 − 6", second.puzzle):
        assert hand.rules.operations == "+-"
        assert Fact.read(slip) in facts_in(easiest(hand.cards, hand.target, hand.rules))


def test_slips_that_cards_cannot_show_are_passed_over():
    slips = "(7/2) × 4", "3 − 5", "9 ÷ 0", "7 ÷ 2", "2400 × 600", "nonsense", "9" * 40 + " + 1"
    assert all(each.stage for each in practice(PlayerProgress("tables", slips=slips), TODAY, 1))


def test_slips_leave_room_for_the_stages_that_are_due():
    slips = tuple(f"7 × {number}" for number in range(3, 10))
    revisits = {"times": Revisit(date(2027, 3, 9), 1), "to-ten": Revisit(date(2027, 3, 9), 8)}
    progress = PlayerProgress(
        "tables", finished=("to-ten", "times"), revisits=revisits, slips=slips
    )
    plan = practice(progress, TODAY, 1)
    assert [each.stage for each in plan] == [None, None, None, "times", None]
    hands = [each.puzzle for each in plan if not each.stage]
    for slip, hand in zip(slips, hands, strict=False):
        assert Fact.read(slip) in facts_in(easiest(hand.cards, hand.target, hand.rules))
