"""Five levels, cut from how hard the hands are that these rules deal."""

from bisect import bisect_left
from collections.abc import Iterable

from krypto.coach.difficulty import difficulty
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS, Rules

LEVELS = range(1, 6)
MIDDLE_LEVEL = 3
SAMPLE = 100
_LARGEST_FITTED = 13
_CUTS = 15, 38, 62, 85  # per cent; the ends are narrow, so that they are truly easy and truly hard

Scale = tuple[float, ...]
"""The highest rating of each level but the last."""

# Cutting a scale takes a second on a slow device, so the presets' are kept. A test cuts them again.
PRESET_SCALES: dict[Rules, Scale] = {
    PRESETS["standard"]: (19.11189, 34.548004, 55.055861, 132.114939),
    PRESETS["boxed"]: (14.3261, 25.279581, 44.980447, 118.644387),
    PRESETS["primary"]: (7.24301, 8.111672, 9.515715, 11.348549),
    PRESETS["starter"]: (4.3081, 4.441948, 4.625858, 4.752246),
    PRESETS["open"]: (19.11189, 34.548004, 55.055861, 132.114939),
    PRESETS["24"]: (6.433455, 7.560945, 9.060422, 13.869637),
}


def check_level(level: int | None) -> None:
    if level is not None and level not in LEVELS:
        raise KryptoError(
            _(
                "Choose a level from {lowest} to {highest}.",
                lowest=LEVELS[0],
                highest=LEVELS[-1],
            )
        )


def cut_scale(sample: Iterable[Puzzle]) -> Scale:
    ratings = sorted(map(rating, sample))
    return tuple(ratings[len(ratings) * cut // 100] for cut in _CUTS)


def level_on(scale: Scale, puzzle: Puzzle) -> int:
    return LEVELS[bisect_left(scale, rating(puzzle))]


def rating(puzzle: Puzzle) -> float:
    """The difficulty, and what large numbers add for a learner, in seconds.

    The difficulty was fitted to practised players with cards up to 13, so it knows nothing of
    larger ones. A young child's hand needs no search, and its size is most of what there is to it.
    """
    seconds = difficulty(puzzle.cards, puzzle.target, rules=puzzle.rules)
    seconds += sum(max(0, card - _LARGEST_FITTED) for card in puzzle.cards)
    seconds += puzzle.young * max(puzzle.cards) / 10
    return round(seconds, 6)  # the last digits differ from one system to the next
