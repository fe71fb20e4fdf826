"""What the host and the players may send to a room."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from krypto.game.computer import Strength
from krypto.web.fields import AnswerText, Level, ShortText


class _Command(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=100)] | int
    """Chosen by the sender. A command sent again with the same id takes effect once."""
    hand: int | None = None
    """The number of the hand that this is meant for. It is refused if that hand is over."""


class Answer(_Command):
    type: Literal["answer"]
    answer: AnswerText


class Call(_Command):
    type: Literal["call"]


class Control(_Command):
    type: Literal["start", "skip", "end", "pause", "resume", "lock", "unlock"]


class Rename(_Command):
    type: Literal["rename"]
    seat: int
    name: ShortText


class Approve(_Command):
    type: Literal["approve"]
    seats: list[int]


class SetLevel(_Command):
    type: Literal["level"]
    seat: int
    level: Level | None


class Remove(_Command):
    type: Literal["remove"]
    seat: int


class AddComputer(_Command):
    type: Literal["add-computer"]
    strength: Strength


PlayerCommand = Answer | Call
HostCommand = Control | Rename | Approve | SetLevel | Remove | AddComputer
Command = Annotated[PlayerCommand | HostCommand, Field(discriminator="type")]
