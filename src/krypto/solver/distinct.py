"""Every distinct solution, easiest first."""

from collections.abc import Iterable
from operator import itemgetter

from krypto.core.errors import LimitError
from krypto.core.expression import Expression, Number, Operation, tidy
from krypto.core.numbers import Value, checked_cards, checked_number, exact
from krypto.core.rules import STANDARD, Rules
from krypto.solver.effort import NESTING, step_effort
from krypto.solver.hands import Hand
from krypto.solver.sameness import FAMILY, Way, way
from krypto.solver.search import make, search_for

MAX_CARDS_LISTED = 6

_Shape = tuple[str, tuple[int, ...]]
"""A sum or product with its order forgotten: its sign, and the numbers given to its links."""

_Found = dict[_Shape, tuple[int, Expression]]
"""For each shape, the least effort that it takes, and how."""


def solutions(cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> list[Expression]:
    """Each really different solution once, in its easiest form, the easiest first."""
    hand = checked_cards(cards)
    if len(hand) > MAX_CARDS_LISTED:
        raise LimitError(f"Every solution can be listed for up to {MAX_CARDS_LISTED} cards.")
    distinct: dict[Way, Expression] = {}
    for solution in ranked(hand, checked_number(target, "The target"), rules):
        distinct.setdefault(way(solution), solution)
    return [tidy(solution) for solution in distinct.values()]


def easiest(numbers: Iterable[Value], target: Value, rules: Rules) -> Expression | None:
    """The solution that a person would find most natural, or any if there are too many to rank."""
    hand = tuple(numbers)
    if len(hand) > MAX_CARDS_LISTED:
        return make(hand, target, rules)
    return next(map(tidy, ranked(hand, target, rules)), None)


def ranked(numbers: Iterable[Value], target: Value, rules: Rules) -> list[Expression]:
    """Solutions that differ in more than the order of their terms and factors, easiest first."""
    hand = tuple(sorted(numbers))
    if not rules.permits(target):
        return []
    found = _Listing(hand, rules).find_all(hand, target).values()
    return [solution for _, solution in sorted(found, key=itemgetter(0))]


class _Listing:
    """The backward search again, keeping every find.

    Most finds are reorderings of others. Dropping those early, by shape, leaves `way` little to do.
    """

    def __init__(self, hand: Hand, rules: Rules) -> None:
        self.last_steps = search_for(hand, rules).last_steps
        self.numbers: dict[_Shape, int] = {}
        self.found: dict[tuple[Hand, Value], _Found] = {
            ((card,), card): {("", (place,)): (0, Number(card))} for place, card in enumerate(hand)
        }

    def find_all(self, hand: Hand, target: Value) -> _Found:
        if (found := self.found.get((hand, target))) is not None:
            return found
        found = self.found[hand, target] = {}
        for group, known, rest, needed, sign, on_left in self.last_steps(hand, target):
            if these := self.find_all(rest, needed):
                those = self.find_all(group, known)
                lefts, rights = (these, those) if on_left else (those, these)
                self._join(found, lefts, sign, rights, exact(target))
        return found

    def _join(self, found: _Found, lefts: _Found, sign: str, rights: _Found, value: Value) -> None:
        family, step = FAMILY[sign], 0
        for right_shape, (right_effort, right) in rights.items():
            right_links = self._links(right_shape, family)
            if sign != family:
                right_links = tuple([-link for link in right_links])
                right_effort += NESTING * (right_shape[0] != "")
            for left_shape, (left_effort, left) in lefts.items():
                if left_shape[0] == right_shape[0] == sign:
                    continue  # (a + b) + (c + d) is found without its brackets too
                step = step or step_effort(left.value, sign, right.value, value)
                total = left_effort + step + right_effort
                shape = family, tuple(sorted(self._links(left_shape, family) + right_links))
                if shape not in found or total < found[shape][0]:
                    found[shape] = total, Operation(left, sign, right, value)

    def _links(self, shape: _Shape, family: str) -> tuple[int, ...]:
        if shape[0] == family:
            return shape[1]
        return (self.numbers.setdefault(shape, len(self.numbers) + 1),)
