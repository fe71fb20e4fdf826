"""Legal steps in bulk, forwards and backwards.

This is `Rules.fault` unrolled for speed; the tests hold the two together.
"""

from collections.abc import Collection
from fractions import Fraction

from krypto.core.numbers import Value
from krypto.core.rules import Rules
from krypto.solver.ratios import ratio_results, value_of


class Arithmetic:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._signs = [sign in rules.operations for sign in "+-*/"]

    def results(self, these: Collection[Value], those: Collection[Value]) -> set[Value]:
        """Everything that one step makes from one of these and one of those, in either order."""
        if self._rules.fractions:
            left, right = ([each.as_integer_ratio() for each in side] for side in (these, those))
            return {value_of(*ratio) for ratio in ratio_results(left, right, self._rules)}
        adds, subtracts, multiplies, divides = self._signs
        made: set[Value] = set()
        add, negatives = made.add, self._rules.negatives
        for a in these:
            for b in those:
                if adds:
                    add(a + b)
                if subtracts:
                    add(difference := a - b if a > b else b - a)
                    if negatives:
                        add(-difference)
                if multiplies:
                    add(a * b)
                if divides:
                    if b and not a % b:
                        add(a // b)
                    if a and not b % a:
                        add(b // a)
        return made

    def partners(self, known: Value, target: Value) -> set[Value | None]:
        """Each value that makes the target in one step with `known`.

        `None` stands for every value but zero, as in 0 × anything.
        """
        adds, subtracts, multiplies, divides = self._signs
        fractions, negatives = self._rules.fractions, self._rules.negatives
        found: set[Value | None] = set()
        if adds and (target >= known or negatives):
            found.add(target - known)
        if subtracts:
            found.add(target + known)
            if known >= target or negatives:
                found.add(known - target)
        if not known:
            if not target and (multiplies or divides):
                found |= {None, 0} if multiplies else {None}
            return found
        if multiplies and (fractions or not target % known):
            found.add(Fraction(target, known) if fractions else target // known)
        if divides:
            found.add(target * known)
            if target and (fractions or not known % target):
                found.add(Fraction(known, target) if fractions else known // target)
        return found
