"""Every way to put signs and brackets between digits that stay in order."""

from collections import defaultdict
from itertools import starmap

from krypto.core.expression import Expression, Operation
from krypto.core.numbers import Value
from krypto.core.operations import PRECEDENCE, calculate
from krypto.solver.ratios import Ratio, value_of
from krypto.variations.numerals import needs, numerals
from krypto.variations.recipes import Recipes

_Step = tuple[str, Value, str, str, Value]
"""The left digits and their value, the sign, and the right digits and their value."""


class Bracketings:
    def __init__(self, recipes: Recipes) -> None:
        self._recipes = recipes
        self._steps: dict[str, dict[Value, list[_Step]]] = {}
        self._made: dict[tuple[str, Value], list[Expression]] = {}

    def of(self, digits: str, value: Ratio) -> list[Expression]:
        """Those with no brackets that could go and leave the value the same, the plainest first."""
        kept: list[Expression] = []
        seen: dict[str, list[set[tuple[int, int]]]] = defaultdict(list)
        written = [(str(made), made) for made in self._all(digits, value_of(*value))]
        for text, made in sorted(written, key=lambda pair: len(pair[0])):
            bare, brackets = _without_brackets(text)
            if not any(fewer <= brackets for fewer in seen[bare]):
                seen[bare].append(brackets)
                kept.append(made)
        return kept

    def _all(self, digits: str, value: Value) -> list[Expression]:
        if (digits, value) not in self._made:
            made: list[Expression] = [
                numeral
                for numeral in numerals(digits)
                if numeral.value == value and needs(numeral.written) <= self._recipes.rules.extras
            ]
            for left_digits, a, sign, right_digits, b in self._last_steps(digits).get(value, ()):
                made += [
                    Operation(left, sign, right, value)
                    for right in self._all(right_digits, b)
                    if sign in "-/" or right.precedence != PRECEDENCE[sign]
                    for left in self._all(left_digits, a)
                ]
            self._made[digits, value] = made
        return self._made[digits, value]

    def _last_steps(self, digits: str) -> dict[Value, list[_Step]]:
        if digits not in self._steps:
            rules = self._recipes.rules.steps
            steps = self._steps[digits] = defaultdict(list)
            for left, right in self._recipes.splits(digits):
                those = list(starmap(value_of, self._recipes.table(right)))
                for a in starmap(value_of, self._recipes.table(left)):
                    for b in those:
                        for sign in rules.operations:
                            if not rules.fault(a, sign, b):
                                steps[calculate(a, sign, b)].append((left, a, sign, right, b))
        return self._steps[digits]


def _without_brackets(text: str) -> tuple[str, set[tuple[int, int]]]:
    """The bare text, and where in it each pair of brackets opened and closed."""
    bare, opened, pairs = "", [], set()
    for char in text:
        if char == "(":
            opened.append(len(bare))
        elif char == ")":
            pairs.add((opened.pop(), len(bare)))
        else:
            bare += char
    return bare, pairs
