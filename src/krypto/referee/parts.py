"""The parts of an expression, which show whether later working only says it again.

`7 × 3` restates `(5 + 2) × (24 + 9) ÷ 11`, because 7 and 3 are made from separate parts of it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from krypto.core.expression import Expression, Operation, terms
from krypto.core.numbers import Value
from krypto.core.operations import FAMILY, INVERSE, calculate

CardSet = int
"""Some of an expression's cards, as a bit for each from left to right."""


@lru_cache(maxsize=256)
def parts(expression: Expression) -> dict[Value, set[CardSet]]:
    """Each value that arises when its sums and products are worked out in any order."""
    found: defaultdict[Value, set[CardSet]] = defaultdict(set)
    for value, cards in _parts(expression, 0):
        found[value].add(cards)
    return dict(found)


def restates(shown: Expression, expression: Expression) -> bool:
    """Whether `shown` is the whole expression over again. `0 + 0` is not `3 × 0 × 0`."""
    if shown.value != expression.value:
        return False
    if isinstance(shown, Operation) and shown.precedence != expression.precedence:
        return False
    return make_up(shown.numbers(), expression)


def make_up(numbers: Iterable[Value], expression: Expression) -> bool:
    """Whether these are separate parts of the expression, which between them hold every card."""
    every_card = (1 << len(expression.numbers())) - 1
    return every_card in _unions(tuple(sorted(numbers)), expression)


def explains(shown: Expression, expression: Expression) -> bool:
    """Whether `shown` is some of the expression's own working."""
    makers = parts(expression).get(shown.value, set())
    return not makers.isdisjoint(_unions(tuple(sorted(shown.numbers())), expression))


@lru_cache(maxsize=256)
def _unions(numbers: tuple[Value, ...], expression: Expression) -> set[CardSet]:
    """The sets of cards that could make all these numbers, with no card used twice."""
    if len(numbers) > len(expression.numbers()):
        return set()
    unions = {0}
    for number in numbers:
        makers = parts(expression).get(number, set())
        unions = {used | cards for used in unions for cards in makers if not used & cards}
    return unions


def _parts(expression: Expression, first_card: int) -> Iterator[tuple[Value, CardSet]]:
    if not isinstance(expression, Operation):
        yield expression.value, 1 << first_card
        return
    sign = FAMILY[expression.sign]
    groups: list[tuple[Value, CardSet]] = [(0 if sign == "+" else 1, 0)]
    for inverted, term in terms(expression, sign):
        yield from _parts(term, first_card)
        size = len(term.numbers())
        cards, first_card = (1 << size) - 1 << first_card, first_card + size
        step = INVERSE[sign] if inverted else sign
        groups += [(calculate(value, step, term.value), used | cards) for value, used in groups]
    for value, used in groups[1:]:
        if used.bit_count() > 1:
            yield value, used
            if value:  # in 9 − 2 − 3, the 2 and 3 may be taken away as 5
                yield -value if sign == "+" else calculate(1, "/", value), used
