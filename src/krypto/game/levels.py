"""Five levels, cut from how hard the hands are that these rules deal."""

from bisect import bisect_left
from collections.abc import Iterable

from krypto.coach.difficulty import difficulty
from krypto.core.errors import KryptoError
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS, Rules

LEVELS = range(1, 6)
SAMPLE = 100
_CUTS = 15, 38, 62, 85  # per cent; the ends are narrow, so that they are truly easy and truly hard

Scale = tuple[float, ...]
"""The highest rating of each level but the last."""

# Cutting a scale takes a second on a slow device, so the presets' are kept. A test cuts them again.
PRESET_SCALES: dict[Rules, Scale] = {
    PRESETS["standard"]: (15.283456, 28.124119, 46.200711, 120.114939),
    PRESETS["boxed"]: (12.994233, 20.053794, 31.668089, 108.813495),
    PRESETS["primary"]: (7.24301, 8.111672, 9.515715, 11.348549),
    PRESETS["starter"]: (3.703171, 3.725858, 3.745469, 3.770203),
    PRESETS["open"]: (15.283456, 28.124119, 46.200711, 120.114939),
    PRESETS["24"]: (6.433455, 7.560945, 9.060422, 13.869637),
}


def check_level(level: int | None) -> None:
    if level is not None and level not in LEVELS:
        raise KryptoError(f"Choose a level from {LEVELS[0]} to {LEVELS[-1]}.")


def cut_scale(sample: Iterable[Puzzle]) -> Scale:
    ratings = sorted(map(_rate, sample))
    return tuple(ratings[len(ratings) * cut // 100] for cut in _CUTS)


def level_on(scale: Scale, puzzle: Puzzle) -> int:
    return LEVELS[bisect_left(scale, _rate(puzzle))]


def _rate(puzzle: Puzzle) -> float:
    """The rating is rounded, since its last digits differ from one system to the next."""
    return round(difficulty(puzzle.cards, puzzle.target, rules=puzzle.rules), 6)
