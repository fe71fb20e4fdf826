"""The hands of the day, the same for everyone."""

from bisect import bisect_left
from collections import defaultdict
from datetime import date

from krypto.coach.difficulty import difficulty
from krypto.core.puzzle import Puzzle
from krypto.game.dealer import Dealer
from krypto.game.stages import STAGES

# Bands of difficulty, in seconds. They do not follow the levels, because a day's hands must never
# change: players have ticks and shared results for them.
_BANDS = 15.283456, 28.124119, 46.200711, 120.114939
_EASY_MEDIUM_HARD = 0, 2, 4
_JUNIOR_STAGES = "to-ten", "to-twenty", "times"


def daily_hands(day: date) -> list[Puzzle]:
    dealer, dealt = Dealer(seed=f"daily/{day.isoformat()}"), defaultdict[int, list[Puzzle]](list)

    def from_band(band: int) -> Puzzle:
        while not dealt[band]:
            puzzle = dealer.deal()
            seconds = round(difficulty(puzzle.cards, puzzle.target), 6)
            dealt[bisect_left(_BANDS, seconds)].append(puzzle)
        return dealt[band].pop()

    return [from_band(band) for band in _EASY_MEDIUM_HARD]


def junior_hands(day: date) -> list[Puzzle]:
    return [next(STAGES[name].hands(f"junior/{day.isoformat()}/{name}")) for name in _JUNIOR_STAGES]
