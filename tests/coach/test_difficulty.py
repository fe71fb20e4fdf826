import math
import random
from itertools import combinations, permutations

import pytest

from krypto import KryptoError, Rules
from krypto.coach.difficulty import Model, Paths, Traits, difficulty
from krypto.core.operations import calculate
from krypto.core.rules import PRESETS, STANDARD
from tests.plain_solver import plain_values

EVERY_RULES = [
    Rules("".join(signs), fractions, negatives)
    for count in range(1, 5)
    for signs in combinations("+-*/", count)
    for fractions in (False, True)
    for negatives in (False, True)
]


def test_a_hand_has_a_positive_time_exactly_when_it_is_solvable():
    chance = random.Random(1)
    for rules in EVERY_RULES:
        for size in 1, 2, 3, 4:
            cards = chance.choices(range(8), k=size)
            values = plain_values(cards, rules)
            for target in range(13):
                seconds = difficulty(cards, target, rules=rules)
                assert seconds > 0
                assert math.isfinite(seconds) == (target in values), (cards, target, rules)


def count_paths(numbers, target):
    """Play every sequence of steps forwards."""
    if len(numbers) == 1:
        return numbers[0] == target
    total = 0
    for i, j in combinations(range(len(numbers)), 2):
        small, large = sorted((numbers[i], numbers[j]))
        rest = [number for place, number in enumerate(numbers) if place not in (i, j)]
        for sign in "+-":
            total += count_paths([*rest, calculate(large, sign, small)], target)
    return total


@pytest.mark.parametrize(
    ("hand", "target"),
    [((1, 2, 3, 4), 2), ((2, 2, 3, 3), 4), ((1, 1, 1, 1), 0), ((1, 2, 2, 5, 5), 5)],
)
def test_every_order_of_steps_counts_once(hand, target):
    rules = Rules(operations="+-")
    indifferent = Traits(*[0] * len(Traits._fields))
    paths = Paths(hand, target, rules)
    searching = paths.seconds(Model(0, 1, 1, indifferent)) - paths.seconds(
        Model(0, 0, 1, indifferent)
    )
    tries = math.prod(left * (left - 1) for left in range(2, len(hand) + 1))
    assert searching == pytest.approx(tries / count_paths(hand, target))


def test_the_order_of_the_cards_does_not_matter():
    assert len({difficulty(cards, 12) for cards in permutations([11, 22, 9, 8, 3])}) == 1
    large = [3, 25, 7, 7, 12, 18, 1]
    assert difficulty(large, 23) == difficulty(large[::-1], 23)


@pytest.mark.parametrize(
    ("rules", "easiest_first"),
    [
        (PRESETS["24"], [((1, 1, 3, 8), 24), ((2, 3, 7, 10), 24), ((3, 3, 8, 8), 24)]),
        (STANDARD, [((1, 1, 2, 3, 4), 5), ((11, 22, 9, 8, 3), 12), ((12, 21, 22, 14, 6), 1)]),
        (PRESETS["starter"], [((1, 1, 2), 2), ((1, 2, 3), 6), ((6, 8, 9), 5)]),
    ],
)
def test_plain_hands_come_before_hard_ones(rules, easiest_first):
    easy, middling, hard = (difficulty(*hand, rules=rules) for hand in easiest_first)
    assert easy < middling < hard < math.inf


def test_starter_hands_have_enough_different_times_for_levels():
    hands = combinations(range(1, 11), 3)
    times = [difficulty(hand, 6, rules=PRESETS["starter"]) for hand in hands]
    solvable = [seconds for seconds in times if seconds < math.inf]
    assert len(set(solvable)) > 0.9 * len(solvable) > 15


def test_allowing_fractions_changes_only_the_hands_that_need_them():
    assert difficulty([2, 3, 7, 10], 24, rules=PRESETS["24"]) == difficulty([2, 3, 7, 10], 24)
    assert difficulty([3, 3, 8, 8], 24) == math.inf


@pytest.mark.parametrize("size", [6, 7, 8])
def test_large_hands_are_rated(size):
    assert size < difficulty(range(3, 3 + size), 17) < math.inf
    assert size < difficulty([1_000_000] * size, 1_000_000) < math.inf
    assert size < difficulty([0] * size, 0) < math.inf
    assert difficulty([2] * size, 7, rules=Rules(operations="+-")) == math.inf


def test_a_large_hand_may_pass_through_fractions_and_negatives():
    dividing, subtracting = Rules("/", fractions=True), Rules("-", negatives=True)
    assert difficulty([2, 3, 4, 5, 6, 20], 1, rules=dividing) < math.inf
    assert difficulty([1, 2, 3, 4, 5, 6], 19, rules=subtracting) < math.inf


@pytest.mark.parametrize(("cards", "target"), [([], 1), ([1] * 9, 1), ([1, -2], 1), ([1, 2], 1.5)])
def test_bad_input_is_refused(cards, target):
    with pytest.raises(KryptoError):
        difficulty(cards, target)
