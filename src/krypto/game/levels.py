"""Five levels, cut from how hard the hands are that these rules deal."""

from bisect import bisect_left
from collections.abc import Iterable

from krypto.coach.difficulty import difficulty
from krypto.core.errors import KryptoError
from krypto.core.puzzle import Puzzle

LEVELS = range(1, 6)
SAMPLE = 100
_CUTS = 15, 38, 62, 85  # per cent; the ends are narrow, so that they are truly easy and truly hard


def check_level(level: int | None) -> None:
    if level is not None and level not in LEVELS:
        raise KryptoError(f"Choose a level from {LEVELS[0]} to {LEVELS[-1]}.")


class Scale:
    def __init__(self, sample: Iterable[Puzzle]) -> None:
        ratings = sorted(map(_rate, sample))
        self._cuts = [ratings[len(ratings) * cut // 100] for cut in _CUTS]

    def level(self, puzzle: Puzzle) -> int:
        return LEVELS[bisect_left(self._cuts, _rate(puzzle))]


def _rate(puzzle: Puzzle) -> float:
    return difficulty(puzzle.cards, puzzle.target, rules=puzzle.rules)
