"""A class's record. The page keeps it as text, sends it with each request, and draws its view."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, Self

from krypto.api.codec import structure, to_json
from krypto.api.marking import as_file
from krypto.api.operation import Cost, operation
from krypto.api.wire import Download, parsed
from krypto.classroom.marks_sheets import term_sheets
from krypto.classroom.record import merging, moving
from krypto.classroom.record.changes import Change, SetStatus, checked_name
from krypto.classroom.record.format_1 import OldClass
from krypto.classroom.record.given_names import with_names_as_messages
from krypto.classroom.record.model import Record, SchoolClass, Time, Work
from krypto.classroom.record.papers import MarkedWork, marked_work
from krypto.classroom.record.sample import sample_class
from krypto.classroom.record.term import ClassView, view_of
from krypto.classroom.spreadsheets import to_xlsx
from krypto.core.errors import KryptoError, LimitError, RequestError
from krypto.core.messages import _, joined
from krypto.locales import ENGLISH

MAX_RECORD = 10 * 2**20
"""In bytes of JSON."""

_DAMAGED = _("That class is damaged, so it cannot be opened.")


@dataclass(frozen=True)
class KeptClass:
    record: str
    view: ClassView

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(to_json(record, brief=True), view_of(record))

    @classmethod
    def grown(cls, record: Record, before: str) -> Self:
        """The same, but raises `LimitError` if it is past the limit and larger than it was."""
        text = to_json(record, brief=True)
        if len(text) > max(MAX_RECORD, len(before)):
            raise LimitError(
                _(
                    "{name} would be larger than {most} MB, so nothing has changed. "
                    "Erase some old work, or make another class.",
                    name=record.school_class.name,
                    most=MAX_RECORD // 2**20,
                )
            )
        return cls(text, view_of(record))


@dataclass(frozen=True)
class RecordRequest:
    record: str

    def read(self) -> Record:
        return read_record(self.record)


@dataclass(frozen=True)
class NewClass:
    id: str
    name: str
    now: Time
    form: str | None = None


@dataclass(frozen=True)
class SampleRequest:
    today: date
    now: Time


@dataclass(frozen=True)
class LoadRequest(RecordRequest):
    version: Literal[1, 2] = 2
    other: str | None = None
    """The copy of the same class that the browser has."""


@dataclass(frozen=True)
class ChangeRequest(RecordRequest):
    changes: tuple[Change, ...]
    now: Time


@dataclass(frozen=True)
class UndoRequest(RecordRequest):
    other: str
    """The record to go back to."""
    now: Time


@dataclass(frozen=True)
class MoveRequest(RecordRequest):
    id: str
    other: str
    """The record of the class that it goes to."""
    now: Time


@dataclass(frozen=True)
class ForwardRequest(RecordRequest):
    other: str
    """The record of a class that some of its pupils may have moved to."""
    now: Time
    misread: tuple[str, ...] = ()
    """The papers from a reading of a file that the teacher has now corrected."""


@dataclass(frozen=True)
class WorkRequest(RecordRequest):
    work: str


@dataclass(frozen=True)
class WorkFileRequest(WorkRequest):
    ending: Literal["xlsx", "csv"] = "xlsx"
    language: str = ENGLISH


@dataclass(frozen=True)
class TermFileRequest(RecordRequest):
    language: str = ENGLISH


def read_record(text: str, version: int = 2) -> Record:
    """Raises `KryptoError` unless all of it can be read."""
    try:
        data = parsed(text.encode())
        record = structure(data, OldClass).migrated() if version == 1 else structure(data, Record)
        record.check()
    except RequestError:
        raise KryptoError(_DAMAGED) from None
    except KryptoError as error:
        raise KryptoError(joined([_DAMAGED, str(error)])) from None
    return with_names_as_messages(record)


@operation("teacher/class/new", Cost.STUDY)
def new_class(request: NewClass) -> KeptClass:
    name = checked_name(request.name)
    made = SchoolClass(id=request.id, name=name, form=request.form, added=request.now)
    return KeptClass.of(Record(made))


@operation("teacher/class/sample", Cost.STUDY)
def sample(request: SampleRequest) -> KeptClass:
    return KeptClass.of(with_names_as_messages(sample_class(request.today, request.now)))


@operation("teacher/class/load", Cost.STUDY)
def load_class(request: LoadRequest) -> KeptClass:
    """A class from a backup or an earlier release, merged into the browser's own copy."""
    loaded = read_record(request.record, request.version)
    if not request.other:
        return KeptClass.of(loaded)
    larger = max(request.record, request.other, key=len)
    return KeptClass.grown(merging.merge(read_record(request.other), loaded), larger)


@operation("teacher/class/change", Cost.STUDY)
def change_class(request: ChangeRequest) -> KeptClass:
    record = request.read()
    for change in request.changes:
        record = change.apply(record, request.now)
    if all(isinstance(change, SetStatus) for change in request.changes):
        return KeptClass.of(record)  # It is how a full class makes room.
    return KeptClass.grown(record, request.record)


@operation("teacher/class/undo", Cost.STUDY)
def undo_change(request: UndoRequest) -> KeptClass:
    return KeptClass.of(merging.undo(request.read(), read_record(request.other), request.now))


@operation("teacher/class/move", Cost.STUDY)
def move_to_class(request: MoveRequest) -> list[KeptClass]:
    old, new = moving.move(request.id, request.read(), read_record(request.other), request.now)
    return [KeptClass.of(old), KeptClass.grown(new, request.other)]


@operation("teacher/class/forward", Cost.STUDY)
def forward_papers(request: ForwardRequest) -> list[KeptClass]:
    """Both classes, once moved pupils' later papers have followed them. Neither, if none had to."""
    before = request.read(), read_record(request.other)
    old, new = moving.forward(*before, request.now, request.misread)
    return [] if (old, new) == before else [KeptClass.of(old), KeptClass.grown(new, request.other)]


@operation("teacher/class/work", Cost.STUDY)
def open_work(request: WorkRequest) -> MarkedWork:
    record = request.read()
    return marked_work(record, record.find(Work, request.work))


@operation("teacher/class/marks.{ending}", Cost.STUDY)
def work_file(request: WorkFileRequest) -> Download:
    return as_file(open_work(request).marks, request.ending, request.language)


@operation("teacher/class/term.xlsx", Cost.STUDY)
def term_file(request: TermFileRequest) -> Download:
    return Download("term.xlsx", to_xlsx(term_sheets(view_of(request.read())), request.language))
