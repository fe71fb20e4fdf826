"""The search: work backwards from the target until the cards left are few enough to look up.

Every solution ends with one step that joins two groups of cards. For each split of the hand, and
each value of the smaller group, only a few values of the larger group would do. That is the same
question about fewer cards.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from krypto.core.expression import Expression, Number, Operation, tidy
from krypto.core.numbers import Value, checked_cards, checked_number, exact, magnitude
from krypto.core.rules import STANDARD, Rules
from krypto.solver.hands import Hand, splits
from krypto.solver.ratios import value_of
from krypto.solver.tables import Tables

_SMALL_HAND = 5

LastStep = tuple[Hand, Value, Hand, Value, str, bool]
"""A group and its value, the rest and what they must make, the sign, and if the rest go first."""


class _Everything:
    def __contains__(self, _: object) -> bool:
        return True


_EVERYTHING: Container[float] = _Everything()


class Search:
    """Questions about hands under one set of rules, with the tables that they share."""

    def __init__(self, rules: Rules, table_size: int) -> None:
        self.rules, self.tables = rules, Tables(rules)
        self.table_size = table_size
        """Groups of up to this many cards have all their values listed."""

    def last_steps(self, hand: Hand, target: Value) -> Iterator[LastStep]:
        """Each way that a solution might end, less those that a table rules out."""
        signs, permits, tables = self.rules.operations, self.rules.permits, self.tables
        goal, over = target.as_integer_ratio()
        for group, rest in splits(hand):
            table = tables.floats(rest) if len(rest) <= self.table_size else _EVERYTHING
            for top, bottom in tables.ratios(group):
                # Over one denominator, the target is t and the known value is k.
                t, k, common = goal * bottom, top * over, over * bottom
                hits = []
                if (difference := (t - k) / common) in table:
                    hits.append((t - k, common, "+", True))
                if -difference in table:
                    hits.append((k - t, common, "-", False))
                if (t + k) / common in table:
                    hits.append((t + k, common, "-", True))
                if k:
                    if t / k in table:
                        hits.append((t, k, "*", True))
                    if t and k / t in table:
                        hits.append((k, t, "/", False))
                    if goal * top / common in table:
                        hits.append((goal * top, common, "/", True))
                elif not t:
                    hits += self._beside_zero(rest)
                for above, below, sign, on_left in hits:
                    if sign in signs and permits(needed := value_of(above, below)):
                        yield group, value_of(top, bottom), rest, needed, sign, on_left

    def find(self, hand: Hand, target: Value, failed: set[tuple[Hand, Value]]) -> Expression | None:
        """One way to make the target. `failed` gathers the dead ends met on the way."""
        if len(hand) == 1:
            return Number(hand[0]) if hand[0] == target else None
        if (hand, target) in failed:
            return None
        for group, known, rest, needed, sign, on_left in self.last_steps(hand, target):
            if (this := self.find(rest, needed, failed)) and (
                that := self.find(group, known, failed)
            ):
                left, right = (this, that) if on_left else (that, this)
                return Operation(left, sign, right, exact(target))
        failed.add((hand, target))
        return None

    def _beside_zero(self, hand: Hand) -> Iterator[tuple[int, int, str, bool]]:
        """A zero times or over anything is zero, so any one value of these cards will do."""
        if "+" in self.rules.operations and hand[0] >= 0 and hand[-1] > 0:
            values: list[Value] = [sum(hand)]
        else:
            values = sorted((value_of(*ratio) for ratio in self.tables.ratios(hand)), key=magnitude)
        for sign, choices in ("*", values), ("/", [value for value in values[:2] if value]):
            if choices:
                yield *choices[0].as_integer_ratio(), sign, False


@lru_cache(16)
def _shared_search(rules: Rules) -> Search:
    return Search(rules, table_size=3)


def search_for(hand: Hand, rules: Rules) -> Search:
    """Small hands share their tables. A large hand's are large, and go when it is done."""
    if len(hand) <= _SMALL_HAND:
        return _shared_search(rules)
    return Search(rules, table_size=max(4, len(hand) - 3))


def make(numbers: Iterable[Value], target: Value, rules: Rules) -> Expression | None:
    """`solve` for the numbers on the table in mid-game, which need not be cards."""
    hand = tuple(sorted(numbers))
    # Most hands need no fractions or negatives, and an answer without is plainer and comes sooner.
    has_extras = (rules.fractions or rules.negatives) and _all_natural((*hand, target))
    if has_extras and (plain := make(hand, target, _without_extras(rules))):
        return plain
    if not rules.permits(target):
        return None
    found = search_for(hand, rules).find(hand, target, set())
    return tidy(found) if found else None


def solve(cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> Expression | None:
    """One solution, or `None` if there is none."""
    return make(checked_cards(cards), checked_number(target, "The target"), rules)


def _all_natural(values: Iterable[Value]) -> bool:
    return all(value.denominator == 1 and value >= 0 for value in values)


@lru_cache(16)
def _without_extras(rules: Rules) -> Rules:
    return replace(rules, fractions=False, negatives=False)
