"""All the rooms: making them, finding them, knowing who is asking, and clearing them away."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

from fastapi import HTTPException

from krypto.api import costs
from krypto.api.costs import Cost
from krypto.api.rooms.requests import NewRoom, Ticket, new_match
from krypto.api.rooms.results import History
from krypto.game.rooms.change import Change
from krypto.game.rooms.room import HOST, Room
from krypto.web.gate import Gate
from krypto.web.rooms.judge import Judge
from krypto.web.rooms.live import LiveRoom
from krypto.web.rooms.pace import Pace
from krypto.web.rooms.store import DamagedRoomError, Store, StoreError
from krypto.web.rooms.throttle import Allowances, GuessBrake
from krypto.web.workers import Workers

Result = TypeVar("Result")

CAPACITY = 3200
"""Players at once. It is about as many as two slow cores can serve."""
MAX_ROOMS = 5000
SURE_ROOMS = 200, 1 / 600
"""The rooms that an address can make and be sure of keeping: at once, and in each second."""
MAX_SPARE_ROOMS = 500
"""Of those made beyond that, by all addresses together."""
CODE_LENGTH = 6
CODE_LETTERS = "CDFHJKMNPRTVWX3479"  # no look-alikes, and no vowels to spell words with
SWEEP_SECONDS = 600
NO_SUCH_ROOM = "There is no room with that code. Check the letters."

_FULL = f"This server is full. Its limit for rooms is {MAX_ROOMS:,}. Delete an old one."
_TOO_MANY = "Too many rooms have been made from this network. Try again in a minute."


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Rooms:
    def __init__(self, store: Store, gate: Gate, capacity: int = CAPACITY) -> None:
        self._store, self._gate, self._capacity = store, gate, capacity
        self.workers = Workers(urgent=Cost.PLAY)
        """Rooms have their own, so that a class never queues behind a stranger's hints."""
        self._judge = Judge()
        self.pace = Pace(gate, self._count_players)
        self._brake = GuessBrake()
        self._codes = store.codes()
        self._live: dict[str, LiveRoom] = {}
        self._spare: set[str] = set()
        self._made = Allowances(*SURE_ROOMS)
        self._chores: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        """Making rooms and exporting them each take one worker at most, so that play has one."""

    async def create(self, request: NewRoom, address: str) -> Ticket:
        if self._count_players() >= self._capacity:
            raise HTTPException(
                429,
                f"This server is busy with {self._capacity:,} players, which is its limit. "
                "Make your room when a class has finished.",
            )
        cost = costs.dealing(request.rules)
        async with self._chores[cost]:
            match = await self.workers.run(cost, new_match, request, secrets.token_hex(16))
            is_spare = bool(self._made[address].wait())
            await self._make_space(is_spare)
            code, token = "", new_token()
            while not code or code in self._codes:
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            seats, wait = {hashed(token): HOST}, request.break_seconds
            room = Room(code, match, seats, wait, request.check_names, hints=request.hints)
            await self._store.save(Change(room, 0))
        self._codes.add(code)
        self._live[code] = LiveRoom(room, self._store, self.workers, self._judge)
        if is_spare:
            self._spare.add(code)
        else:
            self._made[address].spend()
        return Ticket(code, token, HOST)

    async def _make_space(self, for_a_spare: bool) -> None:
        """A school shares its address with whoever floods it, so a flood's rooms make way."""
        if len(self._codes) < MAX_ROOMS and not (
            for_a_spare and len(self._spare) >= MAX_SPARE_ROOMS
        ):
            return
        unused = [self._live[code] for code in self._spare if not self._live[code].presence.here()]
        if not unused:
            raise HTTPException(429, _FULL if len(self._codes) >= MAX_ROOMS else _TOO_MANY)
        await self._erase(min(unused, key=_worth).room.code)

    async def enter(
        self, code: str, token_hash: str | None, address: str
    ) -> tuple[LiveRoom, int | None]:
        """The room, and the token's seat in it."""
        live = self._find(code)
        seat = live.room.seat_of(token_hash) if live and token_hash else None
        if live and seat is not None:
            live.presence.hear(seat)
        await self.pace.admit(seat, token_hash)
        if seat is None:
            await self._brake.admit(address, missed=not live)
        if not live:
            raise HTTPException(404, NO_SUCH_ROOM)
        if token_hash and seat is None:
            raise HTTPException(401, "You are not in this room.")
        return live, seat

    def _count_players(self) -> int:
        return sum(len(live.presence.here() - {HOST}) for live in self._live.values())

    async def export(self, live: LiveRoom, work: Callable[[History], Result]) -> Result:
        """The log is read a page at a time, so that a long one holds nobody up."""
        async with self._chores["export"]:
            history = History(live.room, self._store.rounds(live.room.code))
            for page in self._store.log(live.room.code):
                history.log.extend(page)
                await self._gate.give_way()
            return await self.workers.run(Cost.STUDY, work, history)

    async def delete(self, code: str, token_hash: str | None, address: str) -> None:
        try:
            _, seat = await self.enter(code, token_hash, address)
        except DamagedRoomError:
            seat = HOST if self._store.may_be_host(code, token_hash) else None
        if seat != HOST:
            raise HTTPException(401 if seat is None else 403, "Only the host can do that.")
        await self._erase(code)
        await self._scrub()

    async def sweep_for_ever(self) -> None:
        await self._scrub()  # in case the server last stopped in a crash
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except StoreError as error:
                logging.warning("Old rooms could not be deleted. %s", error)

    async def sweep(self) -> None:
        since = time.monotonic() - SWEEP_SECONDS
        in_use = [code for code, live in self._live.items() if live.presence.last_heard > since]
        for code in await self._store.grow_older(SWEEP_SECONDS, in_use):
            await self._erase(code)
            await self._gate.give_way()
        await self._scrub()

    def stop_waiting(self) -> None:
        """Ends long polls and long work, so that the server can stop at once."""
        self.pace.open_gates()
        for live in self._live.values():
            live.release()
        self.workers.close()
        self._judge.workers.close()

    def close(self) -> None:
        self.stop_waiting()
        self._store.close()

    async def _erase(self, code: str) -> None:
        live = self._live.get(code)
        async with live.turns.take(HOST, time.monotonic()) if live else nullcontext():
            await self._store.delete(code)
            self._codes.discard(code)
            self._spare.discard(code)
            if live := self._live.pop(code, None):
                live.close()

    async def _scrub(self) -> None:
        quiet = not any(live.presence.here() for live in self._live.values())
        await self._store.scrub(thoroughly=quiet)

    def _find(self, code: str) -> LiveRoom | None:
        """A room's clock starts again when it is first asked for, so time away costs nothing."""
        if code not in self._live and code in self._codes:
            self._live[code] = LiveRoom(
                self._store.load(code), self._store, self.workers, self._judge
            )
        return self._live.get(code)


def _worth(live: LiveRoom) -> tuple[int, bool, float]:
    players = live.room.match.players.values()
    return sum(player.ever_solved for player in players), bool(players), live.presence.last_heard
