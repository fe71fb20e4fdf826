"""Every value that a hand can make, and the one nearest to a target that it cannot."""

from collections.abc import Iterable
from typing import NamedTuple

from krypto.core.errors import LimitError
from krypto.core.expression import Expression, Number, combine, spell_out, tidy
from krypto.core.numbers import Value, checked_cards, checked_number
from krypto.core.rules import STANDARD, Rules
from krypto.solver.arithmetic import Arithmetic
from krypto.solver.hands import Hand, splits
from krypto.solver.search import make

# What one listing may spend: pairs of values combined (time), and values held (memory).
WHOLE_BUDGET = 20_000_000, 6_000_000
FRACTION_BUDGET = 1_000_000, 2_000_000


class Nearest(NamedTuple):
    expression: Expression
    proven: bool
    """False if the hand makes too many values to list, so that a nearer one may exist."""


def reachable(cards: Iterable[int], *, rules: Rules = STANDARD) -> set[Value]:
    """Every value that the cards can make. Raises `LimitError` if they are too many to list."""
    return _list_within_limits(tuple(sorted(checked_cards(cards))), rules)


def nearest(cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> Nearest | None:
    """A way to come closest to the target, or `None` if the cards make nothing at all."""
    checked_number(target, "The target")
    parts: list[Expression] = [Number(card) for card in sorted(checked_cards(cards))]
    proven = True
    try:
        values = _list_within_limits(tuple(part.value for part in parts), rules)
    except LimitError:
        parts, proven = _shortened(parts, rules), False
        values = _list_within_limits(tuple(part.value for part in parts), rules)
    if not values:
        return None
    closest = min(values, key=lambda value: (abs(value - target), -value))
    found = make([part.value for part in parts], closest, rules)
    assert found
    return Nearest(tidy(spell_out(found, parts)), proven)


def _list_within_limits(hand: Hand, rules: Rules) -> set[Value]:
    arithmetic = Arithmetic(rules)
    most_pairs, most_held = FRACTION_BUDGET if rules.fractions else WHOLE_BUDGET
    tables: dict[Hand, set[Value]] = {(card,): {card} for card in hand}
    pairs = held = 0

    def values(cards: Hand) -> set[Value]:
        nonlocal pairs, held
        if cards not in tables:
            made: set[Value] = set()
            for group, rest in splits(cards):
                these, those = values(group), values(rest)
                pairs += len(these) * len(those)
                if pairs > most_pairs or held + len(made) > most_held:
                    raise LimitError(
                        "These cards make too many values to list. "
                        "Try fewer or smaller cards, or whole numbers only."
                    )
                made |= arithmetic.results(these, those)
            tables[cards] = made
            held += len(made)
        return tables[cards]

    try:
        return values(hand)
    finally:
        tables.clear()  # the closure refers to itself, so nothing else would free them soon


def _shortened(parts: list[Expression], rules: Rules) -> list[Expression]:
    """Join the largest numbers, as gently as the rules allow, until five are left."""
    sign = next(sign for sign in "-+*/" if sign in rules.operations)
    while len(parts) > 5:
        *others, smaller, larger = parts
        parts = sorted([*others, combine(larger, sign, smaller)], key=lambda part: part.value)
    return parts
