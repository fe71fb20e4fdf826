"""A hand in progress. The board, the referee, the coach and the terminal game all play on this."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import permutations
from typing import NamedTuple, Self

from krypto.core.errors import KryptoError
from krypto.core.expression import Expression, Number, Operation, combine, write_value
from krypto.core.messages import _
from krypto.core.notebook import draw_cards
from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS, keyboard_signs
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Fault, Rules
from krypto.core.wording import say_all


class Move(NamedTuple):
    """Numbers are known by their place in the hand. The result takes the right-hand one's place."""

    left: int
    sign: str
    right: int


@dataclass(frozen=True)
class Position:
    """A puzzle and the moves played on it. Each number is the card or the steps that made it.

    It never changes: playing gives a new position.

    >>> position = Position.dealt(Puzzle((4, 11, 15), 1)).combine(4, "+", 11)
    >>> position.table
    (<Expression 15 = 15>, <Expression 4 + 11 = 15>)
    >>> position.combine(15, "/", 15).solved
    True
    >>> position.undo()
    <Position 4 11 15 → 1>
    """

    puzzle: Puzzle
    moves: tuple[Move, ...]
    steps: tuple[Operation, ...] = field(compare=False)
    """What each move made."""
    table: tuple[Expression, ...] = field(compare=False)
    """The unused cards in the hand's order, then the unused results, oldest first."""
    places: tuple[int, ...] = field(compare=False)
    """Where each number of the table lies."""

    @classmethod
    def dealt(cls, puzzle: Puzzle) -> Self:
        cards = tuple(map(Number, puzzle.cards))
        return cls(puzzle, (), (), cards, tuple(range(len(cards))))

    @classmethod
    def after(cls, puzzle: Puzzle, moves: Iterable[Move]) -> "Position":
        return reduce(Position.play, moves, Position.dealt(puzzle))

    @classmethod
    def making(cls, puzzle: Puzzle, solution: Expression) -> "Position":
        """The position after the moves that play out an expression over the puzzle's cards."""
        unused, moves = list(range(len(puzzle.cards))), []

        def place_of(part: Expression) -> int:
            if not isinstance(part, Operation):
                place = next(place for place in unused if puzzle.cards[place] == part.value)
                unused.remove(place)
                return place
            left, right = place_of(part.left), place_of(part.right)
            moves.append(Move(left, part.sign, right))
            return right

        place_of(solution)
        return Position.after(puzzle, moves)

    def play(self, move: Move) -> "Position":
        """The position after the move. Raises `IllegalStepError` if the rules forbid its step."""
        first, sign, second = move
        rest = dict(zip(self.places, self.table, strict=True))
        left, right = rest.pop(first, None), rest.pop(second, None)
        if left is None or right is None or sign not in OPERATIONS:
            raise KryptoError(_("A move is a card on the table, a sign, and another card."))
        if fault := self.rules.fault(left.value, sign, right.value):
            explain = self.rules.explain_briefly if self.puzzle.young else self.rules.explain
            raise IllegalStepError(explain(fault, left.value, sign, right.value), fault, self)
        rest[second] = step = combine(left, sign, right)
        moves, steps = (*self.moves, move), (*self.steps, step)
        return Position(self.puzzle, moves, steps, tuple(rest.values()), tuple(rest))

    def combine(self, left: Value, sign: str, right: Value) -> "Position":
        """The position after a step on two numbers of the table. A result goes before a card.

        Raises `KryptoError` if the numbers are not there, or the rules forbid the step.
        """
        if Counter([left, right]) - Counter(self.values):
            raise KryptoError(_("The table has only {numbers}.", numbers=say_all(self.table)))
        first, second = self.places_of([left, right])
        if self.values[self.places.index(first)] != left:
            first, second = second, first
        return self.play(Move(first, keyboard_signs(sign), second))

    def undo(self) -> "Position":
        """The position before the last move, or this one if none has been played."""
        return Position.after(self.puzzle, self.moves[:-1])

    def at(self, place: int) -> Expression | None:
        return self.table[self.places.index(place)] if place in self.places else None

    def places_of(self, values: Iterable[Value]) -> list[int]:
        """A different place for each of these values of the table, the newest results first."""
        free = dict(zip(self.places[::-1], self.values[::-1], strict=True))
        for value in values:
            del free[next(place for place, there in free.items() if there == value)]
        return sorted(set(self.places) - free.keys())

    def without(self, used: Iterable[Value]) -> tuple[Value, ...]:
        """The values on the table, less these."""
        rest = list(self.values)
        for value in used:
            rest.remove(value)
        return tuple(rest)

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple([number.value for number in self.table])

    @property
    def working(self) -> list[str]:
        """A line for each step, with printed signs, such as `5 × 2 = 10`."""
        return [step.write_step(pretty=True) for step in self.steps]

    @property
    def finished(self) -> bool:
        """Whether one number is left, right or wrong."""
        return len(self.table) == 1

    @property
    def solved(self) -> bool:
        return self.values == (self.target,)

    @property
    def legal_moves(self) -> list[Move]:
        numbers = permutations(zip(self.places, self.values, strict=True), 2)
        return [
            Move(first, sign, second)
            for (first, left), (second, right) in numbers
            for sign in self.rules.operations
            if not self.rules.fault(left, sign, right)
        ]

    @property
    def near_miss(self) -> Operation | None:
        """The result that has reached the target with the most cards, while others are left."""
        made = [n for n in self.table if isinstance(n, Operation) and n.value == self.target]
        best = max(made, key=lambda number: len(number.numbers()), default=None)
        return None if self.finished else best

    @property
    def target(self) -> int:
        return self.puzzle.target

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    def __repr__(self) -> str:
        return f"<Position {' '.join(map(str, self.values))} → {self.target}>"

    def _repr_html_(self) -> str:
        return draw_cards(map(write_value, self.values), self.target)


class IllegalStepError(KryptoError):
    """A move that the rules forbid, and the position that it was tried in."""

    def __init__(self, message: str, fault: Fault, position: Position) -> None:
        super().__init__(message, fault, position)
        self.fault, self.position = fault, position
