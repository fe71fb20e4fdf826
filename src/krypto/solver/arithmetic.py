"""Legal steps in bulk, forwards and backwards.

This is `Rules.fault` unrolled for speed; the tests hold the two together.
"""

from collections.abc import Callable, Collection, Set
from fractions import Fraction
from functools import lru_cache

from krypto.core.numbers import Value
from krypto.core.rules import Rules
from krypto.solver.hands import Hand, splits
from krypto.solver.ratios import ratio_results, value_of

Partner = tuple[Value | None, str, bool]
"""What the other side of a step must make, the sign, and whether that side is on the left.

`None` is any value at all, as in 0 × anything, or any but zero when it divides.
"""


class Arithmetic:
    def __init__(self, rules: Rules) -> None:
        self.adds, self.subtracts, self.multiplies, self.divides = (
            sign in rules.operations for sign in "+-*/"
        )
        self.rules = rules
        self.fractions = rules.fractions
        self.negatives = rules.negatives

    def results(self, these: Collection[Value], those: Collection[Value]) -> set[Value]:
        """Everything that one step makes from one of these and one of those, in either order."""
        if self.fractions:
            left, right = ([each.as_integer_ratio() for each in side] for side in (these, those))
            return {value_of(*ratio) for ratio in ratio_results(left, right, self.rules)}
        made: set[Value] = set()
        add = made.add
        adds, subtracts, multiplies, divides = (
            self.adds,
            self.subtracts,
            self.multiplies,
            self.divides,
        )
        for a in these:
            for b in those:
                if adds:
                    add(a + b)
                if subtracts:
                    add(difference := a - b if a > b else b - a)
                    if self.negatives:
                        add(-difference)
                if multiplies:
                    add(a * b)
                if divides:
                    if b and not a % b:
                        add(a // b)
                    if a and not b % a:
                        add(b // a)
        return made

    def lister(self, most_kept: int | None) -> Callable[[Hand], Set[Value]]:
        """A function that lists every value of a hand, and remembers this many of its lists."""

        @lru_cache(most_kept)
        def values(hand: Hand) -> Set[Value]:
            made = set(hand) if len(hand) == 1 else set()
            for group, rest in splits(hand):
                made |= self.results(values(group), values(rest))
            return made

        return values

    def partners(self, known: Value, target: Value) -> list[Partner]:
        """Every way to reach the target in one step that uses `known`, the plainest first."""
        found: list[Partner] = []
        if self.adds and (target >= known or self.negatives):
            found.append((target - known, "+", True))
        if self.subtracts:
            if known >= target or self.negatives:
                found.append((known - target, "-", False))
            found.append((target + known, "-", True))
        if self.multiplies:
            if not known:
                if not target:
                    found.append((None, "*", False))
            elif self.fractions:
                found.append((Fraction(target, known), "*", True))
            elif not target % known:
                found.append((target // known, "*", True))
        if self.divides:
            if not known:
                if not target:
                    found.append((None, "/", False))
                return found
            if target and self.fractions:
                found.append((Fraction(known, target), "/", False))
            elif target and not known % target:
                found.append((known // target, "/", False))
            found.append((target * known, "/", True))
        return found
