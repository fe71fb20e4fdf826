"""How a room changes. Each function takes a room and the time, and gives a `Change`."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from krypto.coach.hints import advise, places_meant
from krypto.core.errors import KryptoError, NotNowError
from krypto.core.position import Position
from krypto.game import commands as game
from krypto.game.computer import computer_answer
from krypto.game.rooms import commands, seats
from krypto.game.rooms.change import Change, written
from krypto.game.rooms.room import Room
from krypto.game.rounds import unfound_way
from krypto.game.scoring import afresh
from krypto.game.state import Round
from krypto.referee import Verdict, follow_draft

_SWITCHES = {
    "pause": {"paused": True},
    "resume": {"paused": False},
    "lock": {"locked": True},
    "unlock": {"locked": False},
    "allow-hints": {"hints": True},
    "forbid-hints": {"hints": False},
}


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
            change.advance(game.Tick(), at=due)
        else:
            seat = min(waiting, key=waiting.__getitem__)
            del waiting[seat]
            change.set(computer_times=waiting)
            if seat in change.room.match.players and seat not in live.benched:
                change.advance(game.Answer(seat, computer_answer(live.puzzle_for(seat))), at=due)
    change.judged = None
    return change


def join(
    room: Room,
    now: int,
    typed: str,
    token_hash: str,
    key_hash: str | None = None,
    away: Collection[int] = (),
) -> Change:
    """A key that has been used already gives the seat that it gave then."""
    change = catch_up(room, now)
    if key_hash in room.keys:
        change.seat = room.keys[key_hash]
        seats.hand_over(change, change.seat, token_hash)
        return change
    change.seat = seats.admit(change, typed, token_hash, away)
    if key_hash:
        change.set(keys={**change.room.keys, key_hash: change.seat})
    return change


class Known(NamedTuple):
    """What whoever holds the room knows, and a command may need."""

    away: Collection[int] = ()
    earlier: Round | None = None
    """The round that a late answer was meant for, if the room has moved on from it."""
    verdict: Verdict | None = None
    """The verdict on an answer to the hand in play, if it has been judged already."""


_NOTHING = Known()


def obey(
    room: Room, now: int, seat: int, command: commands.RoomCommand, known: Known = _NOTHING
) -> Change:
    """A refusal is a result like any other, so that a repeat of the command gets the same one."""
    change = catch_up(room, now)
    before, dealt = (change.room, [*change.log], [*change.ended]), change.room.match.round
    try:
        if command.hand not in (None, dealt.number if dealt else 0):
            raise NotNowError("That hand is over.")
        if isinstance(command, commands.PlayerCommand):
            _obey_player(change, seat, command, known.verdict)
        elif isinstance(command, commands.Control):
            _control(change, command)
        elif isinstance(command, commands.Switch):
            change.set(**_SWITCHES[command.type])
        else:
            seats.manage(change, command, known.away)
    except KryptoError as refusal:
        (change.room, change.log, change.ended), change.refusal = before, refusal
        rounds = filter(None, (dealt, room.match.round, known.earlier))
        meant = next((each for each in rounds if command.hand in (None, each.number)), None)
        if isinstance(command, commands.GiveAnswer) and meant:
            answer = written(game.Answer(seat, command.answer, command.moves), meant)
            change.note(meant, now, seat, answer, "not-judged", str(refusal))
    return change


def _obey_player(
    change: Change, seat: int, command: commands.PlayerCommand, verdict: Verdict | None
) -> None:
    if change.room.paused:
        raise NotNowError("The game is paused.")
    match command:
        case commands.GiveAnswer():
            change.advance(game.Answer(seat, command.answer, command.moves, verdict))
        case commands.CallKrypto():
            change.advance(game.Call(seat))
        case commands.AskHint():
            _hint(change, seat, command)


def _hint(change: Change, seat: int, command: commands.AskHint) -> None:
    if not change.room.hints:
        raise NotNowError("Hints are turned off in this room.")
    change.advance(game.TakeHint(seat))
    match = change.room.match
    assert match.live
    on_show = Position.after(match.live.puzzle_for(seat), command.moves)
    position = follow_draft(command.draft, on_show)
    towards = unfound_way(match.live, seat)
    advice = advise(position, match.settings.strategy, towards, is_draft=position != on_show)
    # With more than one step to go, the last hint is all the rest of the solution.
    hints = advice.hints[:-1] if len(advice.steps) > 1 else advice.hints
    change.hinted = [(hint.words, places_meant(hint, position, on_show)) for hint in hints]
    so_far = written(game.Answer(seat, command.draft, command.moves), match.live)
    change.note(match.live, change.now, seat, so_far, "hint", "A hint was given.")


def _control(change: Change, command: commands.Control) -> None:
    match command.type:
        case "start":
            change.set(paused=False)
            _deal(change)
        case "skip":
            change.advance(game.Skip())
        case "end":
            change.advance(game.End())
            change.set(next_deal=None, paused=False)
        case "again":
            change.advance(game.PlayAgain())
            removed = change.room.removed.items()
            unscored = {seat: replace(each, player=afresh(each.player)) for seat, each in removed}
            change.set(solution=None, paused=False, removed=unscored)


def _deal(change: Change) -> None:
    change.advance(game.Deal())
    change.set(next_deal=None, computer_times={}, solution=None)
    for seat in change.room.match.players:
        change.set_thinking(seat)
