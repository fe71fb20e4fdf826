"""Putting papers into a record. A paper that is there already is left as the teacher has it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from krypto.classroom.hand_ins import HandedIn
from krypto.classroom.homework.link import NUMBERS, Homework
from krypto.classroom.judging import Judgement, judge_written
from krypto.classroom.marking import judge_paper
from krypto.classroom.marks import REASON_OF
from krypto.classroom.reading.answers import Given, WrittenPaper
from krypto.classroom.record.erasing import erase
from krypto.classroom.record.model import (
    Entry,
    KeptAnswer,
    Paper,
    Record,
    Status,
    Time,
    Work,
    id_for,
)
from krypto.classroom.record.names import Matcher, words_in
from krypto.classroom.record.results import place_of_same
from krypto.core.errors import LimitError
from krypto.core.messages import _
from krypto.core.progress import Progress, counted
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.core.wording import say_step

MAX_WORKS = 400
_HANDS_KEPT = 30


@dataclass(frozen=True)
class Filed:
    record: Record
    work: Work
    papers: list[Paper]
    """All that were given, whether or not they are new."""


def check_room_for_work(record: Record, ids: set[str]) -> None:
    """Work that it has already takes no more room, even if a merge has left it over the limit."""
    held = {work.id for work in record.works if work.status is not Status.ERASED}
    if ids - held and len(ids | held) > MAX_WORKS:
        raise LimitError(
            _("A class keeps up to {most} pieces of work. Erase some first.", most=MAX_WORKS)
        )


def new_work(record: Record, id: str, name: str, day: date, now: Time) -> Work:
    """Work for the pupils who are in the class now. Raises `LimitError` if there is no room."""
    check_room_for_work(record, {id})
    return Work(id=id, name=name, day=day, added=now, set_for=tuple(p.id for p in record.roll))


def work_for_homework(record: Record, homework: Homework, name: str, now: Time) -> Work:
    """The record's work with this link, or else a new one for the pupils whose numbers it holds."""
    if known := next((work for work in record.works if work.homework == homework.letters), None):
        return known
    work = new_work(record, record.unused_id(homework.letters), name, homework.day, now)
    linked = {number for hands in homework.sets for number in hands.numbers}
    # A class game's link holds none, and its pupils give theirs as they hand in.
    numbers = {p.number: p.id for p in record.roll if p.number in linked or not linked}
    return replace(work, homework=homework.letters, numbers=numbers, set_for=(*numbers.values(),))


def work_for_file(
    record: Record, papers: Sequence[WrittenPaper], name: str, day: date, rules: Rules, now: Time
) -> Work:
    """New work for a file's papers."""
    hands = _hands_in(papers)
    work = new_work(record, record.unused_id(sorted(hands)), name, day, now)
    return replace(work, rules=rules, hands=tuple(hands[:_HANDS_KEPT]))


def works_alike(record: Record, papers: Sequence[WrittenPaper]) -> list[Work]:
    """The works that have most of their hands in this file, the latest first."""
    hands = {*_hands_in(papers)}
    alike = (work for work in record.works if 2 * len(hands & {*work.hands}) > len(work.hands))
    return sorted(alike, key=lambda work: -work.added)


def is_export_of(record: Record, work: Work, papers: Sequence[WrittenPaper]) -> bool:
    """Whether the file and the work share most of their papers. A second try at a quiz does not."""
    ids = {_id_of(paper, work) for paper in papers if has_answers(paper)}
    filed = {paper.id for paper in record.papers if paper.work == work.id}
    return 2 * len(ids & filed) > min(len(ids), len(filed))


def has_answers(paper: WrittenPaper) -> bool:
    """An absent pupil's rows are empty, which is not the same as getting every hand wrong."""
    return any(given.text.strip() for given in paper.answers)


def file_written(
    record: Record,
    work: Work,
    papers: Sequence[WrittenPaper],
    rules: Rules,
    now: Time,
    progress: Progress | None = None,
) -> Filed:
    """Adds a file's papers, which were read under these rules, and marks them by the work's."""

    def marked(paper: WrittenPaper) -> Paper:
        answers = (_written(judged) for judged in judge_paper(paper))
        return Paper(
            id=_id_of(paper, work),
            name=paper.written_name,
            work=work.id,
            answers=tuple(_under_rules(each, rules, work.rules or rules) for each in answers),
            row=paper.answers[0].row,
            submission=paper.submission,
        )

    handed_in = [paper for paper in papers if has_answers(paper)]
    work = work.edited(now, status=Status.KEPT)
    return file_papers(record, work, map(marked, counted(handed_in, progress)), now)


def file_codes(record: Record, work: Work, codes: Iterable[HandedIn], now: Time) -> Filed:
    """Adds the hand-in codes that answer this homework."""

    def marked(handed: HandedIn) -> Paper:
        code = handed.code.replace("-", "")
        # A form's export grows all year, and most of its codes have been marked before.
        if isinstance(known := record.by_id.get(id := id_for(work.id, code)), Paper):
            return known
        pupil = record.by_id.get(work.numbers.get(handed.work.number, ""))
        is_unknown = not pupil and handed.work.number in NUMBERS
        name = "" if record.school_class.is_sample else handed.written_name
        return Paper(
            id=id,
            name=name or (_("Number {number}", number=handed.work.number) if is_unknown else ""),
            work=work.id,
            pupil=pupil.id if pupil and pupil.status is not Status.ERASED else None,
            answers=tuple(map(_played, judge_paper(handed))),
            slips=tuple(say_step(*slip) for slip in handed.work.slips),
            row=handed.row,
            code=code,
        )

    own = (handed for handed in codes if handed.homework.letters == work.homework)
    return file_papers(record, work, map(marked, own), now)


def file_papers(record: Record, work: Work, papers: Iterable[Paper], now: Time) -> Filed:
    """Adds the work, and those of the papers that are new, each for its pupil if that is sure."""
    given, matcher = list(papers), Matcher(record)
    new = (
        replace(paper, added=now, pupil=paper.pupil or matcher.owner(paper))
        for paper in given
        if paper.id not in record.by_id
    )
    return Filed(record.with_entries(work, *new), work, given)


def in_place_of(filed: Filed, misread: Iterable[str], now: Time) -> Record:
    """The record without the papers of a first reading of the same file, where they have changed.

    What the teacher said of each passes to the paper that now stands for its row.
    """
    record, gone = filed.record, {*misread} - {paper.id for paper in filed.papers}
    by_row = {paper.row: record.by_id[paper.id] for paper in filed.papers}
    rulings = [ruling for ruling in record.rulings if ruling.paper in gone]
    passed_on: list[Entry] = []
    erased = set()
    for old in (paper for paper in record.papers if paper.id in gone):
        if not isinstance(new := by_row.get(old.row), Paper):
            continue
        if old.status is Status.ERASED:
            erased.add(new.id)
        said = {name: getattr(old, name) for name in ("pupil", "status") if name in old.changed}
        passed_on.append(new.edited(now, **said))
        for ruling in (each for each in rulings if each.paper == old.id and old.answers):
            place = place_of_same(old.answers[ruling.place], ruling.place, new)
            if place is not None:
                id = id_for(new.id, place)
                passed_on.append(replace(ruling, id=id, paper=new.id, place=place))
    gone |= {ruling.id for ruling in rulings}
    kept = (entry for entry in record.with_entries(*passed_on) if entry.id not in gone)
    return erase(Record.of(kept), erased, now)


def marked_again(record: Record, work: Work, old: Rules, now: Time) -> Record:
    """The record with this work's answers marked by its rules, where they were under the old."""
    new = work.rules or old
    papers = (
        paper.edited(now, answers=tuple(_under_rules(each, old, new) for each in paper.answers))
        for paper in record.papers
        if paper.work == work.id
    )
    return record.with_entries(*papers)


def _under_rules(answer: KeptAnswer, old: Rules, new: Rules) -> KeptAnswer:
    """The answer marked again, if its hand was under the old rules."""
    if old == new or not answer.hand or answer.text is None:
        return answer
    if (puzzle := Puzzle.from_id(answer.hand)).rules != old:
        return answer
    given = Given(0, Puzzle(puzzle.cards, puzzle.target, new), answer.text)
    return _written(judge_written(given))


def name_of_hand(puzzle: Puzzle) -> str:
    """The same text for a hand, whatever its order and its rules."""
    return str(Puzzle(sorted(puzzle.cards), puzzle.target))


def _hands_in(papers: Sequence[WrittenPaper]) -> list[str]:
    puzzles = dict.fromkeys(given.puzzle for paper in papers for given in paper.answers)
    return [*dict.fromkeys(name_of_hand(puzzle) for puzzle in puzzles if puzzle)]


def _id_of(paper: WrittenPaper, work: Work) -> str:
    """It leaves out the row and the rules, which may differ between two readings of one paper."""
    answers = [(g.puzzle and g.puzzle.cards_and_target, g.text.strip()) for g in paper.answers]
    return id_for(work.id, words_in(paper.name), paper.submission, answers)


def _played(judged: Judgement) -> KeptAnswer:
    return KeptAnswer(judged.answer.mark, REASON_OF.get(judged.answer.mistake))


def _written(judged: Judgement) -> KeptAnswer:
    hand = judged.puzzle.id if judged.puzzle else None
    return replace(_played(judged), hand=hand, text=judged.answer.answer)
