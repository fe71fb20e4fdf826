"""Getting a hand from the dealer."""

import os
from dataclasses import dataclass, replace
from datetime import date

from krypto.api import costs
from krypto.api.costs import Cost
from krypto.api.hands import PuzzleView
from krypto.api.operation import operation
from krypto.coach.strategies import STRATEGIES
from krypto.core.errors import LimitError
from krypto.core.rules import PRESETS, STANDARD, Rules
from krypto.game.daily import daily_hands
from krypto.game.dealer import Dealer
from krypto.game.levels import check_level

MAX_DEALS = 10_000


@dataclass(frozen=True)
class NoRequest:
    pass


@dataclass(frozen=True)
class Choices:
    presets: dict[str, Rules]
    strategies: dict[str, str]
    most_cards: int


@dataclass(frozen=True)
class DealRequest:
    rules: Rules = STANDARD
    level: int | None = None
    strategy: str | None = None
    seed: str | None = None
    blind: bool = False

    def __post_init__(self) -> None:
        check_level(self.level)


@dataclass(frozen=True)
class DailyRequest:
    day: date


@operation("choices", Cost.INSTANT, get=True)
def choices(_: NoRequest) -> Choices:
    """What the pages may offer."""
    return Choices(PRESETS, {name: s.title for name, s in STRATEGIES.items()}, costs.MAX_CARDS)


@operation("deal", costs.dealing)
def deal(request: DealRequest) -> PuzzleView:
    return deal_many(replace(request, seed=request.seed or None), 1)[0]


def deal_many(request: DealRequest, count: int) -> list[PuzzleView]:
    if not 1 <= count <= MAX_DEALS:
        raise LimitError(f"From 1 to {MAX_DEALS:,} hands can be dealt at once.")
    seed = os.urandom(8).hex() if request.seed is None else request.seed
    dealer = Dealer(request.rules, seed=seed, blind=request.blind, strategy=request.strategy)
    return [PuzzleView.of(dealer.deal(request.level)) for _ in range(count)]


@operation("daily/{day}", Cost.PLAY, get=True)
def daily(request: DailyRequest) -> list[PuzzleView]:
    return [PuzzleView.of(puzzle) for puzzle in daily_hands(request.day)]
