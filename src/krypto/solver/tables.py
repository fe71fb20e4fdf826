"""Every value of a small group of cards, in the two forms that the search needs."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from krypto.core.rules import Rules
from krypto.solver.arithmetic import Arithmetic
from krypto.solver.hands import Hand, splits
from krypto.solver.ratios import Ratio, in_lowest_terms, ratio_results

_KEPT = 4096  # enough for every group of up to three cards from 1 to 25


class Tables:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._whole_values = Arithmetic(rules).lister(_KEPT)
        self.ratios = lru_cache(_KEPT)(self._ratios)
        self.floats = lru_cache(_KEPT)(self._floats)

    def _ratios(self, hand: Hand) -> Collection[Ratio]:
        """Each value once, exactly."""
        if len(hand) > 1 and self._rules.fractions:
            return in_lowest_terms(self._made(hand))
        return [value.as_integer_ratio() for value in self._whole_values(hand)]

    def _floats(self, hand: Hand) -> set[float]:
        """The float nearest to each value, which is far quicker to look up than a fraction.

        Python rounds a quotient of two integers correctly, so equal values give equal floats. Two
        values may share a float, so this can rule a value out, but never prove it.
        """
        if len(hand) > 1 and self._rules.fractions:
            return {top / bottom for top, bottom in self._made(hand)}
        return set(map(float, self._whole_values(hand)))

    def _made(self, hand: Hand) -> Iterator[Ratio]:
        for group, rest in splits(hand):
            yield from ratio_results(self.ratios(group), self.ratios(rest), self._rules)
