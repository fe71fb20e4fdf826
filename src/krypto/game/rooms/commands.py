"""What the host and the players may send to a room."""

from dataclasses import dataclass
from typing import Literal

from krypto.core.errors import LimitError
from krypto.core.position import Move
from krypto.game.computer import Strength
from krypto.game.levels import check_level

MAX_ID = 100


@dataclass(frozen=True, kw_only=True)
class _Command:
    id: str | int
    """The sender chooses this. A command sent again with the same id takes effect once."""
    hand: int | None = None
    """The number of the hand that this is meant for. It is refused if that hand is over."""

    def __post_init__(self) -> None:
        if not 1 <= len(str(self.id)) <= MAX_ID:
            raise LimitError(f"A command's id has from 1 to {MAX_ID} characters.")


@dataclass(frozen=True)
class GiveAnswer(_Command):
    type: Literal["answer"]
    answer: str = ""
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class CallKrypto(_Command):
    type: Literal["call"]


@dataclass(frozen=True)
class Control(_Command):
    type: Literal["start", "skip", "end", "pause", "resume", "lock", "unlock"]


@dataclass(frozen=True)
class Rename(_Command):
    type: Literal["rename"]
    seat: int
    name: str


@dataclass(frozen=True)
class Approve(_Command):
    type: Literal["approve"]
    seats: tuple[int, ...]


@dataclass(frozen=True)
class SetLevel(_Command):
    type: Literal["level"]
    seat: int
    level: int | None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_level(self.level)


@dataclass(frozen=True)
class Remove(_Command):
    type: Literal["remove"]
    seat: int


@dataclass(frozen=True)
class AddComputer(_Command):
    type: Literal["add-computer"]
    strength: Strength


PlayerCommand = GiveAnswer | CallKrypto
HostCommand = Control | Rename | Approve | SetLevel | Remove | AddComputer
RoomCommand = PlayerCommand | HostCommand
