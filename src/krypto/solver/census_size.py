"""What a census will cost, judged before it starts and without a clock."""

from math import comb

from krypto.core.deck import Deck
from krypto.core.errors import LimitError
from krypto.core.rules import Rules
from krypto.solver.reach import reachable
from krypto.solver.sieve import LARGEST_REST, STEPS_KEPT

MOST_SECONDS = 600
MOST_BYTES = 10**9

# Rough costs in CPython, fitted to timed censuses.
_SECONDS_A_LOOKUP = 0.6e-6
_SECONDS_A_STEP = 1.5e-6
_SECONDS_A_FRACTION_STEP = 15e-6
_SECONDS_A_ROW_BYTE = 0.3e-9
_BYTES_AN_ENTRY = 130


def count_hands(deck: Deck, size: int) -> int:
    """How many distinct hands of this size the deck holds."""
    hands = [1] + [0] * size
    for low, high, copies in deck.runs:
        own = [_choices(high - low + 1, copies, count) for count in range(size + 1)]
        hands = [sum(hands[n - k] * own[k] for k in range(n + 1)) for n in range(size + 1)]
    return hands[size]


def _choices(kinds: int, copies: int, count: int) -> int:
    """Choices with repeats, by inclusion and exclusion of the kinds that are chosen too often."""
    return sum(
        (-1) ** over * comb(kinds, over) * comb(kinds - 1 + count - over * (copies + 1), kinds - 1)
        for over in range(count // (copies + 1) + 1)
    )


def plan_rest_size(rules: Rules, deck: Deck) -> int:
    """The sieve's quickest setting that fits in memory. Raises `LimitError` if none will do."""
    values = _typical_values(rules, deck)
    sizes = range(min(LARGEST_REST, (rules.hand_size - 1) // 2) + 1)
    costs = {size: estimate(rules, deck, size, values) for size in sizes}
    fitting = {size: seconds for size, (seconds, held) in costs.items() if held <= MOST_BYTES}
    if fitting and min(fitting.values()) <= MOST_SECONDS:
        return min(fitting, key=fitting.__getitem__)
    raise LimitError(
        f"This census has {count_hands(deck, rules.hand_size):,} hands, and would take more than "
        "about ten minutes or 1 GB. Try fewer cards or a smaller deck."
    )


def estimate(rules: Rules, deck: Deck, rest_size: int, values: list[float]) -> tuple[float, float]:
    """Seconds and bytes, given how many values a group of each size makes."""
    size, core_size = rules.hand_size, rules.hand_size - rest_size
    kinds, highest = count_hands(deck, 1), deck.runs[-1].high
    targets = kinds if rules.target is None else 1
    largest = max(highest, rules.target or 0)
    groups = [count_hands(deck, count) for count in range(size + 1)]
    step = _SECONDS_A_FRACTION_STEP if rules.fractions else _SECONDS_A_STEP

    def steps(count: int) -> float:
        halves = (few for few in range(1, count) if max(few, count - few) < core_size)
        return sum(comb(count, few) * values[few] * values[count - few] for few in halves) / 2

    # With + − × and a dense deck of small cards, most hands make every target and stop early.
    # The share that do not is an eighth in the standard game, and falls fast with more cards.
    is_easy = set("+-*") <= set(rules.operations) and largest <= min(60, 2 * kinds)
    stuck = min(1, (largest / 50) ** 3 * 0.02 ** (size - 5)) if is_easy else 1
    rests = comb(kinds + rest_size - 1, rest_size)
    row_bytes = rests * targets / 7.5
    lookup = _SECONDS_A_LOOKUP + row_bytes * _SECONDS_A_ROW_BYTE
    needs = rests * targets * values[rest_size + 1]
    rows = needs if rules.fractions else min(needs, (largest + 1) ** (rest_size + 1) / 2)
    cores = groups[core_size] if rest_size else 0
    larger_cores = min(groups[size - 1], groups[size] * stuck * size) if rest_size > 1 else 0

    lookups = groups[size] * (10 + stuck * (comb(size + 1, rest_size) + targets))
    all_steps = sum(groups[count] * steps(count) for count in range(2, core_size + 1))
    all_steps += larger_cores * steps(size - 1) + groups[size] * stuck * steps(size)
    listed = sum(groups[count] * values[count] for count in range(1, core_size))
    return (
        (lookups + needs) * lookup + (all_steps + needs) * step,
        (rows + cores + min(STEPS_KEPT, all_steps)) * (row_bytes + _BYTES_AN_ENTRY)
        + larger_cores * (kinds * targets / 7.5 + 2 * _BYTES_AN_ENTRY)
        + (listed + 5 * kinds) * _BYTES_AN_ENTRY,
    )


def _typical_values(rules: Rules, deck: Deck) -> list[float]:
    """How many values 0 to 8 cards make: counted for up to four cards, and projected beyond."""
    cards = [deck[len(deck) * ninths // 9] for ninths in (3, 7, 5, 1)]
    values = [1.0] + [max(1, len(reachable(cards[:n], rules=rules))) for n in range(1, 5)]
    while len(values) <= 8:
        values.append(values[-1] * max(1, values[4] / values[3]))
    return values
