import random

import pytest

from krypto import PRESETS, Puzzle
from krypto.coach.hints import advise
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.game.dealer import Dealer
from krypto.referee import follow, judge
from tests.generate import legal_moves
from tests.plain_solver import plain_values


def wander(puzzle, chance):
    """Some random legal moves, and whether the target is within reach before and after each."""
    position, live = Position.dealt(puzzle), [True]
    for _ in range(chance.randrange(len(puzzle.cards))):
        position = position.play(chance.choice(legal_moves(position)))
        live.append(puzzle.target in plain_values(position.values, puzzle.rules))
    return position, live


@pytest.mark.parametrize("preset", PRESETS)
def test_hints_finish_every_live_position_and_name_every_dead_end(preset):
    chance, dealer = random.Random(preset), Dealer(PRESETS[preset], seed=preset)
    for _ in range(60):
        puzzle, strategy = dealer.deal(), chance.choice([None, None, *STRATEGIES])
        position, live = wander(puzzle, chance)
        advice = advise(position, strategy)
        assert (advice.solvable, advice.undo) == (live[-1], live.count(False))
        position = Position.after(puzzle, position.moves[: len(position.moves) - advice.undo])
        plan = None
        while not position.finished:
            advice = advise(position, strategy)
            assert plan is None or advice.steps == plan[1:]
            assert not any("=" in hint for hint in advice.hints[:2])
            plan = advice.steps
            position = follow(plan[0].write_step(), position)
        assert judge(puzzle, moves=position.moves).correct


def test_the_ladder():
    assert advise(Position.dealt(Puzzle((8, 10, 4, 8, 21), 21))).hints == [
        "Try making a zero, to get rid of some numbers.",
        "Look for two numbers that cancel out.",
        "Try 8 − 8 = 0.",
        "Then 0 × 4 = 0, 0 × 10 = 0, 0 + 21 = 21.",
    ]


def test_an_unsolvable_hand_has_nothing_to_undo():
    advice = advise(Position.dealt(Puzzle((1, 2, 3, 1, 2), 23)))
    assert (advice.solvable, advice.undo, advice.steps) == (False, 0, ())
