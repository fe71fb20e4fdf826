"""Computer players. They always find the answer; their strength is how long they take."""

from enum import StrEnum

from krypto.coach.difficulty import difficulty
from krypto.core.puzzle import Puzzle
from krypto.game.chance import Chance
from krypto.solver.distinct import easiest


class Strength(StrEnum):
    GENTLE = "gentle"
    STEADY = "steady"
    SHARP = "sharp"


# Seconds to get going, and how many times longer than a practised person each one thinks.
_PACE = {Strength.GENTLE: (25, 5), Strength.STEADY: (12, 2), Strength.SHARP: (5, 1)}
_HARDEST = 120  # seconds; a few hands rate at hours


def thinking_time(strength: Strength, puzzle: Puzzle, seed: object) -> int:
    """The milliseconds that this computer takes over the puzzle, give or take a quarter."""
    start, slowness = _PACE[strength]
    practised = min(difficulty(puzzle.cards, puzzle.target, rules=puzzle.rules), _HARDEST)
    return round((start + slowness * practised) * (750 + Chance(seed).below(500)))


def computer_answer(puzzle: Puzzle) -> str:
    found = easiest(puzzle.cards, puzzle.target, puzzle.rules)
    return found.pretty() if found else "impossible"
