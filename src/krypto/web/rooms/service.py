"""All the rooms: making them, finding them, knowing who is asking, and clearing them away."""

import asyncio
import hashlib
import logging
import secrets

from fastapi import HTTPException

from krypto.api.costs import Cost
from krypto.api.rooms.requests import NewRoom, Ticket, new_match
from krypto.game.rooms.play import Change
from krypto.game.rooms.room import HOST, Entry, Room
from krypto.web.rooms.live import LiveRoom
from krypto.web.rooms.store import Store, StoreError
from krypto.web.rooms.throttle import GuessBrake
from krypto.web.workers import Workers

MAX_ROOMS = 5000
CODE_LENGTH = 6
CODE_LETTERS = "CDFHJKMNPRTVWX3479"  # no look-alikes, and no vowels to spell words with
_SWEEP_SECONDS = 3600


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Rooms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.workers = Workers()
        """Rooms have their own, so that a class never queues behind a stranger's hints."""
        self._brake = GuessBrake()
        self._codes = store.codes()
        self._live: dict[str, LiveRoom] = {}

    async def create(self, request: NewRoom) -> Ticket:
        match = await self.workers.run(Cost.PLAY, new_match, request, secrets.token_hex(16))
        if len(self._codes) >= MAX_ROOMS:
            message = (
                f"This server is full. Its limit for rooms is {MAX_ROOMS:,}. Delete an old one."
            )
            raise HTTPException(429, message)
        code, token = "", new_token()
        while not code or code in self._codes:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        room = Room(code, match, {hashed(token): HOST}, request.break_seconds, request.check_names)
        self._store.save(Change(room, 0))
        self._codes.add(code)
        return Ticket(code, token, HOST)

    async def enter(
        self, code: str, token: str | None, address: str
    ) -> tuple[LiveRoom, int | None]:
        """The room, and the token's seat in it."""
        live = self._find("".join(code.upper().split()))
        seat = live.room.seats.get(hashed(token)) if live and token else None
        if seat is None:
            await self._brake.admit(address, missed=not live)
        if not live:
            raise HTTPException(404, "There is no room with that code. Check the letters.")
        if token and seat is None:
            raise HTTPException(401, "You are not in this room.")
        return live, seat

    def log(self, live: LiveRoom) -> list[tuple[float, Entry]]:
        return self._store.log(live.room.code)

    async def delete(self, code: str) -> None:
        live = self._live.get(code)
        async with live.lock if live else asyncio.Lock():
            self._store.delete(code)
            self._codes.discard(code)
            if live := self._live.pop(code, None):
                live.close()

    async def sweep_for_ever(self) -> None:
        while True:
            try:
                for code in self._store.expired():
                    await self.delete(code)
            except StoreError as error:
                logging.warning("Old rooms could not be deleted. %s", error)
            await asyncio.sleep(_SWEEP_SECONDS)

    def release_waiters(self) -> None:
        """Lets long polls end, so that the server can stop at once."""
        for live in self._live.values():
            live.release()

    def close(self) -> None:
        self.workers.close()
        self._store.close()

    def _find(self, code: str) -> LiveRoom | None:
        """A room's clock starts again when it is first asked for, so time away costs nothing."""
        if code not in self._live and (room := self._store.load(code)):
            self._live[code] = LiveRoom(room, self._store, self.workers)
        return self._live.get(code)
