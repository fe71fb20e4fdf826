"""What a record holds. These classes are stored: give a new field a default, and change none."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from hashlib import blake2s
from itertools import count
from typing import Any, Literal, Self, TypeVar

from krypto.classroom.homework.link import NUMBERS
from krypto.classroom.marks import Mark
from krypto.classroom.placing import Placing
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.rules import Rules
from krypto.referee import Reason

Time = int
"""Milliseconds since 1970, by the teacher's clock."""


class Status(StrEnum):
    KEPT = "kept"
    REMOVED = "removed"  # It does not count, and can be put back.
    ERASED = "erased"  # Only its ID is left, so that an old backup cannot bring it back.


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    name: str = ""
    status: Status = Status.KEPT
    added: Time = 0
    changed: dict[str, Time] = field(default_factory=dict)
    """When the teacher last changed each field, for those that they have."""

    @property
    def is_kept(self) -> bool:
        return self.status is Status.KEPT

    def values(self) -> dict[str, Any]:
        return {f.name: getattr(self, f.name) for f in fields(self) if f.name != "changed"}

    def edited(self, now: Time, **values: Any) -> Self:
        """The entry with these values. A change outranks the last, even if the clock is slow."""
        times = {
            name: max(now, self.changed.get(name, 0) + 1)
            for name, value in values.items()
            if value != getattr(self, name)
        }
        return replace(self, **values, changed=self.changed | times)


@dataclass(frozen=True, kw_only=True)
class SchoolClass(Entry):
    form: str | None = None
    """The address of the form through which its homework is handed in."""
    is_sample: bool = False


@dataclass(frozen=True, kw_only=True)
class Pupil(Entry):
    number: int
    """What they type to open their homework."""
    placing: Placing = field(default_factory=Placing)
    placed: Time = 0
    """Since when they have been at that level. Undoing a move takes this back too."""
    large_print: bool = False
    language: str | None = None
    """That of their sheets and their parents' note, if it is not the teacher's."""


@dataclass(frozen=True, kw_only=True)
class Work(Entry):
    """Homework, a marked file, or the games of a room."""

    day: date
    set_for: tuple[str, ...] = ()
    due: date | None = None
    homework: str | None = None
    """The letters of its link."""
    example: str | None = None
    """The stage whose worked example that link opens with."""
    numbers: dict[int, str] = field(default_factory=dict)
    """The pupil whom each number in that link stood for when it was made."""
    room: str | None = None
    """The code of the room that it was played in."""
    rules: Rules | None = None
    """What a file is marked by, where a hand has no rules of its own."""
    hands: tuple[str, ...] = ()
    """Some of a file's hands, by which a later export of it is known."""


@dataclass(frozen=True)
class KeptAnswer:
    mark: Mark
    """The referee's. A ruling stands over it, and never replaces it."""
    mistake: Reason | None = None
    hand: str | None = None
    """The puzzle's ID. A code holds this and the steps itself. Format 1 kept only wrong ones."""
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Paper(Entry):
    """What one pupil handed in, under the name that was on it."""

    work: str
    pupil: str | None = None
    answers: tuple[KeptAnswer, ...] = ()
    slips: tuple[str, ...] = ()
    row: int = 0
    submission: int = 1
    """Of those under one name in its file."""
    code: str | None = None
    seat: int | None = None


@dataclass(frozen=True, kw_only=True)
class Ruling(Entry):
    """The teacher's own mark for one answer, or `None` once that is taken back."""

    paper: str
    place: int
    correct: bool | None = None


@dataclass(frozen=True)
class PrintedSheet:
    hands: tuple[str, ...] = ()
    placing: Placing = field(default_factory=Placing)
    name: str = ""
    """Without one it has a line to write a name on, and is copied for each of its pupils."""
    pupils: tuple[str, ...] = ()
    large_print: bool = False
    language: str | None = None


@dataclass(frozen=True)
class Printing:
    """What a set of sheets needs, besides its hands, to be printed the same again."""

    kind: Literal["hands", "dates", "fours"] = "hands"
    rules: Rules | None = None
    strategy: str | None = None
    paper: Literal["a4", "letter"] = "a4"
    large_print: bool = False
    qr: bool = False
    month: str = ""
    date_format: str = "m/d/yy"
    digits: str = "4444"
    allow: tuple[str, ...] = ()
    up_to: int = 30


@dataclass(frozen=True, kw_only=True)
class SheetSet(Entry):
    day: date
    sheets: tuple[PrintedSheet, ...] = ()
    printing: Printing = field(default_factory=Printing)


Kind = TypeVar("Kind", bound=Entry)


@dataclass(frozen=True)
class Record:
    school_class: SchoolClass
    pupils: tuple[Pupil, ...] = ()
    works: tuple[Work, ...] = ()
    papers: tuple[Paper, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    sheet_sets: tuple[SheetSet, ...] = ()

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        every = list(entries)

        def only(kind: type[Kind]) -> tuple[Kind, ...]:
            return tuple(entry for entry in every if isinstance(entry, kind))

        [school_class] = only(SchoolClass)
        return cls(school_class, only(Pupil), only(Work), only(Paper), only(Ruling), only(SheetSet))

    def __iter__(self) -> Iterator[Entry]:
        yield self.school_class
        for entries in self.pupils, self.works, self.papers, self.rulings, self.sheet_sets:
            yield from entries

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self}

    @cached_property
    def roll(self) -> tuple[Pupil, ...]:
        """The pupils who are in the class today."""
        return tuple(pupil for pupil in self.pupils if pupil.is_kept)

    def find(self, kind: type[Kind], id: str) -> Kind:
        """Raises `KryptoError` if the record has no such entry."""
        entry = self.by_id.get(id)
        if not isinstance(entry, kind) or entry.status is Status.ERASED:
            raise KryptoError(_("That is no longer in this class."))
        return entry

    def with_entries(self, *entries: Entry) -> "Record":
        """The record with each of these added, or put in place of the one with its ID."""
        return Record.of((self.by_id | {entry.id: entry for entry in entries}).values())

    def unused_id(self, *traits: object) -> str:
        """A new ID, which another copy of the record would also give to the same thing."""
        ids = (id_for(self.school_class.id, *traits, turn) for turn in count())
        return next(id for id in ids if id not in self.by_id)

    def unused_number(self, pupil_id: str) -> int:
        """Numbers are scattered, so that a mistyped one is seldom a classmate's."""
        used = {pupil.number for pupil in self.pupils if pupil.status is not Status.ERASED}
        free = [number for number in NUMBERS if number not in used]
        if not free:
            raise KryptoError(
                _("Every pupil's number is in use. Erase some who have been removed.")
            )
        return min(free, key=lambda number: id_for(pupil_id, number))

    def check(self) -> None:
        """Raises `KryptoError` unless the entries fit together."""
        numbers = [pupil.number for pupil in self.pupils if pupil.status is not Status.ERASED]
        if len({*numbers} & {*NUMBERS}) < len(numbers):
            raise KryptoError(_("Each pupil needs a number of their own, of three digits."))
        named = [
            *((Work, paper.work) for paper in self.papers),
            *((Pupil, paper.pupil) for paper in self.papers if paper.pupil),
            *((Paper, ruling.paper) for ruling in self.rulings),
        ]
        if not all(isinstance(self.by_id.get(id), kind) for kind, id in named):
            raise KryptoError(_("Some marks belong to a pupil or to work that is not there."))
        if len(self.by_id) < sum(1 for _entry in self):
            raise KryptoError(_("Two things in it have one ID."))


def id_for(*traits: object) -> str:
    """The same ID for the same traits, on any computer and in any release."""
    return blake2s(json.dumps(traits).encode(), digest_size=8).hexdigest()
