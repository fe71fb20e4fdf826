"""One room in memory: its clock, its changes, and those who wait to hear of them."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import HTTPException

from krypto.api import costs
from krypto.api.costs import Cost
from krypto.api.rooms.requests import Receipt, receipt_for
from krypto.api.rooms.views import Views
from krypto.core.errors import LimitError
from krypto.game.rooms import commands, play
from krypto.game.rooms.change import Change
from krypto.game.rooms.room import HOST, Room
from krypto.web.rooms.judge import Judge
from krypto.web.rooms.presence import Presence
from krypto.web.rooms.store import Store
from krypto.web.rooms.throttle import Allowances
from krypto.web.rooms.turns import Turns
from krypto.web.workers import Workers

POLL_SECONDS = 20  # school proxies cut a longer wait
COMMAND_BURST = 300
COMMANDS_PER_SECOND = 10
MAX_SEAT_COMMANDS = 10_000
MAX_ROOM_COMMANDS = 100_000
SURE_SEAT_COMMANDS = 500
"""A seat has these even once others have filled the room's log."""

_JOINERS, _CLOCK = "joiners", "clock"
_SEARCHING = "start", "add-computer", "hint", "restore"
_CLOSING = "skip", "end", "pause"
_LOG_IS_FULL = "This room's log is full. Ask your teacher to make a new room."


class _Bell:
    def __init__(self) -> None:
        self._rung: asyncio.Future[None] = asyncio.Future()

    async def listen(self, seconds: float) -> None:
        await asyncio.wait([self._rung], timeout=seconds)

    def ring(self) -> None:
        self._rung.set_result(None)
        self._rung = asyncio.Future()


class LiveRoom:
    def __init__(self, room: Room, store: Store, workers: Workers, judge: Judge) -> None:
        self.views = Views(room)
        self.turns = Turns()
        self.presence = Presence()
        self.closed = False
        self._released = False
        self._store, self._workers, self._judge = store, workers, judge
        self._since = time.monotonic()
        """When the room's clock stood at `room.clock`."""
        self._changed, self._turned = _Bell(), _Bell()
        self._keys = store.receipt_keys(room.code)
        """Each is `seat/id`, for a command that has been carried out."""
        self._sent = Counter(int(key.partition("/")[0]) for key in self._keys)
        self._allowances = Allowances(COMMAND_BURST, COMMANDS_PER_SECOND)
        self._ticking: asyncio.Task[None] | None = None

    @property
    def room(self) -> Room:
        return self.views.room

    def clock_at(self, moment: float) -> int:
        running = 0 if self.room.paused else moment - self._since
        return self.room.clock + int(1000 * running)

    def now(self) -> int:
        return self.clock_at(time.monotonic())

    async def join(self, name: str, token_hash: str, key_hash: str | None) -> int:
        async with self.turns.take(_JOINERS, time.monotonic()) as moment:
            if key_hash not in self.room.keys and len(self._keys) >= MAX_ROOM_COMMANDS:
                raise LimitError(_LOG_IS_FULL)
            match = self.room.match
            cost = self._cost(moment, searches=match.settings.private and bool(match.live))
            away = self.presence.away(match.players)
            change = await self._change(moment, cost, play.join, name, token_hash, key_hash, away)
        assert change.seat is not None
        return change.seat

    async def obey(self, seat: int, command: commands.RoomCommand) -> Receipt:
        if isinstance(command, commands.PlayerCommand) == (seat == HOST):
            only = "Only a player can do that." if seat == HOST else "Only the host can do that."
            raise HTTPException(403, only)
        self._spend(seat)
        key = f"{seat}/{command.id}"
        async with self.turns.take(seat, time.monotonic(), command.type in _CLOSING) as moment:
            if key in self._keys and not self.closed:
                return self._store.receipt(self.room.code, key)
            self._must_have_space_for(seat)
            change = await self._carry_out(moment, seat, command, key)
            self._keys.add(key)
            self._sent[seat] += 1
        return receipt_for(change)

    async def look_over(
        self, seat: int, answer: str, work: Callable[..., Any], *arguments: Any
    ) -> Any:
        """Work on an answer that changes nothing, and yet must wait for the seat's turn."""
        self._spend(seat)
        async with self.turns.take(seat, time.monotonic()):
            cost = costs.changing_a_room(self.room.match.settings.rules, False, answer)
            return await self._workers.run(cost, work, *arguments)

    async def wait(self, after: int | None, delay: float) -> None:
        """Waits for a version newer than `after`, or until it is time to ask again.

        News of a mere score is held back until the wait has lasted for `delay`. Those who wait
        also run the clock, so a room that everyone has left stands still.
        """
        began = time.monotonic()
        while not self._released:
            if self._is_due(self.now()):
                await self._catch_up()
            waited, room = time.monotonic() - began, self.room
            newer = room.version != after
            left = (delay if newer else POLL_SECONDS) - waited
            if after is None or room.turn > after or left <= 0:
                return
            if (due := play.next_due(room)) is not None:
                left = min(left, (due - self.now() + 1) / 1000)
            await (self._turned if newer else self._changed).listen(left)

    def close(self) -> None:
        self.closed = True
        self.release()

    def release(self) -> None:
        """Ends all waiting."""
        self._released = True
        self._changed.ring()
        self._turned.ring()

    def _spend(self, seat: int) -> None:
        if self._allowances[seat].wait():
            raise HTTPException(429, f"Slow down: up to {COMMANDS_PER_SECOND} commands a second.")
        self._allowances[seat].spend()

    def _must_have_space_for(self, seat: int) -> None:
        """Every command is stored, so the log has limits. No player can use up another's goes."""
        if self._sent[seat] >= MAX_SEAT_COMMANDS:
            raise LimitError(f"You have had all {MAX_SEAT_COMMANDS:,} of your goes in this room.")
        past_its_share = seat != HOST and self._sent[seat] >= SURE_SEAT_COMMANDS
        if past_its_share and len(self._keys) >= MAX_ROOM_COMMANDS:
            raise LimitError(_LOG_IS_FULL)

    def _is_due(self, now: int) -> bool:
        due = play.next_due(self.room)
        return due is not None and due <= now

    async def _catch_up(self) -> None:
        """All who wait share one change, which stands in line behind the answers already here."""

        async def tick() -> None:
            async with self.turns.take(_CLOCK, time.monotonic()) as moment:
                if self._is_due(self.clock_at(moment)):
                    await self._change(moment, self._cost(moment), play.catch_up)

        if not self._ticking or self._ticking.done():
            self._ticking = asyncio.create_task(tick())
        await asyncio.shield(self._ticking)

    async def _carry_out(
        self, moment: float, seat: int, command: commands.RoomCommand, key: str
    ) -> Change:
        dealt, known = self.room.match.round, play.Known()
        # A player who names no hand cannot mean one that was dealt after their command arrived.
        if (
            seat != HOST
            and command.hand is None
            and dealt
            and self.clock_at(moment) < dealt.started
        ):
            command = replace(command, hand=dealt.number - 1)
        answer = command.answer if isinstance(command, commands.GiveAnswer) else ""
        cost = self._cost(moment, command.type in _SEARCHING, answer)
        if seat == HOST:
            known = play.Known(away=self.presence.away(self.room.match.players))
        elif isinstance(command, commands.GiveAnswer):
            if command.hand and command.hand != (dealt.number if dealt else 0):
                known = play.Known(earlier=self._store.round(self.room.code, command.hand))
            elif answer and cost is Cost.INSTANT and (live := self.room.match.live):
                case = live.puzzle_for(seat), answer, command.moves
                known = play.Known(verdict=await self._judge.verdict(case))
        return await self._change(
            moment, cost, play.obey, seat, command, known, key=key, by_host=seat == HOST
        )

    def _cost(self, moment: float, searches: bool = False, answer: str = "") -> Cost:
        match = self.room.match
        deals = not match.live and self._is_due(self.clock_at(moment))
        return costs.changing_a_room(match.settings.rules, searches or deals, answer)

    async def _change(
        self,
        moment: float,
        cost: Cost,
        step: Callable[..., Change],
        *arguments: Any,
        key: str | None = None,
        by_host: bool = False,
    ) -> Change:
        """Works out a change, stores it, and only then lets anyone see it. Hold the turn."""
        if self.closed:
            raise HTTPException(404, "This room has been deleted.")
        before = self.room
        change = await self._workers.run(cost, step, before, self.clock_at(moment), *arguments)
        if change.room is before:  # as after a wrong answer, which only the log remembers
            await self._store.save(change, key, with_room=False)
            return change
        views = Views(change.room)
        changed = views.differs_from(self.views)
        turned = changed and (by_host or views.turn != self.views.turn)
        clock, since = max(before.clock, change.now), max(self._since, moment)
        if change.room.match.live and not before.match.live:
            clock, since = change.now, time.monotonic()  # a slow deal costs the players no time
        version = before.version + changed
        change.set(clock=clock, version=version, turn=version if turned else before.turn)
        await self._store.save(change, key)

        views.room, self.views, self._since = change.room, views, since
        if changed:
            self._changed.ring()
        if turned:
            self._turned.ring()
        return change
