"""Puzzles, solutions and values, as JSON."""

from dataclasses import dataclass
from typing import Self

from krypto.core.expression import Expression
from krypto.core.numbers import Value
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.solver import nearest, solutions
from krypto.solver.distinct import easiest

ValueForm = int | str
"""A whole number, or a fraction as text such as `8/3`."""


def value_form(value: Value) -> ValueForm:
    return value if isinstance(value, int) else str(value)


@dataclass(frozen=True)
class PuzzleForm:
    id: str
    cards: tuple[int, ...]
    target: int
    rules: Rules
    instructions: str

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.id, puzzle.cards, puzzle.target, puzzle.rules, puzzle.rules.describe())


@dataclass(frozen=True)
class ExpressionForm:
    """`expression` and `steps` use keyboard signs. The `pretty` pair is for people to read."""

    value: ValueForm
    expression: str
    steps: list[str]
    pretty: str
    pretty_steps: list[str]

    @classmethod
    def of(cls, made: Expression) -> Self:
        return cls(
            value_form(made.value), str(made), made.steps(), made.pretty(), made.steps(pretty=True)
        )


@dataclass(frozen=True)
class SolveForm:
    puzzle: PuzzleForm
    solvable: bool
    solutions: list[ExpressionForm]
    nearest: ExpressionForm | None = None
    nearest_is_proven: bool | None = None

    @classmethod
    def of(cls, puzzle: Puzzle, every: bool = False) -> Self:
        form = PuzzleForm.of(puzzle)
        if every:
            found = solutions(puzzle.cards, puzzle.target, rules=puzzle.rules)
        else:
            found = [best] if (best := easiest(puzzle.cards, puzzle.target, puzzle.rules)) else []
        if found:
            return cls(form, True, [ExpressionForm.of(solution) for solution in found])
        if close := nearest(puzzle.cards, puzzle.target, rules=puzzle.rules):
            return cls(form, False, [], ExpressionForm.of(close.expression), close.proven)
        return cls(form, False, [])


@dataclass(frozen=True)
class ReachForm:
    values: list[ValueForm]
    largest: ValueForm | None

    @classmethod
    def of(cls, values: set[Value]) -> Self:
        ordered = [value_form(value) for value in sorted(values)]
        return cls(ordered, ordered[-1] if ordered else None)
