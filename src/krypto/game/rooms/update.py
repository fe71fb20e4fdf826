"""The result of one command: a room's next state, and its new log entries."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from krypto.coach.hints import Advice
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.position import Position
from krypto.game import commands as game
from krypto.game.computer import computer_answer, thinking_time
from krypto.game.events import Bonus, CallMissed, HandEnded, Judged, SolvedTwice
from krypto.game.match import advance
from krypto.game.rooms.room import LogEntry, Room
from krypto.game.state import Round


@dataclass
class RoomUpdate:
    """A room's next state and log entries, not yet saved."""

    room: Room
    now: int
    log: list[LogEntry] = field(default_factory=list)
    ended: list[Round] = field(default_factory=list)
    seat: int | None = None
    """The seat that was given to someone who joined."""
    judged: Judged | None = None
    """What came of the answer that was sent."""
    advice: Advice | None = None
    """The hints that were asked for."""
    refusal: KryptoError | None = None

    def set(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)

    def advance(self, command: game.Command, at: int | None = None) -> None:
        """Advances the match, and logs what happened. The end of a hand starts a break.

        What fell due while nobody was looking happened `at` an earlier time.
        """
        at = self.now if at is None else at
        match, events = advance(self.room.match, command, at)
        if match is not self.room.match:
            self.set(match=match)
        for event in events:
            dealt = match.round
            assert dealt
            match event:
                case Judged(answer, verdict, points):
                    self.judged, text = event, written(answer, dealt)
                    self.add_to_log(
                        dealt, at, answer.seat, text, verdict.reason, verdict.message, points
                    )
                case CallMissed(seat, points):
                    self.add_to_log(
                        dealt, at, seat, "", "failed-call", _("No answer came in time."), points
                    )
                case Bonus(seat, points):
                    self.add_to_log(
                        dealt, at, seat, "", "bonus", _("Nobody else found this way."), points
                    )
                case SolvedTwice(seat, points):
                    why = _("A hand that was solved in two seats counts once.")
                    self.add_to_log(dealt, at, seat, "", "solved-twice", why, points)
                case HandEnded():
                    self.ended.append(dealt)
                    wait = None if match.over else self.room.break_seconds
                    self.set(next_deal=None if wait is None else self.now + 1000 * wait)
                    if not (dealt.finds or match.settings.private):
                        self.set(solution=computer_answer(dealt.puzzle))

    def add_to_log(
        self, dealt: Round, at: int, seat: int, answer: str, verdict: str, why: str, points: int = 0
    ) -> None:
        puzzle, took = str(dealt.puzzle_for(seat)), at - dealt.started
        self.log.append(LogEntry(seat, dealt.number, puzzle, took, answer, verdict, why, points))

    def schedule_computer(self, seat: int) -> None:
        """Settles when the player in this seat will answer, if it is a computer."""
        match = self.room.match
        if match.live and (strength := match.players[seat].computer):
            seed = match.settings.seed, match.live.number, seat
            ready = self.now + thinking_time(strength, match.live.puzzle_for(seat), seed)
            self.set(computer_times={**self.room.computer_times, seat: ready})


def written(answer: game.Answer, dealt: Round) -> str:
    """The answer for the log: its legal steps, then its text."""
    position = Position.dealt(dealt.puzzle_for(answer.seat))
    with suppress(KryptoError):
        for move in answer.moves:
            position = position.play(move)
    return "\n".join(filter(None, [*position.working, answer.text]))
