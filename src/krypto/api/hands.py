"""How a request names a puzzle, by its ID or as someone typed it, and how a result shows one."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from krypto.api import costs
from krypto.api.operation import operation
from krypto.core.errors import KryptoError
from krypto.core.expression import Expression
from krypto.core.numbers import Value, read_number
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules

_ARROW = r"→|[-=]>|=|\b(?:to )?(?:makes?|target)\b:?"

ValueView = int | str
"""A whole number, or a fraction as text such as `8/3`."""


@dataclass(frozen=True)
class PuzzleRequest:
    puzzle_id: str

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_id(self.puzzle_id)


@dataclass(frozen=True)
class TypedHand:
    cards: str
    """A puzzle's ID, or numbers. A target after an arrow comes before any other."""
    target: str = ""
    rules: Rules = STANDARD
    any_size: bool = True
    """With no target given, the last number is the target. If this is false, that is so only
    where the others are as many as the rules deal, and a forgotten target is an error.
    """

    @cached_property
    def puzzle(self) -> Puzzle:
        text = re.sub(r"(?i)^\s*make (\d+) from (.+)", r"\2 → \1", self.cards)
        words = re.sub(rf"(?i){_ARROW}|[,;]|\band\b", " ", text).split()
        if len(words) == 1 and words[0].startswith(("K", "k")):
            return Puzzle.from_id(words[0])
        numbers, target = [read_number(word) for word in words], self.rules.target
        if re.search(rf"(?i)(?:{_ARROW})\s*\d+\s*$", text):
            target = numbers.pop()
        elif self.target.strip():
            target = read_number(self.target, "The target")
        elif target is None and len(numbers) > 1:
            if not self.any_size and len(numbers) != self.rules.hand_size + 1:
                raise KryptoError("Say which number to make, like this: 5 9 11 2 24 → 21")
            target = numbers.pop()
        if target is None or not numbers:
            raise KryptoError("Give the cards and then the target, like this: 5 9 11 2 24 → 21")
        return Puzzle(tuple(numbers), target, self.rules)


@dataclass(frozen=True)
class PuzzleView:
    id: str
    cards: tuple[int, ...]
    target: int
    rules: Rules
    instructions: str
    young: bool
    """Whether it is a young child's kind of hand."""

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        rules = puzzle.rules
        return cls(puzzle.id, puzzle.cards, puzzle.target, rules, rules.describe(), puzzle.young)


@dataclass(frozen=True)
class ExpressionView:
    """`expression` and `steps` use keyboard signs. The `pretty` pair is for people to read."""

    value: ValueView
    expression: str
    steps: list[str]
    pretty: str
    pretty_steps: list[str]

    @classmethod
    def of(cls, made: Expression) -> Self:
        return cls(
            value_view(made.value), str(made), made.steps(), made.pretty(), made.steps(pretty=True)
        )


def value_view(value: Value) -> ValueView:
    return value if isinstance(value, int) else str(value)


@operation("puzzles", costs.showing)
def read_puzzle(request: TypedHand) -> PuzzleView:
    """The puzzle, and its ID, for numbers that someone typed."""
    return PuzzleView.of(request.puzzle)


@operation("puzzles/{puzzle_id}", costs.showing, get=True)
def open_puzzle(request: PuzzleRequest) -> PuzzleView:
    return PuzzleView.of(request.puzzle)
