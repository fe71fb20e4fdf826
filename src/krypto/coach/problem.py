"""What is left to do: the numbers on the table, and the target."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Self

from krypto.core.expression import Expression, combine
from krypto.core.numbers import Value
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.solver.distinct import easiest
from krypto.solver.effort import effort
from krypto.solver.search import LastStep, make, search_for

_COMPARED = 12


@dataclass(frozen=True)
class Problem:
    numbers: tuple[Value, ...]
    target: Value
    rules: Rules

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.cards, puzzle.target, puzzle.rules)

    def part(self, numbers: Iterable[Value], target: Value) -> "Problem":
        return Problem(tuple(numbers), target, self.rules)

    def is_solvable(self) -> bool:
        return make(self.numbers, self.target, self.rules) is not None

    def easiest(self) -> Expression | None:
        return easiest(self.numbers, self.target, self.rules)

    def without(self, used: Iterable[Value]) -> tuple[Value, ...]:
        rest = list(self.numbers)
        for number in used:
            rest.remove(number)
        return tuple(rest)

    def after(self, step: Expression) -> "Problem":
        """With the step's numbers gone, and its result on the table."""
        return replace(self, numbers=(*self.without(step.numbers()), step.value))

    def last_steps(self) -> Iterator[LastStep]:
        """How a solution might end, those that set one number aside first."""
        hand = tuple(sorted(self.numbers))
        return search_for(hand, self.rules).last_steps(hand, self.target)

    def ending_with(self, last: LastStep) -> Expression | None:
        """The easiest solution that ends with this step."""
        group, known, rest, needed, sign, on_left = last
        if (this := self.part(rest, needed).easiest()) and (
            that := self.part(group, known).easiest()
        ):
            return combine(this, sign, that) if on_left else combine(that, sign, this)
        return None

    def ways_to_make(self, value: int) -> Iterator[Expression]:
        """From two or more of the numbers, never all: one way a group, small groups first."""
        for size in range(2, len(self.numbers)):
            for group in dict.fromkeys(combinations(sorted(self.numbers), size)):
                part = self.part(group, value)
                if part.is_solvable() and (made := part.easiest()):
                    yield made


def plainest(solutions: Iterable[Expression]) -> Expression | None:
    """The easiest of the first few. A large hand has far too many to compare them all."""
    return min(islice(solutions, _COMPARED), key=effort, default=None)
