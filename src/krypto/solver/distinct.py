"""Every distinct solution, easiest first."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from operator import itemgetter, neg

from krypto.core.errors import LimitError
from krypto.core.expression import Expression, Number, Operation, tidy
from krypto.core.messages import _
from krypto.core.numbers import THE_TARGET, Value, checked_cards, checked_number, exact
from krypto.core.operations import FAMILY
from krypto.core.progress import Progress
from krypto.core.rules import STANDARD, Rules
from krypto.solver.effort import NESTING, step_effort
from krypto.solver.hands import Hand
from krypto.solver.sameness import first_of_each_way
from krypto.solver.search import make, search_for

MAX_CARDS_LISTED = 6

_Links = tuple[int, ...]
"""The terms of a sum or the factors of a product, each by a number, and below 0 if taken away."""

_Shape = tuple[str, _Links]
"""A sum or product with its order forgotten: its sign, and its links in rising order."""

_Found = dict[_Shape, tuple[int, Expression]]
"""For each shape, the least effort that it takes, and how."""


def solutions(cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> list[Expression]:
    """Each really different solution once, in its easiest form, the easiest first."""
    hand = checked_cards(cards)
    if len(hand) > MAX_CARDS_LISTED:
        raise LimitError(
            _("Every solution can be listed for up to {most} cards.", most=MAX_CARDS_LISTED)
        )
    found = ranked(hand, checked_number(target, THE_TARGET), rules)
    return [tidy(solution) for solution in first_of_each_way(found)]


def easiest(
    numbers: Iterable[Value], target: Value, rules: Rules, progress: Progress | None = None
) -> Expression | None:
    """The solution that a person would find most natural, or any if there are too many to rank."""
    hand = tuple(numbers)
    if len(hand) > MAX_CARDS_LISTED:
        return make(hand, target, rules, progress)
    return next(map(tidy, ranked(hand, target, rules)), None)


def ranked(numbers: Iterable[Value], target: Value, rules: Rules) -> list[Expression]:
    """Solutions that differ in more than the order of their terms and factors, easiest first."""
    hand = tuple(sorted(numbers))
    if not rules.permits(target):
        return []
    if hand == (target,):
        return [Number(target)]
    if rules.negatives and "+" in rules.operations and min(hand[0], target) >= 0:
        # Any way can then be written with none: (5 − 9) × (2 − 7) is (9 − 5) × (7 − 2).
        rules = replace(rules, negatives=False)
    found = _EveryFind(hand, rules).find_all(hand, exact(target)).values()
    return [solution for _, solution in sorted(found, key=itemgetter(0))]


class _EveryFind:
    """The backward search again, keeping every find.

    Most finds are reorderings of others. Dropping those early, by shape, leaves `way` little to do.
    """

    def __init__(self, hand: Hand, rules: Rules) -> None:
        self.last_steps = search_for(hand, rules).last_steps
        self.multiplies = "*" in rules.operations
        self.links: dict[_Shape, tuple[int]] = defaultdict(zip(count(1)).__next__)
        """The number that a shape has as one link of a sum or product of the other kind."""
        self.found: dict[tuple[Hand, Value], _Found] = {
            ((card,), card): {("", (place,)): (0, Number(card))} for place, card in enumerate(hand)
        }

    def find_all(self, hand: Hand, target: Value) -> _Found:
        known_already = self.found.get
        found = self.found[hand, target] = {}
        for group, known, rest, needed, sign, on_left in self.last_steps(hand, target):
            if sign == "/" and target == (needed if on_left else known) != 0 and self.multiplies:
                continue  # dividing by 1 is only a harder form of multiplying by it
            if (these := known_already((rest, needed))) is None:
                these = self.find_all(rest, needed)
            if these:
                those = known_already((group, known)) or self.find_all(group, known)
                lefts, rights = (these, those) if on_left else (those, these)
                self._join(found, lefts, sign, rights, target)
        return found

    def _join(self, found: _Found, lefts: _Found, sign: str, rights: _Found, value: Value) -> None:
        family, step, links = FAMILY[sign], 0, self.links
        for right_shape, (right_effort, right) in rights.items():
            right_links = right_shape[1] if right_shape[0] == family else links[right_shape]
            if sign != family:
                right_links = tuple(map(neg, right_links))
                right_effort += NESTING * (right_shape[0] != "")
            for left_shape, (left_effort, left) in lefts.items():
                if left_shape[0] == right_shape[0] == sign:
                    continue  # (a + b) + (c + d) is found without its brackets too
                step = step or step_effort(left.value, sign, right.value, value)
                total = left_effort + step + right_effort
                left_links = left_shape[1] if left_shape[0] == family else links[left_shape]
                shape = family, tuple(sorted(left_links + right_links))
                if (best := found.get(shape)) is None or total < best[0]:
                    found[shape] = total, Operation(left, sign, right, value)
