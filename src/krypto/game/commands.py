"""Everything that can happen to a match."""

from dataclasses import dataclass

from krypto.core.position import Move
from krypto.core.puzzle import Puzzle
from krypto.game.computer import Strength


@dataclass(frozen=True)
class Join:
    seat: int
    name: str
    computer: Strength | None = None


@dataclass(frozen=True)
class Update:
    seat: int
    name: str
    level: int | None


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class Deal:
    """Start the next hand: the dealer's, or this one."""

    puzzle: Puzzle | None = None


@dataclass(frozen=True)
class Call:
    """Call "Krypto!" in a tournament."""

    seat: int


@dataclass(frozen=True)
class Answer:
    """Tapped moves, typed text, or text that carries on from moves."""

    seat: int
    text: str = ""
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Skip:
    """End this hand as it stands."""


@dataclass(frozen=True)
class Tick:
    """Nothing happens but time passing."""


@dataclass(frozen=True)
class End:
    """End the match as it stands."""


Command = Join | Update | Leave | Deal | Call | Answer | Skip | Tick | End
