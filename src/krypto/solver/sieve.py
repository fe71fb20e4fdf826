"""Which targets a hand misses, for a whole deck of hands at once.

A solution has a smallest subexpression that uses all but two cards at most. Call its cards the
*core*, and the others the *rest*. Working backwards from the targets gives each value a *row*:
one integer with a bit for every (rest, target) that the value completes. A core's row is the OR
of its values' rows, and serves every hand that holds that core. So a hand costs a few look-ups.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement
from math import inf
from typing import TypeVar

from krypto.core.numbers import Value
from krypto.core.rules import Rules
from krypto.solver.arithmetic import Arithmetic
from krypto.solver.hands import Hand, splits

LARGEST_REST = 2
_OPERANDS_KEPT = 400
STEPS_KEPT = _OPERANDS_KEPT**2

_Needs = dict[Value | None, int]
"""For each value, bits for what it leads to. `None` stands for every value but zero."""

_Key = TypeVar("_Key")


class _Rows(dict[_Key, int]):
    """Rows worked out on demand. A look-up here is much quicker than a call to a cache."""

    def __init__(self, work_out: Callable[[_Key], int], most_kept: float) -> None:
        self.work_out = work_out
        self.most_kept = most_kept

    def __missing__(self, key: _Key) -> int:
        if len(self) >= self.most_kept:
            self.clear()
        row = self[key] = self.work_out(key)
        return row


class Sieve:
    """A set of targets is an integer, whose bit `i` stands for `targets[i]`."""

    def __init__(
        self, cards: Sequence[int], targets: Sequence[int], rules: Rules, rest_size: int
    ) -> None:
        self.cards = cards
        self.targets = targets
        self.arithmetic = Arithmetic(rules)
        self.hand_size = rules.hand_size
        self.core_size = rules.hand_size - rest_size
        self.values = self.arithmetic.lister(None)
        self.needs = cache(self._needs)
        self.partners = lru_cache(STEPS_KEPT)(self._partners)
        # The smallest cores come first: they settle nearly everything.
        self.stages = [self._stage(size) for size in range(rest_size, -1, -1) if self._occurs(size)]

    def missed(self, hand: Hand, wanted: int) -> int:
        """Those of the wanted targets that the hand cannot make."""
        for rest_size, places, rows in self.stages:
            # combinations() lists the complements of its groups in exactly the reverse order.
            cores = [*combinations(hand, self.hand_size - rest_size)]
            for rest in combinations(hand, rest_size):
                wanted ^= wanted & (rows[cores.pop()] >> places[rest])
                if not wanted:
                    return 0
        return wanted

    def made_with_one_more(self, held: Hand, lowest: int) -> int:
        """Targets that are surely made with one more card: a set for each card from `lowest` up.

        Rests that differ only in their last card lie side by side in a row, so each core among
        the cards held answers for all those hands in one look-up.
        """
        rest_size, places, rows = self.stages[0]
        made = 0
        if rest_size:
            cores = [*combinations(held, self.core_size)]
            for others in combinations(held, rest_size - 1):
                made |= rows[cores.pop()] >> places[(*others, lowest)]
        return made

    def _occurs(self, rest_size: int) -> bool:
        """A larger core is the smallest only if both its halves are too small to be cores."""
        return self.hand_size - rest_size <= max(1, 2 * (self.core_size - 1))

    def _stage(self, rest_size: int) -> tuple[int, dict[Hand, int], _Rows[Hand]]:
        """Where the targets of each rest of one size start in a row, and each core's row."""
        rests = combinations_with_replacement(self.cards, rest_size)
        places: dict[Hand, int] = {rest: i * len(self.targets) for i, rest in enumerate(rests)}
        rows: _Needs = defaultdict(int)
        for rest, place in places.items():
            for value, targets in self._needs(rest).items():
                rows[value] |= targets << place

        @lru_cache(_OPERANDS_KEPT)
        def steps_from(a: Value) -> _Rows[Value]:
            return _Rows(partial(self._step_row, rows, a), _OPERANDS_KEPT)

        def row_of(core: Hand) -> int:
            if len(core) == 1:
                return rows.get(core[0], 0)
            row = 0
            for group, others in splits(core):
                if len(others) < self.core_size:
                    those = self.values(others)
                    for a in self.values(group):
                        with_a = steps_from(a)
                        for b in those:
                            row |= with_a[b]
            return row

        # A whole hand never comes again.
        return rest_size, places, _Rows(row_of, inf if rest_size else 1)

    def _step_row(self, rows: _Needs, a: Value, b: Value) -> int:
        """The rows of everything that one step makes from two values."""
        made = self.arithmetic.results((a,), (b,))
        row = rows.get(None, 0) if any(made) else 0
        for value in made:
            if value in rows:
                row |= rows[value]
        return row

    def _needs(self, rest: Hand) -> _Needs:
        """Backwards: the values that make a target with these cards, and which targets."""
        if not rest:
            return {target: 1 << i for i, target in enumerate(self.targets)}
        # The value meets all the cards in one step, or else one card and then the other.
        orders: set[tuple[Hand, Hand]] = {(rest, ()), (rest[:1], rest[1:]), (rest[-1:], rest[:-1])}
        needs: _Needs = defaultdict(int)
        for first, later in orders:
            for known in self.values(first):
                for goal, targets in self.needs(later).items():
                    # 0 × (core + card) is not lost here: it is met as (0 × core) × card.
                    if goal is not None:
                        for value in self.partners(known, goal):
                            needs[value] |= targets
        return needs

    def _partners(self, known: Value, goal: Value) -> set[Value | None]:
        found = {value for value, _, _ in self.arithmetic.partners(known, goal)}
        return found | {0} if None in found and self.arithmetic.multiplies else found
