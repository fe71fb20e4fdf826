"""The simplest way to make each value from each group of digits, built up from small groups.

Millions of values pass through here, so they are (top, bottom) pairs in lowest terms, and an
expression is built only when it is asked for.
"""

from collections.abc import Iterator
from itertools import combinations, islice, permutations
from math import factorial, gcd, isqrt
from typing import Any

from krypto.core.expression import Expression, combine
from krypto.core.progress import Progress
from krypto.solver.hands import splits
from krypto.solver.ratios import Ratio, value_of
from krypto.variations.extras import Function, Power, power, power_bits
from krypto.variations.numerals import needs, numerals
from krypto.variations.rules import DigitRules, Extra

MAX_BITS = 64
MAX_FACTORIAL = 12
MAX_EXPONENT = 48
MAX_FUNCTIONS = 3
"""Roots and factorials, one directly inside another."""
MAX_JOINED = 4
"""Different digits, where they may come in any order."""
PAIRS = 400_000
"""Pairs of values that one search may combine. Where there are more, the simplest go first."""

Recipe = tuple[int, Ratio, str, Any, Any]
"""How complicated it is, its value, its sign, and its parts (or no sign, and a numeral)."""
ByValue = dict[Ratio, Recipe]

_COSTS = {"+": 4, "-": 4, "*": 5, "/": 6, "^": 14, "√": 12, "!": 14}
_NUMERAL_COSTS = {Extra.JOIN: 9, Extra.DECIMAL: 12, Extra.REPEATING: 24}
_BRACKETS = 3
_UNUSUAL = 5  # a fraction, a negative, or a product that is merely zero


class Recipes:
    def __init__(self, digits: str, rules: DigitRules, progress: Progress | None = None) -> None:
        self._progress = progress
        self.rules = rules
        self.digits = digits if rules.in_order else "".join(sorted(digits))
        self.complete = not rules.extras & {Extra.POWER, Extra.SQRT, Extra.FACTORIAL}
        """Whether nothing has been left out so far."""
        self._tables: dict[str, ByValue] = {}
        self._pairs_left = PAIRS
        self._splits_left = sum(len(self.splits(group)) for group in self._groups(self.digits))
        self._all_splits = self._splits_left

    def splits(self, group: str) -> list[tuple[str, str]]:
        """The ways to part a group: each cut if the order is fixed, and else each parting once."""
        if self.rules.in_order:
            return [(group[:cut], group[cut:]) for cut in range(1, len(group))]
        parts = splits(tuple(map(int, group)))
        return [("".join(map(str, many)), "".join(map(str, few))) for few, many in parts]

    def table(self, group: str) -> ByValue:
        if group not in self._tables:
            for smaller in sorted(
                self._groups(group) - self._tables.keys(), key=lambda g: (len(g), g)
            ):
                self._tables[smaller] = self._fill(smaller)
        return self._tables[group]

    def _groups(self, group: str) -> set[str]:
        """The group, and every smaller one inside it."""
        if self.rules.in_order:
            return {group[a:b] for a, b in combinations(range(len(group) + 1), 2)}
        return {group, *(part for split in self.splits(group) for part in split)}

    def _fill(self, group: str) -> ByValue:
        table: ByValue = {}
        whole_only = group == self.digits  # nothing is built on these, so fractions are no use
        for recipe in self._numerals(group):
            self._keep(table, *recipe)
        for left_group, right_group in self.splits(group):
            for left, right in self._pairs(self._tables[left_group], self._tables[right_group]):
                self._join(table, left, right, whole_only)
        for _ in range(MAX_FUNCTIONS):
            self._apply_functions(table)
        return dict(sorted(table.items(), key=lambda item: item[1][0]))

    def _numerals(self, group: str) -> Iterator[Recipe]:
        orders = [group]
        if Extra.JOIN in self.rules.extras and not self.rules.in_order and len(set(group)) > 1:
            if len(group) > MAX_JOINED:
                self.complete = False
                return
            orders = sorted({"".join(order) for order in permutations(group)})
        for numeral in (numeral for order in orders for numeral in numerals(order)):
            if (needed := needs(numeral.written)) <= self.rules.extras:
                cost = sum(_NUMERAL_COSTS[extra] for extra in needed)
                cost += _UNUSUAL * (len(group) > 1 and numeral.written[0] == "0")
                yield cost, numeral.value.as_integer_ratio(), "", numeral, None

    def _pairs(self, lefts: ByValue, rights: ByValue) -> Iterator[tuple[Recipe, Recipe]]:
        """Every pair, or as many of the simplest as this split's share of the work allows."""
        share = max(1, self._pairs_left // self._splits_left)
        wide, tall = len(lefts), len(rights)
        if wide * tall > share:
            self.complete = False
            tall = min(tall, max(isqrt(share), share // wide))
            wide = share // tall
        self._pairs_left -= wide * tall
        if self._progress:
            self._progress(self._all_splits - self._splits_left, self._all_splits)
        self._splits_left -= 1
        those = list(islice(rights.values(), tall))
        return ((left, right) for left in islice(lefts.values(), wide) for right in those)

    def _join(self, table: ByValue, left: Recipe, right: Recipe, whole_only: bool) -> None:
        steps = self.rules.steps
        for first, second in (
            [(left, right)] if self.rules.in_order else [(left, right), (right, left)]
        ):
            (a, b), (c, d) = first[1], second[1]
            results = [("-", a * d - c * b, b * d), ("/", a * d, b * c)]
            if first is left:
                results += [("+", a * d + c * b, b * d), ("*", a * c, b * d)]
            for sign, top, bottom in results:
                if bottom and sign in steps.operations and not (whole_only and top % bottom):
                    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
                    self._step(table, (top // common, bottom // common), sign, first, second)
            if Extra.POWER in self.rules.extras and abs(c) <= MAX_EXPONENT and d <= MAX_EXPONENT:
                self._raise(table, first, second)

    def _raise(self, table: ByValue, base: Recipe, exponent: Recipe) -> None:
        pair = value_of(*base[1]), value_of(*exponent[1])
        if power_bits(*pair) <= MAX_BITS and (made := power(*pair)) is not None:
            self._step(table, made.as_integer_ratio(), "^", base, exponent)

    def _apply_functions(self, table: ByValue) -> None:
        extras = self.rules.extras
        for (top, bottom), recipe in list(table.items()):
            if Extra.SQRT in extras and top > 0:
                root = isqrt(top), isqrt(bottom)
                if root[0] ** 2 == top and root[1] ** 2 == bottom:
                    self._step(table, root, "√", recipe, None)
            if Extra.FACTORIAL in extras and bottom == 1 and 0 <= top <= MAX_FACTORIAL:
                self._step(table, (factorial(top), 1), "!", recipe, None)

    def _step(
        self, table: ByValue, made: Ratio, sign: str, left: Recipe, right: Recipe | None
    ) -> None:
        top, bottom = made
        steps = self.rules.steps
        if (top < 0 and not steps.negatives) or (bottom > 1 and not steps.fractions):
            return
        if (abs(top) | bottom) >> MAX_BITS:
            self.complete = False
            return
        cost = (
            _COSTS[sign]
            + left[0]
            + _UNUSUAL * (top < 0 or bottom > 1 or (not top and sign in "*/"))
        )
        cost += _BRACKETS * (left[2] in ("+", "-") and sign not in "+-")
        if right:
            bare = ("", "√", "!", "^", "*", "/") if sign in "+-" else ("", "√", "!", "^")
            cost += right[0] + _BRACKETS * (right[2] not in bare)
        self._keep(table, cost, made, sign, left, right)

    @staticmethod
    def _keep(table: ByValue, cost: int, made: Ratio, sign: str, left: Any, right: Any) -> None:
        if made not in table or cost < table[made][0]:
            table[made] = cost, made, sign, left, right


def build(recipe: Recipe) -> Expression:
    _, made, sign, left, right = recipe
    if not sign:
        numeral: Expression = left
        return numeral
    if right is None:
        return Function(sign, build(left), value_of(*made))
    if sign == "^":
        return Power(build(left), build(right), value_of(*made))
    return combine(build(left), sign, build(right))
