"""How a room changes. Each function takes a room and the time, and gives a `RoomUpdate`."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from krypto.coach.hints import advise
from krypto.core.errors import KryptoError, NotNowError
from krypto.core.messages import _
from krypto.core.position import Position
from krypto.game import commands as game
from krypto.game.computer import computer_answer
from krypto.game.rooms import commands, seats
from krypto.game.rooms.room import Room
from krypto.game.rooms.update import RoomUpdate, written
from krypto.game.rounds import unfound_way
from krypto.game.scoring import afresh
from krypto.game.state import Round
from krypto.referee import follow_draft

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
    if room.paused:
        return None
    live = room.match.live
    return live.next_due(room.computer_times.values()) if live else room.next_deal


def catch_up(room: Room, now: int) -> RoomUpdate:
    """The update for whatever has fallen due: a computer's answer, a deadline or a deal."""
    update = RoomUpdate(room, now)
    while (due := next_due(update.room)) is not None and due <= now:
        live, waiting = update.room.match.live, dict(update.room.computer_times)
        if not live:
            update.set(next_deal=None)
            try:
                _deal(update)
            except KryptoError:
                break  # the host's "next hand" will say why
        elif due == live.deadline:
            update.advance(game.Tick(), at=due)
        else:
            seat = min(waiting, key=waiting.__getitem__)
            del waiting[seat]
            update.set(computer_times=waiting)
            if seat in update.room.match.players and seat not in live.benched:
                update.advance(game.Answer(seat, computer_answer(live.puzzle_for(seat))), at=due)
    update.judged = None
    return update


def join(
    room: Room,
    now: int,
    typed: str,
    token_hash: str,
    key_hash: str | None = None,
    away: Collection[int] = (),
) -> RoomUpdate:
    """The update that seats a newcomer. A key that was used before gives the same seat."""
    update = catch_up(room, now)
    if key_hash in room.keys:
        update.seat = room.keys[key_hash]
        seats.hand_over(update, update.seat, token_hash)
        return update
    update.seat = seats.admit(update, typed, token_hash, away)
    if key_hash:
        update.set(keys={**update.room.keys, key_hash: update.seat})
    return update


def apply_command(
    room: Room,
    now: int,
    seat: int,
    command: commands.RoomCommand,
    away: Collection[int] = (),
    ended: Sequence[Round] = (),
) -> RoomUpdate:
    """The update that a command makes. A refusal is one too, so that a repeat gets the same.

    `away` is who has not been heard from lately. `ended` has any past rounds that it needs.
    """
    update = catch_up(room, now)
    before, dealt = (update.room, [*update.log], [*update.ended]), update.room.match.round
    try:
        if command.hand not in (None, dealt.number if dealt else 0):
            raise NotNowError(_("That hand is over."))
        if isinstance(command, commands.PlayerCommand):
            _apply_player_command(update, seat, command)
        elif isinstance(command, commands.Control):
            _control(update, command)
        elif isinstance(command, commands.Switch):
            update.set(**_SWITCHES[command.type])
        else:
            seats.manage(update, command, away, ended)
    except KryptoError as refusal:
        (update.room, update.log, update.ended), update.refusal = before, refusal
        rounds = filter(None, (dealt, room.match.round, *ended))
        meant = next((each for each in rounds if command.hand in (None, each.number)), None)
        if isinstance(command, commands.GiveAnswer) and meant:
            answer = written(game.Answer(seat, command.answer, command.moves), meant)
            update.add_to_log(meant, now, seat, answer, "not-judged", str(refusal))
    return update


def _apply_player_command(update: RoomUpdate, seat: int, command: commands.PlayerCommand) -> None:
    if update.room.paused:
        raise NotNowError(_("The game is paused."))
    match command:
        case commands.GiveAnswer():
            update.advance(game.Answer(seat, command.answer, command.moves))
        case commands.CallKrypto():
            update.advance(game.Call(seat))
        case commands.AskHint():
            _hint(update, seat, command)


def _hint(update: RoomUpdate, seat: int, command: commands.AskHint) -> None:
    if not update.room.hints:
        raise NotNowError(_("Hints are turned off in this room."))
    update.advance(game.TakeHint(seat))
    match = update.room.match
    assert match.live
    on_show = Position.after(match.live.puzzle_for(seat), command.moves)
    position = follow_draft(command.draft, on_show)
    towards = unfound_way(match.live, seat)
    advice = advise(position, match.settings.strategy, towards, on_show=on_show)
    if len(advice.steps) > 1:  # the last hint is all the rest of the solution
        advice = replace(advice, hints=advice.hints[:-1], places=advice.places[:-1])
    update.advice = advice
    so_far = written(game.Answer(seat, command.draft, command.moves), match.live)
    update.add_to_log(match.live, update.now, seat, so_far, "hint", _("A hint was given."))


def _control(update: RoomUpdate, command: commands.Control) -> None:
    match command.type:
        case "start":
            update.set(paused=False)
            _deal(update)
        case "skip":
            update.advance(game.Skip())
        case "end":
            update.advance(game.End())
            update.set(next_deal=None, paused=False)
        case "again":
            update.advance(game.PlayAgain())
            removed = update.room.removed.items()
            unscored = {seat: replace(each, player=afresh(each.player)) for seat, each in removed}
            update.set(solution=None, paused=False, removed=unscored)


def _deal(update: RoomUpdate) -> None:
    update.advance(game.Deal())
    update.set(next_deal=None, computer_times={}, solution=None)
    for seat in update.room.match.players:
        update.schedule_computer(seat)
