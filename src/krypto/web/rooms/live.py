"""One room in memory: its clock, its queue of changes, and those who wait to hear of them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import HTTPException

from krypto.api import costs
from krypto.api.rooms.requests import Receipt, receipt_for
from krypto.api.rooms.views import Views
from krypto.core.errors import LimitError
from krypto.game.rooms import commands, play
from krypto.game.rooms.room import HOST, Room
from krypto.web.rooms.store import Store
from krypto.web.rooms.throttle import Allowance
from krypto.web.workers import Workers

POLL_SECONDS = 20  # school proxies cut a longer wait
COMMAND_BURST = 300
COMMANDS_PER_SECOND = 10
MAX_SEAT_COMMANDS = 10_000
MAX_ROOM_COMMANDS = 100_000
_SCORE_DELAY_PER_PLAYER = 0.3
_LONGEST_SCORE_DELAY = 15


class LiveRoom:
    def __init__(self, room: Room, store: Store, workers: Workers) -> None:
        self.views = Views(room)
        self.lock = asyncio.Lock()
        self.closed = False
        self._released = False
        self._store, self._workers = store, workers
        self._since = time.monotonic()
        self._changed, self._turned = asyncio.Event(), asyncio.Event()
        self._sent = store.commands_by_seat(room.code)
        self._allowances: dict[int, Allowance] = defaultdict(
            lambda: Allowance(COMMAND_BURST, COMMANDS_PER_SECOND)
        )

    @property
    def room(self) -> Room:
        return self.views.room

    def now(self) -> int:
        running = 0 if self.room.paused else time.monotonic() - self._since
        return self.room.clock + int(1000 * running)

    async def join(self, name: str, token_hash: str, key: str | None) -> int:
        async with self.lock:
            if key and (earlier := self._store.receipt(self.room.code, key)):
                change = await self._change(play.hand_over, earlier.reply["seat"], token_hash)
            else:
                change = await self._change(play.join, name, token_hash, key=key)
        assert change.seat is not None
        return change.seat

    async def obey(self, seat: int, command: commands.RoomCommand) -> Receipt:
        if isinstance(command, commands.PlayerCommand) == (seat == HOST):
            only = "Only a player can do that." if seat == HOST else "Only the host can do that."
            raise HTTPException(403, only)
        if self._allowances[seat].wait():
            raise HTTPException(429, f"Slow down: up to {COMMANDS_PER_SECOND} commands a second.")
        self._allowances[seat].spend()
        key = f"{seat}/{command.id}"
        async with self.lock:
            if earlier := self._store.receipt(self.room.code, key):
                return earlier
            self._must_have_space_for(seat)
            change = await self._change(play.obey, seat, command, key=key, command=command)
            self._sent[seat] += 1
        return receipt_for(change)

    async def wait(self, seat: int | None, after: int | None) -> None:
        """Waits for a version newer than `after`, or until it is time to ask again.

        Those who wait also run the clock, so a room that everyone has left stands still. In a
        large room pupils hear of mere scores a little late, or each answer would wake them all.
        """
        began = time.monotonic()
        players = 0 if seat == HOST else len(self.room.match.players)
        delay = min(players * _SCORE_DELAY_PER_PLAYER, _LONGEST_SCORE_DELAY)
        while not self._released:
            await self._catch_up()
            waited, room = time.monotonic() - began, self.room
            newer = room.version != after
            left = (delay if newer else POLL_SECONDS) - waited
            if after is None or room.turn > after or left <= 0:
                return
            if (due := play.next_due(room)) is not None:
                left = min(left, (due - self.now() + 1) / 1000)
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await (self._turned if newer else self._changed).wait()

    def close(self) -> None:
        self.closed = True
        self.release()

    def release(self) -> None:
        """Ends all waiting."""
        self._released = True
        self._changed.set()
        self._turned.set()

    def _must_have_space_for(self, seat: int) -> None:
        """Every command is stored. No one player can fill the log, and the host can still end."""
        if self._sent[seat] >= MAX_SEAT_COMMANDS:
            raise LimitError(f"You have had all {MAX_SEAT_COMMANDS:,} of your goes in this room.")
        if seat != HOST and self._sent.total() >= MAX_ROOM_COMMANDS:
            raise LimitError("This room's log is full. Ask your teacher to make a new room.")

    def _is_due(self) -> bool:
        due = play.next_due(self.room)
        return due is not None and due <= self.now()

    async def _catch_up(self) -> None:
        if self._is_due():
            async with self.lock:
                if self._is_due():
                    await self._change(play.catch_up)

    async def _change(
        self,
        step: Callable[..., play.Change],
        *arguments: Any,
        key: str | None = None,
        command: commands.RoomCommand | None = None,
    ) -> play.Change:
        """Works out a change, stores it, and only then lets anyone see it. Hold the lock."""
        if self.closed:
            raise HTTPException(404, "This room has been deleted.")
        began, now = time.monotonic(), self.now()
        cost = costs.changing_a_room(self.room.match.settings, command, self._is_due())
        change = await self._workers.run(cost, step, self.room, now, *arguments)
        if change.room.match.live and not self.room.match.live:
            began = time.monotonic()  # a slow deal is not taken out of the players' time
        views = Views(change.room)
        version = self.room.version + views.differs_from(self.views)
        turned = views.turn != self.views.turn
        change.set(clock=change.now, version=version, turn=version if turned else self.room.turn)
        self._store.save(change, key)

        changed = version != self.room.version
        views.room, self.views, self._since = change.room, views, began
        if changed:
            self._changed, waiting = asyncio.Event(), self._changed
            waiting.set()
        if turned:
            self._turned, waiting = asyncio.Event(), self._turned
            waiting.set()
        return change
