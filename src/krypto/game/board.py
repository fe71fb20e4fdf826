"""Playing a hand by pointing: a move picks a card, a sign and another card, and they merge."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from krypto.core.errors import KryptoError
from krypto.core.expression import Number, Operation, combine
from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS
from krypto.core.puzzle import Puzzle
from krypto.referee.evaluate import explain_fault


class Move(NamedTuple):
    """Cards are known by their place in the hand. The result takes the right-hand one's place."""

    left: int
    sign: str
    right: int


@dataclass(frozen=True)
class Board:
    places: list[Value | None]
    steps: list[Operation]
    refusal: str | None = None
    """Why the replay stopped short, if a move was illegal."""


def replay(puzzle: Puzzle, moves: Iterable[Move]) -> Board:
    table: dict[int, Value] = dict(enumerate(puzzle.cards))
    steps, refusal = [], None
    for left, sign, right in moves:
        if left == right or not {left, right} <= table.keys() or sign not in OPERATIONS:
            raise KryptoError("A move is a card on the table, a sign, and another card.")
        if fault := puzzle.rules.fault(table[left], sign, table[right]):
            refusal = explain_fault(fault, table[left], sign, table[right], puzzle.rules)
            break
        steps.append(combine(Number(table.pop(left)), sign, Number(table[right])))
        table[right] = steps[-1].value
    return Board([table.get(place) for place in range(len(puzzle.cards))], steps, refusal)
