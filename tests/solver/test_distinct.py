from itertools import combinations_with_replacement, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krypto import PRESETS, LimitError, Rules, check, solutions
from krypto.core.expression import Number, combine
from krypto.solver.distinct import easiest
from krypto.solver.effort import effort
from krypto.solver.sameness import way
from tests.generate import any_rules, hands

OPEN = PRESETS["open"]


def every_expression(parts, rules):
    if len(parts) == 1:
        yield parts[0]
    for i, j in permutations(range(len(parts)), 2):
        rest = [part for k, part in enumerate(parts) if k not in (i, j)]
        for sign in rules.operations:
            if not rules.fault(parts[i].value, sign, parts[j].value):
                yield from every_expression([*rest, combine(parts[i], sign, parts[j])], rules)


def test_the_24_games_published_counts():
    counts = {
        hand: len(solutions(hand, 24, rules=PRESETS["24"]))
        for hand in combinations_with_replacement(range(1, 14), 4)
    }
    assert (sum(map(bool, counts.values())), sum(counts.values())) == (1362, 3017)
    named = [(1, 2, 3, 4), (2, 4, 6, 8), (2, 4, 8, 10), (2, 2, 5, 9), (5, 5, 7, 7)]
    assert [counts[hand] for hand in named] == [3, 8, 11, 1, 4]


@pytest.mark.parametrize(
    ("cards", "target", "first", "second", "same"),
    [
        ([9, 5, 2], 6, "9-(5-2)", "2+9-5", True),
        ([9, 6, 2], 3, "9/(6/2)", "2*9/6", True),
        ([9, 5, 1], 14, "9*1+5", "(9+5)/1", True),
        ([9, 5, 7, 7], 14, "9+7+5-7", "9*7/7+5", True),
        ([9, 5, 7, 2], 20, "(9-5)*(7-2)", "(5-9)*(2-7)", True),
        ([8, 8, 10, 4, 21], 21, "(8-8)*10*4+21", "21-(8-8)/(10+4)", True),
        ([3, 4, 7, 5, 2], 10, "(5+3+4-7)*2", "5*2+7-3-4", True),
        ([3, 4, 7, 5, 2], 10, "5*2+7-3-4", "5*2*(7-3)/4", False),
        ([11, 22, 9, 8, 3], 13, "(22-9)*((8+3)/11)", "(22-9)*(11/(8+3))", True),
        ([2, 2, 6], 24, "(2+2)*6", "2*2*6", False),
        ([5, 5, 7, 7], 24, "(7+5)*(7-5)", "7*7-5*5", False),
    ],
)
def test_what_counts_as_the_same(cards, target, first, second, same):
    one, other = (check(text, cards, target, rules=OPEN).expression for text in (first, second))
    assert (way(one) == way(other)) is same


@given(hands(4, 8), st.integers(0, 8), any_rules)
def test_lists_each_way_that_exists_once(cards, target, rules):
    made = every_expression([Number(card) for card in cards], rules)
    ways = {way(expression) for expression in made if expression.value == target}
    assert sorted(map(way, solutions(cards, target, rules=rules))) == sorted(ways)


@given(hands(), st.integers(0, 25), any_rules, st.randoms())
def test_listed_solutions_are_right_in_order_and_blind_to_shuffling(cards, target, rules, chance):
    listed = solutions(cards, target, rules=rules)
    assert all(check(str(solution), cards, target, rules=rules).correct for solution in listed)
    assert all(effort(a) <= effort(b) for a, b in pairwise(listed))
    assert easiest(cards, target, rules) == next(iter(listed), None)
    assert solutions(chance.sample(cards, len(cards)), target, rules=rules) == listed


def test_negatives_are_listed_only_where_a_way_needs_them():
    assert solutions([9, 5, 7, 2], 20, rules=Rules(negatives=True)) == solutions([9, 5, 7, 2], 20)
    assert str(easiest([1, 2, 5], 6, Rules("-", negatives=True))) == "5 - (1 - 2)"
    assert str(easiest([-3, -2, 1], 7, OPEN)) == "(-3) * (-2) + 1"


def test_the_manuals_hand_whose_throwaways_have_reciprocals():
    assert len(solutions([11, 22, 9, 8, 3], 12)) == 17


def test_seven_cards_are_too_many_to_list_but_not_to_solve():
    with pytest.raises(LimitError, match="6 cards"):
        solutions(range(7), 9)
    assert easiest(range(7), 9, OPEN).value == 9
