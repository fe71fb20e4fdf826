"""What each person may see of a room. Nothing else about it is ever sent."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from krypto.api.hands import PuzzleView
from krypto.core.puzzle import Puzzle
from krypto.game.rooms.room import HOST, Room
from krypto.game.state import Mode, Outcome

Phase = Literal["lobby", "playing", "paused", "break", "over"]

_puzzle_view = lru_cache(4096)(PuzzleView.of)


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    score: int
    solved: bool
    """Whether they solved the latest hand."""


@dataclass(frozen=True)
class WayView:
    answer: str
    names: list[str]


@dataclass(frozen=True)
class OwnView:
    seat: int
    asked_name: str | None
    benched: bool


@dataclass(frozen=True)
class HostView:
    asked_names: dict[int, str]
    levels: dict[int, int]
    solution: str | None
    """It is there once a shared hand has ended with nobody solving it."""


@dataclass(frozen=True)
class RoomView:
    code: str
    version: int
    mode: Mode
    private: bool
    locked: bool
    phase: Phase
    hand: int
    """The number of the latest deal, which commands may quote."""
    played: int
    hands: int | None
    milliseconds: int | None
    """The time left in this hand, call or break."""
    puzzle: PuzzleView | None
    target: int | None
    caller: int | None
    outcome: Outcome | None
    players: list[PlayerView]
    """They stand in the order in which they joined."""
    ways: list[WayView]
    """There are none until the hand ends."""
    you: OwnView | None
    host: HostView | None


class Views:
    """The views of one state of a room. What they share is worked out once."""

    def __init__(self, room: Room) -> None:
        self.room = room

    def for_seat(self, seat: int | None, now: int) -> RoomView:
        """`None` is a stranger who has only the code."""
        room, match = self.room, self.room.match
        dealt, private = match.round, match.settings.private
        until = match.live.deadline if match.live else room.next_deal
        playing = dealt if self.phase == "playing" else None
        puzzle: Puzzle | None = None
        if playing and (not private or seat in playing.private_cards):
            puzzle = playing.puzzle_for(seat or HOST)
        return RoomView(
            code=room.code,
            version=room.version,
            mode=match.settings.mode,
            private=private,
            locked=room.locked,
            phase=self.phase,
            hand=dealt.number if dealt else 0,
            played=match.played,
            hands=match.settings.hands,
            milliseconds=None if until is None else max(0, until - now),
            puzzle=_puzzle_view(puzzle) if puzzle else None,
            target=playing.puzzle.target if playing else None,
            caller=dealt.caller if dealt else None,
            outcome=dealt.outcome if dealt else None,
            players=self.players,
            ways=self.ways if seat == HOST else [],
            you=OwnView(seat, room.asked_names.get(seat), bool(dealt and seat in dealt.benched))
            if seat
            else None,
            host=self.host if seat == HOST else None,
        )

    @cached_property
    def phase(self) -> Phase:
        match = self.room.match
        if match.over or not match.round:
            return "over" if match.over else "lobby"
        return "paused" if self.room.paused else "playing" if match.live else "break"

    @cached_property
    def players(self) -> list[PlayerView]:
        match = self.room.match
        solved = match.round.solved if match.round else {}
        return [
            PlayerView(seat, p.name, p.score, seat in solved) for seat, p in match.players.items()
        ]

    @cached_property
    def ways(self) -> list[WayView]:
        match = self.room.match
        if match.live or not match.round:
            return []
        finders: dict[str, list[int]] = defaultdict(list)
        for seat, attempt in match.round.solved.items():
            if seat in match.players:
                finders[attempt.way].append(seat)
        return [
            WayView(match.round.attempts[seats[0]].pretty, [match.players[s].name for s in seats])
            for seats in sorted(finders.values(), key=len, reverse=True)
        ]

    @cached_property
    def host(self) -> HostView:
        match = self.room.match
        levels = {seat: player.level for seat, player in match.players.items() if player.level}
        return HostView(self.room.asked_names, levels, self.room.solution)

    def differs_from(self, other: "Views") -> bool:
        """Whether anyone could see a change. A wrong answer, for one, wakes nobody."""
        return (self.turn, self.players, self.room.locked, self.host) != (
            other.turn,
            other.players,
            other.room.locked,
            other.host,
        )

    @cached_property
    def turn(self) -> object:
        """What changes when everyone needs to know at once."""
        dealt = self.room.match.round
        return (
            self.phase,
            self.room.next_deal,
            dealt and (dealt.number, dealt.caller, dealt.outcome),
        )
