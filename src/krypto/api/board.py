"""Taking a step. It needs no referee or coach, so the static site can answer it soonest."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from krypto.api.hands import PuzzleRequest, showing_cost
from krypto.api.operation import operation
from krypto.coach.sums import help_with
from krypto.core.errors import RequestError
from krypto.core.expression import Operation, write_value
from krypto.core.messages import _, joined
from krypto.core.position import IllegalStepError, Move, Position
from krypto.core.rules import Fault
from krypto.core.wording import say_near_miss, say_step


@dataclass(frozen=True)
class MovesRequest(PuzzleRequest):
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class PositionView:
    places: list[str | None]
    """What each card now shows, or null where it has been used."""
    steps: list[str]
    finished: bool
    refusal: str | None
    """Why the replay stopped short, if a move was illegal."""
    fault: Fault | None
    """The kind of that refusal."""
    question: str | None
    """The last step without its result, for a child who does the sums."""
    cheer: str | None
    """What to say if the last step made the target with cards to spare."""

    @classmethod
    def of(cls, position: Position, refusal: IllegalStepError | None = None) -> Self:
        numbers = [position.at(place) for place in range(len(position.puzzle.cards))]
        last = position.steps[-1] if position.steps else None
        return cls(
            [write_value(number.value) if number else None for number in numbers],
            position.working,
            position.finished,
            str(refusal) if refusal else None,
            refusal.fault if refusal else None,
            say_step(last.left.value, last.sign, last.right.value) if last else None,
            _cheer(position, last) if last and last is position.near_miss else None,
        )


def _cheer(position: Position, made: Operation) -> str:
    """What to say of a near miss, with "Undo" if the card left over cannot join it.

    Only a 0 or a 1 can be sure to join the target and leave it as it is.
    """
    dare = say_near_miss(made, len(position.puzzle.cards))
    others, signs = position.without([made.value]), position.rules.operations
    spare = (0, 1) if "*" in signs or "/" in signs else (0,)
    stuck = len(others) == 1 and others[0] not in spare
    return joined([dare, _("Undo, and try.")]) if stuck else dare


@dataclass(frozen=True)
class SumRequest(MovesRequest):
    result: str = ""
    """What the child says that the last move makes, such as `18`, `-3`, `7/2`, `3 1/2` or `3.5`."""
    slips: int = 0
    """How many wrong results they have given for it already."""


@dataclass(frozen=True)
class SumView:
    correct: bool
    help: str | None


@operation("puzzles/{puzzle_id}/board", showing_cost)
def board(request: MovesRequest) -> PositionView:
    """The position after these moves, or after those before the first illegal one."""
    try:
        return PositionView.of(Position.after(request.puzzle, request.moves))
    except IllegalStepError as error:
        return PositionView.of(error.position, error)


@operation("puzzles/{puzzle_id}/sum", showing_cost)
def check_sum(request: SumRequest) -> SumView:
    if not request.moves:
        raise RequestError("A sum needs a move.")
    step = Position.after(request.puzzle, request.moves).steps[-1]
    given = _value_of(request.result)
    if given == step.value:
        return SumView(True, None)
    return SumView(False, help_with(step, request.puzzle.rules.operations, given, request.slips))


def _value_of(result: str) -> Fraction | None:
    number = r"(?:([0-9]+) )?([0-9]+/0*[1-9][0-9]*)|([0-9]*\.?[0-9]+)"
    if not (found := re.fullmatch(f"(-?)(?:{number})", result.strip())):
        return None
    size = sum((Fraction(part) for part in found.groups()[1:] if part), Fraction())
    return -size if found[1] else size
