"""A match as plain, immutable data. Times are milliseconds on the caller's clock."""

from dataclasses import dataclass, field
from enum import StrEnum

from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.game.computer import Strength
from krypto.referee import Reason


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


@dataclass(frozen=True)
class Player:
    name: str
    score: int = 0
    solved: int = 0
    streak: int = 0
    """Tournament wins in a row."""
    level: int | None = None
    """The level of their private hands, in place of the match's."""
    computer: Strength | None = None


@dataclass(frozen=True)
class Attempt:
    reason: Reason
    message: str
    span: tuple[int, int] | None
    points: int
    pretty: str = ""
    """A right answer, as one expression."""
    way: str = ""
    """Equal for right answers that are really the same."""

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT


@dataclass(frozen=True)
class Round:
    """One deal, and what has happened to it. Players are known by their seat."""

    number: int
    """Counts every deal, so unlike `Match.played` it never repeats."""
    puzzle: Puzzle
    started: int
    deadline: int | None
    private_cards: dict[int, tuple[int, ...]] = field(default_factory=dict)
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """Each player's latest answer."""
    caller: int | None = None
    benched: tuple[int, ...] = ()
    """Who sits this hand out, after a failed call."""
    outcome: Outcome | None = None

    @property
    def solved(self) -> dict[int, Attempt]:
        return {seat: attempt for seat, attempt in self.attempts.items() if attempt.correct}

    def puzzle_for(self, seat: int) -> Puzzle:
        if seat not in self.private_cards:
            return self.puzzle
        return Puzzle(self.private_cards[seat], self.puzzle.target, self.puzzle.rules)


@dataclass(frozen=True)
class Match:
    settings: Settings
    players: dict[int, Player] = field(default_factory=dict)
    round: Round | None = None
    played: int = 0
    """Finished hands that count towards the length of the game."""
    over: bool = False

    @property
    def live(self) -> Round | None:
        """The round, while it can still be answered."""
        return self.round if self.round and not self.round.outcome else None

    def standings(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda player: -player.score)
