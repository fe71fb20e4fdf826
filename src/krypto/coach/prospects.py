"""What can still be made from a position, for the strategies to choose among."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from krypto.core.expression import Expression, combine
from krypto.core.position import Position
from krypto.solver.distinct import easiest
from krypto.solver.effort import effort
from krypto.solver.search import LastStep, make, search_for

_COMPARED = 12


def last_steps(position: Position) -> Iterator[LastStep]:
    """How a solution might end, those that set one number aside first."""
    hand = tuple(sorted(position.values))
    return search_for(hand, position.rules).last_steps(hand, position.target)


def solutions_ending(position: Position, endings: Iterable[LastStep]) -> Iterator[Expression]:
    """The easiest solution that ends with each of these steps, where there is one."""
    rules = position.rules
    for group, known, rest, needed, sign, on_left in endings:
        if (this := easiest(rest, needed, rules)) and (that := easiest(group, known, rules)):
            yield combine(this, sign, that) if on_left else combine(that, sign, this)


def ways_to_make(value: int, position: Position) -> Iterator[Expression]:
    """One way from each group that makes the value and leaves a number over, small groups first."""
    for size in range(2, len(position.table)):
        for group in dict.fromkeys(combinations(sorted(position.values), size)):
            if make(group, value, position.rules) and (
                made := easiest(group, value, position.rules)
            ):
                yield made


def plainest(solutions: Iterable[Expression]) -> Expression | None:
    """The easiest of the first few. A large hand has far too many to compare them all."""
    return min(islice(solutions, _COMPARED), key=effort, default=None)
