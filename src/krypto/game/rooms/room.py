"""A room as plain data. It is stored as JSON, so a new field needs a default or a migration."""

from dataclasses import dataclass, field

from krypto.game.state import Match

HOST = 0
"""The host's seat. Players' seats count from 1."""


@dataclass(frozen=True)
class Room:
    code: str
    match: Match
    seats: dict[str, int]
    """The seat for the hash of each token."""
    break_seconds: int | None
    """The wait between hands, or `None` to wait for the host."""
    check_names: bool
    last_seat: int = HOST
    asked_names: dict[int, str] = field(default_factory=dict)
    """Names that the host has yet to approve. Until then those players go by generated ones."""
    locked: bool = False
    paused: bool = False
    clock: int = 0
    """Milliseconds of play at the last change. It stands still while paused or switched off."""
    next_deal: int | None = None
    computer_times: dict[int, int] = field(default_factory=dict)
    """When each computer player will answer."""
    solution: str | None = None
    """A solution for the host to show, once a shared hand has ended with nobody solving it."""
    version: int = 1
    turn: int = 1
    """The last version that everyone needs to hear of at once, unlike a mere change of score."""


@dataclass(frozen=True)
class Entry:
    """A line of the log: an answer, or points won or lost without one."""

    seat: int
    hand: int
    puzzle: str
    milliseconds: int
    """The time since the hand was dealt."""
    answer: str
    verdict: str
    message: str
    points: int
