"""How long a practised player takes over a hand."""

import math
from collections.abc import Iterable

from krypto.core.numbers import checked_cards, checked_number
from krypto.core.rules import STANDARD, Rules
from krypto.solver.distinct import ranked
from krypto.solver.effort import effort
from krypto.solver.search import make


def difficulty(cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> float:
    """Predicted seconds for a practised player, or `math.inf` if there is no solution."""
    hand = checked_cards(cards)
    found = make(sorted(hand), checked_number(target, "The target"), rules)
    if found is None:
        return math.inf
    ways = ranked(hand, target, rules) if len(hand) <= 5 else [found]
    return 3 + math.pow(sum(math.exp(-effort(way) / 8) for way in ways), -0.4)
