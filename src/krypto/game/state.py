"""A match as plain, immutable data. Times are milliseconds on the caller's clock."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.game.computer import Strength

SHARED = 0
"""Stands for the hand that all share, where hands are known by their player's seat."""


class Mode(StrEnum):
    RACE = "race"
    TOURNAMENT = "tournament"
    EVERYONE = "everyone"


class Outcome(StrEnum):
    SOLVED = "solved"
    SKIPPED = "skipped"
    OUT_OF_TIME = "out-of-time"
    FAILED_CALL = "failed-call"


@dataclass(frozen=True)
class Settings:
    seed: str
    rules: Rules = STANDARD
    mode: Mode = Mode.RACE
    private: bool = False
    """Each player has a hand of their own, and all share the target."""
    hands: int | None = 10
    seconds: int | None = None
    """The time for each hand. By default a race has no limit, and the others three minutes."""
    blind: bool = False
    level: int | None = None
    strategy: str | None = None
    first_to: int | None = None
    """The score that ends the game."""
    calls: bool = False
    """Whether a race's players must call "Krypto!" to answer, as a tournament's do."""

    @property
    def has_calls(self) -> bool:
        return self.calls or self.mode is Mode.TOURNAMENT


@dataclass(frozen=True)
class Player:
    name: str
    score: int = 0
    solved: int = 0
    streak: int = 0
    """Tournament wins in a row."""
    level: int | None = None
    """The level of their private hands, in place of the match's."""
    rules: Rules | None = None
    """Likewise."""
    computer: Strength | None = None
    team: int | None = None
    solved_before: int = 0
    """Hands solved in the games before this one."""

    @property
    def ever_solved(self) -> int:
        return self.solved + self.solved_before


@dataclass(frozen=True)
class Find:
    """A way that a player has found."""

    pretty: str
    """The solution as one expression."""
    way: str
    """Its `way_key`."""


@dataclass(frozen=True)
class Round:
    """One deal, and what has happened to it. Players are known by their seat."""

    number: int
    """Counts every deal, so unlike `Match.played` it never repeats."""
    puzzle: Puzzle
    started: int
    deadline: int | None
    private_cards: dict[int, tuple[int, ...]] = field(default_factory=dict)
    finds: dict[int, tuple[Find, ...]] = field(default_factory=dict)
    """For each player who has solved the hand, their different ways, in order."""
    caller: int | None = None
    benched: tuple[int, ...] = ()
    """Who sits this hand out, after a failed call."""
    outcome: Outcome | None = None
    game: int = 1
    place: int = 1
    """Its number on the screens, which stays when a hand is dealt again."""
    way_counts: dict[int, int] = field(default_factory=dict)
    """How many ways each private hand has, or the `SHARED` one, if they were counted."""
    hinted: tuple[int, ...] = ()
    """Who had a hint before they solved it."""
    seats: tuple[int, ...] = ()
    """Who was there when it ended."""
    private_rules: dict[int, Rules] = field(default_factory=dict)
    """For the private hands whose rules are not the first hand's."""

    def finds_of(self, seat: int) -> tuple[Find, ...]:
        return self.finds.get(seat, ())

    def ways_for(self, seat: int) -> int | None:
        return self.way_counts.get(seat if self.private_cards else SHARED)

    @property
    def ways_found(self) -> int:
        """By everyone together."""
        if self.private_cards:
            return sum(map(len, self.finds.values()))
        return len({find.way for finds in self.finds.values() for find in finds})

    def next_due(self, robot_times: Iterable[int]) -> int | None:
        """The deadline, or a robot's answer before it. Robots wait while someone has the call."""
        times = self.deadline, *(robot_times if self.caller is None else ())
        return min((time for time in times if time is not None), default=None)

    def puzzle_for(self, seat: int) -> Puzzle:
        if seat not in self.private_cards:
            return self.puzzle
        rules = self.private_rules.get(seat, self.puzzle.rules)
        return Puzzle(self.private_cards[seat], self.puzzle.target, rules)


@dataclass(frozen=True)
class Match:
    settings: Settings
    players: dict[int, Player] = field(default_factory=dict)
    round: Round | None = None
    played: int = 0
    """Finished hands that count towards the length of the game."""
    over: bool = False
    game: int = 1
    earlier_deals: int = 0
    """How many hands were dealt in the games before this one."""

    @property
    def live(self) -> Round | None:
        """The round, while it can still be answered."""
        return self.round if self.round and not self.round.outcome else None

    def standings(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda player: -player.score)
