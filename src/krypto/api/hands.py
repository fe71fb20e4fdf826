"""What the operations on a hand share: how it is named, how it is shown, and what it costs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from krypto.api.operation import Cost
from krypto.core.errors import LimitError, RequestError
from krypto.core.expression import Expression
from krypto.core.numbers import Value
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules

MAX_PAGE_CARDS = 6
QUICK_CARDS = 5

_TOO_MANY = (
    f"In the browser a hand has up to {MAX_PAGE_CARDS} cards. The krypto command takes more."
)

ValueView = int | str
"""A whole number, or a fraction as text such as `8/3`."""


@dataclass(frozen=True)
class PuzzleRequest:
    puzzle_id: str

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_id(self.puzzle_id)

    def cost_as(self, cost: Cost) -> Cost:
        """The cost, once it is sure that the hand is small enough for a page."""
        check_page_hand(self.puzzle)
        return cost


@dataclass(frozen=True)
class PuzzleView:
    id: str
    cards: tuple[int, ...]
    target: int
    rules: Rules
    instructions: str

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.id, puzzle.cards, puzzle.target, puzzle.rules, puzzle.rules.describe())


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


def check_page_hand(puzzle: Puzzle) -> None:
    if len(puzzle.cards) > MAX_PAGE_CARDS:
        raise LimitError(_TOO_MANY)


def check_page_rules(rules: Rules) -> None:
    if rules.hand_size > MAX_PAGE_CARDS:
        raise RequestError(_TOO_MANY)
