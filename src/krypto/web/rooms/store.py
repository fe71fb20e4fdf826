"""Rooms in SQLite. Each change is one transaction, and is on the disk when `save` returns."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from krypto.api.rooms.requests import Receipt, receipt_for
from krypto.core.errors import KryptoError
from krypto.game.rooms.play import Change
from krypto.game.rooms.room import Entry, Room

FILE_NAME = "rooms.sqlite3"
KEEP_DAYS = 7

MIGRATIONS = [
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, changed REAL NOT NULL, state BLOB NOT NULL);
    CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        key TEXT NOT NULL, status INTEGER NOT NULL, reply TEXT NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
    CREATE TABLE log (
        line INTEGER PRIMARY KEY,
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        time REAL NOT NULL, seat INTEGER NOT NULL, hand INTEGER NOT NULL, puzzle TEXT NOT NULL,
        milliseconds INTEGER NOT NULL, answer TEXT NOT NULL, verdict TEXT NOT NULL,
        message TEXT NOT NULL, points INTEGER NOT NULL
    );
    CREATE INDEX log_by_room ON log (code);
    """,
]
"""Script n takes the format from version n to n + 1. Add scripts; never change one."""

_ROOM = TypeAdapter(Room)


class StoreError(KryptoError):
    """The database cannot be read or written. Nothing in it has been changed."""


class Store:
    """Called on the event loop. Writes take turns anyway, and a thread for them would spend far
    longer waiting for the interpreter's lock than for the disk.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with self._explained():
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
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    def codes(self) -> set[str]:
        with self._explained():
            return {code for (code,) in self._db.execute("SELECT code FROM rooms")}

    def load(self, code: str) -> Room | None:
        with self._explained():
            row = self._db.execute("SELECT state FROM rooms WHERE code = ?", [code]).fetchone()
            return _ROOM.validate_json(row[0]) if row else None

    def save(self, change: Change, key: str | None = None) -> None:
        """The room, its new log lines, and under `key` the reply to give if it is asked again."""
        code, now = change.room.code, time.time()
        with self._explained(), self._db:
            self._db.execute(
                "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (code) "
                "DO UPDATE SET changed = excluded.changed, state = excluded.state",
                [code, now, _ROOM.dump_json(change.room)],
            )
            self._db.executemany(
                "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(code, now, *astuple(entry)) for entry in change.log],
            )
            if key is not None:
                status, reply = receipt_for(change)
                self._db.execute(
                    "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?)",
                    [code, key, status, json.dumps(reply)],
                )

    def receipt(self, code: str, key: str) -> Receipt | None:
        with self._explained():
            query = "SELECT status, reply FROM receipts WHERE code = ? AND key = ?"
            row = self._db.execute(query, [code, key]).fetchone()
        return Receipt(row[0], json.loads(row[1])) if row else None

    def commands_by_seat(self, code: str) -> Counter[int]:
        """How many commands each seat has sent, from the receipts, whose keys are `seat/id`."""
        with self._explained():
            query = "SELECT CAST(key AS INTEGER) FROM receipts WHERE code = ? AND instr(key, '/')"
            return Counter(seat for (seat,) in self._db.execute(query, [code]))

    def log(self, code: str) -> list[tuple[float, Entry]]:
        with self._explained():
            rows = self._db.execute("SELECT * FROM log WHERE code = ? ORDER BY line", [code])
            return [(when, Entry(*entry)) for _, _, when, *entry in rows]

    def expired(self) -> list[str]:
        with self._explained():
            oldest = time.time() - KEEP_DAYS * 24 * 3600
            rows = self._db.execute("SELECT code FROM rooms WHERE changed < ?", [oldest])
            return [code for (code,) in rows]

    def delete(self, code: str) -> None:
        with self._explained():
            with self._db:
                self._db.execute("DELETE FROM rooms WHERE code = ?", [code])
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the journal held the names too

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, ValidationError, UnicodeDecodeError) as error:
            raise StoreError(self._cause(error)) from error

    def _cause(self, error: Exception) -> str:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            return f"Another Krypto server is using {self.path.parent}. Stop it, or use --data."
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return "The server's disk is full or failing, so that was not saved. Free some space."
        if isinstance(error, OSError) or name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            return f"Cannot write in {self.path.parent}. Choose another folder with --data."
        return f"{self.path} is damaged. It has been left as it is: move it away, or use --data."
