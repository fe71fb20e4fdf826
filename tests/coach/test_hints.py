import random
from itertools import permutations

import pytest

from krypto import PRESETS, Puzzle, check
from krypto.coach.hints import advise
from krypto.coach.strategies import STRATEGIES
from krypto.core.expression import Number, combine
from krypto.game.dealer import Dealer
from krypto.referee import position_after
from tests.plain_solver import plain_values


def wander(puzzle, chance):
    """Some random legal steps, and whether the target is within reach before and after each."""
    table, steps, live = list(puzzle.cards), [], [True]
    for _ in range(chance.randrange(len(table))):
        moves = [(a, sign, b) for a, b in permutations(table, 2) for sign in "+-*/"]
        a, sign, b = chance.choice([move for move in moves if not puzzle.rules.fault(*move)])
        steps.append(combine(Number(a), sign, Number(b)))
        table.remove(a)
        table.remove(b)
        table.append(steps[-1].value)
        live.append(puzzle.target in plain_values(table, puzzle.rules))
    return steps, live


@pytest.mark.parametrize("preset", PRESETS)
def test_hints_finish_every_live_position_and_name_every_dead_end(preset):
    chance, dealer = random.Random(preset), Dealer(PRESETS[preset], seed=preset)
    for _ in range(60):
        puzzle, strategy = dealer.deal(), chance.choice([None, None, *STRATEGIES])
        steps, live = wander(puzzle, chance)
        advice = advise(puzzle, steps, strategy)
        assert (advice.solvable, advice.undo) == (live[-1], live.count(False))
        lines = [step.write_step() for step in steps[: len(steps) - advice.undo]]
        plan = None
        while len(lines) < len(puzzle.cards) - 1:
            taken = position_after("\n".join(lines), puzzle.cards, rules=puzzle.rules).steps
            advice = advise(puzzle, taken, strategy)
            assert plan is None or advice.steps == plan[1:]
            assert not any("=" in hint for hint in advice.hints[:2])
            plan = advice.steps
            lines.append(plan[0].write_step())
        assert check("\n".join(lines), puzzle.cards, puzzle.target, rules=puzzle.rules).correct


def test_the_ladder():
    assert advise(Puzzle((8, 10, 4, 8, 21), 21)).hints == [
        "Try making a zero, to get rid of some numbers.",
        "Look for two numbers that cancel out.",
        "Try 8 − 8 = 0.",
        "Then 0 × 4 = 0, 0 × 10 = 0, 0 + 21 = 21.",
    ]


def test_an_unsolvable_hand_has_nothing_to_undo():
    advice = advise(Puzzle((1, 2, 3, 1, 2), 23))
    assert (advice.solvable, advice.undo, advice.steps) == (False, 0, ())
