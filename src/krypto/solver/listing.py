"""Listing every value of a hand, and knowing beforehand whether that is too much work."""

from collections.abc import Callable, Collection
from itertools import combinations
from typing import Any, NamedTuple

from krypto.core.errors import LimitError
from krypto.core.progress import Progress
from krypto.core.rules import Rules
from krypto.solver.arithmetic import Arithmetic
from krypto.solver.hands import Hand, splits
from krypto.solver.ratios import in_lowest_terms, ratio_results


class Work(NamedTuple):
    pairs: float
    """Of values combined, which is what takes the time."""
    held: float
    """Values, which is what takes the memory."""


MOST_WHOLE_WORK = Work(40_000_000, 8_000_000)
MOST_FRACTION_WORK = Work(4_000_000, 4_000_000)

_QUICK_TO_LIST = {False: 6, True: 5}  # cards, without fractions and with them


class Listing:
    """The values of a hand's groups: integers, or with fractions allowed a `Ratio` each."""

    def __init__(self, rules: Rules, count_pairs: Callable[[int], None] = lambda _: None) -> None:
        self._rules, self._arithmetic, self._count_pairs = rules, Arithmetic(rules), count_pairs
        self._tables: dict[Hand, set[Any]] = {}

    def values(self, hand: Hand) -> set[Any]:
        if len(hand) == 1:
            return {hand[0].as_integer_ratio() if self._rules.fractions else hand[0]}
        if hand not in self._tables:
            made = set()
            for group, rest in splits(hand):
                these, those = self.values(group), self.values(rest)
                made |= self._results(these, those)
                self._count_pairs(len(these) * len(those))
            self._tables[hand] = made
        return self._tables[hand]

    def _results(self, these: Collection[Any], those: Collection[Any]) -> set[Any]:
        if self._rules.fractions:
            return in_lowest_terms(ratio_results(these, those, self._rules))
        return self._arithmetic.results(these, those)


def value_counts(cards: Hand, rules: Rules, listed: int) -> list[float]:
    """How many values the first 0, 1, 2… of these cards make.

    They are counted up to `listed` cards. Each later card multiplies the count as the last one did.
    """
    listing, sizes = Listing(rules), range(1, min(listed, len(cards)) + 1)
    counts = [1.0] + [max(1, len(listing.values(tuple(sorted(cards[:size]))))) for size in sizes]
    while len(counts) <= len(cards):
        counts.append(counts[-1] * max(1, counts[-1] / counts[-2]))
    return counts


def work_to_list(hand: Hand, rules: Rules) -> Work:
    """An estimate, which takes each group to make as many values as the richest of its size."""
    richest_first = sorted(
        enumerate(hand), key=lambda each: (hand[: each[0]].count(each[1]), -each[1])
    )
    cards = tuple(card for _, card in richest_first)
    counts = value_counts(cards, rules, _QUICK_TO_LIST[rules.fractions])
    groups = {group for size in range(2, len(hand) + 1) for group in combinations(hand, size)}
    return Work(
        sum(
            counts[len(few)] * counts[len(rest)] for group in groups for few, rest in splits(group)
        ),
        sum(counts[len(group)] for group in groups),
    )


def listing_within_limits(hand: Hand, rules: Rules, progress: Progress | None) -> Listing:
    """Raises `LimitError` now, and not part of the way through, if there are too many values."""
    if len(hand) <= _QUICK_TO_LIST[rules.fractions]:
        return Listing(rules)
    work, most = (
        work_to_list(hand, rules),
        MOST_FRACTION_WORK if rules.fractions else MOST_WHOLE_WORK,
    )
    if work.pairs > most.pairs or work.held > most.held:
        raise LimitError(
            "These cards make too many values to list. "
            "Try fewer or smaller cards, or whole numbers only."
        )
    done = 0

    def count_pairs(pairs: int) -> None:
        nonlocal done
        done += pairs
        if progress:
            progress(done, max(done, round(work.pairs)))

    return Listing(rules, count_pairs)
