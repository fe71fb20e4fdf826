"""The hands of the day, the same for everyone."""

from datetime import date

from krypto.core.puzzle import Puzzle
from krypto.game.dealer import Dealer

DAILY_LEVELS = 1, 3, 5


def daily_hands(day: date) -> list[Puzzle]:
    dealer = Dealer(seed=f"daily/{day.isoformat()}")
    return [dealer.deal(level) for level in DAILY_LEVELS]
