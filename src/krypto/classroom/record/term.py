"""A class at a glance: each pupil's marks by week, who needs help, and what is waiting."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from krypto.classroom.advice import PupilAdvice, advise_on
from krypto.classroom.marking import MistakeCount, count_mistakes
from krypto.classroom.marks import Mark
from krypto.classroom.placing import NamedPlacing
from krypto.classroom.record.model import Pupil, Record, SheetSet, Status, Work
from krypto.classroom.record.names import labels
from krypto.classroom.record.results import Result, results_by_work
from krypto.core.rules import Rules

_WORKS_ADVISED_ON = 3
_WORKS_CHARTED = 10
_SLIPS_CHARTED = 8


@dataclass(frozen=True)
class Score:
    work: str
    right: int
    asked: int
    """It is 0 if nothing was handed in."""


@dataclass
class Week:
    right: int = 0
    asked: int = 0
    missing: int = 0


@dataclass(frozen=True)
class PupilView:
    id: str
    name: str
    label: str
    number: int
    placed: NamedPlacing
    large_print: bool
    language: str | None
    scores: list[Score]
    """The latest comes first."""
    weeks: list[Week]
    advice: PupilAdvice


@dataclass(frozen=True)
class WorkView:
    id: str
    name: str
    day: date
    due: date | None
    homework: str | None
    example: str | None
    room: str | None
    rules: Rules | None
    handed_in: int
    missing: list[str]
    unowned: int
    """Papers that wait for the teacher to say whose they are."""
    unread: int
    """Answers that wait for the teacher's mark."""


@dataclass(frozen=True)
class RemovedEntry:
    id: str
    name: str


@dataclass(frozen=True)
class ClassView:
    id: str
    name: str
    form: str | None
    is_sample: bool
    is_private: bool
    """Whether it holds a real child's name or marks."""
    pupils: list[PupilView]
    works: list[WorkView]
    """The latest comes first, here and in the next two."""
    mondays: list[date]
    sheet_sets: list[SheetSet]
    mistakes: list[MistakeCount]
    """The commonest in the latest work."""
    slips: list[tuple[str, int]]
    removed: list[RemovedEntry]


def view_of(record: Record) -> ClassView:
    kept = (work for work in record.works if work.is_kept)
    works = sorted(kept, key=lambda work: (work.day, work.added), reverse=True)
    every = results_by_work(record)
    counting = {work.id: [each for each in every[work.id] if each.counts] for work in works}
    by_pupil = {id: {each.paper.pupil: each for each in counting[id]} for id in counting}
    mondays, names = [*dict.fromkeys(_monday(work.day) for work in works)], labels(record)
    lately = [
        each for marked in [*filter(None, counting.values())][:_WORKS_CHARTED] for each in marked
    ]
    school_class = record.school_class
    return ClassView(
        id=school_class.id,
        name=school_class.name,
        form=school_class.form,
        is_sample=school_class.is_sample,
        is_private=not school_class.is_sample and _holds_children(record),
        pupils=[
            _pupil(
                pupil, names[pupil.id], [(w, by_pupil[w.id].get(pupil.id)) for w in works], mondays
            )
            for pupil in record.roll
        ],
        works=[_work(work, every[work.id], names) for work in works],
        mondays=mondays,
        sheet_sets=[each for each in reversed(record.sheet_sets) if each.is_kept],
        mistakes=count_mistakes(answer.mistake for each in lately for answer in each.answers),
        slips=Counter(slip for each in lately for slip in each.paper.slips).most_common(
            _SLIPS_CHARTED
        ),
        removed=[
            RemovedEntry(entry.id, entry.name)
            for entry in (*record.pupils, *record.works, *record.sheet_sets)
            if entry.status is Status.REMOVED
        ],
    )


def _holds_children(record: Record) -> bool:
    is_named = any(sheet.name for each in record.sheet_sets for sheet in each.sheets)
    return is_named or any(e.status is not Status.ERASED for e in (*record.pupils, *record.papers))


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _pupil(
    pupil: Pupil, label: str, results: list[tuple[Work, Result | None]], mondays: list[date]
) -> PupilView:
    scores, weeks = [], {monday: Week() for monday in mondays}
    for work, result in results:
        if result or pupil.id in work.set_for:
            score = Score(work.id, *((result.score, len(result.answers)) if result else (0, 0)))
            scores.append(score)
            week = weeks[_monday(work.day)]
            week.right += score.right
            week.asked += score.asked
            week.missing += not result
    # What was done at the old level says nothing about the new one.
    since = [each for work, each in results if each and work.added > pupil.placed]
    latest = since[:_WORKS_ADVISED_ON]
    advice = advise_on(
        pupil.placing,
        [(answer.mark, answer.mistake) for each in latest for answer in each.answers],
        [slip for each in latest for slip in each.paper.slips],
    )
    return PupilView(
        pupil.id,
        pupil.name,
        label,
        pupil.number,
        NamedPlacing.of(pupil.placing),
        pupil.large_print,
        pupil.language,
        scores,
        [*weeks.values()],
        advice,
    )


def _work(work: Work, results: list[Result], roll: Iterable[str]) -> WorkView:
    counting, pupils = [each for each in results if each.counts], [*roll]
    done = {each.paper.pupil for each in counting}
    return WorkView(
        work.id,
        work.name,
        work.day,
        work.due,
        work.homework,
        work.example,
        work.room,
        work.rules,
        handed_in=len(counting),
        missing=[id for id in pupils if id in work.set_for and id not in done],
        unowned=sum(not (each.paper.pupil or each.left_out) for each in results) if pupils else 0,
        unread=sum(answer.mark is Mark.UNREAD for each in counting for answer in each.answers),
    )
