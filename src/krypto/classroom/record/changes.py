"""What a teacher can do to a record. `apply` returns the new record, or raises `KryptoError`."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from krypto.classroom.homework.link import Homework, check_class_size
from krypto.classroom.placing import Placing
from krypto.classroom.reading.roster import ListedPupil, check_name_length
from krypto.classroom.record.erasing import erase
from krypto.classroom.record.filing import (
    file_papers,
    marked_again,
    new_work,
    work_for_homework,
)
from krypto.classroom.record.lettered import PlayerMarks, answers_from
from krypto.classroom.record.model import (
    Entry,
    Paper,
    PrintedSheet,
    Printing,
    Pupil,
    Record,
    Ruling,
    SheetSet,
    Status,
    Time,
    Work,
    id_for,
)
from krypto.classroom.record.names import words_in
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.rules import Rules
from krypto.core.text import printable
from krypto.game.stages import stage_named
from krypto.locales import language_named


@dataclass(frozen=True)
class AddPupils:
    type: Literal["add pupils"]
    pupils: tuple[ListedPupil, ...]
    namesakes: bool = False
    """Whether a name that the class has is another child. If not, only new names are added."""

    def apply(self, record: Record, now: Time) -> Record:
        known = Counter(words_in(pupil.name) for pupil in record.roll if not self.namesakes)
        for listed in self.pupils:
            known[words := words_in(listed.name)] -= 1
            if known[words] < 0:
                check_room_for_a_pupil(record)
                id, name = record.unused_id("pupil", words), checked_name(listed.name)
                pupil = Pupil(id=id, name=name, number=record.unused_number(id), added=now)
                record = record.with_entries(replace(pupil, placing=Placing(listed.level)))
        return record


@dataclass(frozen=True)
class RenameEntry:
    type: Literal["rename"]
    id: str
    name: str

    def apply(self, record: Record, now: Time) -> Record:
        return record.with_entries(
            record.find(Entry, self.id).edited(now, name=checked_name(self.name))
        )


@dataclass(frozen=True)
class Place:
    type: Literal["place"]
    pupil: str
    placing: Placing

    def apply(self, record: Record, now: Time) -> Record:
        pupil = record.find(Pupil, self.pupil)
        if pupil.placing == self.placing:
            return record
        return record.with_entries(pupil.edited(now, placing=self.placing, placed=now))


@dataclass(frozen=True)
class SetPrint:
    type: Literal["set print"]
    pupil: str
    large: bool

    def apply(self, record: Record, now: Time) -> Record:
        pupil = record.find(Pupil, self.pupil)
        return record.with_entries(pupil.edited(now, large_print=self.large))


@dataclass(frozen=True)
class SetLanguage:
    type: Literal["set language"]
    pupil: str
    language: str | None

    def apply(self, record: Record, now: Time) -> Record:
        tag = language_named(self.language).tag if self.language else None
        return record.with_entries(record.find(Pupil, self.pupil).edited(now, language=tag))


@dataclass(frozen=True)
class SetForm:
    type: Literal["set form"]
    form: str | None

    def apply(self, record: Record, now: Time) -> Record:
        return record.with_entries(record.school_class.edited(now, form=self.form))


@dataclass(frozen=True)
class SetHomework:
    type: Literal["set homework"]
    letters: str
    name: str
    due: date | None = None
    example: str | None = None

    def apply(self, record: Record, now: Time) -> Record:
        name = checked_name(self.name)
        work = work_for_homework(record, Homework.from_link(self.letters), name, now)
        example = self.example and stage_named(self.example).name
        work = work.edited(now, name=name, due=self.due, example=example, status=Status.KEPT)
        return record.with_entries(work)


@dataclass(frozen=True)
class SetDays:
    type: Literal["set days"]
    work: str
    day: date
    due: date | None = None

    def apply(self, record: Record, now: Time) -> Record:
        work = record.find(Work, self.work)
        return record.with_entries(work.edited(now, day=self.day, due=self.due))


@dataclass(frozen=True)
class SetRules:
    """Marks a file's papers again, by other rules. The teacher's rulings stand."""

    type: Literal["set rules"]
    work: str
    rules: Rules

    def apply(self, record: Record, now: Time) -> Record:
        work = record.find(Work, self.work)
        if not (old := work.rules):
            raise KryptoError(_("This work's hands have rules of their own."))
        work = work.edited(now, rules=self.rules)
        return marked_again(record.with_entries(work), work, old, now)


@dataclass(frozen=True)
class Excuse:
    """Says that the work was not set for this pupil, who then is not missing it."""

    type: Literal["excuse"]
    work: str
    pupil: str

    def apply(self, record: Record, now: Time) -> Record:
        work = record.find(Work, self.work)
        others = tuple(id for id in work.set_for if id != self.pupil)
        return record.with_entries(work.edited(now, set_for=others))


@dataclass(frozen=True)
class GivePaper:
    type: Literal["give paper"]
    paper: str
    pupil: str

    def apply(self, record: Record, now: Time) -> Record:
        paper, pupil = record.find(Paper, self.paper), record.find(Pupil, self.pupil)
        return record.with_entries(paper.edited(now, pupil=pupil.id, status=Status.KEPT))


@dataclass(frozen=True)
class Overrule:
    type: Literal["overrule"]
    paper: str
    place: int
    correct: bool

    def apply(self, record: Record, now: Time) -> Record:
        paper = record.find(Paper, self.paper)
        if not 0 <= self.place < len(paper.answers):
            raise KryptoError(_("That paper has no such answer."))
        # It must outrank even a ruling on this answer that was made on another of their papers.
        latest = max((each.changed.get("correct", 0) for each in record.rulings), default=0)
        ruling = Ruling(
            id=id_for(paper.id, self.place),
            paper=paper.id,
            place=self.place,
            correct=self.correct,
            changed={"correct": max(now, latest + 1)},
        )
        return record.with_entries(ruling)


@dataclass(frozen=True)
class AddRoom:
    """A room is one piece of work. Added again after more games, each player's paper grows."""

    type: Literal["add room"]
    code: str
    name: str
    day: date
    players: tuple[PlayerMarks, ...]

    def apply(self, record: Record, now: Time) -> Record:
        id = id_for("room", self.code)
        # Erased papers keep their IDs, so under erased work these would pass for known ones.
        while (work := record.by_id.get(id)) and work.status is Status.ERASED:
            id = id_for(id)
        if not isinstance(work, Work):
            work = replace(
                new_work(record, id, checked_name(self.name), self.day, now), room=self.code
            )
        papers = [
            Paper(
                id=id_for(id, player.seat, player.marks, player.written),
                name=player.name,
                work=id,
                answers=answers_from(player.marks, player.mistakes, player.written),
                seat=player.seat,
            )
            for player in self.players
            if player.marks
        ]
        return file_papers(record, work.edited(now, status=Status.KEPT), papers, now).record


@dataclass(frozen=True)
class KeepSheets:
    type: Literal["keep sheets"]
    id: str
    name: str
    day: date
    sheets: tuple[PrintedSheet, ...]
    printing: Printing

    def apply(self, record: Record, now: Time) -> Record:
        known = record.by_id.get(id := id_for("sheets", self.id))
        kept = known or SheetSet(id=id, day=self.day, added=now)
        values = {"name": checked_name(self.name), "sheets": self.sheets, "printing": self.printing}
        return record.with_entries(kept.edited(now, status=Status.KEPT, **values))


@dataclass(frozen=True)
class SetStatus:
    """Removes something, puts it back, or erases it and its papers for good."""

    type: Literal["set status"]
    id: str
    status: Status

    def apply(self, record: Record, now: Time) -> Record:
        entry = record.find(Entry, self.id)
        if self.status is Status.ERASED:
            return erase(record, {entry.id}, now)
        if isinstance(entry, Pupil) and self.status is Status.KEPT and not entry.is_kept:
            check_room_for_a_pupil(record)
        return record.with_entries(entry.edited(now, status=self.status))


Change = (
    AddPupils
    | RenameEntry
    | Place
    | SetPrint
    | SetLanguage
    | SetForm
    | SetHomework
    | SetDays
    | SetRules
    | Excuse
    | GivePaper
    | Overrule
    | AddRoom
    | KeepSheets
    | SetStatus
)


def check_room_for_a_pupil(record: Record) -> None:
    check_class_size(len(record.roll) + 1)


def checked_name(name: str) -> str:
    if not (name := printable(name).strip()):
        raise KryptoError(_("A name cannot be empty, so it has been left as it was."))
    check_name_length(name)
    return name
