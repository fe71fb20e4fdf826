"""Taking a step. It needs no referee or coach, so the static site can answer it soonest."""

from dataclasses import dataclass
from typing import Self

from krypto.api import costs
from krypto.api.hands import PuzzleRequest
from krypto.api.operation import operation
from krypto.core.expression import Operation, write_value
from krypto.core.position import IllegalStepError, Move, Position


@dataclass(frozen=True)
class MovesRequest(PuzzleRequest):
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class PositionView:
    places: list[str | None]
    """What each card now shows, or null where it has been used."""
    made: list[bool]
    """Whether each place holds a result, and not a card."""
    steps: list[str]
    finished: bool
    refusal: str | None
    """Why the replay stopped short, if a move was illegal."""

    @classmethod
    def of(cls, position: Position, refusal: str | None = None) -> Self:
        numbers = [position.at(place) for place in range(len(position.puzzle.cards))]
        return cls(
            [write_value(number.value) if number else None for number in numbers],
            [isinstance(number, Operation) for number in numbers],
            [step.write_step(pretty=True) for step in position.steps],
            position.finished,
            refusal,
        )


@operation("puzzles/{puzzle_id}/board", costs.showing)
def board(request: MovesRequest) -> PositionView:
    """The position after these moves, or after those before the first illegal one."""
    try:
        return PositionView.of(Position.after(request.puzzle, request.moves))
    except IllegalStepError as error:
        return PositionView.of(error.position, str(error))
