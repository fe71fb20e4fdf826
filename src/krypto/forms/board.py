"""A hand part-way through, as JSON."""

from dataclasses import dataclass
from typing import Self

from krypto.core.expression import write_value
from krypto.game.board import Board


@dataclass(frozen=True)
class BoardForm:
    places: list[str | None]
    """What each card now shows, or null where it has been used."""
    steps: list[str]
    refusal: str | None

    @classmethod
    def of(cls, board: Board) -> Self:
        places = [None if value is None else write_value(value) for value in board.places]
        return cls(places, [step.write_step(pretty=True) for step in board.steps], board.refusal)
