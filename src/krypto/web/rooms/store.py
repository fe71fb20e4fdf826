"""Rooms in SQLite. A change is stored whole or not at all, and before `save` returns."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from krypto.api.rooms.requests import Receipt, receipt_for
from krypto.core.errors import KryptoError
from krypto.game.rooms.change import Change
from krypto.game.rooms.room import HOST, Entry, Room
from krypto.game.state import Round
from krypto.web.rooms.batches import Batches
from krypto.web.rooms.schema import MIGRATIONS

FILE_NAME = "rooms.sqlite3"
KEEP_DAYS = 7
GRACE_HOURS = 12
"""How long the server runs, with an old room unused, before it believes its clock."""

_UNWRITABLE = "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY"
_PAGE = 500  # lines of the log
_LARGEST_INTEGER = 2**63 - 1
_ROOM, _ROUND = TypeAdapter(Room), TypeAdapter(Round)


class StoreError(KryptoError):
    """The database cannot be read or written. Nothing in it has been changed."""


class DamagedRoomError(KryptoError):
    """One room's record makes no sense. The other rooms are as they were."""


class _Unsaved(NamedTuple):
    change: Change
    key: str | None
    with_room: bool


class Store:
    """Statements run on the event loop. Only the waits for the disk go to a thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._saves, self._writing = Batches(self._save_all), asyncio.Lock()
        self._disk, self._scrubbed = ThreadPoolExecutor(1), False
        with self._opening():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=0, check_same_thread=False)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _prepare(self) -> None:
        run = self._db.execute
        run("PRAGMA locking_mode = EXCLUSIVE")  # held until closing: this keeps a second server out
        (version,) = run("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} is from a newer Krypto. Upgrade, or use another --data.")
        foreign = version == 0 and run("SELECT 1 FROM sqlite_master").fetchone()
        if foreign or version < 0 or run("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        for setting in "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON":
            run(f"PRAGMA {setting}")
        run("PRAGMA secure_delete = ON")  # a deleted room's names are overwritten
        run("PRAGMA temp_store = MEMORY")  # and scrubbing leaves no copy of them
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    def close(self) -> None:
        self._disk.shutdown()
        self._scrub(thoroughly=True)
        self._db.close()

    def codes(self) -> set[str]:
        with _explained():
            return {code for (code,) in self._db.execute("SELECT code FROM rooms")}

    def load(self, code: str) -> Room:
        with _explained():
            query = "SELECT CAST(state AS BLOB) FROM rooms WHERE code = ?"
            return _ROOM.validate_json(self._db.execute(query, [code]).fetchone()[0])

    def may_be_host(self, code: str, token_hash: str | None) -> bool:
        """A damaged room from the first release has no host on record, so any token will do."""
        with _explained():
            query = "SELECT 1 FROM rooms WHERE code = ?1 AND coalesce(host, ?2) = ?2"
            return bool(self._db.execute(query, [code, token_hash]).fetchone())

    async def save(self, change: Change, key: str | None = None, with_room: bool = True) -> None:
        """The room, its new log lines, and under `key` the reply to give if it is asked again."""
        await self._saves.do(_Unsaved(change, key, with_room))

    async def _save_all(self, batch: list[_Unsaved]) -> list[None]:
        async with self._transaction():
            for change, key, with_room in batch:
                if with_room:
                    self._write_room(change.room)
                self._write_events(change, key)
        return [None] * len(batch)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._writing:
            with _explained(), self._db:
                yield
                await asyncio.wrap_future(self._disk.submit(self._db.commit))

    def _write_room(self, room: Room) -> None:
        host = next(token for token, seat in room.seats.items() if seat == HOST)
        self._db.execute(
            "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, 0) ON CONFLICT (code) "
            "DO UPDATE SET changed = ?2, state = ?3, host = ?4, overdue = 0",
            [room.code, time.time(), _ROOM.dump_json(room), host],
        )

    def _write_events(self, change: Change, key: str | None) -> None:
        room, now, run = change.room, time.time(), self._db.execute
        for entry in change.log:
            run(
                "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [room.code, now, *entry],
            )
        for dealt in change.ended:
            run(
                "INSERT INTO rounds VALUES (?, ?, ?)",
                [room.code, dealt.number, _ROUND.dump_json(dealt)],
            )
        if key is not None:
            status, reply = receipt_for(change)
            run(
                "INSERT INTO receipts VALUES (?, ?, ?, ?)",
                [room.code, key, status, json.dumps(reply)],
            )

    def receipt(self, code: str, key: str) -> Receipt:
        with _explained():
            query = "SELECT status, reply FROM receipts WHERE code = ? AND key = ?"
            status, reply = self._db.execute(query, [code, key]).fetchone()
            return Receipt(status, json.loads(reply))

    def receipt_keys(self, code: str) -> set[str]:
        with _explained():
            return {
                key
                for (key,) in self._db.execute("SELECT key FROM receipts WHERE code = ?", [code])
            }

    def round(self, code: str, number: int) -> Round | None:
        if not 0 < number < _LARGEST_INTEGER:
            return None
        return next(iter(self.rounds(code, number, number)), None)

    def rounds(self, code: str, first: int = 1, last: int = _LARGEST_INTEGER) -> list[Round]:
        """Those that have ended, in order."""
        with _explained():
            query = (
                "SELECT state FROM rounds WHERE code = ? AND number BETWEEN ? AND ? ORDER BY number"
            )
            return [
                _ROUND.validate_json(row[0]) for row in self._db.execute(query, [code, first, last])
            ]

    def log(self, code: str) -> Iterator[list[tuple[float, Entry]]]:
        """A page at a time."""
        query, line = "SELECT * FROM log WHERE code = ? AND line > ? ORDER BY line LIMIT ?", 0
        with _explained():
            while rows := self._db.execute(query, [code, line, _PAGE]).fetchall():
                yield [(when, Entry(*entry)) for _, _, when, *entry in rows]
                line = rows[-1][0]

    async def grow_older(self, seconds: float, in_use: Iterable[str]) -> list[str]:
        """Counts these seconds against the rooms that seem too old, and gives those past grace.

        A clock that was set wrongly, then or now, makes a room seem too old or too young.
        """
        old = "abs(:now - changed) > :keep"
        times = {"now": time.time(), "keep": KEEP_DAYS * 24 * 3600, "seconds": seconds}
        async with self._transaction():
            self._db.execute(
                f"UPDATE rooms SET overdue = ({old}) * (overdue + :seconds) WHERE overdue OR {old}",
                times,
            )
            query = "UPDATE rooms SET overdue = 0 WHERE code = ? AND overdue"
            self._db.executemany(query, ([code] for code in in_use))
            query = "SELECT code FROM rooms WHERE overdue > ?"
            return [code for (code,) in self._db.execute(query, [GRACE_HOURS * 3600])]

    async def delete(self, code: str) -> None:
        async with self._transaction():
            self._db.execute("DELETE FROM rooms WHERE code = ?", [code])
        self._scrubbed = False

    async def scrub(self, thoroughly: bool) -> None:
        """Empties the journal, which holds old copies of what has been deleted.

        SQLite leaves a few scraps in the file too. Rebuilding it clears them, but everything waits.
        """
        async with self._writing:
            await asyncio.wrap_future(self._disk.submit(self._scrub, thoroughly))

    def _scrub(self, thoroughly: bool) -> None:
        if self._scrubbed:
            return
        try:
            self._db.executescript("VACUUM;" * thoroughly + "PRAGMA wal_checkpoint(TRUNCATE)")
            self._scrubbed = thoroughly
        except sqlite3.Error as error:
            logging.warning("Scraps of deleted rooms may be left in %s: %s.", self.path, error)

    @contextmanager
    def _opening(self) -> Iterator[None]:
        """Only whoever starts the server is told of its folders."""
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            name, folder = getattr(error, "sqlite_errorname", ""), self.path.parent
            if name.startswith("SQLITE_BUSY"):
                cause = f"Another Krypto server is using {folder}. Stop it, or use --data."
            elif isinstance(error, OSError) or name.startswith(_UNWRITABLE):
                cause = f"Cannot write in {folder}. Free some space, or choose another with --data."
            else:
                cause = (
                    f"{self.path} is damaged, and is left as it is. Move it away, or use --data."
                )
            raise StoreError(cause) from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_UNWRITABLE):
            message = (
                "The server's disk is full or failing, so that was not saved. Free some space."
            )
            raise StoreError(message) from error
        message = "This room's record is damaged. Its host can delete it, and make another room."
        raise DamagedRoomError(message) from error
