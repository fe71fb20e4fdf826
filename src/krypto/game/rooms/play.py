"""How a room changes. Each function takes a room and the time, and gives a `Change`."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from krypto.core.errors import KryptoError, LimitError, NotNowError
from krypto.core.position import Position
from krypto.game import commands as game
from krypto.game.computer import Strength, computer_answer, thinking_time
from krypto.game.events import Bonus, CallMissed, HandEnded, Judged
from krypto.game.match import advance, player_at
from krypto.game.rooms import commands
from krypto.game.rooms.names import generated_name, own_name, unique
from krypto.game.rooms.room import Entry, Room
from krypto.game.state import Round

MAX_PLAYERS = 500
MAX_COMPUTERS = 8


@dataclass
class Change:
    """One step in a room's life. It counts only once it has been stored."""

    room: Room
    now: int
    log: list[Entry] = field(default_factory=list)
    seat: int | None = None
    """The seat that was given to someone who joined."""
    judged: Judged | None = None
    """What came of the answer that was sent."""
    refusal: KryptoError | None = None

    def set(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)


def next_due(room: Room) -> int | None:
    """When something will happen by itself."""
    live = room.match.live
    if room.paused or not live:
        return None if room.paused else room.next_deal
    computers = room.computer_times.values() if live.caller is None else ()
    return min((time for time in (live.deadline, *computers) if time is not None), default=None)


def catch_up(room: Room, now: int) -> Change:
    """Whatever has fallen due: a computer's answer, the end of a hand, the next deal."""
    change = Change(room, now)
    while (due := next_due(change.room)) is not None and due <= now:
        live, waiting = change.room.match.live, dict(change.room.computer_times)
        if not live:
            change.set(next_deal=None)
            try:
                _deal(change)
            except KryptoError:
                break  # the host's "next hand" will say why
        elif due == live.deadline:
            _advance(change, game.Tick(), due)
        else:
            seat = min(waiting, key=waiting.__getitem__)
            del waiting[seat]
            change.set(computer_times=waiting)
            if seat in change.room.match.players and seat not in live.benched:
                _advance(change, game.Answer(seat, computer_answer(live.puzzle_for(seat))), due)
    change.judged = None
    return change


def join(room: Room, now: int, typed: str, token_hash: str) -> Change:
    change = catch_up(room, now)
    if room.locked:
        raise NotNowError("This room is locked. Ask your teacher to unlock it.")
    taken = _names(room)
    name = own_name(typed, taken) if typed.strip() else None
    shown = name if name and not room.check_names else generated_name(token_hash, taken)
    seat = _seat(change, shown)
    change.set(seats={**room.seats, token_hash: seat})
    if name and room.check_names:
        change.set(asked_names={**room.asked_names, seat: name})
    change.seat = seat
    return change


def hand_over(room: Room, now: int, seat: int, token_hash: str) -> Change:
    """A new token for a seat, when the reply that held the first one was lost."""
    if seat not in room.match.players:
        raise NotNowError("You are no longer in this room.")
    seats = {token: other for token, other in room.seats.items() if other != seat}
    return Change(replace(room, seats={**seats, token_hash: seat}), now, seat=seat)


def obey(room: Room, now: int, seat: int, command: commands.RoomCommand) -> Change:
    """A refusal is a result like any other, so that a repeat of the command gets the same one."""
    change = catch_up(room, now)
    room, dealt = change.room, change.room.match.round
    late = command.hand not in (None, dealt.number if dealt else 0)
    try:
        if late:
            raise NotNowError("That hand is over.")
        if not isinstance(command, commands.PlayerCommand):
            _obey_host(change, command)
        elif room.paused:
            raise NotNowError("The game is paused.")
        elif isinstance(command, commands.GiveAnswer):
            _advance(change, game.Answer(seat, command.answer, command.moves), now)
        else:
            _advance(change, game.Call(seat), now)
    except KryptoError as refusal:
        change.room, change.refusal = room, refusal
        if isinstance(command, commands.GiveAnswer) and dealt:
            why = f"This was for hand {command.hand}, which was over." if late else str(refusal)
            # A late answer's moves belong to other cards.
            answer = game.Answer(seat, command.answer, () if late else command.moves)
            _note(change, seat, now, _written(answer, dealt), "not-judged", why, 0)
    return change


def _obey_host(change: Change, command: commands.HostCommand) -> None:
    room = change.room
    match command:
        case commands.Control(type="start"):
            change.set(paused=False)
            _deal(change)
        case commands.Control(type="skip"):
            _advance(change, game.Skip(), change.now)
        case commands.Control(type="end"):
            _advance(change, game.End(), change.now)
            change.set(next_deal=None, paused=False)
        case commands.Control(type="pause" | "resume"):
            change.set(paused=command.type == "pause")
        case commands.Control():
            change.set(locked=command.type == "lock")
        case commands.Rename(seat=seat):
            _rename(change, seat, own_name(command.name, _names(room, besides=seat)))
        case commands.Approve():
            for seat in room.asked_names.keys() & command.seats:
                _rename(change, seat, room.asked_names[seat])
        case commands.SetLevel(seat=seat):
            if not room.match.settings.private:
                raise NotNowError("Everyone shares one hand here, so all have the same level.")
            _advance(
                change,
                game.Update(seat, player_at(room.match, seat).name, command.level),
                change.now,
            )
        case commands.Remove(seat=seat):
            _advance(change, game.Leave(seat), change.now)
            seats = {token: other for token, other in room.seats.items() if other != seat}
            change.set(seats=seats, asked_names=_without(room.asked_names, seat))
        case commands.AddComputer(strength=strength):
            if sum(bool(each.computer) for each in room.match.players.values()) >= MAX_COMPUTERS:
                raise LimitError(f"A room has up to {MAX_COMPUTERS} computer players.")
            _seat(change, unique(f"{strength.title()} Robot", _names(room)), strength)


def _seat(change: Change, name: str, computer: Strength | None = None) -> int:
    if len(change.room.match.players) >= MAX_PLAYERS:
        raise LimitError(f"This room is full. Its limit for players is {MAX_PLAYERS}.")
    seat = change.room.last_seat + 1
    _advance(change, game.Join(seat, name, computer), change.now)
    change.set(last_seat=seat)
    _set_thinking(change, seat)
    return seat


def _rename(change: Change, seat: int, name: str) -> None:
    _advance(change, game.Update(seat, name, player_at(change.room.match, seat).level), change.now)
    change.set(asked_names=_without(change.room.asked_names, seat))


def _deal(change: Change) -> None:
    _advance(change, game.Deal(), change.now)
    change.set(next_deal=None, computer_times={}, solution=None)
    for seat in change.room.match.players:
        _set_thinking(change, seat)


def _set_thinking(change: Change, seat: int) -> None:
    match = change.room.match
    if match.live and (strength := match.players[seat].computer):
        seed = match.settings.seed, match.live.number, seat
        ready = change.now + thinking_time(strength, match.live.puzzle_for(seat), seed)
        change.set(computer_times={**change.room.computer_times, seat: ready})


def _advance(change: Change, command: game.Command, now: int) -> None:
    """Advances the match, and logs what happened. The end of a hand starts a break."""
    match, events = advance(change.room.match, command, now)
    change.set(match=match)
    for event in events:
        assert match.round
        match event:
            case Judged(answer, verdict, points):
                change.judged, written = event, _written(answer, match.round)
                _note(change, answer.seat, now, written, verdict.reason, verdict.message, points)
            case CallMissed(seat, points):
                _note(change, seat, now, "", "failed-call", "No answer came in time.", points)
            case Bonus(seat, points):
                _note(change, seat, now, "", "bonus", "Nobody else found this way.", points)
            case HandEnded():
                wait = None if match.over else change.room.break_seconds
                change.set(next_deal=None if wait is None else change.now + 1000 * wait)
                if not (match.round.solved or match.settings.private):
                    change.set(solution=computer_answer(match.round.puzzle))


def _written(answer: game.Answer, dealt: Round) -> str:
    """The answer for the log: its legal steps, then its text."""
    position = Position.dealt(dealt.puzzle_for(answer.seat))
    with suppress(KryptoError):
        for move in answer.moves:
            position = position.play(move)
    steps = [step.write_step(pretty=True) for step in position.steps]
    return "\n".join(filter(None, [*steps, answer.text]))


def _note(
    change: Change, seat: int, now: int, answer: str, verdict: str, why: str, points: int
) -> None:
    if dealt := change.room.match.round:
        puzzle, took = str(dealt.puzzle_for(seat)), now - dealt.started
        change.log.append(Entry(seat, dealt.number, puzzle, took, answer, verdict, why, points))


def _names(room: Room, besides: int | None = None) -> list[str]:
    shown = ((seat, player.name) for seat, player in room.match.players.items())
    return [name for seat, name in (*shown, *room.asked_names.items()) if seat != besides]


def _without(names: dict[int, str], seat: int) -> dict[int, str]:
    return {other: name for other, name in names.items() if other != seat}
