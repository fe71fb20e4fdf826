"""The census: every hand and target that a deck can deal, and how many have no solution.

A *problem* is a distinct hand and target. A *deal* is the same, weighted by the deck's copies.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

from krypto.core.deck import Deck
from krypto.core.errors import KryptoError
from krypto.core.progress import Progress
from krypto.core.rules import STANDARD, Rules
from krypto.solver.census_size import count_hands, plan_rest_size
from krypto.solver.sieve import Sieve

_REPORTS = 1000

_Dealt = tuple[tuple[int, ...], int, int]
"""A hand, the ways to draw it, and a bit for each target that can still go with it."""


@dataclass(frozen=True)
class TargetCount:
    target: int
    deals: int
    unsolvable_problems: int
    unsolvable_deals: int


@dataclass(frozen=True)
class Census:
    hands: int
    problems: int
    unsolvable_problems: int
    deals: int
    unsolvable_deals: int
    targets: tuple[TargetCount, ...]


def census(
    rules: Rules = STANDARD, progress: Progress | None = None, *, deck: Deck | None = None
) -> Census:
    """Count exactly, or raise `LimitError` at once. `deck` stands in for the one in the rules."""
    survey = _Survey(rules, deck or Deck.named(rules.deck))
    targets = survey.targets
    failed_problems, failed_deals = [0] * len(targets), [0] * len(targets)
    for hand, ways, missed in survey.misses(progress):
        for i in _bits(missed):
            failed_problems[i] += 1
            failed_deals[i] += ways * survey.copies_left(hand, targets[i])
    deals = [survey.deals(target) for target in targets]
    by_target = tuple(map(TargetCount, targets, deals, failed_problems, failed_deals))
    return Census(
        survey.size, survey.problems, sum(failed_problems), sum(deals), sum(failed_deals), by_target
    )


def unsolvable_problems(
    rules: Rules = STANDARD, progress: Progress | None = None
) -> Iterator[tuple[tuple[int, ...], int]]:
    """The cards and target of each problem with no solution, in rising order."""
    survey = _Survey(rules, Deck.named(rules.deck))
    return (
        (hand, survey.targets[i])
        for hand, _, missed in survey.misses(progress)
        for i in _bits(missed)
    )


class _Survey:
    """What a deck can deal, with the sieve to pass it through."""

    def __init__(self, rules: Rules, deck: Deck) -> None:
        self.hand_size = rules.hand_size
        self.draws_target = rules.target is None
        self.deck_size = len(deck)
        if self.deck_size < (needed := self.hand_size + self.draws_target):
            raise KryptoError(f"A deal takes {needed} cards, and this deck has {self.deck_size}.")
        rest_size = plan_rest_size(rules, deck)
        self.size = count_hands(deck, self.hand_size)
        self.problems = 0
        """Among the hands passed through so far."""
        self.copies = deck.counts()
        self.cards = list(self.copies)
        self.targets = self.cards if rules.target is None else [rules.target]
        self.sieve = Sieve(self.cards, self.targets, rules, rest_size)

    def deals(self, target: int) -> int:
        if self.draws_target:
            return self.copies[target] * comb(self.deck_size - 1, self.hand_size)
        return comb(self.deck_size, self.hand_size)

    def copies_left(self, hand: tuple[int, ...], target: int) -> int:
        return self.copies[target] - hand.count(target) if self.draws_target else 1

    def misses(self, progress: Progress | None) -> Iterator[_Dealt]:
        """Each distinct hand that misses a target, in rising order, with the targets it misses."""
        done = reported = 0
        width = len(self.targets)
        for held, start, longer in self._batches((), 1, (1 << width) - 1, 0):
            made = self.sieve.made_with_one_more(held, self.cards[start])
            for hand, ways, wanted in longer:
                self.problems += wanted.bit_count()
                if (unsure := wanted ^ (wanted & made)) and (
                    missed := self.sieve.missed(hand, unsure)
                ):
                    yield hand, ways, missed
                made >>= width
            done += len(longer)
            if progress and done * _REPORTS // self.size > reported:
                reported = done * _REPORTS // self.size
                progress(done, self.size)

    def _batches(
        self, held: tuple[int, ...], ways: int, wanted: int, start: int
    ) -> Iterator[tuple[tuple[int, ...], int, list[_Dealt]]]:
        """All but the last card, where in `cards` the last one starts, and the hands they make."""
        longer: list[_Dealt] = []
        for i in range(start, len(self.cards)):
            card = self.cards[i]
            taken = held.count(card)
            if left := self.copies[card] - taken:
                still_wanted = wanted ^ (1 << i) if left == 1 and self.draws_target else wanted
                longer.append(((*held, card), ways * left // (taken + 1), still_wanted))
        first = len(self.cards) - len(longer)
        if len(held) + 1 < self.hand_size:
            for i, dealt in enumerate(longer, first):
                yield from self._batches(*dealt, i)
        elif longer:
            yield held, first, longer


def _bits(number: int) -> Iterator[int]:
    """The places of the bits that are set, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest
